#include "model/review/lost_picture.hpp"

#include <algorithm>
#include <map>
#include <span>
#include <tuple>
#include <utility>
#include <vector>

#include "model/advice/touch.hpp"
#include "model/base/bytes.hpp"
#include "model/frame/attachments.hpp"
#include "model/frame/decisive_globals.hpp"
#include "model/frame/pass_walk.hpp"

namespace tilecost {
namespace {

bool is_screen_color(const Resource& resource) {
    return resource.backbuffer && !resource.format->is_depth();
}

/// Every id is that of a first declaration, so one import in several graphs is one texture.
class PictureTracer {
  public:
    PictureTracer(const Frame& frame, const Plan& plan)
        : frame_(frame),
          plan_(plan),
          first_(advice::first_declarations(frame)),
          facts_(frame.resources.size()) {
        const Table<PassId, bool> live = live_passes(frame, plan);
        Table<ResourceId, bool> opened(frame.resources.size());
        const DecisiveGlobals globals(frame, live);
        parts_.reserve(4 * frame.passes.size());
        for (const PassId pass : PassWalk(frame)) {
            advice::for_each_touch(frame, pass, [&](const advice::Touch& touch) {
                const ResourceId id = touch.view.resource;
                note(touch, !opened[id] && frame.resources[id].clear && touch.is_attachment());
                opened[id] = true;
                if (touch.writes && frame.resources[first_[id]].backbuffer &&
                    (live[pass] || std::ranges::binary_search(plan.folded, pass)))
                    last_writes_[first_[id]] = touch;
            });
            // A pass with depth draws objects. It does not put a global on the screen.
            if (frame.passes[pass].depth) continue;
            for (const ResourceId global : globals.read_by(pass))
                parts_.push_back({pass, first_[global], Part::Source});
        }
    }

    std::optional<LostContent> find() && {
        if (std::optional<LostContent> lost = blank_screen()) return lost;
        if (frame_.reads_unknown) return std::nullopt;
        trace_back();
        return unseen_scene();
    }

  private:
    struct Facts {
        bool read = false;
        bool starts_fresh = false;
        std::size_t scene_passes = 0;  ///< that draw on it with depth
        PassId last_scene_pass{};
        bool scene_is_shown = false;
    };

    enum class Part : std::uint8_t { Target, Scene, Replaced, Source };

    /// One thing that a pass does with colour.
    struct ColorPart {
        PassId pass{};
        ResourceId texture{};
        Part part{};
    };

    void note(const advice::Touch& touch, bool cleared) {
        const Resource& resource = frame_.resources[touch.view.resource];
        if (resource.format->is_depth()) return;
        const ResourceId id = first_[touch.view.resource];
        const Pass& pass = frame_.passes[touch.pass];
        Facts& facts = facts_[id];
        if (touch.reads && (touch.use == nullptr || reads_explicitly(touch.use->access))) {
            parts_.push_back({touch.pass, id, Part::Source});
            facts.read = true;
        }
        if (!touch.writes) return;
        parts_.push_back({touch.pass, id, Part::Target});
        if (touch.covers || (cleared && advice::is_whole(resource, touch.view.range)))
            parts_.push_back({touch.pass, id, Part::Replaced});
        if (touch.way != advice::Touch::Way::Output || touch.use != pass.color.data() || !pass.depth) return;
        if (facts.scene_passes++ == 0) facts.starts_fresh = !resource.imported || cleared || touch.covers;
        facts.last_scene_pass = touch.pass;
        parts_.push_back({touch.pass, id, Part::Scene});
    }

