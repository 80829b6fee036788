#include "reports/commands/sweep/sweep_report.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "model/base/names.hpp"
#include "model/scenario/knobs.hpp"
#include "reports/commands/analysis/notices.hpp"
#include "reports/commands/device/estimate_wording.hpp"
#include "reports/printers/printers.hpp"
#include "reports/tree/report.hpp"
#include "reports/wording/phrases.hpp"

namespace tilecost {
namespace {

constexpr const char* rejected_topic = "Rejected";

/// One for each different message.
void add_rejections(std::vector<Notice>& list, const Sweep& sweep) {
    constexpr std::size_t most_messages = 10;
    std::vector<std::pair<const SweepCell*, std::size_t>> groups;
    std::size_t others = 0;
    for (const SweepCell& cell : sweep.cells) {
        if (cell.price) continue;
        const auto same = std::ranges::find_if(
            groups, [&](const auto& group) { return group.first->rejection == cell.rejection; });
        if (same != groups.end()) {
            ++same->second;
        } else if (groups.size() < most_messages) {
            groups.emplace_back(&cell, 0);
        } else {
            ++others;
        }
    }
    for (const auto& [cell, more] : groups) {
        const std::string also = more == 0 ? "" : " and " + counted(more, "more cell", "more cells");
        list.push_back({rejected_topic,
                        fmt::format("{}{}: {}", cell_label(sweep, *cell), also, rejection_text(*cell)),
                        Severity::Warning});
    }
    if (others > 0) {
        list.push_back(
            {rejected_topic,
             counted(others, "more cell", "more cells") + ", for reasons that the CSV and JSON give.",
             Severity::Warning});
    }
}

void add_losing_cells(std::vector<Notice>& list, const Sweep& sweep) {
    const auto first = std::ranges::find_if(sweep.cells, &SweepCell::loses_content);
    if (first == sweep.cells.end()) return;
    const auto count =
        static_cast<std::size_t>(std::ranges::count_if(sweep.cells, &SweepCell::loses_content));
    list.push_back({lost_content_topic,
                    fmt::format("{} content, first {}. A broken frame's figure is no saving: tilecost "
                                "analyze says what is lost.",
                                counted(count, "cell loses", "cells lose"), cell_label(sweep, *first)),
                    Severity::Error});
}

std::string idle_axis_text(const Sweep& sweep, const IdleAxis& idle) {
    using Kind = WhatIfEffect::Kind;
    const char* why =
        idle.kind == Kind::Msaa
            ? R"(: it sets textures with "samples": "msaa", and those that a capture has multisampled)"
        : idle.kind == Kind::Compiler || idle.kind == Kind::Platform ? ": a capture is priced as it ran"
                                                                     : "";
    return fmt::format("--{} changed nothing in {}{}.", knob_of(idle.kind).option,
                       sweep_frame_title(sweep, idle.frame), why);
}

void add_estimate_caveats(std::vector<Notice>& list, const SweepAxes& axes) {
    if (axes.devices.empty()) return;
    list.push_back(
        {"Estimate", "Estimates are not measurements. The CSV and JSON give each one's low-to-high range."});
    const bool compresses = axes.compressions != std::vector{Compression::None};
    std::vector<std::string> caveats;
    for (const Device& device : axes.devices) {
        for (const std::string& caveat :
             device_caveats({device, compresses ? Compression::Lossless : Compression::None}))
            add_if_new(caveats, caveat);
    }
    add_topic(list, "Estimate", caveats);
}

}  // namespace

std::string shared_settings_text(const Sweep& sweep, const SweepCell& cell) {
    const SweepAxes& axes = sweep.axes;
    const std::vector<SweptSetting> swept = swept_settings(sweep);
    std::string text;
    const auto add = [&](const std::string& part) { text += (text.empty() ? "" : ", ") + part; };
    const auto is_shared = [&](SettingKind kind) {
        return std::ranges::count(swept, kind, &SweptSetting::kind) == 0 &&
               !varies_unswept(sweep, cell, kind);
    };
    for (const KnobAxis& axis : axes.others) {
        if (axis.values.size() == 1 && axis.option != "platform") add(axis_labels(axis).front());
    }
    if (is_shared(SettingKind::Resolution)) add(extent_text(cell.resolution));
    if (is_shared(SettingKind::Fps)) add(fmt::format("{} fps", cell.fps));
    if (is_shared(SettingKind::Msaa) && (cell.msaa > 1 || !axes.msaa.empty())) add(msaa_text(cell.msaa));
    for (const FormatAxis& axis : axes.formats) {
        if (axis.formats.size() == 1) add(fmt::format("{} as {}", axis.textures, axis.formats.front()->name));
    }
    for (const std::string& pass : axes.without) add("without " + pass);
    if (ships_captured(sweep.frames[cell.frame])) {
        add("as captured");
    } else {
        if (is_shared(SettingKind::Compiler)) add(fmt::format("{} rules", name_of(cell.compiler)));
        if (is_shared(SettingKind::Platform)) add(sweep_platform_name(cell));
    }
    if (cell.device && is_shared(SettingKind::Device))
        add("estimates for " + axes.devices[*cell.device].title);
    if (cell.compression == Compression::None && is_shared(SettingKind::Compression)) add("compression off");
    return text;
}

std::string sweep_headline(const Sweep& sweep, Units units) {
    std::vector<const SweepCell*> sound;
    for (const SweepCell& cell : sweep.cells) {
        if (cell.price && !cell.loses_content) sound.push_back(&cell);
    }
    const std::string count = counted(sweep.cells.size(), "combination", "combinations");
    if (sound.empty()) return count + ".";
    const auto rate = [](const SweepCell* cell) { return cell->price->bytes_per_second; };
    const SweepCell* least = *std::ranges::min_element(sound, {}, rate);
    const SweepCell* most = *std::ranges::max_element(sound, {}, rate);
    // Bytes a frame are what people budget, but only a rate compares different frame rates.
    const bool has_one_rate = shared_fps(sweep).has_value();
    const auto cost = [&](const SweepCell* cell) {
        return (cell->derived && !cell->derived->unpriced.empty() ? "at least " : "") +
               (has_one_rate ? size_text(cell->price->totals.total_bytes, units) + " a frame"
                             : rate_text(rate(cell), units));
    };
    if (least == most) return fmt::format("{}, moving {}.", count, cost(least));
    return fmt::format("{}, from {} ({}) to {} ({}).", count, cost(least), raw_cell_label(sweep, *least),
                       cost(most), raw_cell_label(sweep, *most));
}

std::vector<Notice> notices(const SweepReport& report) {
    const Sweep& sweep = report.sweep;
    std::vector<Notice> list;
    add_losing_cells(list, sweep);
    add_rejections(list, sweep);
    for (const IdleAxis& idle : sweep.idle_axes) list.push_back({what_if_topic, idle_axis_text(sweep, idle)});
    if (std::ranges::any_of(sweep.cells, [](const SweepCell& cell) { return cell.derived != nullptr; })) {
        std::vector<urp::Unpriced> unpriced;
        for (const auto& [name, why] : sweep.unpriced) unpriced.push_back({name, why});
        add_derived_notices(list, sweep.assumptions, unpriced);
    }
    list.push_back(routine_notice(
        "Method", "Each cell is the frame edited and priced anew: compiled, or as it ran for a capture."));
    add_estimate_caveats(list, sweep.axes);
    add_closing_notices(list, report.units, !sweep.axes.devices.empty());
    return list;
}

std::string sweep_csv(const SweepReport& report) {
    return table_csv(sweep_cells_table(report));
}

}  // namespace tilecost
