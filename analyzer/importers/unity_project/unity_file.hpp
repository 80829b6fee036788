#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "analyzer/importers/unity_project/classes.hpp"
#include "analyzer/importers/unity_project/yaml_tree.hpp"
#include "analyzer/io/input_stream.hpp"

namespace tilecost::unity {

/// The id that an object gets from a prefab has no sign bit, so ids are compared without it.
constexpr std::int64_t without_sign(std::int64_t id) {
    return id & INT64_MAX;
}

struct Document {
    ClassId class_id{};
    std::int64_t id = 0;
    std::uint32_t line = 0;  ///< of its header
    bool stripped = false;   ///< it only stands for an object of a prefab
    const KnownScript* script = &unknown_script;
    std::string text;
    mutable std::shared_ptr<const YamlNode> parsed;
};

enum class FileUse : std::uint8_t {
    Asset,   ///< every document is kept
    Prefab,  ///< only the hierarchy, and the components that bear on the frame
    Scene,   ///< the same, and nothing stays parsed, since each object is placed once
};

/// A file of Unity's YAML, split at its header lines. A document is parsed only when it is asked for.
class UnityFile {
  public:
    /// `path` is from the project's top; `shown` is for messages. Refuses a merge conflict, an LFS pointer,
    /// binary serialization and a cut file.
    UnityFile(ByteSource& bytes, std::string path, std::string shown, FileUse use);

    [[nodiscard]] const std::string& path() const { return path_; }
    [[nodiscard]] const std::string& shown() const { return shown_; }
    [[nodiscard]] const std::vector<Document>& documents() const { return documents_; }
    [[nodiscard]] const Document* find(std::int64_t id) const;
    /// The map under the class's name.
    [[nodiscard]] std::shared_ptr<const YamlNode> parse(const Document& document) const;

    [[noreturn]] void refuse_as_cut(std::uint32_t line, std::string_view evidence) const;

  private:
    class Splitter;
    std::string path_;
    std::string shown_;
    FileUse use_;
    std::vector<Document> documents_;
    std::unordered_map<std::int64_t, std::size_t> index_;
};

/// Of any text file of a project: throws if `text` is an LFS pointer or has a conflict marker.
void refuse_pointer_or_conflict(std::string_view text, const std::string& shown);

}  // namespace tilecost::unity
