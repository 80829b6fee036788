#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/device/device.hpp"
#include "model/frame/what_if.hpp"

// What a budget file asks for. Members have the names of its keys (docs/gate.md), and positions are in it.
namespace tilecost {

enum class GateRule : std::uint8_t {
    MaxIncrease,
    MaxPerFrame,
    MaxPerSecond,
    MaxMemory,
    MaxPeakMemory,
    PassPerFrame,
    PassPerSecond,
    Memoryless,
    Merged,
    NoMsaaStores,
    TileOnly,
    MaxAgeDays,
    FeaturePerFrame,
    FeaturePerSecond,
    Unpriced,
    MaxTriangles,
};
constexpr auto enum_names(GateRule /*tag*/) {
    return std::to_array<std::string_view>(
        {"max_increase", "max_per_frame", "max_per_second", "max_memory", "max_peak_memory",
         "pass_max_per_frame", "pass_max_per_second", "memoryless", "merged", "no_msaa_stores", "tile_only",
         "max_age_days", "feature_max_per_frame", "feature_max_per_second", "unpriced", "max_triangles"});
}
constexpr bool is_about_bytes(GateRule rule) {
    return rule != GateRule::MaxAgeDays && rule != GateRule::MaxTriangles;
}
constexpr bool is_per_second(GateRule rule) {
    return rule == GateRule::MaxPerSecond || rule == GateRule::PassPerSecond ||
           rule == GateRule::FeaturePerSecond;
}
constexpr bool is_about_features(GateRule rule) {
    return rule == GateRule::FeaturePerFrame || rule == GateRule::FeaturePerSecond ||
           rule == GateRule::Unpriced;
}
/// It is about a change, so a new baseline accepts it.
constexpr bool accepts_baseline(GateRule rule) {
    return rule == GateRule::MaxIncrease || rule == GateRule::Unpriced;
}
constexpr bool is_about_passes(GateRule rule) {
    return rule == GateRule::PassPerFrame || rule == GateRule::PassPerSecond || rule == GateRule::Merged ||
           rule == GateRule::TileOnly;
}
constexpr bool is_about_textures(GateRule rule) {
    return rule == GateRule::Memoryless || rule == GateRule::NoMsaaStores || rule == GateRule::TileOnly;
}

enum class Level : std::uint8_t { Error, Warning };
constexpr auto enum_names(Level /*tag*/) {
    return std::to_array<std::string_view>({"error", "warning"});
}

/// A name or glob.
struct Pattern {
    std::string text;
    Position position;
};

/// One rule, to be checked on each frame of its budget.
struct Requirement {
    GateRule rule{};
    /// The passes or features of a limit, the textures of `Memoryless`, the group of `Merged`.
    std::vector<Pattern> names;
    std::int64_t limit = 0;  ///< bytes, bytes a second, days or triangles; for `MaxIncrease`, the floor
    double percent = 0;      ///< of `MaxIncrease`
    Position position;

    [[nodiscard]] std::string subject() const {
        std::string text;
        for (const Pattern& name : names) text += (text.empty() ? "" : " + ") + name.text;
        return text;
    }
};

/// Excuses the failures of one rule that all of its patterns match.
struct Waiver {
    GateRule rule{};
    std::string reason;
    std::optional<Pattern> frame;
    std::optional<Pattern> pass;
    std::optional<Pattern> texture;
    std::optional<Bytes> up_to;  ///< past this the failure counts again
    Position position;
    std::optional<Pattern> feature;
};

struct Budget {
    std::string name;  ///< unique in its file
    std::vector<Pattern> frames;
    WhatIf what_if;
    std::optional<DeviceChoice> device;
    std::vector<Requirement> requirements;
    Level level = Level::Error;
    std::map<GateRule, Level> levels;
    std::vector<Waiver> waivers;
    Position position;
    std::optional<Pattern> project;  ///< in place of `frames`
    std::vector<Pattern> qualities;  ///< none: all of them
    std::vector<Pattern> scenes;     ///< none: those of the build

    [[nodiscard]] Level level_of(GateRule rule) const {
        const auto own = levels.find(rule);
        return own == levels.end() ? level : own->second;
    }
    [[nodiscard]] const Requirement* find(GateRule rule) const {
        for (const Requirement& requirement : requirements) {
            if (requirement.rule == rule) return &requirement;
        }
        return nullptr;
    }
};

/// Its paths are relative to its own folder, with forward slashes.
struct BudgetFile {
    std::string file;
    Units units = Units::Binary;
    std::optional<std::string> baseline;
    std::optional<std::string> source_root;
    std::vector<Budget> budgets;
    std::vector<Pattern> ignore;  ///< frames that no budget is meant to check
};

}  // namespace tilecost
