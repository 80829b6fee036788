using System;
using System.Collections.Generic;
using System.Linq;
using static Tilecost.Members;

namespace Tilecost
{
    /// <summary>Reads a RenderGraph's passes. It must be given them in recorded order, to follow the globals.</summary>
    sealed class PassReader
    {
        const int ReadFlag = 1, WriteFlag = 2, DiscardFlag = 4;

        readonly ResourceReader resources;
        // Shader property ids differ from run to run, so a slot is named by its position here.
        readonly List<int> slots = new List<int>();
        readonly HashSet<int> filledSlots = new HashSet<int>();

        // Of the pass in hand: the reads and writes that no declaration explains yet.
        List<Resource> reads, writes;

        public PassReader(ResourceReader resources)
        {
            this.resources = resources;
        }

        public Pass Read(object recorded)
        {
            string type = Text(recorded, "type");
            var pass = new Pass
            {
                Name = Text(recorded, "name"),
                Type = type == "Raster" ? "raster" : type == "Compute" ? "compute" : "unsafe",
                AllowCulling = Flag(recorded, "allowPassCulling"),
                Async = Flag(recorded, "enableAsyncCompute"),
                Foveated = Flag(recorded, "enableFoveatedRasterization"),
                UseAllGlobals = Flag(recorded, "useAllGlobalTextures"),
                ShaderResolve = (GetOrNull(recorded, "extendedFeatureFlags")?.ToString() ?? "").Contains("MultisampledShaderResolve"),
                Source = SourceOf(GetOrNull(recorded, "debugScriptInfo")),
            };
            reads = Listed(recorded, "resourceReadLists", pass.UseAllGlobals ? filledSlots.Count : 0);
            writes = Listed(recorded, "resourceWriteLists", 0);
            if (type == "Raster" || type == "Unsafe") ReadOutputs(recorded, pass);
            if (type == "Raster") ReadRasterState(recorded, pass);
            ReadOtherUses(recorded, pass);
            ReadGlobals(recorded, pass);
            return pass;
        }

        /// <summary>"Assets/Fog.cs:12", the same on every machine. Null without a PassScriptInfo.</summary>
        public static string SourceOf(object scriptInfo)
        {
            if (scriptInfo == null || Text(scriptInfo, "filePath") == "") return null;
            string path = "/" + Text(scriptInfo, "filePath").Replace('\\', '/');
            int start = new[] { "/Assets/", "/Packages/", "/Library/" }
                .Select(folder => path.IndexOf(folder, StringComparison.Ordinal))
                .Where(found => found >= 0).DefaultIfEmpty(path.LastIndexOf('/')).Min();
            return path.Substring(start + 1) + ":" + Number(scriptInfo, "line");
        }

        // UseAllGlobalTextures appends one texture read for each slot that holds a texture.
        List<Resource> Listed(object recorded, string listsName, int impliedTextures)
        {
            List<object> lists = Items(recorded, listsName);
            var listed = new List<Resource>();
            for (int kind = 0; kind < Math.Min(lists.Count, ResourceReader.Kinds); kind++)
            {
                List<object> handles = ItemsOf(lists[kind]);
                int count = handles.Count - (kind == ResourceReader.Textures ? impliedTextures : 0);
                for (int i = 0; i < count; i++) listed.Add(resources.Of(kind, handles[i]));
            }
            listed.RemoveAll(resource => resource == null);
            return listed;
        }

        void ReadOutputs(object recorded, Pass pass)
        {
            pass.Color = ReadSlots(recorded, "colorBufferAccess", "colorBufferMaxIndex");
            pass.Depth = ReadAttachment(Get(recorded, "depthAccess"));
        }

        void ReadRasterState(object recorded, Pass pass)
        {
            pass.Inputs = ReadSlots(recorded, "fragmentInputAccess", "fragmentInputMaxIndex");
            if (OptionalFlag(recorded, "hasShadingRateImage"))
                pass.ShadingRateImage = ReadAttachment(Get(recorded, "shadingRateAccess"));
            if (OptionalFlag(recorded, "hasShadingRateStates"))
                pass.ShadingRate = Text(recorded, "shadingRateFragmentSize").Replace("FragmentSize", "");
        }

        // Passes are pooled, so entries past the last index are an earlier pass's.
        List<Use> ReadSlots(object recorded, string arrayName, string lastIndexName)
        {
            List<object> accesses = Items(recorded, arrayName);
            var uses = new List<Use>();
            for (int slot = 0; slot <= Number(recorded, lastIndexName); slot++)
            {
                Use use = ReadAttachment(accesses[slot]);
                if (use == null) continue;
                if (slot != uses.Count) use.Slot = slot;
                uses.Add(use);
            }
            return uses;
        }

        Use ReadAttachment(object access)
        {
            Resource texture = resources.OfTextureHandle(Get(access, "textureHandle"));
            if (texture == null) return null;
            int flags = Number(access, "flags");
            bool read = (flags & ReadFlag) != 0, written = (flags & WriteFlag) != 0, discarded = (flags & DiscardFlag) != 0;
            if (read || !discarded) reads.Remove(texture);
            if (written) writes.Remove(texture);
            int mip = Number(access, "mipLevel");
            texture.Mips = Math.Max(texture.Mips, mip + 1);
            return new Use
            {
                Resource = texture,
                Access = discarded ? (written ? "write_all" : "discard") : !written ? "read" : read ? "read_write" : "write",
                Mip = mip,
                Slice = texture.FittedSlice(Number(access, "depthSlice")),
            };
        }

        // UseTexture and UseBuffer keep no flags, but the lists determine them.
        void ReadOtherUses(object recorded, Pass pass)
        {
            var implied = new HashSet<Resource>(
                Items(recorded, "implicitReadsList").Select(handle => resources.Of(Number(handle, "type"), handle)));
            foreach (Resource resource in reads.Concat(writes).Distinct())
            {
                string access = !writes.Contains(resource) ? "read"
                    : !reads.Contains(resource) ? "write_all"
                    : implied.Contains(resource) ? "write" : "read_write";
                pass.Others.Add(new Use { Resource = resource, Access = access });
            }
            foreach (Resource resource in Listed(recorded, "transientResourceList", 0).Distinct())
            {
                if (pass.Attachments.Concat(pass.Others).All(use => use.Resource != resource))
                    pass.Others.Add(new Use { Resource = resource, Access = "read_write" });
            }
        }

        void ReadGlobals(object recorded, Pass pass)
        {
            foreach (object pair in Items(recorded, "setGlobalsList"))
            {
                Resource texture = resources.OfTextureHandle(Get(pair, "Item1"));
                int property = Number(pair, "Item2");
                if (texture == null)
                {
                    filledSlots.Remove(property);
                    continue;
                }
                filledSlots.Add(property);
                if (!slots.Contains(property)) slots.Add(property);
                pass.SetGlobals.Add(new JsonObject().Add("texture", texture.Name).Add("slot", "global " + slots.IndexOf(property)));
            }
        }
    }
}
