#include "model/review/diff/settings_diff.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <map>
#include <set>
#include <tuple>

#include "model/review/diff/false_savings.hpp"
#include "model/review/diff/setting_steps.hpp"
#include "model/urp/value_words.hpp"

namespace tilecost {
namespace diffing {
namespace {

/// A transfer by its names, which hold from one build to the next.
using TransferName =
    std::tuple<std::string, std::string, std::uint32_t, std::string, std::uint32_t, TransferKind, Direction>;

struct NamedBill {
    struct Row {
        Bytes bytes = 0;
        std::size_t index = 0;
    };
    std::map<TransferName, Row> rows;
    Bytes total_bytes = 0;
    Bytes memory_bytes = 0;

    explicit NamedBill(const PricedFrame& side)
        : total_bytes(side.priced.bill.totals.total_bytes),
          memory_bytes(side.priced.bill.memory.allocated_bytes) {
        const Frame& frame = side.frame;
        const Table<PassId, std::uint32_t> occurrences = name_occurrences(frame);
        const std::vector<Transfer>& transfers = side.priced.bill.transfers;
        for (std::size_t i = 0; i < transfers.size(); ++i) {
            const Transfer& transfer = transfers[i];
            const Pass& pass = frame.passes[transfer.pass];
            const TransferName name{frame.graphs[pass.graph],
                                    pass.name,
                                    occurrences[transfer.pass],
                                    frame.resources[transfer.resource].name,
                                    transfer.mip,
                                    transfer.kind,
                                    transfer.direction};
            rows.try_emplace(name, Row{0, i}).first->second.bytes += transfer.bytes;
        }
    }

    [[nodiscard]] std::optional<std::size_t> find(const TransferName& name) const {
        const auto found = rows.find(name);
        return found == rows.end() ? std::nullopt : std::optional(found->second.index);
    }
};

/// Goes from the old settings to the new, and charges each step what the frame's price moves by.
class SettingsWalk {
  public:
    SettingsWalk(SettingSteps found, const Derivation& now, const Sides<PricedFrame>& sides)
        : found_(std::move(found)),
          now_(now),
          old_bill_(sides.was),
          new_bill_(sides.now),
          at_(found_.aligned.was),
          bill_(old_bill_) {}

    std::vector<Change> walk() && {
        const SettingChange order{.how = SettingChange::How::Reordered,
                                  .path = "renderer.features",
                                  .label = "The order of the renderer features or cameras"};
        Change reordering{.kind = ChangeKind::Setting, .setting = std::make_shared<SettingChange>(order)};
        if (const auto aligned = try_building(at_)) charge(reordering, *aligned);
        for (SettingStep& step : found_.steps) {
            if (!step.can_matter) {
                tell(step, {});
                continue;
            }
            urp::Settings undone = found_.aligned.now;
            if (const auto priced = try_step(undone, step, Side::Old))
                step.change.undo_bytes = new_bill_.total_bytes - priced->priced.bill.totals.total_bytes;
            pending_.push_back(&step);
        }
        // Savings go before rises, so that no step is charged for what the next one takes away. A step that
        // needs another in order to cost anything waits for it, and so keeps its own bytes.
        take_steps([](const SettingStep& step, Bytes /*delta*/) { return step.comes_first; });
        take_steps([](const SettingStep& /*step*/, Bytes delta) { return delta < 0; });
        take_steps(
            [](const SettingStep& step, Bytes delta) { return delta == 0 && step.change.undo_bytes <= 0; });
        take_steps([](const SettingStep& /*step*/, Bytes delta) { return delta != 0; });
        take_steps([](const SettingStep& /*step*/, Bytes /*delta*/) { return true; });
        // URP fails on each of those that are left unless all are made.
        for (SettingStep* step : pending_) tell(*step, {});
        Change rest{ChangeKind::Other};
        if (bill_.total_bytes != new_bill_.total_bytes)
            charge(pending_.empty() ? rest : changes_.back(), new_bill_);
        for (Change* change : {&reordering, &rest}) {
            if (change->delta_bytes != 0) changes_.push_back(std::move(*change));
        }
        return std::move(changes_);
    }

  private:
    [[nodiscard]] std::optional<PricedFrame> try_building(const urp::Settings& settings) const {
        try {
            PricedFrame built;
            built.frame = frame_with(now_, settings);
            built.priced = price_shipped(built.frame);
            return built;
        } catch (const InputError&) {
            return std::nullopt;
        }
    }

    std::optional<PricedFrame> try_step(urp::Settings& settings, const SettingStep& step, Side side) const {
        try {
            step.apply(settings, side);
        } catch (const InputError&) {
            return std::nullopt;
        }
        return try_building(settings);
    }

    /// A step that is taken can make another one ready, so there are a few rounds.
    template <class IsDue>
    void take_steps(IsDue is_due) {
        constexpr int most_rounds = 3;
        for (int round = 0; round < most_rounds; ++round) {
            const auto taken = std::erase_if(pending_, [&](SettingStep* step) {
                urp::Settings next = at_;
                const std::optional<PricedFrame> built = try_step(next, *step, Side::New);
                if (!built || !is_due(*step, built->priced.bill.totals.total_bytes - bill_.total_bytes))
                    return false;
                at_ = std::move(next);
                Change change;
                step->change.memory_bytes = built->priced.bill.memory.allocated_bytes - bill_.memory_bytes;
                charge(change, *built);
                if (change.delta_bytes != 0 || step->is_always_told) tell(*step, std::move(change));
                return true;
            });
            if (taken == 0) return;
        }
    }

