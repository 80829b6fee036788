#include "model/scenario/derivation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "model/base/names.hpp"
#include "model/frame/validate.hpp"
#include "model/scenario/values.hpp"
#include "model/urp/build_frame.hpp"
#include "model/urp/value_words.hpp"

namespace tilecost {
namespace {

class SettingsSource : public Source {
  public:
    explicit SettingsSource(Derivation start) : start_(std::move(start)) {}

    [[nodiscard]] std::string name() const override { return start_.source.settings.name; }
    [[nodiscard]] bool is_derived() const override { return true; }
    [[nodiscard]] Built build(const Overrides& overrides) const override { return derive(start_, overrides); }

  private:
    Derivation start_;
};

std::vector<std::string> set_by_typed_name(Derivation& derivation, std::string_view name,
                                           std::string_view typed) {
    urp::Settings& settings = derivation.source.settings;
    const urp::Settings before = settings;
    std::vector<std::string> changes;
    for (urp::Entry& entry : urp::set_by_name(settings, name, typed)) {
        const std::optional<urp::Entry> was = urp::get(before, entry.path);
        const auto words = [&](const urp::Entry& one) { return urp::value_words(*one.setting, one.value); };
        if (!was || was->value != entry.value) {
            changes.push_back(fmt::format("{}{} to {}", urp::entry_label(settings, entry),
                                          was ? " from " + words(*was) : "", words(entry)));
        }
        derivation.set.push_back(std::move(entry));
    }
    return changes;
}

/// After the knobs, since they can change the target, and what is assumed depends on it.
void assume_the_screen(Derivation& derivation) {
    urp::Settings& settings = derivation.source.settings;
    std::string figures;
    std::string options;
    if (derivation.resolution_is_assumed) {
        settings.resolution = urp::assumed_resolution(settings.target);
        figures =
            fmt::format("{} of {}x{}", settings.target == urp::Target::Quest ? "an eye texture" : "a screen",
                        settings.resolution.width, settings.resolution.height);
        options = "--resolution";
    }
    if (derivation.fps_is_assumed) {
        settings.fps = urp::assumed_fps(settings.target);
        figures += fmt::format("{}{} fps", figures.empty() ? "" : " at ", settings.fps);
        options += options.empty() ? "--fps" : " and --fps";
    }
    if (!figures.empty())
        derivation.source.assumptions.push_back(
            fmt::format("This assumes {}. Give your own with {}.", figures, options));
}

/// So that a failure names a file that can be opened from here.
Frame build_at_its_lines(const Derivation& derivation) {
    try {
        return urp::build_frame(derivation.source);
    } catch (const urp::SettingsFail& fail) {
        const bool was_typed = std::ranges::count(derivation.set, fail.path, &urp::Entry::path) > 0;
        const Place place = was_typed ? Place{} : derivation.place_of(fail.path);
        throw urp::SettingsFail(place.file.empty() ? Place{derivation.input()} : place, fail.path, fail.cause,
                                fail.fix);
    }
}

std::string derived_frame_name(const Derivation& derivation) {
    std::string name = derivation.source.settings.name;
    if (!derivation.scene.empty()) name += ": " + scene_name(derivation.scene);
    if (!derivation.quality.empty()) name += (derivation.scene.empty() ? ": " : ", ") + derivation.quality;
    return name;
}

}  // namespace

Place Derivation::place_of(std::string_view path) const {
    const Place* place = source.place_of(path);
    if (place == nullptr) return {};
    if (folder.empty() || folder == ".") return *place;
    return {folder + (folder.ends_with('/') ? "" : "/") + place->file, place->position};
}

Built derive(Derivation start, const Overrides& overrides) {
    const auto derivation = std::make_shared<Derivation>(std::move(start));
    derivation->resolution_is_assumed = derivation->source.place_of("resolution") == nullptr;
    derivation->fps_is_assumed = derivation->source.place_of("fps") == nullptr;
    Built built;
    // A new feature's type comes before its values, also where a script has sorted the keys of a report's
    // "set".
    Overrides ordered = overrides;
    std::stable_partition(ordered.begin(), ordered.end(), [](const Override& one) {
        return one.option == "set" && split_pair(one.value).first.ends_with(".type");
    });
    for (const Knob& knob : knobs()) {
        for (const Override& one : ordered) {
            if (one.option != knob.option) continue;
            if (knob.set != nullptr) {
                std::vector<std::string> changes = knob.set(*derivation, one.value);
                // A screen or a platform that was so already is no what-if that failed to take.
                const bool is_setting = knob.option == "set" || knob.option == "msaa";
                if (is_setting || !changes.empty())
                    built.effects.push_back({kind_of(knob), one.value, std::move(changes)});
            } else if (knob.edit != nullptr) {
                derivation->edits.push_back(one);
            } else {
                throw InputError(
                    {derivation->input()},
                    fmt::format("--{} picks from a Unity project, and this is a settings file.", knob.option),
                    "Give tilecost the project's folder, or leave the option out.");
            }
        }
    }
    assume_the_screen(*derivation);
    derivation->unpriced = urp::all_unpriced(derivation->source);
    built.frame = build_at_its_lines(*derivation);
    built.frame.name = derived_frame_name(*derivation);
    built.frame.file = derivation->input();
    for (WhatIfEffect& effect : apply_overrides(built.frame, derivation->edits))
        built.effects.push_back(std::move(effect));
    validate(built.frame);
    built.derivation = derivation;
    return built;
}

Frame frame_with(const Derivation& derivation, const urp::Settings& settings) {
    Frame frame = urp::build_frame(settings);
    // Other settings may not draw the pass or texture that an edit names.
    Overrides edits = derivation.edits;
    std::erase_if(edits, [&](const Override& edit) {
        if (edit.option == "without")
            return std::ranges::none_of(
                frame.passes, [&](const Pass& pass) { return glob_matches(edit.value, pass.name); });
        return edit.option == "set-format" &&
               std::ranges::none_of(frame.resources, [&](const Resource& texture) {
                   return glob_matches(split_pair(edit.value).first, texture.name);
               });
    });
    apply_overrides(frame, edits);
    return frame;
}

std::shared_ptr<const Source> source_of(Derivation start) {
    return std::make_shared<SettingsSource>(std::move(start));
}

urp::Target target_named(std::string_view platform) {
    if (const auto target = from_name<urp::Target>(platform)) return *target;
    throw InputError(
        {}, fmt::format("What URP draws on the platform \"{}\" is not known to tilecost.", platform),
        "For a project or a settings file, choose " + choices_text(enum_names(urp::Target{})) + ".");
}

std::vector<std::string> set_screen_size(Derivation& derivation, std::string_view value) {
    Extent& size = derivation.source.settings.resolution;
    const Extent was = std::exchange(size, parse_resolution("resolution", value));
    if (std::exchange(derivation.resolution_is_assumed, false) || was == size) return {};
    return {fmt::format("the screen from {}x{}", was.width, was.height)};
}

std::vector<std::string> set_frame_rate(Derivation& derivation, std::string_view value) {
    double& fps = derivation.source.settings.fps;
    const double was = std::exchange(fps, parse_fps("fps", value));
    if (std::exchange(derivation.fps_is_assumed, false) || was == fps) return {};
    return {fmt::format("{}", was)};
}

std::vector<std::string> set_asset_msaa(Derivation& derivation, std::string_view value) {
    return set_by_typed_name(derivation, "asset.m_MSAA", value);
}

std::vector<std::string> set_build_target(Derivation& derivation, std::string_view value) {
    urp::Target& target = derivation.source.settings.target;
    const urp::Target was = std::exchange(target, target_named(value));
    if (was == target) return {};
    return {std::string(name_of(was))};
}

std::vector<std::string> set_named_setting(Derivation& derivation, std::string_view value) {
    const auto [name, typed] = split_pair(value);
    return set_by_typed_name(derivation, name, typed);
}

}  // namespace tilecost
