#pragma once

#include <string>
#include <vector>

#include "analyzer/cli/system/terminal.hpp"
#include "analyzer/engine/inputs.hpp"

namespace tilecost {

/// The whole program but for `main`. `words` follow the program's name. Returns the exit status, and turns
/// every exception into a message and status 2.
int run_command_line(const std::vector<std::string>& words, const Console& console);

/// The same on inputs that outlive the run, so that a source which the caller holds open is not read again.
int run_command_line(const std::vector<std::string>& words, const Console& console, Inputs& inputs);

/// The disk, with .rdc and .gfxr files. Only RenderDoc and GFXReconstruct can read those, so their converters
/// are run for us (capture_converter.cpp).
Inputs disk_inputs();
/// For a browser, which can start no program. It refuses those two, and says how to convert them.
Inputs disk_inputs_without_converters();

}  // namespace tilecost
