#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "model/frame/frame.hpp"

namespace tilecost {

/// Rises whenever a release prices the same frame differently. Baselines record it.
inline constexpr int price_model_version = 2;

enum class TransferKind : std::uint8_t { Load, Store, Resolve, Sample, Storage };
constexpr auto enum_names(TransferKind /*tag*/) {
    return std::to_array<std::string_view>({"load", "store", "resolve", "sample", "storage"});
}

enum class Direction : std::uint8_t { Read, Write };
constexpr auto enum_names(Direction /*tag*/) {
    return std::to_array<std::string_view>({"read", "write"});
}

/// Their product, to the nearest byte, is a transfer's price. Width and height count blocks for a compressed
/// format. A buffer is 1 x 1, with its size as `pixel_bytes`.
struct Factors {
    std::uint32_t width = 1;
    std::uint32_t height = 1;
    std::uint32_t layers = 1;
    std::uint32_t samples = 1;
    Bytes pixel_bytes = 0;
    double coverage = 1;
    [[nodiscard]] Bytes product() const {
        return checked_product(Bytes{width} * height * layers * samples * pixel_bytes, coverage);
    }
};

/// One trip between the GPU and DRAM. A use of several mips makes one for each.
struct Transfer {
    PassId pass{};  ///< the pass that pays
    std::optional<std::uint32_t> render_pass;
    ResourceId resource{};  ///< for a resolve into another texture, that one
    std::uint32_t mip = 0;
    TransferKind kind{};
    Direction direction{};
    Reason reason{};
    /// For a load or sample, the pass that wrote the content; for a store or resolve, the one that needs it.
    std::optional<PassId> caused_by;
    bool assumed = false;  ///< the graph cannot see whether it really happens
    Factors factors;
    Bytes bytes = 0;  ///< never 0
};

/// A sum of transfers.
struct Totals {
    Bytes load_bytes = 0;
    Bytes store_bytes = 0;
    Bytes resolve_bytes = 0;
    Bytes sample_bytes = 0;
    Bytes storage_bytes = 0;
    Bytes total_bytes = 0;
    Bytes read_bytes = 0;
    Bytes write_bytes = 0;
    Bytes assumed_bytes = 0;

    void add(const Transfer& transfer);
    [[nodiscard]] Bytes of(TransferKind kind) const;
    bool operator==(const Totals&) const = default;
};

/// A texture that a live pass uses.
struct Allocation {
    ResourceId texture{};
    Bytes allocated_bytes = 0;   ///< 0 for an import that an earlier graph has counted under the same name
    Bytes memoryless_bytes = 0;  ///< avoided
    PassId first_pass{};         ///< alive from here to `last_pass`; an import, all frame
    PassId last_pass{};
};

struct Memory {
    std::vector<Allocation> allocations;
    Table<PassId, Bytes> alive_bytes;
    Bytes allocated_bytes = 0;
    Bytes peak_bytes = 0;
    Bytes memoryless_bytes = 0;
};

struct Bill {
    std::vector<Transfer> transfers;  ///< ordered by pass
    Totals totals;
    Memory memory;
};

/// Prices any plan that fits the frame.
Bill price(const Frame& frame, const Plan& plan);

Table<PassId, Totals> totals_by_pass(const Frame& frame, const Bill& bill);
Table<ResourceId, Totals> totals_by_resource(const Frame& frame, const Bill& bill);

inline Bytes per_second(const Frame& frame, Bytes bytes_a_frame) {
    return bytes_a_frame < 0 ? -checked_product(-bytes_a_frame, frame.fps)
                             : checked_product(bytes_a_frame, frame.fps);
}

struct PricedPlan {
    Plan plan;
    Bill bill;
};

/// `shipped_plan` and its price.
PricedPlan price_shipped(const Frame& frame);

}  // namespace tilecost
