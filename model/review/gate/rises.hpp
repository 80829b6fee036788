#pragma once

#include <optional>

#include "model/review/gate/verdict.hpp"

// What has risen since the baseline. A pinned setting or an upgrade must not hide it.
namespace tilecost {

/// The baseline's frame under the new frame's compiler and platform. None where those are the same, or reject
/// it.
std::optional<Bytes> bytes_under_new_rules(const Diff& diff);

/// `frame` has a diff.
Check check_increase(const FrameVerdict& frame, const Requirement& requirement);

/// The frame as exported has risen by more than `max_increase` allows, though that check passes.
bool hides_a_rise(const FrameVerdict& frame, const Budget& budget);

/// It moves fewer bytes than its baseline, and not by losing content or through a pinned setting.
bool is_true_saving(const FrameVerdict& frame);

}  // namespace tilecost
