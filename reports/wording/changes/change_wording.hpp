#pragma once

#include <string>

#include "model/review/diff/change.hpp"
#include "model/review/diff/diff.hpp"

// Clauses without a full stop, unless a comment shows one. Names stand in them unescaped.

namespace tilecost {

/// The pass's name; "Blit #2" for the second of a name, and with its graph where there are several.
std::string pass_label(const Diff& diff, Side side, PassId pass);

/// The pass, resource or setting that was edited, by its new name where it has one.
std::string change_subject(const Diff& diff, const Change& change);

/// The edit and what it does to the plan: "Outline (new, compute) now sits between Opaque and Transparent
/// and splits their render pass; Depth is no longer memoryless"
std::string change_clause(const Diff& diff, const Change& change);

/// The clause with its price: "Outline (new, compute) ... render pass: +31.6 MB a frame, +1.85 GB/s."
std::string change_text(const Diff& diff, const Change& change, Units units);

/// "Opaque now stores Color", "Post samples Color: 1920x1080 x 8 B, was 1920x1080 x 4 B"
std::string transfer_change_text(const Diff& diff, const TransferChange& transfer);

/// How to take it back, and what that saves. Whole sentences.
std::string undo_text(const SettingChange& setting, Units units);

}  // namespace tilecost
