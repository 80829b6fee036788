#include "analyzer/importers/capture/gles/context.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "analyzer/importers/capture/gles/batches.hpp"

namespace tilecost::capture::gles {
namespace {

std::string without_named(std::string_view name) {
    constexpr std::string_view word = "Named";
    std::string plain(name);
    if (const std::size_t at = plain.find(word); at != std::string::npos) plain.erase(at, word.size());
    return plain;
}

/// A group that is open around the whole frame tells no pass from another.
void demote_frame_label(Trace& trace) {
    std::vector<Labels*> labels;
    for (TraceStep& step : trace.steps) {
        if (auto* run = std::get_if<RenderPassRun>(&step)) labels.push_back(&run->labels);
    }
    const auto is_same = [&](const Labels* other) { return other->own == labels.front()->own; };
    if (labels.size() < 3 || !std::ranges::all_of(labels, is_same)) return;
    for (Labels* label : labels) label->around = std::exchange(label->own, {});
}

}  // namespace

// A chunk has the name that the program called, but the parameters of the call's most general form. So calls
// go by family, and the first prefix that fits decides.
// clang-format off
std::vector<Context::Route> Context::routes() {
    return {
        // Work.
        {{"DrawArrays", "DrawElements", "DrawRangeElements", "DrawTransformFeedback", "DrawMeshTasks",
          "MultiDraw"},
         to<&Context::draw>},
        {{"ClearBufferData", "ClearBufferSubData", "ClearColor", "ClearDepth", "ClearStencil"}, nullptr},
        {{"ClearBuffer", "ClearFramebuffer"}, to<&Context::clear_buffer>},
        {{"ClearTex"}, to<&Context::write_texture, PassType::Clear>},
        {{"Clear"}, to<&Context::clear>},
        {{"DispatchCompute"}, [](Context& gl, CallValue /*args*/) { gl.dispatch(); }},
        {{"InvalidateFramebuffer", "InvalidateSubFramebuffer", "DiscardFramebuffer"},
         to<&Context::invalidate_framebuffer>},
        {{"InvalidateTex"}, to<&Context::invalidate_texture>},
        {{"BlitFramebuffer"}, to<&Context::blit>},
        {{"CopyTex", "CopyMultiTex"}, to<&Context::copy_from_framebuffer>},
        {{"CopyImageSubData"}, to<&Context::copy_image>},
        {{"Generate"}, to<&Context::generate_mipmap>},
        {{"TexSubImage", "TextureSubImage", "MultiTexSubImage"}, to<&Context::write_texture, PassType::Copy>},
        {{"FlushMapped"}, nullptr},
        {{"Flush", "Finish"}, end_batches<BreakReason::Flush>},
        {{"MemoryBarrier", "TextureBarrier"}, end_batches<BreakReason::Barrier>},
        {{"FenceSync"}, [](Context& gl, CallValue args) {
            gl.fences_[args["sync"].handle()] = gl.batches_.now; }},
        {{"ClientWaitSync"}, to<&Context::wait_for_fence>},
        {{"Internal::End of Capture"}, end_batches<BreakReason::Swap>},
        // Objects.
        {{"TexImage", "TexStorage", "TextureImage", "TextureStorage", "MultiTexImage", "CompressedTexImage",
          "CompressedTextureImage", "CompressedMultiTexImage"}, to<&Context::define_texture>},
        {{"TexParameter", "TextureParameter", "MultiTexParameter"}, [](Context& gl, CallValue args) {
            gl.textures_.parameter(args); gl.sampling_.touch(); }},
        {{"TextureView"}, [](Context& gl, CallValue args) {
            gl.textures_.texture_view(args); gl.touch_targets(); }},
        {{"CreateTextures"}, [](Context& gl, CallValue args) {
            gl.textures_[args["texture"].handle()].target = read_texture_target(args["target"]); }},
        {{"RenderbufferStorage"}, [](Context& gl, CallValue args) {
            // In desktop OpenGL, the EXT form makes a real multisampled buffer.
            const bool on_tile = gl.is_es_ && (gl.call().ends_with("EXT") || gl.call().ends_with("IMG"));
            gl.textures_.renderbuffer_storage(args, on_tile);
            gl.touch_targets(); }},
        {{"GenFramebuffers", "CreateFramebuffers"}, [](Context& gl, CallValue args) {
            gl.framebuffers_[args["framebuffer"].handle()]; }},
        {{"BindFramebuffer"}, [](Context& gl, CallValue args) {
            gl.framebuffers_.bind(args); gl.drawing_target_.reset(); }},
        {{"FramebufferTexture", "FramebufferRenderbuffer"}, [](Context& gl, CallValue args) {
            gl.framebuffers_.attach(args); gl.touch_targets(); }},
        {{"DrawBuffer", "FramebufferDrawBuffer"}, [](Context& gl, CallValue args) {
            gl.framebuffers_.draw_buffers(args); }},
        {{"ReadBuffer", "FramebufferReadBuffer"}, [](Context& gl, CallValue args) {
            gl.framebuffers_.read_buffer(args); }},
        {{"BufferData", "BufferStorage"}, to_arrays<&VertexArrays::buffer_data>},
        {{"ObjectLabel", "LabelObject"}, to<&Context::label_object>},
        {{"Internal::Initial Contents"}, to<&Context::restore_object>},
        {{"Internal::Beginning of Capture", "MakeContextCurrent"}, to<&Context::restore_state>},
        {{"Internal::Context Configuration"}, [](Context& gl, CallValue args) {
            gl.framebuffers_.configure_window(args); gl.touch_targets(); }},
        {{"Internal::Driver Initialisation Parameters"}, [](Context& gl, CallValue args) {
            gl.renderer_ = display_text(args["InitParams"]["renderer"].text()); }},
        // State.
        {{"EnableVertex"}, [](Context& gl, CallValue args) { gl.arrays_.enable_attribute(args, true); }},
        {{"DisableVertex"}, [](Context& gl, CallValue args) { gl.arrays_.enable_attribute(args, false); }},
        {{"Enable"}, [](Context& gl, CallValue args) { gl.raster_.enable(args, true); }},
        {{"Disable"}, [](Context& gl, CallValue args) { gl.raster_.enable(args, false); }},
        {{"DepthMask"}, [](Context& gl, CallValue args) { gl.raster_.depth_mask = args["flag"].is_true(); }},
        {{"PatchParameteri"}, [](Context& gl, CallValue args) {
            gl.raster_.patch_points = args["value"].u32_or(3); }},
        {{"BindVertexArray"}, [](Context& gl, CallValue args) { gl.arrays_.bind(args["vaobj"].handle()); }},
        {{"PushDebugGroup", "PushGroupMarker"}, [](Context& gl, CallValue args) {
            gl.labels_.open(stable_name(args["message"].text())); }},
        {{"PopDebugGroup", "PopGroupMarker"}, [](Context& gl, CallValue /*args*/) { gl.labels_.close(); }},
        {{"BindBufferBase", "BindBufferRange", "BindBuffers"}, nullptr},
        {{"Viewport"}, to_raster<&RasterState::set_viewport>},
        {{"Scissor"}, to_raster<&RasterState::set_scissor>},
        {{"ColorMask"}, to_raster<&RasterState::color_mask>},
        {{"DepthFunc"}, to_raster<&RasterState::depth_func>},
        {{"StencilMask"}, to_raster<&RasterState::stencil_mask>},
        {{"StencilFunc"}, to_raster<&RasterState::stencil_func>},
        {{"StencilOp"}, to_raster<&RasterState::stencil_op>},
        {{"CreateShader"}, to_sampling<&Sampling::create_shader>},
        {{"AttachShader"}, to_sampling<&Sampling::attach_shader>},
        {{"UseProgramStages"}, to_sampling<&Sampling::use_program_stages>},
        {{"UseProgram"}, to_sampling<&Sampling::use_program>},
        {{"BindProgramPipeline"}, to_sampling<&Sampling::bind_pipeline>},
        {{"Uniform1i", "ProgramUniform1i"}, to_sampling<&Sampling::uniform>},
        {{"ActiveTexture"}, to_sampling<&Sampling::active_texture>},
        {{"BindTextureUnit", "BindTextures"}, to_sampling<&Sampling::bind_texture_units>},
        {{"BindTexture", "BindMultiTexture"}, to_sampling<&Sampling::bind_texture>},
        {{"BindSampler"}, to_sampling<&Sampling::bind_samplers>},
        {{"SamplerParameter"}, to_sampling<&Sampling::sampler_parameter>},
        {{"BindImageTexture"}, to_sampling<&Sampling::bind_images>},
        {{"BindBuffer"}, to_arrays<&VertexArrays::bind_buffer>},
        {{"VertexArrayElementBuffer"}, to_arrays<&VertexArrays::element_buffer>},
        {{"VertexAttribPointer", "VertexAttribIPointer", "VertexAttribLPointer"},
         to_arrays<&VertexArrays::attribute_pointer>},
        {{"VertexAttribFormat", "VertexAttribIFormat", "VertexAttribLFormat",
          "VertexArrayAttribFormat", "VertexArrayAttribIFormat", "VertexArrayAttribLFormat"},
         to_arrays<&VertexArrays::attribute_format>},
        {{"VertexAttribBinding", "VertexArrayAttribBinding"}, to_arrays<&VertexArrays::attribute_binding>},
        {{"BindVertexBuffer", "VertexArrayVertexBuffer"}, to_arrays<&VertexArrays::bind_vertex_buffers>},
        {{"VertexAttribDivisor", "VertexBindingDivisor", "VertexArrayBindingDivisor"},
         to_arrays<&VertexArrays::divisor>},
    };
}
// clang-format on

Context::Handler Context::find_handler(std::string_view name) {
    static const std::vector<Route> families = routes();
    if (name.find("SwapBuffers") != std::string_view::npos || name == "CGLFlushDrawable" ||
        name == "eglPostSubBufferNV")
        return end_batches<BreakReason::Swap>;
    const std::string plain = without_named(bare_name(name));
    for (const Route& family : families) {
        if (std::ranges::any_of(family.names,
                                [&](std::string_view prefix) { return plain.starts_with(prefix); }))
            return family.handler;
    }
    return nullptr;
}

void Context::restore_object(CallValue args) {
    const Handle id = args["id"].handle();
    if (const CallValue state = args["TextureState"]) textures_.restore(id, state);
    if (const CallValue state = args["FramebufferState"]) framebuffers_.restore(id, state);
    if (const CallValue state = args["VAOState"]) arrays_.restore(id, state);
    sampling_.restore_object(args);
    touch_targets();
}

void Context::restore_state(CallValue args) {
    in_frame_ = true;
    const CallValue state = args["state"];
    if (!state || state["ContextPresent"].u32_or(1) == 0) return;
    raster_.restore(state);
    sampling_.restore(state);
    arrays_.bind(state["GL_VERTEX_ARRAY_BINDING"].handle());
    framebuffers_.for_drawing = state["GL_DRAW_FRAMEBUFFER_BINDING"].handle();
    framebuffers_.for_reading = state["GL_READ_FRAMEBUFFER_BINDING"].handle();
    touch_targets();
}

void Context::label_object(CallValue args) {
    const Handle object = args["Resource"].handle();
    const std::string name = stable_name(args["Label"].text());
    if (object == 0) return;
    if (name == "Default VAO") {
        arrays_.default_array = object;
    } else if (framebuffers_.knows(object)) {
        framebuffers_[object].name = name;
    } else {
        textures_.label(object, name);
    }
}

void Context::wait_for_fence(CallValue args) {
    const std::uint32_t* made = fences_.find(args["sync"].handle());
    if (made == nullptr) return;
    batches_.end_where(BreakReason::Wait, [&](const Batch& batch) { return batch.chunks.first < *made; });
}

Trace Context::finish(std::optional<std::uint32_t> wanted_frame) {
    if (wanted_frame.value_or(1) != 1) {
        throw Fault(fmt::format("There is no frame {}: this file holds one frame.", *wanted_frame),
                    "Leave out --frame, which is for captures of several frames.");
    }
    batches_.end_all(BreakReason::Swap);
    Trace trace = infer_actions(batches_.take());
    if (!has_work(trace))
        throw Fault("The frame has no draw, clear, dispatch or copy.",
                    "Capture a frame in which the program draws.");
    demote_frame_label(trace);
    return trace;
}

std::vector<OriginEntry> Context::origin() const {
    std::vector<OriginEntry> entries{{"api", is_es_ ? "OpenGL ES" : "OpenGL"}, {"tool", "RenderDoc"}};
    if (!renderer_.empty()) entries.push_back({"device", renderer_});
    return entries;
}

std::vector<std::string> Context::notes() const {
    std::vector<std::string> notes{
        "OpenGL has no render passes, loads or stores: they are inferred from the calls, as a tile-based "
        "driver would run them, and not measured. Drivers differ where a program returns to a target, clears "
        "after a draw, or uses only half of a packed depth and stencil.",
        "RenderDoc does not record glReadPixels, which reads a target and splits its pass, nor the MSAA of "
        "an EGL window."};
    if (!is_es_)
        notes.emplace_back(
            "This is desktop OpenGL, priced as if on a phone. There the program may take other paths.");
    return notes;
}

}  // namespace tilecost::capture::gles
