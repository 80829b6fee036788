#include "analyzer/importers/unity_project/patch.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <tuple>

#include "analyzer/importers/unity_project/edited_file.hpp"
#include "analyzer/importers/unity_project/project_tree.hpp"
#include "analyzer/importers/unity_project/stored_values.hpp"

namespace tilecost::unity {
namespace {

/// How a value is written, or why it cannot be.
struct Writing {
    const Slot* slot = nullptr;
    std::string text;
    std::string_view why_not;
};

bool can_write_to(const ObjectHome& holder) {
    return ProjectTree::is_editable(holder.instances.empty() ? holder.file : holder.instances.front().file);
}

Writing writing_of(const Resolved& resolved, std::string_view path, const urp::Value& value) {
    const std::optional<urp::Entry> now = urp::get(resolved.source.settings, path);
    if (!now) return {.why_not = "The project has no such object yet. Add it in Unity."};
    if (now->value == value) return {};
    if (!now->setting->matters()) return {.why_not = "It changes no frame."};
    const auto found = resolved.slots->by_path.find(now->path);
    const double* number = std::get_if<double>(&value);
    if (found == resolved.slots->by_path.end() || number == nullptr) {
        return {.why_not = now->setting->section == urp::Section::Volume
                               ? "No Volume Profile has this override. Add it in Unity."
                               : "No file has a field that sets it. Change it in Unity."};
    }
    const Slot& slot = found->second;
    if (!std::ranges::all_of(slot.holders, [](const auto& holder) { return can_write_to(*holder); })) {
        return {.why_not = "Its file is in a package that is not the project's own."};
    }
    if (slot.only_value && *slot.only_value != *number)
        return {.why_not = "It is a blend of volumes whose weights are below 1."};
    const bool is_post_data = slot.key == "postProcessData" || slot.key == "m_PostProcessData";
    const bool is_reference = is_post_data || slot.key == "passMaterial" || slot.key == "texture";
    if (!is_reference) return {&slot, fmt::format("{}", *number)};
    if (*number == 0) return {&slot, "{fileID: 0}"};
    if (is_post_data)
        return {&slot,
                fmt::format("{{fileID: {}, guid: {}, type: 2}}", main_object_id, stock_post_process_guid)};
    return {.why_not = "It needs an asset. Choose one in Unity."};
}

class ProjectEdits {
  public:
    ProjectEdits(const Project& project, const Slots& slots) : project_(project), slots_(slots) {}

    /// False, with nothing written, if an earlier change gave one of these fields another value.
    bool write(const Slot& slot, const std::string& text) {
        const auto field_of = [&](const ObjectHome& holder) {
            std::vector<std::int64_t> ids = {holder.id};
            for (const InstanceStep& step : holder.instances) ids.push_back(step.instance);
            return std::tuple(holder.file, ids, slot.key);
        };
        for (const auto& holder : slot.holders) {
            const auto earlier = written_.find(field_of(*holder));
            if (earlier != written_.end() && earlier->second != text) return false;
        }
        for (const auto& holder : slot.holders) {
            written_[field_of(*holder)] = text;
            if (slot.is_volume_parameter) {
                object(holder->file, holder->id).set(slot.key + ".m_OverrideState", "1");
                object(holder->file, holder->id).set(slot.key + ".m_Value", text);
            } else if (const InstanceStep* step = overriding_step(*holder, slot.key)) {
                object(step->file, step->instance).set_override(step->target, slot.key, text);
            } else {
                object(holder->file, holder->id).set(slot.key, text);
            }
        }
        return true;
    }

    void finish(Patch& patch) const {
        for (const auto& file : files_) {
            const std::string diff = file.second.unified_diff();
            if (!diff.empty()) patch.files.push_back(file.first);
            patch.text += diff;
        }
    }

  private:
    EditedObject& object(const std::string& path, std::int64_t id) {
        if (!files_.contains(path)) files_.try_emplace(path, path, project_.read(path));
        return files_.at(path).object(id);
    }

    /// A value changes where it is now. If that file is a package's, or gives the scene a second camera too,
    /// the scene's own instance overrides it.
    const InstanceStep* overriding_step(const ObjectHome& holder, const std::string& key) {
        if (holder.instances.empty()) return nullptr;
        const InstanceStep* outermost = &holder.instances.front();
        if (slots_.placed_twice.contains(holder.file)) return outermost;
        for (const InstanceStep& step : holder.instances) {
            if (!object(step.file, step.instance).overrides(step.target, key)) continue;
            return ProjectTree::is_editable(step.file) ? &step : outermost;
        }
        return ProjectTree::is_editable(holder.file) ? nullptr : outermost;
    }

    const Project& project_;
    const Slots& slots_;
    std::map<std::string, EditedFile> files_;
    std::map<std::tuple<std::string, std::vector<std::int64_t>, std::string>, std::string> written_;
};

bool reads_any_file(const Project& project, const Selection& selection,
                    const std::vector<std::string>& files) {
    const auto is_edited = [&](const std::string& file) {
        return std::ranges::find(files, file) != files.end();
    };
    try {
        const Resolved other = project.resolve(selection);
        for (const auto& slot : other.slots->by_path) {
            for (const auto& holder : slot.second.holders) {
                if (is_edited(holder->file) ||
                    std::ranges::any_of(holder->instances, is_edited, &InstanceStep::file))
                    return true;
            }
        }
        return std::ranges::any_of(other.source.places,
                                   [&](const auto& place) { return is_edited(place.second.file); });
    } catch (const InputError&) {
        // A level without URP, or a scene that cannot be read, has no frame to change.
        return false;
    }
}

}  // namespace

bool can_hold(const Resolved& resolved, std::string_view path, const urp::Value& value) {
    return writing_of(resolved, path, value).why_not.empty();
}

Patch write_patch(const Project& project, const Resolved& resolved, std::span<const urp::Entry> changes) {
    Patch patch;
    ProjectEdits edits(project, *resolved.slots);
    for (auto change = changes.begin(); change != changes.end(); ++change) {
        if (std::ranges::find(change + 1, changes.end(), change->path, &urp::Entry::path) != changes.end())
            continue;
        Writing writing = writing_of(resolved, change->path, change->value);
        if (writing.slot != nullptr && !edits.write(*writing.slot, writing.text)) {
            writing.why_not = "Another camera shares its file, and needs another value.";
        }
        if (!writing.why_not.empty()) patch.left_out.push_back({change->path, std::string(writing.why_not)});
    }
    edits.finish(patch);
    if (patch.files.empty()) return patch;

    const Selection& picked = resolved.picked;
    for (const std::string& quality : project.all_qualities()) {
        if (quality != picked.quality &&
            reads_any_file(project, {picked.target, quality, picked.scene, picked.profile}, patch.files)) {
            patch.other_qualities.push_back(quality);
        }
    }
    for (const std::string& scene : project.scenes({picked.target, "", "", picked.profile})) {
        if (scene != picked.scene &&
            reads_any_file(project, {picked.target, picked.quality, scene, picked.profile}, patch.files)) {
            patch.other_scenes.push_back(scene);
        }
    }
    return patch;
}

}  // namespace tilecost::unity
