#include "model/frame/edit.hpp"

#include <algorithm>

#include "model/frame/attachments.hpp"

namespace tilecost {
namespace {

void renumber_captured(Plan& plan, const Table<PassId, std::optional<PassId>>& new_ids) {
    const auto renumber = [&](std::optional<PassId>& pass) { pass = pass ? new_ids[*pass] : std::nullopt; };
    const auto renumber_list = [&](std::vector<PassId>& passes) {
        std::erase_if(passes, [&](PassId pass) { return !new_ids[pass]; });
        for (PassId& pass : passes) pass = *new_ids[pass];
        std::ranges::sort(passes);
    };
    renumber_list(plan.culled);
    renumber_list(plan.folded);
    for (RenderPass& render_pass : plan.render_passes) {
        renumber_list(render_pass.passes);
        renumber(render_pass.ended_by);
        render_pass.subpasses =
            std::min(render_pass.subpasses, static_cast<std::uint32_t>(render_pass.passes.size()));
        for (Attachment& attachment : render_pass.attachments) {
            renumber(attachment.load_cause);
            renumber(attachment.store_cause);
            renumber(attachment.resolve_cause);
        }
    }
    std::erase_if(plan.render_passes,
                  [](const RenderPass& render_pass) { return render_pass.passes.empty(); });
    std::ranges::sort(plan.render_passes, {},
                      [](const RenderPass& render_pass) { return render_pass.passes.front(); });
}

bool is_used_by_member(const Frame& frame, const RenderPass& render_pass, const View& view) {
    return std::ranges::any_of(render_pass.passes, [&](PassId member) {
        bool used = frame.passes[member].shading_rate_image == view.resource;
        for_each_use(frame.passes[member], [&](const Use& use, Role role) {
            used = used || (is_attachment(role) && use.view() == view);
        });
        return used;
    });
}

}  // namespace

void reorder_passes(Frame& frame, std::span<const PassId> order) {
    Table<PassId, std::optional<PassId>> new_ids(frame.passes.size());
    Table<PassId, Pass> passes;
    passes.rows.reserve(frame.passes.size());  // a trial puts the removed ones back
    for (const PassId pass : order) {
        new_ids[pass] = static_cast<PassId>(passes.size());
        passes.rows.push_back(std::move(frame.passes[pass]));
    }
    frame.passes = std::move(passes);
    if (ships_captured(frame)) renumber_captured(*frame.captured, new_ids);
    refit_captured(frame);
}

void remove_passes(Frame& frame, std::span<const PassId> passes) {
    Table<PassId, bool> removed(frame.passes.size());
    for (const PassId pass : passes) removed[pass] = true;
    std::vector<PassId> kept;
    for (const PassId pass : frame.passes.ids()) {
        if (!removed[pass]) kept.push_back(pass);
    }
    reorder_passes(frame, kept);
}

void refit_captured(Frame& frame) {
    if (!ships_captured(frame)) {
        frame.captured.reset();
        frame.captured_device.reset();
        return;
    }
    for (RenderPass& render_pass : frame.captured->render_passes) {
        std::erase_if(render_pass.attachments, [&](const Attachment& attachment) {
            return !is_used_by_member(frame, render_pass, attachment.view);
        });
        for (Attachment& attachment : render_pass.attachments) {
            if (frame.resources[attachment.view.resource].format->aspect != Aspect::DepthStencil)
                attachment.stencil.reset();
        }
    }
}

}  // namespace tilecost
