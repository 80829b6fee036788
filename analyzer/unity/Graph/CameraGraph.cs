using System.Collections.Generic;
using System.Linq;

namespace Tilecost
{
    /// <summary>A copy of what one camera's RenderGraph declares.</summary>
    public sealed class CameraGraph
    {
        readonly ResourceReader resources;

        internal readonly string CameraName;
        internal readonly List<Pass> Passes;
        internal readonly List<string> Assumptions = new List<string>();
        internal UnityPlan Plan { get; private set; }

        /// <summary>
        /// Call it from an early pass's render function: the graph is then whole, and has not yet released a
        /// texture, which wipes that texture's record.
        /// </summary>
        public CameraGraph(object renderGraph, string cameraName, bool drawsToScreen, bool isLinear = true)
        {
            CameraName = cameraName;
            resources = new ResourceReader(renderGraph, drawsToScreen, isLinear, Assumptions);
            Passes = Members.Items(renderGraph, "m_RenderPasses").Select(new PassReader(resources).Read).ToList();
        }

        /// <summary>Takes Unity's own plan from the first DebugData that is of this graph.</summary>
        public void AddUnityPlan(IEnumerable<object> debugData)
        {
            object own = debugData.FirstOrDefault(data => UnityPlan.Describes(data, Passes));
            if (own == null) throw new ExportException("The Render Graph Viewer has no data for " + CameraName + ".");
            Plan = new UnityPlan(own, Passes, resources);
        }

        internal void AddListsTo(JsonObject json)
        {
            json.Add("textures", resources.Used.Where(r => !r.IsBuffer).Select(r => r.ToJson()).ToList())
                .AddIfAny("buffers", resources.Used.Where(r => r.IsBuffer).Select(r => r.ToJson()).ToList())
                .Add("passes", Passes.Select(pass => pass.ToJson()).ToList());
        }
    }
}
