#pragma once

#include <functional>
#include <map>
#include <string_view>

#include "analyzer/importers/unity_project/scene_content.hpp"
#include "analyzer/importers/unity_project/scene_objects.hpp"

// What the readers of a scene's cameras and lights share.
namespace tilecost::unity {

struct Component {
    SceneObject object;
    SceneObject game_object;
    Fields fields;
};

/// Calls `visit` for each enabled component of this class or script that is on an active object.
void for_each_active(SceneObjects& objects, ClassId class_id, std::string_view script,
                     const std::function<void(const Component&)>& visit);

/// The components with this script, enabled or not, by their objects.
std::map<SceneObject, SceneObject> by_game_object(SceneObjects& objects, std::string_view script);

void read_cameras(SceneObjects& objects, const SceneSources& sources, SceneContent& content);
void read_lights(SceneObjects& objects, SceneContent& content);

}  // namespace tilecost::unity
