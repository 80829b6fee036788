#include "analyzer/cli/check_init.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <nlohmann/json.hpp>
#include <set>

#include "analyzer/cli/shared_options.hpp"
#include "analyzer/importers/budget/budget_paths.hpp"
#include "analyzer/importers/device/device_file.hpp"
#include "analyzer/importers/frame_file/frame_file.hpp"
#include "model/base/names.hpp"
#include "model/cost/bill.hpp"
#include "reports/commands/analysis/notices.hpp"
#include "reports/printers/json_writer.hpp"
namespace tilecost {
namespace {

/// Five percent more, rounded up to a whole number of the largest unit that leaves two digits.
std::string amount_with_headroom(Bytes bytes, Units units) {
    const Bytes roomy = bytes + bytes / 20;
    const auto in_unit = [&](Bytes unit) { return (roomy + unit - 1) / unit; };
    if (roomy >= 10 * megabyte(units)) return fmt::format("{} MB", in_unit(megabyte(units)));
    if (roomy >= 10 * kilobyte(units)) return fmt::format("{} KB", in_unit(kilobyte(units)));
    return fmt::format("{} B", roomy);
}

void add_what_if_keys(Json& budget, const WhatIf& what_if) {
    if (what_if.resolution) budget["resolution"] = {what_if.resolution->width, what_if.resolution->height};
    if (what_if.fps) budget["fps"] = json_number(*what_if.fps);
    if (what_if.msaa) budget["msaa"] = *what_if.msaa;
    for (const FormatChange& change : what_if.formats)
        budget["set_format"][change.textures] = change.format->name;
    if (!what_if.without.empty()) budget["without"] = what_if.without;
    if (what_if.compiler) budget["compiler"] = name_of(*what_if.compiler);
    if (what_if.platform) budget["platform"] = name_of(*what_if.platform);
}

void add_device_keys(Json& budget, const std::string& budget_file, const Arguments& arguments) {
    const auto device = arguments.value("device");
    if (!device) return;
    // A budget tells a file from a built-in name by its dot or slash.
    budget["device"] =
        find_built_in_device(*device) != nullptr ? *device : "./" + from_budget(budget_file, *device);
    if (const auto compression = arguments.value("compression")) budget["compression"] = *compression;
}

/// cmd.exe and PowerShell leave a glob to the program.
std::vector<std::string> expanded_operands(const std::string& budget_file, const Arguments& arguments) {
    std::vector<std::string> files;
    for (const std::string& operand : arguments.operands) {
        std::error_code no_such_name;
        if (operand.find_first_of("*?") == std::string::npos ||
            std::filesystem::exists(operand, no_such_name)) {
            files.push_back(operand);
            continue;
        }
        Budget budget;
        budget.frames.push_back({.text = from_budget(budget_file, operand)});
        for (const std::string& path : find_frame_files({.file = budget_file}, budget))
            files.push_back(beside_budget(budget_file, path));
    }
    return files;
}

}  // namespace

std::string first_budget_text(const std::string& budget_file, const Arguments& arguments) {
    const Units units = read_units(arguments);
    JsonWriter file;
    file.members(
        {{"version", 1}, {"units", units_name(units)}, {"baseline", baseline_path({.file = budget_file})}});
    file.open_array("budgets");
    std::set<std::string> paths;
    std::set<std::string> names;
    for (const std::string& operand : expanded_operands(budget_file, arguments)) {
        if (operand == "-")
            throw InputError({}, "A budget cannot name standard input.", "Give --init a frame file.");
        const std::string path = from_budget(budget_file, operand);
        if (!paths.insert(path).second) continue;
        const Frame frame = load_edited_frame(operand, arguments).frame;
        const Bill bill = price_shipped(frame).bill;
        const std::string name = frame_name_from_file(operand);
        Json budget = {{"name", names.insert(name).second ? name : path}, {"frames", Json::array({path})}};
        add_what_if_keys(budget, read_what_if(arguments));
        add_device_keys(budget, budget_file, arguments);
        budget["max_per_frame"] = amount_with_headroom(bill.totals.total_bytes, units);
        budget["max_per_second"] =
            amount_with_headroom(per_second(frame, bill.totals.total_bytes), units) + "/s";
        budget["max_memory"] = amount_with_headroom(bill.memory.allocated_bytes, units);
        budget["max_increase"] = {{"percent", 2}, {"floor", "1 MB"}};
        if (arguments.has("tile-only")) budget["tile_only"] = true;
        // A line for each rule: people edit them, and a failure names the line.
        file.open_object();
        file.members(budget);
        file.close();
    }
    return file.finish();
}

}  // namespace tilecost
