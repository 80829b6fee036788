#include "analyzer/importers/budget/budget_paths.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <deque>
#include <set>
#include <span>

#include "analyzer/importers/capture/import_capture.hpp"
#include "analyzer/io/paths.hpp"
#include "model/base/lookalikes.hpp"
#include "model/base/names.hpp"
#include "reports/printers/utf8.hpp"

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
        // Last, so that a folder which is also reached without a link keeps its own name.
        while (!links_.empty()) {
            const auto [link, rest] = links_.front();
            links_.pop_front();
            if (files_.kind(link) == FileKind::Folder) walk(link, rest);
        }
    }

    [[nodiscard]] const std::set<std::string>& found() const { return found_; }

  private:
    void walk(const std::string& at, std::span<const std::string> parts) {
        if (parts.empty()) {
            if (is_file(at) && !own_files_.contains(at)) found_.insert(relative_path(folder_, at));
        } else if (parts.front().find_first_of("*?") == std::string::npos) {
            walk(joined_path(at, parts.front()), parts.subspan(1));
        } else if (parts.front() == "**") {
            // Links can form a circle, or lead to one folder in very many ways.
            if (!walked_.emplace(files_.resolve(at).value_or(at), parts.size()).second) return;
            walk(at, parts.subspan(1));
            for (const FolderEntry& entry : entries_in(at)) {
                if (entry.kind == FileKind::Folder) walk(joined_path(at, entry.name), parts);
                if (entry.kind == FileKind::Link) links_.emplace_back(joined_path(at, entry.name), parts);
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
    std::set<std::pair<std::string, std::size_t>> walked_;
    std::deque<std::pair<std::string, std::span<const std::string>>> links_;
};

/// The first file or folder on the pattern's way whose name only looks like the pattern's.
std::optional<std::string> find_lookalike(const Files& files, const BudgetFile& budgets,
                                          const Pattern& pattern) {
    std::string at = folder_of(files.absolute(budgets.file));
    for (const auto& part : path_from_utf8(pattern.text)) {
        if (files.kind(at) != FileKind::Folder) break;
        for (const FolderEntry& entry : files.list(at)) {
            if (differ_by_composition(entry.name, path_to_utf8(part))) return entry.name;
        }
        at = joined_path(at, path_to_utf8(part));
    }
    return std::nullopt;
}

[[noreturn]] void refuse_unmatched_frames(const Files& files, const BudgetFile& budgets,
                                          const Pattern& pattern) {
    std::string fix =
        "Paths are relative to the budget file's folder. Were the frames exported and committed?";
    if (pattern.text.find(":/") == 1) {
        fix = "A drive letter exists on one machine only. Write the path from the budget file's folder.";
    } else if (files.kind(beside_budget(budgets.file, pattern.text)) == FileKind::Folder) {
        fix = fmt::format(R"(That is a folder. Write "{}", or give a Unity project as "project".)",
                          joined_path(pattern.text, "*.json"));
    } else if (const auto name = find_lookalike(files, budgets, pattern)) {
        fix = fmt::format(R"(There is "{}". {})", *name, composition_hint);
    }
    throw InputError({budgets.file, pattern.position},
                     fmt::format(R"("{}" matches no frame file.)", pattern.text), fix);
}

/// By its start alone, since a capture can take long to read.
bool looks_like_a_frame(const Files& files, const std::string& path) {
    const std::string extension = ascii_lower(extension_of(path));
    if (extension == ".rdc" || extension == ".gfxr") return true;
    constexpr auto text_extensions = std::to_array<std::string_view>({".json", ".jsonl", ".xml", ".gz"});
    if (std::ranges::count(text_extensions, extension) == 0) return false;
    try {
        InputStream stream = files.open(path);
        if (is_text_capture(stream)) return true;
        const std::string_view start = stream.peek(16'384);
        const auto has = [&](std::string_view key) { return start.find(key) != std::string_view::npos; };
        const bool is_report = has(R"("units")") || has(R"("price_model")") || has(R"("budgets")");
        return has(R"("version")") && !is_report &&
               (has(R"("textures")") || has(R"("passes")") || has(R"("graphs")") || has(R"("urp")"));
    } catch (const InputError&) {
        return false;
    }
}

}  // namespace

std::string beside_budget(const std::string& budget_file, const std::string& path) {
    const std::string joined = joined_path(folder_of(budget_file), path);
    return joined == "-" ? "./-" : joined;
}

std::string from_budget(const Files& files, const std::string& budget_file, const std::string& path) {
    return relative_path(folder_of(files.absolute(budget_file)), files.absolute(path));
}

void require_utf8_name(const std::string& file, const std::string& path) {
    if (repair_utf8(path) == path) return;
    throw InputError({repair_utf8(file)},
                     "This file's name is not UTF-8, so a budget or a baseline cannot hold it.",
                     "It may be Shift-JIS, from an archive that was made on Windows. Rename the file.");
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
    for (const std::string& path : paths) require_utf8_name(beside_budget(budgets.file, path), path);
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

std::vector<std::string> find_unchecked_frames(const Files& files, const BudgetFile& budgets,
                                               const std::set<std::string>& checked) {
    std::set<std::string> folders;
    for (const std::string& path : checked) folders.insert(folder_of(path));
    std::vector<std::string> unchecked;
    for (const std::string& folder : folders) {
        for (const FolderEntry& entry :
             files.list(files.absolute(beside_budget(budgets.file, joined_path(folder, "."))))) {
            const std::string path = joined_path(folder, entry.name);
            const bool is_ignored = std::ranges::any_of(
                budgets.ignore, [&](const Pattern& pattern) { return glob_matches(pattern.text, path); });
            if (entry.kind != FileKind::Folder && !entry.name.starts_with('.') && !checked.contains(path) &&
                !is_ignored && looks_like_a_frame(files, beside_budget(budgets.file, path))) {
                unchecked.push_back(path);
            }
        }
    }
    return unchecked;
}

}  // namespace tilecost
