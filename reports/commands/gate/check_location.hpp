#pragma once

#include <cstdint>
#include <string>

#include "reports/commands/gate/check_wording.hpp"

// Where a forge should show a check, and how it knows it again in the next run.
namespace tilecost {

struct ForgeLocation {
    std::string path;  ///< from the top of the repository where that is known, with forward slashes
    std::uint32_t line = 1;
    bool operator==(const ForgeLocation&) const = default;
};

/// The line of the pass or texture at fault in the frame file; else the file's first.
ForgeLocation frame_file_location(const GateReport& report, CheckRef ref);

/// The setting or the `source` of the pass at fault; else `frame_file_location`.
ForgeLocation check_location(const GateReport& report, CheckRef ref);

/// Made from the budget, frame, rule and subject, so it outlasts any change of lines or bytes.
std::string check_fingerprint(const Verdict& verdict, CheckRef ref);

bool is_absolute_path(std::string_view path);

}  // namespace tilecost
