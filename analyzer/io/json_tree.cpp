#include "analyzer/io/json_tree.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <nlohmann/json.hpp>

#include "model/base/limits.hpp"
#include "model/base/quoted.hpp"

namespace tilecost {
namespace {

Position position_after(Position position, std::string_view text) {
    for (const char c : text) {
        if (c == '\n') {
            position = {position.line + 1, 1};
        } else if ((static_cast<unsigned char>(c) & 0xC0U) != 0x80U) {
            ++position.column;
        }
    }
    return position;
}

/// Tells the builder how far the parser has read, which nlohmann's SAX events do not.
struct TrackedCursor {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    const char* at;
    const char** read_end;
    reference operator*() const { return *at; }
    TrackedCursor& operator++() {
        *read_end = ++at;
        return *this;
    }
    bool operator==(const TrackedCursor& other) const { return at == other.at; }
};

/// Receives nlohmann's SAX events.
class JsonTreeBuilder {
  public:
    explicit JsonTreeBuilder(JsonTree& tree) : tree_(tree), read_end_(tree.source.data()) {}

    void build() {
        const char* stop = tree_.source.data() + tree_.source.size();
        nlohmann::json::sax_parse(TrackedCursor{read_end_, &read_end_}, TrackedCursor{stop, &read_end_}, this,
                                  nlohmann::json::input_format_t::json, true, true);
        // The parser takes a zero byte for the end of the file.
        if (read_end_ != stop) refuse_json_syntax(tree_, token_end_, read_offset(), "expected end of input");
    }

    bool null() {
        add(JsonType::Null);
        return true;
    }
    bool boolean(bool value) {
        add(JsonType::Boolean).integer = value ? 1 : 0;
        return true;
    }
    bool number_integer(std::int64_t value) {
        JsonNode& node = add(JsonType::Number);
        node.is_integer = true;
        node.integer = value;
        return true;
    }
    bool number_unsigned(std::uint64_t value) {
        const bool fits = value <= std::uint64_t{std::numeric_limits<std::int64_t>::max()};
        return fits ? number_integer(static_cast<std::int64_t>(value))
                    : number_float(static_cast<double>(value), {});
    }
    bool number_float(double value, const std::string& /*digits*/) {
        add(JsonType::Number).real = value;
        return true;
    }
    bool string(const std::string& value) {
        add(JsonType::String).text = keep(value);
        return true;
    }
    bool key(const std::string& value) {
        open_.back()->key_bits |= key_bit(value);
        keys_.push_back(next_index());
        tree_.nodes.push_back({.offset = take_token(), .type = JsonType::String, .is_key = true});
        tree_.nodes.back().text = keep(value);
        return true;
    }
    static bool binary(const nlohmann::json::binary_t& /*never in text*/) { return false; }
    bool start_object(std::size_t /*unknown size*/) { return open(JsonType::Object); }
    bool start_array(std::size_t /*unknown size*/) { return open(JsonType::Array); }
    bool end_array() { return close(); }
    bool end_object() {
        refuse_repeated_key(open_.back()->children.count);
        return close();
    }
    bool parse_error(std::size_t /*offset*/, const std::string& /*token*/, const std::exception& error) {
        refuse_json_syntax(tree_, token_end_, read_offset(), error.what());
    }

  private:
    [[nodiscard]] std::size_t read_offset() const {
        return static_cast<std::size_t>(read_end_ - tree_.source.data());
    }
    [[nodiscard]] std::uint32_t next_index() const { return static_cast<std::uint32_t>(tree_.nodes.size()); }

    /// Returns where the token that was just read starts.
    std::uint32_t take_token() {
        const std::size_t start = next_json_token(tree_.source, token_end_, true);
        token_end_ = read_offset();
        return static_cast<std::uint32_t>(start);
    }

    JsonNode& add(JsonType type) {
        if (!open_.empty()) ++open_.back()->children.count;
        tree_.nodes.push_back({.offset = take_token(), .type = type});
        // The parser knows that a number has ended only from the byte after it.
        if (type == JsonType::Number && (read_end_[-1] < '0' || read_end_[-1] > '9')) --token_end_;
        return tree_.nodes.back();
    }

    JsonNode::Span keep(const std::string& text) {
        const auto first = static_cast<std::uint32_t>(tree_.strings.size());
        tree_.strings += text;
        return {first, static_cast<std::uint32_t>(text.size())};
    }

    bool open(JsonType type) {
        JsonNode& node = add(type);
        node.children = {0, 0};
        if (open_.size() == limits::json_depth) {
            throw InputError(
                tree_.place_at(node.offset),
                fmt::format("The JSON is nested deeper than the limit of {}.", limits::json_depth),
                "Check that it is the right file.");
        }
        open_.push_back(&node);
        return true;
    }

    bool close() {
        take_token();
        open_.back()->children.stop = next_index();
        open_.pop_back();
        return true;
    }

    /// The last `count` keys are those of the object that ends.
    void refuse_repeated_key(std::uint32_t count) {
        const auto text = [&](std::uint32_t key) { return tree_.text_of(tree_.nodes[key]); };
        const auto first = keys_.end() - count;
        std::sort(first, keys_.end(),
                  [&](auto a, auto b) { return std::pair(text(a), a) < std::pair(text(b), b); });
        const auto twice =
            std::adjacent_find(first, keys_.end(), [&](auto a, auto b) { return text(a) == text(b); });
        if (twice != keys_.end()) {
            const Position earlier = tree_.place_at(tree_.nodes[twice[0]].offset).position;
            throw InputError(tree_.place_at(tree_.nodes[twice[1]].offset),
                             fmt::format("Duplicate key {}: it is already at line {}, column {}.",
                                         in_quotes(text(*twice)), earlier.line, earlier.column),
                             "Remove one of the two.");
        }
        keys_.erase(first, keys_.end());
    }

    JsonTree& tree_;
    const char* read_end_;
    std::size_t token_end_ = 0;
    std::vector<JsonNode*> open_;
    std::vector<std::uint32_t> keys_;  ///< of the objects that are open
};

}  // namespace

void PositionIndex::build(std::string_view source) {
    marks_.assign(1, {1, 1});
    for (std::size_t offset = 0; offset + stride <= source.size(); offset += stride) {
        marks_.push_back(position_after(marks_.back(), source.substr(offset, stride)));
    }
}

Position PositionIndex::at(std::string_view source, std::size_t offset) const {
    return position_after(marks_[offset / stride], source.substr(offset - offset % stride, offset % stride));
}

std::size_t next_json_token(std::string_view source, std::size_t offset, bool skip_separators) {
    while (offset < source.size()) {
        const char c = source[offset];
        if (c == ' ' || c == '\n' || c == '\r' || c == '\t' || (skip_separators && (c == ',' || c == ':'))) {
            ++offset;
        } else if (c == '/' && source.substr(offset).starts_with("//")) {
            offset = std::min(source.find_first_of("\r\n", offset), source.size());
        } else if (c == '/' && source.substr(offset).starts_with("/*")) {
            const std::size_t end = source.find("*/", offset + 2);
            if (end == std::string_view::npos) break;
            offset = end + 2;
        } else {
            break;
        }
    }
    return offset;
}

void parse_json_tree(JsonTree& tree) {
    JsonTreeBuilder(tree).build();
}

}  // namespace tilecost
