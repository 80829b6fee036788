#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "model/review/diff/matching.hpp"
#include "model/review/gate/budget.hpp"

namespace tilecost {

struct Derivation;
namespace urp {
struct SourcedSettings;
}

/// A frame before its budget's what-ifs.
struct Exported {
    Extent resolution;
    Bytes total_bytes = 0;
    bool operator==(const Exported&) const = default;
};

/// What the baseline knows of a frame, besides its old self.
struct Recorded {
    std::optional<Bytes> total_bytes;  ///< under the baseline's price model
    /// The old frame and the new without any what-if, both at the size of the old export.
    std::optional<Sides<Bytes>> exported_bytes;
    std::optional<Sides<Extent>> exported_at;  ///< where the two differ
    std::vector<std::string>
        overruled_followers;  ///< textures whose `follows_screen` gave way to the baseline's

    // Of a frame that is derived from settings.
    std::shared_ptr<const urp::SourcedSettings> settings;
    std::vector<std::string> unpriced;
    bool is_new = false;  ///< there is a baseline, and it lacks this scene or level
};

/// A frame file as one budget sees it: after that budget's what-ifs.
struct GateFrame {
    std::size_t budget = 0;  ///< index into `BudgetFile::budgets`
    std::string path;        ///< relative to the budget file
    PricedFrame now;

    std::vector<WhatIfEffect> effects;
    std::optional<Exported> exported;  ///< where the what-ifs change it
    Recorded recorded;
    std::shared_ptr<const Derivation> derivation;  ///< null unless it is derived from settings
    std::string quality;                           ///< of a project's frame, whose `path` is its scene
    std::string project_folder;                    ///< likewise, relative to the budget file
};

/// The frame is kept whole, so that a later rise can be explained without the old checkout.
struct BaselineEntry {
    std::string budget;
    std::string path;
    Bytes total_bytes = 0;
    Frame frame;
    Position position;
    std::optional<Exported> exported;  ///< where the what-ifs changed it
};

/// A frame that is derived from settings is kept as those, and built again.
struct SettingsEntry {
    std::string budget;
    std::string path;
    std::string quality;
    std::shared_ptr<const urp::SourcedSettings> settings;
};

struct Baseline {
    std::string file;
    int price_model = price_model_version;
    std::vector<BaselineEntry> entries;   ///< by budget, then path
    std::vector<SettingsEntry> settings;  ///< by budget, path and quality

    [[nodiscard]] const SettingsEntry* find(std::string_view budget, std::string_view path,
                                            std::string_view quality) const;
    [[nodiscard]] const BaselineEntry* find(std::string_view budget, std::string_view path) const;
    void sort();
};

enum class BaselineState : std::uint8_t { Sound, Conflicted, Unreadable };

/// Leaves out what changes with every export and moves no byte, such as dates and source lines.
Baseline record_baseline(const BudgetFile& budgets, std::span<const GateFrame> frames);

/// `baseline` with the entries of `current` that move fewer bytes. Nothing is added, removed or raised.
Baseline ratcheted(Baseline baseline, const Baseline& current);

/// An entry that is new, gone, or has another total.
struct BaselineMove {
    std::string budget;
    std::string path;
    Sides<std::optional<Bytes>> total_bytes;
    std::string quality;
};

std::vector<BaselineMove> baseline_moves(const Baseline& was, const Baseline& now);

/// The old side of each of `frames`. Throws InputError wherever a comparison would mislead: a frame that only
/// one side has, another kind of plan, or a recorded price that this price model does not give. A frame that
/// is derived from settings gets an empty one.
std::vector<PricedFrame> baseline_sides(const Baseline& baseline, const BudgetFile& budgets,
                                        std::span<const GateFrame> frames);

}  // namespace tilecost
