#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

#include "model/base/bytes.hpp"
#include "model/base/names.hpp"
#include "reports/printers/escape.hpp"
#include "reports/printers/printers.hpp"
#include "reports/tree/report_table.hpp"
#include "reports/wording/phrases.hpp"

namespace tilecost::html {
namespace {

constexpr std::size_t most_table_rows = 600;
constexpr std::size_t longest_on_one_line = 30;

std::string series_style(std::size_t series) {
    return fmt::format("background:#{:06x}", chart_colors.at(series % chart_colors.size()));
}

/// A button that marks these places in the grid. Nothing for none.
std::string grid_link(const std::vector<GridPlace>& places) {
    std::string list;
    for (const GridPlace& place : places) {
        std::string choice = place.column ? fmt::format("\"column\":{}", *place.column) : "";
        if (place.row) choice += fmt::format("{}\"row\":{}", place.column ? "," : "", *place.row);
        if (!choice.empty()) list += (list.empty() ? "{" : ",{") + choice + "}";
    }
    return list.empty() ? "" : fmt::format(R"(<button class="link" data-places='[{}]'>Show</button>)", list);
}

/// With its bars and its stacked chart. A long table is cut, and says so.
class TablePrinter {
  public:
    TablePrinter(const ReportTable& table, Units units) : table_(table), units_(units) {
        if (table.chart && table.chart->keys.size() > 1) {
            for (const std::string& key : table.chart->keys) stacked_.push_back(table.find(key).value());
        }
        for (const std::vector<Cell>& row : table.rows) {
            double stack = 0;
            for (const std::size_t index : stacked_) stack += size_of(row[index]);
            longest_stack_ = std::max(longest_stack_, stack);
            for (std::size_t index = 0; index < row.size(); ++index) {
                if (table.columns[index].has_bar) longest_bar_ = std::max(longest_bar_, size_of(row[index]));
                const auto* text = std::get_if<std::string>(&row[index]);
                is_wordy_ = is_wordy_ || (text != nullptr && text->size() > 2 * longest_on_one_line);
            }
        }
    }

    [[nodiscard]] std::string print() const {
        const std::size_t rows = std::min(most_table_rows, table_.rows.size());
        std::string html = stacked_chart(rows);
        html +=
            fmt::format("<div class=\"scroll\"><table{}>\n<thead><tr>", is_wordy_ ? " class=\"wordy\"" : "");
        for (const Column& column : table_.columns) {
            html += fmt::format("<th{}>{}</th>", column.measure == Measure::Text ? "" : " class=\"number\"",
                                xml_escaped(column_heading(column)));
        }
        html += table_.places.empty() ? "</tr></thead>\n" : "<th></th></tr></thead>\n";
        for (std::size_t row = 0; row < rows; ++row) html += "<tr>" + cells_html(row, table_.rows[row]);
        if (const std::vector<Cell> totals = table_.totals(); !totals.empty())
            html += "<tr class=\"total\">" + cells_html(table_.rows.size(), totals);
        html += "</table></div>\n";
        if (rows == table_.rows.size()) return html;
        return html + "<p>The workbook has " + counted(table_.rows.size() - rows, "more row.", "more rows.") +
               "</p>\n";
    }

  private:
    static double size_of(const Cell& cell) { return std::abs(number_in(cell).value_or(0)); }

    [[nodiscard]] std::string text_of(const std::vector<Cell>& cells, std::size_t index) const {
        return cell_text(cells[index], table_.columns[index], units_);
    }

