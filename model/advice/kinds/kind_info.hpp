#pragma once

#include <string_view>

#include "model/advice/kinds/kinds.hpp"

namespace tilecost::advice {

struct KindInfo {
    FixKind kind;
    void (*propose)(const Survey& survey, Changes& out);  ///< null where the frame alone suggests none
    std::string_view topic;                               ///< ends "All 3 fixes that ..."
    bool has_degrees = false;                             ///< it offers steps of one trade-off
};

const KindInfo& info_of(FixKind kind);

void propose_keep_unchanged(const Survey& survey, Changes& out);
void propose_shrink_render_area(const Survey& survey, Changes& out);
void propose_reload_from_resolve(const Survey& survey, Changes& out);
void propose_fetch_own_attachment(const Survey& survey, Changes& out);
void propose_use_depth_input(const Survey& survey, Changes& out);
void propose_redraw_instead_of_load(const Survey& survey, Changes& out);

// Parts of a kind that have a file of their own.
void propose_folded_cameras(const Survey& survey, Changes& out);
void propose_joined_areas(const Survey& survey, Changes& out);
void propose_separate_refills(const Survey& survey, Changes& out);

/// Values of `Change::visibility`.
inline constexpr int hardly_shows = 1;
inline constexpr int shows_on_a_close_look = 2;
inline constexpr int shows_plainly = 3;
inline constexpr int shows_badly = 4;
inline constexpr int spoils_the_picture = 5;

/// Makes `other` part of `change`, as one thing to do.
void absorb(Change& change, const Change& other);

/// Whether the pass makes a global texture that is more than a copy. Somebody meant a shader to show it.
bool publishes_an_effect(const Survey& survey, PassId pass);

}  // namespace tilecost::advice
