#include "model/review/tile_only/tile_only.hpp"

#include <algorithm>
#include <span>

#include "model/frame/attachments.hpp"
#include "model/review/tile_only/recorded_rules.hpp"
#include "model/review/tile_only/urp_features.hpp"
#include "model/urp/costs/urp_names.hpp"

namespace tilecost {
namespace {

using TransferList = std::vector<const Transfer*>;

bool leaves_the_tile(const Transfer& transfer) {
    return transfer.render_pass &&
           (transfer.kind == TransferKind::Store || transfer.kind == TransferKind::Resolve);
}

/// The screen is meant to be stored in the end, and so is a headset's depth, for its compositor.
bool may_end_in_memory(const Resource& texture) {
    return urp::is_screen_target(texture) &&
           (!texture.format->is_depth() || texture.layers > 1 || texture.persistent.value_or(false));
}

/// Finds the transfers behind each violation, and keeps a total in which each counts once.
class OffTileBytes {
  public:
    OffTileBytes(const Frame& frame, const Bill& bill)
        : frame_(frame),
          transfers_(bill.transfers),
          of_texture_(frame.resources.size()),
          global_reads_(frame.resources.size()),
          counted_(bill.transfers.size()) {
        for (const Transfer& transfer : bill.transfers) {
            of_texture_[transfer.resource].push_back(&transfer);
            if (transfer.reason == Reason::SampledAsGlobal)
                global_reads_[transfer.resource].push_back(&transfer);
        }
    }

    /// What `pass` moves of the texture, and the store that brought it to memory just before.
    Bytes used_from_memory(PassId pass, ResourceId texture) {
        const TransferList& all = of_texture_[texture];
        const auto first = std::ranges::lower_bound(all, pass, {}, &Transfer::pass);
        const std::span own(first, std::ranges::upper_bound(all, pass, {}, &Transfer::pass));
        const bool stored_anyway = may_end_in_memory(frame_.resources[texture]);
        Bytes bytes = own.empty() || stored_anyway ? 0 : stores_ending_at(all, first);
        for (const Transfer* transfer : own) bytes += count(*transfer);
        return bytes;
    }

    Bytes read_as_global_after(PassId pass, ResourceId texture) {
        const auto read = std::ranges::upper_bound(global_reads_[texture], pass, {}, &Transfer::pass);
        return read == global_reads_[texture].end() ? 0 : used_from_memory((*read)->pass, texture);
    }

    /// The load by `pass`, and the store that it takes up.
    Bytes round_trip_to(PassId pass, ResourceId texture) {
        const TransferList& all = of_texture_[texture];
        auto at = std::ranges::lower_bound(all, pass, {}, &Transfer::pass);
        if (at == all.end() || (*at)->pass != pass || (*at)->kind != TransferKind::Load) return 0;
        const Bytes load = count(**at);
        while (at != all.begin() && (*(at - 1))->kind == TransferKind::Sample) --at;
        return load + stores_ending_at(all, at);
    }

    /// Every load and store of a render pass, but for the stores of `allowed`.
    Bytes loaded_and_stored(ResourceId texture, std::optional<std::uint32_t> allowed) {
        Bytes bytes = 0;
        for (const Transfer* transfer : of_texture_[texture]) {
            const bool is_load = transfer->render_pass && transfer->kind == TransferKind::Load;
            if (is_load || (leaves_the_tile(*transfer) && transfer->render_pass != allowed))
                bytes += count(*transfer);
        }
        return bytes;
    }

    Bytes total_bytes = 0;

  private:
    /// The stores and resolves of one pass that stand just before `end`.
    Bytes stores_ending_at(const TransferList& all, TransferList::const_iterator end) {
        Bytes bytes = 0;
        for (auto at = end; at != all.begin() && (*(at - 1))->pass == (*(end - 1))->pass; --at) {
            if (leaves_the_tile(**(at - 1))) bytes += count(**(at - 1));
        }
        return bytes;
    }

    Bytes count(const Transfer& transfer) {
        const auto index = static_cast<std::size_t>(&transfer - transfers_.data());
        if (!counted_[index]) total_bytes += transfer.bytes;
        counted_[index] = true;
        return transfer.bytes;
    }

