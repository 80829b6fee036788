#include "reports/commands/analysis/notices.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

#include "model/base/names.hpp"
#include "model/review/losses.hpp"
#include "model/scenario/knobs.hpp"
#include "reports/printers/json_values.hpp"
#include "reports/tree/report.hpp"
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
        add_if_new(sources, source);
    }
    return sources;
}

std::string assumed_share_text(const Frame& frame, const Bill& bill, Units units) {
    return fmt::format(
        "{} of the {} ({}) is assumed: {} are priced as declared, since what their shaders do cannot be "
        "seen.",
        size_text(bill.totals.assumed_bytes, units), size_text(bill.totals.total_bytes, units),
        percent_text(bill.totals.assumed_bytes, bill.totals.total_bytes),
        listed(assumed_sources(frame, bill)));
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
    add_topic(list, what_if_topic, texts_from(report.what_ifs, what_if_text));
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
    const std::string option = fmt::format("--{} {}", knob_of(effect.kind).option, effect.value);
    if (effect.names.empty()) return option + " changed nothing.";
    return fmt::format("{} {} {}.", option, knob_of(effect.kind).verb,
                       listed(tallied(effect.names), most_named));
}

void add_topic(std::vector<Notice>& list, const char* topic, const std::vector<std::string>& texts) {
    for (const std::string& text : texts) list.push_back({topic, text});
}

void add_derived_notices(std::vector<Notice>& list, std::span<const std::string> assumptions,
                         std::span<const urp::Unpriced> unpriced) {
    const auto is_about_upgrade = [](const std::string& text) {
        return text.find("after an upgrade") != std::string::npos;
    };
    for (const std::string& text : assumptions) {
        if (is_about_upgrade(text)) list.push_back({"Upgrade", text, Severity::Warning});
    }
    std::vector<std::string> names;
    for (const urp::Unpriced& part : unpriced) add_if_new(names, part.name);
    if (!names.empty())
        list.push_back({"Not priced",
                        fmt::format("The cost leaves out {}. The notes say why.", listed(names, 4)),
                        Severity::Warning});
    list.push_back(
        {"Derived",
         "These figures are derived from settings, by URP's rules. Unity did not run, no device was "
         "measured, and what scripts change at run time is not seen."});
    for (const urp::Unpriced& part : unpriced)
        list.push_back({"Not priced", fmt::format("{} is not priced. {}", part.name, part.why)});
    for (const std::string& text : assumptions) {
        if (!is_about_upgrade(text)) list.push_back({"Assumed", text});
    }
}

void add_source_notices(std::vector<Notice>& list, const Frame& frame, const Derivation* derivation) {
    if (derivation == nullptr) return add_topic(list, "Inferred", frame.assumptions);
    add_derived_notices(list, frame.assumptions, derivation->unpriced);
}

Json derivation_json(const Derivation& derivation) {
    Json keys = {{"quality", null_if_empty(derivation.quality)},
                 {"scene", null_if_empty(derivation.scene)},
                 {"profile", null_if_empty(derivation.profile)},
                 {"unpriced", Json::array()}};
    for (const urp::Unpriced& part : derivation.unpriced)
        keys["unpriced"].push_back({{"name", part.name}, {"why", part.why}});
    return keys;
}

}  // namespace tilecost
