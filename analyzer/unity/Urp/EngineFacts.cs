using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using UnityEngine;
using UnityEngine.Rendering;
using UnityEngine.SceneManagement;

namespace Tilecost
{
    /// <summary>What the running Unity says of itself.</summary>
    static class EngineFacts
    {
        public static bool IsLinear => QualitySettings.activeColorSpace == ColorSpace.Linear;

        public static void AddTo(FrameFile frame, List<Camera> screenCameras)
        {
            frame.Width = screenCameras.Max(camera => ScreenSide(camera.pixelRect.xMax, camera.rect.xMax, Screen.width));
            frame.Height = screenCameras.Max(camera => ScreenSide(camera.pixelRect.yMax, camera.rect.yMax, Screen.height));
            string scene = SceneManager.GetActiveScene().name;
            frame.Name = string.IsNullOrEmpty(scene) ? Application.productName : scene;
            frame.ChooseCompiler(Application.unityVersion);
            if (Application.targetFrameRate > 0) frame.Fps = Math.Min(Application.targetFrameRate, 1000);
            else frame.Assumptions.Add("Application.targetFrameRate was not set, so the file has the default of 60 fps.");
            if (Application.isEditor)
            {
                frame.Assumptions.Add("Exported in the editor, which adds debug passes and resolves MSAA through an " +
                                      "intermediate texture. A development player exports the graph that ships.");
            }
            frame.DeviceAnswers = DeviceAnswers();
            frame.Origin.Add("source", Application.isEditor ? "Unity editor" : "Unity player")
                .Add("unity", Application.unityVersion)
                .Add("api", SystemInfo.graphicsDeviceType.ToString())
                .Add("device", SystemInfo.graphicsDeviceName)
                .Add("device_answers", frame.DeviceAnswers)
                .Add("quality", QualitySettings.names[QualitySettings.GetQualityLevel()])
                .Add("date", DateTime.UtcNow.ToString("yyyy-MM-dd'T'HH:mm:ss'Z'", CultureInfo.InvariantCulture));
        }

        // In the editor, Screen may tell of another window. It counts only where the viewport, which is rounded, agrees.
        static int ScreenSide(float farPixel, float farShare, int reported)
        {
            float share = Math.Min(farShare, 1);
            if (share <= 0) return 1;
            return share < 1 && Math.Abs(reported * share - farPixel) <= 1 ? reported : Math.Max(1, Mathf.RoundToInt(farPixel / share));
        }

        // Not every version asks each of these questions.
        static JsonObject DeviceAnswers()
        {
            Type system = typeof(SystemInfo);
            Type rates = Members.FindType("UnityEngine.Rendering.ShadingRateInfo");
            var storage = Convert.ToInt32(Members.GetOrNull(system, "maxTiledPixelStorageSize") ?? 0);
            bool limited = Application.platform == RuntimePlatform.IPhonePlayer && storage > 0 && storage <= 32;
            return new JsonObject()
                .Add("memoryless", Members.GetOrNull(system, "supportsMemorylessTextures") ?? true)
                .Add("backbuffer_with_textures", Members.GetOrNull(system, "supportsBackbufferInMultipleRenderTargets") ?? true)
                .Add("shading_rate", Members.OptionalFlag(rates, "supportsPerImageTile") && Members.OptionalFlag(rates, "supportsPerDrawCall"))
                .Add("inherit_depth_mode", Application.platform == RuntimePlatform.Android && SystemInfo.graphicsDeviceType == GraphicsDeviceType.Vulkan)
                .Add("pixel_storage_limit", limited ? (object)storage : null);
        }
    }
}
