#pragma once

#include <string>
#include <vector>

#include "model/frame/format.hpp"
#include "reports/printers/text_style.hpp"

namespace tilecost {

using FormatList = std::vector<const Format*>;

std::string formats_text(const FormatList& formats, TextStyle style = {});
std::string formats_json(const FormatList& formats);
std::string formats_csv(const FormatList& formats);
std::string formats_markdown(const FormatList& formats);

}  // namespace tilecost
