#include "analyzer/engine/project_source.hpp"

#include "model/scenario/derivation.hpp"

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

}  // namespace tilecost
