#include "reports/printers/workbook/plan_sheets.hpp"

#include <fmt/format.h>

#include "model/base/names.hpp"
#include "reports/commands/analysis/analysis_tables.hpp"
#include "reports/commands/analysis/frame_facts.hpp"
#include "reports/commands/comparison/table_edits.hpp"

namespace tilecost::xlsx {
namespace {

ReportTable listed_table(std::span<const ListedPlan> plans, const std::string& label_title,
                         ReportTable (*table_of)(const ListedPlan&)) {
    ReportTable all;
    for (const ListedPlan& plan : plans) {
        ReportTable table = table_of(plan);
        const bool is_word = std::holds_alternative<std::string>(plan.label);
        insert_column(table, table.columns.front().key,
                      {"plan", label_title, is_word ? Measure::Text : Measure::Count},
                      [&](std::size_t /*row*/) { return plan.label; });
        all.title = table.title;
        append_rows(all, std::move(table));
    }
    return all;
}

std::string product_formula(const PlacedTable& table, std::size_t row) {
    std::string factors;
    for (const char* key : {"width", "height", "layers", "pixel_bytes", "samples", "coverage"}) {
        factors += (factors.empty() ? "" : "*") + table.cell(row, key);
    }
    return "ROUND(" + factors + ",0)";
}

ReportTable transfers_with_product(const ListedPlan& plan) {
    const Bill& bill = plan.priced->bill;
    // The sentence at the end says what these two do.
    ReportTable table = without_columns(transfers_table(*plan.frame, bill), {"reason", "caused_by"});
    insert_column(table, "bytes", {"product", "Bytes", Measure::Count},
                  [&](std::size_t row) { return bill.transfers[row].bytes; });
    // The cells of a sweep that differ only in frame rate share a frame.
    const std::size_t rate = find_column(table, "bytes_per_second").value();
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        table.rows[row][rate] = checked_product(bill.transfers[row].bytes, plan.fps);
    }
    return table;
}

PlacedTable write_transfers(const Sheet& sheet, std::span<const ListedPlan> plans,
                            const std::string& label_title, bool has_frame_rate) {
    std::vector<double> rates;
    for (const ListedPlan& plan : plans)
        rates.insert(rates.end(), plan.priced->bill.transfers.size(), plan.fps);
    require_room(rates.size());
    SheetTable table{.table = listed_table(plans, label_title, transfers_with_product), .bars = {"bytes"}};
    table.frozen_columns = find_column(table.table, "pass").value() + 1;
    table.formulas["product"] = product_formula;
    table.formulas["bytes"] = [](const PlacedTable& placed, std::size_t row) {
        return placed.cell(row, "product") + "/" + megabyte_name;
    };
    if (has_frame_rate) table.fps = [&](std::size_t row, std::string_view /*key*/) { return rates[row]; };
    return write_table_sheet(
        sheet, table,
        "Every trip between the GPU and DRAM. Bytes is width × height × layers × bytes a pixel × "
        "samples × coverage, rounded. Change one of those and the traffic totals follow.");
}

void write_render_passes(const Sheet& sheet, std::span<const ListedPlan> plans,
                         const std::string& label_title) {
    const auto table_of = [](const ListedPlan& plan) {
        return render_passes_table(*plan.frame, *plan.priced);
    };
    write_table_sheet(
        sheet, {.table = listed_table(plans, label_title, table_of), .bars = {"bytes"}, .frozen_columns = 2},
        "A row for each attachment: what happens to it as its render pass starts and ends, and why.");
}

PlacedTable write_memory(const Sheet& sheet, std::span<const ListedPlan> plans,
                         const std::string& label_title) {
    const auto table_of = [](const ListedPlan& plan) { return memory_table(*plan.frame, plan.priced->bill); };
    return write_table_sheet(
        sheet,
        {.table = listed_table(plans, label_title, table_of),
         .bars = {"allocated_bytes", "memoryless_bytes"},
         .frozen_columns = 2},
        "A row for each texture in use. Memoryless is what it would need if it left the tile.");
}

PlacedTable write_up_to_transfers(Book& book, std::span<const ListedPlan> plans,
                                  const std::string& label_title, bool has_frame_rate) {
    const Sheet render_passes = book.add_long_sheet("Render passes");
    PlacedTable transfers =
        write_transfers(book.add_long_sheet("Transfers"), plans, label_title, has_frame_rate);
    write_render_passes(render_passes, plans, label_title);
    return transfers;
}

}  // namespace

std::string sum_where(const PlacedTable& table, std::string_view key,
                      std::initializer_list<Where> conditions) {
    std::string formula = "SUMIFS(" + table.range(key);
    for (const Where& where : conditions)
        formula += fmt::format(",{},{}", table.range(where.key), where.value);
    return formula + ")";
}

std::string literal(const Cell& label) {
    const auto* word = std::get_if<std::string>(&label);
    return word != nullptr ? fmt::format("\"{}\"", *word) : std::to_string(std::get<std::int64_t>(label));
}

PlanSheets::PlanSheets(Book& book, std::span<const ListedPlan> plans, const std::string& label_title,
                       bool has_frame_rate)
    : transfers_(write_up_to_transfers(book, plans, label_title, has_frame_rate)),
      memory_(write_memory(book.add_long_sheet("Memory"), plans, label_title)) {}

std::string PlanSheets::traffic(std::initializer_list<Where> conditions) const {
    return sum_where(transfers_, "product", conditions) + "/" + megabyte_name;
}

std::string PlanSheets::memory(std::string_view key, const std::string& plan) const {
    return sum_where(memory_, key, {{"plan", plan}});
}

bool PlanSheets::can_serve(std::size_t rows) const {
    constexpr std::size_t most_rows_read = 20'000'000;
    return rows * transfers_.row_count <= most_rows_read;
}

void add_kind_formulas(
    SheetTable& table, const std::string& prefix,
    const std::function<std::string(const PlacedTable&, std::size_t row, Where kind)>& traffic) {
    for (const TransferKind kind : all_transfer_kinds) {
        const std::string name(name_of(kind));
        table.formulas[prefix + name + "_bytes"] = [traffic, name](const PlacedTable& placed,
                                                                   std::size_t row) {
            return traffic(placed, row, {"kind", literal(name)});
        };
    }
    table.formulas[prefix + "total_bytes"] = [prefix](const PlacedTable& placed, std::size_t row) {
        return fmt::format("SUM({}:{})", placed.cell(row, prefix + "load_bytes"),
                           placed.cell(row, prefix + "storage_bytes"));
    };
}

}  // namespace tilecost::xlsx
