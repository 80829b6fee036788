#pragma once

#include <string>
#include <string_view>

#include "analyzer/io/json_document.hpp"
#include "model/frame/frame.hpp"

// The reader of the frame file (docs/frame-format.md). reports/stored/frame_json.hpp is its writer.
namespace tilecost {

/// `object` may stand anywhere in its document. Throws InputError.
Frame read_frame(JsonValue object);

/// `file` is for messages, and names a frame that has no name.
Frame read_frame_text(std::string_view text, const std::string& file);

/// What a frame is called that does not say: "a/Forest.json.gz" gives "Forest".
std::string frame_name_from_file(const std::string& file);

// The frame's settings, for other files that hold them too.

/// `[width, height]`, each from 1 to the limit.
Extent read_resolution(JsonValue value);
double read_fps(JsonValue value);
std::uint32_t read_sample_count(JsonValue value);
const Format& read_format(JsonValue value);

}  // namespace tilecost
