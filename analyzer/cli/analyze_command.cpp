#include "analyzer/cli/command.hpp"
#include "analyzer/cli/send_report.hpp"
#include "analyzer/cli/shared_options.hpp"
#include "analyzer/engine/review.hpp"
#include "analyzer/engine/use_cases.hpp"
#include "reports/commands/analysis/analysis_report.hpp"

namespace tilecost {
namespace {

int run_analyze_command(const Invocation& call) {
    AnalysisRequest request;
    request.units = read_units(call.arguments);
    request.device = read_device_choice(call);
    request.tile_only = call.arguments.has("tile-only");
    request.scenario = read_scenario(call, call.arguments.operands.front());
    const AnalysisReport report = run_analysis(request);
    const auto tree = [&](Output output) {
        const auto review = output == Output::Workbook ? run_review(request) : std::nullopt;
        return review ? report_of(*review) : report_of(report, output);
    };
    send_report(call, {.report = tree,
                       .json = [&] { return analysis_json(report); },
                       .csv = [&] { return analysis_csv(report); }});
    return exit_fine;
}

}  // namespace

Command analyze_command() {
    return {
        .name = "analyze",
        .summary = "What each pass moves, before and after the compiler, and why",
        .description =
            "Compiles FRAME as Unity's Render Graph does, and prices every load, store, resolve and sample: "
            "MB a frame and GB/s for each pass, before and after, with the reasons, the memory and the "
            "findings. It exits with 0 whatever it finds; `tilecost check` is the one that fails.",
        .operands = {"FRAME"},
        .options =
            what_if_options() + device_options() + tile_only_options() + units_options() + input_options(),
        .reports = {ReportFormat::Text, ReportFormat::Json, ReportFormat::Csv, ReportFormat::Markdown,
                    ReportFormat::Html, ReportFormat::Workbook},
        .examples = {{"analyze MyGame", "What does this Unity project cost, and why?"},
                     {"analyze MyGame --quality Low --scene Harbor --set render-scale=0.8 --set hdr=off",
                      "One level and scene, under other settings."},
                     {"analyze capture.rdc -o review.xlsx -o review.html",
                      "A workbook and a page for the performance review."},
                     {"analyze frame.json --resolution 2400x1080 --msaa 4 --fps 30",
                      "The same frame under other settings."},
                     {R"(analyze frame.json --without "*Bloom*" --set-format "_CameraTarget*=R11G11B10F")",
                      "Without bloom, and with a smaller colour format."},
                     {"analyze frame.json --device mali-g78", "With an estimate for one GPU."}},
        .run = run_analyze_command};
}

}  // namespace tilecost
