#include "analyzer/engine/check.hpp"

#include <algorithm>
#include <iterator>
#include <set>

#include "analyzer/engine/gate_sources.hpp"
#include "analyzer/importers/budget/baseline_file.hpp"
#include "analyzer/importers/budget/budget_file.hpp"
#include "analyzer/importers/budget/budget_paths.hpp"
#include "analyzer/importers/device/device_file.hpp"
#include "analyzer/io/paths.hpp"
#include "model/base/limits.hpp"
#include "model/review/gate/derived_frames.hpp"
#include "model/review/gate/gate_frames.hpp"
#include "model/review/gate/rises.hpp"
#include "reports/stored/baseline_json.hpp"

namespace tilecost {
namespace {

BudgetFile open_budget_file(const Files& files, const std::string& path) {
    if (!files.exists(path)) {
        throw InputError({path}, "There is no such budget file.",
                         "Name yours with --budget FILE, or write a first one: " +
                             baseline_command(path, "--init FRAME..."));
    }
    return read_budget_file(files, JsonDocument::open(files, path).root());
}

BudgetFile stage_first_budget(const Files& files, const std::string& path, const std::string& text,
                              GateResult& result) {
    if (files.exists(path)) {
        throw InputError({path}, "This file exists, and --init never replaces a budget.",
                         "Edit it, remove it, or name another with --budget FILE.");
    }
    result.files.push_back({path, text});
    return read_budget_file(files, JsonDocument(text, path).root());
}

std::vector<GateFrame> load_gate_frames(Inputs& inputs, const BudgetFile& budgets, const GateRequest& request,
                                        KnownBaseline known, GateReport& report) {
    // --init writes its what-ifs into the budget, so they override nothing.
    const Overrides overrides = request.mode == GateMode::Init ? Overrides{} : request.overrides;
    GateSources sources(inputs, budgets);
    std::vector<GateFrame> frames;
    for (std::size_t i = 0; i < budgets.budgets.size(); ++i) {
        std::vector<LoadedFrame> loaded = sources.load(budgets.budgets[i], overrides);
        for (LoadedFrame& one : loaded) one.frame.tile_only = one.frame.tile_only || request.tile_only;
        std::ranges::move(gate_frames(budgets, i, std::move(loaded), what_if_of(overrides), known),
                          std::back_inserter(frames));
    }
    report.source_warnings = sources.warnings();
    report.unpicked = sources.left_out();
    const bool is_narrowed =
        find_override(overrides, "scene") != nullptr || find_override(overrides, "quality") != nullptr;
    if (known.baseline != nullptr && !is_narrowed)
        report.gone = gone_settings(*known.baseline, budgets, frames);
    return frames;
}

/// The baseline as this run finds it. None where the budgets need none, or the first is to be written.
std::optional<Baseline> find_baseline(const Files& files, const BudgetFile& budgets, GateMode mode,
                                      GateReport& report) {
    const std::string& path = report.baseline_file;
    if (mode == GateMode::Init || mode == GateMode::Update) {
        ReplacedBaseline replaced = read_baseline_to_replace(files, path);
        report.replaced_baseline = replaced.state;
        return std::move(replaced.baseline);
    }
    const std::string update = baseline_command(budgets.file, "--update-baseline");
    if (files.exists(path)) {
        Baseline baseline = open_baseline(files, path, update);
        report.baseline_price_model = baseline.price_model;
        return baseline;
    }
    const bool judges_rise = std::ranges::any_of(
        budgets.budgets, [](const Budget& budget) { return budget.find(GateRule::MaxIncrease) != nullptr; });
    if (!budgets.baseline && !judges_rise && mode != GateMode::Ratchet) return std::nullopt;
    throw InputError({path}, "The baseline is missing, so a rise would go unseen.",
                     "Write it, then commit it: " + update);
}

void stage_baseline(const Baseline& baseline, GateResult& result) {
    std::string text = baseline_json(baseline);
    if (text.size() > limits::frame_file_bytes) {
        throw InputError({result.report.baseline_file}, "The baseline would be over the limit of 64 MB.",
                         "Split the budgets over several budget files.");
    }
    result.files.push_back({result.report.baseline_file, std::move(text), true});
}

void note_moves(std::vector<BaselineMove> moves, std::vector<BaselineMove> of_settings, GateReport& report) {
    std::ranges::move(of_settings, std::back_inserter(moves));
    report.baseline_moves = std::move(moves);
}

/// Returns the new baseline.
Baseline accept_frames(const Baseline& was, const BudgetFile& budgets, std::vector<GateFrame>& frames,
                       GateResult& result) {
    Baseline now = record_baseline(budgets, frames);
    note_moves(baseline_moves(was, now), settings_moves(budgets, frames), result.report);
    record_own_settings(frames);
    stage_baseline(now, result);
    return now;
}

void keep_true_savings(const Baseline& was, GateResult& result) {
    const Verdict& verdict = result.report.verdict;
    std::vector<GateFrame> cheaper;
    for (const FrameVerdict& frame : verdict.frames) {
        if (is_true_saving(frame)) cheaper.push_back(frame.gated);
    }
    const Baseline lower = record_baseline(verdict.budgets, cheaper);
    Baseline now = ratcheted(was, lower);
    for (SettingsEntry& entry : now.settings) {
        if (const SettingsEntry* saving = lower.find(entry.budget, entry.path, entry.quality))
            entry = *saving;
    }
    note_moves(baseline_moves(was, now), settings_moves(verdict.budgets, cheaper), result.report);
    stage_baseline(now, result);
}

std::set<std::string> frame_files_of(std::span<const GateFrame> frames, const BudgetFile& budgets) {
    std::set<std::string> paths;
    for (const GateFrame& frame : frames) {
        if (!budgets.budgets[frame.budget].project) paths.insert(frame.path);
    }
    return paths;
}

}  // namespace

GateResult run_gate(Inputs& inputs, const GateRequest& request) {
    const Files& files = inputs.files();
    const std::string path = path_to_utf8(path_from_utf8(request.budget_file));
    GateResult result;
    GateReport& report = result.report;
    report.version = request.version;
    report.folder_in_repository = folder_in_repository(files, path);
    report.wrote_budget = request.mode == GateMode::Init;
    if (!report.wrote_budget) {
        report.has_what_ifs = !request.overrides.empty();
        report.overrides = option_words(request.overrides);
        if (request.tile_only) report.overrides.emplace_back("--tile-only");
        if (request.today_as_given)
            report.overrides.insert(report.overrides.end(), {"--today", *request.today_as_given});
    }
    if (report.has_what_ifs && request.mode != GateMode::Judge) {
        throw InputError({},
                         "A baseline cannot be written under the command line's what-ifs, since the next "
                         "check would lack them.",
                         "Put them in the budget file.");
    }

    std::vector<std::shared_ptr<const Source>> opened;
    BudgetFile budgets =
        report.wrote_budget
            ? stage_first_budget(files, path, first_budget_text(inputs, request, opened), result)
            : open_budget_file(files, path);
    if (request.device) {
        const DeviceChoice device{load_device(files, *request.device),
                                  request.compression.value_or(Compression::Lossless)};
        for (Budget& budget : budgets.budgets) budget.device = device;
    }
    report.units = request.units.value_or(budgets.units);
    report.baseline_file = beside_budget(path, baseline_path(budgets));

    const bool replaces = request.mode == GateMode::Init || request.mode == GateMode::Update;
    std::optional<Baseline> baseline = find_baseline(files, budgets, request.mode, report);
    std::vector<GateFrame> frames =
        load_gate_frames(inputs, budgets, request, {baseline ? &*baseline : nullptr, replaces}, report);
    report.unchecked_frames =
        find_unchecked_frames(inputs.unlisted_files(), budgets, frame_files_of(frames, budgets));
    if (baseline && replaces) baseline = accept_frames(*baseline, budgets, frames, result);
    std::vector<PricedFrame> old_sides;
    if (baseline) old_sides = baseline_sides(*baseline, budgets, frames);
    report.verdict = judge(std::move(budgets), std::move(frames), std::move(old_sides), request.today);
    if (baseline && request.mode == GateMode::Ratchet) keep_true_savings(*baseline, result);
    return result;
}

}  // namespace tilecost
