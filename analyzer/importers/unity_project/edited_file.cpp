#include "analyzer/importers/unity_project/edited_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "analyzer/importers/unity_project/unity_file.hpp"
#include "reports/printers/utf8.hpp"

namespace tilecost::unity {
namespace {

std::size_t byte_of_column(std::string_view line, std::uint32_t column) {
    std::size_t at = 0;
    for (; column > 1 && at < line.size(); --column) at += first_code_point(line.substr(at)).size_bytes;
    return at;
}

const YamlNode* find_modification(const YamlNode& list, const Reference& target, std::string_view path) {
    const auto found = std::find_if(list.children.rbegin(), list.children.rend(), [&](const YamlNode& item) {
        return item["propertyPath"].text == path &&
               without_sign(reference_of(item["target"]).id) == without_sign(target.id);
    });
    return found == list.children.rend() ? nullptr : &*found;
}

/// Both tools end a plain name at a tab, and read C's escapes between quotes.
std::string name_in_diff(const std::string& name) {
    const auto is_special = [](char c) {
        return c == '"' || c == '\\' || static_cast<unsigned char>(c) < ' ';
    };
    if (std::ranges::none_of(name, is_special))
        return name.find(' ') == std::string::npos ? name : name + '\t';
    std::string quoted = "\"";
    for (const char c : name)
        quoted += is_special(c) ? fmt::format("\\{:03o}", static_cast<unsigned char>(c)) : std::string(1, c);
    return quoted + '"';
}

void append_diff_line(std::string& diff, char sign, std::string_view line) {
    diff.append(1, sign).append(line);
    if (!line.ends_with('\n')) diff += "\n\\ No newline at end of file\n";
}

/// The lines from `first` up to `end` give way to `added`.
struct LineChange {
    std::uint32_t first;
    std::uint32_t end;
    std::vector<std::string_view> added;
};

}  // namespace

EditedObject::EditedObject(std::string file, std::uint32_t first_line, std::vector<Line> lines)
    : file_(std::move(file)),
      first_line_(first_line),
      end_line_(first_line + static_cast<std::uint32_t>(lines.size())),
      lines_(std::move(lines)),
      line_end_(!lines_.empty() && lines_.front().text.ends_with("\r\n") ? "\r\n" : "\n") {}

YamlNode EditedObject::parse() const {
    std::string text;
    for (const Line& line : lines_) text += line.text;
    YamlNode root = parse_yaml(text, file_, first_line_);
    return root.children.empty() ? YamlNode{} : std::move(root.children.front());
}

void EditedObject::replace(Position start, Position end, std::string_view text) {
    // YAML also ends a line at characters that a diff does not, such as a lone carriage return.
    if (start.line < first_line_ || end.line < start.line || end.line - first_line_ >= lines_.size()) {
        throw InputError({file_, start}, "This object's lines cannot be edited safely.",
                         "Save the file again in Unity.");
    }
    const auto first = lines_.begin() + static_cast<std::ptrdiff_t>(start.line - first_line_);
    const auto last = lines_.begin() + static_cast<std::ptrdiff_t>(end.line - first_line_);
    std::string joined = first->text.substr(0, byte_of_column(first->text, start.column));
    if (joined.ends_with(':') && !text.empty()) joined += ' ';
    if (text.empty() && joined.ends_with(' ')) joined.pop_back();
    joined.append(text).append(last->text.substr(byte_of_column(last->text, end.column)));
    if (first == last && joined == first->text) return;
    *first = {std::move(joined)};
    lines_.erase(first + 1, last + 1);
}

void EditedObject::insert_line(std::uint32_t before, std::size_t indent, std::string_view text) {
    const std::size_t index = std::min<std::size_t>(before - first_line_, lines_.size());
    if (index > 0 && !lines_[index - 1].text.ends_with('\n'))
        lines_[index - 1] = {lines_[index - 1].text + line_end_};
    lines_.insert(lines_.begin() + static_cast<std::ptrdiff_t>(index),
                  {std::string(indent, ' ').append(text) + line_end_});
}

void EditedObject::set_in(const YamlNode& map, std::string_view path, std::string_view value) {
    const std::size_t dot = path.find('.');
    const YamlNode& member = map[path.substr(0, dot)];
    if (member && dot == std::string_view::npos && (member.kind == YamlKind::Scalar || member.in_brackets)) {
        return replace(member.start, member.end, value);
    }
    if (member.kind == YamlKind::Map && dot != std::string_view::npos)
        return set_in(member, path.substr(dot + 1), value);
    if (member || map.kind != YamlKind::Map) {
        throw InputError({file_, member ? member.start : map.start},
                         fmt::format("{} is not stored as Unity stores it.", path),
                         "Save the file again in Unity.");
    }
    std::vector<std::string_view> keys;
    for (std::size_t start = 0; start <= path.size(); start += keys.back().size() + 1) {
        keys.push_back(path.substr(start, path.find('.', start) - start));
    }
    if (map.in_brackets) {
        std::string text = map.children.empty() ? "" : ", ";
        for (std::size_t i = 0; i < keys.size(); ++i)
            text.append(i > 0 ? "{" : "").append(keys[i]).append(": ");
        const Position bracket{map.end.line, map.end.column - 1};
        return replace(bracket, bracket, text.append(value).append(keys.size() - 1, '}'));
    }
    for (std::uint32_t i = 0; i < keys.size(); ++i) {
        insert_line(
            map.end.line + i, map.children.front().key_start.column - 1 + 2 * i,
            i + 1 < keys.size() ? fmt::format("{}:", keys[i]) : fmt::format("{}: {}", keys[i], value));
    }
}

void EditedObject::set(std::string_view path, std::string_view value) {
    set_in(parse(), path, value);
}

bool EditedObject::overrides(const Reference& target, std::string_view path) const {
    return find_modification(parse().at_path("m_Modification.m_Modifications"), target, path) != nullptr;
}

void EditedObject::set_override(const Reference& target, std::string_view path, std::string_view value) {
    const YamlNode instance = parse();
    const YamlNode& list = instance.at_path("m_Modification.m_Modifications");
    if (const YamlNode* item = find_modification(list, target, path)) return set_in(*item, "value", value);
    if (list.kind != YamlKind::List || list.in_brackets != list.children.empty()) {
        throw InputError({file_, instance.start}, "This prefab instance is not stored as Unity stores it.",
                         "Save the file again in Unity.");
    }
    std::uint32_t line = list.end.line;
    std::size_t indent = list.key_start.column - 1;
    if (list.in_brackets) {
        replace(list.start, list.end, "");
        line = list.start.line + 1;
    } else {
        indent = list.start.column - 1;
    }
    insert_line(line, indent,
                fmt::format("- target: {{fileID: {}, guid: {}, type: 3}}", target.id, target.guid));
    insert_line(line + 1, indent + 2, fmt::format("propertyPath: {}", path));
    insert_line(line + 2, indent + 2, fmt::format("value: {}", value));
    insert_line(line + 3, indent + 2, "objectReference: {fileID: 0}");
}

EditedFile::EditedFile(std::string path, std::string text) : path_(std::move(path)), text_(std::move(text)) {
    for (std::size_t at = 0; at < text_.size(); at = std::min(text_.find('\n', at), text_.size()) + 1) {
        line_starts_.push_back(static_cast<std::uint32_t>(at));
    }
    line_starts_.push_back(static_cast<std::uint32_t>(text_.size()));
}

std::string_view EditedFile::line(std::uint32_t number) const {
    return std::string_view(text_).substr(line_starts_[number - 1],
                                          line_starts_[number] - line_starts_[number - 1]);
}

EditedObject& EditedFile::object(std::int64_t id) {
    const std::string anchor = fmt::format("&{}", id);
    const auto is_header = [&](std::uint32_t number) { return line(number).starts_with("--- !u!"); };
    for (std::uint32_t header = 1; header < line_starts_.size(); ++header) {
        if (!is_header(header)) continue;
        const std::string_view text = line(header);
        if (!text.substr(0, text.find_last_not_of(" \t\r\n") + 1).ends_with(anchor)) continue;
        if (const auto known = objects_.find(header + 1); known != objects_.end()) return known->second;
        std::vector<EditedObject::Line> lines;
        for (std::uint32_t number = header + 1; number < line_starts_.size() && !is_header(number);
             ++number) {
            lines.push_back({std::string(line(number)), number});
        }
        return objects_.try_emplace(header + 1, path_, header + 1, std::move(lines)).first->second;
    }
    throw InputError({path_, {}}, "This file changed while tilecost was reading the project.",
                     "Run the command again.");
}

std::string EditedFile::unified_diff() const {
    std::vector<LineChange> changes;
    for (const auto& object : objects_) {
        LineChange open{object.first, object.first, {}};
        const auto close_at = [&](std::uint32_t kept) {
            open.end = kept;
            if (open.end > open.first || !open.added.empty()) changes.push_back(open);
            open = {kept + 1, kept + 1, {}};
        };
        for (const EditedObject::Line& edited : object.second.lines()) {
            if (edited.original == 0)
                open.added.push_back(edited.text);
            else
                close_at(edited.original);
        }
        close_at(object.second.end_line());
    }
    if (changes.empty()) return {};

    // Without git's own header, `git apply` takes paths from the working folder, which need not be the
    // repository's top.
    std::string diff =
        fmt::format("--- {}\n+++ {}\n", name_in_diff("a/" + path_), name_in_diff("b/" + path_));
    constexpr std::uint32_t context = 3;
    std::int64_t shift = 0;
    for (auto change = changes.begin(); change != changes.end();) {
        const std::uint32_t first = change->first > context ? change->first - context : 1;
        std::uint32_t at = first;
        std::int64_t growth = 0;
        std::string body;
        do {
            for (; at < change->end; ++at) append_diff_line(body, at < change->first ? ' ' : '-', line(at));
            for (const std::string_view added : change->added) append_diff_line(body, '+', added);
            growth += std::ssize(change->added) - static_cast<std::int64_t>(change->end - change->first);
        } while (++change != changes.end() && change->first <= at + 2 * context);
        for (const std::uint32_t end = at + context; at < end && at < line_starts_.size(); ++at)
            append_diff_line(body, ' ', line(at));
        diff += fmt::format("@@ -{},{} +{},{} @@\n{}", first, at - first, first + shift, at - first + growth,
                            body);
        shift += growth;
    }
    return diff;
}

}  // namespace tilecost::unity
