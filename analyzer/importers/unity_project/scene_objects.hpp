#pragma once

#include <compare>
#include <cstdint>
#include <deque>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "analyzer/importers/unity_project/prefabs.hpp"

namespace tilecost::unity {

/// The scene, or one placing of a prefab in it, however deep.
struct PlacedFile {
    std::size_t number = 0;
    const ObjectFile* objects = nullptr;  ///< none for a model, or a prefab that is not in the folder
    const PlacedFile* outer = nullptr;
    std::size_t instance = 0;  ///< among the outer file's
};

struct SceneObject {
    const PlacedFile* in = nullptr;
    std::int64_t id = 0;  ///< in the file that stores it, without sign

    explicit operator bool() const { return in != nullptr; }
    bool operator==(const SceneObject&) const = default;
    bool operator<(const SceneObject& other) const {
        return std::pair(in->number, id) < std::pair(other.in->number, other.id);
    }
    /// None for an object of a model or of an absent prefab.
    [[nodiscard]] const Document* document() const;
};

struct Component {
    SceneObject object;
    SceneObject game_object;
    ObjectFields fields;
};

/// A scene as Unity would load it. Only the components that bear on the frame, and their ancestors, are ever
/// looked at, so the cost does not grow with the rest of the scene.
class SceneObjects {
  public:
    explicit SceneObjects(const ObjectFile& scene);

    /// Without those that an instance removes. A file's own come before those of its prefabs.
    [[nodiscard]] const std::vector<SceneObject>& components() const { return components_; }
    [[nodiscard]] const std::vector<const PlacedFile*>& absent_prefabs() const { return absent_prefabs_; }

    [[nodiscard]] ObjectFields fields(SceneObject object) const;
    /// None if it leads to another file, or to nothing.
    SceneObject follow(const ObjectLink& link);
    /// It and all its ancestors are active, and none is removed.
    bool is_active(SceneObject game_object);
    /// A model's or an absent prefab's root, known by the name that every instance overrides.
    [[nodiscard]] static SceneObject root_of(const PlacedFile& unread);
    [[nodiscard]] std::string name_of(SceneObject game_object) const;

    /// Calls `visit` for each enabled component of this class or script that is on an active object.
    void for_each_active(ClassId class_id, std::string_view script,
                         const std::function<void(const Component&)>& visit);
    /// The components with this script, enabled or not, by their objects.
    std::map<SceneObject, SceneObject> by_game_object(std::string_view script);

  private:
    const PlacedFile& inner(const PlacedFile& outer, std::size_t instance);
    void collect(const PlacedFile& placement);
    SceneObject find(const PlacedFile& scope, std::int64_t id);
    bool locate(const ObjectFile& objects, std::int64_t id, std::vector<std::size_t>& way,
                std::int64_t& found);
    SceneObject parent_of(SceneObject game_object, const ObjectFields& its_fields);
    SceneObject game_object_of(SceneObject transform);
    [[nodiscard]] static const Modification* find_override(SceneObject unread, std::string_view path);
    [[nodiscard]] static bool is_removed(SceneObject object);

    std::deque<PlacedFile> placements_;
    std::map<std::pair<std::size_t, std::size_t>, const PlacedFile*> inner_;
    std::vector<SceneObject> components_;
    std::vector<const PlacedFile*> absent_prefabs_;
    std::map<SceneObject, bool> active_;
    std::uint64_t search_steps_ = 0;
};

}  // namespace tilecost::unity
