#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <string_view>
#include <vector>

#include "analyzer/io/json_document.hpp"

// The inside of a JsonDocument.
namespace tilecost {

/// A value or a key. Nodes stand in the file's order, so a container's children follow it, and a member's
/// value follows its key.
struct JsonNode {
    struct Span {
        std::uint32_t first;
        std::uint32_t size;
    };
    struct Children {
        std::uint32_t count;
        std::uint32_t stop;  ///< the node after the last descendant
    };

    std::uint32_t offset = 0;  ///< where it starts in the source
    JsonType type = JsonType::Null;
    bool is_key : 1 = false;
    bool is_integer : 1 = false;
    /// Of an object: the `key_bit` of each key. Most keys that a reader asks for are absent, and this says
    /// so.
    std::uint16_t key_bits = 0;
    union {
        std::int64_t integer = 0;  ///< also a boolean
        double real;
        Span text;  ///< in `JsonTree::strings`
        Children children;
    };
};

constexpr std::uint16_t key_bit(std::string_view key) {
    return static_cast<std::uint16_t>(
        key.empty() ? 1U : 1U << ((key.size() + static_cast<unsigned char>(key[0])) % 16));
}

/// Turns offsets into lines and columns in constant time, also in a file that is one long line.
class PositionIndex {
  public:
    void build(std::string_view source);
    [[nodiscard]] Position at(std::string_view source, std::size_t offset) const;

  private:
    static constexpr std::size_t stride = 128;
    std::vector<Position> marks_;
};

struct JsonTree {
    std::string file;
    std::string source;
    PositionIndex positions;
    std::string strings;
    std::deque<JsonNode> nodes;  ///< a vector would need three times the memory while it grows

    [[nodiscard]] std::string_view text_of(const JsonNode& node) const {
        return {strings.data() + node.text.first, node.text.size};
    }
    [[nodiscard]] Place place_at(std::size_t offset) const { return {file, positions.at(source, offset)}; }
};

/// Fills `strings` and `nodes` from `source`.
void parse_json_tree(JsonTree& tree);

/// Where the next token starts: after white space and comments, and with `skip_separators` commas and colons.
std::size_t next_json_token(std::string_view source, std::size_t offset, bool skip_separators);

/// Words a syntax error. The last good token ended at `good_end`, and the parser had read up to `read_end`.
[[noreturn]] void refuse_json_syntax(const JsonTree& tree, std::size_t good_end, std::size_t read_end,
                                     std::string_view parser_message);

}  // namespace tilecost
