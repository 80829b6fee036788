#pragma once

#include <array>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <variant>
#include <vector>

#include "analyzer/importers/frame_file/frame_file.hpp"
#include "model/frame/frame_fields.hpp"

// The parts of the frame file's reader.
namespace tilecost::frame_file {

inline constexpr std::uint32_t any_count = std::numeric_limits<std::uint32_t>::max();

/// A graph's resources by name. The names point into the JSON document.
class ResourceNames {
  public:
    /// Refuses a name that is taken.
    void add(const Frame& frame, JsonValue name, ResourceId id);
    /// Each refuses an unknown name, with a spelling hint.
    [[nodiscard]] ResourceId any(const Frame& frame, JsonValue name) const;
    [[nodiscard]] ResourceId texture(const Frame& frame, JsonValue name) const;
    [[nodiscard]] ResourceId buffer(const Frame& frame, JsonValue name) const;

  private:
    std::unordered_map<std::string_view, ResourceId> ids_;
    IdRange<ResourceId> all_;
};

/// Appends the `textures` and `buffers` of `graph` to `frame`, as those of its last graph.
ResourceNames read_resources(JsonValue graph, Frame& frame);

/// Likewise its `passes`, whose uses are added to `uses_in_frame`.
void read_passes(JsonValue graph, const ResourceNames& names, std::size_t& uses_in_frame, Frame& frame);

/// The `geometry`, `materials` and `counts` of a pass or a frame.
void read_draw_keys(JsonValue object, std::vector<Geometry>& geometry, std::optional<Materials>& materials,
                    std::optional<Counts>& counts);

PlanSource read_captured_source(JsonValue captured);

/// Fills `frame.captured` and `frame.captured_device`, and refuses a plan that does not fit the passes.
void read_captured(JsonValue captured, const std::vector<ResourceNames>& names_by_graph, Frame& frame);

/// `[width, height]`
Extent read_extent(JsonValue value, std::uint32_t least);

/// The keys mip, slice, mip_count and slice_count of `object`, which must lie within `texture`.
Range read_range(JsonValue object, const Resource& texture);

/// A texture's name, or an object with `texture` and a range.
View read_view(JsonValue value, const ResourceNames& names, const Frame& frame);

template <class Owner, std::size_t Count>
void read_fields(JsonValue object, const std::array<FrameField<Owner>, Count>& fields, Owner& owner) {
    for (const FrameField<Owner>& field : fields)
        std::visit([&](auto member) { object.read(field.key, owner.*member); }, field.member);
}

/// For `allow_keys`.
template <const auto& Fields>
inline constexpr auto keys_of = [] {
    std::array<std::string_view, Fields.size()> keys;
    for (std::size_t i = 0; i < keys.size(); ++i) keys[i] = Fields[i].key;
    return keys;
}();

/// The items of a `list`, if there is one. Refuses it if it brings the count of `things` from `so_far` to
/// more than `limit`.
JsonChildren limited_items(std::optional<JsonValue> list, std::size_t so_far, std::size_t limit,
                           std::string_view things);

}  // namespace tilecost::frame_file
