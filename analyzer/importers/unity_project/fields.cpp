#include "analyzer/importers/unity_project/fields.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "analyzer/importers/unity_project/project_limits.hpp"
#include "model/base/decimal.hpp"
#include "model/base/quoted.hpp"

namespace tilecost::unity {

ObjectFields::ObjectFields(const UnityFile& file, const Document& document, const PlacedFile* scope)
    : file_(&file),
      scope_(scope),
      script_(document.script),
      line_(document.line),
      root_(file.parse(document)),
      holder_{file.path(), document.id} {}

ObjectFields::ObjectFields(const UnityFile& file, std::shared_ptr<const YamlNode> root)
    : file_(&file), line_(root->start.line), root_(std::move(root)) {}

void ObjectFields::add_instance(const UnityFile& file, const PlacedFile* scope, InstanceStep step,
                                const std::vector<Modification>* changes) {
    holder_.instances.insert(holder_.instances.begin(), std::move(step));
    if (changes != nullptr) layers_.push_back({&file, scope, changes});
}

const YamlNode& ObjectFields::node() const {
    static const YamlNode nothing;
    return root_ ? *root_ : nothing;
}

ObjectFields::Found ObjectFields::find(std::string_view path) const {
    for (auto layer = layers_.rbegin(); layer != layers_.rend(); ++layer) {
        for (auto change = layer->changes->rbegin(); change != layer->changes->rend(); ++change) {
            if (change->path == path)
                return {layer->file, layer->scope, change->value, change->line, nullptr, &*change};
        }
    }
    const YamlNode& stored = node().at_path(path);
    return stored ? Found{file_, scope_, stored.text, stored.start.line, &stored} : Found{};
}

std::optional<double> ObjectFields::number(std::string_view path) const {
    const Found found = find(path);
    if (found.file == nullptr) return std::nullopt;
    if (found.node != nullptr && (*found.node)["fileID"]) return reference_of(*found.node) ? 1 : 0;
    if (found.change != nullptr && found.text.empty()) return found.change->reference ? 1 : 0;
    if (const std::optional<double> value = parse_decimal(found.text)) return value;
    constexpr double largest = std::numeric_limits<float>::max();
    if (found.text == "Infinity" || found.text == "-Infinity")
        return found.text.starts_with('-') ? -largest : largest;
    if (found.text == "true" || found.text == "false") return found.text == "true" ? 1 : 0;
    refuse(path, fmt::format("{} must be a number, but it is {}.", path, in_quotes(found.text)),
           "Set it again in Unity's Inspector, or mend this line.");
}

std::int64_t ObjectFields::integer(std::string_view path, std::int64_t otherwise) const {
    const std::optional<double> value = number(path);
    return value ? static_cast<std::int64_t>(std::clamp(*value, -1e18, 1e18)) : otherwise;
}

ObjectLink ObjectFields::link(std::string_view path) const {
    const Found found = find(path);
    if (found.file == nullptr) return {};
    return {found.change != nullptr ? found.change->reference : reference_of(*found.node), found.file,
            found.scope, found.line};
}

std::size_t ObjectFields::size(std::string_view path, std::size_t stored) const {
    const std::string size_path = fmt::format("{}.Array.size", path);
    if (!has(size_path)) return stored;
    const std::int64_t count = integer(size_path, 0);
    if (count < 0 || count > static_cast<std::int64_t>(limits::list_items)) {
        refuse(size_path,
               fmt::format("The size of {} must be from 0 to {}, but it is {}.", path, limits::list_items,
                           count),
               "Revert this override in Unity's Inspector.");
    }
    return static_cast<std::size_t>(count);
}

std::vector<ObjectLink> ObjectFields::links(std::string_view path) const {
    std::vector<ObjectLink> items(size(path, node().at_path(path).children.size()));
    for (std::size_t i = 0; i < items.size(); ++i) items[i] = link(fmt::format("{}.Array.data[{}]", path, i));
    return items;
}

std::vector<std::int32_t> ObjectFields::integers(std::string_view path) const {
    std::vector<std::int32_t> items = packed_integers(node().at_path(path));
    items.resize(size(path, items.size()));
    for (std::size_t i = 0; i < items.size() && !layers_.empty(); ++i) {
        items[i] = static_cast<std::int32_t>(integer(fmt::format("{}.Array.data[{}]", path, i), items[i]));
    }
    return items;
}

Place ObjectFields::place(std::string_view path) const {
    const Found found = find(path);
    if (found.file != nullptr) return {found.file->path(), {found.line}};
    return file_ == nullptr ? Place{} : Place{file_->path(), {line_}};
}

void ObjectFields::refuse(std::string_view path, const std::string& cause, const std::string& fix) const {
    const Found found = find(path);
    const UnityFile* file = found.file != nullptr ? found.file : file_;
    throw InputError({file != nullptr ? file->shown() : "", place(path).position}, cause, fix);
}

const UnityFile& AssetStore::file(const std::string& path) {
    if (const auto known = files_.find(path); known != files_.end()) return known->second;
    return files_.try_emplace(path, *tree_.open(path), path, tree_.shown(path), FileUse::Asset).first->second;
}

ObjectFields AssetStore::project_settings(const std::string& name) {
    const std::string path = "ProjectSettings/" + name + ".asset";
    if (!files_.contains(path) && !tree_.has(path)) return {};
    const UnityFile& settings = file(path);
    return {settings, settings.documents().front()};
}

ObjectFields AssetStore::follow(const ObjectLink& link, AssetKind kind) {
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

ObjectLink link_at(const ObjectFields& owner, const YamlNode& node) {
    return node ? ObjectLink{reference_of(node), &owner.file(), nullptr, node.start.line} : ObjectLink{};
}

}  // namespace tilecost::unity
