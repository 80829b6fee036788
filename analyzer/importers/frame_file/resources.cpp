#include <fmt/format.h>

#include <bit>

#include "analyzer/importers/frame_file/parts.hpp"
#include "model/base/limits.hpp"
#include "model/base/names.hpp"
#include "model/base/quoted.hpp"
#include "model/frame/frame_fields.hpp"

namespace tilecost::frame_file {
namespace {

std::uint32_t read_texture_samples(JsonValue value, const Frame& frame) {
    if (value.is_string()) {
        if (value.text() != "msaa")
            value.refuse_as_not(R"(1, 2, 4, 8 or "msaa")", "Only \"msaa\" has quotes.");
        return Resource::frame_msaa;
    }
    if (!ships_captured(frame)) return read_sample_count(value);
    constexpr std::uint32_t most_in_vulkan = 64;
    const std::uint32_t samples = value.uint32(1, most_in_vulkan);
    if (!std::has_single_bit(samples)) value.refuse_as_not("a power of two");
    return samples;
}

void read_texture_size(JsonValue object, Resource& texture) {
    if (const auto size = object.find("size")) texture.size = read_extent(*size, 0);
    object.read("layers", texture.layers, 0, limits::layers);
    object.read("mips", texture.mips, 1, limits::mips);
    const auto scale = object.find("scale");
    if (!scale) return;
    texture.scale = scale->number(0, limits::side_pixels);
    if (texture.scale == 0) scale->refuse_as_not("above 0", "Half the resolution is 0.5.");
}

Resource read_texture(JsonValue object, const Frame& frame) {
    object.allow_keys(
        "a texture",
        {"name", "format", "size", "scale", "samples", "layers", "mips", "outside_reader", "image_flags"},
        keys_of<texture_fields>);
    Resource texture{.name = object.at("name").string(), .format = &read_format(object.at("format"))};
    read_texture_size(object, texture);
    if (const auto samples = object.find("samples")) texture.samples = read_texture_samples(*samples, frame);
    read_fields(object, texture_fields, texture);
    if (!texture.size && texture.follows_screen == false) {
        object.at("follows_screen")
            .refuse(R"(A texture without a "size" always follows the screen.)",
                    R"(Give it a "size", or remove "follows_screen".)");
    }
    object.read("outside_reader", texture.outside_reader);
    for (const JsonValue flag : object.items_at("image_flags"))
        texture.image_flags.add(flag.choice<ImageFlag>());
    texture.imported = texture.imported || texture.backbuffer;
    return texture;
}

Resource read_buffer(JsonValue object, const Frame& /*frame*/) {
    object.allow_keys("a buffer", {"name", "bytes", "imported", "transient", "persistent"});
    Resource buffer{.name = object.at("name").string(), .is_buffer = true};
    object.read("bytes", buffer.buffer_bytes, 0, max_bytes);
    object.read("imported", buffer.imported);
    object.read("transient", buffer.transient);
    object.read("persistent", buffer.persistent);
    return buffer;
}

}  // namespace

void ResourceNames::add(const Frame& frame, JsonValue name, ResourceId id) {
    const auto [entry, is_new] = ids_.emplace(name.text(), id);
    if (!is_new) {
        name.refuse(fmt::format("Duplicate name {}: the resource at line {} already has it.",
                                in_quotes(name.text()), frame.resources[entry->second].position.line),
                    "Give each texture and buffer of a graph its own name.");
    }
    all_ = {index_of(id) + 1 - ids_.size(), index_of(id) + 1};
}

ResourceId ResourceNames::any(const Frame& frame, JsonValue name) const {
    if (const auto found = ids_.find(name.text()); found != ids_.end()) return found->second;
    std::vector<std::string_view> known;
    for (const ResourceId id : all_) known.emplace_back(frame.resources[id].name);
    const bool is_slip = nearest_spelling(name.text(), known).has_value();
    name.refuse(
        "Unknown resource " + in_quotes(name.text()) + ": no texture or buffer has this name.",
        spelling_hint(name.text(), known) + (is_slip ? "" : R"( Or declare it in "textures" or "buffers".)"));
}

ResourceId ResourceNames::texture(const Frame& frame, JsonValue name) const {
    const ResourceId id = any(frame, name);
    if (frame.resources[id].is_buffer) {
        name.refuse(in_quotes(name.text()) + " is a buffer, not a texture.",
                    "List it in the pass's \"buffers\".");
    }
    return id;
}

ResourceId ResourceNames::buffer(const Frame& frame, JsonValue name) const {
    const ResourceId id = any(frame, name);
    if (!frame.resources[id].is_buffer) {
        name.refuse(in_quotes(name.text()) + " is a texture, not a buffer.",
                    "List it in the pass's \"textures\".");
    }
    return id;
}

ResourceNames read_resources(JsonValue graph, Frame& frame) {
    ResourceNames names;
    const auto read_list = [&](std::string_view key, Resource (*read)(JsonValue, const Frame&)) {
        for (const JsonValue object :
             limited_items(graph.find(key), frame.resources.size(), limits::resources, "resources")) {
            Resource resource = read(object, frame);
            resource.graph = static_cast<std::uint32_t>(frame.graphs.size() - 1);
            resource.position = object.position();
            names.add(frame, object.at("name"), frame.resources.add(std::move(resource)));
        }
    };
    read_list("textures", read_texture);
    read_list("buffers", read_buffer);
    return names;
}

}  // namespace tilecost::frame_file
