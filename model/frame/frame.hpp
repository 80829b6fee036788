#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/base/bytes.hpp"
#include "model/base/ids.hpp"
#include "model/base/input_error.hpp"
#include "model/frame/format.hpp"
#include "model/frame/plan.hpp"
#include "model/frame/subresource.hpp"
#include "model/frame/target.hpp"

// What a pipeline declares. Members have the names and defaults of the frame file (docs/frame-format.md).
// Importers see to it that all text is valid UTF-8, ids and ranges exist, and limits hold.
namespace tilecost {

/// A member that most rows leave at its default, and that then takes only a pointer's room. Each walk over a
/// large frame takes time in proportion to the size of its rows.
template <class Value>
class Sparse {
  public:
    Sparse() = default;
    Sparse(Value value) : value_(value == unset ? nullptr : std::make_unique<Value>(std::move(value))) {}
    Sparse(const Sparse& other) : value_(other.value_ ? std::make_unique<Value>(*other) : nullptr) {}
    Sparse(Sparse&&) noexcept = default;
    Sparse& operator=(const Sparse& other) { return *this = Sparse(other); }
    Sparse& operator=(Sparse&&) noexcept = default;
    ~Sparse() = default;

    const Value& operator*() const { return value_ ? *value_ : unset; }
    const Value* operator->() const { return &**this; }
    Value& edit() { return value_ ? *value_ : *(value_ = std::make_unique<Value>()); }
    bool operator==(const Sparse& other) const { return value_ == other.value_ || **this == *other; }

  private:
    static inline const Value unset{};
    std::unique_ptr<Value> value_;
};

/// Who reads a capture's image outside its frame. A known reader also makes it `imported` and `persistent`.
/// A possible one does not: the file only fails to prove that there is none.
enum class OutsideReader : std::uint8_t { LaterFrame, Compositor, MaybeLaterFrame, MaybeCompositor };
constexpr auto enum_names(OutsideReader /*tag*/) {
    return std::to_array<std::string_view>(
        {"later_frame", "compositor", "maybe_later_frame", "maybe_compositor"});
}
constexpr bool is_only_possible(OutsideReader reader) {
    return reader >= OutsideReader::MaybeLaterFrame;
}

/// How a capture's image was created, where that can cost it the GPU's lossless compression.
enum class ImageFlag : std::uint8_t {
    CompressionDisabled,
    Linear,
    Volume,
    Alias,
    MutableFormat,  ///< without a list of formats, or with one whose formats differ in more than sRGB
    MutableSrgb,    ///< with a list of one format and its sRGB twin
    TransientUsage,
};
constexpr auto enum_names(ImageFlag /*tag*/) {
    return std::to_array<std::string_view>({"compression_disabled", "linear", "volume", "alias",
                                            "mutable_format", "mutable_srgb", "transient_usage"});
}

class ImageFlags {
  public:
    void add(ImageFlag flag) { bits_ = static_cast<std::uint8_t>(bits_ | 1U << index_of(flag)); }
    [[nodiscard]] bool has(ImageFlag flag) const { return (bits_ >> index_of(flag) & 1) != 0; }
    /// Ascending.
    [[nodiscard]] std::vector<ImageFlag> list() const;
    bool operator==(const ImageFlags&) const = default;

  private:
    static_assert(enum_names(ImageFlag{}).size() <= 8);
    std::uint8_t bits_ = 0;
};

/// A texture or a buffer.
struct Resource {
    static constexpr std::uint32_t frame_msaa = 0;

