#include <algorithm>

#include "model/advice/kinds/copy_pass.hpp"
#include "model/advice/kinds/kinds.hpp"
#include "model/frame/attachments.hpp"

namespace tilecost::advice {
namespace {

/// Not every GPU resolves depth, and those that do keep one sample of it.
Safety resolve_safety(const Resource& texture) {
    return texture.format->is_depth() ? Safety::TradeOff : Safety::Check;
}

/// An import keeps its samples for whoever reads it after the frame, unless it is discarded too.
void add_discard_of_samples(const Survey& survey, ResourceId id, Change& change) {
    const Resource& texture = survey.frame.resources[id];
    if (texture.imported && !texture.discard && !survey[id].must_survive()) add_discard(id, change);
}

/// In a capture, each render pass whose samples a shader reads next must itself resolve them.
void add_resolve_ops(const Survey& survey, ResourceId id, Change& change) {
    const std::vector<Touch>& touches = survey[id].touches;
    bool sampled = false;
    bool loaded = survey[id].must_survive();
    for (auto touch = touches.rbegin(); touch != touches.rend(); ++touch) {
        if (touch->way == Touch::Way::Output && sampled) {
            change.edits.emplace_back(
                edits::SetOps{.pass = touch->pass, .view = touch->view, .store = store_action(loaded, true)});
        }
        sampled = touch->way == Touch::Way::Shader;
        if (touch->is_attachment()) loaded = touch->reads;
    }
}

void propose_sampling_resolved(const Survey& survey, ResourceId id, Changes& out) {
    const Resource& texture = survey.frame.resources[id];
    const ResourceFacts& facts = survey[id];
    if (!texture.bind_ms || texture.backbuffer || samples_of(survey.frame, texture) == 1 ||
        facts.writers.empty() || facts.is_history || facts.in_several_graphs) {
        return;
    }
    Change change{.method = Method::SampleResolved,
                  .safety = resolve_safety(texture),
                  .resources = {id},
                  .edits = {edits::Describe{.texture = id, .bind_ms = false}},
                  .promise_bytes = facts.traffic_bytes};
    for (const Touch& touch : facts.touches) {
        if (touch.way != Touch::Way::Shader) continue;
        if (touch.writes || is_transfer(survey.frame.passes[touch.pass].type)) return;
        change.other_passes.push_back(touch.pass);
    }
    if (change.other_passes.empty() && facts.publishers.empty()) return;
    const PassId reader = change.other_passes.empty() ? after_frame : change.other_passes.front();
    change.passes = {survey.writer_before(id, reader).value_or(facts.writers.front())};
    add_discard_of_samples(survey, id, change);
    if (survey.is_capture) add_resolve_ops(survey, id, change);
    out.push_back(std::move(change));
}

/// The pass that drew the samples takes the copy's target as its resolve attachment.
std::optional<Change> resolve_attachment_instead(const Survey& survey, const CopyPass& copy) {
    const ResourceId source = copy.source.resource;
    const Touch& drawn = survey.touches_before(source, copy.pass).back();
    const std::span<const Touch> earlier = survey.touches_before(copy.target.resource, copy.pass);
    if (drawn.way != Touch::Way::Output || drawn.use->resolve_to ||
        survey.frame.passes[drawn.pass].render_area || survey.render_pass_of(drawn.pass) == nullptr ||
        (!earlier.empty() && earlier.back().pass >= drawn.pass) ||
        survey.frame.resources[source].format != survey.frame.resources[copy.target.resource].format) {
        return std::nullopt;
    }
    Change change{.safety = safe_if(survey.frame.passes[copy.pass].type == PassType::Resolve),
                  .passes = {copy.pass},
                  .resources = {source},
                  .other_resources = {copy.target.resource},
                  .edits = {edits::Remove{copy.pass}, edits::ResolveInto{drawn.pass, source, copy.target}},
                  .copy = PlainCopy{copy.pass, source}};
    const std::span<const Touch> later = survey.touches_after(source, copy.pass);
    const bool keeps_samples =
        survey.frame.reads_unknown || (later.empty() ? survey[source].must_survive() : !later.front().covers);
    if (provenance_of(survey.frame).api == Api::Gles) {
        // There the samples of all the pass's attachments exist only on the tile.
        if (keeps_samples) return std::nullopt;
        for_each_use(survey.frame.passes[drawn.pass], [&](const Use& use, Role role) {
            if (role == Role::Depth && !survey.touches_after(use.resource, drawn.pass).empty())
                change.safety = Safety::TradeOff;
        });
    }
    if (!keeps_samples && later.empty() && survey.frame.resources[source].imported) {
        add_discard(source, change);
        change.safety = std::max(change.safety, safe_if(survey.ends_with_frame(source)));
    }
    change.edits.emplace_back(
        edits::SetOps{.pass = drawn.pass, .view = drawn.view, .store = store_action(keeps_samples, true)});
    return change;
}

/// A command or a shader that reads every sample back only to make one of them.
void propose_no_resolve_pass(const Survey& survey, PassId pass, Changes& out) {
    const std::optional<CopyPass> copy = as_copy(survey, pass);
    if (!copy || copy->source_samples == 1 || copy->target_samples != 1) return;
    const ResourceId source = copy->source.resource;
    const Resource& texture = survey.frame.resources[source];
    if (survey.frame.passes[pass].type == PassType::Raster && !texture.bind_ms)
        return;  // reads resolved pixels

    // Unity has no resolve attachments: a texture resolves into a surface of its own.
    const bool has_attachments = survey.frame.compiler == Compiler::Ideal;
    std::optional<Change> change = has_attachments ? resolve_attachment_instead(survey, *copy) : std::nullopt;
    if (!change && !survey.is_capture) {
        change = read_source_instead(survey, *copy);
        if (change) {
            change->edits.emplace_back(edits::Describe{.texture = source, .bind_ms = false});
            add_discard_of_samples(survey, source, *change);
        } else if (copy->same_format) {
            change = draw_target_instead(survey, *copy);
        }
    }
    if (!change) return;
    change->method = Method::ResolveInPass;
    if (texture.format->is_depth()) change->safety = Safety::TradeOff;
    change->resources = {source};
    change->other_resources = {copy->target.resource};
    change->other_passes = {survey.writer_before(source, pass).value_or(pass)};
    change->promise_bytes = 2 * survey.trip_bytes(copy->source);
    out.push_back(std::move(*change));
}

}  // namespace

void propose_resolve_on_tile(const Survey& survey, Changes& out) {
    for (const ResourceId id : survey.frame.resources.ids()) propose_sampling_resolved(survey, id, out);
    for (const PassId pass : survey.live()) propose_no_resolve_pass(survey, pass, out);
}

}  // namespace tilecost::advice
