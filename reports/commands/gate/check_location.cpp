#include "reports/commands/gate/check_location.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <filesystem>

namespace tilecost {
namespace {

std::string path_below(const std::string& folder, const std::string& path) {
    return (std::filesystem::path(folder) / path).lexically_normal().generic_string();
}

/// "Assets\Outline.cs:42". A path on the exporting machine means nothing to a forge.
std::optional<ForgeLocation> source_location(const GateReport& report, std::string source) {
    std::ranges::replace(source, '\\', '/');
    if (source.empty() || is_absolute_path(source)) return std::nullopt;
    const std::size_t colon = std::min(source.find(':'), source.size());
    std::uint32_t line = 1;
    if (colon < source.size())
        std::from_chars(source.data() + colon + 1, source.data() + source.size(), line);
    if (colon == 0) return std::nullopt;
    const auto& root = report.verdict.budgets.source_root;
    return ForgeLocation{
        path_below(root ? path_below(report.folder_in_repository, *root) : "", source.substr(0, colon)),
        std::max(line, 1U)};
}

/// The line of the first setting to blame that a file holds.
std::optional<ForgeLocation> setting_location(const GateReport& report, CheckRef ref) {
    const GateFrame& gated = ref.frame.gated;
    for (const std::size_t cause : ref.check.causes) {
        const auto& setting = ref.frame.diff->changes[cause].setting;
        if (!setting || setting->place.file.empty()) continue;
        const std::string path =
            gated.project_folder.empty() ? gated.path : path_below(gated.project_folder, setting->place.file);
        return ForgeLocation{path_below(report.folder_in_repository, path),
                             std::max(setting->place.position.line, 1U)};
    }
    return std::nullopt;
}

}  // namespace

bool is_absolute_path(std::string_view path) {
    return path.starts_with('/') || path.find(":/") == 1;
}

ForgeLocation frame_file_location(const GateReport& report, CheckRef ref) {
    const Frame& frame = ref.frame.frame();
    Position position;
    if (ref.check.culprit) {
        position = frame.passes[*ref.check.culprit].position;
    } else if (!ref.check.causes.empty()) {
        const auto resource = ref.frame.diff->changes[ref.check.causes.front()].resource.now;
        if (resource) position = frame.resources[*resource].position;
    } else if (!ref.check.textures.empty()) {
        position = frame.resources[ref.check.textures.front()].position;
    }
    return {path_below(report.folder_in_repository, ref.frame.gated.path), std::max(position.line, 1U)};
}

ForgeLocation check_location(const GateReport& report, CheckRef ref) {
    if (ref.frame.gated.derivation)
        return setting_location(report, ref).value_or(frame_file_location(report, ref));
    if (ref.check.culprit) {
        if (auto source = source_location(report, ref.frame.frame().passes[*ref.check.culprit].source))
            return *source;
    }
    return frame_file_location(report, ref);
}

std::string check_fingerprint(const Verdict& verdict, CheckRef ref) {
    // FNV-1a. Forges keep fingerprints for as long as an alert lives, so this may never change.
    std::uint64_t hash = 0xCBF29CE484222325U;
    const GateFrame& gated = ref.frame.gated;
    const std::string frame = gated.quality.empty() ? gated.path : gated.path + '\0' + gated.quality;
    for (const char c : verdict.budget_of(ref.frame).name + '\0' + frame + '\0' + check_name(ref.check))
        hash = (hash ^ static_cast<unsigned char>(c)) * 0x100000001B3U;
    return fmt::format("{:016x}", hash);
}

}  // namespace tilecost
