#include <algorithm>

#include "model/advice/kinds/dependencies.hpp"
#include "model/advice/kinds/kind_info.hpp"
#include "model/advice/kinds/kinds.hpp"
#include "model/advice/kinds/move_depth_read.hpp"
#include "model/frame/attachments.hpp"

namespace tilecost::advice {
namespace {

using Stretch = std::vector<const RenderPass*>;

bool hides_effects(const Survey& survey, PassId id) {
    const Pass& pass = survey.frame.passes[id];
    // A capture shows neither buffers nor queries.
    return survey.is_capture || pass.type == PassType::Unsafe || !pass.allow_culling;
}

bool attaches_any_of(const Survey& survey, PassId pass, const RenderPass& other) {
    bool found = false;
    for_each_touch(survey.frame, pass, [&](const Touch& touch) {
        found = found ||
                (touch.is_attachment() && survey.attachment_of(other.passes.front(), touch.view) != nullptr);
    });
    return found;
}

/// The members that are to end up side by side: all but those that face the gap and share nothing across it.
std::vector<PassId> staying_passes(const Survey& survey, const Stretch& stretch) {
    std::vector<PassId> staying;
    for (std::size_t i = 0; i < stretch.size(); ++i) {
        std::span<const PassId> members = stretch[i]->passes;
        const auto is_stranger = [&](PassId pass, const RenderPass& other) {
            const Pass& declared = survey.frame.passes[pass];
            return !survey.is_capture && members.size() > 1 && (declared.depth || !declared.color.empty()) &&
                   !attaches_any_of(survey, pass, other);
        };
        while (i > 0 && is_stranger(members.front(), *stretch[i - 1])) members = members.subspan(1);
        while (i + 1 < stretch.size() && is_stranger(members.back(), *stretch[i + 1])) {
            members = members.first(members.size() - 1);
        }
        staying.insert(staying.end(), members.begin(), members.end());
    }
    return staying;
}

/// Walks from `first` to `last`, and lists the passes that cannot get past the staying ones behind them.
template <class Iterator>
std::vector<PassId> held_passes(Dependencies& behind, const std::vector<PassId>& staying, Iterator first,
                                Iterator last) {
    std::vector<PassId> held;
    behind.restart();
    for (; first != last; ++first) {
        const bool stays = std::ranges::binary_search(staying, *first);
        if (!stays && !behind.binds(*first)) continue;
        behind.add(*first);
        if (!stays) held.push_back(*first);
    }
    return held;
}

/// Among the passes that move and those that they cross.
void note_hidden_effects(const Survey& survey, std::span<const PassId> span, Change& change) {
    for (const PassId pass : span) {
        const bool is_involved = std::ranges::any_of(change.edits, [&](const edits::Edit& edit) {
            const auto* move = std::get_if<edits::Move>(&edit);
            return move != nullptr && (move->after ? pass >= move->pass : pass <= move->pass);
        });
        if (is_involved && hides_effects(survey, pass)) change.other_passes.push_back(pass);
    }
    change.safety = safe_if(change.other_passes.empty());
}

/// Clears the gaps between render passes that share attachments: each pass there goes before the first or
/// after the last, whichever its dependencies allow.
std::optional<Change> gather(const Survey& survey, Dependencies& dependencies, const Stretch& stretch) {
    const std::span<const PassId> span =
        survey.live_from(stretch.front()->passes.front(), stretch.back()->passes.back());
    if (span.size() > move_window) return std::nullopt;
    const std::vector<PassId> staying = staying_passes(survey, stretch);
    const std::vector<PassId> late = held_passes(dependencies, staying, span.begin(), span.end());
    const std::vector<PassId> early = held_passes(dependencies, staying, span.rbegin(), span.rend());
    Change change{.method = Method::Reorder};
    bool moves_work = false;
    bool moves_unsafe_pass = false;
    for (const PassId pass : span) {
        if (std::ranges::binary_search(staying, pass)) continue;
        if (holds(late, pass) && holds(early, pass)) return std::nullopt;
        // Work that nothing holds back is prepared ahead.
        const bool after = holds(late, pass) || (early.empty() && !late.empty());
        change.passes.push_back(pass);
        change.edits.emplace_back(edits::Move{pass, after ? span.back() : span.front(), after});
        // A pass that does nothing is better merged than moved, but a dispatch need declare nothing.
        moves_work = moves_work || survey.frame.passes[pass].type == PassType::Compute;
        for_each_touch(survey.frame, pass, [&](const Touch& /*touch*/) { moves_work = true; });
        moves_unsafe_pass = moves_unsafe_pass || survey.frame.passes[pass].type == PassType::Unsafe;
    }
    if (!moves_work && !moves_unsafe_pass) return std::nullopt;
    change.second_choice = !moves_work;
    for (std::size_t i = 1; i < stretch.size(); ++i) {
        change.promise_bytes += round_trip_bytes(survey, *stretch[i - 1], *stretch[i]);
        if (survey.is_capture) change.edits.emplace_back(edits::Join{stretch[i]->passes.front()});
    }
    for (const Attachment& attachment : stretch[1]->attachments) {
        if (survey.attachment_of(span.front(), attachment.view) != nullptr) {
            add_once(change.resources, attachment.view.resource);
        }
    }
    note_hidden_effects(survey, span, change);
    return change;
}

/// The render passes, in order, that last had on their tile what `render_pass` loads.
Stretch sources_of(const Survey& survey, const RenderPass& render_pass) {
    Stretch sources;
    for (const Attachment& attachment : render_pass.attachments) {
        if (!loads_any_aspect(attachment)) continue;
        std::span<const Touch> earlier =
            survey.touches_before(attachment.view.resource, render_pass.passes.front());
        earlier = earlier.last(std::min(earlier.size(), move_window));
        const auto last = std::find_if(earlier.rbegin(), earlier.rend(), [&](const Touch& touch) {
            return touch.is_attachment() && touch.view == attachment.view;
        });
        if (last != earlier.rend() && survey.render_pass_of(last->pass) != nullptr) {
            add_once(sources, survey.render_pass_of(last->pass));
        }
    }
    std::ranges::sort(sources);
    return sources;
}

void propose_gatherings(const Survey& survey, Dependencies& dependencies, Changes& out) {
    const std::vector<RenderPass>& render_passes = survey.plan.render_passes;
    // Closing one gap of several can only move the split, so each stretch grows for as long as it can.
    std::vector<Stretch> longest(render_passes.size());
    std::vector<std::optional<Change>> of_longest(render_passes.size());
    for (std::size_t i = 0; i < render_passes.size(); ++i) {
        for (const RenderPass* source : sources_of(survey, render_passes[i])) {
            std::optional<Change> pair = gather(survey, dependencies, {source, &render_passes[i]});
            if (!pair) continue;
            out.push_back(std::move(*pair));
            const auto before = static_cast<std::size_t>(source - render_passes.data());
            Stretch stretch = longest[before];
            stretch.push_back(&render_passes[i]);
            of_longest[i] = stretch.size() > 2 ? gather(survey, dependencies, stretch) : std::nullopt;
            if (of_longest[i]) of_longest[before].reset();
            longest[i] = of_longest[i] ? std::move(stretch) : Stretch{source, &render_passes[i]};
        }
    }
    for (std::optional<Change>& change : of_longest) {
        if (change) out.push_back(std::move(*change));
    }
}

}  // namespace

void propose_move_pass(const Survey& survey, Changes& out) {
    Dependencies dependencies(survey);
    propose_gatherings(survey, dependencies, out);
    propose_separate_refills(survey, out);
    if (!survey.is_capture) propose_later_depth_reads(survey, dependencies, out);
}

}  // namespace tilecost::advice
