#include "model/review/gate/baseline.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "model/base/names.hpp"

namespace tilecost {
namespace {

using EntryKey = std::pair<std::string_view, std::string_view>;

EntryKey key_of(const BaselineEntry& entry) {
    return {entry.budget, entry.path};
}

Frame without_export_details(Frame frame) {
    frame.origin.clear();
    frame.assumptions.clear();
    for (Pass& pass : frame.passes) pass.source.clear();
    if (!ships_captured(frame)) {
        frame.captured.reset();
        frame.captured_device.reset();
    }
    return frame;
}

[[noreturn]] void refuse_baseline(const Baseline& baseline, Position position, const std::string& cause) {
    throw InputError(
        {baseline.file, position}, cause,
        "If that is intended, run this check again with --update-baseline and commit the result.");
}

std::string entry_title(std::string_view budget, std::string_view path) {
    return fmt::format("{} in the budget \"{}\"", path, budget);
}

void require_like_for_like(const Baseline& baseline, const BaselineEntry& entry, const Frame& now) {
    const auto compare = [&](std::string_view what, std::string_view was, std::string_view is) {
        if (was == is) return;
        refuse_baseline(
            baseline, entry.position,
            fmt::format("The baseline of {} was made under another {}: {}, where it is now {}. The "
                        "two cannot be compared.",
                        entry_title(entry.budget, entry.path), what, was, is));
    };
    const auto plan_kind = [](const Frame& frame) {
        return ships_captured(frame) ? "as captured" : "as compiled";
    };
    compare("kind of plan", plan_kind(entry.frame), plan_kind(now));
    compare("compiler", name_of(entry.frame.compiler), name_of(now.compiler));
    compare("platform", name_of(entry.frame.platform), name_of(now.platform));
}

void require_recorded_price(const Baseline& baseline, const BaselineEntry& entry, Bytes priced_bytes) {
    if (priced_bytes == entry.total_bytes) return;
    const std::string why =
        baseline.price_model == price_model_version
            ? "The file was edited or badly merged"
            : fmt::format("It was made under price model {}, and this tilecost has price model {}",
                          baseline.price_model, price_model_version);
    refuse_baseline(baseline, entry.position,
                    fmt::format("The baseline records {} bytes for {}, but the frame that it holds now costs "
                                "{}. {}.",
                                entry.total_bytes, entry_title(entry.budget, entry.path), priced_bytes, why));
}

}  // namespace

const BaselineEntry* Baseline::find(std::string_view budget, std::string_view path) const {
    const EntryKey key{budget, path};
    const auto found = std::ranges::lower_bound(entries, key, {}, key_of);
    return found != entries.end() && key_of(*found) == key ? &*found : nullptr;
}

void Baseline::sort() {
    std::ranges::stable_sort(entries, {}, key_of);
}

Baseline record_baseline(const BudgetFile& budgets, std::span<const GateFrame> frames) {
    Baseline baseline;
    for (const GateFrame& gated : frames) {
        baseline.entries.push_back({.budget = budgets.budgets[gated.budget].name,
                                    .path = gated.path,
                                    .total_bytes = gated.now.priced.bill.totals.total_bytes,
                                    .frame = without_export_details(gated.now.frame)});
    }
    baseline.sort();
    return baseline;
}

Baseline ratcheted(Baseline baseline, const Baseline& current) {
    for (BaselineEntry& entry : baseline.entries) {
        const BaselineEntry* now = current.find(entry.budget, entry.path);
        if (now != nullptr && now->total_bytes < entry.total_bytes) entry = *now;
    }
    return baseline;
}

std::vector<BaselineMove> baseline_moves(const Baseline& was, const Baseline& now) {
    std::vector<BaselineMove> moves;
    for (const BaselineEntry& entry : now.entries) {
        const BaselineEntry* old = was.find(entry.budget, entry.path);
        if (old == nullptr) {
            moves.push_back({entry.budget, entry.path, {std::nullopt, entry.total_bytes}});
        } else if (old->total_bytes != entry.total_bytes) {
            moves.push_back({entry.budget, entry.path, {old->total_bytes, entry.total_bytes}});
        }
    }
    for (const BaselineEntry& entry : was.entries) {
        if (now.find(entry.budget, entry.path) == nullptr)
            moves.push_back({entry.budget, entry.path, {entry.total_bytes, std::nullopt}});
    }
    return moves;
}

std::vector<PricedFrame> baseline_sides(const Baseline& baseline, const BudgetFile& budgets,
                                        std::span<const GateFrame> frames) {
    std::vector<PricedFrame> sides;
    std::set<EntryKey> gated_keys;
    for (const GateFrame& gated : frames) {
        const std::string& budget = budgets.budgets[gated.budget].name;
        const BaselineEntry* entry = baseline.find(budget, gated.path);
        if (entry == nullptr) {
            refuse_baseline(baseline, {},
                            fmt::format("The baseline has no entry for {}, so a rise in it would go unseen.",
                                        entry_title(budget, gated.path)));
        }
        gated_keys.insert(key_of(*entry));
        require_like_for_like(baseline, *entry, gated.now.frame);
        sides.push_back({entry->frame, price_shipped(entry->frame)});
        require_recorded_price(baseline, *entry, sides.back().priced.bill.totals.total_bytes);
    }
    // A glob goes on matching the other frames when one export fails or is deleted.
    for (const BaselineEntry& entry : baseline.entries) {
        if (gated_keys.contains(key_of(entry))) continue;
        refuse_baseline(
            baseline, entry.position,
            fmt::format("The baseline has {}, which is no longer checked: the frame or the budget "
                        "is gone or renamed.",
                        entry_title(entry.budget, entry.path)));
    }
    return sides;
}

}  // namespace tilecost
