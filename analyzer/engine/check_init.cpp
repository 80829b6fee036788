#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <set>

#include "analyzer/engine/check.hpp"
#include "analyzer/importers/budget/budget_paths.hpp"
#include "analyzer/importers/budget/budget_what_ifs.hpp"
#include "analyzer/importers/device/device_file.hpp"
#include "analyzer/importers/frame_file/frame_file.hpp"
#include "model/base/names.hpp"
#include "model/cost/bill.hpp"
#include "reports/commands/analysis/notices.hpp"
#include "reports/commands/gate/check_wording.hpp"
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

}  // namespace

std::string first_budget_text(Inputs& inputs, const GateRequest& request) {
    const Files& files = inputs.files();
    const std::string& budget_file = request.budget_file;
    const Units units = request.units.value_or(Units::Binary);
    const Overrides overrides = request.device
                                    ? with_device(request.overrides, load_device(files, *request.device))
                                    : request.overrides;
    JsonWriter file;
    file.members(
        {{"version", 1}, {"units", units_name(units)}, {"baseline", baseline_path({.file = budget_file})}});
    file.open_array("budgets");
    std::set<std::string> paths;
    std::set<std::string> names;
    for (const std::string& operand : expanded_operands(files, request)) {
        if (operand == "-")
            throw InputError({}, "A budget cannot name standard input.", "Give --init a frame file.");
        const std::string path = from_budget(files, budget_file, operand);
        require_utf8_name(operand, path);
        if (!paths.insert(path).second) continue;
        const Frame frame = inputs.open(operand)->build(overrides).frame;
        const Bill bill = price_shipped(frame).bill;
        const std::string name = frame_name_from_file(operand);
        Json budget = {{"name", names.insert(name).second ? name : path}, {"frames", Json::array({path})}};
        // Else a smaller editor window would hide a rise in the next export.
        if (find_override(overrides, "resolution") == nullptr)
            budget["resolution"] = {frame.resolution.width, frame.resolution.height};
        add_what_if_keys(budget, overrides);
        add_device_keys(budget, files, request);
        budget["max_per_frame"] = amount_with_headroom(bill.totals.total_bytes, units);
        budget["max_per_second"] =
            amount_with_headroom(per_second(frame, bill.totals.total_bytes), units) + "/s";
        budget["max_memory"] = amount_with_headroom(bill.memory.allocated_bytes, units);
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
