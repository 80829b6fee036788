#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "model/frame/frame.hpp"

namespace tilecost {

/// Follows `set_globals` through a frame, to tell what `use_all_globals` reads.
class Globals {
  public:
    explicit Globals(const Frame& frame) : frame_(frame) {}

    /// Call once for every pass, culled or not, in order. The textures come in the order in which their slots
    /// were first set, and last until the next call.
    std::span<const ResourceId> read_by(const Pass& pass) {
        const std::size_t index = passes_seen_++;
        return pass.use_all_globals ? published_before(index, pass.graph) : std::span<const ResourceId>();
    }

  private:
    std::span<const ResourceId> published_before(std::size_t reader, std::uint32_t graph);
    void publish(const Pass& pass);
    std::size_t slot_named(std::string_view name);

    const Frame& frame_;
    std::uint32_t graph_ = 0;
    std::size_t passes_seen_ = 0;
    std::size_t passes_published_ = 0;
    /// Most frames have no more, and comparing so few is cheaper than hashing.
    std::array<std::string_view, 8> first_slots_;
    std::unordered_map<std::string_view, std::size_t> many_slots_;  ///< all of them, once there are more
    std::vector<ResourceId> textures_;
};

/// Throws InputError past `limits::implied_reads`.
std::size_t count_implied_reads(const Frame& frame);

}  // namespace tilecost
