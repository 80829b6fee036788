#include "reports/printers/html/page_table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "reports/printers/escape.hpp"
#include "reports/tree/table_cells.hpp"
#include "reports/wording/phrases.hpp"

namespace tilecost::html {
namespace {

constexpr std::size_t most_table_rows = 600;
constexpr std::size_t longest_on_one_line = 30;

std::string series_style(std::size_t series) {
    return fmt::format("background:#{:06x}", chart_colors.at(series % chart_colors.size()));
}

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

}  // namespace

std::string table_html(const ReportTable& table, Units units) {
    return TablePrinter(table, units).print();
}

std::string grid_link(const std::vector<GridPlace>& places) {
    std::string list;
    for (const GridPlace& place : places) {
        std::string choice = place.column ? fmt::format("\"column\":{}", *place.column) : "";
        if (place.row) choice += fmt::format("{}\"row\":{}", place.column ? "," : "", *place.row);
        if (!choice.empty()) list += (list.empty() ? "{" : ",{") + choice + "}";
    }
    return list.empty() ? "" : fmt::format(R"(<button class="link" data-places='[{}]'>Show</button>)", list);
}

}  // namespace tilecost::html
