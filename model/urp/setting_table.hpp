#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>

#include "model/urp/settings.hpp"

// The one table of settings. setting_paths.hpp reads and changes a Settings through it.
namespace tilecost::urp {

/// As Unity stores it: a number, with 0 and 1 for a tick box. Text for the types Name, Text and Layers.
using Value = std::variant<double, std::string>;

/// The kind of object that has a setting. A renderer or a feature has the common section and that of its
/// type.
enum class Section : std::uint8_t {
    Top,
    Asset,
    Renderer,
    UniversalRenderer,
    Renderer2D,
    Feature,
    Ssao,
    ScreenSpaceShadows,
    Decal,
    FullScreenPass,
    RenderObjects,
    OnTilePost,
    CustomFeature,
    Camera,
    TargetTexture,
    Volume,
    Player,
    Scene,
    Light2D,
    Xr,
    Device,
};

enum class Type : std::uint8_t {
    Flag,
    Choice,  ///< one of `choices`
    Whole,   ///< from `least` to `most`; `choices` are only suggestions
    Number,  ///< likewise
    Name,    ///< the `word` of one of `choices`
    Text,
    Layers,  ///< "all", or indices with spaces between
};

struct Choice {
    double value = 0;
    std::string_view word;   ///< the Inspector's; empty where it shows the number
    std::string_view alias;  ///< a shorter word that people type
    Version since = Version::Urp170;
    bool worth_trying = true;
};

struct Values {
    Type type = Type::Flag;
    std::span<const Choice> choices;
    double least = 0;
    double most = 1;
};

/// How a row reaches its member of a section's object. Null for a field that changes no frame.
struct Storage {
    std::optional<Value> (*get)(const void* object) = nullptr;
    void (*set)(void* object, const Value& value) = nullptr;
};

struct Setting {
    std::string_view key;  ///< inside its object, with dots for nesting: "m_RenderScale", "Bloom.downscale"
    Storage storage;
    Values values;
    std::string_view label;       ///< in the Inspector: "Render Scale". Empty where it is no setting to list
    std::string_view group;       ///< the Inspector's heading above it: "Quality"
    std::string_view short_name;  ///< "render-scale"; may be empty
    Version since = Version::Urp170;
    Section section = Section::Top;

    /// Whether it can change a frame. The others are accepted and kept.
    [[nodiscard]] bool matters() const { return storage.get != nullptr && !label.empty(); }
    /// A choice that somebody makes in the Inspector, and not a fact about the scene, the GPU or the version.
    [[nodiscard]] bool is_adjustable() const;
};

/// Section after section.
std::span<const Setting> all_settings();
std::span<const Setting> settings_of(Section section);

/// Null if there is none. Ignores letter case, and takes `_` for `-`.
const Setting* find_short_name(std::string_view name);

/// "URP Asset > Quality > Render Scale".
std::string inspector_place(const Setting& setting);

/// Its label, or its key if it has none.
std::string_view label_of(const Setting& setting);

}  // namespace tilecost::urp
