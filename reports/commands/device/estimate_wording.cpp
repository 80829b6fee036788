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

/// A render pass goes by the name of its first pass.
struct NamedTile {
    std::string name;
    TileUse use;
};

std::vector<NamedTile> tiles_where(std::vector<NamedTile> tiles, bool TileUse::*flag) {
    std::erase_if(tiles, [&](const NamedTile& tile) { return !(tile.use.*flag); });
    return tiles;
}

std::vector<std::string> over_budget_texts(const std::vector<NamedTile>& over, const Device& device) {
    if (!device.color_budget) return {};
    const ColorBudget& budget = device.color_budget->value;
    std::vector<std::string> texts;
    for (std::size_t i = 0; i < std::min(over.size(), named_in_device_notice); ++i) {
        texts.push_back(fmt::format(
            "The render pass of {} needs {} of colour, and the budget of {} is {}{}. {} Use narrower "
            "formats, fewer targets{}.",
            over[i].name, color_bits_text(over[i].use.color_bits, budget), device.title, budget.bits,
            device.color_budget->basis.assumed ? " (assumed)" : "",
            overflow_texts.at(index_of(budget.overflow)), budget.per_sample ? "" : " or fewer samples"));
    }
    if (over.size() > texts.size())
        texts.back() += fmt::format(" {} more are over the budget.", over.size() - texts.size());
    return texts;
}

std::string uncompressed_text(const Frame& frame, const Estimate& estimate, Units units) {
    const Device& device = estimate.choice.device;
    std::vector<std::string> names;
    Bytes bytes = 0;
    for (const ResourceEstimate& row : estimate.resources) {
        if (row.packing < Packing::Format) continue;
        const Resource& texture = frame.resources[row.resource];
        std::string_view why = obstacle_text(row.packing);
        if (row.packing == Packing::Format) why = texture.format->name;
        if (const auto flag = flag_against_compression(texture, device)) why = name_of(*flag);
        names.push_back(fmt::format("{} ({})", texture.name, why));
        bytes += row.raw_bytes;
    }
    if (names.empty()) return {};
    return fmt::format("{} a frame gets no {} on {}: {}.", size_text(bytes, units), device.compression_scheme,
                       device.title, listed(names, named_in_device_notice));
}

std::string most_bins_text(const std::vector<NamedTile>& tiles) {
    const auto count = [](const NamedTile& tile) { return tile.use.bins ? tile.use.bins->count : 0; };
    const auto most = std::ranges::max_element(tiles, {}, count);
    if (most == tiles.end() || count(*most) < 2) return {};
    return fmt::format(
        "The render pass of {} has the most bins: about {} of {}, at {} "
        "bytes a pixel. More bins cost time, but no render-target traffic.",
        most->name, count(*most), extent_text(most->use.bins->size), most->use.pixel_bytes);
}

std::string direct_mode_text(const std::vector<NamedTile>& direct) {
    if (direct.empty()) return {};
    return fmt::format(
        "The driver may draw {} straight into DRAM, as there is no depth or "
        "MSAA. A full-screen pass then costs the same; overdraw and blending "
        "cost more than is shown.",
        listed(texts_from(direct, &NamedTile::name), named_in_device_notice));
}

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
    std::vector<NamedTile> tiles;
    tiles.reserve(estimate.tiles.size());
    for (std::size_t i = 0; i < estimate.tiles.size(); ++i)
        tiles.push_back({frame.passes[plan.render_passes[i].passes.front()].name, estimate.tiles[i]});
    std::vector<Notice> list;
    const auto add = [&](const char* rule, const std::string& text, Severity severity = Severity::Note) {
        if (!text.empty()) list.push_back({"Estimate", text, severity, rule});
    };
    for (const std::string& text :
         over_budget_texts(tiles_where(tiles, &TileUse::over_budget), estimate.choice.device))
        add("over_tile_budget", text, Severity::Warning);
    add("stays_uncompressed", uncompressed_text(frame, estimate, units));
    add("bins", most_bins_text(tiles));
    add("direct_mode", direct_mode_text(tiles_where(tiles, &TileUse::may_render_direct)));
    for (const std::string& caveat : device_caveats(estimate.choice)) add("estimate_basis", caveat);
    return list;
}

std::string packing_text(Packing packing, const Device& device) {
    if (packing == Packing::Compressed) return fmt::format("compressed ({})", device.compression_scheme);
    return fmt::format("raw: {}", obstacle_text(packing));
}

}  // namespace tilecost
