#include "model/review/sweep/sweep.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "model/compiler/compile.hpp"
#include "model/compiler/same_plan.hpp"
#include "model/review/losses.hpp"
#include "model/review/sweep/sweep_sources.hpp"
#include "model/scenario/derivation.hpp"
#include "model/scenario/values.hpp"
#include "model/urp/feature_costs.hpp"
#include "model/urp/value_words.hpp"

namespace tilecost {
namespace {

/// Reads a combination's number as one digit for each list, the first list being the slowest.
class CombinationDigits {
  public:
    CombinationDigits(std::size_t combination, std::size_t combinations)
        : combination_(combination), stride_(combinations) {}

    /// None for an empty list.
    std::optional<std::size_t> next_index(std::size_t list_size) {
        if (list_size == 0) return std::nullopt;
        stride_ /= list_size;
        return combination_ / stride_ % list_size;
    }

    template <class Value>
    std::optional<Value> next(const std::vector<Value>& list) {
        const auto index = next_index(list.size());
        return index ? std::optional<Value>(list[*index]) : std::nullopt;
    }

  private:
    std::size_t combination_;
    std::size_t stride_;
};

std::size_t times_list(std::size_t cells, std::size_t list_size) {
    const std::size_t factor = std::max<std::size_t>(list_size, 1);
    if (cells > max_sweep_cells / factor) {
        throw InputError({}, fmt::format("This sweep has more than the limit of {} cells.", max_sweep_cells),
                         "Shorten a list, or sweep fewer frames at once.");
    }
    return cells * factor;
}

/// Without the frame rates, which share one compile.
std::size_t count_combinations(const SweepAxes& axes) {
    std::size_t count = 1;
    for (const std::size_t size : {axes.compilers.size(), axes.platforms.size(), axes.devices.size(),
                                   axes.compressions.size(), axes.msaa.size(), axes.resolutions.size()}) {
        count = times_list(count, size);
    }
    for (const FormatAxis& axis : axes.formats) count = times_list(count, axis.formats.size());
    for (const KnobAxis& axis : axes.others) count = times_list(count, axis.values.size());
    return count;
}

struct CellRecipe {
    Overrides overrides;
    SweepCell cell;  ///< all but its frame rate and price
};

CellRecipe combination_of(const Sweep& sweep, std::size_t frame_index, CombinationDigits digits) {
    const SweepAxes& axes = sweep.axes;
    const Frame& frame = sweep.frames[frame_index];
    WhatIf what_if{.without = axes.without};
    SweepCell cell{.frame = frame_index};
    for (const KnobAxis& axis : axes.others) {
        cell.others.push_back(digits.next_index(axis.values.size()).value());
        what_if.others.push_back(axis.at(cell.others.back()));
    }
    what_if.compiler = digits.next(axes.compilers);
    what_if.platform = digits.next(axes.platforms);
    cell.device = digits.next_index(axes.devices.size());
    cell.compression = digits.next(axes.compressions).value_or(Compression::Lossless);
    for (const FormatAxis& axis : axes.formats) {
        cell.formats.push_back(digits.next(axis.formats).value());
        what_if.formats.push_back({axis.textures, cell.formats.back()});
    }
    what_if.msaa = digits.next(axes.msaa);
    // Rates share one build, which must still know that none is assumed.
    if (provenance_of(frame).generated && !axes.fps.empty()) what_if.fps = axes.fps.front();
    what_if.resolution = digits.next(axes.resolutions);
    cell.compiler = what_if.compiler.value_or(frame.compiler);
    Overrides overrides = overrides_of(what_if);
    if (cell.device) overrides = with_device(overrides, axes.devices[*cell.device]);
    const Override* platform = find_override(overrides, "platform");
    cell.platform = platform == nullptr ? frame.platform : platform_named(platform->value);
    cell.msaa = cell.asked_msaa = what_if.msaa.value_or(frame.msaa);
    cell.resolution = what_if.resolution.value_or(frame.resolution);
    return {std::move(overrides), std::move(cell)};
}

CellPrice price_of_cell(const Frame& frame, const PricedPlan& priced, const SweepAxes& axes,
                        const SweepCell& cell) {
    const Bill& bill = priced.bill;
    CellPrice price{.totals = bill.totals,
                    .bytes_per_second = per_second(frame, bill.totals.total_bytes),
                    .allocated_bytes = bill.memory.allocated_bytes,
                    .peak_bytes = bill.memory.peak_bytes,
                    .memoryless_bytes = bill.memory.memoryless_bytes,
                    .render_passes = priced.plan.render_passes.size()};
    if (cell.device) {
        const Estimate found = estimate(frame, priced, {axes.devices[*cell.device], cell.compression});
        price.estimated = found.total;
        price.milliwatts = found.milliwatts;
        for (const TileUse& tile : found.tiles) {
            if (tile.bins) price.most_bins = std::max<std::uint64_t>(price.most_bins, tile.bins->count);
        }
    }
    return price;
}

/// For each what-if that was tried on a frame, whether it ever changed a texture.
using EffectsSeen = std::map<WhatIfEffect::Kind, bool>;

/// What derived cells assume and leave out. Each is said once, with its scenes unless it holds for all.
class DerivedRemarks {
  public:
    void add(const Built& built) {
        const std::string scene = scene_name(built.derivation->scene);
        scenes_.insert(scene);
        for (const std::string& text : built.frame.assumptions) note(assumptions_, {text, {}}, scene);
        for (const urp::Unpriced& part : built.derivation->unpriced)
            note(unpriced_, {part.name, part.why}, scene);
    }

