#include <algorithm>

#include "reports/commands/diff/diff_report.hpp"
#include "reports/printers/printers.hpp"
#include "reports/tree/table_cells.hpp"
#include "reports/wording/changes/change_wording.hpp"

namespace tilecost {
namespace {

struct ChangedTransferRow {
    const Change& change;
    const TransferChange* changed;  ///< null for what the change's transfers do not hold
    const std::string& clause;

    [[nodiscard]] Bytes delta_bytes() const {
        if (changed != nullptr) return changed->delta_bytes;
        Bytes rest = change.delta_bytes;
        for (const TransferChange& each : change.transfers) rest -= each.delta_bytes;
        return rest;
    }
};

Column delta_column() {
    return bytes_column("delta_bytes", "Change").with_sign().with_bar().summed();
}

Column delta_rate_column() {
    return rate_column("delta_bytes_per_second", "Change").with_sign().summed();
}

Cell change_number(const Diff& diff, const Change& change) {
    return count_cell(&change - diff.changes.data() + 1);
}

std::string change_kind_words(const Change& change) {
    std::string kind(name_of(change.kind));
    std::ranges::replace(kind, '_', ' ');
    return kind;
}

}  // namespace

ReportTable changes_table(const Diff& diff) {
    using R = const Change&;
    ReportTable table = table_of<Change>(
        "Changes", diff.changes,
        {{count_column("change", "#"), [&](R r) { return change_number(diff, r); }},
         {text_column("kind", "Kind"), change_kind_words},
         {text_column("subject", "Edited"), [&](R r) { return change_subject(diff, r); }},
         {delta_column(), [](R r) { return r.delta_bytes; }},
         {delta_rate_column(), [&](R r) { return per_second(diff.frame(Side::New), r.delta_bytes); }},
         {text_column("description", "What changed"), [&](R r) { return change_clause(diff, r); }}});
    table.id = "changes";
    table.fps = diff.frame(Side::New).fps;
    return table;
}

ReportTable changed_transfers_table(const Diff& diff) {
    std::vector<std::string> clauses;
    clauses.reserve(diff.changes.size());
    std::vector<ChangedTransferRow> rows;
    for (const Change& change : diff.changes) {
        const std::string& clause = clauses.emplace_back(change_clause(diff, change));
        const ChangedTransferRow rest{change, nullptr, clause};
        if (change.transfers.empty() || rest.delta_bytes() != 0) rows.push_back(rest);
        for (const TransferChange& each : change.transfers) rows.push_back({change, &each, clause});
    }
    using R = const ChangedTransferRow&;
    using T = const TransferChange&;
    const auto of_transfer = [](auto value) {
        return [value](R r) { return r.changed != nullptr ? Cell(value(*r.changed)) : Cell(); };
    };
    ReportTable table = table_of<ChangedTransferRow>(
        "Changed transfers", rows,
        {{count_column("change", "#"), [&](R r) { return change_number(diff, r.change); }},
         {text_column("change_kind", "").only_in(Output::Csv), [](R r) { return enum_cell(r.change.kind); }},
         {text_column("subject", "Edited"), [&](R r) { return change_subject(diff, r.change); }},
         {text_column("pass", "Pass that pays"),
          of_transfer([&](T t) { return pass_label(diff, t.side(), diff.transfer(t).pass); })},
         {text_column("resource", "Resource"),
          of_transfer([&](T t) { return diff.frame(t.side()).resources[diff.transfer(t).resource].name; })},
         {text_column("kind", "Kind"), of_transfer([&](T t) { return enum_cell(diff.transfer(t).kind); })},
         {delta_column(), [](R r) { return r.delta_bytes(); }},
         {delta_rate_column(), [&](R r) { return per_second(diff.frame(Side::New), r.delta_bytes()); }},
         {text_column("transfer", "Transfer"),
          of_transfer([&](T t) { return transfer_change_text(diff, t); })},
         {text_column("description", "").only_in(Output::Csv), [](R r) { return r.clause; }}});
    table.fps = diff.frame(Side::New).fps;
    return table;
}

std::string diff_csv(const DiffReport& report) {
    return table_csv(changed_transfers_table(report.diff));
}

}  // namespace tilecost
