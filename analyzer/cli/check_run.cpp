#include "analyzer/cli/check_run.hpp"

#include <algorithm>
#include <chrono>
#include <filesystem>
#include <iterator>

#include "analyzer/cli/check_init.hpp"
#include "analyzer/cli/device_choice.hpp"
#include "analyzer/cli/option_values.hpp"
#include "analyzer/cli/shared_options.hpp"
#include "analyzer/cli/version.hpp"
#include "analyzer/importers/budget/baseline_file.hpp"
#include "analyzer/importers/budget/budget_file.hpp"
#include "analyzer/importers/budget/budget_paths.hpp"
#include "model/base/limits.hpp"
#include "model/review/gate/gate_frames.hpp"
#include "reports/commands/gate/command_text.hpp"
#include "reports/stored/baseline_json.hpp"

namespace tilecost {
namespace {

enum class GateMode : std::uint8_t { Judge, Init, Update, Ratchet };

GateMode read_gate_mode(const Arguments& arguments) {
    const bool init = arguments.has("init");
    if (init && arguments.operands.empty())
        throw InputError({}, "--init needs the frames to make a budget for.",
                         "Run: tilecost check --init FRAME...");
    if (!init && !arguments.operands.empty()) {
        throw InputError({arguments.operands.front()}, "check takes its frames from the budget file.",
                         "Name a budget file with --budget FILE, or write one with --init FRAME...");
    }
    if (init && arguments.has("ratchet"))
        throw InputError({}, "--init writes a first baseline, so --ratchet has none to lower.",
                         "Leave out --ratchet.");
    if (init) return GateMode::Init;
    if (arguments.has("ratchet")) return GateMode::Ratchet;
    return arguments.has("update-baseline") ? GateMode::Update : GateMode::Judge;
}

std::vector<std::string> words_given_for(const Options& options, const Arguments& arguments) {
    std::vector<std::string> words;
    for (const Option& option : options) {
        if (option.value_name.empty()) {
            if (arguments.has(option.name)) words.push_back("--" + option.name);
            continue;
        }
        for (const std::string& value : arguments.values(option.name))
            words.insert(words.end(), {"--" + option.name, value});
    }
    return words;
}

/// The one place where tilecost reads the clock.
Day read_today(const Arguments& arguments) {
    const auto text = arguments.value("today");
    if (!text)
        return std::chrono::floor<std::chrono::days>(std::chrono::system_clock::now())
            .time_since_epoch()
            .count();
    if (const std::optional<Day> day = parse_day(*text)) return *day;
    refuse_option_value("today", *text, "a date", "Write year, month and day, such as 2026-03-14.");
}

BudgetFile open_budget_file(const std::string& path) {
    if (!std::filesystem::exists(path)) {
        throw InputError({path}, "There is no such budget file.",
                         "Name yours with --budget FILE, or write a first one: " +
                             baseline_command(path, "--init FRAME..."));
    }
    return read_budget_file(JsonDocument::open(path).root());
}

BudgetFile stage_first_budget(const std::string& path, const Arguments& arguments, OutputFiles& files) {
    if (std::filesystem::exists(path)) {
        throw InputError({path}, "This file exists, and --init never replaces a budget.",
                         "Edit it, remove it, or name another with --budget FILE.");
    }
    const std::string text = first_budget_text(path, arguments);
    files.add(path, text);
    return read_budget_file(JsonDocument(text, path).root());
}

void keep_reports_off(const std::string& input, const Arguments& arguments) {
    for (const std::string& output : arguments.values("output")) refuse_overwriting_input(input, output);
}

std::vector<GateFrame> load_gate_frames(const BudgetFile& budgets, const WhatIf& overrides,
                                        const Arguments& arguments) {
    // Quality tiers share their frames, and a capture can take long to read.
    std::map<std::string, Frame> read;
    std::vector<GateFrame> frames;
    for (std::size_t i = 0; i < budgets.budgets.size(); ++i) {
        std::vector<LoadedFrame> loaded;
        for (const std::string& path : find_frame_files(budgets, budgets.budgets[i])) {
            if (!read.contains(path)) {
                const std::string file = beside_budget(budgets.file, path);
                keep_reports_off(file, arguments);
                Frame& frame = read[path] = load_frame(file);
                frame.tile_only = frame.tile_only || arguments.has("tile-only");
            }
            loaded.push_back({path, read[path]});
        }
        std::ranges::move(gate_frames(budgets, i, std::move(loaded), overrides), std::back_inserter(frames));
    }
    return frames;
}

std::optional<Baseline> open_baseline(const BudgetFile& budgets, const std::string& path, GateMode mode) {
    if (std::filesystem::exists(path)) return read_baseline(JsonDocument::open(path).root());
    const bool judges_rise = std::ranges::any_of(
        budgets.budgets, [](const Budget& budget) { return budget.find(GateRule::MaxIncrease) != nullptr; });
    if (!budgets.baseline && !judges_rise && mode != GateMode::Ratchet) return std::nullopt;
    throw InputError({path}, "The baseline is missing, so a rise would go unseen.",
                     "Write it, then commit it: " + baseline_command(budgets.file, "--update-baseline"));
}

void stage_baseline(const Baseline& was, const Baseline& now, GateReport& report, OutputFiles& files) {
    const std::string text = baseline_json(now);
    if (text.size() > limits::frame_file_bytes) {
        throw InputError({report.baseline_file}, "The baseline would be over the limit of 64 MB.",
                         "Split the budgets over several budget files.");
    }
    files.add(report.baseline_file, text);
    report.baseline_moves = baseline_moves(was, now);
}

/// Reads or writes the baseline, as `mode` asks, and returns what the frames are to be compared with.
std::vector<PricedFrame> settle_baseline(const BudgetFile& budgets, std::span<const GateFrame> frames,
                                         GateMode mode, GateReport& report, OutputFiles& files) {
    if (mode == GateMode::Init || mode == GateMode::Update) {
        const Baseline recorded = record_baseline(budgets, frames);
        stage_baseline(read_baseline_to_replace(report.baseline_file), recorded, report, files);
        return baseline_sides(recorded, budgets, frames);
    }
    const std::optional<Baseline> baseline = open_baseline(budgets, report.baseline_file, mode);
    if (!baseline) return {};
    report.baseline_price_model = baseline->price_model;
    if (mode == GateMode::Ratchet)
        stage_baseline(*baseline, ratcheted(*baseline, record_baseline(budgets, frames)), report, files);
    return baseline_sides(*baseline, budgets, frames);
}

}  // namespace

GateReport run_gate(const Arguments& arguments, OutputFiles& files) {
    const GateMode mode = read_gate_mode(arguments);
    const Day today = read_today(arguments);
    const std::string path =
        std::filesystem::path(arguments.value("budget").value_or(std::string(default_budget_file)))
            .generic_string();
    GateReport report;
    report.version = program_version;
    report.folder_in_repository = folder_in_repository(path);

    // --init writes its what-ifs into the budget, so they override nothing.
    WhatIf overrides;
    if (mode != GateMode::Init) {
        overrides = read_what_if(arguments);
        // A device adds its estimate, and must not change what is judged.
        if (!arguments.has("platform")) overrides.platform.reset();
        report.has_what_ifs = !words_given_for(what_if_options(), arguments).empty();
        report.overrides =
            words_given_for(what_if_options() + tile_only_options() + Options{{"today", "DATE"}}, arguments);
    }
    if (report.has_what_ifs && mode != GateMode::Judge) {
        throw InputError({},
                         "A baseline cannot be written under the command line's what-ifs, since the next "
                         "check would lack them.",
                         "Put them in the budget file.");
    }

    BudgetFile budgets =
        mode == GateMode::Init ? stage_first_budget(path, arguments, files) : open_budget_file(path);
    if (const auto device = read_device_choice(arguments)) {
        for (Budget& budget : budgets.budgets) budget.device = device;
    }
    report.units = arguments.has("units") ? read_units(arguments) : budgets.units;
    report.wrote_budget = mode == GateMode::Init;
    report.baseline_file = beside_budget(path, baseline_path(budgets));
    keep_reports_off(path, arguments);
    keep_reports_off(report.baseline_file, arguments);

    std::vector<GateFrame> frames = load_gate_frames(budgets, overrides, arguments);
    std::vector<PricedFrame> old_sides = settle_baseline(budgets, frames, mode, report, files);
    report.verdict = judge(std::move(budgets), std::move(frames), std::move(old_sides), today);
    return report;
}

}  // namespace tilecost
