#pragma once

#include <optional>
#include <vector>

#include "model/compiler/fold_resolves.hpp"
#include "model/compiler/lifetimes.hpp"
#include "model/compiler/plan_checker.hpp"

namespace tilecost::compiler {

/// What the frame means, whatever the rule set: by mip and layer, and with undeclared reads.
Versions versions_as_declared(const Frame& frame);

/// For a caller that has `versions_as_declared(frame)`.
std::vector<LostContent> find_lost_content(const Frame& frame, const Plan& plan, const Versions& versions);

/// The phases that do not ask whether passes merge, so that several questions can share them. It refers to
/// the frame, and throws FrameRejected.
class Compilation {
  public:
    explicit Compilation(const Frame& frame) : Compilation(frame, answers_of(frame.platform)) {}
    Compilation(const Frame& frame, const DeviceAnswers& device);

    [[nodiscard]] Plan merged_plan() const { return finish(rules_); }
    [[nodiscard]] Plan unmerged_plan() const;
    [[nodiscard]] std::vector<LostContent> lost_by(const Plan& plan) const;

  private:
    [[nodiscard]] const Frame& frame() const { return folded_ ? folded_->frame : declared_; }
    [[nodiscard]] Survivors check_and_cull() const;
    [[nodiscard]] Plan finish(const Rules& rules) const;

    const Frame& declared_;
    Rules rules_;
    std::optional<FoldedFrame> folded_;
    Versions versions_;
    Survivors survivors_;
    Lifetimes lifetimes_;
};

}  // namespace tilecost::compiler
