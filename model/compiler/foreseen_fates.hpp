#pragma once

#include "model/frame/decisive_globals.hpp"

namespace tilecost::compiler {

/// What every rule set that culls will do with each pass, where that is plain before there are versions.
Table<PassId, Fate> foreseen_fates(const Frame& frame);

}  // namespace tilecost::compiler
