#include <fmt/format.h>

#include <algorithm>

#include "model/base/names.hpp"
#include "reports/commands/analysis/frame_facts.hpp"
#include "reports/commands/diff/diff_report.hpp"
#include "reports/tree/table_cells.hpp"
#include "reports/wording/changes/change_wording.hpp"
#include "reports/wording/phrases.hpp"

namespace tilecost {
namespace {

const Column delta_column{"delta_bytes", "Change", Measure::Bytes, true};
const Column delta_rate_column{"delta_bytes_per_second", "Change", Measure::BytesPerSecond, true};

using MatchedPass = Sides<std::optional<PassId>>;

/// In the new frame's order, with the removed passes where they were.
std::vector<MatchedPass> passes_of_both(const Diff& diff) {
    std::vector<std::pair<std::uint32_t, MatchedPass>> placed;
    const Matching& matching = diff.matching;
    for (const PassId pass : diff.frame(Side::Old).passes.ids()) {
        if (!matching.was.passes[pass]) placed.push_back({matching.was.places[pass], {.was = pass}});
    }
    for (const PassId pass : diff.frame(Side::New).passes.ids()) {
        placed.push_back({matching.now.places[pass], {matching.now.passes[pass], pass}});
    }
    std::ranges::sort(placed, {}, [](const auto& each) { return each.first; });
    std::vector<MatchedPass> passes;
    passes.reserve(placed.size());
    for (const auto& each : placed) passes.push_back(each.second);
    return passes;
}

std::vector<Column> diff_pass_columns() {
    std::vector<Column> columns{{"old_index", "Old #", Measure::Count},
                                {"new_index", "New #", Measure::Count},
                                {"pass", "Pass"},
                                {"status", "Edit"}};
    for (const std::string side : {"old", "new"}) {
        for (const TransferKind kind : all_transfer_kinds) {
            const std::string name(name_of(kind));
            columns.push_back({fmt::format("{}_{}_bytes", side, name),
                               fmt::format("{} {}", capitalized(side), name), Measure::Bytes});
        }
        columns.push_back({side + "_total_bytes", capitalized(side), Measure::Bytes});
    }
    columns.push_back(delta_column);
    columns.push_back({"caused_bytes", "Caused", Measure::Bytes, true});
    return columns;
}

}  // namespace

ReportTable diff_totals_table(const Diff& diff) {
    ReportTable table{"Old and new",
                      {{"figure", ""},
                       {"old_bytes", "Old", Measure::Bytes},
                       {"new_bytes", "New", Measure::Bytes},
                       delta_column}};
    const auto add = [&](std::string figure, Bytes was, Bytes now) {
        table.rows.push_back({std::move(figure), was, now, now - was});
    };
    const Bill& was = diff.bill(Side::Old);
    const Bill& now = diff.bill(Side::New);
    for (const TransferKind kind : all_transfer_kinds) {
        add(capitalized(name_of(kind)), was.totals.of(kind), now.totals.of(kind));
    }
    add("Traffic a frame", was.totals.total_bytes, now.totals.total_bytes);
    add("Memory allocated", was.memory.allocated_bytes, now.memory.allocated_bytes);
    add("Memory at its peak", was.memory.peak_bytes, now.memory.peak_bytes);
    add("Memoryless", was.memory.memoryless_bytes, now.memory.memoryless_bytes);
    return table;
}

ReportTable changes_table(const Diff& diff) {
    ReportTable table{"Changes",
                      {{"change", "#", Measure::Count},
                       {"kind", "Kind"},
                       {"subject", "Edited"},
                       delta_column,
                       delta_rate_column,
                       {"description", "What changed"}}};
    for (const Change& change : diff.changes) {
        std::string kind(name_of(change.kind));
        std::ranges::replace(kind, '_', ' ');
        table.rows.push_back({count_cell(table.rows.size() + 1), std::move(kind),
                              change_subject(diff, change), change.delta_bytes,
                              per_second(diff.frame(Side::New), change.delta_bytes),
                              change_clause(diff, change)});
    }
    return table;
}

ReportTable diff_passes_table(const Diff& diff) {
    Sides<Table<PassId, Totals>> totals;
    Sides<Table<PassId, const Change*>> edits;
    for (const Side side : both_sides) {
        totals[side] = totals_by_pass(diff.frame(side), diff.bill(side));
        edits[side].rows.resize(totals[side].size());
        for (const Change& change : diff.changes) {
            if (change.pass[side]) edits[side][*change.pass[side]] = &change;
        }
    }
    ReportTable table{"Passes", diff_pass_columns()};
    for (const MatchedPass& pass : passes_of_both(diff)) {
        const Side named = pass.now ? Side::New : Side::Old;
        const Change* edit = edits[named][*pass[named]];
        constexpr std::size_t prefix = std::string_view("pass_").size();
        std::vector<Cell> row{
            count_cell(pass.was), count_cell(pass.now), pass_label(diff, named, *pass[named]),
            edit != nullptr ? std::string(name_of(edit->kind).substr(prefix)) : std::string()};
        Sides<Totals> paid;
        for (const Side side : both_sides) {
            if (pass[side]) paid[side] = totals[side][*pass[side]];
            for (const TransferKind kind : all_transfer_kinds) row.emplace_back(paid[side].of(kind));
            row.emplace_back(paid[side].total_bytes);
        }
        row.emplace_back(paid.now.total_bytes - paid.was.total_bytes);
        row.push_back(edit != nullptr ? Cell(edit->delta_bytes) : Cell());
        table.rows.push_back(std::move(row));
    }
    return table;
}

ReportTable changed_transfers_table(const Diff& diff) {
    ReportTable table{"Changed transfers",
                      {{"change", "#", Measure::Count},
                       {"change_kind", "Kind of edit"},
                       {"subject", "Edited"},
                       {"pass", "Pass that pays"},
                       {"resource", "Resource"},
                       {"kind", "Kind"},
                       delta_column,
                       delta_rate_column,
                       {"transfer", "Transfer"},
                       {"description", "What changed"}}};
    std::size_t number = 0;
    for (const Change& change : diff.changes) {
        const Cell index = count_cell(++number);
        const std::string kind(name_of(change.kind));
        const std::string subject = change_subject(diff, change);
        const std::string clause = change_clause(diff, change);
        if (change.transfers.empty()) {
            table.rows.push_back(
                {index, kind, subject, Cell(), Cell(), Cell(), Bytes{0}, Bytes{0}, Cell(), clause});
        }
        for (const TransferChange& each : change.transfers) {
            const Frame& frame = diff.frame(each.side());
            const Transfer& transfer = diff.transfer(each);
            table.rows.push_back({index, kind, subject, pass_label(diff, each.side(), transfer.pass),
                                  frame.resources[transfer.resource].name,
                                  std::string(name_of(transfer.kind)), each.delta_bytes,
                                  per_second(diff.frame(Side::New), each.delta_bytes),
                                  transfer_change_text(diff, each), clause});
        }
    }
    return table;
}

}  // namespace tilecost
