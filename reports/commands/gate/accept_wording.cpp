#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <tuple>

#include "model/base/names.hpp"
#include "reports/commands/gate/check_wording.hpp"
#include "reports/commands/gate/command_text.hpp"
#include "reports/wording/phrases.hpp"

namespace tilecost {
namespace {

/// For each rule of the budget that no command accepts, the check that breaks it most.
std::vector<const Check*> rules_left_broken(const GateReport& report, std::size_t budget, Outcome least) {
    std::map<std::tuple<std::uint32_t, std::uint32_t, GateRule>, const Check*> worst;
    for (const FrameVerdict& frame : report.verdict.frames_of(budget)) {
        for (const Check& check : frame.checks) {
            if (check.outcome < least || accepts_by_command(report, check)) continue;
            const Check*& known = worst[{check.position.line, check.position.column, check.rule}];
            if (known == nullptr || check.value > known->value) known = &check;
        }
    }
    std::vector<const Check*> checks;
    checks.reserve(worst.size());
    for (const auto& [place, check] : worst) checks.push_back(check);
    return checks;
}

std::string step_to_accept(const BudgetFile& budgets, const Check& check) {
    const std::string place =
        check.position.line > 0 ? fmt::format("{}:{}", budgets.file, check.position.line) : "the frame file";
    if (!check.limit || check.rule == GateRule::MaxAgeDays || check.rule == GateRule::MaxIncrease)
        return fmt::format("change {} in {}", name_of(check.rule), place);
    if (check.rule == GateRule::MaxTriangles)
        return fmt::format("raise max_triangles to {} in {}", check.value, place);
    return fmt::format(R"(raise {} to "{}{}" in {})", name_of(check.rule),
                       budget_amount_text(check.value, budgets.units), is_per_second(check.rule) ? "/s" : "",
                       place);
}

std::string steps_to_accept(const BudgetFile& budgets, const std::vector<const Check*>& checks) {
    constexpr std::size_t most_steps = 6;
    std::vector<std::string> steps;
    steps.reserve(checks.size());
    for (const Check* check : checks) steps.push_back(step_to_accept(budgets, *check));
    return listed(steps, most_steps);
}

}  // namespace

std::string budget_amount_text(Bytes bytes, Units units) {
    const auto in_unit = [&](Bytes unit) { return (bytes + unit - 1) / unit; };
    if (bytes >= 10 * megabyte(units)) return fmt::format("{} MB", in_unit(megabyte(units)));
    if (bytes >= 10 * kilobyte(units)) return fmt::format("{} KB", in_unit(kilobyte(units)));
    return fmt::format("{} B", bytes);
}

std::string how_to_accept(const GateReport& report, CheckRef ref) {
    const std::string steps = steps_to_accept(
        report.verdict.budgets, rules_left_broken(report, ref.frame.gated.budget, ref.check.outcome));
    const bool has_command = std::ranges::any_of(ref.frame.checks, [&](const Check& check) {
        return check.outcome >= Outcome::Warning && accepts_by_command(report, check);
    });
    return fmt::format(R"({}. Or give the budget "waivers": [{{"rule": "{}", "reason": "..."}}].)",
                       has_command ? "--update-baseline is not enough: also " + steps : capitalized(steps),
                       name_of(ref.check.rule));
}

std::string what_else_it_takes(const GateReport& report, const FrameVerdict& frame) {
    const std::vector<const Check*> left = rules_left_broken(report, frame.gated.budget, Outcome::Failed);
    if (!left.empty())
        return "That is not enough to pass: also " + steps_to_accept(report.verdict.budgets, left) + ".";
    for (std::size_t budget = 0; budget < report.verdict.budgets.budgets.size(); ++budget) {
        if (!rules_left_broken(report, budget, Outcome::Failed).empty())
            return fmt::format(R"(That is not enough to pass: the budget "{}" also fails.)",
                               report.verdict.budgets.budgets[budget].name);
    }
    return {};
}

}  // namespace tilecost
