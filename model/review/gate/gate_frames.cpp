#include "model/review/gate/gate_frames.hpp"

#include <fmt/format.h>

#include <array>

#include "model/base/names.hpp"
#include "model/review/gate/name_lookup.hpp"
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

}  // namespace

std::vector<GateFrame> gate_frames(const BudgetFile& budgets, std::size_t budget,
                                   std::vector<LoadedFrame> frames, const WhatIf& overrides) {
    const WhatIf what_if =
        what_if_of(overrides_of(budgets.budgets[budget].what_if) + overrides_of(overrides));
    std::vector<const Frame*> unedited;
    unedited.reserve(frames.size());
    for (const LoadedFrame& loaded : frames) unedited.push_back(&loaded.frame);
    require_what_if_names({budgets.file, budgets.budgets[budget].position}, what_if, unedited);

    std::vector<GateFrame> gated;
    for (LoadedFrame& loaded : frames) {
        GateFrame one{.budget = budget, .path = loaded.path};
        one.effects = apply_what_if(loaded.frame, what_if_for(loaded.frame, what_if));
        one.now.priced = price_shipped(loaded.frame);
        if (one.now.priced.bill.totals.total_bytes == 0) {
            throw InputError({loaded.frame.file},
                             "This frame moves no bytes, so it would pass any budget: it has no passes, all "
                             "are culled, or its textures have no size.",
                             "Export it again; `tilecost analyze` shows what is in it.");
        }
        one.now.frame = std::move(loaded.frame);
        gated.push_back(std::move(one));
    }
    return gated;
}

}  // namespace tilecost
