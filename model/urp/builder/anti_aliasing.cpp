#include "model/urp/builder/post_processing.hpp"

namespace tilecost::urp {
namespace {

const Format* without_srgb(const Format* format) {
    return format == formats().rgba8_srgb ? formats().rgba8 : format;
}

/// A texture that carries content from one frame to the next.
TextureDesc as_history(TextureDesc desc) {
    desc.dynamic_scale = false;
    desc.imported = true;
    desc.persistent = true;
    return desc;
}

}  // namespace

void record_smaa(Recording& r) {
    const Switches& rules = r.rules;
    const Texture output = r.cleared(effect_texture(r, rules.named("CameraColorSMAA", "_SMAATarget")));
    // URP has these two names the wrong way round.
    const Texture edges = r.cleared(effect_texture(r, "_EdgeStencilTexture", r.gpu.smaa_edges));
    const Texture stencil = r.cleared(effect_texture(r, "_EdgeTexture", r.gpu.depth));
    const Texture weights = r.cleared(effect_texture(r, "_BlendTexture", formats().rgba8));
    if (rules.post_has_setup_passes) r.setup_pass("SMAA Material Setup");
    r.graph.raster(rules.named("Blit SMAA Edge Detection", "SMAA Edge Detection"), feature::smaa)
        .fills(edges, Access::Write, false)
        .depth(stencil, Access::Write)
        .filters(r.color)
        .uses(r.depth);
    r.graph.raster(rules.named("Blit SMAA Blend Weights", "SMAA Blend weights"), feature::smaa)
        .fills(weights, Access::Write, false)
        .depth(stencil, Access::Read)
        .filters(edges);
    r.graph
        .raster(rules.named("Blit SMAA Neighborhood Blending", "SMAA Neighborhood blending"), feature::smaa)
        .fills(output)
        .filters(r.color)
        .filters(weights)
        .keep(rules.post_passes_are_kept);
    r.color = output;
}

void record_taa(Recording& r) {
    const Texture output =
        r.graph.declare(effect_texture(r, r.rules.named("CameraColorTemporalAA", "_TemporalAATarget")));
    const Texture history =
        r.graph.declare(as_history(r.camera_sized(r.eye == 0 ? "TaaAccumulationTex0" : "TaaAccumulationTex1",
                                                  without_srgb(r.stack.color_format), r.stack.render)));
    r.graph.raster("Temporal Anti-aliasing", feature::taa)
        .fills(output)
        .filters(r.color)
        .filters(r.depth)
        .filters(r.motion)
        .filters(history);
    r.graph.raster("Temporal Anti-aliasing Copy History", feature::taa).fills(history).samples(output, true);
    r.color = output;
}

void record_stp(Recording& r) {
    const Formats& all = formats();
    const Extent render = r.stack.render;
    const Extent quarter{(render.width + 3) / 4, (render.height + 3) / 4};
    const auto work = [&](std::string_view name, const Format* format, Extent size) {
        TextureDesc desc = r.camera_sized(name, format, size);
        desc.dynamic_scale = false;
        desc.storage = true;
        return desc;
    };
    // URP imports a history anew for each use, so the graph sees no link between its writer and its reader.
    const auto depth_motion = [&] {
        return r.graph.declare(as_history(work("STP Depth & Motion", all.r32_uint, render)));
    };
    const auto luma = [&] { return r.graph.declare(as_history(work("STP Luma", all.rg8, render))); };
    const auto convergence = [&] {
        return r.graph.declare(as_history(work("STP Convergence", all.r8, quarter)));
    };
    const auto feedback = [&] {
        return r.graph.declare(as_history(work("STP Feedback", all.rgb10_a2, r.stack.pixel)));
    };
    const Texture noise =
        r.graph.declare({.name = "(unnamed)", .format = all.rgba8, .size = {16, 16}, .imported = true});
    const Texture color = r.graph.declare(work("STP Intermediate Color", all.rgb10_a2, render));
    const Texture converged = r.graph.declare(work("STP Intermediate Convergence", all.r8, quarter));
    const Texture weights = r.graph.declare(work("STP Intermediate Weights", all.r8, render));
    TextureDesc upscaled = effect_texture(
        r, r.rules.named("CameraColorUpscaledSTP", "_CameraColorUpscaledSTP", "_UpscaledColorTarget"));
    upscaled.format = without_srgb(upscaled.format);
    upscaled.size = r.stack.pixel;
    upscaled.storage = true;
    const Texture output = r.graph.declare(upscaled);

    constexpr Access written = Access::WriteAll;
    r.graph.pass(PassType::Compute, "STP Setup", feature::upscaling)
        .uses(std::array{noise, r.color, r.depth_texture, r.motion})
        .uses(std::array{color, converged}, written)
        .uses(depth_motion())
        .uses(depth_motion(), written)
        .uses(luma())
        .uses(luma(), written)
        .uses(feedback())
        .uses(convergence());
    r.graph.pass(PassType::Compute, "STP Pre-TAA", feature::upscaling)
        .uses(std::array{noise, converged})
        .uses(weights, written)
        .uses(luma())
        .uses(convergence(), written);
    r.graph.pass(PassType::Compute, "STP TAA", feature::upscaling)
        .uses(std::array{noise, color, weights, feedback(), depth_motion(), convergence()})
        .uses(std::array{feedback(), output}, written);
    r.setup_pass("Update Camera Resolution", PassType::Unsafe);
    r.color = output;
}

}  // namespace tilecost::urp
