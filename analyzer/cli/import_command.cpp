#include <ostream>

#include "analyzer/cli/command.hpp"
#include "analyzer/cli/send_report.hpp"
#include "analyzer/cli/shared_options.hpp"
#include "analyzer/engine/use_cases.hpp"
#include "reports/printers/escape.hpp"

namespace tilecost {
namespace {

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

Command import_command() {
    const Option output{.name = "output",
                        .value_name = "FRAME",
                        .help = "The frame file to write. The default is standard output.",
                        .letter = 'o'};
    return {
        .name = "import",
        .summary = "Turn a capture or an export into a frame file that you can read, edit and commit",
        .description =
            "Writes FILE as a frame file that gives the same numbers. The other commands read captures "
            "directly; a frame file is small, shows what was inferred, and needs no RenderDoc or "
            "GFXReconstruct. What-ifs are written into it.",
        .operands = {"FILE"},
        .options =
            Options{
                output,
                {"settings", "",
                 "Write a project's settings, not its frame: a file to edit, and to give to any command."}} +
            input_options() + what_if_options(),
        .examples = {{"import capture.rdc -o forest.json", "A capture as a frame file to commit."},
                     {"import run.gfxr --frame 3 --fps 30 -o boss.json",
                      "The third frame of a longer capture, of a game that runs at 30 fps."},
                     {"import MyGame --quality Low --settings -o low.json",
                      "One level's settings, to plan with."}},
        .run = run_import_command};
}

}  // namespace tilecost
