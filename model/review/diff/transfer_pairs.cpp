#include "model/review/diff/transfer_pairs.hpp"

#include "model/review/diff/alignment.hpp"

namespace tilecost::diffing {
namespace {

struct TransferKey {
    std::uint32_t resource = 0;
    std::uint32_t pass = 0;
    std::uint32_t mip = 0;
    TransferKind kind{};
    Direction direction{};
    bool is_implied = false;
    Bytes bytes = 0;
    auto operator<=>(const TransferKey&) const = default;
};

/// How much of its key a transfer must share with its partner.
enum class Likeness : std::uint8_t { SamePayer, SameBytes, SamePass, SameGlobal };

TransferKey key_of_transfer(const Comparison& both, Side side, const Transfer& transfer, Likeness likeness) {
    PassId pass = transfer.pass;
    // One stay may hold several layers, each with a load and a store of its own.
    if (const Stay* stay = stay_of(both[side], transfer);
        stay != nullptr && likeness != Likeness::SamePayer) {
        pass = (transfer.kind == TransferKind::Load ? stay->first_steady : stay->last_steady).value_or(pass);
    }
    const bool is_implied = transfer.reason == Reason::SampledAsGlobal;
    // A global is charged to its first reader, whichever that now is.
    const bool any_pass = likeness == Likeness::SameGlobal && is_implied;
    return {.resource = both.shared_id(side, transfer.resource),
            .pass = any_pass ? 0 : both.shared_id(side, pass),
            .mip = transfer.mip,
            .kind = transfer.kind,
            .direction = transfer.direction,
            .is_implied = is_implied,
            .bytes = likeness <= Likeness::SameBytes ? transfer.bytes : 0};
}

}  // namespace

const Stay* stay_of(const ComparedFrame& side, const Transfer& transfer) {
    if (transfer.kind == TransferKind::Sample || transfer.kind == TransferKind::Storage) return nullptr;
    return side.stay_at(transfer.pass, transfer.resource);
}

std::vector<TransferPair> changed_transfers(const Comparison& both) {
    std::vector<TransferPair> changed;
    Sides<std::vector<bool>> paired;
    for (const Side side : both_sides) paired[side].resize(both[side].bill.transfers.size());

    for (const Likeness likeness :
         {Likeness::SamePayer, Likeness::SameBytes, Likeness::SamePass, Likeness::SameGlobal}) {
        KeyedItems<TransferKey> items;
        for (const Side side : both_sides) {
            const std::vector<Transfer>& transfers = both[side].bill.transfers;
            for (std::uint32_t i = 0; i < transfers.size(); ++i) {
                if (!paired[side][i])
                    items[side].emplace_back(key_of_transfer(both, side, transfers[i], likeness), i);
            }
        }
        for (const Link& link : link_equal_keys(std::move(items))) {
            paired.was[link.was] = true;
            paired.now[link.now] = true;
            if (both.was.bill.transfers[link.was].bytes != both.now.bill.transfers[link.now].bytes) {
                changed.push_back({link.was, link.now});
            }
        }
    }
    for (const Side side : both_sides) {
        for (std::size_t i = 0; i < paired[side].size(); ++i) {
            if (!paired[side][i]) changed.emplace_back()[side] = i;
        }
    }
    return changed;
}

}  // namespace tilecost::diffing
