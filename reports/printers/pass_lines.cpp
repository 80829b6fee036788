#include "reports/printers/text_layout.hpp"

#include <algorithm>

#include "reports/printers/escape.hpp"
#include "reports/printers/text_width.hpp"
#include "reports/tree/table_cells.hpp"

namespace tilecost {
namespace {

constexpr std::size_t outline_indent = 2;
constexpr std::size_t narrowest_bar = 6;
constexpr std::size_t widest_bar = 16;
constexpr std::size_t narrowest_name = 12;
constexpr std::size_t most_name_lines = 3;

/// A column's title alone: the caption has the unit.
std::string short_heading(const Column& column) {
    return column.title.empty() ? column_heading(column) : column.title;
}

class PassLinePrinter {
  public:
    PassLinePrinter(const PassOutline& outline, Units units, TextStyle style)
        : outline_(outline), units_(units), style_(style) {
        std::size_t widest_name = narrowest_name;
        for (const PassGroup& group : outline.groups) {
            for (const PassLine& line : group.lines) {
                widest_name = std::max(widest_name, display_width(printable(line.name)));
                index_width_ = outline_indent * 2 + std::to_string(line.pass).size();
                most_bytes_ = std::max(most_bytes_, line.bytes);
            }
        }
        std::size_t used = name_indent();
        for (std::size_t i = 0; i < outline.columns.size(); ++i) {
            amount_widths_.push_back(widest_in_column(i) + 1);
            used += amount_widths_.back();
        }
        const std::size_t room = page_width - used;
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
                print_words(outline_.graph_titles[group.graph], outline_indent, Tone::Strong);
            }
            print_words(group.title, outline_indent, Tone::Accent);
            for (const PassLine& line : group.lines) print_pass(line);
            if (!group.ending.empty()) print_words(group.ending, name_indent() + 2, Tone::Faint);
            previous = &group;
        }
        text_ += painted(padded_right("  Whole frame", name_indent() + name_width_) + amounts(outline_.total),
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

    [[nodiscard]] std::size_t widest_in_column(std::size_t i) const {
        constexpr std::size_t narrowest_amount = 5;
        std::size_t width = std::max(
            {narrowest_amount, short_heading(outline_.columns[i]).size(), amount(outline_.total, i).size()});
        for (const PassGroup& group : outline_.groups) {
            for (const PassLine& line : group.lines) width = std::max(width, amount(line.cells, i).size());
        }
        return width;
    }

    [[nodiscard]] std::string amounts(const std::vector<Cell>& cells) const {
        std::string text;
        for (std::size_t i = 0; i < cells.size(); ++i)
            text += padded_left(amount(cells, i), amount_widths_[i]);
        return text;
    }

    void print_pass(const PassLine& line) {
        const std::string name = cut_to_width(printable(line.name), most_name_lines * name_width_);
        const std::vector<std::string> parts = wrapped(name, name_width_);
        text_ += lead(std::to_string(line.pass), parts.front()) + amounts(line.cells) +
                 text_bar(share_of(line.bytes, most_bytes_), bar_width_, style_) + '\n';
        for (std::size_t i = 1; i < parts.size(); ++i)
            text_.append(name_indent(), ' ').append(parts[i]).append("\n");
    }

    void print_words(std::string_view words, std::size_t indent, Tone tone) {
        text_ += indented_lines(words, indent, tone, style_);
    }

    const PassOutline& outline_;
    Units units_;
    TextStyle style_;
    Bytes most_bytes_ = 0;
    std::size_t index_width_ = outline_indent * 2 + 1;
    std::size_t name_width_ = 0;
    std::size_t bar_width_ = 0;
    std::vector<std::size_t> amount_widths_;
    std::string text_;
};

}  // namespace

std::string pass_lines(const PassOutline& outline, Units units, TextStyle style) {
    return PassLinePrinter(outline, units, style).print();
}

}  // namespace tilecost