    void hand_to(Sweep& sweep) const {
        for (const auto& [text, remark] : in_order(assumptions_))
            sweep.assumptions.push_back(scenes_of(remark) + text.first);
        for (const auto& [text, remark] : in_order(unpriced_))
            sweep.unpriced.emplace_back(text.first, scenes_of(remark) + text.second);
    }

  private:
    using Text = std::pair<std::string, std::string>;
    struct Remark {
        std::size_t order = 0;
        std::set<std::string> scenes;
    };

    static void note(std::map<Text, Remark>& remarks, const Text& text, const std::string& scene) {
        remarks.try_emplace(text, Remark{remarks.size()}).first->second.scenes.insert(scene);
    }

    static std::vector<std::pair<Text, Remark>> in_order(const std::map<Text, Remark>& remarks) {
        std::vector<std::pair<Text, Remark>> list(remarks.size());
        for (const auto& remark : remarks) list[remark.second.order] = remark;
        return list;
    }

    [[nodiscard]] std::string scenes_of(const Remark& remark) const {
        const std::size_t count = remark.scenes.size();
        if (count == scenes_.size() || remark.scenes.contains("")) return {};
        if (count <= 3) return fmt::format("In {}: ", fmt::join(remark.scenes, ", "));
        return fmt::format("In {} and {} more scenes: ", *remark.scenes.begin(), count - 1);
    }

    std::set<std::string> scenes_;
    std::map<Text, Remark> assumptions_;
    std::map<Text, Remark> unpriced_;
};

std::shared_ptr<const CellDerivation> cell_derivation(const Derivation& derivation,
                                                      const PricedFrame& priced) {
    CellDerivation cell{derivation.quality, derivation.scene};
    for (const urp::Entry& entry : derivation.set)
        cell.set.emplace_back(entry.path, urp::stored_text(entry.value));
    cell.has_headset = derivation.source.settings.target == urp::Target::Quest;
    for (const urp::Unpriced& part : derivation.unpriced) cell.unpriced.push_back(part.name);
    for (const urp::FeatureCost& feature : urp::cost_by_feature(priced.frame, priced.priced.bill))
        cell.features.emplace_back(feature.name, feature.bytes);
    return std::make_shared<const CellDerivation>(std::move(cell));
}

/// Before any what-if. A project's is that of the first cell, and is empty if that one cannot be built.
Frame own_frame(const Source& source, const SweepAxes& axes) {
    Overrides picks;
    for (const KnobAxis& axis : axes.others) {
        if (knob_named(axis.option).picks_a_frame() && !source.choices(axis.option, {}, {}).empty())
            picks.push_back(axis.at(0));
    }
    Frame frame;
    try {
        frame = source.build(picks).frame;
    } catch (const InputError&) {
        frame.provenance = Provenance{.generated = true};
    }
    frame.name = source.name();
    return frame;
}

/// Prices the cells of one frame, and compiles and checks each only if its result may be new.
class CellPricer {
  public:
    /// Returns whether the frame loses content.
    bool price_cell(const std::shared_ptr<PricedFrame>& edited, const SweepCell& cell) {
        const Frame& frame = edited->frame;
        Plan& plan = edited->priced.plan;
        plan = last_ && share_their_plan(last_->frame, frame) ? last_->priced.plan : shipped_plan(frame);
        edited->priced.bill = price(frame, plan);
        last_ = is_worth_keeping(frame) ? edited : nullptr;
        const auto [known, is_new] =
            losses_.try_emplace({cell.compiler, cell.platform, cell.msaa, cell.others});
        if (is_new) known->second = !find_losses(frame, plan).empty();
        return known->second;
    }

