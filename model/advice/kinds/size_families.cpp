#include "model/advice/kinds/size_families.hpp"

#include <algorithm>
#include <tuple>

#include "model/advice/kinds/disjoint_sets.hpp"
#include "model/frame/screen_followers.hpp"

namespace tilecost::advice {
namespace {

Bytes pixels_of(const Frame& frame, ResourceId id) {
    const Extent size = extent_of(frame, frame.resources[id]);
    return Bytes{size.width} * size.height;
}

/// A large colour target: the one with the most passes that test depth, or else the first that is drawn.
std::optional<ResourceId> find_scene(const Survey& survey) {
    const Frame& frame = survey.frame;
    Table<ResourceId, std::size_t> depth_passes(frame.resources.size());
    std::optional<ResourceId> scene;
    for (const PassId id : survey.live()) {
        const Pass& pass = frame.passes[id];
        if (pass.color.empty()) continue;
        const ResourceId target = survey.first_declaration(pass.color.front().resource);
        if (4 * pixels_of(frame, target) < Bytes{frame.resolution.width} * frame.resolution.height) continue;
        const auto rank = [&](ResourceId of) {
            const bool fills_screen =
                extent_of(frame, frame.resources[of]) == frame.resolution || !frame.resources[of].size;
            return std::tuple(depth_passes[of] > 0, fills_screen, depth_passes[of]);
        };
        // An overlay that borrows the scene's depth does not make the screen the scene.
        const bool is_overlay = pass.depth && scene && frame.resources[target].backbuffer &&
                                depth_passes[target] == 0 && depth_passes[*scene] > 0 &&
                                !survey.touches_before(target, id).empty();
        if (pass.depth && !is_overlay) ++depth_passes[target];
        if (!scene || rank(target) > rank(*scene)) scene = target;
    }
    return scene;
}

class FamilyFinder {
  public:
    explicit FamilyFinder(const Survey& survey)
        : survey_(survey),
          frame_(survey.frame),
          scene_(find_scene(survey)),
          overlays_(find_overlays()),
          sets_(tied_textures(survey, Tie::Size, overlays_)),
          carries_(frame_.resources.size()) {}

    SizeFamilies find() && {
        SizeFamilies families;
        if (scene_) {
            mark_carriers();
            families.scaled = scaled_textures();
        }
        if (!families.scaled.empty()) families.scene = scene_;
        families.overlays = overlays_;
        // Depth that an overlay draws with is tied to the screen, unless the whole scene is scaled.
        for (const PassId id : overlays_) carries_[sets_.root(frame_.passes[id].depth->resource)] = true;
        link_steps();
        for (std::vector<ResourceId>& group : sets_.members()) {
            if (!group.empty() && !carries_[group.front()] && is_ours_to_change(survey_, group) &&
                is_paid_for(survey_, group))
                families.effects.push_back(std::move(group));
        }
        return families;
    }

  private:
    [[nodiscard]] std::vector<PassId> find_overlays() const {
        std::vector<PassId> overlays;
        if (!scene_ || frame_.resources[*scene_].backbuffer) return overlays;
        for (const PassId id : frame_.passes.ids()) {
            const Pass& pass = frame_.passes[id];
            if (pass.depth && pass.color.size() == 1 && pass.inputs.empty() &&
                frame_.resources[pass.color.front().resource].backbuffer &&
                survey_[pass.depth->resource].writers.size() > 1 &&
                !frame_.resources[pass.depth->resource].backbuffer) {
                overlays.push_back(id);
            }
        }
        return overlays;
    }

