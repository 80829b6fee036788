#include "reports/printers/workbook/chart.hpp"

#include <xlsxwriter.h>

#include <algorithm>
#include <utility>

#include "reports/printers/escape.hpp"
#include "reports/printers/text_width.hpp"

namespace tilecost::xlsx {
namespace {

constexpr lxw_color_t chart_ink = 0x1B2230;
constexpr std::size_t row_pixels = 20;

void add_series(lxw_chart* handle, const PlacedTable& source, const BarChart& chart, const Series& series) {
    lxw_chart_series* bars = chart_add_series(handle, ("=" + source.range(chart.label_key)).c_str(),
                                              ("=" + source.range(series.key)).c_str());
    // The library would copy a formula's cell into the chart as 0. Without a copy, readers take the cell's.
    bars->values->ignore_cache = LXW_TRUE;
    chart_series_set_name(bars, series.name.c_str());
    lxw_chart_fill fill{};
    fill.color = series.color;
    chart_series_set_fill(bars, &fill);
    if (chart.stacked) {
        // Parts stay apart in a grey print.
        lxw_chart_line edge{};
        edge.color = LXW_COLOR_WHITE;
        chart_series_set_line(bars, &edge);
        return;
    }
    chart_series_set_labels(bars);
    chart_series_set_labels_position(bars, LXW_CHART_LABEL_POSITION_OUTSIDE_END);
    chart_series_set_labels_num_format(bars, chart.is_change ? "+#,##0.0;-#,##0.0;0" : "#,##0.0");
}

void style_axes(lxw_chart* handle, const BarChart& chart) {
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
    if (!chart.is_change) chart_axis_set_min(amounts, 0);
    chart_axis_set_num_format(amounts, "General");
    chart_axis_major_gridlines_set_visible(amounts, chart.stacked ? LXW_TRUE : LXW_FALSE);
    if (chart.stacked) {
        chart_axis_major_gridlines_set_line(amounts, &faint);
    } else {
        chart_axis_off(amounts);
    }
    chart_chartarea_set_line(handle, &faint);
}

}  // namespace

std::string chart_label(std::string_view name) {
    constexpr std::size_t widest = 36;
    return cut_to_width(printable(name), widest);
}

std::size_t insert_chart(const Sheet& sheet, At corner, const PlacedTable& source, const BarChart& chart) {
    lxw_chart* handle =
        workbook_add_chart(sheet.book().handle(), chart.stacked ? LXW_CHART_BAR_STACKED : LXW_CHART_BAR);
    for (const Series& series : chart.series) add_series(handle, source, chart, series);
    chart_set_series_gap(handle, 45);
    style_axes(handle, chart);
    lxw_chart_font title_font{};
    title_font.size = 13;
    title_font.bold = LXW_TRUE;
    title_font.color = chart_ink;
    chart_title_set_name(handle, chart.title.c_str());
    chart_title_set_name_font(handle, &title_font);
    chart_legend_set_position(handle,
                              chart.series.size() > 1 ? LXW_CHART_LEGEND_BOTTOM : LXW_CHART_LEGEND_NONE);

    const std::size_t bars_a_group = chart.stacked ? 1 : chart.series.size();
    const std::size_t rows = std::max<std::size_t>(12, 4 + source.row_count * (3 * bars_a_group + 2) / 4);
    lxw_chart_options options{};
    options.x_scale = chart.width_pixels / 480.0;
    options.y_scale = static_cast<double>(rows * row_pixels) / 288;
    options.object_position = LXW_OBJECT_MOVE_DONT_SIZE;
    worksheet_insert_chart_opt(sheet.handle(), static_cast<lxw_row_t>(corner.row),
                               static_cast<lxw_col_t>(corner.column), handle, &options);
    return rows;
}

void insert_chart_near(const PlacedTable& table, const PlacedTable& source, const BarChart& chart) {
    constexpr std::size_t rows_in_sight = 120;
    const At below{table.header_row + table.row_count + 4, 0};
    if (table.row_count > rows_in_sight) {
        insert_chart(table.sheet, {table.header_row + 1, table.keys.size() + 1}, source, chart);
        return;
    }
    insert_chart(table.sheet, below, source, chart);
}

}  // namespace tilecost::xlsx
