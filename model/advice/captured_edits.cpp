#include "model/advice/captured_edits.hpp"

#include <algorithm>

#include "model/advice/pass_shape.hpp"
#include "model/frame/attachments.hpp"

namespace tilecost::advice {
namespace {

constexpr std::size_t joined_attachment_limit = 8;
/// Keeps the hazard test, which looks at every earlier member, from growing with the frame.
constexpr std::size_t joined_pass_limit = 64;

Plan* vulkan_plan(Frame& frame) {
    return ships_captured(frame) ? &*frame.captured : nullptr;
}

StencilActions stencil_ops(const Attachment& attachment) {
    const StoreAction store =
        resolves(attachment.store) ? store_action(stores_samples(attachment.store), false) : attachment.store;
    return attachment.stencil.value_or(StencilActions{attachment.load, store});
}

/// A shader may sample any pixel, so it cannot share a render pass with a draw to the same image.
bool samples_output_of(const Pass& sampler, const Pass& drawer) {
    bool found = false;
    for_each_use(drawer, [&](const Use& output, Role role) {
        const bool changed = writes(output.access) || writes(output.stencil_access.value_or(Access::None));
        if (!is_output(role) || !changed) return;
        found = found || std::ranges::any_of(sampler.textures, [&](const Use& use) {
                    return overlap(use.view(), output.view());
                });
    });
    return found;
}

bool can_continue(const Frame& frame, const RenderPass& first, const RenderPass& second) {
    const Pass& opener = frame.passes[first.passes.front()];
    const Pass& next = frame.passes[second.passes.front()];
    if (index_of(first.passes.back()) + 1 != index_of(second.passes.front()) ||
        first.passes.size() + second.passes.size() > joined_pass_limit ||
        opener.render_area != next.render_area || shape_of(frame, opener) != shape_of(frame, next) ||
        std::ranges::any_of(first.attachments, [](const Attachment& a) { return resolves(a.store); })) {
        return false;
    }
    return std::ranges::none_of(first.passes, [&](PassId early) {
        return std::ranges::any_of(second.passes, [&](PassId late) {
            return samples_output_of(frame.passes[early], frame.passes[late]) ||
                   samples_output_of(frame.passes[late], frame.passes[early]);
        });
    });
}

/// The first pass decides the load and the second the store, unless its op leaves that to the other.
void continue_attachment(Attachment& first, const Attachment& second) {
    const auto later = [](StoreAction early, StoreAction late) {
        return late == StoreAction::None ? early : late;
    };
    const auto earlier = [](LoadAction early, LoadAction late) {
        return early == LoadAction::None ? late : early;
    };
    if (first.stencil || second.stencil) {
        const StencilActions early = stencil_ops(first);
        const StencilActions late = stencil_ops(second);
        first.stencil = StencilActions{earlier(early.load, late.load), later(early.store, late.store)};
    }
    first.load = earlier(first.load, second.load);
    first.store = later(first.store, second.store);
    first.resolve_to = second.resolve_to;
}

/// False if the two hold too many attachments, or different views of the same pixels.
bool continue_render_pass(RenderPass& first, const RenderPass& second) {
    bool same_attachments = first.attachments.size() == second.attachments.size();
    for (const Attachment& attachment : second.attachments) {
        const auto shared = std::ranges::find_if(
            first.attachments, [&](const Attachment& own) { return overlap(own.view, attachment.view); });
        if (shared == first.attachments.end()) {
            first.attachments.push_back(attachment);
            same_attachments = false;
        } else if (shared->view == attachment.view) {
            continue_attachment(*shared, attachment);
        } else {
            return false;
        }
    }
    first.passes.insert(first.passes.end(), second.passes.begin(), second.passes.end());
    first.subpasses += second.subpasses - (same_attachments && second.subpasses > 0 ? 1 : 0);
    first.break_reason = second.break_reason;
    first.ended_by = second.ended_by;
    first.ended_over = second.ended_over;
    return first.attachments.size() <= joined_attachment_limit;
}

}  // namespace

Attachment* captured_attachment(Frame& frame, PassId pass, const View& view) {
    Plan* plan = vulkan_plan(frame);
    if (plan == nullptr) return nullptr;
    const auto holder = std::ranges::lower_bound(plan->render_passes, pass, {},
                                                 [](const RenderPass& each) { return each.passes.back(); });
    if (holder == plan->render_passes.end() || holder->passes.front() > pass) return nullptr;
    const auto found = std::ranges::find(holder->attachments, view, &Attachment::view);
    return found == holder->attachments.end() ? nullptr : &*found;
}

void set_ops(Frame& frame, const edits::SetOps& edit) {
    Attachment* attachment = captured_attachment(frame, edit.pass, edit.view);
    if (attachment == nullptr) return;
    if (frame.resources[edit.view.resource].format->aspect == Aspect::DepthStencil) {
        const StencilActions old = stencil_ops(*attachment);
        attachment->stencil = {edit.stencil_load.value_or(old.load), edit.stencil_store.value_or(old.store)};
    }
    attachment->load = edit.load.value_or(attachment->load);
    attachment->store = edit.store.value_or(attachment->store);
}

bool keeps_render_passes_whole(const Frame& frame, std::span<const PassId> order) {
    if (!ships_captured(frame)) return true;
    Table<PassId, std::optional<std::size_t>> place(frame.passes.size());
    for (std::size_t i = 0; i < order.size(); ++i) place[order[i]] = i;
    for (const RenderPass& render_pass : frame.captured->render_passes) {
        std::optional<std::size_t> previous;
        for (const PassId pass : render_pass.passes) {
            const std::optional<std::size_t> own = place[pass];
            if (!own) continue;
            if (previous && *own != *previous + 1) return false;
            previous = own;
        }
    }
    return true;
}

bool join_render_passes(Frame& frame, const Table<PassId, bool>& continues) {
    Plan* plan = vulkan_plan(frame);
    if (plan == nullptr) return true;
    std::vector<RenderPass> joined;
    for (RenderPass& render_pass : plan->render_passes) {
        if (!continues[render_pass.passes.front()]) {
            joined.push_back(std::move(render_pass));
        } else if (joined.empty() || !can_continue(frame, joined.back(), render_pass) ||
                   !continue_render_pass(joined.back(), render_pass)) {
            return false;
        }
    }
    plan->render_passes = std::move(joined);
    return true;
}

}  // namespace tilecost::advice
