#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "model/urp/setting_table.hpp"

// Which settings advice turns down, by which steps, and how much each step shows. The ranks are a judgement.
namespace tilecost::tuning {

/// What a step gives up. Two plans differ in kind if they give up different things.
enum class Sacrifice : std::uint8_t { Sharpness, Edges, Color, Lighting, Effects, Depth };

struct Rung {
    double value = 0;
    int rank = 0;  ///< how much it shows against the top rung: 0 not at all, 3 plainly
};

/// When a setting does nothing that the files show, so that every step down has rank 0.
enum class Idle : std::uint8_t {
    Never,
    WithoutEffects,
    WithoutBrightness,
    AtFullScale,
    NoMainCaster,
    NoOtherCaster
};

struct Ladder {
    urp::Section section{};
    std::string_view key;
    Sacrifice sacrifice{};
    std::vector<Rung> rungs;  ///< from the richest picture down
    std::string_view cost;    ///< a sentence on a step that shows
    std::string_view check;   ///< a sentence on a step of rank 0
    /// The key of the ladder whose last rung turns this one off too.
    std::string_view parent;
    Idle idle = Idle::Never;
    /// A step down can also raise the cost, depending on the other settings.
    bool is_unsteady = false;
    std::string_view headset_cost;  ///< in place of `cost` on a headset, where that differs
};

/// The unsteady ones first, and parents before their children.
std::span<const Ladder> ladders();

inline constexpr std::string_view render_scale_key = "m_RenderScale";
inline constexpr std::string_view post_processing_key = "m_RenderPostProcessing";
inline constexpr std::string_view camera_hdr_key = "m_HDR";
inline constexpr std::string_view tile_only_key = "m_TileOnlyMode";

}  // namespace tilecost::tuning
