#include "model/review/gate/baseline.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <tuple>

#include "model/base/lookalikes.hpp"
#include "model/base/names.hpp"
#include "model/scenario/derivation.hpp"

namespace tilecost {
namespace {

using EntryKey = std::pair<std::string_view, std::string_view>;

EntryKey key_of(const BaselineEntry& entry) {
    return {entry.budget, entry.path};
}

std::tuple<std::string_view, std::string_view, std::string_view> settings_key(const SettingsEntry& entry) {
    return {entry.budget, entry.path, entry.quality};
}

Frame without_export_details(Frame frame) {
    frame.origin.clear();
    frame.assumptions.clear();
    for (Pass& pass : frame.passes) {
        pass.source.clear();
        if (pass.details->chunks) pass.details.edit().chunks.reset();
        if (pass.details->counts) pass.details.edit().counts.reset();
    }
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

void require_same_kind_of_plan(const Baseline& baseline, const BaselineEntry& entry, const Frame& now) {
    if (ships_captured(entry.frame) == ships_captured(now)) return;
    const auto plan_kind = [](const Frame& frame) {
        return ships_captured(frame) ? "as captured" : "as compiled";
    };
    refuse_baseline(
        baseline, entry.position,
        fmt::format("The baseline of {} was made under another kind of plan: {}, where it is now {}. "
                    "The two cannot be compared.",
                    entry_title(entry.budget, entry.path), plan_kind(entry.frame), plan_kind(now)));
}

/// Under another price model the old frame is priced anew, and the report says so.
void require_recorded_price(const Baseline& baseline, const BaselineEntry& entry, Bytes priced_bytes) {
    if (priced_bytes == entry.total_bytes || baseline.price_model != price_model_version) return;
    refuse_baseline(baseline, entry.position,
                    fmt::format("The baseline records {} bytes for {}, but the frame that it holds now costs "
                                "{}. The file was edited or badly merged.",
                                entry.total_bytes, entry_title(entry.budget, entry.path), priced_bytes));
}

/// Names that look alike and differ in their bytes would otherwise be a riddle.
std::string lookalike_hint(const Baseline& baseline, std::string_view budget, std::string_view path) {
    for (const BaselineEntry& entry : baseline.entries) {
        if (entry.budget == budget && differ_by_composition(entry.path, path))
            return fmt::format(" It has {}. {}", entry.path, composition_hint);
    }
    return {};
}

}  // namespace

const BaselineEntry* Baseline::find(std::string_view budget, std::string_view path) const {
    const EntryKey key{budget, path};
    const auto found = std::ranges::lower_bound(entries, key, {}, key_of);
    return found != entries.end() && key_of(*found) == key ? &*found : nullptr;
}

const SettingsEntry* Baseline::find(std::string_view budget, std::string_view path,
                                    std::string_view quality) const {
    const std::tuple key{budget, path, quality};
    const auto found = std::ranges::lower_bound(settings, key, {}, settings_key);
    return found != settings.end() && settings_key(*found) == key ? &*found : nullptr;
}

void Baseline::sort() {
    std::ranges::stable_sort(settings, {}, settings_key);
    std::ranges::stable_sort(entries, {}, key_of);
}

Baseline record_baseline(const BudgetFile& budgets, std::span<const GateFrame> frames) {
    Baseline baseline;
    for (const GateFrame& gated : frames) {
        if (gated.derivation) {
            baseline.settings.push_back({budgets.budgets[gated.budget].name,
                                         gated.path,
                                         gated.quality,
                                         {gated.derivation, &gated.derivation->source}});
            continue;
        }
        baseline.entries.push_back({.budget = budgets.budgets[gated.budget].name,
                                    .path = gated.path,
                                    .total_bytes = gated.now.priced.bill.totals.total_bytes,
                                    .frame = without_export_details(gated.now.frame),
                                    .exported = gated.exported});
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
        if (gated.derivation) {
            sides.emplace_back();
            continue;
        }
        const BaselineEntry* entry = baseline.find(budget, gated.path);
        if (entry == nullptr) {
            refuse_baseline(
                baseline, {},
                fmt::format("The baseline has no entry for {}, so a rise in it would go unseen.{}",
                            entry_title(budget, gated.path), lookalike_hint(baseline, budget, gated.path)));
        }
        gated_keys.insert(key_of(*entry));
        require_same_kind_of_plan(baseline, *entry, gated.now.frame);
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
    for (const SettingsEntry& entry : baseline.settings) {
        if (std::ranges::count(budgets.budgets, entry.budget, &Budget::name) > 0) continue;
        refuse_baseline(
            baseline, {},
            fmt::format(R"(The baseline has the budget "{}", which is gone or renamed.)", entry.budget));
    }
    return sides;
}

}  // namespace tilecost
