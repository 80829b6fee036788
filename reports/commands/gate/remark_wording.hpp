#pragma once

#include <string>
#include <string_view>

#include "model/review/gate/remarks.hpp"
#include "reports/commands/gate/gate_report.hpp"

namespace tilecost {

/// The frames that it is true of stand between its two parts, so that it is said once for all of them.
struct RemarkWords {
    std::string before;
    std::string after;
    std::string_view topic;  ///< unless it is a warning
};

RemarkWords remark_words(const GateReport& report, const GateRemark& remark);

}  // namespace tilecost
