#include <algorithm>

#include "model/advice/kinds/kinds.hpp"
#include "model/advice/subresources.hpp"

namespace tilecost::advice {
namespace {

void add_clear(const Survey& survey, const Touch& drawn, bool as_first_use, Change& change) {
    const ResourceId texture = drawn.view.resource;
    if (as_first_use && is_whole(survey.frame.resources[texture], drawn.view.range)) {
        change.edits.emplace_back(edits::Describe{.texture = texture, .clear = true});
        change.waivers.push_back({texture, drawn.pass, drawn.pass});
        if (!survey.is_capture) return;
    }
    add_overwrite(survey, drawn.pass, drawn.view, true, change);
    if (!survey.is_capture || survey.frame.resources[texture].format->aspect != Aspect::DepthStencil) return;
    change.edits.emplace_back(edits::Overwrite{drawn.pass, drawn.view, true, true});
    change.edits.emplace_back(
        edits::SetOps{.pass = drawn.pass, .view = drawn.view, .stencil_load = LoadAction::Clear});
}

void propose_cleared_import(const Survey& survey, ResourceId texture, Changes& out) {
    const ResourceFacts& facts = survey[texture];
    if (!survey.frame.resources[texture].imported || facts.touches.empty() || facts.is_history ||
        facts.drawn_by_earlier_graph) {
        return;
    }
    const Touch& first = facts.touches.front();
    const Attachment* attachment = survey.attachment_of(first.pass, first.view);
    if (first.way != Touch::Way::Output || !writes(first.use->access) || !reads(first.use->access) ||
        attachment == nullptr || attachment->load != LoadAction::Load) {
        return;
    }
    if (first.use->full_screen == true) return;  // write_all saves the same, and safely
    Change change{.method = Method::ClearImport,
                  .safety = Safety::Check,
                  .passes = {first.pass},
                  .resources = {texture},
                  .promise_bytes = survey.trip_bytes(first.view)};
    add_clear(survey, first, true, change);
    out.push_back(std::move(change));
}

/// The draw that could do the clearing, if `filled` replaces a texture's content from nothing.
const Touch* next_draw_on(const Survey& survey, const Touch& filled) {
    if (!filled.writes || filled.way == Touch::Way::ResolveTarget) return nullptr;
    const Use& use = *filled.use;
    const bool is_raster = survey.frame.passes[filled.pass].type == PassType::Raster;
    const bool is_first = survey.touches_before(use.resource, filled.pass).empty();
    const bool replaces = use.access == Access::WriteAll ||
                          (use.access == Access::Write &&
                           use.full_screen.value_or(is_first && !is_raster && !survey.is_capture));
    const Touch* later = next_touch(survey, filled.view, filled.pass);
    if (!replaces || use.region || use.coverage < 1 || use.resolve_to || later == nullptr ||
        use.stencil_access.value_or(use.access) != use.access) {
        return nullptr;
    }
    const Touch& next = *later;
    const bool draws = next.way == Touch::Way::Output && next.reads && next.writes &&
                       next.view == filled.view && !survey.frame.passes[next.pass].render_area;
    return draws && survey.attachment_opened_by(next.pass, next.view) != nullptr ? &next : nullptr;
}

void propose_folded_clear(const Survey& survey, PassId id, Changes& out) {
    const Pass& pass = survey.frame.passes[id];
    if (pass.use_all_globals || !pass.set_globals.empty() || pass.render_area) return;
    Change change{.method = Method::FoldClear, .passes = {id}, .edits = {edits::Remove{id}}};
    bool only_fills = true;
    bool only_clears = pass.allow_culling || survey.is_capture;
    for_each_touch(survey.frame, id, [&](const Touch& filled) {
        const Touch* next = only_fills ? next_draw_on(survey, filled) : nullptr;
        only_fills = next != nullptr;
        if (next == nullptr) return;
        const bool is_clear = pass.type == PassType::Clear || (filled.use->clear && pass.draws == 0U);
        only_clears = only_clears && is_clear && filled.use->access == Access::WriteAll;
        add_once(change.resources, filled.view.resource);
        add_once(change.other_passes, next->pass);
        add_clear(survey, *next, survey.touches_before(filled.view.resource, id).empty(), change);
        change.promise_bytes += 2 * survey.trip_bytes(filled.view);
    });
    change.safety = safe_if(only_clears);
    // A captured pass that draws is known to be more than a clear.
    const bool is_drawn =
        pass.draws.value_or(0) > 0 || (is_transfer(pass.type) && pass.type != PassType::Clear);
    if (only_fills && !change.resources.empty() && !is_drawn) out.push_back(std::move(change));
}

/// A captured LOAD that a clear makes pointless: one inside the pass, or the depth's where stencil shares its
/// word.
void propose_clear_op(const Survey& survey, const Touch& drawn, Changes& out) {
    const Attachment* attachment = survey.attachment_opened_by(drawn.pass, drawn.view);
    if (attachment == nullptr || !drawn.use->clear) return;
    const Use& use = *drawn.use;
    const bool loads_stencil =
        survey.frame.resources[use.resource].format->aspect == Aspect::DepthStencil &&
        (attachment->stencil ? attachment->stencil->load : attachment->load) == LoadAction::Load;
    if (attachment->load != LoadAction::Load && !loads_stencil) return;
    Change change{.method = Method::ClearOnLoad,
                  .safety = Safety::Safe,
                  .passes = {drawn.pass},
                  .resources = {use.resource},
                  .promise_bytes = survey.trip_bytes(drawn.view)};
    edits::SetOps ops{drawn.pass, drawn.view, LoadAction::Clear};
    if (loads_stencil) ops.stencil_load = LoadAction::Clear;
    change.edits.emplace_back(ops);
    if (loads_stencil && use.stencil_access && !use.stencil_clear) {
        if (attachment->load == LoadAction::Load) {
            Change depth_alone = change;
            depth_alone.edits = {edits::SetOps{drawn.pass, drawn.view, LoadAction::Clear}};
            out.push_back(std::move(depth_alone));
        }
        if (survey[use.resource].is_history || reads_explicitly(*use.stencil_access)) return;
        change.method = Method::ClearStencilToo;
        // The op alone passes the plan checker only if nothing reads the old stencil.
        out.push_back(change);
        change.safety = Safety::Check;
        change.edits.emplace_back(edits::Overwrite{drawn.pass, drawn.view, true, true});
        change.waivers.push_back({use.resource, drawn.pass, drawn.pass});
    }
    out.push_back(std::move(change));
}

}  // namespace

void propose_clear_on_first_use(const Survey& survey, Changes& out) {
    for (const ResourceId texture : survey.frame.resources.ids())
        propose_cleared_import(survey, texture, out);
    for (const PassId pass : survey.live()) {
        propose_folded_clear(survey, pass, out);
        if (!survey.is_capture) continue;
        for_each_touch(survey.frame, pass, [&](const Touch& touch) {
            if (touch.way == Touch::Way::Output) propose_clear_op(survey, touch, out);
        });
    }
}

}  // namespace tilecost::advice
