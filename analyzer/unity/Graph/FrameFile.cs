using System.Collections.Generic;
using System.IO;
using System.Linq;

namespace Tilecost
{
    /// <summary>The cameras of one frame, and all else that tilecost's frame file holds.</summary>
    public sealed class FrameFile
    {
        public string Name, Platform, Compiler;
        public int Width, Height;
        public int? Fps;
        public bool TileOnly;
        /// <summary>The frame's triangles and vertices, and the settings that it ran with. Either may be null.</summary>
        public JsonObject Geometry, Settings;
        public JsonObject Origin = new JsonObject();
        /// <summary>What the GPU that rendered this frame answered Unity's compiler.</summary>
        public JsonObject DeviceAnswers;
        public readonly List<CameraGraph> Graphs = new List<CameraGraph>();
        public readonly List<string> Assumptions = new List<string>();

        /// <summary>The platform whose answers are nearest. Both arguments are names of Unity's enum values.</summary>
        public static string PlatformOf(string buildTargetOrRuntimePlatform, string graphicsApi)
        {
            switch (buildTargetOrRuntimePlatform)
            {
                case "Android": return graphicsApi == "Vulkan" ? "android-vulkan" : "android-gles";
                case "iOS": case "iPhone": case "IPhonePlayer": case "tvOS": case "VisionOS": return "ios-metal";
                default: return "desktop";
            }
        }

        /// <summary>The rules of URP that are nearest to a version such as "6000.3.2f1".</summary>
        public static string UrpOf(string unityVersion)
        {
            int[] numbers = unityVersion.Split('.').Take(2).Select(int.Parse).ToArray();
            return numbers[0] > 6000 || numbers[1] >= 5 ? "17.5" : numbers[1] >= 3 ? "17.3" : "17.0";
        }

        /// <summary>Sets the rule set that is nearest to a version such as "6000.3.2f1".</summary>
        public void ChooseCompiler(string unityVersion)
        {
            string release = string.Join(".", unityVersion.Split('.').Take(2));
            Compiler = release == "6000.0" || release == "6000.1" || release == "6000.2" ? "unity-6.0" : "unity-6.5";
            if (release != "6000.0" && release != "6000.5")
                Assumptions.Add("tilecost has no rules for Unity " + release + "; " + Compiler + " is the nearest.");
        }

        /// <summary>Whole or not at all, so that a build step never reads half a file.</summary>
        public static void WriteText(string path, string text)
        {
            Directory.CreateDirectory(Path.GetDirectoryName(Path.GetFullPath(path)));
            string staged = path + ".tmp";
            try
            {
                File.WriteAllBytes(staged, System.Text.Encoding.UTF8.GetBytes(text));
                File.Delete(path);
                File.Move(staged, path);
            }
            finally
            {
                File.Delete(staged);
            }
        }

        public override string ToString()
        {
            JsonObject json = new JsonObject().Add("version", 1).Add("name", Name)
                .Add("resolution", new[] { Width, Height }).Add("fps", Fps)
                .Add("compiler", Compiler).Add("platform", Platform).AddUnless(false, "tile_only", TileOnly)
                .Add("origin", Origin).Add("settings", Settings).Add("geometry", Geometry)
                .AddIfAny("assumptions", Assumptions.Concat(Graphs.SelectMany(g => g.Assumptions)).Distinct().ToList());
            // Always as graphs, so that a pass keeps its key in a baseline when a second camera appears.
            var names = new UniqueNames();
            var graphs = new List<JsonObject>();
            foreach (CameraGraph graph in Graphs)
            {
                graphs.Add(new JsonObject().Add("name", names.Take(graph.CameraName)));
                graph.AddListsTo(graphs.Last());
            }
            return json.Add("graphs", graphs).Add("captured", Captured()).ToString();
        }

        // A plan for only some cameras would not fit the frame.
        JsonObject Captured()
        {
            if (Graphs.Any(graph => graph.Plan == null)) return null;
            var culled = new List<int>();
            var renderPasses = new List<JsonObject>();
            var memorylessGraphs = new List<int>();
            int firstPass = 0;
            for (int index = 0; index < Graphs.Count; index++)
            {
                UnityPlan plan = Graphs[index].Plan;
                foreach (int pass in plan.Culled) culled.Add(firstPass + pass);
                renderPasses.AddRange(plan.RenderPassesToJson(firstPass));
                memorylessGraphs.AddRange(Enumerable.Repeat(index, plan.Memoryless.Count));
                firstPass += Graphs[index].Passes.Count;
            }
            return new JsonObject().Add("source", "unity").Add("device", DeviceAnswers).Add("culled", culled)
                .Add("render_passes", renderPasses)
                .Add("memoryless", Graphs.SelectMany(graph => graph.Plan.Memoryless).ToList())
                .Add("memoryless_graphs", memorylessGraphs);
        }
    }
}
