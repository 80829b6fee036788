#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "model/device/device.hpp"
#include "model/frame/what_if.hpp"

// Every what-if is a row of one table. Options, help, budget keys, a first budget, a sweep's axes and the
// command that reproduces a result are all made from it.
namespace tilecost {

/// The settings behind a frame that was derived from them (derivation.hpp).
struct Derivation;

enum class ValueShape : std::uint8_t {
    Size,    ///< "1920x1080", or in JSON [1920, 1080]
    Number,  ///< a number in JSON
    Word,
    Names,  ///< any number of them, which all apply; a list in JSON
    Pairs,  ///< any number of SUBJECT=VALUE; an object in JSON
};

struct ValueType {
    std::string_view name;  ///< for help: "WxH"
    ValueShape shape = ValueShape::Word;
    /// The one spelling of what `text` means. Throws InputError, which speaks of `option` (values.hpp).
    std::string (*read)(std::string_view option, std::string_view text) = nullptr;
    /// Every value, where they are few.
    std::vector<std::string_view> choices;

    [[nodiscard]] bool is_repeatable() const { return shape >= ValueShape::Names; }
};

/// For each of a knob's values, what it changed: textures, passes, or the value that it replaced.
using KnobChanges = std::vector<std::vector<std::string>>;

/// How far a knob's edit of a frame goes.
enum class Reach : std::uint8_t {
    Declarations,  ///< it can replace or remove the very thing that a change added
    Conditions,    ///< the same declarations, on another screen or under other rules
    Amounts,       ///< the plan stays as it is
};

struct Knob {
    std::string_view option;  ///< without its dashes
    std::string_view key;     ///< in a budget; empty where a budget has its own way
    std::string_view label;
    ValueType type;
    std::string help;
    std::string_view verb;  ///< "--msaa 4 changed Color."
    /// What it does to a finished frame.
    KnobChanges (*edit)(Frame& frame, std::span<const std::string> values) = nullptr;
    /// What it does instead to settings, before their frame is built.
    std::vector<std::string> (*set)(Derivation& derivation, std::string_view value) = nullptr;
    Reach reach = Reach::Declarations;

    /// Among those of a project.
    [[nodiscard]] bool picks_a_frame() const { return edit == nullptr && set == nullptr; }
};

/// In the order in which they act. A `WhatIfEffect::Kind` is an index into it.
const std::vector<Knob>& knobs();
const Knob& knob_named(std::string_view option);
const Knob& knob_of(WhatIfEffect::Kind kind);
WhatIfEffect::Kind kind_of(const Knob& knob);

using Overrides = std::vector<Override>;

/// Throws InputError for a bad value.
Override read_override(std::string_view option, std::string_view text);

/// `second` goes over `first`: it replaces a value, and adds to names and pairs.
Overrides operator+(Overrides first, const Overrides& second);

/// Adds what `device` implies, where `overrides` do not say.
Overrides with_device(const Overrides& overrides, const Device& device);

/// Null if that knob is not turned.
const Override* find_override(const Overrides& overrides, std::string_view option);
std::vector<std::string> values_of(const Overrides& overrides, std::string_view option);

/// {"--fps", "30"}, without those that are only implied.
std::vector<std::string> option_words(const Overrides& overrides);

/// The library's own form, and back. Nothing is lost either way.
WhatIf what_if_of(const Overrides& overrides);
Overrides overrides_of(const WhatIf& what_if);

/// Throws InputError for a name or glob that matches nothing, and for a knob that no frame has.
std::vector<WhatIfEffect> apply_overrides(Frame& frame, const Overrides& overrides);

}  // namespace tilecost