    [[nodiscard]] std::string cells_html(std::size_t row, const std::vector<Cell>& cells) const {
        const bool is_total = row == table_.rows.size();
        std::string html;
        for (std::size_t index = 0; index < cells.size(); ++index) {
            const Column& column = table_.columns[index];
            const CellMark& mark = table_.mark_at(row, index);
            const std::string text = flagged(text_of(cells, index), mark);
            std::string style = column.measure != Measure::Text     ? "number"
                                : text.size() > longest_on_one_line ? "long"
                                                                    : "word";
            if (mark.tone != Tone::Plain) style += fmt::format(" {}", name_of(mark.tone));
            std::string extras;
            if (column.has_bar && longest_bar_ > 0 && !is_total) {
                style += " sized";
                extras = fmt::format(R"( style="--size:{:.3f}")", size_of(cells[index]) / longest_bar_);
            }
            // On a phone, each row of a wordy table is a card, whose cells name their columns.
            if (is_wordy_) extras += fmt::format(R"( data-title="{}")", xml_escaped(column_heading(column)));
            html += fmt::format("<td class=\"{}\"{}>{}</td>", style, extras, xml_escaped(text));
        }
        if (!table_.places.empty())
            html += "<td>" + (is_total ? "" : grid_link(table_.places[row])) + "</td>";
        return html + "</tr>\n";
    }

    [[nodiscard]] std::string stacked_chart(std::size_t rows) const {
        if (longest_stack_ == 0) return {};
        std::string html = "<div class=\"stacks\" aria-hidden=\"true\">\n";
        for (std::size_t row = 0; row < std::min(rows, most_chart_rows); ++row) {
            const std::vector<Cell>& cells = table_.rows[row];
            html += "<span>" + xml_escaped(text_of(cells, table_.label_column())) + "</span><div>";
            for (std::size_t series = 0; series < stacked_.size(); ++series) {
                const std::size_t index = stacked_[series];
                if (size_of(cells[index]) == 0) continue;
                html += fmt::format(R"(<i style="width:{:.2f}%;{}" title="{}: {}"></i>)",
                                    100 * size_of(cells[index]) / longest_stack_, series_style(series),
                                    xml_escaped(column_heading(table_.columns[index])),
                                    xml_escaped(text_of(cells, index)));
            }
            html += "</div>\n";
        }
        html += "</div>\n<p class=\"legend\">";
        for (std::size_t series = 0; series < stacked_.size(); ++series) {
            html += fmt::format(R"(<span><i class="swatch" style="{}"></i>{}</span>)", series_style(series),
                                xml_escaped(table_.columns[stacked_[series]].title));
        }
        return html + "</p>\n";
    }

    const ReportTable& table_;
    Units units_;
    std::vector<std::size_t> stacked_;  ///< columns
    double longest_bar_ = 0;
    double longest_stack_ = 0;
    bool is_wordy_ = false;
};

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
#include "print.js.inc"
//
#include "main.js.inc"
};

template <std::size_t Size>
std::string_view asset(const unsigned char (&bytes)[Size]) {
    return {reinterpret_cast<const char*>(bytes), Size};
}

constexpr std::string_view page_head = R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<title>{} - tilecost</title>
<style>
{}{}</style>
</head>
<body{}>
)";

/// Not for the grid alone, which has no folds, and which the app shows under a policy that forbids this.
constexpr std::string_view unfold_to_print =
    R"js( onbeforeprint="for (const fold of document.querySelectorAll('details')) fold.open = true")js";

class PagePrinter {
  public:
    explicit PagePrinter(const Report& report) : report_(report) {}

    std::string print() {
        body_ += "<header>\n" + tagged("h1", Tone::Plain, report_.title) +
                 tagged("p", Tone::Faint, report_.subtitle);
        for (const Notice& alert : report_.alerts) {
            body_ += fmt::format("<p class=\"alert {}\"><b>{}:</b> {}</p>\n", name_of(alert.severity),
                                 xml_escaped(alert.topic), xml_escaped(alert.text));
        }
        if (!report_.headline.empty()) {
            body_ += fmt::format("<p class=\"headline {}\">{}</p>\n", name_of(report_.tone),
                                 xml_escaped(report_.headline));
        }
        body_ += "</header>\n<main>\n";
        for (const Section& section : report_.sections) write_section(section);
        body_ += "</main>\n" + tagged("footer", Tone::Faint, report_.footer);
        return whole_page(unfold_to_print);
    }

