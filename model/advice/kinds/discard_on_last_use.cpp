#include <algorithm>

#include "model/advice/kinds/kind_info.hpp"
#include "model/advice/kinds/kinds.hpp"
#include "model/advice/subresources.hpp"
#include "model/frame/attachments.hpp"

namespace tilecost::advice {
namespace {

void propose_discarded_import(const Survey& survey, ResourceId id, Changes& out) {
    const Resource& texture = survey.frame.resources[id];
    const ResourceFacts& facts = survey[id];
    if (!texture.imported || texture.discard || facts.is_history || facts.writers.empty()) return;
    const PassId last = facts.writers.back();
    const View view = survey.touches_before(id, PassId(index_of(last) + 1)).back().view;
    const Attachment* attachment = survey.attachment_of(last, view);
    if (attachment == nullptr || !stores_samples(attachment->store)) return;
    // Discarding multisampled colour gives up the samples and keeps the resolved pixels.
    const bool keeps_resolve =
        resolves(attachment->store) && !texture.format->is_depth() && !texture.auto_resolve;
    if (facts.is_picture && !keeps_resolve) return;
    Change change{.method = keeps_resolve ? Method::DiscardSamples : Method::Discard,
                  .safety = safe_if(texture.persistent == false),
                  .passes = {last},
                  .resources = {id},
                  .promise_bytes = survey.trip_bytes(view)};
    add_discard(id, change);
    out.push_back(std::move(change));
}

/// The next touch to write any of the view.
const Touch* next_write_of(const Survey& survey, const View& view, PassId pass) {
    const std::span<const Touch> later = survey.touches_after(view.resource, pass);
    for (const Touch& touch : later.first(std::min(later.size(), subresource_window))) {
        if (touch.writes && overlap(touch.view, view)) return &touch;
    }
    return nullptr;
}

void propose_dropped_store(const Survey& survey, PassId last, const Attachment& attachment, Changes& out) {
    const ResourceId id = attachment.view.resource;
    if (attachment.store_cause || !stores_any_aspect(attachment)) return;
    Change change{.method = Method::DropOverwrittenStore,
                  .safety = Safety::Safe,
                  .passes = {last},
                  .resources = {id},
                  .promise_bytes = survey.trip_bytes(attachment.view)};
    change.edits.emplace_back(edits::SetOps{.pass = last,
                                            .view = attachment.view,
                                            .store = store_action(false, resolves(attachment.store)),
                                            .stencil_store = StoreAction::DontCare});
    if (const Touch* overwrite = next_write_of(survey, attachment.view, last)) {
        change.other_passes = {overwrite->pass};
        // The plan checker guards what is left of an import, but knows nothing of a reader that is only
        // possible.
        const Resource& texture = survey.frame.resources[id];
        change.safety = safe_if(texture.imported || !texture.outside_reader ||
                                replaces(survey.frame, *overwrite, attachment.view));
        // Its stencil may outlive the frame though its depth is overwritten; then only the next proposal
        // holds.
        if (!survey[id].must_survive() && !survey.ends_with_frame(id) &&
            survey.frame.resources[id].format->aspect == Aspect::DepthStencil) {
            Change for_good = change;
            for_good.safety = Safety::Check;
            add_discard(id, for_good);
            out.push_back(std::move(for_good));
        }
    } else {
        if (survey[id].must_survive()) return;
        change.method = resolves(attachment.store) ? Method::DiscardSamples : Method::Discard;
        change.safety = safe_if(survey.ends_with_frame(id));
        add_discard(id, change);
    }
    out.push_back(std::move(change));
}

/// Depth is needed later, but its stencil, which is a plane of its own, may not be.
void propose_dropped_stencil(const Survey& survey, PassId last, const Attachment& attachment, Changes& out) {
    const ResourceId id = attachment.view.resource;
    if (!attachment.store_cause || !survey.frame.resources[id].format->has_stencil_plane() ||
        survey[id].must_survive() ||
        !stores_samples(attachment.stencil ? attachment.stencil->store : attachment.store)) {
        return;
    }
    Change change{.method = Method::DropStencilStore,
                  .safety = safe_if(survey.ends_with_frame(id)),
                  .passes = {last},
                  .resources = {id},
                  .edits = {edits::SetOps{
                      .pass = last, .view = attachment.view, .stencil_store = StoreAction::DontCare}},
                  .promise_bytes = survey.trip_bytes(attachment.view) / 4};
    add_discard(id, change);
    out.push_back(std::move(change));
}

/// The store of each aspect that the render pass loads and never changes becomes NONE.
void propose_store_none(const Survey& survey, const RenderPass& render_pass, const Attachment& attachment,
                        Changes& out) {
    const ResourceId id = attachment.view.resource;
    if (resolves(attachment.store) || (!attachment.store_cause && survey.ends_with_frame(id))) return;
    const auto keeps = [](LoadAction load, StoreAction store) {
        return store == StoreAction::Store && (load == LoadAction::Load || load == LoadAction::None);
    };
    bool main = keeps(attachment.load, attachment.store);
    bool stencil = attachment.stencil ? keeps(attachment.stencil->load, attachment.stencil->store) : main;
    for (const PassId pass : render_pass.passes) {
        for_each_touch(survey.frame, pass, [&](const Touch& touch) {
            if (!touch.writes || !overlap(touch.view, attachment.view)) return;
            const bool resolved = touch.way == Touch::Way::ResolveTarget;
            main = main && !resolved && !writes(touch.use->access);
            stencil = stencil && !resolved && !writes(touch.use->stencil_access.value_or(touch.use->access));
        });
    }
    edits::SetOps ops{.pass = render_pass.passes.back(), .view = attachment.view};
    if (main) ops.store = StoreAction::None;
    if (stencil && survey.frame.resources[id].format->aspect == Aspect::DepthStencil)
        ops.stencil_store = StoreAction::None;
    if (!ops.store && !ops.stencil_store) return;
    out.push_back({.method = Method::StoreNone,
                   .safety = Safety::Safe,
                   .passes = {ops.pass},
                   .resources = {id},
                   .edits = {ops},
                   .promise_bytes = survey.trip_bytes(attachment.view)});
}

}  // namespace

void propose_keep_unchanged(const Survey& survey, Changes& out) {
    // Only Vulkan lets a program say it.
    if (!survey.is_capture || provenance_of(survey.frame).api != Api::Vulkan) return;
    for (const RenderPass& render_pass : survey.plan.render_passes) {
        for (const Attachment& attachment : render_pass.attachments)
            propose_store_none(survey, render_pass, attachment, out);
    }
}

void propose_discard_on_last_use(const Survey& survey, Changes& out) {
    if (survey.frame.reads_unknown) return;
    if (!survey.is_capture) {
        for (const ResourceId id : survey.frame.resources.ids()) propose_discarded_import(survey, id, out);
        return;
    }
    for (const RenderPass& render_pass : survey.plan.render_passes) {
        for (const Attachment& attachment : render_pass.attachments) {
            propose_dropped_store(survey, render_pass.passes.back(), attachment, out);
            propose_dropped_stencil(survey, render_pass.passes.back(), attachment, out);
        }
    }
}

}  // namespace tilecost::advice
