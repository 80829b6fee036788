#include "reports/commands/gate/command_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <tuple>

#include "model/base/names.hpp"
#include "model/scenario/derivation.hpp"
#include "model/scenario/knobs.hpp"
#include "reports/commands/gate/check_wording.hpp"
#include "reports/wording/phrases.hpp"

namespace tilecost {
namespace {

std::string plain_check_command(const std::string& budget_file) {
    return budget_file == default_budget_file ? "tilecost check"
                                              : "tilecost check --budget " + shell_word(budget_file);
}

/// Those that have no effect of their own: they pick a frame, or say what would else be assumed.
std::string picking_options(const Derivation& derivation) {
    const urp::Settings& settings = derivation.source.settings;
    std::string options;
    const auto add = [&](const char* option, const std::string& value) {
        if (!value.empty()) options += fmt::format(" --{} {}", option, shell_word(value));
    };
    add("profile", derivation.profile);
    add("quality", derivation.quality);
    add("scene", derivation.scene);
    if (derivation.folder.empty()) return options;
    if (settings.resolution != urp::assumed_resolution(settings.target))
        add("resolution", extent_text(settings.resolution));
    if (settings.fps != urp::assumed_fps(settings.target)) add("fps", fmt::format("{}", settings.fps));
    return options;
}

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
    return listed(texts_from(checks, [&](const Check* check) { return step_to_accept(budgets, *check); }),
                  most_steps);
}

}  // namespace

std::string shell_word(std::string_view word) {
    const auto is_plain = [](char c) {
        return (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') ||
               std::string_view("-_./=:+").find(c) != std::string_view::npos;
    };
    if (!word.empty() && std::ranges::all_of(word, is_plain)) return std::string(word);
    if (word.find_first_of("\"$`\\!") == std::string_view::npos) return '"' + std::string(word) + '"';
    std::string quoted = "'";
    for (const char c : word) quoted += c == '\'' ? std::string(R"('\'')") : std::string(1, c);
    return quoted + '\'';
}

std::string baseline_command(const std::string& budget_file, std::string_view flag) {
    return plain_check_command(budget_file).append(" ").append(flag);
}

bool accepts_by_command(const GateReport& report, const Check& check) {
    return accepts_baseline(check.rule) && !report.has_what_ifs;
}

std::string command_for(const GateReport& report, const Check& check) {
    const std::string& file = report.verdict.budgets.file;
    if (accepts_by_command(report, check)) return baseline_command(file, "--update-baseline");
    std::string command = plain_check_command(file);
    for (const std::string& word : report.overrides) command += " " + shell_word(word);
    return command;
}

std::string inspect_command(const FrameVerdict& frame, const Budget& budget) {
    std::string command = "tilecost analyze " + shell_word(frame.frame().file);
    if (const auto& derivation = frame.gated.derivation) command += picking_options(*derivation);
    const Overrides overrides = overrides_of(budget.what_if);
    const Override* platform = find_override(overrides, "platform");
    // It picks a project's target before any setting is read.
    if (platform != nullptr && !frame.gated.project_folder.empty())
        command += " --platform " + platform->value;
    for (const WhatIfEffect& effect : frame.gated.effects) {
        if (!effect.names.empty())
            command += fmt::format(" --{} {}", knob_of(effect.kind).option, shell_word(effect.value));
    }
    const bool leaves_tile =
        std::ranges::any_of(frame.checks, [](const Check& check) { return check.violation.has_value(); });
    return leaves_tile ? command + " --tile-only" : command;
}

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
