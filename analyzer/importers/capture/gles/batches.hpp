#pragma once

#include <array>
#include <cstdint>
#include <list>
#include <string>
#include <unordered_set>
#include <variant>
#include <vector>

#include "analyzer/importers/capture/fault.hpp"
#include "analyzer/importers/capture/gles/framebuffers.hpp"
#include "model/base/limits.hpp"

namespace tilecost::capture::gles {

/// What a batch does to one aspect of an attachment.
struct AspectWork {
    Activity activity;
    bool touched = false;
    bool cleared = false;  ///< all of it, before the batch's first draw
    Reason if_loaded = Reason::NotCleared;
    bool invalidated = false;  ///< since its last write
    bool in_time = false;      ///< while its target was bound for drawing
};

/// The work that a driver gathers into one render pass.
struct Batch {
    DrawTarget target;
    /// By image of the target: its colour or depth, then its stencil.
    std::vector<std::array<AspectWork, 2>> work;
    Rect area;
    DrawTally draws;
    BoundSets bound;
    std::unordered_set<const Image*> sampled;
    std::string label;
    Chunks chunks;
    BreakReason ended = BreakReason::Swap;

    /// Null if nothing is attached there.
    AspectWork* work_at(std::uint32_t point);
    [[nodiscard]] bool attaches(const Image* image) const;
    [[nodiscard]] bool writes(const Image* image) const;
};

using Event = std::variant<Batch, DispatchRun, TransferRun, DiscardRun>;

/// Decides where render passes begin and end. Batches are listed in the order in which they end.
class Batches {
  public:
    /// The chunk that is being read.
    std::uint32_t now = 0;
    [[nodiscard]] Chunks here() const { return {now, now, now}; }

    /// The batch for work on `target` that also reads or writes `used`. Ends those that this rules out.
    Batch& for_work(const DrawTarget& target, const std::vector<const Image*>& used);

    /// Ends each open batch for which `ends(batch)` holds, in the order in which they began.
    template <class Ends>
    void end_where(BreakReason why, Ends ends) {
        looks_.spend(open_.size());
        for (auto batch = open_.begin(); batch != open_.end();) {
            if (!ends(*batch)) {
                ++batch;
                continue;
            }
            close(std::move(*batch), why);
            batch = open_.erase(batch);
        }
    }
    void end_all(BreakReason why) {
        end_where(why, [](const Batch& /*batch*/) { return true; });
    }

    /// `drawing_to` is the target that is bound for drawing.
    void invalidate(const ImageView& view, const DrawTarget& drawing_to);

    void add(Event event);
    std::vector<Event> take() { return std::move(events_); }

  private:
    void close(Batch batch, BreakReason why);

    /// At most one has drawn; the others have only cleared.
    std::list<Batch> open_;
    std::vector<Event> events_;
    Allowance batches_{limits::passes, "passes in a frame"};
    Allowance held_{3 * limits::passes, "passes, transfers and invalidations in a frame"};
    Allowance looks_{200'000'000, "looks at open passes in a frame"};
};

/// Gives each batch the load and store actions that a tile-based driver would choose. Throws Fault.
Trace infer_actions(std::vector<Event> events);

}  // namespace tilecost::capture::gles
