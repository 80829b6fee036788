#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "analyzer/importers/unity_project/unity_file.hpp"

namespace tilecost::unity {

struct Placement;

/// A line of a project's file.
struct Spot {
    std::string file;
    std::uint32_t line = 0;
};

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

/// Where an object is stored, which is all that a patch needs to find it again.
struct Holder {
    std::string file;  ///< empty if no file holds it
    std::int64_t id = 0;
    std::vector<InstanceStep> instances;  ///< the outermost first
};

struct Link {
    Reference reference;
    const UnityFile* file = nullptr;  ///< whose ids it uses
    const Placement* scope = nullptr;
    std::uint32_t line = 0;
};

/// An object's values by property path, with the overrides of the prefab instances that it comes through.
class Fields {
  public:
    Fields() = default;
    Fields(const UnityFile& file, const Document& document, const Placement* scope = nullptr);
    /// For YAML inside YAML, which no patch can edit.
    Fields(const UnityFile& file, std::shared_ptr<const YamlNode> root);

    /// From the innermost instance outwards, so that the last wins. `changes` outlives this.
    void add_instance(const UnityFile& file, const Placement* scope, InstanceStep step,
                      const std::vector<Modification>* changes);

    explicit operator bool() const { return root_ != nullptr; }
    /// As stored, without overrides.
    [[nodiscard]] const YamlNode& node() const;
    [[nodiscard]] const UnityFile& file() const { return *file_; }
    [[nodiscard]] const KnownScript& script() const { return *script_; }
    [[nodiscard]] const Holder& holder() const { return holder_; }

    [[nodiscard]] bool has(std::string_view path) const { return find(path).file != nullptr; }
    [[nodiscard]] std::string text(std::string_view path) const { return std::string(find(path).text); }
    /// A reference counts as 1, or 0 for none. Refuses any other text that is not a number.
    [[nodiscard]] std::optional<double> number(std::string_view path) const;
    [[nodiscard]] std::int64_t integer(std::string_view path, std::int64_t otherwise) const;
    [[nodiscard]] Link link(std::string_view path) const;
    [[nodiscard]] std::vector<Link> links(std::string_view path) const;
    [[nodiscard]] std::vector<std::int32_t> integers(std::string_view path) const;
    /// Of the object's header where it lacks `path`.
    [[nodiscard]] Spot spot(std::string_view path) const;

    [[noreturn]] void refuse(std::string_view path, const std::string& cause, const std::string& fix) const;

  private:
    struct Found {
        const UnityFile* file = nullptr;
        const Placement* scope = nullptr;
        std::string_view text;
        std::uint32_t line = 0;
        const YamlNode* node = nullptr;
        const Modification* change = nullptr;
    };
    struct Layer {
        const UnityFile* file;
        const Placement* scope;
        const std::vector<Modification>* changes;
    };
    [[nodiscard]] Found find(std::string_view path) const;
    [[nodiscard]] std::size_t size(std::string_view path, std::size_t stored) const;

    const UnityFile* file_ = nullptr;
    const Placement* scope_ = nullptr;
    const KnownScript* script_ = &unknown_script;
    std::uint32_t line_ = 0;
    std::shared_ptr<const YamlNode> root_;
    std::vector<Layer> layers_;
    Holder holder_;
};

}  // namespace tilecost::unity