    /// The picture takes the shortest way from the scene to the screen that never gets smaller than the
    /// scene. Longer ways are effects that are mixed in.
    void mark_carriers() {
        struct Hop {
            ResourceId root{};
            std::size_t count = 0;
            std::size_t from = 0;
        };
        std::vector<Hop> hops{{sets_.root(*scene_)}};
        Table<ResourceId, std::optional<std::size_t>> hop_of(frame_.resources.size());
        hop_of[hops.front().root] = 0;
        for (const PassId pass : survey_.live()) {
            std::optional<std::size_t> nearest;
            for_each_touch(frame_, pass, [&](const Touch& touch) {
                const std::optional<std::size_t> hop = hop_of[sets_.root(touch.view.resource)];
                if (!hop || !touch.reads || frame_.resources[touch.view.resource].format->is_depth()) return;
                if (!nearest || hops[*hop].count < hops[*nearest].count) nearest = hop;
            });
            for_each_touch(frame_, pass, [&](const Touch& touch) {
                const ResourceId root = sets_.root(touch.view.resource);
                if (!nearest || !touch.writes || hop_of[root] ||
                    pixels_of(frame_, touch.view.resource) < pixels_of(frame_, *scene_))
                    return;
                hop_of[root] = hops.size();
                hops.push_back({root, hops[*nearest].count + 1, *nearest});
            });
        }
        carries_[hops.front().root] = true;
        for (const ResourceId id : frame_.resources.ids()) {
            if (!survey_[id].is_picture) continue;
            for (std::size_t hop = hop_of[sets_.root(id)].value_or(0); !carries_[hops[hop].root];
                 hop = hops[hop].from)
                carries_[hops[hop].root] = true;
        }
    }

    [[nodiscard]] bool follows_scene(ResourceId id) const {
        const Resource& texture = frame_.resources[id];
        if (!texture.size || texture.follows_screen) return texture.follows_screen.value_or(true);
        return provenance_of(frame_).sizes_observed &&
               follows_by_shape_alone(*texture.size, frame_.resolution);
    }

    /// Empty if the scene is drawn with the screen, or with something else that cannot change.
    std::vector<ResourceId> scaled_textures() {
        std::vector<ResourceId> scaled;
        for (const std::vector<ResourceId>& group : sets_.members()) {
            if (group.empty()) continue;
            const ResourceId root = group.front();
            const auto is_outcome = [&](ResourceId id) {
                return survey_[id].is_picture && !survey_[id].in_several_graphs;
            };
            const auto is_drawn = [&](ResourceId id) { return !survey_[id].writers.empty(); };
            const bool can_change =
                is_ours_to_change(survey_, group) && std::ranges::none_of(group, is_outcome);
            if (root == sets_.root(*scene_) && !can_change) return {};
            const bool follows = pixels_of(frame_, root) <= pixels_of(frame_, *scene_) &&
                                 (carries_[root] || follows_scene(root));
            if (can_change && std::ranges::any_of(group, is_drawn) &&
                (follows || root == sets_.root(*scene_)))
                scaled.insert(scaled.end(), group.begin(), group.end());
        }
        std::ranges::sort(scaled);
        return scaled;
    }

    /// A step of an effect is drawn without depth, and only later steps know of it.
    bool is_step(const Touch& touch) {
        const ResourceId id = touch.view.resource;
        const ResourceFacts& facts = survey_[id];
        const Resource& texture = frame_.resources[id];
        if (carries_[sets_.root(id)] || texture.is_buffer || texture.backbuffer || facts.must_survive() ||
            facts.writers.empty())
            return false;
        return !frame_.passes[facts.writers.front()].depth && (touch.writes || facts.publishers.empty());
    }

    void link_steps() {
        for (const PassId pass : survey_.live()) {
            std::optional<ResourceId> result;
            for_each_touch(frame_, pass, [&](const Touch& touch) {
                if (touch.writes && is_step(touch)) result = touch.view.resource;
            });
            for_each_touch(frame_, pass, [&](const Touch& touch) {
                if (result && is_step(touch) && !is_lookup_table(touch.view.resource, *result))
                    sets_.unite(*result, touch.view.resource);
            });
        }
    }

    /// Its shape has nothing to do with the effect's.
    [[nodiscard]] bool is_lookup_table(ResourceId id, ResourceId result) const {
        const Extent a = extent_of(frame_, frame_.resources[id]);
        const Extent b = extent_of(frame_, frame_.resources[result]);
        const Bytes across = Bytes{a.width} * b.height;
        const Bytes down = Bytes{a.height} * b.width;
        return 2 * std::max(across, down) > 3 * std::min(across, down);
    }

    const Survey& survey_;
    const Frame& frame_;
    std::optional<ResourceId> scene_;
    std::vector<PassId> overlays_;
    DisjointSets sets_;
    Table<ResourceId, bool> carries_;  ///< by root
};

}  // namespace

SizeFamilies size_families(const Survey& survey) {
    return FamilyFinder(survey).find();
}

}  // namespace tilecost::advice
