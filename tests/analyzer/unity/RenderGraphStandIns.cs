// The members of the render graph that the exporter reads, with their names, types and visibility: those of
// Unity 6.5, or of 6.0 under UNITY_6_0. RENAMED takes one away. What fills them is this test's own.
using System;
using System.Collections.Generic;
using System.Linq;

namespace UnityEngine.Rendering.RenderGraphModule
{
    [Flags] public enum AccessFlags { Read = 1, Write = 2, Discard = 4, ReadWrite = 3, WriteAll = 6 }
    [Flags] enum ExtendedFeatureFlags { None = 0, TileProperties = 1, MultisampledShaderResolve = 4 }
    enum ShadingRateFragmentSize { FragmentSize1x1, FragmentSize2x2 }
    enum RenderGraphResourceType { Texture, Buffer, AccelerationStructure }
    enum GraphicsFormat { None, R8_UInt, R8G8B8A8_SRGB, R16G16B16A16_SFloat, D16_UNorm, D24_UNorm_S8_UInt }
#if UNITY_6_0
    enum RenderGraphPassType { Legacy, Unsafe, Raster, Compute }
#else
    enum RenderGraphPassType { Unsafe, Raster, Compute }
#endif

    struct ResourceHandle
    {
        public int index { get; set; }
        public RenderGraphResourceType type { get; set; }
    }

    struct TextureHandle
    {
        internal ResourceHandle handle;
        internal TextureHandle(int index, bool shared = false, bool builtin = false) { handle = new ResourceHandle { index = index }; }
        public bool IsValid() => handle.index != 0;
    }

    struct TextureAccess
    {
        public TextureHandle textureHandle;
        public AccessFlags flags;
        public int mipLevel, depthSlice;
    }

    struct RenderTargetInfo
    {
        public int width { get; set; }
        public int height { get; set; }
        public int volumeDepth { get; set; }
        public int msaaSamples { get; set; }
        public GraphicsFormat format { get; set; }
        public bool bindMS { get; set; }
    }

    struct TextureDesc { public bool clearBuffer, discardBuffer, useMipMap, useDynamicScale, enableRandomWrite; }
    struct BufferDesc { public int count, stride; }

    class RTHandle { public RenderTexture rt { get; set; } }

    class GraphResource
    {
        public bool imported;
        public int transientPassIndex = -1;
        internal string Name;
        public virtual string GetName() => Name;
    }

    class TextureResource : GraphResource
    {
        public TextureDesc desc;
        public RTHandle graphicsResource;
#if !UNITY_6_0
        public bool isBackBuffer;
#endif
        internal RenderTargetInfo? Info;
    }

    class BufferResource : GraphResource
    {
        public BufferDesc desc;
        public GraphicsBuffer graphicsResource;
    }

    class RenderGraphResourceRegistry
    {
        internal readonly List<TextureResource> Textures = new List<TextureResource> { null };
        internal readonly List<BufferResource> Buffers = new List<BufferResource> { null };
        internal TextureResource GetTextureResource(ResourceHandle handle) { throw new InvalidOperationException("the wrong overload"); }
        internal TextureResource GetTextureResource(int index) => Textures[index];
        BufferResource GetBufferResource(int index) => Buffers[index];
    }

    public struct RasterGraphContext { }
    public delegate void BaseRenderFunc<PassData, Context>(PassData data, Context context) where PassData : class, new();

    public interface IRasterRenderGraphBuilder : IDisposable
    {
        void AllowPassCulling(bool value);
        void SetRenderFunc<PassData>(BaseRenderFunc<PassData, RasterGraphContext> function) where PassData : class, new();
    }

    abstract class RenderGraphPass
    {
        public string name { get; set; }
        public RenderGraphPassType type { get; set; }
        public bool allowPassCulling { get; set; } = true;
        public bool allowGlobalState { get; set; }
        public bool enableAsyncCompute { get; set; }
        public bool enableFoveatedRasterization { get; set; }
#if !RENAMED
        public bool useAllGlobalTextures;
#endif
        public TextureAccess depthAccess { get; set; }
        public TextureAccess[] colorBufferAccess { get; } = new TextureAccess[8];
        public TextureAccess[] fragmentInputAccess { get; } = new TextureAccess[8];
        public int colorBufferMaxIndex { get; set; } = -1;
        public int fragmentInputMaxIndex { get; set; } = -1;
        public List<ResourceHandle>[] resourceReadLists = Lists(), resourceWriteLists = Lists(), transientResourceList = Lists();
        public List<ResourceHandle> implicitReadsList = new List<ResourceHandle>();
        public List<ValueTuple<TextureHandle, int>> setGlobalsList = new List<ValueTuple<TextureHandle, int>>();
#if !UNITY_6_0
        public bool hasShadingRateImage { get; set; }
        public TextureAccess shadingRateAccess { get; set; }
        public bool hasShadingRateStates { get; set; }
        public ShadingRateFragmentSize shadingRateFragmentSize { get; set; }
        public ExtendedFeatureFlags extendedFeatureFlags { get; set; }
        public PassScriptInfo debugScriptInfo { get; set; }
#endif
        static List<ResourceHandle>[] Lists() => Enumerable.Range(0, 3).Select(kind => new List<ResourceHandle>()).ToArray();
    }