    std::string name;  ///< unique in its graph
    std::uint32_t graph = 0;
    bool is_buffer = false;
    Bytes buffer_bytes = 0;
    const Format* format = &no_format();
    std::optional<Extent> size;  ///< else the resolution times `scale`
    double scale = 1;
    std::uint32_t samples = 1;  ///< or `frame_msaa`
    std::uint32_t layers = 1;
    std::uint32_t mips = 1;
    bool imported = false;  ///< also set for a backbuffer
    bool backbuffer = false;
    bool clear = false;
    bool discard = false;
    bool bind_ms = false;
    bool memoryless = false;
    bool auto_resolve = false;
    bool transient = false;      ///< made by the one pass that uses it
    bool camera_target = false;  ///< tracked by Tile-Only validation, whatever its name
    bool dynamic_scale = false;  ///< follows dynamic resolution
    bool storage = false;        ///< created for storage use, even if this frame makes none
    std::optional<bool> persistent;
    Position position;  ///< in the frame file
    /// Of a fixed `size`: whether it changes with the resolution. Absent where nobody has stated it.
    std::optional<bool> follows_screen;
    std::optional<OutsideReader> outside_reader;
    ImageFlags image_flags;
    /// Of a backbuffer: it is not drawn in the display's orientation, so the compositor has to turn it.
    bool not_pre_rotated = false;
    bool operator==(const Resource&) const = default;
};

/// `None` is an attachment that no draw reads or changes.
enum class Access : std::uint8_t { Read, Write, ReadWrite, WriteAll, Discard, None };
constexpr auto enum_names(Access /*tag*/) {
    return std::to_array<std::string_view>({"read", "write", "read_write", "write_all", "discard", "none"});
}
constexpr bool reads_explicitly(Access access) {
    return access == Access::Read || access == Access::ReadWrite;
}
/// A plain write keeps the pixels that it does not cover, so it needs the earlier content too.
constexpr bool reads(Access access) {
    return reads_explicitly(access) || access == Access::Write;
}
constexpr bool writes(Access access) {
    return access == Access::Write || access == Access::ReadWrite || access == Access::WriteAll;
}

struct Use {
    ResourceId resource{};
    Access access = Access::Read;
    Range range;
    double coverage = 1;
    bool declared = true;
    std::optional<bool> same_pixel;
    std::optional<bool> full_screen;
    /// Of `color` and `depth`: a `write_all` that begins with a clear.
    bool clear = false;
    /// Of `depth` with a depth-stencil format: the stencil's own access, and whether it begins with a clear.
    /// Without it the stencil follows `access`.
    std::optional<Access> stencil_access;
    bool stencil_clear = false;
    /// Of `color` and `depth`: a single-sample texture that receives the resolved pixels as the pass ends.
    std::optional<View> resolve_to;
    /// Of `color` and `inputs`: the slot, where slots have gaps.
    std::optional<std::uint32_t> slot;
    /// Of a transfer pass's `textures`: the pixels of each layer that it moves, if not the whole mip.
    std::optional<Extent> region;
    /// Of `color` and `depth`: the pass's shaders read it too, as an input, a local read or a feedback loop.
    bool read_in_pass = false;
    /// In a capture: the program had thrown away the content that this use loads, tests or samples.
    bool reads_discarded = false;

