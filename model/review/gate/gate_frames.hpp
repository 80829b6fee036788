#pragma once

#include <memory>
#include <string>
#include <vector>

#include "model/review/gate/baseline.hpp"

namespace tilecost {

struct LoadedFrame {
    std::string path;  ///< relative to the budget file
    Frame frame;

    // Of a frame that is derived from settings. It has had every what-if but those that name a pass or
    // texture.
    std::shared_ptr<const Derivation> derivation;
    std::vector<WhatIfEffect> effects;
    std::string project_folder;
};

/// Applies a budget's what-ifs to its frames, then `overrides`, and prices them. A what-if that names a pass
/// or texture applies to the frames that have it. Throws InputError if none has, or if a frame moves nothing.
std::vector<GateFrame> gate_frames(const BudgetFile& budgets, std::size_t budget,
                                   std::vector<LoadedFrame> frames, const WhatIf& overrides);

struct KnownBaseline {
    const Baseline* baseline = nullptr;
    bool is_replaced = false;  ///< by this run, so the frames are not compared with it
};

/// The same, but textures follow the screen as they do in the baseline, and `GateFrame::recorded` is filled
/// in.
std::vector<GateFrame> gate_frames(const BudgetFile& budgets, std::size_t budget,
                                   std::vector<LoadedFrame> frames, const WhatIf& overrides,
                                   KnownBaseline known);

}  // namespace tilecost
