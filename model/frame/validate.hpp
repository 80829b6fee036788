#pragma once

#include <optional>
#include <vector>

#include "model/frame/frame.hpp"

namespace tilecost {

/// Throws InputError if the frame breaks what the compiler and the pricer rely on. Every frame passes here,
/// whatever its source, and again after each override.
void validate(const Frame& frame);

/// For a reader that knows a more exact place than the pass's.
void validate_range(const Resource& texture, const Range& range, const Place& mip, const Place& slice);

/// A declaration that no GPU could run as written. Such files have always opened, so it is only a warning.
struct Nonsense {
    enum class Kind : std::uint8_t { ListedTwice, AreaOutsideTarget, TooManyMips, DrawsToBlocks };
    Kind kind{};
    std::optional<PassId> pass;
    ResourceId resource{};
};

std::vector<Nonsense> find_nonsense(const Frame& frame);

/// Whether a shader's use of a texture is the same as an earlier one of its pass, and so moves nothing more.
bool repeats_earlier_use(const Pass& pass, const Use& use);

}  // namespace tilecost
