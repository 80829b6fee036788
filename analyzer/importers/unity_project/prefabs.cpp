#include "analyzer/importers/unity_project/prefabs.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "analyzer/importers/unity_project/project_limits.hpp"

namespace tilecost::unity {
namespace {

bool is_hierarchy(ClassId id) {
    return id == ClassId::GameObject || id == ClassId::Transform || id == ClassId::RectTransform;
}

[[noreturn]] void refuse_prefab_limit(const Place& place, std::string_view what, std::uint64_t limit) {
    throw InputError(
        place, fmt::format("With this prefab there are more than {} {}, which is the limit.", limit, what),
        "Look for a prefab that was nested by mistake.");
}

void add_stand_ins(ObjectFile& objects) {
    std::unordered_map<std::int64_t, std::size_t> instances;
    for (std::size_t i = 0; i < objects.instances.size(); ++i)
        instances.emplace(objects.instances[i].document->id, i);
    for (const Document& document : objects.file.documents()) {
        if (!document.stripped) continue;
        const std::string_view text = document.text;
        const auto instance = instances.find(reference_after(text, text.find("m_PrefabInstance:")).id);
        if (instance == instances.end()) continue;
        const std::int64_t source_id =
            without_sign(reference_after(text, text.find("m_CorrespondingSourceObject:")).id);
        objects.stand_ins.emplace(without_sign(document.id),
                                  ObjectFile::StandIn{instance->second, source_id});
        objects.stand_in_ids.emplace(std::pair(instance->second, source_id), without_sign(document.id));
    }
}

}  // namespace

const InstanceChanges& ObjectFile::changes_of(std::size_t instance) const {
    const PrefabInstance& placed = instances[instance];
    if (placed.changes) return *placed.changes;
    const auto fields = file.parse(*placed.document);
    const YamlNode& stored = (*fields)["m_Modification"];
    InstanceChanges changes{.parent = reference_of(stored["m_TransformParent"]).id};
    for (const YamlNode& item : stored["m_Modifications"].children) {
        const std::string& path = item["propertyPath"].text;
        // Every instance has ten of these, and where a thing stands changes no price.
        if (path.starts_with("m_Local") || path == "m_RootOrder") continue;
        const Reference reference = reference_of(item["objectReference"]);
        changes.modifications[without_sign(reference_of(item["target"]).id)].push_back(
            {path, item["value"].text, reference,
             item[reference ? "objectReference" : "value"].key_start.line});
    }
    for (const char* list : {"m_RemovedComponents", "m_RemovedGameObjects"}) {
        for (const YamlNode& item : stored[list].children)
            changes.removed.insert(without_sign(reference_of(item).id));
    }
    return placed.changes.emplace(std::move(changes));
}

std::int64_t ObjectFile::outer_id(std::size_t instance, std::int64_t source_id) const {
    const auto stand_in = stand_in_ids.find({instance, without_sign(source_id)});
    return stand_in != stand_in_ids.end() ? stand_in->second
                                          : without_sign(instances[instance].document->id ^ source_id);
}

std::unique_ptr<ObjectFile> PrefabLibrary::read_scene(const std::string& path) {
    being_read_.clear();
    return read(path, FileUse::Scene);
}

std::unique_ptr<ObjectFile> PrefabLibrary::read(const std::string& path, FileUse use) {
    auto objects =
        std::make_unique<ObjectFile>(ObjectFile{UnityFile(*tree_.open(path), path, tree_.shown(path), use)});
    being_read_.push_back(path);
    for (const Document& document : objects->file.documents()) {
        if (document.stripped || is_hierarchy(document.class_id)) continue;
        if (document.class_id == ClassId::PrefabInstance) {
            add_instance(*objects, document);
        } else {
            objects->components.push_back(&document);
            ++objects->component_count;
        }
        const auto place = [&] { return Place{objects->file.shown(), {document.line, 0}}; };
        if (objects->component_count > limits::components) {
            refuse_prefab_limit(place(), "cameras, lights and volumes", limits::components);
        }
        if (objects->instance_count > limits::prefab_instances) {
            refuse_prefab_limit(place(), "prefab instances", limits::prefab_instances);
        }
        if (objects->depth > limits::prefab_depth) {
            refuse_prefab_limit(place(), "levels of nested prefabs", limits::prefab_depth);
        }
    }
    being_read_.pop_back();
    add_stand_ins(*objects);
    return objects;
}

void PrefabLibrary::add_instance(ObjectFile& objects, const Document& document) {
    const std::string_view text = document.text;
    const std::size_t key = text.rfind("m_SourcePrefab:");
    const Reference prefab = reference_after(text, key);
    if (prefab.guid.empty()) {
        if (reference_after(text, text.rfind("m_ParentPrefab:")))
            objects.old_format = Place{objects.file.path(), {document.line}};
        return;
    }
    auto known = by_guid_.find(prefab.guid);
    const auto line = [&] {
        return document.line + 1 + static_cast<std::uint32_t>(std::ranges::count(text.substr(0, key), '\n'));
    };
    const Source& source =
        known != by_guid_.end() ? known->second : source_of(prefab.guid, {objects.file.shown(), {line(), 0}});
    objects.instances.push_back({&document, prefab.guid, source.prefab.get(), source.is_absent});
    objects.has_absent_prefab = objects.has_absent_prefab || source.is_absent;
    ++objects.instance_count;
    if (!source.prefab) return;
    objects.component_count += source.prefab->component_count;
    objects.instance_count += source.prefab->instance_count;
    objects.depth = std::max(objects.depth, source.prefab->depth + 1);
    objects.has_absent_prefab = objects.has_absent_prefab || source.prefab->has_absent_prefab;
    if (!objects.old_format) objects.old_format = source.prefab->old_format;
}

const PrefabLibrary::Source& PrefabLibrary::source_of(const std::string& guid, const Place& place) {
    std::optional<std::string> path = tree_.find_own(guid, AssetKind::Prefab);
    if (!path && tree_.find_own(guid, AssetKind::Model)) return by_guid_[guid];
    if (!path) path = tree_.find(guid, AssetKind::Prefab);
    if (!path) return by_guid_[guid] = {nullptr, !tree_.find(guid, AssetKind::Model)};
    if (const auto first = std::ranges::find(being_read_, *path); first != being_read_.end()) {
        throw InputError(place,
                         fmt::format("A prefab contains itself: {} > {}.",
                                     fmt::join(first, being_read_.end(), " > "), *path),
                         "Remove this prefab instance, or restore the file from version control.");
    }
    if (being_read_.size() > limits::prefab_depth)
        refuse_prefab_limit(place, "levels of nested prefabs", limits::prefab_depth);
    std::unique_ptr<ObjectFile> prefab = read(*path, FileUse::Prefab);
    return by_guid_[guid] = {std::move(prefab)};
}

}  // namespace tilecost::unity
