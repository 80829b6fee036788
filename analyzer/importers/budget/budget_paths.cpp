#include "analyzer/importers/budget/budget_paths.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <span>

#include "analyzer/io/paths.hpp"
#include "model/base/names.hpp"

namespace tilecost {
namespace {

/// Walks a glob folder by folder. Letter case is ignored in its wild parts, as on the machines that export.
class FrameGlob {
  public:
    FrameGlob(const Files& files, const BudgetFile& budgets, const Pattern& pattern)
        : files_(files),
          folder_(folder_of(files.absolute(budgets.file))),
          own_files_{files.absolute(budgets.file), joined_path(folder_, baseline_path(budgets))} {
        const auto whole = path_from_utf8(pattern.text);
        std::vector<std::string> parts;
        for (const auto& part : whole.relative_path()) parts.push_back(path_to_utf8(part));
        if (!parts.empty() && parts.back() == "**") parts.emplace_back("*");
        walk(joined_path(folder_, path_to_utf8(whole.root_path())), parts);
    }

    [[nodiscard]] const std::set<std::string>& found() const { return found_; }

  private:
    void walk(const std::string& at, std::span<const std::string> parts) {
        if (parts.empty()) {
            if (is_file(at) && !own_files_.contains(at)) found_.insert(relative_path(folder_, at));
        } else if (parts.front().find_first_of("*?") == std::string::npos) {
            walk(joined_path(at, parts.front()), parts.subspan(1));
        } else if (parts.front() == "**") {
            walk(at, parts.subspan(1));
            for (const FolderEntry& entry : entries_in(at)) {
                // Not links, which can form a circle.
                if (entry.kind == FileKind::Folder) walk(joined_path(at, entry.name), parts);
            }
        } else {
            for (const FolderEntry& entry : entries_in(at)) {
                if (glob_matches(ascii_lower(parts.front()), ascii_lower(entry.name)))
                    walk(joined_path(at, entry.name), parts.subspan(1));
            }
        }
    }

    /// A broken link counts, so that reading it fails aloud.
    [[nodiscard]] bool is_file(const std::string& path) const {
        const FileKind kind = files_.kind(path);
        if (kind != FileKind::Missing) return kind == FileKind::File;
        return std::ranges::count(entries_in(folder_of(path)), file_name_of(path), &FolderEntry::name) > 0;
    }

    /// Without hidden files, and the .meta that Unity keeps beside each asset.
    [[nodiscard]] std::vector<FolderEntry> entries_in(const std::string& at) const {
        if (files_.kind(at) != FileKind::Folder) return {};
        std::vector<FolderEntry> entries = files_.list(at);
        std::erase_if(entries, [](const FolderEntry& entry) {
            return entry.name.starts_with('.') || entry.name.ends_with(".meta");
        });
        return entries;
    }

    const Files& files_;
    std::string folder_;
    std::set<std::string> own_files_;
    std::set<std::string> found_;
};

[[noreturn]] void refuse_unmatched_frames(const Files& files, const BudgetFile& budgets,
                                          const Pattern& pattern) {
    std::string fix =
        "Paths are relative to the budget file's folder. Were the frames exported and committed?";
    if (pattern.text.find(":/") == 1) {
        fix = "A drive letter exists on one machine only. Write the path from the budget file's folder.";
    } else if (files.kind(beside_budget(budgets.file, pattern.text)) == FileKind::Folder) {
        fix = fmt::format(R"(That is a folder. Write "{}".)", joined_path(pattern.text, "*.json"));
    }
    throw InputError({budgets.file, pattern.position},
                     fmt::format(R"("{}" matches no frame file.)", pattern.text), fix);
}

}  // namespace

std::string beside_budget(const std::string& budget_file, const std::string& path) {
    const std::string joined = joined_path(folder_of(budget_file), path);
    return joined == "-" ? "./-" : joined;
}

std::string from_budget(const Files& files, const std::string& budget_file, const std::string& path) {
    return relative_path(folder_of(files.absolute(budget_file)), files.absolute(path));
}

std::string baseline_path(const BudgetFile& budgets) {
    return budgets.baseline.value_or(stem_of(budgets.file) + ".baseline.json");
}

std::vector<std::string> find_frame_files(const Files& files, const BudgetFile& budgets,
                                          const Budget& budget) {
    std::set<std::string> paths;
    for (const Pattern& pattern : budget.frames) {
        const FrameGlob glob(files, budgets, pattern);
        if (glob.found().empty()) refuse_unmatched_frames(files, budgets, pattern);
        paths.insert(glob.found().begin(), glob.found().end());
    }
    return {paths.begin(), paths.end()};
}

std::string folder_in_repository(const Files& files, const std::string& budget_file) {
    const std::string folder = folder_of(files.absolute(budget_file));
    for (std::string top = folder; top != folder_of(top); top = folder_of(top)) {
        if (files.exists(joined_path(top, ".git"))) return relative_path(top, folder);
    }
    const std::string relative = relative_path(files.absolute("."), folder);
    return relative.starts_with("..") ? folder : relative;
}

}  // namespace tilecost
