#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "analyzer/importers/unity_project/patch.hpp"
#include "model/urp/value_words.hpp"

namespace {

/// An input is a whole project: a line "==> PATH" starts each file. "==> PATH -> TARGET" is a link.
tilecost::MemoryFiles fuzzed_projects_files(std::string_view input) {
    constexpr std::string_view marker = "==> ";
    tilecost::MemoryFiles files;
    for (std::size_t at = input.find(marker); at != std::string_view::npos;) {
        const std::size_t next = input.find(marker, at + marker.size());
        const std::string_view file = input.substr(0, next).substr(at + marker.size());
        const std::string_view title = file.substr(0, std::min<std::size_t>(file.find('\n'), 200));
        const std::size_t arrow = title.find(" -> ");
        const std::string path = "/game/" + std::string(title.substr(0, arrow));
        if (arrow != std::string_view::npos) {
            files.add_link(path, std::string(title.substr(arrow + 4)));
        } else {
            files.add(path, std::string(file.substr(std::min(title.size() + 1, file.size()))));
        }
        at = next;
    }
    return files;
}

void resolve_and_patch_fuzzed_project(const tilecost::unity::Project& project,
                                      const tilecost::unity::Selection& selection) {
    using namespace tilecost;
    const unity::Resolved resolved = project.resolve(selection);
    std::vector<urp::Entry> changes;
    for (const urp::Entry& entry : urp::list_values(resolved.source.settings)) {
        const std::vector<urp::Value> values =
            urp::values_to_try(*entry.setting, resolved.source.settings.version);
        if (entry.setting->is_adjustable() && !values.empty() && changes.size() < 100) {
            changes.push_back({entry.path, entry.setting, values.front()});
        }
    }
    unity::write_patch(project, resolved, changes);
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace tilecost;
    try {
        const MemoryFiles files = fuzzed_projects_files({reinterpret_cast<const char*>(data), size});
        const unity::Project project(files, unity::find_project(files, "/").value_or("/game"));
        (void)project.warnings({});
        // Naming the patch's other levels and scenes resolves them too.
        resolve_and_patch_fuzzed_project(project, {});
        for (const std::string& profile : project.profiles("*")) (void)project.resolve({.profile = profile});
    } catch (const InputError&) {
        return 0;
    }
    return 0;
}
