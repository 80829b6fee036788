#include "model/urp/setting_paths.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "model/base/names.hpp"
#include "model/urp/setting_objects.hpp"
#include "model/urp/value_words.hpp"

namespace tilecost::urp {
namespace {

const Setting* row_of(const SettingObject& object, std::string_view key) {
    for (const Section section : {object.common, object.own}) {
        for (const Setting& setting : settings_of(section)) {
            if (setting.key == key) return &setting;
        }
    }
    return nullptr;
}

auto inert_slot(InertValues& values, std::string_view key) {
    return std::ranges::lower_bound(values, key, {}, &InertValues::value_type::first);
}

std::optional<Value> value_in(const SettingObject& object, const Setting& setting) {
    if (setting.storage.get == nullptr) {
        const auto slot = inert_slot(*object.inert, setting.key);
        if (slot == object.inert->end() || slot->first != setting.key) return std::nullopt;
        return slot->second;
    }
    std::optional<Value> value = setting.storage.get(object.address);
    if (setting.values.type != Type::Name) return value;
    return std::string(setting.values.choices[static_cast<std::size_t>(std::get<double>(*value))].word);
}

void store_in(const SettingObject& object, const Setting& setting, const Value& value) {
    if (setting.storage.set == nullptr) {
        auto slot = inert_slot(*object.inert, setting.key);
        if (slot == object.inert->end() || slot->first != setting.key)
            slot = object.inert->emplace(slot, setting.key, 0);
        slot->second = std::get<double>(value);
    } else if (setting.values.type == Type::Name) {
        const auto choices = setting.values.choices;
        setting.storage.set(object.address,
                            std::ranges::find(choices, std::get<std::string>(value), &Choice::word)->value);
    } else {
        setting.storage.set(object.address, value);
    }
}

[[noreturn]] void refuse_setting_name(const Settings& settings, std::string_view name, const Place& place) {
    std::vector<std::string> paths;
    for (const SettingObject& object : objects_of(settings)) {
        for (const Section section : {object.common, object.own}) {
            for (const Setting& setting : settings_of(section)) {
                paths.push_back(object.prefix + std::string(setting.key));
                // A key without its object, or the Inspector's label, is as good as a slip.
                if (ascii_lower(name) == ascii_lower(setting.key) ||
                    ascii_lower(name) == ascii_lower(setting.label))
                    throw InputError(place, fmt::format("There is no setting \"{}\".", name),
                                     fmt::format("Did you mean \"{}\"?", paths.back()));
            }
        }
    }
    std::vector<std::string_view> names(paths.begin(), paths.end());
    for (const Setting& setting : all_settings()) {
        if (!setting.short_name.empty()) names.push_back(setting.short_name);
    }
    throw InputError(place, fmt::format("There is no setting \"{}\".", name),
                     nearest_spelling(name, names) ? spelling_hint(name, names)
                                                   : "`tilecost settings` lists the names and paths.");
}

Value within_range(const Setting& setting, const Value& value) {
    const auto* number = std::get_if<double>(&value);
    const Values& values = setting.values;
    if (number == nullptr || std::isnan(*number)) return value;
    if (values.type == Type::Flag) return *number != 0 ? 1.0 : 0.0;
    if (values.type != Type::Whole && values.type != Type::Number) return value;
    return std::clamp(values.type == Type::Whole ? std::trunc(*number) : *number, values.least, values.most);
}

/// How many cameras, lights and features there are, but for those of a renderer that a camera has as its own.
std::size_t list_items(const Settings& settings) {
    std::size_t count =
        settings.renderer.features.size() + settings.overlays.size() + settings.scene.lights_2d.size();
    for (const OtherCamera& other : settings.other_cameras) count += 1 + other.overlays.size();
    return count;
}

/// The objects that a short name stands for. The main camera's come first.
std::vector<SettingObject> objects_with(const Settings& settings, const Setting& setting) {
    std::vector<SettingObject> objects = objects_of(settings);
    std::erase_if(objects, [&](const SettingObject& object) {
        return object.common != setting.section && object.own != setting.section;
    });
    return objects;
}

std::vector<Entry> set_by_short_name(Settings& settings, const Setting& setting, std::string_view typed,
                                     const Place& place) {
    const Value value = parse_value(setting, typed, place);
    const bool is_off = value == Value{0.0} &&
                        (setting.values.type != Type::Choice || setting.values.choices[0].word == "Off" ||
                         setting.values.choices[0].word == "None");
    const bool is_feature = setting.section > Section::Feature && setting.section < Section::CustomFeature;
    std::vector<Entry> entries;
    std::vector<SettingObject> objects = objects_with(settings, setting);
    if (objects.empty() && is_feature && setting.key == "m_Active") {
        if (is_off) return entries;
        const auto type = static_cast<FeatureType>(index_of(setting.section) - index_of(Section::Ssao));
        entries.push_back(set(settings,
                              fmt::format("renderer.features.{}.type", settings.renderer.features.size()),
                              std::string(name_of(type)), place));
        objects = objects_with(settings, setting);
    }
    if (objects.empty()) {
        const std::string_view lacks = is_feature ? "the renderer has no such feature"
                                       : setting.section == Section::Renderer2D
                                           ? "no camera has a 2D Renderer"
                                           : "the 2D Renderer has none";
        throw InputError(
            place, fmt::format("{} cannot be set: {}.", setting.label, lacks),
            is_feature ? fmt::format("First add it with {}=on.", settings_of(setting.section)[0].short_name)
                       : "Leave it out.");
    }
    if (!is_off) objects.resize(1);
    for (const SettingObject& object : objects) {
        // "on" keeps an intensity that is on already.
        const Value now = *value_in(object, setting);
        const bool stays = setting.values.type == Type::Number && now != Value{0.0} && value == Value{1.0} &&
                           typed.find('1') == std::string_view::npos;
        entries.push_back({object.prefix + std::string(setting.key), &setting, stays ? now : value});
        store_in(object, setting, entries.back().value);
    }
    return entries;
}

}  // namespace

std::vector<Entry> list_values(const Settings& settings) {
    std::vector<Entry> entries;
    for (const SettingObject& object : objects_of(settings)) {
        const auto list = [&](Section section) {
            for (const Setting& setting : settings_of(section)) {
                if (std::optional<Value> value = value_in(object, setting))
                    entries.push_back(
                        {object.prefix + std::string(setting.key), &setting, std::move(*value)});
            }
        };
        list(object.common);
        const bool draws_to_screen =
            object.own == Section::TargetTexture && !static_cast<const Camera*>(object.address)->has_target();
        if (object.own != object.common && !draws_to_screen) list(object.own);
    }
    return entries;
}

std::optional<Entry> get(const Settings& settings, std::string_view path) {
    const std::optional<ObjectAndKey> found = find_object(settings, path);
    const Setting* setting = found ? row_of(found->object, found->key) : nullptr;
    std::optional<Value> value = setting != nullptr ? value_in(found->object, *setting) : std::nullopt;
    if (!value) return std::nullopt;
    return Entry{found->object.prefix + found->key, setting, std::move(*value)};
}

Entry set(Settings& settings, std::string_view path, const Value& value, const Place& place) {
    const std::optional<ObjectAndKey> found = find_or_add_object(settings, path);
    const Setting* setting = found ? row_of(found->object, found->key) : nullptr;
    if (setting == nullptr) refuse_setting_name(settings, path, place);
    Entry entry{found->object.prefix + found->key, setting, checked_value(*setting, value, place)};
    store_in(found->object, *setting, entry.value);
    return entry;
}

bool set_stored(Settings& settings, std::string_view path, const Value& value, const Place& place) {
    const std::optional<ObjectAndKey> found = find_or_add_object(settings, path);
    const Setting* setting = found ? row_of(found->object, found->key) : nullptr;
    if (setting == nullptr) return false;
    store_in(found->object, *setting, checked_value(*setting, within_range(*setting, value), place));
    return true;
}

std::vector<Entry> set_by_name(Settings& settings, std::string_view name, std::string_view typed,
                               const Place& place) {
    if (const Setting* setting = find_short_name(name))
        return set_by_short_name(settings, *setting, typed, place);
    // A slip in an index must not add a camera or a feature; only a feature's type does.
    Settings changed = settings;
    Entry entry = set(changed, name, std::string(typed), place);
    if (list_items(changed) != list_items(settings) && entry.setting->key != "type")
        refuse_setting_name(settings, name, place);
    settings = std::move(changed);
    return {std::move(entry)};
}

std::string entry_label(const Settings& settings, const Entry& entry) {
    const std::optional<ObjectAndKey> found = find_object(settings, entry.path);
    const std::string owner = found ? owner_name(settings, found->object) : "";
    if (owner.empty()) return std::string(label_of(*entry.setting));
    return fmt::format(fmt::runtime(entry.setting->key == "m_Active" ? "{} \"{}\"" : "{} of {}"),
                       label_of(*entry.setting), owner);
}

}  // namespace tilecost::urp
