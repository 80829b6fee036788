#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "analyzer/importers/capture/calls.hpp"
#include "analyzer/importers/capture/draw_tally.hpp"

namespace tilecost::capture::gles {

/// Buffers and vertex array objects. The members that take `args` each serve the OpenGL calls of that name.
class VertexArrays {
  public:
    void buffer_data(CallValue args);
    void bind_buffer(CallValue args);
    void bind(Handle array);
    void element_buffer(CallValue args);
    void enable_attribute(CallValue args, bool on);
    void attribute_pointer(CallValue args);
    void attribute_format(CallValue args);
    void attribute_binding(CallValue args);
    void bind_vertex_buffers(CallValue args);
    void divisor(CallValue args);
    /// RenderDoc's VAOState.
    void restore(Handle array, CallValue state);

    /// RenderDoc has an object of its own for array 0, and calls name either.
    Handle default_array = 0;

    /// Attributes that lie within one stride of one buffer are one stream, whatever their bindings.
    const VertexFetch& fetch();
    void note_index_buffer(DrawState& state);

  private:
    struct Attribute {
        bool enabled = false;
        std::size_t binding = 0;
        std::uint64_t offset = 0;
        std::uint32_t bytes = 16;
    };
    struct Binding {
        Handle buffer = 0;
        std::uint64_t offset = 0;
        std::uint32_t stride = 0;
        bool per_instance = false;
    };
    struct Array {
        std::vector<Attribute> attributes;
        std::vector<Binding> bindings;
        Handle indices = 0;

        Attribute& attribute(std::uint64_t index);
        Binding& binding(std::uint64_t index);
    };

    Array& array(Handle handle) { return arrays_[handle == 0 ? default_array : handle]; }
    /// The one that a call names, which it is about to change.
    Array& changed(CallValue args);

    ObjectTable<Array, 4> arrays_;
    ObjectTable<Count> buffer_sizes_;
    Handle current_ = 0;
    std::optional<VertexFetch> fetch_;
};

}  // namespace tilecost::capture::gles
