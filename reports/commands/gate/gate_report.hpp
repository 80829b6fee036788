#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/review/gate/verdict.hpp"
#include "reports/commands/analysis/notices.hpp"
#include "reports/tree/report.hpp"
#include "reports/tree/report_table.hpp"

namespace tilecost {

/// Everything that `check` shows, in any format.
struct GateReport {
    Verdict verdict;
    Units units = Units::Binary;
    std::string version;  ///< of tilecost
    /// The budget file's folder as a forge knows it: from the top of the repository.
    std::string folder_in_repository;
    /// The words of the command line that bear on the verdict, such as "--fps" and "30".
    std::vector<std::string> overrides;
    bool has_what_ifs = false;  ///< among them; the baseline cannot then accept a rise
    bool wrote_budget = false;
    std::string baseline_file;
    int baseline_price_model = price_model_version;
    /// Only where this run was asked to write the baseline.
    std::optional<std::vector<BaselineMove>> baseline_moves;
    BaselineState replaced_baseline = BaselineState::Sound;
    std::vector<std::string> unchecked_frames;  ///< that lie beside checked ones
    std::vector<std::string> source_warnings;   ///< sentences on the scenes and levels that are left out
    std::vector<std::string> unpicked;          ///< a project's scenes and levels that no budget names
    std::vector<SettingsEntry> gone;            ///< those of the baseline that are no longer checked
};

/// As Markdown it is a pull request's comment, which begins with `gate_comment_marker`.
Report report_of(const GateReport& result, Output output);
/// A row for each check.
std::string gate_csv(const GateReport& report);
std::string gate_json(const GateReport& report);
std::string gate_sarif(const GateReport& report);
std::string gate_junit(const GateReport& report);
std::string gate_code_quality(const GateReport& report);
/// GitHub Actions' workflow commands, largest first: it shows only ten of each level for a step.
std::string github_annotations(const GateReport& report);
/// The same for a check that could not be made.
std::string github_error_annotation(std::string_view message);

/// Workflows find the comment to edit by this line, so it may never change.
inline constexpr std::string_view gate_comment_marker = "<!-- tilecost-check -->";

/// "Failed: 2 of 5 checks on 1 frame."
std::string gate_headline(const GateReport& report);

inline constexpr const char* gate_written_topic = "Written";

/// Warnings come first: what the gate did not check, or may not notice.
std::vector<Notice> notices(const GateReport& report);

// Command lines to paste into a shell, from the folder where the check ran.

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
