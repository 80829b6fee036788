#include "reports/wording/changes/difference_wording.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "model/base/names.hpp"
#include "reports/wording/phrases.hpp"

namespace tilecost {
namespace {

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
        if (!name.empty() && std::ranges::find(found->names, name) == found->names.end())
            found->names.push_back(name);
    }

    [[nodiscard]] std::vector<std::string> texts() const {
        constexpr std::size_t most_named = 4;
        std::vector<std::string> result;
        result.reserve(phrases_.size());
        for (const auto& [frame, names] : phrases_) {
            const bool is_plural = names.size() > 1 && !frame.after_several.empty();
            result.push_back(frame.before + listed(names, most_named) +
                             (is_plural ? frame.after_several : frame.after));
        }
        return result;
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
    switch (difference.property) {
        case Property::Name: return fmt::format("was renamed from {}", was);
        case Property::Type:
        case Property::Format:
        case Property::Size: return fmt::format("is now {} (was {})", now, was);
        case Property::Samples:
            return fmt::format("now has {} {} (was {})", now, now == "1" ? "sample" : "samples", was);
        case Property::Layers:
            return fmt::format("now has {} {} (was {})", now, now == "1" ? "layer" : "layers", was);
        case Property::Mips:
            return fmt::format("now has {} {} (was {})", now, now == "1" ? "mip" : "mips", was);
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

class UseWording {
  public:
    UseWording(const Diff& diff, const Change& change) : diff_(diff), change_(change) {}

    void add(const Difference& difference, PhraseList& phrases) const {
        const Side side = difference.resource.now ? Side::New : Side::Old;
        phrases.add(words_for(difference), name(difference, side));
    }

  private:
    [[nodiscard]] const std::string& name(const Difference& difference, Side side) const {
        return diff_.frame(side).resources[*difference.resource[side]].name;
    }

    [[nodiscard]] PhraseFrame list_words(const Difference& difference, Side side) const {
        const Pass& pass = diff_.frame(side).passes[*change_.pass[side]];
        const bool is_written = std::ranges::any_of(pass.textures, [&](const Use& use) {
            return use.resource == difference.resource[side] && writes(use.access);
        });
        return words_for_list(difference.value[side], is_written);
    }

    [[nodiscard]] PhraseFrame words_for(const Difference& difference) const {
        const std::string was = value_or_none(difference.value.was);
        const std::string now = value_or_none(difference.value.now);
        switch (difference.property) {
            case Property::Use:
                if (!difference.resource.now) return around("no longer ", list_words(difference, Side::Old));
                return around("now ", list_words(difference, Side::New),
                              !difference.resource.was ? ""
                              : was == "textures"      ? " (was sampled)"
                              : was == "inputs"        ? " (was read on the tile)"
                                                       : fmt::format(" (was in {})", was));
            case Property::Target:
                return around("now ", list_words(difference, Side::New),
                              " instead of " + name(difference, Side::Old));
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
                return {fmt::format("now has {} {} for ", difference.name(), now),
                        fmt::format(" (was {})", was)};
        }
    }

    const Diff& diff_;
    const Change& change_;
};

}  // namespace

std::vector<std::string> difference_phrases(const Diff& diff, const Change& change) {
    PhraseList phrases;
    for (const Difference& difference : change.differences) {
        if (difference.resource.was || difference.resource.now) {
            UseWording(diff, change).add(difference, phrases);
        } else {
            phrases.add({setting_phrase(difference)}, {});
        }
    }
    return phrases.texts();
}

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

}  // namespace tilecost
