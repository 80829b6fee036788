#include "model/urp/builder/recording.hpp"

namespace tilecost::urp {
namespace {

/// URP lends it the camera's depth where it can, which then has to outlive the scene.
Texture overlay_ui_depth(const Recording& r) {
    if (!r.depth || r.rules.overlay_ui_has_screen_depth || r.plan.is_2d() || !r.gpu.backbuffer_with_textures)
        return r.screen_depth;
    const TextureDesc own = r.graph[r.depth];
    const TextureDesc screen = r.graph[r.screen_depth];
    return own.size == screen.size && own.samples == screen.samples ? r.depth : r.screen_depth;
}

void record_overlay_ui(Recording& r) {
    const Texture depth = overlay_ui_depth(r);
    // The screen is drawn upside down outside GLES, and so is all that is attached with it, but not what is
    // sampled.
    if (r.plan.allowed.tile_only && !r.gpu.gles && r.leaves_tile && depth == r.depth) {
        fail_settings(
            renderer_path(r.settings, r.plan, "m_TileOnlyMode"),
            "URP fails in Tile-Only Mode here: these settings need a final blit or a depth copy, and the "
            "screen and the camera's textures then disagree on which way is up.",
            "Turn off Tile-Only Mode, or what needs the copy: HDR without Post Processing on the camera, "
            "Decals, or Intermediate Texture at Always.");
    }
    r.graph.raster("Draw UIToolkit/uGUI Overlay", feature::overlay_ui)
        .color(r.active_color())
        .depth(depth, Access::ReadWrite)
        .all_globals();
    if (!r.plan.allowed.tile_only)
        r.graph.unsafe("Draw IMGUI/SoftwareCursor Overlay", feature::overlay_ui)
            .uses(r.active_color(), Access::Write);
}

}  // namespace

void record_xr_begin(Recording& r) {
    if (r.stack.xr)
        r.setup_pass("BeginXRRendering",
                     r.rules.xr_begins_in_raster_pass ? PassType::Raster : PassType::Unsafe);
}

void record_final_blit(Recording& r) {
    if (!r.plan.last || r.on_screen) return;
    const StackPlan& stack = r.stack;
    const bool keeps_alpha = stack.color_format != formats().rgb11_float &&
                             (!r.plan.camera->post_processing || r.settings.asset.alpha_processing);
    const bool replaces = stack.xr && stack.full && !keeps_alpha && !r.rules.xr_final_blit_keeps_content;
    const bool declares_depth = r.rules.final_blit_declares_depth && r.plan.asks_depth && !r.plan.is_2d();
    r.graph.raster("BlitFinalToBackBuffer", feature::intermediate)
        .fills(r.screen_color, replaces ? Access::WriteAll : Access::Write, stack.full)
        .uses(only_if(declares_depth, r.depth_texture))
        .samples(r.color, r.graph[r.color].size == stack.screen)
        .keep()
        .foveated(r.foveated);
    r.on_screen = r.leaves_tile = true;
}

void record_overlay_ui_and_xr_end(Recording& r) {
    const bool has_ui = r.stack.last_on_screen || r.rules.overlay_ui_for_every_stack;
    if (r.plan.last && has_ui && !r.gpu.headset && !r.stack.to_texture()) record_overlay_ui(r);
    if (r.stack.xr) r.setup_pass("EndXRRendering");
}

}  // namespace tilecost::urp
