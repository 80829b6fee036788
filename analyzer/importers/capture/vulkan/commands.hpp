#pragma once

#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "analyzer/importers/capture/vulkan/pipelines.hpp"

// What a command buffer holds until it is submitted. Handles are looked up only then, because a capture also
// records buffers that never run. A frame may have millions of commands, so the rare large ones are boxed.
namespace tilecost::capture::vulkan {

/// One side of a region of a copy, blit, resolve or clear.
struct RecordedRegion {
    Handle image = 0;
    Subresources part;
    Extent size{unused, unused};
    std::uint32_t first_slice = 0;  ///< of a volume, in place of the layers
    std::uint32_t slices = unused;
    bool written = false;
    /// A copy between a compressed and an uncompressed image counts its size in the texels of this source.
    Handle measured_in = 0;
};

// Each takes the arguments of either version of its call.
std::vector<RecordedRegion> read_image_copy(CallValue args);  ///< also a resolve
std::vector<RecordedRegion> read_blit(CallValue args);
std::vector<RecordedRegion> read_upload(CallValue args);
std::vector<RecordedRegion> read_download(CallValue args);
std::vector<RecordedRegion> read_image_clear(CallValue args);

/// Adds a region for each mip, cut to the image.
void add_transfer_regions(const RecordedRegion& recorded, Images& images,
                          std::vector<TransferRegion>& regions);

struct Framebuffer {
    std::vector<Handle> views;  ///< none if it is imageless
    std::uint32_t layers = 1;
    std::string name;
};

/// vkCmdBeginRenderPass names two objects; vkCmdBeginRendering brings their facts itself.
struct PassBeginning {
    Handle render_pass = 0;
    Handle framebuffer = 0;
    std::shared_ptr<const RenderPassLayout> dynamic_layout;
    std::vector<Handle> views;  ///< also of an imageless framebuffer
    std::uint32_t layers = 1;
    Rect area;
    double area_coverage = 1;
    bool suspending = false;
    bool resuming = false;
};

/// Of either version.
std::shared_ptr<RenderPassLayout> read_render_pass(CallValue create_info);
Framebuffer read_framebuffer(CallValue create_info);
PassBeginning read_begin_render_pass(CallValue begin_info);
PassBeginning read_begin_rendering(CallValue rendering_info);

namespace command {

struct BeginPass {
    std::unique_ptr<const PassBeginning> beginning;
};
struct NextSubpass {};
struct EndPass {};
/// A run of equal draws with nothing that matters between them.
struct Draw {
    DrawCall call;
    std::uint32_t repeats = 1;
};
struct Dispatch {
    std::uint32_t bind_point = compute_bind_point;
};
/// Draws or dispatches that the GPU makes up, with pipelines that the capture does not show.
struct Generated {};
struct BindPipeline {
    std::uint32_t bind_point = 0;
    Handle pipeline = 0;  ///< 0 for shader objects
};
struct BindSet {
    std::uint32_t bind_point = 0;
    std::uint32_t index = 0;
    Handle set = 0;
};
struct PushSet {
    std::uint32_t bind_point = 0;
    std::uint32_t index = 0;
    Handle layout = 0;
    std::shared_ptr<const SetUpdate> update;
};
struct BindDescriptorBuffers {};
struct SetTests {
    TestBits which = 0;
    bool on = false;
};
struct SetDrawSetup {
    std::unique_ptr<const DrawSetup> setup;
};
struct BindVertexBuffer {
    std::uint32_t binding = 0;
    std::optional<std::uint32_t> stride;
    Handle buffer = 0;
};
struct BindIndexBuffer {
    std::uint32_t index_size = 0;
    Handle buffer = 0;
};
/// One that may read any image.
struct Unknown {
    std::string name;
};
struct ClearAttachments {
    struct Target {
        std::uint32_t color_slot = unused;
        bool depth = false;
        bool stencil = false;
    };
    struct Region {
        Rect rect;
        std::uint32_t layer = 0;
        std::uint32_t layers = 1;
    };
    struct Lists {
        std::vector<Target> targets;
        std::vector<Region> regions;
    };
    std::unique_ptr<const Lists> lists;
};
struct MovePixels {
    PassType type{};
    std::vector<RecordedRegion> regions;
};
struct Discard {
    Handle image = 0;
    Subresources part;
    Belief belief{};
};
struct Execute {
    Handle secondary = 0;
};
struct BeginLabel {
    std::string name;
};
struct EndLabel {};

}  // namespace command

using AnyCommand =
    std::variant<command::BeginPass, command::NextSubpass, command::EndPass, command::Draw, command::Dispatch,
                 command::Generated, command::BindPipeline, command::BindSet, command::PushSet,
                 command::BindDescriptorBuffers, command::SetTests, command::ClearAttachments,
                 command::MovePixels, command::Discard, command::Execute, command::BeginLabel,
                 command::EndLabel, command::SetDrawSetup, command::BindVertexBuffer,
                 command::BindIndexBuffer, command::Unknown>;

/// The members that take `args` each serve the Vulkan call of that name.
class CommandBuffers {
  public:
    void allocate(CallValue args);
    void begin(CallValue args);
    void free(CallValue args);
    void destroy_pool(CallValue args);

    /// Adds to the buffer that `args` names.
    void record(CallValue args, AnyCommand&& command);

    const std::vector<AnyCommand>& commands(Handle buffer) {
        return buffers_.need(buffer, "command buffer").commands;
    }

  private:
    struct Buffer {
        std::vector<AnyCommand> commands;
        std::size_t weight = 0;
    };

    void forget(Handle buffer);

    ObjectTable<Buffer> buffers_;
    PoolMembers pools_;
    Allowance held_{40'000'000, "recorded commands and their arguments"};
};

/// Everything that the program has made and not yet destroyed.
struct Objects {
    Images images;
    Descriptors descriptors;
    ObjectTable<Pipeline> pipelines;
    ObjectTable<std::shared_ptr<RenderPassLayout>> render_passes;
    ObjectTable<Framebuffer> framebuffers;
    CommandBuffers command_buffers;
    ObjectTable<Count> buffer_sizes;
};

}  // namespace tilecost::capture::vulkan
