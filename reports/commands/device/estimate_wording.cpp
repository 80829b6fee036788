#include "reports/commands/device/estimate_wording.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "model/base/names.hpp"
#include "reports/stored/device_json.hpp"
#include "reports/wording/phrases.hpp"

namespace tilecost {
namespace {

/// "256 bits a pixel"
std::string color_bits_text(std::uint32_t bits, const ColorBudget& budget) {
    return fmt::format("{} bits a {}", bits, budget.per_sample ? "sample" : "pixel");
}

std::string figure_value_text(const Spread& spread) {
    return spread_text(spread);
}

std::string figure_value_text(bool flag) {
    return flag ? "yes" : "no";
}

std::string figure_value_text(Bytes bytes) {
    return grouped_digits(bytes) + " bytes";
}

std::string figure_value_text(Extent extent) {
    return extent_text(extent);
}

std::string figure_value_text(const ColorBudget& budget) {
    return color_bits_text(budget.bits, budget);
}

std::string figure_value_text(GeometryPath path) {
    return std::string(name_of(path));
}

std::string figure_value_text(const std::vector<ImageFlag>& flags) {
    return flags.empty() ? "none" : joined(texts_from(flags, name_of<ImageFlag>), ", ");
}

std::string figure_value_text(const FormatSet& set) {
    std::string text = set.up_to_bits > 0 ? fmt::format("up to {} bits", set.up_to_bits) : "";
    for (const std::string& glob : set.also) text += (text.empty() ? "" : ", ") + glob;
    if (text.empty()) return "none";
    return set.except.empty() ? text : text + "; not " + joined(set.except, ", ");
}

/// How many render passes or textures a notice names; the tables have them all.
constexpr std::size_t named_in_device_notice = 3;

/// Two digits are all that the figure behind it has.
std::string rough_milliwatts(double milliwatts) {
    double step = 1;
    while (milliwatts >= step * 100) step *= 10;
    return fmt::format("{:.0f}", std::round(milliwatts / step) * step);
}

/// In the order of `Overflow`.
constexpr std::array overflow_texts = {"Its tiles shrink, which costs time but no DRAM traffic.",
                                       "Render targets spill to DRAM, which the estimate leaves out.",
                                       "The GPU cannot run it."};

std::string_view obstacle_text(Packing packing) {
    switch (packing) {
        case Packing::Compressed: return {};
        case Packing::Buffer: return "a buffer";
        case Packing::BlockFormat: return "already block-compressed";
        case Packing::NoScheme: return "the GPU compresses nothing";
        case Packing::SwitchedOff: return "compression is off";
        case Packing::Format: return "its format";
        case Packing::Storage: return "a storage image";
        case Packing::ShadingRateImage: return "a shading rate image";
        case Packing::Multisampled: return "multisampled";
        case Packing::ImageFlag: return "how the image was created";
    }
    return {};
}

class DeviceNoticeWriter {
  public:
    DeviceNoticeWriter(const Frame& frame, const Plan& plan, const Estimate& estimate)
        : frame_(frame), plan_(plan), estimate_(estimate), device_(estimate.choice.device) {}

    void over_budget() {
        if (!device_.color_budget) return;
        const ColorBudget& budget = device_.color_budget->value;
        const std::vector<std::size_t> over = render_passes_where(&TileUse::over_budget);
        for (std::size_t i = 0; i < std::min(over.size(), named_in_device_notice); ++i) {
            std::string message = fmt::format(
                "The render pass of {} needs {} of colour, and the budget of {} is {}{}. {} Use narrower "
                "formats, fewer targets{}.",
                name_of_pass(over[i]), color_bits_text(estimate_.tiles[over[i]].color_bits, budget),
                device_.title, budget.bits, device_.color_budget->basis.assumed ? " (assumed)" : "",
                overflow_texts.at(index_of(budget.overflow)), budget.per_sample ? "" : " or fewer samples");
            if (i + 1 == named_in_device_notice && over.size() > named_in_device_notice)
                message += fmt::format(" {} more are over the budget.", over.size() - named_in_device_notice);
            add("over_tile_budget", Severity::Warning, first_pass(over[i]), message);
        }
    }

    void uncompressed(Units units) {
        std::vector<std::string> names;
        Bytes bytes = 0;
        for (const ResourceEstimate& row : estimate_.resources) {
            if (row.packing < Packing::Format) continue;
            const Resource& texture = frame_.resources[row.resource];
            std::string_view why = obstacle_text(row.packing);
            if (row.packing == Packing::Format) why = texture.format->name;
            if (const auto flag = flag_against_compression(texture, device_)) why = name_of(*flag);
            names.push_back(fmt::format("{} ({})", texture.name, why));
            bytes += row.raw_bytes;
        }
        if (names.empty()) return;
        add("stays_uncompressed", Severity::Note, std::nullopt,
            fmt::format("{} a frame gets no {} on {}: {}.", size_text(bytes, units),
                        device_.compression_scheme, device_.title, listed(names, named_in_device_notice)));
    }

    void bins() {
        const auto count = [](const TileUse& tile) { return tile.bins ? tile.bins->count : 0; };
        const auto most = std::ranges::max_element(estimate_.tiles, {}, count);
        if (most == estimate_.tiles.end()) return;
        const Bins bins = most->bins.value_or(Bins{});
        if (bins.count < 2) return;
        const auto index = static_cast<std::size_t>(most - estimate_.tiles.begin());
        add("bins", Severity::Note, first_pass(index),
            fmt::format("The render pass of {} has the most bins: about {} of {}x{}, at {} "
                        "bytes a pixel. More bins cost time, but no render-target traffic.",
                        name_of_pass(index), bins.count, bins.size.width, bins.size.height,
                        most->pixel_bytes));
    }

