#include "analyzer/engine/gate_sources.hpp"

#include <fmt/format.h>

#include "analyzer/engine/project_source.hpp"
#include "analyzer/importers/budget/budget_paths.hpp"
#include "analyzer/io/paths.hpp"
#include "model/scenario/derivation.hpp"

namespace tilecost {
namespace {

LoadedFrame loaded_frame(std::string path, Built built) {
    return {.path = std::move(path),
            .frame = std::move(built.frame),
            .derivation = built.derivation,
            .effects = std::move(built.effects)};
}

}  // namespace

const Source& GateSources::source_at(const std::string& path) {
    std::shared_ptr<const Source>& source = sources_[path];
    if (!source) source = inputs_.open(beside_budget(budgets_.file, path));
    return *source;
}

std::vector<LoadedFrame> GateSources::load(const Budget& budget, const Overrides& command_line) {
    // `gate_frames` makes those two, since they apply only to the frames that have the name.
    const Overrides overrides =
        without_options(overrides_of(budget.what_if) + command_line, {"without", "set-format"});
    if (budget.project) return load_project(budget, *budget.project, overrides);
    std::vector<LoadedFrame> loaded;
    for (const std::string& path : find_frame_files(inputs_.files(), budgets_, budget)) {
        const Source& source = source_at(path);
        loaded.push_back(loaded_frame(path, source.build(source.is_derived() ? overrides : Overrides{})));
    }
    return loaded;
}

std::vector<std::string> GateSources::pick(const Source& project, const std::string& option,
                                           std::vector<Pattern> patterns, const Overrides& overrides) {
    // The command line narrows the check on purpose.
    if (const Override* own = find_override(overrides, option))
        return project.choices(option, own->value, overrides);
    const auto title = [&](const std::string& name) {
        return option == "scene" ? name : "the quality level " + name;
    };
    for (const std::string& name : project.choices(option, "", overrides))
        is_picked_.try_emplace({&project, title(name)}, false);
    if (patterns.empty()) patterns.emplace_back();
    std::set<std::string> picked;
    for (const Pattern& pattern : patterns) {
        try {
            for (std::string& name : project.choices(option, pattern.text, overrides))
                picked.insert(std::move(name));
        } catch (const InputError& error) {
            if (pattern.text.empty()) throw;
            throw InputError({budgets_.file, pattern.position}, error.what(), {});
        }
    }
    for (const std::string& name : picked) is_picked_[{&project, title(name)}] = true;
    return {picked.begin(), picked.end()};
}

std::vector<LoadedFrame> GateSources::load_project(const Budget& budget, const Pattern& project,
                                                   const Overrides& overrides) {
    const Files& files = inputs_.files();
    if (files.kind(beside_budget(budgets_.file, project.text)) != FileKind::Folder) {
        throw InputError(
            {budgets_.file, project.position}, fmt::format(R"("{}" is not a folder.)", project.text),
            R"(Give "project" the Unity project's folder, from the budget file's. A file goes in "frames".)");
    }
    const Source& source = source_at(project.text);
    const std::string folder = from_budget(files, budgets_.file, as_project(source)->project().folder());
    const std::vector<std::string> scenes = pick(source, "scene", budget.scenes, overrides);
    std::vector<std::string> qualities = pick(source, "quality", budget.qualities, overrides);
    if (qualities.empty()) qualities.emplace_back();
    if (scenes.empty()) {
        throw InputError(
            {budgets_.file, project.position},
            "This project has no scene, so the budget would check nothing.",
            "Save a scene and add it to the build, or see that the scenes are in this checkout.");
    }
    for (std::string& warning : source.warnings(overrides)) warnings_.insert(std::move(warning));
    std::vector<LoadedFrame> loaded;
    for (const std::string& scene : scenes) {
        const std::string path = joined_path(folder, scene);
        require_utf8_name(beside_budget(budgets_.file, path), path);
        for (const std::string& quality : qualities) {
            Overrides picked = overrides + Overrides{{"scene", scene}};
            if (!quality.empty()) picked = picked + Overrides{{"quality", quality}};
            loaded.push_back(loaded_frame(path, source.build(picked)));
            loaded.back().project_folder = folder;
        }
    }
    return loaded;
}

std::vector<std::string> GateSources::left_out() const {
    std::set<std::string> names;
    for (const auto& [choice, is_picked] : is_picked_) {
        if (!is_picked) names.insert(choice.second);
    }
    return {names.begin(), names.end()};
}

}  // namespace tilecost
