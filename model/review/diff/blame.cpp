#include "model/review/diff/blame.hpp"

#include <algorithm>

#include "model/review/diff/transfer_pairs.hpp"

namespace tilecost::diffing {
namespace {

/// Questions about one transfer that only one side has.
class TransferInquiry {
  public:
    TransferInquiry(const Evidence& evidence, const Splits& splits, Side side, const Transfer& transfer)
        : evidence_(evidence),
          splits_(splits),
          side_(side),
          own_(evidence.both[side]),
          other_(evidence.both[opposite(side)]),
          transfer_(transfer),
          uses_(evidence.uses(side, transfer.resource)),
          global_uses_(evidence.global_uses(side, transfer.resource)),
          payer_(evidence.spot(side, transfer.pass)) {}

    [[nodiscard]] Suspect cause() const {
        return first_of({likely_cause(), evidence_.rules_change(), uses_.nearest(payer_),
                         evidence_.edits.of_resource[side_][transfer_.resource], global_uses_.nearest(payer_),
                         evidence_.last_resort(payer_)});
    }

  private:
    /// The same time on the tile as each plan has it, in spots.
    struct StayPair {
        const Stay& own;
        const Stay& other;
        Spot first;
        Spot last;
    };

    [[nodiscard]] Spot spot(PassId pass) const { return evidence_.spot(side_, pass); }
    [[nodiscard]] Spot other_spot(PassId pass) const { return evidence_.spot(opposite(side_), pass); }

    [[nodiscard]] Suspect likely_cause() const {
        const Stay* stay = stay_of(own_, transfer_);
        if (stay == nullptr || !stay->first_steady) return cause_in_payer();
        const bool is_load = transfer_.kind == TransferKind::Load;
        if (const Suspect own = edit_that_asks_for_it(*stay, is_load)) return own;
        const PassId steady = is_load ? *stay->first_steady : *stay->last_steady;
        const Stay& other =
            *other_.stay_at(*own_.links.passes[steady], *own_.links.resources[transfer_.resource]);
        const StayPair stays{*stay, other, std::min(spot(stay->first), other_spot(other.first)),
                             std::max(spot(stay->last), other_spot(other.last))};
        return is_load ? cause_of_load(stays) : cause_of_store(stays);
    }

    /// A capture's own change of this action, or a new use of a layer that is loaded and stored on its own.
    [[nodiscard]] Suspect edit_that_asks_for_it(const Stay& stay, bool is_load) const {
        const Edits& edits = evidence_.edits;
        const Suspect at_end = edits.of_pass[side_][is_load ? stay.first : stay.last];
        const auto is_this_action = [&](const Difference& difference) {
            const Property property = difference.property;
            return difference.resource[side_] == transfer_.resource &&
                   (is_load ? property == Property::Load || property == Property::StencilLoad
                            : property == Property::Store || property == Property::StencilStore);
        };
        if (at_end && std::ranges::any_of(edits.changes[*at_end].differences, is_this_action)) return at_end;
        bool uses_one_layer = false;
        for_each_use(own_.frame.passes[transfer_.pass], [&](const Use& use, Role role) {
            uses_one_layer = uses_one_layer || (use.resource == transfer_.resource && is_attachment(role) &&
                                                use.range.slice != Range::every_layer);
        });
        return uses_one_layer ? uses_.at(payer_) : Suspect();
    }

    /// The pass uses the resource in this way on one side only.
    [[nodiscard]] Suspect cause_in_payer() const {
        const Edits& edits = evidence_.edits;
        const Suspect direct = first_of({evidence_.presence(side_, transfer_.pass), uses_.at(payer_)});
        if (transfer_.reason != Reason::SampledAsGlobal) {
            return first_of({direct, edits.if_changes(edits.of_pass[side_][transfer_.pass],
                                                      {Property::Coverage, Property::Region})});
        }
        return first_of({direct, global_uses_.at(payer_), edit_of_named_cause(), uses_.nearest(payer_)});
    }

    /// The edit of the pass that the plan itself names, if it bears on the resource.
    [[nodiscard]] Suspect edit_of_named_cause() const {
        if (!transfer_.caused_by) return std::nullopt;
        const Spot there = spot(*transfer_.caused_by);
        return first_of({uses_.at(there), global_uses_.at(there)});
    }

    /// A split that makes the texture come onto the tile at another pass than on the other side.
    [[nodiscard]] Suspect split_at_start(const StayPair& stays) const {
        const Spot own = spot(*stays.own.first_steady);
        const Spot other = other_spot(*stays.other.first_steady);
        if (own == other) return std::nullopt;
        const Side apart_in = other < own ? side_ : opposite(side_);
        const Stay* before = (other < own ? &stays.own : &stays.other) - 1;
        while (!before->last_steady) --before;
        return splits_.trails[apart_in].first_in(evidence_.spot(apart_in, *before->last_steady), last_spot);
    }

    /// A split that makes the texture leave the tile after another pass than on the other side.
    [[nodiscard]] Suspect split_at_end(const StayPair& stays) const {
        const Spot own = spot(*stays.own.last_steady);
        const Spot other = other_spot(*stays.other.last_steady);
        if (own == other) return std::nullopt;
        return splits_.trails[own < other ? side_ : opposite(side_)].first_in(std::min(own, other),
                                                                              last_spot);
    }

