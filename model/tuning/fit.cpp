#include "model/tuning/fit.hpp"

#include <algorithm>
#include <limits>
#include <tuple>
#include <utility>

namespace tilecost::tuning {
namespace {

constexpr std::size_t most_plans = 3;
/// In passes built for one plan. Past it the search keeps fewer partial plans, and never looks at the clock.
constexpr std::size_t work_for_a_plan = 120'000;
constexpr std::size_t least_partial_plans = 6;

/// For each lever, the numbers of the steps that a plan may take, the mildest first.
using OpenSteps = std::vector<std::vector<std::uint8_t>>;

/// Settles one lever after another. A partial plan is judged by its toll, by its price as it stands, and by
/// its price with every open lever at its last step, which is how changes that only pay together survive.
class PlanSearch {
  public:
    PlanSearch(Trials& trials, const OpenSteps& open, Bytes limit_bytes)
        : trials_(trials), open_(open), limit_bytes_(limit_bytes) {
        std::size_t steps = 1;
        for (const auto& of_lever : open) steps += of_lever.size();
        most_partial_ = std::max(least_partial_plans, work_for_a_plan / (steps * (trials.passes() + 1)));
    }

    std::optional<Choice> best() && {
        std::vector<Partial> partial;
        consider(trials_.no_change(), 0, partial);
        for (std::size_t lever = 0; lever < open_.size(); ++lever) {
            if (open_[lever].empty()) continue;
            std::vector<Partial> next;
            for (Partial& plan : partial) {
                consider(plan.choice, lever + 1, next);
                for (const std::uint8_t step : open_[lever]) {
                    plan.choice[lever] = step;
                    consider(plan.choice, lever + 1, next);
                }
            }
            partial = thinned(std::move(next), is_steady_from(lever + 1));
        }
        if (!best_) return std::nullopt;
        return trials_.trimmed(*best_, [&](const Choice& choice) { return is_open(choice) && fits(choice); });
    }

  private:
    struct Partial {
        Choice choice;
        Toll toll;
        Bytes bytes;
        Bytes floor_bytes;
    };

    [[nodiscard]] bool is_steady_from(std::size_t lever) const {
        return lever == open_.size() || !trials_.levers()[lever].ladder->is_unsteady;
    }

    [[nodiscard]] bool is_open(const Choice& choice) const {
        for (std::size_t lever = 0; lever < choice.size(); ++lever) {
            if (choice[lever] != 0 && std::ranges::count(open_[lever], choice[lever]) == 0) return false;
        }
        return true;
    }

    bool fits(const Choice& choice) {
        return trials_.bytes_of(choice).value_or(max_bytes) <= limit_bytes_ && trials_.is_sound(choice);
    }

    void consider(const Choice& choice, std::size_t first_open, std::vector<Partial>& partial) {
        const Toll toll = trials_.toll_of(choice);
        if (best_ && toll > trials_.toll_of(*best_)) return;
        Choice all_down = choice;
        for (std::size_t lever = first_open; lever < open_.size(); ++lever) {
            if (!open_[lever].empty()) all_down[lever] = open_[lever].back();
        }
        const Bytes bytes = trials_.bytes_of(choice).value_or(max_bytes);
        if (fits(choice)) {
            if (!best_ ||
                std::pair(toll, bytes) < std::pair(trials_.toll_of(*best_), *trials_.bytes_of(*best_)))
                best_ = choice;
            return;
        }
        // Where URP fails on the lowest settings, they tell nothing of how low the plan can get.
        const Bytes floor = is_steady_from(first_open) ? trials_.bytes_of(all_down).value_or(0) : 0;
        // A plan that is under the limit here loses content, and must not push out one that does not.
        if (floor <= limit_bytes_)
            partial.push_back({choice, toll, bytes <= limit_bytes_ ? max_bytes : bytes, floor});
    }

    [[nodiscard]] std::vector<Partial> thinned(std::vector<Partial> plans, bool floors_are_known) const {
        std::ranges::stable_sort(plans, {}, [](const Partial& plan) {
            return std::tuple(plan.toll, plan.bytes, plan.floor_bytes);
        });
        std::vector<Partial> kept;
        for (Partial& plan : plans) {
            const auto is_no_worse = [&](const Partial& other) {
                return other.bytes <= plan.bytes && other.floor_bytes <= plan.floor_bytes;
            };
            if (!floors_are_known || std::ranges::none_of(kept, is_no_worse)) kept.push_back(std::move(plan));
        }
        const std::size_t room = floors_are_known ? most_partial_ : 8 * most_partial_;
        if (kept.size() <= room) return kept;
        std::vector<Partial> spread;
        for (std::size_t i = 0; i < room; ++i) spread.push_back(kept[i * (kept.size() - 1) / (room - 1)]);
        return spread;
    }

