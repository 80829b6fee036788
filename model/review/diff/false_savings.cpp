#include "model/review/diff/false_savings.hpp"

#include <algorithm>

#include "model/review/losses.hpp"

namespace tilecost {
namespace {

bool has_no_price(const Frame& frame, const Resource& resource) {
    if (resource.is_buffer) return resource.buffer_bytes == 0;
    const Extent size = extent_of(frame, resource);
    return resource.format->aspect == Aspect::None || size.width == 0 || size.height == 0 ||
           resource.layers == 0;
}

struct LiveUses {
    Table<ResourceId, bool> used;
    Table<ResourceId, bool> is_screen;  ///< a backbuffer that gets colour

    explicit LiveUses(const PricedFrame& side) : used(side.frame.resources.size()), is_screen(used) {
        const Frame& frame = side.frame;
        const Table<PassId, bool> live = live_passes(frame, side.priced.plan);
        const auto note = [&](ResourceId id, bool gets_colour) {
            used[id] = true;
            if (gets_colour && frame.resources[id].backbuffer) is_screen[id] = true;
        };
        for (const PassId pass : frame.passes.ids()) {
            if (!live[pass]) continue;
            for_each_use(frame.passes[pass], [&](const Use& use, Role role) {
                const bool gets_colour = role != Role::Depth && writes(use.access);
                note(use.resource, gets_colour);
                if (use.resolve_to) note(use.resolve_to->resource, gets_colour);
            });
        }
    }

    [[nodiscard]] bool has_screen() const { return std::count(is_screen.begin(), is_screen.end(), true) > 0; }
};

}  // namespace

Losses losses_of(const PricedFrame& side) {
    Losses losses{.content = find_losses(side.frame, side.priced.plan)};
    const LiveUses uses(side);
    for (const ResourceId id : side.frame.resources.ids()) {
        if (uses.is_screen[id] && has_no_price(side.frame, side.frame.resources[id]))
            losses.priceless.push_back(id);
    }
    return losses;
}

Losses losses_between(const Sides<PricedFrame>& sides, const Matching& matching) {
    const Frame& was = sides.was.frame;
    const Frame& now = sides.now.frame;
    Losses losses{.content = new_losses(was, sides.was.priced.plan, now, sides.now.priced.plan),
                  .reads = now.reads_unknown && !was.reads_unknown};
    const LiveUses uses(sides.now);
    losses.screen = losses.content.empty() && !uses.has_screen() && LiveUses(sides.was).has_screen();
    for (const ResourceId id : now.resources.ids()) {
        if (!uses.used[id] || !has_no_price(now, now.resources[id])) continue;
        const std::optional<ResourceId> old = matching.now.resources[id];
        if (old ? !has_no_price(was, was.resources[*old]) : uses.is_screen[id])
            losses.priceless.push_back(id);
    }
    return losses;
}

}  // namespace tilecost
