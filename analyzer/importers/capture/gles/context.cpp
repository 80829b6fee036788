#include "analyzer/importers/capture/gles/context.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <utility>

#include "analyzer/importers/capture/gles/actions.hpp"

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
    for (Step& step : trace.steps) {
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
std::vector<Context::Family> Context::work_families() {
    const Handler draws = [](Context& gl, Value args) { gl.draw(args); };
    const Handler uploads = [](Context& gl, Value args) { gl.write_texture(args, PassType::Copy); };
    const Handler copies = [](Context& gl, Value args) { gl.copy_from_framebuffer(args); };
    const Handler clears = [](Context& gl, Value args) { gl.clear_buffer(args); };
    const Handler invalidates = [](Context& gl, Value args) { gl.invalidate_framebuffer(args); };
    const Handler flushes = [](Context& gl, Value /*args*/) { gl.end_batches(BreakReason::Flush); };
    const Handler bars = [](Context& gl, Value /*args*/) { gl.end_batches(BreakReason::Barrier); };
    return {
        {"DrawArrays", draws}, {"DrawElements", draws}, {"DrawRangeElements", draws}, {"DrawTransformFeedback", draws},
        {"DrawMeshTasks", draws}, {"MultiDraw", draws},
        {"ClearBufferData", nullptr}, {"ClearBufferSubData", nullptr}, {"ClearColor", nullptr},
        {"ClearDepth", nullptr}, {"ClearStencil", nullptr}, {"ClearBuffer", clears}, {"ClearFramebuffer", clears},
        {"ClearTex", [](Context& gl, Value args) { gl.write_texture(args, PassType::Clear); }},
        {"Clear", [](Context& gl, Value args) { gl.clear(args); }},
        {"DispatchCompute", [](Context& gl, Value /*args*/) { gl.dispatch(); }},
        {"InvalidateFramebuffer", invalidates}, {"InvalidateSubFramebuffer", invalidates},
        {"DiscardFramebuffer", invalidates},
        {"InvalidateTex", [](Context& gl, Value args) { gl.invalidate_texture(args); }},
        {"BlitFramebuffer", [](Context& gl, Value args) { gl.blit(args); }},
        {"CopyTex", copies}, {"CopyMultiTex", copies},
        {"CopyImageSubData", [](Context& gl, Value args) { gl.copy_image(args); }},
        {"Generate", [](Context& gl, Value args) { gl.generate_mipmap(args); }},
        {"TexSubImage", uploads}, {"TextureSubImage", uploads}, {"MultiTexSubImage", uploads},
        {"FlushMapped", nullptr}, {"Flush", flushes}, {"Finish", flushes},
        {"MemoryBarrier", bars}, {"TextureBarrier", bars},
        {"FenceSync", [](Context& gl, Value args) { gl.fence(args); }},
        {"ClientWaitSync", [](Context& gl, Value args) { gl.wait_for_fence(args); }},
        {"Internal::End of Capture", [](Context& gl, Value /*args*/) { gl.end_batches(BreakReason::Swap); }},
    };
}

std::vector<Context::Family> Context::object_families() {
    const Handler defines = [](Context& gl, Value args) { gl.define_texture(args); };
    const Handler tunes = [](Context& gl, Value args) { gl.textures_.parameter(args); gl.sampling_.touch(); };
    const Handler attaches = [](Context& gl, Value args) { gl.framebuffers_.attach(args); gl.touch_targets(); };
    const Handler makes_framebuffer = [](Context& gl, Value args) { gl.framebuffers_[args["framebuffer"].handle()]; };
    const Handler picks_buffers = [](Context& gl, Value args) { gl.framebuffers_.draw_buffers(args); };
    const Handler picks_source = [](Context& gl, Value args) { gl.framebuffers_.read_buffer(args); };
    const Handler labels = [](Context& gl, Value args) { gl.label_object(args); };
    const Handler restores = [](Context& gl, Value args) { gl.restore_state(args); };
    const Handler sizes = [](Context& gl, Value args) { gl.arrays_.buffer_data(args); };
    return {
        {"TexImage", defines}, {"TexStorage", defines}, {"TextureImage", defines}, {"TextureStorage", defines},
        {"MultiTexImage", defines}, {"CompressedTexImage", defines}, {"CompressedTextureImage", defines},
        {"CompressedMultiTexImage", defines},
        {"TexParameter", tunes}, {"TextureParameter", tunes}, {"MultiTexParameter", tunes},
        {"TextureView", [](Context& gl, Value args) { gl.textures_.texture_view(args); gl.touch_targets(); }},
        {"CreateTextures", [](Context& gl, Value args) {
            gl.textures_[args["texture"].handle()].target = read_texture_target(args["target"]); }},
        {"RenderbufferStorage", [](Context& gl, Value args) {
            // In desktop OpenGL, the EXT form makes a real multisampled buffer.
            gl.textures_.renderbuffer_storage(args, gl.is_es_ && (gl.call_.ends_with("EXT") || gl.call_.ends_with("IMG")));
            gl.touch_targets(); }},
        {"GenFramebuffers", makes_framebuffer}, {"CreateFramebuffers", makes_framebuffer},
        {"BindFramebuffer", [](Context& gl, Value args) { gl.framebuffers_.bind(args); gl.drawing_target_.reset(); }},
        {"FramebufferTexture", attaches}, {"FramebufferRenderbuffer", attaches},
        {"DrawBuffer", picks_buffers}, {"FramebufferDrawBuffer", picks_buffers},
        {"ReadBuffer", picks_source}, {"FramebufferReadBuffer", picks_source},
        {"BufferData", sizes}, {"BufferStorage", sizes},
        {"ObjectLabel", labels}, {"LabelObject", labels},
        {"Internal::Initial Contents", [](Context& gl, Value args) { gl.restore_object(args); }},
        {"Internal::Beginning of Capture", restores}, {"MakeContextCurrent", restores},
        {"Internal::Context Configuration", [](Context& gl, Value args) {
            gl.framebuffers_.configure_window(args); gl.touch_targets(); }},
        {"Internal::Driver Initialisation Parameters", [](Context& gl, Value args) {
            gl.renderer_ = display_text(args["InitParams"]["renderer"].text()); }},
    };
}

std::vector<Context::Family> Context::state_families() {
    const Handler opens = [](Context& gl, Value args) { gl.labels_.open(stable_name(args["message"].text())); };
    const Handler closes = [](Context& gl, Value /*args*/) { gl.labels_.close(); };
    return {
        {"EnableVertex", [](Context& gl, Value args) { gl.arrays_.enable_attribute(args, true); }},
        {"DisableVertex", [](Context& gl, Value args) { gl.arrays_.enable_attribute(args, false); }},
        {"Enable", [](Context& gl, Value args) { gl.raster_.enable(args, true); }},
        {"Disable", [](Context& gl, Value args) { gl.raster_.enable(args, false); }},
        {"DepthMask", [](Context& gl, Value args) { gl.raster_.depth_mask = args["flag"].is_true(); }},
        {"PatchParameteri", [](Context& gl, Value args) { gl.raster_.patch_points = args["value"].u32_or(3); }},
        {"BindVertexArray", [](Context& gl, Value args) { gl.arrays_.bind(args["vaobj"].handle()); }},
        {"PushDebugGroup", opens}, {"PushGroupMarker", opens}, {"PopDebugGroup", closes}, {"PopGroupMarker", closes},
        {"BindBufferBase", nullptr}, {"BindBufferRange", nullptr}, {"BindBuffers", nullptr},
        {"Viewport", to_raster<&RasterState::set_viewport>},
        {"Scissor", to_raster<&RasterState::set_scissor>},
        {"ColorMask", to_raster<&RasterState::color_mask>},
        {"DepthFunc", to_raster<&RasterState::depth_func>},
        {"StencilMask", to_raster<&RasterState::stencil_mask>},
        {"StencilFunc", to_raster<&RasterState::stencil_func>},
        {"StencilOp", to_raster<&RasterState::stencil_op>},
        {"CreateShader", to_sampling<&Sampling::create_shader>},
        {"AttachShader", to_sampling<&Sampling::attach_shader>},
        {"UseProgramStages", to_sampling<&Sampling::use_program_stages>},
        {"UseProgram", to_sampling<&Sampling::use_program>},
        {"BindProgramPipeline", to_sampling<&Sampling::bind_pipeline>},
        {"Uniform1i", to_sampling<&Sampling::uniform>},
        {"ProgramUniform1i", to_sampling<&Sampling::uniform>},
        {"ActiveTexture", to_sampling<&Sampling::active_texture>},
        {"BindTextureUnit", to_sampling<&Sampling::bind_texture_units>},
        {"BindTextures", to_sampling<&Sampling::bind_texture_units>},
        {"BindTexture", to_sampling<&Sampling::bind_texture>},
        {"BindMultiTexture", to_sampling<&Sampling::bind_texture>},
        {"BindSampler", to_sampling<&Sampling::bind_samplers>},
        {"SamplerParameter", to_sampling<&Sampling::sampler_parameter>},
        {"BindImageTexture", to_sampling<&Sampling::bind_images>},
        {"BindBuffer", to_arrays<&VertexArrays::bind_buffer>},
        {"VertexArrayElementBuffer", to_arrays<&VertexArrays::element_buffer>},
        {"VertexAttribPointer", to_arrays<&VertexArrays::attribute_pointer>},
        {"VertexAttribIPointer", to_arrays<&VertexArrays::attribute_pointer>},
        {"VertexAttribLPointer", to_arrays<&VertexArrays::attribute_pointer>},
        {"VertexAttribFormat", to_arrays<&VertexArrays::attribute_format>},
        {"VertexAttribIFormat", to_arrays<&VertexArrays::attribute_format>},
        {"VertexAttribLFormat", to_arrays<&VertexArrays::attribute_format>},
        {"VertexArrayAttribFormat", to_arrays<&VertexArrays::attribute_format>},
        {"VertexArrayAttribIFormat", to_arrays<&VertexArrays::attribute_format>},
        {"VertexArrayAttribLFormat", to_arrays<&VertexArrays::attribute_format>},
        {"VertexAttribBinding", to_arrays<&VertexArrays::attribute_binding>},
        {"VertexArrayAttribBinding", to_arrays<&VertexArrays::attribute_binding>},
        {"BindVertexBuffer", to_arrays<&VertexArrays::bind_vertex_buffers>},
        {"VertexArrayVertexBuffer", to_arrays<&VertexArrays::bind_vertex_buffers>},
        {"VertexAttribDivisor", to_arrays<&VertexArrays::divisor>},
        {"VertexBindingDivisor", to_arrays<&VertexArrays::divisor>},
        {"VertexArrayBindingDivisor", to_arrays<&VertexArrays::divisor>},
    };
}
// clang-format on

Context::Handler Context::find_handler(std::string_view name) {
    static const std::vector<Family> families = [] {
        std::vector<Family> all;
        for (const auto& list : {work_families(), object_families(), state_families()})
            all.insert(all.end(), list.begin(), list.end());
        return all;
    }();
    if (name.find("SwapBuffers") != std::string_view::npos || name == "CGLFlushDrawable" ||
        name == "eglPostSubBufferNV")
        return [](Context& gl, Value /*args*/) { gl.end_batches(BreakReason::Swap); };
    const std::string plain = without_named(bare_name(name));
    const auto family =
        std::ranges::find_if(families, [&](const Family& each) { return plain.starts_with(each.prefix); });
    return family == families.end() ? nullptr : family->handler;
}

bool Context::wants(std::string_view name) {
    constexpr std::size_t most_names = 10'000;
    constexpr std::size_t longest_name = 100;
    batches_.now = chunks_++;
    call_ = name;
    if (const auto known = handlers_.find(name); known != handlers_.end()) {
        handler_ = known->second;
    } else {
        handler_ = find_handler(name);
        if (handlers_.size() < most_names && name.size() < longest_name) handlers_.emplace(name, handler_);
    }
    return handler_ != nullptr;
}

void Context::run(Value args) {
    try {
        handler_(*this, args);
    } catch (const Fault& fault) {
        throw fault.in_call(display_text(call_));
    }
}

void Context::restore_object(Value args) {
    const Handle id = args["id"].handle();
    if (const Value state = args["TextureState"]) textures_.restore(id, state);
    if (const Value state = args["FramebufferState"]) framebuffers_.restore(id, state);
    if (const Value state = args["VAOState"]) arrays_.restore(id, state);
    sampling_.restore_object(args);
    touch_targets();
}

void Context::restore_state(Value args) {
    in_frame_ = true;
    const Value state = args["state"];
    if (!state || state["ContextPresent"].u32_or(1) == 0) return;
    raster_.restore(state);
    sampling_.restore(state);
    arrays_.bind(state["GL_VERTEX_ARRAY_BINDING"].handle());
    framebuffers_.for_drawing = state["GL_DRAW_FRAMEBUFFER_BINDING"].handle();
    framebuffers_.for_reading = state["GL_READ_FRAMEBUFFER_BINDING"].handle();
    touch_targets();
}

void Context::label_object(Value args) {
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

void Context::fence(Value args) {
    check_object_count(fences_.size());
    fences_[args["sync"].handle()] = batches_.now;
}

void Context::wait_for_fence(Value args) {
    const auto made = fences_.find(args["sync"].handle());
    if (made == fences_.end()) return;
    batches_.end_where(BreakReason::Wait,
                       [&](const Batch& batch) { return batch.chunks.first < made->second; });
}

void Context::end_batches(BreakReason why) {
    batches_.end_all(why);
}

Trace Context::finish(std::optional<std::uint32_t> wanted_frame) {
    if (wanted_frame.value_or(1) != 1) {
        throw Fault(fmt::format("There is no frame {}: this file holds one frame.", *wanted_frame),
                    "Leave out --frame, which is for captures of several frames.");
    }
    end_batches(BreakReason::Swap);
    Trace trace = infer_actions(batches_.take());
    if (std::ranges::all_of(trace.steps,
                            [](const Step& step) { return std::holds_alternative<DiscardRun>(step); }))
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
        "driver would "
        "run them, and not measured. Drivers differ where a program returns to a target, clears after a "
        "draw, or "
        "uses only half of a packed depth and stencil.",
        "RenderDoc does not record glReadPixels, which reads a target and splits its pass, nor the MSAA of "
        "an EGL window."};
    if (!is_es_)
        notes.emplace_back(
            "This is desktop OpenGL, priced as if on a phone. There the program may take other paths.");
    return notes;
}

}  // namespace tilecost::capture::gles
