#include "analyzer/importers/unity_viewer/attachment_names.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "model/base/quoted.hpp"

namespace tilecost::unity_viewer {
namespace {

/// The resource list has this stand-in where an attachment has an empty name.
std::string_view listed_name(const std::string& name) {
    return name.empty() ? "(unnamed)" : std::string_view(name);
}

class AttachmentMatcher {
  public:
    AttachmentMatcher(const Camera& camera, const NativePass& native) : camera_(camera), native_(native) {}

    /// The likeliest of the textures that the members use under the next attachment's name.
    [[nodiscard]] std::optional<Handle> likeliest() const {
        const std::string_view name = listed_name(native_.attachments[found.size()].name);
        std::optional<Handle> best;
        Likeness best_likeness{};
        for (const std::size_t member : native_.members) {
            const RecordedPass& pass = camera_.passes[member];
            for (const auto* list : {&pass.writes, &pass.fetches, &pass.reads}) {
                for (const Handle handle : *list) {
                    const Resource& texture = camera_.resources[handle].resource;
                    if (texture.is_buffer || listed_name(texture.name) != name) continue;
                    const Likeness likeness = likeness_of(handle, pass, list != &pass.reads);
                    if (best && likeness <= best_likeness) continue;
                    best = handle;
                    best_likeness = likeness;
                }
            }
        }
        return best;
    }

    std::vector<Handle> found;

  private:
    /// The weightiest sign first.
    using Likeness = std::tuple<bool, bool, bool, bool, bool>;

    [[nodiscard]] Likeness likeness_of(Handle handle, const RecordedPass& user,
                                       bool written_or_fetched) const {
        const Resource& texture = camera_.resources[handle].resource;
        const Range& range = native_.attachments[found.size()].range;
        bool new_texture = true;
        bool new_view = true;
        for (std::size_t i = 0; i < found.size(); ++i) {
            new_texture = new_texture && found[i] != handle;
            new_view = new_view && (found[i] != handle || native_.attachments[i].range != range);
        }
        const bool fits_place = texture.format->is_depth() == (found.empty() && user.has_depth);
        return {new_view, fits_place, texture.size == user.size, written_or_fetched, new_texture};
    }

    const Camera& camera_;
    const NativePass& native_;
};

}  // namespace

std::vector<std::vector<Handle>> find_attached_textures(const Camera& camera, const std::string& file) {
    // An attachment that is only discarded is neither read nor written, so no member lists it.
    std::map<std::string_view, Handle> first_of_name;
    for (const Handle handle : camera.resources.ids()) {
        const Resource& resource = camera.resources[handle].resource;
        if (!resource.is_buffer) first_of_name.emplace(listed_name(resource.name), handle);
    }
    std::vector<std::vector<Handle>> attached;
    for (const NativePass& native : camera.native_passes) {
        AttachmentMatcher matcher(camera, native);
        for (const RecordedAttachment& attachment : native.attachments) {
            const auto named = first_of_name.find(listed_name(attachment.name));
            if (named == first_of_name.end()) {
                throw InputError({file, attachment.position},
                                 "No texture has the name of attachment " + in_quotes(attachment.name) + ".",
                                 "Save the viewer's data again, and do not edit the file.");
            }
            matcher.found.push_back(matcher.likeliest().value_or(named->second));
        }
        attached.push_back(std::move(matcher.found));
    }
    return attached;
}

}  // namespace tilecost::unity_viewer
