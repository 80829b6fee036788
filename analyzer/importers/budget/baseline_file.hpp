#pragma once

#include "analyzer/io/files.hpp"
#include "analyzer/io/json_document.hpp"
#include "model/review/gate/baseline.hpp"

// The reader of the baseline (docs/gate.md). reports/stored/baseline_json.hpp is its writer.
namespace tilecost {

/// Throws InputError.
Baseline read_baseline(JsonValue object);

/// The same, but a merge conflict is refused with the command that mends it.
Baseline open_baseline(const Files& files, const std::string& path, const std::string& update_command);

struct ReplacedBaseline {
    Baseline baseline;  ///< of a merge conflict, the lower of the two sides; empty if there is none to read
    BaselineState state = BaselineState::Sound;
};

/// The baseline that `--update-baseline` is about to replace. Throws InputError rather than lose a file of
/// another kind or a newer version.
ReplacedBaseline read_baseline_to_replace(const Files& files, const std::string& path);

}  // namespace tilecost
