#pragma once

#include <string>

#include "model/frame/frame.hpp"

namespace tilecost {

/// The rule set refuses the frame.
class FrameRejected : public InputError {
  public:
    FrameRejected(const char* code, const Place& place, const std::string& cause, const std::string& fix)
        : InputError(place, cause, fix), code_(code) {}
    /// Such as "attached_twice"; docs/compiler.md lists them.
    [[nodiscard]] std::string_view code() const { return code_; }

  private:
    const char* code_;
};

/// By `frame.compiler` on `frame.platform`. Throws FrameRejected.
Plan compile(const Frame& frame);
Plan compile(const Frame& frame, const DeviceAnswers& device);

/// The compiler switched off: nothing culled, merged or memoryless.
Plan unoptimized_plan(const Frame& frame);

/// The captured plan of a capture, with the passes behind its loads and stores filled in; else the
/// compiled one. This is what `diff`, `advise` and budgets judge.
Plan shipped_plan(const Frame& frame);

}  // namespace tilecost
