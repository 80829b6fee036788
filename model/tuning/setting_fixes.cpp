#include "model/tuning/setting_fixes.hpp"

#include <algorithm>
#include <memory>

#include "model/review/tile_only/tile_only.hpp"
#include "model/urp/value_words.hpp"

namespace tilecost::tuning {
namespace {

/// A step that shows is not worth offering for less than this part of the frame.
constexpr Bytes least_trade_off_part = 200;

bool draws_straight_to_screen(const Frame& frame) {
    return std::ranges::none_of(frame.resources, [](const Resource& resource) {
        return resource.name.starts_with("_CameraTargetAttachment");
    });
}

bool stays_on_the_tile(const Frame& frame) {
    return validate_tile_only(frame, price_shipped(frame)).passed();
}

class SettingFixFinder {
  public:
    explicit SettingFixFinder(Trials& trials)
        : trials_(trials), total_bytes_(trials.bytes_of(trials.no_change()).value_or(0)) {}

    std::vector<Fix> find() && {
        for (std::size_t lever = 0; lever < trials_.levers().size(); ++lever) add_steps_of(lever);
        add_together(lowest_choice(trials_, 0), "None of these shows in the picture.");
        add_goal(draws_straight_to_screen, "With all of these, the camera draws straight to the screen.");
        add_goal(stays_on_the_tile, "With all of these, the frame keeps to the rules of Tile-Only Mode.");
        return std::move(fixes_);
    }

  private:
    Bytes saving_of(const Choice& choice) {
        return total_bytes_ - trials_.bytes_of(choice).value_or(total_bytes_);
    }

    void add_steps_of(std::size_t lever) {
        Choice choice = trials_.no_change();
        Bytes milder_saving = 0;
        for (const Step& step : trials_.levers()[lever].steps) {
            ++choice[lever];
            const Bytes least = step.rank > 0 ? total_bytes_ / least_trade_off_part : 0;
            if (saving_of(choice) > milder_saving + least && add(choice, {}))
                milder_saving = saving_of(choice);
        }
    }

    /// The fewest and mildest changes after which `is_met` holds.
    void add_goal(bool (*is_met)(const Frame&), std::string_view sentence) {
        const auto meets = [&](const Choice& choice) {
            const std::optional<Frame> frame = trials_.sound_frame(trials_.settings_of(choice));
            return frame && is_met(*frame);
        };
        Choice all_down;
        for (const Lever& lever : trials_.levers()) {
            const std::size_t last = lever.ladder->key != render_scale_key ? lever.steps.size()
                                     : lever.steps.front().value == 1      ? 1
                                                                           : 0;
            all_down.push_back(static_cast<std::uint8_t>(last));
        }
        if (!meets(trials_.no_change()) && meets(all_down))
            add_together(trials_.trimmed(all_down, meets), sentence);
    }

    void add_together(const Choice& choice, std::string_view sentence) {
        if (trials_.toll_of(choice).changes < 2 || saving_of(choice) <= 0) return;
        const auto [earlier, is_new] = together_.emplace(choice, fixes_.size());
        if (!is_new) {
            fixes_[earlier->second].condition.append(" ").append(sentence);
        } else if (!add(choice, std::string(sentence))) {
            together_.erase(earlier);
        }
    }

    bool add(const Choice& choice, std::string condition) {
        std::optional<Frame> frame = trials_.sound_frame(trials_.settings_of(choice));
        if (!frame) return false;
        const int visibility = trials_.toll_of(choice).visibility;
        // Files do not show what shaders and scripts do, so no setting is proved safe.
        Fix fix{
            FixKind::ChangeSetting, visibility > 0 ? Safety::TradeOff : Safety::Check, {}, saving_of(choice)};
        fix.group = FixGroup::Setting;
        fix.visibility = visibility;
        for (const PlannedChange& change : changes_of(trials_, choice)) {
            for (const std::string& path : change.paths)
                fix.settings.push_back(
                    edit_of(trials_.source(), {path, change.old.setting, change.old.value}, change.value));
            if (condition.find(change.remark) == std::string::npos)
                condition.append(condition.empty() ? "" : " ").append(change.remark);
        }
        fix.condition = std::move(condition);
        fix.rebuilt = std::make_shared<const Frame>(std::move(*frame));
        fixes_.push_back(std::move(fix));
        return true;
    }

    Trials& trials_;
    Bytes total_bytes_;
    std::vector<Fix> fixes_;
    std::map<Choice, std::size_t> together_;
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
    std::string place = urp::inspector_place(setting);
    place.resize(std::min(place.rfind(" > "), place.size()));
    const Place* in_file = source.place_of(old.path);
    return {.key = old.path,
            .label = urp::entry_label(source.settings, old),
            .place = std::move(place),
            .old_value = urp::value_words(setting, old.value),
            .new_value = urp::value_words(setting, value),
            .file = in_file != nullptr ? in_file->file : "",
            .line = in_file != nullptr ? in_file->position.line : 0};
}

}  // namespace tilecost::tuning
