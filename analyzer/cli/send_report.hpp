#pragma once

#include <functional>
#include <string>

#include "analyzer/cli/command.hpp"
#include "reports/tree/report.hpp"

namespace tilecost {

/// One for each of the command's `reports`. Only those that the user asked for are called.
struct Printers {
    std::function<Report(Output)> report;  ///< for text, Markdown, the page and the workbook
    std::function<std::string()> json;
    std::function<std::string()> csv;
    std::function<std::string()> sarif;
    std::function<std::string()> junit;
    std::function<std::string()> code_quality;
    std::function<std::string()> patch;
};

/// Writes each `-o` file and all of `files`, whole or not at all, then prints the `--format` report.
void send_report(const Invocation& call, const Printers& printers,
                 const std::vector<FileToWrite>& files = {});

/// For a command that has no report to write.
void write_files(const Invocation& call, const std::vector<FileToWrite>& files);

/// `--format` and `-o` for a command with these reports.
Options report_options(const std::vector<ReportFormat>& reports);

/// Refuses a `--format` or an `-o` that the command cannot serve, before any long work.
void check_report_options(const Command& command, const Arguments& arguments);

/// The `-o` files that get this format.
std::vector<std::string> outputs_in(const Arguments& arguments, ReportFormat format);

/// Refuses a name such as "a.xlsx" for a frame file that is to be written.
void refuse_report_name(const std::string& frame_path);

}  // namespace tilecost
