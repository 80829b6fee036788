#include "analyzer/importers/unity_project/stored_values.hpp"

#include <algorithm>
#include <utility>

#include "model/base/decimal.hpp"

namespace tilecost::unity {
namespace {

StoredValue& stored_row(StoredValues& values, std::string_view key) {
    const auto found = std::ranges::find(values, key, &StoredValue::key);
    return found != values.end() ? *found : values.emplace_back(StoredValue{key});
}

std::shared_ptr<const ObjectHome> shared_holder(const ObjectFields& fields) {
    return fields.holder().file.empty() ? nullptr : std::make_shared<const ObjectHome>(fields.holder());
}

StoredValue stored_value(const ObjectFields& fields, std::string_view key, std::string_view field,
                         const std::shared_ptr<const ObjectHome>& holder) {
    StoredValue stored{key};
    if (const std::optional<double> number = fields.number(field)) {
        stored.value = *number;
        stored.place = fields.place(field);
    }
    if (holder) stored.slot = {{holder}, std::string(field)};
    return stored;
}

}  // namespace

void read_values(const ObjectFields& fields, urp::Section section, StoredValues& values,
                 const std::function<bool(std::string_view key)>& takes) {
    const std::shared_ptr<const ObjectHome> holder = shared_holder(fields);
    for (const urp::Setting& setting : urp::settings_of(section)) {
        if (setting.values.type >= urp::Type::Name || (takes && !takes(setting.key))) continue;
        if (setting.storage.get != nullptr) {
            values.push_back(stored_value(fields, setting.key, setting.key, holder));
            continue;
        }
        // It changes no frame, so whatever it holds is no reason to refuse the file.
        const std::string field = std::string(setting.key) + (setting.key.ends_with("Mask") ? ".m_Bits" : "");
        if (parse_decimal(fields.text(field)))
            values.push_back(stored_value(fields, setting.key, field, holder));
    }
}

void derive_value(StoredValues& values, std::string_view key, urp::Value value, Place place) {
    stored_row(values, key) = {key, std::move(value), std::move(place)};
}

void rename_value(StoredValues& values, std::string_view key, const ObjectFields& fields,
                  std::string_view field) {
    stored_row(values, key) = stored_value(fields, key, field, shared_holder(fields));
}

void default_value(StoredValues& values, std::string_view key, double value) {
    StoredValue& stored = stored_row(values, key);
    if (!stored.value) stored.value = value;
}

}  // namespace tilecost::unity
