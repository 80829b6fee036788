#pragma once

#include <span>
#include <vector>

#include "model/cost/bill.hpp"
#include "model/frame/decisive_globals.hpp"

// The two halves of `price`, which share one search for what `use_all_globals` reads.
namespace tilecost {

std::vector<Transfer> list_transfers_with(const Frame& frame, const Plan& plan,
                                          const Table<PassId, bool>& live, const DecisiveGlobals& globals);

Memory count_memory_with(const Frame& frame, const Plan& plan, const Table<PassId, bool>& live,
                         std::span<const Transfer> transfers, const DecisiveGlobals& globals);

}  // namespace tilecost
