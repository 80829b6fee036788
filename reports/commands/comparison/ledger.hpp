#pragma once

#include <span>
#include <string>
#include <vector>

#include "model/cost/bill.hpp"
#include "reports/tree/report.hpp"

// The long tables that list plans one below the other, and the formulas that sum over them.

namespace tilecost {

struct ListedPlan {
    Cell label;  ///< one of our own words, or a number: formulas select by it
    const Frame* frame = nullptr;
    const PricedPlan* priced = nullptr;
    double fps = 0;
    std::vector<std::string> features;  ///< none, or one for each transfer
    std::vector<Cell> feature_numbers;  ///< likewise; formulas select by these
};

/// Its id is "transfers". `label_title` stands over the plans' labels.
ReportTable transfers_table(std::span<const ListedPlan> plans, const std::string& label_title, Output output);
/// The same, without holding all rows at once.
std::string transfers_csv(std::span<const ListedPlan> plans);

/// A row for each attachment.
ReportTable render_passes_table(std::span<const ListedPlan> plans, const std::string& label_title);

/// A row for each texture in use. Its id is "memory".
ReportTable memory_table(std::span<const ListedPlan> plans, const std::string& label_title);

/// A workbook's sheets Render passes, Transfers and Memory. Nothing in another output.
void add_ledger(Report& report, std::span<const ListedPlan> plans, const std::string& label_title);

/// A formula: the MB of some transfers. The keys are "plan", "pass_index", "cause_index", "feature_number"
/// and "kind".
std::string traffic_formula(const std::vector<Where>& conditions);

/// Whether so many rows can each have such formulas. Each reads every transfer, so very many would stall a
/// spreadsheet.
bool can_be_live(std::size_t rows, std::span<const ListedPlan> plans);

/// The sentence above such a table.
std::string liveness_text(bool is_live);

/// A column for each kind of transfer, then their total, with keys such as `stem` + "load_bytes". Each is a
/// sum of the transfers that meet `conditions`; a plain value without any.
std::vector<Column> kind_columns(const std::string& stem, const std::string& title,
                                 const std::vector<Where>& conditions);

/// `kind_columns` as fields. A row without totals is left empty.
template <class Row, class TotalsOf>
void add_kind_fields(Fields<Row>& fields, const std::vector<Column>& columns, TotalsOf totals_of) {
    for (std::size_t i = 0; i < columns.size(); ++i) {
        fields.push_back({columns[i], [totals_of, i, is_total = i + 1 == columns.size()](const Row& row) {
                              const Totals* totals = totals_of(row);
                              if (totals == nullptr) return Cell();
                              return Cell(is_total ? totals->total_bytes
                                                   : totals->of(static_cast<TransferKind>(i)));
                          }});
    }
}

}  // namespace tilecost
