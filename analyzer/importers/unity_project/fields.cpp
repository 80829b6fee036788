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

Fields::Fields(const UnityFile& file, const Document& document, const Placement* scope)
    : file_(&file),
      scope_(scope),
      script_(document.script),
      line_(document.line),
      root_(file.parse(document)),
      holder_{file.path(), document.id} {}

Fields::Fields(const UnityFile& file, std::shared_ptr<const YamlNode> root)
    : file_(&file), line_(root->start.line), root_(std::move(root)) {}

void Fields::add_instance(const UnityFile& file, const Placement* scope, InstanceStep step,
                          const std::vector<Modification>* changes) {
    holder_.instances.insert(holder_.instances.begin(), std::move(step));
    if (changes != nullptr) layers_.push_back({&file, scope, changes});
}

const YamlNode& Fields::node() const {
    static const YamlNode nothing;
    return root_ ? *root_ : nothing;
}

Fields::Found Fields::find(std::string_view path) const {
    for (auto layer = layers_.rbegin(); layer != layers_.rend(); ++layer) {
        for (auto change = layer->changes->rbegin(); change != layer->changes->rend(); ++change) {
            if (change->path == path)
                return {layer->file, layer->scope, change->value, change->line, nullptr, &*change};
        }
    }
    const YamlNode& stored = node().at_path(path);
    return stored ? Found{file_, scope_, stored.text, stored.start.line, &stored} : Found{};
}

std::optional<double> Fields::number(std::string_view path) const {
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

std::int64_t Fields::integer(std::string_view path, std::int64_t otherwise) const {
    const std::optional<double> value = number(path);
    return value ? static_cast<std::int64_t>(std::clamp(*value, -1e18, 1e18)) : otherwise;
}

Link Fields::link(std::string_view path) const {
    const Found found = find(path);
    if (found.file == nullptr) return {};
    return {found.change != nullptr ? found.change->reference : reference_of(*found.node), found.file,
            found.scope, found.line};
}

std::size_t Fields::size(std::string_view path, std::size_t stored) const {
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

std::vector<Link> Fields::links(std::string_view path) const {
    std::vector<Link> items(size(path, node().at_path(path).children.size()));
    for (std::size_t i = 0; i < items.size(); ++i) items[i] = link(fmt::format("{}.Array.data[{}]", path, i));
    return items;
}

std::vector<std::int32_t> Fields::integers(std::string_view path) const {
    std::vector<std::int32_t> items = packed_integers(node().at_path(path));
    items.resize(size(path, items.size()));
    for (std::size_t i = 0; i < items.size() && !layers_.empty(); ++i) {
        items[i] = static_cast<std::int32_t>(integer(fmt::format("{}.Array.data[{}]", path, i), items[i]));
    }
    return items;
}

Spot Fields::spot(std::string_view path) const {
    const Found found = find(path);
    if (found.file != nullptr) return {found.file->path(), found.line};
    return file_ == nullptr ? Spot{} : Spot{file_->path(), line_};
}

void Fields::refuse(std::string_view path, const std::string& cause, const std::string& fix) const {
    const Found found = find(path);
    const UnityFile* file = found.file != nullptr ? found.file : file_;
    throw InputError({file != nullptr ? file->shown() : "", {spot(path).line, 0}}, cause, fix);
}

}  // namespace tilecost::unity
