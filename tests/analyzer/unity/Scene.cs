// Three cameras that between them declare all that the exporter writes. expected.json is the same as a frame file.
using System.Collections.Generic;
using UnityEngine.Rendering.Universal;

namespace UnityEngine.Rendering.RenderGraphModule
{
    public static class Scene
    {
        static readonly RenderGraph Graph = new RenderGraph();

        public static void RenderFrame()
        {
            Time.frameCount++;
            Render(new Camera { name = "Minimap", targetTexture = new RenderTexture() }, RecordMinimap);
            Render(new Camera { name = "SceneCamera", cameraType = CameraType.SceneView }, RecordMinimap);
            Render(new Camera { name = "Main Camera", AdditionalData = new UniversalAdditionalCameraData() }, RecordMain);
        }

        public static void OpenViewer()
        {
#if !UNITY_6_0 && !PLAYER
            RenderGraphDebugSession.Create<RenderGraphEditorLocalDebugSession>();
#endif
        }

        static void Render(Camera camera, System.Action<string> record)
        {
            var cameras = new List<Camera> { camera };
            if (Twist.Is("overlay") && camera.CompareTag("MainCamera"))
            {
                var data = new UniversalAdditionalCameraData { m_CameraType = CameraRenderType.Overlay, m_RendererIndex = 1 };
                cameras.Add(new Camera { name = "HUD", AdditionalData = data });
            }
            RenderPipelineManager.Render(cameras, Graph, current => (current == camera ? record : RecordOverlay)(current.name));
        }

        static TextureResource Texture(string name, GraphicsFormat format, int width = 1280, int height = 720, int layers = 1, int samples = 1)
        {
            var info = new RenderTargetInfo { width = width, height = height, volumeDepth = layers, msaaSamples = samples, format = format };
            return new TextureResource { Name = name, Info = info };
        }

        // Its target has the backbuffer's name, and is no backbuffer.
        static void RecordMinimap(string cameraName)
        {
            TextureResource target = Texture("Backbuffer color", GraphicsFormat.R16G16B16A16_SFloat, 256, 128, 1, 4);
            target.imported = target.desc.clearBuffer = target.desc.discardBuffer = true;
            Graph.Add("Draw map").Color(0, Graph.Add(target));
            Graph.Execute(cameraName, unity =>
            {
                unity.Merge(new[] { 0 });
                unity.Merge(new[] { 1 }, "Backbuffer color Clear Resolve");
            });
        }

        // Unity's data is of the frame before, when the two targets had each other's names.
        static void RecordOverlay(string cameraName)
        {
            TextureResource front = Texture("_CameraTargetAttachmentB", GraphicsFormat.R8G8B8A8_SRGB);
            front.imported = front.desc.useDynamicScale = true;
            front.graphicsResource = new RTHandle { rt = new RenderTexture() };
            Graph.Add("Sprites").Color(0, Graph.Add(front));
            Graph.Add("Unread blit", RenderGraphPassType.Unsafe).Use(Graph.Add(Texture("Blurred", GraphicsFormat.R8G8B8A8_SRGB)).handle, AccessFlags.WriteAll);
            Graph.Execute(cameraName, unity =>
            {
                unity.Merge(new[] { 0 });
                unity.Merge(new[] { 1 }, "_CameraTargetAttachmentA Load Store");
                unity.passList[2].culled = true;
            });
        }

