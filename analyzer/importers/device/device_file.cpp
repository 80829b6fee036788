#include "analyzer/importers/device/device_file.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "analyzer/importers/frame_file/frame_file.hpp"
#include "model/base/names.hpp"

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

Spread read_spread(JsonValue figure, double least, double most) {
    if (figure.is_object()) figure.allow_keys("a figure", {"value", "low", "high", "source", "assumed"});
    const double likely = (figure.is_object() ? figure.at("value") : figure).number(least, most);
    Spread spread{likely, likely, likely};
    if (!figure.is_object()) return spread;
    if (const auto low = figure.find("low")) spread.low = low->number(least, likely);
    if (const auto high = figure.find("high")) spread.high = high->number(likely, most);
    return spread;
}

Spread read_traffic_ratio(JsonValue figure) {
    return read_spread(figure, least_traffic_ratio, most_traffic_ratio);
}

bool read_flag_figure(JsonValue figure) {
    return plain_figure_value(figure).boolean();
}

Extent read_extent_figure(JsonValue figure) {
    return read_resolution(plain_figure_value(figure));
}

/// A plain name may be any API's; it is kept as Unity's, which globs match too.
std::vector<std::string> read_format_globs(std::optional<JsonValue> list) {
    std::vector<std::string> globs;
    if (!list) return globs;
    for (const JsonValue item : list->items()) {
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

FormatSet read_format_set(JsonValue figure) {
    figure.allow_keys("a set of formats", {"up_to_bits", "also", "except", "source", "assumed"});
    const auto bits = figure.find("up_to_bits");
    return {bits ? bits->uint32(0, 256) : 0, read_format_globs(figure.find("also")),
            read_format_globs(figure.find("except"))};
}

ColorBudget read_color_budget(JsonValue figure) {
    constexpr std::uint32_t most_bits = 65'536;
    if (!figure.is_object()) return {figure.uint32(8, most_bits)};
    figure.allow_keys("a colour budget", {"bits", "per_sample", "overflow", "source", "assumed"});
    ColorBudget budget{figure.at("bits").uint32(8, most_bits)};
    if (const auto per_sample = figure.find("per_sample")) budget.per_sample = per_sample->boolean();
    if (const auto overflow = figure.find("overflow")) budget.overflow = overflow->choice<Overflow>();
    return budget;
}

template <class Value, class Read>
void read_figure(JsonValue object, std::string_view key, Figure<Value>& figure, Read read) {
    if (const auto value = object.find(key)) figure = {read(*value), read_basis(*value)};
}

/// `null` takes away what the base device has.
template <class Value, class Read>
void read_figure(JsonValue object, std::string_view key, std::optional<Figure<Value>>& figure, Read read) {
    const auto value = object.find(key);
    if (!value) return;
    figure.reset();
    if (!value->is_null()) figure = Figure<Value>{read(*value), read_basis(*value)};
}

void read_figures(JsonValue object, Device& device) {
    read_figure(object, "compressed_ratio", device.compressed_ratio, read_traffic_ratio);
    read_figure(object, "uncompressed_ratio", device.uncompressed_ratio, read_traffic_ratio);
    read_figure(object, "compressed_formats", device.compressed_formats, read_format_set);
    read_figure(object, "compresses_msaa", device.compresses_msaa, read_flag_figure);
    read_figure(object, "compresses_storage", device.compresses_storage, read_flag_figure);
    read_figure(object, "milliwatts_per_gb_s", device.milliwatts_per_gb_s,
                [](JsonValue figure) { return read_spread(figure, 1, 1000); });
    read_figure(object, "color_budget", device.color_budget, read_color_budget);
    read_figure(object, "msaa_2x_runs_as_4x", device.msaa_2x_runs_as_4x, read_flag_figure);
    read_figure(object, "bin_memory_bytes", device.bin_memory_bytes,
                [](JsonValue figure) { return plain_figure_value(figure).integer(1 << 14, 1 << 30); });
    read_figure(object, "bin_alignment", device.bin_alignment, read_extent_figure);
    read_figure(object, "largest_bin", device.largest_bin, read_extent_figure);
    read_figure(object, "direct_mode", device.direct_mode, read_flag_figure);
}

/// The file's keys replace those of `device`. Its name, title and measurements are never inherited.
Device read_device_over(Device device, JsonValue object) {
    object.allow_keys("a device",
                      {"version", "name", "title", "based_on", "platform", "measured", "compression_scheme",
                       "compressed_ratio", "uncompressed_ratio", "compressed_formats", "compresses_msaa",
                       "compresses_storage", "milliwatts_per_gb_s", "color_budget", "msaa_2x_runs_as_4x",
                       "bin_memory_bytes", "bin_alignment", "largest_bin", "direct_mode"});
    const auto text_or = [&](std::string_view key, const std::string& otherwise) {
        const auto value = object.find(key);
        return value ? value->string() : otherwise;
    };
    const bool base_compresses = !device.compression_scheme.empty();
    device.name = text_or("name", frame_name_from_file(object.file()));
    device.title = text_or("title", device.name);
    device.measured = text_or("measured", "");
    device.compression_scheme = text_or("compression_scheme", device.compression_scheme);
    if (const auto platform = object.find("platform")) device.platform = platform->choice<Platform>();
    read_figures(object, device);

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

/// `profiles` is the compiled-in array, whose `based_on` all name another of its items.
Device read_built_in(JsonValue profiles, JsonValue profile) {
    if (const auto base = profile.find("based_on")) {
        for (const JsonValue other : profiles.items()) {
            if (other.at("name").text() == base->text())
                return read_device_over(read_built_in(profiles, other), profile);
        }
    }
    return read_device_over({}, profile);
}

std::string device_name_hint(std::string_view typed) {
    std::vector<std::string_view> names;
    for (const Device& device : built_in_devices()) names.emplace_back(device.name);
    const auto nearest = nearest_spelling(typed, names);
    return (nearest ? fmt::format("Did you mean \"{}\"? ", *nearest) : "") +
           "tilecost devices lists the built-in ones.";
}

}  // namespace

Device read_device(JsonValue object) {
    require_version_1(object, "device file");
    const auto base_name = object.find("based_on");
    if (!base_name) return read_device_over({}, object);
    const Device* base = find_built_in_device(base_name->text());
    if (base == nullptr) base_name->refuse_as_not("a built-in device", device_name_hint(base_name->text()));
    return read_device_over(*base, object);
}

const std::vector<Device>& built_in_devices() {
    static const std::vector<Device> devices = [] {
        static constexpr unsigned char bytes[] = {
#include "devices.json.inc"
        };
        const JsonDocument document(std::string(std::begin(bytes), std::end(bytes)), "built-in devices");
        std::vector<Device> result;
        for (const JsonValue profile : document.root().items())
            result.push_back(read_built_in(document.root(), profile));
        return result;
    }();
    return devices;
}

const Device* find_built_in_device(std::string_view name) {
    const auto found = std::ranges::find(built_in_devices(), ascii_lower(name), &Device::name);
    return found == built_in_devices().end() ? nullptr : &*found;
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
