#include "model/review/gate/derived_frames.hpp"

#include <algorithm>

#include "model/scenario/derivation.hpp"

namespace tilecost {

std::vector<std::string> unpriced_names(const GateFrame& gated) {
    std::vector<std::string> names;
    for (const urp::Unpriced& each : gated.derivation->unpriced) names.push_back(each.name);
    return names;
}

NewlyUnpriced newly_unpriced(const GateFrame& gated) {
    NewlyUnpriced found;
    const Recorded& recorded = gated.recorded;
    if (!recorded.settings && !recorded.is_new) return found;
    const auto is_new = [&](const std::string& name) {
        return std::ranges::count(recorded.unpriced, name) == 0;
    };
    const urp::SourcedSettings& source = gated.derivation->source;
    for (const urp::RendererFeature* feature : urp::undescribed_features(source.settings)) {
        if (const std::string name(urp::shown_name(*feature)); is_new(name)) found.features.push_back(name);
    }
    for (const urp::Unpriced& other : source.unpriced) {
        if (is_new(other.name)) found.others.push_back(other.name);
    }
    return found;
}

}  // namespace tilecost
