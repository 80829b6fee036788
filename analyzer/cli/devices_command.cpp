#include "analyzer/cli/command.hpp"
#include "analyzer/cli/send_report.hpp"
#include "analyzer/importers/device/built_in_devices.hpp"
#include "analyzer/importers/device/device_file.hpp"
#include "reports/commands/device/device_tables.hpp"
#include "reports/printers/printers.hpp"
#include "reports/stored/device_json.hpp"

namespace tilecost {
namespace {

int run_devices_command(const Invocation& call) {
    std::optional<Device> one;
    if (!call.arguments.operands.empty())
        one = load_device(call.inputs.files(), call.arguments.operands.front());
    const std::vector<Device>& all = built_in_devices();
    send_report(
        call, {.report =
                   [&](Output output) {
                       return one ? report_of(*one, output) : report_of(all, built_in_phones(), output);
                   },
               .json = [&] { return one ? device_file_text(*one) : device_list_json(all); },
               .csv = [&] { return table_csv(one ? device_figures_table(*one) : device_list_table(all)); }});
    return exit_fine;
}

}  // namespace

Command devices_command() {
    return {.name = "devices",
            .summary = "List the built-in devices, or show the figures of one with their sources",
            .description =
                "Lists the GPUs that --device knows. DEVICE, a name or a device file, shows each "
                "figure of that one with its source; as JSON it is a device file to edit.",
            .operands = {"[DEVICE]"},
            .reports = {ReportFormat::Text, ReportFormat::Json, ReportFormat::Csv, ReportFormat::Markdown},
            .examples = {{"devices quest-3", "What is known of one device, and what is assumed."},
                         {"devices mali-g78 -o our-phone.json", "The start of a profile of your own."}},
            .run = run_devices_command};
}

}  // namespace tilecost
