#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "model/cost/bill.hpp"
#include "model/tuning/levers.hpp"

namespace tilecost::tuning {

/// For each lever, 0 to leave it, or the number of its step from 1.
using Choice = std::vector<std::uint8_t>;

/// Throws InputError where the settings give no frame.
using FrameBuilder = std::function<Frame(const urp::Settings&)>;

/// What a choice costs in picture. Fewer things to check, and then fewer changes, decide between equals.
struct Toll {
    int visibility = 0;
    int checks = 0;
    int changes = 0;
    auto operator<=>(const Toll&) const = default;
};

bool draws_straight_to_screen(const Frame& frame);

/// Prices choices by building the frame again, each once.
class Trials {
  public:
    /// `source` must outlive it.
    Trials(const urp::SourcedSettings& source, std::vector<Lever> levers, FrameBuilder build);

    [[nodiscard]] const urp::SourcedSettings& source() const { return source_; }
    [[nodiscard]] const std::vector<Lever>& levers() const { return levers_; }
    [[nodiscard]] Choice no_change() const { return Choice(levers_.size(), 0); }
    [[nodiscard]] std::size_t passes() const { return frame_.passes.size(); }
    [[nodiscard]] const Step& step_of(const Choice& choice, std::size_t lever) const {
        return levers_[lever].steps[choice[lever] - 1U];
    }
    [[nodiscard]] Toll toll_of(const Choice& choice) const;
    /// Tile-Only Mode makes URP ignore other settings without a word. So it stays off, and saves nothing,
    /// unless the choice has itself turned off all of those.
    [[nodiscard]] urp::Settings settings_of(const Choice& choice) const;

    /// Absent where URP fails on it.
    std::optional<Bytes> bytes_of(const Choice& choice);

    /// The frame, unless URP fails on it or it loses content that the present frame keeps.
    [[nodiscard]] std::optional<Frame> sound_frame(const urp::Settings& settings) const;
    bool is_sound(const Choice& choice);

    /// Takes back or softens each change that `is_enough` can do without, the most visible first.
    Choice trimmed(Choice choice, const std::function<bool(const Choice&)>& is_enough) const;

  private:
    [[nodiscard]] urp::Settings with_steps(const Choice& choice, bool with_tile_only) const;
    /// The frame without Tile-Only Mode, or with it where the choice has it and it takes nothing away.
    [[nodiscard]] std::pair<urp::Settings, Frame> built(const Choice& choice) const;

    const urp::SourcedSettings& source_;
    std::vector<Lever> levers_;
    FrameBuilder build_;
    Frame frame_;
    Plan plan_;
    std::map<Choice, std::optional<Bytes>> prices_;
    std::map<Choice, bool> soundness_;
};

}  // namespace tilecost::tuning
