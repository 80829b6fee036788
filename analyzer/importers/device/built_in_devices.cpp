#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <span>

#include "analyzer/importers/calibration/cells.hpp"
#include "analyzer/importers/device/device_file.hpp"
#include "analyzer/importers/frame_file/frame_file.hpp"
#include "analyzer/io/unicode_forms.hpp"
#include "model/base/names.hpp"

namespace tilecost {
namespace {

JsonDocument compiled_in_json(std::span<const unsigned char> bytes) {
    return {std::string(bytes.begin(), bytes.end()), "built-in devices"};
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

std::vector<std::string> device_name_words(std::string_view name) {
    std::string plain = case_folded(name);
    if (plain.ends_with('+')) plain.replace(plain.size() - 1, 1, " plus");
    return calibration_table::words_in(plain);
}

/// What is left of a name without its spacing, its maker, and the count of cores that Unity adds.
std::string device_name_key(std::string_view name) {
    constexpr auto fillers = std::to_array<std::string_view>(
        {"arm", "qualcomm", "tm", "imagination", "powervr", "rogue", "gpu", "samsung", "motorola", "meta"});
    std::string key;
    for (const std::string& word : device_name_words(name)) {
        const bool counts_cores = (word.starts_with("mc") || word.starts_with("mp")) && word.size() > 2 &&
                                  word.find_first_not_of("0123456789", 2) == std::string::npos;
        if (!counts_cores && std::ranges::count(fillers, word) == 0) key += word;
    }
    return key;
}

std::string digits_of(std::string text) {
    std::erase_if(text, [](char c) { return c < '0' || c > '9'; });
    return text;
}

Device phone_named(std::string_view name, const Device& gpu, Figure<Extent> screen) {
    Device phone = gpu;
    phone.name.clear();
    for (const std::string& word : device_name_words(name))
        phone.name += (phone.name.empty() ? "" : "-") + word;
    phone.title = fmt::format("{} ({})", name, gpu.title);
    phone.resolution = std::move(screen);
    return phone;
}

}  // namespace

const std::vector<Device>& built_in_devices() {
    static const std::vector<Device> devices = [] {
        static constexpr unsigned char bytes[] = {
#include "devices.json.inc"
        };
        const JsonDocument document = compiled_in_json(bytes);
        std::vector<Device> result;
        for (const JsonValue profile : document.root().items())
            result.push_back(read_built_in(document.root(), profile));
        return result;
    }();
    return devices;
}

const std::vector<Device>& built_in_phones() {
    static const std::vector<Device> phones = [] {
        static constexpr unsigned char bytes[] = {
#include "phones.json.inc"
        };
        const JsonDocument document = compiled_in_json(bytes);
        std::vector<Device> result;
        for (const JsonValue group : document.root().items()) {
            const bool assumed = group.find("assumed").has_value();
            const Basis basis{assumed, group.at(assumed ? "assumed" : "source").string()};
            for (const JsonValue row : group.at("phones").items()) {
                const Device& gpu =
                    *std::ranges::find(built_in_devices(), row.at("gpu").text(), &Device::name);
                for (const JsonValue name : row.at("names").items())
                    result.push_back(
                        phone_named(name.text(), gpu, {read_resolution(row.at("resolution")), basis}));
            }
        }
        return result;
    }();
    return phones;
}

const Device* find_built_in_device(std::string_view name) {
    const auto exact = std::ranges::find(built_in_devices(), ascii_lower(name), &Device::name);
    if (exact != built_in_devices().end()) return &*exact;
    const std::string key = device_name_key(name);
    if (key.empty() || name.find_first_of("./\\") != std::string_view::npos) return nullptr;
    for (const std::vector<Device>* list : {&built_in_devices(), &built_in_phones()}) {
        for (const Device& device : *list) {
            if (device_name_key(device.name) == key) return &device;
        }
    }
    return nullptr;
}

std::string device_name_hint(std::string_view typed) {
    // A model with another number is another GPU, however near its name is.
    const std::string digits = digits_of(device_name_key(typed));
    std::vector<std::string_view> names;
    for (const std::vector<Device>* list : {&built_in_devices(), &built_in_phones()}) {
        for (const Device& device : *list) {
            if (digits_of(device.name) == digits) names.emplace_back(device.name);
        }
    }
    if (const auto nearest = nearest_spelling(typed, names))
        return fmt::format("Did you mean \"{}\"? tilecost devices lists the built-in ones.", *nearest);
    return R"(It has no profile. Choose its GPU or a relative from tilecost devices, or give a file that )"
           R"(starts from one: {"version": 1, "based_on": "mali-g52"}.)";
}

}  // namespace tilecost
