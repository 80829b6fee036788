#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <span>

#include "model/base/names.hpp"
#include "model/scenario/derivation.hpp"
#include "model/scenario/values.hpp"
#include "reports/commands/sweep/sweep_report.hpp"
#include "reports/wording/phrases.hpp"

namespace tilecost {
namespace {

/// Devices bring their own platforms, unless the sweep lists some.
std::size_t platforms_in(const SweepAxes& axes) {
    if (std::ranges::count(axes.others, "platform", &KnobAxis::option) > 0) return 0;
    std::set<Platform> implied;
    for (const Device& device : axes.devices) implied.insert(device.platform);
    return axes.platforms.empty() ? implied.size() : axes.platforms.size();
}

template <class IsLeftOut>
std::string label_without(const Sweep& sweep, const SweepCell& cell, IsLeftOut is_left_out) {
    std::string label;
    for (const SweptSetting& setting : swept_settings(sweep)) {
        if (!is_left_out(setting.kind)) label += (label.empty() ? "" : ", ") + setting.text_of(cell);
    }
    return label.empty() ? extent_text(cell.resolution) : label;
}

}  // namespace

std::vector<SweptSetting> swept_settings(const Sweep& sweep) {
    const SweepAxes& axes = sweep.axes;
    std::vector<SweptSetting> settings;
    const auto add = [&](SettingKind kind, std::string title, std::size_t values, auto text_of) {
        if (values > 1) settings.push_back({kind, std::move(title), values, text_of});
    };
    using C = const SweepCell&;
    add(SettingKind::Frame, "Frame", sweep.frames.size(),
        [&](C cell) { return sweep_frame_title(sweep, cell.frame); });
    for (std::size_t i = 0; i < axes.others.size(); ++i) {
        const KnobAxis& axis = axes.others[i];
        add(axis.option == "scene"     ? SettingKind::Scene
            : axis.option == "quality" ? SettingKind::Quality
                                       : SettingKind::Other,
            axis_title(axis), axis.values.size(),
            [i, labels = axis_labels(axis)](C cell) { return labels[cell.others[i]]; });
    }
    add(SettingKind::Compiler, "Compiler", axes.compilers.size(),
        [](C cell) { return std::string(name_of(cell.compiler)); });
    add(SettingKind::Platform, "Platform",
        axes.platforms.empty() && devices_shape_frames(sweep) ? 0 : platforms_in(axes), sweep_platform_name);
    add(SettingKind::Device, "Device", axes.devices.size(),
        [&](C cell) { return sweep_device_title(sweep, *cell.device); });
    add(SettingKind::Compression, "Compression", axes.compressions.size(),
        [](C cell) { return cell.compression == Compression::None ? "uncompressed" : "lossless"; });
    for (std::size_t i = 0; i < axes.formats.size(); ++i) {
        add(SettingKind::Format, axes.formats[i].textures, axes.formats[i].formats.size(),
            [i](C cell) { return std::string(cell.formats[i]->name); });
    }
    add(SettingKind::Msaa, "MSAA", axes.msaa.size(), [](C cell) {
        return cell.asked_msaa == cell.msaa
                   ? msaa_text(cell.msaa)
                   : fmt::format("{} ({} asked)", msaa_text(cell.msaa), cell.asked_msaa);
    });
    add(SettingKind::Resolution, "Resolution", axes.resolutions.size(),
        [](C cell) { return extent_text(cell.resolution); });
    add(SettingKind::Fps, "Frame rate", axes.fps.size(),
        [](C cell) { return fmt::format("{} fps", cell.fps); });
    return settings;
}

bool devices_shape_frames(const Sweep& sweep) {
    const bool has_settings =
        std::ranges::any_of(sweep.frames, [](const Frame& frame) { return provenance_of(frame).generated; });
    std::set<std::pair<std::vector<std::string>, bool>> shapes;
    for (const Device& device : sweep.axes.devices) {
        const Overrides implied = with_device({}, device);
        shapes.emplace(
            sweep.axes.resolutions.empty() ? values_of(implied, "resolution") : std::vector<std::string>(),
            has_settings && sweep.axes.platforms.empty() &&
                find_override(implied, "platform")->value == quest_platform);
    }
    return shapes.size() > 1;
}

bool varies_unswept(const Sweep& sweep, const SweepCell& cell, SettingKind kind) {
    const std::size_t count = sweep.cells.size() / sweep.frames.size();
    const auto differs = [&](const SweepCell& other) {
        if (!other.price) return false;
        switch (kind) {
            case SettingKind::Resolution: return other.resolution != cell.resolution;
            case SettingKind::Fps: return other.fps != cell.fps;
            case SettingKind::Msaa: return other.msaa != cell.msaa;
            case SettingKind::Compiler: return other.compiler != cell.compiler;
            case SettingKind::Platform: return sweep_platform_name(other) != sweep_platform_name(cell);
            default: return false;
        }
    };
    return std::ranges::any_of(std::span(sweep.cells).subspan(cell.frame * count, count), differs);
}

std::string sweep_frame_title(const Sweep& sweep, std::size_t frame) {
    const Frame& own = sweep.frames[frame];
    if (std::ranges::count(sweep.frames, own.name, &Frame::name) == 1) return own.name;
    if (std::ranges::count(sweep.frames, own.file, &Frame::file) == 1) return own.file;
    return fmt::format("{} #{}", own.name, frame + 1);
}

std::string sweep_device_title(const Sweep& sweep, std::size_t device) {
    const std::string& name = sweep.axes.devices[device].name;
    return std::ranges::count(sweep.axes.devices, name, &Device::name) == 1
               ? name
               : fmt::format("{} #{}", name, device + 1);
}

std::string axis_title(const KnobAxis& axis) {
    return axis.subject.empty() ? std::string(knob_named(axis.option).label) : axis.subject;
}

std::vector<std::string> axis_labels(const KnobAxis& axis) {
    std::vector<std::string> labels;
    std::map<std::string, std::size_t> uses;
    for (std::size_t i = 0; i < axis.values.size(); ++i)
        ++uses[labels.emplace_back(axis.option == "scene" ? scene_name(axis.values[i]) : axis.at(i).value)];
    for (std::size_t i = 0; i < labels.size(); ++i) {
        if (uses[labels[i]] > 1) labels[i] = axis.values[i];
        // A bare number would run into the unit of a heading: "1000 MB".
        if (knob_named(axis.option).type.shape == ValueShape::Number)
            labels[i] += ' ' + ascii_lower(axis_title(axis));
    }
    return labels;
}

std::string sweep_platform_name(const SweepCell& cell) {
    return std::string(cell.derived && cell.derived->has_headset ? quest_platform : name_of(cell.platform));
}

std::string msaa_text(std::uint32_t samples) {
    return samples == 1 ? "no MSAA" : fmt::format("{}x MSAA", samples);
}

std::string rejection_text(const SweepCell& cell) {
    std::string text = cell.rejection;
    constexpr std::string_view before_fix = "\n  ";
    const std::size_t at = text.rfind(before_fix);
    return at == std::string::npos ? text : text.replace(at, before_fix.size(), " ");
}

std::string cell_label(const Sweep& sweep, const SweepCell& cell) {
    return label_without(sweep, cell, [&](SettingKind kind) {
        return kind == SettingKind::Platform && sweep.axes.platforms.empty();
    });
}

std::string raw_cell_label(const Sweep& sweep, const SweepCell& cell) {
    return label_without(sweep, cell, [&](SettingKind kind) {
        return (kind == SettingKind::Device && !devices_shape_frames(sweep)) ||
               kind == SettingKind::Compression;
    });
}

}  // namespace tilecost