    Trials& trials_;
    const OpenSteps& open_;
    Bytes limit_bytes_;
    std::size_t most_partial_ = 0;
    std::optional<Choice> best_;
};

OpenSteps open_steps(const Trials& trials, const FilesCanHold& is_open) {
    OpenSteps open;
    for (const Lever& lever : trials.levers()) {
        std::vector<std::uint8_t>& numbers = open.emplace_back();
        for (std::size_t step = 0; step < lever.steps.size(); ++step) {
            if (is_open(lever.now.path, lever.steps[step].value))
                numbers.push_back(static_cast<std::uint8_t>(step + 1));
        }
    }
    return open;
}

FitPlan plan_of(Trials& trials, const Choice& choice, const FilesCanHold& can_hold) {
    FitPlan plan{*trials.bytes_of(choice), trials.toll_of(choice).visibility, changes_of(trials, choice),
                 trials.settings_of(choice)};
    const Bytes now = *trials.bytes_of(trials.no_change());
    auto change = plan.changes.begin();
    for (std::size_t lever = 0; lever < choice.size(); ++lever) {
        if (choice[lever] == 0) continue;
        Choice without = choice;
        without[lever] = 0;
        change->saving_bytes = std::min(trials.bytes_of(without).value_or(now), now) - plan.total_bytes;
        change->is_in_files = can_hold(change->old.path, change->value);
        ++change;
    }
    std::ranges::stable_sort(plan.changes, {}, [](const PlannedChange& one) {
        return std::pair(one.visibility, -one.saving_bytes);
    });
    return plan;
}

/// Closes what a plan gives up most of, so that the next plan is of another kind.
void close_main_sacrifice(const Trials& trials, const FitPlan& plan, OpenSteps& open) {
    const PlannedChange& main = plan.visibility > 0 ? plan.changes.back() : plan.changes.front();
    const std::vector<Lever>& levers = trials.levers();
    const Ladder& ladder = *std::ranges::find(levers, main.old, &Lever::now)->ladder;
    for (std::size_t lever = 0; lever < levers.size(); ++lever) {
        std::erase_if(open[lever], [&](std::uint8_t step) {
            const bool shows = levers[lever].steps[step - 1U].rank > 0;
            if (plan.visibility == 0) return levers[lever].ladder == &ladder;
            return shows && levers[lever].ladder->sacrifice == ladder.sacrifice;
        });
    }
}

}  // namespace

std::vector<PlannedChange> changes_of(const Trials& trials, const Choice& choice) {
    std::vector<PlannedChange> changes;
    for (std::size_t index = 0; index < choice.size(); ++index) {
        if (choice[index] == 0) continue;
        const Lever& lever = trials.levers()[index];
        const Step& step = trials.step_of(choice, index);
        std::vector<std::string> paths = lever.twins;
        paths.insert(paths.begin(), lever.now.path);
        const Ladder& ladder = *lever.ladder;
        const bool is_headset = trials.source().settings.target == urp::Target::Quest;
        const std::string_view cost =
            is_headset && !ladder.headset_cost.empty() ? ladder.headset_cost : ladder.cost;
        changes.push_back(
            {lever.now, std::move(paths), step.value, step.rank, step.rank > 0 ? cost : ladder.check});
    }
    return changes;
}

// From everything turned down, and from nothing, it makes single changes while one lowers the price.
Choice lowest_choice(Trials& trials, int most_rank) {
    const std::vector<Lever>& levers = trials.levers();
    Choice all_down;
    for (const Lever& lever : levers) {
        const auto steps =
            std::ranges::count_if(lever.steps, [&](Step step) { return step.rank <= most_rank; });
        all_down.push_back(static_cast<std::uint8_t>(steps));
    }
    const auto price = [&](const Choice& choice, Bytes to_beat) {
        const Bytes bytes = trials.bytes_of(choice).value_or(max_bytes);
        return bytes < to_beat && trials.is_sound(choice) ? bytes : max_bytes;
    };
    std::vector<std::pair<Bytes, Choice>> ends;
    for (Choice choice : {all_down, trials.no_change()}) {
        Bytes bytes = price(choice, max_bytes);
        for (Bytes before = -1; std::exchange(before, bytes) != bytes;) {
            for (std::size_t lever = 0; lever < levers.size(); ++lever) {
                Choice other = choice;
                for (other[lever] = 0; other[lever] <= all_down[lever]; ++other[lever]) {
                    const Bytes other_bytes = price(other, bytes);
                    if (other_bytes < bytes) std::tie(bytes, choice) = std::pair(other_bytes, other);
                }
            }
        }
        ends.emplace_back(bytes, std::move(choice));
    }
    const std::pair<Bytes, Choice> lowest = std::ranges::min(ends);
    return trials.trimmed(
        lowest.second, [&](const Choice& choice) { return price(choice, lowest.first + 1) <= lowest.first; });
}

Fit fit(Trials& trials, Bytes limit_bytes, const FilesCanHold& can_hold) {
    OpenSteps open = open_steps(trials, [](const std::string&, const urp::Value&) { return true; });
    const OpenSteps in_files = open_steps(trials, can_hold);
    std::optional<Choice> found = PlanSearch(trials, in_files, limit_bytes).best();
    if (!found && in_files != open) found = PlanSearch(trials, open, limit_bytes).best();
    if (!found) {
        const Choice lowest = lowest_choice(trials, std::numeric_limits<int>::max());
        if (*trials.bytes_of(lowest) > limit_bytes)
            return {limit_bytes, false, {plan_of(trials, lowest, can_hold)}};
        found = trials.trimmed(lowest, [&](const Choice& choice) {
            return trials.bytes_of(choice).value_or(max_bytes) <= limit_bytes && trials.is_sound(choice);
        });
    }
    Fit result{limit_bytes, true};
    while (found) {
        result.plans.push_back(plan_of(trials, *found, can_hold));
        if (result.plans.size() == most_plans || result.plans.back().changes.empty()) break;
        close_main_sacrifice(trials, result.plans.back(), open);
        found = PlanSearch(trials, open, limit_bytes).best();
    }
    return result;
}

}  // namespace tilecost::tuning
