#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "model/frame/globals.hpp"

namespace tilecost {

/// Whether a pass runs, as far as is known.
enum class Fate : std::uint8_t { Unknown, Live, Culled };

/// Whether `use_all_globals` could imply many times more reads than the frame lists.
bool has_many_implied_reads(const Frame& frame);

/// What `use_all_globals` reads, in time that grows with the frame and not with readers times globals.
/// Between two listed uses of a texture, only its first and last readers decide a plan or a price, so where
/// there are many, the others are left out.
class DecisiveGlobals {
  public:
    /// `fates` is called only for a frame with many implied reads.
    DecisiveGlobals(const Frame& frame, const std::function<Table<PassId, Fate>()>& fates);
    DecisiveGlobals(const Frame& frame, const Table<PassId, bool>& live);

    /// Call once for every pass, culled or not, in order. The textures come in the order of `Globals`.
    std::span<const ResourceId> read_by(PassId pass);

  private:
    const Frame& frame_;
    Globals every_read_;
    std::optional<Table<PassId, std::vector<ResourceId>>> decisive_reads_;
};

}  // namespace tilecost
