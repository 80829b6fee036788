#include "model/scenario/setting_costs.hpp"

#include <algorithm>
#include <map>

#include "model/cost/bill.hpp"
#include "model/urp/build_frame.hpp"
#include "model/urp/value_words.hpp"

namespace tilecost {
namespace {

bool is_listed_setting(const urp::Settings& settings, const urp::Setting& setting) {
    return setting.matters() && setting.since <= settings.version &&
           setting.section != urp::Section::Feature &&
           (setting.section != urp::Section::Xr || settings.target == urp::Target::Quest);
}

std::vector<urp::Remark> remarks_on(const urp::Settings& settings) {
    std::vector<urp::Remark> remarks;
    urp::build_frame(settings, remarks);
    return remarks;
}

ValueCost cost_of_value(const Derivation& derivation, const std::vector<urp::Remark>& known,
                        const urp::Entry& entry, const urp::Value& value) {
    ValueCost cost{value};
    urp::Settings settings = derivation.source.settings;
    try {
        urp::set_by_name(settings, entry.path, urp::stored_text(value));
        cost.total_bytes = price_shipped(frame_with(derivation, settings)).bill.totals.total_bytes;
        for (urp::Remark& remark : remarks_on(settings)) {
            if (std::ranges::count(known, remark) == 0) cost.remarks.push_back(std::move(remark.text));
        }
    } catch (const urp::SettingsFail& fail) {
        cost.rejection = fail.cause;
    } catch (const InputError& error) {
        const std::string_view message = error.what();
        cost.rejection = message.substr(0, message.find('\n'));
    }
    return cost;
}

}  // namespace

std::vector<SettingCost> setting_costs(const Derivation& derivation) {
    const urp::Settings& settings = derivation.source.settings;
    std::vector<urp::Entry> entries = urp::list_values(settings);
    std::map<const urp::Setting*, std::size_t> holders;
    for (const urp::Entry& entry : entries) ++holders[entry.setting];
    for (const urp::Setting& setting : urp::all_settings()) {
        if (setting.key == "m_Active" && !setting.short_name.empty() && holders[&setting] == 0)
            entries.push_back({std::string(setting.short_name), &setting, 0.0});
    }

    const std::vector<urp::Remark> known = remarks_on(settings);
    std::vector<SettingCost> costs;
    for (const urp::Entry& entry : entries) {
        const urp::Setting& setting = *entry.setting;
        if (!is_listed_setting(settings, setting)) continue;
        SettingCost& cost =
            costs.emplace_back(SettingCost{entry, urp::entry_label(settings, entry), entry.path});
        if (!setting.short_name.empty() && holders[&setting] == 1) cost.name = setting.short_name;
        if (const Place* place = derivation.source.place_of(entry.path)) cost.place = *place;
        cost.was_set = std::ranges::count(derivation.set, entry.path, &urp::Entry::path) > 0;
        // A scene can have hundreds of 2D lights, and each trial builds them all.
        if (!setting.is_adjustable() || setting.section == urp::Section::Light2D) continue;
        for (const urp::Value& value : urp::values_to_try(setting, settings.version)) {
            if (value != entry.value) cost.others.push_back(cost_of_value(derivation, known, entry, value));
        }
    }
    return costs;
}

}  // namespace tilecost
