using System;
using System.Collections.Generic;
using System.Linq;
using static Tilecost.Members;

namespace Tilecost
{
    /// <summary>What Unity's compiler decided for one camera, from the viewer's DebugData.</summary>
    sealed class UnityPlan
    {
        sealed class NativePass
        {
            public readonly List<int> Passes = new List<int>();
            public int Subpasses;
            public List<JsonObject> Attachments;
        }

        static readonly Dictionary<string, string> ActionNames = new Dictionary<string, string>
        {
            { "Load", "load" }, { "Clear", "clear" }, { "DontCare", "dont_care" },
            { "Store", "store" }, { "Resolve", "resolve" }, { "StoreAndResolve", "store_and_resolve" },
        };

        readonly List<NativePass> nativePasses = new List<NativePass>();
        public readonly List<int> Culled = new List<int>();
        public readonly List<string> Memoryless = new List<string>();

        /// <summary>Whether the data is of these very passes. The viewer puts spaces into their names.</summary>
        public static bool Describes(object debugData, List<Pass> passes)
        {
            return debugData != null && Items(debugData, "passList")
                .Select(pass => Text(pass, "name").Replace(" ", ""))
                .SequenceEqual(passes.Select(pass => pass.Name.Replace(" ", "")));
        }

        /// <summary>Also gives each pass its source, which some versions keep only here.</summary>
        public UnityPlan(object debugData, List<Pass> passes, ResourceReader resources)
        {
            List<object> recorded = Items(debugData, "passList");
            var infos = new List<object>();
            for (int index = 0; index < recorded.Count; index++)
            {
                passes[index].Source = passes[index].Source ?? PassReader.SourceOf(GetOrNull(recorded[index], "scriptInfo"));
                if (Flag(recorded[index], "culled")) Culled.Add(index);
                else if (passes[index].Type == "raster") Join(recorded[index], index, infos);
            }
            try
            {
                ReadAttachments(infos, passes, name => name);
            }
            catch (ExportException)
            {
                ReadAttachments(infos, passes, OtherFramesName);
            }
            ReadMemoryless(Get(debugData, "resourceLists"), resources);
        }

        /// <summary>Pass indices run on across the graphs of a frame.</summary>
        public IEnumerable<JsonObject> RenderPassesToJson(int firstPass)
        {
            return nativePasses.Select(native => new JsonObject()
                .Add("passes", native.Passes.Select(index => firstPass + index).ToList())
                .Add("subpasses", native.Subpasses).Add("attachments", native.Attachments));
        }

        void Join(object recorded, int index, List<object> infos)
        {
            object info = GetOrNull(Get(recorded, "nrpInfo"), "nativePassInfo");
            if (info == null) throw new ExportException("This renderer does not use native render passes.");
            if (infos.Count == 0 || !Items(infos.Last(), "mergedPassIds").Contains(index))
            {
                infos.Add(info);
                nativePasses.Add(new NativePass());
            }
            NativePass native = nativePasses.Last();
            native.Passes.Add(index);
            native.Subpasses = Math.Max(native.Subpasses, Number(recorded, "nativeSubPassIndex") + 1);
        }

        // Two camera targets swap their names each frame, and Unity may keep the data of an earlier frame.
        static string OtherFramesName(string name)
        {
            const string first = "_CameraTargetAttachmentA", second = "_CameraTargetAttachmentB";
            return name == first ? second : name == second ? first : name;
        }

        void ReadAttachments(List<object> infos, List<Pass> passes, Func<string, string> declaredName)
        {
            for (int i = 0; i < infos.Count; i++)
            {
                List<Use> uses = nativePasses[i].Passes.SelectMany(index => passes[index].Attachments).ToList();
                nativePasses[i].Attachments = Items(infos[i], "attachmentInfos")
                    .Select(info => ReadAttachment(info, declaredName(Text(info, "resourceName")), uses)).ToList();
            }
        }

        // Unity names the texture, and names repeat: take the first such use that no earlier entry has explained.
        static JsonObject ReadAttachment(object info, string name, List<Use> unexplained)
        {
            // Early versions keep the two actions, as text, in the entry itself.
            object actions = GetOrNull(info, "attachment") ?? info;
            Use use = unexplained.FirstOrDefault(candidate => candidate.Resource.UnityName == name);
            if (use == null) throw new ExportException("No pass declares Unity's attachment " + name + ".");
            unexplained.RemoveAll(other => other.Resource == use.Resource && other.Mip == use.Mip && other.Slice == use.Slice);
            return new JsonObject().Add("texture", use.Resource.Name).AddUnless(0, "mip", use.Mip).AddUnless(-1, "slice", use.Slice)
                .Add("load", ActionNames[Text(actions, "loadAction")]).Add("store", ActionNames[Text(actions, "storeAction")]);
        }

        void ReadMemoryless(object lists, ResourceReader resources)
        {
            List<object> textures = ItemsOf(GetOrNull(lists, "m_Textures") ?? ItemsOf(lists)[ResourceReader.Textures]);
            for (int index = 1; index < textures.Count; index++)
            {
                Resource texture = resources.UsedTexture(index);
                if (texture != null && Flag(textures[index], "memoryless")) Memoryless.Add(texture.Name);
            }
        }
    }
}
