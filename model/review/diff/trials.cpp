#include "model/review/diff/trials.hpp"

#include <algorithm>

#include "model/review/diff/transfer_pairs.hpp"
#include "model/review/diff/undo.hpp"

namespace tilecost::diffing {
namespace {

/// Edits times passes. It keeps a diff linear in the size of its frames.
constexpr std::size_t most_passes_tried = 10'000;

bool can_be_taken_back(const Change& change) {
    return change.kind == ChangeKind::PassAdded || change.kind == ChangeKind::PassRemoved ||
           change.kind == ChangeKind::PassMoved || change.kind == ChangeKind::PassChanged ||
           change.kind == ChangeKind::ResourceChanged || change.kind == ChangeKind::Compiler ||
           change.kind == ChangeKind::Platform;
}

bool is_worth_trying(const Comparison& both, const Edits& edits) {
    const Frame& was = both.was.frame;
    const Frame& now = both.now.frame;
    const auto count = static_cast<std::size_t>(std::ranges::count_if(edits.changes.rows, can_be_taken_back));
    const std::size_t size =
        std::max({was.passes.size(), now.passes.size(), was.resources.size(), now.resources.size()});
    return !ships_captured(was) && !ships_captured(now) && was.graphs == now.graphs &&
           edits.changes.size() > 1 && count * size <= most_passes_tried;
}

}  // namespace

Trials::Trials(const Comparison& both, const Edits& edits) {
    if (!is_worth_trying(both, edits)) return;
    for (const Side side : both_sides) {
        needs_[side].resize(both[side].bill.transfers.size());
        was_tried_[side].rows.resize(edits.changes.size());
        for (const ChangeId id : edits.changes.ids()) {
            if (can_be_taken_back(edits.changes[id])) try_without(both, side, id, edits.changes[id]);
        }
    }
}

void Trials::try_without(const Comparison& both, Side side, ChangeId id, const Change& change) {
    std::optional<Frame> frame = frame_without(both, side, change);
    if (!frame) return;
    Sides<PricedFrame> sides;
    try {
        sides.now.priced = price_shipped(*frame);
    } catch (const InputError&) {
        return;  // the edit makes sense only together with another
    }
    sides.now.frame = std::move(*frame);
    sides.was.frame = both[side].frame;
    sides.was.priced.plan = both[side].plan;
    sides.was.priced.bill = both[side].bill;
    const Matching matching = match_frames(sides);
    for (const TransferPair& pair : changed_transfers(Comparison(sides, matching))) {
        if (!pair.now) needs_[side][*pair.was].push_back(id);
    }
    was_tried_[side][id] = true;
}

Suspect Trials::verdict(Side side, std::size_t transfer, Suspect suspect) const {
    if (needs_[side].empty() || !suspect || !was_tried_[side][*suspect]) return suspect;
    const std::vector<ChangeId>& needed = needs_[side][transfer];
    return needed.empty() || std::ranges::find(needed, *suspect) != needed.end() ? suspect : needed.front();
}

}  // namespace tilecost::diffing
