#include "analyzer/importers/unity_project/project.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <set>

#include "analyzer/importers/settings_file/features_file.hpp"
#include "analyzer/importers/unity_project/assemble.hpp"
#include "analyzer/importers/unity_project/level_pipelines.hpp"
#include "analyzer/importers/unity_project/name_matching.hpp"
#include "analyzer/importers/unity_project/project_limits.hpp"
#include "analyzer/io/paths.hpp"
#include "model/base/quoted.hpp"
#include "reports/printers/utf8.hpp"

namespace tilecost::unity {
namespace {

Phone phone_of(urp::Target target) {
    return target == urp::Target::IosMetal || target == urp::Target::IosMetal32 ? Phone::Ios : Phone::Android;
}

std::string_view phone_name(Phone phone) {
    return phone == Phone::Ios ? "iOS" : "Android";
}

std::string first_few(std::vector<std::string> names) {
    constexpr std::size_t most = 6;
    const std::size_t count = names.size();
    names.resize(std::min(count, most));
    return fmt::format("{}{}", fmt::join(names, ", "),
                       count > most ? fmt::format(" and {} more", count - most) : "");
}

template <class Item>
void append_to(std::vector<Item>& list, const std::vector<Item>& more) {
    for (const Item& item : more) {
        if (std::ranges::find(list, item) == list.end()) list.push_back(item);
    }
}

}  // namespace

struct Project::State {
    /// A build target, with or without a profile.
    struct Build {
        Phone phone;
        const BuildProfile* profile;
        const BuildSetup& setup;
    };

    State(const Files& files, const std::string& top)
        : folder(top),
          folder_name(repair_utf8(file_name_of(files.resolve(top).value_or(top)))),
          tree(files, top),
          installation(read_installation(tree)) {}

    std::string folder;
    std::string folder_name;
    ProjectTree tree;
    Installation installation;
    AssetStore assets{tree};
    PrefabLibrary prefabs{tree};
    VolumeProfiles volume_profiles{assets};
    PipelineAssets pipelines{tree, assets};
    std::optional<GraphicsSettings> graphics_settings;
    std::optional<FeaturesFile> features_file;
    std::map<ProfileSearch, std::vector<BuildProfile>> build_profiles;
    std::map<std::pair<Phone, std::string>, BuildSetup> setups;
    std::map<std::string, SceneContent> scene_contents;
    std::map<std::string, InputError> unreadable_scenes;

    const GraphicsSettings& graphics() {
        if (!graphics_settings) graphics_settings = read_graphics_settings(assets);
        return *graphics_settings;
    }

    /// What scripts set has its place in this file, where no patch can change it.
    void apply_features(const Selection& picked, urp::SourcedSettings& source, Slots& slots) {
        const std::string name(features_file_name);
        if (!features_file) {
            const std::optional<JsonDocument> document = read_project_json(tree, name);
            features_file = document ? read_features_file(*document) : FeaturesFile{};
        }
        apply_features_file(*features_file, source, picked.quality, picked.scene);
        if (features_file->run_time.empty()) return;
        const std::string shown = tree.shown(name);
        for (auto& place : source.places) {
            if (place.second.file != shown) continue;
            place.second.file = name;
            slots.by_path.erase(place.first);
        }
    }

