#pragma once

#include <string>
#include <vector>

#include "model/frame/format.hpp"
#include "reports/tree/report.hpp"

namespace tilecost {

using FormatList = std::vector<const Format*>;

Report report_of(const FormatList& formats, Output output);
std::string formats_json(const FormatList& formats);
std::string formats_csv(const FormatList& formats);

}  // namespace tilecost
