#include <fmt/format.h>

#include "model/base/names.hpp"
#include "reports/printers/escape.hpp"
#include "reports/printers/html/page_table.hpp"
#include "reports/printers/printers.hpp"

namespace tilecost::html {
namespace {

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

    void operator()(const ReportTable& table) { body_ += table_html(table, report_.units); }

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
