#include <xlsxwriter.h>

#include <algorithm>

#include "reports/printers/escape.hpp"
#include "reports/printers/workbook/sheet_table.hpp"

// Bars are horizontal: long names fit beside them, which they do not below columns.

namespace tilecost::xlsx {
namespace {

constexpr lxw_color_t chart_ink = 0x1B2230;
constexpr lxw_color_t lone_series_color = 0x1F5FBF;
constexpr double row_pixels = 20;
constexpr double digit_pixels = 7;

std::string charted_range(const PlacedTable& source, std::string_view key) {
    Area area = source.body(key);
    area.last.row = std::min(area.last.row, area.first.row + most_chart_rows - 1);
    return "=" + source.sheet.range_name(area);
}

lxw_chart_series* add_series(lxw_chart* handle, const PlacedTable& source, const Column& column,
                             lxw_color_t color) {
    const ReportTable& table = *source.table;
    lxw_chart_series* bars =
        chart_add_series(handle, charted_range(source, table.columns[table.label_column()].key).c_str(),
                         charted_range(source, column.key).c_str());
    // The library would copy a formula's cell into the chart as 0. Without a copy, readers take the cell's.
    bars->values->ignore_cache = LXW_TRUE;
    // The library takes a name that starts with "=" for a formula.
    chart_series_set_name(bars,
                          ((column.title.starts_with('=') ? " " : "") + printable(column.title)).c_str());
    lxw_chart_fill fill{};
    fill.color = color;
    chart_series_set_fill(bars, &fill);
    return bars;
}

void style_axes(lxw_chart* handle, bool is_stacked, bool is_change) {
    lxw_chart_axis* names = handle->y_axis;
    lxw_chart_axis* amounts = handle->x_axis;
    if (names->is_category == 0) std::swap(names, amounts);
    lxw_chart_line faint{};
    faint.color = 0xDCE0E8;
    chart_axis_set_reverse(names);
    chart_axis_major_gridlines_set_visible(names, LXW_FALSE);
    chart_axis_set_interval_unit(names, 1);
    chart_axis_set_major_tick_mark(names, LXW_CHART_AXIS_TICK_MARK_NONE);
    chart_axis_set_label_position(names, LXW_CHART_AXIS_LABEL_POSITION_LOW);
    if (!is_change) chart_axis_set_min(amounts, 0);
    chart_axis_set_num_format(amounts, "General");
    chart_axis_major_gridlines_set_visible(amounts, is_stacked ? LXW_TRUE : LXW_FALSE);
    if (is_stacked) {
        chart_axis_major_gridlines_set_line(amounts, &faint);
    } else {
        chart_axis_off(amounts);
    }
    chart_chartarea_set_line(handle, &faint);
}

}  // namespace

std::size_t chart_rows(const ReportTable& table) {
    if (!table.chart) return 0;
    const bool has_bars = std::ranges::any_of(table.chart->keys, [&](const std::string& key) {
        const std::size_t index = table.find(key).value();
        return std::ranges::any_of(table.rows,
                                   [&](const auto& row) { return number_in(row[index]).value_or(0) != 0; });
    });
    const std::size_t legend = table.chart->keys.size() > 1 ? 3 + table.chart->keys.size() / 5 : 0;
    return has_bars
               ? std::max<std::size_t>(9, 4 + legend + std::min(table.rows.size(), most_chart_rows) * 5 / 4)
               : 0;
}

void insert_chart(const PlacedTable& source, At corner, double width) {
    const ReportTable& table = *source.table;
    const Chart& chart = table.chart.value();
    const bool is_stacked = chart.keys.size() > 1;
    const bool is_change = table.columns[table.find(chart.keys.front()).value()].is_change;
    lxw_chart* handle =
        workbook_add_chart(source.sheet.book().handle(), is_stacked ? LXW_CHART_BAR_STACKED : LXW_CHART_BAR);
    for (std::size_t series = 0; series < chart.keys.size(); ++series) {
        lxw_chart_series* bars =
            add_series(handle, source, table.columns[table.find(chart.keys[series]).value()],
                       is_stacked ? chart_colors.at(series % chart_colors.size()) : lone_series_color);
        if (is_stacked) {
            // Parts stay apart in a grey print.
            lxw_chart_line edge{};
            edge.color = LXW_COLOR_WHITE;
            chart_series_set_line(bars, &edge);
        } else {
            chart_series_set_labels(bars);
            chart_series_set_labels_position(bars, LXW_CHART_LABEL_POSITION_OUTSIDE_END);
            chart_series_set_labels_num_format(
                bars, is_change ? "+#,##0.0;-#,##0.0;0" : R"([>=0.05]#,##0.0;[>0]"<0.1";0)");
        }
    }
    chart_set_series_gap(handle, 45);
    style_axes(handle, is_stacked, is_change);

    lxw_chart_font title_font{};
    title_font.size = 13;
    title_font.bold = LXW_TRUE;
    title_font.color = chart_ink;
    const bool is_cut = table.rows.size() > most_chart_rows;
    chart_title_set_name(handle, (chart.title + (is_cut ? " (the table's first rows)" : "")).c_str());
    chart_title_set_name_font(handle, &title_font);
    chart_legend_set_position(handle, is_stacked ? LXW_CHART_LEGEND_BOTTOM : LXW_CHART_LEGEND_NONE);

    lxw_chart_options options{};
    options.x_scale = width * digit_pixels / 480;
    options.y_scale = static_cast<double>(chart_rows(table)) * row_pixels / 288;
    options.object_position = LXW_OBJECT_MOVE_DONT_SIZE;
    worksheet_insert_chart_opt(source.sheet.handle(), static_cast<lxw_row_t>(corner.row),
                               static_cast<lxw_col_t>(corner.column), handle, &options);
}

}  // namespace tilecost::xlsx
