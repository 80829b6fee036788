#include "analyzer/importers/unity_project/scene_objects.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "analyzer/importers/unity_project/project_limits.hpp"

namespace tilecost::unity {
namespace {

/// Calls `visit(placement, its changes, the object's id in its prefab)` from the innermost instance outwards.
template <class Visit>
void for_each_instance(SceneObject object, const Visit& visit) {
    std::int64_t id = object.id;
    for (const PlacedFile* at = object.in; at->outer != nullptr; at = at->outer) {
        const ObjectFile& outer = *at->outer->objects;
        visit(*at, outer.changes_of(at->instance), id);
        id = outer.outer_id(at->instance, id);
    }
}

bool is_of_kind(SceneObject object, ClassId class_id, std::string_view script) {
    const Document& document = *object.document();
    return document.class_id == class_id && document.script->name == script;
}

}  // namespace

const Document* SceneObject::document() const {
    return in == nullptr || in->objects == nullptr ? nullptr : in->objects->file.find(id);
}

SceneObjects::SceneObjects(const ObjectFile& scene) {
    collect(placements_.emplace_back(PlacedFile{0, &scene}));
}

const PlacedFile& SceneObjects::inner(const PlacedFile& outer, std::size_t instance) {
    const PlacedFile*& known = inner_[{outer.number, instance}];
    if (known == nullptr) {
        known = &placements_.emplace_back(
            PlacedFile{placements_.size(), outer.objects->instances[instance].source, &outer, instance});
    }
    return *known;
}

void SceneObjects::collect(const PlacedFile& placement) {
    const ObjectFile& objects = *placement.objects;
    for (const Document* document : objects.components) {
        const SceneObject component{&placement, without_sign(document->id)};
        if (!is_removed(component)) components_.push_back(component);
    }
    for (std::size_t i = 0; i < objects.instances.size(); ++i) {
        const PrefabInstance& instance = objects.instances[i];
        // Absent prefabs are only named, so a sample of them will do.
        const bool seeks_absent = placements_.size() < limits::components;
        if (instance.is_absent && seeks_absent) absent_prefabs_.push_back(&inner(placement, i));
        if (instance.source == nullptr) continue;
        if (instance.source->component_count > 0 || (instance.source->has_absent_prefab && seeks_absent)) {
            collect(inner(placement, i));
        }
    }
}

bool SceneObjects::is_removed(SceneObject object) {
    bool removed = false;
    for_each_instance(object, [&](const PlacedFile&, const InstanceChanges& changes, std::int64_t id) {
        removed = removed || changes.removed.contains(id);
    });
    return removed;
}

ObjectFields SceneObjects::fields(SceneObject object) const {
    const Document* document = object.document();
    if (document == nullptr) return {};
    ObjectFields fields(object.in->objects->file, *document, object.in);
    for_each_instance(object, [&](const PlacedFile& at, const InstanceChanges& changes, std::int64_t id) {
        const ObjectFile& outer = *at.outer->objects;
        const PrefabInstance& instance = outer.instances[at.instance];
        const auto own = changes.modifications.find(id);
        // A new override must spell the id as the prefab does, with its sign.
        const Document* stored = at.objects->file.find(id);
        fields.add_instance(
            outer.file, at.outer,
            {outer.file.path(), instance.document->id, {stored != nullptr ? stored->id : id, instance.guid}},
            own == changes.modifications.end() ? nullptr : &own->second);
    });
    return fields;
}

/// An object of a nested prefab may have no document in `objects`. Its id is then the instance's xor its own.
bool SceneObjects::locate(const ObjectFile& objects, std::int64_t id, std::vector<std::size_t>& way,
                          std::int64_t& found) {
    if (++search_steps_ > limits::search_steps) {
        throw InputError(
            {placements_.front().objects->file.shown(), {}},
            fmt::format(
                "Finding this scene's objects in its prefabs takes more than {} steps, which is the limit.",
                limits::search_steps),
            "Look for a prefab that was nested by mistake.");
    }
    if (const auto stand_in = objects.stand_ins.find(id); stand_in != objects.stand_ins.end()) {
        way.push_back(stand_in->second.instance);
        found = stand_in->second.source_id;
        const ObjectFile* source = objects.instances[way.back()].source;
        if (source == nullptr || locate(*source, found, way, found)) return true;
        way.pop_back();
        return false;
    }
    if (const Document* document = objects.file.find(id)) {
        found = id;
        return !document->stripped;
    }
    for (std::size_t i = 0; i < objects.instances.size(); ++i) {
        const PrefabInstance& instance = objects.instances[i];
        if (instance.source == nullptr) continue;
        way.push_back(i);
        if (locate(*instance.source, without_sign(id ^ instance.document->id), way, found)) return true;
        way.pop_back();
    }
    return false;
}

SceneObject SceneObjects::find(const PlacedFile& scope, std::int64_t id) {
    if (id == 0) return {};
    std::vector<std::size_t> way;
    std::int64_t found = 0;
    if (!locate(*scope.objects, without_sign(id), way, found)) {
        // It is in a model or an absent prefab, somewhere below an instance whose own place is known.
        const auto stand_in = scope.objects->stand_ins.find(without_sign(id));
        if (stand_in == scope.objects->stand_ins.end()) return {};
        return {&inner(scope, stand_in->second.instance), stand_in->second.source_id};
    }
    const PlacedFile* at = &scope;
    for (const std::size_t instance : way) at = &inner(*at, instance);
    return {at, found};
}

SceneObject SceneObjects::follow(const ObjectLink& link) {
    return link.scope == nullptr || !link.reference.guid.empty() ? SceneObject{}
                                                                 : find(*link.scope, link.reference.id);
}

SceneObject SceneObjects::root_of(const PlacedFile& unread) {
    for (const auto& target : unread.outer->objects->changes_of(unread.instance).modifications) {
        if (std::ranges::find(target.second, "m_Name", &Modification::path) != target.second.end())
            return {&unread, target.first};
    }
    return {&unread, 0};
}

const Modification* SceneObjects::find_override(SceneObject unread, std::string_view path) {
    const Modification* outermost = nullptr;
    for_each_instance(unread, [&](const PlacedFile&, const InstanceChanges& changes, std::int64_t id) {
        const auto own = changes.modifications.find(id);
        if (own == changes.modifications.end()) return;
        for (const Modification& change : own->second) {
            if (change.path == path) outermost = &change;
        }
    });
    return outermost;
}

std::string SceneObjects::name_of(SceneObject game_object) const {
    if (game_object.document() != nullptr) return fields(game_object).text("m_Name");
    // The nearest instance's name is the likeliest to be the prefab's own.
    const PlacedFile& unread = *game_object.in;
    const auto& targets = unread.outer->objects->changes_of(unread.instance).modifications;
    const auto root = targets.find(root_of(unread).id);
    if (root == targets.end()) return {};
    const auto name = std::ranges::find(root->second, "m_Name", &Modification::path);
    return name != root->second.end() ? name->value : "";
}

SceneObject SceneObjects::game_object_of(SceneObject transform) {
    if (!transform) return {};
    return transform.document() == nullptr ? root_of(*transform.in)
                                           : follow(fields(transform).link("m_GameObject"));
}

SceneObject SceneObjects::parent_of(SceneObject game_object, const ObjectFields& its_fields) {
    const auto& components = its_fields.node()["m_Component"].children;
    for (const YamlNode& item : components) {
        const SceneObject component{
            game_object.in, item.children.empty() ? 0 : without_sign(reference_of(item.children.front()).id)};
        const Document* document = component.document();
        if (document == nullptr ||
            (document->class_id != ClassId::Transform && document->class_id != ClassId::RectTransform))
            continue;
        if (const SceneObject father = follow(fields(component).link("m_Father")))
            return game_object_of(father);
        break;
    }
    if (!its_fields && game_object != root_of(*game_object.in)) return root_of(*game_object.in);
    // A prefab's root hangs where its instance says; a variant's, where the instance of the variant says.
    for (const PlacedFile* at = game_object.in; at->outer != nullptr; at = at->outer) {
        if (const SceneObject father =
                find(*at->outer, at->outer->objects->changes_of(at->instance).parent)) {
            return game_object_of(father);
        }
    }
    return {};
}

bool SceneObjects::is_active(SceneObject game_object) {
    if (!game_object) return false;
    std::vector<SceneObject> chain;
    bool active = true;
    for (SceneObject at = game_object; at && active;) {
        // An object counts as inactive until its chain is known, so one that is its own ancestor stays so.
        const auto known = active_.emplace(at, false);
        if (!known.second) {
            active = known.first->second;
            break;
        }
        chain.push_back(at);
        const ObjectFields its_fields = fields(at);
        const Modification* change = its_fields ? nullptr : find_override(at, "m_IsActive");
        active = its_fields.integer("m_IsActive", 1) != 0 && (change == nullptr || change->value != "0") &&
                 !is_removed(at);
        if (active) at = parent_of(at, its_fields);
    }
    for (const SceneObject object : chain) active_[object] = active;
    return active;
}

void SceneObjects::for_each_active(ClassId class_id, std::string_view script,
                                   const std::function<void(const Component&)>& visit) {
    for (const SceneObject object : components_) {
        if (!is_of_kind(object, class_id, script)) continue;
        Component component{object, {}, fields(object)};
        if (component.fields.integer("m_Enabled", 1) == 0) continue;
        component.game_object = follow(component.fields.link("m_GameObject"));
        if (is_active(component.game_object)) visit(component);
    }
}

std::map<SceneObject, SceneObject> SceneObjects::by_game_object(std::string_view script) {
    std::map<SceneObject, SceneObject> components;
    for (const SceneObject object : components_) {
        if (!is_of_kind(object, ClassId::MonoBehaviour, script)) continue;
        const std::string_view text = object.document()->text;
        const ObjectLink link{reference_after(text, text.find("m_GameObject:")), nullptr, object.in};
        if (const SceneObject owner = follow(link)) components.emplace(owner, object);
    }
    return components;
}

}  // namespace tilecost::unity
