#include "reports/printers/workbook/workbook.hpp"

#include <algorithm>
#include <numeric>

#include "reports/printers/workbook/sheet_table.hpp"
#include "reports/tree/report_table.hpp"

namespace tilecost::xlsx {
namespace {

// Widths are in digits of the default font.
constexpr double narrowest_sheet = 100;
constexpr double filler_width = 12;
/// About a screen, so that a sentence is read without scrolling.
constexpr double widest_paragraph = 125;
constexpr double chart_width = 80;
constexpr std::size_t most_rows_in_memory = 500;

struct Line {
    std::string text;
    Style style = Style::Plain;
    std::string formula;
};

/// A sheet, from the top down. Everything gets its place before anything is written, since formulas refer to
/// tables further down and on later sheets.
class SheetLayout {
  public:
    SheetLayout(Book& book, const std::string& name, const std::vector<const Section*>& sections)
        : tables_(tables_in(sections)),
          is_list_(tables_.size() == 1 && !tables_.front()->chart && !name.empty()),
          sheet_(is_list_ && tables_.front()->rows.size() > most_rows_in_memory
                     ? book.add_long_sheet(name.c_str())
                     : book.add_sheet(name.empty() ? "Summary" : name.c_str())) {
        if (name.empty()) widths_ = {30, filler_width};
        for (const ReportTable* table : tables_) widen_for(*table);
        while (width() < narrowest_sheet) widths_.push_back(filler_width);
    }

    void add_head(const Report& report) {
        sheet_.print_upright();
        add_line(report.title, Style::Title);
        add_line(report.subtitle, Style::Note);
        for (const Notice& alert : report.alerts) {
            add_line(alert.topic + ": " + alert.text,
                     alert.severity == Severity::Error ? Style::Bad : Style::Warning);
        }
        if (report.live_headline) {
            add_line(report.live_headline->text(), Style::Headline, report.live_headline->formula());
        } else {
            add_line(report.headline, report.tone == Tone::Strong ? Style::Headline : style_of(report.tone));
        }
    }

    void add_inputs(const std::vector<Input>& inputs) {
        if (!inputs.empty()) ++row_;
        for (const Input& input : inputs) parts_.emplace_back(row_++, &input);
    }

    void add_section(const Section& section) {
        if (row_ > 0 && !section.title.empty()) ++row_;
        add_line(section.title, row_ == 0 ? Style::Title : Style::Caption);
        for (const Block& block : section.blocks) std::visit(*this, block);
    }

    void add_footer(const std::string& footer) {
        ++row_;
        add_line(footer, Style::Note);
    }

    void operator()(const Paragraph& paragraph) {
        add_line(paragraph.text, paragraph.tone == Tone::Plain ? Style::Plain : style_of(paragraph.tone),
                 paragraph.formula);
    }

    void operator()(const Items& items) {
        for (const Item& item : items) {
            const bool is_amount =
                !item.label.empty() && !item.label.ends_with(':') && !item.label.ends_with('.');
            add_line(item.label +
                         (item.label.empty() ? ""
                          : is_amount        ? ": "
                                             : " ") +
                         item.text,
                     item.details.empty() ? Style::Plain : Style::Strong);
            for (const std::string& detail : item.details) add_line(detail, Style::Note);
        }
    }

    void operator()(const ShellCommand& command) {
        add_line(command.label + " " + command.command, Style::Note);
    }

    void operator()(const ReportTable& table) {
        const std::size_t chart_height = chart_rows(table);
        const bool is_beside = width() <= widest_paragraph;
        // Beside a table, a chart starts at its heading, or below an earlier chart.
        const At corner = is_beside ? At{std::max(chart_row_, row_ - 1), widths_.size() + 1} : At{row_, 0};
        if (chart_height > 0) (is_beside ? chart_row_ : row_) = corner.row + chart_height + 1;
        const PlacedTable placed{sheet_, &table, row_};
        if (chart_height > 0) charts_.emplace_back(placed, corner);
        parts_.emplace_back(row_, placed);
        row_ += placed.height();
    }

    void operator()(const KeyFigures& /*figures*/) {}
    void operator()(const PassOutline& /*outline*/) {}
    void operator()(const PassGrid& /*grid*/) {}

    void list_tables(TablesById& tables) const {
        for (const auto& part : parts_) {
            if (const auto* placed = std::get_if<PlacedTable>(&part.second))
                tables.emplace(placed->table->id, *placed);
        }
    }

    void write(const TablesById& tables) const {
        require_room(row_, widths_.size());
        for (std::size_t column = 0; column < widths_.size(); ++column)
            sheet_.set_width(column, widths_[column]);
        for (const auto& [row, part] : parts_) {
            if (const auto* line = std::get_if<Line>(&part)) write_line(row, *line, tables);
            if (const auto* input = std::get_if<const Input*>(&part)) write_input(row, **input);
            if (const auto* placed = std::get_if<PlacedTable>(&part)) {
                write_header_row(*placed);
                write_table(*placed, tables, widths_);
            }
        }
        for (const auto& [placed, corner] : charts_) {
            if (corner.column > 0) sheet_.set_width(widths_.size(), 1.5);
            insert_chart(placed, corner, corner.column > 0 ? chart_width : widest_paragraph);
        }
    }

