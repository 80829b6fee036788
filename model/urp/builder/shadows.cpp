#include <algorithm>
#include <bit>

#include "model/urp/builder/recording.hpp"
#include "model/urp/builder/shadow_atlas.hpp"

namespace tilecost::urp {
namespace {

constexpr std::uint32_t most_shadow_tiles = 32;
constexpr std::uint32_t least_soft_tile = 16;
constexpr std::uint32_t tiles_of_point_light = 6;

std::uint32_t divisor_by_area(std::uint32_t tiles, std::uint64_t tile_side, std::uint64_t atlas_side) {
    std::uint32_t divisor = 1;
    while (tiles * tile_side * tile_side > atlas_side * divisor * atlas_side * divisor) divisor *= 2;
    return divisor;
}

/// With no size, the pass draws nothing, and shaders get a stand-in of one pixel.
Texture record_shadow_map(Recording& r, std::string_view pass_name, std::string_view feature,
                          std::string_view name, Extent size) {
    const bool drawn = size.width > 0;
    if (!drawn && !r.no_shadows) {
        r.no_shadows =
            r.graph.declare({.name = "DefaultShadowTexture",
                             .format = r.rules.default_shadow_is_32_bits ? formats().d32 : r.gpu.shadow,
                             .size = {1, 1},
                             .imported = true});
    }
    const Texture map = drawn ? r.cleared({name, formats().d16, size}) : r.no_shadows;
    r.graph.raster(pass_name, feature).depth(only_if(drawn, map), r.depth_access()).sets(map, name).keep();
    return map;
}

}  // namespace

bool additional_shadows_on(const StackPlan& stack, const CameraPlan& plan) {
    const Asset& asset = stack.settings.asset;
    return asset.additional_shadows &&
           (asset.additional_lights == LightMode::PerPixel || plan.allowed.forward_plus);
}

/// Every light is taken to have the High tier and soft shadows, and spot lights to be the nearer ones.
ShadowAtlas shadow_atlas(const StackPlan& stack, const CameraPlan& plan) {
    const Asset& asset = stack.settings.asset;
    const Scene& scene = stack.settings.scene;
    if (!additional_shadows_on(stack, plan) || asset.additional_lights == LightMode::PerVertex ||
        !plan.shadow_range || !scene.shadow_casters)
        return {};
    const std::uint32_t side = asset.shadow_atlas_resolution;
    ShadowAtlas atlas{std::min(
        most_shadow_tiles, scene.shadowed_spot_lights + tiles_of_point_light * scene.shadowed_point_lights)};
    while (atlas.tiles > 0) {
        atlas.divisor = divisor_by_area(atlas.tiles, asset.shadow_tier_high, side);
        if (asset.shadow_tier_high >= atlas.divisor * least_soft_tile) break;
        atlas.tiles -=
            std::min(atlas.tiles, atlas.tiles > scene.shadowed_spot_lights ? tiles_of_point_light : 1);
    }
    if (atlas.tiles == 0) return {};
    const auto tiles_in_row = [&] { return side / std::max(1U, asset.shadow_tier_high / atlas.divisor); };
    while (tiles_in_row() * tiles_in_row() < atlas.tiles) atlas.divisor *= 2;
    const std::uint32_t tile = asset.shadow_tier_high / atlas.divisor;
    const std::uint32_t columns = tiles_in_row();
    atlas.size = {std::bit_ceil(std::min(atlas.tiles, columns) * tile),
                  std::bit_ceil((atlas.tiles + columns - 1) / columns * tile)};
    return atlas;
}

void record_shadows(Recording& r) {
    const Asset& asset = r.settings.asset;
    if (r.plan.main_shadows_on) {
        const std::uint32_t side =
            r.plan.main_shadows_cast && r.settings.scene.shadow_casters ? asset.main_shadow_resolution : 0;
        r.main_shadows = record_shadow_map(r, "Draw Main Light Shadowmap", feature::main_shadows,
                                           "_MainLightShadowmapTexture",
                                           {side, asset.shadow_cascades == 2 ? side / 2 : side});
    }
    if (additional_shadows_on(r.stack, r.plan)) {
        r.additional_shadows =
            record_shadow_map(r, "Draw Additional Lights Shadowmap", feature::additional_shadows,
                              "_AdditionalLightsShadowmapTexture", shadow_atlas(r.stack, r.plan).size);
    }
    if (r.main_shadows || r.additional_shadows) r.setup_pass("Setup Camera Properties");
}

}  // namespace tilecost::urp
