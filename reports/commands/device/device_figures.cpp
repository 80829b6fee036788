#include "reports/commands/device/device_figures.hpp"

#include <fmt/format.h>

#include "model/base/names.hpp"
#include "reports/stored/device_fields.hpp"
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

std::string figure_value_text(GeometryPath path) {
    return std::string(name_of(path));
}

std::string figure_value_text(const std::vector<ImageFlag>& flags) {
    std::string text;
    for (const ImageFlag flag : flags) text += fmt::format("{}{}", text.empty() ? "" : ", ", name_of(flag));
    return text.empty() ? "none" : text;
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

std::string color_bits_text(std::uint32_t bits, const ColorBudget& budget) {
    return fmt::format("{} bits a {}", bits, budget.per_sample ? "sample" : "pixel");
}

}  // namespace tilecost
