#include "model/advice/kinds/copy_pass.hpp"

#include <set>

#include "model/advice/kinds/kinds.hpp"
#include "model/advice/subresources.hpp"

namespace tilecost::advice {
namespace {

bool is_plain_8_bit(const Format& format) {
    const std::string_view name = format.name;
    return (name.starts_with("R8G8B8A8_") || name.starts_with("B8G8R8A8_")) &&
           (name.ends_with("_UNorm") || name.ends_with("_SRGB"));
}

/// All of one mip, in some layers or all.
bool moves_whole_surface(const Survey& survey, const Touch& touch) {
    const Resource& resource = survey.frame.resources[touch.view.resource];
    const Use& use = *touch.use;
    return !resource.is_buffer && use.range.mip_count == 1 && use.declared && use.coverage == 1 &&
           !use.region && !use.resolve_to && use.same_pixel != false && use.full_screen != false;
}

/// A plain write counts where there is nothing that it could be blending with.
bool fills(const Survey& survey, const Touch& target) {
    const ResourceFacts& facts = survey[target.view.resource];
    const bool starts_empty = previous_touch(survey, target.view, target.pass) == nullptr &&
                              !facts.drawn_by_earlier_graph && !facts.is_history;
    return target.use->access == Access::WriteAll ||
           (target.use->access == Access::Write && target.use->full_screen.value_or(starts_empty));
}

/// Where the frame does not say that it reads its own pixel. Render graphs record copy commands as unsafe
/// passes. A name proves nothing.
bool looks_like_copy(const Pass& pass, const Touch& source) {
    return source.way == Touch::Way::Input || is_transfer(pass.type) || pass.type == PassType::Unsafe;
}

/// Only the passes that name it know of it.
bool is_private(const Survey& survey, ResourceId texture) {
    const ResourceFacts& facts = survey[texture];
    return !facts.must_survive() && facts.publishers.empty() && !facts.in_several_graphs &&
           !survey.frame.resources[texture].backbuffer && !survey.frame.reads_unknown;
}

/// `view`'s range, unless it is the whole texture.
std::optional<Range> part_of(const Survey& survey, const View& view) {
    return is_whole(survey.frame.resources[view.resource], view.range) ? std::nullopt
                                                                       : std::optional(view.range);
}

/// The touches that make what the copy reads: since the last that replaced all of it.
std::span<const Touch> draws_of_source(const Survey& survey, const CopyPass& copy) {
    const std::span<const Touch> earlier = survey.touches_before(copy.source.resource, copy.pass);
    const auto start =
        std::find_if(earlier.rbegin(), earlier.rend(), [](const Touch& touch) { return touch.covers; });
    return start == earlier.rend() ? earlier
                                   : earlier.last(static_cast<std::size_t>(start - earlier.rbegin()) + 1);
}

Change without_copy(const Survey& survey, const CopyPass& copy, ResourceId gone, const View& kept,
                    std::span<const Touch> users) {
    const ResourceId replacement = kept.resource;
    return {.safety = Safety::Check,
            .passes = {copy.pass},
            .resources = {gone},
            .other_resources = {replacement},
            .edits = {edits::Remove{copy.pass},
                      edits::Replace{gone, replacement, passes_of(users), part_of(survey, kept)}},
            .waivers = {read_after_frame(gone)},
            .copy = PlainCopy{copy.pass, copy.source.resource},
            .promise_bytes = survey.traffic_bytes(copy.pass) + survey.trip_bytes(copy.target)};
}

/// Unity's backbuffer cannot be read, is never one of several colour targets, and on some platforms takes
/// only its own depth. False if `draws` need any of that.
bool fit_to_backbuffer(const Survey& survey, std::span<const Touch> draws, Change& change) {
    const auto is_read = [](const Touch& touch) {
        return touch.way != Touch::Way::Output && touch.way != Touch::Way::ResolveTarget;
    };
    if (std::ranges::any_of(draws, is_read)) return false;
    if (survey.frame.compiler == Compiler::Ideal) return true;
    std::set<ResourceId> depths;
    for (const Touch& drawn : draws) {
        const Pass& pass = survey.frame.passes[drawn.pass];
        if (pass.color.size() > 1) return false;
        if (pass.depth) depths.insert(pass.depth->resource);
    }
    for (const ResourceId depth : depths) {
        if (std::ranges::any_of(survey[depth].touches, is_read)) return false;
        if (answers_of(survey.frame.platform).backbuffer_with_textures) continue;
        edits::Describe own{.texture = depth, .backbuffer = true};
        if (!survey.frame.resources[depth].imported) own.clear = own.discard = true;
        change.edits.emplace_back(own);
    }
    return true;
}

}  // namespace

std::optional<CopyPass> as_copy(const Survey& survey, PassId id) {
    const Frame& frame = survey.frame;
    const Pass& pass = frame.passes[id];
    if (pass.textures.empty() && pass.inputs.empty() && pass.buffers.empty()) return std::nullopt;
    std::size_t touches = 0;
    for_each_touch(frame, id, [&](const Touch& /*touch*/) { ++touches; });
    if (touches != 2 || pass.render_area || !pass.set_globals.empty() || pass.draws.value_or(1) > 1)
        return std::nullopt;
    std::optional<Touch> source;
    std::optional<Touch> target;
    for_each_touch(frame, id, [&](const Touch& touch) {
        if (touch.use == nullptr || !moves_whole_surface(survey, touch)) return;
        if (touch.writes) target = touch;
        if (!touch.writes && touch.reads && touch.way != Touch::Way::Output) source = touch;
    });
    if (!source || !target || source->view.resource == target->view.resource || !fills(survey, *target))
        return std::nullopt;
    const Shape from = shape_of(frame, *source->use);
    const Shape to = shape_of(frame, *target->use);
    if (!from.same_pixels(to) || !survey.writer_before(source->view.resource, id)) return std::nullopt;
    const Format& from_format = *frame.resources[source->view.resource].format;
    const Format& to_format = *frame.resources[target->view.resource].format;
    return CopyPass{id,
                    source->view,
                    target->view,
                    from.samples,
                    to.samples,
                    source->use->same_pixel.value_or(looks_like_copy(pass, *source)),
                    &from_format == &to_format || (is_plain_8_bit(from_format) && is_plain_8_bit(to_format))};
}

std::optional<Change> read_source_instead(const Survey& survey, const CopyPass& copy) {
    const ResourceId source = copy.source.resource;
    const ResourceId target = copy.target.resource;
    const bool holds_the_same = copy.same_format || survey.frame.resources[source].format->is_depth();
    if (!holds_the_same || part_of(survey, copy.target) || !is_private(survey, target) ||
        survey.frame.resources[source].backbuffer)
        return std::nullopt;
    const std::span<const Touch> users = survey.touches_after(target, copy.pass);
    if (users.empty()) return std::nullopt;
    const auto samples = [](const Touch& touch) { return touch.way == Touch::Way::Shader && !touch.writes; };
    const bool only_sampled =
        std::ranges::all_of(users, samples) &&
        survey.writer_after(source, copy.pass).value_or(after_frame) > users.back().pass;
    // After a blit back from a temporary texture, that one can take the target's place for good.
    const bool takes_over = copy.same_format && copy.source_samples == copy.target_samples &&
                            !survey.is_capture && !part_of(survey, copy.source) &&
                            is_private(survey, source) && !survey.frame.resources[source].imported &&
                            survey[source].touches.back().pass == copy.pass &&
                            survey[target].touches.front().pass != copy.pass;
    if (!only_sampled && !takes_over) return std::nullopt;
    return without_copy(survey, copy, target, copy.source, users);
}

std::optional<Change> draw_target_instead(const Survey& survey, const CopyPass& copy) {
    const ResourceId source = copy.source.resource;
    const ResourceId target = copy.target.resource;
    const Resource& from = survey.frame.resources[source];
    const Resource& to = survey.frame.resources[target];
    const std::span<const Touch> later = survey.touches_after(source, copy.pass);
    if (!is_private(survey, source) || part_of(survey, copy.source) ||
        (!later.empty() && !later.front().covers) || from.format->aspect != to.format->aspect) {
        return std::nullopt;
    }
    const std::span<const Touch> draws = draws_of_source(survey, copy);
    const Touch* last_use = previous_touch(survey, copy.target, copy.pass);
    if ((draws.front().reads && survey.is_capture) ||
        (last_use != nullptr && last_use->pass >= draws.front().pass))
        return std::nullopt;
    const bool starts_cleared = draws.front().reads && (!from.imported || from.clear);
    const bool opens_target =
        survey[target].touches.front().pass == copy.pass && !(to.imported && part_of(survey, copy.target));
    Change change = without_copy(survey, copy, source, copy.target, draws);
    // An import that is loaded brought nothing with it, if nothing reads it after the frame.
    if (from.imported && !from.clear)
        change.waivers.push_back({target, draws.front().pass, draws.front().pass});
    if (to.backbuffer && !fit_to_backbuffer(survey, draws, change)) return std::nullopt;
    edits::Describe described{.texture = target};
    if (starts_cleared && opens_target) described.clear = true;
    if (starts_cleared && !opens_target) {
        change.edits.emplace_back(edits::Overwrite{draws.front().pass, draws.front().view, true});
        change.waivers.push_back({target, draws.front().pass, draws.front().pass});
    }
    if (copy.source_samples != copy.target_samples) described.samples_on_tile = from.samples;
    change.edits.emplace_back(described);
    return change;
}

}  // namespace tilecost::advice
