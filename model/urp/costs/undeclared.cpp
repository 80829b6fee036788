#include "model/urp/costs/undeclared.hpp"

#include <algorithm>
#include <bit>
#include <vector>

#include "model/cost/surface.hpp"
#include "model/urp/costs/urp_names.hpp"
#include "model/urp/feature_names.hpp"

namespace tilecost::urp {
namespace {

Bytes one_sweep_of(const Frame& frame, const Resource& texture) {
    return surface_factors(*texture.format, extent_of(frame, texture), texture.layers).product();
}

/// The textures that a pass lists, by the start of their names. Each draw reads its sources once, and stores
/// its target once.
class ListedTextures {
  public:
    ListedTextures(const Frame& frame, const Pass& pass) : frame_(frame), pass_(pass) {}

    [[nodiscard]] const Resource* find(std::string_view start) const {
        for (const Use& use : pass_.textures) {
            if (frame_.resources[use.resource].name.starts_with(start))
                return &frame_.resources[use.resource];
        }
        return nullptr;
    }
    /// 0 if it is not listed.
    Bytes operator()(std::string_view start) const {
        const Resource* texture = find(start);
        return texture != nullptr ? one_sweep_of(frame_, *texture) : 0;
    }
    [[nodiscard]] Bytes first() const {
        return one_sweep_of(frame_, frame_.resources[pass_.textures.front().resource]);
    }
    [[nodiscard]] std::uint32_t log2_of_side(std::string_view start) const {
        const Resource* texture = find(start);
        const Extent size = texture != nullptr ? extent_of(frame_, *texture) : Extent{};
        return static_cast<std::uint32_t>(std::bit_width(std::max({size.width, size.height, 1U}))) - 1;
    }

  private:
    const Frame& frame_;
    const Pass& pass_;
};

/// Beyond one read and one write of each level, which is what the pass declares.
Bytes hidden_in_bloom(const ListedTextures& bytes, std::string_view name, const Volume& volume) {
    if (name.find("kawase") != std::string::npos) {
        const Bytes draws =
            std::min(std::max(bytes.log2_of_side("_BloomMipDown0"), 2U) - 1, volume.bloom_iterations);
        return (1 + 2 * draws - 4) * bytes("_BloomMipDown0");
    }
    std::vector<Bytes> levels;
    while (const Bytes level = bytes("_BloomMipDown" + std::to_string(levels.size())))
        levels.push_back(level);
    // The dual filter touches less than it declares.
    if (levels.size() < 2 || name.find("dual") != std::string::npos) return 0;
    // Each Down but the last is read twice, and each Up between the ends is written and read twice. Up 0 is
    // only written, which makes up for Down 0.
    Bytes hidden = 0;
    for (std::size_t i = 1; i + 1 < levels.size(); ++i) hidden += 3 * levels[i];
    return hidden;
}

Bytes hidden_in_depth_of_field(const ListedTextures& bytes) {
    // The source and the full circle of confusion are read twice, and Ping is written and read twice.
    return bytes.first() + bytes("_FullCoC") + bytes("_HalfCoC") + 2 * bytes("_PingTexture");
}

Bytes hidden_in_flare(const ListedTextures& bytes, const Volume& volume) {
    if (volume.flare_streaks <= 0) return 0;
    const Bytes draws = bytes.log2_of_side("_StreakTmp") + std::bit_width(volume.flare_divisor) - 1 + 2;
    return (2 + 2 * draws - 4) * bytes("_StreakTmp");
}

/// The textures of the current graph that passes read without saying so; the bytes of one sweep.
struct SilentlyRead {
    Bytes main_shadows = 0;
    Bytes other_lighting = 0;
    Bytes depth_texture = 0;
    Bytes camera_color = 0;

    void note(const Frame& frame, const Pass& pass) {
        for (const Global& global : pass.set_globals) {
            const Resource& texture = frame.resources[global.texture];
            const auto is = [&](std::string_view start) { return texture.name.starts_with(start); };
            if (is("_MainLightShadowmap")) main_shadows = one_sweep_of(frame, texture);
            if (is("_CameraDepthTexture")) depth_texture = one_sweep_of(frame, texture);
            if (is("_AdditionalLightsShadowmap") || is("_ScreenSpaceOcclusion") ||
                is("_ScreenSpaceShadowmap"))
                other_lighting += one_sweep_of(frame, texture);
        }
        if (!pass.color.empty() && feature_of_pass_name(pass.name) == feature::scene) {
            const Resource& color = frame.resources[pass.color.front().resource];
            camera_color = one_sweep_of(frame, color) * stored_samples(frame, color);
        }
    }
};

Bytes hidden_in_ssao(const ListedTextures& bytes, const SilentlyRead& silent) {
    const Resource* first = bytes.find("_SSAO_OcclusionTexture0");
    const bool blurs_twice = first != nullptr && first->format->block_bytes == 4;
    const bool after_opaque = bytes.find("_ScreenSpaceOcclusion") == nullptr;
    return (blurs_twice ? 2 * bytes("_SSAO_OcclusionTexture0") : 0) +
           (after_opaque ? 2 * silent.camera_color : 0);
}

Bytes hidden_in(const Frame& frame, const Pass& pass, const SilentlyRead& silent, const Volume& volume) {
    const std::string name = squeezed(pass.name);
    const ListedTextures bytes(frame, pass);
    if (name == "renderdeferredlighting" && pass.textures.empty())
        return silent.main_shadows + silent.other_lighting;
    if (name == "blitscreenspaceshadows")
        return silent.main_shadows +
               (bytes.find("_CameraDepthTexture") == nullptr ? silent.depth_texture : 0);
    if (pass.type != PassType::Unsafe || pass.textures.empty()) return 0;
    if (name.starts_with("blitbloommipmaps")) return hidden_in_bloom(bytes, name, volume);
    if (name == "blitssao") return hidden_in_ssao(bytes, silent);
    if (bytes.find("_FullCoC") != nullptr) return hidden_in_depth_of_field(bytes);
    return bytes.find("_StreakTmp") != nullptr ? hidden_in_flare(bytes, volume) : 0;
}

}  // namespace

Table<PassId, Bytes> undeclared_by_pass(const Frame& frame, const Bill& bill, const Volume& volume) {
    const Table<PassId, Totals> declared = totals_by_pass(frame, bill);
    Table<PassId, Bytes> undeclared(frame.passes.size());
    SilentlyRead silent;
    std::uint32_t graph = 0;
    for (const PassId id : frame.passes.ids()) {
        const Pass& pass = frame.passes[id];
        if (pass.graph != graph) silent = {};
        graph = pass.graph;
        const bool is_culled = pass.type == PassType::Unsafe && declared[id].total_bytes == 0;
        if (!is_culled) undeclared[id] = std::max<Bytes>(0, hidden_in(frame, pass, silent, volume));
        silent.note(frame, pass);
    }
    return undeclared;
}

}  // namespace tilecost::urp
