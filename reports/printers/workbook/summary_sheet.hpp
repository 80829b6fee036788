#pragma once

#include <optional>
#include <string>
#include <vector>

#include "reports/commands/analysis/notices.hpp"
#include "reports/printers/workbook/chart.hpp"

namespace tilecost::xlsx {

/// A sentence that is also a formula, so that its figures follow the cells that they quote.
class LiveText {
  public:
    explicit LiveText(Units units) : units_(units) {}

    /// Only our own words: a formula's text is short and not escaped.
    LiveText& words(std::string_view text);
    /// `cell` holds the same in MB, or in GB/s.
    LiveText& size(Bytes bytes, const std::string& cell);
    LiveText& rate(Bytes bytes_per_second, const std::string& cell);
    LiveText& frame_rate(double fps);

    [[nodiscard]] const std::string& text() const { return text_; }
    [[nodiscard]] const std::string& formula() const { return formula_; }

  private:
    LiveText& add(std::string_view text, const std::string& formula);
    LiveText& figure(double value, int decimals, const std::string& cell);

    Units units_;
    std::string text_;
    std::string formula_;
};

/// The first sheet, written from the top down: tables on the left with charts beside them, and sentences
/// across both.
class SummarySheet {
  public:
    SummarySheet(const Sheet& sheet, std::string_view title, std::string_view subtitle);

    /// Its row is kept free, so this can come after the tables that it quotes.
    void set_headline(std::string_view text, const std::string& formula = {}) const;
    /// The marked cell. Without `fps`, where rates differ, it starts empty and each figure keeps its own.
    void add_frame_rate(std::optional<double> fps);
    /// A name and at most five figures a row.
    PlacedTable add_table(const SheetTable& table);
    /// Beside the tables, below any earlier chart. Left out if every bar would be empty.
    void add_chart(const PlacedTable& source, const BarChart& chart);
    void add_heading(std::string_view text);
    void add_paragraph(std::string_view text, Style style = Style::Body);
    /// The first few of a column of sentences, and where the others are. Nothing for a table without rows.
    void add_excerpt(const ReportTable& table, std::string_view label_key, std::string_view text_key);
    /// Those of `notices` that a reader must not miss.
    void add_warnings(const std::vector<Notice>& notices);
    /// What is counted, and the units.
    void add_footnote();

  private:
    Sheet sheet_;
    std::size_t row_ = 3;
    std::size_t chart_row_ = 3;
};

/// `table` has a topic and a text a row. Adds how the workbook itself behaves.
void write_assumptions(Book& book, ReportTable table);

}  // namespace tilecost::xlsx
