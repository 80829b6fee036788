#pragma once

#include "analyzer/importers/capture/trace.hpp"

namespace tilecost::capture {

/// What the frame needs, as declarations, and what it ran, as `captured`. Throws Fault.
Frame declare_frame(const Trace& trace);

}  // namespace tilecost::capture
