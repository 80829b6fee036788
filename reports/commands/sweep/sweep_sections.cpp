#include "reports/commands/sweep/sweep_sections.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

#include "reports/commands/sweep/sweep_settings.hpp"
#include "reports/tree/table_cells.hpp"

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

}  // namespace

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

std::optional<double> shared_fps(const Sweep& sweep) {
    std::optional<double> fps;
    for (const SweepCell& cell : sweep.cells) {
        if (cell.price && std::exchange(fps, cell.fps).value_or(cell.fps) != cell.fps) return std::nullopt;
    }
    return fps;
}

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

void add_main_matrix(Report& report, const Sweep& sweep, const SweepMatrix& matrix,
                     const std::optional<SweepLimit>& limit, const std::string& cells_id) {
    ReportTable table = marked_matrix(matrix, sweep, report.is_for(Output::Workbook) ? cells_id : "");
    table.id = "matrix";
    const std::size_t labels = table.columns.size() - matrix.cells.front().size();
    for (std::size_t index = labels; index < table.columns.size(); ++index) {
        Column& column = table.columns[index];
        if (limit) column.limit = limit_name;
        if (limit) column.has_bar = false;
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
                      [&](R r) { return count_cell(r - sweep.cells.data() + 1); }});
    ReportTable table = table_of("", cells, fields);
    table.id = "cell_features";
    table.chart = std::move(chart);
    report.section("Features").with_id("cell_features").on_sheet("Features").add(std::move(table));
}

}  // namespace tilecost
