#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace tilecost {

/// Colour only repeats what the words say.
enum class Tone : std::uint8_t { Plain, Strong, Faint, Good, Warning, Bad, Accent };

struct TextStyle {
    bool color = false;

    /// `text` is already `printable`, and measured: the codes around it take no columns.
    [[nodiscard]] std::string paint(std::string_view text, Tone tone) const;
};

}  // namespace tilecost