  private:
    static std::vector<const ReportTable*> tables_in(const std::vector<const Section*>& sections) {
        std::vector<const ReportTable*> tables;
        for (const Section* section : sections) {
            for (const Block& block : section->blocks) {
                if (const auto* table = std::get_if<ReportTable>(&block)) tables.push_back(table);
            }
        }
        return tables;
    }

    [[nodiscard]] double width() const { return std::accumulate(widths_.begin(), widths_.end(), 0.0); }

    void widen_for(const ReportTable& table) {
        const std::vector<double> fitted = fitted_widths(table, sheet_.book().units());
        widths_.resize(std::max(widths_.size(), fitted.size()));
        for (std::size_t i = 0; i < fitted.size(); ++i) widths_[i] = std::max(widths_[i], fitted[i]);
    }

    void add_line(const std::string& text, Style style, const std::string& formula = {}) {
        if (!text.empty()) parts_.emplace_back(row_++, Line{text, style, formula});
    }

    void write_line(std::size_t row, const Line& line, const TablesById& tables) const {
        std::size_t last = 0;
        double span = widths_.front();
        while (span < widest_paragraph && last + 1 < widths_.size()) span += widths_[++last];
        sheet_.put_paragraph({row, last}, span, line.text, line.style,
                             BoundFormula(line.formula, tables, nullptr).in_row(row));
    }

    void write_input(std::size_t row, const Input& input) const {
        const At cell{row, 1};
        sheet_.put_text({row, 0}, input.label, {Style::Total});
        if (input.value) {
            sheet_.put_number(cell, *input.value, {Style::Input, "General"});
        } else {
            sheet_.put_text(cell, "", {Style::Input, "General"});
        }
        sheet_.require_positive(cell);
        sheet_.put_text({row, 2}, "← " + input.hint, {Style::Hint});
        sheet_.book().define_name(input.name.c_str(), sheet_.range_name({cell, cell}));
    }

    /// Before the rows: a long sheet refuses a filter over rows that it has already written.
    void write_header_row(const PlacedTable& placed) const {
        const ReportTable& table = *placed.table;
        double lines = 1;
        for (std::size_t i = 0; i < table.columns.size(); ++i)
            lines = std::max(lines, lines_at(column_heading(table.columns[i]), widths_[i]));
        // The filter buttons take a line.
        sheet_.set_lines(placed.header_row, lines + (is_list_ ? 1 : 0.1));
        if (!is_list_) return;
        sheet_.freeze_and_filter(
            {{placed.header_row, 0}, {placed.header_row + table.rows.size(), table.columns.size() - 1}},
            table.find("pass").value_or(table.label_column()) + 1);
    }

    std::vector<const ReportTable*> tables_;
    bool is_list_;  ///< a sheet that is one table gets a frozen header and filters
    Sheet sheet_;
    std::vector<double> widths_;
    std::vector<std::pair<std::size_t, std::variant<Line, const Input*, PlacedTable>>> parts_;  ///< with rows
    std::vector<std::pair<PlacedTable, At>> charts_;
    std::size_t row_ = 0;
    std::size_t chart_row_ = 0;
};

using SheetSections = std::pair<std::string, std::vector<const Section*>>;

/// The first is the summary; the others stand in the order of their first sections.
std::vector<SheetSections> sections_by_sheet(const Report& report) {
    std::vector<SheetSections> sheets(1);
    for (const Section& section : report.sections) {
        if (section.blocks.empty()) continue;
        const auto sheet = std::ranges::find(sheets, section.sheet, &SheetSections::first);
        (sheet != sheets.end() ? *sheet : sheets.emplace_back(section.sheet, std::vector<const Section*>()))
            .second.push_back(&section);
    }
    return sheets;
}

}  // namespace
}  // namespace tilecost::xlsx

namespace tilecost {

void write_workbook(const Report& report, const std::string& path) {
    xlsx::Book book(path, report.units);
    if (std::ranges::count(report.inputs, frame_rate_name, &Input::name) == 0)
        book.define_name(frame_rate_name, "0");
    std::vector<xlsx::SheetLayout> layouts;
    xlsx::TablesById tables;
    for (const auto& [name, sections] : xlsx::sections_by_sheet(report)) {
        xlsx::SheetLayout& layout = layouts.emplace_back(book, name, sections);
        // The lines under the headline come before the cells to type in.
        std::size_t next = 0;
        if (name.empty()) {
            layout.add_head(report);
            while (next < sections.size() && sections[next]->title.empty())
                layout.add_section(*sections[next++]);
            layout.add_inputs(report.inputs);
        }
        while (next < sections.size()) layout.add_section(*sections[next++]);
        if (name.empty()) layout.add_footer(report.footer);
        layout.list_tables(tables);
    }
    for (const xlsx::SheetLayout& layout : layouts) layout.write(tables);
    book.save();
}

}  // namespace tilecost
