#pragma once

#include <optional>
#include <span>
#include <vector>

#include "model/compiler/cells.hpp"
#include "model/compiler/rules.hpp"

namespace tilecost::compiler {

/// Ascending within a cell. Cell N starts with version N, which no pass has written.
enum class VersionId : std::uint32_t {};

struct Version {
    CellId cell{};
    VersionId previous{};  ///< itself for a first version
    std::optional<PassId> writer;
};

/// What a touch stands for besides a listed use.
enum class Via : std::uint8_t { Use, RateImage, Global, ResolveSource, ResolveTarget };

/// One use of one cell. If its access reads, it reads `before`; if it writes, it makes `after`.
struct Touch {
    ResourceId resource{};
    CellId cell{};
    VersionId before{};
    VersionId after{};
    Access access{};
    Role role{};
    Via via = Via::Use;
    bool on_tile : 1 = false;   ///< as an attachment of a raster pass
    bool attached : 1 = false;  ///< its texture is one, through this use or another
    bool clears : 1 = false;
    bool partial : 1 = false;  ///< pixels outside the render area keep `before`
};

struct Versions {
    Cells cells;
    Table<VersionId, Version> all;
    Table<CellId, VersionId> latest;
    std::vector<Touch> touches;  ///< pass after pass, in recorded order
    std::vector<std::uint32_t> first_touch;
    bool are_as_declared = true;  ///< the rules have hidden no use, and made none wider

    [[nodiscard]] std::span<const Touch> of(PassId pass) const {
        const std::size_t index = index_of(pass);
        return {touches.data() + first_touch[index], touches.data() + first_touch[index + 1]};
    }
    [[nodiscard]] bool is_first(VersionId version) const { return index_of(version) < cells.count(); }
};

enum class UndeclaredReads : std::uint8_t { Hidden, Seen };

Versions build_versions(const Frame& frame, const Rules& rules,
                        UndeclaredReads undeclared = UndeclaredReads::Hidden);

/// Which of a multisampled texture's two surfaces must be in memory.
struct Surfaces {
    bool samples = false;
    bool resolved = false;
};

Surfaces surfaces_read(const Frame& frame, PassId reader, const Touch& touch);

/// What the application expects to find in a texture once the frame is over.
Surfaces surfaces_exported(const Frame& frame, const Resource& texture);

/// Whether the texture has a resolve surface apart from its samples.
inline bool has_resolve_surface(const Frame& frame, const Resource& texture) {
    return samples_of(frame, texture) > 1 && !texture.bind_ms;
}

}  // namespace tilecost::compiler
