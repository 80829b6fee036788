#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "analyzer/importers/capture/gles/batches.hpp"
#include "analyzer/importers/capture/gles/raster_state.hpp"
#include "analyzer/importers/capture/gles/sampling.hpp"
#include "analyzer/importers/capture/gles/vertex_arrays.hpp"
#include "analyzer/importers/capture/value.hpp"

namespace tilecost::capture::gles {

/// An OpenGL or OpenGL ES context, as far as images and draws go. RenderDoc's reader feeds it one frame.
class Context : public CallRouter<Context> {
  public:
    explicit Context(bool is_es) : is_es_(is_es) {}

    static Handler find_handler(std::string_view name);
    bool wants(std::string_view name) override {
        batches_.now = chunks_++;
        return CallRouter::wants(name);
    }

    /// Once the file is read. Throws Fault.
    Trace finish(std::optional<std::uint32_t> wanted_frame);
    [[nodiscard]] std::vector<OriginEntry> origin() const;
    /// Sentences for the report on what is inferred.
    [[nodiscard]] std::vector<std::string> notes() const;

  private:
    template <auto Call, auto... Options>
    static void to(Context& gl, CallValue args) {
        (gl.*Call)(args, Options...);
    }
    template <BreakReason Why>
    static void end_batches(Context& gl, CallValue /*args*/) {
        gl.batches_.end_all(Why);
    }
    template <auto Call>
    static void to_raster(Context& gl, CallValue args) {
        (gl.raster_.*Call)(args);
    }
    template <auto Call>
    static void to_sampling(Context& gl, CallValue args) {
        (gl.sampling_.*Call)(args);
        gl.sampling_.touch();
    }
    template <auto Call>
    static void to_arrays(Context& gl, CallValue args) {
        (gl.arrays_.*Call)(args);
    }

    /// Their names are prefixes of a call's name, without "gl", "Named" and the vendor.
    static std::vector<Route> routes();

    void restore_object(CallValue args);
    void restore_state(CallValue args);
    void label_object(CallValue args);
    void wait_for_fence(CallValue args);

    // In work.cpp.
    void draw(CallValue args);
    void draw_off_target();
    void clear(CallValue args);
    void clear_buffer(CallValue args);
    void clear_buffers(Handle framebuffer, DrawBuffers colors, bool depth, bool stencil);
    void dispatch();
    void invalidate_framebuffer(CallValue args);
    void invalidate_texture(CallValue args);
    const DrawTarget& drawing_target();

    // In transfers.cpp.
    void blit(CallValue args);
    void copy_from_framebuffer(CallValue args);
    void copy_image(CallValue args);
    void generate_mipmap(CallValue args);
    void define_texture(CallValue args);
    void write_texture(CallValue args, PassType type);
    void add_transfer(PassType type, std::vector<TransferRegion> regions);

    /// Call when a framebuffer, its binding or a texture's storage changes.
    void touch_targets() {
        drawing_target_.reset();
        sampling_.touch();
    }

    bool is_es_;
    std::string renderer_;
    /// Calls before it only make objects.
    bool in_frame_ = false;
    std::uint32_t chunks_ = 0;

    TextureTable textures_;
    Framebuffers framebuffers_{textures_};
    Sampling sampling_{textures_};
    VertexArrays arrays_;
    RasterState raster_;
    LabelStack labels_;
    ObjectTable<std::uint32_t> fences_;  ///< the chunk that made each
    std::optional<DrawTarget> drawing_target_;
    Batches batches_;
};

}  // namespace tilecost::capture::gles
