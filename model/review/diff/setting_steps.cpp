#include "model/review/diff/setting_steps.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <tuple>

#include "model/review/diff/alignment.hpp"
#include "model/review/diff/difference_list.hpp"
#include "model/urp/setting_objects.hpp"
#include "model/urp/setting_paths.hpp"
#include "model/urp/sourced_settings.hpp"
#include "model/urp/value_words.hpp"

namespace tilecost::diffing {
namespace {

using How = SettingChange::How;

/// Gives two settings one shape, so that a path means the same thing in both.
class SettingsAligner {
  public:
    /// What is added or removed, by the path of the tick box that stands for it.
    std::map<std::string, SettingChange> lone_items;

    void align(Sides<urp::Settings>& both) {
        align_features({&both.was.renderer, &both.now.renderer}, "renderer.");
        const Shared top{{&both.was.renderer, &both.now.renderer}, {&both.was.volume, &both.now.volume}};
        align_overlays({&both.was.overlays, &both.now.overlays}, top, "");
        align_list<urp::OtherCamera>({&both.was.other_cameras, &both.now.other_cameras}, "other_cameras.");
        for (std::size_t i = 0; i < both.now.other_cameras.size(); ++i) {
            urp::OtherCamera& was = both.was.other_cameras[i];
            urp::OtherCamera& now = both.now.other_cameras[i];
            const std::string prefix = fmt::format("other_cameras.{}.", i);
            align_overlays({&was.overlays, &now.overlays}, align_own(was, now, top, prefix), prefix);
        }
    }

  private:
    struct Shared {
        Sides<urp::Renderer*> renderer;
        Sides<urp::Volume*> volume;
    };

    // Items are paired by name, and then by what else they have in common.
    static std::string pairing_key(const urp::RendererFeature& feature, bool by_name) {
        const std::string& script = feature.script_guid.empty() ? feature.script : feature.script_guid;
        return fmt::format("{} {} {}", index_of(feature.type), script, by_name ? feature.name : "");
    }
    template <class AnyCamera>
    static std::string pairing_key(const AnyCamera& item, bool by_name) {
        return by_name ? item.camera.name : item.camera.has_target() ? "texture" : "screen";
    }

    // Each turns the item off, and says what it is.
    static SettingChange turn_off(urp::RendererFeature& feature, std::size_t /*index*/) {
        feature.active = false;
        return {.path = "m_Active",
                .label = "The renderer feature",
                .name = std::string(urp::shown_name(feature))};
    }
    static SettingChange turn_off(urp::Overlay& overlay, std::size_t index) {
        overlay.camera.enabled = false;
        return {
            .path = "m_Enabled", .label = "The overlay camera", .name = urp::overlay_name(overlay, index)};
    }
    static SettingChange turn_off(urp::OtherCamera& other, std::size_t index) {
        other.camera.enabled = false;
        return {
            .path = "camera.m_Enabled", .label = "The camera", .name = urp::other_camera_name(other, index)};
    }

    template <class Item>
    void add_turned_off(std::vector<Item>& list, Item item, const std::string& prefix, How how) {
        SettingChange change = turn_off(item, list.size());
        change.how = how;
        change.path = fmt::format("{}{}.{}", prefix, list.size(), change.path);
        lone_items[change.path] = change;
        list.push_back(std::move(item));
    }

    /// The new items keep their indices, so that their paths are the ones that users see.
    template <class Item>
    void align_list(Sides<std::vector<Item>*> lists, const std::string& prefix) {
        Sides<std::vector<std::optional<std::uint32_t>>> partners;
        for (const Side side : both_sides) partners[side].resize(lists[side]->size());
        for (const bool by_name : {true, false}) {
            KeyedItems<std::string> items;
            for (const Side side : both_sides) {
                for (std::uint32_t i = 0; i < partners[side].size(); ++i) {
                    if (!partners[side][i])
                        items[side].emplace_back(pairing_key((*lists[side])[i], by_name), i);
                }
            }
            for (const Link& link : link_equal_keys(std::move(items))) {
                partners.was[link.was] = link.now;
                partners.now[link.now] = link.was;
            }
        }
        std::vector<Item> old_items;
        for (std::size_t i = 0; i < partners.now.size(); ++i) {
            if (const auto partner = partners.now[i]) {
                old_items.push_back((*lists.was)[*partner]);
            } else {
                add_turned_off(old_items, (*lists.now)[i], prefix, How::Added);
            }
        }
        for (std::size_t i = 0; i < partners.was.size(); ++i) {
            if (partners.was[i]) continue;
            old_items.push_back((*lists.was)[i]);
            add_turned_off(*lists.now, old_items.back(), prefix, How::Removed);
        }
        *lists.was = std::move(old_items);
    }

