#include "model/review/gate/waivers.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "model/base/names.hpp"
#include "model/review/gate/name_lookup.hpp"

namespace tilecost {
namespace {

bool waiver_allows(const std::optional<Pattern>& pattern, std::string_view name) {
    return !pattern || glob_matches(pattern->text, name);
}

/// Each pass and texture at fault needs a waiver, so that excusing one never hides the next. Empty otherwise.
std::vector<std::size_t> covering_waivers(const FrameVerdict& judged, const Budget& budget,
                                          const Check& check, std::int64_t value) {
    const Frame& frame = judged.frame();
    std::vector<std::string_view> passes;
    std::vector<std::string_view> textures;
    for (const PassId pass : check.passes) passes.emplace_back(frame.passes[pass].name);
    for (const ResourceId texture : check.textures) textures.emplace_back(frame.resources[texture].name);
    if (passes.empty()) passes.emplace_back();
    if (textures.empty()) textures.emplace_back();

    std::vector<std::size_t> used;
    for (const std::string_view pass : passes) {
        for (const std::string_view texture : textures) {
            const auto found = std::ranges::find_if(budget.waivers, [&](const Waiver& waiver) {
                return waiver.rule == check.rule && value <= waiver.up_to.value_or(value) &&
                       waiver_allows(waiver.frame, judged.gated.path) && waiver_allows(waiver.pass, pass) &&
                       waiver_allows(waiver.texture, texture) && waiver_allows(waiver.feature, check.subject);
            });
            if (found == budget.waivers.end()) return {};
            const auto index = static_cast<std::size_t>(found - budget.waivers.begin());
            if (std::ranges::find(used, index) == used.end()) used.push_back(index);
        }
    }
    return used;
}

void require_waived_name(const std::string& file, const std::optional<Pattern>& pattern,
                         std::string_view what, std::span<const std::string_view> names) {
    if (!pattern || matches_any(pattern->text, names)) return;
    throw InputError({file, pattern->position},
                     fmt::format(R"(This waiver is for the {} "{}", which the budget does not have.)", what,
                                 pattern->text),
                     "Remove the waiver if that is gone. " + spelling_hint(pattern->text, names));
}

}  // namespace

void apply_levels_and_waivers(FrameVerdict& frame, const Budget& budget) {
    for (Check& check : frame.checks) {
        if (!check.broken()) continue;
        check.waivers = covering_waivers(frame, budget, check, check.value);
        if (!check.waivers.empty()) {
            check.outcome = Outcome::Waived;
            continue;
        }
        if (budget.level_of(check.rule) == Level::Warning) check.outcome = Outcome::Warning;
        check.outgrown_waivers = covering_waivers(frame, budget, check, 0);
    }
}

void require_waiver_targets(const std::string& file, const Budget& budget,
                            std::span<const FrameVerdict> frames) {
    if (budget.waivers.empty()) return;
    std::vector<const Frame*> declared;
    std::vector<std::string_view> paths;
    for (const FrameVerdict& frame : frames) {
        declared.push_back(&frame.frame());
        paths.emplace_back(frame.gated.path);
    }
    const std::vector<std::string_view> passes = declared_names(declared, NameKind::Pass);
    const std::vector<std::string_view> textures = declared_names(declared, NameKind::Texture);
    for (const Waiver& waiver : budget.waivers) {
        const bool checked = std::ranges::any_of(frames, [&](const FrameVerdict& frame) {
            return std::ranges::find(frame.checks, waiver.rule, &Check::rule) != frame.checks.end();
        });
        if (!checked) {
            throw InputError(
                {file, waiver.position},
                fmt::format(R"(This waiver is for the rule "{}", which the budget does not have.)",
                            name_of(waiver.rule)),
                "Remove the waiver, or name the rule as the report of the failure does.");
        }
        require_waived_name(file, waiver.frame, "frame", paths);
        require_waived_name(file, waiver.pass, "pass", passes);
        require_waived_name(file, waiver.texture, "texture", textures);
    }
}

}  // namespace tilecost
