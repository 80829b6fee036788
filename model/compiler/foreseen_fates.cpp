#include "model/compiler/foreseen_fates.hpp"

#include <algorithm>
#include <limits>
#include <string_view>
#include <unordered_map>

namespace tilecost::compiler {
namespace {

/// Walks a frame from its end, as a reader comes after the writer that it keeps.
class FateForecast {
  public:
    explicit FateForecast(const Frame& frame) : frame_(frame), later_(frame.resources.size()) {
        for (const Pass& pass : frame.passes) {
            for (const Global& global : pass.set_globals) later_[global.texture].is_global = true;
        }
    }

    Table<PassId, Fate> fates() && {
        Table<PassId, Fate> fates(frame_.passes.size());
        for (std::size_t index = frame_.passes.size(); index-- > 0;) {
            const Pass& pass = frame_.passes.rows[index];
            // Unity credits a graph's first pass with all that nothing wrote.
            const bool is_first = index == 0 || frame_.passes.rows[index - 1].graph != pass.graph;
            const Fate fate = fate_of(pass);
            fates.rows[index] = fate == Fate::Culled && is_first ? Fate::Unknown : fate;
            note(index, pass, fates.rows[index]);
            if (is_first) next_live_reader_ = never;
        }
        return fates;
    }

  private:
    static constexpr std::size_t never = std::numeric_limits<std::size_t>::max();

    /// What the passes after this one do with a resource.
    struct LaterUse {
        bool is_global = false;
        bool may_be_used = false;
        bool is_surely_read = false;  ///< before it is written again
        std::size_t next_write = never;
    };

    [[nodiscard]] std::string_view slot_of(const Global& global) const {
        return global.slot.empty() ? frame_.resources[global.texture].name : global.slot;
    }

    [[nodiscard]] bool is_surely_read(const Pass& writer, ResourceId id) const {
        const Resource& texture = frame_.resources[id];
        if (texture.mips > 1 || texture.layers > 1 || texture.format->aspect == Aspect::DepthStencil)
            return false;
        if (later_[id].is_surely_read) return true;
        if (writer.set_globals.empty() || writer.set_globals.back().texture != id) return false;
        const auto replaced = next_publication_.find(slot_of(writer.set_globals.back()));
        return next_live_reader_ < std::min(later_[id].next_write,
                                            replaced == next_publication_.end() ? never : replaced->second);
    }

    [[nodiscard]] Fate fate_of(const Pass& pass) const {
        if (is_transfer(pass.type)) return Fate::Unknown;
        bool is_root = !pass.allow_culling;
        bool may_be_used = false;
        bool is_read = false;
        std::size_t outputs = 0;
        for_each_use(pass, [&](const Use& use, Role /*role*/) {
            if (!use.declared) return;
            if (use.resolve_to || use.stencil_access) outputs += 2;
            may_be_used = may_be_used || use.resolve_to || use.stencil_access;
            if (!writes(use.access)) return;
            const LaterUse& later = later_[use.resource];
            is_root = is_root || frame_.resources[use.resource].imported;
            may_be_used = may_be_used || later.may_be_used || (later.is_global && may_read_globals_);
            is_read = is_surely_read(pass, use.resource);
            ++outputs;
        });
        // With two outputs, Unity may count the unread one twice and cull the pass all the same.
        if (is_root || (outputs == 1 && is_read)) return Fate::Live;
        return may_be_used ? Fate::Unknown : Fate::Culled;
    }

    void note(std::size_t index, const Pass& pass, Fate fate) {
        const auto note_use = [&](ResourceId id, bool is_read) {
            later_[id].may_be_used = later_[id].may_be_used || fate != Fate::Culled;
            if (is_read && fate == Fate::Live) later_[id].is_surely_read = true;
        };
        const auto note_write = [&](ResourceId id) {
            later_[id].is_surely_read = false;
            later_[id].next_write = index;
        };
        for_each_use(pass, [&](const Use& use, Role /*role*/) {
            note_use(use.resource, use.declared && use.access == Access::Read);
        });
        for_each_use(pass, [&](const Use& use, Role /*role*/) {
            if (writes(use.access)) note_write(use.resource);
            if (use.resolve_to) note_write(use.resolve_to->resource);
            if (use.resolve_to) note_use(use.resolve_to->resource, false);
        });
        if (pass.shading_rate_image) note_use(*pass.shading_rate_image, false);
        for (const Global& global : pass.set_globals) next_publication_[slot_of(global)] = index;
        if (pass.use_all_globals && fate != Fate::Culled) may_read_globals_ = true;
        if (pass.use_all_globals && fate == Fate::Live) next_live_reader_ = index;
    }

    const Frame& frame_;
    Table<ResourceId, LaterUse> later_;
    std::unordered_map<std::string_view, std::size_t> next_publication_;
    std::size_t next_live_reader_ = never;
    bool may_read_globals_ = false;
};

}  // namespace

Table<PassId, Fate> foreseen_fates(const Frame& frame) {
    return FateForecast(frame).fates();
}

}  // namespace tilecost::compiler
