#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "model/device/whole_frame.hpp"
#include "model/review/losses.hpp"
#include "reports/commands/advice/advice_report.hpp"
#include "reports/commands/analysis/analysis_sections.hpp"
#include "reports/commands/analysis/notices.hpp"
#include "reports/commands/comparison/comparison.hpp"
#include "reports/commands/device/device_reports.hpp"
#include "reports/commands/device/estimate_wording.hpp"
#include "reports/commands/tile_only/tile_only_report.hpp"
#include "reports/printers/escape.hpp"
#include "reports/printers/text_width.hpp"
#include "reports/tree/report_table.hpp"
#include "reports/wording/findings.hpp"
#include "reports/wording/phrases.hpp"

// A reader meets the cost, whether that is a lot, where it goes and what to change. The passes follow, and
// the unoptimized plan, which nobody can ship, comes last.

namespace tilecost {
namespace {

constexpr const char* between_size_and_rate = " a frame between the GPU and memory: ";

std::string cost_opening(const AnalysisReport& result) {
    if (loses_content(result.analysis)) return "This frame looks broken, so its cost is no saving. It moves ";
    if (is_lower_bound(result.derivation.get())) return "Moves at least ";
    if (provenance_of(result.analysis.frame).api == Api::Gles) return "As inferred from its calls, it moves ";
    return ships_captured(result.analysis.frame) ? "As captured, it moves " : "Moves ";
}

std::string cost_text(const AnalysisReport& result) {
    const Frame& frame = result.analysis.frame;
    if (frame.passes.size() == 0) return "This frame has no passes, so it moves nothing.";
    const Bytes bytes = result.analysis.shipped().bill.totals.total_bytes;
    return cost_opening(result) + size_text(bytes, result.units) + between_size_and_rate +
           rate_text(per_second(frame, bytes), result.units) + ".";
}

/// Whether a cost is a lot, against the only published figure: `sustainable_bytes`.
struct PhoneLoad {
    std::string percent;  ///< "58%"
    std::string basis;    ///< a few words on what is compared
    std::string text;     ///< sentences
    Tone tone = Tone::Plain;
};

/// None on a desktop, and for a broken frame, which would only look light.
std::optional<PhoneLoad> load_of(const AnalysisReport& result) {
    const Frame& frame = result.analysis.frame;
    const bool is_estimate = result.estimates.has_value();
    const Bytes bytes = is_estimate ? result.shipped_estimate()->total.bytes
                                    : result.analysis.shipped().bill.totals.total_bytes;
    if (loses_content(result.analysis) || frame.platform == Platform::Desktop || bytes == 0)
        return std::nullopt;
    const Bytes guide = std::max<Bytes>(1, sustainable_bytes(frame));
    // Geometry and material textures need their part too, so render targets should leave half.
    const Tone tone = bytes > guide ? Tone::Bad : bytes > guide / 2 ? Tone::Warning : Tone::Good;
    const char* verdict =
        tone == Tone::Good ? (is_lower_bound(result.derivation.get()) ? "What is priced is light for a phone"
                                                                      : "That is light for a phone")
        : tone == Tone::Warning
            ? (is_estimate ? "That leaves a phone little room" : "That may leave a phone little room")
            : (is_estimate ? "That is too much for a phone to sustain" : "That is a lot for a phone");
    const std::string percent = percent_text(bytes, guide);
    return PhoneLoad{
        percent, fmt::format("{}, against Arm's guide", is_estimate ? "estimated" : "before compression"),
        fmt::format("{}: {} of the {} a frame that Arm says one can sustain at {:g} fps. Geometry and "
                    "material textures are not counted here, and must fit in that too.{}",
                    verdict, percent, size_text(guide, result.units), frame.fps,
                    is_estimate ? "" : " Phones compress render targets: --device estimates how much."),
        tone};
}

KeyFigures key_figures(const AnalysisReport& result, const std::optional<PhoneLoad>& load) {
    const Frame& frame = result.analysis.frame;
    const Bill& bill = result.analysis.shipped().bill;
    const auto size = [&](Bytes bytes) { return size_text(bytes, result.units); };
    KeyFigures figures{
        {is_lower_bound(result.derivation.get()) ? "Traffic a frame, at least" : "Traffic a frame",
         size(bill.totals.total_bytes),
         fmt::format("{} at {:g} fps", rate_text(per_second(frame, bill.totals.total_bytes), result.units),
                     frame.fps)}};
    if (const Estimate* estimate = result.shipped_estimate()) {
        figures.push_back({"Estimate for " + estimate->choice.device.title,
                           "about " + size(estimate->total.bytes),
                           size(estimate->total.low_bytes) + " to " + size(estimate->total.high_bytes)});
    }
    if (load) figures.push_back({"Of what a phone sustains", load->percent, load->basis, load->tone});
    if (result.advice) {
        figures.push_back({"Avoidable", size(result.advice->own_avoidable_bytes()),
                           result.advice->own_avoidable_bytes() < result.advice->avoidable_bytes()
                               ? "at no cost in quality, outside Unity's package"
                               : "at no cost in quality"});
    }
    figures.push_back({"Memory", size(bill.memory.allocated_bytes), "peak " + size(bill.memory.peak_bytes)});
    return figures;
}

std::string finding_counts_text(const std::vector<Finding>& findings) {
    std::vector<std::string> counts;
    for (const Severity severity : {Severity::Error, Severity::Warning}) {
        const auto count =
            static_cast<std::size_t>(std::ranges::count(findings, severity, &Finding::severity));
        if (count > 0)
            counts.push_back(counted(count, name_of(severity), fmt::format("{}s", name_of(severity))));
    }
    return counts.empty() ? "" : fmt::format("Findings below: {}.", listed(counts));
}

void add_cost_lead(Report& report, const AnalysisReport& result) {
    const Frame& frame = result.analysis.frame;
    if (frame.passes.size() == 0) return;
    const Estimate* estimate = result.shipped_estimate();
    const std::optional<PhoneLoad> load = load_of(result);
    Section& lead = report.section().with_id("lead").add(key_figures(result, load));
    if (estimate != nullptr) lead.item({.text = estimate_sentence(frame, *estimate, report.units)});
    if (load) lead.item({.text = load->text});
    lead.item({.text = largest_pass_text(result)});
    if (result.tile_only) lead.item({.text = tile_only_verdict_text(frame, *result.tile_only, report.units)});
    lead.item({.text = finding_counts_text(result.analysis.findings)});
}

/// Only the largest few of each rule, so that one rule cannot bury the others. A workbook has all on a sheet.
void add_findings(Report& report, const AnalysisReport& result, const ComparedPlan& shipped) {
    const Frame& frame = result.analysis.frame;
    const std::vector<Finding>& findings = result.analysis.findings;
    const auto text = [&](const Finding& finding) { return finding_text(frame, finding, report.units); };
    Section& section = report.section("Findings").with_id("findings");
    std::map<FindingRule, std::size_t> seen;
    std::size_t left_out = 0;
    for (const Finding& finding : findings) {
        if (++seen[finding.rule] > (finding.severity == Severity::Error ? 10U : 3U)) {
            ++left_out;
        } else {
            section.item({fmt::format("{}:", name_of(finding.severity)),
                          text(finding),
                          {},
                          tone_of(finding.severity),
                          {place_in(shipped, finding.pass, finding.resource)}});
        }
    }
    if (left_out > 0) {
        section.say(
            fmt::format("The JSON report and the workbook's Findings sheet have {} of the same kinds.",
                        counted(left_out, "more finding", "more findings")),
            Tone::Faint);
    }
    if (!report.is_for(Output::Workbook)) return;
    using R = const Finding&;
    report.add_sheet(
        table_of<Finding>({"Findings"}, findings,
                          {{text_column("severity", "Severity"), [](R r) { return r.severity; }},
                           {text_column("rule", "Rule"), [](R r) { return r.rule; }},
                           {text_column("pass_name", "Pass"),
                            [&](R r) { return r.pass ? frame.passes[*r.pass].name : ""; }},
                           {text_column("resource", "Resource"),
                            [&](R r) { return r.resource ? frame.resources[*r.resource].name : ""; }},
                           {bytes_column("bytes", "").with_bar(), [](R r) { return r.bytes; }},
                           {text_column("message", "Finding"), text}}),
        "Findings can be about the same bytes, so do not add them up.");
}

std::vector<Notice> with_origin(std::vector<Notice> list, const Frame& frame, bool is_whole) {
    constexpr std::size_t most_entries = 12;
    constexpr std::size_t widest_entry = 90;
    std::string text;
    for (std::size_t i = 0; i < frame.origin.size() && (is_whole || i < most_entries); ++i) {
        const std::string entry = printable(frame.origin[i].key + ' ' + frame.origin[i].text);
        text += (i == 0 ? "Origin: " : "; ") + (is_whole ? entry : cut_to_width(entry, widest_entry));
    }
    const bool is_cut = !is_whole && frame.origin.size() > most_entries;
    if (!text.empty())
        list.insert(list.begin(), {"Origin", text + (is_cut ? "; and more in the JSON report." : ".")});
    return list;
}

}  // namespace

LiveText live_cost_text(const AnalysisReport& result) {
    const Frame& frame = result.analysis.frame;
    const Bytes bytes = result.analysis.shipped().bill.totals.total_bytes;
    const auto total = [&](const char* key) {
        return fmt::format("[totals.{}.{}]", key, ships_captured(frame) ? 0 : 1);
    };
    LiveText live(result.units);
    live.words(cost_opening(result)).size(bytes, total("total_bytes")).words(between_size_and_rate);
    live.rate(per_second(frame, bytes), total("bytes_per_second"))
        .words(" at ")
        .frame_rate(frame.fps)
        .words(".");
    return live;
}

void add_analysis_sections(Report& report, const AnalysisReport& result) {
    const Frame& frame = result.analysis.frame;
    const PlanPair comparison = comparison_of(result);
    const ComparedPlan& shipped = comparison.plans.at(comparison.main);
    const PlaceInGrid place = [&](PassId pass, std::optional<ResourceId> resource) {
        return place_in(shipped, pass, resource);
    };
    add_cost_lead(report, result);
    add_features(report, result, shipped);
    if (result.advice) add_top_fixes(report, frame, *result.advice, place);
    if (shipped.estimate != nullptr) add_whole_frame(report, frame, shipped.estimate->whole_frame);
    add_findings(report, result, shipped);
    if (result.tile_only) add_tile_only(report, frame, *result.tile_only, place);
    add_passes(report, result, comparison);
    add_largest_transfers(report, shipped);
    add_largest_resources(report, shipped);
    if (!report.is_for(Output::Workbook)) add_counts(report, frame, shipped.priced->plan);
    add_estimate(report, comparison);
    add_compiler_saving(report, result, comparison);
    add_long_tables(report, result, comparison);
    if (report.is_for(Output::Workbook)) add_counts(report, frame, shipped.priced->plan);
}

Report report_of(const AnalysisReport& result, Output output) {
    const Frame& frame = result.analysis.frame;
    Report report{output, result.units, frame.name, source_text(frame, result.derivation.get())};
    report.headline = cost_text(result);
    if (report.is_for(Output::Workbook)) report.live_headline = live_cost_text(result);
    report.add_frame_rate(frame.fps);
    add_analysis_sections(report, result);
    std::vector<Notice> list = with_origin(notices(result), frame, report.is_for(Output::Workbook));
    add_loss_notices(list, frame, result.analysis.findings, result.units);
    report.add_notices(list);
    return report;
}

std::string analysis_csv(const AnalysisReport& report) {
    const Analysis& analysis = report.analysis;
    const std::array plans{ListedPlan{"before", &analysis.frame, &analysis.before, analysis.frame.fps},
                           ListedPlan{"after", &analysis.frame, &analysis.after, analysis.frame.fps}};
    return transfers_csv(plans);
}

}  // namespace tilecost
