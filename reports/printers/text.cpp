#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <span>

#include "reports/printers/escape.hpp"
#include "reports/printers/printers.hpp"
#include "reports/printers/text_width.hpp"
#include "reports/tree/report_table.hpp"
#include "reports/wording/phrases.hpp"

namespace tilecost {
namespace {

/// `text` is already `printable`, and measured: the codes around it take no columns.
std::string painted(std::string_view text, Tone tone, TextStyle style) {
    constexpr auto codes = std::to_array<std::string_view>({"0", "1", "2", "32", "33", "1;31", "36"});
    if (!style.color || tone == Tone::Plain || text.empty()) return std::string(text);
    return fmt::format("\x1b[{}m{}\x1b[0m", codes.at(static_cast<std::size_t>(tone)), text);
}

/// `text` is not yet escaped.
std::string indented_lines(std::string_view text, std::size_t indent, Tone tone, TextStyle style) {
    std::string lines;
    for (const std::string& line : wrapped(printable(text), page_width - indent))
        lines.append(indent, ' ').append(painted(line, tone, style)).append("\n");
    return lines;
}

/// After a space, at most `width` marks. ASCII, because Japanese terminals draw block characters two columns
/// wide.
std::string text_bar(double share, std::size_t width, TextStyle style) {
    if (!(share > 0) || width == 0) return {};
    const auto marks = static_cast<std::size_t>(std::lround(share * static_cast<double>(width)));
    return ' ' + painted(marks == 0 ? "." : std::string(marks, '#'), Tone::Accent, style);
}

constexpr std::size_t column_gap = 2;
constexpr std::size_t narrowest_text = 18;

struct TextColumn {
    std::vector<std::string> cells;  ///< the heading, then the rows
    bool is_text = false;
    std::size_t width = 0;
    std::size_t least_width = 0;
};

TextColumn shown_column(const ReportTable& table, const std::vector<Cell>& totals, std::size_t index,
                        Units units) {
    const Column& column = table.columns[index];
    TextColumn shown{.cells = {printable(column_heading(column))},
                     .is_text = column.measure == Measure::Text};
    std::size_t widest_cell = 0;
    const auto add = [&](const Cell& cell, const CellMark& mark) {
        shown.cells.push_back(printable(flagged(cell_text(cell, column, units), mark)));
        widest_cell = std::max(widest_cell, display_width(shown.cells.back()));
    };
    for (std::size_t row = 0; row < table.rows.size(); ++row)
        add(table.rows[row][index], table.mark_at(row, index));
    if (!totals.empty()) add(totals[index], {});
    const std::string& heading = shown.cells.front();
    shown.width = std::max(widest_cell, display_width(heading));
    // A heading over numbers may take two lines.
    std::size_t needed = std::max<std::size_t>(widest_cell, 1);
    for (const std::string& line : wrapped(heading, display_width(heading) * 2 / 3 + 5))
        needed = std::max(needed, display_width(line));
    shown.least_width = std::min(needed, shown.is_text ? narrowest_text : 2 * narrowest_text);
    return shown;
}

/// Narrows the widest columns first, so that short names stay on one line.
std::vector<std::size_t> fitted_widths(std::span<const TextColumn* const> columns) {
    std::vector<std::size_t> widths;
    for (std::size_t limit = page_width;; --limit) {
        widths.clear();
        std::size_t total = 0;
        for (const TextColumn* column : columns) {
            widths.push_back(std::max(column->least_width, std::min(column->width, limit)));
            total += column_gap + widths.back();
        }
        if (total <= page_width || limit == 0) return widths;
    }
}

std::string text_row(std::span<const TextColumn* const> columns, std::span<const std::size_t> widths,
                     std::size_t row, const std::string& bar, TextStyle style) {
    std::vector<std::vector<std::string>> cells;
    std::size_t height = 0;
    for (std::size_t i = 0; i < columns.size(); ++i) {
        cells.push_back(wrapped(columns[i]->cells[row], widths[i]));
        height = std::max(height, cells.back().size());
    }
    std::string text;
    for (std::size_t y = 0; y < height; ++y) {
        std::string line;
        for (std::size_t i = 0; i < columns.size(); ++i) {
            const std::string_view part = y < cells[i].size() ? cells[i][y] : std::string_view();
            line.append(column_gap, ' ');
            line += columns[i]->is_text ? padded_right(part, widths[i]) : padded_left(part, widths[i]);
        }
        if (bar.empty() || y > 0) line.erase(line.find_last_not_of(' ') + 1);
        text += painted(line, row == 0 ? Tone::Faint : Tone::Plain, style) + (y == 0 ? bar : "") + '\n';
    }
    return text;
}

/// The table's chart, where it is of one column and there is room: nothing for the heading, then one a row.
std::vector<std::string> row_bars(const ReportTable& table, std::span<const std::size_t> widths,
                                  TextStyle style) {
    constexpr std::size_t bar_width = 16;
    const std::size_t used = std::accumulate(widths.begin(), widths.end(), widths.size() * column_gap);
    if (!table.chart || table.chart->keys.size() != 1 || used + bar_width >= page_width) return {};
    const std::size_t index = table.find(table.chart->keys.front()).value();
    double most = 0;
    for (const std::vector<Cell>& row : table.rows) most = std::max(most, number_in(row[index]).value_or(0));
    std::vector<std::string> bars(1);
    for (const std::vector<Cell>& row : table.rows)
        bars.push_back(most > 0 ? text_bar(number_in(row[index]).value_or(0) / most, bar_width, style) : "");
    return bars;
}

constexpr std::size_t outline_indent = 2;
constexpr std::size_t narrowest_bar = 6;
constexpr std::size_t widest_bar = 16;
constexpr std::size_t narrowest_name = 12;
constexpr std::size_t most_name_lines = 3;

/// A column's title alone: the caption has the unit.
std::string short_heading(const Column& column) {
    return column.title.empty() ? column_heading(column) : column.title;
}

/// A line and a bar a pass, under the title of its render pass.
class PassLinePrinter {
  public:
    PassLinePrinter(const PassOutline& outline, Units units, TextStyle style)
        : outline_(outline), units_(units), style_(style) {
        constexpr std::size_t narrowest_amount = 5;
        for (const Column& column : outline.columns)
            amount_widths_.push_back(std::max(narrowest_amount, short_heading(column).size()) + 1);
        std::size_t widest_name = narrowest_name;
        for (const PassGroup& group : outline.groups) {
            for (const PassLine& line : group.lines) {
                widest_name = std::max(widest_name, display_width(printable(line.name)));
                index_width_ = outline_indent * 2 + std::to_string(line.pass).size();
                most_bytes_ = std::max(most_bytes_, line.bytes);
                add_amounts(line.cells);
            }
        }
        add_amounts(outline.total);
        const std::size_t room =
            page_width - std::accumulate(amount_widths_.begin(), amount_widths_.end(), name_indent());
        name_width_ =
            std::min(widest_name + 1, std::max(room, narrowest_name + narrowest_bar + 1) - narrowest_bar - 1);
        bar_width_ = std::min(widest_bar, room - std::min(room, name_width_ + 1));
    }

