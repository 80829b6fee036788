#include "analyzer/cli/send_report.hpp"

#include <algorithm>
#include <array>
#include <ostream>

#include "analyzer/cli/system/output_files.hpp"
#include "model/base/names.hpp"
#include "model/scenario/values.hpp"
#include "reports/printers/printers.hpp"
#include "reports/printers/workbook/workbook.hpp"

namespace tilecost {
namespace {

struct ReportName {
    std::string_view name;
    ReportFormat format;
};

constexpr auto report_format_names = std::to_array<ReportName>({
    {"text", ReportFormat::Text},
    {"json", ReportFormat::Json},
    {"csv", ReportFormat::Csv},
    {"markdown", ReportFormat::Markdown},
    {"sarif", ReportFormat::Sarif},
    {"junit", ReportFormat::Junit},
    {"gitlab", ReportFormat::CodeQuality},
});

constexpr auto report_file_endings = std::to_array<ReportName>({
    {".xlsx", ReportFormat::Workbook},
    {".html", ReportFormat::Html},
    {".json", ReportFormat::Json},
    {".csv", ReportFormat::Csv},
    {".md", ReportFormat::Markdown},
    {".sarif", ReportFormat::Sarif},
    {".sarif.json", ReportFormat::Sarif},
    {".xml", ReportFormat::Junit},
    {".codequality.json", ReportFormat::CodeQuality},
    {"code-quality-report.json", ReportFormat::CodeQuality},
    {".patch", ReportFormat::Patch},
});

bool offers(const ReportFormats& reports, ReportFormat format) {
    return std::ranges::find(reports, format) != reports.end();
}

std::vector<std::string_view> names_offered(std::span<const ReportName> names, const ReportFormats& reports) {
    std::vector<std::string_view> offered;
    for (const ReportName& entry : names) {
        if (offers(reports, entry.format)) offered.push_back(entry.name);
    }
    return offered;
}

/// The longer endings come later in the table, and win.
std::optional<ReportFormat> format_of_file(const std::string& path) {
    std::optional<ReportFormat> format;
    for (const ReportName& ending : report_file_endings) {
        if (ascii_lower(path).ends_with(ending.name)) format = ending.format;
    }
    return format;
}

/// Whatever was read is an input: a device file, a budget's frames, a project's assets.
void keep_off_inputs(const Invocation& call, const std::string& output) {
    if (!call.inputs.files().exists(output)) return;
    for (const std::string& input : call.inputs.paths_read()) refuse_overwriting_input(input, output);
}

void stage_files(const Invocation& call, const std::vector<FileToWrite>& files, OutputFiles& staged) {
    for (const FileToWrite& file : files) {
        if (!file.is_update) keep_off_inputs(call, file.path);
        staged.add(file.path, file.content);
    }
}

}  // namespace

ReportFormats plain_reports() {
    return {ReportFormat::Text, ReportFormat::Json, ReportFormat::Csv, ReportFormat::Markdown};
}

ReportFormats full_reports(const ReportFormats& more) {
    ReportFormats reports = plain_reports();
    reports.insert(reports.end(), {ReportFormat::Html, ReportFormat::Workbook});
    reports.insert(reports.end(), more.begin(), more.end());
    return reports;
}

Options report_options(const ReportFormats& reports) {
    if (reports.empty()) return {};
    return {{.name = "format",
             .value_name = "FORMAT",
             .help = "What goes to standard output: " +
                     choices_text(names_offered(report_format_names, reports)) + ". The default is text."},
            {.name = "output",
             .value_name = "FILE",
             .help = "Also write the report to FILE, in the format that its name ends in: " +
                     choices_text(names_offered(report_file_endings, reports)) + ".",
             .repeatable = true,
             .letter = 'o'}};
}

void check_report_options(const Command& command, const Arguments& arguments) {
    if (command.reports.empty()) return;
    if (const auto format = arguments.value("format")) {
        const auto as_file = format_of_file('.' + *format);
        if ((as_file == ReportFormat::Workbook || as_file == ReportFormat::Html) &&
            offers(command.reports, *as_file)) {
            throw InputError({}, "--format " + *format + " cannot go to standard output.",
                             "Write it to a file: -o report." + *format);
        }
        parse_one_of("format", *format, names_offered(report_format_names, command.reports));
    }
    for (const std::string& path : arguments.values("output")) {
        const auto format = format_of_file(path);
        if (!format || !offers(command.reports, *format)) {
            throw InputError(
                {path}, "The extension does not name a report that " + command.name + " writes.",
                "End the name in " + choices_text(names_offered(report_file_endings, command.reports)) + ".");
        }
        for (const std::string& input : arguments.operands) refuse_overwriting_input(input, path);
    }
}

ReportFormat printed_format(const Arguments& arguments) {
    const std::string name = ascii_lower(arguments.value("format").value_or("text"));
    return std::ranges::find(report_format_names, name, &ReportName::name)->format;
}

std::vector<std::string> outputs_in(const Arguments& arguments, ReportFormat format) {
    std::vector<std::string> paths = arguments.values("output");
    std::erase_if(paths, [&](const std::string& path) { return format_of_file(path) != format; });
    return paths;
}

void refuse_report_name(const std::string& frame_path) {
    // A command reads only some of a project's files, so the guard on inputs does not cover the others.
    for (const std::string_view ending : {".asset", ".unity", ".prefab", ".meta"}) {
        if (!ascii_lower(frame_path).ends_with(ending)) continue;
        throw InputError(
            {frame_path}, "This is the name of one of Unity's files, but tilecost would write JSON to it.",
            "End the name in .json. To change a project, use `tilecost advise --fit` with -o fixes.patch.");
    }
    if (format_of_file(frame_path).value_or(ReportFormat::Json) == ReportFormat::Json) return;
    throw InputError({frame_path}, "This is a report's name, but a frame file would be written to it.",
                     "End the name in .json. For a report, give -o to `tilecost analyze`.");
}

std::string printed_report(const Printers& printers, ReportFormat format, bool color) {
    if (format == ReportFormat::Text) return to_text(printers.report(Output::Text), {color});
    if (format == ReportFormat::Markdown) return to_markdown(printers.report(Output::Markdown));
    if (format == ReportFormat::Html) return to_html(printers.report(Output::Page));
    return printers.others.at(format)();
}

void send_report(const Invocation& call, const Printers& printers, const std::vector<FileToWrite>& files) {
    if (call.take_report) return call.take_report(printers);
    // Everything is made before anything is shown or replaced, so a failure leaves no part of the output.
    const std::string printed = printed_report(printers, printed_format(call.arguments), call.console.color);
    OutputFiles staged;
    for (const std::string& path : call.arguments.values("output")) {
        keep_off_inputs(call, path);
        const ReportFormat format = format_of_file(path).value();
        if (format == ReportFormat::Workbook) {
            staged.add_written_by(path, [&](const std::string& temporary) {
                const auto review = printers.review ? printers.review() : std::nullopt;
                write_workbook(review ? report_of(*review) : printers.report(Output::Workbook), temporary);
            });
        } else {
            staged.add(path, printed_report(printers, format, false));
        }
    }
    stage_files(call, files, staged);
    staged.commit();
    call.console.out << printed;
}

void write_files(const Invocation& call, const std::vector<FileToWrite>& files) {
    OutputFiles staged;
    stage_files(call, files, staged);
    staged.commit();
}

}  // namespace tilecost
