#include "model/frame/screen_followers.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <vector>

#include "model/base/names.hpp"

namespace tilecost {
namespace {

/// Each side of a fraction of the screen may have been rounded by up to a pixel.
bool has_screen_shape(Extent size, Extent screen) {
    const std::int64_t skew =
        std::int64_t{size.width} * screen.height - std::int64_t{size.height} * screen.width;
    return size.width > 0 && size.height > 0 && std::abs(skew) < std::max(screen.width, screen.height);
}

/// The screen, or a half or a quarter of it, with each side rounded up to whole tiles.
bool is_padded_screen(Extent size, Extent screen) {
    const auto pads = [](std::uint32_t side, std::uint32_t exact) {
        constexpr std::uint32_t widest_tile = 64;
        for (std::uint32_t tile = 1; tile <= widest_tile; tile *= 2) {
            if (side == (exact + tile - 1) / tile * tile) return true;
        }
        return false;
    };
    return std::ranges::any_of(std::array{1U, 2U, 4U}, [&](std::uint32_t divisor) {
        return pads(size.width, screen.width / divisor) && pads(size.height, screen.height / divisor);
    });
}

/// Textures of one size that some pass attaches together. They can only change their size together.
class AttachedGroups {
  public:
    explicit AttachedGroups(const Frame& frame) {
        for (const ResourceId id : frame.resources.ids()) leaders_.add(id);
        for (const Pass& pass : frame.passes) {
            std::optional<ResourceId> first;
            const auto join = [&](ResourceId texture) {
                first = first.value_or(texture);
                if (extent_of(frame, frame.resources[texture]) == extent_of(frame, frame.resources[*first]))
                    leaders_[leader(texture)] = leader(*first);
            };
            for_each_use(pass, [&](const Use& use, Role role) {
                if (is_attachment(role)) join(use.resource);
                if (use.resolve_to) join(use.resolve_to->resource);
            });
        }
    }

    ResourceId leader(ResourceId texture) {
        while (leaders_[texture] != texture) texture = leaders_[texture] = leaders_[leaders_[texture]];
        return texture;
    }

  private:
    Table<ResourceId, ResourceId> leaders_;
};

Table<ResourceId, bool> drawn_as_colour(const Frame& frame) {
    Table<ResourceId, bool> drawn(frame.resources.size());
    for (const Pass& pass : frame.passes) {
        for (const Use& use : pass.color) drawn[use.resource] = true;
    }
    return drawn;
}

bool looks_like_follower(const Resource& texture, Extent screen, bool is_drawn_as_colour) {
    const Extent size = texture.size.value_or(screen);
    if (size.width == 0 || size.height == 0) return false;
    if (texture.backbuffer || texture.camera_target || texture.dynamic_scale) return true;
    if (texture.format->is_depth() && ascii_lower(texture.name).find("shadow") != std::string::npos)
        return false;
    // A pre-rotated swapchain lies on its side.
    if (size == screen || size == Extent{screen.height, screen.width}) return true;
    if (!std::has_single_bit(size.width) || !std::has_single_bit(size.height))
        return has_screen_shape(size, screen) || is_padded_screen(size, screen);
    // Shadow maps, atlases, cube maps and tables are powers of two, and have the screen's shape by chance.
    constexpr std::uint32_t cube_faces = 6;
    const bool same_shape = size.width != size.height || screen.width == screen.height;
    return is_drawn_as_colour && same_shape && has_screen_shape(size, screen) &&
           texture.layers % cube_faces != 0;
}

std::uint32_t rescaled_side(std::uint32_t length, std::uint32_t from, std::uint32_t to) {
    if (length == 0 || from == 0) return length;
    return static_cast<std::uint32_t>(
        std::max<std::uint64_t>(1, (std::uint64_t{length} * to + from / 2) / from));
}

}  // namespace

void state_screen_followers(Frame& frame) {
    const auto is_open = [](const Resource& texture) { return texture.size && !texture.follows_screen; };
    if (std::ranges::any_of(frame.resources.rows, is_open))
        restate_screen_followers(frame, Table<ResourceId, std::optional<bool>>(frame.resources.size()));
}

void restate_screen_followers(Frame& frame, const Table<ResourceId, std::optional<bool>>& known) {
    if (!provenance_of(frame).sizes_observed) return;
    // In each, one member that follows decides for its group.
    struct Answers {
        std::optional<bool> known;
        std::optional<bool> stated;
        bool guessed = false;
    };
    AttachedGroups groups(frame);
    const Table<ResourceId, bool> drawn = drawn_as_colour(frame);
    Table<ResourceId, Answers> answers(frame.resources.size());
    for (const ResourceId id : frame.resources.ids()) {
        const Resource& texture = frame.resources[id];
        Answers& group = answers[groups.leader(id)];
        group.known = std::max(group.known, texture.size ? known[id] : true);
        group.stated = std::max(group.stated, texture.follows_screen);
        group.guessed = group.guessed || looks_like_follower(texture, frame.resolution, drawn[id]);
    }
    for (const ResourceId id : frame.resources.ids()) {
        Resource& texture = frame.resources[id];
        if (!texture.size) continue;
        const Answers& group = answers[groups.leader(id)];
        texture.follows_screen =
            group.known.value_or(texture.follows_screen.value_or(group.stated.value_or(group.guessed)));
    }
}

bool follows_by_shape_alone(Extent size, Extent screen) {
    const bool is_square_power = size.width == size.height && std::has_single_bit(size.width);
    return size == screen || (!is_square_power && has_screen_shape(size, screen));
}

Extent rescaled(Extent size, Extent from, Extent to) {
    return {rescaled_side(size.width, from.width, to.width),
            rescaled_side(size.height, from.height, to.height)};
}

}  // namespace tilecost
