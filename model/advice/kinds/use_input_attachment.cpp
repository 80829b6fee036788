#include <algorithm>
#include <set>
#include <tuple>

#include "model/advice/kinds/copy_pass.hpp"
#include "model/advice/kinds/kinds.hpp"
#include "model/advice/pass_shape.hpp"

namespace tilecost::advice {
namespace {

/// More reads than this in one change are too many to check, and to fit the tile.
constexpr std::size_t most_fetches = 32;

struct Fetch {
    PassId reader{};
    const Use* use = nullptr;
    PassId writer{};
    bool per_sample = false;
    bool shader_resolve = false;
};
using Fetches = std::vector<Fetch>;

/// `first_writer` begins the passes that could share the reader's render pass.
std::optional<Fetch> as_fetch(const Survey& survey, PassId reader, const Use& use, PassId first_writer) {
    const Frame& frame = survey.frame;
    const Resource& texture = frame.resources[use.resource];
    const std::optional<PassId> writer = survey.writer_before(use.resource, reader);
    if (use.access != Access::Read || !use.declared || use.same_pixel == false || use.coverage == 0 ||
        !writer || *writer < first_writer || survey.attachment_of(*writer, use.view()) == nullptr) {
        return std::nullopt;
    }
    const bool takes_depth_inputs = frame.compiler == Compiler::Ideal;
    if (texture.format->is_depth() && !takes_depth_inputs) return std::nullopt;
    const std::optional<Shape> target = shape_of(frame, frame.passes[reader]);
    const Shape source = shape_of(frame, use);
    if (!target || !target->same_pixels(source)) return std::nullopt;
    const bool shader_resolve = source.samples != target->samples;
    if (shader_resolve &&
        (target->samples != 1 || frame.compiler == Compiler::Unity60 || survey.is_capture)) {
        return std::nullopt;
    }
    return Fetch{reader, &use, *writer, shader_resolve || (source.samples > 1 && !texture.bind_ms),
                 shader_resolve};
}

void add_fetches(const Survey& survey, PassId reader, PassId first_writer, Fetches& fetches) {
    for (const Use& use : survey.frame.passes[reader].textures) {
        if (const std::optional<Fetch> fetch = as_fetch(survey, reader, use, first_writer))
            fetches.push_back(*fetch);
    }
}

/// No compiler follows a capture's edit, so the passes are joined, and the stores dropped, by hand.
void add_captured_edits(const Survey& survey, const Fetch& fetch, Change& change) {
    const ResourceId texture = fetch.use->resource;
    const std::span<const Touch> later = survey.touches_after(texture, fetch.reader);
    change.edits.emplace_back(edits::Join{fetch.reader});
    if (survey.frame.reads_unknown ||
        (later.empty() ? survey[texture].must_survive() : !later.front().covers))
        return;
    change.edits.emplace_back(edits::SetOps{.pass = fetch.writer,
                                            .view = fetch.use->view(),
                                            .store = StoreAction::DontCare,
                                            .stencil_store = StoreAction::DontCare});
    if (later.empty() && !survey.ends_with_frame(texture)) add_discard(texture, change);
}

void propose_fetches(const Survey& survey, const Fetches& fetches, Changes& out) {
    if (fetches.empty() || fetches.size() > most_fetches) return;
    const Platform platform = survey.frame.platform;
    const bool may_fall_back =
        !survey.is_capture && (platform == Platform::AndroidGles || platform == Platform::Desktop);
    Change change{.method = Method::Fetch,
                  .safety = may_fall_back ? Safety::TradeOff : safe_if(!survey.is_capture)};
    for (const Fetch& fetch : fetches) {
        add_once(change.passes, fetch.reader);
        add_once(change.resources, fetch.use->resource);
        change.edits.emplace_back(edits::ReadOnTile{fetch.reader, fetch.use->view(), fetch.shader_resolve});
        if (survey.is_capture) add_captured_edits(survey, fetch, change);
        if (fetch.per_sample) change.method = Method::FetchSamples;
        change.safety = std::max(
            change.safety, fetch.per_sample ? Safety::TradeOff : safe_if(fetch.use->same_pixel.has_value()));
        change.promise_bytes += 2 * survey.trip_bytes(fetch.use->view());
    }
    // A copy between two intermediate textures is better removed than made cheap.
    const std::optional<CopyPass> copy = as_copy(survey, change.passes.front());
    change.second_choice = copy && copy->same_format && !survey[copy->target.resource].is_picture;
    out.push_back(std::move(change));
}

/// All of them, and those alone that are known to read their own pixel.
void propose_by_certainty(const Survey& survey, Fetches fetches, Changes& out) {
    propose_fetches(survey, fetches, out);
    if (std::erase_if(fetches, [](const Fetch& fetch) { return !fetch.use->same_pixel; }) > 0) {
        propose_fetches(survey, fetches, out);
    }
}

bool ended_by_sampling(const Survey& survey, const RenderPass& earlier, const RenderPass& later) {
    if (survey.is_capture) return index_of(earlier.passes.back()) + 1 == index_of(later.passes.front());
    const bool only_samples_differ =
        earlier.break_reason == BreakReason::TargetSizeMismatch && !earlier.attachments.empty() &&
        samples_of(survey.frame, survey.frame.resources[earlier.attachments.front().view.resource]) > 1;
    return only_samples_differ || earlier.break_reason == BreakReason::NextPassReadsTexture ||
           earlier.break_reason == BreakReason::NextPassTargetsTexture;
}

/// Whether one texture is read in two render passes: it stays on the tile only if both reads change.
bool has_shared_texture(const Survey& survey, const Fetches& fetches) {
    std::set<std::pair<PassId, ResourceId>> contents;
    std::set<std::tuple<PassId, ResourceId, const RenderPass*>> reads;
    for (const Fetch& fetch : fetches) {
        contents.emplace(fetch.writer, fetch.use->resource);
        reads.emplace(fetch.writer, fetch.use->resource, survey.render_pass_of(fetch.reader));
    }
    return reads.size() > contents.size();
}

}  // namespace

void propose_use_input_attachment(const Survey& survey, Changes& out) {
    const std::vector<RenderPass>& render_passes = survey.plan.render_passes;
    // A run is render passes that only sampling keeps apart.
    std::size_t run_start = 0;
    Fetches of_run;
    for (std::size_t i = 1; i <= render_passes.size(); ++i) {
        if (i == render_passes.size() || !ended_by_sampling(survey, render_passes[i - 1], render_passes[i])) {
            if (!survey.is_capture && has_shared_texture(survey, of_run))
                propose_by_certainty(survey, of_run, out);
            of_run.clear();
            run_start = i;
            continue;
        }
        const PassId previous = render_passes[i - 1].passes.front();
        Fetches of_opener;
        add_fetches(survey, render_passes[i].passes.front(), previous, of_opener);
        propose_by_certainty(survey, of_opener, out);
        Fetches of_members;
        for (const PassId member : render_passes[i].passes) {
            add_fetches(survey, member, previous, of_members);
            add_fetches(survey, member, render_passes[run_start].passes.front(), of_run);
        }
        if (of_members.size() > of_opener.size()) propose_by_certainty(survey, of_members, out);
    }
}

}  // namespace tilecost::advice
