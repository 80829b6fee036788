#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "model/base/names.hpp"
#include "reports/commands/analysis/frame_facts.hpp"
#include "reports/commands/sweep/sweep_report.hpp"
#include "reports/commands/sweep/sweep_settings.hpp"
#include "reports/tree/table_cells.hpp"
#include "reports/wording/phrases.hpp"

namespace tilecost {
namespace {

std::vector<Column> setting_columns(const SweepAxes& axes) {
    std::vector<Column> columns{{"frame", "Frame"}, {"compiler", "Compiler"}, {"platform", "Platform"}};
    if (!axes.devices.empty())
        columns.insert(columns.end(), {{"device", "Device"}, {"compression", "Compression"}});
    for (std::size_t i = 0; i < axes.formats.size(); ++i) {
        columns.push_back({fmt::format("format_{}", i + 1), axes.formats[i].textures});
    }
    std::size_t settings = 0;
    for (const KnobAxis& axis : axes.others) {
        if (axis.option == "platform") continue;
        columns.push_back({axis.subject.empty() ? axis.option : fmt::format("{}_{}", axis.option, ++settings),
                           axis_title(axis)});
    }
    columns.insert(columns.end(), {{"msaa", "MSAA", Measure::Count},
                                   {"width", "Width", Measure::Count},
                                   {"height", "Height", Measure::Count},
                                   {"fps", "Frames a second", Measure::Number}});
    return columns;
}

std::vector<Cell> setting_cells(const Sweep& sweep, const SweepCell& cell, const std::string& frame_title) {
    std::vector<Cell> row{frame_title, std::string(name_of(cell.compiler)), sweep_platform_name(cell)};
    if (cell.device) {
        row.insert(row.end(),
                   {sweep_device_title(sweep, *cell.device), std::string(name_of(cell.compression))});
    }
    for (const Format* format : cell.formats) row.emplace_back(std::string(format->name));
    for (std::size_t i = 0; i < cell.others.size(); ++i) {
        const KnobAxis& axis = sweep.axes.others[i];
        if (axis.option != "platform") row.emplace_back(axis.values[cell.others[i]]);
    }
    row.insert(row.end(), {count_cell(cell.msaa), count_cell(cell.resolution.width),
                           count_cell(cell.resolution.height), cell.fps});
    return row;
}

void add_price_columns(std::vector<Column>& columns, bool has_devices) {
    for (const TransferKind kind : all_transfer_kinds) {
        columns.push_back(
            {fmt::format("{}_bytes", name_of(kind)), capitalized(name_of(kind)), Measure::Bytes});
    }
    columns.insert(columns.end(), {{"total_bytes", "Total", Measure::Bytes},
                                   {"bytes_per_second", "Total", Measure::BytesPerSecond},
                                   {"allocated_bytes", "Allocated", Measure::Bytes},
                                   {"peak_bytes", "Peak", Measure::Bytes},
                                   {"memoryless_bytes", "Memoryless", Measure::Bytes},
                                   {"render_passes", "Render passes", Measure::Count}});
    if (!has_devices) return;
    columns.insert(columns.end(), {{"estimated_bytes", "Estimated", Measure::Bytes},
                                   {"estimated_low_bytes", "Estimated low", Measure::Bytes},
                                   {"estimated_high_bytes", "Estimated high", Measure::Bytes},
                                   {"estimated_milliwatts", "Estimated mW", Measure::Count}});
}

Cell milliwatts_cell(const CellPrice& price) {
    return count_cell(std::round(price.milliwatts.likely));
}

Cell bins_cell(const CellPrice& price) {
    return price.most_bins > 0 ? count_cell(price.most_bins) : Cell();
}

void add_price_cells(std::vector<Cell>& row, const CellPrice& price) {
    for (const TransferKind kind : all_transfer_kinds) row.emplace_back(price.totals.of(kind));
    row.insert(row.end(), {price.totals.total_bytes, price.bytes_per_second, price.allocated_bytes,
                           price.peak_bytes, price.memoryless_bytes, count_cell(price.render_passes)});
    if (!price.estimated) return;
    row.insert(row.end(), {price.estimated->bytes, price.estimated->low_bytes, price.estimated->high_bytes,
                           milliwatts_cell(price)});
}

bool has_bins(const Sweep& sweep) {
    return std::ranges::any_of(sweep.cells,
                               [](const SweepCell& cell) { return cell.price && cell.price->most_bins > 0; });
}

struct MatrixFigure {
    const char* title;
    Measure measure;
    Cell (*of)(const CellPrice&);
    bool is_rate = false;
    bool is_estimate = false;
    const char* cells_key = "";
};

const std::array<MatrixFigure, 7> matrix_figures{{
    {"Traffic a frame", Measure::Bytes,
     [](const CellPrice& price) -> Cell { return price.totals.total_bytes; }, false, false, "total_bytes"},
    {"Traffic a second", Measure::BytesPerSecond,
     [](const CellPrice& price) -> Cell { return price.bytes_per_second; }, true, false, "bytes_per_second"},
    {"Memory allocated", Measure::Bytes,
     [](const CellPrice& price) -> Cell { return price.allocated_bytes; }},
    {"Render passes", Measure::Count, [](const CellPrice& price) { return count_cell(price.render_passes); }},
    {"Estimated traffic a frame", Measure::Bytes,
     [](const CellPrice& price) -> Cell { return price.estimated->bytes; }, false, true},
    {"Estimated DRAM power, mW", Measure::Count, milliwatts_cell, true, true},
    {"Bins of the largest render pass, about", Measure::Count, bins_cell, false, true},
}};

bool can_change(const SweptSetting& setting, const MatrixFigure& figure, const Sweep& sweep) {
    switch (setting.kind) {
        case SettingKind::Fps: return figure.is_rate;
        case SettingKind::Device: return figure.is_estimate || devices_shape_frames(sweep);
        case SettingKind::Compression: return figure.is_estimate;
        case SettingKind::Platform: return !figure.is_estimate || !sweep.axes.platforms.empty();
        default: return true;
    }
}

/// Takes out the setting that reads best across a page, if any has few enough values.
std::optional<SweptSetting> take_setting_across(std::vector<SweptSetting>& settings) {
    constexpr std::size_t most_columns = 8;
    for (const SettingKind kind : {SettingKind::Quality, SettingKind::Resolution, SettingKind::Msaa,
                                   SettingKind::Fps, SettingKind::Compression, SettingKind::Compiler,
                                   SettingKind::Platform, SettingKind::Format, SettingKind::Other}) {
        const auto found = std::ranges::find(settings, kind, &SweptSetting::kind);
        if (found == settings.end() || found->values > most_columns) continue;
        SweptSetting across = std::move(*found);
        settings.erase(found);
        return across;
    }
    return std::nullopt;
}

SweepMatrix matrix_of(const Sweep& sweep, const MatrixFigure& figure) {
    std::vector<SweptSetting> down = swept_settings(sweep);
    std::erase_if(down, [&](const SweptSetting& setting) { return !can_change(setting, figure, sweep); });
    const std::optional<SweptSetting> across = take_setting_across(down);
    SweepMatrix matrix{{figure.title}, {}, figure.cells_key};
    for (const SweptSetting& setting : down)
        matrix.columns.push_back({ascii_lower(setting.title), setting.title});

    std::map<std::vector<Cell>, std::size_t> rows;
    std::map<std::string, std::size_t> columns;
    for (std::size_t index = 0; index < sweep.cells.size(); ++index) {
        const SweepCell& cell = sweep.cells[index];
        std::vector<Cell> labels;
        labels.reserve(down.size());
        for (const SweptSetting& setting : down) labels.emplace_back(setting.text_of(cell));
        const std::size_t row = rows.emplace(labels, rows.size()).first->second;
        if (row == matrix.rows.size()) {
            matrix.rows.push_back(std::move(labels));
            matrix.cells.emplace_back();
        }
        const std::string heading = across ? across->text_of(cell) : "Total";
        const std::size_t column = columns.emplace(heading, columns.size()).first->second;
        if (down.size() + column == matrix.columns.size())
            matrix.columns.push_back({heading, heading, figure.measure});
        // Every row meets the columns in the same order; a later visit differs only in what was left out.
        if (column < matrix.cells[row].size()) continue;
        matrix.cells[row].push_back(index);
        matrix.rows[row].push_back(cell.price ? figure.of(*cell.price) : Cell("rejected"));
    }
    return matrix;
}

}  // namespace

ReportTable sweep_cells_table(const SweepReport& report) {
    const Sweep& sweep = report.sweep;
    ReportTable table{"Combinations", setting_columns(sweep.axes)};
    add_price_columns(table.columns, !sweep.axes.devices.empty());
    table.columns.push_back({"rejected", "Rejected because"});
    std::vector<std::string> titles;
    titles.reserve(sweep.frames.size());
    for (std::size_t frame = 0; frame < sweep.frames.size(); ++frame)
        titles.push_back(sweep_frame_title(sweep, frame));
    for (const SweepCell& cell : sweep.cells) {
        std::vector<Cell>& row = table.rows.emplace_back(setting_cells(sweep, cell, titles[cell.frame]));
        if (cell.price) add_price_cells(row, *cell.price);
        row.resize(table.columns.size());
        if (!cell.price) row.back() = rejection_text(cell);
    }
    const auto append = [&](bool is_wanted, const Column& column, const auto& value) {
        if (!is_wanted) return;
        table.columns.push_back(column);
        for (std::size_t row = 0; row < table.rows.size(); ++row)
            table.rows[row].emplace_back(value(sweep.cells[row]));
    };
    using C = const SweepCell&;
    append(has_bins(sweep), count_column("most_bins", "Most bins"),
           [](C cell) { return cell.price ? bins_cell(*cell.price) : Cell(); });
    append(report.limit.has_value(), text_column("fits", "Fits"),
           [&](C cell) { return report.limit->admits(cell) ? "true" : "false"; });
    append(!sweep.unpriced.empty(), text_column("unpriced", "Not priced"), [](C cell) {
        return cell.derived ? listed(cell.derived->unpriced, cell.derived->unpriced.size()) : "";
    });
    append(std::ranges::any_of(sweep.cells, &SweepCell::loses_content),
           text_column("loses_content", "Loses content"),
           [](C cell) { return cell.loses_content ? "true" : "false"; });
    return table;
}

std::vector<SweepMatrix> sweep_matrices(const Sweep& sweep) {
    std::vector<SweepMatrix> matrices;
    for (const MatrixFigure& figure : matrix_figures) {
        if (figure.of == bins_cell && !has_bins(sweep)) continue;
        if (!figure.is_estimate || !sweep.axes.devices.empty()) matrices.push_back(matrix_of(sweep, figure));
    }
    return matrices;
}

}  // namespace tilecost
