#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "model/urp/feature_names.hpp"
#include "reports/commands/analysis/analysis_sections.hpp"
#include "reports/commands/analysis/frame_facts.hpp"
#include "reports/commands/analysis/notices.hpp"
#include "reports/commands/comparison/comparison.hpp"
#include "reports/tree/report_table.hpp"
#include "reports/wording/findings.hpp"
#include "reports/wording/phrases.hpp"

namespace tilecost {
namespace {

/// A frame whose passes are none of URP's has one feature, which says nothing.
bool has_known_features(const AnalysisReport& result) {
    return std::ranges::any_of(result.features, [](const urp::FeatureCost& feature) {
        return feature.name != urp::feature::other_passes;
    });
}

/// Gives the transfers of the plan that ships their features, numbered as in that table.
void name_features(ListedPlan& plan, const AnalysisReport& result) {
    if (!has_known_features(result)) return;
    std::map<std::string_view, Cell> numbers;
    for (const urp::FeatureCost& feature : result.features)
        numbers.emplace(feature.name, cell_of(numbers.size() + 1));
    plan.features = urp::features_of_transfers(*plan.frame, plan.priced->bill);
    for (const std::string& name : plan.features) plan.feature_numbers.push_back(numbers[name]);
}

/// Of those that move anything.
template <class Id>
std::vector<Id> largest_of(const Table<Id, Bytes>& bytes, std::size_t count) {
    std::vector<Id> ids;
    for (const Id id : bytes.ids()) {
        if (bytes[id] > 0) ids.push_back(id);
    }
    keep_largest(ids, count, [&](Id id) { return bytes[id]; });
    return ids;
}

Table<PassId, Bytes> bytes_by_cause(const Frame& frame, const Bill& bill) {
    return bytes_by(bill, frame.passes.size(), pass_to_blame);
}

const char* saving_title(const AnalysisReport& result, const PlanPair& comparison) {
    const bool is_capture = ships_captured(result.analysis.frame);
    if (comparison.shows_rise) return is_capture ? "Would add" : "Added";
    if (loses_content(result.analysis)) return "Difference";
    return is_capture ? "Could save" : "Saved";
}

ReportTable causing_passes_table(const ComparedPlan& shipped) {
    constexpr std::size_t most_passes = 8;
    const Frame& frame = *shipped.frame;
    const Table<PassId, Totals> caused = totals_by_cause(frame, shipped.bill());
    const std::vector<PassId> passes = largest_of(bytes_by_cause(frame, shipped.bill()), most_passes);
    Fields<PassId> fields{
        {text_column("pass", "Pass"), [&](PassId id) { return pass_with_graph(frame, id); }},
        {count_column("pass_index", "#"), std::identity()}};
    std::vector<Column> columns = kind_columns("", "", {is_plan(shipped), {"cause_index", "[pass_index]"}});
    columns.back().has_bar = false;
    add_kind_fields(fields, columns, [&](PassId id) { return &caused[id]; });
    // The total comes first, where a narrow screen shows it.
    std::rotate(fields.begin() + 2, fields.end() - 1, fields.end());
    ReportTable table = table_of(
        {.id = "causes", .chart = Chart{"The passes that cause most, MB a frame", {}}}, passes, fields);
    for (const TransferKind kind : all_transfer_kinds)
        table.chart->keys.push_back(columns[index_of(kind)].key);
    for (const PassId id : passes) table.places.push_back({place_in(shipped, id, std::nullopt)});
    return table;
}

std::string saving_steps_text(const Analysis& analysis, Units units) {
    std::vector<std::string> gains;
    std::vector<std::string> losses;
    const auto add = [&](Bytes bytes, const char* step) {
        if (bytes != 0)
            (bytes > 0 ? gains : losses)
                .push_back(fmt::format("{} by {}", size_text(std::abs(bytes), units), step));
    };
    add(analysis.saving.culling_bytes, "culling");
    add(analysis.saving.actions_bytes, "load and store actions");
    add(analysis.saving.merging_bytes, "merging and framebuffer fetch");
    if (gains.empty() && losses.empty()) return {};
    const bool is_capture = ships_captured(analysis.frame);
    std::string text = is_capture ? "The compiled plan would" : "The compiler";
    if (!gains.empty()) text += (is_capture ? " save " : " saves ") + listed(gains);
    if (!gains.empty() && !losses.empty()) text += ", but";
    if (!losses.empty()) text += (is_capture ? " add " : " adds ") + listed(losses);
    return text + ".";
}

/// What is memoryless in `plan`, and not already in `earlier`.
std::string memoryless_text(const Frame& frame, const Memory& plan, const Memory& earlier, const char* verb,
                            Units units) {
    constexpr std::size_t most_named = 6;
    Table<ResourceId, Bytes> already(frame.resources.size());
    for (const Allocation& allocation : earlier.allocations)
        already[allocation.texture] = allocation.memoryless_bytes;
    std::vector<std::string> names;
    Bytes bytes = 0;
    for (const Allocation& allocation : plan.allocations) {
        if (allocation.memoryless_bytes <= already[allocation.texture]) continue;
        bytes += allocation.memoryless_bytes - already[allocation.texture];
        std::string& name = names.emplace_back();
        if (names.size() > most_named + 1) continue;  // it is only counted
        name = frame.resources[allocation.texture].name +
               (allocation.allocated_bytes > 0 ? " (its MSAA samples)" : "");
    }
    return names.empty() ? ""
                         : fmt::format("{} {} memoryless: {}.", size_text(bytes, units), verb,
                                       listed(names, most_named));
}

}  // namespace

void add_features(Report& report, const AnalysisReport& result, const ComparedPlan& shipped) {
    if (!has_known_features(result)) return;
    const Bytes total = shipped.bill().totals.total_bytes;
    using R = const urp::FeatureCost&;
    const auto unless_zero = [](Bytes bytes) { return bytes == 0 ? Cell() : Cell(bytes); };
    ReportTable table = table_of<urp::FeatureCost>(
        {.id = "features",
         .fps = shipped.frame->fps,
         .chart = Chart{"Traffic by feature, MB a frame", {"bytes"}}},
        result.features,
        {{text_column("feature", "Feature"), [](R r) { return r.name; }},
         {bytes_column("bytes", "Traffic")
              .with_bar()
              .summed()
              .live(traffic_formula({is_plan(shipped), {"feature_number", "[number]"}})),
          [&](R r) { return unless_zero(r.bytes); }},
         {rate_column("bytes_per_second", "Traffic").summed().only_in(Output::Roomy),
          [&](R r) { return unless_zero(per_second(*shipped.frame, r.bytes)); }},
         {share_column("share", "Share").live("IFERROR([bytes]/SUM([features.bytes]),0)"),
          [&](R r) { return r.bytes == 0 ? Cell() : Cell(share_of(r.bytes, total)); }},
         {bytes_column("saving_bytes", "Off saves"), [](R r) { return r.saving_bytes; }},
         {bytes_column("undeclared_bytes", "Undeclared"),
          [&](R r) { return unless_zero(r.undeclared_bytes); }},
         {count_column("number", "#").only_in(Output::Workbook),
          [&](R r) { return &r - result.features.data() + 1; }}});

    Section& section = report.section("Where it goes").with_id("features").add(std::move(table));
    if (std::ranges::any_of(result.features, [](R r) { return r.name == urp::feature::intermediate; })) {
        section.say(
            "Intermediate Texture: the camera's own texture, drawn before the screen. HDR, Render Scale, "
            "post-processing and more need one, whatever the setting of that name is.",
            Tone::Faint);
    }
    if (std::ranges::any_of(result.features, [](R r) { return r.saving_bytes.has_value(); })) {
        section.say(
            "Off saves: the frame built again without the feature, which can change what the others cost.",
            Tone::Faint);
    }
    if (std::ranges::any_of(result.features, [](R r) { return r.undeclared_bytes > 0; })) {
        section.say(
            "Undeclared: an estimate of draws that URP does not declare to the graph. It is outside the "
            "total.",
            Tone::Faint);
    }
}

std::string largest_pass_text(const AnalysisReport& result) {
    const Frame& frame = result.analysis.frame;
    const Bill& bill = result.analysis.shipped().bill;
    const Table<PassId, Bytes> caused = bytes_by_cause(frame, bill);
    const std::vector<PassId> largest = largest_of(caused, 1);
    if (largest.empty() || frame.passes.size() < 2) return {};
    const Bytes bytes = caused[largest.front()];
    return fmt::format("The pass that causes most is {}: {} ({}).", pass_with_graph(frame, largest.front()),
                       size_text(bytes, result.units), percent_text(bytes, bill.totals.total_bytes));
}

void add_passes(Report& report, const AnalysisReport& result, const PlanPair& comparison) {
    // GitHub refuses a comment of more than 65,536 characters.
    constexpr std::size_t most_passes_in_markdown = 60;
    constexpr std::size_t most_passes_in_text = 150;
    const ComparedPlan& shipped = comparison.plans.at(comparison.main);
    if (report.is_for(Output::Brief)) {
        add_pass_outline(report, result,
                         report.is_for(Output::Text) ? most_passes_in_text : most_passes_in_markdown);
    } else if (!shipped.bill().transfers.empty()) {
        report.section("The passes that cause most")
            .with_id("causes")
            .say(
                "A store counts for the pass that needs it, not for the one that happens to end the render "
                "pass.",
                Tone::Faint)
            .add(causing_passes_table(shipped));
    }
    if (report.is_for(Output::Page))
        report.section("Every pass and texture").add(PassGrid{page_data(comparison, {})});
}

void add_largest_transfers(Report& report, const ComparedPlan& shipped) {
    constexpr std::size_t most_transfers = 6;
    const Frame& frame = *shipped.frame;
    std::vector<const Transfer*> largest;
    largest.reserve(shipped.bill().transfers.size());
    for (const Transfer& transfer : shipped.bill().transfers) largest.push_back(&transfer);
    keep_largest(largest, most_transfers, [](const Transfer* transfer) { return transfer->bytes; });
    if (largest.empty()) return;
    Section& section = report.section("Most expensive transfers", Output::Prose).with_id("largest_transfers");
    for (const Transfer* transfer : largest) {
        section.item({size_text(transfer->bytes, report.units),
                      fmt::format("= {}: {} in pass {}, {}", factors_text(frame, *transfer),
                                  frame.resources[transfer->resource].name, index_of(transfer->pass),
                                  frame.passes[transfer->pass].name),
                      {transfer_cause_text(frame, *transfer)},
                      Tone::Accent,
                      {place_in(shipped, transfer->pass, transfer->resource)}});
    }
    const Bytes least = largest.back()->bytes;
    const auto equals =
        static_cast<std::size_t>(std::ranges::count(shipped.bill().transfers, least, &Transfer::bytes) -
                                 std::ranges::count(largest, least, &Transfer::bytes));
    if (equals == 0) return;
    section.say(fmt::format("{} {} too.", counted(equals, "more transfer is", "more transfers are"),
                            size_text(least, report.units)),
                Tone::Faint);
}

void add_largest_resources(Report& report, const ComparedPlan& shipped) {
    constexpr std::size_t most_resources = 5;
    const Frame& frame = *shipped.frame;
    const auto bytes = bytes_by(shipped.bill(), frame.resources.size(), &Transfer::resource);
    const std::vector<ResourceId> largest = largest_of(bytes, most_resources);
    if (largest.size() < 2) return;
    const auto name = [&](ResourceId id) {
        const Resource& resource = frame.resources[id];
        return has_several_graphs(frame) ? fmt::format("{} ({})", resource.name, frame.graphs[resource.graph])
                                         : resource.name;
    };
    const auto shape = [&](ResourceId id) {
        const Resource& resource = frame.resources[id];
        return resource.is_buffer
                   ? ""
                   : shape_text(extent_of(frame, resource), resource.layers, samples_of(frame, resource));
    };
    ReportTable table = table_of<ResourceId>(
        {}, largest,
        {{text_column("resource", "Name"), name},
         {text_column("format", "Format"), [&](ResourceId id) { return format_title(frame.resources[id]); }},
         {text_column("size", "Size"), shape},
         {bytes_column("bytes", "").with_bar(), [&](ResourceId id) { return bytes[id]; }},
         {share_column("share", "Share"),
          [&](ResourceId id) { return share_of(bytes[id], shipped.bill().totals.total_bytes); }}});
    for (const ResourceId id : largest) table.places.push_back({place_in(shipped, std::nullopt, id)});
    report.section("Traffic by resource, largest first", Output::Prose)
        .with_id("resources")
        .add(std::move(table));
}

void add_compiler_saving(Report& report, const AnalysisReport& result, const PlanPair& comparison) {
    const Analysis& analysis = result.analysis;
    const Frame& frame = analysis.frame;
    if (frame.passes.size() == 0 && !report.is_for(Output::Workbook)) return;
    const Memory& shipped = analysis.shipped().bill.memory;
    const bool is_capture = ships_captured(frame);
    report.section(is_capture ? "With a render graph compiler" : "Without and with the compiler")
        .with_id("saving")
        .add(totals_table(comparison, saving_title(result, comparison), report.output))
        .item({.text = loses_content(analysis) ? "This frame loses content, so the difference is no saving."
                                               : saving_steps_text(analysis, report.units)})
        .item({.text = memoryless_text(frame, shipped, {}, "is", report.units)})
        .item(
            {.text = memoryless_text(frame, analysis.after.bill.memory, shipped, "could be", report.units)});
    if (report.is_for(Output::Workbook))
        report.section("Traffic by kind").add(kinds_table(comparison, saving_title(result, comparison)));
}

void add_long_tables(Report& report, const AnalysisReport& result, const PlanPair& comparison) {
    if (!report.is_for(Output::Workbook | Output::App)) return;
    const Frame& frame = result.analysis.frame;
    const ComparedPlan& shipped = comparison.plans.at(comparison.main);
    const auto placed = placements(frame, shipped.priced->plan);
    const auto caused = totals_by_cause(frame, shipped.bill());
    std::array<ListedPlan, 2> plans = listed_plans(comparison);
    name_features(plans.front(), result);
    const bool is_live = can_be_live(frame.passes.size(), plans);
    const auto state = [&](PassId id) {
        return placed[id].culled ? "culled" : placed[id].folded ? "folded" : "";
    };
    using R = const PassPair&;
    ReportTable passes = passes_table(
        comparison,
        {{count_column("pass_index", "#"), [](R r) { return r[0]; }},
         {text_column("pass", "Pass"), [&](R r) { return frame.passes[*r[0]].name; }},
         {text_column("graph", "Graph"), [&](R r) { return graph_text(frame, frame.passes[*r[0]].graph); }},
         {text_column("type", "Type"), [&](R r) { return frame.passes[*r[0]].type; }},
         {text_column("state", "State"), [&](R r) { return state(*r[0]); }},
         {count_column("render_pass", "Render pass"), [&](R r) { return placed[*r[0]].render_pass; }},
         {bytes_column("caused_bytes", "Causes")
              .with_bar()
              .summed()
              .live(is_live ? traffic_formula({is_plan(shipped), {"cause_index", "[pass_index]"}}) : ""),
          [&](R r) { return caused[*r[0]].total_bytes; }}},
        saving_title(result, comparison), is_live);
    if (report.is_for(Output::App)) {
        report.section("Passes").with_id("passes").folded().add(std::move(passes));
        report.section("Transfers")
            .with_id("transfers")
            .folded()
            .add(transfers_table({plans.data(), 1}, "Plan", Output::App));
        return;
    }
    report.add_sheet(
        std::move(passes),
        "What each pass causes in the plan that ships, then what it pays in each plan: the last pass of "
        "a render pass pays for its stores. " +
            liveness_text(is_live));
    add_ledger(report, plans, "Plan");
}

}  // namespace tilecost
