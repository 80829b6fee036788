#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "model/review/gate/gate_frames.hpp"
#include "model/review/gate/verdict.hpp"

// The gate on frames that are derived from settings: a project's scenes at its quality levels.
namespace tilecost {

/// Fills in `recorded` for the frames of one budget. Throws InputError if a baseline that is to stay has none
/// of them.
void find_recorded_settings(const Budget& budget, std::span<GateFrame> frames, KnownBaseline known);

/// The frames become their own baseline.
void record_own_settings(std::span<GateFrame> frames);

/// None without recorded settings. Throws InputError if those no longer build.
std::optional<Diff> diff_from_recorded(const GateFrame& gated);

/// The entries of the baseline that are no longer checked.
std::vector<SettingsEntry> gone_settings(const Baseline& baseline, const BudgetFile& budgets,
                                         std::span<const GateFrame> frames);

/// The frames that are new, or whose recorded settings give another total.
std::vector<BaselineMove> settings_moves(const BudgetFile& budgets, std::span<const GateFrame> frames);

/// False if either gives no frame.
bool costs_less(const SettingsEntry& one, const SettingsEntry& other);

std::vector<std::string> unpriced_names(const GateFrame& gated);

/// What is unpriced now and was not in the baseline.
struct NewlyUnpriced {
    std::vector<std::string> features;  ///< which a team can describe
    std::vector<std::string> others;
};

NewlyUnpriced newly_unpriced(const GateFrame& gated);

/// Fills in `alike` and `is_told_by_another`.
void group_alike_frames(std::vector<FrameVerdict>& frames);

void mark_new_frames_of_risen_levels(std::vector<FrameVerdict>& frames);

}  // namespace tilecost
