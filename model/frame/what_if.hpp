#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/frame/frame.hpp"

namespace tilecost {

struct FormatChange {
    std::string textures;  ///< a name or glob
    const Format* format = nullptr;
};

/// One what-if as the command line has it: "fps" and "30".
struct Override {
    std::string option;
    std::string value;
    bool implied = false;  ///< by a device; nobody asked for it
    bool operator==(const Override&) const = default;
};

struct WhatIf {
    std::optional<Extent> resolution;
    std::optional<double> fps;
    std::optional<std::uint32_t> msaa;
    std::vector<FormatChange> formats;
    std::vector<std::string> without;  ///< names or globs of passes
    std::optional<Compiler> compiler;
    std::optional<Platform> platform;
    std::vector<Override> others;  ///< those that no member above can hold; they go over the members
};

/// What one what-if did. `names` is empty where it found nothing to change.
struct WhatIfEffect {
    /// Each further what-if has a value after these.
    enum class Kind : std::uint8_t { Resolution, Fps, Msaa, Format, Without, Compiler, Platform };
    Kind kind{};
    std::string value;               ///< as on the command line
    std::vector<std::string> names;  ///< the textures or passes changed; for a frame setting, its old value
};

/// Edits `frame`. Throws InputError for a name or glob that matches nothing, or a size past the limit.
std::vector<WhatIfEffect> apply_what_if(Frame& frame, const WhatIf& what_if);

}  // namespace tilecost
