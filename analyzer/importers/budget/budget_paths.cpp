#include "analyzer/importers/budget/budget_paths.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <set>
#include <span>

#include "model/base/names.hpp"

namespace tilecost {
namespace {

using FilePath = std::filesystem::path;

FilePath absolute_folder_of(const std::string& file) {
    return std::filesystem::absolute(file).lexically_normal().parent_path();
}

/// Walks a glob folder by folder. Letter case is ignored in its wild parts, as on the machines that export.
class FrameGlob {
  public:
    FrameGlob(const BudgetFile& budgets, const Pattern& pattern)
        : folder_(absolute_folder_of(budgets.file)),
          own_files_{(folder_ / FilePath(budgets.file).filename()),
                     (folder_ / baseline_path(budgets)).lexically_normal()} {
        const FilePath whole(pattern.text);
        std::vector<std::string> parts;
        for (const FilePath& part : whole.relative_path()) parts.push_back(part.string());
        if (!parts.empty() && parts.back() == "**") parts.emplace_back("*");
        walk(whole.root_path(), parts);
    }

    [[nodiscard]] const std::set<std::string>& found() const { return found_; }

  private:
    void walk(const FilePath& at, std::span<const std::string> parts) {
        if (parts.empty()) {
            const FilePath whole = (folder_ / at).lexically_normal();
            // A broken link counts, so that reading it fails aloud.
            const bool is_file = exists(symlink_status(whole)) && !is_directory(whole);
            if (is_file && !own_files_.contains(whole))
                found_.insert(whole.lexically_proximate(folder_).generic_string());
        } else if (parts.front().find_first_of("*?") == std::string::npos) {
            walk(at / parts.front(), parts.subspan(1));
        } else if (parts.front() == "**") {
            walk(at, parts.subspan(1));
            for (const std::string& name : names_in(at)) {
                // Links can form a circle.
                if (is_directory(symlink_status(folder_ / at / name))) walk(at / name, parts);
            }
        } else {
            for (const std::string& name : names_in(at)) {
                if (glob_matches(ascii_lower(parts.front()), ascii_lower(name)))
                    walk(at / name, parts.subspan(1));
            }
        }
    }

    /// Without hidden files, and the .meta that Unity keeps beside each asset.
    [[nodiscard]] std::vector<std::string> names_in(const FilePath& at) const {
        std::vector<std::string> names;
        if (!is_directory(folder_ / at)) return names;
        for (const auto& entry : std::filesystem::directory_iterator(folder_ / at)) {
            std::string name = entry.path().filename().string();
            if (!name.starts_with('.') && !name.ends_with(".meta")) names.push_back(std::move(name));
        }
        return names;
    }

    FilePath folder_;
    std::set<FilePath> own_files_;
    std::set<std::string> found_;
};

[[noreturn]] void refuse_unmatched_frames(const BudgetFile& budgets, const Pattern& pattern) {
    std::string fix =
        "Paths are relative to the budget file's folder. Were the frames exported and committed?";
    if (pattern.text.find(":/") == 1) {
        fix = "A drive letter exists on one machine only. Write the path from the budget file's folder.";
    } else if (std::filesystem::is_directory(beside_budget(budgets.file, pattern.text))) {
        fix = fmt::format(R"(That is a folder. Write "{}".)",
                          (FilePath(pattern.text) / "*.json").generic_string());
    }
    throw InputError({budgets.file, pattern.position},
                     fmt::format(R"("{}" matches no frame file.)", pattern.text), fix);
}

}  // namespace

std::string beside_budget(const std::string& budget_file, const std::string& path) {
    const std::string joined =
        (FilePath(budget_file).parent_path() / path).lexically_normal().generic_string();
    return joined == "-" ? "./-" : joined;
}

std::string from_budget(const std::string& budget_file, const std::string& path) {
    const FilePath whole = std::filesystem::absolute(path).lexically_normal();
    return whole.lexically_proximate(absolute_folder_of(budget_file)).generic_string();
}

std::string baseline_path(const BudgetFile& budgets) {
    return budgets.baseline.value_or(FilePath(budgets.file).stem().string() + ".baseline.json");
}

std::vector<std::string> find_frame_files(const BudgetFile& budgets, const Budget& budget) {
    std::set<std::string> paths;
    for (const Pattern& pattern : budget.frames) {
        try {
            const FrameGlob glob(budgets, pattern);
            if (glob.found().empty()) refuse_unmatched_frames(budgets, pattern);
            paths.insert(glob.found().begin(), glob.found().end());
        } catch (const std::filesystem::filesystem_error& error) {
            throw InputError({budgets.file, pattern.position},
                             fmt::format(R"(Cannot look for "{}" in {}: {}.)", pattern.text,
                                         error.path1().generic_string(), error.code().message()),
                             "Check the path and its permissions.");
        }
    }
    return {paths.begin(), paths.end()};
}

std::string folder_in_repository(const std::string& budget_file) {
    const FilePath folder = absolute_folder_of(budget_file);
    std::error_code unreadable;
    for (FilePath top = folder; top.has_relative_path(); top = top.parent_path()) {
        if (exists(top / ".git", unreadable)) return folder.lexically_relative(top).generic_string();
    }
    const std::string relative = folder.lexically_proximate(std::filesystem::current_path()).generic_string();
    return relative.starts_with("..") ? folder.generic_string() : relative;
}

}  // namespace tilecost
