#include "analyzer/importers/capture/gles/vertex_arrays.hpp"

#include <algorithm>

namespace tilecost::capture::gles {
namespace {

/// Devices have 16 or 32. Any index past this stands for the last.
constexpr std::uint64_t last_vertex_slot = 32;

/// Of anything with a `size` and a `type`.
std::uint32_t read_attribute_bytes(CallValue format) {
    // GL_BGRA stands for four.
    const auto components = static_cast<std::uint32_t>(std::min<std::uint64_t>(format["size"].handle(), 4));
    switch (format["type"].handle()) {
        case 0x1400:  // bytes
        case 0x1401: return components;
        case 0x1402:  // shorts and halves
        case 0x1403:
        case 0x140B:
        case 0x8D61: return 2 * components;
        case 0x140A: return 8 * components;
        case 0x8368:  // packed into one word
        case 0x8D9F:
        case 0x8C3B: return 4;
        default: return 4 * components;
    }
}

}  // namespace

VertexArrays::Attribute& VertexArrays::Array::attribute(std::uint64_t index) {
    const auto within = static_cast<std::size_t>(std::min(index, last_vertex_slot));
    while (attributes.size() <= within) attributes.push_back({.binding = attributes.size()});
    return attributes[within];
}

VertexArrays::Binding& VertexArrays::Array::binding(std::uint64_t index) {
    const auto within = static_cast<std::size_t>(std::min(index, last_vertex_slot));
    if (bindings.size() <= within) bindings.resize(within + 1);
    return bindings[within];
}

VertexArrays::Array& VertexArrays::changed(CallValue args) {
    fetch_.reset();
    const CallValue named = args["vaobj"];
    return array(named ? named.number() : current_);
}

void VertexArrays::buffer_data(CallValue args) {
    const std::uint64_t size = args["bytesize"].or_else(args["size"]).handle();
    buffer_sizes_[args["buffer"].handle()] = static_cast<Bytes>(std::min<std::uint64_t>(size, max_bytes));
    fetch_.reset();
}

void VertexArrays::bind_buffer(CallValue args) {
    constexpr std::uint64_t element_array = 0x8893;
    if (args["target"].handle() == element_array) array(current_).indices = args["buffer"].handle();
}

void VertexArrays::bind(Handle array) {
    current_ = array;
    fetch_.reset();
}

void VertexArrays::element_buffer(CallValue args) {
    changed(args).indices = args["buffer"].handle();
}

void VertexArrays::enable_attribute(CallValue args, bool on) {
    changed(args).attribute(args["index"].handle()).enabled = on;
}

void VertexArrays::attribute_pointer(CallValue args) {
    Array& target = changed(args);
    const std::uint64_t index = std::min(args["index"].handle(), last_vertex_slot);
    Attribute& attribute = target.attribute(index);
    attribute = {attribute.enabled, static_cast<std::size_t>(index), 0, read_attribute_bytes(args)};
    Binding& binding = target.binding(index);
    const std::uint32_t stride = args["stride"].u32_or(0);
    binding = {args["buffer"].handle(), args["offset"].handle(), stride != 0 ? stride : attribute.bytes,
               binding.per_instance};
}

void VertexArrays::attribute_format(CallValue args) {
    Attribute& attribute = changed(args).attribute(args["attribindex"].handle());
    attribute.bytes = read_attribute_bytes(args);
    attribute.offset = args["relativeoffset"].handle();
}

void VertexArrays::attribute_binding(CallValue args) {
    changed(args).attribute(args["attribindex"].handle()).binding =
        static_cast<std::size_t>(std::min(args["bindingindex"].handle(), last_vertex_slot));
}

void VertexArrays::bind_vertex_buffers(CallValue args) {
    Array& target = changed(args);
    const std::vector<Handle> buffers = args["buffer"].or_else(args["buffers"]).handles();
    const std::vector<CallValue> offsets = args["offset"].or_else(args["offsets"]).items();
    const std::vector<CallValue> strides = args["stride"].or_else(args["strides"]).items();
    const std::uint64_t first = args["bindingindex"].or_else(args["first"]).handle();
    for (std::size_t i = 0; i < std::min({buffers.size(), offsets.size(), strides.size()}); ++i) {
        Binding& binding = target.binding(first + i);
        binding = {buffers[i], offsets[i].handle(), strides[i].u32_or(0), binding.per_instance};
    }
}

void VertexArrays::divisor(CallValue args) {
    changed(args).binding(args["bindingindex"].or_else(args["index"]).handle()).per_instance =
        args["divisor"].is_true();
}

void VertexArrays::restore(Handle array_handle, CallValue state) {
    if (state["valid"] && !state["valid"].is_true()) return;
    fetch_.reset();
    Array& target = array(array_handle) = {.indices = state["ElementArrayBuffer"].handle()};
    std::uint64_t index = 0;
    for (const CallValue item : state["VertexAttribs"]) {
        target.attribute(index++) = {
            item["enabled"].is_true(),
            static_cast<std::size_t>(std::min(item["vbslot"].handle(), last_vertex_slot)),
            item["offset"].handle(), read_attribute_bytes(item)};
    }
    index = 0;
    for (const CallValue item : state["VertexBuffers"]) {
        target.binding(index++) = {item["Buffer"].handle(), item["Offset"].handle(), item["Stride"].u32_or(0),
                                   item["Divisor"].is_true()};
    }
}

const VertexFetch& VertexArrays::fetch() {
    if (fetch_) return *fetch_;
    Array& source = array(current_);
    std::vector<VertexAttribute> attributes;
    std::vector<VertexBinding> streams;
    std::vector<std::uint64_t> starts;
    for (std::uint32_t location = 0; location < source.attributes.size(); ++location) {
        const Attribute& attribute = source.attributes[location];
        if (!attribute.enabled) continue;
        const Binding& binding = source.binding(attribute.binding);
        const std::uint64_t start = binding.offset + attribute.offset;
        const auto holds_it = [&](const VertexBinding& stream) {
            const std::uint64_t other = starts[stream.binding];
            return stream.buffer == binding.buffer && stream.stride == binding.stride &&
                   stream.per_instance == binding.per_instance &&
                   std::max(start, other) - std::min(start, other) < stream.stride;
        };
        const auto index =
            static_cast<std::uint32_t>(std::ranges::find_if(streams, holds_it) - streams.begin());
        if (index == streams.size()) {
            streams.push_back({index, binding.per_instance, binding.stride, binding.buffer,
                               buffer_sizes_.get(binding.buffer)});
            starts.push_back(start);
        }
        attributes.push_back({location, index, attribute.bytes});
    }
    return fetch_.emplace(vertex_fetch(attributes, streams));
}

void VertexArrays::note_index_buffer(DrawState& state) {
    state.index_buffer = array(current_).indices;
    state.index_buffer_bytes = buffer_sizes_.get(state.index_buffer);
}

}  // namespace tilecost::capture::gles
