#include "model/review/gate/feature_limits.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>

#include "model/base/names.hpp"
#include "model/scenario/derivation.hpp"
#include "model/urp/feature_costs.hpp"
#include "model/urp/feature_names.hpp"

namespace tilecost {
namespace {

bool names_feature(std::string_view pattern, std::string_view feature) {
    return glob_matches(ascii_lower(pattern), ascii_lower(feature));
}

template <class Names>
bool names_any_feature(std::string_view pattern, const Names& features) {
    return std::ranges::any_of(features,
                               [&](std::string_view feature) { return names_feature(pattern, feature); });
}

}  // namespace

std::vector<bool> transfers_of_features(const PricedFrame& side, std::string_view pattern) {
    std::vector<bool> chosen;
    for (const std::string& feature : urp::features_of_transfers(side.frame, side.priced.bill))
        chosen.push_back(names_feature(pattern, feature));
    return chosen;
}

void require_limited_features(const std::string& file, const Budget& budget,
                              std::span<const FrameVerdict> frames) {
    const auto is_limit = [](const Requirement& requirement) { return is_about_features(requirement.rule); };
    if (std::ranges::none_of(budget.requirements, is_limit)) return;
    constexpr std::array scale_others{urp::feature::hdr, urp::feature::msaa, urp::feature::render_scale};
    std::set<std::string> owners;
    std::set<std::string> unpriced;
    for (const std::string_view name : urp::stock_feature_names()) {
        if (std::ranges::count(scale_others, name) == 0) owners.emplace(name);
    }
    for (const FrameVerdict& frame : frames) {
        for (std::string& name : urp::features_of_transfers(frame.frame(), frame.bill()))
            owners.insert(std::move(name));
        if (!frame.gated.derivation) continue;
        for (const urp::Unpriced& part : frame.gated.derivation->unpriced) unpriced.insert(part.name);
    }
    for (const Requirement& requirement : budget.requirements) {
        if (!is_limit(requirement) || names_any_feature(requirement.names.front().text, owners)) continue;
        const Pattern& name = requirement.names.front();
        const auto refuse = [&](std::string_view why, const std::string& fix) {
            throw InputError(
                {file, name.position},
                fmt::format(R"(The limit on the feature "{}" checks nothing: {}.)", name.text, why), fix);
        };
        if (names_any_feature(name.text, scale_others))
            refuse("that setting makes other features more expensive, and has no bytes of its own",
                   R"(Use "max_per_frame" or "max_increase".)");
        if (names_any_feature(name.text, unpriced))
            refuse("it is not priced", "Describe it in tilecost.features.json.");
        refuse("no frame of this budget has it",
               spelling_hint(name.text, std::vector<std::string_view>(owners.begin(), owners.end())));
    }
}

}  // namespace tilecost
