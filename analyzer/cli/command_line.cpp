#include "analyzer/cli/command_line.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <new>
#include <ostream>
#include <system_error>

#include "analyzer/cli/command.hpp"
#include "analyzer/cli/send_report.hpp"
#include "analyzer/importers/frame_file/frame_file.hpp"
#include "analyzer/importers/unity_project/project.hpp"
#include "analyzer/io/paths.hpp"
#include "model/base/names.hpp"
#include "model/base/quoted.hpp"
#include "reports/printers/escape.hpp"

namespace tilecost {
namespace {

using Words = std::vector<std::string>;

/// A message quotes the user's files, so only its own indented line breaks are kept.
void print_message(const Console& console, std::string_view message) {
    console.err << "tilecost: ";
    for (std::size_t stop = 0; stop != std::string_view::npos; message.remove_prefix(stop + 1)) {
        stop = message.find("\n  ");
        console.err << printable(message.substr(0, stop)) << '\n';
    }
}

bool takes_one_source(const Command& command) {
    return command.operands.size() == 1 &&
           (command.operands[0].starts_with("FRAME") || command.operands[0] == "PROJECT" ||
            command.operands[0] == "FILE");
}

int run_command(const Command& command, const Words& words, const Console& console, Inputs& inputs) {
    Arguments arguments = parse_arguments(command, words);
    if (arguments.has("help")) {
        console.out << command_help(command);
        return exit_fine;
    }
    if (arguments.operands.empty() && takes_one_source(command)) {
        if (auto project = unity::project_holding(inputs.files(), "."))
            arguments.operands.push_back(std::move(*project));
    }
    check_operands(command, arguments.operands);
    check_report_options(command, arguments);
    return command.run({arguments, console, inputs});
}

/// Whoever drops a file on the program has no way to type -o.
int analyze_dropped_file(const std::string& file, const Console& console, Inputs& inputs) {
    // A folder's reports go beside it too, since nothing in a project is changed.
    const std::string whole = inputs.files().absolute(file);
    const std::string beside = joined_path(folder_of(whole), frame_name_from_file(whole) + ".tilecost");
    const Words words = {file, "-o", beside + ".xlsx", "-o", beside + ".html"};
    const int status = run_command(analyze_command(), words, console, inputs);
    print_message(console, "Wrote " + words[2] + " and " + words[4] + ".");
    return status;
}

bool names_a_file(const Files& files, const std::string& word) {
    if (word.starts_with('-')) return word == "-";
    return word.find_first_of("./\\") != std::string::npos || files.exists(word);
}

const Command& find_command(const std::vector<Command>& commands, const std::string& name) {
    const auto found = std::ranges::find(commands, name, &Command::name);
    if (found != commands.end()) return *found;
    std::vector<std::string_view> names;
    if (name.starts_with('-')) {
        names = {"--help", "--version"};
        throw InputError({}, "A command must come before the option " + in_quotes(name) + ".",
                         nearest_spelling(name, names) ? spelling_hint(name, names)
                                                       : "`tilecost --help` lists the commands.");
    }
    for (const Command& command : commands) names.emplace_back(command.name);
    throw InputError({}, "Unknown command " + in_quotes(name) + ".", spelling_hint(name, names));
}

int dispatch(const Words& words, const Console& console, Inputs& inputs) {
    const std::vector<Command> commands = all_commands();
    if (words.empty()) {
        console.err << program_help(commands);
        return exit_could_not;
    }
    const std::string& first = words.front();
    if (first == "--version") {
        console.out << "tilecost " << program_version << '\n';
        return exit_fine;
    }
    if (first == "--help" || first == "-h" || first == "help") {
        console.out << (words.size() > 1 ? command_help(find_command(commands, words[1]))
                                         : program_help(commands));
        return exit_fine;
    }
    if (std::ranges::find(commands, first, &Command::name) == commands.end() &&
        names_a_file(inputs.files(), first)) {
        const bool dropped = console.takes_dropped_files && words.size() == 1 && first != "-";
        return dropped ? analyze_dropped_file(first, console, inputs)
                       : run_command(analyze_command(), words, console, inputs);
    }
    return run_command(find_command(commands, first), {words.begin() + 1, words.end()}, console, inputs);
}

int dispatch_and_report(const Words& words, const Console& console, Inputs& inputs) {
    try {
        const int status = dispatch(words, console, inputs);
        if (console.out.flush()) return status;
        // A reader that has seen enough, such as `head`, needs no complaint.
        if (errno != EPIPE) print_message(console, "Cannot write to standard output; the disk may be full.");
    } catch (const InputError& error) {
        print_message(console, error.what());
    } catch (const std::bad_alloc&) {
        print_message(console, "Out of memory.\n  Give it more memory, or a smaller frame.");
    } catch (const std::system_error& error) {
        print_message(console, error.what());
    } catch (const std::exception& error) {
        print_message(console, std::string("Internal error: ") + error.what() +
                                   "\n  This is a fault in tilecost. Please report it, with the input.");
    }
    return exit_could_not;
}

}  // namespace

std::vector<Command> all_commands() {
    return {analyze_command(), settings_command(), diff_command(),      sweep_command(),   advise_command(),
            check_command(),   import_command(),   calibrate_command(), devices_command(), formats_command()};
}

int run_command_line(const Words& words, const Console& console) {
    Inputs inputs = disk_inputs();
    return run_command_line(words, console, inputs);
}

int run_command_line(const Words& words, const Console& console, Inputs& inputs) {
    const int status = dispatch_and_report(words, console, inputs);
    if (console.own_window) {
        console.err << "\nPress Enter to close this window.\n";
        std::getchar();
    }
    return status;
}

}  // namespace tilecost