        static void RecordMain(string cameraName)
        {
            TextureResource screenRecord = Texture("Backbuffer color", GraphicsFormat.R16G16B16A16_SFloat);
            screenRecord.imported = true;
            TextureResource fogRecord = Texture("霧", GraphicsFormat.R8G8B8A8_SRGB, 320, 180);
            // Pooled records keep some of what they held before: Foreign its description, and the fog this flag.
            var stale = new TextureDesc { useDynamicScale = true, enableRandomWrite = true };
#if !UNITY_6_0
            screenRecord.isBackBuffer = fogRecord.isBackBuffer = true;
#endif
            fogRecord.desc.useMipMap = fogRecord.desc.enableRandomWrite = fogRecord.desc.useDynamicScale = true;
            Graph.Add(Texture("Never used", GraphicsFormat.R8G8B8A8_SRGB));
            TextureHandle screen = Graph.Add(screenRecord), fog = Graph.Add(fogRecord),
                shadow = Graph.Add(Texture("Shadow", GraphicsFormat.D16_UNorm, 512, 512, 2)),
                albedo = Graph.Add(Texture("_GBuffer", GraphicsFormat.R8G8B8A8_SRGB)),
                normal = Graph.Add(Texture("_GBuffer", GraphicsFormat.R8G8B8A8_SRGB)),
                depth = Graph.Add(Texture("Depth", GraphicsFormat.D24_UNorm_S8_UInt)),
                unread = Graph.Add(Texture("", GraphicsFormat.R8G8B8A8_SRGB)),
                foreign = Graph.Add(new TextureResource { Name = "Foreign", imported = true, desc = stale, graphicsResource = new RTHandle() });

            Graph.Add("ShadowPass").Depth(shadow, slice: 1).Global(shadow, 701).Global(shadow, 702).Global(new TextureHandle(), 703);
            ResourceHandle lights = RecordFog(fog, foreign);
            RecordedPass gbuffer = Graph.Add("GBuffer").Color(0, albedo).Color(2, normal, AccessFlags.WriteAll).Depth(depth, AccessFlags.ReadWrite);
            gbuffer.colorBufferAccess[3] = new TextureAccess { textureHandle = unread, flags = AccessFlags.Write };
            RecordedPass lighting = Graph.Add("Lighting").Use(fog.handle, AccessFlags.Read).Use(lights, AccessFlags.Read)
                .Color(0, screen, AccessFlags.WriteAll).Depth(depth, AccessFlags.Read).Input(0, albedo).Input(1, normal);
            Graph.UseAllGlobals(lighting);
            RecordUnread(unread);

            Graph.Execute(cameraName, unity =>
            {
                unity.Merge(new[] { 0 });
                unity.Merge(new[] { 1 }, "Shadow Clear Store");
                unity.Merge(new[] { 3, 4 }, "Depth Clear DontCare", "_GBuffer Clear DontCare",
#if UNITY_6_0
                    "_GBuffer Clear DontCare",
#else
                    "_GBuffer DontCare DontCare",
#endif
                    "Backbuffer color DontCare Store");
                unity.passList[5].culled = true;
                unity.passList[1].scriptInfo = new PassScriptInfo { filePath = @"C:\Game\Assets\Shadows.cs", line = 12 };
                foreach (TextureHandle texture in new[] { albedo, normal, depth }) unity.Textures[texture.handle.index].memoryless = true;
            });
        }

        static ResourceHandle RecordFog(TextureHandle fog, TextureHandle foreign)
        {
            ResourceHandle lights = Graph.Add(new BufferResource { Name = "Lights", desc = new BufferDesc { count = 100, stride = 16 } });
            ResourceHandle history = Graph.Add(new BufferResource
            {
                Name = "History", imported = true, graphicsResource = new GraphicsBuffer { count = 10, stride = 4 },
            });
            TextureResource scratch = Texture("Scratch", GraphicsFormat.R8_UInt, 64, 64);
            scratch.transientPassIndex = Graph.PassCount;
            RecordedPass pass = Graph.Add("Fog", RenderGraphPassType.Compute).Use(foreign.handle, AccessFlags.Read)
                .Use(fog.handle, AccessFlags.WriteAll).Use(lights, AccessFlags.Write).Use(history, AccessFlags.ReadWrite);
            pass.transientResourceList[0].Add(Graph.Add(scratch).handle);
            pass.enableAsyncCompute = true;
            return lights;
        }

        static void RecordUnread(TextureHandle unread)
        {
            RecordedPass pass = Graph.Add("Unread").Color(0, unread, mip: 1);
            pass.enableFoveatedRasterization = true;
#if !UNITY_6_0
            TextureResource rates = Texture("Rates", GraphicsFormat.R8_UInt, 80, 45);
            rates.imported = pass.hasShadingRateImage = pass.hasShadingRateStates = true;
            pass.shadingRateAccess = pass.Attach(Graph.Add(rates), AccessFlags.Read, slice: 0);
            pass.shadingRateFragmentSize = ShadingRateFragmentSize.FragmentSize2x2;
            pass.extendedFeatureFlags = ExtendedFeatureFlags.TileProperties | ExtendedFeatureFlags.MultisampledShaderResolve;
            pass.debugScriptInfo = new PassScriptInfo { filePath = "./Packages/fx/Unread.cs", line = 7 };
#endif
        }
    }
}