    [[nodiscard]] Suspect cause_of_load(const StayPair& stays) const {
        const Spot steady = spot(*stays.own.first_steady);
        const Suspect flags = evidence_.flags_change(side_, transfer_.resource, transfer_.direction);
        return first_of({
            split_at_start(stays),
            uses_.last_in(stays.first, steady),
            transfer_.reason == Reason::LoadImported ? flags : Suspect(),
            edit_of_named_cause(),
            uses_.last_in(0, steady),
            uses_.first_in(steady, stays.last),
            split_at_end(stays),
            flags,
        });
    }

    [[nodiscard]] Suspect cause_of_store(const StayPair& stays) const {
        const Suspect flags = evidence_.flags_change(side_, transfer_.resource, transfer_.direction);
        const Suspect samples = evidence_.samples_change(side_, transfer_.resource);
        const Spot needed_at = transfer_.caused_by ? spot(*transfer_.caused_by) : last_spot;
        return first_of({
            split_at_end(stays),
            // It leaves the tile on both sides, in another form.
            is_written_out(stays.other) ? samples : Suspect(),
            edit_of_named_cause(),
            transfer_.reason == Reason::StoreImported ? flags : Suspect(),
            uses_.last_in(stays.first, stays.last),
            split_at_start(stays),
            uses_.first_in(stays.last, needed_at),
            global_uses_.last_in(stays.first, needed_at),
            flags,
            samples,
        });
    }

    [[nodiscard]] bool is_written_out(const Stay& other) const {
        const ResourceId texture = *own_.links.resources[transfer_.resource];
        return std::ranges::any_of(
            other_.plan.render_passes[other.render_pass].attachments, [&](const Attachment& each) {
                return each.view.resource == texture && (stores_samples(each.store) || resolves(each.store));
            });
    }

    const Evidence& evidence_;
    const Splits& splits_;
    Side side_;
    const ComparedFrame& own_;
    const ComparedFrame& other_;
    const Transfer& transfer_;
    const Trail& uses_;
    const Trail& global_uses_;
    Spot payer_;
};

/// A render pass takes its `area_coverage` from its first pass: that pass came or went, or its value changed.
Suspect edit_of_area(const Evidence& evidence, Side side, const Transfer& transfer) {
    if (!transfer.render_pass || transfer.kind == TransferKind::Sample ||
        transfer.kind == TransferKind::Storage)
        return std::nullopt;
    const PassId first = evidence.both[side].plan.render_passes[*transfer.render_pass].passes.front();
    const Suspect edit = evidence.edits.of_pass[side][first];
    if (!edit || !evidence.both[side].links.stayed(first)) return edit;
    const auto is_coverage = [](const Difference& difference) { return difference.key == "area_coverage"; };
    return std::ranges::any_of(evidence.edits.changes[*edit].differences, is_coverage) ? edit : std::nullopt;
}

}  // namespace

Suspect cause_of_transfer(const Evidence& evidence, const Splits& splits, Side side,
                          const Transfer& transfer) {
    return TransferInquiry(evidence, splits, side, transfer).cause();
}

std::vector<Share> causes_of_new_price(const Evidence& evidence, const Splits& splits, const Transfer& was,
                                       const Transfer& now) {
    const Edits& edits = evidence.edits;
    const Suspect resource = edits.of_resource.now[now.resource];
    const Suspect format = edits.if_changes(resource, {Property::Format, Property::BufferBytes});
    std::vector<Share> shares;
    Factors factors = was.factors;
    Bytes bytes = was.bytes;
    const auto charge = [&](Suspect suspect) {
        const Bytes next = factors.product();
        if (next == bytes) return;
        const Suspect cause = first_of(
            {suspect, edits.of_pass.now[now.pass], cause_of_transfer(evidence, splits, Side::New, now)});
        const auto same = std::ranges::find(shares, cause, &Share::cause);
        (same != shares.end() ? *same : shares.emplace_back(Share{cause})).delta_bytes += next - bytes;
        bytes = next;
    };
    const bool blocks_differ = evidence.both.was.frame.resources[was.resource].format->block_width !=
                               evidence.both.now.frame.resources[now.resource].format->block_width;

    // Size comes first, so that the other edits are priced at the new resolution, as new passes are.
    factors.width = now.factors.width;
    factors.height = now.factors.height;
    charge(blocks_differ ? format : evidence.size_change(Side::New, now.resource));
    factors.layers = now.factors.layers;
    charge(edits.if_changes(resource, {Property::Layers}));
    factors.samples = now.factors.samples;
    charge(evidence.samples_change(Side::New, now.resource));
    factors.pixel_bytes = now.factors.pixel_bytes;
    charge(format);
    factors.coverage = now.factors.coverage;
    charge(first_of({edit_of_area(evidence, Side::New, now), edit_of_area(evidence, Side::Old, was)}));
    std::erase_if(shares, [](const Share& share) { return share.delta_bytes == 0; });
    return shares;
}

}  // namespace tilecost::diffing
