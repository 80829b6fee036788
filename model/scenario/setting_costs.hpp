#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/scenario/derivation.hpp"

namespace tilecost {

/// The frame with one setting at another value.
struct ValueCost {
    urp::Value value;
    std::optional<Bytes> total_bytes;  ///< none where URP or its compiler refuses that value
    std::string rejection;             ///< then, why
    /// What URP then stops following, such as MSAA under Deferred: the saving may come from that.
    std::vector<std::string> remarks;
};

struct SettingCost {
    urp::Entry entry;  ///< for a stock feature that the renderer lacks, its path is the short name
    std::string label;
    std::string name;               ///< the shortest that `--set` takes for this value alone
    Place place;                    ///< from the project's top; none where no file holds the value
    bool was_set = false;           ///< by an override, so it differs from the file
    std::vector<ValueCost> others;  ///< none for a fact about the scene or the GPU
};

/// Each setting that can change the frame, in the Inspector's order. Every other value is built and priced.
std::vector<SettingCost> setting_costs(const Derivation& derivation);

}  // namespace tilecost
