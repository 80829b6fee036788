#include "model/device/calibration.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <set>
#include <utility>

#include "model/device/nnls.hpp"

namespace tilecost {
namespace {

/// Of the two ratios: compressed, then uncompressed.
template <class Value>
using PerRatio = std::array<Value, 2>;

using BaselineKey = std::pair<std::string, Direction>;

BaselineKey baseline_key(const Reading& reading) {
    return {reading.scene, reading.direction};
}

PerRatio<double> raw_terms(const Reading& reading) {
    return {static_cast<double>(reading.compressible_bytes), static_cast<double>(reading.other_bytes)};
}

/// What the readings can tell apart. A baseline absorbs all that a scene's captures have in common, so only
/// their differences count.
struct Variation {
    PerRatio<bool> varies{};
    bool vary_apart = false;

    [[nodiscard]] bool supports(PerRatio<bool> fitted) const {
        return fitted[0] && fitted[1] ? vary_apart : varies[fitted[0] ? 0 : 1];
    }
};

Variation variation_of(const std::vector<Reading>& readings) {
    struct Sum {
        PerRatio<double> terms{};
        double count = 0;
    };
    std::map<BaselineKey, Sum> sums;
    double measured = 0;
    for (const Reading& reading : readings) {
        Sum& sum = sums[baseline_key(reading)];
        for (std::size_t r = 0; r < 2; ++r) sum.terms[r] += raw_terms(reading)[r];
        ++sum.count;
        measured += static_cast<double>(reading.measured_bytes) / static_cast<double>(readings.size());
    }
    PerRatio<double> squares{};
    double product = 0;
    for (const Reading& reading : readings) {
        const Sum& sum = sums[baseline_key(reading)];
        PerRatio<double> offset = raw_terms(reading);
        for (std::size_t r = 0; r < 2; ++r) {
            offset[r] -= sum.terms[r] / sum.count;
            squares[r] += offset[r] * offset[r];
        }
        product += offset[0] * offset[1];
    }
    // Published counters that should not move differ by about 2%; a smaller difference shows nothing.
    const double noise = std::max(0.02 * measured, 1.0);
    const double floor = std::max(noise * noise, 1e-9 * std::max(squares[0], squares[1]));
    const double determinant = squares[0] * squares[1] - product * product;
    return {{squares[0] > floor, squares[1] > floor}, determinant > floor * std::max(squares[0], squares[1])};
}

PerRatio<bool> choose_ratios(const CalibrationInput& input) {
    const auto refuse = [&](const std::string& cause, const std::string& fix) {
        throw InputError({input.file}, cause, fix);
    };
    const Variation variation = variation_of(input.readings);
    const bool any_compressible =
        std::ranges::any_of(input.readings, [](const Reading& r) { return r.compressible_bytes > 0; });
    const PerRatio<bool> fitted{any_compressible, variation.varies[1] && !input.keep_uncompressed_ratio};
    if (!variation.varies[0] && !variation.varies[1]) {
        refuse(
            "No scene has two captures whose render-target bytes differ by more than a counter's noise, so "
            "a ratio cannot be told from the scene's baseline.",
            "Capture the same scene and camera path again with a different frame, such as with and without "
            "a full-screen pass, and give both rows the same scene.");
    }
    if (any_compressible && !variation.varies[0]) {
        refuse(
            "Within each scene the captures move the same compressible bytes, so the compressed ratio "
            "cannot be told from the scene's baseline.",
            "Capture one scene again with one more full-screen pass into an RGBA8 target without MSAA.");
    }
    if (!fitted[0] && !fitted[1]) {
        refuse("The captures move no compressible bytes, so there is no compressed ratio to fit.",
               "Leave out --keep-uncompressed-ratio.");
    }
    if (!variation.supports(fitted)) {
        refuse(
            "Compressible and other bytes change in step from capture to capture, so their two ratios "
            "cannot be told apart.",
            "Add a capture that changes only one kind, such as one more full-screen pass into an RGBA8 "
            "target without MSAA. Or give --keep-uncompressed-ratio to fit the compressed ratio alone.");
    }
    return fitted;
}

struct TrafficFit {
    PerRatio<double> ratios{};
    std::map<BaselineKey, double> baselines;

