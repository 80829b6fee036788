#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "model/base/names.hpp"
#include "reports/commands/comparison/ledger.hpp"
#include "reports/commands/sweep/sweep_report.hpp"
#include "reports/tree/report_table.hpp"
#include "reports/wording/phrases.hpp"

namespace tilecost {
namespace {

Fields<SweepCell> swept_setting_fields(const Sweep& sweep) {
    const SweepAxes& axes = sweep.axes;
    using R = const SweepCell&;
    const auto titles = texts_from(sweep.frames, [&](const Frame& frame) {
        return sweep_frame_title(sweep, index_of(&frame - sweep.frames.data()));
    });
    Fields<SweepCell> fields{{count_column("number", "#").only_in(Output::Workbook),
                              [&](R r) { return &r - sweep.cells.data() + 1; }},
                             {text_column("frame", "Frame"), [titles](R r) { return titles[r.frame]; }},
                             {text_column("compiler", "Compiler"), &SweepCell::compiler},
                             {text_column("platform", "Platform"), sweep_platform_name}};
    if (!axes.devices.empty()) {
        fields.push_back(
            {text_column("device", "Device"), [&](R r) { return sweep_device_title(sweep, *r.device); }});
        fields.push_back({text_column("compression", "Compression"), &SweepCell::compression});
    }
    for (std::size_t i = 0; i < axes.formats.size(); ++i) {
        fields.push_back({text_column(fmt::format("format_{}", i + 1), axes.formats[i].textures),
                          [i](R r) { return r.formats[i]->name; }});
    }
    std::size_t settings = 0;
    for (std::size_t i = 0; i < axes.others.size(); ++i) {
        const KnobAxis& axis = axes.others[i];
        if (axis.option == "platform") continue;
        const std::string key =
            axis.subject.empty() ? axis.option : fmt::format("{}_{}", axis.option, ++settings);
        fields.push_back(
            {text_column(key, axis_title(axis)), [&axis, i](R r) { return axis.values[r.others[i]]; }});
    }
    fields.push_back({count_column("msaa", "MSAA"), &SweepCell::msaa});
    fields.push_back({count_column("width", "Width"), [](R r) { return r.resolution.width; }});
    fields.push_back({count_column("height", "Height"), [](R r) { return r.resolution.height; }});
    fields.push_back({Column{"fps", "Frames a second", Measure::Number}, &SweepCell::fps});
    return fields;
}

Cell milliwatts_cell(const CellPrice& price) {
    return cell_of(std::llround(price.milliwatts.likely));
}

Cell bins_cell(const CellPrice& price) {
    return price.most_bins > 0 ? cell_of(price.most_bins) : Cell();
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
    {"Render passes", Measure::Count, [](const CellPrice& price) { return cell_of(price.render_passes); }},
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

ReportTable sweep_cells_table(const SweepReport& report, const std::vector<Where>& own_transfers) {
    const Sweep& sweep = report.sweep;
    using R = const SweepCell&;
    using P = const CellPrice&;
    Fields<SweepCell> fields = swept_setting_fields(sweep);
    const auto add_price = [&](const Column& column, auto get) {
        fields.push_back(
            {column, [get](R r) { return r.price ? cell_of(std::invoke(get, *r.price)) : Cell(); }});
    };
    add_kind_fields(fields, kind_columns("", "", own_transfers),
                    [](R r) { return r.price ? &r.price->totals : nullptr; });
    add_price(rate_column("bytes_per_second", "Total"), &CellPrice::bytes_per_second);
    add_price(bytes_column("allocated_bytes", "Allocated"), &CellPrice::allocated_bytes);
    add_price(bytes_column("peak_bytes", "Peak"), &CellPrice::peak_bytes);
    add_price(bytes_column("memoryless_bytes", "Memoryless"), &CellPrice::memoryless_bytes);
    add_price(count_column("render_passes", "Render passes"), &CellPrice::render_passes);
    if (!sweep.axes.devices.empty()) {
        add_price(bytes_column("estimated_bytes", "Estimated"), [](P p) { return p.estimated->bytes; });
        add_price(bytes_column("estimated_low_bytes", "Estimated low"),
                  [](P p) { return p.estimated->low_bytes; });
        add_price(bytes_column("estimated_high_bytes", "Estimated high"),
                  [](P p) { return p.estimated->high_bytes; });
        add_price(count_column("estimated_milliwatts", "Estimated mW"), milliwatts_cell);
    }
    fields.push_back({text_column("rejected", "Rejected because"),
                      [](R r) { return r.price ? Cell() : rejection_text(r); }});
    if (has_bins(sweep)) add_price(count_column("most_bins", "Most bins"), bins_cell);
    if (report.limit)
        fields.push_back({text_column("fits", "Fits"), [&](R r) { return report.limit->admits(r); }});
    if (!sweep.unpriced.empty())
        fields.push_back({text_column("unpriced", "Not priced"),
                          [](R r) { return r.derived ? listed(r.derived->unpriced) : ""; }});
    if (std::ranges::any_of(sweep.cells, &SweepCell::loses_content))
        fields.push_back({text_column("loses_content", "Loses content"), &SweepCell::loses_content});
    return table_of({.title = "Combinations", .id = "cells"}, sweep.cells, fields);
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
