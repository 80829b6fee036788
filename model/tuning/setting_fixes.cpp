#include "model/tuning/setting_fixes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <memory>

#include "model/review/tile_only/tile_only.hpp"
#include "model/urp/value_words.hpp"

namespace tilecost::tuning {
namespace {

/// For each rank of its visibility, a step must save this part of the frame to be worth offering.
constexpr Bytes least_trade_off_part = 200;
/// A change that adds less than this part of the frame to others is needless among them.
constexpr Bytes trifle_part = 1000;

bool stays_on_the_tile(const Frame& frame) {
    return validate_tile_only(frame, price_shipped(frame)).passed();
}

struct Goal {
    bool (*is_met)(const Frame&);
    urp::Version since;
    std::string_view aim;
    std::string_view outcome;
};

/// The harder one first.
constexpr auto goals = std::to_array<Goal>({
    {stays_on_the_tile, urp::Version::Urp175, "Keep the frame on the tile",
     "The camera then draws straight to the screen, and keeps to the rules of Tile-Only Mode."},
    {draws_straight_to_screen, urp::Version::Urp170, "Draw straight to the screen",
     "The camera then draws straight to the screen."},
});

/// What a feature that nobody has described may count on.
bool feeds_features(const Ladder& ladder) {
    return ladder.sacrifice == Sacrifice::Color || ladder.sacrifice == Sacrifice::Depth ||
           ladder.sacrifice == Sacrifice::Effects;
}

class SettingFixFinder {
  public:
    explicit SettingFixFinder(Trials& trials)
        : trials_(trials), total_bytes_(trials.bytes_of(trials.no_change()).value_or(0)) {
        for (const Goal& goal : goals) {
            if (trials.source().settings.version >= goal.since && !meets(trials.no_change(), goal))
                open_goals_.push_back(&goal);
        }
    }

    std::vector<Fix> find() && {
        for (std::size_t lever = 0; lever < trials_.levers().size(); ++lever) add_steps_of(lever);
        for (const Goal* goal : open_goals_) add_goal(*goal);
        add_all_that_do_not_show();
        return std::move(fixes_);
    }

  private:
    Bytes saving_of(const Choice& choice) {
        return total_bytes_ - trials_.bytes_of(choice).value_or(total_bytes_);
    }

    [[nodiscard]] bool meets(const Choice& choice, const Goal& goal) const {
        const std::optional<Frame> frame = trials_.sound_frame(trials_.settings_of(choice));
        return frame && goal.is_met(*frame) && draws_straight_to_screen(*frame);
    }

    void add_steps_of(std::size_t lever) {
        Choice choice = trials_.no_change();
        Bytes milder_saving = 0;
        for (const Step& step : trials_.levers()[lever].steps) {
            ++choice[lever];
            const Bytes least = step.rank > 0 ? total_bytes_ / least_trade_off_part : 0;
            if (saving_of(choice) > std::max(milder_saving + least, least * step.rank) && add(choice))
                milder_saving = saving_of(choice);
        }
    }

    /// The fewest and mildest changes that reach it.
    void add_goal(const Goal& goal) {
        Choice all_down;
        for (const Lever& lever : trials_.levers()) {
            const std::size_t last = lever.ladder->key != render_scale_key ? lever.steps.size()
                                     : lever.steps.front().value == 1      ? 1
                                                                           : 0;
            all_down.push_back(static_cast<std::uint8_t>(last));
        }
        if (meets(all_down, goal))
            add_together(
                trials_.trimmed(all_down, [&](const Choice& choice) { return meets(choice, goal); }));
    }

    void add_all_that_do_not_show() {
        const Choice lowest = lowest_choice(trials_, 0);
        const Bytes enough = saving_of(lowest) - total_bytes_ / trifle_part;
        add_together(trials_.trimmed(lowest, [&](const Choice& choice) {
            return saving_of(choice) >= enough && trials_.is_sound(choice);
        }));
    }

    void add_together(const Choice& choice) {
        const Toll toll = trials_.toll_of(choice);
        const Bytes saving = saving_of(choice);
        const auto is_as_good = [&](const Fix& fix) {
            return fix.visibility <= toll.visibility &&
                   fix.saving_bytes >= saving - total_bytes_ / trifle_part &&
                   (fix.visibility == 0 || fix.settings.size() > 1);
        };
        if (toll.changes > 1 && saving > 0 && std::ranges::none_of(fixes_, is_as_good)) add(choice);
    }

