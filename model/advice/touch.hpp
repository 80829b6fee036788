#pragma once

#include "model/frame/frame.hpp"

namespace tilecost::advice {

/// Any way in which a pass names a resource, except as a global.
struct Touch {
    enum class Way : std::uint8_t { Output, Input, Shader, ResolveTarget, RateImage };
    PassId pass{};
    View view;
    Way way{};
    const Use* use = nullptr;  ///< of a resolve target, the use that resolves; null for a rate image
    bool reads = false;        ///< needs earlier content, in depth or stencil
    bool writes = false;
    bool covers = false;  ///< replaces every mip, layer and aspect of the resource

    [[nodiscard]] bool is_attachment() const { return way == Way::Output || way == Way::Input; }
};

bool is_whole(const Resource& resource, const Range& range);

/// Calls `visit(touch)` for each.
template <class Visit>
void for_each_touch(const Frame& frame, PassId id, Visit visit) {
    using Way = Touch::Way;
    const Pass& pass = frame.passes[id];
    const auto spans_all = [&](const View& view) {
        return !pass.render_area && is_whole(frame.resources[view.resource], view.range);
    };
    for_each_use(pass, [&](const Use& use, Role role) {
        const Access stencil = use.stencil_access.value_or(use.access);
        const Way way = is_output(role) ? Way::Output : role == Role::Input ? Way::Input : Way::Shader;
        const bool replaces = use.access == Access::WriteAll && stencil == Access::WriteAll;
        visit(Touch{id, use.view(), way, &use, reads(use.access) || reads(stencil),
                    writes(use.access) || writes(stencil), replaces && !use.region && spans_all(use.view())});
        if (use.resolve_to) {
            visit(Touch{id, *use.resolve_to, Way::ResolveTarget, &use, false, true,
                        spans_all(*use.resolve_to)});
        }
    });
    if (pass.shading_rate_image)
        visit(Touch{id, {*pass.shading_rate_image, {}}, Way::RateImage, nullptr, true});
}

/// Imports of one name are one texture, whichever graph declares them. Gives each resource its first id.
Table<ResourceId, ResourceId> first_declarations(const Frame& frame);

}  // namespace tilecost::advice
