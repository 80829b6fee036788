#include "analyzer/engine/project_source.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "analyzer/importers/unity_project/patch.hpp"
#include "model/scenario/derivation.hpp"
#include "model/tuning/setting_fixes.hpp"

namespace tilecost {
namespace {

std::string project_top(const Files& files, const std::string& folder) {
    if (auto top = unity::find_project(files, folder)) return std::move(*top);
    throw InputError({folder}, "This folder holds no Unity project.",
                     "Name the folder that has Assets and ProjectSettings in it, or name a frame file.");
}

unity::Selection selection_of(const Overrides& overrides) {
    unity::Selection selection;
    for (const Override& one : overrides) {
        if (one.option == "platform") selection.target = target_named(one.value);
        if (one.option == "quality") selection.quality = one.value;
        if (one.option == "scene") selection.scene = one.value;
        if (one.option == "profile") selection.profile = one.value;
    }
    return selection;
}

bool scene_needs_hdr(const ProjectSource& project, const Overrides& overrides) {
    try {
        return tuning::needs_hdr(project.resolve(overrides).source);
    } catch (const InputError&) {
        return false;  // a scene that cannot be read has no frame to spoil
    }
}

}  // namespace

ProjectSource::ProjectSource(const Files& files, const std::string& folder)
    : project_(files, project_top(files, folder)) {}

unity::Resolved ProjectSource::resolve(const Overrides& overrides) const {
    return project_.resolve(selection_of(overrides));
}

Built ProjectSource::build(const Overrides& overrides) const {
    unity::Resolved resolved = resolve(overrides);
    Derivation start{std::move(resolved.source)};
    start.project = project_.name();
    start.folder = project_.folder();
    start.quality = resolved.picked.quality;
    start.scene = resolved.picked.scene;
    start.profile = resolved.picked.profile;
    Overrides rest = overrides;
    std::erase_if(rest, [](const Override& one) { return knob_named(one.option).picks_a_frame(); });
    return derive(std::move(start), rest);
}

std::vector<std::string> ProjectSource::choices(std::string_view option, std::string_view pattern,
                                                const Overrides& overrides) const {
    if (option == "profile") return project_.profiles(pattern);
    const unity::Selection selection =
        selection_of(overrides + Overrides{{std::string(option), std::string(pattern)}});
    return option == "scene" ? project_.scenes(selection) : project_.qualities(selection);
}

std::vector<std::string> ProjectSource::warnings(const Overrides& overrides) const {
    return project_.warnings(selection_of(overrides));
}

PlanPatch ProjectSource::patch(const unity::Resolved& resolved, const urp::Settings& changed,
                               std::span<const urp::Entry> changes) const {
    unity::Patch patch = unity::write_patch(project_, resolved, changes);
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

Overrides without_options(Overrides overrides, std::initializer_list<std::string_view> options) {
    std::erase_if(overrides, [&](const Override& one) {
        return !one.implied && std::ranges::count(options, one.option) > 0;
    });
    return overrides;
}

}  // namespace tilecost