    const Frame& frame_;
    std::span<const Transfer> transfers_;
    Table<ResourceId, TransferList> of_texture_;  ///< ordered by pass
    Table<ResourceId, TransferList> global_reads_;
    std::vector<bool> counted_;
};

Bytes bytes_of_violation(const TileOnlyViolation& violation, OffTileBytes& bytes) {
    switch (violation.rule) {
        case TileOnlyRule::Interrupted: return bytes.round_trip_to(*violation.other_pass, violation.texture);
        case TileOnlyRule::Published: return bytes.read_as_global_after(violation.pass, violation.texture);
        default: return bytes.used_from_memory(violation.pass, violation.texture);
    }
}

struct Attached {
    std::uint32_t render_pass;
    const Attachment* attachment;
};

bool is_stored(const Frame& frame, const Attachment& attachment) {
    const bool resolves_to_screen =
        attachment.resolve_to && frame.resources[attachment.resolve_to->resource].backbuffer;
    return stores_any_aspect(attachment) || (resolves(attachment.store) && !resolves_to_screen);
}

/// The first or last member of the render pass that attaches `texture`.
PassId attaching_member(const Frame& frame, const RenderPass& render_pass, ResourceId texture, bool first) {
    std::optional<PassId> found;
    for (const PassId member : render_pass.passes) {
        for_each_use(frame.passes[member], [&](const Use& use, Role role) {
            if (is_attachment(role) && use.resource == texture && !(first && found)) found = member;
        });
    }
    return found.value_or(render_pass.passes.front());
}

/// T5. `places` is where the plan attaches the texture, in order.
std::optional<TileOnlyViolation> check_stays_on_tile(const Frame& frame, const Plan& plan, ResourceId texture,
                                                     std::span<const Attached> places, OffTileBytes& bytes) {
    if (places.empty()) return std::nullopt;
    const std::uint32_t last = places.back().render_pass;
    const auto allowed = may_end_in_memory(frame.resources[texture]) ? std::optional(last) : std::nullopt;
    TileOnlyViolation violation{.rule = TileOnlyRule::OffTile, .texture = texture};
    bool is_found = false;
    std::optional<std::uint32_t> previous;
    for (const auto& [index, attachment] : places) {
        const bool loaded = loads_any_aspect(*attachment);
        const bool stored = is_stored(frame, *attachment) && index != allowed;
        violation.render_passes += index != previous ? 1 : 0;
        violation.loads += loaded ? 1 : 0;
        violation.stores += stored ? 1 : 0;
        previous = index;
        if (is_found || (!loaded && !stored && index == last)) continue;
        is_found = true;
        const RenderPass& render_pass = plan.render_passes[index];
        violation.pass = attaching_member(frame, render_pass, texture, loaded);
        if (loaded) continue;
        const auto reader = attachment->resolve_cause ? attachment->resolve_cause : attachment->store_cause;
        violation.other_pass = index != last && render_pass.ended_by ? render_pass.ended_by : reader;
    }
    if (!is_found) return std::nullopt;
    violation.bytes = bytes.loaded_and_stored(texture, allowed);
    return violation;
}

}  // namespace

TileOnlyResult validate_tile_only(const Frame& frame, const PricedPlan& priced) {
    TileOnlyResult result = check_recorded_passes(frame);
    OffTileBytes bytes(frame, priced.bill);
    for (TileOnlyViolation& violation : result.violations)
        violation.bytes = bytes_of_violation(violation, bytes);

    Table<ResourceId, std::vector<Attached>> places(frame.resources.size());
    for (std::uint32_t index = 0; index < priced.plan.render_passes.size(); ++index) {
        for (const Attachment& attachment : priced.plan.render_passes[index].attachments) {
            places[attachment.view.resource].push_back({index, &attachment});
        }
    }
    for (const ResourceId texture : result.tracked) {
        if (auto violation = check_stays_on_tile(frame, priced.plan, texture, places[texture], bytes)) {
            result.violations.push_back(std::move(*violation));
        }
    }

    std::ranges::stable_sort(result.violations, {},
                             [](const TileOnlyViolation& each) { return std::pair(each.rule, each.pass); });
    guess_urp_features(frame, result.violations);
    result.off_tile_bytes = bytes.total_bytes;
    return result;
}

}  // namespace tilecost
