#include "reports/commands/analysis/derived_notices.hpp"
#include "reports/wording/phrases.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

namespace tilecost {

void add_derived_notices(std::vector<Notice>& list, std::span<const std::string> assumptions,
                         std::span<const urp::Unpriced> unpriced) {
    const auto is_about_upgrade = [](const std::string& text) {
        return text.find("after an upgrade") != std::string::npos;
    };
    for (const std::string& text : assumptions) {
        if (is_about_upgrade(text)) list.push_back({"Upgrade", text, Severity::Warning});
    }
    std::vector<std::string> names;
    for (const urp::Unpriced& part : unpriced) {
        if (std::ranges::count(names, part.name) == 0) names.push_back(part.name);
    }
    if (!names.empty())
        list.push_back({"Not priced",
                        fmt::format("The cost leaves out {}. The notes say why.", listed(names, 4)),
                        Severity::Warning});
    list.push_back(
        {"Derived",
         "These figures are derived from settings, by URP's rules. Unity did not run, no device was "
         "measured, and what scripts change at run time is not seen."});
    for (const urp::Unpriced& part : unpriced)
        list.push_back({"Not priced", fmt::format("{} is not priced. {}", part.name, part.why)});
    for (const std::string& text : assumptions) {
        if (!is_about_upgrade(text)) list.push_back({"Assumed", text});
    }
}

void add_source_notices(std::vector<Notice>& list, const Frame& frame, const Derivation* derivation) {
    if (derivation == nullptr) {
        for (const std::string& assumption : frame.assumptions) list.push_back({"Inferred", assumption});
        return;
    }
    add_derived_notices(list, frame.assumptions, derivation->unpriced);
}

Json derivation_json(const Derivation& derivation) {
    const auto name_or_null = [](const std::string& name) { return name.empty() ? Json() : Json(name); };
    Json keys = {{"quality", name_or_null(derivation.quality)},
                 {"scene", name_or_null(derivation.scene)},
                 {"profile", name_or_null(derivation.profile)},
                 {"unpriced", Json::array()}};
    for (const urp::Unpriced& part : derivation.unpriced)
        keys["unpriced"].push_back({{"name", part.name}, {"why", part.why}});
    return keys;
}

}  // namespace tilecost
