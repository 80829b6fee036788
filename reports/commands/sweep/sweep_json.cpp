#include <cmath>

#include "model/base/decimal.hpp"
#include "model/base/names.hpp"
#include "reports/commands/analysis/analysis_json.hpp"
#include "reports/commands/sweep/sweep_report.hpp"
#include "reports/printers/json_values.hpp"
#include "reports/stored/device_json.hpp"

namespace tilecost {
namespace {

void add_price_json(Json& row, const SweepCell& cell, const CellPrice& price) {
    Frame at_rate;
    at_rate.fps = cell.fps;
    row["totals"] = totals_json(at_rate, price.totals);
    if (price.estimated) {
        add_estimated_bytes(row["totals"], *price.estimated);
        row["estimated_milliwatts"] = json_number(std::round(price.milliwatts.likely));
    }
    row["memory"] = memory_json({.allocated_bytes = price.allocated_bytes,
                                 .peak_bytes = price.peak_bytes,
                                 .memoryless_bytes = price.memoryless_bytes});
    row["render_passes"] = price.render_passes;
}

/// A rejected cell has them as they were typed.
void add_project_json(Json& row, const Sweep& sweep, const SweepCell& cell) {
    const auto stored = [](const std::string& text) {
        const std::optional<double> number = parse_decimal(text);
        return number ? json_number(*number) : Json(text);
    };
    if (provenance_of(sweep.frames[cell.frame]).generated)
        row.update({{"quality", nullptr}, {"scene", nullptr}, {"set", Json::object()}});
    for (std::size_t i = 0; i < cell.others.size(); ++i) {
        const KnobAxis& axis = sweep.axes.others[i];
        const std::string& value = axis.values[cell.others[i]];
        if (axis.subject.empty()) row[axis.option] = value;
        if (!axis.subject.empty() && !cell.derived) row[axis.option][axis.subject] = stored(value);
    }
    if (!cell.derived) return;
    const CellDerivation& derived = *cell.derived;
    if (!derived.quality.empty()) row["quality"] = derived.quality;
    if (!derived.scene.empty()) row["scene"] = derived.scene;
    for (const auto& [path, value] : derived.set) row["set"][path] = stored(value);
    row["unpriced"] = derived.unpriced;
}

Json sweep_cell_json(const SweepReport& report, const SweepCell& cell) {
    const Sweep& sweep = report.sweep;
    Json row = {{"frame", cell.frame},
                {"name", sweep.frames[cell.frame].name},
                {"resolution", json_of(cell.resolution)},
                {"fps", json_number(cell.fps)},
                {"msaa", cell.msaa}};
    if (cell.asked_msaa != cell.msaa) row["asked_msaa"] = cell.asked_msaa;
    row["compiler"] = name_of(cell.compiler);
    row["platform"] = sweep_platform_name(cell);
    add_project_json(row, sweep, cell);
    for (std::size_t i = 0; i < cell.formats.size(); ++i) {
        row["formats"][sweep.axes.formats[i].textures] = cell.formats[i]->name;
    }
    if (cell.device) {
        row["device"] = sweep_device_title(sweep, *cell.device);
        row["compression"] = name_of(cell.compression);
    }
    row["rejected"] = cell.price ? Json() : Json(rejection_text(cell));
    if (cell.loses_content) row["loses_content"] = true;
    if (cell.price) add_price_json(row, cell, *cell.price);
    if (report.limit) row["fits"] = report.limit->admits(cell);
    return row;
}

}  // namespace

std::string sweep_json(const SweepReport& report) {
    const Sweep& sweep = report.sweep;
    JsonWriter writer;
    writer.member("version", 1);
    writer.member("units", units_name(report.units));
    writer.list("frames", sweep.frames, frame_summary_json);
    writer.member("without", sweep.axes.without);
    if (report.limit)
        writer.member(report.limit->is_rate ? "limit_bytes_per_second" : "limit_bytes", report.limit->bytes);
    writer.list("cells", sweep.cells, [&](const SweepCell& cell) { return sweep_cell_json(report, cell); });
    writer.list("notes", notices(report), &Notice::text);
    return writer.finish();
}

}  // namespace tilecost
