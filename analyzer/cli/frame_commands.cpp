// The commands that show, compare or save a frame.
#include <ostream>

#include "analyzer/cli/command.hpp"
#include "analyzer/cli/send_report.hpp"
#include "analyzer/cli/shared_options.hpp"
#include "analyzer/engine/use_cases.hpp"
#include "reports/printers/escape.hpp"

namespace tilecost {
namespace {

int run_analyze_command(const Invocation& call) {
    const FrameRequest request = read_frame_request(call);
    const AnalysisReport report = run_analysis(request);
    Printers printers = printers_of(report, analysis_json, analysis_csv);
    printers.review = [&] { return run_review(request); };
    send_report(call, printers);
    return exit_fine;
}

int run_settings_command(const Invocation& call) {
    send_report(call,
                printers_of(run_settings(read_frame_request(call)), settings_report_json, settings_csv));
    return exit_fine;
}

int run_diff_command(const Invocation& call) {
    const FrameRequest old = read_frame_request(call);
    const Scenario now = read_scenario(call, call.arguments.operands[1]);
    send_report(call,
                printers_of(run_diff({{old.scenario, now}, old.device, old.units}), diff_json, diff_csv));
    return exit_fine;
}

int run_import_command(const Invocation& call) {
    const std::string output = call.arguments.value("output").value_or("-");
    refuse_report_name(output);
    ImportResult result = run_import(read_scenario(call, call.arguments.operands.front()),
                                     call.arguments.has("settings") ? ImportAs::Settings : ImportAs::Frame);
    for (const std::string& note : result.notes) call.console.err << printable(note) << '\n';
    if (output == "-") {
        call.console.out << result.text;
    } else {
        write_files(call, {{output, std::move(result.text)}});
        call.console.err << "Wrote " << printable(output) << ".\n";
    }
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
            what_if_options() + shared_options({"device", "compression", "tile-only", "units", "frame"}),
        .reports = full_reports(),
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

Command settings_command() {
    const Options device{
        {"device", "NAME|FILE", "Take the platform and the screen of this device. The bytes stay raw."}};
    return {.name = "settings",
            .summary = "Each setting of a project: its value, its file and line, and what others would cost",
            .description =
                "Lists the settings that decide the frame of PROJECT, a Unity project's folder or a settings "
                "file. Each other value is tried by building the frame again. The names work in --set.",
            .operands = {"PROJECT"},
            .options = what_if_options() + device + shared_options({"units"}),
            .reports = full_reports(),
            .examples = {{"settings MyGame", "What does each tick box cost?"},
                         {"settings MyGame --quality Low --scene Harbor -o settings.xlsx",
                          "For one level and scene, as a workbook."}},
            .run = run_settings_command};
}

Command diff_command() {
    return {
        .name = "diff",
        .summary = "What changed between two frames or projects, and which edit caused each byte",
        .description =
            "Compares the plans that ship: the compiled one, or what ran for a capture. Each changed "
            "byte is charged to the edit that caused it, not to the pass that pays. Two projects or settings "
            "files are told as the settings that differ. What-ifs apply to both "
            "frames. It exits with 0 whatever it finds; `tilecost check` is the one that fails.",
        .operands = {"OLD", "NEW"},
        .options = what_if_options() + shared_options({"device", "compression", "units", "frame"}),
        .reports = full_reports(),
        .examples = {{"diff old.json new.json", "What changed, and why?"},
                     {"diff ../before/MyGame MyGame", "Which settings changed, and what does each cost?"},
                     {"diff MyGame export.json", "What do the project's files not show?"},
                     {"diff old.rdc new.rdc -o review.xlsx -o review.html",
                      "A workbook and a page for the performance review."},
                     {"diff old.json new.json --resolution 1080p --format markdown",
                      "Both at one resolution, to paste into a pull request."}},
        .run = run_diff_command};
}

Command import_command() {
    const Options own{
        {.name = "output",
         .value_name = "FRAME",
         .help = "The frame file to write. The default is standard output.",
         .letter = 'o'},
        {"settings", "",
         "Write a project's settings, not its frame: a file to edit, and to give to any command."}};
    return {.name = "import",
            .summary = "Turn a capture or an export into a frame file that you can read, edit and commit",
            .description =
                "Writes FILE as a frame file that gives the same numbers. The other commands read captures "
                "directly; a frame file is small, shows what was inferred, and needs no RenderDoc or "
                "GFXReconstruct. What-ifs are written into it.",
            .operands = {"FILE"},
            .options = own + shared_options({"frame"}) + what_if_options(),
            .examples = {{"import capture.rdc -o forest.json", "A capture as a frame file to commit."},
                         {"import run.gfxr --frame 3 --fps 30 -o boss.json",
                          "The third frame of a longer capture, of a game that runs at 30 fps."},
                         {"import MyGame --quality Low --settings -o low.json",
                          "One level's settings, to plan with."}},
            .run = run_import_command};
}

}  // namespace tilecost
