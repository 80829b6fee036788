#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>

#include "model/base/bytes.hpp"
#include "reports/printers/text_style.hpp"
#include "reports/tree/report_table.hpp"

namespace tilecost {

/// A report for people, written top to bottom. Text goes in unescaped, so one function can write a section
/// for both the terminal and Markdown.
class Document {
  public:
    virtual ~Document() = default;

    virtual void title(std::string_view text) = 0;
    virtual void heading(std::string_view text) = 0;
    /// Stands apart from an earlier table or list, but not from a heading or another paragraph.
    virtual void paragraph(std::string_view text, Tone tone) = 0;
    void paragraph(std::string_view text) { paragraph(text, Tone::Plain); }
    /// The report's main sentence: strong, and always apart.
    void lead(std::string_view text) {
        last_ = Block::Table;
        paragraph(text, Tone::Strong);
    }
    /// A list item. `label`, such as "warning" or "1.", may be empty.
    virtual void item(std::string_view label, std::string_view text, Tone label_tone) = 0;
    void item(std::string_view text) { item({}, text, Tone::Plain); }
    /// An item whose `detail` starts on a line of its own.
    virtual void item_with_detail(std::string_view label, std::string_view text, std::string_view detail,
                                  Tone label_tone) = 0;
    /// Without its title.
    virtual void table(const ReportTable& table) = 0;
    /// Whole lines that the caller has laid out and escaped for this format.
    virtual void verbatim(std::string_view lines) = 0;

    /// The finished report.
    std::string take() { return std::move(text_); }

  protected:
    enum class Block : std::uint8_t { Heading, Paragraph, Item, Table };

    /// Starts a block, after a blank line if `apart`.
    void begin(Block block, bool apart) {
        if (apart && !text_.empty()) text_ += '\n';
        last_ = block;
    }

    std::string text_;
    Block last_ = Block::Heading;
};

/// Unescaped `text` as whole lines for a terminal.
std::string indented_lines(std::string_view text, std::size_t indent, Tone tone, TextStyle style);

/// No line is wider than `page_width`.
class TextDocument final : public Document {
  public:
    explicit TextDocument(Units units, TextStyle style = {}) : units_(units), style_(style) {}

    using Document::item;
    using Document::paragraph;
    void title(std::string_view text) override;
    void heading(std::string_view text) override;
    void paragraph(std::string_view text, Tone tone) override;
    void item(std::string_view label, std::string_view text, Tone label_tone) override;
    void item_with_detail(std::string_view label, std::string_view text, std::string_view detail,
                          Tone label_tone) override;
    void table(const ReportTable& table) override;
    void verbatim(std::string_view lines) override;

  private:
    Units units_;
    TextStyle style_;
    std::size_t indent_ = 0;  ///< of paragraphs: those under a heading are set in
};

class MarkdownDocument final : public Document {
  public:
    explicit MarkdownDocument(Units units) : units_(units) {}

    using Document::item;
    using Document::paragraph;
    void title(std::string_view text) override;
    void heading(std::string_view text) override;
    void paragraph(std::string_view text, Tone tone) override;
    void item(std::string_view label, std::string_view text, Tone label_tone) override;
    void item_with_detail(std::string_view label, std::string_view text, std::string_view detail,
                          Tone label_tone) override;
    void table(const ReportTable& table) override;
    void verbatim(std::string_view lines) override;

    /// What is written between these two shows only on a click.
    void begin_fold(std::string_view summary);
    void end_fold();

  private:
    Units units_;
};

}  // namespace tilecost
