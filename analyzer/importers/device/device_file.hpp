#pragma once

#include <string>
#include <vector>

#include "analyzer/io/files.hpp"
#include "analyzer/io/json_document.hpp"
#include "model/device/device.hpp"

// The reader of the device file (docs/devices.md). reports/stored/device_json.hpp is its writer.
namespace tilecost {

/// Throws InputError.
Device read_device(JsonValue object);

/// The profiles of corpus/devices, by name.
const std::vector<Device>& built_in_devices();

/// In any letter case; null if there is none.
const Device* find_built_in_device(std::string_view name);

/// A built-in name, or else the path of a device file. Throws InputError, with a spelling hint for a name.
Device load_device(const Files& files, const std::string& name_or_path);

}  // namespace tilecost
