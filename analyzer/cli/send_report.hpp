#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>

#include "analyzer/cli/command.hpp"
#include "reports/commands/review/review_report.hpp"
#include "reports/tree/report.hpp"

namespace tilecost {

/// Of each of the command's `reports`, and called only for those that the user asked for.
struct Printers {
    std::function<Report(Output)> report;  ///< for text, Markdown, the page and the workbook
    std::map<ReportFormat, std::function<std::string()>> others;
    /// Where it gives one, that is the workbook instead.
    std::function<std::optional<ReviewReport>()> review;
};

template <class Result>
Printers printers_of(const Result& result, std::string (*json)(const Result&),
                     std::string (*csv)(const Result&)) {
    return {[&result](Output output) { return report_of(result, output); },
            {{ReportFormat::Json, [&result, json] { return json(result); }},
             {ReportFormat::Csv, [&result, csv] { return csv(result); }}}};
}

/// Writes each `-o` file and all of `files`, whole or not at all, then prints the `--format` report.
void send_report(const Invocation& call, const Printers& printers,
                 const std::vector<FileToWrite>& files = {});

/// Its parts, for a command whose `-o` is no report.
std::string printed_report(const Printers& printers, ReportFormat format, bool color);
void write_files(const Invocation& call, const std::vector<FileToWrite>& files);

/// `--format` and `-o` for a command with these reports.
Options report_options(const ReportFormats& reports);

/// Refuses a `--format` or an `-o` that the command cannot serve, before any long work.
void check_report_options(const Command& command, const Arguments& arguments);

/// That of `--format`.
ReportFormat printed_format(const Arguments& arguments);
/// The `-o` files that get this format.
std::vector<std::string> outputs_in(const Arguments& arguments, ReportFormat format);

/// Refuses a name such as "a.xlsx" for a frame file that is to be written.
void refuse_report_name(const std::string& frame_path);

}  // namespace tilecost
