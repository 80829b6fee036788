#include <algorithm>

#include "analyzer/engine/project_source.hpp"
#include "analyzer/engine/use_cases.hpp"
#include "analyzer/importers/unity_project/patch.hpp"
#include "model/tuning/setting_fixes.hpp"

namespace tilecost {
namespace {

/// What `--set` changed goes in too, since the plan's total counts on it.
PlanPatch patch_of_plan(const ProjectSource& project, const unity::Resolved& resolved,
                        const Derivation& derivation, const tuning::FitPlan& plan) {
    std::vector<urp::Entry> changes = derivation.set;
    for (const tuning::PlannedChange& change : plan.changes) {
        for (const std::string& path : change.paths)
            changes.push_back({path, change.old.setting, change.value});
    }
    return project.patch(resolved, plan.settings, changes);
}

Bytes limit_a_frame(const Amount& limit, const Frame& frame) {
    if (limit.kind == AmountKind::Size) return limit.bytes;
    return static_cast<Bytes>(
        std::min(static_cast<double>(limit.bytes) / frame.fps, static_cast<double>(max_bytes)));
}

}  // namespace

FitReport run_fit(const Scenario& scenario, const Built& built, const AdviceOptions& options) {
    const ProjectSource* project = as_project(*scenario.source);
    if (project == nullptr && !options.patch_files.empty()) {
        throw InputError({options.patch_files.front()},
                         "A patch changes a project's files, and this is a settings file.",
                         "Give tilecost the Unity project's folder, or leave out this -o.");
    }
    std::optional<unity::Resolved> resolved;
    if (project != nullptr) resolved = project->resolve(scenario.overrides);
    const Derivation& derivation = *built.derivation;
    tuning::Trials trials = tuning::trials_of(derivation, options.kept);

    FitReport report;
    report.derivation = built.derivation;
    report.kept = options.kept;
    report.patch_files = options.patch_files;
    report.fit = tuning::fit(trials, limit_a_frame(*options.limit, built.frame),
                             [&](const std::string& path, const urp::Value& value) {
                                 return !resolved || unity::can_hold(*resolved, path, value);
                             });
    const tuning::FitPlan& first = report.fit.plans.front();
    if (!report.fit.reached) {
        const Frame lowest = frame_with(derivation, first.settings);
        report.remaining = urp::cost_by_feature(lowest, price_shipped(lowest).bill);
    }
    if (resolved) report.patch = patch_of_plan(*project, *resolved, derivation, first);
    return report;
}

}  // namespace tilecost
