#include "analyzer/importers/unity_project/project_tree.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "analyzer/importers/unity_project/project_limits.hpp"
#include "analyzer/importers/unity_project/unity_file.hpp"
#include "analyzer/io/paths.hpp"
#include "model/base/names.hpp"
#include "reports/printers/utf8.hpp"

namespace tilecost::unity {
namespace {

constexpr std::string_view package_cache = "Library/PackageCache";
constexpr std::string_view meta_ending = ".meta";

std::optional<AssetKind> asset_kind_of(std::string_view name) {
    static constexpr std::array endings = std::to_array<std::pair<std::string_view, AssetKind>>({
        {"asset", AssetKind::Asset},
        {"prefab", AssetKind::Prefab},
        {"unity", AssetKind::Scene},
        {"cs", AssetKind::Script},
        {"rendertexture", AssetKind::RenderTexture},
        {"fbx", AssetKind::Model},
        {"obj", AssetKind::Model},
        {"blend", AssetKind::Model},
        {"dae", AssetKind::Model},
        {"glb", AssetKind::Model},
        {"gltf", AssetKind::Model},
        {"psb", AssetKind::Model},
        {"3ds", AssetKind::Model},
        {"max", AssetKind::Model},
        {"ma", AssetKind::Model},
        {"mb", AssetKind::Model},
        {"st", AssetKind::Model},
        {"spm", AssetKind::Model},
        {"aseprite", AssetKind::Model},
    });
    const std::size_t dot = name.rfind('.');
    if (dot == std::string_view::npos) return std::nullopt;
    const std::string ending = ascii_lower(name.substr(dot + 1));
    for (const auto& row : endings) {
        if (row.first == ending) return row.second;
    }
    return std::nullopt;
}

bool is_below(std::string_view path, std::string_view folder) {
    return path.starts_with(folder) &&
           (path.size() == folder.size() || folder.ends_with('/') || path[folder.size()] == '/');
}

std::string guid_in_meta(std::string_view start) {
    const std::size_t key = start.find("guid:");
    if (key == std::string_view::npos || start.find("<<<<<<< ") != std::string_view::npos) return {};
    const std::size_t digits = start.find_first_not_of(" \"'", key + 5);
    return digits == std::string_view::npos ? std::string() : ascii_lower(start.substr(digits, 32));
}

std::string first_bytes(ByteSource& bytes, std::size_t size_bytes) {
    std::string start(size_bytes, '\0');
    start.resize(bytes.read(start));
    return start;
}

}  // namespace

ProjectTree::ProjectTree(const Files& files, std::string folder)
    : files_(files), folder_(std::move(folder)), real_roots_{files.resolve(folder_).value_or(folder_)} {
    shown_prefix_ = shown("x");
    shown_prefix_.pop_back();
}

void ProjectTree::add_package_folder(const std::string& path) {
    // Only a package: a manifest cannot open the whole disk to the walk.
    if (files_.kind(shown(path + "/package.json")) != FileKind::File) return;
    real_roots_.push_back(files_.resolve(shown(path)).value_or(path));
    package_folders_.push_back(path);
}

std::string ProjectTree::shown(const std::string& path) const {
    return joined_path(folder_, path);
}

bool ProjectTree::has(const std::string& path) const {
    if (files_.exists(shown(path))) return true;
    // A broken link is there too, and `open` says what is wrong with it.
    const std::string folder = folder_of(shown(path));
    if (files_.kind(folder) != FileKind::Folder) return false;
    const std::vector<FolderEntry> entries = files_.list(folder);
    return std::ranges::find(entries, file_name_of(path), &FolderEntry::name) != entries.end();
}

bool ProjectTree::is_inside(const std::string& real) const {
    return std::ranges::any_of(real_roots_, [&](const std::string& root) { return is_below(real, root); });
}

bool ProjectTree::is_editable(std::string_view path) {
    return !path.starts_with("../") && !path.starts_with('/') && path.find(':') == std::string_view::npos &&
           !is_below(path, package_cache);
}

std::unique_ptr<ByteSource> ProjectTree::open(const std::string& path) const {
    const std::optional<std::string> real = files_.resolve(shown(path));
    if (!real && has(path)) {
        throw InputError({shown(path), {}}, "This is a symbolic link that leads nowhere, or in a loop.",
                         "Put the file itself in its place.");
    }
    if (real && !is_inside(*real)) {
        throw InputError(
            {shown(path), {}}, "A symbolic link takes this path out of the project.",
            "Move the file into the project, or into a \"file:\" package of Packages/manifest.json.");
    }
    return files_.open_bytes(shown(path));
}

std::string ProjectTree::read(const std::string& path, std::uint64_t limit_bytes) const {
    return InputStream(shown(path), open(path)).read_all(limit_bytes);
}

std::string ProjectTree::read_start(const std::string& path, std::size_t size_bytes) const {
    return first_bytes(*open(path), size_bytes);
}

ProjectTree::Shelves& ProjectTree::own() {
    if (own_) return *own_;
    Shelves shelves;
    walked_.clear();
    for (const char* top : {"Assets", "Packages"}) {
        if (has(top)) follow_link(top, 0, shelves);
    }
    for (const std::string& path : package_folders_) follow_link(path, 0, shelves);
    return own_.emplace(std::move(shelves));
}

void ProjectTree::follow_link(const std::string& path, std::size_t depth, Shelves& shelves) {
    const std::optional<std::string> real = files_.resolve(shown(path));
    const auto skip = [&](std::string_view why) {
        skipped_links_.push_back(
            fmt::format("{} is a symbolic link {}, so it was not followed.", repair_utf8(path), why));
    };
    if (!real) return skip("that leads nowhere, or in a loop");
    if (files_.kind(*real) != FileKind::Folder) return;
    if (!is_inside(*real)) return skip("that leaves the project");
    const std::string here = files_.resolve(shown(folder_of(path))).value_or("");
    if (depth > 0 && is_below(here, *real)) return skip("in a loop");
    // What lies in Assets is found there under its own name.
    if (depth > 0 && is_below(*real, joined_path(real_roots_.front(), "Assets"))) return;
    walk(path, *real, depth, shelves);
}

void ProjectTree::walk(const std::string& path, const std::string& real, std::size_t depth,
                       Shelves& shelves) {
    if (!walked_.insert(real).second) return;
    if (depth > limits::folder_depth) {
        throw InputError(
            {shown(path), {}},
            fmt::format("This folder is more than {} levels deep, which is the limit.", limits::folder_depth),
            "Move it nearer to the project's top.");
    }
    for (const FolderEntry& entry : files_.list(shown(path))) {
        // Unity hides these too.
        if (entry.name.starts_with('.') || entry.name.ends_with('~')) continue;
        std::string_view name = entry.name;
        const bool is_meta = name.ends_with(meta_ending);
        if (is_meta) name.remove_suffix(meta_ending.size());
        if (entry.kind == FileKind::Folder) {
            walk(path + '/' + entry.name, real + '/' + entry.name, depth + 1, shelves);
        } else if (const std::optional<AssetKind> kind = asset_kind_of(name)) {
            if (is_meta && entry.kind == FileKind::Link &&
                files_.kind(shown(path + '/' + entry.name)) != FileKind::File)
                continue;
            Shelf& shelf = shelves[static_cast<std::size_t>(*kind)];
            (is_meta ? shelf.described : shelf.assets).push_back((path + '/').append(name));
        } else if (entry.kind == FileKind::Link) {
            follow_link(path + '/' + entry.name, depth + 1, shelves);
        }
    }
}

std::optional<std::string> ProjectTree::find_on(Shelf& shelf, const std::string& guid, AssetKind kind) {
    while (!shelf.by_guid.contains(guid) && shelf.read_count < shelf.described.size()) {
        const std::size_t index = shelf.read_count++;
        const std::string& path = shelf.described[index];
        // This runs for every asset, so the path is not normalized again.
        const std::string meta = (is_editable(path) ? shown_prefix_ + path : shown(path)).append(meta_ending);
        std::string start = first_bytes(*files_.open_bytes(meta), 64);
        std::string its_guid = guid_in_meta(start);
        if (its_guid.size() != 32) {
            start = first_bytes(*files_.open_bytes(meta), 1024);
            its_guid = guid_in_meta(start);
        }
        if (its_guid.empty()) {
            shelf.unreadable.emplace_back(meta, std::move(start));
        } else if (its_guid != guid || kind == AssetKind::Script || kind == AssetKind::Model || has(path)) {
            shelf.by_guid.emplace(std::move(its_guid), index);
        }
    }
    if (const auto found = shelf.by_guid.find(guid); found != shelf.by_guid.end()) {
        const std::string& path = shelf.described[found->second];
        if (kind == AssetKind::Script || kind == AssetKind::Model || has(path)) return path;
    }
    if (kind == AssetKind::Model) return std::nullopt;
    for (const auto& broken : shelf.unreadable) {
        const bool names_others =
            broken.second.find("guid:") != std::string::npos && broken.second.find(guid) == std::string::npos;
        if (!names_others) refuse_pointer_or_conflict(broken.second, broken.first);
    }
    return std::nullopt;
}

std::optional<std::string> ProjectTree::find_own(const std::string& guid, AssetKind kind) {
    return find_on(own()[static_cast<std::size_t>(kind)], guid, kind);
}

std::optional<std::string> ProjectTree::find(const std::string& guid, AssetKind kind) {
    if (std::optional<std::string> path = find_own(guid, kind)) return path;
    if (!cached_) {
        Shelves shelves;
        const std::string cache(package_cache);
        if (files_.kind(shown(cache)) == FileKind::Folder) follow_link(cache, 0, shelves);
        cached_ = std::move(shelves);
    }
    return find_on((*cached_)[static_cast<std::size_t>(kind)], guid, kind);
}

const std::vector<std::string>& ProjectTree::all(AssetKind kind) {
    return own()[static_cast<std::size_t>(kind)].assets;
}

const std::vector<std::string>& ProjectTree::skipped_links() {
    own();
    return skipped_links_;
}

}  // namespace tilecost::unity
