#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "reports/commands/comparison/comparison.hpp"

namespace tilecost::html {

struct ChangedColumn {
    std::string tag;  ///< "new", "moved"
    std::string text;
};
using ChangedColumns = std::map<std::uint32_t, ChangedColumn>;

/// The JSON that the page's script draws: PageData in model.js. It can stand inside a script element.
std::string page_data(const Comparison& comparison, const ChangedColumns& changes);

}  // namespace tilecost::html