    std::string print() {
        std::string heading = lead("#", "Pass");
        for (std::size_t i = 0; i < amount_widths_.size(); ++i)
            heading += padded_left(short_heading(outline_.columns[i]), amount_widths_[i]);
        text_ += painted(heading, Tone::Faint, style_) + '\n';
        const PassGroup* previous = nullptr;
        for (const PassGroup& group : outline_.groups) {
            if (!outline_.graph_titles.empty() && (previous == nullptr || previous->graph != group.graph)) {
                text_ += '\n';
                text_ +=
                    indented_lines(outline_.graph_titles[group.graph], outline_indent, Tone::Strong, style_);
            }
            text_ += indented_lines(group.title, outline_indent, Tone::Accent, style_);
            for (const PassLine& line : group.lines) print_pass(line);
            if (!group.ending.empty())
                text_ += indented_lines(group.ending, name_indent() + 2, Tone::Faint, style_);
            previous = &group;
        }
        text_ += painted(padded_right("  Whole frame", name_indent() + name_width_) + next_amounts(),
                         Tone::Strong, style_) +
                 '\n';
        return std::move(text_);
    }

  private:
    /// Nine such columns still leave room for a name.
    static constexpr std::size_t widest_amount = 7;

    [[nodiscard]] std::size_t name_indent() const { return index_width_ + 1; }

