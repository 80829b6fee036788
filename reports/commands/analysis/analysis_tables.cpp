#include "reports/commands/analysis/analysis_tables.hpp"

#include <map>

#include "model/base/names.hpp"
#include "model/frame/attachments.hpp"
#include "reports/commands/analysis/frame_facts.hpp"
#include "reports/commands/analysis/notices.hpp"
#include "reports/commands/analysis/transfer_rows.hpp"
#include "reports/tree/table_cells.hpp"
#include "reports/wording/amounts.hpp"
#include "reports/wording/findings.hpp"
#include "reports/wording/phrases.hpp"
#include "reports/wording/reasons.hpp"

namespace tilecost {
namespace {

template <class Enum>
Cell enum_cell(Enum value) {
    return std::string(name_of(value));
}

/// Makes the graph the second column or cell, where the frame has several.
template <class Item>
std::vector<Item> with_graph(const Frame& frame, std::vector<Item> items, const Item& graph) {
    if (has_several_graphs(frame)) items.insert(items.begin() + 1, graph);
    return items;
}

std::vector<Column> graph_columns(const Frame& frame, std::vector<Column> columns) {
    return with_graph(frame, std::move(columns), {"graph", "Graph"});
}

std::vector<Cell> graph_row(const Frame& frame, std::uint32_t graph, std::vector<Cell> cells) {
    return with_graph<Cell>(frame, std::move(cells), frame.graphs[graph]);
}

void add_totals_columns(ReportTable& table, const std::string& key, const std::string& title) {
    for (const TransferKind kind : all_transfer_kinds) {
        const std::string name(name_of(kind));
        table.columns.push_back({std::string(key).append(name).append("_bytes"),
                                 std::string(title).append(" ").append(name), Measure::Bytes});
    }
    table.columns.push_back({key + "total_bytes", title + " total", Measure::Bytes});
    table.columns.push_back({key + "bytes_per_second", title, Measure::BytesPerSecond});
}

void add_totals_cells(std::vector<Cell>& row, const Frame& frame, const Totals& totals) {
    for (const TransferKind kind : all_transfer_kinds) row.emplace_back(totals.of(kind));
    row.emplace_back(totals.total_bytes);
    row.emplace_back(per_second(frame, totals.total_bytes));
}

Cell pass_name_cell(const Frame& frame, std::optional<PassId> pass) {
    return pass ? Cell(frame.passes[*pass].name) : Cell();
}

std::string member_names(const Frame& frame, const RenderPass& render_pass) {
    constexpr std::size_t most_named = 8;
    std::vector<std::string> names;
    names.reserve(render_pass.passes.size());
    for (const PassId pass : render_pass.passes) names.push_back(frame.passes[pass].name);
    return listed(names, most_named);
}

/// What each attachment's own actions move, by render pass, texture and mip.
using AttachmentBytes = std::map<std::tuple<std::uint32_t, ResourceId, std::uint32_t>, Bytes>;

AttachmentBytes attachment_bytes(const Bill& bill) {
    AttachmentBytes bytes;
    for (const Transfer& transfer : bill.transfers) {
        if (!transfer.render_pass || transfer.kind > TransferKind::Resolve) continue;
        bytes[{*transfer.render_pass, transfer.resource, transfer.mip}] += transfer.bytes;
    }
    return bytes;
}

/// Transfers do not name their layer, so the first of several layers in one render pass takes the bytes of
/// all.
Bytes take_bytes(AttachmentBytes& bytes, std::uint32_t render_pass, const View& view) {
    const auto entry = bytes.extract({render_pass, view.resource, view.range.mip});
    return entry ? entry.mapped() : 0;
}

}  // namespace

ReportTable saving_table(const Analysis& analysis) {
    ReportTable table{"Saving by step",
                      {{"step", "Step"},
                       {"saved_bytes", "Saved", Measure::Bytes},
                       {"saved_bytes_per_second", "Saved", Measure::BytesPerSecond}}};
    const auto add = [&](const char* step, Bytes bytes) {
        table.rows.push_back({step, bytes, per_second(analysis.frame, bytes)});
    };
    add("Culling unused passes", analysis.saving.culling_bytes);
    add("Load and store actions", analysis.saving.actions_bytes);
    add("Merging and framebuffer fetch", analysis.saving.merging_bytes);
    return table;
}

ReportTable passes_table(const Analysis& analysis) {
    const Frame& frame = analysis.frame;
    ReportTable table{"Passes", graph_columns(frame, {{"index", "#", Measure::Count},
                                                      {"pass", "Pass"},
                                                      {"type", "Type"},
                                                      {"state", "State"},
                                                      {"render_pass", "Render pass", Measure::Count}})};
    add_totals_columns(table, "before_", "Before");
    add_totals_columns(table, "after_", "After");
    table.columns.push_back({"saved_bytes", "Saved", Measure::Bytes});

    const auto before = totals_by_pass(frame, analysis.before.bill);
    const auto after = totals_by_pass(frame, analysis.after.bill);
    const auto placed = placements(frame, analysis.after.plan);
    for (const PassId id : frame.passes.ids()) {
        const Pass& pass = frame.passes[id];
        const char* state = placed[id].culled ? "culled" : placed[id].folded ? "folded" : "";
        std::vector<Cell>& row = table.rows.emplace_back(graph_row(
            frame, pass.graph,
            {count_cell(id), pass.name, enum_cell(pass.type), state, count_cell(placed[id].render_pass)}));
        add_totals_cells(row, frame, before[id]);
        add_totals_cells(row, frame, after[id]);
        row.emplace_back(before[id].total_bytes - after[id].total_bytes);
    }
    return table;
}

ReportTable render_passes_table(const Frame& frame, const PricedPlan& priced) {
    ReportTable table{"Render passes", graph_columns(frame, {{"render_pass", "Render pass", Measure::Count},
                                                             {"passes", "Passes"},
                                                             {"attachment", "Attachment"},
                                                             {"format", "Format"},
                                                             {"size", "Size"},
                                                             {"samples", "Samples", Measure::Count},
                                                             {"load", "Load"},
                                                             {"load_reason", "At the start"},
                                                             {"store", "Store"},
                                                             {"store_reason", "At the end"},
                                                             {"bytes", "Traffic", Measure::Bytes},
                                                             {"ended_because", "Why the render pass ends"}})};
    AttachmentBytes bytes = attachment_bytes(priced.bill);
    for (std::uint32_t index = 0; index < priced.plan.render_passes.size(); ++index) {
        const RenderPass& render_pass = priced.plan.render_passes[index];
        const std::string passes = member_names(frame, render_pass);
        const std::string ending = break_text(frame, render_pass);
        const std::vector<EarlyResolve> resolved_early = early_resolves(frame, render_pass);
        for (const Attachment& attachment : render_pass.attachments) {
            const Resource& texture = frame.resources[attachment.view.resource];
            Bytes moved = take_bytes(bytes, index, attachment.view);
            if (attachment.resolve_to) moved += take_bytes(bytes, index, *attachment.resolve_to);
            for (const EarlyResolve& early : resolved_early) {
                if (early.source == attachment.view) moved += take_bytes(bytes, index, early.target);
            }
            table.rows.push_back(
                graph_row(frame, texture.graph,
                          {count_cell(index), passes, view_text(frame, attachment.view),
                           std::string(texture.format->name),
                           extent_text(extent_of(frame, texture, attachment.view.range.mip)),
                           count_cell(samples_of(frame, texture)), enum_cell(attachment.load),
                           load_text(frame, attachment), enum_cell(attachment.store),
                           store_text(frame, attachment), moved, ending}));
        }
    }
    return table;
}

std::vector<Column> transfer_columns(const Frame& frame) {
    return graph_columns(frame, {{"pass_index", "#", Measure::Count},
                                 {"pass", "Pass"},
                                 {"render_pass", "Render pass", Measure::Count},
                                 {"resource", "Resource"},
                                 {"mip", "Mip", Measure::Count},
                                 {"format", "Format"},
                                 {"kind", "Kind"},
                                 {"direction", "Direction"},
                                 {"width", "Width", Measure::Count},
                                 {"height", "Height", Measure::Count},
                                 {"layers", "Layers", Measure::Count},
                                 {"pixel_bytes", "Bytes a pixel", Measure::Count},
                                 {"samples", "Samples", Measure::Count},
                                 {"coverage", "Coverage", Measure::Number},
                                 {"bytes", "Traffic", Measure::Bytes},
                                 {"bytes_per_second", "Traffic", Measure::BytesPerSecond},
                                 {"assumed", "Assumed"},
                                 {"reason", "Reason"},
                                 {"caused_by", "Caused by"},
                                 {"cause", "Why"}});
}

std::vector<Cell> transfer_row(const Frame& frame, const Transfer& transfer) {
    const Pass& pass = frame.passes[transfer.pass];
    const Resource& resource = frame.resources[transfer.resource];
    const Factors& factors = transfer.factors;
    return graph_row(frame, pass.graph,
                     {count_cell(transfer.pass),
                      pass.name,
                      count_cell(transfer.render_pass),
                      resource.name,
                      count_cell(transfer.mip),
                      std::string(format_title(resource)),
                      enum_cell(transfer.kind),
                      enum_cell(transfer.direction),
                      count_cell(factors.width),
                      count_cell(factors.height),
                      count_cell(factors.layers),
                      factors.pixel_bytes,
                      count_cell(factors.samples),
                      factors.coverage,
                      transfer.bytes,
                      per_second(frame, transfer.bytes),
                      transfer.assumed ? "yes" : "no",
                      enum_cell(transfer.reason),
                      pass_name_cell(frame, transfer.caused_by),
                      transfer_cause_text(frame, transfer)});
}

ReportTable transfers_table(const Frame& frame, const Bill& bill) {
    ReportTable table{"Transfers", transfer_columns(frame)};
    table.rows.reserve(bill.transfers.size());
    for (const Transfer& transfer : bill.transfers) table.rows.push_back(transfer_row(frame, transfer));
    return table;
}

ReportTable dearest_transfers_table(const Frame& frame, const Bill& bill, std::size_t count) {
    ReportTable table{"Dearest transfers",
                      {{"pass", "Pass"},
                       {"resource", "Resource"},
                       {"kind", "Kind"},
                       {"factors", "Size"},
                       {"bytes", "", Measure::Bytes},
                       {"bytes_per_second", "", Measure::BytesPerSecond},
                       {"cause", "Why"}}};
    for (const Transfer* transfer : dearest_transfers(bill, count)) {
        table.rows.push_back({frame.passes[transfer->pass].name, frame.resources[transfer->resource].name,
                              enum_cell(transfer->kind), factors_text(frame, *transfer), transfer->bytes,
                              per_second(frame, transfer->bytes), transfer_cause_text(frame, *transfer)});
    }
    return table;
}

ReportTable memory_table(const Frame& frame, const Bill& bill) {
    ReportTable table{"Memory", graph_columns(frame, {{"texture", "Texture"},
                                                      {"format", "Format"},
                                                      {"size", "Size"},
                                                      {"layers", "Layers", Measure::Count},
                                                      {"mips", "Mips", Measure::Count},
                                                      {"samples", "Samples", Measure::Count},
                                                      {"first_pass", "Alive from"},
                                                      {"last_pass", "Alive until"},
                                                      {"allocated_bytes", "Allocated", Measure::Bytes},
                                                      {"memoryless_bytes", "Memoryless", Measure::Bytes},
                                                      {"traffic_bytes", "Traffic", Measure::Bytes}})};
    const auto traffic = totals_by_resource(frame, bill);
    for (const Allocation& allocation : bill.memory.allocations) {
        const Resource& texture = frame.resources[allocation.texture];
        table.rows.push_back(graph_row(
            frame, texture.graph,
            {texture.name, std::string(texture.format->name), extent_text(extent_of(frame, texture)),
             count_cell(texture.layers), count_cell(texture.mips), count_cell(samples_of(frame, texture)),
             texture.imported ? "(before the frame)" : frame.passes[allocation.first_pass].name,
             texture.imported ? "(after the frame)" : frame.passes[allocation.last_pass].name,
             allocation.allocated_bytes, allocation.memoryless_bytes,
             traffic[allocation.texture].total_bytes}));
    }
    return table;
}

ReportTable findings_table(const AnalysisReport& report) {
    const Frame& frame = report.analysis.frame;
    ReportTable table{"Findings",
                      {{"severity", "Severity"},
                       {"rule", "Rule"},
                       {"pass", "Pass"},
                       {"resource", "Resource"},
                       {"bytes", "", Measure::Bytes},
                       {"message", "Finding"}}};
    for (const Finding& finding : report.analysis.findings) {
        table.rows.push_back({enum_cell(finding.severity), enum_cell(finding.rule),
                              pass_name_cell(frame, finding.pass),
                              finding.resource ? Cell(frame.resources[*finding.resource].name) : Cell(),
                              finding.bytes, finding_text(frame, finding, report.units)});
    }
    return table;
}

ReportTable assumptions_table(const AnalysisReport& report) {
    const Frame& frame = report.analysis.frame;
    ReportTable table{"Assumptions", {{"topic", "Topic"}, {"text", "Note"}}};
    table.rows.push_back({"Settings", settings_text(frame)});
    for (const OriginEntry& entry : frame.origin) table.rows.push_back({"Origin: " + entry.key, entry.text});
    for (const Notice& notice : notices(report)) table.rows.push_back({notice.topic, notice.text});
    return table;
}

}  // namespace tilecost
