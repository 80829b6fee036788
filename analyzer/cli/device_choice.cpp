#include "analyzer/cli/device_choice.hpp"

#include "analyzer/cli/option_values.hpp"
#include "analyzer/importers/device/device_file.hpp"

namespace tilecost {

std::optional<DeviceChoice> read_device_choice(const Arguments& arguments) {
    const auto text = arguments.value("compression");
    const Compression compression =
        text ? parse_choice<Compression>("compression", *text) : Compression::Lossless;
    if (const auto device = arguments.value("device")) return DeviceChoice{load_device(*device), compression};
    if (!text) return std::nullopt;
    throw InputError({}, "--compression needs a --device, because GPUs differ in which images they compress.",
                     "Add one, such as --device mali-g78. tilecost devices lists them.");
}

}  // namespace tilecost
