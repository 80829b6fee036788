#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "model/device/device.hpp"
#include "model/device/estimate.hpp"
#include "reports/printers/json_writer.hpp"

namespace tilecost {

// The figures of a device, listed once for the file's reader, its writer and the reports.

struct FigureField {
    std::string_view key;
    std::string_view title;
    bool is_of_compression = false;  ///< it means nothing without a compression scheme
    double least = 0;                ///< of a number
    double most = 0;
};

/// Calls `visit(field, figure)`, where a figure may be optional. `device` may be const or not.
template <class AnyDevice, class Visit>
void for_each_figure(AnyDevice& device, Visit visit) {
    using Field = FigureField;
    constexpr double gibibyte = 1 << 30;
    visit(Field{"compressed_ratio", "compressed ratio", true, least_traffic_ratio, most_traffic_ratio},
          device.compressed_ratio);
    visit(Field{"compressed_formats", "formats that compress", true}, device.compressed_formats);
    visit(Field{"compresses_msaa", "compression of MSAA samples", true}, device.compresses_msaa);
    visit(Field{"compresses_msaa_depth_stencil", "compression of MSAA depth with stencil", true},
          device.compresses_msaa_depth_stencil);
    visit(Field{"compresses_storage", "compression of storage images", true}, device.compresses_storage);
    visit(Field{"uncompressed_with", "image flags that stop compression", true}, device.uncompressed_with);
    visit(Field{"uncompressed_ratio", "uncompressed ratio", false, least_traffic_ratio, most_traffic_ratio},
          device.uncompressed_ratio);
    visit(Field{"milliwatts_per_gb_s", "mW per GB/s", false, 1, 1000}, device.milliwatts_per_gb_s);
    visit(Field{"color_budget", "tile colour budget"}, device.color_budget);
    visit(Field{"msaa_2x_runs_as_4x", "2x MSAA runs as 4x"}, device.msaa_2x_runs_as_4x);
    visit(Field{"bin_memory_bytes", "bin memory", false, 1 << 14, gibibyte}, device.bin_memory_bytes);
    visit(Field{"bin_reserved_bytes", "bin memory kept as a cache", false, 0, gibibyte},
          device.bin_reserved_bytes);
    visit(Field{"bin_alignment", "bin alignment"}, device.bin_alignment);
    visit(Field{"largest_bin", "largest bin"}, device.largest_bin);
    visit(Field{"direct_mode", "direct mode"}, device.direct_mode);
    visit(Field{"geometry_path", "geometry traffic"}, device.geometry_path);
    visit(Field{"resolution", "screen"}, device.resolution);
}

template <class Value>
const Figure<Value>* if_given(const Figure<Value>& figure) {
    return &figure;
}

template <class Value>
const Figure<Value>* if_given(const std::optional<Figure<Value>>& figure) {
    return figure ? &*figure : nullptr;
}

/// The device file. Reading it back changes nothing.
std::string device_file_text(const Device& device);

/// `{"version": 1, "devices": [...]}`, each as in its device file.
std::string device_list_json(std::span<const Device> devices);

/// Adds `estimated_bytes`, `estimated_low_bytes` and `estimated_high_bytes` to a plan's `totals`, or to a
/// row.
void add_estimated_bytes(Json& object, const EstimatedBytes& estimated,
                         const std::string& stem = "estimated");

/// A plan's `estimate`: the device, compression, power, resources, tile facts and what is assumed.
Json estimate_json(const Frame& frame, const Estimate& estimate);

}  // namespace tilecost
