#pragma once

#include "analyzer/importers/capture/trace.hpp"

namespace tilecost::capture {

/// Adds counts, geometry and materials to a frame whose `captured` has the trace's render passes.
void declare_draws(const Trace& trace, Frame& frame);

}  // namespace tilecost::capture