    [[nodiscard]] Bytes predict(const Reading& reading) const {
        return checked_sum(checked_sum(checked_product(reading.compressible_bytes, ratios[0]),
                                       checked_product(reading.other_bytes, ratios[1])),
                           checked_product(1, baselines.at(baseline_key(reading))));
    }
};

/// A ratio that is not `fitted` keeps its value in `held`.
TrafficFit fit_traffic(const std::vector<Reading>& readings, PerRatio<bool> fitted, PerRatio<double> held) {
    // In megabytes, the ratios' columns are of the size of the baselines' ones and zeros.
    constexpr double unit = 1e6;
    std::map<BaselineKey, std::size_t> columns;
    for (const Reading& reading : readings) columns.emplace(baseline_key(reading), columns.size());

    std::vector<std::vector<double>> rows;
    std::vector<double> targets;
    for (const Reading& reading : readings) {
        std::vector<double> row(columns.size(), 0.0);
        row[columns[baseline_key(reading)]] = 1;
        double target = static_cast<double>(reading.measured_bytes) / unit;
        for (std::size_t r = 0; r < 2; ++r) {
            const double term = raw_terms(reading)[r] / unit;
            if (fitted[r]) {
                row.push_back(term);
            } else {
                target -= held[r] * term;
            }
        }
        rows.push_back(std::move(row));
        targets.push_back(target);
    }

    const std::vector<double> solution = solve_nnls(rows, targets);
    TrafficFit fit{held};
    for (const auto& [key, column] : columns) fit.baselines[key] = solution[column] * unit;
    for (std::size_t r = 0, column = columns.size(); r < 2; ++r) {
        if (fitted[r]) fit.ratios[r] = solution[column++];
    }
    return fit;
}

void refuse_absurd_ratio(const std::string& file, std::string_view which, double ratio) {
    if (ratio >= least_traffic_ratio && ratio <= most_traffic_ratio) return;
    throw InputError(
        {file},
        fmt::format("The best fit moves {:.3g} bytes for each {} byte, which no GPU does.", ratio, which),
        "Check the unit and fps of each row, that it names the right frame, and that a scene's "
        "captures share one moving camera path.");
}

double to_three_places(double ratio) {
    return std::clamp(std::round(ratio * 1000) / 1000, least_traffic_ratio, most_traffic_ratio);
}

/// A few scenes cannot show how far other content strays, so the device's own range carries over in
/// proportion. Leaving captures out can only widen it.
Spread fitted_spread(double ratio, const Spread& device, const std::vector<double>& left_out_ratios) {
    double low = ratio * device.low / device.likely;
    double high = ratio * device.high / device.likely;
    for (const double other : left_out_ratios) {
        low = std::min(low, other);
        high = std::max(high, other);
    }
    return {to_three_places(ratio), to_three_places(low), to_three_places(high)};
}

/// Sets `left_out_bytes`, and returns the ratios of each fit.
PerRatio<std::vector<double>> leave_each_out(std::vector<FittedReading>& rows,
                                             const std::set<std::size_t>& captures, PerRatio<bool> fitted,
                                             PerRatio<double> held) {
    PerRatio<std::vector<double>> ratios;
    for (const std::size_t capture : captures) {
        std::vector<Reading> others;
        for (const FittedReading& row : rows) {
            if (row.reading.capture != capture) others.push_back(row.reading);
        }
        if (!variation_of(others).supports(fitted)) continue;
        const TrafficFit fit = fit_traffic(others, fitted, held);
        for (std::size_t r = 0; r < 2; ++r) ratios[r].push_back(fit.ratios[r]);
        for (FittedReading& row : rows) {
            if (row.reading.capture == capture && fit.baselines.contains(baseline_key(row.reading)))
                row.left_out_bytes = fit.predict(row.reading);
        }
    }
    return ratios;
}

template <class Prediction>
std::optional<Bytes> root_mean_square_error(const std::vector<FittedReading>& rows,
                                            Prediction FittedReading::*prediction) {
    double sum = 0;
    double count = 0;
    for (const FittedReading& row : rows) {
        const std::optional<Bytes> predicted = row.*prediction;
        if (!predicted) continue;
        const auto error = static_cast<double>(*predicted - row.reading.measured_bytes);
        sum += error * error;
        ++count;
    }
    if (count == 0) return std::nullopt;
    return std::llround(std::sqrt(sum / count));
}

}  // namespace

void add_raw_bytes(Reading& reading, const Bill& bill, const std::vector<Packing>& packings) {
    for (std::size_t i = 0; i < packings.size(); ++i) {
        const Transfer& transfer = bill.transfers[i];
        if (transfer.direction != reading.direction) continue;
        (packings[i] == Packing::Compressed ? reading.compressible_bytes : reading.other_bytes) +=
            transfer.bytes;
    }
}

Calibration calibrate(const CalibrationInput& input, const Device& device) {
    const PerRatio<bool> fitted = choose_ratios(input);
    const PerRatio<Spread> known{device.compressed_ratio.value, device.uncompressed_ratio.value};
    const PerRatio<double> held{known[0].likely, known[1].likely};
    const TrafficFit fit = fit_traffic(input.readings, fitted, held);
    refuse_absurd_ratio(input.file, "compressible", fit.ratios[0]);
    refuse_absurd_ratio(input.file, "uncompressed", fit.ratios[1]);

    Calibration result;
    std::set<std::size_t> captures;
    for (const Reading& reading : input.readings) {
        result.readings.push_back({reading, fit.predict(reading)});
        captures.insert(reading.capture);
    }
    for (const auto& [key, bytes] : fit.baselines)
        result.baselines.push_back({key.first, key.second, checked_product(1, bytes)});
    const auto left_out = leave_each_out(result.readings, captures, fitted, held);
    if (fitted[0]) result.compressed_ratio = fitted_spread(fit.ratios[0], known[0], left_out[0]);
    if (fitted[1]) result.uncompressed_ratio = fitted_spread(fit.ratios[1], known[1], left_out[1]);
    result.captures = captures.size();
    result.residual_bytes = root_mean_square_error(result.readings, &FittedReading::fitted_bytes).value_or(0);
    result.left_out_error_bytes = root_mean_square_error(result.readings, &FittedReading::left_out_bytes);
    return result;
}

}  // namespace tilecost