    /// Empty unless the choice has a step that is free only if such a feature can do without it.
    [[nodiscard]] std::string caveat_of(const Choice& choice) const {
        const auto features = urp::undescribed_features(trials_.source().settings);
        for (std::size_t lever = 0; lever < choice.size() && !features.empty(); ++lever) {
            if (choice[lever] == 0 || trials_.step_of(choice, lever).rank > 0 ||
                !feeds_features(*trials_.levers()[lever].ladder))
                continue;
            return fmt::format(" {}{} not priced: check the game after the change.",
                               urp::shown_name(*features.front()),
                               features.size() > 1 ? " and other features are" : " is");
        }
        return "";
    }

    bool add(const Choice& choice) {
        std::optional<Frame> frame = trials_.sound_frame(trials_.settings_of(choice));
        if (!frame) return false;
        const Toll toll = trials_.toll_of(choice);
        // Files do not show what shaders and scripts do, so no setting is proved safe.
        Fix fix{FixKind::ChangeSetting,
                toll.visibility > 0 ? Safety::TradeOff : Safety::Check,
                {},
                saving_of(choice)};
        fix.group = FixGroup::Setting;
        fix.visibility = toll.visibility;
        if (toll.changes > 1) fix.aim = "Drop all that does not show";
        const auto reached = std::ranges::find_if(open_goals_, [&](const Goal* goal) {
            return draws_straight_to_screen(*frame) && goal->is_met(*frame);
        });
        if (reached != open_goals_.end()) {
            fix.condition = (*reached)->outcome;
            if (toll.changes > 1) fix.aim = (*reached)->aim;
        }
        for (const PlannedChange& change : changes_of(trials_, choice)) {
            for (const std::string& path : change.paths)
                fix.settings.push_back(
                    edit_of(trials_.source(), {path, change.old.setting, change.old.value}, change.value));
            if (fix.condition.find(change.remark) != std::string::npos) continue;
            fix.condition.append(fix.condition.empty() ? "" : " ").append(change.remark);
            fix.settings.back().remark = change.remark;
        }
        const std::string caveat = caveat_of(choice);
        fix.condition += caveat;
        fix.settings.back().remark += caveat;
        fix.rebuilt = std::make_shared<const Frame>(std::move(*frame));
        fixes_.push_back(std::move(fix));
        return true;
    }

    Trials& trials_;
    Bytes total_bytes_;
    std::vector<const Goal*> open_goals_;
    std::vector<Fix> fixes_;
};

}  // namespace

Trials trials_of(const Derivation& derivation, const std::vector<std::string>& kept) {
    return {derivation.source, without_kept(levers_of(derivation.source), derivation.source.settings, kept),
            [&derivation](const urp::Settings& settings) { return frame_with(derivation, settings); }};
}

std::vector<Fix> setting_fixes(Trials& trials) {
    return SettingFixFinder(trials).find();
}

Advice advise_with_settings(const Frame& frame, const PricedPlan& shipped, Search search,
                            const Derivation* derivation, const std::vector<std::string>& kept) {
    if (derivation == nullptr) return advise(frame, shipped, search);
    Trials trials = trials_of(*derivation, kept);
    return advise(frame, shipped, search, setting_fixes(trials));
}

SettingEdit edit_of(const urp::SourcedSettings& source, const urp::Entry& old, const urp::Value& value) {
    const urp::Setting& setting = *old.setting;
    const std::string whole = urp::inspector_place(setting);
    const std::size_t last_step = whole.rfind(" > ");
    const std::string label = urp::entry_label(source.settings, old);
    // The label goes on to say whose it is.
    std::string field = whole.substr(last_step + 3) + label.substr(urp::label_of(setting).size());
    const Place* in_file = source.place_of(old.path);
    if (const auto other = source.override_places.find(old.path); other != source.override_places.end()) {
        in_file = &other->second;
        field += " (tick its box)";
    }
    return {.key = old.path,
            .label = label,
            .place = whole.substr(0, last_step),
            .old_value = urp::value_words(setting, old.value),
            .new_value = urp::value_words(setting, value),
            .file = in_file != nullptr ? in_file->file : "",
            .line = in_file != nullptr ? in_file->position.line : 0,
            .field = std::move(field)};
}

}  // namespace tilecost::tuning
