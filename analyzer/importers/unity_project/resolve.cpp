// One frame's settings, from the parts of a project that a selection names.
#include <fmt/format.h>

#include <utility>

#include "analyzer/importers/unity_project/project_parts.hpp"
#include "model/base/names.hpp"
#include "model/urp/build_frame.hpp"
#include "model/urp/setting_paths.hpp"
#include "reports/wording/phrases.hpp"

namespace tilecost::unity {
namespace {

[[noreturn]] void refuse_pipeline(ProjectParts& parts, const QualityLevel* level,
                                  const LevelPipeline& pipeline) {
    std::string cause =
        fmt::format("{} uses {}, not URP",
                    level != nullptr ? fmt::format("The quality level \"{}\"", level->name) : "The project",
                    pipeline.other);
    const ObjectLink& link =
        level != nullptr && level->asset.reference ? level->asset : parts.graphics().default_asset;
    Place place{link.file != nullptr ? link.file->shown() : parts.tree.shown("ProjectSettings"),
                {link.line, 0}};
    if (pipeline.fields.script().name == "UniversalRenderPipelineAsset") {
        cause += ": it has a URP Asset, but the URP package is not installed";
        place = {parts.tree.shown("Packages/manifest.json"), {}};
    } else if (pipeline.fields) {
        place = {pipeline.fields.file().shown(), pipeline.fields.place("m_Script").position};
    } else if (link.reference) {
        cause += fmt::format(": no file in the folder has the GUID of its pipeline asset, {}",
                             link.reference.guid);
    }
    cause += '.';
    for (const std::string& skipped : parts.tree.skipped_links()) cause += ' ' + skipped;
    throw InputError(
        place, cause,
        "Only URP's frame can be worked out from a project's files. For any pipeline, take a capture on "
        "a device with RenderDoc or GFXReconstruct, and run \"tilecost analyze\" on that "
        "(docs/captures.md).");
}

void choose_rules(ProjectParts& parts, const BuildSetup& setup, urp::SourcedSettings& source) {
    const std::optional<Place>& mode = parts.graphics().compatibility_mode;
    // From Unity 6.3 the tick is a leftover, unless a define keeps the old code.
    const bool is_compatible =
        mode && parts.installation.major == 6000 &&
        (parts.installation.minor < 3 || (parts.installation.minor < 5 && setup.defines_compatibility_mode));
    source.settings.version = is_compatible ? urp::Version::Urp170 : parts.installation.rules();
    source.places["urp"] = parts.installation.editor_place;
    if (is_compatible || !parts.installation.has_render_graph()) {
        source.assumptions.push_back(fmt::format(
            "{}, so it runs no render graph. This is the cost after an upgrade to the render graph of "
            "URP 17.0; a capture gives today's cost.",
            is_compatible ? fmt::format("The project has Compatibility Mode on ({}:{})", mode->file,
                                        mode->position.line)
                          : "The project uses Unity " + parts.installation.editor));
    } else if (std::string nearest = parts.installation.nearest_rules(); !nearest.empty()) {
        source.assumptions.push_back(std::move(nearest));
    }
    if (!parts.installation.own_urp.empty()) source.assumptions.push_back(parts.installation.own_urp);
}

void note_build(ProjectParts& parts, const PhoneBuild& build, const Selection& selection,
                const QualityLevel* level, urp::SourcedSettings& source) {
    const BuildSetup& setup = build.setup;
    std::vector<std::string>& notes = source.assumptions;
    if (level != nullptr && !level->is_included) {
        notes.push_back(
            fmt::format("{} builds leave out the quality level \"{}\".", name_of(build.phone), level->name));
    } else if (selection.quality.empty() && !setup.excluded_default.empty()) {
        notes.push_back(
            fmt::format("{} builds leave out their default quality level, \"{}\", and which level they "
                        "then start at is not documented. "
                        "This is \"{}\"; \"tilecost sweep\" prices them all.",
                        name_of(build.phone), setup.excluded_default, level->name));
    }
    if (source.settings.target == urp::Target::Quest) {
        notes.emplace_back(
            "The headset is taken to be a Quest, with no foveated rendering and no occlusion mesh.");
        if (!setup.has_vulkan)
            notes.emplace_back("The project builds only for OpenGL ES, but a Quest is priced with Vulkan.");
    }
    if (setup.scales_to_fixed_dpi)
        notes.emplace_back(
            "Resolution Scaling Mode is Fixed DPI, which can make the screen smaller. Give that size "
            "with --resolution.");
    if (selection.scene.empty() && setup.scenes.empty() && !source.file.empty())
        notes.emplace_back(
            "The build lists no scene that exists, so this is the project's first scene with a camera.");
    std::vector<std::string> names;
    for (const BuildProfile& profile : parts.profiles(ProfileSearch::UsualPlaces))
        names.push_back(parts.profile_name(profile));
    if (build.profile == nullptr && !names.empty())
        notes.push_back(
            fmt::format("No build profile is applied. --profile picks one: {}.", first_few(names)));
    for (const std::string& skipped : parts.tree.skipped_links()) add_if_new(notes, skipped);
}

/// What scripts set has its place in this file, where no patch can change it.
void apply_features(ProjectParts& parts, const Selection& picked, urp::SourcedSettings& source,
                    Slots& slots) {
    const std::string name(features_file_name);
    if (!parts.features_file) {
        const std::optional<JsonDocument> document = read_project_json(parts.tree, name);
        parts.features_file = document ? read_features_file(*document) : FeaturesFile{};
    }
    apply_features_file(*parts.features_file, source, picked.quality, picked.scene);
    if (parts.features_file->run_time.empty()) return;
    const std::string shown = parts.tree.shown(name);
    for (auto& place : source.places) {
        if (place.second.file != shown) continue;
        place.second.file = name;
        slots.by_path.erase(place.first);
    }
}

/// For a main camera that no file holds. The game runs, so where URP would fail on a default camera, as with
/// decals and no intermediate texture, the real one must differ. This turns on the likeliest thing, and says
/// so.
void make_guessed_camera_work(urp::SourcedSettings& source) {
    const auto works = [](const urp::Settings& settings) {
        try {
            urp::build_frame(settings);
            return true;
        } catch (const urp::SettingsFail&) {
            return false;
        }
    };
    if (works(source.settings)) return;
    for (const char* path : {"camera.m_RenderPostProcessing", "camera.m_RequiresOpaqueTextureOption"}) {
        urp::Settings tried = source.settings;
        const urp::Entry entry = urp::set(tried, path, 1.0);
        if (!works(tried)) continue;
        source.settings = std::move(tried);
        source.assumptions.push_back(fmt::format(
            "URP would fail on a default camera with this renderer, so that camera is taken to have {} on.",
            entry.setting->label));
        return;
    }
}

}  // namespace

Resolved Project::resolve(const Selection& selection) const {
    ProjectParts& parts = *parts_;
    const PhoneBuild build = parts.build_of(selection);
    const BuildSetup& setup = build.setup;
    const QualityLevel* level = parts.level_of(setup, selection.quality);
    const LevelPipeline pipeline = parts.pipeline_of(level);
    if (!pipeline.other.empty()) refuse_pipeline(parts, level, pipeline);
    const PipelineAsset& asset = parts.pipelines.asset(pipeline.fields);
    const SceneContent& scene = parts.scene_of(setup, selection.scene);
    const SceneContent* camera_scene = scene.main_camera ? &scene : parts.first_scene_with_camera(setup);

    urp::SourcedSettings source{.file = scene.path};
    urp::Settings& settings = source.settings;
    settings.name = name();
    settings.target = selection.target.value_or(build.phone == Phone::Ios ? urp::Target::IosMetal
                                                : setup.has_headset       ? urp::Target::Quest
                                                : setup.prefers_gles      ? urp::Target::AndroidGles
                                                                          : urp::Target::AndroidVulkan);
    settings.resolution = urp::assumed_resolution(settings.target);
    settings.fps = urp::assumed_fps(settings.target);
    choose_rules(parts, setup, source);
    note_build(parts, build, selection, level, source);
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
    for (const std::string& note : scene.notes) add_if_new(source.assumptions, note);
    for (const urp::Unpriced& unpriced : scene.unpriced) add_if_new(source.unpriced, unpriced);

    auto slots = std::make_shared<Slots>();
    assemble_settings({parts, setup, asset, scene, camera_scene}, source, *slots);
    const Selection picked{settings.target, level != nullptr ? level->name : "", scene.path,
                           build.profile != nullptr ? parts.profile_name(*build.profile) : ""};
    apply_features(parts, picked, source, *slots);
    if (!source.places.contains("camera.m_Name") && !source.places.contains("camera.m_RenderPostProcessing"))
        make_guessed_camera_work(source);
    return {std::move(source), picked, std::move(slots)};
}

}  // namespace tilecost::unity
