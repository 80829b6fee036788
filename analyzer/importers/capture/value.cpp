#include "analyzer/importers/capture/value.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>

#include "analyzer/importers/capture/fault.hpp"
#include "model/base/decimal.hpp"
#include "reports/printers/utf8.hpp"

namespace tilecost::capture {

std::string_view without_vendor(std::string_view name) {
    if (!name.ends_with("KHR") && !name.ends_with("EXT")) return name;
    name.remove_suffix(3);
    if (name.ends_with('_')) name.remove_suffix(1);
    return name;
}

std::size_t CallValue::count() const {
    std::size_t items = 0;
    for (Iterator item = begin(); item != end(); ++item) ++items;
    return items;
}

std::vector<CallValue> CallValue::items() const {
    std::vector<CallValue> all;
    all.reserve(count());
    for (const CallValue item : *this) all.push_back(item);
    return all;
}

CallValue CallValue::info() const {
    for (const Node* child = node_ + 1; child != node_ + node_->size; child += child->size) {
        if (child->kind == Node::Kind::Struct && child->name != "pAllocator") return {child, child->name};
    }
    return {&missing_node, "info"};
}

CallValue CallValue::holder_of(std::string_view member) const {
    return (*this)[member] ? *this : info();
}

CallValue CallValue::chained(std::string_view type) const {
    constexpr std::string_view prefix = "VK_STRUCTURE_TYPE_";
    // Leaves room below the last link for its own members.
    constexpr std::size_t max_links = ValueTree::max_depth - 16;
    Allowance links(max_links, "structures in a pNext chain");
    for (CallValue link = (*this)["pNext"]; link; link = link["pNext"]) {
        links.spend(1);
        const std::string_view name = without_vendor(link["sType"].text());
        if (name.starts_with(prefix) && name.substr(prefix.size()) == type) return link;
    }
    return {&missing_node, type};
}

std::int64_t CallValue::signed_number() const {
    const auto value = static_cast<std::int64_t>(number());
    if (value != static_cast<std::int32_t>(value)) refuse("a 32-bit number");
    return value;
}

double CallValue::decimal() const {
    if (node_->kind == Node::Kind::Number)
        return static_cast<double>(static_cast<std::int64_t>(node_->number));
    if (node_->kind == Node::Kind::Fraction) return std::bit_cast<double>(node_->number);
    return parse_decimal(node_->text).value_or(0);
}

std::vector<Handle> CallValue::handles() const {
    std::vector<Handle> all;
    all.reserve(count());
    for (const CallValue item : *this) all.push_back(item.handle());
    return all;
}

bool CallValue::is(const Constant& constant) const {
    if (has_constant_name()) return without_vendor(node_->text) == constant.name;
    return node_->kind == Node::Kind::Number && node_->number == constant.number;
}

bool CallValue::has(const Constant& bit) const {
    if (has_constant_name()) return node_->text.find(bit.name) != std::string_view::npos;
    return (node_->number & bit.number) != 0;
}

void CallValue::refuse(std::string_view expected) const {
    const std::string subject = name_.empty() ? "An item of a list" : fmt::format("\"{}\"", name_);
    if (!*this) throw Fault(fmt::format("{} is missing; it should be {}.", subject, expected));
    if (!has_constant_name()) throw Fault(fmt::format("{} is not {}.", subject, expected));
    throw Fault(fmt::format("{} is {:.80}, which is not {}.", subject, node_->text, expected));
}

std::string display_text(std::string_view text) {
    constexpr std::size_t max_name_bytes = 200;
    constexpr std::string_view blank = " \t\r\n";
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(blank)));
    std::size_t length = std::min(text.size(), max_name_bytes);
    const auto continues_a_character = [](char byte) {
        return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
    };
    while (length > 0 && length < text.size() && continues_a_character(text[length])) --length;
    text = text.substr(0, length);
    return repair_utf8(text.substr(0, text.find_last_not_of(blank) + 1));
}

std::string stable_name(std::string_view text) {
    // Godot's own builds call every object "RID:" and its id, and Unreal ends a name in its pointer's type.
    if (text.starts_with("RID:")) return {};
    text = text.substr(0, text.find(":(FVulkan"));
    // Shorter runs are sizes and flags, as in "1280x720".
    constexpr std::size_t address_digits = 8;
    std::string name = display_text(text);
    for (std::size_t at = name.find("0x"); at != std::string::npos; at = name.find("0x", at)) {
        const std::size_t stop =
            std::min(name.size(), name.find_first_not_of("0123456789abcdefABCDEF", at + 2));
        if (stop - at - 2 >= address_digits) {
            name.erase(at, stop - at);
        } else {
            at += 2;
        }
    }
    return display_text(name);
}

void ValueTree::grow() {
    nodes_.resize(2 * used_ + 64);
}

}  // namespace tilecost::capture
