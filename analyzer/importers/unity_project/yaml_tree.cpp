#include "analyzer/importers/unity_project/yaml_tree.hpp"

#include <fmt/format.h>
#include <yaml.h>

#include <algorithm>
#include <charconv>
#include <new>

#include "analyzer/importers/unity_project/project_limits.hpp"
#include "model/base/names.hpp"
#include "reports/printers/utf8.hpp"

namespace tilecost::unity {
namespace {

const YamlNode absent_node;

template <class Integer>
Integer leading_integer(std::string_view text, int base = 10) {
    Integer value = 0;
    std::from_chars(text.data(), text.data() + text.size(), value, base);
    return value;
}

class YamlTreeBuilder {
  public:
    YamlTreeBuilder(std::string_view text, const std::string& file, std::uint32_t first_line)
        : text_(text), file_(file), first_line_(first_line) {
        if (yaml_parser_initialize(&parser_) == 0) throw std::bad_alloc();
        yaml_parser_set_encoding(&parser_, YAML_UTF8_ENCODING);
        yaml_parser_set_input_string(&parser_, reinterpret_cast<const unsigned char*>(text.data()),
                                     text.size());
    }
    YamlTreeBuilder(const YamlTreeBuilder&) = delete;
    YamlTreeBuilder& operator=(const YamlTreeBuilder&) = delete;
    ~YamlTreeBuilder() {
        yaml_event_delete(&event_);
        yaml_parser_delete(&parser_);
    }

    YamlNode build() {
        YamlNode root;
        advance();
        if (advance() == YAML_STREAM_END_EVENT) return root;
        advance();
        fill(root, 0);
        // Text that follows the value is an error only once the parser reaches it.
        while (advance() != YAML_STREAM_END_EVENT) {
        }
        return root;
    }

  private:
    [[nodiscard]] Position position_of(const yaml_mark_t& mark) const {
        return {first_line_ + static_cast<std::uint32_t>(mark.line),
                static_cast<std::uint32_t>(mark.column) + 1};
    }

    yaml_event_type_t advance() {
        yaml_event_delete(&event_);
        if (yaml_parser_parse(&parser_, &event_) != 0) return event_.type;
        Position position = position_of(parser_.problem_mark);
        if (parser_.error == YAML_READER_ERROR) {
            const auto before = text_.substr(0, parser_.problem_offset);
            position = {first_line_ + static_cast<std::uint32_t>(std::ranges::count(before, '\n')), 0};
        }
        throw InputError(
            {file_, position},
            fmt::format("This is not YAML as Unity writes it: {}.",
                        parser_.problem != nullptr ? parser_.problem : "there is not enough memory"),
            "The file was cut short or edited by hand. Mend this line, or restore the file from "
            "version control.");
    }

    [[noreturn]] void refuse_past_limit(std::string_view what, std::size_t limit) const {
        throw InputError({file_, position_of(event_.start_mark)},
                         fmt::format("This object has more than {} {}, which is the limit.", limit, what),
                         "Restore the file from version control, or split the object.");
    }

    [[nodiscard]] std::string_view scalar() const {
        return {reinterpret_cast<const char*>(event_.data.scalar.value), event_.data.scalar.length};
    }

    /// Unity does not quote "Level #1", which YAML would end at the "#".
    void restore_hash(YamlNode& node) {
        if (node.key != "m_Name" && node.key != "name" && node.key != "path" && node.key != "m_path") return;
        for (; line_ < event_.end_mark.line && line_start_ < text_.size(); ++line_) {
            line_start_ = std::min(text_.find('\n', line_start_), text_.size() - 1) + 1;
        }
        std::string_view rest = text_.substr(line_start_);
        rest = rest.substr(0, rest.find_first_of("\r\n"));
        const std::size_t hash = rest.find(" #");
        if (hash != std::string_view::npos) node.text += repair_utf8(rest.substr(hash));
    }

