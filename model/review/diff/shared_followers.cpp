#include "model/review/diff/shared_followers.hpp"

#include "model/frame/screen_followers.hpp"
#include "model/review/diff/matching.hpp"

namespace tilecost {
namespace {

/// A baseline of price model 1 does not state it. The answer that gives its size again is the one it had.
bool followed_by_shape(const Sides<Extent>& size, const Sides<Extent>& screen) {
    const bool by_shape = follows_by_shape_alone(size.now, screen.now);
    const Extent would_be = by_shape ? rescaled(size.now, screen.now, screen.was) : size.now;
    return would_be == size.was ? by_shape : follows_by_shape_alone(size.was, screen.was);
}

}  // namespace

std::vector<std::string> share_screen_followers(const Frame& was, Frame& now, OldAnswers use) {
    if (!provenance_of(now).sizes_observed) return {};
    Sides<PricedFrame> sides;
    sides.was.frame = was;
    sides.now.frame = now;
    const Matching matching = match_frames(sides);
    Table<ResourceId, std::optional<bool>> known(now.resources.size());
    std::vector<std::string> overruled;
    for (const ResourceId id : now.resources.ids()) {
        const Resource& texture = now.resources[id];
        const std::optional<ResourceId> counterpart = matching.now.resources[id];
        if (!counterpart || !texture.size || texture.backbuffer) continue;
        const Resource& old = was.resources[*counterpart];
        // Only what a frame file declares has a position.
        const bool is_stated = texture.follows_screen && texture.position.line > 0;
        if (use == OldAnswers::FillIn && (is_stated || texture.size == now.resolution)) continue;
        known[id] = old.size ? old.follows_screen : true;
        if (old.size && !known[id] && use == OldAnswers::Decide)
            known[id] = followed_by_shape({*old.size, *texture.size}, {was.resolution, now.resolution});
        if (is_stated && known[id] != texture.follows_screen) overruled.push_back(texture.name);
    }
    restate_screen_followers(now, known);
    return overruled;
}

}  // namespace tilecost