    [[nodiscard]] View view() const { return {resource, range}; }
    bool operator==(const Use&) const = default;
};

/// The last four are transfer commands. They have only `textures`: `read` for a source, `write_all` for a
/// target that is covered whole, `write` for one covered in part.
enum class PassType : std::uint8_t { Raster, Compute, Unsafe, Copy, Blit, Clear, Resolve };
constexpr auto enum_names(PassType /*tag*/) {
    return std::to_array<std::string_view>(
        {"raster", "compute", "unsafe", "copy", "blit", "clear", "resolve"});
}
constexpr bool is_transfer(PassType type) {
    return type >= PassType::Copy;
}

struct Global {
    ResourceId texture{};
    std::string slot;  ///< empty: the texture's name
    bool operator==(const Global&) const = default;
};

/// Draws with one kind of vertex. What is absent is estimated, as a range.
struct Geometry {
    std::int64_t triangles = 0;
    std::optional<std::int64_t> vertices;
    double vertex_bytes = 48;
    std::optional<double> position_bytes;  ///< the stride of the position's stream; else `vertex_bytes`
    std::optional<double> varying_bytes;
    std::optional<double> visible;     ///< the share of the triangles that survives culling
    std::optional<Bytes> index_bytes;  ///< of all the draws
    std::optional<Bytes> mesh_bytes;   ///< at most this much of their vertex and index data is distinct
    bool operator==(const Geometry&) const = default;
};

/// The textures that draws sample and that the frame does not write.
struct Materials {
    std::optional<double> bits_per_pixel;  ///< they are not priced without it
    std::optional<double> overdraw;
    std::optional<Bytes> bytes;  ///< of all these textures, which caps their traffic
    bool operator==(const Materials&) const = default;
};

struct VertexStream {
    bool per_instance = false;
    std::uint32_t stride = 0;
    std::vector<std::uint32_t> attribute_bytes;  ///< by location
    auto operator<=>(const VertexStream&) const = default;
};

/// The position is taken to be the lowest location of a per-vertex stream whose stride is not 0.
enum class PositionStream : std::uint8_t { None, Only, Split, Interleaved };
constexpr auto enum_names(PositionStream /*tag*/) {
    return std::to_array<std::string_view>({"none", "only", "split", "interleaved"});
}

/// The draws that share a topology, an index size and streams.
struct DrawGroup {
    std::string topology;          ///< "triangle_list"
    std::uint32_t index_size = 0;  ///< 0: not indexed
    std::vector<VertexStream> streams;
    PositionStream position = PositionStream::None;
    std::uint32_t position_stride = 0;
    std::int64_t draws = 0;
    std::int64_t elements = 0;
    std::int64_t triangles = 0;
    bool operator==(const DrawGroup&) const = default;
};

/// `count` textures of one shape.
struct MaterialGroup {
    std::string format;  ///< Vulkan's name, without its prefix
    Extent size;
    std::uint32_t layers = 1;
    std::uint32_t mips = 1;
    std::optional<Bytes> bytes;  ///< of one; absent where the format's size is unknown
    std::int64_t count = 0;
    bool operator==(const MaterialGroup&) const = default;
};

/// Absent where the file does not show it.
using Count = std::optional<std::int64_t>;

/// What a capture shows of its draws, exactly. docs/captures.md defines each.
struct Counts {
    Count draws;
    Count instances;
    Count indices;
    Count unindexed_vertices;
    Count triangles;
    Count face_culled_triangles;
    Count lines_and_points;
    Count index_bytes;
    Count element_stride_bytes;
    Count instance_bytes;
    Count vertex_buffer_bytes;
    Count amplified_draws;
    Count restart_draws;
    Count indirect_draws;  ///< with any, `triangles` and its kin are absent
    Count materials;
    Count material_bytes;
    Count most_materials_in_a_draw;
    std::vector<DrawGroup> layouts;                ///< of a pass only
    std::vector<MaterialGroup> material_textures;  ///< of a pass only
    bool operator==(const Counts&) const = default;
};

/// Where a pass is in an OpenGL capture, whose chunks count from 0.
struct Chunks {
    std::uint32_t first = 0;  ///< its first draw or clear
    std::uint32_t last = 0;
    std::uint32_t ending = 0;  ///< the call that ended it
    bool operator==(const Chunks&) const = default;
};

/// The keys of a pass that a capture fills, and that few authored passes have.
struct PassDetails {
    /// The box around a capture's scissors, viewports and clears, where it is less than the render area.
    std::optional<Rect> drawn_area;
    /// The share of the render area that is loaded and stored, where its views have smaller areas of their
    /// own.
    double area_coverage = 1;
    /// Only where it draws to `auto_resolve` textures with another count than their `samples`.
    std::optional<std::uint32_t> tile_samples;
    std::optional<Chunks> chunks;
    std::vector<Geometry> geometry;
    std::optional<Materials> materials;
    /// Of the whole captured render pass that this pass begins.
    std::optional<Counts> counts;
    bool operator==(const PassDetails&) const = default;
};

struct Pass {
    std::string name;
    std::uint32_t graph = 0;
    PassType type = PassType::Raster;
    std::vector<Use> color;
    std::optional<Use> depth;
    std::vector<Use> inputs;
    std::vector<Use> textures;
    std::vector<Use> buffers;
    std::optional<ResourceId> shading_rate_image;
    std::string shading_rate;  ///< empty: none
    std::vector<Global> set_globals;
    bool use_all_globals = false;
    bool allow_culling = true;
    bool async = false;
    bool foveated = false;
    bool shader_resolve = false;
    std::string source;
    /// Only where it is less than the attachments. Access then speaks of this area; the rest stays in memory.
    std::optional<Rect> render_area;
    /// Views in a capture's descriptor sets that overlap what this pass writes: listed, never used or priced.
    std::vector<View> bound;
    std::optional<std::uint32_t> draws;
    Position position;  ///< in the frame file
    /// What an artist calls the work that this pass is part of. Empty: told by its name.
    Sparse<std::string> feature;
    Sparse<PassDetails> details;
    bool operator==(const Pass&) const = default;
};

struct OriginEntry {
    std::string key;
    std::string text;
    bool is_json = false;  ///< `text` is the JSON of a value that is not a string
    bool operator==(const OriginEntry&) const = default;
};

/// What the frame's author programs against, and so the vocabulary of advice.
enum class Api : std::uint8_t { RenderGraph, Vulkan, Gles };

/// Where a frame comes from, as the separate facts that depend on it.
struct Provenance {
    Api api = Api::RenderGraph;
    /// `captured` is the plan that ships, since no graph compiler stands between the program and the GPU.
    bool ships_captured = false;
    /// A tool saw the fixed sizes and sample counts; no author chose them.
    bool sizes_observed = false;
    /// Predicted from settings.
    bool generated = false;
    bool operator==(const Provenance&) const = default;
};

struct Frame {
    std::string name;
    std::string file;  ///< where it was read from, for messages
    Extent resolution{1920, 1080};
    double fps = 60;
    std::uint32_t msaa = 1;
    Compiler compiler = Compiler::Unity65;
    Platform platform = Platform::AndroidVulkan;
    bool tile_only = false;
    /// One name a graph. A frame without `graphs` has one, with an empty name.
    std::vector<std::string> graphs{""};
    Table<ResourceId, Resource> resources;
    Table<PassId, Pass> passes;  ///< in recorded order, graph after graph
    /// What really ran; its source is Vulkan, Gles or Unity.
    std::optional<Plan> captured;
    /// The device that made a Unity `captured`; the file's `captured.device`. Without it, memoryless is not
    /// compared.
    std::optional<DeviceAnswers> captured_device;
    /// The capture does not show what shaders read, so no store can be called unread.
    bool reads_unknown = false;
    std::vector<OriginEntry> origin;
    /// Sentences on what an importer inferred or could not know. Reports show them.
    std::vector<std::string> assumptions;
    /// Read it with `provenance_of`.
    std::optional<Provenance> provenance;
    /// What is known only of the whole frame, beside what its passes state.
    std::vector<Geometry> geometry;
    std::optional<Materials> materials;
    /// A capture's totals, in which a texture or buffer of several passes counts once.
    std::optional<Counts> counts;

