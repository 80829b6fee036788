#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "analyzer/importers/unity_project/yaml_tree.hpp"

namespace tilecost::unity {

/// One object's lines, of which an edit changes as few as it can.
class EditedObject {
  public:
    struct Line {
        std::string text;            ///< with its line end
        std::uint32_t original = 0;  ///< its line in the file; 0 for a new one
    };

    EditedObject(std::string file, std::uint32_t first_line, std::vector<Line> lines);

    /// Adds the key, and the maps above it, where they are absent.
    void set(std::string_view path, std::string_view value);
    /// These two are for a prefab instance.
    [[nodiscard]] bool overrides(const Reference& target, std::string_view path) const;
    void set_override(const Reference& target, std::string_view path, std::string_view value);

    [[nodiscard]] const std::vector<Line>& lines() const { return lines_; }
    /// The line after its last, before any edit.
    [[nodiscard]] std::uint32_t end_line() const { return end_line_; }

  private:
    [[nodiscard]] YamlNode parse() const;
    void set_in(const YamlNode& map, std::string_view path, std::string_view value);
    void replace(Position start, Position end, std::string_view text);
    void insert_line(std::uint32_t before, std::size_t indent, std::string_view text);

    std::string file_;
    std::uint32_t first_line_;
    std::uint32_t end_line_;
    std::vector<Line> lines_;
    std::string line_end_;
};

class EditedFile {
  public:
    /// `path` is from the project's top.
    EditedFile(std::string path, std::string text);
    EditedObject& object(std::int64_t id);
    /// Empty if nothing changed.
    [[nodiscard]] std::string unified_diff() const;

  private:
    [[nodiscard]] std::string_view line(std::uint32_t number) const;

    std::string path_;
    std::string text_;
    std::vector<std::uint32_t> line_starts_;         ///< and the text's end
    std::map<std::uint32_t, EditedObject> objects_;  ///< by their first lines
};

}  // namespace tilecost::unity
