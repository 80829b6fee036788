#include "analyzer/importers/device/device_file.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "analyzer/importers/frame_file/frame_file.hpp"
#include "model/base/names.hpp"
#include "reports/stored/device_json.hpp"

namespace tilecost {
namespace {

/// A figure is its value alone, or an object that also says where the value comes from.
Basis read_basis(JsonValue figure) {
    const auto source = figure.is_object() ? figure.find("source") : std::nullopt;
    const auto assumed = figure.is_object() ? figure.find("assumed") : std::nullopt;
    if (source && assumed)
        assumed->refuse(R"(A figure has a "source" or is "assumed", not both.)", "Remove one of them.");
    if (source && !source->text().empty()) return {false, source->string()};
    return {true, assumed ? assumed->string() : "The device file gives no source."};
}

JsonValue plain_figure_value(JsonValue figure) {
    if (!figure.is_object()) return figure;
    figure.allow_keys("a figure", {"value", "source", "assumed"});
    return figure.at("value");
}

void read_value(JsonValue figure, const FigureField& field, Spread& spread) {
    if (figure.is_object()) figure.allow_keys("a figure", {"value", "low", "high", "source", "assumed"});
    const double likely = (figure.is_object() ? figure.at("value") : figure).number(field.least, field.most);
    spread = {likely, likely, likely};
    if (!figure.is_object()) return;
    figure.read("low", spread.low, field.least, likely);
    figure.read("high", spread.high, likely, field.most);
}

void read_value(JsonValue figure, const FigureField& field, Bytes& bytes) {
    bytes =
        plain_figure_value(figure).integer(static_cast<Bytes>(field.least), static_cast<Bytes>(field.most));
}

void read_value(JsonValue figure, const FigureField& /*field*/, bool& flag) {
    flag = plain_figure_value(figure).boolean();
}

void read_value(JsonValue figure, const FigureField& /*field*/, Extent& extent) {
    extent = read_resolution(plain_figure_value(figure));
}

void read_value(JsonValue figure, const FigureField& /*field*/, GeometryPath& path) {
    path = plain_figure_value(figure).choice<GeometryPath>();
}

void read_value(JsonValue figure, const FigureField& /*field*/, std::vector<ImageFlag>& flags) {
    for (const JsonValue item : plain_figure_value(figure).items()) flags.push_back(item.choice<ImageFlag>());
}

/// A plain name may be any API's; it is kept as Unity's, which globs match too.
std::vector<std::string> read_format_globs(JsonValue list) {
    std::vector<std::string> globs;
    for (const JsonValue item : list.items()) {
        const std::string_view text = item.text();
        if (text.find_first_of("*?") == std::string_view::npos) {
            globs.emplace_back(read_format(item).name);
            continue;
        }
        if (std::ranges::none_of(all_formats(),
                                 [&](const Format& f) { return glob_matches(text, f.name); })) {
            item.refuse(fmt::format("No format matches \"{}\".", text),
                        "A pattern matches Unity's names in their letter case; tilecost formats lists them.");
        }
        globs.emplace_back(text);
    }
    return globs;
}

void read_value(JsonValue figure, const FigureField& /*field*/, FormatSet& set) {
    figure.allow_keys("a set of formats", {"up_to_bits", "also", "except", "source", "assumed"});
    figure.read("up_to_bits", set.up_to_bits, 0, 256);
    figure.read("also", set.also, read_format_globs);
    figure.read("except", set.except, read_format_globs);
}

void read_value(JsonValue figure, const FigureField& /*field*/, ColorBudget& budget) {
    constexpr std::uint32_t most_bits = 65'536;
    if (figure.is_object())
        figure.allow_keys("a colour budget", {"bits", "per_sample", "overflow", "source", "assumed"});
    budget.bits = (figure.is_object() ? figure.at("bits") : figure).uint32(8, most_bits);
    if (!figure.is_object()) return;
    figure.read("per_sample", budget.per_sample);
    figure.read("overflow", budget.overflow);
}

template <class Value>
void read_figure(JsonValue value, const FigureField& field, Figure<Value>& figure) {
    figure = {};
    read_value(value, field, figure.value);
    figure.basis = read_basis(value);
}

/// `null` takes away what the base device has.
template <class Value>
void read_figure(JsonValue value, const FigureField& field, std::optional<Figure<Value>>& figure) {
    figure.reset();
    if (!value.is_null()) read_figure(value, field, figure.emplace());
}

}  // namespace

Device read_device_over(Device device, JsonValue object) {
    std::vector<std::string_view> keys = {
        "version", "name", "title", "based_on", "platform", "measured", "compression_scheme"};
    for_each_figure(device,
                    [&](const FigureField& field, const auto& /*figure*/) { keys.push_back(field.key); });
    object.allow_keys("a device", keys);
    const bool base_compresses = !device.compression_scheme.empty();
    device.name = frame_name_from_file(object.file());
    object.read("name", device.name);
    device.title = device.name;
    object.read("title", device.title);
    device.measured.clear();
    object.read("measured", device.measured);
    object.read("compression_scheme", device.compression_scheme);
    object.read("platform", device.platform);
    for_each_figure(device, [&](const FigureField& field, auto& figure) {
        if (const auto value = object.find(field.key)) read_figure(*value, field, figure);
    });

    const bool compresses = !device.compression_scheme.empty();
    for (const std::string_view key : {"compressed_ratio", "compressed_formats"}) {
        const auto given = object.find(key);
        if (given && !compresses) {
            given->refuse(fmt::format(R"("{}" has no effect without a "compression_scheme".)", key),
                          R"(Name the scheme, such as "AFBC", or remove this key.)");
        }
        if (!given && compresses && !base_compresses) {
            object.refuse(fmt::format(R"(A device with a "compression_scheme" needs "{}".)", key),
                          R"(Add it, or start from a built-in device with "based_on".)");
        }
    }
    return device;
}

Device read_device(JsonValue object) {
    require_version_1(object, "device file");
    const auto base_name = object.find("based_on");
    if (!base_name) return read_device_over({}, object);
    const Device* base = find_built_in_device(base_name->text());
    if (base == nullptr) base_name->refuse_as_not("a built-in device", device_name_hint(base_name->text()));
    return read_device_over(*base, object);
}

Device load_device(const Files& files, const std::string& name_or_path) {
    if (const Device* device = find_built_in_device(name_or_path)) return *device;
    const bool looks_like_path =
        name_or_path == "-" || name_or_path.find_first_of("./\\") != std::string::npos;
    if (!looks_like_path && !files.exists(name_or_path)) {
        throw InputError({}, fmt::format("\"{}\" is neither a built-in device nor a file.", name_or_path),
                         device_name_hint(name_or_path));
    }
    return read_device(JsonDocument::open(files, name_or_path).root());
}

}  // namespace tilecost
