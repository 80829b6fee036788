#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "analyzer/importers/unity_project/fields.hpp"
#include "model/urp/setting_table.hpp"

namespace tilecost::unity {

/// Where a new value of a setting would be written.
struct Slot {
    /// None if no file can hold it. Several where volumes blend.
    std::vector<std::shared_ptr<const ObjectHome>> holders;
    std::string key;  ///< its property path there
    bool is_volume_parameter = false;
    /// Volumes of partial weight blend with the default, so they can give only that.
    std::optional<double> only_value;
    /// A volume's parameter whose override is not ticked yet. The file is empty for any other.
    Place unticked;
};

struct Slots {
    std::map<std::string, Slot, std::less<>> by_path;
    /// The prefabs whose camera the scene has more than once.
    std::set<std::string> placed_twice;
};

struct StoredValue {
    std::string_view key;             ///< of its row in the table of settings
    std::optional<urp::Value> value;  ///< none: it has the table's default
    Place place;
    Slot slot;
};

using StoredValues = std::vector<StoredValue>;

/// A value for each numeric row of `section` that `takes` its key. `fields` may be empty.
void read_values(const ObjectFields& fields, urp::Section section, StoredValues& values,
                 const std::function<bool(std::string_view key)>& takes = {});

/// Replaces the row's value by one that Unity works out from other fields, so that no patch can change it.
void derive_value(StoredValues& values, std::string_view key, urp::Value value, Place place = {});

/// The row `key` from a field of another name, where a patch can change it.
void rename_value(StoredValues& values, std::string_view key, const ObjectFields& fields,
                  std::string_view field);

/// Gives the row a value if the file has none.
void default_value(StoredValues& values, std::string_view key, double value);

}  // namespace tilecost::unity
