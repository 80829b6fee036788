#include "analyzer/cli/shared_options.hpp"

#include <algorithm>
#include <limits>

#include "analyzer/importers/device/device_file.hpp"
#include "model/scenario/values.hpp"

namespace tilecost {

Options shared_options(std::initializer_list<std::string_view> names) {
    static const Options all{
        {"device", "NAME|FILE",
         "Add an estimate of what this device's counters would show. `tilecost devices` lists the names. "
         "Implies the device's platform."},
        {"compression", "none|lossless", "The framebuffer compression that the estimate assumes."},
        {"tile-only", "", "Check the frame against the rules of Unity's Tile-Only Mode."},
        {"units", "binary|decimal", "Whether 1 MB is 1,048,576 bytes (the default) or 1,000,000."},
        {"frame", "N",
         "Which frame of a capture that holds several, counted from 1. The default is the last whole one "
         "that draws."}};
    Options options;
    for (const std::string_view name : names) options.push_back(*std::ranges::find(all, name, &Option::name));
    return options;
}

Options what_if_options() {
    Options options;
    for (const Knob& knob : knobs())
        options.push_back(
            {std::string(knob.option), std::string(knob.type.name), knob.help, knob.type.is_repeatable()});
    return options;
}

Overrides read_overrides(const Arguments& arguments) {
    Overrides overrides;
    for (const Knob& knob : knobs()) {
        for (const std::string& text : arguments.values(knob.option))
            overrides.push_back(read_override(knob.option, text));
    }
    return overrides;
}

Units read_units(const Arguments& arguments) {
    return parse_choice<Units>("units", arguments.value("units").value_or("binary"));
}

std::optional<Compression> read_compression(const Arguments& arguments) {
    const auto text = arguments.value("compression");
    if (!text) return std::nullopt;
    const auto compression = parse_choice<Compression>("compression", *text);
    if (arguments.has("device")) return compression;
    throw InputError({}, "--compression needs a --device, because GPUs differ in which images they compress.",
                     "Add one, such as --device mali-g78. tilecost devices lists them.");
}

std::optional<DeviceChoice> read_device_choice(const Invocation& call) {
    const Compression compression = read_compression(call.arguments).value_or(Compression::Lossless);
    const auto device = call.arguments.value("device");
    if (!device) return std::nullopt;
    return DeviceChoice{load_device(call.inputs.files(), *device), compression};
}

std::shared_ptr<const Source> open_source(const Invocation& call, const std::string& path) {
    const auto frame = call.arguments.value("frame");
    if (!frame) return call.inputs.open(path);
    return call.inputs.open(path, parse_count("frame", *frame, 1, std::numeric_limits<std::uint32_t>::max()));
}

Scenario read_scenario(const Invocation& call, const std::string& path) {
    // A slip in an option is told before a long read.
    Overrides overrides = read_overrides(call.arguments);
    return {open_source(call, path), std::move(overrides)};
}

FrameRequest read_frame_request(const Invocation& call) {
    FrameRequest request;
    request.units = read_units(call.arguments);
    request.device = read_device_choice(call);
    request.tile_only = call.arguments.has("tile-only");
    request.scenario = read_scenario(call, call.arguments.operands.at(0));
    return request;
}

}  // namespace tilecost
