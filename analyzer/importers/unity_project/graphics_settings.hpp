#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "analyzer/importers/unity_project/asset_store.hpp"

namespace tilecost::unity {

/// What every quality level and scene shares.
struct GraphicsSettings {
    Link default_asset;
    Link default_volume_profile;
    /// Where it is ticked, if it is.
    std::optional<Spot> compatibility_mode;
    std::vector<std::int32_t> sorting_layer_ids;  ///< back to front
    Spot sorting_layers_spot;
    std::size_t rendering_layers = 0;
};

GraphicsSettings read_graphics_settings(AssetStore& assets);

}  // namespace tilecost::unity
