// Just enough of the engine for the exporter to compile and run outside Unity.
using System;
using System.Collections.Generic;
using UnityEngine.Rendering;

namespace UnityEngine
{
    public class Object
    {
        public string name;
        public static void DontDestroyOnLoad(Object target) { }
    }

    public class MonoBehaviour : Object
    {
        public bool enabled = true;
    }

    public class GameObject : Object
    {
        public static readonly List<MonoBehaviour> Behaviours = new List<MonoBehaviour>();
        public GameObject(string name) { this.name = name; }

        public T AddComponent<T>() where T : MonoBehaviour, new()
        {
            var behaviour = new T();
            Behaviours.Add(behaviour);
            return behaviour;
        }
    }

    public enum CameraType { Game, SceneView }
    public enum CameraClearFlags { Skybox = 1, SolidColor = 2 }
    public enum ColorSpace { Gamma, Linear }
    public enum LogType { Error, Exception }
    public enum LightType { Spot, Directional, Point }
    public enum LightShadows { None, Hard, Soft }
    public class Light : Object { public LightType type; public LightShadows shadows; }
    public class RenderTexture : Object { public int width = 256, height = 128, antiAliasing = 4, graphicsFormat = 48, depthStencilFormat; }
    public static class Screen { public static int width = 1280, height = 300; }
    public static class Graphics { public static bool preserveFramebufferAlpha => false; }
    public static class RenderSettings { public static Object skybox = new Object(); }

    /// <summary>The variable TWIST names a way in which this run's project differs from the usual one.</summary>
    public static class Twist
    {
        public static bool Is(string name) => Environment.GetEnvironmentVariable("TWIST") == name;
    }

    public struct Rect
    {
        public float x, y, width, height;
        public float xMax => x + width;
        public float yMax => y + height;
    }

    public class Camera : Object
    {
        public CameraType cameraType;
        public RenderTexture targetTexture;
        public CameraClearFlags clearFlags = CameraClearFlags.Skybox;
        public bool allowHDR = true, allowMSAA = true, allowDynamicResolution;
        public float depth = -1, nearClipPlane = 0.3f, farClipPlane = 500;
        public Rect rect = new Rect { width = Twist.Is("viewport") ? 0.333f : 1, height = Twist.Is("viewport") ? 0.5f : 1 };
        public Rect pixelRect => new Rect { width = (int)(1280 * rect.width), height = (int)(720 * rect.height) };
        internal object AdditionalData;

        public bool CompareTag(string tag) => name == "Main Camera";

        public bool TryGetComponent<T>(out T component)
        {
            component = (T)AdditionalData;
            return AdditionalData != null;
        }
    }

    public class GraphicsBuffer
    {
        public int count { get; set; }
        public int stride { get; set; }
    }

    public enum RuntimePlatform { WindowsEditor, Android, IPhonePlayer }

    public static class Application
    {
        public static RuntimePlatform platform;
        public static bool isEditor => platform == RuntimePlatform.WindowsEditor;
        public static bool isMobilePlatform => !isEditor;
        public static bool runInBackground;
        public static int targetFrameRate = 30;
        public static string productName = "Game", persistentDataPath = ".";
#if UNITY_6_0
        public static string unityVersion = "6000.0.31f1";
#else
        public static string unityVersion = "6000.5.4f1";
#endif
        public delegate void LogCallback(string message, string stackTrace, LogType type);
        public static event LogCallback logMessageReceived;
        internal static bool HasListeners => logMessageReceived != null;
        internal static void LogException(Exception error) { logMessageReceived?.Invoke(error.Message, "", LogType.Exception); }
        public static void OpenURL(string address) { Console.WriteLine("opened " + address); }
        public static void Quit(int status) { Environment.Exit(status); }
    }

    public static class SystemInfo
    {
        public static GraphicsDeviceType graphicsDeviceType => Application.isEditor ? GraphicsDeviceType.Direct3D11 : GraphicsDeviceType.Vulkan;
        public static string graphicsDeviceName => "Stand-in";
#if !UNITY_6_0
        public static bool supportsMemorylessTextures => true;
        public static bool supportsBackbufferInMultipleRenderTargets => true;
#endif
    }

