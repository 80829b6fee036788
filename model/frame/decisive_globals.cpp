#include "model/frame/decisive_globals.hpp"

#include <algorithm>
#include <numeric>
#include <set>
#include <string_view>
#include <unordered_map>
#include <utility>

namespace tilecost {
namespace {

using SortedPasses = std::span<const std::size_t>;

SortedPasses passes_within(SortedPasses passes, std::size_t first, std::size_t stop) {
    return {std::ranges::lower_bound(passes, first), std::ranges::lower_bound(passes, std::max(first, stop))};
}

/// Cuts the life of each slot into stretches in which no pass lists its texture.
class GlobalStretches {
  public:
    GlobalStretches(const Frame& frame, Table<PassId, Fate> fates)
        : frame_(frame), fates_(std::move(fates)), textures_(frame.resources.size()) {
        for (const PassId id : frame.passes.ids()) {
            if (!frame.passes[id].use_all_globals) continue;
            readers_.push_back(index_of(id));
            if (fates_[id] == Fate::Live) live_readers_.push_back(index_of(id));
            if (fates_[id] == Fate::Unknown) unsure_readers_.push_back(index_of(id));
        }
    }

    struct ImpliedRead {
        std::size_t pass;
        std::size_t slot;
        ResourceId texture;
        auto operator<=>(const ImpliedRead&) const = default;
    };

    /// Sorted.
    std::vector<ImpliedRead> decisive_reads() && {
        std::uint32_t graph = 0;
        for (const PassId id : frame_.passes.ids()) {
            const Pass& pass = frame_.passes[id];
            if (std::exchange(graph, pass.graph) != pass.graph) end_graph(index_of(id));
            note_uses(id, pass);
            for (const Global& global : pass.set_globals) publish(global, index_of(id) + 1);
        }
        end_graph(frame_.passes.size());
        std::ranges::sort(reads_);
        reads_.erase(std::unique(reads_.begin(), reads_.end()), reads_.end());
        return std::move(reads_);
    }

  private:
    struct Slot {
        ResourceId texture;
        std::size_t stretch_start;
    };
    struct Published {
        std::set<std::size_t> slots;
        std::size_t last_cut = 0;
        /// Readers may then join the render pass that holds it, so any of them can be the first one after it.
        bool attached_read_only = false;
    };

    void keep(SortedPasses readers, std::size_t slot) {
        for (const std::size_t pass : readers) reads_.push_back({pass, slot, slots_[slot].texture});
    }

    void keep_ends(SortedPasses readers, std::size_t slot) {
        if (readers.empty()) return;
        keep(readers.first(1), slot);
        keep(readers.last(1), slot);
    }

    void end_stretch(std::size_t slot, std::size_t stop) {
        const std::size_t start = std::exchange(slots_[slot].stretch_start, stop);
        const SortedPasses all = passes_within(readers_, start, stop);
        if (textures_[slots_[slot].texture].attached_read_only) return keep(all, slot);
        const SortedPasses live = passes_within(live_readers_, start, stop);
        keep_ends(all, slot);
        keep_ends(live, slot);
        keep(passes_within(unsure_readers_, start, live.empty() ? stop : live.front()), slot);
        if (!live.empty()) keep(passes_within(unsure_readers_, live.back(), stop), slot);
    }

    void cut(ResourceId id, std::size_t pass) {
        Published& texture = textures_[id];
        if (passes_within(readers_, std::exchange(texture.last_cut, pass + 1), pass + 1).empty()) return;
        for (const std::size_t slot : texture.slots) {
            end_stretch(slot, pass);
            end_stretch(slot, pass + 1);
        }
    }

    void note_uses(PassId id, const Pass& pass) {
        for_each_use(pass, [&](const Use& use, Role role) {
            cut(use.resource, index_of(id));
            if (use.resolve_to) cut(use.resolve_to->resource, index_of(id));
            if (is_attachment(role) && (!writes(use.access) || fates_[id] == Fate::Live))
                textures_[use.resource].attached_read_only = !writes(use.access);
        });
        if (!pass.shading_rate_image) return;
        cut(*pass.shading_rate_image, index_of(id));
        textures_[*pass.shading_rate_image].attached_read_only = true;
    }

    void publish(const Global& global, std::size_t from) {
        const std::string& name = global.slot.empty() ? frame_.resources[global.texture].name : global.slot;
        const std::size_t slot = slot_by_name_.try_emplace(name, slots_.size()).first->second;
        if (slot == slots_.size()) slots_.push_back({global.texture, from});
        if (slots_[slot].texture != global.texture) {
            end_stretch(slot, from);
            textures_[std::exchange(slots_[slot].texture, global.texture)].slots.erase(slot);
        }
        textures_[global.texture].slots.insert(slot);
    }

    void end_graph(std::size_t stop) {
        for (std::size_t slot = 0; slot < slots_.size(); ++slot) {
            end_stretch(slot, stop);
            textures_[slots_[slot].texture].slots.erase(slot);
        }
        slots_.clear();
        slot_by_name_ = decltype(slot_by_name_)();
    }

    const Frame& frame_;
    Table<PassId, Fate> fates_;
    std::vector<std::size_t> readers_;
    std::vector<std::size_t> live_readers_;
    std::vector<std::size_t> unsure_readers_;
    Table<ResourceId, Published> textures_;
    std::vector<Slot> slots_;
    std::unordered_map<std::string_view, std::size_t> slot_by_name_;
    std::vector<ImpliedRead> reads_;
};

}  // namespace

bool DecisiveGlobals::list_if_few(const Frame& frame) {
    Globals globals(frame);
    for (const PassId pass : frame.passes.ids()) {
        const std::span<const ResourceId> textures = globals.read_by(frame.passes[pass]);
        if (textures.empty()) continue;
        if (reads_.size() + textures.size() > few_implied_reads(frame)) return false;
        reads_.insert(reads_.end(), textures.begin(), textures.end());
        starts_[index_of(pass) + 1] = static_cast<std::uint32_t>(textures.size());
    }
    return true;
}

DecisiveGlobals::DecisiveGlobals(const Frame& frame, const std::function<Table<PassId, Fate>()>& fates) {
    if (std::ranges::none_of(frame.passes.rows, &Pass::use_all_globals)) return;
    starts_.resize(frame.passes.size() + 1);
    reads_.reserve(2 * frame.passes.size());
    if (list_if_few(frame)) {
        count_ = reads_.size();
    } else {
        count_ = count_implied_reads(frame);
        reads_.clear();
        std::ranges::fill(starts_, 0);
        for (const GlobalStretches::ImpliedRead& read : GlobalStretches(frame, fates()).decisive_reads()) {
            reads_.push_back(read.texture);
            ++starts_[read.pass + 1];
        }
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
}

DecisiveGlobals::DecisiveGlobals(const Frame& frame, const Table<PassId, bool>& live)
    : DecisiveGlobals(frame, [&] {
          Table<PassId, Fate> fates;
          for (const bool is_live : live) fates.add(is_live ? Fate::Live : Fate::Culled);
          return fates;
      }) {}

}  // namespace tilecost
