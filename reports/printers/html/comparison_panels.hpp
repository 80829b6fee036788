#pragma once

#include <optional>
#include <vector>

#include "reports/commands/comparison/comparison.hpp"
#include "reports/printers/html/page_writer.hpp"

// What the pages of several commands have in common.
namespace tilecost::html {

GridPlace place_in(const ComparedPlan& plan, std::optional<PassId> pass, std::optional<ResourceId> resource);

/// Each plan's traffic, then `difference`, memory and any estimate.
void write_key_figures(PageWriter& page, const Comparison& comparison, KeyFigure difference);

/// Nothing without a device.
void write_estimate(PageWriter& page, const Comparison& comparison);

void write_warnings(PageWriter& page, const std::vector<Notice>& notices);

}  // namespace tilecost::html
