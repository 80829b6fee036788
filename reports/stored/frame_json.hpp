#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/frame/frame.hpp"
#include "reports/printers/json_writer.hpp"

namespace tilecost {

/// The frame file, with defaults left out. Reading it back changes only `file` and the positions.
std::string frame_json(const Frame& frame);

/// The same as a value, for a document that holds frames.
Json frame_json_value(const Frame& frame);

/// `frame.origin` as an object.
Json origin_json(const Frame& frame);

/// An object with `source`, `culled`, `render_passes` and `memoryless`, and `folded` where there is any: a
/// frame file's `captured`, and the start of a report's `before` and `after`.
Json plan_json(const Frame& frame, const Plan& plan);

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
Json counts_json(const Counts& counts);

}  // namespace tilecost
