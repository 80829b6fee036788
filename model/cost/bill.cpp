#include "model/cost/bill.hpp"

#include "model/compiler/compile.hpp"
#include "model/cost/with_globals.hpp"

namespace tilecost {
namespace {

constexpr std::array<Bytes Totals::*, 5> totals_by_kind = {&Totals::load_bytes, &Totals::store_bytes,
                                                           &Totals::resolve_bytes, &Totals::sample_bytes,
                                                           &Totals::storage_bytes};

}  // namespace

void Totals::add(const Transfer& transfer) {
    // Every other sum is a part of this one.
    total_bytes = checked_sum(total_bytes, transfer.bytes);
    this->*totals_by_kind[index_of(transfer.kind)] += transfer.bytes;
    (transfer.direction == Direction::Read ? read_bytes : write_bytes) += transfer.bytes;
    if (transfer.assumed) assumed_bytes += transfer.bytes;
}

Bytes Totals::of(TransferKind kind) const {
    return this->*totals_by_kind[index_of(kind)];
}

Bill price(const Frame& frame, const Plan& plan) {
    const Table<PassId, bool> live = live_passes(frame, plan);
    const DecisiveGlobals globals(frame, live);
    Bill bill{.transfers = list_transfers_with(frame, plan, live, globals)};
    for (const Transfer& transfer : bill.transfers) bill.totals.add(transfer);
    bill.memory = count_memory_with(frame, plan, live, bill.transfers, globals);
    return bill;
}

Table<PassId, Totals> totals_by_pass(const Frame& frame, const Bill& bill) {
    Table<PassId, Totals> totals(frame.passes.size());
    for (const Transfer& transfer : bill.transfers) totals[transfer.pass].add(transfer);
    return totals;
}

Table<ResourceId, Totals> totals_by_resource(const Frame& frame, const Bill& bill) {
    Table<ResourceId, Totals> totals(frame.resources.size());
    for (const Transfer& transfer : bill.transfers) totals[transfer.resource].add(transfer);
    return totals;
}

PricedPlan price_shipped(const Frame& frame) {
    PricedPlan priced{shipped_plan(frame)};
    priced.bill = price(frame, priced.plan);
    return priced;
}

}  // namespace tilecost
