#include "analyzer/cli/command.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>

#include "analyzer/cli/send_report.hpp"
#include "model/base/input_error.hpp"
#include "model/base/names.hpp"
#include "model/base/quoted.hpp"

namespace tilecost {
namespace {

namespace po = boost::program_options;

std::string see_help_text(const Command& command) {
    return fmt::format("`tilecost {} --help` shows its options and examples.", command.name);
}

std::vector<po::option> split_into_options(const Command& command, const Options& options,
                                           const std::vector<std::string>& words) {
    po::options_description known;
    for (const Option& option : options) {
        const std::string names = option.letter == 0 ? option.name : option.name + ',' + option.letter;
        // Values stay text here: the library would take -1 for an unsigned and nan for a double.
        known.add_options()(names.c_str(), new po::untyped_value(option.value_name.empty()));
    }
    // An abbreviation that works today would break when an option is added.
    constexpr int style = po::command_line_style::unix_style & ~po::command_line_style::allow_guessing;
    try {
        return po::command_line_parser(words).options(known).style(style).allow_unregistered().run().options;
    } catch (const po::error& error) {
        throw InputError({}, fmt::format("Bad command line: {}.", error.what()), see_help_text(command));
    }
}

[[noreturn]] void refuse_unknown_option(const Command& command, const Options& options,
                                        std::string_view word) {
    word = word.substr(0, word.find('='));
    const std::string_view typed = word.substr(std::min(word.find_first_not_of('-'), word.size()));
    std::vector<std::string_view> names;
    for (const Option& option : options) names.emplace_back(option.name);
    std::optional<std::string_view> meant = nearest_spelling(typed, names);
    for (const std::string_view name : names) {
        if (!meant && typed.size() > 1 && name.starts_with(typed)) meant = name;
    }
    throw InputError({}, fmt::format("Unknown option {} for {}.", in_quotes(word), command.name),
                     meant ? fmt::format("Did you mean \"--{}\"?", *meant) : see_help_text(command));
}

}  // namespace

Options operator+(Options first, const Options& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

bool Arguments::has(std::string_view name) const {
    return options.contains(name);
}

std::optional<std::string> Arguments::value(std::string_view name) const {
    const std::vector<std::string> given = values(name);
    return given.empty() ? std::nullopt : std::optional(given.back());
}

std::vector<std::string> Arguments::values(std::string_view name) const {
    const auto found = options.find(name);
    return found == options.end() ? std::vector<std::string>{} : found->second;
}

void check_operands(const Command& command, const std::vector<std::string>& given) {
    const std::vector<std::string>& wanted = command.operands;
    const auto is_required = [](const std::string& operand) { return !operand.starts_with('['); };
    const bool takes_any_number = !wanted.empty() && wanted.back().find("...") != std::string::npos;
    const std::string usage = "Usage: " + usage_line(command) + "\n  " + see_help_text(command);
    if (given.size() < static_cast<std::size_t>(std::ranges::count_if(wanted, is_required))) {
        throw InputError({}, fmt::format("{} needs {}.", command.name, wanted[given.size()]), usage);
    }
    if (given.size() > wanted.size() && !takes_any_number) {
        throw InputError({},
                         fmt::format("{} did not expect {}. A name with a space needs quotes around it.",
                                     command.name, in_quotes(given[wanted.size()])),
                         usage);
    }
    if (std::ranges::count(given, "") > 0) {
        throw InputError({}, fmt::format("{} was given an empty name.", command.name),
                         "If a script passes a variable there, check that it is set.");
    }
    if (std::ranges::count(given, "-") > 1) {
        throw InputError({}, "Standard input (-) can be read only once.",
                         "Save one of the inputs as a file.");
    }
}

Options options_of(const Command& command) {
    return report_options(command.reports) + command.options +
           Options{{.name = "help", .help = "Show this help.", .letter = 'h'}};
}

std::string usage_line(const Command& command) {
    std::string line = "tilecost " + command.name;
    for (const std::string& operand : command.operands) line.append(" ").append(operand);
    return line + " [options]";
}

Arguments parse_arguments(const Command& command, const std::vector<std::string>& words) {
    const Options options = options_of(command);
    Arguments arguments;
    for (const po::option& given : split_into_options(command, options, words)) {
        if (given.unregistered) refuse_unknown_option(command, options, given.original_tokens.front());
        if (given.position_key >= 0) {
            arguments.operands.push_back(given.value.front());
            continue;
        }
        const Option& option = *std::ranges::find(options, given.string_key, &Option::name);
        std::vector<std::string>& values = arguments.options[option.name];
        if (!values.empty() && !option.repeatable) {
            throw InputError({}, fmt::format("--{} is given twice.", option.name), "Keep one of the two.");
        }
        values.insert(values.end(), given.value.begin(), given.value.end());
        if (!values.empty() && values.back().starts_with("--")) {
            throw InputError(
                {},
                fmt::format("--{} needs its {} before {}.", option.name, option.value_name, values.back()),
                see_help_text(command));
        }
    }
    return arguments;
}

}  // namespace tilecost
