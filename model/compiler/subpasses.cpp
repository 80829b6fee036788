#include "model/compiler/subpasses.hpp"

#include <algorithm>

namespace tilecost::compiler {

bool Subpasses::borrows_read_only(const MergedPass& open) const {
    return !(rules_.device.inherit_depth_mode && open.entries.front().write);
}

void Subpasses::sign(const MergedPass& open, const Pass& pass) {
    next_.colors.clear();
    next_.inputs.clear();
    next_.depth_read_only = open.has_depth && borrows_read_only(open);
    next_.has_rate_image = rules_.device.shading_rate && pass.shading_rate_image;
    next_.garbled = false;
    for_each_attachment(pass, [&](const Use& use, Role role) {
        if (role == Role::Depth) next_.depth_read_only = !writes(use.access);
        if (role == Role::Color) next_.colors.push_back(use.view());
        if (role == Role::Input) next_.inputs.push_back(use.view());
    });
}

bool Subpasses::would_differ(const MergedPass& open, const Pass& next) {
    sign(open, next);
    if (!rules_.limit_counts_subpasses) {
        next_.has_rate_image = false;
    } else if (!open.has_depth && declared_depth(next) != nullptr) {
        return true;
    }
    return next_ != last_;
}

Entry& Subpasses::add_use(MergedPass& open, const Use& use, PassId id) const {
    const auto found = std::ranges::find(open.entries, use.view(), &Entry::view);
    Entry& entry = found != open.entries.end() ? *found : open.entries.emplace_back(Entry{use.view()});
    const bool looks = reads_explicitly(use.access) || use.access == Access::None;
    if (looks && (!entry.discard || rules_.read_undoes_discard)) entry.read = true;
    if (writes(use.access)) entry.write = true;
    if (use.access == Access::WriteAll || use.access == Access::Discard) entry.discard = true;
    if (use.resolve_to) entry.resolve_to = use.resolve_to;
    entry.last_user = id;
    return entry;
}

void Subpasses::bring_late_depth(MergedPass& open, const Use& depth, PassId id) {
    const View former_first = open.entries.front().view;
    Entry& added = add_use(open, depth, id);
    std::swap(added, open.entries.front());
    last_.depth_read_only = borrows_read_only(open);
    if (!rules_.late_depth_garbles_signature) return;
    last_.garbled = std::ranges::find(last_.inputs, former_first) != last_.inputs.end();
    for (View& color : last_.colors) {
        const auto same_texture = [&](const Entry& entry) { return entry.view.resource == color.resource; };
        color = std::ranges::find_if(open.entries, same_texture)->view;
    }
}

void Subpasses::join(MergedPass& open, PassId id) {
    const Pass& pass = frame_.passes[id];
    const bool opens = open.plan.passes.empty();
    constexpr std::size_t usual_most_members = 6;
    open.plan.passes.reserve(usual_most_members);
    open.plan.passes.push_back(id);
    open.has_shader_resolve = open.has_shader_resolve || pass.shader_resolve;
    if (first_attachment(pass) == nullptr) return;

    if (const Use* depth = declared_depth(pass); depth != nullptr && !open.has_depth) {
        if (!opens) bring_late_depth(open, *depth, id);
        open.has_depth = true;
    }
    const std::span<const Touch> touches = versions_.of(id);
    for_each_attachment(pass, [&](const Use& use, Role role) {
        const auto is_this_use = [&](const Touch& touch) {
            return touch.resource == use.resource && touch.role == role;
        };
        add_use(open, use, id).version = std::ranges::find_if(touches, is_this_use)->after;
    });
    if (opens && open.rate_image) add_use(open, {.resource = *open.rate_image, .range = {.slice = 0}}, id);

    sign(open, pass);
    if (opens || next_ != last_) {
        ++open.plan.subpasses;
        open.last_subpass = &pass;
        std::swap(last_, next_);
    }
}

}  // namespace tilecost::compiler
