#pragma once

#include <array>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string_view>
#include <vector>

#include "model/frame/frame.hpp"

namespace tilecost {

struct CountKey {
    std::string_view key;
    Count Counts::*count;
};

/// For the frame file's reader and writer, and for reports.
inline constexpr auto count_keys = std::to_array<CountKey>({
    {"draws", &Counts::draws},
    {"instances", &Counts::instances},
    {"indices", &Counts::indices},
    {"unindexed_vertices", &Counts::unindexed_vertices},
    {"triangles", &Counts::triangles},
    {"face_culled_triangles", &Counts::face_culled_triangles},
    {"lines_and_points", &Counts::lines_and_points},
    {"index_bytes", &Counts::index_bytes},
    {"element_stride_bytes", &Counts::element_stride_bytes},
    {"instance_bytes", &Counts::instance_bytes},
    {"vertex_buffer_bytes", &Counts::vertex_buffer_bytes},
    {"amplified_draws", &Counts::amplified_draws},
    {"restart_draws", &Counts::restart_draws},
    {"indirect_draws", &Counts::indirect_draws},
    {"materials", &Counts::materials},
    {"material_bytes", &Counts::material_bytes},
    {"most_materials_in_a_draw", &Counts::most_materials_in_a_draw},
});

inline constexpr auto stream_rates = std::to_array<std::string_view>({"vertex", "instance"});

/// Every count, null where it is unknown, and the lists that are not empty.
nlohmann::ordered_json counts_json(const Counts& counts);

/// Adds the `geometry`, `materials` and `counts` that a pass or a frame has.
void add_draw_keys(nlohmann::ordered_json& object, const std::vector<Geometry>& geometry,
                   const std::optional<Materials>& materials, const Boxed<Counts>& counts);

}  // namespace tilecost
