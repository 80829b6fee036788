#include <algorithm>
#include <map>
#include <set>

#include "model/advice/kinds/kind_info.hpp"
#include "model/advice/pass_shape.hpp"

// A camera stack stores its targets after each camera, and loads them for the next.
namespace tilecost::advice {
namespace {

/// Where one camera ends its drawing on a colour texture and the next loads it.
struct Seam {
    PassId base{};
    PassId overlay{};
    ResourceId color{};  ///< its first declaration
};

/// The overlay begins a depth buffer of its own, and the base's, which it could clear instead, is done with.
bool could_share_depth(const Survey& survey, const Seam& seam) {
    const std::optional<Use>& base = survey.frame.passes[seam.base].depth;
    const std::optional<Use>& own = survey.frame.passes[seam.overlay].depth;
    if (!base || !own || survey.first_declaration(base->resource) == survey.first_declaration(own->resource))
        return false;
    const auto is_scratch = [&](const Use& depth) {
        return !survey[depth.resource].must_survive() && survey[depth.resource].publishers.empty() &&
               is_whole(survey.frame.resources[depth.resource], depth.range);
    };
    const Attachment* attachment = survey.attachment_of(seam.overlay, own->view());
    return attachment != nullptr && attachment->load == LoadAction::Clear && writes(own->access) &&
           is_scratch(*base) && is_scratch(*own) && survey.touches_after(base->resource, seam.base).empty() &&
           survey.touches_before(own->resource, seam.overlay).empty() &&
           shape_of(survey.frame, *base) == shape_of(survey.frame, *own) &&
           survey.frame.resources[base->resource].format == survey.frame.resources[own->resource].format;
}

bool is_stacked(const Survey& survey, const Seam& seam) {
    const Pass& base = survey.frame.passes[seam.base];
    const Pass& overlay = survey.frame.passes[seam.overlay];
    // An export may record a whole stack as one graph.
    if (base.graph == overlay.graph) return could_share_depth(survey, seam);
    // Two cameras that only share the screen are no stack.
    const bool shares_depth =
        base.depth && overlay.depth && !survey.frame.resources[base.depth->resource].backbuffer &&
        survey.first_declaration(base.depth->resource) == survey.first_declaration(overlay.depth->resource);
    return base.graph + 1 == overlay.graph &&
           (shares_depth || !survey.frame.resources[seam.color].backbuffer);
}

std::vector<Seam> find_seams(const Survey& survey) {
    std::vector<Seam> seams;
    Table<ResourceId, std::optional<PassId>> last_draw(survey.frame.resources.size());
    for (const PassId id : survey.live()) {
        const std::vector<Use>& outputs = survey.frame.passes[id].color;
        if (outputs.empty()) continue;
        const ResourceId color = survey.first_declaration(outputs.front().resource);
        const std::optional<PassId> base = std::exchange(last_draw[color], id);
        const Attachment* attachment = survey.attachment_opened_by(id, outputs.front().view());
        if (!base || attachment == nullptr || attachment->load != LoadAction::Load) continue;
        if (const Seam seam{*base, id, color}; is_stacked(survey, seam)) seams.push_back(seam);
    }
    return seams;
}

class CameraFolder {
  public:
    CameraFolder(const Survey& survey, std::span<const Seam> stack) : survey_(survey), frame_(survey.frame) {
        const Seam& first = stack.front();
        change_.other_passes = {first.base};
        change_.resources = {frame_.passes[first.base].color.front().resource};
        for (const ResourceId id : resources_of(frame_.passes[first.base].graph)) keep(id);
        for (const Seam& seam : stack) {
            change_.passes.push_back(seam.overlay);
            change_.promise_bytes += 4 * survey.trip_bytes({seam.color, {}});
            if (frame_.passes[seam.base].graph != frame_.passes[seam.overlay].graph)
                join_graph_of(seam.overlay);
            if (could_share_depth(survey, seam)) share_depth(seam);
            remove_setup(seam);
        }
    }

    Change take() && { return std::move(change_); }

