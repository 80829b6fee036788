#include "analyzer/importers/budget/unchecked_frames.hpp"

#include <algorithm>
#include <array>

#include "analyzer/importers/budget/budget_paths.hpp"
#include "analyzer/importers/capture/import_capture.hpp"
#include "analyzer/io/paths.hpp"
#include "model/base/names.hpp"

namespace tilecost {
namespace {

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
