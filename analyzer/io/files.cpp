#include "analyzer/io/files.hpp"

#include <cerrno>
#include <system_error>

#include "analyzer/io/paths.hpp"
#include "model/base/input_error.hpp"

namespace tilecost {
namespace {

/// Last first, so that a link's target can go in front of what is left of a path.
void push_path_parts(std::string_view path, std::vector<std::string_view>& parts) {
    while (!path.empty()) {
        const std::size_t slash = path.rfind('/');
        const std::string_view part = slash == std::string_view::npos ? path : path.substr(slash + 1);
        if (!part.empty() && part != ".") parts.push_back(part);
        path = path.substr(0, slash == std::string_view::npos ? 0 : slash);
    }
}

}  // namespace

InputStream Files::open(const std::string& path) const {
    InputStream stream(path == "-" ? "standard input" : path, open_bytes(path));
    constexpr std::string_view lfs_pointer = "version https://git-lfs.";
    if (stream.peek(lfs_pointer.size()) == lfs_pointer) {
        throw InputError({stream.name(), {1}}, "This is a Git LFS pointer, not the file itself.",
                         "Run `git lfs pull`. In GitHub Actions, give the checkout step `lfs: true`.");
    }
    return stream;
}

std::string Files::absolute(const std::string& path) const {
    return joined_path(resolve(".").value_or("/"), path);
}

void refuse_unreadable(const std::string& path, int error) {
    if (error == EISDIR) throw InputError({path}, "This is a folder.", "Name a file in it.");
    throw InputError({path}, "Cannot read it: " + std::generic_category().message(error) + ".",
                     error == ENOENT ? "Check the path; put it in quotes if it has a space."
                                     : "Check that it is a file which you may read.");
}

MemoryFiles::MemoryFiles() : nodes_{{"/", {}}} {}

MemoryFiles& MemoryFiles::add(const std::string& path, std::string content) {
    return put(path, FileKind::File, std::move(content));
}

MemoryFiles& MemoryFiles::add_folder(const std::string& path) {
    return put(path, FileKind::Folder, {});
}

MemoryFiles& MemoryFiles::add_link(const std::string& path, std::string target) {
    return put(path, FileKind::Link, std::move(target));
}

MemoryFiles& MemoryFiles::put(const std::string& path, FileKind kind, std::string content) {
    const std::string whole = joined_path("/", path);
    const std::string folder = folder_of(whole);
    if (!nodes_.contains(folder)) add_folder(folder);
    if (whole != folder) nodes_[folder].entries[file_name_of(whole)] = kind;
    Node& node = nodes_[whole];
    node.kind = kind;
    node.content = std::make_shared<const std::string>(std::move(content));
    return *this;
}

void MemoryFiles::remove(const std::string& path) {
    const std::string whole = joined_path("/", path);
    const auto found = nodes_.find(whole);
    if (found == nodes_.end()) return;
    while (!found->second.entries.empty()) remove(joined_path(whole, found->second.entries.begin()->first));
    if (whole == "/") return;
    nodes_.erase(found);
    nodes_[folder_of(whole)].entries.erase(file_name_of(whole));
}

std::optional<std::string> MemoryFiles::resolve(const std::string& path) const {
    int links_left = 40;
    std::vector<std::string_view> parts;
    push_path_parts(path, parts);
    std::string at;
    while (!parts.empty()) {
        const std::string_view part = parts.back();
        parts.pop_back();
        if (part == "..") {
            if (!at.empty()) at.resize(at.rfind('/'));
            continue;
        }
        const auto found = nodes_.find(at + '/' + std::string(part));
        if (found == nodes_.end()) return std::nullopt;
        if (found->second.kind != FileKind::Link) {
            at = found->first;
            continue;
        }
        if (--links_left < 0) return std::nullopt;
        if (found->second.content->starts_with('/')) at.clear();
        push_path_parts(*found->second.content, parts);
    }
    return at.empty() ? "/" : at;
}

FileKind MemoryFiles::kind(const std::string& path) const {
    const std::optional<std::string> whole = resolve(path);
    return whole ? nodes_.at(*whole).kind : FileKind::Missing;
}

const MemoryFiles::Node& MemoryFiles::node_at(const std::string& path, FileKind wanted) const {
    const std::optional<std::string> whole = resolve(path);
    if (!whole) refuse_unreadable(path, ENOENT);
    const Node& node = nodes_.at(*whole);
    if (node.kind != wanted) refuse_unreadable(path, wanted == FileKind::File ? EISDIR : ENOTDIR);
    return node;
}

std::unique_ptr<ByteSource> MemoryFiles::open_bytes(const std::string& path) const {
    return bytes_in_memory(node_at(path, FileKind::File).content);
}

std::vector<FolderEntry> MemoryFiles::list(const std::string& folder) const {
    std::vector<FolderEntry> entries;
    for (const auto& [name, entry_kind] : node_at(folder, FileKind::Folder).entries)
        entries.push_back({name, entry_kind});
    return entries;
}

}  // namespace tilecost