    std::string print_grid() {
        for (const Section& section : report_.sections) {
            for (const Block& block : section.blocks) {
                if (const auto* grid = std::get_if<PassGrid>(&block)) (*this)(*grid);
            }
        }
        return whole_page({});
    }

    void operator()(const Paragraph& paragraph) { body_ += tagged("p", paragraph.tone, paragraph.text); }

    void operator()(const Items& items) {
        body_ += "<ul class=\"items\">\n";
        for (const Item& item : items) {
            body_ += item.label.empty() ? "<li class=\"bullet\"><div>"
                                        : "<li>" + tagged("b", item.tone, item.label) + "<div>";
            body_ += fmt::format("<p{}>{} {}</p>", item.details.empty() ? "" : " class=\"strong\"",
                                 xml_escaped(item.text), grid_link(item.places));
            for (const std::string& detail : item.details) body_ += tagged("p", Tone::Faint, detail);
            body_ += "</div></li>\n";
        }
        body_ += "</ul>\n";
    }

    void operator()(const KeyFigures& figures) {
        body_ += "<dl class=\"figures\">\n";
        for (const KeyFigure& figure : figures) {
            body_ += fmt::format("<div><dt>{}</dt><dd class=\"figure {}\">{}</dd><dd>{}</dd></div>\n",
                                 xml_escaped(figure.title), name_of(figure.tone), xml_escaped(figure.figure),
                                 xml_escaped(figure.detail));
        }
        body_ += "</dl>\n";
    }

    void operator()(const ShellCommand& command) {
        body_ += fmt::format("<p class=\"command\">{} <code>{}</code></p>\n", xml_escaped(command.label),
                             xml_escaped(command.command));
    }

    void operator()(const ReportTable& table) { body_ += TablePrinter(table, report_.units).print(); }

    void operator()(const PassGrid& grid) {
        body_ += asset(grid_markup);
        data_ = grid.data;
    }

    void operator()(const PassOutline& /*outline*/) {}

  private:
    static std::string tagged(std::string_view tag, Tone tone, std::string_view text) {
        if (text.empty()) return {};
        const std::string style = tone == Tone::Plain ? "" : fmt::format(" class=\"{}\"", name_of(tone));
        return fmt::format("<{0}{1}>{2}</{0}>\n", tag, style, xml_escaped(text));
    }

    void write_section(const Section& section) {
        if (section.blocks.empty()) return;
        const char* tag = section.title.empty() ? "div" : section.is_folded ? "details" : "section";
        const std::string heading = tagged("h2", section.tone, section.title);
        body_ += fmt::format("<{} class=\"{}\">\n", tag, section.title.empty() ? "lead" : "report");
        body_ += section.is_folded ? "<summary>" + heading + "</summary>\n" : heading;
        for (const Block& block : section.blocks) std::visit(*this, block);
        body_ += fmt::format("</{}>\n", tag);
    }

    [[nodiscard]] std::string whole_page(std::string_view body_attributes) const {
        std::string page = fmt::format(page_head, xml_escaped(report_.title), asset(page_style),
                                       data_.empty() ? "" : asset(grid_style), body_attributes);
        const std::string script =
            data_.empty()
                ? ""
                : fmt::format("</script>\n<script>\n\"use strict\";\n{}</script>\n", asset(grid_script));
        // The data can be long, so it is copied once, into room for all that follows it.
        page.reserve(page.size() + body_.size() + data_.size() + script.size() + page_head.size());
        page += body_;
        if (!data_.empty())
            page.append(R"(<script id="data" type="application/json">)").append(data_).append(script);
        page += "</body>\n</html>\n";
        return page;
    }

    const Report& report_;
    std::string body_;
    std::string_view data_;
};

}  // namespace

}  // namespace tilecost::html

namespace tilecost {

std::string to_html(const Report& report) {
    return html::PagePrinter(report).print();
}

std::string to_grid_html(const Report& report) {
    return html::PagePrinter(report).print_grid();
}

}  // namespace tilecost
