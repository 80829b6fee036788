#include <algorithm>

#include "model/urp/builder/layer_batches.hpp"
#include "model/urp/builder/post_processing.hpp"

namespace tilecost::urp {
namespace {

constexpr std::array<std::string_view, blend_style_count> light_texture_names{
    "_ShapeLightTexture0", "_ShapeLightTexture1", "_ShapeLightTexture2", "_ShapeLightTexture3"};

struct BatchTextures {
    LayerBatch batch;
    std::array<Texture, blend_style_count> lights;
    Texture normal_map;
};

/// The sprites and their lights.
class SpriteRecorder {
  public:
    explicit SpriteRecorder(Recording& recording)
        : r_(recording),
          rules_(recording.rules),
          renderer_(*recording.plan.renderer),
          light_size_(scaled_extent(recording.stack.render, static_cast<float>(renderer_.light_scale_2d))),
          has_depth_(renderer_.depth_buffer_2d || rules_.always_has_depth_2d) {
        declare_textures();
    }

    void record() {
        set_global_properties();
        for (const BatchTextures& batch : batches_) {
            if (!batch.normal_map) continue;
            r_.graph.raster("Normal2D Pass", feature::normal_maps_2d)
                .color(batch.normal_map)
                .depth(only_if(has_depth_, light_depth_), r_.depth_access())
                .keep();
        }
        for (const BatchTextures& batch : batches_) {
            if (batch.batch.lit) draw_lights(batch);
        }
        for (std::size_t i = 0; i < batches_.size(); ++i) draw_batch(i);
    }

  private:
    [[nodiscard]] TextureDesc light_sized(std::string_view name, const Format* format,
                                          std::uint32_t samples = 1) const {
        return {.name = name,
                .format = format,
                .size = light_size_,
                .samples = samples,
                .follows_screen = !r_.stack.to_texture()};
    }
    Texture import(std::string_view name, const Format* format, Extent size) {
        return r_.graph.declare({.name = name, .format = format, .size = size, .imported = true});
    }

    void declare_textures() {
        const std::uint32_t samples = rules_.lights_have_depth_2d ? 1 : r_.stack.samples;
        for (const LayerBatch& batch : layer_batches(r_.settings.scene, renderer_, rules_)) {
            BatchTextures& textures = batches_.emplace_back(BatchTextures{batch});
            for (std::size_t style = 0; style < blend_style_count; ++style) {
                if (batch.styles[style])
                    textures.lights[style] =
                        r_.cleared(light_sized(light_texture_names[style], formats().rgb11_float));
            }
            if (batch.normal_maps)
                textures.normal_map = r_.cleared(light_sized("_NormalMap", formats().rgb11_float, samples));
        }
        light_depth_ = rules_.lights_have_depth_2d
                           ? r_.cleared(light_sized("DepthTexture", r_.gpu.depth))
                           : r_.graph.declare(light_sized("_NormalDepth", r_.gpu.depth, samples));
        black_ = import("UnityBlack", formats().rgba8_srgb, {4, 4});
        if (!renderer_.sorting_layer_texture) return;
        TextureDesc desc =
            rules_.sorting_texture_divides_render_size
                ? r_.camera_sized("_CameraSortingLayerTexture", r_.stack.color_format, r_.stack.render)
                : light_sized("_CameraSortingLayerTexture", r_.stack.color_format);
        desc.size = divided_extent(desc.size, divisor_of(renderer_.sorting_layer_downsampling));
        desc.imported = true;
        sorting_texture_ = r_.graph.declare(desc);
    }

    void set_global_properties() {
        PassBuilder pass = r_.graph.raster("SetGlobalProperties", r_.scene);
        if (rules_.reads_globals_2d ||
            std::ranges::any_of(batches_, [](const BatchTextures& batch) { return batch.batch.lit; })) {
            pass.sets(import("_LightLookup", formats().rgba16_float, {256, 256}))
                .sets(import("_FalloffLookup", formats().rgba8_srgb, {2048, 128}));
        }
        pass.sets(only_if(!rules_.reads_globals_2d, sorting_texture_)).keep();
    }

