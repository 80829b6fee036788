#include "model/compiler/compile.hpp"

#include <algorithm>

#include "model/compiler/compilation.hpp"
#include "model/compiler/load_store.hpp"
#include "model/compiler/memoryless.hpp"
#include "model/compiler/merging.hpp"
#include "model/compiler/partial_plans.hpp"
#include "model/compiler/rejection.hpp"

namespace tilecost {
namespace compiler {

Compilation::Compilation(const Frame& frame, const DeviceAnswers& device)
    : declared_(frame),
      rules_(rules_for(frame, device)),
      folded_(rules_.folds_resolves ? fold_resolves(frame) : std::nullopt),
      versions_(build_versions(this->frame(), rules_)),
      survivors_(check_and_cull()),
      lifetimes_(rules_, versions_, survivors_) {}

Survivors Compilation::check_and_cull() const {
    check_declarations(frame(), rules_, versions_);
    Survivors survivors = cull(frame(), rules_, versions_);
    if (!folded_) return survivors;
    for (const PassId pass : folded_->folded) survivors.live[pass] = 0;
    return survivors;
}

Plan Compilation::finish(const Rules& rules) const {
    std::vector<MergedPass> merged = merge(frame(), rules, versions_, survivors_);
    const Schedule schedule{frame(), rules, versions_, survivors_, lifetimes_};
    (rules.actions_follow_content ? decide_actions_by_content : decide_actions_by_lifetime)(schedule, merged);

    Plan plan{.memoryless = find_memoryless(schedule, merged)};
    if (rules.merges) check_render_passes(schedule, merged, plan.memoryless);
    if (folded_) plan.folded = folded_->folded;
    for (const PassId pass : frame().passes.ids()) {
        if (!survivors_.is_live(pass) && !std::ranges::binary_search(plan.folded, pass))
            plan.culled.push_back(pass);
    }
    plan.render_passes.reserve(merged.size());
    for (MergedPass& render_pass : merged) plan.render_passes.push_back(std::move(render_pass.plan));
    return plan;
}

Plan Compilation::unmerged_plan() const {
    Rules rules = rules_;
    rules.merges = false;
    Plan plan = finish(rules);
    if (rules.keeps_captured_subpasses) return plan;
    // Framebuffer fetch counts as part of merging, so inputs leave the list and are priced as samples.
    for (RenderPass& render_pass : plan.render_passes) {
        const Pass& pass = declared_.passes[render_pass.passes.front()];
        std::erase_if(render_pass.attachments, [&](const Attachment& attachment) {
            return std::ranges::find(pass.inputs, attachment.view, &Use::view) != pass.inputs.end() &&
                   std::ranges::find(pass.color, attachment.view, &Use::view) == pass.color.end() &&
                   !(pass.depth && pass.depth->view() == attachment.view);
        });
    }
    return plan;
}

std::vector<LostContent> Compilation::lost_by(const Plan& plan) const {
    return versions_.are_as_declared && !folded_ ? find_lost_content(declared_, plan, versions_)
                                                 : tilecost::find_lost_content(declared_, plan);
}

}  // namespace compiler

Plan compile(const Frame& frame) {
    return compiler::Compilation(frame).merged_plan();
}

Plan compile(const Frame& frame, const DeviceAnswers& device) {
    return compiler::Compilation(frame, device).merged_plan();
}

Plan unmerged_plan(const Frame& frame) {
    return compiler::Compilation(frame).unmerged_plan();
}

Plan shipped_plan(const Frame& frame) {
    return ships_captured(frame) ? captured_with_causes(frame) : compile(frame);
}

}  // namespace tilecost
