#pragma once

#include <nlohmann/json_fwd.hpp>

#include "model/frame/frame.hpp"

namespace tilecost {

/// An object with `source`, `culled`, `render_passes` and `memoryless`, and `folded` where there is any: a
/// frame file's `captured`, and the start of a report's `before` and `after`.
nlohmann::ordered_json plan_json(const Frame& frame, const Plan& plan);

/// An empty object with room for 16 members. An ordered_json copies all that it holds each time it grows.
nlohmann::ordered_json roomy_object();

/// Adds those of mip, slice, mip_count and slice_count that are not the default.
void add_range(nlohmann::ordered_json& object, const Range& range);

/// The texture's name, or an object where the range is not the default.
nlohmann::ordered_json view_json(const Frame& frame, const View& view);

}  // namespace tilecost
