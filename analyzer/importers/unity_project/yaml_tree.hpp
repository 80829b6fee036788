#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "model/base/input_error.hpp"

namespace tilecost::unity {

enum class YamlKind : std::uint8_t { Absent, Scalar, List, Map };

/// Scalars stay text: in Unity's files "10000000" may be hexadecimal, and a name may be "1".
struct YamlNode {
    YamlKind kind = YamlKind::Absent;
    bool in_brackets = false;
    std::string key;  ///< of a map's member
    std::string text;
    std::vector<YamlNode> children;
    Position key_start;
    Position start;
    Position end;  ///< just past a scalar or a closing bracket

    explicit operator bool() const { return kind != YamlKind::Absent; }
    /// A map's member, or an absent node.
    const YamlNode& operator[](std::string_view name) const;
    /// By Unity's property path, such as "m_Shadows.m_Type" or "m_Cameras.Array.data[0]".
    [[nodiscard]] const YamlNode& at_path(std::string_view path) const;
};

/// One document without its header line. `first_line` is the line of `text`'s start in `file`.
YamlNode parse_yaml(std::string_view text, const std::string& file, std::uint32_t first_line);

/// `{fileID: N, guid: G}`. Without a GUID it is an object of the same file.
struct Reference {
    std::int64_t id = 0;
    std::string guid;

    explicit operator bool() const { return id != 0; }
    [[nodiscard]] bool is_built_in() const { return guid.starts_with("0000000000000000"); }
};

/// None, if `node` is no reference.
Reference reference_of(const YamlNode& node);

/// The reference that follows `key` at `text`'s offset `at`, found without parsing the rest. None for npos.
Reference reference_after(std::string_view text, std::size_t at);

/// Unity writes a list of integers as little-endian hexadecimal, 8 digits each. A YAML list is read too.
std::vector<std::int32_t> packed_integers(const YamlNode& node);

}  // namespace tilecost::unity
