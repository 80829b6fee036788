#include "model/review/gate/derived_frames.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "model/review/diff/settings_diff.hpp"

namespace tilecost {
namespace {

std::vector<std::string> unpriced_names_of(const urp::SourcedSettings& source) {
    std::vector<std::string> names;
    for (urp::Unpriced& part : urp::all_unpriced(source)) names.push_back(std::move(part.name));
    return names;
}

PricedFrame recorded_frame(const GateFrame& gated) {
    PricedFrame was;
    was.frame = frame_with(*gated.derivation, gated.recorded.settings->settings);
    was.frame.name = gated.now.frame.name;
    was.priced = price_shipped(was.frame);
    return was;
}

std::optional<Bytes> recorded_bytes(const GateFrame& gated) {
    try {
        if (gated.recorded.settings) return recorded_frame(gated).priced.bill.totals.total_bytes;
    } catch (const InputError&) {
        // It then enters the baseline as if it were new.
    }
    return std::nullopt;
}

using BrokenRules = std::set<std::tuple<GateRule, std::string_view, Outcome>>;

BrokenRules broken_rules(const FrameVerdict& frame) {
    BrokenRules rules;
    for (const Check& check : frame.checks) {
        if (check.broken()) rules.emplace(check.rule, check.subject, check.outcome);
    }
    return rules;
}

/// Empty for a frame of which there is nothing to tell.
std::string story_key(const FrameVerdict& frame) {
    const std::string causes = frame.diff ? causes_key(*frame.diff) : "";
    if (causes.empty() && frame.outcome() == Outcome::Passed) return {};
    return fmt::format("{}{} {} {} {}", causes, frame.gated.budget, index_of(frame.outcome()),
                       frame.gated.recorded.is_new, causes.empty() ? frame.gated.quality : "");
}

}  // namespace

void find_recorded_settings(const Budget& budget, std::span<GateFrame> frames, KnownBaseline known) {
    if (known.baseline == nullptr ||
        std::ranges::none_of(frames, [](const GateFrame& gated) { return gated.derivation != nullptr; }))
        return;
    std::set<std::string> ever_unpriced;
    bool has_budget = std::ranges::count(known.baseline->entries, budget.name, &BaselineEntry::budget) > 0;
    for (const SettingsEntry& entry : known.baseline->settings) {
        if (entry.budget != budget.name) continue;
        has_budget = true;
        for (std::string& name : unpriced_names_of(*entry.settings)) ever_unpriced.insert(std::move(name));
    }
    if (!has_budget && !known.is_replaced) {
        throw InputError(
            {known.baseline->file},
            fmt::format(R"(The baseline has no entry for the budget "{}", so a rise in it would go unseen.)",
                        budget.name),
            "If that is intended, run this check again with --update-baseline and commit the result.");
    }
    for (GateFrame& gated : frames) {
        if (!gated.derivation) continue;
        if (const SettingsEntry* entry = known.baseline->find(budget.name, gated.path, gated.quality)) {
            gated.recorded.settings = entry->settings;
            gated.recorded.unpriced = unpriced_names_of(*entry->settings);
        } else {
            gated.recorded.is_new = true;
            gated.recorded.unpriced.assign(ever_unpriced.begin(), ever_unpriced.end());
        }
    }
}

void record_own_settings(std::span<GateFrame> frames) {
    for (GateFrame& gated : frames) {
        if (!gated.derivation) continue;
        gated.recorded = {.settings = {gated.derivation, &gated.derivation->source},
                          .unpriced = unpriced_names(gated)};
    }
}

std::optional<Diff> diff_from_recorded(const GateFrame& gated) {
    if (!gated.recorded.settings) return std::nullopt;
    Sides<PricedFrame> sides;
    try {
        sides.was = recorded_frame(gated);
    } catch (const InputError& error) {
        throw InputError(
            {gated.recorded.settings->file},
            fmt::format("The baseline's settings for {} give no frame: {}", gated.path, error.what()),
            "The file was edited or badly merged. Run this check again with --update-baseline.");
    }
    sides.now = gated.now;
    return diff_settings(*gated.recorded.settings, *gated.derivation, std::move(sides));
}

std::vector<SettingsEntry> gone_settings(const Baseline& baseline, const BudgetFile& budgets,
                                         std::span<const GateFrame> frames) {
    std::set<const SettingsEntry*> checked;
    for (const GateFrame& gated : frames)
        checked.insert(baseline.find(budgets.budgets[gated.budget].name, gated.path, gated.quality));
    std::vector<SettingsEntry> gone;
    for (const SettingsEntry& entry : baseline.settings) {
        if (!checked.contains(&entry)) gone.push_back(entry);
    }
    return gone;
}

std::vector<BaselineMove> settings_moves(const BudgetFile& budgets, std::span<const GateFrame> frames) {
    std::vector<BaselineMove> moves;
    for (const GateFrame& gated : frames) {
        if (!gated.derivation) continue;
        const Sides<std::optional<Bytes>> bytes{recorded_bytes(gated),
                                                gated.now.priced.bill.totals.total_bytes};
        if (bytes.was != bytes.now)
            moves.push_back({budgets.budgets[gated.budget].name, gated.path, bytes, gated.quality});
    }
    return moves;
}

bool costs_less(const SettingsEntry& one, const SettingsEntry& other) {
    const auto bytes = [](const SettingsEntry& entry) {
        return price_shipped(frame_with({}, entry.settings->settings)).bill.totals.total_bytes;
    };
    try {
        return one.settings->settings != other.settings->settings && bytes(one) < bytes(other);
    } catch (const InputError&) {
        return false;
    }
}

std::vector<std::string> unpriced_names(const GateFrame& gated) {
    return unpriced_names_of(gated.derivation->source);
}

NewlyUnpriced newly_unpriced(const GateFrame& gated) {
    NewlyUnpriced found;
    const Recorded& recorded = gated.recorded;
    if (!recorded.settings && !recorded.is_new) return found;
    const auto is_new = [&](const std::string& name) {
        return std::ranges::count(recorded.unpriced, name) == 0;
    };
    const urp::SourcedSettings& source = gated.derivation->source;
    // A feature that is only renamed is known by its script.
    const auto known = recorded.settings ? urp::undescribed_features(recorded.settings->settings)
                                         : std::vector<const urp::RendererFeature*>();
    const auto current = urp::undescribed_features(source.settings);
    for (const urp::RendererFeature* feature : current) {
        const auto has_its_script = [&](const urp::RendererFeature* other) {
            return other->script_guid == feature->script_guid;
        };
        const std::string name(urp::shown_name(*feature));
        const bool is_told_by_script = recorded.settings && !feature->script_guid.empty();
        const bool is_newly = is_told_by_script
                                  ? std::ranges::none_of(known, has_its_script) ||
                                        (is_new(name) && std::ranges::count_if(current, has_its_script) >
                                                             std::ranges::count_if(known, has_its_script))
                                  : is_new(name);
        if (is_newly) found.features.push_back(name);
    }
    for (const urp::Unpriced& other : source.unpriced) {
        if (is_new(other.name)) found.others.push_back(other.name);
    }
    return found;
}

void group_alike_frames(std::vector<FrameVerdict>& frames) {
    std::map<std::string, std::vector<std::size_t>> groups;
    for (std::size_t i = 0; i < frames.size(); ++i) {
        if (!frames[i].gated.derivation) continue;
        if (std::string key = story_key(frames[i]); !key.empty()) groups[std::move(key)].push_back(i);
    }
    const auto weight = [&](std::size_t i) {
        const FrameVerdict& frame = frames[i];
        return std::tuple(std::ranges::count_if(frame.checks, &Check::broken),
                          frame.diff ? std::abs(frame.diff->delta_bytes) : 0,
                          frame.bill().totals.total_bytes);
    };
    for (auto& group : groups) {
        std::vector<std::size_t>& members = group.second;
        while (!members.empty()) {
            const std::size_t told = *std::ranges::max_element(members, {}, weight);
            const BrokenRules rules = broken_rules(frames[told]);
            // A frame that breaks a rule which this one does not has a story of its own.
            std::erase_if(members, [&](std::size_t other) {
                if (other == told) return true;
                if (!std::ranges::includes(rules, broken_rules(frames[other]))) return false;
                frames[other].is_told_by_another = true;
                frames[told].alike.push_back(other);
                return true;
            });
        }
    }
}

void mark_new_frames_of_risen_levels(std::vector<FrameVerdict>& frames) {
    const auto is_of_the_level = [](const Change& change) {
        return change.delta_bytes > 0 && change.setting &&
               (change.setting->path.starts_with("asset.") || change.setting->path.starts_with("renderer."));
    };
    std::set<std::pair<std::size_t, std::string_view>> risen;
    for (const FrameVerdict& frame : frames) {
        if (frame.diff && std::ranges::any_of(frame.diff->changes, is_of_the_level))
            risen.emplace(frame.gated.budget, frame.gated.quality);
    }
    for (FrameVerdict& frame : frames)
        frame.is_new_in_risen_level =
            frame.gated.recorded.is_new && risen.contains({frame.gated.budget, frame.gated.quality});
}

}  // namespace tilecost
