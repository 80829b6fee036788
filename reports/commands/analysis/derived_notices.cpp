#include "reports/commands/analysis/derived_notices.hpp"

#include <fmt/format.h>

namespace tilecost {

void add_derived_notices(std::vector<Notice>& list, std::span<const std::string> assumptions,
                         std::span<const urp::Unpriced> unpriced) {
    const auto is_about_upgrade = [](const std::string& text) {
        return text.find("after an upgrade") != std::string::npos;
    };
    for (const std::string& text : assumptions) {
        if (is_about_upgrade(text)) list.push_back({"Upgrade", text});
    }
    for (const urp::Unpriced& part : unpriced)
        list.push_back(
            {"Unpriced", fmt::format("{} is not priced. {}", part.name, part.why)});
    list.push_back(
        {"Derived",
         "These figures are derived from settings, by URP's rules. Unity did not run, no device was "
         "measured, and what scripts change at run time is not seen."});
    for (const std::string& text : assumptions) {
        if (!is_about_upgrade(text)) list.push_back({"Assumed", text});
    }
}

void add_source_notices(std::vector<Notice>& list, const Frame& frame, const Derivation* derivation) {
    if (derivation != nullptr) return add_derived_notices(list, frame.assumptions, derivation->unpriced);
    for (const std::string& assumption : frame.assumptions) list.push_back({"Inferred", assumption});
}

}  // namespace tilecost