    void draw_lights(const BatchTextures& batch) {
        const Texture depth = only_if(rules_.lights_have_depth_2d, light_depth_);
        if (!r_.gpu.gles) {
            PassBuilder pass = r_.graph.raster("Light2D Pass", feature::lights_2d);
            for (const Texture lights : batch.lights) pass.color(lights);
            pass.depth(depth, Access::Write).uses(batch.normal_map).keep();
        } else if (rules_.lights_have_depth_2d) {
            r_.graph.unsafe("Light2D LowLevelPass", feature::lights_2d)
                .uses(batch.lights, Access::Write)
                .uses(depth, Access::Write)
                .uses(batch.normal_map)
                .keep();
        } else {
            for (const Texture lights : batch.lights) {
                if (lights)
                    r_.graph.raster("Light2D SRT Pass", feature::lights_2d)
                        .color(lights)
                        .uses(batch.normal_map)
                        .keep();
            }
        }
    }

    void publish(PassBuilder& pass, const BatchTextures& batch) const {
        for (const Texture lights : batch.lights) pass.sets(lights);
        if (batch.batch.lit || r_.settings.scene.lights_2d.empty()) return;
        for (std::size_t style = 0; style < (rules_.reads_globals_2d ? 1 : blend_style_count); ++style)
            pass.sets(black_, light_texture_names[style]);
    }

    void draw_sprites(std::size_t index) {
        const BatchTextures& batch = batches_[index];
        if (index == 0)
            publish(r_.graph.raster("SetLightBlendTextures", feature::lights_2d).uses(batch.lights).keep(),
                    batch);
        PassBuilder pass = r_.graph.raster("Renderer2D Pass", r_.scene);
        pass.color(r_.active_color())
            .depth(only_if(has_depth_, r_.active_depth()), r_.depth_access())
            .uses(batch.lights)
            .uses(only_if(!rules_.reads_globals_2d, sorting_texture_))
            .all_globals(rules_.reads_globals_2d)
            .keep();
        if (index + 1 < batches_.size()) publish(pass, batches_[index + 1]);
    }

    void draw_batch(std::size_t index) {
        const LayerBatch& batch = batches_[index].batch;
        draw_sprites(index);
        if (batch.volumetric) {
            r_.graph.raster("Light2D Volumetric Pass", feature::lights_2d)
                .color(r_.active_color())
                .depth(only_if(rules_.lights_have_depth_2d, r_.active_depth()), Access::Write)
                .uses(batches_[index].normal_map)
                .keep();
        }
        if (!batch.holds_bound) return;
        r_.graph.raster("CopyCameraSortingLayer Pass", feature::sorting_layer_texture)
            .fills(sorting_texture_)
            .samples(r_.active_color(), r_.graph[sorting_texture_].size == r_.stack.render)
            .sets(only_if(rules_.reads_globals_2d, sorting_texture_))
            .keep();
        if (rules_.bound_layer_repeats_batch && !(batch.ends_at_bound && index + 1 < batches_.size()))
            draw_sprites(index);
    }

    Recording& r_;
    const Switches& rules_;
    const Renderer& renderer_;
    Extent light_size_;
    bool has_depth_;
    std::vector<BatchTextures> batches_;
    Texture light_depth_, sorting_texture_, black_;
};

}  // namespace

void record_2d(Recording& r) {
    const Switches& rules = r.rules;
    // Here an event's entries come before the step that it names.
    constexpr int early_end = event::before_transparents + 1;
    const int post_start =
        (rules.post_follows_event_500_2d ? event::after_transparents : event::before_post) + 1;
    declare_targets(r);
    if (r.plan.depth_copy) r.depth_texture = r.cleared("_CameraDepthTexture", formats().r32_float);

    r.setup_pass("Initialize Frame", PassType::Unsafe);
    if (!rules.early_entries_follow_camera_setup_2d) r.entries(0, early_end);
    r.setup_pass("Setup Camera Properties");
    if (rules.early_entries_follow_camera_setup_2d) r.entries(0, early_end);
    record_xr_begin(r);
    if (r.plan.post) record_grading_table(r);
    SpriteRecorder(r).record();
    record_depth_copy(r);
    r.entries(early_end, post_start);
    if (r.plan.post) record_post_processing(r);
    r.entries(post_start, event::after_post + 1);
    if (r.plan.final_post) record_final_post(r);
    record_final_blit(r);
    if (!rules.skips_last_entries_2d) r.entries(event::after_post + 1, event::end);
    record_overlay_ui_and_xr_end(r);
}

}  // namespace tilecost::urp
