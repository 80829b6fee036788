#include <algorithm>

#include "model/advice/kinds/kind_info.hpp"
#include "model/advice/kinds/kinds.hpp"

namespace tilecost::advice {
namespace {

bool draws_on_tile(const Survey& survey, PassId id) {
    const Pass& pass = survey.frame.passes[id];
    return pass.type == PassType::Raster && (pass.depth || !pass.color.empty() || !pass.inputs.empty());
}

/// The passes between two that draw, which are missing at the ends of a graph.
struct Gap {
    const RenderPass* before = nullptr;
    const RenderPass* after = nullptr;
    std::vector<PassId> passes;

    [[nodiscard]] bool neighbours_attach(const Survey& survey, const View& view) const {
        return std::ranges::any_of(std::array{before, after}, [&](const RenderPass* neighbour) {
            return neighbour != nullptr && survey.attachment_of(neighbour->passes.front(), view) != nullptr;
        });
    }
};

/// It does nothing that the graph sees, or all that it writes is on the tile next door.
bool can_become_raster(const Survey& survey, const Gap& gap, PassId id) {
    const Pass& pass = survey.frame.passes[id];
    if (is_transfer(pass.type)) return false;
    if (pass.type == PassType::Compute) return pass.textures.empty() && pass.buffers.empty();
    return std::ranges::all_of(pass.textures, [&](const Use& use) {
        return !writes(use.access) || (use.coverage == 1 && gap.neighbours_attach(survey, use.view()));
    });
}

/// An unsafe pass declares the depth that it tests as it does one that it samples. This is the neighbours'.
std::optional<ResourceId> tested_depth(const Survey& survey, const Gap& gap, const Pass& pass) {
    const auto is_written = [](const Use& use) { return writes(use.access); };
    if (pass.depth || (pass.color.empty() && std::ranges::none_of(pass.textures, is_written)))
        return std::nullopt;
    for (const Use& use : pass.textures) {
        if (use.access == Access::Read && use.declared && !use.same_pixel &&
            survey.frame.resources[use.resource].format->is_depth() &&
            gap.neighbours_attach(survey, use.view()))
            return use.resource;
    }
    return std::nullopt;
}

Change made_raster(const Survey& survey, const Gap& gap, std::vector<PassId> passes, Bytes promise_bytes) {
    Change change{.method = Method::MakeRaster, .safety = Safety::Check, .promise_bytes = promise_bytes};
    for (const PassId pass : passes) {
        const std::optional<ResourceId> depth = tested_depth(survey, gap, survey.frame.passes[pass]);
        if (depth) add_once(change.other_resources, *depth);
        change.edits.emplace_back(edits::MakeRaster{pass, depth});
        change.second_choice = change.second_choice || survey.frame.passes[pass].type == PassType::Compute;
        change.promise_bytes += survey.traffic_bytes(pass);
        for_each_touch(survey.frame, pass, [&](const Touch& touch) {
            if (touch.writes) add_once(change.resources, touch.view.resource);
        });
    }
    change.passes = std::move(passes);
    return change;
}

void propose_raster_passes(const Survey& survey, const Gap& gap, Changes& out) {
    std::vector<PassId> splitters = gap.passes;
    std::erase_if(splitters, [&](PassId pass) { return survey.frame.passes[pass].type == PassType::Raster; });
    const auto convertible = [&](PassId pass) { return can_become_raster(survey, gap, pass); };
    const Bytes round_trip =
        gap.before != nullptr && gap.after != nullptr ? round_trip_bytes(survey, *gap.before, *gap.after) : 0;
    if (round_trip > 0 && !splitters.empty() && std::ranges::all_of(splitters, convertible)) {
        out.push_back(made_raster(survey, gap, splitters, round_trip));
        return;
    }
    // One that names its targets can at least join the render pass on one side.
    for (const PassId id : splitters) {
        const Pass& pass = survey.frame.passes[id];
        if ((pass.depth || !pass.color.empty()) && convertible(id))
            out.push_back(made_raster(survey, gap, {id}, 0));
    }
}

/// An empty raster pass splits by what it declares to read, or by counting towards the limit of 8.
void propose_folding(const Survey& survey, const Gap& gap, Changes& out) {
    if (gap.before == nullptr || gap.after == nullptr) return;
    const bool over_limit = gap.before->break_reason == BreakReason::SubpassLimitReached;
    Change change{.method = Method::FoldEmptyPass,
                  .safety = Safety::Check,
                  .promise_bytes = round_trip_bytes(survey, *gap.before, *gap.after)};
    for (const PassId id : over_limit ? gap.before->passes : gap.passes) {
        const Pass& pass = survey.frame.passes[id];
        if (pass.type != PassType::Raster) return;
        bool is_idle = !draws_on_tile(survey, id) && pass.set_globals.empty();
        for_each_touch(survey.frame, id, [&](const Touch& touch) { is_idle = is_idle && !touch.writes; });
        if (!is_idle || (!over_limit && !pass.use_all_globals && pass.textures.empty())) continue;
        change.passes.push_back(id);
        change.edits.emplace_back(edits::Remove{id});
    }
    if (!change.passes.empty() && change.promise_bytes > 0) out.push_back(std::move(change));
}

/// A render pass that is there to clear, and loads first, gives the joined one its load op.
void add_opening_clears(const Survey& survey, const RenderPass& earlier, Change& change) {
    const PassId opener = earlier.passes.front();
    for_each_touch(survey.frame, opener, [&](const Touch& touch) {
        if (touch.way != Touch::Way::Output || !touch.use->clear ||
            !holds(change.resources, touch.view.resource))
            return;
        const Attachment* attachment = survey.attachment_of(opener, touch.view);
        if (attachment == nullptr || attachment->load != LoadAction::Load) return;
        edits::SetOps ops{opener, touch.view, LoadAction::Clear};
        if (!touch.use->stencil_access || touch.use->stencil_clear) ops.stencil_load = LoadAction::Clear;
        change.edits.emplace_back(ops);
    });
}

void propose_joins(const Survey& survey, Changes& out) {
    const std::vector<RenderPass>& render_passes = survey.plan.render_passes;
    for (std::size_t i = 1; i < render_passes.size(); ++i) {
        const PassId last = render_passes[i - 1].passes.back();
        const PassId next = render_passes[i].passes.front();
        const Bytes round_trip = round_trip_bytes(survey, render_passes[i - 1], render_passes[i]);
        if (index_of(last) + 1 != index_of(next) || round_trip == 0) continue;
        Change change{.method = Method::JoinRenderPasses,
                      .safety = Safety::Check,
                      .passes = {next},
                      .other_passes = {last},
                      .edits = {edits::Join{next}},
                      .promise_bytes = round_trip};
        for (const Attachment& attachment : render_passes[i].attachments) {
            if (survey.attachment_of(last, attachment.view) != nullptr) {
                add_once(change.resources, attachment.view.resource);
            }
        }
        add_opening_clears(survey, render_passes[i - 1], change);
        out.push_back(std::move(change));
    }
}

}  // namespace

void propose_merge_passes(const Survey& survey, Changes& out) {
    propose_joined_areas(survey, out);
    if (survey.is_capture) return propose_joins(survey, out);
    propose_folded_cameras(survey, out);
    Gap gap;
    const auto close_gap = [&](const RenderPass* after) {
        gap.after = after;
        if (gap.before != after) {
            propose_raster_passes(survey, gap, out);
            propose_folding(survey, gap, out);
        }
        gap = {.before = after};
    };
    std::uint32_t graph = 0;
    for (const PassId pass : survey.live()) {
        if (survey.frame.passes[pass].graph != graph) close_gap(nullptr);
        graph = survey.frame.passes[pass].graph;
        if (draws_on_tile(survey, pass)) {
            close_gap(survey.render_pass_of(pass));
        } else {
            gap.passes.push_back(pass);
        }
    }
    close_gap(nullptr);
}

}  // namespace tilecost::advice
