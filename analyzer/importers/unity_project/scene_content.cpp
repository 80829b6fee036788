#include "analyzer/importers/unity_project/scene_content.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace tilecost::unity {
namespace {

void read_volumes(SceneObjects& objects, VolumeProfiles& profiles, SceneContent& content) {
    objects.for_each_active(ClassId::MonoBehaviour, "Volume", [&](const Component& component) {
        const ObjectFields& fields = component.fields;
        const ObjectLink link = fields.link("sharedProfile");
        const double weight = std::min(fields.number("weight").value_or(1), 1.0);
        if (!link.reference || weight <= 0 || link.reference.guid == stock_profile_guid) return;
        const std::string name = objects.name_of(component.game_object);
        const bool is_global = fields.integer("m_IsGlobal", fields.integer("isGlobal", 1)) != 0;
        // A profile that a script made and the scene saved is not kept by the reader of scenes.
        const VolumeProfile* profile =
            is_global && !link.reference.guid.empty() ? profiles.follow(link) : nullptr;
        if (is_global && profile == nullptr) {
            content.unpriced.push_back({name,
                                        "It is a volume whose profile is no asset in the folder. If the "
                                        "profile has a file, restore it and its .meta file."});
            return;
        }
        const auto layer =
            static_cast<std::uint32_t>(objects.fields(component.game_object).integer("m_Layer", 0));
        content.volumes.push_back(
            {name, profile, fields.number("priority").value_or(0), weight, 1U << (layer % 32), is_global});
    });
    std::ranges::stable_sort(content.volumes, {}, &SceneVolume::priority);
}

void note_work_outside_rules(SceneObjects& objects, SceneContent& content) {
    bool pixel_perfect = false;
    objects.for_each_active(ClassId::MonoBehaviour, "PixelPerfectCamera",
                            [&](const Component&) { pixel_perfect = true; });
    if (pixel_perfect)
        content.notes.emplace_back("A Pixel Perfect Camera is taken to draw at the screen's size.");
    bool realtime_probe = false;
    objects.for_each_active(ClassId::ReflectionProbe, "", [&](const Component& probe) {
        realtime_probe = realtime_probe || (probe.fields.integer("m_Mode", 0) == 1 &&
                                            probe.fields.integer("m_RefreshMode", 0) == 1);
    });
    if (realtime_probe)
        content.notes.emplace_back("A reflection probe is drawn every frame. That is not in the total.");
}

void note_unread_prefabs(const SceneObjects& objects, const ObjectFile& scene, SceneContent& content) {
    std::set<std::string> absent;
    for (const PlacedFile* placement : objects.absent_prefabs()) {
        absent.insert(placement->outer->objects->instances[placement->instance].guid);
    }
    if (!absent.empty()) {
        content.notes.push_back(fmt::format(
            "The scene places {} that {} not in the folder. Any light or volume there is left out.",
            absent.size() == 1 ? "a prefab or model" : fmt::format("{} prefabs or models", absent.size()),
            absent.size() == 1 ? "is" : "are"));
    }
    if (scene.old_format) {
        content.notes.push_back(
            fmt::format("Prefab instances in the format before Unity 2018.3 are left out, as in {}:{}. Save "
                        "that file again in Unity.",
                        scene.old_format->file, scene.old_format->position.line));
    }
}

}  // namespace

SceneContent read_scene_content(const std::string& path, const SceneSources& sources) {
    const std::unique_ptr<ObjectFile> scene = sources.prefabs.read_scene(path);
    SceneObjects objects(*scene);
    SceneContent content{path};
    read_cameras(objects, sources, content);
    read_volumes(objects, sources.profiles, content);
    read_lights(objects, content);
    note_work_outside_rules(objects, content);
    note_unread_prefabs(objects, *scene, content);
    return content;
}

}  // namespace tilecost::unity
