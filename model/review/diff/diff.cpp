#include "model/review/diff/diff.hpp"

#include <algorithm>
#include <cstdlib>

#include "model/review/diff/blame.hpp"
#include "model/review/diff/false_savings.hpp"
#include "model/review/diff/transfer_pairs.hpp"
#include "model/review/diff/trials.hpp"

namespace tilecost {
namespace diffing {
namespace {

/// Hangs bytes and consequences on the changes that caused them.
class ChangeLedger {
  public:
    explicit ChangeLedger(const Comparison& both)
        : both_(both),
          edits_(find_edits(both)),
          evidence_(both, edits_),
          splits_(find_splits(evidence_)),
          trials_(both, edits_),
          spill_causes_(both.now.frame.resources.size()) {}

    std::vector<Change> settle() {
        for (const TransferPair& pair : changed_transfers(both_)) charge(pair);
        for (const Split& split : splits_.list) {
            const auto kind = split.apart_in == Side::New ? ConsequenceKind::Split : ConsequenceKind::Merged;
            change_of(split.cause).consequences.push_back({kind, split.pass, split.next_pass});
        }
        for (const Side side : both_sides) note_memoryless_only_in(side);
        for (const PassId pass : both_.now.frame.passes.ids()) note_culling(pass);
        if (!other_.transfers.empty() || !other_.consequences.empty()) edits_.changes.add(std::move(other_));
        return std::move(edits_.changes.rows);
    }

  private:
    Change& change_of(Suspect cause) { return cause ? edits_.changes[*cause] : other_; }

    void book(Suspect cause, const TransferPair& pair, Bytes delta_bytes) {
        Change& change = change_of(cause);
        change.transfers.push_back({pair, delta_bytes});
        change.delta_bytes += delta_bytes;
    }

    void charge(const TransferPair& pair) {
        if (pair.was && pair.now) {
            for (const Share& share :
                 causes_of_new_price(evidence_, splits_, both_.was.bill.transfers[*pair.was],
                                     both_.now.bill.transfers[*pair.now])) {
                book(share.cause, pair, share.delta_bytes);
            }
            return;
        }
        const Side side = pair.now ? Side::New : Side::Old;
        const Transfer& transfer = both_[side].bill.transfers[*pair[side]];
        const Suspect cause =
            trials_.verdict(side, *pair[side], cause_of_transfer(evidence_, splits_, side, transfer));
        book(cause, pair, side == Side::New ? transfer.bytes : -transfer.bytes);
        if (const auto texture = in_new_frame(side, transfer.resource)) {
            spill_causes_[*texture] = first_of({spill_causes_[*texture], cause});
        }
    }

    [[nodiscard]] std::optional<ResourceId> in_new_frame(Side side, ResourceId resource) const {
        return side == Side::New ? resource : both_.was.links.resources[resource];
    }

    /// Nothing is won or lost for a texture that the other plan does not use.
    void note_memoryless_only_in(Side side) {
        const ComparedFrame& own = both_[side];
        const ComparedFrame& other = both_[opposite(side)];
        Table<ResourceId, bool> takes_memory(other.frame.resources.size());
        for (const Allocation& allocation : other.bill.memory.allocations)
            takes_memory[allocation.texture] = true;
        for (const ResourceId texture : other.plan.memoryless) takes_memory[texture] = false;

        for (const ResourceId texture : own.plan.memoryless) {
            const auto counterpart = own.links.resources[texture];
            if (!counterpart || !takes_memory[*counterpart]) continue;
            const auto kind =
                side == Side::New ? ConsequenceKind::MemorylessWon : ConsequenceKind::MemorylessLost;
            change_of(cause_of_memoryless(side, texture))
                .consequences.push_back({.kind = kind, .texture = in_new_frame(side, texture)});
        }
    }