  private:
    [[nodiscard]] std::vector<ResourceId> resources_of(std::uint32_t graph) const {
        std::vector<ResourceId> ids;
        for (const ResourceId id : frame_.resources.ids()) {
            if (frame_.resources[id].graph == graph) ids.push_back(id);
        }
        return ids;
    }

    /// The declaration that stands for this one in the joined graph.
    ResourceId keep(ResourceId id) {
        // The overlay's passes now see the base camera's globals too.
        if (!survey_[id].publishers.empty()) change_.waivers.push_back({id, PassId{}, after_frame, true});
        const ResourceId kept = kept_.try_emplace(survey_.first_declaration(id), id).first->second;
        if (kept == id && !survey_[id].touches.empty()) in_use_.insert(id);
        return kept;
    }

    void hand_over(ResourceId id, ResourceId kept, bool clears, bool discards, std::vector<PassId> passes) {
        change_.edits.emplace_back(edits::Replace{id, kept, std::move(passes)});
        if (survey_[id].touches.empty()) return;
        const Touch& first = survey_[id].touches.front();
        edits::Describe described{.texture = kept, .discard = discards};
        if (!in_use_.contains(kept)) {
            described.clear = clears;
        } else if (clears && first.is_attachment()) {
            // It clears by a command. Declared write_all, Unity would drop the clear that the base begins
            // with.
            change_.waivers.push_back({kept, first.pass, first.pass});
        }
        change_.edits.emplace_back(described);
        in_use_.insert(kept);
    }

    void join_graph_of(PassId overlay) {
        const std::uint32_t graph = frame_.passes[overlay].graph;
        std::vector<PassId> passes;
        for (const PassId pass : frame_.passes.ids()) {
            if (frame_.passes[pass].graph == graph) passes.push_back(pass);
        }
        change_.edits.emplace_back(edits::JoinGraphs{overlay});
        for (const ResourceId id : resources_of(graph)) {
            const ResourceId kept = keep(id);
            if (kept != id)
                hand_over(id, kept, frame_.resources[id].clear, frame_.resources[id].discard, passes);
        }
    }

    void share_depth(const Seam& seam) {
        const ResourceId own = frame_.passes[seam.overlay].depth->resource;
        const ResourceId kept = keep(frame_.passes[seam.base].depth->resource);
        if (keep(own) != own) return;
        hand_over(own, kept, true, frame_.resources[own].discard || !frame_.resources[own].imported,
                  passes_of(survey_[own].touches));
        change_.waivers.push_back(read_after_frame(own));
        change_.waivers.push_back(read_after_frame(kept));
        kept_[survey_.first_declaration(own)] = kept;
    }

    /// Passes that name no resource set up the second camera, and go with it.
    void remove_setup(const Seam& seam) {
        for (const PassId id : survey_.live_from(seam.base, seam.overlay)) {
            bool is_idle =
                frame_.passes[id].set_globals.empty() && frame_.passes[id].type != PassType::Compute;
            for_each_touch(frame_, id, [&](const Touch& /*touch*/) { is_idle = false; });
            if (is_idle) change_.edits.emplace_back(edits::Remove{id});
        }
    }

    const Survey& survey_;
    const Frame& frame_;
    Change change_{.method = Method::FoldCamera, .safety = Safety::Check};
    std::map<ResourceId, ResourceId> kept_;  ///< by first declaration
    std::set<ResourceId> in_use_;
};

}  // namespace

void propose_folded_cameras(const Survey& survey, Changes& out) {
    constexpr std::size_t most_overlays = 16;
    // Each looks at every resource, so their number is bounded to keep the search linear.
    constexpr std::size_t most_seams = 64;
    std::vector<Seam> seams = find_seams(survey);
    seams.resize(std::min(seams.size(), most_seams));
    std::size_t start = 0;
    for (std::size_t i = 1; i <= seams.size(); ++i) {
        if (i < seams.size() && i - start < most_overlays && seams[i].color == seams[start].color) continue;
        out.push_back(CameraFolder(survey, std::span(seams).subspan(start, i - start)).take());
        start = i;
    }
}

}  // namespace tilecost::advice
