using System;
using System.Collections.Generic;
using System.Linq;
using static Tilecost.Members;

namespace Tilecost
{
    /// <summary>
    /// Copies the fields of URP's objects that change a frame, with the names and numbers of Unity's files.
    /// A field that this version lacks is left out.
    /// </summary>
    public static class StoredFields
    {
        const string AssetKeys =
            "m_RequireDepthTexture m_RequireOpaqueTexture m_OpaqueDownsampling m_SupportsHDR m_HDRColorBufferPrecision " +
            "m_MSAA m_RenderScale m_UpscalingFilter m_EnableLODCrossFade m_LODCrossFadeDitheringType " +
            "m_MainLightRenderingMode m_MainLightShadowsSupported m_MainLightShadowmapResolution " +
            "m_AdditionalLightsRenderingMode m_AdditionalLightShadowsSupported m_AdditionalLightsShadowmapResolution " +
            "m_AdditionalLightsShadowResolutionTierHigh m_MixedLightingSupported m_SupportsLightLayers m_ShadowDistance " +
            "m_ShadowCascadeCount m_ColorGradingMode m_ColorGradingLutSize m_AllowPostProcessAlphaOutput " +
            "m_SupportDataDrivenLensFlare m_SupportScreenSpaceLensFlare";
        const string UniversalKeys =
            "m_RenderingMode m_AccurateGbufferNormals m_DepthPrimingMode m_CopyDepthMode m_DepthAttachmentFormat " +
            "m_DepthTextureFormat m_TileOnlyMode postProcessData m_IntermediateTextureMode";
        const string Renderer2DKeys =
            "m_UseDepthStencilBuffer m_LightRenderTextureScale m_UseCameraSortingLayersTexture " +
            "m_CameraSortingLayerDownsamplingMethod m_PostProcessData";
        const string CameraDataKeys =
            "m_RenderPostProcessing m_Antialiasing m_TaaSettings.m_ContrastAdaptiveSharpening m_StopNaN m_RenderShadows " +
            "m_RequiresDepthTextureOption m_RequiresOpaqueTextureOption m_ClearDepth m_AllowXRRendering";

        static readonly Dictionary<string, string> FeatureKeys = new Dictionary<string, string>
        {
            {
                "ScreenSpaceAmbientOcclusion",
                "m_Settings.Intensity m_Settings.Radius m_Settings.Falloff m_Settings.Source m_Settings.Downsample " +
                "m_Settings.AfterOpaque m_Settings.BlurQuality"
            },
            { "DecalRendererFeature", "m_Settings.technique m_Settings.dBufferSettings.surfaceData m_Settings.decalLayers" },
            { "FullScreenPassRendererFeature", "injectionPoint requirements fetchColorBuffer bindDepthStencilAttachment passMaterial" },
            { "RenderObjects", "settings.Event" },
            { "ScreenSpaceShadows", "" },
            { "OnTilePostProcessFeature", "" },
        };

        static readonly Dictionary<string, string> VolumeKeys = new Dictionary<string, string>
        {
            { "Bloom", "intensity filter downscale maxIterations" },
            { "DepthOfField", "mode" },
            { "MotionBlur", "intensity mode" },
            { "PaniniProjection", "distance" },
            { "ScreenSpaceLensFlare", "intensity streaksIntensity bloomMip resolution" },
            { "ColorLookup", "texture" },
        };

        public static JsonObject OfAsset(object asset) => Copy(asset, AssetKeys, new JsonObject());

        public static JsonObject OfRenderer(object data)
        {
            bool is2D = data.GetType().Name == "Renderer2DData";
            JsonObject json = new JsonObject().Add("type", is2D ? "Renderer2DData" : "UniversalRendererData");
            return Copy(data, is2D ? Renderer2DKeys : UniversalKeys, json)
                .Add("features", Items(data, "m_RendererFeatures").Where(Exists).Select(OfFeature).ToList());
        }

        /// <summary>The engine keeps a Camera's fields out of reach, so these are its properties.</summary>
        public static JsonObject OfCamera(object camera, object additionalData)
        {
            JsonObject json = new JsonObject().Add("m_Name", Text(camera, "name"));
            CopyAs(camera, json, "m_Depth=depth", "m_ClearFlags=clearFlags", "m_HDR=allowHDR", "m_AllowMSAA=allowMSAA",
                "m_AllowDynamicResolution=allowDynamicResolution", "near clip plane=nearClipPlane", "far clip plane=farClipPlane");
            json.Add("m_NormalizedViewPortRect", Copy(Get(camera, "rect"), "x y width height", new JsonObject()));
            object target = Get(camera, "targetTexture");
            if (Exists(target))
            {
                json.Add("m_TargetTexture", CopyAs(target, new JsonObject(), "m_Width=width", "m_Height=height",
                    "m_AntiAliasing=antiAliasing", "m_ColorFormat=graphicsFormat", "m_DepthStencilFormat=depthStencilFormat"));
            }
            return Copy(additionalData, CameraDataKeys, json);
        }

        /// <summary>A VolumeStack holds every component, blended for the camera that is being drawn.</summary>
        public static JsonObject OfVolumes(object stack)
        {
            var json = new JsonObject();
            foreach (object pair in Items(stack, "components"))
            {
                object component = Get(pair, "Value");
                if (!IsUrps(component) || !VolumeKeys.TryGetValue(component.GetType().Name, out string keys)) continue;
                json.Add(component.GetType().Name,
                    CopyAs(component, new JsonObject(), keys.Split(' ').Select(key => key + "=" + key + ".m_Value").ToArray()));
            }
            return json;
        }

        /// <summary>A destroyed or unassigned object of Unity's is not null, but equals null.</summary>
        public static bool Exists(object value) => value != null && !value.Equals(null);

        // The Full Screen Pass of URP 17.0 has no namespace.
        static bool IsUrps(object value)
        {
            return (value.GetType().Namespace ?? "").StartsWith("UnityEngine.", StringComparison.Ordinal) ||
                   value.GetType().Assembly.GetName().Name.StartsWith("Unity.RenderPipelines.", StringComparison.Ordinal);
        }

        static JsonObject OfFeature(object feature)
        {
            string type = feature.GetType().Name;
            bool isStock = FeatureKeys.TryGetValue(type, out string keys) && IsUrps(feature);
            JsonObject json = new JsonObject().Add("type", isStock || keys == null ? type : null).Add("m_Name", Text(feature, "name"));
            return Copy(feature, "m_Active " + (isStock ? keys : ""), json).Add("custom", isStock ? null : (object)1);
        }

        static JsonObject Copy(object owner, string keys, JsonObject json)
        {
            return CopyAs(owner, json, keys.Split(new[] { ' ' }, StringSplitOptions.RemoveEmptyEntries).Select(key => key + "=" + key).ToArray());
        }

        // Each is "KEY=MEMBER.MEMBER".
        static JsonObject CopyAs(object owner, JsonObject json, params string[] pairs)
        {
            foreach (string[] pair in pairs.Select(text => text.Split('=')))
            {
                string[] steps = pair[1].Split('.');
                object holder = steps.Take(steps.Length - 1).Aggregate(owner, GetOrNull);
                if (Has(holder, steps.Last())) json.Add(pair[0], Stored(Get(holder, steps.Last())));
            }
            return json;
        }

        // A tick box and a reference are 1 or 0. JSON has no infinity.
        static object Stored(object value)
        {
            if (value is float number) return float.IsNaN(number) || float.IsInfinity(number) ? null : value;
            return value is IConvertible ? Convert.ToInt64(value) : Exists(value) ? 1 : 0;
        }
    }
}
