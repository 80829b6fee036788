#include <algorithm>
#include <cstdlib>

#include "model/review/tile_only/urp_features.hpp"
#include "model/urp/costs/urp_names.hpp"

namespace tilecost {
namespace {

using urp::squeezed;

struct NameHint {
    std::string_view part;
    UrpFeature feature;
};

/// Parts of the names of URP's passes and textures, as `squeezed` leaves them. The first that fits counts.
constexpr auto urp_name_hints = std::to_array<NameHint>({
    {"imgui", UrpFeature::Imgui},
    {"copydepth", UrpFeature::DepthTexture},
    {"_cameradepthtexture", UrpFeature::DepthTexture},
    {"copycolor", UrpFeature::OpaqueTexture},
    {"downsamplecolor", UrpFeature::OpaqueTexture},
    {"_cameraopaquetexture", UrpFeature::OpaqueTexture},
    {"temporalanti", UrpFeature::Taa},
    {"taaaccumulation", UrpFeature::Taa},
    {"drawmotionvectors", UrpFeature::Taa},
    {"upscal", UrpFeature::Upscaling},
    {"stpsetup", UrpFeature::Upscaling},
    {"postprocessing", UrpFeature::PostProcessing},
    {"blitbloom", UrpFeature::PostProcessing},
    {"drawgbuffer", UrpFeature::Deferred},
    {"deferredlighting", UrpFeature::Deferred},
});

std::optional<UrpFeature> feature_named(std::string_view name) {
    const std::string text = squeezed(name);
    for (const NameHint& hint : urp_name_hints) {
        if (text.find(hint.part) != std::string::npos) return hint.feature;
    }
    return std::nullopt;
}

struct CameraFacts {
    bool is_urp = false;
    bool is_deferred = false;
    std::size_t cameras = 0;          ///< an export may record a whole stack as one graph
    const Resource* color = nullptr;  ///< the intermediate target
    const Resource* backbuffer = nullptr;
};

std::vector<CameraFacts> facts_of_cameras(const Frame& frame) {
    std::vector<CameraFacts> cameras(frame.graphs.size());
    for (const Resource& texture : frame.resources) {
        CameraFacts& camera = cameras[texture.graph];
        camera.is_urp = camera.is_urp || texture.name.starts_with("_Camera") ||
                        (texture.backbuffer && squeezed(texture.name) == "backbuffercolor");
        if (texture.format->is_depth()) continue;
        if (is_urp_camera_target(texture)) camera.color = &texture;
        if (texture.backbuffer) camera.backbuffer = &texture;
    }
    for (const Pass& pass : frame.passes) {
        const auto feature = feature_named(pass.name);
        if (feature == UrpFeature::Deferred) cameras[pass.graph].is_deferred = true;
        if (squeezed(pass.name) == "initializeframe") ++cameras[pass.graph].cameras;
        if (feature == UrpFeature::Imgui) cameras[pass.graph].is_urp = true;
    }
    return cameras;
}

/// The 2D renderer imports its targets too, but for one camera.
bool is_stacked(const Frame& frame, const CameraFacts& camera, const Resource& target) {
    return (frame.graphs.size() > 1 || camera.cameras > 1) && target.imported && is_urp_camera_target(target);
}

bool same_aspect_ratio(Extent a, Extent b) {
    const std::int64_t rounding = std::int64_t{b.width} + b.height;
    return std::abs(std::int64_t{a.width} * b.height - std::int64_t{a.height} * b.width) <= rounding;
}

/// The final blit only proves that something asked for an intermediate target.
std::vector<UrpFeature> reasons_for_final_blit(const Frame& frame, const CameraFacts& camera) {
    if (camera.color == nullptr) return {UrpFeature::IntermediateTexture};
    const Resource& color = *camera.color;
    std::vector<UrpFeature> features;
    if (is_stacked(frame, camera, color)) features.push_back(UrpFeature::CameraStacking);
    if (camera.is_deferred) features.push_back(UrpFeature::Deferred);
    if (color.dynamic_scale) features.push_back(UrpFeature::DynamicResolution);
    const Extent size = extent_of(frame, color);
    Extent screen = camera.backbuffer != nullptr ? extent_of(frame, *camera.backbuffer) : Extent{};
    if (screen.width == 0) screen = frame.resolution;
    if (size != screen) {
        features.push_back(same_aspect_ratio(size, screen) ? UrpFeature::Upscaling
                                                           : UrpFeature::SubRectViewport);
    }
    if (color.format->name.find("Float") != std::string_view::npos) features.push_back(UrpFeature::Hdr);
    if (samples_of(frame, color) > 1 && (camera.backbuffer == nullptr || !camera.backbuffer->auto_resolve)) {
        features.push_back(UrpFeature::Msaa);
    }
    if (features.empty()) features.push_back(UrpFeature::IntermediateTexture);
    return features;
}

std::vector<UrpFeature> features_of_pass(const Frame& frame, const CameraFacts& camera, const Pass& pass) {
    if (squeezed(pass.name).starts_with("blitfinaltobackbuffer"))
        return reasons_for_final_blit(frame, camera);
    std::optional<UrpFeature> feature = feature_named(pass.name);
    for_each_use(pass, [&](const Use& use, Role /*role*/) {
        if (!feature && writes(use.access)) feature = feature_named(frame.resources[use.resource].name);
    });
    if (feature) return {*feature};
    return {};
}

}  // namespace

bool is_urp_camera_target(const Resource& texture) {
    return texture.name.starts_with("_CameraTargetAttachment") ||
           texture.name.starts_with("_CameraDepthAttachment");
}

void guess_urp_features(const Frame& frame, std::vector<TileOnlyViolation>& violations) {
    const std::vector<CameraFacts> cameras = facts_of_cameras(frame);
    for (TileOnlyViolation& violation : violations) {
        const Resource& texture = frame.resources[violation.texture];
        const CameraFacts& camera = cameras[texture.graph];
        if (!camera.is_urp) continue;
        const bool is_off_tile = violation.rule == TileOnlyRule::OffTile;
        if (const auto culprit = is_off_tile ? violation.other_pass : violation.pass) {
            violation.features = features_of_pass(frame, camera, frame.passes[*culprit]);
        }
        const bool spans_passes = is_off_tile || violation.rule == TileOnlyRule::Interrupted;
        if (violation.features.empty() && spans_passes && is_stacked(frame, camera, texture)) {
            violation.features = {UrpFeature::CameraStacking};
        }
    }
}

}  // namespace tilecost
