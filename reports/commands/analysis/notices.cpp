#include "reports/commands/analysis/notices.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

#include "model/base/names.hpp"
#include "model/review/losses.hpp"
#include "model/scenario/knobs.hpp"
#include "reports/commands/analysis/derived_notices.hpp"
#include "reports/tree/notice.hpp"
#include "reports/wording/amounts.hpp"
#include "reports/wording/findings.hpp"
#include "reports/wording/phrases.hpp"

namespace tilecost {
namespace {

void add_plan_notices(std::vector<Notice>& list, const Analysis& analysis) {
    const Frame& frame = analysis.frame;
    const std::string rules =
        fmt::format("compiled by the {} rules for {}", name_of(frame.compiler), name_of(frame.platform));
    if (ships_captured(frame)) {
        const char* before = provenance_of(frame).api == Api::Gles ? "is inferred to have run" : "ran";
        list.push_back(
            {"Before",
             fmt::format("Before is what the program {}. A capture has no frame rate: --fps sets it.",
                         before)});
        list.push_back(routine_notice("After", "After is the same passes " + rules + "."));
        return;
    }
    list.push_back(routine_notice(
        "Before",
        "Before is the frame without the compiler: nothing culled or merged, targets loaded and stored."));
    list.push_back(routine_notice("After", "After is the frame " + rules + "."));
    const auto is_difference = [](const Finding& finding) {
        return finding.rule == FindingRule::DiffersFromUnity;
    };
    if (frame.captured && std::ranges::none_of(analysis.findings, is_difference))
        list.push_back(
            {"Cross-check", "Cross-check: compiling this frame gives the same plan that Unity recorded."});
}

/// What the assumed transfers of `bill` are, in the reader's words.
std::vector<std::string> assumed_sources(const Frame& frame, const Bill& bill) {
    std::vector<std::string> sources;
    for (const Transfer& transfer : bill.transfers) {
        if (!transfer.assumed) continue;
        const char* source = frame.passes[transfer.pass].type == PassType::Unsafe ? "unsafe passes"
                             : transfer.reason == Reason::SampledAsGlobal
                                 ? "reads of global textures"
                                 : "the textures and buffers that draws have bound";
        if (std::ranges::find(sources, source) == sources.end()) sources.emplace_back(source);
    }
    return sources;
}

std::string assumed_share_text(const Frame& frame, const Bill& bill, Units units) {
    const std::vector<std::string> sources = assumed_sources(frame, bill);
    return fmt::format(
        "{} of the {} ({}) is assumed: {} are priced as declared, since what their shaders do cannot be "
        "seen.",
        size_text(bill.totals.assumed_bytes, units), size_text(bill.totals.total_bytes, units),
        percent_text(bill.totals.assumed_bytes, bill.totals.total_bytes), listed(sources, sources.size()));
}

/// Each name once, in order: passes share names, and so do the textures of different graphs.
std::vector<std::string> tallied(const std::vector<std::string>& names) {
    std::map<std::string_view, std::size_t> counts;
    for (const std::string& name : names) ++counts[name];
    std::vector<std::string> distinct;
    for (const std::string& name : names) {
        const std::size_t count = std::exchange(counts[name], 0);
        if (count > 0) distinct.push_back(count == 1 ? name : fmt::format("{} ({} of them)", name, count));
    }
    return distinct;
}

}  // namespace

std::vector<Notice> notices(const AnalysisReport& report) {
    const Frame& frame = report.analysis.frame;
    const Bill& bill = report.analysis.shipped().bill;
    std::vector<Notice> list;
    if (report.derivation) add_source_notices(list, frame, report.derivation.get());
    if (report.derivation && !urp::undescribed_features(report.derivation->source.settings).empty())
        list.push_back(
            {"Not priced", "`tilecost settings` prints a description of each custom feature to start from."});
    add_plan_notices(list, report.analysis);
    for (const WhatIfEffect& effect : report.what_ifs) list.push_back({what_if_topic, what_if_text(effect)});
    if (bill.totals.assumed_bytes > 0)
        list.push_back({"Assumed", assumed_share_text(frame, bill, report.units)});
    if (!report.derivation) add_source_notices(list, frame, nullptr);
    add_closing_notices(list, report.units, report.estimates.has_value());
    return list;
}

bool loses_content(const Analysis& analysis) {
    return std::ranges::any_of(analysis.findings, is_loss);
}

void add_loss_notices(std::vector<Notice>& list, const Frame& frame, std::span<const Finding> findings,
                      Units units) {
    constexpr std::size_t most_named = 3;
    std::size_t count = 0;
    for (const Finding& finding : findings) {
        if (is_loss(finding) && ++count <= most_named)
            list.push_back({lost_content_topic, finding_text(frame, finding, units), Severity::Error});
    }
    if (count > most_named) list.back().text += fmt::format(" Of such losses there are {} in all.", count);
}

std::string source_text(const Frame& frame, const Derivation* derivation) {
    return settings_text(frame) + (derivation != nullptr ? "; derived from settings" : "");
}

std::string settings_text(const Frame& frame) {
    return fmt::format("{} at {:g} fps{}, {} rules on {}", extent_text(frame.resolution), frame.fps,
                       frame.msaa > 1 ? fmt::format(", {}x MSAA", frame.msaa) : "", name_of(frame.compiler),
                       name_of(frame.platform));
}

std::string what_if_text(const WhatIfEffect& effect) {
    constexpr std::size_t most_named = 8;
    const std::string option = fmt::format("--{} {}", what_if_option(effect.kind), effect.value);
    if (effect.names.empty()) return option + " changed nothing.";
    return fmt::format("{} {} {}.", option, knob_of(effect.kind).verb,
                       listed(tallied(effect.names), most_named));
}

std::string_view what_if_option(WhatIfEffect::Kind kind) {
    return knob_of(kind).option;
}

}  // namespace tilecost
