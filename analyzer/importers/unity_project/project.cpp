#include "analyzer/importers/unity_project/project.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "analyzer/importers/unity_project/project_limits.hpp"
#include "analyzer/importers/unity_project/project_parts.hpp"
#include "analyzer/io/paths.hpp"
#include "analyzer/io/unicode_forms.hpp"
#include "model/base/names.hpp"
#include "model/base/quoted.hpp"
#include "reports/printers/utf8.hpp"

namespace tilecost::unity {
namespace {

enum class MatchKind : std::uint8_t { Level, File };

std::string folded_name(std::string_view text) {
    return case_folded(repair_utf8(text));
}

template <class Test>
bool any_spelling(std::string_view name, MatchKind kind, const Test& test) {
    if (kind == MatchKind::Level) return test(name);
    for (std::size_t start = 0;; ++start) {
        const std::string_view rest = name.substr(start);
        if (test(rest) || test(rest.substr(0, rest.rfind('.')))) return true;
        if ((start = name.find('/', start)) == std::string_view::npos) return false;
    }
}

/// The candidates that `typed` means, in their order. The name as typed comes before one in another letter
/// case, and that before a glob. A file is matched by its path, by the end of its path, and by its name, with
/// or without the extension.
std::vector<std::string> matching_names(const std::vector<std::string>& candidates, std::string_view typed,
                                        MatchKind kind) {
    std::string wanted(typed);
    if (kind == MatchKind::File) {
        std::ranges::replace(wanted, '\\', '/');
        if (wanted.starts_with("./")) wanted.erase(0, 2);
    }
    if (std::ranges::find(candidates, wanted) != candidates.end()) return {wanted};
    const std::string folded = folded_name(wanted);
    std::vector<std::string> exact, other_case, by_glob;
    for (const std::string& name : candidates) {
        const std::string its_folded = folded_name(name);
        // The shell completes a path from the working folder, which may be above the project.
        const bool ends_typed_path = kind == MatchKind::File && folded.ends_with('/' + its_folded);
        if (any_spelling(name, kind, [&](std::string_view text) { return text == wanted; })) {
            exact.push_back(name);
        } else if (ends_typed_path ||
                   any_spelling(its_folded, kind, [&](std::string_view text) { return text == folded; })) {
            other_case.push_back(name);
        } else if (any_spelling(its_folded, kind, [&](std::string_view text) {
                       // "Level*" means names, not all that lies in a folder "Levels".
                       const bool is_name =
                           kind == MatchKind::Level || text.find('/') == std::string_view::npos;
                       return (is_name || folded.find('/') != std::string::npos) &&
                              glob_matches(folded, text);
                   })) {
            by_glob.push_back(name);
        }
    }
    if (!exact.empty()) return exact;
    return other_case.empty() ? by_glob : other_case;
}

/// The fix for a name that matches nothing.
std::string name_hint(const std::vector<std::string>& candidates, std::string_view typed, MatchKind kind) {
    std::vector<std::string> names = candidates;
    if (kind == MatchKind::File) std::ranges::transform(names, names.begin(), stem_of);
    const std::vector<std::string_view> views(names.begin(), names.end());
    return spelling_hint(kind == MatchKind::File ? stem_of(typed) : typed, views);
}

/// Throws if nothing matches.
std::vector<std::string> match(const ProjectParts& parts, const std::vector<std::string>& names,
                               std::string_view typed, MatchKind kind, std::string_view what) {
    std::vector<std::string> found = matching_names(names, typed, kind);
    if (!found.empty()) return found;
    throw InputError(
        {parts.folder, {}}, fmt::format("The project has no {} {}.", what, in_quotes(typed)),
        names.empty() ? "It has none at all, so leave the name out." : name_hint(names, typed, kind));
}

std::string only(const ProjectParts& parts, std::vector<std::string> found, std::string_view typed,
                 std::string_view what) {
    if (found.size() == 1) return std::move(found.front());
    throw InputError(
        {parts.folder, {}},
        fmt::format("{} matches more than one {}: {}.", in_quotes(typed), what, first_few(found)),
        "Name one of them. \"tilecost sweep\" takes several.");
}

std::vector<const BuildProfile*> matching_profiles(ProjectParts& parts, std::string_view typed) {
    for (const ProfileSearch search : {ProfileSearch::UsualPlaces, ProfileSearch::Everywhere}) {
        std::vector<std::string> paths;
        for (const BuildProfile& profile : parts.profiles(search)) paths.push_back(profile.path);
        if (!typed.empty()) {
            paths = search == ProfileSearch::Everywhere
                        ? match(parts, paths, typed, MatchKind::File, "Android or iOS build profile")
                        : matching_names(paths, typed, MatchKind::File);
        }
        std::vector<const BuildProfile*> found;
        found.reserve(paths.size());
        for (const std::string& path : paths)
            found.push_back(&*std::ranges::find(parts.profiles(search), path, &BuildProfile::path));
        if (typed.empty() || !found.empty()) return found;
    }
    return {};
}

std::vector<std::string> level_names(const ProjectParts& parts, const BuildSetup& setup,
                                     std::string_view typed) {
    std::vector<std::string> included, all;
    for (const QualityLevel& level : setup.levels) {
        all.push_back(level.name);
        if (level.is_included) included.push_back(level.name);
    }
    if (typed.empty()) return included;
    std::vector<std::string> found = matching_names(included, typed, MatchKind::Level);
    return found.empty() ? match(parts, all, typed, MatchKind::Level, "quality level") : found;
}

std::vector<std::string> scene_paths(ProjectParts& parts, const BuildSetup& setup, std::string_view typed) {
    const std::vector<std::string>& all = parts.tree.all(AssetKind::Scene);
    if (typed.empty()) return setup.scenes.empty() ? all : setup.scenes;
    if (std::ranges::find(setup.scenes, typed) != setup.scenes.end()) return {std::string(typed)};
    std::vector<std::string> paths = setup.scenes;
    const std::set<std::string> listed(paths.begin(), paths.end());
    std::ranges::copy_if(all, std::back_inserter(paths),
                         [&](const std::string& path) { return !listed.contains(path); });
    std::vector<std::string> found = matching_names(paths, typed, MatchKind::File);
    if (const auto gone = matching_names(setup.gone_scenes, typed, MatchKind::File);
        found.empty() && !gone.empty()) {
        throw InputError({parts.folder, {}},
                         fmt::format("The build lists {}, but the folder has no such file.", gone.front()),
                         "Restore it, or name another scene.");
    }
    if (found.empty()) return match(parts, paths, typed, MatchKind::File, "scene");
    // Where two scenes have one name, it means the build's.
    const auto is_unlisted = [&](const std::string& path) { return !listed.contains(path); };
    if (typed.find_first_of("*?") == std::string_view::npos && !std::ranges::all_of(found, is_unlisted))
        std::erase_if(found, is_unlisted);
    return found;
}

const QualityLevel* level_named(const BuildSetup& setup, const std::string& name) {
    return &*std::ranges::find(setup.levels, name, &QualityLevel::name);
}

Phone phone_of(urp::Target target) {
    return target == urp::Target::IosMetal || target == urp::Target::IosMetal32 ? Phone::Ios : Phone::Android;
}

}  // namespace

std::string first_few(std::vector<std::string> names) {
    constexpr std::size_t most = 6;
    const std::size_t count = names.size();
    names.resize(std::min(count, most));
    return fmt::format("{}{}", fmt::join(names, ", "),
                       count > most ? fmt::format(" and {} more", count - most) : "");
}

ProjectParts::ProjectParts(const Files& files, const std::string& top)
    : folder(top),
      folder_name(repair_utf8(file_name_of(files.resolve(top).value_or(top)))),
      tree(files, top),
      installation(read_installation(tree)) {}

const GraphicsSettings& ProjectParts::graphics() {
    if (!graphics_settings) graphics_settings = read_graphics_settings(assets);
    return *graphics_settings;
}

const SceneContent& ProjectParts::scene(const std::string& path) {
    if (const auto known = scene_contents.find(path); known != scene_contents.end()) return known->second;
    if (const auto known = unreadable_scenes.find(path); known != unreadable_scenes.end())
        throw InputError(known->second);
    try {
        return scene_contents[path] =
                   read_scene_content(path, {installation, prefabs, assets, volume_profiles});
    } catch (const InputError& error) {
        // An overview asks for it again at every level.
        unreadable_scenes.emplace(path, error);
        throw;
    }
}

const std::vector<BuildProfile>& ProjectParts::profiles(ProfileSearch search) {
    if (const auto known = build_profiles.find(search); known != build_profiles.end()) return known->second;
    return build_profiles[search] = installation.has_render_graph()
                                        ? find_build_profiles(tree, assets, search)
                                        : std::vector<BuildProfile>{};
}

std::string ProjectParts::profile_name(const BuildProfile& profile) {
    const std::string name = stem_of(profile.path);
    const auto has_namesake = [&](const BuildProfile& other) {
        return other.path != profile.path && stem_of(other.path) == name;
    };
    return std::ranges::any_of(profiles(ProfileSearch::UsualPlaces), has_namesake) ? profile.path : name;
}

PhoneBuild ProjectParts::build_of(const Selection& selection) {
    const BuildProfile* profile = nullptr;
    Phone phone = selection.target ? phone_of(*selection.target) : Phone::Android;
    if (!selection.profile.empty()) {
        const std::vector<const BuildProfile*> found = matching_profiles(*this, selection.profile);
        std::vector<std::string> names(found.size());
        std::ranges::transform(found, names.begin(),
                               [&](const BuildProfile* one) { return profile_name(*one); });
        const std::string name = only(*this, names, selection.profile, "build profile");
        profile = found.front();
        if (selection.target && phone != profile->phone) {
            profile->fields.refuse("m_BuildTarget",
                                   fmt::format("The build profile \"{}\" is for {}, but the platform is {}.",
                                               name, name_of(profile->phone), name_of(phone)),
                                   "Leave out --platform and --device, or name another profile.");
        }
        phone = profile->phone;
    }
    const std::pair key(phone, profile != nullptr ? profile->path : "");
    if (!setups.contains(key)) setups.emplace(key, read_build_setup(tree, assets, phone, profile));
    return {phone, profile, setups.at(key)};
}

const QualityLevel* ProjectParts::level_of(const BuildSetup& setup, const std::string& typed) const {
    if (!typed.empty())
        return level_named(setup, only(*this, level_names(*this, setup, typed), typed, "quality level"));
    return setup.levels.empty() ? nullptr : &setup.levels[setup.default_level];
}

LevelPipeline ProjectParts::pipeline_of(const QualityLevel* level) {
    LevelPipeline pipeline{level != nullptr ? assets.follow(level->asset) : ObjectFields{}};
    pipeline.is_fallback_for_missing = level != nullptr && level->asset.reference && !pipeline.fields;
    if (!pipeline.fields) pipeline.fields = assets.follow(graphics().default_asset);
    const std::string_view script = pipeline.fields.script().name;
    if (!pipeline.fields || (script == "UniversalRenderPipelineAsset" && !installation.has_urp)) {
        pipeline.other = "the Built-in Render Pipeline";
    } else if (script == "HDRenderPipelineAsset") {
        pipeline.other = "HDRP";
    } else if (script != "UniversalRenderPipelineAsset") {
        const std::string name = pipelines.class_of(pipeline.fields);
        pipeline.other = "a custom render pipeline" + (name.empty() ? "" : " (" + name + ")");
    }
    return pipeline;
}

const SceneContent* ProjectParts::first_scene_with_camera(const BuildSetup& setup) {
    for (const std::string& path : scene_paths(*this, setup, "")) {
        if (scene(path).main_camera) return &scene(path);
    }
    return nullptr;
}

const SceneContent& ProjectParts::scene_of(const BuildSetup& setup, const std::string& typed) {
    static const SceneContent no_scene{
        .notes = {"The project has no scene, so a directional light with shadows and a skybox are assumed."}};
    if (!typed.empty()) return scene(only(*this, scene_paths(*this, setup, typed), typed, "scene"));
    if (const SceneContent* first = first_scene_with_camera(setup)) return *first;
    const std::vector<std::string> paths = scene_paths(*this, setup, "");
    return paths.empty() ? no_scene : scene(paths.front());
}

Project::Project(const Files& files, const std::string& folder)
    : parts_(std::make_unique<ProjectParts>(files, folder)) {}
Project::Project(Project&&) noexcept = default;
Project& Project::operator=(Project&&) noexcept = default;
Project::~Project() = default;

const std::string& Project::folder() const {
    return parts_->folder;
}

std::string Project::name() const {
    const std::string product = parts_->assets.project_settings("ProjectSettings").text("productName");
    return product.empty() ? parts_->folder_name : product;
}

std::vector<std::string> Project::qualities(const Selection& selection) const {
    const BuildSetup& setup = parts_->build_of(selection).setup;
    std::vector<std::string> names = level_names(*parts_, setup, selection.quality);
    const auto lacks_urp = [&](const std::string& name) {
        return !parts_->pipeline_of(level_named(setup, name)).other.empty();
    };
    // Where none has URP they all stay, so that the first is refused by name.
    if (selection.quality.empty() && !std::ranges::all_of(names, lacks_urp)) std::erase_if(names, lacks_urp);
    return names;
}

std::vector<std::string> Project::all_qualities() const {
    std::vector<std::string> names;
    for (const QualityLevel& level : parts_->build_of({}).setup.levels) names.push_back(level.name);
    return names;
}

std::vector<std::string> Project::scenes(const Selection& selection) const {
    return scene_paths(*parts_, parts_->build_of(selection).setup, selection.scene);
}

std::vector<std::string> Project::profiles(std::string_view pattern) const {
    std::vector<std::string> names;
    for (const BuildProfile* profile : matching_profiles(*parts_, pattern))
        names.push_back(parts_->profile_name(*profile));
    return names;
}

std::vector<std::string> Project::warnings(const Selection& selection) const {
    const BuildSetup& setup = parts_->build_of(selection).setup;
    std::vector<std::string> sentences;
    if (selection.scene.empty() && !setup.gone_scenes.empty()) {
        sentences.push_back(fmt::format("The build lists {} not in the folder: {}.",
                                        setup.gone_scenes.size() == 1 ? "a scene that is" : "scenes that are",
                                        first_few(setup.gone_scenes)));
    }
    for (const QualityLevel& level : setup.levels) {
        const std::string other =
            selection.quality.empty() && level.is_included ? parts_->pipeline_of(&level).other : "";
        if (!other.empty())
            sentences.push_back(
                fmt::format("The quality level \"{}\" uses {}, so it is not priced.", level.name, other));
    }
    return sentences;
}

std::string Project::read(const std::string& path) const {
    return parts_->tree.read(path, limits::file_bytes);
}

}  // namespace tilecost::unity
