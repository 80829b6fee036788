#pragma once

#include <initializer_list>
#include <optional>
#include <string>

#include "analyzer/cli/command.hpp"
#include "analyzer/engine/use_cases.hpp"

// Options that several commands have. The readers throw InputError for a bad value.
namespace tilecost {

/// Any of "device", "compression", "tile-only", "units" and "frame".
Options shared_options(std::initializer_list<std::string_view> names);
/// One for each knob.
Options what_if_options();

Overrides read_overrides(const Arguments& arguments);
Units read_units(const Arguments& arguments);
/// Refuses a `--compression` without a `--device`.
std::optional<Compression> read_compression(const Arguments& arguments);
std::optional<DeviceChoice> read_device_choice(const Invocation& call);

/// The input at `path`, with `--frame`.
std::shared_ptr<const Source> open_source(const Invocation& call, const std::string& path);
/// That with the what-ifs.
Scenario read_scenario(const Invocation& call, const std::string& path);
/// That of the first operand, with the device, the units and `--tile-only`.
FrameRequest read_frame_request(const Invocation& call);

}  // namespace tilecost