    [[nodiscard]] std::optional<LostContent> blank_screen() const {
        const auto indices = render_pass_indices(frame_, plan_);
        std::optional<LostContent> lost;
        for (const ResourceId id : frame_.resources.ids()) {
            if (!is_screen_color(frame_.resources[id]) || first_[id] != id) continue;
            const auto written = last_writes_.find(id);
            if (written == last_writes_.end()) {
                if (!lost) lost = LostContent{id, LostContent::Cause::ScreenNotDrawn};
                continue;
            }
            const advice::Touch& write = written->second;
            const std::optional<std::uint32_t> index = indices[write.pass];
            const Attachment* attachment = index && write.way == advice::Touch::Way::Output
                                               ? find_attachment(plan_.render_passes[*index], write.view)
                                               : nullptr;
            if (attachment == nullptr || attachment->store != StoreAction::DontCare) return std::nullopt;
            lost = LostContent{write.view.resource, LostContent::Cause::NotStored, std::nullopt, write.pass};
        }
        return lost;
    }

    void trace_through(std::span<const ColorPart> pass, Table<ResourceId, bool>& wanted) {
        const auto is_wanted_target = [&](const ColorPart& each) {
            return each.part == Part::Target && wanted[each.texture];
        };
        if (std::ranges::none_of(pass, is_wanted_target)) return;
        for (const ColorPart& each : pass) {
            if (each.part == Part::Scene) facts_[each.texture].scene_is_shown = true;
            if (each.part == Part::Replaced) wanted[each.texture] = false;
        }
        for (const ColorPart& each : pass) {
            if (each.part == Part::Source) wanted[each.texture] = true;
        }
    }

    /// Marks the scenes whose colour flows into the screen, or without one, into any import.
    void trace_back() {
        const bool has_screen = std::ranges::any_of(frame_.resources, is_screen_color);
        Table<ResourceId, bool> wanted(frame_.resources.size());
        // The second run follows what the frame shows one frame late.
        for (int run = 0; run < 2; ++run) {
            for (const ResourceId id : frame_.resources.ids()) {
                const Resource& resource = frame_.resources[id];
                const bool is_result = !has_screen || resource.backbuffer ||
                                       (resource.persistent == true && !facts_[first_[id]].read);
                wanted[first_[id]] = resource.imported && (is_result || wanted[first_[id]]);
            }
            for (auto end = parts_.end(); end != parts_.begin();) {
                auto begin = std::prev(end);
                while (begin != parts_.begin() && std::prev(begin)->pass == begin->pass) --begin;
                trace_through({begin, std::exchange(end, begin)}, wanted);
            }
        }
    }

    /// The main scene is large, has the most passes with depth, and unlike an overlay begins its target anew.
    /// Any other texture that nothing reads is waste, not loss.
    [[nodiscard]] std::optional<LostContent> unseen_scene() const {
        const auto rank = [&](ResourceId id) {
            const Facts& facts = facts_[id];
            const Extent size = extent_of(frame_, frame_.resources[id]);
            const Extent screen = frame_.resolution;
            const bool is_large = 4 * Bytes{size.width} * size.height >= Bytes{screen.width} * screen.height;
            return std::tuple(is_large, facts.scene_passes, facts.starts_fresh, facts.scene_is_shown);
        };
        std::optional<ResourceId> scene;
        for (const ResourceId id : frame_.resources.ids()) {
            if (facts_[id].scene_passes > 0 && (!scene || rank(id) > rank(*scene))) scene = id;
        }
        if (!scene || facts_[*scene].scene_is_shown || !std::get<0>(rank(*scene))) return std::nullopt;
        return LostContent{*scene, LostContent::Cause::SceneNotShown, std::nullopt,
                           facts_[*scene].last_scene_pass};
    }

    const Frame& frame_;
    const Plan& plan_;
    Table<ResourceId, ResourceId> first_;
    Table<ResourceId, Facts> facts_;
    std::map<ResourceId, advice::Touch> last_writes_;  ///< of backbuffers, by passes that run
    std::vector<ColorPart> parts_;                     ///< pass after pass
};

}  // namespace

std::optional<LostContent> find_lost_picture(const Frame& frame, const Plan& shipped) {
    return PictureTracer(frame, shipped).find();
}

}  // namespace tilecost
