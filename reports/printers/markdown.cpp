#include <fmt/format.h>

#include "reports/printers/escape.hpp"
#include "reports/printers/printers.hpp"
#include "reports/tree/report_table.hpp"

namespace tilecost {
namespace {

/// GitHub refuses a comment of more than 65,536 characters. The rest is room for what ends a report.
constexpr std::size_t most_comment_bytes = 60'000;

/// Bold does not close after a space.
std::string markdown_bold(std::string_view text) {
    return "**" + markdown_escaped(text.substr(0, text.find_last_not_of(' ') + 1)) + "**";
}

ReportTable outline_table(const PassOutline& outline) {
    ReportTable table{
        .columns = {count_column("", "#"), text_column("", "Pass"), count_column("", "Render pass")}};
    table.columns.insert(table.columns.end(), outline.columns.begin(), outline.columns.end());
    const auto add = [&](std::vector<Cell> row, const std::vector<Cell>& amounts) {
        row.insert(row.end(), amounts.begin(), amounts.end());
        row.resize(table.columns.size());
        table.rows.push_back(std::move(row));
    };
    const PassGroup* previous = nullptr;
    for (const PassGroup& group : outline.groups) {
        if (!outline.graph_titles.empty() && (previous == nullptr || previous->graph != group.graph))
            add({Cell(), outline.graph_titles[group.graph]}, {});
        for (const PassLine& line : group.lines)
            add({cell_of(line.pass), line.name, cell_of(line.render_pass)}, line.cells);
        previous = &group;
    }
    add({Cell(), "Whole frame", Cell()}, outline.total);
    return table;
}

class MarkdownPrinter {
  public:
    explicit MarkdownPrinter(const Report& report) : report_(report) {}

    std::string print() {
        if (!report_.title.empty()) add("## " + markdown_escaped(report_.title) + '\n');
        (*this)(Paragraph{report_.subtitle});
        for (const Notice& alert : report_.alerts)
            add("> " + markdown_bold(alert.topic + ":") + ' ' + markdown_escaped(alert.text) + '\n');
        (*this)(Paragraph{report_.headline, Tone::Strong});
        for (const Section& section : report_.sections) write_section(section);
        if (is_cut_short_) text_ += "\nSome parts do not fit in a comment. The JSON report has all.\n";
        if (!report_.footer.empty()) text_ += "\n<sub>" + markdown_escaped(report_.footer) + "</sub>\n";
        return report_.comment_marker.empty() ? std::move(text_) : report_.comment_marker + '\n' + text_;
    }

    void operator()(const Paragraph& paragraph) {
        if (paragraph.text.empty()) return;
        const bool is_bold = paragraph.tone == Tone::Strong || paragraph.tone == Tone::Bad;
        add((is_bold ? markdown_bold(paragraph.text) : markdown_escaped(paragraph.text)) + '\n');
    }

    void operator()(const Items& items) {
        bool has_begun = false;
        for (const Item& item : items) {
            std::string lines = "- " + (item.label.empty() ? "" : markdown_bold(item.label) + ' ');
            lines += markdown_escaped(item.text) + '\n';
            for (const std::string& detail : item.details) lines += "  - " + markdown_escaped(detail) + '\n';
            has_begun = add(lines, !has_begun) || has_begun;
        }
    }

    void operator()(const ShellCommand& command) {
        add(fmt::format("{}\n```sh\n{}\n```\n", markdown_escaped(command.label), printable(command.command)));
    }

    void operator()(const ReportTable& table) {
        std::string head;
        for (const Column& column : table.columns)
            head += "| " + markdown_escaped(column_heading(column)) + " ";
        head += "|\n";
        for (const Column& column : table.columns)
            head += column.measure == Measure::Text ? "| --- " : "| --: ";
        if (!add(head + "|\n")) return;
        const std::vector<Cell> totals = table.totals();
        for (std::size_t row = 0; row < table.rows.size() + (totals.empty() ? 0 : 1); ++row) {
            const std::vector<Cell>& cells = row < table.rows.size() ? table.rows[row] : totals;
            std::string line;
            for (std::size_t i = 0; i < cells.size(); ++i) {
                const CellMark& mark = table.mark_at(row, i);
                const std::string text = flagged(cell_text(cells[i], table.columns[i], report_.units), mark);
                line += "| " + (mark.tone == Tone::Bad ? markdown_bold(text) : markdown_escaped(text)) + " ";
            }
            add(line + "|\n", false);
        }
    }

    void operator()(const PassOutline& outline) {
        (*this)(outline_table(outline));
        Items endings;
        for (const PassGroup& group : outline.groups) {
            if (!group.ending.empty()) endings.push_back({.text = group.title + "; " + group.ending + "."});
        }
        write_section(
            {.title = "Why each render pass ends", .is_folded = true, .blocks = {std::move(endings)}});
    }

    void operator()(const KeyFigures& /*figures*/) {}
    void operator()(const PassGrid& /*grid*/) {}

  private:
    /// Leaves out lines for which a comment has no room.
    bool add(const std::string& lines, bool after_gap = true) {
        const bool fits = report_.comment_marker.empty() || text_.size() + lines.size() <= most_comment_bytes;
        is_cut_short_ = is_cut_short_ || !fits;
        if (fits) text_.append(after_gap && !text_.empty() ? "\n" : "").append(lines);
        return fits;
    }

    void write_section(const Section& section) {
        if (section.blocks.empty()) return;
        const std::string heading = section.is_folded
                                        ? "<details><summary>" + xml_escaped(section.title) + "</summary>\n"
                                        : "### " + markdown_escaped(section.title) + '\n';
        if (!section.title.empty() && !add(heading)) return;
        for (const Block& block : section.blocks) std::visit(*this, block);
        if (section.is_folded) text_ += "\n</details>\n";
    }

    const Report& report_;
    std::string text_;
    bool is_cut_short_ = false;
};

}  // namespace

std::string to_markdown(const Report& report) {
    return MarkdownPrinter(report).print();
}

}  // namespace tilecost
