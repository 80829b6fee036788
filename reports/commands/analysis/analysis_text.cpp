#include <fmt/format.h>

#include <algorithm>

#include "reports/commands/analysis/analysis_report.hpp"
#include "reports/commands/analysis/frame_facts.hpp"
#include "reports/commands/analysis/headline.hpp"
#include "reports/commands/analysis/pass_lines.hpp"
#include "reports/commands/analysis/sections.hpp"
#include "reports/wording/amounts.hpp"
#include "reports/wording/phrases.hpp"
#include "reports/wording/reasons.hpp"

namespace tilecost {
namespace {

void write_text_passes(TextDocument& document, const AnalysisReport& report, TextStyle style) {
    constexpr std::size_t most_passes = 150;
    const PassOutline outline = pass_outline(report, most_passes);
    if (outline.groups.empty()) return;
    document.heading(outline.caption);
    document.verbatim(pass_lines(outline, report.units, style));
    if (!outline.left_out.empty()) document.paragraph(outline.left_out, Tone::Faint);
}

void write_text_transfers(TextDocument& document, const AnalysisReport& report) {
    const Frame& frame = report.analysis.frame;
    const Bill& bill = report.analysis.shipped().bill;
    const std::vector<const Transfer*> dearest = dearest_transfers(bill, dearest_transfers_shown);
    if (dearest.empty()) return;
    document.heading("Dearest transfers");
    for (const Transfer* transfer : dearest) {
        document.item_with_detail(fmt::format("{:>9}", size_text(transfer->bytes, report.units)),
                                  fmt::format("= {}: {} in pass {}, {}", factors_text(frame, *transfer),
                                              frame.resources[transfer->resource].name,
                                              index_of(transfer->pass), frame.passes[transfer->pass].name),
                                  transfer_cause_text(frame, *transfer), Tone::Accent);
    }
    const Bytes least = dearest.back()->bytes;
    const auto equals = static_cast<std::size_t>(std::ranges::count(bill.transfers, least, &Transfer::bytes) -
                                                 std::ranges::count(dearest, least, &Transfer::bytes));
    if (equals > 0) {
        document.paragraph(
            fmt::format("{} {} too.", counted(equals, "more transfer is", "more transfers are"),
                        size_text(least, report.units)),
            Tone::Faint);
    }
}

}  // namespace

std::string analysis_text(const AnalysisReport& report, TextStyle style) {
    TextDocument document(report.units, style);
    write_headline(document, report);
    write_text_passes(document, report, style);
    write_text_transfers(document, report);
    write_closing_sections(document, report);
    return document.take();
}

}  // namespace tilecost
