#include "analyzer/importers/unity_project/asset_store.hpp"

#include <algorithm>

namespace tilecost::unity {

const UnityFile& AssetStore::file(const std::string& path) {
    if (const auto known = files_.find(path); known != files_.end()) return known->second;
    return files_.try_emplace(path, *tree_.open(path), path, tree_.shown(path), FileUse::Asset).first->second;
}

Fields AssetStore::project_settings(const std::string& name) {
    const std::string path = "ProjectSettings/" + name + ".asset";
    if (!files_.contains(path) && !tree_.has(path)) return {};
    const UnityFile& settings = file(path);
    return {settings, settings.documents().front()};
}

Fields AssetStore::follow(const Link& link, AssetKind kind) {
    const Reference& reference = link.reference;
    if (!reference || reference.is_built_in()) return {};
    const UnityFile* target = link.file;
    if (!reference.guid.empty()) {
        const std::optional<std::string> path = tree_.find(reference.guid, kind);
        if (!path) return {};
        target = &file(*path);
    }
    if (const Document* document = target->find(reference.id)) return {*target, *document};
    const Document& last = target->documents().back();
    // An asset's objects are sorted by id. A gap among them is a deleted object; one past the end is a cut.
    if (reference.id == main_object_id || (reference.guid.empty() && reference.id > last.id)) {
        target->refuse_as_cut(last.line + static_cast<std::uint32_t>(std::ranges::count(last.text, '\n')),
                              "the object " + std::to_string(reference.id) + " is missing");
    }
    return {};
}

Link link_at(const Fields& owner, const YamlNode& node) {
    return node ? Link{reference_of(node), &owner.file(), nullptr, node.start.line} : Link{};
}

}  // namespace tilecost::unity
