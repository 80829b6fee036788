// URP's objects, with the settings of corpus/project's level High in the scene Harbor. As if by a script, MSAA is 4x.
using System;
using System.Collections.Generic;

namespace UnityEngine.Rendering
{
    public struct VisibleLight { public Light light { get; set; } }
    public class VolumeParameter<T> { protected T m_Value; public VolumeParameter(T value) { m_Value = value; } }
    public class ClampedIntParameter : VolumeParameter<int> { public ClampedIntParameter(int value) : base(value) { } }

    public class VolumeStack
    {
        internal readonly Dictionary<Type, object> components = new Dictionary<Type, object>
        {
            { typeof(Universal.Bloom), new Universal.Bloom() }, { typeof(Universal.ColorLookup), new Universal.ColorLookup() },
        };
    }

    public class VolumeManager
    {
        public static VolumeManager instance { get; } = new VolumeManager();
        public VolumeStack stack { get; } = new VolumeStack();
    }
}

namespace UnityEngine.Rendering.Universal
{
    public enum RenderPassEvent { BeforeRendering }
    enum MsaaQuality { _4x = 4 }
    enum CameraRenderType { Base, Overlay }

    public abstract class ScriptableRenderPass
    {
        public RenderPassEvent renderPassEvent { get; set; }
        public virtual void RecordRenderGraph(RenderGraphModule.RenderGraph renderGraph, ContextContainer frameData) { }
    }

    public class ScriptableRenderer
    {
        internal readonly List<ScriptableRenderPass> Queue = new List<ScriptableRenderPass>();
        public void EnqueuePass(ScriptableRenderPass pass) { Queue.Add(pass); }
    }

    public class Bloom
    {
        public VolumeParameter<float> intensity = new VolumeParameter<float>(0.6f);
        public ClampedIntParameter maxIterations = new ClampedIntParameter(6);
    }

    public class ColorLookup { public VolumeParameter<Object> texture = new VolumeParameter<Object>(null); }

    public class UniversalLightData
    {
        public int mainLightIndex = 1;
        public VisibleLight[] visibleLights =
        {
            new VisibleLight { light = new Light { type = LightType.Point } },
            new VisibleLight { light = new Light { type = LightType.Directional, shadows = LightShadows.Soft } },
            new VisibleLight(),
        };
    }

    public abstract class ScriptableRendererFeature : Object { bool m_Active = true; }
    class ScreenSpaceAmbientOcclusionSettings { internal bool Downsample = true; }
    class ScreenSpaceAmbientOcclusion : ScriptableRendererFeature { ScreenSpaceAmbientOcclusionSettings m_Settings = new ScreenSpaceAmbientOcclusionSettings(); }

    public class ScriptableRendererData : Object
    {
        internal List<ScriptableRendererFeature> m_RendererFeatures = new List<ScriptableRendererFeature> { new OutlineFeature { name = "Outline" }, null };
    }

    public class UniversalRendererData : ScriptableRendererData
    {
        public Object postProcessData = new Object();
        int m_IntermediateTextureMode = 0;
#if !UNITY_6_0
        bool m_TileOnlyMode = Twist.Is("tile-only");
#endif
    }

    public class UniversalAdditionalCameraData
    {
        internal CameraRenderType m_CameraType;
        internal int m_RendererIndex = -1;
        bool m_RenderPostProcessing = true;
        public ScriptableRenderer scriptableRenderer => UniversalRenderPipeline.asset.scriptableRenderer;
    }

    public class UniversalRenderPipelineAsset : RenderPipelineAsset
    {
        internal ScriptableRendererData[] m_RendererDataList =
        {
            new UniversalRendererData(),
            new UniversalRendererData { m_RendererFeatures = new List<ScriptableRendererFeature> { new ScreenSpaceAmbientOcclusion { name = "SSAO" } } },
        };
        internal int m_DefaultRendererIndex;
        MsaaQuality m_MSAA = MsaaQuality._4x;
        bool m_RequireOpaqueTexture = true;
        float m_RenderScale = 1;
        public ScriptableRenderer scriptableRenderer { get; } = new ScriptableRenderer();
    }

    public static class UniversalRenderPipeline { public static UniversalRenderPipelineAsset asset { get; } = new UniversalRenderPipelineAsset(); }
}

class OutlineFeature : UnityEngine.Rendering.Universal.ScriptableRendererFeature { }
