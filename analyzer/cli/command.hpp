#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "analyzer/cli/system/terminal.hpp"
#include "analyzer/engine/inputs.hpp"

namespace tilecost {

/// A test keeps this equal to the version in CMakeLists.txt.
inline constexpr const char* program_version = "1.1.0";

inline constexpr int exit_fine = 0;
inline constexpr int exit_rule_failed = 1;
inline constexpr int exit_could_not = 2;  ///< commands throw InputError for this

struct Option {
    std::string name;        ///< without the dashes
    std::string value_name;  ///< such as "WxH"; empty for a switch
    std::string help;
    bool repeatable = false;
    char letter = 0;  ///< as in -o
};
using Options = std::vector<Option>;

/// So that a command can write `what_if_options() + Options{...}`.
Options operator+(Options first, const Options& second);

/// A parsed command line. An option that the command does not have is simply absent.
struct Arguments {
    std::vector<std::string> operands;
    std::map<std::string, std::vector<std::string>, std::less<>> options;

    [[nodiscard]] bool has(std::string_view name) const;
    [[nodiscard]] std::optional<std::string> value(std::string_view name) const;
    [[nodiscard]] std::vector<std::string> values(std::string_view name) const;
};

struct Printers;

/// One run of a command.
struct Invocation {
    const Arguments& arguments;
    const Console& console;
    Inputs& inputs;
    /// The app's way to a command's result. Where it is set, nothing is printed or written.
    std::function<void(const Printers&)> take_report;
};

/// All but the workbook go to standard output with `--format`; all but text go to a file with `-o`.
enum class ReportFormat : std::uint8_t {
    Text,
    Json,
    Csv,
    Markdown,
    Html,
    Workbook,
    Sarif,
    Junit,
    CodeQuality,
    Patch
};
using ReportFormats = std::vector<ReportFormat>;

/// Text, JSON, CSV and Markdown.
ReportFormats plain_reports();
/// Those, the page and the workbook, and `more`.
ReportFormats full_reports(const ReportFormats& more = {});

struct Example {
    std::string arguments;  ///< what follows "tilecost "
    std::string purpose;
};

struct Command {
    std::string name;
    std::string summary;  ///< one line, for the list of commands
    std::string description;
    /// Such as {"OLD", "NEW"}. A last "FRAME..." stands for one or more, and "[FRAME...]" for any number.
    std::vector<std::string> operands;
    Options options;
    /// What `send_report` will be given printers for. Adds `--format` and `-o`, and checks them before `run`.
    ReportFormats reports;
    std::vector<Example> examples;
    int (*run)(const Invocation& call) = nullptr;
};

Command analyze_command();
Command settings_command();
Command diff_command();
Command sweep_command();
Command advise_command();
Command check_command();
Command import_command();
Command calibrate_command();
Command devices_command();
Command formats_command();

/// In the order of `tilecost --help`.
std::vector<Command> all_commands();

// What is made from a command's description: its help, and the parsing of its words.

/// The command's own options, with those for its reports and --help.
Options options_of(const Command& command);

/// "tilecost diff OLD NEW [options]"
std::string usage_line(const Command& command);

std::string program_help(const std::vector<Command>& commands);
std::string command_help(const Command& command);

/// `words` follow the command's name. Throws InputError.
Arguments parse_arguments(const Command& command, const std::vector<std::string>& words);

/// Refuses too few or too many.
void check_operands(const Command& command, const std::vector<std::string>& given);

}  // namespace tilecost
