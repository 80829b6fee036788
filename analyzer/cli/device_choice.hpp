#pragma once

#include <optional>

#include "analyzer/cli/command.hpp"
#include "model/device/device.hpp"

namespace tilecost {

/// What `device_options()` were given; nothing without `--device`. Throws InputError, also for a
/// `--compression` without a `--device`.
std::optional<DeviceChoice> read_device_choice(const Arguments& arguments);

}  // namespace tilecost
