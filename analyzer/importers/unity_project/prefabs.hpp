#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

#include "analyzer/importers/unity_project/fields.hpp"
#include "analyzer/importers/unity_project/project_tree.hpp"

namespace tilecost::unity {

struct ObjectFile;

/// Its keys are ids of the expanded prefab, without sign.
struct InstanceChanges {
    std::int64_t parent = 0;
    std::map<std::int64_t, std::vector<Modification>> modifications;
    std::set<std::int64_t> removed;
};

struct PrefabInstance {
    const Document* document = nullptr;
    std::string guid;
    const ObjectFile* source = nullptr;  ///< none for a model, or a prefab that is not in the folder
    bool is_absent = false;              ///< no file at all has its GUID
    mutable std::optional<InstanceChanges> changes;
};

/// A scene or a prefab. Nothing is copied out of the prefabs that it places: see `SceneObjects`.
struct ObjectFile {
    struct StandIn {
        std::size_t instance;
        std::int64_t source_id;
    };
    UnityFile file;
    std::vector<const Document*> components;  ///< that bear on the frame
    std::vector<PrefabInstance> instances;
    std::unordered_map<std::int64_t, StandIn> stand_ins;
    std::map<std::pair<std::size_t, std::int64_t>, std::int64_t> stand_in_ids;
    // With what its prefabs hold:
    std::uint64_t component_count = 0;
    std::uint64_t instance_count = 0;
    std::size_t depth = 0;
    bool has_absent_prefab = false;
    std::optional<Place> old_format;

    /// Parsed when first asked for. Most instances place nothing that matters, and never are.
    [[nodiscard]] const InstanceChanges& changes_of(std::size_t instance) const;
    /// The id in this file of an object of an instance's prefab.
    [[nodiscard]] std::int64_t outer_id(std::size_t instance, std::int64_t source_id) const;
};

/// Reads each prefab once. Refuses one that contains itself, or multiplies past the limits.
class PrefabLibrary {
  public:
    explicit PrefabLibrary(ProjectTree& tree) : tree_(tree) {}
    std::unique_ptr<ObjectFile> read_scene(const std::string& path);

  private:
    struct Source {
        std::unique_ptr<ObjectFile> prefab;
        bool is_absent = false;
    };
    std::unique_ptr<ObjectFile> read(const std::string& path, FileUse use);
    void add_instance(ObjectFile& objects, const Document& document);
    const Source& source_of(const std::string& guid, const Place& place);

    ProjectTree& tree_;
    std::unordered_map<std::string, Source> by_guid_;
    std::vector<std::string> being_read_;
};

}  // namespace tilecost::unity
