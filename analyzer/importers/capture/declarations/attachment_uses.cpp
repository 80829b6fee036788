#include "analyzer/importers/capture/declarations/attachment_uses.hpp"

#include "model/frame/attachments.hpp"

namespace tilecost::capture {
namespace {

constexpr Activity only_read{.read = true, .needed_first = true};

}  // namespace

AttachmentUses::AttachmentUses(Textures& textures, const ImageView& view, const AttachmentOps& ops,
                               std::optional<Rect> area)
    : textures_(textures),
      view_(view),
      two_aspects_(textures.has_two_aspects(view)),
      load_reason_(ops.load_reason),
      store_reason_(ops.store_reason) {
    // A format with nothing but stencil goes by the stencil's operations.
    const bool only_stencil = textures.format(view).aspect == Aspect::Stencil;
    aspects_[0] = {only_stencil ? ops.stencil : ops.main, textures.surface(view, false, area)};
    aspects_[1] = {ops.stencil, textures.surface(view, true, area)};
    for (std::size_t i = 0; i < (two_aspects_ ? 2U : 1U); ++i) {
        // STORE_OP_NONE keeps the content only if nothing writes it, so it says that nothing does.
        const AspectOps& own = aspects_[i].ops;
        aspects_[i].read_only =
            own.store == StoreAction::None && (own.load == LoadAction::Load || own.load == LoadAction::None);
        if (own.starts_undefined) textures.discard(aspects_[i].surface, Belief::OfLastFrame);
    }
}

AttachmentUses::Need AttachmentUses::need(AspectState& aspect, const Activity& activity) {
    const bool writes = activity.written && !aspect.read_only;
    Need need;
    if (writes && activity.cleared_first) {
        need = {Access::WriteAll, true};
    } else if (!aspect.touched) {
        need = first_need(aspect, activity, writes);
    } else if (writes) {
        need.access = activity.read ? Access::ReadWrite : Access::Write;
    } else if (activity.read) {
        need.access = Access::Read;
    }
    aspect.touched = aspect.touched || need.access != Access::None;
    aspect.written = aspect.written || tilecost::writes(need.access);
    return need;
}

AttachmentUses::Need AttachmentUses::first_need(const AspectState& aspect, const Activity& activity,
                                                bool writes) {
    if (aspect.ops.load == LoadAction::Clear) return {Access::WriteAll, true};
    if (!writes && !activity.read) return {};
    const Access keeping = !writes ? Access::Read : activity.read ? Access::ReadWrite : Access::Write;
    if (aspect.ops.load == LoadAction::Load && textures_.read(aspect.surface)) return {keeping};
    if (misses_content(aspect, activity)) return {.access = keeping, .discarded = true};
    return {writes ? Access::WriteAll : Access::None};
}

/// Of an aspect that begins its render pass undefined: whether the program counts on its content all the
/// same.
bool AttachmentUses::misses_content(const AspectState& aspect, const Activity& activity) {
    const ContentState in_memory = textures_.contents.of(aspect.surface);
    if (aspect.ops.load == LoadAction::Load)
        return activity.needed_first || in_memory == ContentState::Dropped;
    // LOAD_OP_NONE is the program's word that no draw uses it.
    if (!activity.needed_first || aspect.ops.load == LoadAction::None) return false;
    if (activity.read) return true;
    // Blending is often left on under an opaque picture. It is a loss only if it wastes what was just drawn.
    return textures_.is_unread(aspect.surface.texture) &&
           (in_memory == ContentState::ThisFrame || in_memory == ContentState::Dropped);
}

/// A texture is kept for the next frame as a whole. Where the program keeps one aspect and throws the other
/// away, what it writes to that other must not be declared, or it would have to be stored too.
AttachmentUses::Need AttachmentUses::depth_or_stencil_need(AspectState& aspect, const Activity& activity) {
    const Need full = need(aspect, activity);
    if (!two_aspects_ || aspect.ops.store == StoreAction::Store ||
        !textures_.was_kept(aspect.surface.texture))
        return full;
    aspect.given_up = aspect.given_up || full.access == Access::WriteAll;
    if (aspect.given_up || !reads(full.access)) return {};
    return {.access = Access::Read, .discarded = full.discarded};
}

Use AttachmentUses::use_with(const Need& main, const std::optional<Need>& stencil) {
    listed_ = true;
    const View target = textures_.view(view_);
    Use use{.resource = target.resource, .access = main.access, .range = target.range, .clear = main.clear};
    use.reads_discarded = main.discarded || (stencil && stencil->discarded);
    if (stencil) {
        use.stencil_access = stencil->access;
        use.stencil_clear = stencil->clear;
    }
    return use;
}

Use AttachmentUses::as_color(Activity activity, bool drawn_and_resolved) {
    ends_as_resolve_target_ = false;
    // Colour write masks are not followed: a colour attachment counts as drawn to.
    activity.written = true;
    if (drawn_and_resolved) aspects_[0].read_only = false;
    return use_with(need(aspects_[0], activity), std::nullopt);
}

Use AttachmentUses::as_depth(const Activity& depth, const Activity& stencil) {
    ends_as_resolve_target_ = false;
    const bool only_stencil = textures_.format(view_).aspect == Aspect::Stencil;
    const Need main = depth_or_stencil_need(aspects_[0], only_stencil ? stencil : depth);
    return use_with(main,
                    two_aspects_ ? std::optional(depth_or_stencil_need(aspects_[1], stencil)) : std::nullopt);
}

Use AttachmentUses::as_input() {
    // Vulkan forbids clearing an attachment whose first use is as an input.
    const auto fetch = [&](AspectState& aspect, const Activity& activity) {
        const Need fetched = depth_or_stencil_need(aspect, activity);
        return fetched.access == Access::Read ? fetched : Need{};
    };
    const Need main = fetch(aspects_[0], only_read);
    // A shader that fetches depth seldom wants the stencil beside it.
    return use_with(main, two_aspects_ ? std::optional(fetch(aspects_[1], {.read = true})) : std::nullopt);
}

void AttachmentUses::as_shading_rate() {
    listed_ = true;
    need(aspects_[0], only_read);
}

View AttachmentUses::as_resolve_target() {
    begins_as_resolve_target_ = begins_as_resolve_target_ || !listed_;
    ends_as_resolve_target_ = true;
    for (AspectState& aspect : aspects_) {
        // Dynamic rendering may resolve only one of depth and stencil.
        if (aspect.ops.store != StoreAction::None) aspect.touched = aspect.written = true;
    }
    return textures_.view(view_);
}

void AttachmentUses::store(const AspectState& aspect) {
    if (aspect.written) {
        textures_.write(aspect.surface, aspect.ops.store == StoreAction::Store ? ContentState::ThisFrame
                                                                               : ContentState::Dropped);
    } else if (aspect.ops.store == StoreAction::DontCare || aspect.ops.load == LoadAction::DontCare) {
        const ContentState held = textures_.contents.of(aspect.surface);
        const bool of_this_frame = held == ContentState::ThisFrame || held == ContentState::Dropped;
        textures_.contents.set(aspect.surface,
                               of_this_frame ? ContentState::Dropped : ContentState::Discarded);
    }
}

std::optional<Attachment> AttachmentUses::finish() {
    store(aspects_[0]);
    if (two_aspects_) store(aspects_[1]);
    if (!listed_) return std::nullopt;
    // A resolve is priced as one write, whatever the operations of its target say.
    const auto actions = [&](const AspectOps& ops) {
        return StencilActions{begins_as_resolve_target_ ? LoadAction::DontCare : ops.load,
                              ends_as_resolve_target_ ? StoreAction::None : ops.store};
    };
    const StencilActions main = actions(aspects_[0].ops);
    Attachment entry{.view = textures_.view(view_),
                     .load = main.load,
                     .store = main.store,
                     .load_reason = load_reason_,
                     .store_reason = store_reason_,
                     .resolve_to = resolve_to_};
    if (two_aspects_) entry.stencil = actions(aspects_[1].ops);
    if (resolve_to_) entry.store = store_action(stores_samples(entry.store), true);
    return entry;
}

}  // namespace tilecost::capture
