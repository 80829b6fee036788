#include "reports/commands/gate/command_text.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "model/scenario/derivation.hpp"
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
            command.append(" --")
                .append(what_if_option(effect.kind))
                .append(" ")
                .append(shell_word(effect.value));
    }
    const bool leaves_tile =
        std::ranges::any_of(frame.checks, [](const Check& check) { return check.violation.has_value(); });
    return leaves_tile ? command + " --tile-only" : command;
}

}  // namespace tilecost
