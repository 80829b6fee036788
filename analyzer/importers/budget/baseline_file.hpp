#pragma once

#include "analyzer/io/files.hpp"
#include "analyzer/io/json_document.hpp"
#include "model/review/gate/baseline.hpp"

// The reader of the baseline (docs/gate.md). reports/gate/gate_files.hpp is its writer.
namespace tilecost {

/// Throws InputError.
Baseline read_baseline(JsonValue object);

/// The baseline that `--update-baseline` is about to replace; empty if `path` is missing or beyond reading,
/// as after a merge conflict. Throws InputError rather than lose a file of another kind or a newer version.
Baseline read_baseline_to_replace(const Files& files, const std::string& path);

}  // namespace tilecost
