#include <fmt/format.h>

#include <algorithm>

#include "model/review/counts.hpp"
#include "reports/commands/comparison/comparison.hpp"
#include "reports/printers/json_values.hpp"
#include "reports/stored/frame_json.hpp"
#include "reports/tree/report_table.hpp"
#include "reports/wording/phrases.hpp"

namespace tilecost {
namespace {

struct CountRow {
    std::optional<PassId> pass;
    std::string name;
    Counts counts;
};

/// Of the pass's draws with the most triangles. Null if none has vertex data.
const DrawGroup* main_draws(const Counts& counts) {
    const auto found = std::ranges::max_element(counts.layouts, {}, &DrawGroup::triangles);
    return found == counts.layouts.end() || found->position == PositionStream::None ? nullptr : &*found;
}

Cell vertex_size_cell(const Counts& counts) {
    const DrawGroup* draws = main_draws(counts);
    if (draws == nullptr) return {};
    std::int64_t bytes = 0;
    for (const VertexStream& stream : draws->streams) bytes += stream.per_instance ? 0 : stream.stride;
    return fmt::format("{} B{}", bytes,
                       draws->position == PositionStream::Interleaved ? ", interleaved" : "");
}

Fields<CountRow> count_fields() {
    using R = const CountRow&;
    const auto field = [](Column column, Count Counts::*count) {
        return Field<CountRow>{std::move(column), [count](R r) { return r.counts.*count; }};
    };
    return {{count_column("pass_index", "#"), [](R r) { return r.pass; }},
            {text_column("pass", "Pass"), [](R r) { return r.name; }},
            field(count_column("draws", "Draws"), &Counts::draws),
            field(count_column("triangles", "Triangles"), &Counts::triangles),
            field(bytes_column("index_bytes", "Indices"), &Counts::index_bytes),
            {text_column("vertex", "Vertex"), [](R r) { return vertex_size_cell(r.counts); }},
            field(count_column("materials", "Materials").only_in(Output::Roomy), &Counts::materials),
            field(bytes_column("material_bytes", "Materials"), &Counts::material_bytes)};
}

std::string unknown_counts_text(const Counts& totals) {
    if (totals.indirect_draws.value_or(0) == 0) return "";
    return fmt::format(
        "The capture does not show what {} of the draws contain, as with indirect draws, so some counts are "
        "unknown.",
        grouped_digits(*totals.indirect_draws));
}

Sides<Counts> total_counts_of(const Diff& diff) {
    const auto totals = [&](Side side) {
        return counts_of(diff.frame(side), diff.sides[side].priced.plan).totals;
    };
    return {totals(Side::Old), totals(Side::New)};
}

Counts count_difference(const Sides<Counts>& totals) {
    Counts delta;
    for (const auto& [key, count] : count_keys) {
        if (totals.was.*count && totals.now.*count)
            delta.*count = *(totals.now.*count) - *(totals.was.*count);
    }
    return delta;
}

}  // namespace

void write_counts(JsonWriter& writer, const Frame& frame, const Plan& plan) {
    const FrameCounts counted = counts_of(frame, plan);
    writer.open_object("counts");
    writer.members(counts_json(counted.totals));
    writer.list("passes", counted.passes, [&](const PassCounts& each) {
        Json row{{"pass", index_of(each.pass)}, {"name", frame.passes[each.pass].name}};
        row.update(counts_json(each.counts));
        // An empty list says that there is none, so it stands only beside a count that is known.
        row.emplace("layouts", frame.counts ? Json::array() : Json());
        row.emplace("material_textures", each.counts.materials ? Json::array() : Json());
        return row;
    });
    writer.close();
}

void write_count_changes(JsonWriter& writer, const Diff& diff) {
    const Sides<Counts> totals = total_counts_of(diff);
    writer.open_object("counts");
    writer.member("old", counts_json(totals.was));
    writer.member("new", counts_json(totals.now));
    writer.member("delta", counts_json(count_difference(totals)));
    writer.close();
}

void add_counts(Report& report, const Frame& frame, const Plan& plan) {
    constexpr std::size_t most_passes_in_brief = 6;
    FrameCounts counted = counts_of(frame, plan);
    if (counted.totals == Counts{} && counted.passes.empty()) return;
    std::vector<PassCounts>& passes = counted.passes;
    std::erase_if(passes, [](const PassCounts& each) { return each.counts.draws == 0; });
    const std::size_t most = report.is_for(Output::Brief)    ? most_passes_in_brief
                             : report.is_for(Output::Screen) ? 100
                                                             : passes.size();
    const bool is_cut = passes.size() > most;
    if (is_cut) {
        std::ranges::stable_sort(passes, std::greater{}, [](const PassCounts& each) {
            return std::pair(each.counts.triangles, each.counts.draws);
        });
        passes.resize(most);
    }
    std::vector<CountRow> rows;
    rows.reserve(passes.size() + 1);
    for (PassCounts& each : passes)
        rows.push_back({each.pass, frame.passes[each.pass].name, std::move(each.counts)});
    if (rows.size() != 1 || !frame.counts) rows.push_back({std::nullopt, "Whole frame", counted.totals});
    ReportTable table = table_of({"Counts"}, rows, count_fields());
    const std::string note =
        "Materials are the bound textures that the frame does not write: their size, not their traffic. " +
        unknown_counts_text(counted.totals);
    if (report.is_for(Output::Workbook)) return report.add_sheet(std::move(table), note);
    report.section(is_cut ? "Draws, in the passes with most triangles" : "Draws")
        .with_id("counts")
        .folded()
        .add(std::move(table))
        .say(unknown_counts_text(counted.totals), Tone::Faint);
}

void add_count_changes(Report& report, const Diff& diff) {
    struct Line {
        const char* title;
        Count Counts::*count;
    };
    std::vector<Line> lines{{"Draws", &Counts::draws},
                            {"Triangles", &Counts::triangles},
                            {"Bytes of indices", &Counts::index_bytes},
                            {"Bytes of material textures", &Counts::material_bytes}};
    const Sides<Counts> totals = total_counts_of(diff);
    const Counts delta = count_difference(totals);
    std::erase_if(lines,
                  [&](const Line& line) { return !(totals.was.*line.count) && !(totals.now.*line.count); });
    using R = const Line&;
    report.section("Counts").with_id("counts").add(
        table_of<Line>({}, lines,
                       {{text_column("count", ""), [](R r) { return r.title; }},
                        {count_column("old", "Old"), [&](R r) { return totals.was.*r.count; }},
                        {count_column("new", "New"), [&](R r) { return totals.now.*r.count; }},
                        {count_column("delta", "Change").with_sign(), [&](R r) { return delta.*r.count; }}}));
}

}  // namespace tilecost
