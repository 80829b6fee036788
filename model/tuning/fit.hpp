#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "model/tuning/trials.hpp"

namespace tilecost::tuning {

struct PlannedChange {
    urp::Entry old;
    std::vector<std::string> paths;  ///< that of `old`, then its twins
    urp::Value value;
    int visibility = 0;
    std::string_view remark;  ///< what it costs or, at visibility 0, what to check
    Bytes saving_bytes = 0;   ///< the part of the plan's saving that is lost without it
    bool is_in_files = true;  ///< a patch can make it
};

struct FitPlan {
    Bytes total_bytes = 0;  ///< by building the frame again
    int visibility = 0;
    std::vector<PlannedChange> changes;  ///< the mildest first
    urp::Settings settings;
};

struct Fit {
    Bytes limit_bytes = 0;
    bool reached = false;
    /// Up to three that differ in kind. If none reaches the limit, the one that gets lowest.
    std::vector<FitPlan> plans;
};

/// Whether some file of the source can take this value.
using FilesCanHold = std::function<bool(const std::string& path, const urp::Value& value)>;

/// The changes that cost the least picture and bring the frame to `limit_bytes` or below.
Fit fit(Trials& trials, Bytes limit_bytes, const FilesCanHold& can_hold);

/// The cheapest frame by steps of at most `most_rank`, without a needless change.
Choice lowest_choice(Trials& trials, int most_rank);

std::vector<PlannedChange> changes_of(const Trials& trials, const Choice& choice);

}  // namespace tilecost::tuning
