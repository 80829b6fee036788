#include "reports/commands/comparison/comparison.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "model/base/names.hpp"
#include "reports/commands/analysis/analysis_report.hpp"
#include "reports/commands/analysis/frame_facts.hpp"
#include "reports/commands/device/device_reports.hpp"
#include "reports/commands/device/estimate_wording.hpp"
#include "reports/commands/diff/diff_report.hpp"
#include "reports/tree/report_table.hpp"
#include "reports/wording/findings.hpp"
#include "reports/wording/phrases.hpp"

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

void align_by_matching(PlanPair& comparison, const Matching& matching) {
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
    // Removed passes stand where they were.
    std::ranges::sort(comparison.passes, {}, [&](const PassPair& pair) {
        return pair[1] ? matching.now.places[*pair[1]] : matching.was.places[*pair[0]];
    });
}

Bytes difference_of(const PlanPair& comparison, Bytes first, Bytes second) {
    return comparison.shows_rise ? second - first : first - second;
}

std::string difference_formula(const PlanPair& comparison, const std::string& first,
                               const std::string& second) {
    return comparison.shows_rise ? second + "-" + first : first + "-" + second;
}

std::string key_stem(const ComparedPlan& plan) {
    return ascii_lower(plan.label) + "_";
}

Column difference_column(const PlanPair& comparison, const std::string& title, const char* key_end) {
    const auto cell = [&](std::size_t side) {
        return "[" + key_stem(comparison.plans.at(side)) + key_end + "]";
    };
    Column column =
        bytes_column("difference_bytes", title).live(difference_formula(comparison, cell(0), cell(1)));
    column.is_change = comparison.is_diff;
    return column;
}

}  // namespace

PlanPair comparison_of(const AnalysisReport& report) {
    const Analysis& analysis = report.analysis;
    const Frame& frame = analysis.frame;
    const auto plan = [&](const char* label, const PricedPlan& priced) {
        return compared_plan(label, std::string(plan_title(priced.plan.source)), frame, priced);
    };
    PlanPair comparison{
        .units = report.units,
        .plans = {plan("Before", analysis.before), plan("After", analysis.after)},
        .shows_rise = analysis.after.bill.totals.total_bytes > analysis.before.bill.totals.total_bytes,
        .main = ships_captured(frame) ? 0U : 1U};
    if (report.estimates) {
        comparison.plans[0].estimate = &report.estimates->before;
        comparison.plans[1].estimate = &report.estimates->after;
    }
    for (const PassId id : frame.passes.ids()) comparison.passes.push_back({id, id});
    return comparison;
}

PlanPair comparison_of(const DiffReport& report) {
    const Diff& diff = report.diff;
    const auto plan = [&](const char* label, Side side) {
        ComparedPlan compared =
            compared_plan(label, side_title(diff, side), diff.frame(side), diff.sides[side].priced);
        if (report.estimates) compared.estimate = &(*report.estimates)[side];
        return compared;
    };
    PlanPair comparison{.units = report.units,
                        .plans = {plan("Old", Side::Old), plan("New", Side::New)},
                        .is_diff = true,
                        .shows_rise = true};
    align_by_matching(comparison, diff.matching);
    return comparison;
}

GridPlace place_in(const ComparedPlan& plan, std::optional<PassId> pass, std::optional<ResourceId> resource) {
    GridPlace place;
    if (pass) place.column = plan.columns[*pass];
    if (resource) place.row = plan.rows[*resource];
    return place;
}

std::array<ListedPlan, 2> listed_plans(const PlanPair& comparison) {
    const auto listed_plan = [&](std::size_t side) {
        const ComparedPlan& plan = comparison.plans.at(side);
        return ListedPlan{plan.label, plan.frame, plan.priced, plan.frame->fps};
    };
    return {listed_plan(comparison.main), listed_plan(1 - comparison.main)};
}

Where is_plan(const ComparedPlan& plan) {
    return {"plan", quoted_word(plan.label)};
}

ReportTable totals_table(const PlanPair& comparison, const std::string& difference_title, Output output) {
    using R = const ComparedPlan&;
    ReportTable table = table_of<ComparedPlan>(
        {.id = "totals"}, comparison.plans,
        {{text_column("plan", "Plan"), [](R r) { return fmt::format("{} ({})", r.label, r.about); }},
         {bytes_column("total_bytes", "Traffic"), [](R r) { return r.bill().totals.total_bytes; }},
         {rate_column("bytes_per_second", "Traffic"),
          [](R r) { return per_second(*r.frame, r.bill().totals.total_bytes); }},
         {bytes_column("allocated_bytes", "Allocated"), [](R r) { return r.bill().memory.allocated_bytes; }},
         {bytes_column("peak_bytes", "Peak"), [](R r) { return r.bill().memory.peak_bytes; }},
         {bytes_column("estimated_bytes", "Estimate"),
          [](R r) { return r.estimate != nullptr ? Cell(r.estimate->total.bytes) : Cell(); }}});
    std::vector<Cell> differences{difference_title};
    for (std::size_t i = 1; i < table.columns.size(); ++i) {
        const auto* first = std::get_if<Bytes>(&table.rows[0][i]);
        differences.push_back(
            first != nullptr ? difference_of(comparison, *first, std::get<Bytes>(table.rows[1][i])) : Cell());
    }
    table.rows.push_back(std::move(differences));
    if (output != Output::Workbook) return table;
    for (const std::size_t side : {0U, 1U}) {
        const ComparedPlan& plan = comparison.plans.at(side);
        table.mark(side, "total_bytes").formula = traffic_formula({is_plan(plan)});
        table.mark(side, "bytes_per_second").formula =
            rate_formula("[total_bytes]", fmt::format("{}", plan.frame->fps), comparison.units);
        table.mark(side, "allocated_bytes").formula =
            sum_formula("memory", "allocated_bytes", {is_plan(plan)});
    }
    for (const Column& column : std::span(table.columns).subspan(1)) {
        const std::string cells = "[totals." + column.key;
        table.mark(2, column.key).formula = difference_formula(comparison, cells + ".0]", cells + ".1]");
    }
    return table;
}

