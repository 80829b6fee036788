#include <algorithm>
#include <map>
#include <set>

#include "model/frame/attachments.hpp"
#include "model/review/find.hpp"

namespace tilecost {
namespace {

/// An attachment as the program ran it, beside what `ideal` does in the same render pass.
struct RanAttachment {
    const Attachment& ran;
    const Attachment& ideal;
    PassId first_user{};
    PassId last_user{};
    const Use* first_use = nullptr;
    bool touched = false;
    bool changed = false;
    bool cleared_after_load = false;
    Bytes load_bytes = 0;
    Bytes excess_load_bytes = 0;
    Bytes excess_store_bytes = 0;
};

/// The attachments whose view is loaded by the next render pass to attach it, in this frame or the next.
std::set<const Attachment*> find_loaded_again(const Plan& plan) {
    std::set<const Attachment*> loaded;
    std::map<View, const Attachment*> latest;
    for (int frame = 0; frame < 2; ++frame) {
        for (const RenderPass& render_pass : plan.render_passes) {
            for (const Attachment& attachment : render_pass.attachments) {
                const Attachment* before = std::exchange(latest[attachment.view], &attachment);
                if (before != nullptr && loads_any_aspect(attachment)) loaded.insert(before);
            }
        }
    }
    return loaded;
}

Bytes bytes_of_kind(std::span<const Transfer> transfers, TransferKind kind, const View& view) {
    Bytes bytes = 0;
    for (const Transfer& transfer : transfers) {
        if (transfer.kind == kind && transfer.resource == view.resource && transfer.mip == view.range.mip)
            bytes += transfer.bytes;
    }
    return bytes;
}

class WasteFinder {
  public:
    WasteFinder(const Analysis& analysis, const Plan& unmerged, std::vector<Finding>& findings)
        : frame_(analysis.frame),
          ran_(analysis.before),
          after_(analysis.after),
          unmerged_(unmerged),
          unmerged_bill_(price(frame_, unmerged)),
          loaded_again_(find_loaded_again(ran_.plan)),
          findings_(findings) {}

    void find() {
        const auto unmerged_indices = render_pass_indices(frame_, unmerged_);
        const auto merged_indices = render_pass_indices(frame_, after_.plan);
        const RenderPass* previous = nullptr;
        for (const RenderPass& render_pass : ran_.plan.render_passes) {
            const PassId first = render_pass.passes.front();
            check_attachments(render_pass, unmerged_.render_passes[*unmerged_indices[first]]);
            if (previous != nullptr && merged_indices[previous->passes.back()] == merged_indices[first]) {
                add(FindingRule::SplitPass, first, {}, previous->passes.back(),
                    bytes_across(ran_.bill, *previous, render_pass));
            }
            previous = &render_pass;
        }
        if (provenance_of(frame_).api != Api::Gles) check_transient();  // OpenGL has no such attachments
        if (frame_.reads_unknown) findings_.push_back({FindingRule::ReadsUnknown, Severity::Note});
    }

  private:
    void add(FindingRule rule, PassId pass, std::optional<ResourceId> resource, std::optional<PassId> other,
             Bytes bytes) {
        if (bytes > 0) findings_.push_back({rule, Severity::Warning, pass, resource, other, bytes});
    }

    void check_attachments(const RenderPass& ran, const RenderPass& ideal) {
        for (const Attachment& attachment : ran.attachments) {
            const Attachment* twin = find_attachment(ideal, attachment.view);
            if (twin == nullptr) continue;
            RanAttachment pair{attachment, *twin};
            for (const PassId member : ran.passes) note_uses(member, pair);
            if (pair.first_use == nullptr) continue;
            const auto paid = [&](const Bill& bill, TransferKind kind) {
                return bytes_of_kind(transfers_of(bill, ran), kind, attachment.view);
            };
            pair.load_bytes = paid(ran_.bill, TransferKind::Load);
            pair.excess_load_bytes = pair.load_bytes - paid(unmerged_bill_, TransferKind::Load);
            // What is multisampled only on the tile is stored by a resolve.
            const auto stored = [&](const Bill& bill) {
                const bool by_resolve = frame_.resources[attachment.view.resource].auto_resolve;
                return paid(bill, TransferKind::Store) + (by_resolve ? paid(bill, TransferKind::Resolve) : 0);
            };
            pair.excess_store_bytes = stored(ran_.bill) - stored(unmerged_bill_);
            check_attachment(pair);
        }
    }

