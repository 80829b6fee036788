#include "analyzer/engine/fit_budget.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <memory>

#include "analyzer/engine/project_source.hpp"
#include "analyzer/importers/unity_project/patch.hpp"
#include "model/tuning/setting_fixes.hpp"

namespace tilecost {
namespace {

/// What `--set` changed goes in too, since the plan's total counts on it.
PlanPatch patch_of_plan(const unity::Project& project, const unity::Resolved& resolved,
                        const Derivation& derivation, const tuning::FitPlan& plan) {
    std::vector<urp::Entry> changes = derivation.set;
    for (const tuning::PlannedChange& change : plan.changes) {
        for (const std::string& path : change.paths)
            changes.push_back({path, change.old.setting, change.value});
    }
    return patch_of_changes(project, resolved, plan.settings, changes);
}

Bytes limit_a_frame(const Amount& limit, const Frame& frame) {
    if (limit.kind == AmountKind::Size) return limit.bytes;
    return static_cast<Bytes>(
        std::min(static_cast<double>(limit.bytes) / frame.fps, static_cast<double>(max_bytes)));
}

bool scene_needs_hdr(const ProjectSource& project, const Overrides& overrides) {
    try {
        return tuning::needs_hdr(project.resolve(overrides).source);
    } catch (const InputError&) {
        return false;  // a scene that cannot be read has no frame to spoil
    }
}

}  // namespace

PlanPatch patch_of_changes(const unity::Project& project, const unity::Resolved& resolved,
                           const urp::Settings& changed, std::span<const urp::Entry> changes) {
    unity::Patch patch = unity::write_patch(project, resolved, changes);
    std::vector<std::string> left_out;
    for (const unity::Patch::LeftOut& change : patch.left_out) {
        const std::optional<urp::Entry> entry = urp::get(changed, change.path);
        left_out.push_back(fmt::format("Left out: {}. {}",
                                       entry ? urp::entry_label(changed, *entry) : change.path, change.why));
    }
    return {std::move(patch.text), std::move(patch.files), std::move(left_out),
            std::move(patch.other_qualities), std::move(patch.other_scenes)};
}

void consider_other_scenes(const Scenario& scenario, Built& built) {
    constexpr std::size_t most_scenes = 200;
    const ProjectSource* project = as_project(*scenario.source);
    if (project == nullptr) return;
    const Derivation& own = *built.derivation;
    if (!own.source.settings.asset.hdr || tuning::needs_hdr(own.source)) return;
    std::vector<std::string> scenes = project->choices("scene", "", scenario.overrides);
    std::erase(scenes, own.scene);
    scenes.resize(std::min(scenes.size(), most_scenes));
    const auto needs_it = [&](const std::string& scene) {
        return scene_needs_hdr(*project, scenario.overrides + Overrides{{"scene", scene}});
    };
    if (std::ranges::none_of(scenes, needs_it)) return;
    auto wider = std::make_shared<Derivation>(own);
    wider->source.other_scene_needs_hdr = true;
    built.derivation = std::move(wider);
}

FitReport run_fit(const Scenario& scenario, const Built& built, const FitRequest& request,
                  const std::vector<std::string>& kept) {
    const ProjectSource* project = as_project(*scenario.source);
    if (project == nullptr && !request.patch_files.empty()) {
        throw InputError({request.patch_files.front()},
                         "A patch changes a project's files, and this is a settings file.",
                         "Give tilecost the Unity project's folder, or leave out this -o.");
    }
    std::optional<unity::Resolved> resolved;
    if (project != nullptr) resolved = project->resolve(scenario.overrides);
    const Derivation& derivation = *built.derivation;
    tuning::Trials trials = tuning::trials_of(derivation, kept);

    FitReport report;
    report.derivation = built.derivation;
    report.kept = kept;
    report.patch_files = request.patch_files;
    report.fit = tuning::fit(trials, limit_a_frame(request.limit, built.frame),
                             [&](const std::string& path, const urp::Value& value) {
                                 return !resolved || unity::can_hold(*resolved, path, value);
                             });
    const tuning::FitPlan& first = report.fit.plans.front();
    if (!report.fit.reached) {
        const Frame lowest = frame_with(derivation, first.settings);
        report.remaining = urp::cost_by_feature(lowest, price_shipped(lowest).bill);
    }
    if (resolved) report.patch = patch_of_plan(project->project(), *resolved, derivation, first);
    return report;
}

}  // namespace tilecost
