#include <fmt/format.h>

#include <ostream>

#include "analyzer/cli/command_list.hpp"
#include "analyzer/cli/send_report.hpp"
#include "analyzer/cli/shared_options.hpp"
#include "analyzer/io/output_files.hpp"
#include "model/base/limits.hpp"
#include "reports/commands/analysis/notices.hpp"
#include "reports/printers/escape.hpp"
#include "reports/stored/frame_json.hpp"

namespace tilecost {
namespace {

int run_import(const Arguments& arguments, const Console& console) {
    const std::string& input = arguments.operands.front();
    const std::string output = arguments.value("output").value_or("-");
    refuse_overwriting_input(input, output);
    refuse_report_name(output);
    const EditedFrame edited = load_edited_frame(input, arguments);
    const std::string text = frame_json(edited.frame);
    if (text.size() > limits::frame_file_bytes) {
        throw InputError({edited.frame.file},
                         fmt::format("Its frame file would be larger than the limit of {} MB.",
                                     limits::frame_file_bytes >> 20U),
                         "Give the other commands this file itself.");
    }
    for (const WhatIfEffect& effect : edited.effects) console.err << printable(what_if_text(effect)) << '\n';
    if (output == "-") {
        console.out << text;
    } else {
        write_file(output, text);
        console.err << "Wrote " << printable(output) << ".\n";
    }
    return exit_fine;
}

}  // namespace

Command import_command() {
    const Option output{.name = "output",
                        .value_name = "FRAME",
                        .help = "The frame file to write. The default is standard output.",
                        .letter = 'o'};
    return {.name = "import",
            .summary = "Turn a capture or an export into a frame file that you can read, edit and commit",
            .description =
                "Writes FILE as a frame file that gives the same numbers. The other commands read captures "
                "directly; a frame file is small, shows what was inferred, and needs no RenderDoc or "
                "GFXReconstruct. What-ifs are written into it.",
            .operands = {"FILE"},
            .options = Options{output} + input_options() + what_if_options(),
            .examples = {{"import capture.rdc -o forest.json", "A capture as a frame file to commit."},
                         {"import run.gfxr --frame 3 --fps 30 -o boss.json",
                          "The third frame of a longer capture, of a game that runs at 30 fps."}},
            .run = run_import};
}

}  // namespace tilecost