    [[nodiscard]] Suspect cause_of_memoryless(Side side, ResourceId texture) const {
        const std::vector<Stay>& stays = both_[side].stays[texture];
        const Spot first = stays.empty() ? 0 : evidence_.spot(side, stays.front().first);
        const Spot last = stays.empty() ? 0 : evidence_.spot(side, stays.back().last);
        const bool platform_decides = answers_of(both_.was.frame.platform).memoryless !=
                                      answers_of(both_.now.frame.platform).memoryless;
        return first_of({platform_decides ? edits_.setting(ChangeKind::Platform) : Suspect(),
                         spill_causes_[*in_new_frame(side, texture)],
                         evidence_.flags_change(side, texture, Direction::Write),
                         splits_.trails[opposite(side)].first_in(first, last),
                         evidence_.uses(side, texture).nearest(first), evidence_.last_resort(first)});
    }

    void note_culling(PassId pass) {
        const auto old_pass = both_.now.links.passes[pass];
        if (!old_pass || both_.was.live[*old_pass] == both_.now.live[pass]) return;
        const bool is_revived = both_.now.live[pass];
        const Suspect cause =
            is_revived ? evidence_.presence(Side::New, pass) : evidence_.presence(Side::Old, *old_pass);
        change_of(cause).consequences.push_back(
            {is_revived ? ConsequenceKind::Revived : ConsequenceKind::Culled, pass});
    }

    const Comparison& both_;
    Edits edits_;
    Evidence evidence_;
    Splits splits_;
    Trials trials_;
    /// For each texture of the new frame, what made the first of its transfers appear or vanish.
    Table<ResourceId, Suspect> spill_causes_;
    Change other_{ChangeKind::Other};
};

void put_largest_first(std::vector<Change>& changes) {
    for (Change& change : changes) {
        std::ranges::stable_sort(change.transfers, std::greater{},
                                 [](const TransferChange& each) { return std::abs(each.delta_bytes); });
    }
    std::ranges::stable_sort(changes, std::greater{}, [](const Change& change) {
        const bool is_rename =
            change.kind == ChangeKind::PassRenamed || change.kind == ChangeKind::ResourceRenamed;
        return std::tuple(std::abs(change.delta_bytes), !change.consequences.empty(), !is_rename);
    });
}

std::vector<Mismatch> mismatches_between(const Frame& was, const Frame& now) {
    std::vector<Mismatch> found;
    if (was.compiler != now.compiler) found.push_back(Mismatch::Compiler);
    if (was.platform != now.platform) found.push_back(Mismatch::Platform);
    if (was.resolution != now.resolution) found.push_back(Mismatch::Resolution);
    if (was.fps != now.fps) found.push_back(Mismatch::Fps);
    if (ships_captured(was) != ships_captured(now)) found.push_back(Mismatch::PlanSource);
    return found;
}

}  // namespace
}  // namespace diffing

Diff diff_frames(Frame old_frame, Frame new_frame) {
    PricedPlan old_plan = price_shipped(old_frame);
    PricedPlan new_plan = price_shipped(new_frame);
    return diff_priced({std::move(old_frame), std::move(old_plan)},
                       {std::move(new_frame), std::move(new_plan)});
}

Diff diff_without_changes(Sides<PricedFrame> sides) {
    Diff diff{.sides = std::move(sides)};
    diff.matching = match_frames(diff.sides);
    for (const Side side : both_sides) diff.occurrences[side] = name_occurrences(diff.frame(side));
    diff.delta_bytes = diff.bill(Side::New).totals.total_bytes - diff.bill(Side::Old).totals.total_bytes;
    diff.mismatches = diffing::mismatches_between(diff.frame(Side::Old), diff.frame(Side::New));
    return diff;
}

Diff diff_priced(PricedFrame old_side, PricedFrame new_side) {
    Diff diff = diff_without_changes({std::move(old_side), std::move(new_side)});
    const diffing::Comparison both(diff.sides, diff.matching);
    diff.changes = diffing::ChangeLedger(both).settle();
    diffing::put_largest_first(diff.changes);
    if (!diff.changes.empty()) diff.losses = losses_between(diff.sides, diff.matching);
    return diff;
}

}  // namespace tilecost
