#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "model/frame/frame.hpp"

// Questions about a plan's attachments that several readers of plans ask.
namespace tilecost {

inline bool loads_any_aspect(const Attachment& attachment) {
    return attachment.load == LoadAction::Load ||
           (attachment.stencil && attachment.stencil->load == LoadAction::Load);
}

inline bool stores_any_aspect(const Attachment& attachment) {
    return stores_samples(attachment.store) ||
           (attachment.stencil && stores_samples(attachment.stencil->store));
}

constexpr StoreAction store_action(bool samples, bool resolved) {
    if (resolved) return samples ? StoreAction::StoreAndResolve : StoreAction::Resolve;
    return samples ? StoreAction::Store : StoreAction::DontCare;
}

/// Assumed: one texel of a shading rate image covers 16 x 16 pixels.
constexpr Extent rate_image_size(Extent target) {
    return {(target.width + 15) / 16, (target.height + 15) / 16};
}

/// Null if the render pass does not attach exactly this view.
inline const Attachment* find_attachment(const RenderPass& render_pass, const View& view) {
    const auto found = std::ranges::find(render_pass.attachments, view, &Attachment::view);
    return found == render_pass.attachments.end() ? nullptr : &*found;
}

struct EarlyResolve {
    PassId pass{};
    View source;
    View target;
};

/// Vulkan resolves as each subpass ends, so one attachment may have several targets. Its `resolve_to` is the
/// last; these are the others, each once.
inline std::vector<EarlyResolve> early_resolves(const Frame& frame, const RenderPass& render_pass) {
    std::vector<EarlyResolve> early;
    if (!ships_captured(frame)) return early;
    for (const PassId pass : render_pass.passes) {
        for_each_use(frame.passes[pass], [&](const Use& use, Role /*role*/) {
            const Attachment* source = use.resolve_to ? find_attachment(render_pass, use.view()) : nullptr;
            if (source == nullptr || !source->resolve_to || source->resolve_to == use.resolve_to) return;
            if (std::ranges::find(early, *use.resolve_to, &EarlyResolve::target) == early.end())
                early.push_back({pass, use.view(), *use.resolve_to});
        });
    }
    return early;
}

/// Each pass's index in `plan.render_passes`.
inline Table<PassId, std::optional<std::uint32_t>> render_pass_indices(const Frame& frame, const Plan& plan) {
    Table<PassId, std::optional<std::uint32_t>> indices(frame.passes.size());
    for (std::uint32_t index = 0; index < plan.render_passes.size(); ++index) {
        for (const PassId pass : plan.render_passes[index].passes) indices[pass] = index;
    }
    return indices;
}

}  // namespace tilecost
