#include "model/frame/frame.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <map>

namespace tilecost {
namespace {

/// Multiplies by the decimal digits that the user typed: in doubles, 0.7 of 720 falls just short of 504.
std::uint32_t scaled_side(std::uint32_t side, double scale) {
    // Nearly all scales have so few digits that they need not be printed.
    constexpr std::uint64_t steps_in_one = 100'000'000;
    const auto steps = static_cast<std::uint64_t>(std::llrint(scale * steps_in_one));
    if (static_cast<double>(steps) / steps_in_one == scale)
        return std::max(1U, static_cast<std::uint32_t>(steps * side / steps_in_one));
    std::array<char, 32> text{};
    const auto printed =
        std::to_chars(text.data(), text.data() + text.size(), scale, std::chars_format::fixed);
    if (printed.ec != std::errc{}) return 1;  // too many leading zeros to reach a pixel
    const std::string_view digits(text.data(), static_cast<std::size_t>(printed.ptr - text.data()));
    const std::size_t point = std::min(digits.find('.'), digits.size());
    std::uint32_t carry = 0;
    for (std::size_t i = digits.size() - 1; i > point; --i) {
        carry = (static_cast<std::uint32_t>(digits[i] - '0') * side + carry) / 10;
    }
    return std::max(1U, static_cast<std::uint32_t>(scale) * side + carry);
}

std::uint32_t side_at_mip(std::uint32_t side, std::uint32_t mip) {
    return side == 0 ? 0 : std::max(1U, side >> std::min(mip, 31U));
}

/// The `source` that the Unity package and the viewer's importer write. A what-if may drop their `captured`.
bool names_an_exporter(const OriginEntry& entry) {
    return entry.key == "source" && (entry.text == "Unity editor" || entry.text == "Unity player" ||
                                     entry.text == "Unity Render Graph Viewer");
}

}  // namespace

std::vector<ImageFlag> ImageFlags::list() const {
    std::vector<ImageFlag> flags;
    for (unsigned index = 0; bits_ >> index != 0; ++index) {
        if (const auto flag = static_cast<ImageFlag>(index); has(flag)) flags.push_back(flag);
    }
    return flags;
}

Provenance provenance_of(const Frame& frame) {
    if (frame.provenance) return *frame.provenance;
    if (frame.is_vulkan_capture())
        return {.api = Api::Vulkan, .ships_captured = true, .sizes_observed = true};
    if (frame.captured && frame.captured->source == PlanSource::Gles)
        return {.api = Api::Gles, .ships_captured = true, .sizes_observed = true};
    return {.sizes_observed = frame.captured || std::ranges::any_of(frame.origin, names_an_exporter)};
}

Extent extent_of(const Frame& frame, const Resource& texture, std::uint32_t mip) {
    Extent full = texture.size.value_or(frame.resolution);
    if (!texture.size && texture.scale != 1) {
        full = {scaled_side(full.width, texture.scale), scaled_side(full.height, texture.scale)};
    }
    return {side_at_mip(full.width, mip), side_at_mip(full.height, mip)};
}

bool overlap(const View& a, const View& b) {
    const auto meet = [](std::int64_t first, std::int64_t count, std::int64_t other,
                         std::int64_t other_count) {
        return first < other + other_count && other < first + count;
    };
    const Range& x = a.range;
    const Range& y = b.range;
    return a.resource == b.resource && meet(x.mip, x.mip_count, y.mip, y.mip_count) &&
           (x.slice == Range::every_layer || y.slice == Range::every_layer ||
            meet(x.slice, x.slice_count, y.slice, y.slice_count));
}

Table<PassId, bool> live_passes(const Frame& frame, const Plan& plan) {
    Table<PassId, bool> live(frame.passes.size(), true);
    for (const PassId pass : plan.culled) live[pass] = false;
    for (const PassId pass : plan.folded) live[pass] = false;
    return live;
}

Table<PassId, std::uint32_t> name_occurrences(const Frame& frame) {
    Table<PassId, std::uint32_t> occurrences;
    std::map<std::pair<std::uint32_t, std::string_view>, std::uint32_t> seen;
    for (const Pass& pass : frame.passes) occurrences.add(seen[{pass.graph, pass.name}]++);
    return occurrences;
}

}  // namespace tilecost
