#include "reports/stored/device_json.hpp"

#include <cmath>
#include <nlohmann/json.hpp>

#include "model/base/names.hpp"
#include "reports/commands/device/device_figures.hpp"
#include "reports/commands/device/estimate_wording.hpp"
#include "reports/printers/json_writer.hpp"

namespace tilecost {
namespace {

template <class Scalar>
Json figure_value_json(Scalar value) {
    return {{"value", value}};
}

Json figure_value_json(Extent extent) {
    return {{"value", {extent.width, extent.height}}};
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

template <class Value>
void add_figure(Json& object, const char* key, const Figure<Value>& figure) {
    Json& value = object[key] = figure_value_json(figure.value);
    value[figure.basis.assumed ? "assumed" : "source"] = figure.basis.text;
}

template <class Value>
void add_figure(Json& object, const char* key, const std::optional<Figure<Value>>& figure) {
    if (figure) add_figure(object, key, *figure);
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
    if (!device.compression_scheme.empty()) {
        object["compression_scheme"] = device.compression_scheme;
        add_figure(object, "compressed_ratio", device.compressed_ratio);
        add_figure(object, "compressed_formats", device.compressed_formats);
        add_figure(object, "compresses_msaa", device.compresses_msaa);
        add_figure(object, "compresses_storage", device.compresses_storage);
    }
    add_figure(object, "uncompressed_ratio", device.uncompressed_ratio);
    add_figure(object, "milliwatts_per_gb_s", device.milliwatts_per_gb_s);
    add_figure(object, "color_budget", device.color_budget);
    add_figure(object, "msaa_2x_runs_as_4x", device.msaa_2x_runs_as_4x);
    add_figure(object, "bin_memory_bytes", device.bin_memory_bytes);
    add_figure(object, "bin_alignment", device.bin_alignment);
    add_figure(object, "largest_bin", device.largest_bin);
    add_figure(object, "direct_mode", device.direct_mode);
    return object;
}

}  // namespace

std::string device_file_text(const Device& device) {
    return json_text(device_json(device));
}

std::string device_list_json(std::span<const Device> devices) {
    Json object = {{"version", 1}, {"devices", Json::array()}};
    for (const Device& device : devices) object["devices"].push_back(device_json(device));
    return json_text(object);
}

void add_estimated_bytes(Json& object, const EstimatedBytes& estimated) {
    object["estimated_bytes"] = estimated.bytes;
    object["estimated_low_bytes"] = estimated.low_bytes;
    object["estimated_high_bytes"] = estimated.high_bytes;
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
                   {"render_passes", Json::array()}};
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