    [[nodiscard]] std::string lead(std::string_view index, std::string_view name) const {
        return padded_left(index, index_width_) + ' ' + padded_right(name, name_width_);
    }

    /// Gives up decimals, then digits, rather than be wider than `widest_amount`.
    [[nodiscard]] std::string amount(const std::vector<Cell>& cells, std::size_t i) const {
        const std::string text = cell_text(cells[i], outline_.columns[i], units_);
        if (text.size() <= widest_amount) return text.empty() ? "-" : text;
        std::string whole = text.substr(0, text.find('.'));
        if (whole.size() <= widest_amount) return whole;
        return whole.substr(0, 1) + '.' + whole.substr(1, 1) + 'e' + std::to_string(whole.size() - 1);
    }

    void add_amounts(const std::vector<Cell>& cells) {
        for (std::size_t i = 0; i < cells.size(); ++i) {
            amounts_.push_back(amount(cells, i));
            amount_widths_[i] = std::max(amount_widths_[i], amounts_.back().size() + 1);
        }
    }

    std::string next_amounts() {
        std::string text;
        for (const std::size_t width : amount_widths_) text += padded_left(amounts_[next_amount_++], width);
        return text;
    }

    void print_pass(const PassLine& line) {
        const std::string name = cut_to_width(printable(line.name), most_name_lines * name_width_);
        const std::vector<std::string> parts = wrapped(name, name_width_);
        text_ += lead(std::to_string(line.pass), parts.front()) + next_amounts() +
                 text_bar(share_of(line.bytes, most_bytes_), bar_width_, style_) + '\n';
        for (std::size_t i = 1; i < parts.size(); ++i)
            text_.append(name_indent(), ' ').append(parts[i]).append("\n");
    }

    const PassOutline& outline_;
    Units units_;
    TextStyle style_;
    Bytes most_bytes_ = 0;
    std::size_t index_width_ = outline_indent * 2 + 1;
    std::size_t name_width_ = 0;
    std::size_t bar_width_ = 0;
    std::vector<std::size_t> amount_widths_;
    std::vector<std::string> amounts_;  ///< line by line, and then the total's
    std::size_t next_amount_ = 0;
    std::string text_;
};

constexpr std::size_t section_indent = 2;

class TextPrinter {
  public:
    TextPrinter(Units units, TextStyle style) : units_(units), style_(style) {}

    std::string print(const Report& report) {
        words(report.title, Tone::Strong);
        words(report.subtitle, Tone::Plain);
        for (const Notice& alert : report.alerts) {
            words(alert.topic + ": " + alert.text,
                  alert.severity == Severity::Error ? Tone::Bad : Tone::Warning);
        }
        leave_gap();
        words(report.headline, report.tone);
        for (const Section& section : report.sections) {
            if (section.blocks.empty()) continue;
            if (!section.title.empty()) heading(section);
            for (const Block& block : section.blocks) std::visit(*this, block);
        }
        indent_ = 0;
        leave_gap();
        words(report.footer, Tone::Faint);
        if (text_.ends_with("\n\n")) text_.pop_back();
        return std::move(text_);
    }

