#include "reports/commands/analysis/sections.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "model/base/names.hpp"
#include "reports/commands/analysis/frame_facts.hpp"
#include "reports/commands/analysis/notices.hpp"
#include "reports/commands/device/estimate_wording.hpp"
#include "reports/commands/tile_only/tile_only_report.hpp"
#include "reports/printers/escape.hpp"
#include "reports/printers/text_width.hpp"
#include "reports/wording/amounts.hpp"
#include "reports/wording/findings.hpp"
#include "reports/wording/fixes/fix_wording.hpp"
#include "reports/wording/phrases.hpp"

namespace tilecost {
namespace {

void write_by_severity(Document& document, Severity severity, std::string_view text) {
    const Tone tone = severity == Severity::Error     ? Tone::Bad
                      : severity == Severity::Warning ? Tone::Warning
                                                      : Tone::Faint;
    document.item(fmt::format("{}:", name_of(severity)), text, tone);
}

void write_dearest_resources(Document& document, const Frame& frame, const Bill& bill) {
    constexpr std::size_t most_resources = 5;
    const auto totals = totals_by_resource(frame, bill);
    std::vector<ResourceId> dearest;
    for (const ResourceId id : frame.resources.ids()) {
        if (totals[id].total_bytes > 0) dearest.push_back(id);
    }
    if (dearest.size() < 2) return;
    std::ranges::stable_sort(dearest, std::greater(), [&](ResourceId id) { return totals[id].total_bytes; });
    dearest.resize(std::min(dearest.size(), most_resources));
    ReportTable table{.columns = {{.title = "Name"},
                                  {.title = "Format"},
                                  {.title = "Size"},
                                  {.measure = Measure::Bytes},
                                  {.title = "Share", .measure = Measure::Share}}};
    for (const ResourceId id : dearest) {
        const Resource& resource = frame.resources[id];
        const Bytes bytes = totals[id].total_bytes;
        table.rows.push_back(
            {has_several_graphs(frame) ? fmt::format("{} ({})", resource.name, frame.graphs[resource.graph])
                                       : resource.name,
             std::string(format_title(resource)),
             resource.is_buffer
                 ? ""
                 : shape_text(extent_of(frame, resource), resource.layers, samples_of(frame, resource)),
             bytes, static_cast<double>(bytes) / static_cast<double>(bill.totals.total_bytes)});
    }
    document.heading("Traffic by resource, largest first");
    document.table(table);
}

/// Only the largest few of each rule, so that one rule cannot bury the others.
void write_findings(Document& document, const AnalysisReport& report) {
    const std::vector<Finding>& findings = report.analysis.findings;
    if (findings.empty()) return;
    document.heading("Findings");
    std::map<FindingRule, std::size_t> seen;
    std::size_t left_out = 0;
    for (const Finding& finding : findings) {
        const std::size_t most_of_rule = finding.severity == Severity::Error ? 10 : 3;
        if (++seen[finding.rule] > most_of_rule) {
            ++left_out;
        } else {
            write_by_severity(document, finding.severity,
                              finding_text(report.analysis.frame, finding, report.units));
        }
    }
    if (left_out > 0) {
        document.paragraph(fmt::format("The JSON report and the workbook have {} of the same kinds.",
                                       counted(left_out, "more finding", "more findings")),
                           Tone::Faint);
    }
}

void write_top_fixes(Document& document, const AnalysisReport& report) {
    const Frame& frame = report.analysis.frame;
    const std::vector<const Fix*> fixes = top_fixes(*report.advice);
    if (fixes.empty()) return;
    document.heading("Top fixes");
    for (const Fix* fix : fixes) {
        const FixWords words = fix_words(frame, *fix);
        document.item_with_detail(fmt::format("{:>9}", size_text(fix->saving_bytes, report.units)),
                                  fmt::format("{} ({})", words.title, safety_text(fix->safety)),
                                  fix->safety == Safety::Safe ? words.how : words.how + " " + words.condition,
                                  Tone::Good);
    }
    document.paragraph("Savings are per frame and can overlap. The advise command lists every fix.",
                       Tone::Faint);
}

void write_device_notices(Document& document, const AnalysisReport& report, const Estimate& estimate) {
    document.heading("Estimate for " + device_choice_text(estimate.choice));
    const Analysis& analysis = report.analysis;
    for (const DeviceNotice& notice :
         device_notices(analysis.frame, analysis.shipped().plan, estimate, report.units))
        write_by_severity(document, notice.severity, notice.message);
}

std::string origin_sentence(const Frame& frame) {
    constexpr std::size_t most_entries = 12;
    constexpr std::size_t widest_entry = 90;
    std::string text = "Origin:";
    for (std::size_t i = 0; i < frame.origin.size(); ++i) {
        if (i == most_entries) return text + " and more in the JSON report.";
        text += ' ' +
                cut_to_width(printable(frame.origin[i].key + ' ' + frame.origin[i].text), widest_entry) + ';';
    }
    text.back() = '.';
    return text;
}

void write_notes(Document& document, const AnalysisReport& report) {
    const Frame& frame = report.analysis.frame;
    document.heading("Notes");
    if (!frame.origin.empty()) document.item(origin_sentence(frame));
    for (const Notice& notice : notices(report)) {
        if (notice.topic != what_if_topic) document.item(notice.text);
    }
}

}  // namespace

void write_closing_sections(Document& document, const AnalysisReport& report) {
    write_dearest_resources(document, report.analysis.frame, report.analysis.shipped().bill);
    write_findings(document, report);
    if (report.tile_only) write_tile_only(document, report.analysis.frame, *report.tile_only, report.units);
    if (report.advice) write_top_fixes(document, report);
    if (const Estimate* estimate = report.shipped_estimate())
        write_device_notices(document, report, *estimate);
    write_notes(document, report);
}

}  // namespace tilecost
