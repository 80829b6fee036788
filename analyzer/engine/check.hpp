#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "analyzer/engine/inputs.hpp"
#include "reports/commands/gate/gate_report.hpp"

namespace tilecost {

enum class GateMode : std::uint8_t { Judge, Init, Update, Ratchet };

struct GateRequest {
    GateMode mode = GateMode::Judge;
    std::string budget_file{default_budget_file};
    std::vector<std::string> operands;  ///< of `Init`: paths or globs
    /// Over each budget's own. `Init` writes them into the budget.
    Overrides overrides;
    std::optional<std::string> device;  ///< a name or a file; it adds an estimate, and changes no verdict
    std::optional<Compression> compression;
    std::optional<Units> units;  ///< else the budget file's
    bool tile_only = false;
    Day today = 0;
    std::optional<std::string> today_as_given;  ///< for the command that reproduces a failure
    std::string version;                        ///< of tilecost
};

/// The files are the budget of `Init`, and a new baseline.
using GateResult = WithFiles<GateReport>;

/// Reads the budget file, its frames and its baseline, and judges them. Throws InputError.
GateResult run_gate(Inputs& inputs, const GateRequest& request);

/// A budget for each operand, with the request's what-ifs and a little headroom over what it costs under
/// them. `opened` gets the sources, so that the check which follows need not read or convert them again.
std::string first_budget_text(Inputs& inputs, const GateRequest& request,
                              std::vector<std::shared_ptr<const Source>>& opened);

}  // namespace tilecost
