#include "reports/commands/tile_only/tile_only_report.hpp"

#include <fmt/format.h>

#include <array>
#include <map>
#include <string_view>

#include "model/base/names.hpp"
#include "model/review/tile_only/tile_only.hpp"
#include "reports/printers/json_values.hpp"
#include "reports/wording/phrases.hpp"

namespace tilecost {
namespace {

struct FeatureWords {
    std::string_view title;    ///< "the depth texture"
    std::string_view setting;  ///< what to change, as a sentence
};

/// In the order of `UrpFeature`.
constexpr auto feature_words = std::to_array<FeatureWords>({
    {"the depth texture",
     "Turn off Depth Texture in the URP Asset and on the camera; a pass that needs depth can "
     "have it from a prepass."},
    {"the opaque texture", "Turn off Opaque Texture in the URP Asset and on the camera."},
    {"TAA", "Set the camera's Anti-aliasing to No Anti-aliasing."},
    {"MSAA",
     "Disable Anti Aliasing (MSAA) in the URP Asset, unless the device's backbuffer is "
     "multisampled and resolves itself."},
    {"built-in post-processing",
     "On the Universal Renderer, turn off Post-processing, turn on Tile-Only Mode, and add "
     "the On Tile Post Processing feature."},
    {"HDR",
     "Turn off HDR in the URP Asset, or turn on Tile-Only Mode and add the On Tile Post "
     "Processing feature."},
    {"upscaling", "Set Render Scale to 1 and Upscaling Filter to Automatic in the URP Asset."},
    {"dynamic resolution", "Turn off dynamic resolution in the camera's Output settings."},
    {"IMGUI",
     "URP records this pass whether or not the game uses IMGUI. Turn on Tile-Only Mode on the "
     "Universal Renderer, which leaves it out, and move any OnGUI drawing to uGUI or UI Toolkit."},
    {"a sub-rect viewport", "Set the camera's Viewport Rect to the whole screen: 0, 0, 1, 1."},
    {"camera stacking",
     "Empty the base camera's Stack, and draw the overlay's objects with a Render Objects "
     "feature."},
    {"deferred rendering", "Set Rendering Path to Forward or Forward+ on the Universal Renderer."},
    {"an intermediate texture",
     "Set Intermediate Texture to Auto on the Universal Renderer, and look for a renderer feature, "
     "dynamic resolution, an sRGB conversion or a screen capture that asks for one."},
});
static_assert(feature_words.size() == enum_names(UrpFeature{}).size());

/// What to change where no feature of URP is the cause, as a sentence.
std::string_view general_remedy(TileOnlyRule rule) {
    switch (rule) {
        case TileOnlyRule::Sampled:
            return "Read it as an input attachment, which gives the shader its own pixel, or remove the "
                   "pass.";
        case TileOnlyRule::NotRaster: return "Make it a raster pass, or remove it.";
        case TileOnlyRule::Interrupted:
            return "Move that pass before the camera's first draw or after its last.";
        case TileOnlyRule::Published: return "Do not set it as a global; read it as an input attachment.";
        case TileOnlyRule::OffTile: break;
    }
    return "Keep all its passes in one render pass, clear it on first use and discard it after the last.";
}

std::string times_text(std::uint32_t count) {
    return count == 1 ? "once" : count == 2 ? "twice" : fmt::format("{} times", count);
}

std::string off_tile_clause(const Frame& frame, const TileOnlyViolation& violation) {
    std::vector<std::string> facts;
    if (violation.render_passes > 1)
        facts.push_back(fmt::format("attached in {} render passes", violation.render_passes));
    if (violation.stores > 0) facts.push_back("stored " + times_text(violation.stores));
    if (violation.loads > 0) facts.push_back("loaded " + times_text(violation.loads));
    const std::string cause =
        violation.other_pass ? " because of " + frame.passes[*violation.other_pass].name : "";
    return fmt::format("{} goes through memory at {}{}; it is {}", frame.resources[violation.texture].name,
                       frame.passes[violation.pass].name, cause, listed(facts));
}

/// The pass, the texture and the bytes, as a sentence.
std::string fault_sentence(const Frame& frame, const TileOnlyViolation& violation, Units units) {
    const Pass& pass = frame.passes[violation.pass];
    const Resource& texture = frame.resources[violation.texture];
    std::string text;
    switch (violation.rule) {
        case TileOnlyRule::Sampled:
            text = fmt::format("{} {} {}", pass.name,
                               violation.as_global ? "reads every global, and so samples" : "samples",
                               texture.name);
            break;
        case TileOnlyRule::NotRaster:
            text = fmt::format("{} ({}) uses {} outside a render pass", pass.name, name_of(pass.type),
                               texture.name);
            break;
        case TileOnlyRule::Interrupted:
            text = fmt::format("{} ({}) interrupts the drawing to {}, which {} takes up again", pass.name,
                               name_of(pass.type), texture.name, frame.passes[*violation.other_pass].name);
            break;
        case TileOnlyRule::Published:
            text = fmt::format("{} sets {} as a global", pass.name, texture.name);
            break;
        case TileOnlyRule::OffTile: text = off_tile_clause(frame, violation); break;
    }
    if (frame.graphs.size() > 1) text = fmt::format("In {}, {}", frame.graphs[texture.graph], text);
    return violation.bytes == 0
               ? text + "; the mode forbids that, though it moves no bytes here."
               : fmt::format("{}: {} a frame off the tile.", text, size_text(violation.bytes, units));
}

std::string probable_cause_sentence(const TileOnlyViolation& violation) {
    const auto titles = texts_from(violation.features,
                                   [](UrpFeature each) { return feature_words.at(index_of(each)).title; });
    return fmt::format("Probable {}: {}.", titles.size() == 1 ? "cause" : "causes", listed(titles));
}

/// A few of each rule, so that one rule cannot bury the others.
void add_violations(Section& section, const Frame& frame, const TileOnlyResult& result, Units units,
                    const PlaceInGrid& place) {
    const std::size_t most_of_rule = section.output == Output::Workbook ? result.violations.size() : 8;
    std::map<TileOnlyRule, std::size_t> seen;
    std::size_t left_out = 0;
    for (const TileOnlyViolation& violation : result.violations) {
        if (++seen[violation.rule] > most_of_rule) {
            ++left_out;
            continue;
        }
        section.item({std::string(name_of(violation.rule)),
                      fault_sentence(frame, violation, units),
                      {violation.features.empty() ? std::string(general_remedy(violation.rule))
                                                  : probable_cause_sentence(violation)},
                      Tone::Bad,
                      {place(violation.pass, violation.texture)}});
    }
    if (left_out > 0) {
        section.say(
            fmt::format("The JSON report has {}.", counted(left_out, "more violation", "more violations")),
            Tone::Faint);
    }
}

void add_settings_to_change(Section& section, const TileOnlyResult& result) {
    std::vector<UrpFeature> features;
    for (const TileOnlyViolation& violation : result.violations) {
        for (const UrpFeature feature : violation.features) add_if_new(features, feature);
    }
    if (features.empty()) return;
    section.say("Settings to change:");
    for (const UrpFeature feature : features) {
        const FeatureWords words = feature_words.at(index_of(feature));
        section.item({.text = fmt::format("{}: {}", capitalized(words.title), words.setting)});
    }
}

Json violation_json(const Frame& frame, const TileOnlyViolation& violation, Units units) {
    const Resource& texture = frame.resources[violation.texture];
    Json row = {{"rule", name_of(violation.rule)},
                {"pass", index_of(violation.pass)},
                {"pass_name", frame.passes[violation.pass].name},
                {"resource", texture.name}};
    if (frame.graphs.size() > 1) row["graph"] = frame.graphs[texture.graph];
    row["other_pass"] = json_of(violation.other_pass);
    row["bytes"] = violation.bytes;
    row["features"] = json_list(violation.features);
    row["message"] = violation_text(frame, violation, units);
    return row;
}

}  // namespace

std::string tile_only_verdict_text(const Frame& frame, const TileOnlyResult& result, Units units) {
    if (result.tracked.empty()) {
        return "Tile-Only validation checked nothing: no pass uses a backbuffer or a camera target. Give the "
               "camera's colour and depth textures \"camera_target\": true.";
    }
    if (!result.passed()) {
        return fmt::format("Fails Tile-Only validation: {}, with {} a frame off the tile.",
                           counted(result.violations.size(), "violation", "violations"),
                           size_text(result.off_tile_bytes, units));
    }
    constexpr std::size_t most_named = 4;
    const std::vector<std::string> names = names_from(frame.resources, result.tracked);
    return fmt::format("Passes Tile-Only validation: {} {} on the tile.", listed(names, most_named),
                       names.size() == 1 ? "stays" : "stay");
}

std::string violation_text(const Frame& frame, const TileOnlyViolation& violation, Units units) {
    std::string text = fault_sentence(frame, violation, units) + " ";
    if (violation.features.empty()) return text.append(general_remedy(violation.rule));
    text += probable_cause_sentence(violation);
    for (const UrpFeature feature : violation.features)
        text.append(" ").append(feature_words.at(index_of(feature)).setting);
    return text;
}

std::string tile_only_blind_spots_text() {
    return "A frame cannot show dynamic resolution (unless its textures have dynamic_scale), upscaling of an "
           "XR swapchain, a sub-rect viewport with the screen's aspect ratio (it looks like upscaling), or "
           "whether the game really uses IMGUI. Check those in the project.";
}

void add_tile_only(Report& report, const Frame& frame, const TileOnlyResult& result,
                   const PlaceInGrid& place) {
    Section& section = report.section("Tile-Only validation").with_id("tile_only").on_sheet("Tile-Only");
    section.say(tile_only_verdict_text(frame, result, report.units),
                result.passed() ? Tone::Good : Tone::Bad);
    if (result.tracked.empty()) return;
    if (result.violations.size() > 1) section.say("Two rules can count the same bytes; that total does not.");
    add_violations(section, frame, result, report.units, place);
    add_settings_to_change(section, result);
    section.say(tile_only_blind_spots_text(), Tone::Faint);
}

Json tile_only_json(const Frame& frame, const TileOnlyResult& result, Units units) {
    const auto row = [&](const TileOnlyViolation& each) { return violation_json(frame, each, units); };
    return {{"passed", result.passed()},
            {"tracked", names_from(frame.resources, result.tracked)},
            {"off_tile_bytes", result.off_tile_bytes},
            {"violations", json_list(result.violations, row)},
            {"message", tile_only_verdict_text(frame, result, units)},
            {"not_visible", tile_only_blind_spots_text()}};
}

}  // namespace tilecost
