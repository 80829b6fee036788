#include <fmt/format.h>

#include <algorithm>

#include "analyzer/importers/frame_file/parts.hpp"
#include "model/base/limits.hpp"
#include "model/base/names.hpp"
#include "model/base/quoted.hpp"
#include "model/frame/validate.hpp"
#include "model/scenario/values.hpp"
#include "reports/wording/phrases.hpp"

namespace tilecost {

Extent read_resolution(JsonValue value) {
    return frame_file::read_extent(value, 1);
}

double read_fps(JsonValue value) {
    return value.number(least_fps, most_fps);
}

std::uint32_t read_sample_count(JsonValue value) {
    const std::string count = value.is_number() ? value.json() : "";
    if (std::ranges::find(sample_counts, count) == sample_counts.end()) {
        value.refuse_as_not("1, 2, 4 or 8", "For no MSAA, write 1.");
    }
    return value.uint32(1, 8);
}

const Format& read_format(JsonValue value) {
    const Format* format = find_format(value.text());
    if (format == nullptr) {
        value.refuse("Unknown format " + in_quotes(value.text()) + ".", format_hint(value.text()));
    }
    return *format;
}

namespace frame_file {

Extent read_extent(JsonValue value, std::uint32_t least) {
    const JsonChildren sides = value.row(2, "[width, height]", "Write it like [1920, 1080].");
    return {sides[0].uint32(least, limits::side_pixels), sides[1].uint32(least, limits::side_pixels)};
}

Range read_range(JsonValue object, const Resource& texture) {
    Range range;
    object.read("mip", range.mip, 0, limits::mips - 1);
    object.read("mip_count", range.mip_count, 1, limits::mips);
    object.read("slice", range.slice, Range::every_layer, limits::layers - 1);
    object.read("slice_count", range.slice_count, 1, limits::layers);

    if (range == Range{}) return range;
    const auto place_of = [&](const char* key) {
        return Place{object.file(), object.find(key).value_or(object).position()};
    };
    validate_range(texture, range, place_of("mip"), place_of("slice"));
    return range;
}

View read_view(JsonValue value, const ResourceNames& names, const Frame& frame) {
    if (!value.is_object()) return {names.texture(frame, value)};
    value.allow_keys("a view", {"texture", "mip", "slice", "mip_count", "slice_count"});
    const ResourceId texture = names.texture(frame, value.at("texture"));
    return {texture, read_range(value, frame.resources[texture])};
}

JsonChildren limited_items(std::optional<JsonValue> list, std::size_t so_far, std::size_t limit,
                           std::string_view things) {
    if (!list) return {};
    const std::size_t count = so_far + list->items().size();
    if (count <= limit) return list->items();
    list->refuse(fmt::format("This makes {} {}, more than the limit of {}.",
                             grouped_digits(static_cast<std::int64_t>(count)), things,
                             grouped_digits(static_cast<std::int64_t>(limit))),
                 "Split it up.");
}

}  // namespace frame_file
}  // namespace tilecost
