#include "analyzer/importers/capture/declarations/textures.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <utility>

namespace tilecost::capture {
namespace {

void check_image(const Image& image) {
    const auto check = [](std::uint32_t value, std::uint32_t limit, const char* what) {
        if (value == 0) throw Fault(fmt::format("The frame uses an image with 0 {}.", what));
        if (value > limit) refuse_over_limit(limit, fmt::format("{} in an image", what));
    };
    check(image.size.width, limits::side_pixels, "pixels a side");
    check(image.size.height, limits::side_pixels, "pixels a side");
    check(image.layers, limits::layers, "layers");
    check(image.mips, limits::mips, "mips");
    check(image.samples, 64, "samples");
    if (!std::has_single_bit(image.samples)) throw Fault("An image's sample count is not a power of two.");
}

}  // namespace

Textures::Textures(const Trace& trace)
    : writes_hidden_(trace.hidden_reads != HiddenReads::No),
      screen_name_(trace.api == Api::Gles ? "Window" : "Swapchain") {
    for_each_view(trace, [&](const ImageView& view, ViewRole role) {
        if (role != ViewRole::Sampled && !ids_.contains(view.image.get())) add(*view.image, role);
    });
    for (const TraceStep& step : trace.steps) {
        if (const auto* pass = std::get_if<RenderPassRun>(&step)) note_tile_samples(*pass);
    }
}

void Textures::note_tile_samples(const RenderPassRun& run) {
    for (const SubpassLayout& subpass : run.layout->subpasses) {
        const auto multisample = [&](std::uint32_t index) {
            if (index == unused || subpass.tile_samples == 1 || run.views[index].image->samples > 1) return;
            Resource& texture = resources[id(run.views[index])];
            texture.auto_resolve = true;
            texture.samples = std::max(texture.samples, subpass.tile_samples);
        };
        std::ranges::for_each(subpass.colors, multisample);
        multisample(subpass.depth);
    }
}

void Textures::add(const Image& image, ViewRole role) {
    const Format* format = format_of(image);
    if (format == nullptr && role == ViewRole::Attachment) {
        throw Fault(
            fmt::format("A render target{} of {}x{} has the format {}, whose size tilecost does not know.",
                        image.name.empty() ? "" : fmt::format(" (\"{}\")", image.name), image.size.width,
                        image.size.height, image.format),
            "Give the target a format that `tilecost formats` lists, and capture again.");
    }
    if (format == nullptr) {
        unknown_formats.insert(image.format);
        return;
    }
    const char* const kind = role == ViewRole::Storage      ? "Storage"
                             : role != ViewRole::Attachment ? "Texture"
                             : format->is_depth()           ? "Depth"
                                                            : "Color";
    check_image(image);
    if (resources.size() == limits::resources) refuse_over_limit(limits::resources, "textures in a frame");
    const Resource texture{.name = unique_name(image, kind),
                           .format = format,
                           .size = image.size,
                           .samples = image.samples,
                           .layers = image.layers,
                           .mips = image.mips,
                           .backbuffer = image.swapchain,
                           .bind_ms = image.samples > 1,
                           .storage = image.storage,
                           .image_flags = image.flags};
    ids_.emplace(&image, resources.add(texture));
    images.add(&image);
    unread_.add(0);
    contents.add(texture);
}

std::string Textures::unique_name(const Image& image, std::string_view kind) {
    // Programs name swapchain images by their index, which changes from frame to frame.
    const std::string given = image.swapchain      ? screen_name_
                              : image.name.empty() ? image.view_name
                                                   : image.name;
    const std::string stem = given.empty() ? std::string(kind) : given;
    std::uint32_t& count = name_counts_[stem];
    for (;;) {
        ++count;
        std::string name = given.empty() ? fmt::format("{} {}", stem, count)
                           : count == 1  ? stem
                                         : fmt::format("{} ({})", stem, count);
        if (names_.insert(name).second) return name;
    }
}

std::optional<ResourceId> Textures::find(const ImageView& view) const {
    const auto found = ids_.find(view.image.get());
    if (found == ids_.end() || view.part.mips == 0 || view.part.layers == 0) return std::nullopt;
    return found->second;
}

View Textures::view(const ImageView& view) const {
    const Subresources& part = view.part;
    Range range{.mip = part.mip, .mip_count = part.mips};
    if (part.layers != view.image->layers) {
        range.slice = static_cast<std::int32_t>(part.layer);
        range.slice_count = part.layers;
    }
    return {id(view), range};
}

std::vector<Surface> Textures::surfaces(const ImageView& view) const {
    std::vector<Surface> all;
    const bool two = has_two_aspects(view);
    if (!two || view.part.aspects.main) all.push_back(surface(view, false));
    if (two && view.part.aspects.stencil) all.push_back(surface(view, true));
    return all;
}

bool Textures::has_content(const Surface& surface) {
    if (writes_hidden_ && resources[surface.texture].storage) return true;
    return contents.of(surface) >= ContentState::ThisFrame;
}

bool Textures::read(const Surface& surface) {
    unread_[surface.texture] = 0;
    if (contents.of(surface) == ContentState::LastFrame) keep(surface.texture);
    return has_content(surface);
}

bool Textures::read(const ImageView& view) {
    bool any = false;
    for (const Surface& surface : surfaces(view)) any = read(surface) || any;
    return any;
}

void Textures::write(const Surface& surface, ContentState content) {
    contents.set(surface, content);
    unread_[surface.texture] = 1;
}

void Textures::discard(const Surface& surface, Belief belief) {
    contents.replace(surface, ContentState::LastFrame, ContentState::Discarded);
    if (belief == Belief::Fully) {
        contents.replace(surface, ContentState::ThisFrame, ContentState::Dropped);
    } else {
        contents.replace(surface, ContentState::Dropped, ContentState::Discarded);
    }
}

void Textures::keep(ResourceId texture) {
    resources[texture].imported = true;
    if (!resources[texture].backbuffer) resources[texture].persistent = true;
}

void Textures::repeat_frame() {
    contents.repeat_frame();
    for (const ResourceId texture : resources.ids()) {
        if (std::exchange(resources[texture].imported, false)) kept_before_.insert(texture);
        resources[texture].persistent.reset();
        unread_[texture] = 0;
        const Image& image = *images[texture];
        if (image.swapchain || image.shared || image.other_frame == OutsideReader::LaterFrame) keep(texture);
    }
}

Use texture_use(const Textures& textures, const ImageView& view, Access access) {
    const View target = textures.view(view);
    Use use{.resource = target.resource, .access = access, .range = target.range};
    const Aspects& aspects = view.part.aspects;
    if (textures.has_two_aspects(view) && aspects.main != aspects.stencil) {
        use.stencil_access = aspects.stencil ? access : Access::None;
        if (!aspects.main) use.access = Access::None;
    }
    return use;
}

}  // namespace tilecost::capture
