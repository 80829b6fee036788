#include <algorithm>
#include <optional>
#include <vector>

#include "model/frame/attachments.hpp"
#include "model/frame/edit.hpp"
#include "model/scenario/frame_edits.hpp"

namespace tilecost {
namespace {

/// The passes that work on one content of a texture: from a pass that replaces all of it, to the next.
struct SampledContent {
    View view;
    std::vector<PassId> passes;
    std::optional<View> target;  ///< of its resolves
    bool is_simple = true;       ///< one view, and one target
};

std::optional<View> resolve_target_of(const Pass& pass, const Use& use) {
    if (pass.type != PassType::Resolve || pass.textures.size() != 2 || use.access != Access::Read)
        return use.resolve_to;
    return pass.textures[&use == pass.textures.data() ? 1 : 0].view();
}

std::vector<SampledContent> find_sampled_contents(const Frame& frame, std::span<const ResourceId> textures) {
    std::vector<SampledContent> contents;
    Table<ResourceId, bool> wanted(frame.resources.size());
    for (const ResourceId id : textures) wanted[id] = !frame.resources[id].imported;
    Table<ResourceId, std::optional<std::size_t>> latest(frame.resources.size());
    for (const PassId id : frame.passes.ids()) {
        const Pass& pass = frame.passes[id];
        for_each_use(pass, [&](const Use& use, Role /*role*/) {
            if (!wanted[use.resource]) return;
            std::optional<std::size_t>& index = latest[use.resource];
            if (!index || (use.access == Access::WriteAll && !pass.render_area && contents[*index].target)) {
                index = contents.size();
                contents.push_back({use.view()});
            }
            SampledContent& content = contents[*index];
            const std::optional<View> target = resolve_target_of(pass, use);
            if (use.view() != content.view || (target && content.target && target != content.target))
                content.is_simple = false;
            if (target) content.target = target;
            if (content.passes.empty() || content.passes.back() != id) content.passes.push_back(id);
        });
    }
    return contents;
}

/// Not if the target is used while the drawing goes on, as for a refraction: that takes a copy.
bool can_draw_to_target(const Frame& frame, const SampledContent& content) {
    if (!content.target || !content.is_simple) return false;
    const View& target = *content.target;
    if (extent_of(frame, frame.resources[content.view.resource], content.view.range.mip) !=
        extent_of(frame, frame.resources[target.resource], target.range.mip))
        return false;
    bool is_used = false;
    for (std::size_t at = index_of(content.passes.front()); at <= index_of(content.passes.back()); ++at) {
        const Pass& pass = frame.passes.rows[at];
        const bool is_own = std::ranges::binary_search(content.passes, static_cast<PassId>(at));
        if (is_own && pass.type == PassType::Resolve) continue;
        for_each_use(
            pass, [&](const Use& use, Role /*role*/) { is_used = is_used || overlap(use.view(), target); });
    }
    return !is_used;
}

void attach_target_instead(RenderPass& render_pass, const View& drawn, const View& target) {
    std::vector<Attachment>& attachments = render_pass.attachments;
    const auto own = std::ranges::find(attachments, drawn, &Attachment::view);
    if (own == attachments.end()) return;
    const auto read_on_tile = std::ranges::find(attachments, target, &Attachment::view);
    own->view = target;
    own->resolve_to.reset();
    if (resolves(own->store)) own->store = StoreAction::Store;
    if (read_on_tile == attachments.end()) return;
    own->store = read_on_tile->store;
    attachments.erase(read_on_tile);
}

}  // namespace

void draw_to_resolve_targets(Frame& frame, std::span<const ResourceId> textures) {
    const bool has_plan = ships_captured(frame);
    Table<PassId, RenderPass*> render_pass_of(frame.passes.size());
    if (has_plan) {
        for (RenderPass& render_pass : frame.captured->render_passes) {
            for (const PassId id : render_pass.passes) render_pass_of[id] = &render_pass;
        }
    }
    std::vector<PassId> commands;
    for (const SampledContent& content : find_sampled_contents(frame, textures)) {
        if (!can_draw_to_target(frame, content)) continue;
        const View target = *content.target;
        for (const PassId id : content.passes) {
            if (frame.passes[id].type == PassType::Resolve) commands.push_back(id);
            if (render_pass_of[id] != nullptr)
                attach_target_instead(*render_pass_of[id], content.view, target);
            for_each_use(frame.passes[id], [&](Use& use, Role /*role*/) {
                if (use.resource != content.view.resource) return;
                use.resource = target.resource;
                use.range = target.range;
                use.resolve_to.reset();
            });
        }
    }
    if (!commands.empty()) remove_passes(frame, commands);
}

}  // namespace tilecost
