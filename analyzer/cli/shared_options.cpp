#include "analyzer/cli/shared_options.hpp"

#include <limits>

#include "analyzer/cli/device_choice.hpp"
#include "analyzer/cli/option_values.hpp"
#include "reports/commands/analysis/notices.hpp"

namespace tilecost {

Options input_options() {
    return {{"frame", "N",
             "Which frame of a capture that holds several, counted from 1. The default is the last whole one "
             "that draws."}};
}

Options what_if_options() {
    return {
        {"resolution", "WxH",
         "What if the screen had this size, or 720p, 1080p, 1440p or 4k. Textures that follow the screen "
         "scale with it."},
        {"fps", "N", "What if it ran at N frames a second."},
        {"msaa", "N", "What if the multisampled targets had 1, 2, 4 or 8 samples."},
        {"set-format", "TEXTURE=FORMAT", "What if TEXTURE, a name or a glob, had this format.", true},
        {"without", "PASS", "What if PASS, a name or a glob, were not there.", true},
        {"compiler", "NAME",
         "The rule set: " + choices_text(enum_names(Compiler{})) + ". The default is the frame's."},
        {"platform", "NAME", choices_text(enum_names(Platform{})) + ". The default is the frame's."},
    };
}

Options units_options() {
    return {{"units", "binary|decimal", "Whether 1 MB is 1,048,576 bytes (the default) or 1,000,000."}};
}

Options device_options() {
    return {{"device", "NAME|FILE",
             "Add an estimate of what this device's counters would show. `tilecost devices` lists the names. "
             "Implies the device's platform."},
            {"compression", "none|lossless", "The framebuffer compression that the estimate assumes."}};
}

Options tile_only_options() {
    return {{"tile-only", "", "Check the frame against the rules of Unity's Tile-Only Mode."}};
}

LoadOptions read_load_options(const Arguments& arguments) {
    LoadOptions options;
    if (const auto frame = arguments.value("frame")) {
        options.frame = parse_count("frame", *frame, 1, std::numeric_limits<std::uint32_t>::max());
    }
    return options;
}

WhatIf read_what_if(const Arguments& arguments) {
    WhatIf what_if{.without = arguments.values("without")};
    if (const auto text = arguments.value("resolution"))
        what_if.resolution = parse_resolution("resolution", *text);
    if (const auto text = arguments.value("fps")) what_if.fps = parse_fps("fps", *text);
    if (const auto text = arguments.value("msaa")) what_if.msaa = parse_sample_count("msaa", *text);
    for (const std::string& text : arguments.values("set-format")) {
        what_if.formats.push_back(parse_format_change("set-format", text));
    }
    if (const auto text = arguments.value("compiler"))
        what_if.compiler = parse_choice<Compiler>("compiler", *text);
    if (const auto text = arguments.value("platform")) {
        what_if.platform = parse_choice<Platform>("platform", *text);
    } else if (const auto choice = read_device_choice(arguments)) {
        what_if.platform = choice->device.platform;
    }
    return what_if;
}

Units read_units(const Arguments& arguments) {
    const std::array<std::string_view, 2> names = {units_name(Units::Binary), units_name(Units::Decimal)};
    return static_cast<Units>(parse_one_of("units", arguments.value("units").value_or("binary"), names));
}

EditedFrame load_edited_frame(const std::string& path, const Arguments& arguments) {
    WhatIf what_if = read_what_if(arguments);
    EditedFrame edited{load_frame(path, read_load_options(arguments))};
    // The user did not ask for a platform that a device only implies, so need not hear that it is no change.
    if (!arguments.has("platform") && what_if.platform == edited.frame.platform) what_if.platform.reset();
    edited.effects = apply_what_if(edited.frame, what_if);
    if (arguments.has("tile-only")) edited.frame.tile_only = true;
    return edited;
}

}  // namespace tilecost
