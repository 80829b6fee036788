#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "analyzer/importers/unity_project/installation.hpp"
#include "analyzer/importers/unity_project/scene_objects.hpp"
#include "analyzer/importers/unity_project/volumes.hpp"
#include "model/urp/sourced_settings.hpp"

namespace tilecost::unity {

struct SceneCamera {
    StoredValues values;
    double depth = 0;
    bool is_tagged_main = false;
    bool is_overlay = false;
    bool draws_to_screen = true;
    std::int64_t renderer_index = -1;
    std::uint32_t volume_mask = 1;
    std::vector<std::size_t> stack;  ///< its active overlays, among the scene's cameras
    ObjectHome holder;
};

struct SceneVolume {
    std::string name;
    const VolumeProfile* profile = nullptr;
    double priority = 0;
    double weight = 1;
    std::uint32_t layer_bit = 1;
    bool is_global = true;
};

struct SceneLight2D {
    StoredValues values;
    std::optional<std::vector<std::int32_t>> layer_ids;
    Place layers_place;
};

/// What a scene gives to its frames, at any quality level. Only what is active is here.
struct SceneContent {
    std::string path;
    std::vector<SceneCamera> cameras;
    /// The screen's base camera that is tagged MainCamera, else the first to render.
    std::optional<std::size_t> main_camera;
    std::vector<SceneVolume> volumes;  ///< by rising priority
    StoredValues facts;
    std::vector<SceneLight2D> lights_2d;
    std::vector<std::string> notes;
    std::vector<urp::Unpriced> unpriced;
};

struct SceneSources {
    const Installation& installation;
    PrefabLibrary& prefabs;
    AssetStore& assets;
    VolumeProfiles& profiles;
};

SceneContent read_scene_content(const std::string& path, const SceneSources& sources);

/// A camera as Unity makes a new one.
SceneCamera default_camera();

// Steps of `read_scene_content`.
void read_cameras(SceneObjects& objects, const SceneSources& sources, SceneContent& content);
void read_lights(SceneObjects& objects, SceneContent& content);

}  // namespace tilecost::unity
