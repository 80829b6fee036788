#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "model/review/sweep/sweep.hpp"
#include "reports/commands/analysis/notices.hpp"
#include "reports/tree/report.hpp"
#include "reports/tree/report_table.hpp"

namespace tilecost {

/// `--limit`, on raw bytes.
struct SweepLimit {
    Bytes bytes = 0;
    bool is_rate = false;  ///< bytes a second, else a frame

    [[nodiscard]] bool admits(const SweepCell& cell) const {
        return cell.price && !cell.loses_content &&
               (is_rate ? cell.price->bytes_per_second : cell.price->totals.total_bytes) <= bytes;
    }
};

/// Everything that `sweep` shows, in any format.
struct SweepReport {
    Sweep sweep;
    Units units = Units::Binary;
    std::optional<SweepLimit> limit;
};

Report report_of(const SweepReport& result, Output output);
std::string sweep_json(const SweepReport& report);
/// `sweep_cells_table`
std::string sweep_csv(const SweepReport& report);

/// "12 combinations, from 2.40 GB/s (no MSAA, 1280x720) to 22.28 GB/s (4x MSAA, 3840x2160)."
std::string sweep_headline(const Sweep& sweep, Units units);

/// The settings that `cell` shares with all cells of its frame.
std::string shared_settings_text(const Sweep& sweep, const SweepCell& cell);

/// The settings in which a cell differs from others: "1920x1080, 4x MSAA". Never empty.
std::string cell_label(const Sweep& sweep, const SweepCell& cell);

/// Those with the topics "Rejected" and "What-if" come first.
std::vector<Notice> notices(const SweepReport& report);

/// A row for each of `sweep.cells`, in that order. In a workbook, a row sums the transfers that meet
/// `own_transfers`.
ReportTable sweep_cells_table(const SweepReport& report, const std::vector<Where>& own_transfers = {});

/// One swept setting runs across; the others are text columns on the left. A rejected cell holds the text
/// "rejected".
struct SweepMatrix : ReportTable {
    /// For each row, the index into `sweep.cells` behind each of its figures, which are its last columns.
    std::vector<std::vector<std::size_t>> cells;
    std::string
        cells_key;  ///< the column of `sweep_cells_table` with the same figure, if an edit can change it
};

/// One for each figure: bytes a frame, bytes a second, memory, render passes and, with devices, the
/// estimates. Each leaves out the settings that cannot change its figure.
std::vector<SweepMatrix> sweep_matrices(const Sweep& sweep);

// The parts of `sweep`'s report that a project's review has too.

/// None where the cells differ in it.
std::optional<double> shared_fps(const Sweep& sweep);

/// The same as a section, in which each cell also says whether it fits `limit` or is only a lower bound. In a
/// workbook the limit is a cell to type in.
void add_main_matrix(Report& report, const Sweep& sweep, const SweepMatrix& matrix,
                     const std::optional<SweepLimit>& limit, const std::string& cells_id);

/// Each cell's features side by side, and their stacked chart. Nothing unless the cells were derived from
/// settings. Its id is "cell_features".
void add_cell_features(Report& report, const Sweep& sweep);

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
