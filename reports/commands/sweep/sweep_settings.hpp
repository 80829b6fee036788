#pragma once

#include <functional>
#include <string>
#include <vector>

#include "model/review/sweep/sweep.hpp"

namespace tilecost {

enum class SettingKind : std::uint8_t {
    Frame,
    Compiler,
    Platform,
    Device,
    Compression,
    Format,
    Msaa,
    Resolution,
    Fps,
    Scene,
    Quality,
    Other,  ///< any other of `SweepAxes::others`
};

/// Something in which the cells of a sweep differ.
struct SweptSetting {
    SettingKind kind{};
    std::string title;
    std::size_t values = 0;
    /// Says what it is without the title: "4x MSAA", "60 fps".
    std::function<std::string(const SweepCell&)> text_of;
};

/// Those with more than one value, in the order of the cells. They refer to `sweep`.
std::vector<SweptSetting> swept_settings(const Sweep& sweep);

/// Whether they differ in more than their GPU and its platform: in their screens, or as a headset from a
/// phone. A device then changes the raw figures too.
bool devices_shape_frames(const Sweep& sweep);

/// Whether the cells of `cell`'s frame differ in it all the same, as quality levels do in their MSAA.
bool varies_unswept(const Sweep& sweep, const SweepCell& cell, SettingKind kind);

/// Its name; where names repeat, its file or its number.
std::string sweep_frame_title(const Sweep& sweep, std::size_t frame);

/// Its name; where names repeat, with its number.
std::string sweep_device_title(const Sweep& sweep, std::size_t device);

/// `cell_label` for a raw figure, on which a device and its compression have no say.
std::string raw_cell_label(const Sweep& sweep, const SweepCell& cell);

/// "Scene", or a setting's name as it was typed.
std::string axis_title(const KnobAxis& axis);

/// For each of its values, words that stand without the title: "Harbor", "render-scale=0.8".
std::vector<std::string> axis_labels(const KnobAxis& axis);

/// Also "quest".
std::string sweep_platform_name(const SweepCell& cell);

std::string msaa_text(std::uint32_t samples);

/// On one line.
std::string rejection_text(const SweepCell& cell);

}  // namespace tilecost
