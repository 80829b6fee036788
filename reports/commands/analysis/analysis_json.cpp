#include "reports/commands/analysis/analysis_json.hpp"

#include "model/base/names.hpp"
#include "model/scenario/knobs.hpp"
#include "reports/commands/advice/advice_report.hpp"
#include "reports/commands/analysis/analysis_report.hpp"
#include "reports/commands/analysis/frame_facts.hpp"
#include "reports/commands/analysis/notices.hpp"
#include "reports/commands/comparison/comparison.hpp"
#include "reports/commands/tile_only/tile_only_report.hpp"
#include "reports/printers/json_values.hpp"
#include "reports/stored/device_json.hpp"
#include "reports/stored/frame_json.hpp"
#include "reports/stored/settings_json.hpp"
#include "reports/wording/findings.hpp"

namespace tilecost {
namespace {

/// In the order of `TransferKind`.
constexpr std::array<std::string_view, 5> kind_keys = {"load_bytes", "store_bytes", "resolve_bytes",
                                                       "sample_bytes", "storage_bytes"};

void add_graph_name(JsonRow& row, const Frame& frame, std::uint32_t graph) {
    if (has_several_graphs(frame)) row.text("graph", frame.graphs[graph]);
}

void add_row_totals(JsonRow& row, const Frame& frame, const Totals& totals) {
    for (const TransferKind kind : all_transfer_kinds) row.whole(kind_keys[index_of(kind)], totals.of(kind));
    row.whole("total_bytes", totals.total_bytes)
        .whole("bytes_per_second", per_second(frame, totals.total_bytes));
}

void write_pass_rows(JsonWriter& writer, const Frame& frame, const PricedPlan& priced,
                     const Estimate* estimate) {
    const auto totals = totals_by_pass(frame, priced.bill);
    const auto placed = placements(frame, priced.plan);
    writer.open_array("passes");
    for (const PassId id : frame.passes.ids()) {
        const Pass& pass = frame.passes[id];
        JsonRow row;
        row.whole("index", id).text("name", pass.name);
        add_graph_name(row, frame, pass.graph);
        row.text("type", name_of(pass.type)).flag("culled", placed[id].culled);
        row.whole("render_pass", placed[id].render_pass);
        add_row_totals(row, frame, totals[id]);
        if (estimate != nullptr) row.whole("estimated_bytes", estimate->passes[id].bytes);
        if (!pass.source.empty()) row.text("source", pass.source);
        writer.element(row);
    }
    writer.close();
}

void write_resource_rows(JsonWriter& writer, const Frame& frame, const Bill& bill) {
    const auto totals = totals_by_resource(frame, bill);
    const auto allocations = allocations_by_resource(frame, bill);
    writer.open_array("resources");
    for (const ResourceId id : frame.resources.ids()) {
        const Resource& resource = frame.resources[id];
        JsonRow row;
        row.text("name", resource.name);
        add_graph_name(row, frame, resource.graph);
        row.text("type", resource.is_buffer ? "buffer" : "texture").flag("imported", resource.imported);
        if (!resource.is_buffer) {
            const Extent extent = extent_of(frame, resource);
            row.text("format", resource.format->name)
                .whole("width", extent.width)
                .whole("height", extent.height);
            row.whole("layers", resource.layers).whole("mips", resource.mips);
            row.whole("samples", samples_of(frame, resource));
        }
        add_row_totals(row, frame, totals[id]);
        row.whole("allocated_bytes", allocations[id].allocated_bytes);
        writer.element(row.whole("memoryless_bytes", allocations[id].memoryless_bytes));
    }
    writer.close();
}

void write_transfer_rows(JsonWriter& writer, const Frame& frame, const Bill& bill) {
    writer.open_array("transfers");
    for (const Transfer& transfer : bill.transfers) {
        const Factors& factors = transfer.factors;
        JsonRow row;
        row.whole("pass", transfer.pass).text("resource", frame.resources[transfer.resource].name);
        add_graph_name(row, frame, frame.passes[transfer.pass].graph);
        row.text("kind", name_of(transfer.kind)).whole("bytes", transfer.bytes);
        row.text("reason", name_of(transfer.reason)).whole("caused_by", transfer.caused_by);
        row.flag("assumed", transfer.assumed).text("direction", name_of(transfer.direction));
        row.whole("render_pass", transfer.render_pass).whole("mip", transfer.mip);
        row.whole("width", factors.width).whole("height", factors.height).whole("layers", factors.layers);
        row.whole("pixel_bytes", factors.pixel_bytes).whole("samples", factors.samples);
        row.decimal("coverage", factors.coverage).text("cause", transfer_cause_text(frame, transfer));
        writer.element(row);
    }
    writer.close();
}

void write_graph_rows(JsonWriter& writer, const Frame& frame, const Bill& bill) {
    const std::vector<Totals> totals = totals_by_graph(frame, bill);
    writer.open_array("graphs");
    for (std::size_t graph = 0; graph < totals.size(); ++graph) {
        JsonRow row;
        add_row_totals(row.text("name", frame.graphs[graph]), frame, totals[graph]);
        writer.element(row);
    }
    writer.close();
}

Json saving_json(const Analysis& analysis) {
    return {{"total_bytes", analysis.before.bill.totals.total_bytes - analysis.after.bill.totals.total_bytes},
            {"culling_bytes", analysis.saving.culling_bytes},
            {"actions_bytes", analysis.saving.actions_bytes},
            {"merging_bytes", analysis.saving.merging_bytes},
            {"memoryless_bytes", analysis.saving.memoryless_bytes}};
}

JsonRow finding_row(const Frame& frame, const Finding& finding, Units units) {
    JsonRow row;
    row.text("rule", name_of(finding.rule)).text("severity", name_of(finding.severity));
    row.whole("pass", finding.pass);
    if (finding.resource) {
        row.text("resource", frame.resources[*finding.resource].name);
    } else {
        row.null("resource");
    }
    if (has_several_graphs(frame) && (finding.pass || finding.resource))
        row.text("graph", frame.graphs[finding.pass ? frame.passes[*finding.pass].graph
                                                    : frame.resources[*finding.resource].graph]);
    row.whole("other_pass", finding.other_pass).whole("bytes", finding.bytes);
    row.text("message", finding_text(frame, finding, units));
    return row;
}

void write_advice_summary(JsonWriter& writer, const Frame& frame, const Advice& advice) {
    writer.open_object("advice");
    writer.member("avoidable_bytes", advice.avoidable_bytes());
    writer.member("avoidable_without_package_bytes", advice.own_avoidable_bytes());
    writer.member("safely_avoidable_bytes", advice.combined(Safety::Safe).saving_bytes);
    writer.member("cut_short", advice.cut_short);
    writer.list("fixes", top_fixes(advice), [&](const Fix* fix) { return fix_json(frame, *fix); });
    writer.close();
}

}  // namespace

Json frame_summary_json(const Frame& frame) {
    Json summary = {{"name", frame.name},
                    {"resolution", json_of(frame.resolution)},
                    {"fps", json_number(frame.fps)},
                    {"msaa", frame.msaa},
                    {"compiler", name_of(frame.compiler)},
                    {"platform", name_of(frame.platform)}};
    if (has_several_graphs(frame)) summary["graphs"] = frame.graphs;
    if (!frame.origin.empty()) summary["origin"] = origin_json(frame);
    if (!frame.assumptions.empty()) summary["assumptions"] = frame.assumptions;
    return summary;
}

Json what_ifs_json(const std::vector<WhatIfEffect>& effects) {
    return json_list(effects, [](const WhatIfEffect& effect) {
        return Json{{"option", knob_of(effect.kind).option},
                    {"value", effect.value},
                    {"changed", effect.names},
                    {"message", what_if_text(effect)}};
    });
}

JsonWriter begin_frame_report(const Frame& frame, Units units, const std::vector<WhatIfEffect>& effects) {
    JsonWriter writer;
    writer.member("version", 1);
    writer.member("frame", frame_summary_json(frame));
    writer.member("units", units_name(units));
    writer.member("what_ifs", what_ifs_json(effects));
    return writer;
}

Json totals_json(const Frame& frame, const Totals& totals) {
    Json object = Json::object();
    for (const TransferKind kind : all_transfer_kinds)
        object[std::string(kind_keys[index_of(kind)])] = totals.of(kind);
    object["total_bytes"] = totals.total_bytes;
    object["read_bytes"] = totals.read_bytes;
    object["write_bytes"] = totals.write_bytes;
    object["assumed_bytes"] = totals.assumed_bytes;
    object["bytes_per_second"] = per_second(frame, totals.total_bytes);
    return object;
}

Json memory_json(const Memory& memory) {
    return {{"allocated_bytes", memory.allocated_bytes},
            {"peak_bytes", memory.peak_bytes},
            {"memoryless_bytes", memory.memoryless_bytes}};
}

void write_priced_plan(JsonWriter& writer, std::string_view key, const Frame& frame, const PricedPlan& priced,
                       const Estimate* estimate) {
    writer.open_object(key);
    writer.members(plan_json(frame, priced.plan));
    write_pass_rows(writer, frame, priced, estimate);
    write_resource_rows(writer, frame, priced.bill);
    write_transfer_rows(writer, frame, priced.bill);
    if (has_several_graphs(frame)) write_graph_rows(writer, frame, priced.bill);
    Json totals = totals_json(frame, priced.bill.totals);
    if (estimate != nullptr) add_estimated_bytes(totals, estimate->total);
    writer.member("totals", totals);
    writer.member("memory", memory_json(priced.bill.memory));
    if (estimate != nullptr) writer.member("estimate", estimate_json(frame, *estimate));
    writer.close();
}

std::string analysis_json(const AnalysisReport& report) {
    const Analysis& analysis = report.analysis;
    const Frame& frame = analysis.frame;
    JsonWriter writer = begin_frame_report(frame, report.units, report.what_ifs);
    // For each plan: its passes, resources and transfers, and about a row a pass for its attachments.
    writer.expect_rows(2 * (2 * frame.passes.size() + frame.resources.size()) +
                       analysis.before.bill.transfers.size() + analysis.after.bill.transfers.size());
    if (report.derivation) {
        writer.members(derivation_json(*report.derivation));
        writer.member("settings", settings_json(report.derivation->source.settings));
    }
    writer.list("features", report.features, [](const urp::FeatureCost& feature) {
        return Json{{"name", feature.name},
                    {"bytes", feature.bytes},
                    {"saving_bytes", json_of(feature.saving_bytes)},
                    {"undeclared_bytes", feature.undeclared_bytes}};
    });
    write_priced_plan(writer, "before", frame, analysis.before,
                      report.estimates ? &report.estimates->before : nullptr);
    write_priced_plan(writer, "after", frame, analysis.after,
                      report.estimates ? &report.estimates->after : nullptr);
    writer.member("saving", saving_json(analysis));
    write_counts(writer, frame, analysis.shipped().plan);
    writer.list("findings", analysis.findings,
                [&](const Finding& each) { return finding_row(frame, each, report.units); });
    if (report.tile_only) writer.member("tile_only", tile_only_json(frame, *report.tile_only, report.units));
    if (report.advice) write_advice_summary(writer, frame, *report.advice);
    writer.list("notes", notices(report), &Notice::text);
    return writer.finish();
}

}  // namespace tilecost
