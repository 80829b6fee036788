#include "reports/wording/changes/change_wording.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <vector>

#include "model/base/names.hpp"
#include "model/review/diff/diff.hpp"
#include "reports/wording/phrases.hpp"

namespace tilecost {
namespace {

using SettingHow = SettingChange::How;

std::string what_a_setting_did(const SettingChange& setting) {
    switch (setting.how) {
        case SettingHow::Added: return fmt::format("{} {} was added", setting.label, setting.name);
        case SettingHow::Removed: return fmt::format("{} {} was removed", setting.label, setting.name);
        case SettingHow::Described: return fmt::format("{} {} changed", setting.label, setting.name);
        case SettingHow::Reordered: return setting.label + " changed";
        case SettingHow::Value: break;
    }
    return fmt::format("{} went from {} to {}", setting.label, setting.words.was, setting.words.now);
}

/// "MSAA", or the name of a feature or camera.
std::string setting_subject(const SettingChange& setting) {
    return setting.name.empty() ? setting.label : setting.name;
}

/// "MSAA went from 2x to 4x in Assets/Settings/Mobile.asset:27"
std::string setting_change_clause(const SettingChange& setting) {
    std::string text = what_a_setting_did(setting);
    if (setting.is_what_if) text += " by a what-if";
    if (!setting.place.file.empty()) text += " in " + setting.place.file;
    if (setting.place.position.line > 0) text += fmt::format(":{}", setting.place.position.line);
    if (!setting.old_file.empty()) text += fmt::format(" (which takes the place of {})", setting.old_file);
    return text;
}

/// The words around a list of names.
struct PhraseFrame {
    std::string before;
    std::string after;
    std::string after_several;  ///< where it differs
    bool operator==(const PhraseFrame&) const = default;
};

/// Gathers the names that stand in the same words.
class PhraseList {
  public:
    void add(PhraseFrame frame, const std::string& name) {
        auto found = std::ranges::find(phrases_, frame, &Phrase::frame);
        if (found == phrases_.end()) found = phrases_.insert(found, {std::move(frame)});
        if (!name.empty()) add_if_new(found->names, name);
    }

    [[nodiscard]] std::vector<std::string> texts() const {
        constexpr std::size_t most_named = 4;
        return texts_from(phrases_, [](const Phrase& phrase) {
            const PhraseFrame& frame = phrase.frame;
            const bool is_plural = phrase.names.size() > 1 && !frame.after_several.empty();
            return frame.before + listed(phrase.names, most_named) +
                   (is_plural ? frame.after_several : frame.after);
        });
    }