    public static class QualitySettings
    {
        public static string[] names = { "Low", "High" };
        public static ColorSpace activeColorSpace => Twist.Is("gamma") ? ColorSpace.Gamma : ColorSpace.Linear;
        public static int GetQualityLevel() => 1;
    }

    public static class Debug
    {
        public static void Log(object message) { Console.WriteLine(message); }
        public static void LogError(object message) { Console.WriteLine(message); }
    }

    public static class Time { public static int frameCount; }
    public static class Mathf { public static int RoundToInt(float value) => (int)Math.Round(value); }

    public static class JsonUtility
    {
        public static string ToJson(object value) => value.GetType().Name;
    }

    public class RuntimeInitializeOnLoadMethodAttribute : Attribute { }
    public class AddComponentMenu : Attribute { public AddComponentMenu(string path) { } }
}

namespace Unity.Profiling
{
    public enum ProfilerCategory { Render }

    public struct ProfilerRecorder : IDisposable
    {
        string counter;
        int firstFrame;
        public static int Running;
        public bool Valid => counter != null;

        /// <summary>A counter has a value once a frame has ended. Only a player counts textures.</summary>
        public long LastValue =>
            UnityEngine.Time.frameCount <= firstFrame + 1 ? 0
            : counter == "Triangles Count" ? 120000
            : counter == "Vertices Count" ? 90000
            : UnityEngine.Application.isEditor ? 0 : 5000000000;

        public static ProfilerRecorder StartNew(ProfilerCategory category, string name)
        {
            Running++;
            return new ProfilerRecorder { counter = name, firstFrame = UnityEngine.Time.frameCount };
        }

        public void Dispose() { Running--; }
    }
}

namespace UnityEngine.Scripting
{
    public class AlwaysLinkAssemblyAttribute : Attribute { }
}

namespace UnityEngine.SceneManagement
{
    public struct Scene { public string name; public string path => Environment.GetEnvironmentVariable("SCENE"); }
    public static class SceneManager { public static Scene GetActiveScene() => new Scene { name = "森 \"Forest\"" }; }
}

namespace UnityEngine.Rendering
{
    public enum GraphicsDeviceType { Direct3D11, Vulkan, OpenGLES3 }
    public struct ScriptableRenderContext { }
    public class ContextContainer { public T Get<T>() where T : new() => new T(); }
    public class RenderPipelineAsset : Object { }

    public static class GraphicsSettings
    {
        public static RenderPipelineAsset currentRenderPipeline => Universal.UniversalRenderPipeline.asset;
    }

    public static class RenderPipelineManager
    {
        public static event Action<ScriptableRenderContext, Camera> beginCameraRendering, endCameraRendering;
        public static event Action<ScriptableRenderContext, List<Camera>> endContextRendering;

        public static bool HasListeners =>
            beginCameraRendering != null || endCameraRendering != null || endContextRendering != null || Application.HasListeners;

        /// <summary>As URP does: queued passes are recorded first, then the renderer's own.</summary>
        public static void Render(List<Camera> cameras, RenderGraphModule.RenderGraph graph, Action<Camera> record)
        {
            List<Universal.ScriptableRenderPass> queue = Universal.UniversalRenderPipeline.asset.scriptableRenderer.Queue;
            foreach (Camera camera in cameras)
            {
                beginCameraRendering?.Invoke(new ScriptableRenderContext(), camera);
                try
                {
                    if (!Twist.Is("no-graph"))
                    {
                        foreach (Universal.ScriptableRenderPass pass in queue) pass.RecordRenderGraph(graph, new ContextContainer());
                        record(camera);
                    }
                }
                catch (InvalidOperationException error)
                {
                    Application.LogException(error);
                    graph.Reset();
                }
                queue.Clear();
                endCameraRendering?.Invoke(new ScriptableRenderContext(), camera);
            }
            endContextRendering?.Invoke(new ScriptableRenderContext(), cameras);
        }
    }
}
