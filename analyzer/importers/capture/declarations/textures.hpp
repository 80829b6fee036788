#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <unordered_map>
#include <vector>

#include "analyzer/importers/capture/declarations/contents.hpp"

namespace tilecost::capture {

/// The frame's textures: the images that it draws to, writes or copies from, in the order of their first such
/// use. Images that it only samples are materials, and are left out.
class Textures {
  public:
    explicit Textures(const Trace& trace);

    Table<ResourceId, Resource> resources;
    Table<ResourceId, const Image*> images;
    Contents contents;
    /// Of images that are only copied, and so could be left out.
    std::set<std::string> unknown_formats;

    [[nodiscard]] std::optional<ResourceId> find(const ImageView& view) const;

    // The rest take views that `find` knows.

    [[nodiscard]] View view(const ImageView& view) const;
    [[nodiscard]] const Format& format(const ImageView& view) const { return *resources[id(view)].format; }
    [[nodiscard]] bool has_two_aspects(const ImageView& view) const {
        return format(view).aspect == Aspect::DepthStencil;
    }

    [[nodiscard]] Surface surface(const ImageView& view, bool stencil, std::optional<Rect> area = {}) const {
        return {id(view), view.part, stencil, area};
    }
    /// One for each aspect that the view selects.
    [[nodiscard]] std::vector<Surface> surfaces(const ImageView& view) const;

    /// Whether the surface holds anything that a read could want.
    bool has_content(const Surface& surface);
    /// The same, for a read that is made. A texture whose content comes from the last frame is kept.
    bool read(const Surface& surface);
    /// The same, for each aspect that the view selects: whether any has content.
    bool read(const ImageView& view);
    /// `content` is what the write leaves in memory.
    void write(const Surface& surface, ContentState content);
    void discard(const Surface& surface, Belief belief);
    /// Whether this frame has written the texture, and nothing has read it since.
    [[nodiscard]] bool is_unread(ResourceId texture) const { return unread_[texture] != 0; }
    /// Something outside the frame, or the next frame, reads it.
    void keep(ResourceId texture);

    void repeat_frame();
    /// Whether the run before `repeat_frame` kept it.
    [[nodiscard]] bool was_kept(ResourceId texture) const { return kept_before_.contains(texture); }

  private:
    [[nodiscard]] ResourceId id(const ImageView& view) const { return ids_.at(view.image.get()); }
    void add(const Image& image, ViewRole role);
    void note_tile_samples(const RenderPassRun& run);
    std::string unique_name(const Image& image, std::string_view kind);

    bool writes_hidden_;
    std::string screen_name_;
    Table<ResourceId, std::uint8_t> unread_;
    std::unordered_map<const Image*, ResourceId> ids_;
    std::set<ResourceId> kept_before_;
    std::set<std::string> names_;
    std::map<std::string, std::uint32_t> name_counts_;
};

/// The use of `view` with this access, which for a depth-stencil format reaches only the view's aspects.
Use texture_use(const Textures& textures, const ImageView& view, Access access);

inline bool writes_any_aspect(const Use& use) {
    return writes(use.access) || writes(use.stencil_access.value_or(Access::None));
}

}  // namespace tilecost::capture
