#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/base/input_error.hpp"
#include "model/urp/setting_table.hpp"

// Settings by their paths in the settings file. Steps are joined by dots, and lists count from 0:
//   urp   asset.m_RenderScale   volume.Bloom.downscale   camera.m_TargetTexture.m_Width
//   renderer.features.0.m_Settings.Downsample   overlays.1.m_ClearDepth   overlays.1.renderer.m_RenderingMode
//   other_cameras.0.camera.m_HDR   other_cameras.0.overlays.0.m_ClearDepth
//   scene.lights_2d.2.m_BlendStyleIndex
// That is the form that is given out. `features[0]` and `features.SSAO`, by name, are also read.
namespace tilecost::urp {

struct Entry {
    std::string path;
    const Setting* setting = nullptr;
    Value value;
    bool operator==(const Entry&) const = default;
};

/// Every value, each object's `type` first. Fields that change no frame are listed only where they were
/// given. Setting these on a new Settings, in order, gives an equal one, except for what has no row.
std::vector<Entry> list_values(const Settings& settings);

/// Absent if these settings have no such value.
std::optional<Entry> get(const Settings& settings, std::string_view path);

/// An index just past a list's end adds an item; a renderer or volume of a camera's own starts as a copy of
/// the one that it shared. Throws an InputError at `place`, with a spelling hint, for a bad path or value.
Entry set(Settings& settings, std::string_view path, const Value& value, const Place& place = {});

/// For a value from one of Unity's files. Returns false, and does nothing, for a key that the table lacks.
/// Brings a number into the Inspector's range, as Unity does; throws only for an unknown choice.
bool set_stored(Settings& settings, std::string_view path, const Value& value, const Place& place = {});

/// `--set NAME=TYPED`, by short name or path, in the Inspector's words or stored numbers. Returns what it
/// set; `set` of these, in order, does the same. A short name means the main camera, but "off" means every
/// camera. Turning on a stock renderer feature adds it if need be. Throws as `set` does.
std::vector<Entry> set_by_name(Settings& settings, std::string_view name, std::string_view typed,
                               const Place& place = {});

/// Its label, and whose it is where that is not plain: "Post Processing of Overlay 1", "Event of Outline".
std::string entry_label(const Settings& settings, const Entry& entry);

}  // namespace tilecost::urp
