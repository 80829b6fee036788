#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "model/device/estimate.hpp"
#include "model/frame/what_if.hpp"
#include "model/review/diff/diff.hpp"
#include "reports/commands/analysis/notices.hpp"
#include "reports/printers/json_writer.hpp"
#include "reports/tree/report.hpp"
#include "reports/tree/report_table.hpp"

namespace tilecost {

struct Derivation;

/// The frames of two projects that changed for the same causes.
struct OtherFrames {
    struct Member {
        std::string scene;
        std::string quality;
        Bytes delta_bytes = 0;
    };
    std::vector<Member> members;  ///< the one that changed most comes first
    Diff diff;                    ///< of that one
    bool is_like_the_shown = false;
};

/// Everything that `diff` shows, in any format.
struct DiffReport {
    Diff diff;
    Units units = Units::Binary;
    Sides<std::vector<WhatIfEffect>> what_ifs;
    std::optional<Sides<Estimate>> estimates;
    /// Without `--resolution`, where the two frames have one size of their own.
    Bytes unpinned_delta_bytes = 0;
    Sides<std::shared_ptr<const Derivation>> derivations;
    /// Of a project and its export: the project's settings against those that the game ran with.
    std::optional<Diff> running_game;

    // Of two projects.
    std::vector<OtherFrames> others;               ///< largest first
    Sides<std::vector<std::string>> lone_choices;  ///< the scenes and levels that only one has
    std::vector<std::string> uncompared;           ///< why others could not be built
};

Report report_of(const DiffReport& result, Output output);
std::string diff_json(const DiffReport& report);
/// A row for each changed transfer.
std::string diff_csv(const DiffReport& report);

/// What to call a side: its frame's name, or its file where both frames have one name.
std::string side_title(const Diff& diff, Side side);

/// "Traffic rises by 118.7 MB a frame (+101%), from 117.2 MB to 235.9 MB; +6.95 GB/s."
std::string diff_headline(const Diff& diff, Units units);

/// What makes a fall no saving, then the settings that differ between the frames. Each has its `rule`.
std::vector<Notice> diff_warnings(const DiffReport& report);

/// Those with the topic "Warning" come first: the settings that differ between the frames.
std::vector<Notice> notices(const DiffReport& report);

/// The JSON report's `changes`.
Json changes_json(const Diff& diff, Units units);

/// A row for each of `diff.changes`, in that order.
ReportTable changes_table(const Diff& diff);

}  // namespace tilecost
