#include "reports/printers/html/page_writer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "reports/commands/comparison/table_edits.hpp"
#include "reports/printers/escape.hpp"
#include "reports/tree/table_cells.hpp"
#include "reports/wording/phrases.hpp"

namespace tilecost::html {
namespace {

constexpr unsigned char page_style[] = {
#include "page.css.inc"
};
constexpr unsigned char grid_style[] = {
#include "grid.css.inc"
};
constexpr unsigned char grid_markup[] = {
#include "grid.html.inc"
};
// In the order in which they must run.
constexpr unsigned char grid_script[] = {
#include "model.js.inc"
//
#include "layout.js.inc"
//
#include "grid.js.inc"
//
#include "details.js.inc"
//
#include "overview.js.inc"
//
#include "main.js.inc"
};

template <std::size_t Size>
std::string_view asset(const unsigned char (&bytes)[Size]) {
    return {reinterpret_cast<const char*>(bytes), Size};
}

constexpr std::size_t most_table_rows = 200;

const char* alignment_class(const Column& column) {
    return column.measure == Measure::Text ? "" : " class=\"number\"";
}

const char* wrapping_class(std::string_view text) {
    constexpr std::size_t longest_on_one_line = 30;
    return text.size() > longest_on_one_line ? " class=\"long\"" : "";
}

bool has_bar(const Column& column, const TableExtras& extras) {
    return column.measure != Measure::Text &&
           (extras.bar_key == every_figure || extras.bar_key == column.key);
}

double largest_bar(const ReportTable& table, const TableExtras& extras) {
    double largest = 0;
    for (std::size_t index = 0; index < table.columns.size(); ++index) {
        if (!has_bar(table.columns[index], extras)) continue;
        for (const auto& row : table.rows)
            largest = std::max(largest, std::abs(number_in(row[index]).value_or(0)));
    }
    return largest;
}

/// `largest` is 0 for a column without bars.
std::string table_cell(const Cell& cell, const Column& column, double largest, Units units) {
    const std::string text = xml_escaped(cell_text(cell, column, units));
    if (largest > 0) {
        return fmt::format(R"(<td class="number sized" style="--size:{:.1f}px">{}</td>)",
                           90 * std::abs(number_in(cell).value_or(0)) / largest, text);
    }
    return fmt::format("<td{}>{}</td>",
                       column.measure == Measure::Text ? wrapping_class(text) : alignment_class(column),
                       text);
}

std::string grid_link(const GridPlace& place) {
    if (!place.column && !place.row) return "<td></td>";
    std::string choice = place.column ? fmt::format("\"column\":{}", *place.column) : "";
    if (place.row) choice += fmt::format("{}\"row\":{}", place.column ? "," : "", *place.row);
    return fmt::format(R"(<td class="number"><button class="link" data-choice='{{{}}}'>Show</button></td>)",
                       choice);
}

}  // namespace

PageWriter::PageWriter(std::string_view title, std::string_view subtitle, std::string_view headline,
                       Units units)
    : title_(xml_escaped(title)),
      units_(units),
      body_(fmt::format("<h1>{}</h1>\n<p class=\"quiet\">{}</p>\n<p class=\"headline\">{}</p>\n", title_,
                        xml_escaped(subtitle), xml_escaped(headline))) {}

void PageWriter::warning(std::string_view text) {
    body_ += fmt::format("<p class=\"warning\"><b>Warning:</b> {}</p>\n", xml_escaped(text));
}

void PageWriter::figures(const std::vector<KeyFigure>& figures) {
    body_ += "<dl class=\"figures\">\n";
    for (const KeyFigure& figure : figures) {
        body_ +=
            fmt::format("<div><dt>{}</dt><dd class=\"figure\">{}</dd><dd>{}</dd></div>\n",
                        xml_escaped(figure.title), xml_escaped(figure.figure), xml_escaped(figure.detail));
    }
    body_ += "</dl>\n";
}

void PageWriter::grid(std::string data) {
    end_section();
    body_ += asset(grid_markup);
    data_ = std::move(data);
}

void PageWriter::end_section() {
    if (in_section_) body_ += "</section>\n";
    in_section_ = false;
}

void PageWriter::section(std::string_view title) {
    end_section();
    body_ += fmt::format("<section class=\"report\">\n<h2>{}</h2>\n", xml_escaped(title));
    in_section_ = true;
}

void PageWriter::paragraph(std::string_view text) {
    body_ += fmt::format("<p>{}</p>\n", xml_escaped(text));
}

void PageWriter::table(const ReportTable& table, const TableExtras& extras) {
    if (table.rows.empty()) return;
    const std::size_t rows = std::min(most_table_rows, table.rows.size());
    const double largest = largest_bar(table, extras);
    body_ += "<table>\n<tr>";
    for (const Column& column : table.columns) {
        body_ += fmt::format("<th{}>{}</th>", alignment_class(column), xml_escaped(column_heading(column)));
    }
    body_ += extras.place_of ? "<th></th></tr>\n" : "</tr>\n";
    for (std::size_t row = 0; row < rows; ++row) {
        body_ += "<tr>";
        for (std::size_t index = 0; index < table.columns.size(); ++index) {
            const Column& column = table.columns[index];
            body_ +=
                table_cell(table.rows[row][index], column, has_bar(column, extras) ? largest : 0, units_);
        }
        if (extras.place_of) body_ += grid_link(extras.place_of(row));
        body_ += "</tr>\n";
    }
    body_ += "</table>\n";
    if (rows == table.rows.size()) return;
    paragraph("The workbook has " + counted(table.rows.size() - rows, "more row.", "more rows."));
}

void PageWriter::table_section(const ReportTable& table, const TableExtras& extras) {
    if (table.rows.empty()) return;
    section(table.title);
    this->table(table, extras);
}

std::string PageWriter::finish() {
    constexpr std::string_view ending = "</body>\n</html>\n";
    end_section();
    std::string page = fmt::format(
        R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<title>{} - tilecost</title>
<style>
{}{}</style>
</head>
<body>
{})",
        title_, asset(page_style), data_.empty() ? "" : asset(grid_style), body_);
    if (!data_.empty()) {
        // The data can be long, so it is copied once, into room for all that follows it.
        const std::string rest =
            fmt::format("</script>\n<script>\n\"use strict\";\n{}</script>\n", asset(grid_script));
        page += R"(<script id="data" type="application/json">)";
        page.reserve(page.size() + data_.size() + rest.size() + ending.size());
        page.append(data_).append(rest);
    }
    page += ending;
    return page;
}

}  // namespace tilecost::html