  private:
    struct Phrase {
        PhraseFrame frame;
        std::vector<std::string> names;
    };
    std::vector<Phrase> phrases_;
};

/// `list` is a key of a pass in the frame file; `is_written` only matters for `textures`.
PhraseFrame words_for_list(std::string_view list, bool is_written) {
    if (list == "color") return {"draws to "};
    if (list == "depth") return {"has ", " as its depth"};
    if (list == "inputs") return {"reads ", " as an input attachment", " as input attachments"};
    if (list == "textures") return {is_written ? "writes " : "samples "};
    if (list == "set_globals") return {"sets ", " as a global", " as globals"};
    if (list == "shading_rate_image") return {"has ", " as its shading rate image"};
    return {"uses "};
}

PhraseFrame around(const std::string& before, PhraseFrame frame, const std::string& after = {}) {
    frame.before.insert(0, before);
    frame.after += after;
    if (!frame.after_several.empty()) frame.after_several += after;
    return frame;
}

std::string value_or_none(const std::string& value) {
    return value.empty() ? "none" : value;
}

std::string flag_phrase(const Difference& difference, const char* what) {
    return fmt::format("{} {}", difference.value.now == "true" ? "now" : "no longer", what);
}

std::string state_phrase(const Difference& difference, const char* state) {
    return fmt::format("is {}", flag_phrase(difference, state));
}

/// Of a pass or resource as a whole.
std::string setting_phrase(const Difference& difference) {
    const std::string was = value_or_none(difference.value.was);
    const std::string now = value_or_none(difference.value.now);
    const auto has_count = [&](const char* thing) {
        return fmt::format("now has {} {}{} (was {})", now, thing, now == "1" ? "" : "s", was);
    };
    switch (difference.property) {
        case Property::Name: return fmt::format("was renamed from {}", was);
        case Property::Type:
        case Property::Format:
        case Property::Size: return fmt::format("is now {} (was {})", now, was);
        case Property::Samples: return has_count("sample");
        case Property::Layers: return has_count("layer");
        case Property::Mips: return has_count("mip");
        case Property::BufferBytes: return fmt::format("now holds {} bytes (was {})", now, was);
        case Property::AllowCulling: return flag_phrase(difference, "allows culling");
        case Property::UseAllGlobals: return flag_phrase(difference, "reads all global textures");
        case Property::BeginsRenderPass: return flag_phrase(difference, "begins a render pass of its own");
        case Property::ShaderResolve: return flag_phrase(difference, "resolves in its shader");
        case Property::AutoResolve: return flag_phrase(difference, "resolves itself (auto_resolve)");
        case Property::AttachmentOrder: return "has its attachments in another order";
        case Property::Foveated: return state_phrase(difference, "foveated");
        case Property::Imported: return state_phrase(difference, "imported");
        case Property::Backbuffer: return state_phrase(difference, "the backbuffer");
        case Property::Clear: return state_phrase(difference, "cleared on first use");
        case Property::Discard: return state_phrase(difference, "discarded after its last use");
        case Property::BindMs: return state_phrase(difference, "read sample by sample (bind_ms)");
        case Property::Transient: return state_phrase(difference, "transient");
        case Property::Persistent: return state_phrase(difference, "persistent");
        case Property::Field:
            if (now == "true" || now == "false")
                return fmt::format("{} {}", flag_phrase(difference, "has"), difference.key);
            [[fallthrough]];
        default: return fmt::format("now has {} {} (was {})", difference.name(), now, was);
    }
}

/// A capture's load or store action.
PhraseFrame words_for_action(const Difference& difference) {
    const Property property = difference.property;
    const auto& [was, now] = difference.value;
    const char* aspect =
        property == Property::StencilLoad || property == Property::StencilStore ? "the stencil of " : "";
    const auto verb = [](const std::string& action) {
        return action == name_of(StoreAction::StoreAndResolve) ? "stores and resolves" : action + "s";
    };
    const auto is_idle = [](const std::string& action) {
        return action == name_of(StoreAction::DontCare) || action == name_of(StoreAction::None);
    };
    if (!is_idle(now)) return {fmt::format("now {} {}", verb(now), aspect), fmt::format(" (was {})", was)};
    if (!is_idle(was))
        return {fmt::format("no longer {} {}", verb(was), aspect), fmt::format(" (now {})", now)};
    return {fmt::format("now has the action {} for {}", now, aspect), fmt::format(" (was {})", was)};
}

/// For a difference in how a pass uses a resource.
PhraseFrame words_for_use(const Diff& diff, const Change& change, const Difference& difference) {
    const auto list_words = [&](Side side) {
        const Pass& pass = diff.frame(side).passes[*change.pass[side]];
        const bool is_written = std::ranges::any_of(pass.textures, [&](const Use& use) {
            return use.resource == difference.resource[side] && writes(use.access);
        });
        return words_for_list(difference.value[side], is_written);
    };
    const std::string was = value_or_none(difference.value.was);
    const std::string now = value_or_none(difference.value.now);
    switch (difference.property) {
        case Property::Use:
            if (!difference.resource.now) return around("no longer ", list_words(Side::Old));
            return around("now ", list_words(Side::New),
                          !difference.resource.was ? ""
                          : was == "textures"      ? " (was sampled)"
                          : was == "inputs"        ? " (was read on the tile)"
                                                   : fmt::format(" (was in {})", was));
        case Property::Target:
            return around("now ", list_words(Side::New),
                          " instead of " + diff.frame(Side::Old).resources[*difference.resource.was].name);
        case Property::Access: return {"now uses ", fmt::format(" as {} (was {})", now, was)};
        case Property::Clear: return {flag_phrase(difference, "begins by clearing ")};
        case Property::Declared: return {flag_phrase(difference, "declares its read of ")};
        case Property::Subresource:
            return {fmt::format("now uses {} of ", now), fmt::format(" (was {})", was)};
        case Property::Load:
        case Property::Store:
        case Property::StencilLoad:
        case Property::StencilStore: return words_for_action(difference);
        default:
            return {fmt::format("now has {} {} for ", difference.name(), now), fmt::format(" (was {})", was)};
    }
}

/// Differences of one kind share a phrase: "no longer sets Albedo and Normal as globals".
std::vector<std::string> difference_phrases(const Diff& diff, const Change& change) {
    PhraseList phrases;
    for (const Difference& difference : change.differences) {
        const Side side = difference.resource.now ? Side::New : Side::Old;
        if (const std::optional<ResourceId> resource = difference.resource[side]) {
            phrases.add(words_for_use(diff, change, difference), diff.frame(side).resources[*resource].name);
        } else {
            phrases.add({setting_phrase(difference)}, {});
        }
    }
    return phrases.texts();
}

/// "draws to Color and Depth", "samples Shadow"
std::vector<std::string> use_phrases(const Frame& frame, const Pass& pass) {
    PhraseList phrases;
    for_each_use(pass, [&](const Use& use, Role role) {
        PhraseFrame words = words_for_list(list_name(role), writes(use.access));
        if (role == Role::Depth && writes(use.access)) words = words_for_list("color", true);
        if (role == Role::Texture && pass.type != PassType::Raster && !writes(use.access)) words = {"reads "};
        phrases.add(std::move(words), frame.resources[use.resource].name);
    });
    if (pass.use_all_globals) phrases.add({"reads all global textures"}, {});
    return phrases.texts();
}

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

std::string undo_text(const SettingChange& setting, Units units) {
    const std::string step =
        setting.how == SettingHow::Value
            ? fmt::format("Set {} back to {}{}", setting.label, setting.words.was,
                          setting.inspector.empty() ? "" : " (" + setting.inspector + ")")
        : setting.how == SettingHow::Added ? "Turn off " + setting.name
                                           : "Take back the change to " + setting_subject(setting);
    return fmt::format("{}. Saves {} a frame.", step, size_text(setting.undo_bytes, units));
}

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
