#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>

#include "analyzer/engine/check.hpp"
#include "analyzer/engine/gate_sources.hpp"
#include "analyzer/engine/project_source.hpp"
#include "analyzer/importers/budget/budget_file.hpp"
#include "analyzer/importers/budget/budget_paths.hpp"
#include "analyzer/importers/device/device_file.hpp"
#include "analyzer/importers/frame_file/frame_file.hpp"
#include "model/base/names.hpp"
#include "model/cost/bill.hpp"
#include "model/scenario/derivation.hpp"
#include "reports/commands/gate/gate_report.hpp"
#include "reports/printers/json_writer.hpp"

namespace tilecost {
namespace {

std::string amount_with_headroom(Bytes bytes, Units units) {
    return budget_amount_text(bytes + bytes / 20, units);
}

void add_device_keys(Json& budget, const Files& files, const GateRequest& request) {
    if (!request.device) return;
    const std::string& device = *request.device;
    // A budget tells a file from a built-in name by its dot or slash.
    budget["device"] = find_built_in_device(device) != nullptr
                           ? device
                           : "./" + from_budget(files, request.budget_file, device);
    if (request.compression) budget["compression"] = name_of(*request.compression);
}

/// cmd.exe and PowerShell leave a glob to the program.
std::vector<std::string> expanded_operands(const Files& files, const GateRequest& request) {
    if (request.operands.empty()) {
        if (auto project = unity::project_holding(files, ".")) return {std::move(*project)};
        throw InputError({}, "--init needs the frames or the Unity project to make a budget for.",
                         "Run: tilecost check --init FRAME... or tilecost check --init PROJECT");
    }
    std::vector<std::string> paths;
    for (const std::string& operand : request.operands) {
        if (operand.find_first_of("*?") == std::string::npos || files.exists(operand)) {
            paths.push_back(operand);
            continue;
        }
        Budget budget;
        budget.frames.push_back({.text = from_budget(files, request.budget_file, operand)});
        for (const std::string& path : find_frame_files(files, {.file = request.budget_file}, budget))
            paths.push_back(beside_budget(request.budget_file, path));
    }
    return paths;
}

/// What a first budget's limits are set from: the most that any of its frames takes.
struct MostUsed {
    Bytes per_frame = 0;
    Bytes per_second = 0;
    Bytes memory = 0;
};

MostUsed most_used(const std::vector<LoadedFrame>& frames) {
    MostUsed most;
    for (const LoadedFrame& loaded : frames) {
        const Bill bill = price_shipped(loaded.frame).bill;
        most.per_frame = std::max(most.per_frame, bill.totals.total_bytes);
        most.per_second = std::max(most.per_second, per_second(loaded.frame, bill.totals.total_bytes));
        most.memory = std::max(most.memory, bill.memory.allocated_bytes);
    }
    return most;
}

/// One budget for all levels and scenes, so that those which come later are judged too.
std::vector<LoadedFrame> name_project(Json& budget, Inputs& inputs, const BudgetFile& file,
                                      const std::string& path, const Overrides& overrides) {
    budget["project"] = path;
    if (const Override* quality = find_override(overrides, "quality"))
        budget["qualities"] = Json::array({quality->value});
    if (const Override* scene = find_override(overrides, "scene"))
        budget["scenes"] = Json::array({scene->value});
    Budget whole;
    whole.project = {path};
    return GateSources(inputs, file).load(whole, overrides);
}

/// A fixed resolution keeps a smaller editor window from hiding a rise, and shows what a project is assumed
/// to run at.
void pin_screen(Json& budget, const std::vector<LoadedFrame>& frames, const Overrides& overrides) {
    const LoadedFrame& first = frames.front();
    const bool assumes_fps = std::ranges::all_of(
        frames, [](const LoadedFrame& one) { return one.derivation && one.derivation->fps_is_assumed; });
    if (first.derivation && first.derivation->resolution_is_assumed)
        budget["note"] =
            "No file of the project states the screen. Write your own resolution and fps here, and update "
            "the baseline.";
    // A settings file's own resolution is one of the settings to watch.
    if (find_override(overrides, "resolution") == nullptr &&
        (!first.derivation || first.derivation->resolution_is_assumed))
        budget["resolution"] = {first.frame.resolution.width, first.frame.resolution.height};
    if (assumes_fps) budget["fps"] = json_number(first.frame.fps);
}

}  // namespace

std::string first_budget_text(Inputs& inputs, const GateRequest& request,
                              std::vector<std::shared_ptr<const Source>>& opened) {
    const Files& files = inputs.files();
    const BudgetFile budgets{.file = request.budget_file};
    const Units units = request.units.value_or(Units::Binary);
    const Overrides overrides = request.device
                                    ? with_device(request.overrides, load_device(files, *request.device))
                                    : request.overrides;
    JsonWriter file;
    file.members({{"version", 1}, {"units", name_of(units)}, {"baseline", baseline_path(budgets)}});
    file.open_array("budgets");
    std::set<std::string> paths;
    std::set<std::string> names;
    for (const std::string& operand : expanded_operands(files, request)) {
        if (operand == "-")
            throw InputError({}, "A budget cannot name standard input.", "Give --init a frame file.");
        require_utf8_name(operand, from_budget(files, budgets.file, operand));
        const Source& source = *opened.emplace_back(inputs.open(operand));
        const ProjectSource* project = as_project(source);
        const std::string path =
            from_budget(files, budgets.file, project != nullptr ? project->project().folder() : operand);
        if (!paths.insert(path).second) continue;
        const std::string name = project != nullptr ? project->name() : frame_name_from_file(operand);
        Json budget = {{"name", names.insert(name).second ? name : path}};
        std::vector<LoadedFrame> frames;
        if (project != nullptr) {
            frames = name_project(budget, inputs, budgets, path, overrides);
        } else {
            budget["frames"] = Json::array({path});
            Built built = source.build(overrides);
            frames.push_back({path, std::move(built.frame), built.derivation});
        }
        pin_screen(budget, frames, overrides);
        add_what_if_keys(budget, overrides);
        add_device_keys(budget, files, request);
        const MostUsed most = most_used(frames);
        budget["max_per_frame"] = amount_with_headroom(most.per_frame, units);
        budget["max_per_second"] = amount_with_headroom(most.per_second, units) + "/s";
        budget["max_memory"] = amount_with_headroom(most.memory, units);
        budget["max_increase"] = {{"percent", 2}, {"floor", "1 MB"}};
        if (request.tile_only) budget["tile_only"] = true;
        // A line for each rule: people edit them, and a failure names the line.
        file.open_object();
        file.members(budget);
        file.close();
    }
    return file.finish();
}

}  // namespace tilecost