    /// <summary>A pass, with the calls that a scene makes to declare it.</summary>
    sealed class RecordedPass : RenderGraphPass, IRasterRenderGraphBuilder
    {
        internal object Data;
        internal Action Run;

        public void Dispose() { }
        public void AllowPassCulling(bool value) { allowPassCulling = value; }

        public void SetRenderFunc<PassData>(BaseRenderFunc<PassData, RasterGraphContext> function) where PassData : class, new()
        {
            Run = () => function((PassData)Data, new RasterGraphContext());
        }

        internal RecordedPass Use(ResourceHandle handle, AccessFlags flags)
        {
            bool keeps = !flags.HasFlag(AccessFlags.Discard);
            if (keeps) resourceReadLists[(int)handle.type].Add(handle);
            if (keeps && !flags.HasFlag(AccessFlags.Read)) implicitReadsList.Add(handle);
            if (flags.HasFlag(AccessFlags.Write)) resourceWriteLists[(int)handle.type].Add(handle);
            return this;
        }

        internal TextureAccess Attach(TextureHandle texture, AccessFlags flags, int mip = 0, int slice = -1)
        {
            Use(texture.handle, flags);
            return new TextureAccess { textureHandle = texture, flags = flags, mipLevel = mip, depthSlice = slice };
        }

        internal RecordedPass Color(int slot, TextureHandle texture, AccessFlags flags = AccessFlags.Write, int mip = 0)
        {
            colorBufferAccess[colorBufferMaxIndex = slot] = Attach(texture, flags, mip);
            return this;
        }

        internal RecordedPass Input(int slot, TextureHandle texture)
        {
            fragmentInputAccess[fragmentInputMaxIndex = slot] = Attach(texture, AccessFlags.Read);
            return this;
        }

        internal RecordedPass Depth(TextureHandle texture, AccessFlags flags = AccessFlags.Write, int slice = -1)
        {
            depthAccess = Attach(texture, flags, 0, slice);
            return this;
        }

        internal RecordedPass Global(TextureHandle texture, int property)
        {
            setGlobalsList.Add(ValueTuple.Create(texture, property));
            return this;
        }
    }

    public class RenderGraph
    {
        readonly List<RenderGraphPass> m_RenderPasses = new List<RenderGraphPass>();
        RenderGraphResourceRegistry m_Resources = new RenderGraphResourceRegistry();

        public IRasterRenderGraphBuilder AddRasterRenderPass<PassData>(string name, out PassData data) where PassData : class, new()
        {
            RecordedPass pass = Add(name);
            pass.Data = data = new PassData();
            return pass;
        }

        internal RenderTargetInfo GetRenderTargetInfo(TextureHandle texture)
        {
            return m_Resources.Textures[texture.handle.index].Info ?? throw new InvalidOperationException("no size");
        }

        internal RecordedPass Add(string name, RenderGraphPassType type = RenderGraphPassType.Raster)
        {
            var pass = new RecordedPass { name = name, type = type, allowGlobalState = type == RenderGraphPassType.Unsafe };
            m_RenderPasses.Add(pass);
            return pass;
        }

        internal TextureHandle Add(TextureResource texture)
        {
            m_Resources.Textures.Add(texture);
            return new TextureHandle(m_Resources.Textures.Count - 1);
        }

        internal ResourceHandle Add(BufferResource buffer)
        {
            m_Resources.Buffers.Add(buffer);
            return new ResourceHandle { index = m_Resources.Buffers.Count - 1, type = RenderGraphResourceType.Buffer };
        }

        internal int PassCount => m_RenderPasses.Count;

        internal void UseAllGlobals(RecordedPass pass)
        {
#if !RENAMED
            pass.useAllGlobalTextures = true;
#endif
            foreach (var slot in m_RenderPasses.SelectMany(earlier => earlier.setGlobalsList).GroupBy(pair => pair.Item2))
            {
                if (slot.Last().Item1.IsValid()) pass.Use(slot.Last().Item1.handle, AccessFlags.Read);
            }
        }

        /// <summary>Runs the passes, and then forgets them and their resources.</summary>
        internal void Execute(string cameraName, Action<DebugData> decide)
        {
            if (Twist.Is("graph-error")) throw new InvalidOperationException("The pass Outline breaks Tile-Only Mode.");
            if (Twist.Is("viewer-error") && isRenderGraphViewerActive) throw new InvalidOperationException("No message for FRStateMismatch.");
            var data = new DebugData(m_RenderPasses.Select(pass => pass.name), m_Resources.Textures.Count);
            if (m_RenderPasses[0].name == "tilecost probe") decide(data);
#if UNITY_6_0
            if (isRenderGraphViewerActive && requested == cameraName) debugData[cameraName] = data;
#else
            RenderGraphDebugSession.currentDebugSession?.Keep(cameraName, data);
#endif
            foreach (RecordedPass pass in m_RenderPasses) pass.Run?.Invoke();
            Reset();
        }

