#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "analyzer/importers/unity_project/project_tree.hpp"
#include "analyzer/importers/unity_project/unity_file.hpp"

namespace tilecost::unity {

struct PlacedFile;

/// An entry of a prefab instance's `m_Modifications`.
struct Modification {
    std::string path;
    std::string value;
    Reference reference;
    std::uint32_t line = 0;  ///< of the value
};

/// A prefab instance that an object comes through, and the object's id in that instance's prefab.
struct InstanceStep {
    std::string file;
    std::int64_t instance = 0;
    Reference target;
};

/// An object's file, and its id there.
using ObjectKey = std::pair<std::string, std::int64_t>;

/// Where an object is stored, which is all that a patch needs to find it again.
struct ObjectHome {
    std::string file;  ///< empty if no file holds it
    std::int64_t id = 0;
    std::vector<InstanceStep> instances;  ///< the outermost first

    [[nodiscard]] ObjectKey key() const { return {file, id}; }
};

struct ObjectLink {
    Reference reference;
    const UnityFile* file = nullptr;  ///< whose ids it uses
    const PlacedFile* scope = nullptr;
    std::uint32_t line = 0;
};

/// An object's values by property path, with the overrides of the prefab instances that it comes through.
class ObjectFields {
  public:
    ObjectFields() = default;
    ObjectFields(const UnityFile& file, const Document& document, const PlacedFile* scope = nullptr);
    /// For YAML inside YAML, which no patch can edit.
    ObjectFields(const UnityFile& file, std::shared_ptr<const YamlNode> root);

    /// From the innermost instance outwards, so that the last wins. `changes` outlives this.
    void add_instance(const UnityFile& file, const PlacedFile* scope, InstanceStep step,
                      const std::vector<Modification>* changes);

    explicit operator bool() const { return root_ != nullptr; }
    /// As stored, without overrides.
    [[nodiscard]] const YamlNode& node() const;
    [[nodiscard]] const UnityFile& file() const { return *file_; }
    [[nodiscard]] const KnownScript& script() const { return *script_; }
    [[nodiscard]] const ObjectHome& holder() const { return holder_; }

    [[nodiscard]] bool has(std::string_view path) const { return find(path).file != nullptr; }
    [[nodiscard]] std::string text(std::string_view path) const { return std::string(find(path).text); }
    /// A reference counts as 1, or 0 for none. Refuses any other text that is not a number.
    [[nodiscard]] std::optional<double> number(std::string_view path) const;
    [[nodiscard]] std::int64_t integer(std::string_view path, std::int64_t otherwise) const;
    [[nodiscard]] ObjectLink link(std::string_view path) const;
    [[nodiscard]] std::vector<ObjectLink> links(std::string_view path) const;
    [[nodiscard]] std::vector<std::int32_t> integers(std::string_view path) const;
    /// A line of a file, named from the project's top. That of the object's header where it lacks `path`.
    [[nodiscard]] Place place(std::string_view path) const;

    [[noreturn]] void refuse(std::string_view path, const std::string& cause, const std::string& fix) const;

  private:
    struct Found {
        const UnityFile* file = nullptr;
        const PlacedFile* scope = nullptr;
        std::string_view text;
        std::uint32_t line = 0;
        const YamlNode* node = nullptr;
        const Modification* change = nullptr;
    };
    struct Layer {
        const UnityFile* file;
        const PlacedFile* scope;
        const std::vector<Modification>* changes;
    };
    [[nodiscard]] Found find(std::string_view path) const;
    [[nodiscard]] std::size_t size(std::string_view path, std::size_t stored) const;

    const UnityFile* file_ = nullptr;
    const PlacedFile* scope_ = nullptr;
    const KnownScript* script_ = &unknown_script;
    std::uint32_t line_ = 0;
    std::shared_ptr<const YamlNode> root_;
    std::vector<Layer> layers_;
    ObjectHome holder_;
};

/// The assets that references lead to, each read once.
class AssetStore {
  public:
    explicit AssetStore(ProjectTree& tree) : tree_(tree) {}

    const UnityFile& file(const std::string& path);
    /// The object of a file in ProjectSettings, such as "QualitySettings"; empty if there is no such file.
    ObjectFields project_settings(const std::string& name);
    /// Empty for none, for a GUID that no file has, and for an object that its file no longer has.
    ObjectFields follow(const ObjectLink& link, AssetKind kind = AssetKind::Asset);

  private:
    ProjectTree& tree_;
    std::map<std::string, UnityFile> files_;
};

/// For a reference that stands in `owner` at `node`, where no property path leads.
ObjectLink link_at(const ObjectFields& owner, const YamlNode& node);

}  // namespace tilecost::unity
