#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>

#include "model/frame/frame.hpp"

namespace tilecost {

/// The frame file, with defaults left out. Reading it back changes only `file` and the positions.
std::string frame_json(const Frame& frame);

/// The same as a value, for a document that holds frames.
nlohmann::ordered_json frame_json_value(const Frame& frame);

/// `frame.origin` as an object.
nlohmann::ordered_json origin_json(const Frame& frame);

}  // namespace tilecost