    void tell(const SettingStep& step, Change change) {
        if (!step.can_matter && !step.is_always_told) return;
        change.kind = ChangeKind::Setting;
        change.setting = std::make_shared<SettingChange>(step.change);
        changes_.push_back(std::move(change));
    }

    void charge(Change& change, const PricedFrame& next) { charge(change, NamedBill(next)); }

    /// A transfer that neither the old frame nor the new one has is in `delta_bytes`, but cannot be listed.
    void charge(Change& change, NamedBill next) {
        std::map<TransferName, Bytes> deltas;
        for (const auto& [name, row] : next.rows) deltas[name] += row.bytes;
        for (const auto& [name, row] : bill_.rows) deltas[name] -= row.bytes;
        for (const auto& [name, delta] : deltas) {
            const TransferChange moved{{old_bill_.find(name), new_bill_.find(name)}, delta};
            if (delta != 0 && (moved.transfer.was || moved.transfer.now)) change.transfers.push_back(moved);
        }
        std::ranges::stable_sort(change.transfers, std::greater{},
                                 [](const TransferChange& each) { return std::abs(each.delta_bytes); });
        change.delta_bytes += next.total_bytes - bill_.total_bytes;
        bill_ = std::move(next);
    }

    SettingSteps found_;
    const Derivation& now_;
    NamedBill old_bill_;
    NamedBill new_bill_;
    urp::Settings at_;
    NamedBill bill_;  ///< of `at_`
    std::vector<SettingStep*> pending_;
    std::vector<Change> changes_;
};

/// Its own line. A value that no file holds, such as a default or a removed item, gets the file of a
/// neighbour.
Place place_of_setting(const urp::SourcedSettings& was, const urp::SourcedSettings& source,
                       std::string_view path) {
    if (const Place* own = source.place_of(path)) return *own;
    if (const Place* old = was.place_of(path);
        old != nullptr && old->file.ends_with(".asset") && path.starts_with("volume."))
        return {old->file};
    if (path == "custom_features" && !source.places.empty() && !source.file.ends_with(".json"))
        return {"tilecost.features.json"};
    if (path.starts_with("renderer.") || path.starts_with("asset.")) {
        const std::string asset = asset_holding(source, path.substr(0, path.find('.') + 1));
        if (!asset.empty()) return {asset};
    }
    const bool is_of_the_whole =
        path.find('.') == std::string_view::npos || path.starts_with("player.") || path.starts_with("xr.");
    return {is_of_the_whole && !source.file.ends_with(".json") ? "" : source.file};
}

void place_changes(const urp::SourcedSettings& was, const Derivation& now, std::vector<Change>& changes) {
    const auto unpriced = urp::undescribed_features(now.source.settings);
    for (Change& change : changes) {
        if (!change.setting) continue;
        SettingChange setting = *change.setting;
        setting.is_unpriced =
            !setting.name.empty() && setting.how != SettingChange::How::Removed &&
            std::ranges::any_of(unpriced, [&](const urp::RendererFeature* feature) {
                return urp::shown_name(*feature) == setting.name || feature->script == setting.name;
            });
        setting.is_what_if = std::ranges::count(now.set, setting.path, &urp::Entry::path) > 0;
        if (!setting.is_what_if) setting.place = place_of_setting(was, now.source, setting.path);
        for (const std::string_view section : {"asset.", "renderer."}) {
            if (!setting.path.starts_with(section) || setting.is_what_if) continue;
            if (std::string old_asset = asset_holding(was, section);
                old_asset != asset_holding(now.source, section))
                setting.old_file = std::move(old_asset);
        }
        change.setting = std::make_shared<SettingChange>(std::move(setting));
    }
}

}  // namespace
}  // namespace diffing

std::string asset_holding(const urp::SourcedSettings& source, std::string_view section) {
    for (auto at = source.places.lower_bound(section);
         at != source.places.end() && at->first.starts_with(section); ++at) {
        if (at->second.file.ends_with(".asset")) return at->second.file;
    }
    return {};
}

Diff diff_settings(const urp::SourcedSettings& was, const Derivation& now, Sides<PricedFrame> sides) {
    Diff diff = diff_without_changes(std::move(sides));
    diffing::SettingSteps steps = diffing::find_setting_steps(was.settings, now.source.settings);
    if (steps.steps.empty() && diff.delta_bytes == 0) return diff;
    diff.changes = diffing::SettingsWalk(std::move(steps), now, diff.sides).walk();
    diffing::place_changes(was, now, diff.changes);
    std::ranges::stable_sort(diff.changes, std::greater{}, [](const Change& change) {
        return std::tuple(std::abs(change.delta_bytes), change.has_a_cost(), change.is_news());
    });
    if (diff.delta_bytes < 0) diff.losses = losses_between(diff.sides, diff.matching);
    return diff;
}

std::string causes_key(const Diff& diff) {
    std::set<std::string> causes;
    for (const Change& change : diff.changes) {
        if (!change.is_news()) continue;
        const SettingChange setting = change.setting ? *change.setting : SettingChange{};
        causes.insert(fmt::format("{} {} {} {} {}:{}\n", setting.path, setting.name, setting.words.was,
                                  setting.words.now, setting.place.file, setting.place.position.line));
    }
    std::string key;
    for (const std::string& cause : causes) key += cause;
    return key;
}

}  // namespace tilecost
