#include "analyzer/importers/unity_project/name_matching.hpp"

#include <algorithm>

#include "analyzer/io/paths.hpp"
#include "analyzer/io/unicode_forms.hpp"
#include "model/base/names.hpp"
#include "reports/printers/utf8.hpp"

namespace tilecost::unity {
namespace {

std::string folded_name(std::string_view text) {
    return case_folded(repair_utf8(text));
}

template <class Test>
bool any_spelling(std::string_view name, NameKind kind, const Test& test) {
    if (kind == NameKind::Level) return test(name);
    for (std::size_t start = 0;; ++start) {
        const std::string_view rest = name.substr(start);
        if (test(rest) || test(rest.substr(0, rest.rfind('.')))) return true;
        if ((start = name.find('/', start)) == std::string_view::npos) return false;
    }
}

}  // namespace

std::vector<std::string> matching_names(const std::vector<std::string>& candidates, std::string_view typed,
                                        NameKind kind) {
    std::string wanted(typed);
    if (kind == NameKind::File) {
        std::ranges::replace(wanted, '\\', '/');
        if (wanted.starts_with("./")) wanted.erase(0, 2);
    }
    if (std::ranges::find(candidates, wanted) != candidates.end()) return {wanted};
    const std::string folded = folded_name(wanted);
    std::vector<std::string> exact, other_case, by_glob;
    for (const std::string& name : candidates) {
        const std::string its_folded = folded_name(name);
        // The shell completes a path from the working folder, which may be above the project.
        const bool ends_typed_path = kind == NameKind::File && folded.ends_with('/' + its_folded);
        if (any_spelling(name, kind, [&](std::string_view text) { return text == wanted; })) {
            exact.push_back(name);
        } else if (ends_typed_path ||
                   any_spelling(its_folded, kind, [&](std::string_view text) { return text == folded; })) {
            other_case.push_back(name);
        } else if (any_spelling(its_folded, kind, [&](std::string_view text) {
                       // "Level*" means names, not all that lies in a folder "Levels".
                       const bool is_name =
                           kind == NameKind::Level || text.find('/') == std::string_view::npos;
                       return (is_name || folded.find('/') != std::string::npos) &&
                              glob_matches(folded, text);
                   })) {
            by_glob.push_back(name);
        }
    }
    if (!exact.empty()) return exact;
    return other_case.empty() ? by_glob : other_case;
}

std::string name_hint(const std::vector<std::string>& candidates, std::string_view typed, NameKind kind) {
    std::vector<std::string> names = candidates;
    if (kind == NameKind::File) std::ranges::transform(names, names.begin(), stem_of);
    const std::vector<std::string_view> views(names.begin(), names.end());
    return spelling_hint(kind == NameKind::File ? stem_of(typed) : typed, views);
}

}  // namespace tilecost::unity
