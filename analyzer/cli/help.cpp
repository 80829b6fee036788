#include <algorithm>

#include "analyzer/cli/command.hpp"
#include "reports/printers/text_width.hpp"

namespace tilecost {
namespace {

/// Line breaks in `text` are kept. The first line goes on from wherever the caller's has got to.
std::string help_paragraphs(std::string_view text, std::size_t indent) {
    std::string lines;
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t stop = std::min(text.find('\n', start), text.size());
        for (const std::string& line : wrapped(text.substr(start, stop - start), page_width - indent)) {
            lines.append(lines.empty() || line.empty() ? 0 : indent, ' ').append(line) += '\n';
        }
        start = stop + 1;
    }
    return lines;
}

std::string help_entry(const std::string& term, std::string_view meaning, std::size_t column) {
    const std::string head = "  " + term;
    const bool fits = head.size() + 2 <= column;
    return (fits ? padded_right(head, column) : head + '\n' + std::string(column, ' ')) +
           help_paragraphs(meaning, column);
}

std::string examples_help(const std::vector<Example>& examples) {
    std::string text = examples.empty() ? "" : "\nExamples:\n";
    for (const Example& example : examples) {
        text.append("  tilecost ").append(example.arguments).append("\n      ");
        text += help_paragraphs(example.purpose, 6);
    }
    return text;
}

}  // namespace

std::string program_help(const std::vector<Command>& commands) {
    std::string text =
        "tilecost puts a price and a cause on every byte that a frame moves between tile memory and DRAM.\n"
        "\n"
        "Usage: tilecost COMMAND [options]\n"
        "       tilecost FRAME               the same as tilecost analyze FRAME\n"
        "       tilecost COMMAND --help      a command's options and more examples\n"
        "       tilecost --version\n"
        "\n"
        "Commands:\n";
    std::vector<Example> examples;
    for (const Command& command : commands) {
        text += help_entry(command.name, command.summary, 13);
        if (!command.examples.empty()) examples.push_back(command.examples.front());
    }
    text += '\n' + help_paragraphs(
                       "FRAME is a Unity project's folder, a settings file, a frame file (written by hand or "
                       "exported from Unity), the JSON of Unity's Render Graph Viewer, or a capture from "
                       "RenderDoc or GFXReconstruct. A file may be gzipped, and - is standard input. Inside "
                       "a Unity project, leave FRAME out.",
                       0);
    return text + examples_help(examples) +
           "\nExit status: 0 fine, 1 a budget or rule failed, 2 could not do it (bad input or usage).\n";
}

std::string command_help(const Command& command) {
    std::string text =
        "Usage: " + usage_line(command) + "\n\n" +
        help_paragraphs(command.description.empty() ? command.summary : command.description, 0) +
        "\nOptions:\n";
    for (const Option& option : options_of(command)) {
        std::string term = option.letter == 0 ? "--" : std::string{'-', option.letter} + ", --";
        term += option.value_name.empty() ? option.name : option.name + ' ' + option.value_name;
        text += help_entry(term, option.repeatable ? option.help + " May be repeated." : option.help, 31);
    }
    return text + examples_help(command.examples);
}

}  // namespace tilecost
