#pragma once

#include <nlohmann/json_fwd.hpp>
#include <span>
#include <string>

#include "model/device/estimate.hpp"

namespace tilecost {

/// The device file. Reading it back changes nothing.
std::string device_file_text(const Device& device);

/// `{"version": 1, "devices": [...]}`, each as in its device file.
std::string device_list_json(std::span<const Device> devices);

/// Adds `estimated_bytes`, `estimated_low_bytes` and `estimated_high_bytes` to a plan's `totals`, or to a
/// row.
void add_estimated_bytes(nlohmann::ordered_json& object, const EstimatedBytes& estimated);

/// A plan's `estimate`: the device, compression, power, resources, tile facts and what is assumed.
nlohmann::ordered_json estimate_json(const Frame& frame, const Estimate& estimate);

}  // namespace tilecost
