#include "analyzer/importers/budget/baseline_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "analyzer/importers/frame_file/frame_file.hpp"
#include "model/base/limits.hpp"

namespace tilecost {
namespace {

void require_baseline_kind(JsonValue object) {
    require_version_1(object, "baseline");
    if (object.find("price_model")) return;
    object.refuse(
        R"(This is not a baseline: it has no "price_model".)",
        R"(Point the budget file's "baseline" at another path; --update-baseline writes that file.)");
}

BaselineEntry read_baseline_entry(JsonValue object) {
    object.allow_keys("an entry of the baseline", {"budget", "file", "total_bytes", "frame"});
    return {.budget = object.at("budget").string(),
            .path = object.at("file").string(),
            .total_bytes = object.at("total_bytes").integer(0, max_bytes),
            .frame = read_frame(object.at("frame")),
            .position = object.position()};
}

}  // namespace

Baseline read_baseline(JsonValue object) {
    require_baseline_kind(object);
    object.allow_keys("a baseline", {"version", "price_model", "entries"});
    Baseline baseline{.file = object.file(),
                      .price_model = static_cast<int>(
                          object.at("price_model").integer(0, std::numeric_limits<int>::max()))};
    for (const JsonValue entry : object.at("entries").items())
        baseline.entries.push_back(read_baseline_entry(entry));
    baseline.sort();
    for (const BaselineEntry& entry : baseline.entries) {
        if (baseline.find(entry.budget, entry.path) == &entry) continue;
        throw InputError({baseline.file, entry.position},
                         fmt::format(R"({} in the budget "{}" has two entries.)", entry.path, entry.budget),
                         "The file was badly merged. Run this check again with --update-baseline.");
    }
    return baseline;
}

Baseline read_baseline_to_replace(const Files& files, const std::string& path) {
    if (!files.exists(path)) return {};
    std::string text = files.open(path).read_all(limits::frame_file_bytes);
    const bool was_baseline = text.find(R"("price_model")") != std::string::npos;
    if (text.empty()) return {};
    bool newer = false;
    try {
        const JsonDocument document(std::move(text), path);
        const auto version = document.root().find("version");
        newer = version && version->json() != "1";
        return read_baseline(document.root());
    } catch (const InputError&) {
        if (newer || !was_baseline) throw;
        return {};
    }
}

}  // namespace tilecost
