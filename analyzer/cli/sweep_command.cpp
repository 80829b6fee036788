#include <algorithm>

#include "analyzer/cli/command.hpp"
#include "analyzer/cli/send_report.hpp"
#include "analyzer/cli/shared_options.hpp"
#include "analyzer/engine/use_cases.hpp"
#include "analyzer/importers/budget/budget_file.hpp"
#include "analyzer/importers/device/device_file.hpp"
#include "model/scenario/values.hpp"
#include "reports/commands/sweep/sweep_report.hpp"

namespace tilecost {
namespace {

std::vector<std::string> list_items(std::string_view option, std::string_view text) {
    std::vector<std::string> items;
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t stop = std::min(text.find(',', start), text.size());
        std::string_view item = text.substr(start, stop - start);
        while (item.starts_with(' ')) item.remove_prefix(1);
        if (item.empty()) {
            refuse_option_value(option, text, "a list with a value on both sides of each comma",
                                "Leave no space after a comma, or put the list in quotes.");
        }
        items.emplace_back(item);
        start = stop + 1;
    }
    return items;
}

/// Each value once.
template <class Parse>
auto read_list(const Arguments& arguments, std::string_view option, Parse parse) {
    std::vector<decltype(parse(std::string()))> list;
    for (const std::string& text : arguments.values(option)) {
        for (const std::string& item : list_items(option, text)) {
            auto value = parse(item);
            if (std::ranges::find(list, value) == list.end()) list.push_back(std::move(value));
        }
    }
    return list;
}

Overrides read_swept_values(const Arguments& arguments) {
    Overrides values;
    for (const Knob& knob : knobs()) {
        for (const std::string& text : arguments.values(knob.option)) {
            const std::size_t equals =
                knob.type.shape == ValueShape::Pairs ? text.rfind('=') : std::string::npos;
            // "HDR=RGBA16F,R11G11B10F"
            const std::string subject = equals == std::string::npos ? "" : text.substr(0, equals + 1);
            const std::string list = text.substr(subject.size());
            for (const std::string& item :
                 knob.type.shape == ValueShape::Names ? std::vector{list} : list_items(knob.option, list))
                values.push_back(read_override(knob.option, subject + item));
        }
    }
    return values;
}

SweepRequest read_sweep_request(const Invocation& call) {
    const Arguments& arguments = call.arguments;
    SweepRequest request;
    request.units = read_units(arguments);
    if (const auto text = arguments.value("limit")) {
        const Amount limit = parse_amount("limit", *text, request.units);
        request.limit = SweepLimit{limit.bytes, limit.kind == AmountKind::Rate};
    }
    request.values = read_swept_values(arguments);
    request.compressions = read_list(arguments, "compression", [](const std::string& item) {
        return parse_choice<Compression>("compression", item);
    });
    request.devices = read_list(
        arguments, "device", [&](const std::string& item) { return load_device(call.inputs.files(), item); });
    if (request.devices.empty() && !request.compressions.empty()) {
        throw InputError({}, "--compression only changes a device's estimates, and this sweep has no device.",
                         "Add some, such as --device mali-g78,adreno-740.");
    }
    for (const std::string& path : arguments.operands) request.sources.push_back(open_source(call, path));
    return request;
}

int run_sweep_command(const Invocation& call) {
    const SweepRequest request = read_sweep_request(call);
    const SweepReport report = run_sweep(request);
    Printers printers = printers_of(report, sweep_json, sweep_csv);
    printers.review = [&] { return run_review(request, report); };
    send_report(call, printers);
    return exit_fine;
}

Options sweep_list_options() {
    Options options;
    for (const Knob& knob : knobs()) {
        const char* more = knob.type.shape == ValueShape::Names ? "" : ",...";
        options.push_back({std::string(knob.option), std::string(knob.type.name) + more, knob.help, true});
    }
    return options + Options{
                         {"device", "NAME|FILE,...",
                          "Add estimates for these devices. Each implies its platform.", true},
                         {"compression", "none,lossless",
                          "The framebuffer compression that the estimates assume: one, or both.", true},
                         {"limit", "AMOUNT",
                          R"(Mark the cells whose raw traffic fits in "60 MB" a frame, or in "4 GB/s".)"},
                     };
}

}  // namespace

Command sweep_command() {
    return {
        .name = "sweep",
        .summary = "Totals over scenes, quality levels, settings, resolutions and devices",
        .description =
            "Compiles and prices each FRAME under every combination of the lists, and shows the totals as "
            "matrices. A list is values between commas, or the option given again. A combination that the "
            "compiler rejects says why, and the others stand. With no list, a Unity project gives every "
            "build scene by every quality level.",
        .operands = {"FRAME..."},
        .options = sweep_list_options() + shared_options({"units", "frame"}),
        .reports = full_reports(),
        .examples =
            {{R"(sweep MyGame --limit "60 MB")", "Which scenes fit, at which quality levels?"},
             {"sweep MyGame --set render-scale=0.7,0.85,1 --set hdr=off,on",
              "Two settings against each other."},
             {"sweep frame.json --resolution 720p,1080p,1440p --msaa 1,2,4 --fps 30,60",
              "Which quality settings fit?"},
             {R"(sweep forward.json deferred.json --set-format "_CameraTarget*=RGBA16F,R11G11B10F")",
              "Two pipelines, each with two colour formats."},
             {"sweep frame.json --device mali-g78,adreno-740 --compression none,lossless -o sweep.xlsx",
              "Estimates for two GPUs, as a workbook."}},
        .run = run_sweep_command};
}

}  // namespace tilecost