    [[nodiscard]] bool is_vulkan_capture() const {
        return captured && captured->source == PlanSource::Vulkan;
    }
    bool operator==(const Frame&) const = default;
};

/// As stated. Else, for stored files and library callers, as `captured` and an importer's `origin` show it.
Provenance provenance_of(const Frame& frame);

inline bool ships_captured(const Frame& frame) {
    return frame.captured && provenance_of(frame).ships_captured;
}

/// Which list of its pass a use is in.
enum class Role : std::uint8_t { Color, Depth, Input, Texture, Buffer };
constexpr bool is_output(Role role) {
    return role == Role::Color || role == Role::Depth;
}
constexpr bool is_attachment(Role role) {
    return is_output(role) || role == Role::Input;
}

/// Calls `visit(rect)` for the render area and the drawn area, where the pass has them.
template <class Visit>
void for_each_area(Pass& pass, Visit visit) {
    if (pass.render_area) visit(*pass.render_area);
    if (pass.details->drawn_area) visit(*pass.details.edit().drawn_area);
}

/// Calls `visit(use, role)` in the order in which the graph records uses. `pass` may be const or not.
template <class AnyPass, class Visit>
void for_each_use(AnyPass& pass, Visit visit) {
    for (auto& use : pass.color) visit(use, Role::Color);
    if (pass.depth) visit(*pass.depth, Role::Depth);
    for (auto& use : pass.inputs) visit(use, Role::Input);
    for (auto& use : pass.textures) visit(use, Role::Texture);
    for (auto& use : pass.buffers) visit(use, Role::Buffer);
}

/// In pixels, at `mip`.
Extent extent_of(const Frame& frame, const Resource& texture, std::uint32_t mip = 0);

inline std::uint32_t samples_of(const Frame& frame, const Resource& texture) {
    return texture.samples == Resource::frame_msaa ? frame.msaa : texture.samples;
}

/// On the tile, while `pass` draws to `texture`.
inline std::uint32_t samples_in(const Frame& frame, const Pass& pass, const Resource& texture) {
    const std::uint32_t samples = samples_of(frame, texture);
    return texture.auto_resolve ? pass.details->tile_samples.value_or(samples) : samples;
}

inline std::uint32_t layers_in(const Resource& texture, const Range& range) {
    return range.slice == Range::every_layer ? texture.layers : range.slice_count;
}

bool overlap(const View& a, const View& b);

/// Which passes neither `plan.culled` nor `plan.folded` lists.
Table<PassId, bool> live_passes(const Frame& frame, const Plan& plan);

/// How many earlier passes of its graph have each pass's name. Graph, name and this are a pass's stable key.
Table<PassId, std::uint32_t> name_occurrences(const Frame& frame);

}  // namespace tilecost
