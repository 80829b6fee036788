#include <fmt/format.h>

#include <algorithm>

#include "model/compiler/merging.hpp"
#include "model/compiler/rejection.hpp"
#include "model/frame/attachments.hpp"

namespace tilecost::compiler {
namespace {

[[noreturn]] void reject_stored_memoryless(const Schedule& schedule, const MergedPass& merged,
                                           ResourceId texture) {
    const Frame& frame = schedule.frame;
    std::string cause = fmt::format(
        "begins a render pass in which Unity makes \"{}\" memoryless, yet loads or stores it, so the editor "
        "and development builds fail.",
        frame.resources[texture].name);
    for (const PassId pass : IdRange<PassId>{index_of(merged.first()), index_of(merged.last())}) {
        if (schedule.survivors.is_live(pass)) continue;
        cause += fmt::format(" The cause is \"{}\", a culled pass inside it.", frame.passes[pass].name);
        break;
    }
    reject(
        frame, merged.first(), "memoryless_stored", cause,
        "Do not record culled passes between multisampled ones. --compiler ideal prices the frame as it is.");
}

std::size_t entries_of_first_pass(const Frame& frame, const MergedPass& merged) {
    std::size_t entries = merged.rate_image ? 1 : 0;
    for_each_attachment(frame.passes[merged.first()], [&](const Use&, Role) { ++entries; });
    return entries;
}

void check_attachment_list(const Schedule& schedule, const MergedPass& merged,
                           const Table<ResourceId, bool>& is_memoryless) {
    const Frame& frame = schedule.frame;
    if (merged.entries.size() > most_attachments && entries_of_first_pass(frame, merged) > most_attachments) {
        reject(frame, merged.first(), "too_many_attachments",
               "has more than 8 attachments, depth and inputs included.",
               "Split it into two passes, or pack its targets into fewer textures.");
    }
    for (const Attachment& attachment : merged.plan.attachments) {
        const bool stored = attachment.store != StoreAction::DontCare &&
                            !(attachment.resolve_to && attachment.store == StoreAction::Resolve);
        if ((attachment.load == LoadAction::Load || stored) && is_memoryless[attachment.view.resource]) {
            reject_stored_memoryless(schedule, merged, attachment.view.resource);
        }
    }
}

void check_rate_image(const Frame& frame, const MergedPass& merged) {
    if (!merged.rate_image) return;
    const Resource& image = frame.resources[*merged.rate_image];
    const Extent target =
        extent_of(frame, frame.resources[first_attachment(frame.passes[merged.first()])->resource]);
    const Extent wanted = rate_image_size(target);
    if (extent_of(frame, image) == wanted && samples_of(frame, image) == 1) return;
    reject(frame, merged.first(), "shading_rate_image_size",
           fmt::format("needs a shading rate image of {}x{} with 1 sample, which \"{}\" is not.",
                       wanted.width, wanted.height, image.name),
           "Make it the target's size divided by 16, rounded up.");
}

void check_allocated(const Schedule& schedule, const MergedPass& merged) {
    for (const Entry& entry : merged.entries) {
        const Resource& texture = schedule.frame.resources[entry.view.resource];
        const std::optional<PassId> first = schedule.lifetimes.first_use(whole(entry.view.resource));
        const std::optional<PassId> last = schedule.lifetimes.last_use(whole(entry.view.resource));
        if (texture.imported || (first && first <= merged.last() && (!last || last >= merged.first())))
            continue;
        reject(
            schedule.frame, entry.last_user, "attachment_not_allocated",
            fmt::format("attaches \"{}\" at a time when Unity has no memory for it.", texture.name),
            "Use write or write_all in place of discard, or remove the passes whose results nothing reads.");
    }
}

void check_shader_resolve(const Frame& frame, const MergedPass& merged) {
    if (!merged.has_shader_resolve) return;
    const auto resolver =
        *std::ranges::find_if(merged.plan.passes, [&](PassId id) { return frame.passes[id].shader_resolve; });
    std::size_t colors = 0;
    const auto check_use = [&](const Use& use, Role role) {
        if (role == Role::Color) ++colors;
        if (role != Role::Input || find_attachment(merged.plan, use.view())->store == StoreAction::DontCare)
            return;
        reject(frame, resolver, "shader_resolve_input_stored",
               fmt::format("resolves in its shader, but its input \"{}\" has to be stored.",
                           frame.resources[use.resource].name),
               "Let nothing use that texture after the resolve.");
    };
    if (merged.last_subpass != nullptr) for_each_attachment(*merged.last_subpass, check_use);
    if (colors != 1) {
        reject(frame, resolver, "shader_resolve_outputs",
               fmt::format("resolves in its shader to {} colour attachments.", colors),
               "Give it exactly one.");
    }
}

}  // namespace

void check_render_passes(const Schedule& schedule, std::span<const MergedPass> merged,
                         std::span<const ResourceId> memoryless) {
    if (schedule.rules.accepts_what_vulkan_does) return;
    const Frame& frame = schedule.frame;
    Table<ResourceId, bool> is_memoryless(frame.resources.size());
    for (const ResourceId texture : memoryless) is_memoryless[texture] = true;
    for (const MergedPass& render_pass : merged) check_attachment_list(schedule, render_pass, is_memoryless);
    for (const MergedPass& render_pass : merged) {
        check_rate_image(frame, render_pass);
        if (schedule.rules.checks_allocation) check_allocated(schedule, render_pass);
        check_shader_resolve(frame, render_pass);
    }
    for (const PassId id : frame.passes.ids()) {
        const Pass& pass = frame.passes[id];
        if (pass.type == PassType::Unsafe && pass.color.size() > 1 && !pass.depth &&
            schedule.survivors.is_live(id)) {
            reject(frame, id, "unsafe_mrt_without_depth",
                   "is unsafe and has several colour targets, but no depth.",
                   "Give it a depth texture, or make it a raster pass.");
        }
    }
}

}  // namespace tilecost::compiler
