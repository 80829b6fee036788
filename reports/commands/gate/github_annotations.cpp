#include <fmt/format.h>

#include "reports/commands/gate/check_location.hpp"
#include "reports/commands/gate/gate_report.hpp"
#include "reports/printers/escape.hpp"

namespace tilecost {
namespace {

/// The runner decodes %25, %0D and %0A everywhere, and %3A and %2C in a property.
std::string workflow_escaped(std::string_view text, std::string_view also = {}) {
    std::string escaped;
    for (const char c : printable(text)) {
        const bool special = c == '%' || also.find(c) != std::string_view::npos;
        escaped += special ? fmt::format("%{:02X}", static_cast<int>(c)) : std::string(1, c);
    }
    return escaped;
}

std::string workflow_command(std::string_view level, const std::string& properties,
                             std::vector<std::string> lines) {
    for (std::string& line : lines) line = workflow_escaped(line);
    return fmt::format("::{} {}::{}\n", level, properties, joined(lines, "%0A"));
}

}  // namespace

std::string github_annotations(const GateReport& report) {
    std::string commands;
    for (const CheckRef ref : ranked_broken_checks(report.verdict)) {
        const Outcome outcome = ref.check.outcome;
        const ForgeLocation location = check_location(report, ref);
        commands += workflow_command(
            outcome == Outcome::Failed    ? "error"
            : outcome == Outcome::Warning ? "warning"
                                          : "notice",
            fmt::format("file={},line={},title={}", workflow_escaped(location.path, ":,"), location.line,
                        workflow_escaped("tilecost " + check_name(ref.check), ":,")),
            check_message_lines(report, ref));
    }
    // A job that writes the baseline accepts every rise, which is seldom what its author meant.
    for (const Notice& notice : notices(report)) {
        if (notice.topic == gate_warning_topic || notice.topic == gate_written_topic)
            commands += workflow_command("warning", "title=tilecost", {notice.text});
    }
    return commands;
}

std::string github_error_annotation(std::string_view message) {
    std::vector<std::string> lines;
    for (std::size_t start = 0; start <= message.size();) {
        const std::size_t end = std::min(message.find('\n', start), message.size());
        lines.emplace_back(message.substr(start, end - start));
        start = end + 1;
    }
    return workflow_command("error", "title=tilecost could not check", std::move(lines));
}

}  // namespace tilecost
