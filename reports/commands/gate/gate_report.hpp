#pragma once

#include <optional>
#include <string>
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

}  // namespace tilecost
