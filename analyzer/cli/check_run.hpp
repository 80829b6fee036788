#pragma once

#include "analyzer/cli/command.hpp"
#include "analyzer/io/output_files.hpp"
#include "reports/commands/gate/gate_report.hpp"

namespace tilecost {

/// Reads the budget file, its frames and its baseline, and judges them. The budget of `--init` and a new
/// baseline are staged in `files`, for the caller to commit. Throws InputError.
GateReport run_gate(const Arguments& arguments, OutputFiles& files);

}  // namespace tilecost
