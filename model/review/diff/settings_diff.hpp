#pragma once

#include <string>
#include <string_view>

#include "model/review/diff/diff.hpp"
#include "model/scenario/derivation.hpp"

namespace tilecost {

/// A diff whose changes are settings. They are made one after another, with the frame built and priced after
/// each, so their bytes add up exactly. `sides` are the frames of `was` and `now`.
Diff diff_settings(const urp::SourcedSettings& was, const Derivation& now, Sides<PricedFrame> sides);

/// The asset that holds the settings under "asset." or "renderer."; empty if none is known.
std::string asset_holding(const urp::SourcedSettings& source, std::string_view section);

/// Equal for two diffs whose bytes have the same causes, whatever the amounts. Empty if no setting has any.
std::string causes_key(const Diff& diff);

}  // namespace tilecost
