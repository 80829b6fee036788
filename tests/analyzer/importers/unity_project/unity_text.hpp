#pragma once

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <cstdint>
#include <string>
#include <string_view>

#include "analyzer/importers/unity_project/project.hpp"
#include "tests/support/unity_projects.hpp"

// Small pieces of Unity's YAML, to add to the example project.
namespace tilecost::unity::text {

inline constexpr std::string_view harbor = "Assets/Scenes/Harbor.unity";
inline constexpr std::string_view cave = "Assets/Scenes/Cave.unity";
inline constexpr std::string_view menu = "Assets/Scenes/Menu.unity";
inline constexpr std::string_view high = "Assets/Settings/High.asset";
inline constexpr std::string_view high_renderer = "Assets/Settings/High_Renderer.asset";
inline constexpr std::string_view glow = "Assets/Settings/LanternGlow.asset";
inline constexpr std::string_view quality = "ProjectSettings/QualitySettings.asset";
inline constexpr std::string_view build = "ProjectSettings/EditorBuildSettings.asset";
/// Its objects: the root 1100 with transform 1101, and the camera's 1200, 1201, 1202 and 1203.
inline constexpr std::string_view rig = "Assets/Prefabs/PlayerRig.prefab";

class Game : public test::ProjectCopy {
  public:
    [[nodiscard]] Resolved resolve(const Selection& selection = {}) const {
        return Project(files, top).resolve(selection);
    }
    [[nodiscard]] urp::Settings settings(const Selection& selection = {}) const {
        return resolve(selection).source.settings;
    }
    [[nodiscard]] std::string refusal(const Selection& selection = {}) const {
        try {
            (void)resolve(selection);
        } catch (const InputError& error) {
            return error.what();
        }
        return "not refused";
    }

    [[nodiscard]] std::string guid(std::string_view name) const {
        return read(fmt::format("{}.meta", name)).substr(27, 32);
    }
    /// Returns its GUID.
    std::string add(std::string_view name, std::string_view objects) {
        std::string made = fmt::format("abc{:029x}", ++count_);
        write(name, fmt::format("%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n{}", objects));
        write(fmt::format("{}.meta", name), fmt::format("fileFormatVersion: 2\nguid: {}\n", made));
        return made;
    }
    void append(std::string_view name, std::string_view more) { write(name, read(name).append(more)); }
    /// "/game/Assets/A.asset:12", of the first `text`.
    [[nodiscard]] std::string line_of(std::string_view name, std::string_view text) const {
        const std::string content = read(name);
        return fmt::format("{}:{}", path(name),
                           1 + std::ranges::count(content.substr(0, content.find(text)), '\n'));
    }

  private:
    int count_ = 0;
};

/// Its transform is `id` + 1.
inline std::string object(std::int64_t id, std::string_view name, std::int64_t father = 0,
                          std::string_view more = "  m_IsActive: 1\n") {
    return fmt::format(
        "--- !u!1 &{0}\nGameObject:\n  m_Component:\n  - component: {{fileID: {1}}}\n  m_Name: {2}\n{4}"
        "--- !u!4 &{1}\nTransform:\n  m_GameObject: {{fileID: {0}}}\n  m_Father: {{fileID: {3}}}\n",
        id, id + 1, name, father, more);
}

inline std::string component(int class_id, std::int64_t id, std::int64_t owner, std::string_view fields) {
    return fmt::format("--- !u!{} &{}\nComponent:\n  m_GameObject: {{fileID: {}}}\n{}", class_id, id, owner,
                       fields);
}

inline std::string script(std::int64_t id, std::int64_t owner, std::string_view guid,
                          std::string_view fields) {
    return component(
        114, id, owner,
        fmt::format("  m_Script: {{fileID: 11500000, guid: {},\n    type: 3}}\n{}", guid, fields));
}

/// The Camera is `id` + 2, and its additional data `id` + 3.
inline std::string camera(std::int64_t id, std::string_view name, std::string_view data = "",
                          std::string_view own = "", std::int64_t father = 0) {
    return object(id, name, father) + component(20, id + 2, id, own) +
           script(id + 3, id, "a79441f348de89743a2939f4d699eac1", data);
}

inline std::string light(std::int64_t id, int type, int shadows, std::string_view more = "") {
    return object(id, "Light") +
           component(108, id + 2, id,
                     fmt::format("  m_Type: {}\n  m_Shadows:\n    m_Type: {}\n{}", type, shadows, more));
}

inline std::string volume(std::int64_t id, std::string_view profile, std::string_view fields, int layer = 0) {
    return object(id, "Fog", 0, fmt::format("  m_Layer: {}\n", layer)) +
           script(
               id + 2, id, "172515602e62fb746b5d573b38a5fe58",
               fmt::format("  sharedProfile: {{fileID: 11400000, guid: {}, type: 2}}\n{}", profile, fields));
}

inline std::string bloom_profile(std::string_view parameters) {
    return script(11400000, 0, "d7fd9488000d3734a9e00ee676215985", "  components:\n  - {fileID: 7}\n") +
           script(7, 0, "0b2db86121404754db890f4c8dfe81b2", parameters);
}

inline std::string parameter(std::string_view name, double value, int state = 1) {
    return fmt::format("  {}:\n    m_OverrideState: {}\n    m_Value: {}\n", name, state, value);
}

inline std::string change(std::int64_t target, std::string_view path, std::string_view value,
                          std::int64_t reference = 0) {
    return fmt::format(
        "    - target: {{fileID: {}, guid: 1, type: 3}}\n      propertyPath: '{}'\n      value: {}\n"
        "      objectReference: {{fileID: {}}}\n",
        target, path, value, reference);
}

inline std::string instance(std::int64_t id, std::string_view guid, std::string_view changes = "",
                            std::int64_t parent = 0, std::string_view more = "") {
    return fmt::format(
        "--- !u!1001 &{}\nPrefabInstance:\n  m_Modification:\n    m_TransformParent: {{fileID: {}}}\n"
        "    m_Modifications:{}\n{}{}  m_SourcePrefab: {{fileID: 100100000, guid: {}, type: 3}}\n",
        id, parent, changes.empty() ? " []" : "", changes, more, guid);
}

inline std::string stand_in(int class_id, std::int64_t id, std::int64_t source, std::int64_t its_instance) {
    return fmt::format(
        "--- !u!{} &{} stripped\nComponent:\n  m_CorrespondingSourceObject: {{fileID: {}, guid: 1,\n    "
        "type: 3}}\n"
        "  m_PrefabInstance: {{fileID: {}}}\n",
        class_id, id, source, its_instance);
}

inline auto says(const std::string& words) {
    return testing::Contains(testing::HasSubstr(words));
}

}  // namespace tilecost::unity::text