    void align_features(Sides<urp::Renderer*> renderers, const std::string& prefix) {
        align_list<urp::RendererFeature>({&renderers.was->features, &renderers.now->features},
                                         prefix + "features.");
    }

    /// Returns what the camera's overlays share.
    template <class AnyCamera>
    Shared align_own(AnyCamera& was, AnyCamera& now, Shared shared, const std::string& prefix) {
        if (was.renderer || now.renderer) {
            shared.renderer = {&was.renderer.emplace(was.renderer.value_or(*shared.renderer.was)),
                               &now.renderer.emplace(now.renderer.value_or(*shared.renderer.now))};
            align_features(shared.renderer, prefix + "renderer.");
        }
        if (was.volume || now.volume) {
            shared.volume = {&was.volume.emplace(was.volume.value_or(*shared.volume.was)),
                             &now.volume.emplace(now.volume.value_or(*shared.volume.now))};
        }
        return shared;
    }

    void align_overlays(Sides<std::vector<urp::Overlay>*> overlays, const Shared& shared,
                        const std::string& prefix) {
        align_list<urp::Overlay>(overlays, prefix + "overlays.");
        for (std::size_t i = 0; i < overlays.now->size(); ++i)
            align_own((*overlays.was)[i], (*overlays.now)[i], shared,
                      fmt::format("{}overlays.{}.", prefix, i));
    }
};

/// "Anti Aliasing (MSAA)" is known by its short form.
std::string short_label(const std::string& label) {
    const std::size_t open = label.rfind('(');
    return label.ends_with(')') && open != std::string::npos ? label.substr(open + 1, label.size() - open - 2)
                                                             : label;
}

SettingStep value_step(const urp::Settings& now, const urp::Entry& entry, const urp::Value& old_value) {
    const urp::Setting& setting = *entry.setting;
    const Sides<urp::Value> values{old_value, entry.value};
    SettingStep step;
    step.change = {.path = entry.path,
                   .label = short_label(urp::entry_label(now, entry)),
                   .value = values,
                   .words = {urp::value_words(setting, values.was), urp::value_words(setting, values.now)},
                   .inspector = setting.is_adjustable() ? urp::inspector_place(setting) : ""};
    step.apply = [path = entry.path, values](urp::Settings& settings, Side side) {
        urp::set(settings, path, values[side]);
    };
    step.can_matter = setting.storage.get != nullptr;
    // Of the fields that change no frame, only an effect is something that an artist would look for.
    step.is_always_told = step.can_matter ? setting.matters() : setting.section == urp::Section::Volume;
    step.comes_first = setting.section == urp::Section::Top;
    return step;
}

/// A member that has no row in the table of settings.
template <class Member>
SettingStep member_step(SettingChange change, const Sides<urp::Settings>& both, Member member) {
    SettingStep step{std::move(change)};
    step.apply = [member, was = member(both.was), now = member(both.now)](urp::Settings& settings,
                                                                          Side side) {
        member(settings) = side == Side::Old ? was : now;
    };
    return step;
}

void add_screen_and_light_steps(SettingSteps& found, urp::Settings& walked) {
    const Sides<urp::Settings>& both = found.aligned;
    if (both.was.resolution != both.now.resolution) {
        const Sides<std::string> words{value_text(both.was.resolution), value_text(both.now.resolution)};
        found.steps.push_back(member_step(
            {.path = "resolution",
             .label = "The resolution",
             .value = {words.was, words.now},
             .words = words},
            both, [](auto& settings) -> auto& { return settings.resolution; }));
        found.steps.back().comes_first = true;
    }
    const Sides<std::size_t> lights{both.was.scene.lights_2d.size(), both.now.scene.lights_2d.size()};
    if (lights.was == lights.now) return;
    found.steps.push_back(member_step(
        {.path = "scene.lights_2d",
         .label = "The number of 2D lights",
         .value = {static_cast<double>(lights.was), static_cast<double>(lights.now)},
         .words = {std::to_string(lights.was), std::to_string(lights.now)}},
        both, [](auto& settings) -> auto& { return settings.scene.lights_2d; }));
    walked.scene.lights_2d = both.now.scene.lights_2d;
}

const urp::CustomFeature* description_named(const urp::Settings& settings, const std::string& script) {
    const auto found = std::ranges::find(settings.custom_features, script, &urp::CustomFeature::script);
    return found == settings.custom_features.end() ? nullptr : &*found;
}

/// A description that comes or goes with its feature is part of that change.
void add_description_steps(SettingSteps& found) {
    Sides<urp::Settings>& both = found.aligned;
    for (const Side side : both_sides) {
        urp::Settings& other = both[opposite(side)];
        const auto lacking = urp::undescribed_features(other);
        for (const urp::CustomFeature& description : both[side].custom_features) {
            const urp::CustomFeature* theirs = description_named(other, description.script);
            if (theirs == nullptr && std::ranges::none_of(lacking, [&](const urp::RendererFeature* feature) {
                    return urp::description_of(both[side], *feature) == &description;
                })) {
                other.custom_features.push_back(description);
                continue;
            }
            if (theirs != nullptr && (side == Side::Old || *theirs == description)) continue;
            Sides<std::optional<urp::CustomFeature>> versions;
            versions[side] = description;
            if (theirs != nullptr) versions[opposite(side)] = *theirs;
            const auto word = [&](Side of) {
                return std::string(versions[of] ? "described" : "not described");
            };
            SettingStep& step = found.steps.emplace_back();
            step.change = {.how = How::Described,
                           .path = "custom_features",
                           .label = "The description of",
                           .name = description.script,
                           .value = {word(Side::Old), word(Side::New)}};
            step.apply = [versions, script = description.script](urp::Settings& settings, Side wanted) {
                std::erase_if(settings.custom_features,
                              [&](const urp::CustomFeature& each) { return each.script == script; });
                if (const auto& version = versions[wanted]) settings.custom_features.push_back(*version);
            };
        }
    }
}

}  // namespace

SettingSteps find_setting_steps(const urp::Settings& was, const urp::Settings& now) {
    SettingSteps found{{was, now}};
    SettingsAligner aligner;
    aligner.align(found.aligned);
    const urp::Settings& wanted = found.aligned.now;
    // Walked to the new values one by one, since a renderer's type decides which others it has.
    urp::Settings walked = found.aligned.was;
    add_screen_and_light_steps(found, walked);
    std::vector<urp::Entry> entries = urp::list_values(wanted);
    // A camera that draws to the screen lists no Output Texture.
    for (const urp::Entry& old : urp::list_values(walked)) {
        if (old.setting->key != "m_TargetTexture.m_Width") continue;
        if (const auto entry = urp::get(wanted, old.path)) entries.push_back(*entry);
    }
    for (const urp::Entry& entry : entries) {
        const std::optional<urp::Entry> old = urp::get(walked, entry.path);
        if (!old || old->value == entry.value) continue;
        urp::set(walked, entry.path, entry.value);
        SettingChange& change = found.steps.emplace_back(value_step(wanted, entry, old->value)).change;
        if (entry.setting->section == urp::Section::CustomFeature)
            change.name = urp::owner_name(wanted, urp::find_object(wanted, entry.path).value().object);
        if (const auto lone = aligner.lone_items.find(entry.path); lone != aligner.lone_items.end())
            std::tie(change.how, change.label, change.name) =
                std::tie(lone->second.how, lone->second.label, lone->second.name);
    }
    add_description_steps(found);
    return found;
}

}  // namespace tilecost::diffing
