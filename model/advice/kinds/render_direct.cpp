#include "model/advice/kinds/copy_pass.hpp"
#include "model/advice/kinds/kind_info.hpp"
#include "model/advice/kinds/kinds.hpp"

#include <map>

namespace tilecost::advice {

void propose_render_direct(const Survey& survey, Changes& out) {
    // Copies between the same two textures, such as those of a cube's faces, are one line of the program.
    std::map<std::pair<ResourceId, ResourceId>, std::size_t> proposed;
    for (const PassId pass : survey.live()) {
        const std::optional<CopyPass> copy = as_copy(survey, pass);
        if (!copy) continue;
        const ResourceId id = copy->target.resource;
        const Resource& target = survey.frame.resources[id];
        // Between two intermediate textures it takes more evidence that the pass is a mere copy.
        const bool is_outcome = survey.is_capture ? target.backbuffer : target.imported;
        // Else its readers could as well read the source.
        const bool needs_target = survey.writer_after(id, pass) || !is_whole(target, copy->target.range) ||
                                  survey.writer_after(copy->source.resource, pass) ||
                                  survey[id].must_survive();
        if (!is_outcome && !(copy->same_pixel && copy->same_format && needs_target)) continue;
        // Only a swapchain can be multisampled on the tile alone; a headset's is an ordinary import.
        const bool same_samples = copy->source_samples == copy->target_samples;
        if (!same_samples &&
            (copy->target_samples > 1 || !survey[id].is_picture || !target.imported || survey.is_capture))
            continue;
        std::optional<Change> change = draw_target_instead(survey, *copy);
        if (!change) continue;
        change->method = Method::DrawDirect;
        if (!copy->same_format || !same_samples) change->safety = Safety::TradeOff;
        if (!copy->same_format) change->visibility = shows_plainly;
        const auto known = proposed.try_emplace({copy->source.resource, id}, out.size());
        if (known.second) {
            out.push_back(std::move(*change));
        } else if (out[known.first->second].passes.size() < subresource_window) {
            absorb(out[known.first->second], *change);
        }
    }
}

}  // namespace tilecost::advice
