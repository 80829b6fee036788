#pragma once

#include <algorithm>
#include <map>
#include <span>
#include <vector>

#include "analyzer/importers/unity_viewer/debug_data.hpp"

namespace tilecost::unity_viewer {

constexpr ResourceId id_of(RecordedId handle) {
    return static_cast<ResourceId>(handle);
}

/// The textures that earlier passes made global.
class GlobalTextures {
  public:
    void add(RecordedId texture);

    /// `UseAllGlobalTextures` appends a read of each, in the order of first setting; one that is set under
    /// two shader properties comes twice. Takes those off the end of `reads`, if they are there.
    bool take_from(std::vector<RecordedId>& reads) const;

  private:
    [[nodiscard]] bool are(std::span<const RecordedId> reads) const;

    std::vector<RecordedId> in_order_;
    std::map<RecordedId, std::size_t> times_set_;
};

/// A pass's reads and writes that no declaration explains yet.
class UnexplainedUses {
  public:
    explicit UnexplainedUses(const RecordedPass& pass) : reads_(pass.reads), writes_(pass.writes) {}

    [[nodiscard]] bool reads(RecordedId handle) const { return std::ranges::count(reads_, handle) > 0; }
    [[nodiscard]] bool writes(RecordedId handle) const { return std::ranges::count(writes_, handle) > 0; }

    /// Explains one read and the write of `handle`, as far as it has them.
    Use take(RecordedId handle);

    /// Declares all that is left as `textures`, `buffers` and `use_all_globals`.
    void declare_rest(const CameraData& camera, const GlobalTextures& globals, Pass& pass);

  private:
    std::vector<RecordedId> reads_;
    std::vector<RecordedId> writes_;
};

}  // namespace tilecost::unity_viewer
