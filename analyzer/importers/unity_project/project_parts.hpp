#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "analyzer/importers/settings_file/features_file.hpp"
#include "analyzer/importers/unity_project/build_setup.hpp"
#include "analyzer/importers/unity_project/pipeline_assets.hpp"
#include "analyzer/importers/unity_project/project.hpp"
#include "analyzer/importers/unity_project/scene_content.hpp"

namespace tilecost::unity {

/// A build target, with or without a profile.
struct PhoneBuild {
    Phone phone;
    const BuildProfile* profile;
    const BuildSetup& setup;
};

/// The asset that a level renders with.
struct LevelPipeline {
    ObjectFields fields;
    std::string other;  ///< its name, if it is not URP
    bool is_fallback_for_missing = false;
};

/// What a Project has read so far, and the parts that a selection names. A null level is that of a project
/// with none.
struct ProjectParts {
    ProjectParts(const Files& files, const std::string& top);

    const GraphicsSettings& graphics();
    const SceneContent& scene(const std::string& path);
    const std::vector<BuildProfile>& profiles(ProfileSearch search);
    /// Its name, or its path where two have one name.
    std::string profile_name(const BuildProfile& profile);

    PhoneBuild build_of(const Selection& selection);
    [[nodiscard]] const QualityLevel* level_of(const BuildSetup& setup, const std::string& typed) const;
    /// Told by the asset's script, never by the manifest: a project may have URP and not use it.
    LevelPipeline pipeline_of(const QualityLevel* level);
    const SceneContent& scene_of(const BuildSetup& setup, const std::string& typed);
    const SceneContent* first_scene_with_camera(const BuildSetup& setup);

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
};

/// "A, B and 3 more".
std::string first_few(std::vector<std::string> names);

/// One quality level and one scene, as read.
struct FrameParts {
    ProjectParts& project;
    const BuildSetup& setup;
    const PipelineAsset& asset;

    const SceneContent& scene;
    /// The scene whose main camera draws `scene`: itself, another, or null for a default camera.
    const SceneContent* camera_scene = nullptr;
};

/// Fills in all but the version and the target, which `source` has already.
void assemble_settings(const FrameParts& parts, urp::SourcedSettings& source, Slots& slots);

}  // namespace tilecost::unity
