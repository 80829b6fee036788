#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "reports/commands/gate/gate_report.hpp"

// Command lines to paste into a shell, from the folder where the check ran.
namespace tilecost {

inline constexpr std::string_view default_budget_file = "tilecost.json";

/// Double quotes where they are enough, since only those also work in cmd.exe.
std::string shell_word(std::string_view word);

/// "tilecost check --budget ci/mobile.json --ratchet"
std::string baseline_command(const std::string& budget_file, std::string_view flag);

/// Whether `--update-baseline` would clear this check.
bool accepts_by_command(const GateReport& report, const Check& check);

/// The command that accepts the check, if there is one; else the one that reproduces it.
std::string command_for(const GateReport& report, const Check& check);

enum class AcceptedBy : std::uint8_t { Command, Hand };

/// Of the frame's checks that fail or warn. Null if there is none.
const Check* first_to_accept(const GateReport& report, const FrameVerdict& frame, AcceptedBy way);

struct Acceptance {
    /// Sentences on what no command accepts: each rule to change, with the value that passes, or how to waive
    /// it. Empty if the command is all that it takes.
    std::string by_hand;
    bool comes_first = false;  ///< there is a command too, but alone it would leave the gate failing
};

Acceptance how_to_accept(const GateReport& report, const FrameVerdict& frame);

/// Rounded up to a whole number of the largest unit that leaves two digits: "42 MB".
std::string budget_amount_text(Bytes bytes, Units units);

/// `analyze` on the frame as its budget sees it.
std::string inspect_command(const FrameVerdict& frame, const Budget& budget);

}  // namespace tilecost
