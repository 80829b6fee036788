#include "reports/commands/comparison/comparison.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "reports/commands/analysis/analysis_report.hpp"
#include "reports/commands/device/estimate_wording.hpp"
#include "reports/commands/diff/diff_report.hpp"
#include "reports/wording/amounts.hpp"
#include "reports/wording/phrases.hpp"
#include "reports/wording/reasons.hpp"

namespace tilecost {
namespace {

template <class Id>
Table<Id, std::uint32_t> own_places(std::size_t count) {
    Table<Id, std::uint32_t> places(count);
    std::iota(places.begin(), places.end(), 0U);
    return places;
}

ComparedPlan compared_plan(const char* label, std::string about, const Frame& frame,
                           const PricedPlan& priced) {
    return {.label = label,
            .about = std::move(about),
            .frame = &frame,
            .priced = &priced,
            .columns = own_places<PassId>(frame.passes.size()),
            .rows = own_places<ResourceId>(frame.resources.size())};
}

void align_by_matching(Comparison& comparison, const Matching& matching) {
    auto& [was, now] = comparison.plans;
    was.columns = matching.was.places;
    now.columns = matching.now.places;
    auto next_row = static_cast<std::uint32_t>(now.rows.size());
    for (const ResourceId id : was.rows.ids()) {
        const std::optional<ResourceId> kept = matching.was.resources[id];
        was.rows[id] = kept ? now.rows[*kept] : next_row++;
    }
    for (const PassId id : now.columns.ids()) comparison.passes.push_back({matching.now.passes[id], id});
    for (const PassId id : was.columns.ids()) {
        if (!matching.was.passes[id]) comparison.passes.push_back({id, std::nullopt});
    }
}

}  // namespace

Comparison comparison_of(const AnalysisReport& report) {
    const Analysis& analysis = report.analysis;
    const Frame& frame = analysis.frame;
    const auto plan = [&](const char* label, const PricedPlan& priced) {
        return compared_plan(label, std::string(plan_title(priced.plan.source)), frame, priced);
    };
    Comparison comparison{.title = frame.name,
                          .settings = settings_text(frame),
                          .units = report.units,
                          .plans = {plan("Before", analysis.before), plan("After", analysis.after)},
                          .main = ships_captured(frame) ? 0U : 1U};
    for (const WhatIfEffect& effect : report.what_ifs) {
        comparison.settings +=
            (&effect == report.what_ifs.data() ? ". What if: " : " ") + what_if_text(effect);
    }
    if (report.estimates) {
        comparison.plans[0].estimate = &report.estimates->before;
        comparison.plans[1].estimate = &report.estimates->after;
    }
    for (const PassId id : frame.passes.ids()) comparison.passes.push_back({id, id});
    return comparison;
}

Comparison comparison_of(const DiffReport& report) {
    const Diff& diff = report.diff;
    const auto plan = [&](const char* label, Side side) {
        ComparedPlan compared =
            compared_plan(label, side_title(diff, side), diff.frame(side), diff.sides[side].priced);
        if (report.estimates) compared.estimate = &(*report.estimates)[side];
        return compared;
    };
    const std::string was = settings_text(diff.frame(Side::Old));
    const std::string now = settings_text(diff.frame(Side::New));
    Comparison comparison{.title = side_title(diff, Side::Old) + " → " + side_title(diff, Side::New),
                          .settings = was == now ? now : fmt::format("Old: {}. New: {}", was, now),
                          .units = report.units,
                          .plans = {plan("Old", Side::Old), plan("New", Side::New)},
                          .is_diff = true};
    align_by_matching(comparison, diff.matching);
    return comparison;
}

std::string saving_remark(const AnalysisReport& report) {
    const Bytes before = report.analysis.before.bill.totals.total_bytes;
    const Bytes after = report.analysis.after.bill.totals.total_bytes;
    if (ships_captured(report.analysis.frame)) {
        return fmt::format("A render graph compiler would make that {}.", size_text(after, report.units));
    }
    if (after >= before)
        return fmt::format("Unoptimized, it would move {}.", size_text(before, report.units));
    return fmt::format("The compiler saves {} of the unoptimized {}.", percent_text(before - after, before),
                       size_text(before, report.units));
}

std::vector<DearPass> dearest_passes(const Comparison& comparison, std::size_t count) {
    const auto& plans = comparison.plans;
    const std::array totals{totals_by_pass(*plans[0].frame, plans[0].bill()),
                            totals_by_pass(*plans[1].frame, plans[1].bill())};
    const auto totals_of = [&](const PassPair& pair, std::size_t side) {
        return pair[side] ? totals[side][*pair[side]] : Totals{};
    };
    const auto weight = [&](const PassPair& pair) {
        const Bytes either = std::max(totals_of(pair, 0).total_bytes, totals_of(pair, 1).total_bytes);
        return std::pair(comparison.is_diff ? either : totals_of(pair, comparison.main).total_bytes, either);
    };
    std::vector<PassPair> pairs = comparison.passes;
    std::ranges::stable_sort(pairs, std::greater{}, weight);
    std::vector<DearPass> dearest;
    for (const PassPair& pair : pairs) {
        if (dearest.size() == count || weight(pair).second == 0) break;
        const std::size_t side = pair[1] ? 1 : 0;
        dearest.push_back(
            {pass_text(*plans[side].frame, *pair[side]), pair, {totals_of(pair, 0), totals_of(pair, 1)}});
    }
    return dearest;
}

ReportTable estimates_table(const Comparison& comparison) {
    ReportTable table{"Estimate for " + device_choice_text(comparison.plans[0].estimate->choice),
                      {{"plan", "Not a measurement"},
                       {"raw_bytes", "Raw", Measure::Bytes},
                       {"estimated_bytes", "Estimate", Measure::Bytes},
                       {"estimated_low_bytes", "Low", Measure::Bytes},
                       {"estimated_high_bytes", "High", Measure::Bytes},
                       {"estimated_bytes_per_second", "Estimate", Measure::BytesPerSecond}}};
    for (const ComparedPlan& plan : comparison.plans) {
        const EstimatedBytes& total = plan.estimate->total;
        table.rows.push_back({plan.label, plan.estimate->raw_bytes, total.bytes, total.low_bytes,
                              total.high_bytes, per_second(*plan.frame, total.bytes)});
    }
    return table;
}

std::vector<std::string> estimate_sentences(const Comparison& comparison) {
    const ComparedPlan& plan = comparison.plans[comparison.main];
    std::vector<std::string> sentences{estimate_sentence(*plan.frame, *plan.estimate, comparison.units)};
    for (DeviceNotice& notice :
         device_notices(*plan.frame, plan.priced->plan, *plan.estimate, comparison.units)) {
        sentences.push_back(std::move(notice.message));
    }
    return sentences;
}

bool is_warning(const Notice& notice) {
    return notice.topic == warning_topic;
}

ReportTable notices_table(const std::vector<Notice>& notices) {
    ReportTable table{"Assumptions", {{"topic", "Topic"}, {"text", "Note"}}};
    for (const Notice& notice : notices) table.rows.push_back({notice.topic, notice.text});
    return table;
}

}  // namespace tilecost
