#pragma once

#include <string_view>

#include "model/urp/settings.hpp"

namespace tilecost::urp {

/// Where URP 17.3 and 17.0 differ from 17.5, for which every switch is false.
struct Switches {
    Version version = Version::Urp175;

  private:
    bool both = version != Version::Urp175;
    bool in_173 = version == Version::Urp173;
    bool in_170 = version == Version::Urp170;

  public:
    explicit constexpr Switches(Version of) : version(of) {}

    /// The name of a pass or a texture, which 17.5 changed.
    [[nodiscard]] constexpr std::string_view named(std::string_view now, std::string_view before) const {
        return both ? before : now;
    }
    [[nodiscard]] constexpr std::string_view named(std::string_view now, std::string_view name_173,
                                                   std::string_view name_170) const {
        return in_170 ? name_170 : named(now, name_173);
    }

    bool lacks_tile_only = both;
    bool lacks_deferred_plus = in_170;
    bool lacks_stencil_dithering = in_170;
    bool lacks_on_tile_post = in_170;
    bool lacks_bloom_filters = in_170;

    // Decisions.
    bool other_features_move_layers_to_prepass = both;
    bool post_of_any_camera_counts = both;
    /// Depth Texture Mode places the copy itself, rather than through the depth event.
    bool copy_mode_is_no_event = both;
    bool force_prepass_serves_all = in_170;
    bool priming_is_the_renderers = in_170;
    bool primed_depth_texture_is_depth = both;
    bool priming_and_layers_need_intermediate = in_170;
    bool any_sharp_filter_needs_final_post = both;
    bool late_entries_are_at_600 = in_170;
    bool overlay_ui_for_every_stack = in_170;

    // Textures.
    bool intermediate_drops_backbuffer_msaa = both;
    bool assumes_msaa_backbuffer = in_170;
    bool always_imports_targets = in_170;
    bool depth_texture_always_clears = in_170;
    bool layer_mask_is_normalized = in_170;
    bool default_shadow_is_32_bits = in_170;
    bool gbuffer_never_discards = in_170;
    bool swapchain_is_backbuffer = both;
    bool swapchain_declared_with_one_sample = in_170;

    // Scene passes.
    bool depth_is_only_written = both;
    bool scene_depth_is_only_written = in_170;
    bool final_blit_after_last_entries = in_170;
    bool normals_prepass_always_kept = both;
    bool prepass_always_publishes_layers = both;
    bool prepass_keeps_camera_properties = in_170;
    bool copies_depth_as_depth = both;
    bool gles_always_downsamples = in_173;
    bool copies_by_sampling = in_170;
    bool ssao_is_one_pass = both;
    bool ssao_declares_color = in_173;
    bool ssao_reads_its_result = in_170;
    bool screen_shadows_hide_depth = both;
    bool screen_shadows_are_raster = in_170;
    bool deferred_dbuffer_uses_camera_depth = in_170;
    bool screen_decals_hide_layers = in_170;
    bool plain_full_screen_pass_is_unsafe = in_173;
    bool render_objects_always_has_depth = in_170;
    bool on_tile_post_is_for_xr = in_173;
    bool xr_begins_in_raster_pass = both;

    // Post-processing and the way to the screen.
    bool post_has_setup_passes = both;
    bool post_passes_are_kept = both;
    bool has_work_format = both;
    bool effects_take_camera_format = in_170;
    bool bloom_has_setup_pass = in_170;
    bool bloom_ends_in_up_level = in_170;
    bool flare_divides_source = both;
    bool flare_ignores_bloom_levels = in_170;
    bool flare_declares_source = in_170;
    bool flare_occlusion_is_storage = in_170;
    bool uber_needs_bloom_intensity = both;
    bool uber_target_copies_first_color = in_173;
    bool final_blit_declares_depth = both;
    bool overlay_ui_has_screen_depth = both;
    bool xr_final_blit_keeps_content = in_170;

    // The 2D renderer.
    bool flare_needs_no_depth_2d = both;
    bool only_fxaa_needs_final_post_2d = both;
    bool sorting_texture_divides_render_size = both;
    bool early_entries_follow_camera_setup_2d = both;
    bool skips_last_entries_2d = both;
    bool ignores_explicit_resolve_2d = in_170;
    bool stack_copies_depth_2d = in_170;
    bool post_never_to_screen_2d = in_170;
    bool bound_layer_repeats_batch = in_170;
    bool depth_binds_samples_on_gles_2d = in_170;
    bool lights_have_depth_2d = in_170;
    bool always_has_depth_2d = in_170;
    bool post_follows_event_500_2d = in_170;
    bool reads_globals_2d = in_170;
    bool full_screen_needs_fail_2d = in_170;
};

}  // namespace tilecost::urp
