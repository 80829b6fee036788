#include "model/advice/advice.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <tuple>

#include "model/advice/apply_edits.hpp"
#include "model/advice/combine.hpp"
#include "model/advice/kinds/kind_info.hpp"
#include "model/advice/kinds/kinds.hpp"
#include "model/advice/reading_order.hpp"
#include "model/advice/urp_fixes.hpp"
#include "model/frame/decisive_globals.hpp"

namespace tilecost {
namespace {

using advice::Prover;

/// In the units of `Prover::work_of_a_trial`. However large the frame, a search gets its least trials.
struct WorkLimit {
    std::size_t work;
    std::size_t least_trials;
};
constexpr WorkLimit quick_limit{300'000, 5};
constexpr WorkLimit full_limit{5'000'000, 20};

/// Whether `better` leaves no reason to offer `fix`, which begins at the same pass: it asks for part of the
/// same change, at no more risk, and saves as much.
bool supersedes(const Fix& better, const Fix& fix) {
    const advice::Change& small = better.changes.front();
    const advice::Change& large = fix.changes.front();
    const auto within = [](const auto& part, const auto& whole) {
        return std::ranges::all_of(part,
                                   [&](auto id) { return std::ranges::find(whole, id) != whole.end(); });
    };
    // A stronger trade-off saves more and costs more, so the milder one stays on offer.
    return !advice::info_of(fix.kind).has_degrees && better.group <= fix.group &&
           better.saving_bytes >= fix.saving_bytes && better.safety <= fix.safety &&
           small.method == large.method && within(small.resources, large.resources) &&
           within(small.passes, large.passes);
}

auto rank_key(const Fix& fix) {
    const advice::Change& first = fix.changes.front();
    return std::tuple(-fix.saving_bytes, fix.safety, first.second_choice, fix.changes.size(),
                      first.edits.size(), fix.kind, fix.pass());
}

class FixSearch {
  public:
    FixSearch(const advice::Survey& survey, const Bill& bill, Search search, const advice::UrpFixes& urp)
        : frame_(survey.frame),
          urp_(urp),
          prover_(survey, bill),
          widest_(search == Search::Quick ? Safety::Check : Safety::TradeOff) {
        const WorkLimit limit = search == Search::Quick ? quick_limit : full_limit;
        trials_ = std::max(limit.least_trials, limit.work / prover_.work_of_a_trial());
        advice_.total_bytes = bill.totals.total_bytes;
    }

    /// `settings` are those of each candidate.
    Advice run(std::span<advice::Change> candidates, std::span<std::vector<SettingEdit>> settings) && {
        try_alone(candidates, settings);
        rank();
        drop_superseded();
        add_whole_kinds();
        rank();
        combine_by_safety();
        combine_outside_the_package();
        return std::move(advice_);
    }

  private:
    [[nodiscard]] std::size_t trials_left() const { return trials_ - prover_.trials(); }
    void rank() {
        // A fix is large, so each is moved only once.
        std::vector<Fix*> order;
        order.reserve(advice_.fixes.size());
        for (Fix& fix : advice_.fixes) order.push_back(&fix);
        std::ranges::sort(order, {}, [](Fix* fix) { return std::pair(rank_key(*fix), fix); });
        if (std::ranges::is_sorted(order)) return;
        std::vector<Fix> ranked;
        ranked.reserve(advice_.fixes.capacity());
        for (Fix* fix : order) ranked.push_back(std::move(*fix));
        advice_.fixes = std::move(ranked);
    }

    void try_alone(std::span<advice::Change> candidates, std::span<std::vector<SettingEdit>> settings) {
        advice_.candidates = candidates.size();
        advice_.candidates_tried = std::min(candidates.size(), trials_ * 2 / 3);
        advice_.cut_short = advice_.candidates_tried < candidates.size();
        std::vector<std::size_t> order(candidates.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, std::greater{}, [&](std::size_t i) {
            // Trade-offs always pay, and would crowd out the fixes that cost nothing.
            return candidates[i].promise_bytes / (candidates[i].safety == Safety::TradeOff ? 8 : 1);
        });
        order.resize(advice_.candidates_tried);
        advice_.fixes.reserve(order.size());
        for (const std::size_t i : order) {
            advice::Change& change = candidates[i];
            if (const std::optional<Bytes> saving = prover_.saving_of({&change}, 0)) {
                Fix& fix = advice_.fixes.emplace_back(Fix{change.kind, change.safety, {}, *saving});
                fix.visibility = change.visibility;
                fix.settings = std::move(settings[i]);
                fix.group = fix.settings.empty() ? urp_.code_group_of(change) : FixGroup::Setting;
                fix.changes.push_back(std::move(change));
            }
        }
    }

    void drop_superseded() {
        std::vector<Fix> kept;
        std::map<PassId, std::vector<std::size_t>> by_pass;
        std::vector<std::span<const SettingEdit>> settings;
        kept.reserve(advice_.fixes.size() + 1);
        for (Fix& fix : advice_.fixes) {
            // One setting can be the way to several changes. The largest comes first.
            const auto is_its_own = [&](auto other) { return advice::set_the_same(other, fix.settings); };
            if (std::ranges::any_of(settings, is_its_own)) continue;
            if (!fix.settings.empty()) settings.emplace_back(fix.settings);
            std::vector<std::size_t>& rivals = by_pass[fix.pass()];
            if (std::ranges::any_of(rivals, [&](std::size_t i) { return supersedes(kept[i], fix); }))
                continue;
            rivals.push_back(kept.size());
            kept.push_back(std::move(fix));
        }
        advice_.fixes = std::move(kept);
    }

    template <class Predicate>
    [[nodiscard]] std::vector<std::size_t> single_fixes(Predicate wanted) const {
        std::vector<std::size_t> found;
        found.reserve(advice_.fixes.size());
        for (std::size_t i = 0; i < advice_.fixes.size(); ++i) {
            if (!advice_.fixes[i].is_whole_kind() && wanted(advice_.fixes[i])) found.push_back(i);
        }
        return found;
    }

    Combination combine(std::span<const std::size_t> offered, std::size_t trials) {
        advice::Combined combined = advice::combine(frame_, prover_, advice_.fixes, offered, trials);
        advice_.cut_short = advice_.cut_short || combined.cut_short;
        return std::move(combined.combination);
    }

    /// One for the kind's fixes that cost no quality, and one with its trade-offs if they add to that.
    void add_whole_kinds() {
        const std::size_t share = trials_left() / 2 / enum_names(FixKind{}).size();
        for (std::size_t index = 0; index < enum_names(FixKind{}).size(); ++index) {
            const auto kind = static_cast<FixKind>(index);
            if (std::ranges::count(advice_.fixes, kind, &Fix::kind) < 2) continue;
            std::size_t offered_before = 0;
            Bytes best = 0;
            for (const Safety accepted : {Safety::Check, Safety::TradeOff}) {
                const auto offered =
                    single_fixes([&](const Fix& fix) { return fix.kind == kind && fix.safety <= accepted; });
                if (accepted > widest_ || offered.size() == offered_before) continue;
                offered_before = offered.size();
                const Combination all = combine(offered, std::min(share, trials_left()));
                if (all.fixes.size() > 1 && all.saving_bytes > best)
                    advice_.fixes.push_back(as_one_fix(kind, all));
                best = all.saving_bytes;
            }
        }
    }

    [[nodiscard]] Fix as_one_fix(FixKind kind, const Combination& all) const {
        Fix fix{kind, Safety::Safe, {}, all.saving_bytes, FixGroup::Setting};
        for (const std::size_t member : all.fixes) {
            fix.group = std::max(fix.group, advice_.fixes[member].group);
            fix.visibility = std::max(fix.visibility, advice_.fixes[member].visibility);
        }
        for (const advice::Change* change : advice::changes_of(advice_.fixes, all.fixes)) {
            fix.changes.push_back(*change);
            fix.safety = std::max(fix.safety, change->safety);
        }
        return fix;
    }

    void combine_by_safety() {
        Combination best;
        for (std::size_t level = 0; level < advice_.combinations.size(); ++level) {
            const auto accepted = static_cast<Safety>(level);
            const bool has_more =
                std::ranges::find(advice_.fixes, accepted, &Fix::safety) != advice_.fixes.end();
            if (accepted <= widest_ && has_more) {
                const std::size_t levels_left = static_cast<std::size_t>(widest_) - level + 1;
                Combination found = best_combination(accepted, trials_left() / levels_left);
                if (found.saving_bytes > best.saving_bytes) best = std::move(found);
            }
            advice_.combinations.at(level) = best;
        }
    }

    void combine_outside_the_package() {
        const auto in_package = [&](std::size_t i) { return advice_.fixes[i].group == FixGroup::Package; };
        Combination best;
        for (std::size_t level = 0; level < advice_.own_combinations.size(); ++level) {
            Combination found = advice_.combinations.at(level);
            if (std::ranges::any_of(found.fixes, in_package)) {
                const auto offered = single_fixes([&](const Fix& fix) {
                    return index_of(fix.safety) <= level && fix.group != FixGroup::Package;
                });
                found = combine(offered, trials_left() / 2);
            }
            if (found.saving_bytes > best.saving_bytes) best = std::move(found);
            advice_.own_combinations.at(level) = best;
        }
    }

    Combination best_combination(Safety accepted, std::size_t trials) {
        const auto is_accepted = [&](const Fix& fix) { return fix.safety <= accepted; };
        const std::size_t stop = prover_.trials() + trials;
        std::vector<std::size_t> offered = single_fixes(is_accepted);
        Combination found = combine(offered, trials);
        // The largest single fix can stand in the way of a whole kind that is worth more.
        const auto largest = std::ranges::find_if(advice_.fixes, is_accepted);
        if (largest->saving_bytes <= found.saving_bytes) return found;
        offered.insert(offered.begin(), static_cast<std::size_t>(largest - advice_.fixes.begin()));
        return combine(offered, stop - prover_.trials());
    }

    const Frame& frame_;
    const advice::UrpFixes& urp_;
    Prover prover_;
    Safety widest_;
    std::size_t trials_ = 0;
    Advice advice_;
};

Frame with_changes(Frame frame, const advice::ChangeList& changes) {
    if (!changes.empty()) advice::apply_changes(frame, changes);
    return frame;
}

Advice search_frame(const Frame& frame, const PricedPlan& shipped, Search search, bool guesses_settings) {
    // A proof follows each read, and these can grow with the square of the passes.
    const std::size_t work = (search == Search::Quick ? quick_limit : full_limit).work;
    if (count_implied_reads(frame) > std::max(work / 5, few_implied_reads(frame)))
        return {.total_bytes = shipped.bill.totals.total_bytes, .cut_short = true};
    const advice::Survey survey(frame, shipped);
    const advice::UrpFixes urp(frame);
    std::vector<advice::Change> changes = advice::propose_changes(survey);
    if (!guesses_settings)
        std::erase_if(changes,
                      [&](const advice::Change& change) { return !urp.settings_for(change).empty(); });
    std::vector<std::vector<SettingEdit>> settings = urp.fit_to_settings(changes);
    return FixSearch(survey, shipped.bill, search, urp).run(changes, settings);
}

/// Keeps the fixes largest first, and each combination on the fixes that it had.
void add_rebuilt_fix(Advice& advice, Fix fix, Search search) {
    fix.kind = FixKind::ChangeSetting;
    fix.group = FixGroup::Setting;
    const auto place =
        std::ranges::lower_bound(advice.fixes, fix.saving_bytes, std::greater{}, &Fix::saving_bytes);
    const auto index = static_cast<std::size_t>(place - advice.fixes.begin());
    const bool is_counted = search == Search::Full || fix.safety != Safety::TradeOff;
    const auto renew = [&](std::span<Combination> by_safety) {
        for (std::size_t level = 0; level < by_safety.size(); ++level) {
            Combination& combination = by_safety[level];
            for (std::size_t& member : combination.fixes) member += member >= index ? 1 : 0;
            if (is_counted && index_of(fix.safety) <= level && fix.saving_bytes >= combination.saving_bytes)
                combination = {{index}, fix.saving_bytes};
        }
    };
    renew(advice.combinations);
    renew(advice.own_combinations);
    advice.fixes.insert(place, std::move(fix));
}

}  // namespace

Advice advise(const Frame& frame, const PricedPlan& shipped, Search search) {
    Advice advice = search_frame(frame, shipped, search, true);
    advice::rank_for_reading(advice);
    return advice;
}

Advice advise(const Frame& frame, const PricedPlan& shipped, Search search, std::vector<Fix> setting_fixes) {
    Advice advice = search_frame(frame, shipped, search, false);
    for (Fix& fix : setting_fixes) add_rebuilt_fix(advice, std::move(fix), search);
    advice::rank_for_reading(advice);
    return advice;
}

Frame fixed_frame(const Frame& frame, const Fix& fix) {
    if (fix.rebuilt) return *fix.rebuilt;
    advice::ChangeList changes;
    for (const advice::Change& change : fix.changes) changes.push_back(&change);
    return with_changes(frame, changes);
}

Frame fixed_frame(const Frame& frame, const Advice& advice, Safety accepted) {
    const std::vector<std::size_t>& chosen = advice.combined(accepted).fixes;
    if (chosen.size() == 1) return fixed_frame(frame, advice.fixes[chosen.front()]);
    return with_changes(frame, advice::changes_of(advice.fixes, chosen));
}

}  // namespace tilecost
