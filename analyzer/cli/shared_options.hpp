#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "analyzer/cli/command.hpp"
#include "analyzer/importers/load_frame.hpp"
#include "model/frame/what_if.hpp"

// Options that several commands have. The readers throw InputError for a bad value.
namespace tilecost {

/// --frame
Options input_options();
/// --resolution, --fps, --msaa, --set-format, --without, --compiler, --platform
Options what_if_options();
/// --units
Options units_options();
/// --device, --compression
Options device_options();
/// --tile-only
Options tile_only_options();

LoadOptions read_load_options(const Arguments& arguments);
/// A `--device` implies its platform unless `--platform` is given.
WhatIf read_what_if(const Arguments& arguments);
Units read_units(const Arguments& arguments);

struct EditedFrame {
    Frame frame;
    std::vector<WhatIfEffect> effects;
};

/// Loads any input and applies the what-ifs. `--tile-only` sets the frame's `tile_only`.
EditedFrame load_edited_frame(const std::string& path, const Arguments& arguments);

}  // namespace tilecost
