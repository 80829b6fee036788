#include <algorithm>

#include "model/advice/kinds/kinds.hpp"
#include "model/advice/pass_shape.hpp"

namespace tilecost::advice {
namespace {

/// Without `full_screen`: a pass that filters textures into a target whose old content has done its job.
/// Drawing over what an earlier pass has just drawn is blending far more often than it is waste.
bool may_cover_target(const Survey& survey, const Touch& target) {
    const Pass& pass = survey.frame.passes[target.pass];
    if (pass.type != PassType::Raster || (pass.textures.empty() && pass.inputs.empty())) return false;
    if (pass.depth && (target.use == &*pass.depth || !post_processes(survey, target.pass))) return false;
    const ResourceFacts& facts = survey[target.view.resource];
    std::span<const Touch> earlier = survey.touches_before(target.view.resource, target.pass);
    earlier = earlier.last(std::min(earlier.size(), subresource_window));
    const auto last = std::find_if(earlier.rbegin(), earlier.rend(),
                                   [&](const Touch& touch) { return overlap(touch.view, target.view); });
    // The way up a pyramid adds each smaller step to what the way down left in the larger one.
    const auto is_smaller = [&](const Use& source) {
        return shape_of(survey.frame, source).size.width < shape_of(survey.frame, *target.use).size.width;
    };
    const bool upsamples = !pass.textures.empty() && std::ranges::all_of(pass.textures, is_smaller);
    if (last != earlier.rend()) return !last->writes && !upsamples;
    return !facts.drawn_by_earlier_graph && !facts.is_history;
}

void propose_overwrite(const Survey& survey, const Touch& target, Changes& out) {
    const Use& use = *target.use;
    const bool stated = use.full_screen == true;
    const bool keeps_content = use.access == Access::Write || (use.access == Access::ReadWrite && stated);
    if (!keeps_content || use.full_screen == false || use.coverage < 1 || use.region || use.read_in_pass)
        return;
    const Attachment* attachment = survey.attachment_opened_by(target.pass, target.view);
    const bool loads = attachment != nullptr && attachment->load == LoadAction::Load;
    if (stated) {
        // It can also pay by letting the compiler cull an earlier writer.
        const bool is_unsafe = survey.frame.passes[target.pass].type == PassType::Unsafe;
        if (!loads && !is_unsafe && !survey.writer_before(use.resource, target.pass)) return;
    } else if (!loads || !may_cover_target(survey, target)) {
        return;
    }
    // Covering every pixel says nothing of a shader that fetches the old ones, nor of the stencil.
    const bool loses_stencil =
        survey.frame.resources[use.resource].format->aspect == Aspect::DepthStencil && !use.stencil_access;
    Change change{.method = Method::Overwrite,
                  .safety = safe_if(stated && use.access == Access::Write && !loses_stencil),
                  .passes = {target.pass},
                  .resources = {use.resource},
                  .promise_bytes = survey.trip_bytes(target.view)};
    add_overwrite(survey, target.pass, target.view, false, change);
    out.push_back(std::move(change));
}

/// A captured LOAD of content that the pass replaces, or that nothing has made.
void propose_skipped_load(const Survey& survey, const Touch& target, Changes& out) {
    const Attachment* attachment = survey.attachment_opened_by(target.pass, target.view);
    if (attachment == nullptr || attachment->load != LoadAction::Load || target.use->clear) return;
    const Access access = target.use->access;
    if (access != Access::WriteAll && access != Access::Discard) return;
    edits::SetOps ops{target.pass, target.view, LoadAction::DontCare};
    if (!target.reads && attachment->stencil && attachment->stencil->load == LoadAction::Load) {
        ops.stencil_load = LoadAction::DontCare;
    }
    out.push_back({.method = Method::SkipLoad,
                   .safety = Safety::Safe,
                   .passes = {target.pass},
                   .resources = {target.view.resource},
                   .edits = {ops},
                   .promise_bytes = survey.trip_bytes(target.view)});
}

}  // namespace

void propose_write_all(const Survey& survey, Changes& out) {
    for (const PassId pass : survey.live()) {
        for_each_touch(survey.frame, pass, [&](const Touch& touch) {
            if (touch.way != Touch::Way::Output && touch.way != Touch::Way::Shader) return;
            propose_overwrite(survey, touch, out);
            if (survey.is_capture && touch.way == Touch::Way::Output)
                propose_skipped_load(survey, touch, out);
        });
    }
}

}  // namespace tilecost::advice
