#pragma once

#include <functional>
#include <span>
#include <vector>

#include "model/frame/globals.hpp"

namespace tilecost {

/// Whether a pass runs, as far as is known.
enum class Fate : std::uint8_t { Unknown, Live, Culled };

/// Up to this many, the reads that `use_all_globals` implies grow no faster than the frame.
inline std::size_t few_implied_reads(const Frame& frame) {
    return 4096 + 16 * frame.passes.size();
}

/// What `use_all_globals` reads, in time that grows with the frame and not with readers times globals.
/// Between two listed uses of a texture, only its first and last readers decide a plan or a price, so where
/// there are many, the others are left out.
class DecisiveGlobals {
  public:
    /// `fates` is called only for a frame with many implied reads. Throws as `count_implied_reads`.
    DecisiveGlobals(const Frame& frame, const std::function<Table<PassId, Fate>()>& fates);
    DecisiveGlobals(const Frame& frame, const Table<PassId, bool>& live);

    /// In the order of `Globals`.
    [[nodiscard]] std::span<const ResourceId> read_by(PassId pass) const {
        if (starts_.empty()) return {};
        return {reads_.data() + starts_[index_of(pass)], reads_.data() + starts_[index_of(pass) + 1]};
    }

    /// With those that are left out.
    [[nodiscard]] std::size_t count() const { return count_; }

  private:
    bool list_if_few(const Frame& frame);

    std::vector<ResourceId> reads_;
    std::vector<std::uint32_t> starts_;  ///< into `reads_`, by pass; empty if no pass uses all globals
    std::size_t count_ = 0;
};

}  // namespace tilecost
