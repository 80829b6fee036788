#include "reports/commands/analysis/headline.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "model/base/names.hpp"
#include "reports/commands/analysis/notices.hpp"
#include "reports/commands/device/estimate_wording.hpp"
#include "reports/commands/tile_only/tile_only_report.hpp"
#include "reports/wording/amounts.hpp"
#include "reports/wording/fixes/fix_wording.hpp"
#include "reports/wording/phrases.hpp"
#include "reports/wording/reasons.hpp"

namespace tilecost {
namespace {

std::string cost_sentence(const AnalysisReport& report) {
    const Frame& frame = report.analysis.frame;
    if (frame.passes.size() == 0) return "This frame has no passes, so it moves nothing.";
    const Bytes bytes = report.analysis.shipped().bill.totals.total_bytes;
    return fmt::format("{} {} a frame between the GPU and memory: {}.",
                       ships_captured(frame) ? "As captured, it moves" : "Moves",
                       size_text(bytes, report.units), rate_text(per_second(frame, bytes), report.units));
}

ReportTable before_after_table(const AnalysisReport& report) {
    const Analysis& analysis = report.analysis;
    const Frame& frame = analysis.frame;
    const auto amounts = [](std::string title) {
        return Column{.title = std::move(title), .measure = Measure::Number};
    };
    ReportTable table{
        .columns = {Column{}, amounts(fmt::format("Before ({})", plan_title(analysis.before.plan.source))),
                    amounts(fmt::format("After ({})", plan_title(analysis.after.plan.source))),
                    amounts(ships_captured(frame) ? "Could save" : "Saved"), amounts("")}};
    const auto add = [&](const char* title, Bytes before, Bytes after, std::string (*words)(Bytes, Units)) {
        table.rows.push_back({title, words(before, report.units), words(after, report.units),
                              words(before - after, report.units),
                              before > after ? percent_text(before - after, before) : ""});
    };
    const Bill& before = analysis.before.bill;
    const Bill& after = analysis.after.bill;
    add("Traffic a frame", before.totals.total_bytes, after.totals.total_bytes, size_text);
    add("Traffic a second", per_second(frame, before.totals.total_bytes),
        per_second(frame, after.totals.total_bytes), rate_text);
    if (report.estimates)
        add("Estimated traffic a frame", report.estimates->before.total.bytes,
            report.estimates->after.total.bytes, size_text);
    add("Memory allocated", before.memory.allocated_bytes, after.memory.allocated_bytes, size_text);
    add("Memory at its peak", before.memory.peak_bytes, after.memory.peak_bytes, size_text);
    return table;
}

void write_saving_steps(Document& document, const AnalysisReport& report) {
    const Saving& saving = report.analysis.saving;
    std::vector<std::string> gains;
    std::vector<std::string> losses;
    const auto add = [&](Bytes bytes, const char* step) {
        if (bytes > 0) gains.push_back(fmt::format("{} by {}", size_text(bytes, report.units), step));
        if (bytes < 0) losses.push_back(fmt::format("{} by {}", size_text(-bytes, report.units), step));
    };
    add(saving.culling_bytes, "culling");
    add(saving.actions_bytes, "load and store actions");
    add(saving.merging_bytes, "merging and framebuffer fetch");
    if (gains.empty() && losses.empty()) return;
    const bool is_capture = ships_captured(report.analysis.frame);
    std::string text = is_capture ? "The compiled plan would" : "The compiler";
    if (!gains.empty()) text += (is_capture ? " save " : " saves ") + listed(gains, gains.size());
    if (!gains.empty() && !losses.empty()) text += ", but";
    if (!losses.empty()) text += (is_capture ? " add " : " adds ") + listed(losses, losses.size());
    document.item(text + ".");
}

void write_memoryless(Document& document, const AnalysisReport& report) {
    constexpr std::size_t most_named = 6;
    const Frame& frame = report.analysis.frame;
    const Memory& memory = report.analysis.after.bill.memory;
    std::vector<std::string> names;
    for (const Allocation& allocation : memory.allocations) {
        if (allocation.memoryless_bytes == 0) continue;
        const Resource& texture = frame.resources[allocation.texture];
        names.push_back(texture.name + (allocation.allocated_bytes > 0 ? " (its MSAA samples)" : ""));
    }
    if (names.empty()) return;
    document.item(fmt::format("{} {} memoryless: {}.", size_text(memory.memoryless_bytes, report.units),
                              ships_captured(frame) ? "could be" : "is", listed(names, most_named)));
}

void write_finding_counts(Document& document, const std::vector<Finding>& findings) {
    std::vector<std::string> counts;
    for (const Severity severity : {Severity::Error, Severity::Warning}) {
        const auto count =
            static_cast<std::size_t>(std::ranges::count(findings, severity, &Finding::severity));
        if (count > 0)
            counts.push_back(counted(count, name_of(severity), fmt::format("{}s", name_of(severity))));
    }
    if (!counts.empty()) document.item(fmt::format("Findings below: {}.", listed(counts, counts.size())));
}

}  // namespace

void write_headline(Document& document, const AnalysisReport& report) {
    const Frame& frame = report.analysis.frame;
    document.title(frame.name);
    document.paragraph(settings_text(frame));
    for (const WhatIfEffect& effect : report.what_ifs)
        document.paragraph(fmt::format("{}: {}", what_if_topic, what_if_text(effect)), Tone::Warning);
    document.lead(cost_sentence(report));
    if (frame.passes.size() == 0) return;

    document.table(before_after_table(report));
    write_saving_steps(document, report);
    write_memoryless(document, report);
    if (report.advice) document.item(avoidable_text(*report.advice, report.units));
    if (const Estimate* estimate = report.shipped_estimate())
        document.item(estimate_sentence(frame, *estimate, report.units));
    if (report.tile_only) document.item(tile_only_verdict_text(frame, *report.tile_only, report.units));
    write_finding_counts(document, report.analysis.findings);
}

}  // namespace tilecost
