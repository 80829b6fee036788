#include "analyzer/cli/command.hpp"
#include "analyzer/cli/send_report.hpp"
#include "model/base/names.hpp"
#include "model/base/quoted.hpp"
#include "model/scenario/values.hpp"
#include "reports/commands/formats/formats_report.hpp"

namespace tilecost {
namespace {

/// The format of that name, or else all whose Unity name holds it.
FormatList formats_called(const std::string& typed) {
    if (const Format* format = find_format(typed)) return {format};
    FormatList formats;
    for (const Format& format : all_formats()) {
        if (glob_matches(ascii_lower('*' + typed + '*'), ascii_lower(format.name)))
            formats.push_back(&format);
    }
    if (formats.empty()) throw InputError({}, "Unknown format " + in_quotes(typed) + ".", format_hint(typed));
    return formats;
}

int run_formats_command(const Invocation& call) {
    const FormatList formats =
        formats_called(call.arguments.operands.empty() ? "*" : call.arguments.operands.front());
    send_report(call, {.report = [&](Output output) { return report_of(formats, output); },
                       .json = [&] { return formats_json(formats); },
                       .csv = [&] { return formats_csv(formats); }});
    return exit_fine;
}

}  // namespace

Command formats_command() {
    return {
        .name = "formats",
        .summary = "List the texture formats, with their sizes and names",
        .description =
            "Lists the built-in formats under their Unity, short, Vulkan, Metal and DXGI names. Any of those "
            "works in a frame file or an option, in any letter case. NAME picks one format, or those whose "
            "Unity name holds it.",
        .operands = {"[NAME]"},
        .reports = {ReportFormat::Text, ReportFormat::Json, ReportFormat::Csv, ReportFormat::Markdown},
        .examples = {{"formats RGBA16F", "The size and the other names of one format."},
                     {"formats astc", "All ASTC formats."}},
        .run = run_formats_command};
}

}  // namespace tilecost
