#pragma once

#include "analyzer/engine/inputs.hpp"

namespace tilecost {

/// .rdc and .gfxr files. Only RenderDoc and GFXReconstruct can read them, so their converters are run for us.
/// If one is not on PATH, or fails, the InputError says how to go on.
extern const SourceKind binary_captures;

}  // namespace tilecost
