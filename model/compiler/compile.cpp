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

/// The phases that do not ask whether passes merge, so that one run serves both plans.
class EarlyPhases {
  public:
    EarlyPhases(const Frame& declared, const Rules& rules)
        : folded_(rules.folds_resolves ? fold_resolves(declared) : std::nullopt),
          frame_(folded_ ? folded_->frame : declared),
          rules_(rules),
          versions_(build_versions(frame_, rules)),
          survivors_(check_and_cull()),
          lifetimes_(rules, versions_, survivors_) {}

    [[nodiscard]] Plan merged_plan() const { return finish(rules_); }

    [[nodiscard]] Plan unmerged_plan() const {
        Rules rules = rules_;
        rules.merges = false;
        Plan plan = finish(rules);
        if (!rules.keeps_captured_subpasses) detach_inputs(plan);
        return plan;
    }

  private:
    [[nodiscard]] Survivors check_and_cull() const {
        check_declarations(frame_, rules_, versions_);
        Survivors survivors = cull(frame_, rules_, versions_);
        if (!folded_) return survivors;
        for (const PassId pass : folded_->folded) survivors.live[pass] = 0;
        return survivors;
    }

    [[nodiscard]] Plan finish(const Rules& rules) const {
        std::vector<MergedPass> merged = merge(frame_, rules, versions_, survivors_);
        const Schedule schedule{frame_, rules, versions_, survivors_, lifetimes_};
        (rules.actions_follow_content ? decide_actions_by_content : decide_actions_by_lifetime)(schedule,
                                                                                                merged);
        Plan plan{.memoryless = find_memoryless(schedule, merged)};
        if (rules.merges) check_render_passes(schedule, merged, plan.memoryless);
        if (folded_) plan.folded = folded_->folded;
        for (const PassId pass : frame_.passes.ids()) {
            if (!survivors_.is_live(pass) && !std::ranges::binary_search(plan.folded, pass))
                plan.culled.push_back(pass);
        }
        plan.render_passes.reserve(merged.size());
        for (MergedPass& render_pass : merged) plan.render_passes.push_back(std::move(render_pass.plan));
        return plan;
    }

    /// Framebuffer fetch counts as part of merging, so inputs leave the list and are priced as samples.
    void detach_inputs(Plan& plan) const {
        for (RenderPass& render_pass : plan.render_passes) {
            const Pass& pass = frame_.passes[render_pass.passes.front()];
            std::erase_if(render_pass.attachments, [&](const Attachment& attachment) {
                return std::ranges::find(pass.inputs, attachment.view, &Use::view) != pass.inputs.end() &&
                       std::ranges::find(pass.color, attachment.view, &Use::view) == pass.color.end() &&
                       !(pass.depth && pass.depth->view() == attachment.view);
            });
        }
    }

    std::optional<FoldedFrame> folded_;
    const Frame& frame_;
    Rules rules_;
    Versions versions_;
    Survivors survivors_;
    Lifetimes lifetimes_;
};

}  // namespace

Plan compile(const Frame& frame) {
    return compile(frame, answers_of(frame.platform));
}

Plan compile(const Frame& frame, const DeviceAnswers& device) {
    return EarlyPhases(frame, rules_for(frame, device)).merged_plan();
}

Plan unmerged_plan(const Frame& frame) {
    return EarlyPhases(frame, rules_for(frame, answers_of(frame.platform))).unmerged_plan();
}

CompiledPlans compiled_plans(const Frame& frame) {
    const EarlyPhases phases(frame, rules_for(frame, answers_of(frame.platform)));
    Plan merged = phases.merged_plan();
    return {std::move(merged), phases.unmerged_plan()};
}

Plan shipped_plan(const Frame& frame) {
    return ships_captured(frame) ? captured_with_causes(frame) : compile(frame);
}

}  // namespace tilecost
