#include <fmt/format.h>

#include "model/device/whole_frame.hpp"
#include "reports/commands/device/device_reports.hpp"
#include "reports/commands/device/estimate_wording.hpp"
#include "reports/tree/report_table.hpp"
#include "reports/wording/phrases.hpp"

namespace tilecost {
namespace {

Cell tile_remark(const TileUse& tile) {
    if (tile.over_budget) return "over the budget";
    if (tile.may_render_direct) return "may render direct";
    return {};
}

Cell tile_memory_cell(const Device& device) {
    if (device.bin_memory_bytes)
        return fmt::format("{:.4g} MiB", static_cast<double>(device.bin_memory_bytes->value) / (1 << 20));
    if (device.color_budget) return fmt::format("{} bits", device.color_budget->value.bits);
    return {};
}

}  // namespace

ReportTable compression_table(const Frame& frame, const Estimate& estimate) {
    using R = const ResourceEstimate&;
    return table_of<ResourceEstimate>(
        {"Estimate by resource"}, estimate.resources,
        {{text_column("resource", "Resource"), [&](R r) { return frame.resources[r.resource].name; }},
         {text_column("compression", "Compression"),
          [&](R r) { return packing_text(r.packing, estimate.choice.device); }},
         {bytes_column("raw_bytes", "Raw").with_bar().summed(), [](R r) { return r.raw_bytes; }},
         {bytes_column("estimated_bytes", "Estimate").with_bar().summed(),
          [](R r) { return r.estimated.bytes; }},
         {bytes_column("estimated_low_bytes", "Low").summed(), [](R r) { return r.estimated.low_bytes; }},
         {bytes_column("estimated_high_bytes", "High").summed(),
          [](R r) { return r.estimated.high_bytes; }}});
}

ReportTable tile_table(const Frame& frame, const Plan& plan, const Estimate& estimate) {
    const Device& device = estimate.choice.device;
    ReportTable table{"Tile memory",
                      {{"first_pass", "Render pass of"}, {"samples", "Samples", Measure::Count}}};
    if (device.color_budget) {
        table.columns.push_back({"color_bits", "Colour bits", Measure::Count});
        table.columns.push_back({"budget_bits", "Budget", Measure::Count});
    }
    if (device.bin_memory_bytes) {
        table.columns.push_back({"pixel_bytes", "Bytes a pixel", Measure::Count});
        table.columns.push_back({"bins", "Bins, about", Measure::Count});
        table.columns.push_back({"bin_size", "Bin"});
    }
    table.columns.push_back({"remark", "Remark"});
    for (std::size_t i = 0; i < estimate.tiles.size(); ++i) {
        const TileUse& tile = estimate.tiles[i];
        if (tile.pixel_bytes == 0) continue;
        std::vector<Cell> row{frame.passes[plan.render_passes[i].passes.front()].name, cell_of(tile.samples)};
        if (device.color_budget)
            row.insert(row.end(), {cell_of(tile.color_bits), cell_of(device.color_budget->value.bits)});
        if (device.bin_memory_bytes) {
            const Bins bins = tile.bins.value_or(Bins{});
            row.insert(row.end(), {tile.pixel_bytes, cell_of(bins.count), extent_text(bins.size)});
        }
        row.push_back(tile_remark(tile));
        table.rows.push_back(std::move(row));
    }
    return table;
}

ReportTable device_figures_table(const Device& device) {
    ReportTable table{"Device figures", {{"figure", "Figure"}, {"value", "Value"}, {"source", "Source"}}};
    for (const WordedFigure& figure : worded_figures(device, Compression::Lossless)) {
        table.rows.push_back({std::string(figure.title), figure.value,
                              (figure.basis.assumed ? "Assumed. " : "") + figure.basis.text});
    }
    return table;
}

ReportTable device_list_table(std::span<const Device> devices) {
    ReportTable table{"Devices",
                      {{"name", "Name"},
                       {"title", "Device"},
                       {"compression", "Compression"},
                       {"compressed_ratio", "Ratio"},
                       {"tile_memory", "Tile memory"}}};
    for (const Device& device : devices) {
        const Figure<Spread>& ratio = device.compressed_ratio;
        const bool compresses = !device.compression_scheme.empty();
        table.rows.push_back(
            {device.name, device.title, compresses ? device.compression_scheme : "none",
             compresses ? fmt::format("{:g}{}", ratio.value.likely, ratio.basis.assumed ? ", assumed" : "")
                        : Cell{},
             tile_memory_cell(device)});
    }
    return table;
}

void add_whole_frame(Report& report, const Frame& frame, const WholeFrame& whole) {
    using Part = std::pair<const char*, EstimatedBytes>;
    std::vector<Part> parts{{"Render targets", whole.targets}};
    if (whole.geometry) parts.emplace_back("Geometry", *whole.geometry);
    if (whole.materials) parts.emplace_back("Material textures", *whole.materials);
    parts.emplace_back("Other reads", whole.unexplained);
    using R = const Part&;
    ReportTable table = table_of<Part>(
        {.id = "whole_frame", .chart = Chart{"The whole frame, estimated, MB", {"estimated_bytes"}}}, parts,
        {{text_column("part", "Part"), [](R r) { return r.first; }},
         {bytes_column("estimated_bytes", "Estimate").with_bar().summed(),
          [](R r) { return r.second.bytes; }},
         {bytes_column("estimated_low_bytes", "Low").summed(), [](R r) { return r.second.low_bytes; }},
         {bytes_column("estimated_high_bytes", "High").summed(), [](R r) { return r.second.high_bytes; }}});

    Section& section = report.section("Whole frame, estimated").with_id("whole_frame").add(std::move(table));
    if (frame.platform != Platform::Desktop) {
        const Bytes guide = std::max<Bytes>(1, sustainable_bytes(frame));
        section.item(
            {.text = fmt::format("That is {} of the {} a frame that Arm says a phone can sustain.",
                                 percent_text(whole.total.bytes, guide), size_text(guide, report.units))});
    }
    std::vector<std::string> missing;
    if (!whole.geometry) missing.emplace_back("geometry (give --triangles)");
    if (whole.geometry && !whole.passes_without_geometry.empty())
        missing.push_back("the geometry of " +
                          counted(whole.passes_without_geometry.size(), "pass", "passes"));
    if (whole.lacks_materials) missing.emplace_back("material textures");
    if (!missing.empty()) section.item({.text = "The sum is partial: it lacks " + listed(missing) + "."});
    if (whole.widest_input)
        section.item({.text = fmt::format(R"(Stating "{}" would narrow the range most.)",
                                          name_of(*whole.widest_input))});
}

Report report_of(std::span<const Device> devices, std::span<const Device> phones, Output output) {
    Report report{.output = output, .title = "Built-in devices"};
    report.section()
        .add(device_list_table(devices))
        .say(
            "The ratio is what a compressed image moves, as a share of its raw size. Give a name to "
            "--device for an estimate, or to tilecost devices for its figures and their sources.");
    using R = const Device&;
    report.section("Phones")
        .with_id("phones")
        .say("A phone's name gives --device its GPU and its screen.")
        .add(table_of<Device>({}, phones,
                              {{text_column("name", "Name"), [](R r) { return r.name; }},
                               {text_column("title", "Phone"), [](R r) { return r.title; }},
                               {text_column("resolution", "Screen"),
                                [](R r) { return r.resolution ? extent_text(r.resolution->value) : ""; }}}));
    return report;
}

Report report_of(const Device& device, Output output) {
    const DeviceChoice choice{device};
    Report report{.output = output, .title = device_choice_text(choice)};
    report.subtitle =
        fmt::format("Implies --platform {}. {}", name_of(device.platform), device_caveats(choice).front());
    report.section().add(device_figures_table(device));
    return report;
}

}  // namespace tilecost
