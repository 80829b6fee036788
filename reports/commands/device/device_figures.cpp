#include "reports/commands/device/device_figures.hpp"

#include <fmt/format.h>

#include "reports/wording/amounts.hpp"
#include "reports/wording/phrases.hpp"

namespace tilecost {
namespace {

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

std::string figure_value_text(const FormatSet& set) {
    std::string text = set.up_to_bits > 0 ? fmt::format("up to {} bits", set.up_to_bits) : "";
    for (const std::string& glob : set.also) text += (text.empty() ? "" : ", ") + glob;
    if (text.empty()) return "none";
    for (const std::string& glob : set.except) text += (&glob == set.except.data() ? "; not " : ", ") + glob;
    return text;
}

}  // namespace

std::vector<WordedFigure> worded_figures(const Device& device, Compression compression) {
    std::vector<WordedFigure> figures;
    const auto add = [&](std::string_view key, std::string_view title, const auto& figure) {
        figures.push_back({key, title, figure_value_text(figure.value), figure.basis});
    };
    const auto add_if_given = [&](std::string_view key, std::string_view title, const auto& figure) {
        if (figure) add(key, title, *figure);
    };
    if (!device.compression_scheme.empty() && compression == Compression::Lossless) {
        add("compressed_ratio", "compressed ratio", device.compressed_ratio);
        add("compressed_formats", "formats that compress", device.compressed_formats);
        add("compresses_msaa", "compression of MSAA samples", device.compresses_msaa);
        add("compresses_storage", "compression of storage images", device.compresses_storage);
    }
    add("uncompressed_ratio", "uncompressed ratio", device.uncompressed_ratio);
    add("milliwatts_per_gb_s", "mW per GB/s", device.milliwatts_per_gb_s);
    add_if_given("color_budget", "tile colour budget", device.color_budget);
    add_if_given("msaa_2x_runs_as_4x", "2x MSAA runs as 4x", device.msaa_2x_runs_as_4x);
    add_if_given("bin_memory_bytes", "bin memory", device.bin_memory_bytes);
    add_if_given("bin_alignment", "bin alignment", device.bin_alignment);
    add_if_given("largest_bin", "largest bin", device.largest_bin);
    add_if_given("direct_mode", "direct mode", device.direct_mode);
    return figures;
}

std::string spread_text(const Spread& spread) {
    if (spread.low == spread.high) return fmt::format("{:g}", spread.likely);
    return fmt::format("{:g} ({:g} to {:g})", spread.likely, spread.low, spread.high);
}

std::string color_bits_text(std::uint32_t bits, const ColorBudget& budget) {
    return fmt::format("{} bits a {}", bits, budget.per_sample ? "sample" : "pixel");
}

}  // namespace tilecost
