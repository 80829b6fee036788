#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "analyzer/importers/unity_project/project.hpp"
#include "analyzer/io/paths.hpp"

namespace tilecost::unity {
namespace {

bool is_project_top(const Files& files, const std::string& folder) {
    return files.exists(joined_path(folder, "ProjectSettings/ProjectVersion.txt")) ||
           (files.kind(joined_path(folder, "ProjectSettings")) == FileKind::Folder &&
            files.kind(joined_path(folder, "Assets")) == FileKind::Folder);
}

bool may_hold_project(const FolderEntry& entry) {
    static constexpr auto never =
        std::to_array<std::string_view>({"Library", "Temp", "Logs", "node_modules"});
    return entry.kind == FileKind::Folder && !entry.name.starts_with('.') &&
           std::ranges::find(never, entry.name) == never.end();
}

/// A repository keeps its project near its top. The bounds keep a home folder from being searched whole.
std::vector<std::string> projects_below(const Files& files, const std::string& folder) {
    constexpr int most_levels = 5;
    constexpr std::size_t most_folders = 20'000;
    std::vector<std::string> projects;
    std::vector<std::string> level = {folder};
    std::size_t seen = 0;
    for (int depth = 0; depth < most_levels; ++depth) {
        std::vector<std::string> next;
        for (const std::string& parent : level) {
            std::vector<FolderEntry> entries;
            try {
                entries = files.list(parent);
            } catch (const InputError&) {
                if (depth == 0) throw;
            }
            for (const FolderEntry& entry : entries) {
                if (!may_hold_project(entry)) continue;
                if (++seen > most_folders) return projects;
                std::string path = joined_path(parent, entry.name);
                (is_project_top(files, path) ? projects : next).push_back(std::move(path));
            }
        }
        level = std::move(next);
    }
    return projects;
}

}  // namespace

std::optional<std::string> project_holding(const Files& files, const std::string& folder) {
    const std::string start = files.absolute(folder);
    for (std::string at = start;; at = folder_of(at)) {
        // The way up is told from `folder`, so that messages keep the path that the user typed.
        if (is_project_top(files, at))
            return at == start ? folder : joined_path(folder, relative_path(start, at));
        if (folder_of(at) == at || folder_of(at).empty()) return std::nullopt;
    }
}

std::optional<std::string> find_project(const Files& files, const std::string& folder) {
    if (is_project_top(files, folder)) return folder;
    std::vector<std::string> below = projects_below(files, folder);
    if (below.empty()) return project_holding(files, folder);
    if (below.size() == 1) return below.front();
    const std::size_t count = below.size();
    below.resize(std::min<std::size_t>(count, 8));
    throw InputError(
        {folder, {}}, fmt::format("This folder holds {} Unity projects.", count),
        fmt::format("Name one of them: {}{}", fmt::join(below, ", "), count > below.size() ? "..." : "."));
}

}  // namespace tilecost::unity