ReportTable kinds_table(const PlanPair& comparison, const std::string& difference_title) {
    const auto bytes = [&](std::size_t side, TransferKind kind) {
        return comparison.plans.at(side).bill().totals.of(kind);
    };
    Fields<TransferKind> fields{
        {text_column("kind", "Kind"), [](TransferKind kind) { return capitalized(name_of(kind)); }}};
    for (const std::size_t side : {0U, 1U}) {
        const ComparedPlan& plan = comparison.plans.at(side);
        fields.push_back({bytes_column(key_stem(plan) + "bytes", plan.label)
                              .live(traffic_formula({is_plan(plan), {"kind", "[kind]"}})),
                          [&, side](TransferKind kind) { return bytes(side, kind); }});
    }
    fields.push_back({difference_column(comparison, difference_title, "bytes"), [&](TransferKind kind) {
                          return difference_of(comparison, bytes(0, kind), bytes(1, kind));
                      }});
    std::vector<TransferKind> kinds(all_transfer_kinds.begin(), all_transfer_kinds.end());
    std::erase_if(kinds, [&](TransferKind kind) { return bytes(0, kind) == 0 && bytes(1, kind) == 0; });
    return table_of({}, kinds, fields);
}

ReportTable passes_table(const PlanPair& comparison, Fields<PassPair> fields,
                         const std::string& difference_title, bool is_live) {
    const auto& plans = comparison.plans;
    const std::array totals{totals_by_pass(*plans[0].frame, plans[0].bill()),
                            totals_by_pass(*plans[1].frame, plans[1].bill())};
    const auto paid = [&](const PassPair& pair, std::size_t side) {
        return pair.at(side) ? totals.at(side)[*pair.at(side)].total_bytes : 0;
    };

    for (const std::size_t side : {comparison.main, 1 - comparison.main}) {
        const ComparedPlan& plan = plans.at(side);
        const std::string stem = key_stem(plan);
        const Where is_pass{"pass_index", comparison.is_diff ? "[" + stem + "index]" : "[pass_index]"};
        std::vector<Column> columns = kind_columns(
            stem, plan.label, is_live ? std::vector{is_plan(plan), is_pass} : std::vector<Where>());
        for (Column& column : columns) column.is_summed = true;
        add_kind_fields(fields, columns, [&, side](const PassPair& pair) {
            return pair.at(side) ? &totals.at(side)[*pair.at(side)] : nullptr;
        });
        fields.push_back({rate_column(stem + "bytes_per_second", plan.label)
                              .summed()
                              .live(rate_formula("[" + stem + "total_bytes]",
                                                 fmt::format("{}", plan.frame->fps), comparison.units)),
                          [&, side](const PassPair& pair) {
                              return per_second(*plans.at(side).frame, paid(pair, side));
                          }});
        if (plan.estimate == nullptr) continue;
        fields.push_back({bytes_column(stem + "estimated_bytes", plan.label + " device estimate").summed(),
                          [&, side](const PassPair& pair) {
                              return pair.at(side)
                                         ? Cell(plans.at(side).estimate->passes[*pair.at(side)].bytes)
                                         : Cell();
                          }});
    }
    fields.push_back(
        {difference_column(comparison, difference_title, "total_bytes").with_bar().summed(),
         [&](const PassPair& pair) { return difference_of(comparison, paid(pair, 0), paid(pair, 1)); }});
    return table_of({.title = "Passes", .id = "passes"}, comparison.passes, fields);
}

void add_estimate(Report& report, const PlanPair& comparison) {
    const ComparedPlan& plan = comparison.plans.at(comparison.main);
    if (plan.estimate == nullptr) return;
    const Estimate& estimate = *plan.estimate;
    Section& section = report.section("Estimate for " + device_choice_text(estimate.choice))
                           .with_id("estimate")
                           .on_sheet("Estimate");
    for (const Notice& notice : device_notices(*plan.frame, plan.priced->plan, estimate, report.units))
        section.item(
            {fmt::format("{}:", name_of(notice.severity)), notice.text, {}, tone_of(notice.severity)});
    if (!report.is_for(Output::Roomy)) return;
    ReportTable resources = compression_table(*plan.frame, estimate);
    for (const ResourceEstimate& row : estimate.resources)
        resources.places.push_back({place_in(plan, std::nullopt, row.resource)});
    section.add(std::move(resources));
    report.section("Tile memory")
        .on_sheet("Estimate")
        .folded()
        .add(tile_table(*plan.frame, plan.priced->plan, estimate));
    Section& figures = report.section("What is known of the device", Output::Workbook).on_sheet("Estimate");
    for (const WordedFigure& figure : worded_figures(estimate.choice.device, estimate.choice.compression)) {
        figures.item({std::string(figure.title) + ":",
                      figure.value + (figure.basis.assumed ? ". Assumed. " : ". ") + figure.basis.text});
    }
}

}  // namespace tilecost
