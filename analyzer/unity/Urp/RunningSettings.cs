using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using UnityEngine.Rendering;
using UnityEngine.Rendering.Universal;
using static Tilecost.Members;

namespace Tilecost
{
    /// <summary>What one camera renders with. Make it while that camera's graph is being recorded.</summary>
    sealed class CameraSettings
    {
        public readonly JsonObject Camera, Renderer, Volume, Scene;
        public readonly bool IsOverlay, IsTileOnly, DrawsToScreen, IsTaggedMain;

        public CameraSettings(Camera camera, ContextContainer frameData)
        {
            object data = camera.TryGetComponent(out UniversalAdditionalCameraData found) ? found : null;
            object renderer = RendererData(data == null ? -1 : Number(data, "m_RendererIndex"));
            Camera = StoredFields.OfCamera(camera, data);
            Renderer = StoredFields.OfRenderer(renderer);
            Volume = StoredFields.OfVolumes(VolumeManager.instance.stack);
            Scene = SceneInView(CallGeneric(frameData, "Get", typeof(UniversalLightData)));
            IsOverlay = data != null && Number(data, "m_CameraType") == 1;
            IsTileOnly = OptionalFlag(renderer, "m_TileOnlyMode");
            DrawsToScreen = camera.targetTexture == null;
            IsTaggedMain = camera.CompareTag("MainCamera");
        }

        static object RendererData(int index)
        {
            List<object> renderers = Items(UniversalRenderPipeline.asset, "m_RendererDataList");
            bool isOwn = index >= 0 && index < renderers.Count && StoredFields.Exists(renderers[index]);
            return renderers[isOwn ? index : Number(UniversalRenderPipeline.asset, "m_DefaultRendererIndex")];
        }

        static JsonObject SceneInView(object lightData)
        {
            List<Light> lights = Items(lightData, "visibleLights").Select(visible => (Light)Get(visible, "light")).ToList();
            int main = Number(lightData, "mainLightIndex");
            List<Light> shadowed = lights.FindAll(light => light != null && light.shadows != LightShadows.None);
            return new JsonObject().Add("main_light", main >= 0 ? 1 : 0)
                .Add("main_light_shadows", main >= 0 ? (int)lights[main].shadows : 0)
                .Add("shadowed_spot_lights", shadowed.Count(light => light.type == LightType.Spot))
                .Add("shadowed_point_lights", shadowed.Count(light => light.type == LightType.Point))
                .Add("skybox", RenderSettings.skybox != null ? 1 : 0);
        }
    }

    /// <summary>The frame's settings in the shape of tilecost's settings file.</summary>
    static class RunningSettings
    {
        /// <param name="cameras">In the order in which they rendered, so that overlays follow their base.</param>
        public static JsonObject Of(FrameFile frame, List<CameraSettings> cameras)
        {
            List<CameraSettings> bases = cameras.FindAll(camera => !camera.IsOverlay);
            CameraSettings main = bases.OrderBy(camera => !camera.DrawsToScreen).ThenBy(camera => !camera.IsTaggedMain).First();
            JsonObject json = new JsonObject().Add("version", 1).Add("urp", FrameFile.UrpOf(Application.unityVersion))
                .AddUnless("desktop", "platform", frame.Platform).Add("resolution", new[] { frame.Width, frame.Height })
                .Add("asset", StoredFields.OfAsset(UniversalRenderPipeline.asset));
            return AddStack(json, main, null, cameras)
                .AddIfAny("other_cameras", bases.Where(camera => camera != main).Select(other => AddStack(new JsonObject(), other, main, cameras)).ToList())
                .Add("player", new JsonObject().Add("m_ActiveColorSpace", EngineFacts.IsLinear ? 1 : 0)
                    .Add("preserveFramebufferAlpha", Graphics.preserveFramebufferAlpha ? 1 : 0))
                .Add("scene", main.Scene);
        }

        static JsonObject AddStack(JsonObject json, CameraSettings camera, CameraSettings shared, List<CameraSettings> cameras)
        {
            List<JsonObject> overlays = cameras.Skip(cameras.IndexOf(camera) + 1).TakeWhile(next => next.IsOverlay)
                .Select(overlay => AddOwn(overlay.Camera, overlay, camera)).ToList();
            return AddOwn(json.Add("camera", camera.Camera), camera, shared).AddIfAny("overlays", overlays);
        }

        // A camera has a renderer or a volume of its own only where that differs.
        static JsonObject AddOwn(JsonObject json, CameraSettings camera, CameraSettings shared)
        {
            return json.Add("renderer", camera.Renderer.ToString() == shared?.Renderer.ToString() ? null : camera.Renderer)
                .Add("volume", camera.Volume.ToString() == shared?.Volume.ToString() ? null : camera.Volume);
        }
    }
}
