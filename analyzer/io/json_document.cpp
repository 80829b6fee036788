#include "analyzer/io/json_document.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <vector>

#include "analyzer/io/files.hpp"
#include "analyzer/io/json_tree.hpp"
#include "model/base/limits.hpp"
#include "model/base/names.hpp"
#include "model/base/quoted.hpp"
#include "reports/printers/json_writer.hpp"

namespace tilecost {
namespace {

bool is_container(const JsonNode& node) {
    return node.type == JsonType::Array || node.type == JsonType::Object;
}

/// How a message names a value: by its key, or by that of its list.
std::string subject_of(const JsonTree& tree, std::uint32_t index) {
    if (index == 0) return "The file's content";
    if (tree.nodes[index - 1].is_key) return in_quotes(tree.text_of(tree.nodes[index - 1]));
    for (std::uint32_t outer = index - 1; outer > 0; --outer) {
        const JsonNode& node = tree.nodes[outer];
        if (is_container(node) && node.children.stop > index && tree.nodes[outer - 1].is_key) {
            return "An item of " + subject_of(tree, outer);
        }
    }
    return "This item";
}

/// The node after the value at `index` and all that it holds.
std::uint32_t node_after(const JsonTree& tree, std::uint32_t index) {
    const JsonNode& node = tree.nodes[index];
    return is_container(node) ? node.children.stop : index + 1;
}

std::string found_text(const JsonValue& value) {
    if (value.is_object()) return "an object";
    if (value.is_array()) return fmt::format("a list of {}", value.items().size());
    return value.is_string() ? "the text " + in_quotes(value.text()) : value.json();
}

std::string without_quotes_hint(const JsonValue& value) {
    if (!value.is_string()) return "";
    const std::string_view text = value.text();
    const bool is_number = !text.empty() && text.find_first_not_of("0123456789.-") == std::string_view::npos;
    return is_number || text == "true" || text == "false" ? "Write it without quotes." : "";
}

}  // namespace

JsonType JsonValue::type() const {
    return tree_->nodes[index_].type;
}

bool JsonValue::boolean() const {
    if (type() != JsonType::Boolean) refuse_as_not("true or false", without_quotes_hint(*this));
    return tree_->nodes[index_].integer != 0;
}

std::string_view JsonValue::text() const {
    const JsonNode& node = tree_->nodes[index_];
    if (node.type != JsonType::String) refuse_as_not("text in quotes");
    return tree_->text_of(node);
}

std::int64_t JsonValue::integer(std::int64_t least, std::int64_t most) const {
    if (!is_number()) refuse_as_not("a whole number", without_quotes_hint(*this));
    const JsonNode& node = tree_->nodes[index_];
    constexpr double largest_exact = 0x1p53;
    if (node.is_integer || (std::abs(node.real) <= largest_exact && node.real == std::floor(node.real))) {
        const std::int64_t whole = node.is_integer ? node.integer : static_cast<std::int64_t>(node.real);
        if (whole >= least && whole <= most) return whole;
    }
    refuse_as_not(fmt::format("a whole number from {} to {}", least, most));
}

double JsonValue::number(double least, double most) const {
    if (!is_number()) refuse_as_not("a number", without_quotes_hint(*this));
    const JsonNode& node = tree_->nodes[index_];
    const double value = node.is_integer ? static_cast<double>(node.integer) : node.real;
    if (value < least || value > most) refuse_as_not(fmt::format("a number from {} to {}", least, most));
    return value == 0 ? 0 : value;  // never -0
}

std::size_t JsonValue::one_of(std::span<const std::string_view> names) const {
    const auto found = std::ranges::find(names, text());
    if (found == names.end()) {
        refuse(fmt::format("{} cannot be {}.", subject_of(*tree_, index_), in_quotes(text())),
               spelling_hint(text(), names));
    }
    return static_cast<std::size_t>(found - names.begin());
}

JsonChildren JsonValue::items() const {
    if (!is_array()) refuse_as_not("a list", "Put its items in [ ], even if there is only one.");
    return JsonChildren(*this);
}

JsonChildren JsonValue::row(std::size_t length, std::string_view shape, const std::string& fix) const {
    if (!is_array() || items().size() != length) refuse_as_not(shape, fix);
    return items();
}

JsonChildren JsonValue::items_at(std::string_view key) const {
    const auto list = find(key);
    return list ? list->items() : JsonChildren();
}

JsonChildren JsonValue::members() const {
    if (!is_object()) refuse_as_not("an object in { }");
    return JsonChildren(*this);
}

std::optional<JsonValue> JsonValue::find(std::string_view key) const {
    const JsonNode& object = tree_->nodes[index_];
    if (object.type == JsonType::Object && (object.key_bits & key_bit(key)) == 0) return std::nullopt;
    const std::uint32_t stop = members().stop_;
    for (std::uint32_t name = index_ + 1; name < stop; name = node_after(*tree_, name + 1)) {
        if (tree_->text_of(tree_->nodes[name]) == key) return JsonValue(tree_, name + 1);
    }
    return std::nullopt;
}

JsonValue JsonValue::at(std::string_view key) const {
    if (const auto member = find(key)) return *member;
    for (const JsonValue member : members()) {
        if (nearest_spelling(member.key(), {&key, 1}) && member.key() != "note") {
            JsonValue(tree_, member.index_ - 1)
                .refuse(
                    fmt::format("The key \"{}\" is missing, but there is {}.", key, in_quotes(member.key())),
                    spelling_hint(member.key(), {&key, 1}));
        }
    }
    refuse(fmt::format("The key \"{}\" is missing.", key), "Add it to the object that starts here.");
}

void JsonValue::allow_keys(std::string_view what, JsonKeys keys, JsonKeys more_keys) const {
    for (const JsonValue member : members()) {
        const std::string_view name = member.key();
        if (std::ranges::find(keys, name) != keys.end() || name == "note" || name == "$schema") continue;
        if (std::ranges::find(more_keys, name) != more_keys.end()) continue;
        std::vector<std::string_view> all_keys(keys.begin(), keys.end());
        all_keys.insert(all_keys.end(), more_keys.begin(), more_keys.end());
        JsonValue(tree_, member.index_ - 1)
            .refuse(fmt::format("Unknown key {} in {}.", in_quotes(name), what),
                    spelling_hint(name, all_keys));
    }
}

std::string_view JsonValue::key() const {
    if (index_ == 0) return {};
    const JsonNode& before = tree_->nodes[index_ - 1];
    return before.is_key ? tree_->text_of(before) : std::string_view{};
}

std::string JsonValue::json() const {
    const JsonNode& node = tree_->nodes[index_];
    switch (node.type) {
        case JsonType::Null: return "null";
        case JsonType::Boolean: return boolean() ? "true" : "false";
        case JsonType::Number: return node.is_integer ? std::to_string(node.integer) : json_digits(node.real);
        case JsonType::String: return json_string(text());
        case JsonType::Array:
        case JsonType::Object: break;
    }
    std::string children;
    for (const JsonValue child : JsonChildren(*this)) {
        if (!children.empty()) children += ',';
        if (is_object()) children += json_string(child.key()) + ':';
        children += child.json();
    }
    return is_object() ? '{' + children + '}' : '[' + children + ']';
}

const std::string& JsonValue::file() const {
    return tree_->file;
}

Position JsonValue::position() const {
    return tree_->positions.at(tree_->source, tree_->nodes[index_].offset);
}

void JsonValue::refuse(const std::string& cause, const std::string& fix) const {
    throw InputError(place(), cause, fix);
}

void JsonValue::refuse_as_not(std::string_view wanted, const std::string& fix) const {
    refuse(fmt::format("{} must be {}, but it is {}.", subject_of(*tree_, index_), wanted, found_text(*this)),
           fix);
}

// An iterator stands on a member's key, or an object's end would be taken for its parent's next key.
JsonValue JsonChildren::Iterator::operator*() const {
    return {tree, tree->nodes[index].is_key ? index + 1 : index};
}

void JsonChildren::Iterator::operator++() {
    index = node_after(*tree, (**this).index_);
}

JsonChildren::JsonChildren(JsonValue parent) : first_{parent.tree_, parent.index_ + 1} {
    const JsonNode::Children children = parent.tree_->nodes[parent.index_].children;
    stop_ = children.stop;
    count_ = children.count;
}

JsonValue JsonChildren::operator[](std::size_t index) const {
    Iterator child = begin();
    for (; index > 0; --index) ++child;
    return *child;
}

JsonDocument::JsonDocument(std::string text, std::string file) {
    auto tree = std::make_shared<JsonTree>();
    tree->file = std::move(file);
    tree->source = std::move(text);
    if (tree->source.size() > std::numeric_limits<std::int32_t>::max()) {
        throw InputError({tree->file}, "The JSON is larger than the limit of 2 GB.", "Split it.");
    }
    // Editors do not count the mark as a column.
    if (tree->source.starts_with(byte_order_mark)) tree->source.erase(0, byte_order_mark.size());
    tree->positions.build(tree->source);
    parse_json_tree(*tree);
    tree_ = std::move(tree);
}

JsonDocument JsonDocument::read(InputStream& input) {
    return {input.read_all(limits::frame_file_bytes), input.name()};
}

JsonDocument JsonDocument::open(const Files& files, const std::string& path) {
    InputStream input = files.open(path);
    return read(input);
}

void require_version_1(JsonValue object, std::string_view what) {
    const JsonValue version = object.at("version");
    if (!version.is_number()) version.refuse_as_not("1", without_quotes_hint(version));
    constexpr double any = std::numeric_limits<double>::max();
    const double number = version.number(-any, any);
    if (number > 1) {
        version.refuse(
            fmt::format("This {} is of version {}, and this tilecost reads version 1.", what, version.json()),
            "Please upgrade to a newer tilecost.");
    }
    if (number != 1) version.refuse_as_not("1");
}

}  // namespace tilecost