    void fill(YamlNode& node, std::size_t depth) {
        if (depth > limits::yaml_depth) refuse_past_limit("levels of nesting", limits::yaml_depth);
        if (++values_ > limits::values_in_object) refuse_past_limit("values", limits::values_in_object);
        node.start = position_of(event_.start_mark);
        if (event_.type == YAML_SEQUENCE_START_EVENT) {
            node.kind = YamlKind::List;
            node.in_brackets = event_.data.sequence_start.style == YAML_FLOW_SEQUENCE_STYLE;
            while (advance() != YAML_SEQUENCE_END_EVENT) fill(node.children.emplace_back(), depth + 1);
        } else if (event_.type == YAML_MAPPING_START_EVENT) {
            node.kind = YamlKind::Map;
            node.in_brackets = event_.data.mapping_start.style == YAML_FLOW_MAPPING_STYLE;
            while (advance() != YAML_MAPPING_END_EVENT) fill_member(node, depth + 1);
        } else {
            node.kind = YamlKind::Scalar;
            if (event_.type == YAML_SCALAR_EVENT) node.text = scalar();
        }
        node.end = position_of(event_.end_mark);
    }

    void fill_member(YamlNode& map, std::size_t depth) {
        YamlNode& member = map.children.emplace_back();
        member.key_start = position_of(event_.start_mark);
        if (event_.type == YAML_SCALAR_EVENT) {
            member.key = scalar();
        } else {
            YamlNode unused_key;
            fill(unused_key, depth);
        }
        advance();
        fill(member, depth);
        const bool plain =
            event_.type == YAML_SCALAR_EVENT && event_.data.scalar.style == YAML_PLAIN_SCALAR_STYLE;
        if (plain && !map.in_brackets) restore_hash(member);
    }

    std::string_view text_;
    const std::string& file_;
    std::uint32_t first_line_;
    yaml_parser_t parser_{};
    yaml_event_t event_{};
    std::size_t values_ = 0;
    std::size_t line_ = 0;
    std::size_t line_start_ = 0;
};

std::string_view word_after(std::string_view text, std::string_view key) {
    const std::size_t at = text.find(key);
    if (at == std::string_view::npos) return {};
    text.remove_prefix(std::min(text.find_first_not_of(" \r\n", at + key.size()), text.size()));
    return text.substr(0, text.find_first_of(", \r\n"));
}

}  // namespace

const YamlNode& YamlNode::operator[](std::string_view name) const {
    if (kind != YamlKind::Map) return absent_node;
    for (const YamlNode& child : children) {
        if (child.key == name) return child;
    }
    return absent_node;
}

const YamlNode& YamlNode::at_path(std::string_view path) const {
    constexpr std::string_view item = "Array.data[";
    const bool is_item = kind == YamlKind::List && path.starts_with(item);
    const std::size_t dot = path.find('.', is_item ? item.size() : 0);
    const YamlNode* next = &absent_node;
    if (!is_item) {
        next = &(*this)[path.substr(0, dot)];
    } else if (const auto index = leading_integer<std::size_t>(path.substr(item.size()));
               index < children.size()) {
        next = &children[index];
    }
    return dot == std::string_view::npos ? *next : next->at_path(path.substr(dot + 1));
}

YamlNode parse_yaml(std::string_view text, const std::string& file, std::uint32_t first_line) {
    return YamlTreeBuilder(text, file, first_line).build();
}

Reference reference_of(const YamlNode& node) {
    return {leading_integer<std::int64_t>(node["fileID"].text), ascii_lower(node["guid"].text)};
}

Reference reference_after(std::string_view text, std::size_t at) {
    if (at == std::string_view::npos) return {};
    const std::string_view braces = text.substr(at, text.find('}', at) - at);
    return {leading_integer<std::int64_t>(word_after(braces, "fileID:")),
            ascii_lower(repair_utf8(word_after(braces, "guid:")))};
}

std::vector<std::int32_t> packed_integers(const YamlNode& node) {
    std::vector<std::int32_t> values;
    values.reserve(node.children.size() + node.text.size() / 8);
    for (const YamlNode& item : node.children) {
        values.push_back(static_cast<std::int32_t>(leading_integer<std::int64_t>(item.text)));
    }
    const std::string_view digits = node.text;
    for (std::size_t at = 0; at + 8 <= digits.size(); at += 8) {
        std::uint32_t value = 0;
        for (std::size_t byte = 0; byte < 4; ++byte) {
            value |= leading_integer<std::uint32_t>(digits.substr(at + 2 * byte, 2), 16) << (8 * byte);
        }
        values.push_back(static_cast<std::int32_t>(value));
    }
    return values;
}

}  // namespace tilecost::unity
