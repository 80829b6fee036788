#pragma once

#include "model/cost/bill.hpp"
#include "model/urp/settings.hpp"

namespace tilecost::urp {

/// What each of URP's passes moves beyond what it declares: the draws inside an unsafe pass, and reads that
/// the graph is not told of. It comes from reading URP, and nothing recorded checks it. `volume` gives the
/// two counts that no declaration shows.
Table<PassId, Bytes> undeclared_by_pass(const Frame& frame, const Bill& bill, const Volume& volume);

}  // namespace tilecost::urp
