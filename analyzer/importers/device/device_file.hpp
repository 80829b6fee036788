#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "analyzer/io/files.hpp"
#include "analyzer/io/json_document.hpp"
#include "model/device/device.hpp"

// The reader of the device file (docs/devices.md). reports/stored/device_json.hpp is its writer.
namespace tilecost {

/// Throws InputError.
Device read_device(JsonValue object);

/// The object's keys replace those of `device`, whose name, title and measurements are never inherited.
Device read_device_over(Device device, JsonValue object);

/// The profiles of corpus/devices, by name.
const std::vector<Device>& built_in_devices();

/// The phones of corpus/phones.json: each is its GPU's profile with its screen.
const std::vector<Device>& built_in_phones();

/// A GPU or a phone, in any letter case and spacing, with or without its maker. Null if there is none.
const Device* find_built_in_device(std::string_view name);

/// What to do about a name that `find_built_in_device` does not know.
std::string device_name_hint(std::string_view typed);

/// A built-in name, or else the path of a device file. Throws InputError, with a spelling hint for a name.
Device load_device(const Files& files, const std::string& name_or_path);

}  // namespace tilecost
