#include <fmt/format.h>

#include <array>

#include "model/base/names.hpp"
#include "reports/commands/gate/check_location.hpp"
#include "reports/commands/gate/gate_report.hpp"
#include "reports/printers/escape.hpp"

namespace tilecost {
namespace {

std::string xml_lines(std::vector<std::string> lines) {
    for (std::string& line : lines) line = xml_escaped(line);
    return joined(lines, "\n");
}

std::string junit_counts(std::span<const FrameVerdict> frames) {
    std::array<std::size_t, enum_names(Outcome{}).size()> counts{};
    std::size_t tests = 0;
    for (const FrameVerdict& frame : frames) {
        tests += frame.checks.size();
        for (const Check& check : frame.checks) ++counts.at(index_of(check.outcome));
    }
    return fmt::format(R"(tests="{}" failures="{}" errors="0" skipped="{}" time="0")", tests,
                       counts[index_of(Outcome::Failed)], counts[index_of(Outcome::Waived)]);
}

/// JUnit has no warnings: such a test passes, and says so in its output.
std::string junit_case(const GateReport& report, CheckRef ref) {
    const CheckWords words = check_words(report, ref);
    std::vector<std::string> lines = check_message_lines(report, ref);
    if (ref.check.outcome == Outcome::Warning) lines.front().insert(0, "Warning: ");
    std::string xml =
        fmt::format(R"(    <testcase classname="{}" name="{}" file="{}" time="0">)"
                    "\n",
                    xml_escaped(report.verdict.budget_of(ref.frame).name),
                    xml_escaped(frame_title(report.verdict, ref.frame) + ": " + check_name(ref.check)),
                    xml_escaped(frame_file_location(report, ref).path));
    if (ref.check.outcome == Outcome::Waived)
        xml += fmt::format("      <skipped message=\"Waived: {0}\">Waived: {0}</skipped>\n",
                           xml_escaped(words.waiver));
    if (ref.check.outcome == Outcome::Failed) {
        xml += fmt::format("      <failure type=\"{}\" message=\"{}\">{}</failure>\n",
                           name_of(ref.check.rule), xml_escaped(words.result), xml_lines(lines));
    } else {
        xml += fmt::format("      <system-out>{}</system-out>\n", xml_lines(lines));
    }
    return xml + "    </testcase>\n";
}

}  // namespace

std::string gate_junit(const GateReport& report) {
    const Verdict& verdict = report.verdict;
    std::vector<std::string> notes;
    for (const Notice& notice : notices(report)) notes.push_back(notice.topic + ": " + notice.text);
    std::string xml =
        fmt::format("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"tilecost\" {}>\n",
                    junit_counts(verdict.frames));
    for (std::size_t i = 0; i < verdict.budgets.budgets.size(); ++i) {
        xml += fmt::format("  <testsuite name=\"{}\" {}>\n", xml_escaped(verdict.budgets.budgets[i].name),
                           junit_counts(verdict.frames_of(i)));
        for (const FrameVerdict& frame : verdict.frames_of(i)) {
            for (const Check& check : frame.checks) xml += junit_case(report, {frame, check});
        }
        // <testsuites> cannot hold output, so the first suite has the run's notes.
        if (i == 0) xml += fmt::format("    <system-out>{}</system-out>\n", xml_lines(notes));
        xml += "  </testsuite>\n";
    }
    return xml + "</testsuites>\n";
}

}  // namespace tilecost