    void operator()(const Paragraph& paragraph) {
        if (follows_list_) leave_gap();
        words(paragraph.text, paragraph.tone);
    }

    void operator()(const Items& items) {
        // Amounts and numbers line up on the right; words are as long as they are.
        std::size_t amount_width = 0;
        for (const Item& item : items) {
            if (is_amount(item.label)) amount_width = std::max(amount_width, item.label.size());
        }
        for (const Item& item : items) write_item(item, is_amount(item.label) ? amount_width : 0);
        follows_list_ = true;
    }

    void operator()(const ShellCommand& command) {
        text_ += fmt::format("  {:<16} {}\n", command.label, printable(command.command));
    }

    void operator()(const ReportTable& table) { set_apart(table_text(table, units_, style_)); }
    void operator()(const PassOutline& outline) {
        set_apart(PassLinePrinter(outline, units_, style_).print());
    }
    void operator()(const KeyFigures& /*figures*/) {}
    void operator()(const PassGrid& /*grid*/) {}

  private:
    static bool is_amount(const std::string& label) { return label.find_first_of("+-0123456789") == 0; }

    void leave_gap() {
        if (!text_.empty() && !text_.ends_with("\n\n")) text_ += '\n';
        follows_list_ = false;
    }

    void words(std::string_view text, Tone tone) {
        if (!text.empty()) text_ += indented_lines(text, indent_, tone, style_);
    }

    void heading(const Section& section) {
        leave_gap();
        indent_ = 0;
        words(section.title, section.tone == Tone::Plain ? Tone::Strong : section.tone);
        indent_ = section_indent;
        heading_end_ = text_.size();
    }

    void set_apart(const std::string& lines) {
        if (text_.size() != heading_end_) leave_gap();
        text_ += lines + '\n';
    }

    void write_item(const Item& item, std::size_t label_width) {
        const std::string mark =
            item.label.empty()
                ? "-"
                : padded_left(cut_to_width(printable(item.label), page_width / 3), label_width);
        const std::size_t hang = section_indent + display_width(mark) + 1;
        std::string lead = std::string(section_indent, ' ') + painted(mark, item.tone, style_) + ' ';
        for (const std::string& line : wrapped(printable(item.text), page_width - hang)) {
            text_.append(lead).append(line).append("\n");
            lead.assign(hang, ' ');
        }
        for (const std::string& detail : item.details)
            text_ += indented_lines(detail, hang, Tone::Faint, style_);
    }

    Units units_;
    TextStyle style_;
    std::string text_;
    std::size_t indent_ = 0;  ///< of paragraphs: those under a heading are set in
    std::size_t heading_end_ = 0;
    bool follows_list_ = false;
};

}  // namespace

std::string table_text(const ReportTable& table, Units units, TextStyle style) {
    const std::vector<Cell> totals = table.totals();
    std::vector<TextColumn> columns;
    columns.reserve(table.columns.size());
    for (std::size_t i = 0; i < table.columns.size(); ++i)
        columns.push_back(shown_column(table, totals, i, units));
    std::string text;
    for (std::size_t next = 0; next < columns.size();) {
        if (next > 0) text += '\n';
        std::vector<const TextColumn*> block = {&columns.front()};
        std::size_t used = column_gap + columns.front().least_width;
        for (next = std::max<std::size_t>(next, 1); next < columns.size(); ++next) {
            used += column_gap + columns[next].least_width;
            if (used > page_width) break;
            block.push_back(&columns[next]);
        }
        const std::vector<std::size_t> widths = fitted_widths(block);
        const std::vector<std::string> bars = row_bars(table, widths, style);
        for (std::size_t row = 0; row < columns.front().cells.size(); ++row)
            text += text_row(block, widths, row, row < bars.size() ? bars[row] : "", style);
    }
    return text;
}

std::string to_text(const Report& report, TextStyle style) {
    return TextPrinter(report.units, style).print(report);
}

}  // namespace tilecost
