#include "reports/wording/changes/change_wording.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "model/base/names.hpp"
#include "reports/wording/amounts.hpp"
#include "reports/wording/changes/difference_wording.hpp"
#include "reports/wording/changes/setting_wording.hpp"
#include "reports/wording/phrases.hpp"

namespace tilecost {
namespace {

constexpr std::size_t most_in_clause = 4;

std::string with_graph(const Frame& frame, std::uint32_t graph, const std::string& name) {
    return frame.graphs.size() > 1 ? fmt::format("{} [{}]", name, frame.graphs[graph]) : name;
}

/// Whether the edited pass itself stands between the two passes of a split or merge.
bool sits_between(const Diff& diff, const Change& change, const Consequence& consequence) {
    if (consequence.kind != ConsequenceKind::Split && consequence.kind != ConsequenceKind::Merged)
        return false;
    const Side side = consequence.kind == ConsequenceKind::Split ? Side::New : Side::Old;
    if (!change.pass[side] || diff.matching[side].stayed(*change.pass[side])) return false;
    const std::uint32_t place = diff.matching[side].places[*change.pass[side]];
    const auto& places = diff.matching.now.places;
    return places[*consequence.pass] < place && place < places[*consequence.next_pass];
}

std::string two_passes(const Diff& diff, const Consequence& consequence) {
    return fmt::format("{} and {}", pass_label(diff, Side::New, *consequence.pass),
                       pass_label(diff, Side::New, *consequence.next_pass));
}

std::vector<std::string> sitting_phrases(const Diff& diff, const Change& change) {
    std::vector<std::string> phrases;
    for (const Consequence& consequence : change.consequences) {
        if (!sits_between(diff, change, consequence)) continue;
        phrases.push_back(consequence.kind == ConsequenceKind::Split
                              ? fmt::format("now sits between {} and splits their render pass",
                                            two_passes(diff, consequence))
                              : fmt::format("no longer sits between {}, which now share a render pass",
                                            two_passes(diff, consequence)));
    }
    return phrases;
}

/// What an added or removed pass does.
std::string lone_pass_clause(const Diff& diff, const Change& change, Side side) {
    const PassId id = *change.pass[side];
    const Pass& pass = diff.frame(side).passes[id];
    std::string subject = fmt::format("{} ({}, {})", pass_label(diff, side, id),
                                      side == Side::New ? "new" : "removed", name_of(pass.type));
    if (std::ranges::binary_search(diff.plan(side).culled, id)) {
        // In Unity's rules a culled pass can still decide a texture's last use.
        if (change.delta_bytes != 0) return subject + " never runs, but changes what other passes move";
        return subject + (side == Side::New ? " is culled" : " was culled already");
    }
    const std::vector<std::string> sitting = sitting_phrases(diff, change);
    if (!sitting.empty()) return subject + " " + sitting.front();
    std::vector<std::string> uses = use_phrases(diff.frame(side), pass);
    if (uses.empty()) return subject;
    if (side == Side::New) return subject + " " + listed(uses, most_in_clause);
    for (std::string& use : uses) use.insert(0, "no longer ");
    return subject + " " + listed(uses, most_in_clause);
}

std::string move_phrase(const Diff& diff, const Change& change) {
    const auto graph_of = [&](Side side) -> const std::string& {
        return diff.frame(side).graphs[diff.frame(side).passes[*change.pass[side]].graph];
    };
    if (diff.frame(Side::Old).graphs.size() > 1 && graph_of(Side::Old) != graph_of(Side::New))
        return fmt::format("(moved from the camera {})", graph_of(Side::Old));
    if (diff.frame(Side::New).passes.size() == 1) return "(moved)";
    const std::size_t index = index_of(*change.pass.now);
    const bool is_later =
        diff.matching.now.places[*change.pass.now] > diff.matching.was.places[*change.pass.was];
    const bool names_previous = is_later ? index > 0 : index + 1 == diff.frame(Side::New).passes.size();
    return fmt::format(
        "(moved {} {})", names_previous ? "after" : "before",
        pass_label(diff, Side::New, static_cast<PassId>(names_previous ? index - 1 : index + 1)));
}

std::string setting_clause(const Change& change) {
    const Sides<std::string>& value = change.differences.front().value;
    switch (change.kind) {
        case ChangeKind::Resolution:
            return fmt::format("The resolution is now {} (was {})", value.now, value.was);
        case ChangeKind::Msaa: {
            const auto msaa = [](const std::string& samples) {
                return samples == "1" ? "off" : samples + "x";
            };
            return fmt::format("MSAA is now {} (was {})", msaa(value.now), msaa(value.was));
        }
        case ChangeKind::PlanSource:
            if (value.was != name_of(PlanSource::Compiled) && value.now != name_of(PlanSource::Compiled))
                return value.now == name_of(PlanSource::Gles) ? "The capture is now of OpenGL, not Vulkan"
                                                              : "The capture is now of Vulkan, not OpenGL";
            return value.now != name_of(PlanSource::Compiled)
                       ? "The plan is now a captured one, not a compiled one"
                       : "The plan is now a compiled one, not a captured one";
        default: return fmt::format("The {} is now {} (was {})", name_of(change.kind), value.now, value.was);
    }
}

std::string edit_clause(const Diff& diff, const Change& change) {
    if (change.setting) return setting_change_clause(*change.setting);
    if (change.kind == ChangeKind::PassAdded) return lone_pass_clause(diff, change, Side::New);
    if (change.kind == ChangeKind::PassRemoved) return lone_pass_clause(diff, change, Side::Old);
    if (change.kind == ChangeKind::Other)
        return "The plans differ, though no edit that explains it was found";
    if (!change.pass.now && !change.resource.now) return setting_clause(change);

    std::string subject = change_subject(diff, change);
    if (change.kind == ChangeKind::PassMoved) subject += " " + move_phrase(diff, change);
    std::vector<std::string> phrases = difference_phrases(diff, change);
    for (std::string& phrase : sitting_phrases(diff, change)) phrases.push_back(std::move(phrase));
    return phrases.empty() ? subject : subject + " " + listed(phrases, most_in_clause);
}

/// "; Depth is no longer memoryless", or nothing.
std::string consequence_clause(const Diff& diff, const Change& change, ConsequenceKind kind) {
    const bool is_about_pairs = kind == ConsequenceKind::Split || kind == ConsequenceKind::Merged;
    std::vector<std::string> names;
    for (const Consequence& each : change.consequences) {
        if (each.kind != kind || sits_between(diff, change, each)) continue;
        if (each.texture) {
            const bool is_subject = each.texture == change.resource.now;
            names.push_back(is_subject ? "it" : diff.frame(Side::New).resources[*each.texture].name);
        } else {
            names.push_back(is_about_pairs ? two_passes(diff, each)
                                           : pass_label(diff, Side::New, *each.pass));
        }
    }
    if (names.empty()) return {};
    const bool begins = kind == ConsequenceKind::Merged || kind == ConsequenceKind::MemorylessWon ||
                        kind == ConsequenceKind::Culled;
    const char* when = begins ? "now" : "no longer";
    if (is_about_pairs) {
        const std::string others =
            names.size() == 1
                ? ""
                : fmt::format(" (likewise {})", counted(names.size() - 1, "more pair", "more pairs"));
        return fmt::format("; {} {} share a render pass{}", names.front(), when, others);
    }
    const bool is_about_culling = kind == ConsequenceKind::Culled || kind == ConsequenceKind::Revived;
    constexpr std::size_t most_named = 8;
    return fmt::format("; {} {} {} {}", listed(names, most_named), names.size() == 1 ? "is" : "are", when,
                       is_about_culling ? "culled" : "memoryless");
}

std::string transfer_verb(const Transfer& transfer) {
    if (transfer.kind != TransferKind::Storage) return fmt::format("{}s", name_of(transfer.kind));
    return fmt::format("{}s", name_of(transfer.direction));
}

}  // namespace

std::string pass_label(const Diff& diff, Side side, PassId pass) {
    const Pass& named = diff.frame(side).passes[pass];
    const std::uint32_t earlier = diff.occurrences[side][pass];
    return with_graph(diff.frame(side), named.graph,
                      earlier == 0 ? named.name : fmt::format("{} #{}", named.name, earlier + 1));
}

std::string change_subject(const Diff& diff, const Change& change) {
    if (change.setting) return setting_subject(*change.setting);
    if (change.pass.now) return pass_label(diff, Side::New, *change.pass.now);
    if (change.pass.was) return pass_label(diff, Side::Old, *change.pass.was);
    if (change.resource.now) {
        const Resource& resource = diff.frame(Side::New).resources[*change.resource.now];
        return with_graph(diff.frame(Side::New), resource.graph, resource.name);
    }
    if (change.kind == ChangeKind::Msaa) return "MSAA";
    return change.kind == ChangeKind::PlanSource ? "Plan" : capitalized(name_of(change.kind));
}

std::string change_clause(const Diff& diff, const Change& change) {
    std::string text = edit_clause(diff, change);
    for (const ConsequenceKind kind :
         {ConsequenceKind::Revived, ConsequenceKind::Culled, ConsequenceKind::Split, ConsequenceKind::Merged,
          ConsequenceKind::MemorylessLost, ConsequenceKind::MemorylessWon}) {
        text += consequence_clause(diff, change, kind);
    }
    return text;
}

std::string change_text(const Diff& diff, const Change& change, Units units) {
    if (change.setting && change.setting->is_unpriced) {
        const std::string known =
            change.delta_bytes == 0 ? "" : size_change_text(change.delta_bytes, units) + " a frame, and ";
        return fmt::format("{}: {}its own passes are not priced.", change_clause(diff, change), known);
    }
    if (change.delta_bytes == 0 && change.setting && change.setting->memory_bytes != 0) {
        return fmt::format("{}: no change in traffic, and {} of memory.", change_clause(diff, change),
                           size_change_text(change.setting->memory_bytes, units));
    }
    if (change.delta_bytes == 0) return change_clause(diff, change) + ": no change in traffic.";
    return fmt::format("{}: {} a frame, {}.", change_clause(diff, change),
                       size_change_text(change.delta_bytes, units),
                       rate_change_text(per_second(diff.frame(Side::New), change.delta_bytes), units));
}

std::string transfer_change_text(const Diff& diff, const TransferChange& transfer) {
    const auto [was, now] = transfer.transfer;
    const Side side = transfer.side();
    const Frame& frame = diff.frame(side);
    const Transfer& shown = diff.transfer(transfer);
    const std::string payer = pass_label(diff, side, shown.pass);
    const std::string action =
        fmt::format("{} {}{}", transfer_verb(shown), frame.resources[shown.resource].name,
                    shown.mip == 0 ? "" : fmt::format(" mip {}", shown.mip));
    // One setting can change the price of a transfer that another brings or takes away.
    if ((!was && transfer.delta_bytes < 0) || (!now && transfer.delta_bytes > 0))
        return fmt::format("{} {} at a {} cost", payer, action, now ? "lower" : "higher");
    if (!was || !now) return fmt::format("{} {} {}", payer, now ? "now" : "no longer", action);
    return fmt::format("{} {}: {}, was {}", payer, action, factors_text(frame, shown),
                       factors_text(diff.frame(Side::Old), diff.bill(Side::Old).transfers[*was]));
}

}  // namespace tilecost
