#pragma once

#include <string_view>

#include "model/review/tile_only/tile_only.hpp"

namespace tilecost {

struct FeatureWords {
    std::string_view title;    ///< "the depth texture"
    std::string_view setting;  ///< what to change, as a sentence
};

FeatureWords feature_words(UrpFeature feature);

/// What to change where no feature of URP is the cause, as a sentence.
std::string_view general_remedy(TileOnlyRule rule);

}  // namespace tilecost
