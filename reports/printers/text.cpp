#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "reports/printers/escape.hpp"
#include "reports/printers/text_layout.hpp"
#include "reports/printers/text_width.hpp"

namespace tilecost {
namespace {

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
    void operator()(const PassOutline& outline) { set_apart(pass_lines(outline, units_, style_)); }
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

std::string painted(std::string_view text, Tone tone, TextStyle style) {
    constexpr auto codes = std::to_array<std::string_view>({"0", "1", "2", "32", "33", "1;31", "36"});
    if (!style.color || tone == Tone::Plain || text.empty()) return std::string(text);
    return fmt::format("\x1b[{}m{}\x1b[0m", codes.at(static_cast<std::size_t>(tone)), text);
}

std::string indented_lines(std::string_view text, std::size_t indent, Tone tone, TextStyle style) {
    std::string lines;
    for (const std::string& line : wrapped(printable(text), page_width - indent))
        lines.append(indent, ' ').append(painted(line, tone, style)).append("\n");
    return lines;
}

std::string text_bar(double share, std::size_t width, TextStyle style) {
    if (!(share > 0) || width == 0) return {};
    const auto marks = static_cast<std::size_t>(std::lround(share * static_cast<double>(width)));
    return ' ' + painted(marks == 0 ? "." : std::string(marks, '#'), Tone::Accent, style);
}

std::string to_text(const Report& report, TextStyle style) {
    return TextPrinter(report.units, style).print(report);
}

std::string print_report(const Report& report, TextStyle style) {
    switch (report.output) {
        case Output::Markdown: return to_markdown(report);
        case Output::Page: return to_html(report);
        case Output::App: return to_tree_json(report);
        default: return to_text(report, style);
    }
}

}  // namespace tilecost
