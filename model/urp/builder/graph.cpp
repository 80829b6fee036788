#include "model/urp/builder/graph.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "model/base/limits.hpp"
#include "model/urp/build_frame.hpp"

namespace tilecost::urp {

PassBuilder& PassBuilder::add(std::vector<Use>& list, Texture texture, Access access) {
    last_ = nullptr;
    if (!texture) return *this;
    const ResourceId id = graph_.resource(texture);
    if (std::ranges::none_of(list,
                             [&](const Use& use) { return use.resource == id && use.access == access; }))
        last_ = &list.emplace_back(Use{.resource = id, .access = access});
    return *this;
}

PassBuilder& PassBuilder::fills(Texture texture, Access access, bool covers) {
    if (color(texture, access).last_ != nullptr) last_->full_screen = covers;
    return *this;
}

PassBuilder& PassBuilder::depth(Texture texture, Access access) {
    last_ =
        texture ? &pass_.depth.emplace(Use{.resource = graph_.resource(texture), .access = access}) : nullptr;
    return *this;
}

PassBuilder& PassBuilder::uses(std::span<const Texture> textures, Access access) {
    for (const Texture texture : textures) uses(texture, access);
    return *this;
}

PassBuilder& PassBuilder::samples(Texture texture, bool same_pixel) {
    if (uses(texture).last_ != nullptr) last_->same_pixel = same_pixel;
    return *this;
}

PassBuilder& PassBuilder::sets(Texture texture, std::string_view slot) {
    if (texture)
        pass_.set_globals.push_back(
            {graph_.resource(texture), std::string(slot.empty() ? graph_[texture].name : slot)});
    return *this;
}

Graph::Graph(Frame& frame, std::string name)
    : frame_(frame), index_(static_cast<std::uint32_t>(frame.graphs.size())) {
    const std::string numbered = name + " #";
    auto count = std::ranges::count_if(
                     frame.graphs, [&](const std::string& other) { return other.starts_with(numbered); }) +
                 1;
    while (std::ranges::find(frame.graphs, name) != frame.graphs.end())
        name = numbered + std::to_string(++count);
    frame.graphs.push_back(std::move(name));
    declared_.reserve(32);
}

Texture Graph::declare(const TextureDesc& desc) {
    declared_.push_back({desc, std::nullopt});
    return {static_cast<std::int32_t>(declared_.size() - 1)};
}

PassBuilder Graph::pass(PassType type, std::string_view name, std::string_view feature) {
    if (frame_.passes.size() >= limits::passes || frame_.resources.size() >= limits::resources) {
        throw SettingsFail(
            {}, "",
            fmt::format("These settings give more than the limit of {} passes or textures.", limits::passes),
            "Use fewer cameras, renderer features or 2D lights.");
    }
    Pass& pass = frame_.passes.rows.emplace_back();
    pass.name = name;
    pass.graph = index_;
    pass.type = type;
    pass.feature = std::string(feature);
    return {*this, pass};
}

ResourceId Graph::resource(Texture texture) {
    Declared& declared = declared_[index_of(texture.index)];
    if (declared.resource) return *declared.resource;
    const TextureDesc& desc = declared.desc;
    const auto [shorter, longer] = std::minmax(desc.size.width, desc.size.height);
    if (shorter == 0 || longer > limits::side_pixels) {
        throw SettingsFail({}, "asset.m_RenderScale",
                           fmt::format("URP cannot make the texture {}: it would be {}x{} pixels.", desc.name,
                                       desc.size.width, desc.size.height),
                           "Check the resolution, Render Scale and the camera's Viewport Rect.");
    }
    const auto namesakes = std::ranges::count_if(
        declared_, [&](const Declared& other) { return other.resource && other.desc.name == desc.name; });
    declared.resource = static_cast<ResourceId>(frame_.resources.size());
    Resource& resource = frame_.resources.rows.emplace_back();
    resource.name = desc.name;
    if (namesakes > 0) resource.name += fmt::format(" #{}", namesakes + 1);
    resource.graph = index_;
    resource.format = desc.format;
    resource.size = desc.size;
    resource.samples = desc.samples;
    resource.layers = desc.layers;
    resource.imported = desc.imported || desc.backbuffer;
    resource.backbuffer = desc.backbuffer;
    resource.clear = desc.clear;
    resource.discard = desc.discard;
    resource.bind_ms = desc.bind_ms;
    resource.auto_resolve = desc.auto_resolve;
    resource.dynamic_scale = desc.dynamic_scale;
    resource.storage = desc.storage;
    resource.persistent = desc.persistent;
    resource.follows_screen = desc.follows_screen;
    return *declared.resource;
}

}  // namespace tilecost::urp
