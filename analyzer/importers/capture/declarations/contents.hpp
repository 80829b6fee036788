#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "analyzer/importers/capture/fault.hpp"
#include "analyzer/importers/capture/trace.hpp"
#include "model/base/limits.hpp"

namespace tilecost::capture {

/// `Dropped` was drawn in this frame and then thrown away. Where pixels differ, the later one here counts.
enum class ContentState : std::uint8_t { Discarded, Dropped, ThisFrame, LastFrame };

/// One aspect of some mips and layers of a texture.
struct Surface {
    ResourceId texture{};
    Subresources part;
    bool stencil = false;
    std::optional<Rect> area;  ///< else all pixels
};

/// What each mip, layer and aspect holds in memory as the frame goes on.
class Contents {
  public:
    /// The next texture, as the last frame left it.
    void add(const Resource& texture);

    ContentState of(const Surface& surface);
    void set(const Surface& surface, ContentState content);
    /// Changes `from` to `to` in any pixels.
    void replace(const Surface& surface, ContentState from, ContentState to);

    /// What this frame left becomes the last frame's.
    void repeat_frame();

  private:
    /// Remembers the latest partial render area, which passes tend to share.
    struct Cell {
        ContentState outside = ContentState::LastFrame;
        ContentState inside = ContentState::LastFrame;
        std::optional<Rect> area;
    };
    struct Grid {
        std::size_t first = 0;
        std::uint32_t layers = 1;
        std::uint32_t aspects = 1;
    };

    template <class Visit>
    void for_each_cell(const Surface& surface, Visit visit);

    Table<ResourceId, Grid> grids_;
    std::vector<Cell> cells_;
    Allowance held_{2'000'000, "mips and layers in a frame's textures"};
    Allowance visits_{8 * limits::subresource_accesses, "looks at mips and layers in a frame"};
};

}  // namespace tilecost::capture
