#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <tuple>

#include "model/base/names.hpp"
#include "model/scenario/derivation.hpp"
#include "model/scenario/knobs.hpp"
#include "reports/commands/gate/gate_report.hpp"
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

/// Null if no other budget fails on what no command accepts.
const Budget* other_failing_budget(const GateReport& report, std::size_t own) {
    const std::vector<Budget>& budgets = report.verdict.budgets.budgets;
    for (std::size_t i = 0; i < budgets.size(); ++i) {
        if (i != own && !rules_left_broken(report, i, Outcome::Failed).empty()) return &budgets[i];
    }
    return nullptr;
}

std::string waiver_step(const std::vector<GateRule>& rules) {
    const auto waiver = [](GateRule rule) {
        return fmt::format(R"({{"rule": "{}", "reason": "..."}})", name_of(rule));
    };
    return fmt::format(R"(give the budget "waivers": [{}])", joined(texts_from(rules, waiver), ", "));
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

const Check* first_to_accept(const GateReport& report, const FrameVerdict& frame, AcceptedBy way) {
    const auto found = std::ranges::find_if(frame.checks, [&](const Check& check) {
        return check.outcome >= Outcome::Warning &&
               accepts_by_command(report, check) == (way == AcceptedBy::Command);
    });
    return found == frame.checks.end() ? nullptr : &*found;
}

Acceptance how_to_accept(const GateReport& report, const FrameVerdict& frame) {
    constexpr std::size_t most_steps = 6;
    const Check* own = first_to_accept(report, frame, AcceptedBy::Hand);
    const bool has_command = first_to_accept(report, frame, AcceptedBy::Command) != nullptr;
    if (own == nullptr && !has_command) return {};
    const auto left =
        rules_left_broken(report, frame.gated.budget, own != nullptr ? own->outcome : Outcome::Failed);
    std::vector<GateRule> blocking;  // a rule that only warns does not keep the gate from passing
    for (const Check* check : left) {
        if (has_command && check->outcome == Outcome::Failed) add_if_new(blocking, check->rule);
    }
    const Budget* other = has_command ? other_failing_budget(report, frame.gated.budget) : nullptr;
    const bool comes_first = !blocking.empty() || other != nullptr;

    const auto step = [&](const Check* check) { return step_to_accept(report.verdict.budgets, *check); };
    const std::string steps = listed(texts_from(left, step), most_steps);
    std::vector<std::string> sentences;
    if (comes_first) sentences.emplace_back("--update-baseline is not enough to pass.");
    if (!blocking.empty()) {
        sentences.push_back(fmt::format("First {}, or {}.", steps, waiver_step(blocking)));
    } else if (own != nullptr) {
        sentences.push_back(fmt::format("{}. Or {}.", capitalized(steps), waiver_step({own->rule})));
    }
    if (other != nullptr)
        sentences.push_back(fmt::format(R"(The budget "{}" also fails: see to that first.)", other->name));
    return {joined(sentences, " "), comes_first};
}

}  // namespace tilecost
