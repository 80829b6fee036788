#include <algorithm>

#include "analyzer/cli/command_list.hpp"
#include "analyzer/cli/option_values.hpp"
#include "analyzer/cli/send_report.hpp"
#include "analyzer/cli/shared_options.hpp"
#include "analyzer/importers/device/device_file.hpp"
#include "reports/commands/sweep/sweep_report.hpp"
#include "reports/printers/html/page.hpp"
#include "reports/printers/workbook/workbook.hpp"

namespace tilecost {
namespace {

/// Appends `parse(option, item)` for each item between commas, unless the list has that value already.
template <class Value, class Parse>
void append_items(std::vector<Value>& list, std::string_view option, std::string_view text, Parse parse) {
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t stop = std::min(text.find(',', start), text.size());
        std::string_view item = text.substr(start, stop - start);
        while (item.starts_with(' ')) item.remove_prefix(1);
        if (item.empty()) {
            refuse_option_value(option, text, "a list with a value on both sides of each comma",
                                "Leave no space after a comma, or put the list in quotes.");
        }
        Value value = parse(option, item);
        if (std::ranges::find(list, value) == list.end()) list.push_back(std::move(value));
        start = stop + 1;
    }
}

template <class Value, class Parse>
void read_list(std::vector<Value>& list, const Arguments& arguments, std::string_view option, Parse parse) {
    for (const std::string& text : arguments.values(option)) append_items(list, option, text, parse);
}

/// "HDR=RGBA16F,R11G11B10F". Lists for the same textures are joined.
void read_format_axis(std::vector<FormatAxis>& axes, const std::string& text) {
    const std::size_t equals = text.rfind('=');
    const std::string textures =
        parse_format_change("set-format", text.substr(0, text.find(',', equals))).textures;
    auto axis = std::ranges::find(axes, textures, &FormatAxis::textures);
    if (axis == axes.end()) axis = axes.insert(axis, {textures});
    append_items(axis->formats, "set-format", std::string_view(text).substr(equals + 1),
                 [&](std::string_view option, std::string_view item) {
                     return parse_format_change(option, textures + "=" + std::string(item)).format;
                 });
}

SweepAxes read_sweep_axes(const Arguments& arguments) {
    SweepAxes axes{.without = arguments.values("without")};
    read_list(axes.resolutions, arguments, "resolution", parse_resolution);
    read_list(axes.msaa, arguments, "msaa", parse_sample_count);
    read_list(axes.fps, arguments, "fps", parse_fps);
    for (const std::string& text : arguments.values("set-format")) read_format_axis(axes.formats, text);
    read_list(axes.compilers, arguments, "compiler", parse_choice<Compiler>);
    read_list(axes.platforms, arguments, "platform", parse_choice<Platform>);
    read_list(axes.compressions, arguments, "compression", parse_choice<Compression>);
    read_list(axes.devices, arguments, "device", [](std::string_view /*option*/, std::string_view item) {
        return load_device(std::string(item));
    });
    if (axes.devices.empty() && !axes.compressions.empty()) {
        throw InputError({}, "--compression only changes a device's estimates, and this sweep has no device.",
                         "Add some, such as --device mali-g78,adreno-740.");
    }
    return axes;
}

int run_sweep(const Arguments& arguments, const Console& console) {
    const Units units = read_units(arguments);
    SweepAxes axes = read_sweep_axes(arguments);
    std::vector<Frame> frames;
    frames.reserve(arguments.operands.size());
    for (const std::string& path : arguments.operands)
        frames.push_back(load_frame(path, read_load_options(arguments)));
    const SweepReport report{sweep_frames(std::move(frames), std::move(axes)), units};
    send_report(arguments, console,
                {.text = [&](bool color) { return sweep_text(report, {color}); },
                 .json = [&] { return sweep_json(report); },
                 .csv = [&] { return sweep_csv(report); },
                 .markdown = [&] { return sweep_markdown(report); },
                 .html = [&] { return page_html(report); },
                 .workbook = [&](const std::string& path) { write_workbook(report, path); }});
    return exit_fine;
}

Options sweep_list_options() {
    return {
        {"resolution", "WxH,...", "Screen sizes, also as 720p, 1080p, 1440p or 4k.", true},
        {"msaa", "N,...", "Sample counts of the multisampled targets: 1, 2, 4 or 8.", true},
        {"fps", "N,...", "Frame rates.", true},
        {"set-format", "TEXTURE=FORMAT,...",
         "Formats for TEXTURE, a name or a glob. Each TEXTURE is a list of its own.", true},
        {"without", "PASS", "Leave PASS, a name or a glob, out of every cell.", true},
        {"compiler", "NAME,...", "Rule sets: " + choices_text(enum_names(Compiler{})) + ".", true},
        {"platform", "NAME,...", "Platforms: " + choices_text(enum_names(Platform{})) + ".", true},
        {"device", "NAME|FILE,...", "Add estimates for these devices. Each implies its platform.", true},
        {"compression", "none,lossless",
         "The framebuffer compression that the estimates assume: one, or both.", true},
    };
}

}  // namespace

Command sweep_command() {
    return {
        .name = "sweep",
        .summary = "Totals over lists of resolutions, MSAA counts, formats, frame rates and devices",
        .description =
            "Compiles and prices each FRAME under every combination of the lists, and shows the totals as "
            "matrices. A list is values between commas, or the option given again. A combination that the "
            "compiler rejects says why, and the others stand.",
        .operands = {"FRAME..."},
        .options = sweep_list_options() + units_options() + input_options(),
        .reports = {ReportFormat::Text, ReportFormat::Json, ReportFormat::Csv, ReportFormat::Markdown,
                    ReportFormat::Html, ReportFormat::Workbook},
        .examples =
            {{"sweep frame.json --resolution 720p,1080p,1440p --msaa 1,2,4 --fps 30,60",
              "Which quality settings fit?"},
             {R"(sweep forward.json deferred.json --set-format "_CameraTarget*=RGBA16F,R11G11B10F")",
              "Two pipelines, each with two colour formats."},
             {"sweep frame.json --device mali-g78,adreno-740 --compression none,lossless -o sweep.xlsx",
              "Estimates for two GPUs, as a workbook."}},
        .run = run_sweep};
}

}  // namespace tilecost
