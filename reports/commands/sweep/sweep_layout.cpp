#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

#include "reports/commands/comparison/ledger.hpp"
#include "reports/commands/sweep/sweep_report.hpp"
#include "reports/tree/report_table.hpp"
#include "reports/wording/phrases.hpp"

namespace tilecost {
namespace {

/// Each look-up reads every combination.
constexpr std::size_t most_cells_looked_up = 4000;
constexpr const char* limit_name = "Budget";

/// The features that cost most over all cells, as many as a chart can tell apart.
std::vector<std::string> leading_features(const std::vector<const SweepCell*>& cells) {
    std::map<std::string, Bytes> totals;
    for (const SweepCell* cell : cells) {
        for (const auto& [name, bytes] : cell->derived->features) totals[name] += bytes;
    }
    std::vector<std::string> names;
    for (const auto& [name, bytes] : totals) {
        if (bytes > 0) names.push_back(name);
    }
    std::ranges::stable_sort(names, std::greater{}, [&](const std::string& name) { return totals.at(name); });
    if (names.size() > chart_colors.size()) names.resize(chart_colors.size() - 1);
    return names;
}

template <class IsCounted>
Cell feature_bytes(const SweepCell& cell, IsCounted is_counted) {
    Bytes sum = 0;
    for (const auto& [name, bytes] : cell.derived->features) sum += is_counted(name) ? bytes : 0;
    return sum;
}

/// "Within 60.0 MB a frame: 3 of 6." In a workbook it counts the table with the id `cells_id`.
LiveText limit_verdict(const Sweep& sweep, const SweepLimit& limit, const std::string& cells_id,
                       Units units) {
    const auto fitting =
        std::ranges::count_if(sweep.cells, [&](const SweepCell& cell) { return limit.admits(cell); });
    const bool has_losses = std::ranges::any_of(sweep.cells, &SweepCell::loses_content);
    const std::string counting = fmt::format(R"(COUNTIF([{}.{}],"<="&{}))", cells_id,
                                             limit.is_rate ? "bytes_per_second" : "total_bytes", limit_name);
    LiveText text(units);
    text.words("Within ");
    if (limit.is_rate) {
        text.rate(limit.bytes, limit_name);
    } else {
        text.size(limit.bytes, limit_name).words(" a frame");
    }
    text.words(": ").count(static_cast<std::size_t>(fitting),
                           has_losses ? std::to_string(fitting) : counting);
    return text.words(fmt::format(" of {}{}.", sweep.cells.size(),
                                  sweep.unpriced.empty() ? "" : ", as far as they are priced"));
}

/// With bars, and with the cells that lose content marked. Its figures are looked up in the table with the id
/// `cells_id`, if there is one, so that they follow a workbook's edits.
ReportTable marked_matrix(const SweepMatrix& matrix, const Sweep& sweep, const std::string& cells_id) {
    ReportTable table = matrix;
    const bool is_live = !cells_id.empty() && sweep.cells.size() <= most_cells_looked_up;
    const std::size_t labels = table.columns.size() - matrix.cells.front().size();
    for (std::size_t index = labels; index < table.columns.size(); ++index) {
        Column& column = table.columns[index];
        column.has_bar = true;
        for (std::size_t row = 0; row < table.rows.size(); ++row) {
            const std::size_t number = matrix.cells[row][index - labels];
            if (sweep.cells[number].loses_content) table.mark(row, column.key) = {Tone::Bad, "broken"};
            if (is_live && !matrix.cells_key.empty())
                table.mark(row, column.key).formula =
                    sum_formula(cells_id, matrix.cells_key, {{"number", std::to_string(number + 1)}});
        }
    }
    return table;
}

/// Numbered as in the Combinations sheet. None for a sweep that is too large to keep its bills.
std::vector<ListedPlan> swept_plans(const Sweep& sweep) {
    std::vector<ListedPlan> plans;
    for (std::size_t index = 0; index < sweep.cells.size(); ++index) {
        const SweepCell& cell = sweep.cells[index];
        if (!cell.price || !cell.price->detail) continue;
        plans.push_back(
            {cell_of(index + 1), &cell.price->detail->frame, &cell.price->detail->priced, cell.fps});
    }
    return plans;
}

void add_combination_sheets(Report& report, const SweepReport& result) {
    const Sweep& sweep = result.sweep;
    const std::vector<ListedPlan> plans = swept_plans(sweep);
    const bool is_live = can_be_live(sweep.cells.size(), plans);
    const std::vector<Where> own_transfers{{"plan", "[number]"}};
    report.add_sheet(sweep_cells_table(result, is_live ? own_transfers : std::vector<Where>()),
                     "A row for each combination. " + liveness_text(is_live));
    if (!plans.empty()) add_ledger(report, plans, "Combination");
}

}  // namespace

std::optional<double> shared_fps(const Sweep& sweep) {
    std::optional<double> fps;
    for (const SweepCell& cell : sweep.cells) {
        if (cell.price && std::exchange(fps, cell.fps).value_or(cell.fps) != cell.fps) return std::nullopt;
    }
    return fps;
}

void add_main_matrix(Report& report, const Sweep& sweep, const SweepMatrix& matrix,
                     const std::optional<SweepLimit>& limit, const std::string& cells_id) {
    ReportTable table = marked_matrix(matrix, sweep, report.is_for(Output::Workbook) ? cells_id : "");
    table.id = "matrix";
    const std::size_t labels = table.columns.size() - matrix.cells.front().size();
    for (std::size_t index = labels; index < table.columns.size(); ++index) {
        Column& column = table.columns[index];
        if (limit) column.limit = limit_name;
        column.has_bar = !limit;
        for (std::size_t row = 0; row < table.rows.size(); ++row) {
            const SweepCell& cell = sweep.cells[matrix.cells[row][index - labels]];
            if (!cell.price || cell.loses_content) continue;
            const bool is_lower_bound = cell.derived && !cell.derived->unpriced.empty();
            if (!limit && !is_lower_bound) continue;
            CellMark& mark = table.mark(row, column.key);
            mark.flag = "at least";
            if (!limit) continue;
            mark.tone = !limit->admits(cell) ? Tone::Bad : is_lower_bound ? Tone::Warning : Tone::Good;
            mark.flag = !limit->admits(cell) ? "over" : is_lower_bound ? "may fit" : "fits";
        }
    }
    Section& section = report.section(matrix.title).with_id("matrix");
    if (limit) {
        const LiveText verdict = limit_verdict(sweep, *limit, cells_id, report.units);
        section.add(Paragraph{verdict.text(), Tone::Accent, verdict.formula()}, Output::Workbook);
        const Bytes unit = limit->is_rate ? gigabyte(report.units) : megabyte(report.units);
        report.inputs.push_back({limit_name, limit->is_rate ? "Budget, GB/s" : "Budget, MB a frame",
                                 share_of(limit->bytes, unit), "Change this cell, and the colours follow."});
    }
    section.add(std::move(table));
}

void add_cell_features(Report& report, const Sweep& sweep) {
    std::vector<const SweepCell*> cells;
    for (const SweepCell& cell : sweep.cells) {
        if (cell.price && cell.derived) cells.push_back(&cell);
    }
    if (cells.empty() || !report.is_for(Output::Roomy)) return;
    const std::vector<std::string> names = leading_features(cells);
    using R = const SweepCell*;
    Fields<R> fields{{text_column("cell", "Frame"), [&](R r) { return cell_label(sweep, *r); }}};
    Chart chart{"Traffic by feature, MB a frame", {}};
    const auto add_part = [&](const std::string& title, auto is_counted) {
        chart.keys.push_back(fmt::format("feature_{}", chart.keys.size() + 1));
        fields.push_back({bytes_column(chart.keys.back(), title),
                          [is_counted](R r) { return feature_bytes(*r, is_counted); }});
    };
    for (const std::string& name : names)
        add_part(name, [&name](const std::string& each) { return each == name; });
    const auto is_other = [&](const std::string& each) { return std::ranges::count(names, each) == 0; };
    if (names.empty() ||
        std::ranges::any_of(cells, [&](R r) { return feature_bytes(*r, is_other) != Cell(Bytes{0}); }))
        add_part("The rest", is_other);
    fields.push_back({bytes_column("total_bytes", "Total")
                          .live(fmt::format("SUM([{}]:[{}])", chart.keys.front(), chart.keys.back())),
                      [](R r) { return r->price->totals.total_bytes; }});
    fields.push_back({rate_column("bytes_per_second", "Total").only_in(Output::Workbook),
                      [](R r) { return r->price->bytes_per_second; }});
    fields.push_back(
        {Column{"fps", "Own fps", Measure::Number}.only_in(Output::Workbook), [](R r) { return r->fps; }});
    fields.push_back({count_column("number", "#").only_in(Output::Workbook),
                      [&](R r) { return r - sweep.cells.data() + 1; }});
    report.section("Features")
        .with_id("cell_features")
        .on_sheet("Features")
        .add(table_of({.id = "cell_features", .chart = std::move(chart)}, cells, fields));
}

Report report_of(const SweepReport& result, Output output) {
    const Sweep& sweep = result.sweep;
    const std::size_t frames = sweep.frames.size();
    Report report{
        output, result.units,
        "Sweep of " + (frames == 1 ? sweep.frames.front().name : counted(frames, "frame", "frames"))};
    report.headline = sweep_headline(sweep, result.units);
    if (result.limit && report.is_for(Output::Prose))
        report.headline += " " + limit_verdict(sweep, *result.limit, "", result.units).text();
    report.add_frame_rate(shared_fps(sweep));

    Section& lead = report.section().with_id("lead");
    for (std::size_t frame = 0; frame < sweep.frames.size(); ++frame) {
        const std::string shared =
            shared_settings_text(sweep, sweep.cells[frame * sweep.cells.size() / sweep.frames.size()]);
        if (sweep.frames.size() == 1) {
            report.subtitle = shared;
        } else if (!shared.empty()) {
            lead.item({.text = fmt::format("{}: {}", sweep_frame_title(sweep, frame), shared)});
        }
    }
    const std::vector<SweepMatrix> matrices = sweep_matrices(sweep);
    const SweepMatrix& main = matrices.at(result.limit && result.limit->is_rate ? 1 : 0);
    add_main_matrix(report, sweep, main, result.limit, "cells");
    add_cell_features(report, sweep);
    for (const SweepMatrix& matrix : matrices) {
        if (&matrix != &main)
            report.section(matrix.title)
                .add(marked_matrix(matrix, sweep, report.is_for(Output::Workbook) ? "cells" : ""));
    }
    if (report.is_for(Output::Workbook)) add_combination_sheets(report, result);
    report.add_notices(notices(result));
    return report;
}

}  // namespace tilecost
