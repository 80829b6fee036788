#include "reports/commands/tile_only/tile_only_report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "model/base/names.hpp"
#include "reports/commands/tile_only/feature_wording.hpp"
#include "reports/wording/amounts.hpp"
#include "reports/wording/phrases.hpp"

namespace tilecost {
namespace {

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
                       frame.passes[violation.pass].name, cause, listed(facts, facts.size()));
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

std::string feature_titles(const TileOnlyViolation& violation) {
    std::vector<std::string> titles;
    titles.reserve(violation.features.size());
    for (const UrpFeature feature : violation.features) titles.emplace_back(feature_words(feature).title);
    return listed(titles, titles.size());
}

std::string probable_cause_sentence(const TileOnlyViolation& violation) {
    return fmt::format("Probable {}: {}.", violation.features.size() == 1 ? "cause" : "causes",
                       feature_titles(violation));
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
        for (const UrpFeature feature : violation.features) {
            if (std::ranges::find(features, feature) == features.end()) features.push_back(feature);
        }
    }
    if (features.empty()) return;
    section.say("Settings to change:");
    for (const UrpFeature feature : features) {
        const FeatureWords words = feature_words(feature);
        section.item({.text = fmt::format("{}: {}", capitalized(words.title), words.setting)});
    }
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
    std::vector<std::string> names;
    names.reserve(result.tracked.size());
    for (const ResourceId texture : result.tracked) names.push_back(frame.resources[texture].name);
    return fmt::format("Passes Tile-Only validation: {} {} on the tile.", listed(names, most_named),
                       names.size() == 1 ? "stays" : "stay");
}

std::string violation_text(const Frame& frame, const TileOnlyViolation& violation, Units units) {
    std::string text = fault_sentence(frame, violation, units) + " ";
    if (violation.features.empty()) return text.append(general_remedy(violation.rule));
    text += probable_cause_sentence(violation);
    for (const UrpFeature feature : violation.features)
        text.append(" ").append(feature_words(feature).setting);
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

}  // namespace tilecost
