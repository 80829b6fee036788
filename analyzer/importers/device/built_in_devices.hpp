#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "model/device/device.hpp"

namespace tilecost {

/// The profiles of corpus/devices, by name.
const std::vector<Device>& built_in_devices();

/// The phones of corpus/phones.json: each is its GPU's profile with its screen.
const std::vector<Device>& built_in_phones();

/// A GPU or a phone, in any letter case and spacing, with or without its maker. Null if there is none.
const Device* find_built_in_device(std::string_view name);

/// What to do about a name that `find_built_in_device` does not know.
std::string device_name_hint(std::string_view typed);

}  // namespace tilecost
