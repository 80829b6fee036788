#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "model/scenario/knobs.hpp"

namespace tilecost {

namespace urp {
struct SourcedSettings;
}

struct Built {
    Frame frame;
    std::vector<WhatIfEffect> effects;
    std::shared_ptr<const Derivation>
        derivation;  ///< null for a frame that was written, exported or captured
    /// What an export says that the game ran with (model/urp/running_settings.hpp). Else null.
    std::shared_ptr<const urp::SourcedSettings> ran_with;
};

/// An input that has been opened: a frame, a settings file or a project. Building again is cheap, and reads
/// no file twice.
class Source {
  public:
    virtual ~Source() = default;

    [[nodiscard]] virtual std::string name() const = 0;

    /// Whether its frames come with a `Derivation`.
    [[nodiscard]] virtual bool is_derived() const { return false; }

    /// Throws InputError, also for a knob that this source cannot honour.
    [[nodiscard]] virtual Built build(const Overrides& overrides) const = 0;

    /// The values of `option` ("quality", "scene" or "profile") that `pattern` matches under `overrides`; for
    /// an empty pattern, all that a build holds. Empty where the source has only one frame.
    [[nodiscard]] virtual std::vector<std::string> choices(std::string_view /*option*/,
                                                           std::string_view /*pattern*/,
                                                           const Overrides& /*overrides*/) const {
        return {};
    }

    /// What those lists leave out, as sentences: a scene that is gone, a level without URP.
    [[nodiscard]] virtual std::vector<std::string> warnings(const Overrides& /*overrides*/) const {
        return {};
    }
};

std::shared_ptr<const Source> source_of(Frame frame);

struct Scenario {
    std::shared_ptr<const Source> source;
    Overrides overrides;

    /// `more` goes over its own.
    [[nodiscard]] Built build(const Overrides& more = {}) const { return source->build(overrides + more); }
};

}  // namespace tilecost
