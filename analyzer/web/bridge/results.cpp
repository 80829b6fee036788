#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>

#include "analyzer/cli/shared_options.hpp"
#include "analyzer/engine/project_source.hpp"
#include "analyzer/engine/use_cases.hpp"
#include "analyzer/web/bridge/answers.hpp"
#include "model/scenario/values.hpp"
#include "model/urp/feature_costs.hpp"
#include "reports/printers/printers.hpp"
#include "reports/wording/phrases.hpp"

namespace tilecost::app {
namespace {

Json amount_json(Bytes bytes, Units units) {
    return {{"bytes", bytes}, {"text", size_text(bytes, units)}};
}

/// A feature that only one side has is 0 on the other.
Json own_json(const Frame& frame, const AnalysisReport& now) {
    const Bill bill = price_shipped(frame).bill;
    std::map<std::string, Bytes> present;
    for (const urp::FeatureCost& feature : now.features) present[feature.name] = feature.bytes;
    Json features = Json::array();
    const auto add = [&](const std::string& name, Bytes was, Bytes is) {
        features.push_back({{"name", name}, {"bytes", was}, {"change", change_json(is - was, now.units)}});
    };
    for (const urp::FeatureCost& feature : urp::cost_by_feature(frame, bill)) {
        add(feature.name, feature.bytes, present[feature.name]);
        present.erase(feature.name);
    }
    for (const auto& [name, bytes] : present) {
        if (bytes > 0) add(name, 0, bytes);
    }
    const Bytes total = bill.totals.total_bytes;
    return {{"total", amount_json(total, now.units)},
            {"change", change_json(now.analysis.shipped().bill.totals.total_bytes - total, now.units)},
            {"features", std::move(features)}};
}

/// Where the files' own settings cannot be built, the edits may be the cure, so their result stands alone.
void add_edits(Json& answer, const Scenario& scenario, const AnalysisReport& now) {
    try {
        const Built own = without_option(scenario, "set").build();
        urp::Settings settings = own.derivation->source.settings;
        for (const std::string& pair : values_of(scenario.overrides, "set")) {
            const auto [name, typed] = split_pair(pair);
            answer["edits"].push_back(apply_edit(settings, name, typed));
        }
        answer["own"] = own_json(own.frame, now);
    } catch (const InputError&) {
        answer["edits"] = Json::array();
    }
}

Json cell_json(const SweepCell& cell, const std::string& scene, const std::string& quality, Units units) {
    Json json{{"scene", scene},
              {"quality", quality},
              {"detail", cell.rejection.substr(0, cell.rejection.find('\n'))}};
    if (!cell.price) return json;
    json["total"] = amount_json(cell.price->totals.total_bytes, units);
    json["at_least"] = cell.derived && !cell.derived->unpriced.empty();
    std::string detail = rate_text(cell.price->bytes_per_second, units);
    if (cell.price->estimated)
        detail += "\nestimate: about " + size_text(cell.price->estimated->bytes, units);
    json["detail"] = detail;
    return json;
}

}  // namespace

Scenario scenario_on_device(const Invocation& call) {
    return on_device(read_scenario(call, call.arguments.operands.at(0)), read_device_choice(call));
}

Scenario without_option(const Scenario& scenario, std::string_view option) {
    return {scenario.source, without_options(scenario.overrides, {option})};
}

Json tree_of(const Report& report) {
    return Json::parse(to_tree_json(report));
}

Json change_json(Bytes bytes, Units units) {
    return {{"bytes", bytes}, {"text", size_change_text(bytes, units)}};
}

Json analysis_answer(const Invocation& call) {
    const AnalysisReport result = run_analysis(read_frame_request(call));
    Json answer{{"report", tree_of(report_of(result, Output::App))},
                {"total", amount_json(result.analysis.shipped().bill.totals.total_bytes, result.units)},
                {"at_least", result.derivation && !result.derivation->unpriced.empty()},
                {"edits", Json::array()}};
    if (call.arguments.has("set")) add_edits(answer, scenario_on_device(call), result);
    return answer;
}

Json grid_answer(const Invocation& call) {
    return to_grid_html(report_of(run_analysis(read_frame_request(call)), Output::Page));
}

Json overview_answer(const Invocation& call) {
    const FrameRequest one = read_frame_request(call);
    SweepRequest request{
        .sources = {one.scenario.source}, .values = one.scenario.overrides, .units = one.units};
    if (one.device) {
        request.devices = {one.device->device};
        request.compressions = {one.device->compression};
    }
    const SweepReport result = run_sweep(request);
    const std::vector<KnobAxis>& axes = result.sweep.axes.others;
    // A cell that was rejected has no derivation to ask.
    const auto picked = [&](const SweepCell& cell, std::string_view option) {
        const auto axis = std::ranges::find(axes, option, &KnobAxis::option);
        return axis == axes.end() ? ""
                                  : axis->values[cell.others[static_cast<std::size_t>(axis - axes.begin())]];
    };
    Json cells = Json::array();
    for (const SweepCell& cell : result.sweep.cells)
        cells.push_back(cell_json(cell, picked(cell, "scene"), picked(cell, "quality"), result.units));
    return {{"report", tree_of(report_of(result, Output::App))}, {"cells", std::move(cells)}};
}

}  // namespace tilecost::app
