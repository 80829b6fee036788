#include "model/compiler/same_plan.hpp"

#include <algorithm>
#include <tuple>
#include <utility>
#include <vector>

namespace tilecost {
namespace {

bool are_compiled_alike(const Frame& first, const Frame& second) {
    const auto rules_of = [](const Frame& frame) {
        return std::tuple(frame.compiler, frame.platform, frame.msaa, frame.graphs.size());
    };
    const auto depends_on_capture = [](const Frame& frame) {
        return frame.reads_unknown || ships_captured(frame);
    };
    return rules_of(first) == rules_of(second) && !depends_on_capture(first) && !depends_on_capture(second);
}

bool differ_in_size_or_format_alone(const Frame& first, const Frame& second) {
    const bool counts_pixel_bytes = answers_of(first.platform).pixel_storage_limit.has_value();
    Resource like_first;
    return std::ranges::equal(first.resources, second.resources, [&](const Resource& a, const Resource& b) {
        if (a == b) return true;
        like_first = b;
        like_first.size = a.size;
        like_first.scale = a.scale;
        like_first.follows_screen = a.follows_screen;
        const bool is_same_kind =
            a.format->aspect == b.format->aspect || (a.format->is_depth() && b.format->is_depth());
        if (is_same_kind && !counts_pixel_bytes) like_first.format = a.format;
        return like_first == a;
    });
}

/// Whether sizes that are equal in one frame, and only those, are equal in the other.
bool have_equal_sizes_alike(const Frame& first, const Frame& second) {
    const auto packed = [](Extent size) { return std::uint64_t{size.width} << 32 | size.height; };
    std::vector<std::pair<std::uint64_t, std::uint64_t>> sizes;
    sizes.reserve(first.resources.size());
    for (const ResourceId id : first.resources.ids()) {
        const Extent a = extent_of(first, first.resources[id]);
        const Extent b = extent_of(second, second.resources[id]);
        // An empty texture may be refused, and mips have sizes of their own.
        const bool is_empty = std::min({a.width, a.height, b.width, b.height}) == 0;
        if ((is_empty && a != b) || first.resources[id].mips > 1) return false;
        sizes.emplace_back(packed(a), packed(b));
    }
    const auto is_split = [](const auto& a, const auto& b) {
        return a.first == b.first && a.second != b.second;
    };
    for (int direction = 0; direction < 2; ++direction) {
        std::ranges::sort(sizes);
        if (std::ranges::adjacent_find(sizes, is_split) != sizes.end()) return false;
        for (auto& pair : sizes) std::swap(pair.first, pair.second);
    }
    return true;
}

/// A shading rate image must be a sixteenth of its target, and a stencil's own access needs a stencil.
bool asks_more_of_its_textures(const Pass& pass) {
    bool found = pass.shading_rate_image.has_value();
    for_each_use(pass, [&](const Use& use, Role /*role*/) { found = found || use.stencil_access; });
    return found;
}

}  // namespace

bool share_their_plan(const Frame& first, const Frame& second) {
    return are_compiled_alike(first, second) && first.passes.size() == second.passes.size() &&
           differ_in_size_or_format_alone(first, second) && have_equal_sizes_alike(first, second) &&
           first.passes == second.passes && std::ranges::none_of(first.passes, asks_more_of_its_textures);
}

}  // namespace tilecost
