using System;
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.Rendering;
using UnityEngine.Rendering.Universal;

namespace Tilecost
{
    /// <summary>
    /// Writes a coming frame of the Game cameras as a frame file. Make one, let Unity render until
    /// <see cref="Finished"/>, and dispose of it. Nothing that goes wrong reaches the render pipeline.
    /// </summary>
    public sealed class FrameExport : IDisposable
    {
        sealed class Rendering
        {
            public object RenderGraph;
            public CameraGraph Graph;
            public CameraSettings Settings;
        }

        readonly string path, platform;
        readonly Dictionary<Camera, Rendering> rendering = new Dictionary<Camera, Rendering>();
        ViewerSession viewer;
        string whyNoUnityPlan, whyNoSettings;
        readonly FrameFile frame = new FrameFile();
        readonly List<CameraSettings> settings = new List<CameraSettings>();
        readonly FrameCounts counts = new FrameCounts();
        // Unity catches what the render graph throws, and logs it.
        string loggedException, stoppedCamera;
        // The first frame may have begun before the export, and the viewer only registers its cameras.
        bool warmingUp = true;

        public bool Finished { get; private set; }
        /// <summary>Null unless it finished without writing the file.</summary>
        public string Error { get; private set; }

        /// <param name="platform">A tilecost platform; null for the one that is running.</param>
        public FrameExport(string path, string platform = null)
        {
            this.path = path;
            this.platform = platform ?? FrameFile.PlatformOf(Application.platform.ToString(), SystemInfo.graphicsDeviceType.ToString());
            if (!(GraphicsSettings.currentRenderPipeline is UniversalRenderPipelineAsset))
            {
                Finish("The active render pipeline is not URP.");
                return;
            }
            TryUnityPlan(() => viewer = new ViewerSession());
            Application.logMessageReceived += KeepException;
            RenderPipelineManager.beginCameraRendering += BeginCamera;
            RenderPipelineManager.endCameraRendering += EndCamera;
            RenderPipelineManager.endContextRendering += EndContext;
        }

        public void Dispose()
        {
            Finish("No Game camera drew to the screen. Show the Game view, with an enabled camera that has no target texture.");
        }

        void Finish(string error)
        {
            if (Finished) return;
            Finished = true;
            Error = error;
            counts.Dispose();
            Application.logMessageReceived -= KeepException;
            RenderPipelineManager.beginCameraRendering -= BeginCamera;
            RenderPipelineManager.endCameraRendering -= EndCamera;
            RenderPipelineManager.endContextRendering -= EndContext;
            TryUnityPlan(() => viewer?.Dispose());
        }

        void Guarded(Action step)
        {
            if (Finished) return;
            try
            {
                step();
            }
            catch (Exception error)
            {
                Finish(Members.Explain(error));
            }
        }

        void KeepException(string message, string stackTrace, LogType type)
        {
            // Only while a camera renders: a script's exception in Update is not the graph's.
            if (type == LogType.Exception && rendering.Count > 0) loggedException = message;
        }

        // Unity's own plan and the settings are only cross-checks, so the frame is worth writing without them.
        static void TryExtra(Action step, ref string whyNot)
        {
            try
            {
                step();
            }
            catch (Exception error)
            {
                whyNot = whyNot ?? Members.Explain(error);
            }
        }

        void TryUnityPlan(Action step) => TryExtra(step, ref whyNoUnityPlan);

        static bool DrawsToScreen(Camera camera) => camera.cameraType == CameraType.Game && camera.targetTexture == null;

        // GetUniversalAdditionalCameraData would add a component to the user's scene.
        static ScriptableRenderer RendererOf(Camera camera)
        {
            return camera.TryGetComponent(out UniversalAdditionalCameraData data)
                ? data.scriptableRenderer
                : UniversalRenderPipeline.asset.scriptableRenderer;
        }

        void BeginCamera(ScriptableRenderContext context, Camera camera)
        {
            if (camera.cameraType != CameraType.Game) return;
            var current = new Rendering();
            rendering[camera] = current;
            var probe = new ProbePass(
                (graph, frameData) =>
                {
                    current.RenderGraph = graph;
                    TryUnityPlan(() => viewer?.Request(graph, camera.name));
                    TryExtra(() => current.Settings = new CameraSettings(camera, frameData), ref whyNoSettings);
                },
                graph => Guarded(() => current.Graph = new CameraGraph(graph, camera.name, DrawsToScreen(camera), EngineFacts.IsLinear)));
            Guarded(() => RendererOf(camera).EnqueuePass(probe));
        }

        void EndCamera(ScriptableRenderContext context, Camera camera)
        {
            if (!rendering.TryGetValue(camera, out Rendering current)) return;
            rendering.Remove(camera);
            string exception = loggedException;
            loggedException = null;
            if (warmingUp) return;
            if (current.Graph == null && (current.RenderGraph != null || exception != null))
            {
                stoppedCamera = "The render graph of the camera " + camera.name + " stopped with an error. " +
                                (exception ?? "Unity's Console has it.");
            }
            else if (current.Graph == null)
            {
                frame.Assumptions.Add("The camera " + camera.name + " ran no render graph, and is left out.");
            }
            else
            {
                frame.Graphs.Add(current.Graph);
                if (current.Settings != null) settings.Add(current.Settings);
                if (viewer != null) TryUnityPlan(() => current.Graph.AddUnityPlan(viewer.DataOf(current.RenderGraph, camera.name)));
            }
        }

        // Cameras with a target texture may come in calls of their own, before the one that draws the screen.
        void EndContext(ScriptableRenderContext context, List<Camera> cameras)
        {
            if (!cameras.Exists(DrawsToScreen)) return;
            if (warmingUp) warmingUp = false;
            else if (stoppedCamera != null && viewer != null) TryAgainWithoutViewer();
            else if (stoppedCamera != null) Finish(stoppedCamera);
            else Guarded(() => Write(cameras.FindAll(DrawsToScreen)));
        }

        // Collecting the viewer's data can itself throw, as where foveation ends a render pass.
        void TryAgainWithoutViewer()
        {
            whyNoUnityPlan = "Unity could not draw while it collected that plan.";
            TryUnityPlan(viewer.Dispose);
            viewer = null;
            stoppedCamera = null;
            frame.Graphs.Clear();
            frame.Assumptions.Clear();
            settings.Clear();
            // The counts are those of the frame before, which was not drawn.
            warmingUp = true;
        }

        void Write(List<Camera> screenCameras)
        {
            if (frame.Graphs.Count == 0)
            {
                bool hasCompatibilityMode = FrameFile.UrpOf(Application.unityVersion) != "17.5";
                throw new ExportException("No camera ran a render graph. " + (hasCompatibilityMode
                    ? "Turn off Compatibility Mode in Project Settings > Graphics."
                    : "Its renderer may be a custom one; take a capture with RenderDoc."));
            }
            frame.Platform = platform;
            EngineFacts.AddTo(frame, screenCameras);
            counts.AddTo(frame);
            frame.TileOnly = settings.Count == frame.Graphs.Count && settings.TrueForAll(camera => camera.IsTileOnly);
            if (whyNoSettings == null) TryExtra(() => frame.Settings = RunningSettings.Of(frame, settings), ref whyNoSettings);
            if (whyNoSettings != null) frame.Assumptions.Add("The settings that it ran with are not in this export. " + whyNoSettings);
            if (whyNoUnityPlan != null)
                frame.Assumptions.Add("Unity's own plan is not in this export, so nothing cross-checks it. " + whyNoUnityPlan);
            FrameFile.WriteText(path, frame.ToString());
            Finish(null);
        }
    }
}
