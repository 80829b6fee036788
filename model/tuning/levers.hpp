#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/tuning/ladders.hpp"
#include "model/urp/setting_paths.hpp"
#include "model/urp/sourced_settings.hpp"

namespace tilecost::tuning {

struct Step {
    double value = 0;
    int rank = 0;  ///< against the present value
};

/// One setting of one asset, camera or feature, and the steps that are open from its present value.
struct Lever {
    const Ladder* ladder = nullptr;
    urp::Entry now;
    std::vector<Step> steps;  ///< never empty; the mildest first
    /// Other cameras' paths to the same value of the same file, which can only change together with it.
    std::vector<std::string> twins;
};

/// In the order of the ladders. Settings that are off, or whose parent is, have none.
std::vector<Lever> levers_of(const urp::SourcedSettings& source);

/// Whether the scene has post-processing that shows colours brighter than white.
bool needs_hdr(const urp::SourcedSettings& source);

/// Without the settings that `names` lock, and without the steps that would turn those off from above. A
/// name is a short name or a path; throws InputError for any other.
std::vector<Lever> without_kept(std::vector<Lever> levers, const urp::Settings& settings,
                                const std::vector<std::string>& names);

}  // namespace tilecost::tuning
