#include "model/tuning/trials.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "model/compiler/compile.hpp"
#include "model/review/losses.hpp"

namespace tilecost::tuning {
namespace {

bool turns_on_tile_only(const std::vector<Lever>& levers, const Choice& choice) {
    for (std::size_t lever = 0; lever < choice.size(); ++lever) {
        if (choice[lever] != 0 && levers[lever].ladder->key == tile_only_key) return true;
    }
    return false;
}

std::vector<std::string_view> passes_but_imgui(const Frame& frame) {
    std::vector<std::string_view> names;
    for (const Pass& pass : frame.passes) {
        if (!pass.name.starts_with("Draw IMGUI")) names.push_back(pass.name);
    }
    return names;
}

}  // namespace

bool draws_straight_to_screen(const Frame& frame) {
    return std::ranges::none_of(frame.resources, [](const Resource& resource) {
        return resource.name.starts_with("_CameraTargetAttachment");
    });
}

Trials::Trials(const urp::SourcedSettings& source, std::vector<Lever> levers, FrameBuilder build)
    : source_(source),
      levers_(std::move(levers)),
      build_(std::move(build)),
      frame_(build_(source.settings)),
      plan_(shipped_plan(frame_)) {}

Toll Trials::toll_of(const Choice& choice) const {
    Toll toll;
    for (std::size_t lever = 0; lever < choice.size(); ++lever) {
        if (choice[lever] == 0) continue;
        const int rank = step_of(choice, lever).rank;
        toll = {toll.visibility + rank, toll.checks + (rank == 0 ? 1 : 0), toll.changes + 1};
    }
    return toll;
}

urp::Settings Trials::with_steps(const Choice& choice, bool with_tile_only) const {
    urp::Settings settings = source_.settings;
    for (std::size_t lever = 0; lever < choice.size(); ++lever) {
        if (choice[lever] == 0 || (!with_tile_only && levers_[lever].ladder->key == tile_only_key)) continue;
        const urp::Value value = step_of(choice, lever).value;
        urp::set(settings, levers_[lever].now.path, value);
        for (const std::string& twin : levers_[lever].twins) urp::set(settings, twin, value);
    }
    return settings;
}

std::pair<urp::Settings, Frame> Trials::built(const Choice& choice) const {
    urp::Settings settings = with_steps(choice, false);
    Frame frame = build_(settings);
    if (turns_on_tile_only(levers_, choice) && draws_straight_to_screen(frame)) {
        urp::Settings ticked = with_steps(choice, true);
        try {
            Frame on_tile = build_(ticked);
            if (on_tile.msaa == frame.msaa && passes_but_imgui(on_tile) == passes_but_imgui(frame))
                return {std::move(ticked), std::move(on_tile)};
        } catch (const InputError&) {
            return {std::move(settings), std::move(frame)};
        }
    }
    return {std::move(settings), std::move(frame)};
}

urp::Settings Trials::settings_of(const Choice& choice) const {
    try {
        return turns_on_tile_only(levers_, choice) ? built(choice).first : with_steps(choice, false);
    } catch (const InputError&) {
        return with_steps(choice, false);
    }
}

std::optional<Bytes> Trials::bytes_of(const Choice& choice) {
    const auto placed = prices_.try_emplace(choice);
    std::optional<Bytes>& bytes = placed.first->second;
    if (!placed.second) return bytes;
    try {
        bytes = price_shipped(built(choice).second).bill.totals.total_bytes;
    } catch (const InputError&) {
        return std::nullopt;
    }
    return bytes;
}

std::optional<Frame> Trials::sound_frame(const urp::Settings& settings) const {
    try {
        Frame frame = build_(settings);
        if (new_losses(frame_, plan_, frame, shipped_plan(frame)).empty()) return frame;
    } catch (const InputError&) {
        return std::nullopt;
    }
    return std::nullopt;
}

bool Trials::is_sound(const Choice& choice) {
    const auto placed = soundness_.try_emplace(choice);
    if (placed.second) placed.first->second = sound_frame(settings_of(choice)).has_value();
    return placed.first->second;
}

Choice Trials::trimmed(Choice choice, const std::function<bool(const Choice&)>& is_enough) const {
    std::vector<std::size_t> order(choice.size());
    std::iota(order.begin(), order.end(), std::size_t{0});
    std::ranges::stable_sort(order, std::greater{}, [&](std::size_t lever) {
        return choice[lever] == 0 ? 0 : step_of(choice, lever).rank;
    });
    // Taking one change back can leave an earlier one with nothing to do.
    for (bool has_changed = true; std::exchange(has_changed, false);) {
        for (const std::size_t lever : order) {
            Choice milder = choice;
            for (milder[lever] = 0; milder[lever] < choice[lever]; ++milder[lever]) {
                if (!is_enough(milder)) continue;
                choice = milder;
                has_changed = true;
            }
        }
    }
    return choice;
}

}  // namespace tilecost::tuning
