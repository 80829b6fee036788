#include "model/review/gate/gate_frames.hpp"

#include <fmt/format.h>

#include <array>

#include "model/base/names.hpp"
#include "model/frame/screen_followers.hpp"
#include "model/review/diff/shared_followers.hpp"
#include "model/review/gate/derived_frames.hpp"
#include "model/review/gate/name_lookup.hpp"
#include "model/scenario/derivation.hpp"
#include "model/scenario/knobs.hpp"

namespace tilecost {
namespace {

void require_what_if_names(const Place& place, const WhatIf& what_if, std::span<const Frame* const> frames) {
    const auto require = [&](std::string_view key, const std::string& pattern, NameKind kind) {
        const std::vector<std::string_view> names = declared_names(frames, kind);
        if (matches_any(pattern, names)) return;
        throw InputError(place,
                         fmt::format(R"("{}" names "{}", but no frame of this budget has such a {}.)", key,
                                     pattern, kind == NameKind::Pass ? "pass" : "texture"),
                         spelling_hint(pattern, names));
    };
    for (const FormatChange& change : what_if.formats)
        require("set_format", change.textures, NameKind::Texture);
    for (const std::string& pattern : what_if.without) require("without", pattern, NameKind::Pass);
}

WhatIf what_if_for(const Frame& frame, WhatIf what_if) {
    const std::array only{&frame};
    std::erase_if(what_if.formats, [&](const FormatChange& change) {
        return !matches_any(change.textures, declared_names(only, NameKind::Texture));
    });
    std::erase_if(what_if.without, [&](const std::string& pattern) {
        return !matches_any(pattern, declared_names(only, NameKind::Pass));
    });
    // Pinning the size that a frame already has is no what-if that failed to take.
    if (what_if.resolution == frame.resolution) what_if.resolution.reset();
    return what_if;
}

/// None for a frame that only a what-if makes valid.
std::optional<Bytes> exported_bytes_at(Frame frame, Extent resolution) {
    try {
        if (resolution != frame.resolution) apply_what_if(frame, {.resolution = resolution});
        return price_shipped(frame).bill.totals.total_bytes;
    } catch (const InputError&) {
        return std::nullopt;
    }
}

/// `exported` is the new frame before its what-ifs.
void compare_exports(const Baseline& baseline, const BaselineEntry& entry, const Frame& exported,
                     GateFrame& gated) {
    gated.recorded.total_bytes = entry.total_bytes;
    if (baseline.price_model != price_model_version || (!entry.exported && !gated.exported)) return;
    const Exported was = entry.exported.value_or(Exported{entry.frame.resolution, entry.total_bytes});
    if (was.resolution != exported.resolution)
        gated.recorded.exported_at = {was.resolution, exported.resolution};
    if (const auto now = exported_bytes_at(exported, was.resolution))
        gated.recorded.exported_bytes = {was.total_bytes, *now};
}

GateFrame gate_frame(const BudgetFile& budgets, std::size_t budget, LoadedFrame loaded, const WhatIf& what_if,
                     KnownBaseline known) {
    GateFrame gated{.budget = budget, .path = loaded.path};
    Frame& exported = loaded.frame;
    const BaselineEntry* entry =
        known.baseline != nullptr ? known.baseline->find(budgets.budgets[budget].name, loaded.path) : nullptr;
    if (entry != nullptr && what_if.resolution) {
        gated.recorded.overruled_followers = share_screen_followers(
            entry->frame, exported, known.is_replaced ? OldAnswers::FillIn : OldAnswers::Decide);
    }
    state_screen_followers(exported);

    gated.now.frame = exported;
    gated.effects = apply_what_if(gated.now.frame, what_if_for(exported, what_if));
    gated.now.priced = price_shipped(gated.now.frame);
    const Exported pinned{gated.now.frame.resolution, gated.now.priced.bill.totals.total_bytes};
    if (pinned.total_bytes == 0) {
        throw InputError({exported.file},
                         "This frame moves no bytes, so it would pass any budget: it has no passes, all "
                         "are culled, or its textures have no size.",
                         "Export it again; `tilecost analyze` shows what is in it.");
    }
    const auto bytes =
        gated.effects.empty() ? std::nullopt : exported_bytes_at(exported, exported.resolution);
    if (bytes && Exported{exported.resolution, *bytes} != pinned)
        gated.exported = {exported.resolution, *bytes};
    if (entry != nullptr && !known.is_replaced) compare_exports(*known.baseline, *entry, exported, gated);
    return gated;
}

GateFrame derived_gate_frame(std::size_t budget, LoadedFrame loaded, const WhatIf& what_if) {
    GateFrame gated{.budget = budget,
                    .path = loaded.path,
                    .effects = std::move(loaded.effects),
                    .derivation = loaded.derivation,
                    .quality = loaded.derivation->quality,
                    .project_folder = loaded.project_folder};
    const WhatIf named_edits{.formats = what_if.formats, .without = what_if.without};
    if (const Overrides edits = overrides_of(named_edits); !edits.empty()) {
        const auto edited = std::make_shared<Derivation>(*loaded.derivation);
        edited->edits = edited->edits + edits;
        gated.derivation = edited;
        for (WhatIfEffect& effect : apply_what_if(loaded.frame, what_if_for(loaded.frame, named_edits)))
            gated.effects.push_back(std::move(effect));
    }
    gated.now.priced = price_shipped(loaded.frame);
    gated.now.frame = std::move(loaded.frame);
    return gated;
}

}  // namespace

std::vector<GateFrame> gate_frames(const BudgetFile& budgets, std::size_t budget,
                                   std::vector<LoadedFrame> frames, const WhatIf& overrides) {
    return gate_frames(budgets, budget, std::move(frames), overrides, {});
}

std::vector<GateFrame> gate_frames(const BudgetFile& budgets, std::size_t budget,
                                   std::vector<LoadedFrame> frames, const WhatIf& overrides,
                                   KnownBaseline known) {
    const WhatIf what_if =
        what_if_of(overrides_of(budgets.budgets[budget].what_if) + overrides_of(overrides));
    std::vector<const Frame*> unedited;
    unedited.reserve(frames.size());
    for (const LoadedFrame& loaded : frames) unedited.push_back(&loaded.frame);
    require_what_if_names({budgets.file, budgets.budgets[budget].position}, what_if, unedited);

    std::vector<GateFrame> gated;
    gated.reserve(frames.size());
    for (LoadedFrame& loaded : frames) {
        const bool is_derived = loaded.derivation != nullptr;
        gated.push_back(is_derived ? derived_gate_frame(budget, std::move(loaded), what_if)
                                   : gate_frame(budgets, budget, std::move(loaded), what_if, known));
    }
    find_recorded_settings(budgets.budgets[budget], gated, known);
    return gated;
}

}  // namespace tilecost
