#pragma once

#include <memory>
#include <vector>

#include "model/review/sweep/sweep.hpp"
#include "model/scenario/source.hpp"

namespace tilecost {

using Sources = std::vector<std::shared_ptr<const Source>>;

/// An axis for each knob among `values`, or for each subject of one such as --set. A value counts once.
SweepAxes sweep_axes_of(const Overrides& values);

/// Replaces each pattern of a scene or quality level by what it matches. If no list then has several values,
/// adds the overview of a project: every build scene by every quality level.
void expand_project_axes(SweepAxes& axes, const Sources& sources);

/// As `sweep_frames`, with each cell built anew by its source.
Sweep sweep_sources(const Sources& sources, SweepAxes axes);

}  // namespace tilecost
