#pragma once

#include <string>
#include <vector>

#include "analyzer/importers/device/built_in_devices.hpp"
#include "analyzer/io/files.hpp"
#include "analyzer/io/json_document.hpp"
#include "model/device/device.hpp"

// The reader of the device file (docs/devices.md). reports/stored/device_json.hpp is its writer.
namespace tilecost {

/// Throws InputError.
Device read_device(JsonValue object);

/// The object's keys replace those of `device`, whose name, title and measurements are never inherited.
Device read_device_over(Device device, JsonValue object);

/// A built-in name, or else the path of a device file. Throws InputError, with a spelling hint for a name.
Device load_device(const Files& files, const std::string& name_or_path);

}  // namespace tilecost
