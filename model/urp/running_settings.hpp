#pragma once

#include "model/urp/sourced_settings.hpp"

namespace tilecost::urp {

/// The settings of an exported game, fit to be compared with its project's `files`. An export states only
/// what a running game can tell, which is what has a place in `running`. All else is taken from `files`, so
/// that the two differ in a setting that matters only where the game did.
Settings as_it_ran(const Settings& files, const SourcedSettings& running);

}  // namespace tilecost::urp