    void check_attachment(const RanAttachment& pair) {
        const ResourceId texture = pair.ran.view.resource;
        const Format& format = *frame_.resources[texture].format;
        const FindingRule store_rule = needless_store_rule(pair);
        const Reason why = pair.ran.load_reason;
        if (why == Reason::MaskedClear ||
            (why == Reason::ScissoredClear && !frame_.passes[pair.first_user].render_area)) {
            add(FindingRule::ClearDoesNotCount, pair.first_user, texture, {}, pair.load_bytes);
        } else if (!pair.touched && format.is_depth() && loads_any_aspect(pair.ran)) {
            add(FindingRule::DepthAttachedButUntested, pair.first_user, texture, {},
                pair.excess_load_bytes + pair.excess_store_bytes);
            // That the store changes nothing is said already.
            if (store_rule == FindingRule::StoreOfUnchanged) return;
        } else if (pair.ran.load == LoadAction::Clear && loads_any_aspect(pair.ran) &&
                   !format.has_stencil_plane()) {
            add(FindingRule::StencilLoadDefeatsDepthClear, pair.first_user, texture, {}, pair.load_bytes);
        } else if (!pair.first_use->reads_discarded) {
            add(pair.cleared_after_load ? FindingRule::LoadThenClear : FindingRule::LoadNotNeeded,
                pair.first_user, texture, {}, pair.excess_load_bytes);
        }
        add(store_rule, pair.last_user, texture, pair.ran.store_cause, pair.excess_store_bytes);
    }

    void note_uses(PassId member, RanAttachment& pair) const {
        for_each_use(frame_.passes[member], [&](const Use& use, Role role) {
            if (!is_attachment(role) || use.view() != pair.ran.view) return;
            if (pair.first_use == nullptr) {
                pair.first_use = &use;
                pair.first_user = member;
                pair.cleared_after_load =
                    (use.clear && pair.ran.load == LoadAction::Load) ||
                    (use.stencil_clear && pair.ran.stencil && pair.ran.stencil->load == LoadAction::Load);
            }
            pair.last_user = member;
            const Access stencil = use.stencil_access.value_or(Access::None);
            pair.touched = pair.touched || use.access != Access::None || stencil != Access::None;
            pair.changed = pair.changed || writes(use.access) || writes(stencil);
        });
    }

    [[nodiscard]] FindingRule needless_store_rule(const RanAttachment& pair) const {
        if (pair.ideal.resolve_to && !pair.ran.resolve_to) return FindingRule::MsaaStoredOnlyToResolve;
        const bool stencil_kept = pair.ideal.stencil && pair.ideal.stencil->store == StoreAction::None;
        const bool wanted_later = pair.ideal.store == StoreAction::None ||
                                  (!pair.changed && (stencil_kept || loaded_again_.contains(&pair.ran))) ||
                                  (stores_samples(pair.ideal.store) && stencil_kept);
        return wanted_later ? FindingRule::StoreOfUnchanged : FindingRule::StoreNeverRead;
    }

    void check_transient() {
        for (const Allocation& allocation : after_.bill.memory.allocations) {
            if (allocation.memoryless_bytes == 0 ||
                std::ranges::binary_search(ran_.plan.memoryless, allocation.texture))
                continue;
            findings_.push_back({FindingRule::CouldBeTransient,
                                 Severity::Note,
                                 allocation.first_pass,
                                 allocation.texture,
                                 {},
                                 allocation.memoryless_bytes});
        }
    }

    const Frame& frame_;
    const PricedPlan& ran_;
    const PricedPlan& after_;
    const Plan& unmerged_;
    Bill unmerged_bill_;
    std::set<const Attachment*> loaded_again_;
    std::vector<Finding>& findings_;
};

}  // namespace

void find_capture_waste(const Analysis& analysis, const Plan& unmerged, std::vector<Finding>& findings) {
    WasteFinder(analysis, unmerged, findings).find();
}

}  // namespace tilecost
