#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "reports/commands/gate/gate_report.hpp"

// One check in words. Names stand in the text unescaped.

namespace tilecost {

struct CheckRef {
    const FrameVerdict& frame;
    const Check& check;
};

/// The broken checks, worst outcome first, then by the bytes a frame that are at stake. Those of a frame that
/// another is told for are left out.
std::vector<CheckRef> ranked_broken_checks(const Verdict& verdict);

/// "memoryless _GBuffer*"; unique in its frame.
std::string check_name(const Check& check);

/// "frames/forest.json (Mid-range phones)"; unique in its verdict.
std::string frame_title(const Verdict& verdict, const FrameVerdict& frame);
/// "Assets/Cave.unity at High (Phones)", where there is a `quality`.
std::string frame_title(std::string_view path, std::string_view quality, std::string_view budget);
struct FrameName {
    std::string path;
    std::string quality;
    std::string budget;
};
/// "Cave.unity and Menu.unity at High and Low (Phones)", or else a list of titles.
std::string frames_title(std::span<const FrameName> frames);
std::string frames_title(const Verdict& verdict, std::span<const FrameVerdict* const> frames);
/// A sentence on the frames that `frame` is told for; empty if there are none.
std::string alike_text(const Verdict& verdict, const FrameVerdict& frame);

/// Whole sentences; those that do not apply are empty.
struct CheckWords {
    std::string result;               ///< what was found, and by how much
    std::vector<std::string> causes;  ///< the changes since the baseline that are to blame
    std::string detail;               ///< where no change is: what the plan says
    std::string fix;
    std::string waiver;  ///< the reasons given
};

CheckWords check_words(const GateReport& report, CheckRef ref);

/// All of it for a format that shows each check alone, ending with the command that accepts or reproduces it.
std::vector<std::string> check_message_lines(const GateReport& report, CheckRef ref, const CheckWords& words);

// Where a forge should show a check, and how it knows it again in the next run.

struct ForgeLocation {
    std::string path;  ///< from the top of the repository where that is known, with forward slashes
    std::uint32_t line = 1;
    bool operator==(const ForgeLocation&) const = default;
};

/// The setting or the `source` of the pass at fault; else `frame_file_location`.
ForgeLocation check_location(const GateReport& report, CheckRef ref);

/// Made from the budget, frame, rule and subject, so it outlasts any change of lines or bytes.
std::string check_fingerprint(const Verdict& verdict, CheckRef ref);

}  // namespace tilecost
