#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>

#include "analyzer/importers/unity_project/project_limits.hpp"
#include "analyzer/importers/unity_project/scene_content.hpp"
#include "model/base/names.hpp"

namespace tilecost::unity {
namespace {

/// The table's Camera section joins two components. These keys are the engine's Camera's.
bool is_engine_camera_key(std::string_view key) {
    static constexpr auto keys = std::to_array<std::string_view>(
        {"m_Enabled", "m_Depth", "m_ClearFlags", "m_HDR", "m_AllowMSAA", "m_AllowDynamicResolution",
         "m_ForceIntoRT", "orthographic", "m_CullingMask", "m_TargetDisplay", "m_TargetEye",
         "near clip plane", "far clip plane"});
    return key.starts_with("m_NormalizedViewPortRect.") || std::ranges::find(keys, key) != keys.end();
}

/// Before its version 2, the additional data had two tick boxes in place of the two options.
void upgrade_camera_data(const ObjectFields& data, urp::Version rules, StoredValues& values) {
    const bool counts_as_old = rules != urp::Version::Urp170 && data.has("m_RequiresDepthTexture");
    if (data.number("m_Version").value_or(counts_as_old ? 0 : 2) >= 2) return;
    for (const auto& keys : {std::pair("m_RequiresDepthTextureOption", "m_RequiresDepthTexture"),
                             std::pair("m_RequiresOpaqueTextureOption", "m_RequiresColorTexture")}) {
        derive_value(values, keys.first, data.integer(keys.second, 0) != 0 ? 1.0 : 0.0,
                     data.place(keys.second));
    }
}

SceneCamera camera_from(const std::string& name, const ObjectFields& camera, const ObjectFields& data) {
    SceneCamera found{.depth = camera.number("m_Depth").value_or(0),
                      .is_overlay = data.integer("m_CameraType", 0) == 1,
                      .renderer_index = data.integer("m_RendererIndex", -1),
                      .volume_mask = static_cast<std::uint32_t>(data.integer("m_VolumeLayerMask.m_Bits", 1)),
                      .holder = camera.holder()};
    derive_value(found.values, "m_Name", name, camera.place("m_GameObject"));
    read_values(camera, urp::Section::Camera, found.values, is_engine_camera_key);
    read_values(data, urp::Section::Camera, found.values,
                [](std::string_view key) { return !is_engine_camera_key(key); });
    for (const auto& row : {std::pair("m_CameraType", 0),
                            {"m_RendererIndex", -1},
                            {"m_VolumeLayerMask", 1},
                            {"m_AntialiasingQuality", 2},
                            {"m_Dithering", 0},
                            {"m_AllowHDROutput", 1}}) {
        default_value(found.values, row.first, row.second);
    }
    return found;
}

void read_target_texture(const ObjectFields& camera, const std::string& name, AssetStore& assets,
                         SceneCamera& found, SceneContent& content) {
    const ObjectLink link = camera.link("m_TargetTexture");
    if (!link.reference || link.reference.guid.empty() || found.is_overlay) return;
    ObjectFields texture = assets.follow(link, AssetKind::RenderTexture);
    if (!texture) texture = assets.follow(link, AssetKind::Asset);
    if (!texture.has("m_Width")) {
        content.notes.push_back(fmt::format(
            "The Output Texture of \"{}\" is not in the folder, so it is taken to draw to the screen.",
            name));
        return;
    }
    found.draws_to_screen = false;
    for (const urp::Setting& setting : urp::settings_of(urp::Section::TargetTexture)) {
        if (setting.values.type >= urp::Type::Name) continue;
        rename_value(found.values, setting.key, texture, setting.key.substr(setting.key.find('.') + 1));
    }
    derive_value(found.values, "m_TargetTexture.path", texture.holder().file,
                 camera.place("m_TargetTexture"));
    if (!texture.has("m_DepthStencilFormat") && texture.has("m_DepthFormat")) {
        // Before Unity 2021.2: none, 16 bits, or 24 bits with stencil.
        constexpr std::array<double, 3> formats = {0, 90, 92};
        const auto bits =
            static_cast<std::size_t>(std::clamp<std::int64_t>(texture.integer("m_DepthFormat", 2), 0, 2));
        derive_value(found.values, "m_TargetTexture.m_DepthStencilFormat", formats[bits],
                     texture.place("m_DepthFormat"));
    }
}

/// All that shows of an absent prefab is what the files that place it override, add or refer to.
bool seems_to_hold_camera(const PlacedFile& absent, const std::string& name) {
    const ObjectFile& outer = *absent.outer->objects;
    for (const auto& target : outer.changes_of(absent.instance).modifications) {
        for (const Modification& change : target.second) {
            if (change.path == "m_ClearFlags" || change.path == "m_RenderPostProcessing" ||
                change.path == "field of view" || change.path.ends_with(" clip plane")) {
                return true;
            }
        }
    }
    for (auto at = outer.stand_in_ids.lower_bound({absent.instance, 0});
         at != outer.stand_in_ids.end() && at->first.first == absent.instance; ++at) {
        if (outer.file.find(at->second)->class_id == ClassId::Camera) return true;
    }
    std::string letters = ascii_lower(name);
    std::erase(letters, ' ');
    return std::ranges::any_of(std::array{"camerarig", "maincamera", "xrorigin", "xrrig"},
                               [&](const char* word) { return letters.find(word) != std::string::npos; });
}

void add_absent_cameras(SceneObjects& objects, const std::map<SceneObject, SceneObject>& data_of,
                        SceneContent& content) {
    std::set<std::string> named;
    for (const PlacedFile* absent : objects.absent_prefabs()) {
        const SceneObject root = SceneObjects::root_of(*absent);
        std::string name = objects.name_of(root);
        const auto added = data_of.lower_bound({absent, 0});
        const bool has_data = added != data_of.end() && added->first.in == absent;
        if (!(has_data || seems_to_hold_camera(*absent, name)) || !objects.is_active(root)) continue;
        const std::string& guid = absent->outer->objects->instances[absent->instance].guid;
        if (name.empty()) name = guid;
        if (!named.insert(name).second) continue;
        const bool stands_in = !content.main_camera;
        content.unpriced.push_back(
            {name, fmt::format("It seems to hold a camera, but its prefab ({}) is not in the folder{}. "
                               "Open the project in Unity once, which fetches its packages.",
                               guid, stands_in ? ", so a default camera is priced" : "")});
        if (!stands_in) continue;
        content.main_camera = content.cameras.size();
        content.cameras.push_back(
            camera_from(name, {}, has_data ? objects.fields(added->second) : ObjectFields{}));
        content.cameras.back().is_overlay = false;
    }
}

std::optional<std::size_t> main_camera_of(const std::vector<SceneCamera>& cameras) {
    std::optional<std::size_t> main;
    const auto rank = [&](std::size_t i) { return std::pair(!cameras[i].is_tagged_main, cameras[i].depth); };
    for (std::size_t i = 0; i < cameras.size(); ++i) {
        if (!cameras[i].is_overlay && cameras[i].draws_to_screen && (!main || rank(i) < rank(*main)))
            main = i;
    }
    return main;
}

}  // namespace

SceneCamera default_camera() {
    return camera_from("Main Camera", {}, {});
}

void read_cameras(SceneObjects& objects, const SceneSources& sources, SceneContent& content) {
    const std::map<SceneObject, SceneObject> data_of =
        objects.by_game_object("UniversalAdditionalCameraData");
    std::map<SceneObject, std::size_t> index_by_object;
    std::vector<std::vector<ObjectLink>> stacks;
    std::size_t stacked_count = 0;
    objects.for_each_active(ClassId::Camera, "", [&](const Component& camera) {
        const auto added = data_of.find(camera.game_object);
        const ObjectFields data = added != data_of.end() ? objects.fields(added->second) : ObjectFields{};
        const std::string name = objects.name_of(camera.game_object);
        SceneCamera found = camera_from(name, camera.fields, data);
        found.is_tagged_main = objects.fields(camera.game_object).text("m_TagString") == "MainCamera";
        upgrade_camera_data(data, sources.installation.rules(), found.values);
        read_target_texture(camera.fields, name, sources.assets, found, content);
        index_by_object.emplace(camera.object, content.cameras.size());
        stacks.push_back(found.is_overlay ? std::vector<ObjectLink>{} : data.links("m_Cameras"));
        content.cameras.push_back(std::move(found));
        stacked_count += stacks.back().size();
        if (std::max(content.cameras.size(), stacked_count) > limits::cameras) {
            camera.fields.refuse("m_GameObject",
                                 fmt::format("The scene has more than {} active cameras, which is the limit.",
                                             limits::cameras),
                                 "Switch off those that do not draw every frame.");
        }
    });
    for (std::size_t i = 0; i < stacks.size(); ++i) {
        for (const ObjectLink& link : stacks[i]) {
            const SceneObject object = objects.follow(link);
            const auto overlay = object ? index_by_object.find(object) : index_by_object.end();
            if (overlay != index_by_object.end() && content.cameras[overlay->second].is_overlay) {
                content.cameras[i].stack.push_back(overlay->second);
            }
        }
    }
    content.main_camera = main_camera_of(content.cameras);
    add_absent_cameras(objects, data_of, content);
}

}  // namespace tilecost::unity
