#pragma once

#include <span>

#include "model/device/device.hpp"
#include "reports/tree/document.hpp"

// The reports of the `devices` command.
namespace tilecost {

void write_device_list(std::span<const Device> devices, Document& document);

void write_device(const Device& device, Document& document);

}  // namespace tilecost
