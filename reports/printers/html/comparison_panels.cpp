#include "reports/printers/html/comparison_panels.hpp"

#include <fmt/format.h>

#include "reports/commands/device/device_tables.hpp"
#include "reports/commands/device/estimate_wording.hpp"
#include "reports/wording/amounts.hpp"

namespace tilecost::html {

GridPlace place_in(const ComparedPlan& plan, std::optional<PassId> pass, std::optional<ResourceId> resource) {
    GridPlace place;
    if (pass) place.column = plan.columns[*pass];
    if (resource) place.row = plan.rows[*resource];
    return place;
}

void write_key_figures(PageWriter& page, const Comparison& comparison, KeyFigure difference) {
    const Units units = comparison.units;
    std::vector<KeyFigure> figures;
    for (const ComparedPlan& plan : comparison.plans) {
        const Bytes bytes = plan.bill().totals.total_bytes;
        figures.push_back({plan.label + ": " + plan.about, size_text(bytes, units),
                           "a frame, " + rate_text(per_second(*plan.frame, bytes), units)});
    }
    figures.push_back(std::move(difference));
    const ComparedPlan& main = comparison.plans[comparison.main];
    const Memory& memory = main.bill().memory;
    figures.push_back({main.label + ": memory", size_text(memory.allocated_bytes, units),
                       fmt::format("peak {}, memoryless {}", size_text(memory.peak_bytes, units),
                                   size_text(memory.memoryless_bytes, units))});
    if (main.estimate != nullptr) {
        const EstimatedBytes& total = main.estimate->total;
        figures.push_back({main.label + ": estimate for " + main.estimate->choice.device.title,
                           "about " + size_text(total.bytes, units),
                           size_text(total.low_bytes, units) + " to " + size_text(total.high_bytes, units)});
    }
    page.figures(figures);
}

void write_estimate(PageWriter& page, const Comparison& comparison) {
    const ComparedPlan& main = comparison.plans[comparison.main];
    if (main.estimate == nullptr) return;
    const ReportTable totals = estimates_table(comparison);
    page.section(totals.title);
    page.table(totals);
    for (const std::string& sentence : estimate_sentences(comparison)) page.paragraph(sentence);
    page.table(compression_table(*main.frame, *main.estimate),
               {"estimated_bytes", [&](std::size_t row) {
                    return place_in(main, std::nullopt, main.estimate->resources[row].resource);
                }});
}

void write_warnings(PageWriter& page, const std::vector<Notice>& notices) {
    for (const Notice& notice : notices) {
        if (is_warning(notice)) page.warning(notice.text);
    }
}

}  // namespace tilecost::html
