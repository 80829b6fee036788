#include "model/urp/costs/urp_names.hpp"

#include <array>
#include <span>

#include "model/base/names.hpp"
#include "model/urp/feature_costs.hpp"
#include "model/urp/feature_names.hpp"

namespace tilecost::urp {
namespace {

struct NamePart {
    std::string_view part;  ///< as `squeezed` leaves it
    std::string_view feature;
};

/// The first that fits counts.
constexpr auto pass_name_parts = std::to_array<NamePart>({
    {"mainlightshadow", feature::main_shadows},
    {"additionallightsshadow", feature::additional_shadows},
    {"screenspaceshadow", feature::screen_space_shadows},
    {"ssao", feature::ssao},
    {"decal", feature::decals},
    {"dbuffer", feature::decals},
    {"renderinglayerstexture", feature::decals},
    {"crossfadestencil", feature::cross_fade},
    {"depthnormal", feature::normals},
    {"copydepth", feature::depth_texture},
    {"depthonly", feature::depth_texture},
    {"drawmotionvectors", feature::motion_vectors},
    {"colorfullscreen", feature::full_screen_pass},
    {"fullscreenpass", feature::full_screen_pass},
    {"renderobjects", feature::render_objects},
    {"copycolor", feature::opaque_texture},
    {"downsamplecolor", feature::opaque_texture},
    {"drawgbuffer", feature::deferred},
    {"deferredlighting", feature::deferred},
    {"stopnan", feature::stop_nans},
    {"smaa", feature::smaa},
    {"depthoffield", feature::depth_of_field},
    {"temporalanti", feature::taa},
    {"stpsetup", feature::upscaling},
    {"stppre-taa", feature::upscaling},
    {"stptaa", feature::upscaling},
    {"fsrupscaling", feature::upscaling},
    {"fsrscale", feature::upscaling},
    {"motionblur", feature::motion_blur},
    {"panini", feature::panini},
    {"bloom", feature::bloom},
    {"lensflares(screenspace)", feature::screen_space_flare},
    {"lensflarescreenspace", feature::screen_space_flare},
    {"lensflare", feature::lens_flares},
    // A name does not tell whether FXAA, FSR or sharpening asked for the final passes.
    {"postprocessing", feature::post_processing},
    {"colorlut", feature::post_processing},
    {"finaltobackbuffer", feature::intermediate},
    {"uguioverlay", feature::overlay_ui},
    {"imgui", feature::overlay_ui},
    {"normal2d", feature::normal_maps_2d},
    {"light2d", feature::lights_2d},
    {"setlightblendtextures", feature::lights_2d},
    {"camerasortinglayer", feature::sorting_layer_texture},
    {"drawopaque", feature::scene},
    {"drawtransparent", feature::scene},
    {"drawobjects", feature::scene},
    {"drawskybox", feature::scene},
    {"renderer2d", feature::scene},
    {"xrocclusionmesh", feature::scene},
});

constexpr auto texture_name_parts = std::to_array<NamePart>({
    {"backbuffercolor", feature::scene},
    {"backbufferdepth", feature::scene},
    {"_cameratargetattachment", feature::intermediate},
    {"_cameradepthattachment", feature::intermediate},
    {"_mainlightshadowmap", feature::main_shadows},
    {"_additionallightsshadowmap", feature::additional_shadows},
    {"_cameradepthtexture", feature::depth_texture},
    {"_cameraopaquetexture", feature::opaque_texture},
    {"_cameranormalstexture", feature::normals},
    {"_camerarenderinglayerstexture", feature::decals},
    {"_gbuffer", feature::deferred},
    {"_camerasortinglayertexture", feature::sorting_layer_texture},
    {"_lightlookup", feature::lights_2d},
    {"_fallofflookup", feature::lights_2d},
});

std::string_view feature_by_part(std::span<const NamePart> parts, std::string_view name) {
    const std::string text = squeezed(name);
    for (const NamePart& row : parts) {
        if (text.find(row.part) != std::string::npos) return row.feature;
    }
    return {};
}

}  // namespace

std::string squeezed(std::string_view name) {
    std::string text = ascii_lower(name);
    std::erase(text, ' ');
    return text;
}

std::string_view feature_of_pass_name(std::string_view name) {
    return feature_by_part(pass_name_parts, name);
}

std::string_view feature_of_texture_name(std::string_view name) {
    return feature_by_part(texture_name_parts, name);
}

bool is_screen_target(const Resource& texture) {
    return texture.backbuffer ||
           (texture.imported && feature_of_texture_name(texture.name) == feature::scene);
}

std::vector<std::string_view> stock_feature_names() {
    using namespace feature;
    return {scene,
            intermediate,
            hdr,
            msaa,
            render_scale,
            upscaling,
            main_shadows,
            additional_shadows,
            depth_texture,
            depth_priming,
            normals,
            motion_vectors,
            opaque_texture,
            deferred,
            cross_fade,
            ssao,
            screen_space_shadows,
            decals,
            full_screen_pass,
            render_objects,
            post_processing,
            stop_nans,
            depth_of_field,
            motion_blur,
            panini,
            bloom,
            screen_space_flare,
            lens_flares,
            smaa,
            taa,
            fxaa,
            viewport,
            stacking,
            other_cameras,
            overlay_ui,
            lights_2d,
            normal_maps_2d,
            sorting_layer_texture,
            other_passes};
}

}  // namespace tilecost::urp
