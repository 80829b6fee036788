#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "model/device/estimate.hpp"
#include "model/frame/what_if.hpp"
#include "model/review/priced_frame.hpp"

namespace tilecost {

inline constexpr std::size_t max_sweep_cells = 100'000;

struct FormatAxis {
    std::string textures;                ///< a name or glob
    std::vector<const Format*> formats;  ///< never empty
};

/// The values of a what-if that has no list of its own in `SweepAxes`: a project's scenes, or one setting.
struct KnobAxis {
    std::string option;               ///< "scene", "quality", "set"
    std::string subject;              ///< of "set": the setting, as it was typed
    std::vector<std::string> values;  ///< never empty

    [[nodiscard]] Override at(std::size_t index) const {
        return {option, subject.empty() ? values[index] : subject + '=' + values[index]};
    }
};

/// An empty list leaves each frame's own setting.
struct SweepAxes {
    std::vector<Compiler> compilers;
    std::vector<Platform> platforms;  ///< else a device's own
    std::vector<Device> devices;
    std::vector<Compression> compressions;  ///< else lossless
    std::vector<FormatAxis> formats;
    std::vector<std::uint32_t> msaa;
    std::vector<Extent> resolutions;
    std::vector<double> fps;
    std::vector<std::string> without;  ///< passes that every cell leaves out
    std::vector<KnobAxis> others;      ///< these vary slowest
};

struct CellPrice {
    Totals totals;
    Bytes bytes_per_second = 0;
    Bytes allocated_bytes = 0;
    Bytes peak_bytes = 0;
    Bytes memoryless_bytes = 0;
    std::size_t render_passes = 0;
    std::optional<EstimatedBytes> estimated;  ///< with a device
    Spread milliwatts{0, 0, 0};
    /// The edited frame, at its own frame rate. Null in every cell of a sweep that is too large to keep them.
    std::shared_ptr<const PricedFrame> detail;
    std::uint64_t most_bins = 0;  ///< of a render pass, on a device that has bins
};

/// Of a cell whose frame was derived from settings.
struct CellDerivation {
    std::string quality;  ///< empty for a settings file, like `scene`
    std::string scene;
    std::vector<std::pair<std::string, std::string>> set;  ///< each setting's path and stored value
    bool has_headset = false;
    std::vector<std::string> unpriced;                    ///< names; with any, the price is a lower bound
    std::vector<std::pair<std::string, Bytes>> features;  ///< shares of the total, the largest first
};

/// One frame under one combination. Its settings are those that were used, swept or not.
struct SweepCell {
    std::size_t frame = 0;  ///< index into `Sweep::frames`
    Compiler compiler{};
    Platform platform{};
    std::optional<std::size_t> device;  ///< index into `SweepAxes::devices`
    Compression compression = Compression::Lossless;
    std::vector<const Format*> formats;  ///< one for each of `SweepAxes::formats`
    std::uint32_t msaa = 1;
    Extent resolution;
    double fps = 0;

    std::optional<CellPrice> price;  ///< none where the frame cannot be built or compiled this way
    std::string rejection;           ///< then, the message

    std::vector<std::size_t> others;  ///< for each of `SweepAxes::others`, an index into its values
    std::uint32_t asked_msaa = 1;     ///< differs from `msaa` where no texture follows it
    std::shared_ptr<const CellDerivation> derived;
    bool loses_content = false;  ///< then its price is that of a broken frame
};

/// A swept setting that no texture of a frame follows, so that its cells do not differ by it.
struct IdleAxis {
    std::size_t frame = 0;
    WhatIfEffect::Kind kind{};
};

struct Sweep {
    std::vector<Frame> frames;  ///< before any what-if
    SweepAxes axes;
    /// Frame after frame; within one, in the order of `SweepAxes`' members, the last varying fastest.
    std::vector<SweepCell> cells;
    std::vector<IdleAxis> idle_axes;
    /// Of derived cells, each once: what was assumed, and each unpriced thing's name and why.
    std::vector<std::string> assumptions;
    std::vector<std::pair<std::string, std::string>> unpriced;
};

/// Each cell is an edit of its frame, compiled and priced anew. A cell that is rejected keeps the message.
/// Throws InputError past `max_sweep_cells`, or if every cell is rejected.
Sweep sweep_frames(std::vector<Frame> frames, SweepAxes axes);

}  // namespace tilecost
