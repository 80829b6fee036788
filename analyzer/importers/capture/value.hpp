#pragma once

#include <bit>
#include <charconv>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// A call's arguments, in one shape whichever tool wrote them. The readers fill a ValueTree; the interpreter
// sees only CallValues.
namespace tilecost::capture {

/// An object's id, unique across types. 0 is null.
using Handle = std::uint64_t;

/// An enumerant or flag bit. Tools write its number, its name, or both.
struct Constant {
    std::uint64_t number;
    std::string_view name;  ///< without KHR or EXT
};

/// Drops a trailing KHR or EXT, so that a promoted call or constant has one name.
std::string_view without_vendor(std::string_view name);

struct Node {
    enum class Kind : std::uint8_t { Null, Number, Fraction, Text, Struct, Array };
    std::string_view name;
    std::string_view text;     ///< a Number may have one too
    std::uint64_t number = 0;  ///< two's complement if negative; a Fraction's bits
    std::uint32_t size = 1;    ///< nodes in this subtree; the children follow in order
    Kind kind = Kind::Null;
};

inline constexpr Node missing_node;

/// A member that is missing reads as null. Whatever is needed and has the wrong type throws a Fault.
class CallValue {
  public:
    struct Iterator {
        const Node* node;
        CallValue operator*() const { return {node, node->name}; }
        void operator++() { node += node->size; }
        bool operator==(const Iterator&) const = default;
    };

    CallValue(const Node* node, std::string_view name) : node_(node), name_(name) {}

    static CallValue null() { return {&missing_node, {}}; }

    explicit operator bool() const { return node_->kind != Node::Kind::Null; }
    /// Inlined, it compares with a literal in a few instructions.
    [[gnu::always_inline]] CallValue operator[](std::string_view member) const {
        if (node_->kind == Node::Kind::Struct) {
            for (const Node* child = node_ + 1; child != node_ + node_->size; child += child->size) {
                if (child->name == member) return {child, member};
            }
        }
        return {&missing_node, member};
    }
    /// For a member that tools or versions of a call name differently.
    [[nodiscard]] CallValue or_else(CallValue other) const { return *this ? *this : other; }

    /// An array's items. Null has none, and anything else is its own only item.
    [[nodiscard]] Iterator begin() const {
        return {node_->kind == Node::Kind::Array || node_->kind == Node::Kind::Null ? node_ + 1 : node_};
    }
    [[nodiscard]] Iterator end() const { return {node_ + node_->size}; }
    [[nodiscard]] std::size_t count() const;
    [[nodiscard]] std::vector<CallValue> items() const;
    [[nodiscard]] CallValue first_item() const { return begin() != end() ? *begin() : null(); }

    /// A call's structure argument, which RenderDoc does not name as Vulkan does.
    [[nodiscard]] CallValue info() const;
    /// The call's arguments if `member` is one; else `info()`, where version 2 of a call keeps them.
    [[nodiscard]] CallValue holder_of(std::string_view member) const;
    /// The structure in the pNext chain with this sType, given without VK_STRUCTURE_TYPE_ and vendor.
    [[nodiscard]] CallValue chained(std::string_view type) const;

    [[nodiscard]] std::uint64_t number() const {
        if (node_->kind != Node::Kind::Number) refuse("a whole number");
        return node_->number;
    }
    [[nodiscard]] std::uint32_t u32() const {
        if (number() > std::numeric_limits<std::uint32_t>::max()) refuse("a number from 0 to 4294967295");
        return static_cast<std::uint32_t>(node_->number);
    }
    [[nodiscard]] std::uint32_t u32_or(std::uint32_t missing) const { return *this ? u32() : missing; }
    [[nodiscard]] std::int64_t signed_number() const;
    /// Any kind of number. 0 if it is missing or not finite.
    [[nodiscard]] double decimal() const;
    [[nodiscard]] bool is_true() const { return *this && number() != 0; }
    [[nodiscard]] Handle handle() const { return *this ? number() : 0; }
    [[nodiscard]] std::vector<Handle> handles() const;
    [[nodiscard]] std::string_view text() const { return node_->text; }

    [[nodiscard]] bool is(const Constant& constant) const;
    [[nodiscard]] bool has(const Constant& bit) const;

    /// How many values it consists of.
    [[nodiscard]] std::size_t weight() const { return node_->size; }
    [[noreturn]] void refuse(std::string_view expected) const;

  private:
    [[nodiscard]] bool has_constant_name() const { return node_->text.starts_with("VK_"); }

    const Node* node_;
    std::string_view name_;
};

/// Built in document order. It points into the parser's strings, so it lasts until the next record.
class ValueTree {
  public:
    /// Anything deeper is left out. Only pNext chains get there, and `chained` refuses those.
    static constexpr std::size_t max_depth = 64;

    void clear() { used_ = 0; }
    /// A member that is missing reads as null, so only a list's item needs a node.
    void add_null(std::string_view name) {
        if (name.empty()) add(name, Node::Kind::Null);
    }
    void add_text(std::string_view name, std::string_view text) { add(name, Node::Kind::Text, 0, text); }
    void add_fraction(std::string_view name, double number) {
        add(name, Node::Kind::Fraction, std::bit_cast<std::uint64_t>(number));
    }
    void add_number(std::string_view name, std::uint64_t number, std::string_view text = {}) {
        add(name, Node::Kind::Number, number, text);
    }

    /// Adds a struct or array, whose members `add_members()` adds.
    template <class AddMembers>
    void add_parent(std::string_view name, Node::Kind kind, AddMembers add_members) {
        const std::size_t at = used_;
        add(name, kind);
        if (++depth_ < max_depth) add_members();
        --depth_;
        nodes_[at].size = static_cast<std::uint32_t>(used_ - at);
    }

    [[nodiscard]] CallValue root() const { return {nodes_.data(), "args"}; }

  private:
    void add(std::string_view name, Node::Kind kind, std::uint64_t number = 0, std::string_view text = {}) {
        if (used_ == nodes_.size()) grow();
        // A member at a time: to build a Node and copy it stalls the processor.
        Node& node = nodes_[used_++];
        node.name = name;
        node.text = text;
        node.number = number;
        node.size = 1;
        node.kind = kind;
    }

    void grow();

    std::vector<Node> nodes_;  ///< grown by hand, since compilers do not inline `push_back`
    std::size_t used_ = 0;

    std::size_t depth_ = 0;
};

/// The whole of `text` as an integer, which may be negative.
inline std::optional<std::uint64_t> parse_integer(std::string_view text, int base) {
    const bool negative = text.starts_with('-');
    if (negative) text.remove_prefix(1);
    std::uint64_t number = 0;
    const char* const stop = text.data() + text.size();
    const auto parsed = std::from_chars(text.data(), stop, number, base);
    if (parsed.ec != std::errc{} || parsed.ptr != stop) return std::nullopt;
    return negative ? 0 - number : number;
}

/// Text from a capture as valid UTF-8, trimmed, and cut to a length that suits a table.
std::string display_text(std::string_view text);

/// The same for a label or object name, without the ids and addresses that differ from run to run.
std::string stable_name(std::string_view text);

}  // namespace tilecost::capture
