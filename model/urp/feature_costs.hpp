#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/cost/bill.hpp"
#include "model/urp/setting_paths.hpp"

namespace tilecost::urp {

struct FeatureCost {
    std::string name;  ///< "Bloom", "Main light shadows", "Scene", a renderer feature's own name...
    Bytes bytes = 0;   ///< its share; the shares sum to the bill's total
    /// What the frame costs less with it turned off; below 0 if more. Absent without settings, and where no
    /// setting turns it off.
    std::optional<Bytes> saving_bytes;
    /// Traffic that its passes cause but do not declare. An estimate, and outside the total.
    Bytes undeclared_bytes = 0;
    std::vector<Entry> turned_off_by;  ///< what was set to find `saving_bytes`
};

/// The feature of each of `bill.transfers`. For any frame: by a pass's `feature`, else by URP's names.
std::vector<std::string> features_of_transfers(const Frame& frame, const Bill& bill);

/// Largest share first.
std::vector<FeatureCost> cost_by_feature(const Frame& frame, const Bill& bill);

/// With savings, and with the features that own no transfer but cause some, such as HDR and MSAA. `frame` was
/// built from `settings`; its `compiler` and `platform` also price each trial.
std::vector<FeatureCost> cost_by_feature(const Settings& settings, const Frame& frame, const Bill& bill);

/// The names of the stock features, for spelling hints.
std::vector<std::string_view> stock_feature_names();

}  // namespace tilecost::urp
