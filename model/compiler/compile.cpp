#include "model/compiler/compile.hpp"

#include <algorithm>

#include "model/compiler/fold_resolves.hpp"
#include "model/compiler/load_store.hpp"
#include "model/compiler/memoryless.hpp"
#include "model/compiler/merging.hpp"
#include "model/compiler/partial_plans.hpp"
#include "model/compiler/rejection.hpp"

namespace tilecost {
namespace {

using namespace compiler;

Plan run_phases(const Frame& frame, const Rules& rules, std::vector<PassId> folded) {
    const Versions versions = build_versions(frame, rules);
    check_declarations(frame, rules, versions);
    Survivors survivors = cull(frame, rules, versions);
    for (const PassId pass : folded) survivors.live[pass] = 0;
    std::vector<MergedPass> merged = merge(frame, rules, versions, survivors);
    const Lifetimes lifetimes(rules, versions, survivors);
    const Schedule schedule{frame, rules, versions, survivors, lifetimes};
    (rules.actions_follow_content ? decide_actions_by_content : decide_actions_by_lifetime)(schedule, merged);

    Plan plan{.folded = std::move(folded), .memoryless = find_memoryless(schedule, merged)};
    if (rules.merges) check_render_passes(schedule, merged, plan.memoryless);
    for (const PassId pass : frame.passes.ids()) {
        if (!survivors.is_live(pass) && !std::ranges::binary_search(plan.folded, pass))
            plan.culled.push_back(pass);
    }
    plan.render_passes.reserve(merged.size());
    for (MergedPass& render_pass : merged) plan.render_passes.push_back(std::move(render_pass.plan));
    return plan;
}

Plan compile_by(const Frame& frame, const Rules& rules) {
    std::optional<FoldedFrame> folded = rules.folds_resolves ? fold_resolves(frame) : std::nullopt;
    return folded ? run_phases(folded->frame, rules, std::move(folded->folded))
                  : run_phases(frame, rules, {});
}

}  // namespace

Plan compile(const Frame& frame) {
    return compile(frame, answers_of(frame.platform));
}

Plan compile(const Frame& frame, const DeviceAnswers& device) {
    return compile_by(frame, rules_for(frame, device));
}

Plan unmerged_plan(const Frame& frame) {
    Rules rules = rules_for(frame, answers_of(frame.platform));
    rules.merges = false;
    Plan plan = compile_by(frame, rules);
    if (rules.keeps_captured_subpasses) return plan;
    // Framebuffer fetch counts as part of merging, so inputs leave the list and are priced as samples.
    for (RenderPass& render_pass : plan.render_passes) {
        const Pass& pass = frame.passes[render_pass.passes.front()];
        std::erase_if(render_pass.attachments, [&](const Attachment& attachment) {
            return std::ranges::find(pass.inputs, attachment.view, &Use::view) != pass.inputs.end() &&
                   std::ranges::find(pass.color, attachment.view, &Use::view) == pass.color.end() &&
                   !(pass.depth && pass.depth->view() == attachment.view);
        });
    }
    return plan;
}

Plan shipped_plan(const Frame& frame) {
    return ships_captured(frame) ? captured_with_causes(frame) : compile(frame);
}

}  // namespace tilecost
