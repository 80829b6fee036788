#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "model/urp/settings.hpp"

// The usual shapes of a custom renderer feature.
namespace tilecost::urp {

enum class FeatureTemplate : std::uint8_t { FullScreenEffect, BlurChain, ExtraObjects, ArBackground };
constexpr auto enum_names(FeatureTemplate /*tag*/) {
    return std::to_array<std::string_view>(
        {"full-screen-effect", "blur-chain", "extra-objects", "ar-background"});
}

/// Its passes and textures are named after `title`.
CustomFeature from_template(FeatureTemplate shape, std::string script, std::string_view title);

/// A guess from the feature's names, to start from.
FeatureTemplate likely_template(const RendererFeature& feature);

}  // namespace tilecost::urp
