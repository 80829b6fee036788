#include "analyzer/importers/unity_project/installation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <optional>

#include "analyzer/importers/unity_project/unity_file.hpp"
#include "analyzer/io/json_document.hpp"
#include "analyzer/io/paths.hpp"
#include "model/base/limits.hpp"
#include "model/base/names.hpp"
#include "reports/printers/utf8.hpp"

namespace tilecost::unity {
namespace {

constexpr std::string_view urp_package = "com.unity.render-pipelines.universal";

std::string project_text(const ProjectTree& tree, const std::string& path) {
    std::string text = tree.read(path, tilecost::limits::frame_file_bytes);
    refuse_pointer_or_conflict(text, tree.shown(path));
    return text;
}

std::optional<JsonValue> dependencies_of(const std::optional<JsonDocument>& document) {
    return document ? document->root().find("dependencies") : std::nullopt;
}

void read_editor(const ProjectTree& tree, Installation& installation) {
    const std::string path = "ProjectSettings/ProjectVersion.txt";
    const std::string text = project_text(tree, path);
    constexpr std::string_view key = "m_EditorVersion:";
    const std::size_t at = std::min(text.find(key), text.size());
    const std::size_t start = std::min(text.find_first_not_of(" \t", at + key.size()), text.size());
    installation.editor = repair_utf8(
        text.substr(start, std::min<std::size_t>(text.find_first_of(" \r\n", start) - start, 32)));
    installation.editor_place = {
        path, {1 + static_cast<std::uint32_t>(std::ranges::count(text.substr(0, at), '\n')), 0}};
    const char* const end = installation.editor.data() + installation.editor.size();
    const auto major = std::from_chars(installation.editor.data(), end, installation.major);
    if (major.ec != std::errc{} || major.ptr == end ||
        std::from_chars(major.ptr + 1, end, installation.minor).ec != std::errc{}) {
        throw InputError(
            {tree.shown(path), {1, 0}}, "This file names no version of Unity.",
            "It needs a line such as \"m_EditorVersion: 6000.0.50f1\". Restore it from version control.");
    }
}

}  // namespace

std::optional<JsonDocument> read_project_json(const ProjectTree& tree, const std::string& path) {
    if (!tree.has(path)) return std::nullopt;
    return JsonDocument(project_text(tree, path), tree.shown(path));
}

urp::Version Installation::rules() const {
    if (major > 6000 || (major == 6000 && minor >= 5)) return urp::Version::Urp175;
    return major == 6000 && minor >= 3 ? urp::Version::Urp173 : urp::Version::Urp170;
}

std::string Installation::nearest_rules() const {
    if (major < 6000 || (major == 6000 && (minor == 0 || minor == 3 || minor == 5))) return {};
    return fmt::format("The project uses Unity {}. The rules of URP {} are the nearest that tilecost has.",
                       editor, name_of(rules()));
}

Installation read_installation(ProjectTree& tree) {
    Installation installation;
    read_editor(tree, installation);

    const std::optional<JsonDocument> manifest = read_project_json(tree, "Packages/manifest.json");
    const std::optional<JsonDocument> lock = read_project_json(tree, "Packages/packages-lock.json");
    const std::optional<JsonValue> asked = dependencies_of(manifest);
    const std::optional<JsonValue> locked = dependencies_of(lock);
    if (asked) {
        for (const JsonValue package : asked->members()) {
            if (!package.is_string() || !package.text().starts_with("file:")) continue;
            std::string folder(package.text().substr(5));
            std::ranges::replace(folder, '\\', '/');
            tree.add_package_folder(joined_path("Packages", folder));
        }
    }

    const std::optional<JsonValue> urp_lock = locked ? locked->find(urp_package) : std::nullopt;
    const std::optional<JsonValue> source = urp_lock ? urp_lock->find("source") : std::nullopt;
    const std::optional<JsonDocument> embedded =
        read_project_json(tree, fmt::format("Packages/{}/package.json", urp_package));
    installation.has_urp = urp_lock || embedded || (asked && asked->find(urp_package)) || (!asked && !locked);
    if (embedded || (source && source->text() != "builtin" && source->text() != "registry")) {
        const std::optional<JsonValue> version = embedded ? embedded->root().find("version") : std::nullopt;
        installation.own_urp = fmt::format(
            "The project has its own copy of URP{}. Any change that was made to it is not priced.",
            version ? " " + version->string() : "");
    }
    return installation;
}

}  // namespace tilecost::unity
