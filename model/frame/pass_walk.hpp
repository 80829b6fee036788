#pragma once

#include <cstddef>
#include <span>

#include "model/frame/frame.hpp"

namespace tilecost {

/// As `frame.passes.ids()`, for a loop that reads each pass's uses. It has the processor fetch the next
/// passes early: on a frame that outgrows the cache, such a loop would mostly wait for memory.
class PassWalk {
  public:
    struct Iterator {
        std::size_t index;
        std::span<const Pass> to_fetch;

        PassId operator*() const { return static_cast<PassId>(index); }
        bool operator==(const Iterator& other) const { return index == other.index; }
        void operator++() {
            ++index;
#ifdef __GNUC__
            constexpr std::size_t lead = 4;
            constexpr std::size_t cache_line = 64;
            if (index + 2 * lead >= to_fetch.size()) return;
            // A pass is fetched first, and its lists once their addresses are at hand.
            const auto row = std::as_bytes(to_fetch.subspan(index + 2 * lead, 1));
            for (std::size_t offset = 0; offset < sizeof(Pass); offset += cache_line)
                __builtin_prefetch(&row[offset]);
            __builtin_prefetch(to_fetch[index + lead].color.data());
            __builtin_prefetch(to_fetch[index + lead].textures.data());
#endif
        }
    };

    explicit PassWalk(const Frame& frame) : passes_(frame.passes.rows) {}

    [[nodiscard]] Iterator begin() const {
        constexpr std::size_t most_passes_in_cache = 2000;
        return {0, passes_.size() > most_passes_in_cache ? passes_ : std::span<const Pass>()};
    }
    [[nodiscard]] Iterator end() const {
        return {passes_.size(), {}};
    }

  private:
    std::span<const Pass> passes_;
};

}  // namespace tilecost
