#pragma once

#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "model/advice/content_flow.hpp"
#include "model/advice/survey.hpp"

namespace tilecost::advice {

/// Makes changes on a copy of the frame, prices it again, and checks that nothing else has changed.
class Prover {
  public:
    Prover(const Survey& survey, const Bill& bill);

    /// The saving. Nothing if it is no more than `to_beat`, the rule set refuses the edited frame, a read
    /// sees other content than the changes allow, or the plan loses content that it kept before.
    std::optional<Bytes> saving_of(const ChangeList& changes, Bytes to_beat);

    /// The size of the frame, to which the time of one `saving_of` is proportional.
    [[nodiscard]] std::size_t work_of_a_trial() const;
    [[nodiscard]] std::size_t trials() const { return trials_; }

  private:
    struct Trial {
        Frame frame;
        std::vector<PassId> origins;
        Plan plan;
    };

    [[nodiscard]] const Plan* known_plan() const;
    [[nodiscard]] bool is_more_than_before(const std::vector<LostContent>& losses) const;
    [[nodiscard]] std::vector<ResourceId> survivors_written(std::span<const Transfer> transfers) const;

    const Survey& survey_;
    Bytes total_bytes_;
    ContentFlow flow_;
    std::vector<std::pair<ResourceId, PassId>> losses_;  ///< with their readers, sorted
    Table<ResourceId, bool> must_survive_;               ///< by first declaration
    std::vector<ResourceId> survivors_;
    Trial edited_;  ///< kept between trials, so that copying the frame seldom allocates
    Trial proved_;  ///< the last step of a trade-off that was compiled and passed
    std::size_t trials_ = 0;
};

}  // namespace tilecost::advice