    const SceneContent& scene(const std::string& path) {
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

    /// Throws if nothing matches.
    [[nodiscard]] std::vector<std::string> match(const std::vector<std::string>& names,
                                                 std::string_view typed, NameKind kind,
                                                 std::string_view what) const {
        std::vector<std::string> found = matching_names(names, typed, kind);
        if (!found.empty()) return found;
        throw InputError(
            {folder, {}}, fmt::format("The project has no {} {}.", what, in_quotes(typed)),
            names.empty() ? "It has none at all, so leave the name out." : name_hint(names, typed, kind));
    }

    [[nodiscard]] std::string only(std::vector<std::string> found, std::string_view typed,
                                   std::string_view what) const {
        if (found.size() == 1) return std::move(found.front());
        throw InputError(
            {folder, {}},
            fmt::format("{} matches more than one {}: {}.", in_quotes(typed), what, first_few(found)),
            "Name one of them. \"tilecost sweep\" takes several.");
    }

    const std::vector<BuildProfile>& profiles(ProfileSearch search) {
        if (const auto known = build_profiles.find(search); known != build_profiles.end())
            return known->second;
        return build_profiles[search] = installation.has_render_graph()
                                            ? find_build_profiles(tree, assets, search)
                                            : std::vector<BuildProfile>{};
    }

    std::vector<const BuildProfile*> matching_profiles(std::string_view typed) {
        for (const ProfileSearch search : {ProfileSearch::UsualPlaces, ProfileSearch::Everywhere}) {
            std::vector<std::string> paths;
            for (const BuildProfile& profile : profiles(search)) paths.push_back(profile.path);
            if (!typed.empty()) {
                paths = search == ProfileSearch::Everywhere
                            ? match(paths, typed, NameKind::File, "Android or iOS build profile")
                            : matching_names(paths, typed, NameKind::File);
            }
            std::vector<const BuildProfile*> found;
            found.reserve(paths.size());
            for (const std::string& path : paths)
                found.push_back(&*std::ranges::find(profiles(search), path, &BuildProfile::path));
            if (typed.empty() || !found.empty()) return found;
        }
        return {};
    }

    /// Its name, or its path where two have one name.
    std::string profile_name(const BuildProfile& profile) {
        const std::string name = stem_of(profile.path);
        const auto has_namesake = [&](const BuildProfile& other) {
            return other.path != profile.path && stem_of(other.path) == name;
        };
        return std::ranges::any_of(profiles(ProfileSearch::UsualPlaces), has_namesake) ? profile.path : name;
    }

    Build build_of(const Selection& selection) {
        const BuildProfile* profile = nullptr;
        Phone phone = selection.target ? phone_of(*selection.target) : Phone::Android;
        if (!selection.profile.empty()) {
            const std::vector<const BuildProfile*> found = matching_profiles(selection.profile);
            std::vector<std::string> names(found.size());
            std::ranges::transform(found, names.begin(),
                                   [&](const BuildProfile* one) { return profile_name(*one); });
            const std::string name = only(names, selection.profile, "build profile");
            profile = found.front();
            if (selection.target && phone != profile->phone) {
                profile->fields.refuse(
                    "m_BuildTarget",
                    fmt::format("The build profile \"{}\" is for {}, but the platform is {}.", name,
                                phone_name(profile->phone), phone_name(phone)),
                    "Leave out --platform and --device, or name another profile.");
            }
            phone = profile->phone;
        }
        const std::pair key(phone, profile != nullptr ? profile->path : "");
        if (!setups.contains(key)) setups.emplace(key, read_build_setup(tree, assets, phone, profile));
        return {phone, profile, setups.at(key)};
    }

    LevelPipelines level_pipelines() { return {tree, assets, pipelines, installation, graphics()}; }

    std::vector<std::string> level_names(const BuildSetup& setup, std::string_view typed) const {
        std::vector<std::string> included, all;
        for (const QualityLevel& level : setup.levels) {
            all.push_back(level.name);
            if (level.is_included) included.push_back(level.name);
        }
        if (typed.empty()) return included;
        std::vector<std::string> found = matching_names(included, typed, NameKind::Level);
        return found.empty() ? match(all, typed, NameKind::Level, "quality level") : found;
    }

    static const QualityLevel* level_named(const BuildSetup& setup, const std::string& name) {
        return &*std::ranges::find(setup.levels, name, &QualityLevel::name);
    }

    const QualityLevel* level_of(const BuildSetup& setup, const std::string& typed) const {
        if (!typed.empty())
            return level_named(setup, only(level_names(setup, typed), typed, "quality level"));
        return setup.levels.empty() ? nullptr : &setup.levels[setup.default_level];
    }

    std::vector<std::string> scene_paths(const BuildSetup& setup, std::string_view typed) {
        const std::vector<std::string>& all = tree.all(AssetKind::Scene);
        if (typed.empty()) return setup.scenes.empty() ? all : setup.scenes;
        if (std::ranges::find(setup.scenes, typed) != setup.scenes.end()) return {std::string(typed)};
        std::vector<std::string> paths = setup.scenes;
        const std::set<std::string> listed(paths.begin(), paths.end());
        std::ranges::copy_if(all, std::back_inserter(paths),
                             [&](const std::string& path) { return !listed.contains(path); });
        std::vector<std::string> found = matching_names(paths, typed, NameKind::File);
        if (const auto gone = matching_names(setup.gone_scenes, typed, NameKind::File);
            found.empty() && !gone.empty()) {
            throw InputError(
                {folder, {}},
                fmt::format("The build lists {}, but the folder has no such file.", gone.front()),
                "Restore it, or name another scene.");
        }
        if (found.empty()) return match(paths, typed, NameKind::File, "scene");
        // Where two scenes have one name, it means the build's.
        const auto is_unlisted = [&](const std::string& path) { return !listed.contains(path); };
        if (typed.find_first_of("*?") == std::string_view::npos && !std::ranges::all_of(found, is_unlisted))
            std::erase_if(found, is_unlisted);
        return found;
    }

    const SceneContent* first_scene_with_camera(const BuildSetup& setup) {
        for (const std::string& path : scene_paths(setup, "")) {
            if (scene(path).main_camera) return &scene(path);
        }
        return nullptr;
    }

    const SceneContent& scene_of(const BuildSetup& setup, const std::string& typed) {
        static const SceneContent no_scene{
            .notes = {
                "The project has no scene, so a directional light with shadows and a skybox are assumed."}};
        if (!typed.empty()) return scene(only(scene_paths(setup, typed), typed, "scene"));
        if (const SceneContent* first = first_scene_with_camera(setup)) return *first;
        const std::vector<std::string> paths = scene_paths(setup, "");
        return paths.empty() ? no_scene : scene(paths.front());
    }

    void choose_rules(const BuildSetup& setup, urp::SourcedSettings& source) {
        const std::optional<Spot>& mode = graphics().compatibility_mode;
        // From Unity 6.3 the tick is a leftover, unless a define keeps the old code.
        const bool is_compatible =
            mode && installation.major == 6000 &&
            (installation.minor < 3 || (installation.minor < 5 && setup.defines_compatibility_mode));
        source.settings.version = is_compatible ? urp::Version::Urp170 : installation.rules();
        source.places["urp"] = installation.editor_place;
        if (is_compatible || !installation.has_render_graph()) {
            source.assumptions.push_back(fmt::format(
                "{}, so it runs no render graph. This is the cost after an upgrade to the render graph of "
                "URP 17.0; a capture gives today's cost.",
                is_compatible
                    ? fmt::format("The project has Compatibility Mode on ({}:{})", mode->file, mode->line)
                    : "The project uses Unity " + installation.editor));
        } else if (std::string nearest = installation.nearest_rules(); !nearest.empty()) {
            source.assumptions.push_back(std::move(nearest));
        }
        if (!installation.own_urp.empty()) source.assumptions.push_back(installation.own_urp);
    }

    void note_build(const Build& build, const Selection& selection, const QualityLevel* level,
                    urp::SourcedSettings& source) {
        const BuildSetup& setup = build.setup;
        std::vector<std::string>& notes = source.assumptions;
        if (level != nullptr && !level->is_included) {
            notes.push_back(fmt::format("{} builds leave out the quality level \"{}\".",
                                        phone_name(build.phone), level->name));
        } else if (selection.quality.empty() && !setup.excluded_default.empty()) {
            notes.push_back(
                fmt::format("{} builds leave out their default quality level, \"{}\", and which level they "
                            "then start at is not documented. "
                            "This is \"{}\"; \"tilecost sweep\" prices them all.",
                            phone_name(build.phone), setup.excluded_default, level->name));
        }
        if (source.settings.target == urp::Target::Quest) {
            notes.emplace_back(
                "The headset is taken to be a Quest, with no foveated rendering and no occlusion mesh.");
            if (!setup.has_vulkan)
                notes.emplace_back(
                    "The project builds only for OpenGL ES, but a Quest is priced with Vulkan.");
        }
        if (setup.scales_to_fixed_dpi)
            notes.emplace_back(
                "Resolution Scaling Mode is Fixed DPI, which can make the screen smaller. Give that size "
                "with --resolution.");
        if (selection.scene.empty() && setup.scenes.empty() && !source.file.empty())
            notes.emplace_back(
                "The build lists no scene that exists, so this is the project's first scene with a camera.");
        std::vector<std::string> names;
        for (const BuildProfile& profile : profiles(ProfileSearch::UsualPlaces))
            names.push_back(profile_name(profile));
        if (build.profile == nullptr && !names.empty())
            notes.push_back(
                fmt::format("No build profile is applied. --profile picks one: {}.", first_few(names)));
        append_to(notes, tree.skipped_links());
    }

    std::vector<VolumeLayer> base_volumes(const PipelineAsset& asset) {
        std::vector<VolumeLayer> layers;
        if (const VolumeProfile* profile = volume_profiles.follow(graphics().default_volume_profile))
            layers.push_back({profile, 1, true});
        if (const VolumeProfile* profile = volume_profiles.follow(asset.fields.link("m_VolumeProfile")))
            layers.push_back({profile});
        return layers;
    }
};

Project::Project(const Files& files, const std::string& folder)
    : state_(std::make_unique<State>(files, folder)) {}
Project::Project(Project&&) noexcept = default;
Project& Project::operator=(Project&&) noexcept = default;
Project::~Project() = default;

const std::string& Project::folder() const {
    return state_->folder;
}

std::string Project::name() const {
    const std::string product = state_->assets.project_settings("ProjectSettings").text("productName");
    return product.empty() ? state_->folder_name : product;
}

std::vector<std::string> Project::qualities(const Selection& selection) const {
    const BuildSetup& setup = state_->build_of(selection).setup;
    std::vector<std::string> names = state_->level_names(setup, selection.quality);
    const auto lacks_urp = [&](const std::string& name) {
        return !state_->level_pipelines().of(State::level_named(setup, name)).other.empty();
    };
    // Where none has URP they all stay, so that the first is refused by name.
    if (selection.quality.empty() && !std::ranges::all_of(names, lacks_urp)) std::erase_if(names, lacks_urp);
    return names;
}

std::vector<std::string> Project::all_qualities() const {
    std::vector<std::string> names;
    for (const QualityLevel& level : state_->build_of({}).setup.levels) names.push_back(level.name);
    return names;
}

std::vector<std::string> Project::scenes(const Selection& selection) const {
    return state_->scene_paths(state_->build_of(selection).setup, selection.scene);
}

std::vector<std::string> Project::profiles(std::string_view pattern) const {
    std::vector<std::string> names;
    for (const BuildProfile* profile : state_->matching_profiles(pattern))
        names.push_back(state_->profile_name(*profile));
    return names;
}

std::vector<std::string> Project::warnings(const Selection& selection) const {
    const BuildSetup& setup = state_->build_of(selection).setup;
    std::vector<std::string> sentences;
    if (selection.scene.empty() && !setup.gone_scenes.empty()) {
        sentences.push_back(fmt::format("The build lists {} not in the folder: {}.",
                                        setup.gone_scenes.size() == 1 ? "a scene that is" : "scenes that are",
                                        first_few(setup.gone_scenes)));
    }
    for (const QualityLevel& level : setup.levels) {
        const std::string other =
            selection.quality.empty() && level.is_included ? state_->level_pipelines().of(&level).other : "";
        if (!other.empty())
            sentences.push_back(
                fmt::format("The quality level \"{}\" uses {}, so it is not priced.", level.name, other));
    }
    return sentences;
}

std::string Project::read(const std::string& path) const {
    return state_->tree.read(path, limits::file_bytes);
}

Resolved Project::resolve(const Selection& selection) const {
    State& state = *state_;
    const State::Build build = state.build_of(selection);
    const BuildSetup& setup = build.setup;
    const QualityLevel* level = state.level_of(setup, selection.quality);
    const Pipeline pipeline = state.level_pipelines().of(level);
    if (!pipeline.other.empty()) state.level_pipelines().refuse(level, pipeline);
    const PipelineAsset& asset = state.pipelines.asset(pipeline.fields);
    const SceneContent& scene = state.scene_of(setup, selection.scene);
    const SceneContent* camera_scene = scene.main_camera ? &scene : state.first_scene_with_camera(setup);

    urp::SourcedSettings source{.file = scene.path};
    urp::Settings& settings = source.settings;
    settings.name = name();
    settings.target = selection.target.value_or(build.phone == Phone::Ios ? urp::Target::IosMetal
                                                : setup.has_headset       ? urp::Target::Quest
                                                : setup.prefers_gles      ? urp::Target::AndroidGles
                                                                          : urp::Target::AndroidVulkan);
    settings.resolution = urp::assumed_resolution(settings.target);
    settings.fps = urp::assumed_fps(settings.target);
    state.choose_rules(setup, source);
    state.note_build(build, selection, level, source);
    if (pipeline.is_fallback_for_missing) {
        source.assumptions.push_back(
            fmt::format("The URP Asset of the quality level \"{}\" is not in the folder, so the default one "
                        "is priced: {}.",
                        level->name, pipeline.fields.file().path()));
    }
    if (camera_scene != &scene) {
        source.assumptions.push_back(
            fmt::format("The scene has no camera that draws to the screen, so {} is priced.",
                        camera_scene != nullptr ? "that of " + camera_scene->path : "a default camera"));
        if (camera_scene != nullptr && camera_scene->cameras[*camera_scene->main_camera].holder.file.empty())
            source.unpriced = camera_scene->unpriced;
    }
    append_to(source.assumptions, scene.notes);
    append_to(source.unpriced, scene.unpriced);

    auto slots = std::make_shared<Slots>();
    assemble_settings({state.graphics(), setup, state.pipelines, asset, state.base_volumes(asset), scene,
                       camera_scene, state.tree.shown_prefix()},
                      source, *slots);
    const Selection picked{settings.target, level != nullptr ? level->name : "", scene.path,
                           build.profile != nullptr ? state.profile_name(*build.profile) : ""};
    state.apply_features(picked, source, *slots);
    if (!source.places.contains("camera.m_Name") && !source.places.contains("camera.m_RenderPostProcessing"))
        make_guessed_camera_work(source);
    return {std::move(source), picked, std::move(slots)};
}

}  // namespace tilecost::unity
