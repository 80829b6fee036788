#include "model/urp/feature_templates.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "model/base/names.hpp"

namespace tilecost::urp {
namespace {

constexpr std::string_view ar_foundation_background = "0ae4d376c05df421b98c5b39b25b0d29";

CustomUse camera_use(CameraTexture texture, Access access) {
    return {std::string(name_of(texture)), access};
}

CustomPass full_screen_draw(std::string name, const std::string& from, const std::string& to) {
    return {.name = std::move(name),
            .color = {{.texture = to, .access = Access::WriteAll}},
            .textures = {{from}}};
}

/// Half size, blurred across and down, and laid over the camera's colour.
void add_blur_chain(CustomFeature& feature, std::string_view title) {
    const std::string color(name_of(CameraTexture::Color));
    const std::string first = fmt::format("{} A", title);
    const std::string second = fmt::format("{} B", title);
    feature.textures = {{.name = first, .scale = 0.5}, {.name = second, .scale = 0.5}};
    feature.passes = {full_screen_draw(fmt::format("{} Downsample", title), color, first),
                      full_screen_draw(fmt::format("{} Horizontal", title), first, second),
                      full_screen_draw(fmt::format("{} Vertical", title), second, first),
                      full_screen_draw(fmt::format("{} Composite", title), first, color)};
    feature.passes.back().color.front().access = Access::Write;
    for (CustomPass& pass : feature.passes) pass.textures.front().same_pixel = false;
}

/// The camera's picture comes as a plane of brightness and a plane of colour at half its size. The size is a
/// common one, and differs between phones.
void add_ar_background(CustomFeature& feature, std::string_view title) {
    feature.base_camera_only = true;
    feature.textures = {{.name = fmt::format("{} Y", title),
                         .format = find_format("R8_UNorm"),
                         .size = Extent{1920, 1080},
                         .imported = true},
                        {.name = fmt::format("{} CbCr", title),
                         .format = find_format("R8G8_UNorm"),
                         .size = Extent{960, 540},
                         .imported = true}};
    feature.passes = {{.name = std::string(title),
                       .color = {camera_use(CameraTexture::Color, Access::Write)},
                       .depth = camera_use(CameraTexture::Depth, Access::Write),
                       .textures = {{feature.textures[0].name}, {feature.textures[1].name}},
                       .allow_culling = false}};
}

}  // namespace

CustomFeature from_template(FeatureTemplate shape, std::string script, std::string_view title) {
    // In the order of FeatureTemplate: before post-processing, after the opaques, before them.
    constexpr std::array<std::int32_t, 4> events{550, 550, 300, 250};
    CustomFeature feature{std::move(script), events[index_of(shape)]};
    switch (shape) {
        case FeatureTemplate::FullScreenEffect:
            feature.textures = {{fmt::format("{} Result", title)}};
            feature.passes = {full_screen_draw(std::string(title), std::string(name_of(CameraTexture::Color)),
                                               feature.textures[0].name)};
            feature.passes[0].replaces_camera_color = true;
            break;
        case FeatureTemplate::BlurChain: add_blur_chain(feature, title); break;
        case FeatureTemplate::ExtraObjects:
            feature.passes = {{.name = std::string(title),
                               .color = {camera_use(CameraTexture::Color, Access::Write)},
                               .depth = camera_use(CameraTexture::Depth, Access::ReadWrite)}};
            break;
        case FeatureTemplate::ArBackground: add_ar_background(feature, title); break;
    }
    return feature;
}

FeatureTemplate likely_template(const RendererFeature& feature) {
    const std::string names = ascii_lower(feature.script + ' ' + feature.name);
    const auto mentions = [&](std::initializer_list<std::string_view> words) {
        return std::ranges::any_of(
            words, [&](std::string_view word) { return names.find(word) != std::string::npos; });
    };
    if (feature.script_guid == ar_foundation_background || mentions({"background"}))
        return FeatureTemplate::ArBackground;
    if (mentions({"blur", "bloom", "bokeh", "glow", "kawase"})) return FeatureTemplate::BlurChain;
    return mentions({"object", "draw", "mesh", "splat"}) ? FeatureTemplate::ExtraObjects
                                                         : FeatureTemplate::FullScreenEffect;
}

}  // namespace tilecost::urp