        internal void Reset()
        {
            m_RenderPasses.Clear();
            m_Resources = new RenderGraphResourceRegistry();
        }

#if UNITY_6_0
        readonly Dictionary<string, DebugData> debugData = new Dictionary<string, DebugData>();
        string requested;
        public static bool isRenderGraphViewerActive { get; internal set; }
        internal void RequestCaptureDebugData(string executionName) { requested = executionName; }
        internal DebugData GetDebugData(string executionName) => debugData.TryGetValue(executionName, out DebugData data) ? data : null;
#else
        public static bool isRenderGraphViewerActive => RenderGraphDebugSession.hasActiveDebugSession;
#endif
    }

    enum RenderBufferLoadAction { Load, Clear, DontCare }
    enum RenderBufferStoreAction { Store, Resolve, StoreAndResolve, DontCare }
    struct PassScriptInfo { public string filePath; public int line; }

    class DebugData
    {
        public struct Actions { public RenderBufferLoadAction loadAction; public RenderBufferStoreAction storeAction; }
        public class AttachmentInfo { public string resourceName; public Actions attachment; }
        public class NativePassInfo { public List<AttachmentInfo> attachmentInfos; public List<int> mergedPassIds; }
        public class NrpInfo { public NativePassInfo nativePassInfo; }
        public class ResourceData { public bool memoryless; }

        public class PassData
        {
            public string name;
            public bool culled;
            public int nativeSubPassIndex = -1;
            public NrpInfo nrpInfo = new NrpInfo();
            public PassScriptInfo scriptInfo;
        }

        public readonly List<PassData> passList;
        internal readonly List<ResourceData> Textures;
#if UNITY_6_0
        public List<ResourceData>[] resourceLists => new[] { Textures, null, null };
#else
        public class Lists { List<ResourceData> m_Textures; public Lists(List<ResourceData> textures) { m_Textures = textures; } }
        public Lists resourceLists => new Lists(Textures);
#endif

        internal DebugData(IEnumerable<string> passNames, int textureCount)
        {
            passList = passNames.Select(name => new PassData { name = name.Replace("Pass", " Pass") }).ToList();
            Textures = Enumerable.Range(0, textureCount).Select(index => new ResourceData()).ToList();
        }

        /// <summary>Each attachment is "NAME LOAD STORE". Each pass is a subpass.</summary>
        internal void Merge(int[] passes, params string[] attachments)
        {
            var info = new NativePassInfo { mergedPassIds = passes.ToList(), attachmentInfos = new List<AttachmentInfo>() };
            foreach (string[] words in attachments.Select(text => text.Split(' ')))
            {
                var entry = new AttachmentInfo { resourceName = string.Join(" ", words.Take(words.Length - 2)) };
                Enum.TryParse(words[words.Length - 2], out entry.attachment.loadAction);
                Enum.TryParse(words[words.Length - 1], out entry.attachment.storeAction);
                info.attachmentInfos.Add(entry);
            }
            for (int i = 0; i < passes.Length; i++)
            {
                passList[passes[i]].nrpInfo.nativePassInfo = info;
                if (attachments.Length > 0) passList[passes[i]].nativeSubPassIndex = i;
            }
        }
    }

#if !UNITY_6_0
    abstract class RenderGraphDebugSession
    {
        public class Execution { public ulong id { get; set; } public string name { get; set; } }

        readonly List<KeyValuePair<string, DebugData>> data = new List<KeyValuePair<string, DebugData>>();
        public static RenderGraphDebugSession currentDebugSession { get; private set; }
        public static bool hasActiveDebugSession => currentDebugSession != null;
        public static void Create<Session>() where Session : RenderGraphDebugSession, new() { currentDebugSession = new Session(); }
        public static void EndSession() { currentDebugSession = null; }
        public static List<string> GetRegisteredGraphs() => new List<string> { "URPRenderGraph" };
        public static DebugData GetDebugData(string graph, ulong id) => currentDebugSession.data[(int)id].Value;

        public static List<Execution> GetExecutions(string graph)
        {
            return currentDebugSession.data.Select((pair, index) => new Execution { id = (ulong)index, name = pair.Key }).ToList();
        }

        internal void Keep(string cameraName, DebugData latest)
        {
            data.RemoveAll(pair => pair.Key == cameraName);
            data.Add(new KeyValuePair<string, DebugData>(cameraName, latest));
        }
    }

#if !PLAYER
    sealed class RenderGraphEditorLocalDebugSession : RenderGraphDebugSession { }
#endif
#endif
}
