using System;
using System.Collections.Generic;
using System.Reflection;
using static Tilecost.Members;

namespace Tilecost
{
    /// <summary>Describes a RenderGraph's resources, each when a pass first names it.</summary>
    sealed class ResourceReader
    {
        // The positions of Unity's per-kind lists.
        public const int Textures = 0, Buffers = 1, Kinds = 3;

        readonly object graph, registry;
        readonly bool drawsToScreen, isLinear;
        readonly ICollection<string> assumptions;
        readonly UniqueNames names = new UniqueNames();
        readonly Dictionary<int, Resource>[] known =
            { new Dictionary<int, Resource>(), new Dictionary<int, Resource>(), new Dictionary<int, Resource>() };

        public readonly List<Resource> Used = new List<Resource>();

        public ResourceReader(object graph, bool drawsToScreen, bool isLinear, ICollection<string> assumptions)
        {
            this.graph = graph;
            this.drawsToScreen = drawsToScreen;
            this.isLinear = isLinear;
            this.assumptions = assumptions;
            registry = Get(graph, "m_Resources");
        }

        /// <summary>Null for a texture that no pass uses.</summary>
        public Resource UsedTexture(int index) => known[Textures].TryGetValue(index, out Resource found) ? found : null;

        /// <summary>Null for a TextureHandle that is unset, or left over from an earlier frame.</summary>
        public Resource OfTextureHandle(object handle)
        {
            return (bool)Call(handle, "IsValid") ? Of(Textures, Get(handle, "handle")) : null;
        }

        /// <summary>Null for the ResourceHandle of index 0, which stands for none.</summary>
        public Resource Of(int kind, object handle)
        {
            int index = Number(handle, "index");
            if (index == 0) return null;
            if (known[kind].TryGetValue(index, out Resource resource)) return resource;
            resource = kind == Textures ? ReadTexture(index) : kind == Buffers ? ReadBuffer(index) : AccelerationStructure();
            resource.Name = names.Take(resource.UnityName == "" ? "(unnamed)" : resource.UnityName);
            known[kind].Add(index, resource);
            Used.Add(resource);
            return resource;
        }

        static Resource ReadCommon(object record)
        {
            return new Resource
            {
                UnityName = (string)Call(record, "GetName") ?? "",
                Imported = Flag(record, "imported"),
                Transient = Number(record, "transientPassIndex") >= 0,
            };
        }

        // It has no size that the graph knows, but it keeps the pass that builds it alive.
        static Resource AccelerationStructure()
        {
            return new Resource { UnityName = "Acceleration structure", IsBuffer = true, Imported = true };
        }

        Resource ReadBuffer(int index)
        {
            object record = Call(registry, "GetBufferResource", index);
            Resource buffer = ReadCommon(record);
            buffer.IsBuffer = true;
            object sized = Get(record, buffer.Imported ? "graphicsResource" : "desc");
            if (sized != null) buffer.Bytes = (long)Number(sized, "count") * Number(sized, "stride");
            return buffer;
        }

        Resource ReadTexture(int index)
        {
            object record = Call(registry, "GetTextureResource", index);
            object desc = Get(record, "desc");
            Resource texture = ReadCommon(record);
            ReadSize(index, texture);
            texture.Clear = Flag(desc, "clearBuffer");
            texture.Discard = Flag(desc, "discardBuffer");
            // Unity pools its records. Only a render texture's import renews the rest of the description.
            bool described = !texture.Imported || GetOrNull(GetOrNull(record, "graphicsResource"), "rt") != null;
            texture.DynamicScale = described && Flag(desc, "useDynamicScale");
            texture.Storage = described && Flag(desc, "enableRandomWrite");
            if (described && Flag(desc, "useMipMap"))
            {
                while (Math.Max(texture.Width, texture.Height) >> texture.Mips > 0) texture.Mips++;
            }
            DescribeBackbuffer(record, texture);
            return texture;
        }

        void ReadSize(int index, Resource texture)
        {
            Type handleType = RequireType("UnityEngine.Rendering.RenderGraphModule.TextureHandle");
            object handle = Construct(handleType, index, false, false);
            object info;
            try
            {
                info = Call(graph, "GetRenderTargetInfo", handle);
            }
            catch (TargetInvocationException) when (texture.Imported)
            {
                assumptions.Add("Unity knows no size for the import " + texture.UnityName + ", so it costs nothing.");
                return;
            }
            texture.Format = Text(info, "format");
            texture.Width = Number(info, "width");
            texture.Height = Number(info, "height");
            texture.Layers = Math.Max(1, Number(info, "volumeDepth"));
            texture.Samples = Math.Max(1, Number(info, "msaaSamples"));
            texture.BindMs = texture.Samples > 1 && Flag(info, "bindMS");
        }

        // URP gives these names to a camera's target texture too.
        void DescribeBackbuffer(object record, Resource texture)
        {
            string name = texture.UnityName;
            bool isScreen = texture.Imported && drawsToScreen &&
                            (name == "Backbuffer" || name == "Backbuffer color" || name == "Backbuffer depth");
            // A pooled record keeps this flag when it serves a texture of the graph's own.
            texture.Backbuffer = Has(record, "isBackBuffer") ? texture.Imported && Flag(record, "isBackBuffer") : isScreen;
            // URP draws MSAA straight to the screen only where the device resolves it on the tile.
            texture.AutoResolve = isScreen && texture.Samples > 1;
            if (!texture.Backbuffer || (texture.Format != "R16G16B16A16_SFloat" && texture.Format != "B10G11R11_UFloatPack32"))
                return;
            string screenFormat = isLinear ? "R8G8B8A8_SRGB" : "R8G8B8A8_UNorm";
            assumptions.Add("URP declares the backbuffer with the camera's " + texture.Format +
                            ". It is priced as " + screenFormat + ", which is right unless HDR output is on.");
            texture.Format = screenFormat;
        }
    }
}
