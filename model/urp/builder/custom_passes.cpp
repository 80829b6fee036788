#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "model/base/names.hpp"
#include "model/urp/builder/recording.hpp"
#include "model/urp/builder/renderer_features.hpp"

namespace tilecost::urp {
namespace {

class CustomPassRecorder {
  public:
    CustomPassRecorder(Recording& recording, const RendererFeature& feature)
        : r_(recording), feature_(feature), description_(*description_of(recording.settings, feature)) {}

    void record(const CustomPass& described) {
        PassBuilder pass = r_.graph.pass(described.type, described.name, cost_name(feature_));
        for (const CustomUse& use : described.color)
            add_hints(pass.color(find(use.texture), use.access), use);
        if (const auto& use = described.depth) add_hints(pass.depth(find(use->texture), use->access), *use);
        for (const CustomUse& use : described.inputs) add_hints(pass.input(readable(described, use)), use);
        for (const CustomUse& use : described.textures)
            add_hints(pass.uses(readable(described, use), use.access), use);
        for (const std::string& name : described.set_globals) pass.sets(find(name));
        pass.all_globals(described.use_all_globals).keep(!described.allow_culling);
        if (described.replaces_camera_color) r_.color = find(described.color.front().texture);
    }

  private:
    static void add_hints(const PassBuilder& pass, const CustomUse& described) {
        Use* use = pass.last_use();
        if (use == nullptr) return;
        use->coverage = described.coverage;
        use->same_pixel = described.same_pixel;
        use->full_screen = described.full_screen;
    }

    Texture readable(const CustomPass& pass, const CustomUse& use) {
        const Texture texture = find(use.texture);
        if (reads_explicitly(use.access) && (texture == r_.screen_color || texture == r_.screen_depth)) {
            fail_settings(feature_path(r_.settings, r_.plan, feature_, "m_Active"),
                          fmt::format("The pass \"{}\" of \"{}\" reads {}, but by its event that is the "
                                      "screen, which cannot be read.",
                                      pass.name, shown_name(feature_), use.texture),
                          "Give it an earlier event in the feature's description.");
        }
        return texture;
    }

    /// Empty for a texture that this camera lacks, such as a shadow map where shadows are off.
    Texture find(std::string_view name) {
        if (const auto of_camera = from_name<CameraTexture>(name)) {
            const std::array in_order{r_.active_color(), r_.active_depth(), r_.depth_texture,
                                      r_.opaque_texture, r_.normals,        r_.motion,
                                      r_.main_shadows};
            return in_order[index_of(*of_camera)];
        }
        const CustomTexture& own = *std::ranges::find(description_.textures, name, &CustomTexture::name);
        for (const auto& [described, texture] : r_.custom_textures) {
            if (described == &own) return texture;
        }
        return r_.custom_textures.emplace_back(&own, r_.graph.declare(desc_of(own))).second;
    }

    [[nodiscard]] TextureDesc desc_of(const CustomTexture& own) const {
        const TextureDesc color = r_.graph[r_.active_color()];
        const Format* format = own.format != nullptr ? own.format : color.format;
        TextureDesc desc =
            own.size
                ? TextureDesc{own.name, format, *own.size}
                : r_.camera_sized(own.name, format, scaled_extent(color.size, static_cast<float>(own.scale)));
        desc.samples = own.samples == Resource::frame_msaa ? color.samples : own.samples;
        desc.clear = own.clear;
        desc.imported = own.imported;
        desc.persistent = own.persistent;
        return desc;
    }

    Recording& r_;
    const RendererFeature& feature_;
    const CustomFeature& description_;
};

/// To name one of URP's textures is to need it.
Needs needs_of(const CustomPass& pass) {
    // In the order of CameraTexture.
    constexpr std::array<Needs, 7> to_read{needs::intermediate,
                                           needs::intermediate,
                                           needs::depth,
                                           needs::color,
                                           needs::normals,
                                           needs::motion,
                                           0};
    Needs all = pass.replaces_camera_color ? needs::intermediate : 0;
    for (const auto* uses : {&pass.inputs, &pass.textures}) {
        for (const CustomUse& use : *uses) {
            if (const auto texture = from_name<CameraTexture>(use.texture))
                all |= to_read[index_of(*texture)];
        }
    }
    return all;
}

void record_custom_pass(Recording& r, const QueueEntry& entry) {
    if (entry.custom_pass != nullptr) CustomPassRecorder(r, *entry.feature).record(*entry.custom_pass);
}

}  // namespace

void queue_custom_feature(const StackPlan& stack, CameraPlan& plan, const RendererFeature& feature) {
    const CustomFeature* description = description_of(stack.settings, feature);
    if (description == nullptr || (description->base_camera_only && !plan.base)) return;
    if (description->passes.empty() && description->needs != 0)
        plan.queue.push_back({description->event, description->needs, record_custom_pass, &feature});
    for (const CustomPass& pass : description->passes) {
        const int at = pass.event.value_or(description->event);
        const Needs stated =
            at == description->event || &pass == &description->passes.front() ? description->needs : 0;
        plan.queue.push_back({at, stated | needs_of(pass), record_custom_pass, &feature, &pass});
    }
}

}  // namespace tilecost::urp
