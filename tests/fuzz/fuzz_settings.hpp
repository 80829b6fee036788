#pragma once

#include <cstdlib>
#include <string>

#include "analyzer/importers/settings_file/settings_file.hpp"
#include "model/frame/validate.hpp"
#include "model/urp/build_frame.hpp"
#include "model/urp/feature_costs.hpp"
#include "reports/stored/settings_json.hpp"

namespace tilecost {

/// Settings that were read can be written and read again; and if they give a frame, its features sum to its
/// total.
inline void exercise_settings(const urp::SourcedSettings& source) {
    urp::Settings named = source.settings;
    named.name = "fuzz";
    const std::string written = settings_file_text(named);
    if (settings_file_text(read_settings(JsonDocument(written, "fuzz.json").root()).settings) != written)
        std::abort();
    try {
        const Frame frame = urp::build_frame(source);
        validate(frame);
        const Bill bill = price_shipped(frame).bill;
        Bytes sum = 0;
        for (const urp::FeatureCost& cost : urp::cost_by_feature(source.settings, frame, bill))
            sum += cost.bytes;
        if (sum != bill.totals.total_bytes) std::abort();
    } catch (const InputError&) {
        // URP or the compiler refuses these settings.
    }
}

}  // namespace tilecost
