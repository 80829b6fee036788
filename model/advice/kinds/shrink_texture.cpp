#include <algorithm>
#include <array>
#include <bit>
#include <span>

#include "model/advice/kinds/kind_info.hpp"
#include "model/advice/kinds/kinds.hpp"
#include "model/advice/kinds/size_families.hpp"
#include "model/advice/kinds/texture_groups.hpp"

namespace tilecost::advice {
namespace {

/// Anything smaller is a lookup table or the tail of a pyramid, and costs next to nothing.
constexpr std::uint32_t smallest_side = 32;

struct ShrinkStep {
    std::uint32_t multiplier;
    std::uint32_t divisor;
    int visibility;
};

constexpr auto effect_steps = std::to_array<ShrinkStep>({{1, 2, shows_on_a_close_look}, {1, 4, shows_badly}});
constexpr auto scene_steps = std::to_array<ShrinkStep>(
    {{9, 10, shows_on_a_close_look}, {3, 4, shows_plainly}, {1, 2, shows_badly}, {1, 4, spoils_the_picture}});

/// The largest texture stays worth having, and each keeps the mips that passes use.
bool can_shrink(const Survey& survey, const std::vector<ResourceId>& group, const ShrinkStep& step) {
    std::uint32_t largest = 0;
    for (const ResourceId id : group) {
        const Extent size = extent_of(survey.frame, survey.frame.resources[id]);
        largest = std::max(largest, std::min(size.width, size.height) * step.multiplier / step.divisor);
        const auto mips_left = static_cast<std::uint32_t>(
            std::bit_width(std::max(1U, std::max(size.width, size.height) * step.multiplier / step.divisor)));
        const auto fits = [&](const Touch& touch) {
            return touch.way != Touch::Way::RateImage &&
                   touch.view.range.mip + touch.view.range.mip_count <= mips_left;
        };
        if (!std::ranges::all_of(survey[id].touches, fits)) return false;
    }
    return largest >= smallest_side;
}

std::vector<PassId> users_of(const Survey& survey, const std::vector<ResourceId>& group) {
    std::vector<PassId> users;
    for (const ResourceId id : group) {
        for (const Touch& touch : survey[id].touches) users.push_back(touch.pass);
    }
    std::ranges::sort(users);
    users.erase(std::unique(users.begin(), users.end()), users.end());
    return users;
}

Change shrunk_group(const Survey& survey, const std::vector<ResourceId>& group, Method method) {
    Change change = change_of_group(survey, group, method);
    change.edits.emplace_back(edits::Shrink{.textures = group, .passes = users_of(survey, group)});
    return change;
}

/// `change` is a `shrunk_group`.
void propose_steps(const Survey& survey, const Change& change, std::span<const ShrinkStep> steps,
                   Changes& out) {
    for (const ShrinkStep& step : steps) {
        if (!can_shrink(survey, change.resources, step)) continue;
        Change& added = out.emplace_back(change);
        auto& edit = std::get<edits::Shrink>(added.edits.front());
        edit.multiplier = step.multiplier;
        edit.divisor = step.divisor;
        added.visibility = step.visibility;
    }
}

/// An overlay keeps the screen's size, so it takes the backbuffer's depth. False if the frame has none.
bool move_overlays_off(const Survey& survey, const SizeFamilies& families, Change& change) {
    const Frame& frame = survey.frame;
    std::vector<std::optional<ResourceId>> screen_depth(frame.graphs.size());
    for (const ResourceId id : frame.resources.ids()) {
        if (frame.resources[id].backbuffer && frame.resources[id].format->is_depth())
            screen_depth[frame.resources[id].graph] = id;
    }
    for (const PassId id : families.overlays) {
        const ResourceId depth = frame.passes[id].depth->resource;
        const std::optional<ResourceId> other = screen_depth[frame.passes[id].graph];
        if (!std::ranges::binary_search(families.scaled, depth)) continue;
        if (!other) return false;
        change.edits.emplace_back(edits::Replace{depth, *other, {id}});
        change.waivers.push_back({depth, id, after_frame});
        change.waivers.push_back({*other, id, after_frame});
    }
    return true;
}

void propose_scene_scales(const Survey& survey, const SizeFamilies& families, Changes& out) {
    Change change = shrunk_group(survey, families.scaled, Method::ScaleScene);
    std::stable_partition(change.resources.begin(), change.resources.end(),
                          [&](ResourceId id) { return id == families.scene; });
    if (const std::vector<PassId>& draws = survey[*families.scene].writers; !draws.empty())
        change.passes = {draws.front()};
    if (move_overlays_off(survey, families, change)) propose_steps(survey, change, scene_steps, out);
}

/// An atlas of which no pass reads more than half loses the other half, at no cost in sharpness.
void propose_crop(const Survey& survey, const std::vector<ResourceId>& group, Changes& out) {
    const Resource& texture = survey.frame.resources[group.front()];
    if (group.size() > 1 || !texture.size || texture.mips > 1 || survey.is_capture) return;
    double coverage = 0;
    for (const Touch& touch : survey[group.front()].touches) {
        if (survey.frame.passes[touch.pass].render_area && touch.is_attachment()) return;
        if (touch.way != Touch::Way::Output)
            coverage = std::max(coverage, touch.way == Touch::Way::Shader ? touch.use->coverage : 1);
    }
    const Extent size{coverage <= 0.25 ? texture.size->width / 2 : texture.size->width,
                      texture.size->height / 2};
    if (coverage == 0 || coverage > 0.5 || std::min(size.width, size.height) < smallest_side) return;
    Change change = change_of_group(survey, group, Method::Crop);
    change.safety = Safety::Check;
    change.edits = {edits::Crop{group.front(), size}};
    out.push_back(std::move(change));
}

}  // namespace

void propose_shrink_texture(const Survey& survey, Changes& out) {
    const SizeFamilies families = size_families(survey);
    if (families.scene) propose_scene_scales(survey, families, out);
    for (const std::vector<ResourceId>& group : families.effects) {
        if (std::ranges::any_of(group, [&](ResourceId id) { return survey[id].must_survive(); })) continue;
        propose_crop(survey, group, out);
        propose_steps(survey, shrunk_group(survey, group, Method::Shrink), effect_steps, out);
    }
}

}  // namespace tilecost::advice
