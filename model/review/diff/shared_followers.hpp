#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "model/frame/frame.hpp"

namespace tilecost {

enum class OldAnswers : std::uint8_t {
    /// The two are to be compared, so the old frame decides for every texture that both have.
    Decide,
    /// The new frame is to take the old one's place. What its file states stands, and no old guess is kept.
    FillIn,
};

/// Before a change of resolution: the textures of an export or capture follow the screen where their
/// counterparts in `was` do, so that an edit of a texture's shape cannot change how it is scaled. Returns
/// those whose own file says otherwise.
std::vector<std::string> share_screen_followers(const Frame& was, Frame& now, OldAnswers use);

}  // namespace tilecost
