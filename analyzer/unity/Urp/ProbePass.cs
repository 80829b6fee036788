using System;
using UnityEngine.Rendering;
using UnityEngine.Rendering.RenderGraphModule;
using UnityEngine.Rendering.Universal;

namespace Tilecost
{
    /// <summary>
    /// An empty pass that calls back with the graph as it is recorded, and again as it starts to run.
    /// It is not a renderer feature, because an active feature can force an intermediate texture.
    /// </summary>
    sealed class ProbePass : ScriptableRenderPass
    {
        sealed class PassData
        {
            public Action Run;
        }

        readonly Action<RenderGraph, ContextContainer> onRecord;
        readonly Action<RenderGraph> onRun;

        public ProbePass(Action<RenderGraph, ContextContainer> onRecord, Action<RenderGraph> onRun)
        {
            this.onRecord = onRecord;
            this.onRun = onRun;
            renderPassEvent = RenderPassEvent.BeforeRendering;
        }

        public override void RecordRenderGraph(RenderGraph renderGraph, ContextContainer frameData)
        {
            onRecord(renderGraph, frameData);
            using (IRasterRenderGraphBuilder builder = renderGraph.AddRasterRenderPass<PassData>("tilecost probe", out PassData data))
            {
                data.Run = () => onRun(renderGraph);
                builder.AllowPassCulling(false);
                builder.SetRenderFunc<PassData>((probe, context) => probe.Run());
            }
        }
    }
}
