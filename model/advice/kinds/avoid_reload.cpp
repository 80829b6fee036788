#include <algorithm>

#include "model/advice/kinds/copy_pass.hpp"
#include "model/advice/kinds/kind_info.hpp"
#include "model/advice/subresources.hpp"
#include "model/frame/attachments.hpp"

// Trade-offs that do without the store and load of an attachment across a split, or without the split.
namespace tilecost::advice {
namespace {

/// Whether `touch` is where its render pass loads the attachment.
bool is_loaded_at(const Survey& survey, const Touch& touch) {
    const Attachment* attachment =
        touch.way == Touch::Way::Output ? survey.attachment_opened_by(touch.pass, touch.view) : nullptr;
    return attachment != nullptr && loads_any_aspect(*attachment);
}

/// With a resolve attachment: the earlier pass keeps only that, and `load` begins by drawing it into the
/// samples.
void add_refill_draw(const Survey& survey, const Touch& load, Change& change) {
    const Touch* drawn = previous_touch(survey, load.view, load.pass);
    if (drawn == nullptr || drawn->view != load.view || drawn->use == nullptr || !drawn->use->resolve_to ||
        survey.frame.passes[load.pass].render_area) {
        return;
    }
    const View resolved = *drawn->use->resolve_to;
    if (survey.writer_before(resolved.resource, load.pass) != drawn->pass) return;
    change.passes.push_back(load.pass);
    change.edits.emplace_back(
        edits::SetOps{.pass = drawn->pass, .view = load.view, .store = StoreAction::Resolve});
    change.edits.emplace_back(edits::Sample{load.pass, resolved});
    change.waivers.push_back({resolved.resource, load.pass, load.pass});
    add_overwrite(survey, load.pass, load.view, false, change);
}

/// Without the copy, each pass that sampled it reads the same pixel of the source, which it has attached.
void propose_reading_in_place(const Survey& survey, const CopyPass& copy, Changes& out) {
    const ResourceId target = copy.target.resource;
    const std::span<const Touch> readers = survey.touches_after(target, copy.pass);
    const auto reads_in_place = [&](const Touch& touch) {
        const Pass& pass = survey.frame.passes[touch.pass];
        const bool attached =
            std::ranges::find(pass.color, copy.source, &Use::view) != pass.color.end() ||
            (pass.depth && pass.depth->view() == copy.source && pass.depth->access == Access::Read);
        return attached && touch.way == Touch::Way::Shader && !touch.writes && touch.use->same_pixel == true;
    };
    if (!copy.same_pixel || readers.empty() || survey[target].must_survive() ||
        !survey[target].publishers.empty() || survey.is_capture ||
        !std::ranges::all_of(readers, reads_in_place)) {
        return;
    }
    Change change{
        .method = Method::FetchOwn,
        .safety = Safety::TradeOff,
        .passes = {copy.pass},
        .resources = {target},
        .other_passes = passes_of(readers),
        .other_resources = {copy.source.resource},
        .edits = {edits::Remove{copy.pass}, edits::Replace{target, copy.source.resource, passes_of(readers)}},
        .waivers = {read_after_frame(target)},
        .copy = PlainCopy{copy.pass, copy.source.resource},
        .promise_bytes = 5 * survey.trip_bytes(copy.source)};
    for (const PassId reader : change.other_passes)
        change.edits.emplace_back(edits::FetchOwn{reader, target, copy.source});
    out.push_back(std::move(change));
}

void propose_copies_in_place(const Survey& survey, bool of_depth, Changes& out) {
    for (const PassId pass : survey.live()) {
        const std::optional<CopyPass> copy = as_copy(survey, pass);
        if (copy && survey.frame.resources[copy->source.resource].format->is_depth() == of_depth)
            propose_reading_in_place(survey, *copy, out);
    }
}

}  // namespace

void propose_reload_from_resolve(const Survey& survey, Changes& out) {
    for (const ResourceId id : survey.frame.resources.ids()) {
        const Resource& texture = survey.frame.resources[id];
        if (samples_of(survey.frame, texture) == 1 || texture.auto_resolve || texture.format->is_depth() ||
            survey[id].is_history || survey[id].in_several_graphs) {
            continue;
        }
        const bool resolves_itself = !texture.bind_ms && !survey.is_capture;
        Change change{.method = Method::RefillSamples,
                      .safety = Safety::TradeOff,
                      .resources = {id},
                      .promise_bytes = survey[id].traffic_bytes};
        for (const Touch& touch : survey[id].touches) {
            if (!is_loaded_at(survey, touch) || !survey.writer_before(id, touch.pass)) continue;
            if (resolves_itself) {
                change.passes.push_back(touch.pass);
            } else {
                add_refill_draw(survey, touch, change);
            }
        }
        if (resolves_itself)
            change.edits = {edits::Describe{.texture = id, .samples_on_tile = texture.samples}};
        if (!change.passes.empty()) out.push_back(std::move(change));
    }
}

void propose_fetch_own_attachment(const Survey& survey, Changes& out) {
    propose_copies_in_place(survey, false, out);
}

void propose_use_depth_input(const Survey& survey, Changes& out) {
    // Unity takes no depth as an input.
    if (survey.frame.compiler == Compiler::Ideal) propose_copies_in_place(survey, true, out);
}

void propose_redraw_instead_of_load(const Survey& survey, Changes& out) {
    for (const ResourceId id : survey.frame.resources.ids()) {
        const Resource& texture = survey.frame.resources[id];
        if (texture.format->aspect != Aspect::Stencil || texture.imported || !survey[id].publishers.empty() ||
            survey.is_capture) {
            continue;
        }
        const std::span<const Touch> touches = survey[id].touches;
        Change change{.method = Method::Redraw,
                      .safety = Safety::TradeOff,
                      .resources = {id},
                      .promise_bytes = survey[id].traffic_bytes};
        // From the end, so that each stretch between two loads gets a stencil of its own.
        std::size_t stop = touches.size();
        for (std::size_t i = touches.size(); i-- > 1;) {
            if (!is_loaded_at(survey, touches[i]) || !touches[i].writes) continue;
            change.passes.push_back(touches[i].pass);
            change.edits.emplace_back(edits::Duplicate{id, passes_of(touches.subspan(i, stop - i))});
            change.waivers.push_back({id, touches[i].pass, touches[i].pass});
            stop = i;
        }
        std::ranges::reverse(change.passes);
        if (!change.passes.empty()) out.push_back(std::move(change));
    }
}

}  // namespace tilecost::advice
