#pragma once

#include <optional>
#include <string>

#include "analyzer/cli/command.hpp"
#include "model/scenario/source.hpp"

// Options that several commands have. The readers throw InputError for a bad value.
namespace tilecost {

/// --frame
Options input_options();
/// One for each knob.
Options what_if_options();
/// --units
Options units_options();
/// --device, --compression
Options device_options();
/// --tile-only
Options tile_only_options();

Overrides read_overrides(const Arguments& arguments);
Units read_units(const Arguments& arguments);
/// Refuses a `--compression` without a `--device`.
std::optional<Compression> read_compression(const Arguments& arguments);
std::optional<DeviceChoice> read_device_choice(const Invocation& call);

/// The input at `path`, with `--frame`.
std::shared_ptr<const Source> open_source(const Invocation& call, const std::string& path);
/// That with the what-ifs.
Scenario read_scenario(const Invocation& call, const std::string& path);

}  // namespace tilecost
