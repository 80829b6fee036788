#pragma once

#include <initializer_list>
#include <span>
#include <string>
#include <vector>

#include "model/cost/bill.hpp"
#include "reports/printers/workbook/sheet_table.hpp"

// The sheets that list several plans one below the other, and the formulas that sum over them.
namespace tilecost::xlsx {

struct ListedPlan {
    /// One of our own words, or a number: formulas select by it, and would read a user's `*` as a pattern.
    Cell label;
    const Frame* frame = nullptr;
    const PricedPlan* priced = nullptr;
    double fps = 0;
};

/// Only the rows whose column `key` holds `value`, which is a formula's text.
struct Where {
    std::string_view key;
    std::string value;
};

/// As a formula's text: `"After"`, `3`.
std::string literal(const Cell& label);

/// The formula of a sum over some rows of the column `key`. It holds when the rows are sorted.
std::string sum_where(const PlacedTable& table, std::string_view key,
                      std::initializer_list<Where> conditions);

class PlanSheets {
  public:
    /// Adds Render passes, Transfers and Memory, with `label_title` over their first column. Without a
    /// frame-rate cell, rates are plain values.
    PlanSheets(Book& book, std::span<const ListedPlan> plans, const std::string& label_title,
               bool has_frame_rate = true);

    /// In MB. The keys are those of `transfers_table`, and "plan".
    [[nodiscard]] std::string traffic(std::initializer_list<Where> conditions) const;
    /// In MB. `key` is allocated_bytes or memoryless_bytes.
    [[nodiscard]] std::string memory(std::string_view key, const std::string& plan) const;

    /// Each formula reads all of Transfers, so one for each of very many rows would stall a spreadsheet.
    [[nodiscard]] bool can_serve(std::size_t rows) const;

  private:
    PlacedTable transfers_;
    PlacedTable memory_;
};

/// Makes `prefix` + load_bytes to storage_bytes sums over Transfers, and `prefix` + total_bytes their sum.
/// `traffic` gives the formula of one row and kind.
void add_kind_formulas(
    SheetTable& table, const std::string& prefix,
    const std::function<std::string(const PlacedTable&, std::size_t row, Where kind)>& traffic);

}  // namespace tilecost::xlsx
