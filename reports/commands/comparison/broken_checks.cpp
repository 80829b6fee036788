#include "reports/commands/comparison/broken_checks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>

#include "reports/commands/comparison/table_edits.hpp"
#include "reports/commands/gate/gate_report.hpp"

namespace tilecost {

ReportTable broken_checks_table(const GateReport& report) {
    const ReportTable checks = budgets_table(report);
    ReportTable broken{"Broken rules", {{"result", "Result"}, {"story", "What happened"}}};
    // One edit often breaks several rules of a frame. Its cause and fix are told once.
    std::set<std::array<std::string, 3>> told;
    for (const std::vector<Cell>& row : checks.rows) {
        const auto text = [&](std::string_view key) {
            const auto* words = std::get_if<std::string>(&row[find_column(checks, key).value()]);
            return words != nullptr ? *words : std::string();
        };
        if (text("result") == "passed") continue;
        const std::string frame = fmt::format("{} ({})", text("frame"), text("budget"));
        std::string story = fmt::format("{}. {}", frame, text("message"));
        for (const auto& [key, lead] : {std::pair("cause", " Cause: "), {"fix", " Fix: "}}) {
            const bool is_new = told.insert({text("result"), frame, text(key)}).second;
            if (is_new && !text(key).empty()) story += lead + text(key);
        }
        if (!text("waiver").empty()) story += " Reason: " + text("waiver");
        broken.rows.push_back({text("result"), std::move(story)});
    }
    std::stable_partition(broken.rows.begin(), broken.rows.end(),
                          [](const std::vector<Cell>& row) { return row[0] == Cell("failed"); });
    return broken;
}

}  // namespace tilecost