  private:
    std::shared_ptr<const PricedFrame> last_;
    /// By all that can change it. Sizes, formats and devices cannot.
    std::map<std::tuple<Compiler, Platform, std::uint32_t, std::vector<std::size_t>>, bool> losses_;
};

/// Adds a cell for each frame rate.
void add_cells(Sweep& sweep, const Source& source, CellRecipe combination, bool keeps_detail,
               EffectsSeen& seen, DerivedRemarks& remarks, CellPricer& pricer) {
    const auto edited = std::make_shared<PricedFrame>();
    Frame& frame = edited->frame;
    SweepCell& shared = combination.cell;
    double own_fps = sweep.frames[shared.frame].fps;
    try {
        Built built = source.build(combination.overrides);
        for (const WhatIfEffect& effect : built.effects)
            seen[effect.kind] = seen[effect.kind] || !effect.names.empty();
        if (built.derivation) remarks.add(built);
        frame = std::move(built.frame);
        own_fps = frame.fps;
        shared.compiler = frame.compiler;
        shared.platform = frame.platform;
        shared.msaa = frame.msaa;
        if (sweep.axes.msaa.empty()) shared.asked_msaa = frame.msaa;
        if (sweep.axes.resolutions.empty()) shared.resolution = frame.resolution;
        shared.loses_content = pricer.price_cell(edited, shared);
        if (built.derivation) shared.derived = cell_derivation(*built.derivation, *edited);
    } catch (const InputError& error) {
        shared.rejection = error.what();
    }
    for (const double fps : sweep.axes.fps.empty() ? std::vector{own_fps} : sweep.axes.fps) {
        SweepCell& cell = sweep.cells.emplace_back(shared);
        frame.fps = cell.fps = fps;
        if (!cell.rejection.empty()) continue;
        try {
            cell.price = price_of_cell(frame, edited->priced, sweep.axes, cell);
            if (keeps_detail) cell.price->detail = edited;
        } catch (const InputError& error) {
            cell.rejection = error.what();
        }
    }
    frame.fps = own_fps;
}

bool is_small_sweep(const std::vector<Frame>& frames, std::size_t cells_a_frame) {
    constexpr std::size_t most_passes_kept = 20'000;
    std::size_t passes = 0;
    for (const Frame& frame : frames) passes += std::max(frame.passes.size(), frame.resources.size());
    return passes * cells_a_frame <= most_passes_kept;
}

void note_idle_axes(Sweep& sweep, std::size_t frame, const EffectsSeen& seen) {
    using Kind = WhatIfEffect::Kind;
    for (const auto& [kind, had_effect] : seen) {
        const bool is_about_rules = kind == Kind::Compiler || kind == Kind::Platform;
        const bool was_listed = kind != Kind::Platform || !sweep.axes.platforms.empty();
        const bool is_idle = is_about_rules ? ships_captured(sweep.frames[frame]) : !had_effect;
        if (was_listed && is_idle) sweep.idle_axes.push_back({frame, kind});
    }
}

}  // namespace

Sweep sweep_frames(std::vector<Frame> frames, SweepAxes axes) {
    Sources sources;
    for (Frame& frame : frames) sources.push_back(source_of(std::move(frame)));
    return sweep_sources(sources, std::move(axes));
}

Sweep sweep_sources(const Sources& sources, SweepAxes axes) {
    Sweep sweep{{}, std::move(axes)};
    for (const auto& source : sources) sweep.frames.push_back(own_frame(*source, sweep.axes));
    DerivedRemarks remarks;
    const std::size_t combinations = count_combinations(sweep.axes);
    const std::size_t cells_a_frame = times_list(combinations, sweep.axes.fps.size());
    sweep.cells.reserve(times_list(cells_a_frame, sweep.frames.size()));
    const bool keeps_detail = is_small_sweep(sweep.frames, cells_a_frame);
    for (std::size_t frame = 0; frame < sweep.frames.size(); ++frame) {
        EffectsSeen seen;
        CellPricer pricer;
        for (std::size_t combination = 0; combination < combinations; ++combination) {
            add_cells(sweep, *sources[frame], combination_of(sweep, frame, {combination, combinations}),
                      keeps_detail, seen, remarks, pricer);
        }
        if (!provenance_of(sweep.frames[frame]).generated) note_idle_axes(sweep, frame, seen);
    }
    remarks.hand_to(sweep);
    const auto is_priced = [](const SweepCell& cell) { return cell.price.has_value(); };
    if (!sweep.cells.empty() && std::ranges::none_of(sweep.cells, is_priced)) {
        const std::string& first = sweep.cells.front().rejection;
        const auto fails_alike = [&](const SweepCell& cell) { return cell.rejection == first; };
        if (std::ranges::all_of(sweep.cells, fails_alike)) throw InputError({}, first, {});
        throw InputError({}, "No cell of the sweep can be priced. The first fails like this:", first);
    }
    return sweep;
}

}  // namespace tilecost
