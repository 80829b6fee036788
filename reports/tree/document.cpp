#include "reports/tree/document.hpp"

#include "reports/printers/escape.hpp"
#include "reports/printers/table_printers.hpp"
#include "reports/printers/text_width.hpp"

namespace tilecost {
namespace {

constexpr std::size_t section_indent = 2;

std::string item_mark(std::string_view label) {
    return label.empty() ? "-" : cut_to_width(printable(label), page_width / 3);
}

/// Bold does not close after a space.
std::string markdown_bold(std::string_view text) {
    return "**" + markdown_escaped(text.substr(0, text.find_last_not_of(' ') + 1)) + "**";
}

}  // namespace

std::string indented_lines(std::string_view text, std::size_t indent, Tone tone, TextStyle style) {
    std::string lines;
    for (const std::string& line : wrapped(printable(text), page_width - indent))
        lines.append(indent, ' ').append(style.paint(line, tone)).append("\n");
    return lines;
}

void TextDocument::title(std::string_view text) {
    heading(text);
    indent_ = 0;
}

void TextDocument::heading(std::string_view text) {
    begin(Block::Heading, true);
    text_ += indented_lines(text, 0, Tone::Strong, style_);
    indent_ = section_indent;
}

void TextDocument::paragraph(std::string_view text, Tone tone) {
    begin(Block::Paragraph, last_ == Block::Table || last_ == Block::Item);
    text_ += indented_lines(text, indent_, tone, style_);
}

void TextDocument::item(std::string_view label, std::string_view text, Tone label_tone) {
    begin(Block::Item, last_ == Block::Table);
    const std::string mark = item_mark(label);
    const std::size_t hang = section_indent + display_width(mark) + 1;
    std::string lead = std::string(section_indent, ' ') + style_.paint(mark, label_tone) + ' ';
    for (const std::string& line : wrapped(printable(text), page_width - hang)) {
        text_.append(lead).append(line).append("\n");
        lead.assign(hang, ' ');
    }
}

void TextDocument::item_with_detail(std::string_view label, std::string_view text, std::string_view detail,
                                    Tone label_tone) {
    item(label, text, label_tone);
    text_ +=
        indented_lines(detail, section_indent + display_width(item_mark(label)) + 1, Tone::Faint, style_);
}

void TextDocument::table(const ReportTable& table) {
    verbatim(table_text(table, units_, style_));
}

void TextDocument::verbatim(std::string_view lines) {
    begin(Block::Table, last_ != Block::Heading);
    text_ += lines;
}

void MarkdownDocument::title(std::string_view text) {
    begin(Block::Heading, true);
    text_ += "## " + markdown_escaped(text) + '\n';
}

void MarkdownDocument::heading(std::string_view text) {
    begin(Block::Heading, true);
    text_ += "### " + markdown_escaped(text) + '\n';
}

void MarkdownDocument::paragraph(std::string_view text, Tone tone) {
    begin(Block::Paragraph, true);
    text_ +=
        (tone == Tone::Strong || tone == Tone::Bad ? markdown_bold(text) : markdown_escaped(text)) + '\n';
}

void MarkdownDocument::item(std::string_view label, std::string_view text, Tone /*label_tone*/) {
    begin(Block::Item, last_ != Block::Item);
    text_ += "- " + (label.empty() ? "" : markdown_bold(label) + ' ') + markdown_escaped(text) + '\n';
}

void MarkdownDocument::item_with_detail(std::string_view label, std::string_view text,
                                        std::string_view detail, Tone label_tone) {
    item(label, text, label_tone);
    text_ += "  - " + markdown_escaped(detail) + '\n';
}

void MarkdownDocument::table(const ReportTable& table) {
    verbatim(table_markdown(table, units_));
}

void MarkdownDocument::verbatim(std::string_view lines) {
    begin(Block::Table, true);
    text_ += lines;
}

void MarkdownDocument::begin_fold(std::string_view summary) {
    verbatim("<details><summary>" + xml_escaped(summary) + "</summary>\n");
}

void MarkdownDocument::end_fold() {
    verbatim("</details>\n");
}

}  // namespace tilecost
