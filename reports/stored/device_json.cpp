#include "reports/stored/device_json.hpp"

#include <cmath>

#include "model/base/names.hpp"
#include "model/device/whole_frame.hpp"
#include "reports/commands/device/estimate_wording.hpp"
#include "reports/printers/json_values.hpp"
#include "reports/wording/phrases.hpp"

namespace tilecost {
namespace {

template <class Scalar>
Json figure_value_json(Scalar value) {
    return {{"value", json_of(value)}};
}

Json figure_value_json(Spread spread) {
    return {{"value", json_number(spread.likely)},
            {"low", json_number(spread.low)},
            {"high", json_number(spread.high)}};
}

Json figure_value_json(const FormatSet& set) {
    return {{"up_to_bits", set.up_to_bits}, {"also", set.also}, {"except", set.except}};
}

Json figure_value_json(ColorBudget budget) {
    return {{"bits", budget.bits}, {"per_sample", budget.per_sample}, {"overflow", name_of(budget.overflow)}};
}

Json figure_value_json(const std::vector<ImageFlag>& flags) {
    return {{"value", json_list(flags)}};
}

Json range_json(const std::optional<EstimatedBytes>& range) {
    if (!range) return nullptr;
    return {{"low_bytes", range->low_bytes}, {"bytes", range->bytes}, {"high_bytes", range->high_bytes}};
}

Json whole_frame_json(const Frame& frame, const WholeFrame& whole) {
    Json object = range_json(whole.total);
    object["partial"] = whole.is_partial();
    object["targets"] = range_json(whole.targets);
    object["geometry"] = range_json(whole.geometry);
    object["materials"] = range_json(whole.materials);
    object["unexplained"] = range_json(whole.unexplained);
    object["widest_input"] = json_of(whole.widest_input);
    object["passes_without_geometry"] = names_from(frame.passes, whole.passes_without_geometry);
    object["sustainable_bytes"] = sustainable_bytes(frame);
    return object;
}

Json tile_use_json(std::size_t render_pass, const TileUse& tile) {
    Json row = {{"render_pass", render_pass},      {"samples", tile.samples},
                {"color_bits", tile.color_bits},   {"over_budget", tile.over_budget},
                {"pixel_bytes", tile.pixel_bytes}, {"may_render_direct", tile.may_render_direct}};
    if (tile.bins) {
        row["bins"] = tile.bins->count;
        row["bin_width"] = tile.bins->size.width;
        row["bin_height"] = tile.bins->size.height;
    }
    return row;
}

Json resource_estimate_json(const Frame& frame, const ResourceEstimate& estimate) {
    const Resource& resource = frame.resources[estimate.resource];
    Json row = {{"resource", resource.name}};
    if (frame.graphs.size() > 1) row["graph"] = frame.graphs[resource.graph];
    row["compressed"] = estimate.packing == Packing::Compressed;
    if (estimate.packing != Packing::Compressed) row["reason"] = name_of(estimate.packing);
    row["raw_bytes"] = estimate.raw_bytes;
    add_estimated_bytes(row, estimate.estimated);
    return row;
}

Json device_json(const Device& device) {
    Json object = {{"version", 1},
                   {"name", device.name},
                   {"title", device.title},
                   {"platform", name_of(device.platform)}};
    if (!device.measured.empty()) object["measured"] = device.measured;
    const bool compresses = !device.compression_scheme.empty();
    if (compresses) object["compression_scheme"] = device.compression_scheme;
    for_each_figure(device, [&](const FigureField& field, const auto& member) {
        const auto* figure = if_given(member);
        if (figure == nullptr || (field.is_of_compression && !compresses)) return;
        Json& value = object[std::string(field.key)] = figure_value_json(figure->value);
        value[figure->basis.assumed ? "assumed" : "source"] = figure->basis.text;
    });
    return object;
}

}  // namespace

std::string device_file_text(const Device& device) {
    return json_text(device_json(device));
}

std::string device_list_json(std::span<const Device> devices) {
    return json_text({{"version", 1}, {"devices", json_list(devices, device_json)}});
}

void add_estimated_bytes(Json& object, const EstimatedBytes& estimated, const std::string& stem) {
    object[stem + "_bytes"] = estimated.bytes;
    object[stem + "_low_bytes"] = estimated.low_bytes;
    object[stem + "_high_bytes"] = estimated.high_bytes;
}

Json estimate_json(const Frame& frame, const Estimate& estimate) {
    const DeviceChoice& choice = estimate.choice;
    const auto tenths = [](double milliwatts) { return json_number(std::round(milliwatts * 10) / 10); };
    Json object = {{"device", choice.device.name},
                   {"compression", name_of(choice.compression)},
                   {"compressible_bytes", estimate.compressible_bytes},
                   {"milliwatts", tenths(estimate.milliwatts.likely)},
                   {"low_milliwatts", tenths(estimate.milliwatts.low)},
                   {"high_milliwatts", tenths(estimate.milliwatts.high)},
                   {"assumed", Json::array()},
                   {"caveats", device_caveats(choice)},
                   {"resources", Json::array()},
                   {"render_passes", Json::array()},
                   {"whole_frame", whole_frame_json(frame, estimate.whole_frame)}};
    for (const WordedFigure& figure : worded_figures(choice.device, choice.compression)) {
        if (figure.basis.assumed) object["assumed"].push_back(figure.key);
    }
    for (const ResourceEstimate& row : estimate.resources)
        object["resources"].push_back(resource_estimate_json(frame, row));
    for (std::size_t i = 0; i < estimate.tiles.size(); ++i)
        object["render_passes"].push_back(tile_use_json(i, estimate.tiles[i]));
    return object;
}

}  // namespace tilecost
