#include "reports/commands/device/device_listing.hpp"

#include <fmt/format.h>

#include "model/base/names.hpp"
#include "reports/commands/device/device_tables.hpp"
#include "reports/commands/device/estimate_wording.hpp"

namespace tilecost {

void write_device_list(std::span<const Device> devices, Document& document) {
    document.title("Built-in devices");
    document.table(device_list_table(devices));
    document.paragraph(
        "The ratio is what a compressed image moves, as a share of its raw size. Give a name to "
        "--device for an estimate, or to tilecost devices for its figures and their sources.");
}

void write_device(const Device& device, Document& document) {
    const DeviceChoice choice{device};
    document.title(device_choice_text(choice));
    document.paragraph(
        fmt::format("Implies --platform {}. {}", name_of(device.platform), device_caveats(choice).front()));
    document.table(device_figures_table(device));
}

}  // namespace tilecost
