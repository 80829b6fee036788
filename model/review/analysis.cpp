#include "model/review/analysis.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "model/compiler/compilation.hpp"
#include "model/compiler/compile.hpp"
#include "model/compiler/partial_plans.hpp"
#include "model/frame/validate.hpp"
#include "model/review/find.hpp"
#include "model/review/losses.hpp"

namespace tilecost {
namespace {

Saving split_saving(const Analysis& analysis, const Plan& unmerged) {
    const Frame& frame = analysis.frame;
    const auto total = [&](const Plan& plan) { return price(frame, plan).totals.total_bytes; };
    const Bytes before = analysis.before.bill.totals.total_bytes;
    const std::vector<PassId>& culled = analysis.after.plan.culled;
    const Bytes after_culling = culled.empty() ? before : total(unoptimized_plan(frame, culled));
    const Bytes after_actions = total(unmerged);
    return {before - after_culling, after_culling - after_actions,
            after_actions - analysis.after.bill.totals.total_bytes,
            analysis.after.bill.memory.memoryless_bytes - analysis.before.bill.memory.memoryless_bytes};
}

void add_nonsense(const Frame& frame, std::vector<Finding>& findings) {
    // In the order of Nonsense::Kind.
    constexpr std::array rules{FindingRule::ListedTwice, FindingRule::AreaOutsideTarget,
                               FindingRule::TooManyMips, FindingRule::DrawsToBlocks};
    for (const Nonsense& found : find_nonsense(frame))
        findings.push_back({rules.at(index_of(found.kind)), Severity::Warning, found.pass, found.resource});
}

PricedPlan with_price(const Frame& frame, Plan plan) {
    Bill bill = price(frame, plan);
    return {std::move(plan), std::move(bill)};
}

std::pair<PricedPlan, Plan> compiled_and_unmerged(const Frame& frame) {
    const compiler::Compilation compiled(frame);
    PricedPlan merged = with_price(frame, compiled.merged_plan());
    return {std::move(merged), compiled.unmerged_plan()};
}

}  // namespace

Analysis analyze(Frame frame) {
    Analysis analysis{std::move(frame)};
    const Frame& declared = analysis.frame;
    const bool is_capture = ships_captured(declared);
    Plan unmerged;
    std::tie(analysis.after, unmerged) = compiled_and_unmerged(declared);
    analysis.before =
        with_price(declared, is_capture ? captured_with_causes(declared) : unoptimized_plan(declared));
    analysis.saving = split_saving(analysis, unmerged);

    std::vector<Finding>& findings = analysis.findings;
    if (is_capture && declared.compiler != Compiler::Ideal) {
        // What ran is the same under any rule set, and so is what it wastes.
        Frame as_ideal = declared;
        as_ideal.compiler = Compiler::Ideal;
        findings = analyze(std::move(as_ideal)).findings;
        return analysis;
    }
    add_nonsense(declared, findings);
    find_broken_promises(declared, analysis.shipped(), findings);
    if (declared.compiler != Compiler::Ideal) {
        find_unity_quirks(declared, analysis.after, findings);
    } else if (is_capture) {
        find_capture_waste(analysis, unmerged, findings);
        find_capture_setup(declared, analysis.before, findings);
    }
    if (declared.captured && !is_capture) find_difference_from_unity(declared, findings);
    std::ranges::stable_sort(findings, {}, [](const Finding& finding) {
        const bool is_memory = finding.rule == FindingRule::CouldBeTransient;
        return std::tuple(!is_loss(finding), finding.severity, is_memory, -finding.bytes);
    });
    return analysis;
}

}  // namespace tilecost
