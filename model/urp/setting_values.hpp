#pragma once

#include <array>
#include <optional>
#include <string>
#include <type_traits>

#include "model/urp/setting_table.hpp"

// What the rows of setting_rows.hpp are made of: the way to a member, and the values that a setting takes.
namespace tilecost::urp::rows {

template <class Object, class Member>
Object object_of(Member Object::*member);

template <class Member>
std::optional<Value> stored(const Member& member) {
    if constexpr (std::is_same_v<Member, std::string>) {
        return member;
    } else {
        return static_cast<double>(member);
    }
}
template <class Member>
std::optional<Value> stored(const std::optional<Member>& member) {
    return member ? stored(*member) : std::nullopt;
}

template <class Member>
void store(Member& member, const Value& value) {
    if constexpr (std::is_same_v<Member, std::string> || std::is_same_v<Member, double>) {
        member = std::get<Member>(value);
    } else {
        member = static_cast<Member>(static_cast<std::int64_t>(std::get<double>(value)));
    }
}
template <class Member>
void store(std::optional<Member>& member, const Value& value) {
    store(member.emplace(), value);
}

template <auto member>
std::optional<Value> get_member(const void* object) {
    return stored(static_cast<const decltype(object_of(member))*>(object)->*member);
}
template <auto member>
void set_member(void* object, const Value& value) {
    store(static_cast<decltype(object_of(member))*>(object)->*member, value);
}
template <auto member>
inline constexpr Storage at{get_member<member>, set_member<member>};

std::optional<Value> get_feature_type(const void* feature);
void set_feature_type(void* feature, const Value& value);
std::optional<Value> get_light_layers(const void* light);
void set_light_layers(void* light, const Value& value);

constexpr Values one_of(std::span<const Choice> choices) {
    return {Type::Choice, choices};
}
constexpr Values named(std::span<const Choice> choices) {
    return {Type::Name, choices};
}
constexpr Values whole(double least, double most, std::span<const Choice> choices = {}) {
    return {Type::Whole, choices, least, most};
}
constexpr Values number(double least, double most, std::span<const Choice> choices = {}) {
    return {Type::Number, choices, least, most};
}
/// A value that files hold, but that nobody needs to be offered.
constexpr Choice rare(double value, std::string_view word = {}) {
    return {.value = value, .word = word, .worth_trying = false};
}

inline constexpr auto off_on = std::to_array<Choice>({{0, "Off"}, {1, "On"}});
inline constexpr Values tick{Type::Flag, off_on};
/// A tick box that there is no sense in trying the other way.
inline constexpr Values fact{Type::Flag};
inline constexpr Values any_text{Type::Text};
inline constexpr Values intensity = number(0, 1e9, off_on);

inline constexpr auto versions = std::to_array<Choice>({{0, "17.0"}, {1, "17.3"}, {2, "17.5"}});
inline constexpr auto targets = std::to_array<Choice>({{0, "android-vulkan"},
                                                       {1, "android-gles", "android-gles3"},
                                                       {2, "ios-metal"},
                                                       {3, "ios-metal-32"},
                                                       {4, "quest"}});
inline constexpr auto downsamplings =
    std::to_array<Choice>({{0, "None"}, {1, "2x Bilinear", "2x"}, {2, "4x Box"}, {3, "4x Bilinear", "4x"}});
inline constexpr auto precisions = std::to_array<Choice>({{0, "32 Bits", "32"}, {1, "64 Bits", "64"}});
inline constexpr auto sample_counts =
    std::to_array<Choice>({{1, "Disabled", "1x"}, {2, "2x"}, {4, "4x"}, {8, "8x"}});
inline constexpr auto render_scales = std::to_array<Choice>({{0.5}, {0.6}, {0.7}, {0.8}, {0.9}, {1}});
inline constexpr auto upscalings = std::to_array<Choice>({{0, "Automatic", "auto"},
                                                          {1, "Bilinear", "linear"},
                                                          {2, "Nearest-Neighbor", "point"},
                                                          {3, "FidelityFX Super Resolution 1.0", "FSR"},
                                                          {4, "Spatial-Temporal Post-Processing", "STP"}});
inline constexpr auto ditherings = std::to_array<Choice>(
    {{0, "Bayer Matrix"}, {1, "Blue Noise"}, {2, "2x2 Stencil", "stencil", Version::Urp173}});
inline constexpr auto main_light_modes =
    std::to_array<Choice>({{0, "Disabled"}, {1, "Per Pixel"}, rare(2, "Per Vertex")});
inline constexpr auto light_modes =
    std::to_array<Choice>({{0, "Disabled"}, {1, "Per Pixel"}, {2, "Per Vertex"}});
inline constexpr auto shadow_sizes =
    std::to_array<Choice>({{256}, {512}, {1024}, {2048}, {4096}, rare(8192)});
inline constexpr auto tile_sizes = std::to_array<Choice>({{128}, {256}, {512}, {1024}, {2048}});
inline constexpr auto cascade_counts = std::to_array<Choice>({{1}, {2}, {3}, {4}});
inline constexpr auto grading_modes =
    std::to_array<Choice>({{0, "Low Dynamic Range", "LDR"}, {1, "High Dynamic Range", "HDR"}});
inline constexpr auto lut_sizes = std::to_array<Choice>({{16}, {32}, {64}});
inline constexpr auto renderer_types =
    std::to_array<Choice>({{0, "UniversalRendererData", "universal"}, {1, "Renderer2DData", "2d"}});
inline constexpr auto rendering_paths =
    std::to_array<Choice>({{0, "Forward"},
                           {2, "Forward+", "forward-plus"},
                           {1, "Deferred"},
                           {3, "Deferred+", "deferred-plus", Version::Urp173}});
inline constexpr auto priming_modes = std::to_array<Choice>({{0, "Disabled"}, {1, "Auto"}, {2, "Forced"}});
inline constexpr auto copy_depth_modes =
    std::to_array<Choice>({{0, "After Opaques"}, {1, "After Transparents"}, {2, "Force Prepass", "prepass"}});
inline constexpr auto depth_formats =
    std::to_array<Choice>({{0, "Default"},
                           {90, "Depth 16", "D16"},
                           {91, "Depth 24", "D24", Version::Urp170, false},
                           {92, "Depth 24 Stencil 8", "D24S8"},
                           {93, "Depth 32", "D32", Version::Urp170, false},
                           {94, "Depth 32 Stencil 8", "D32S8"},
                           {151, "Depth 16 Stencil 8", "D16S8", Version::Urp170, false}});
inline constexpr auto intermediate_modes = std::to_array<Choice>({{0, "Auto"}, {1, "Always"}});
inline constexpr auto light_scales = std::to_array<Choice>({{0.25}, {0.5}, {1}});
inline constexpr auto ssao_sources = std::to_array<Choice>({{0, "Depth"}, {1, "Depth Normals"}});
inline constexpr auto blur_qualities = std::to_array<Choice>({{0, "High"}, {1, "Medium"}, {2, "Low"}});
inline constexpr auto decal_techniques =
    std::to_array<Choice>({{0, "Automatic", "auto"}, {1, "DBuffer"}, {2, "Screen Space"}});
inline constexpr auto decal_surfaces =
    std::to_array<Choice>({{0, "Albedo"}, {1, "Albedo Normal"}, {2, "Albedo Normal MAOS"}});
inline constexpr auto injection_points = std::to_array<Choice>({{450, "Before Rendering Transparents"},
                                                                {550, "Before Rendering Post Processing"},
                                                                {600, "After Rendering Post Processing"}});
inline constexpr auto requirement_sets = std::to_array<Choice>({{0, "None"},
                                                                rare(1, "Depth"),
                                                                rare(2, "Normal"),
                                                                rare(4, "Color"),
                                                                rare(8, "Motion"),
                                                                rare(-1, "Everything")});
inline constexpr auto events = std::to_array<Choice>({rare(0, "BeforeRendering"),
                                                      rare(50, "BeforeRenderingShadows"),
                                                      rare(100, "AfterRenderingShadows"),
                                                      rare(150, "BeforeRenderingPrePasses"),
                                                      rare(200, "AfterRenderingPrePasses"),
                                                      rare(210, "BeforeRenderingGbuffer"),
                                                      rare(220, "AfterRenderingGbuffer"),
                                                      rare(230, "BeforeRenderingDeferredLights"),
                                                      rare(240, "AfterRenderingDeferredLights"),
                                                      rare(250, "BeforeRenderingOpaques"),
                                                      {300, "AfterRenderingOpaques"},
                                                      rare(350, "BeforeRenderingSkybox"),
                                                      rare(400, "AfterRenderingSkybox"),
                                                      rare(450, "BeforeRenderingTransparents"),
                                                      {500, "AfterRenderingTransparents"},
                                                      rare(550, "BeforeRenderingPostProcessing"),
                                                      rare(600, "AfterRenderingPostProcessing"),
                                                      rare(1000, "AfterRendering")});
inline constexpr auto anti_aliasings =
    std::to_array<Choice>({{0, "None", "No Anti-aliasing"}, {1, "FXAA"}, {2, "SMAA"}, {3, "TAA"}});
inline constexpr auto zero_only = std::to_array<Choice>({{0, "Off"}});
inline constexpr auto camera_options =
    std::to_array<Choice>({{0, "Off"}, {1, "On"}, {2, "Use settings from Render Pipeline Asset", "asset"}});
inline constexpr auto off_or_asset =
    std::to_array<Choice>({{0, "Off"}, {1, "Use settings from Render Pipeline Asset", "asset"}});
inline constexpr auto backgrounds = std::to_array<Choice>(
    {{1, "Skybox"}, {2, "Solid Color"}, rare(3, "Depth Only"), rare(4, "Uninitialized")});
inline constexpr auto bloom_filters = std::to_array<Choice>({{0, "Gaussian"}, {1, "Dual"}, {2, "Kawase"}});
inline constexpr auto bloom_downscales = std::to_array<Choice>({{0, "Half"}, {1, "Quarter"}});
inline constexpr auto bloom_iterations = std::to_array<Choice>({{2}, {3}, {4}, {6}, {8}});
inline constexpr auto focus_modes = std::to_array<Choice>({{0, "Off"}, {1, "Gaussian"}, {2, "Bokeh"}});
inline constexpr auto blur_modes = std::to_array<Choice>({{0, "Camera Only"}, {1, "Camera And Objects"}});
inline constexpr auto flare_sizes = std::to_array<Choice>({{2, "Half"}, {4, "Quarter"}, {8, "Eighth"}});
inline constexpr auto color_spaces = std::to_array<Choice>({rare(0, "Gamma"), rare(1, "Linear")});
inline constexpr auto shadow_types = std::to_array<Choice>(
    {{0, "No Shadows", "none"}, {1, "Hard Shadows", "hard"}, {2, "Soft Shadows", "soft"}});
inline constexpr auto normal_qualities =
    std::to_array<Choice>({{0, "Fast"}, {1, "Accurate"}, {2, "Disabled"}});

}  // namespace tilecost::urp::rows