    void direct_mode() {
        const std::vector<std::size_t> direct = render_passes_where(&TileUse::may_render_direct);
        if (direct.empty()) return;
        const auto names = texts_from(direct, [&](std::size_t index) { return name_of_pass(index); });
        add("direct_mode", Severity::Note, first_pass(direct.front()),
            fmt::format("The driver may draw {} straight into DRAM, as there is no depth or "
                        "MSAA. A full-screen pass then costs the same; overdraw and blending "
                        "cost more than is shown.",
                        listed(names, named_in_device_notice)));
    }

    void add(const char* rule, Severity severity, std::optional<PassId> pass, std::string text) {
        notices.push_back({"Estimate", std::move(text), severity, rule, pass});
    }

    std::vector<Notice> notices;

  private:
    [[nodiscard]] std::vector<std::size_t> render_passes_where(bool TileUse::*flag) const {
        std::vector<std::size_t> indices;
        for (std::size_t i = 0; i < estimate_.tiles.size(); ++i) {
            if (estimate_.tiles[i].*flag) indices.push_back(i);
        }
        return indices;
    }
    [[nodiscard]] PassId first_pass(std::size_t index) const {
        return plan_.render_passes[index].passes.front();
    }
    [[nodiscard]] const std::string& name_of_pass(std::size_t index) const {
        return frame_.passes[first_pass(index)].name;
    }

    const Frame& frame_;
    const Plan& plan_;
    const Estimate& estimate_;
    const Device& device_;
};

/// "about 260 mW (190 to 310)"
std::string power_text(const Spread& milliwatts) {
    const std::string low = rough_milliwatts(milliwatts.low);
    const std::string high = rough_milliwatts(milliwatts.high);
    const std::string about = fmt::format("about {} mW", rough_milliwatts(milliwatts.likely));
    return low == high ? about : fmt::format("{} ({} to {})", about, low, high);
}

}  // namespace

std::vector<WordedFigure> worded_figures(const Device& device, Compression compression) {
    std::vector<WordedFigure> figures;
    const bool compresses = !device.compression_scheme.empty() && compression == Compression::Lossless;
    for_each_figure(device, [&](const FigureField& field, const auto& member) {
        const auto* figure = if_given(member);
        if (figure != nullptr && (compresses || !field.is_of_compression))
            figures.push_back({field.key, field.title, figure_value_text(figure->value), figure->basis});
    });
    return figures;
}

std::string spread_text(const Spread& spread) {
    if (spread.low == spread.high) return fmt::format("{:g}", spread.likely);
    return fmt::format("{:g} ({:g} to {:g})", spread.likely, spread.low, spread.high);
}

std::string device_choice_text(const DeviceChoice& choice) {
    const Device& device = choice.device;
    if (device.compression_scheme.empty()) return device.title + ", which compresses nothing";
    if (choice.compression == Compression::None) return device.title + ", compression off";
    return device.title + " with " + device.compression_scheme;
}

std::string estimated_size_text(const EstimatedBytes& estimated, Units units) {
    const std::string low = size_text(estimated.low_bytes, units);
    const std::string high = size_text(estimated.high_bytes, units);
    const std::string about = "about " + size_text(estimated.bytes, units);
    return low == high ? about : fmt::format("{} ({} to {})", about, low, high);
}

std::string estimate_sentence(const Frame& frame, const Estimate& estimate, Units units) {
    return fmt::format("Estimate for {}: {} a frame, {}, and {} of DRAM power.",
                       device_choice_text(estimate.choice), estimated_size_text(estimate.total, units),
                       rate_text(per_second(frame, estimate.total.bytes), units),
                       power_text(estimate.milliwatts));
}

std::vector<std::string> device_caveats(const DeviceChoice& choice) {
    const Device& device = choice.device;
    std::vector<std::string> caveats{
        fmt::format("Figures for {} are estimates, not measurements. {}", device.title,
                    device.measured.empty() ? "No measurement on this device backs them." : device.measured)};
    std::vector<WordedFigure> assumed = worded_figures(device, choice.compression);
    std::erase_if(assumed, [](const WordedFigure& figure) { return !figure.basis.assumed; });
    if (!assumed.empty())
        caveats.push_back(fmt::format("Assumed for {}: {}.", device.title,
                                      joined(texts_from(assumed, &WordedFigure::title), ", ")));
    return caveats;
}

std::vector<Notice> device_notices(const Frame& frame, const Plan& plan, const Estimate& estimate,
                                   Units units) {
    DeviceNoticeWriter writer(frame, plan, estimate);
    writer.over_budget();
    writer.uncompressed(units);
    writer.bins();
    writer.direct_mode();
    for (std::string& caveat : device_caveats(estimate.choice))
        writer.add("estimate_basis", Severity::Note, std::nullopt, std::move(caveat));
    return std::move(writer.notices);
}

std::string packing_text(Packing packing, const Device& device) {
    if (packing == Packing::Compressed) return fmt::format("compressed ({})", device.compression_scheme);
    return fmt::format("raw: {}", obstacle_text(packing));
}

}  // namespace tilecost
