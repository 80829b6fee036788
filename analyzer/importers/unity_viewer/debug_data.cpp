#include "analyzer/importers/unity_viewer/debug_data.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <limits>
#include <map>
#include <span>
#include <tuple>

#include "analyzer/importers/frame_file/frame_file.hpp"
#include "model/base/limits.hpp"
#include "model/base/names.hpp"
#include "model/base/quoted.hpp"

namespace tilecost::unity_viewer {
namespace {

constexpr auto list_keys =
    std::to_array<std::string_view>({"m_Textures", "m_Buffers", "m_AccelerationStructures"});
constexpr std::int64_t most_int32 = std::numeric_limits<std::int32_t>::max();
constexpr const char* save_again = "Save the viewer's data again, and do not edit the file.";

bool flag_at(JsonValue object, std::string_view key) {
    const auto value = object.find(key);
    return value && value->boolean();
}

void refuse_more_than(std::size_t count, std::size_t limit, JsonValue where, std::string_view what) {
    if (count <= limit) return;
    where.refuse(fmt::format("There are more {} than the limit of {}.", what, limit), save_again);
}

/// JsonUtility keeps each [SerializeReference] object in one table, and `{"rid": n}` in its place.
class References {
  public:
    explicit References(JsonValue root) {
        const auto table = root.find("references");
        if (!table) return;
        for (const JsonValue entry : table->at("RefIds").items()) {
            if (const auto data = entry.find("data")) objects_.emplace(id_of(entry.at("rid")), *data);
        }
    }

    /// Nothing for a null reference.
    [[nodiscard]] std::optional<JsonValue> follow(JsonValue owner, std::string_view key) const {
        const auto field = owner.find(key);
        if (!field || field->is_null()) return std::nullopt;
        const JsonValue rid = field->at("rid");
        if (id_of(rid) == null_id) return std::nullopt;
        const auto found = objects_.find(id_of(rid));
        if (found == objects_.end())
            rid.refuse(fmt::format(R"("{}" points to an object that "references" lacks.)", key), save_again);
        return found->second;
    }

  private:
    static constexpr std::int64_t null_id = -2;
    static std::int64_t id_of(JsonValue rid) {
        return rid.integer(std::numeric_limits<std::int64_t>::min(),
                           std::numeric_limits<std::int64_t>::max());
    }
    std::map<std::int64_t, JsonValue> objects_;
};

void read_texture_data(JsonValue data, RecordedResource& recorded) {
    Resource& texture = recorded.resource;
    texture.size = Extent{data.at("width").uint32(0, limits::side_pixels),
                          data.at("height").uint32(0, limits::side_pixels)};
    texture.layers = std::max(1U, data.at("depth").uint32(0, limits::layers));
    const JsonValue samples = data.at("samples");
    if (samples.integer(0, most_int32) > 0) texture.samples = read_sample_count(samples);
    texture.bind_ms = flag_at(data, "bindMS") && texture.samples > 1;
    texture.clear = flag_at(data, "clearBuffer");
    const std::int64_t value = data.at("format").integer(0, most_int32);
    if (const Format* format = find_unity_format(value)) {
        texture.format = format;
    } else {
        recorded.unknown_format = value;
    }
}

/// The file has only the viewer's sentence. Its last line is the reason; the one before names a pass.
BreakReason break_reason_in(std::string_view sentences) {
    using enum BreakReason;
    constexpr auto keywords = std::to_array<std::pair<std::string_view, BreakReason>>({
        {"foveat", FoveationMismatch},
        {"shading rate image", DifferentShadingRateImages},
        {"shading rate", DifferentShadingRateStates},
        {"resolve", ShaderResolveMustBeLast},
        {"backbuffer", BackbufferWithTextures},
        {"back buffer", BackbufferWithTextures},
        {"sizes", TargetSizeMismatch},
        {"regular texture", NextPassReadsTexture},
        {"sampled", NextPassTargetsTexture},
        {"raster", NonRasterPass},
        {"depth buffer", DifferentDepthTextures},
        {"attachments", AttachmentLimitReached},
        {"subpasses", SubpassLimitReached},
        {"last pass", EndOfGraph},
    });
    const std::string reason = ascii_lower(sentences.substr(sentences.rfind('\n') + 1));
    for (const auto& [keyword, meaning] : keywords) {
        if (reason.find(keyword) != std::string::npos) return meaning;
    }
    return Captured;
}

NativePass read_native_pass(JsonValue info) {
    NativePass native;
    if (const auto why = info.find("passBreakReasoning")) native.break_reason = break_reason_in(why->text());
    const JsonValue list = info.at("attachmentInfos");
    refuse_more_than(list.items().size(), 16, list, "attachments");
    for (const JsonValue item : list.items()) {
        const JsonValue actions = item.at("attachment");
        // Unity's enums count in the order of ours.
        native.attachments.push_back(
            {item.at("resourceName").string(),
             {actions.at("mipLevel").uint32(0, limits::mips - 1),
              static_cast<std::int32_t>(actions.at("depthSlice").integer(-1, limits::layers - 1))},
             static_cast<LoadAction>(actions.at("loadAction").uint32(0, 2)),
             static_cast<StoreAction>(actions.at("storeAction").uint32(0, 3)),
             item.position()});
    }
    return native;
}

/// "C:\Game\Assets\Fog.cs" at line 12 gives "Assets/Fog.cs:12": the same on every machine.
std::string source_of(JsonValue pass) {
    const auto script = pass.find("scriptInfo");
    const auto file = script && script->is_object() ? script->find("filePath") : std::nullopt;
    if (!script || !file || file->text().empty()) return {};
    std::string path = "/" + file->string();
    std::ranges::replace(path, '\\', '/');
    std::size_t start = std::min({path.find("/Assets/"), path.find("/Packages/"), path.find("/Library/")});
    if (start == std::string::npos) start = path.rfind('/');
    return fmt::format("{}:{}", path.substr(start + 1), script->at("line").integer(0, most_int32));
}

/// The resource list has this stand-in where an attachment has an empty name.
std::string_view listed_name(const std::string& name) {
    return name.empty() ? "(unnamed)" : std::string_view(name);
}

/// The weightiest sign first.
using Likeness = std::tuple<bool, bool, bool, bool, bool>;

/// How well a texture of `user` suits the attachment at `index`. The earlier ones have their textures.
Likeness likeness_of(const Resource& texture, RecordedId handle, const RecordedPass& user,
                     bool written_or_fetched, const NativePass& native, std::size_t index) {
    bool new_texture = true;
    bool new_view = true;
    for (const RecordedAttachment& earlier : std::span(native.attachments).first(index)) {
        new_texture = new_texture && earlier.texture != handle;
        new_view =
            new_view && (earlier.texture != handle || earlier.range != native.attachments[index].range);
    }
    const bool fits_place = texture.format->is_depth() == (index == 0 && user.has_depth);
    return {new_view, fits_place, texture.size == user.size, written_or_fetched, new_texture};
}

/// Gives an attachment the likeliest of the textures that the members use under its name, if there is one.
void choose_texture(const CameraData& camera, NativePass& native, std::size_t index) {
    RecordedAttachment& attachment = native.attachments[index];
    std::optional<Likeness> best;
    for (const std::size_t member : native.members) {
        const RecordedPass& pass = camera.passes[member];
        for (const auto* list : {&pass.writes, &pass.fetches, &pass.reads}) {
            for (const RecordedId handle : *list) {
                const Resource& texture = camera.resources[handle].resource;
                if (texture.is_buffer || listed_name(texture.name) != listed_name(attachment.name)) continue;
                const Likeness likeness =
                    likeness_of(texture, handle, pass, list != &pass.reads, native, index);
                if (best && likeness <= *best) continue;
                attachment.texture = handle;
                best = likeness;
            }
        }
    }
}

/// The file names a native pass's attachments, and names repeat.
void find_attached_textures(CameraData& camera, const std::string& file) {
    // An attachment that is only discarded is neither read nor written, so no member lists it.
    std::map<std::string_view, RecordedId> first_of_name;
    for (const RecordedId handle : camera.resources.ids()) {
        const Resource& resource = camera.resources[handle].resource;
        if (!resource.is_buffer) first_of_name.emplace(listed_name(resource.name), handle);
    }
    for (NativePass& native : camera.native_passes) {
        for (std::size_t i = 0; i < native.attachments.size(); ++i) {
            RecordedAttachment& attachment = native.attachments[i];
            const auto named = first_of_name.find(listed_name(attachment.name));
            if (named == first_of_name.end()) {
                throw InputError({file, attachment.position},
                                 "No texture has the name of attachment " + in_quotes(attachment.name) + ".",
                                 save_again);
            }
            attachment.texture = named->second;
            choose_texture(camera, native, i);
        }
    }
}

class CameraReader {
  public:
    explicit CameraReader(const References& references) : references_(references) {}

    CameraData read(JsonValue data) {
        if (const auto name = data.find("executionName")) camera_.name = name->text();
        const JsonValue passes = data.at("passList");
        const auto valid = data.find("valid");
        if (passes.items().empty() || (valid && !valid->boolean())) return std::move(camera_);
        if (const auto native = data.find("isNRPCompiler"); native && !native->boolean()) {
            native->refuse(
                "This graph was compiled without native render passes, so the file does not say "
                "what is attached, loaded or stored.",
                "Take a capture of the frame with RenderDoc instead.");
        }
        refuse_more_than(passes.items().size(), limits::passes, passes, "passes");
        read_resources(data.at("resourceLists"));
        const std::int64_t raster = raster_number(passes);
        for (const JsonValue pass : passes.items()) read_pass(pass, raster);
        add_transients(data.at("resourceLists"));
        find_attached_textures(camera_, data.file());
        return std::move(camera_);
    }

  private:
    void read_resources(JsonValue lists) {
        for (std::size_t kind = 0; kind < list_keys.size(); ++kind) {
            for (const JsonValue item : lists.at(list_keys[kind]).items()) {
                refuse_more_than(camera_.resources.size(), limits::resources, item, "resources");
                camera_.resources.add(read_resource(item, kind));
            }
            starts_[kind + 1] = camera_.resources.size();
        }
    }

    /// An acceleration structure becomes a buffer without a size: it still keeps its writer alive.
    [[nodiscard]] RecordedResource read_resource(JsonValue item, std::size_t kind) const {
        RecordedResource recorded;
        recorded.resource.name = item.at("name").string();
        recorded.resource.is_buffer = kind != 0;
        recorded.resource.imported = item.at("imported").boolean();
        recorded.resource.position = item.position();
        recorded.memoryless = kind == 0 && flag_at(item, "memoryless");
        if (kind == 0) {
            recorded.resource.size = Extent{};
            if (const auto data = references_.follow(item, "textureData")) read_texture_data(*data, recorded);
        } else if (const auto data = references_.follow(item, "bufferData")) {
            recorded.resource.buffer_bytes =
                data->at("count").integer(0, most_int32) * data->at("stride").integer(0, 1 << 16);
        }
        return recorded;
    }

    [[nodiscard]] std::optional<JsonValue> native_info(JsonValue pass) const {
        const auto info = references_.follow(pass, "nrpInfo");
        return info ? references_.follow(*info, "nativePassInfo") : std::nullopt;
    }

    /// Unsafe, raster and compute count from 0, or from 1 in versions that still have legacy passes. Only a
    /// live raster pass has a native pass, which tells the two apart.
    [[nodiscard]] std::int64_t raster_number(JsonValue passes) const {
        for (const JsonValue pass : passes.items()) {
            const std::int64_t type = pass.at("type").integer(0, 3);
            if (type == 3) return 2;
            if (type != 0 && !pass.at("culled").boolean()) return native_info(pass) ? type : 3 - type;
        }
        return 1;
    }

    /// Position 0 of each list is a dummy.
    void add_handles(JsonValue ids, std::size_t kind, std::vector<RecordedId>& handles) const {
        for (const JsonValue id : ids.items()) {
            const std::size_t index = starts_[kind] + id.uint32(0, most_int32);
            if (index >= starts_[kind + 1])
                id.refuse(fmt::format(R"(A pass uses a resource that "{}" lacks.)", list_keys[kind]),
                          save_again);
            if (index != starts_[kind]) handles.push_back(static_cast<RecordedId>(index));
        }
        refuse_more_than(handles.size(), limits::uses_in_pass, ids, "uses in one pass");
    }

    void read_pass(JsonValue object, std::int64_t raster) {
        const std::int64_t type = object.at("type").integer(0, raster + 1);
        RecordedPass recorded;
        recorded.pass.name = object.at("name").string();
        if (type != raster) recorded.pass.type = type < raster ? PassType::Unsafe : PassType::Compute;
        recorded.pass.async = flag_at(object, "async");
        recorded.pass.source = source_of(object);
        recorded.pass.position = object.position();
        recorded.culled = object.at("culled").boolean();
        for (std::size_t kind = 0; kind < list_keys.size(); ++kind) {
            add_handles(object.at("resourceReadLists").at(list_keys[kind]), kind, recorded.reads);
            add_handles(object.at("resourceWriteLists").at(list_keys[kind]), kind, recorded.writes);
        }
        if (const auto info = references_.follow(object, "nrpInfo")) {
            add_handles(info->at("textureFBFetchList"), 0, recorded.fetches);
            add_handles(info->at("setGlobals"), 0, recorded.globals);
            recorded.size = {info->at("width").uint32(0, limits::side_pixels),
                             info->at("height").uint32(0, limits::side_pixels)};
            recorded.has_depth = info->at("hasDepth").boolean();
        }
        if (!recorded.culled) join_native_pass(object, recorded.pass.type == PassType::Raster);
        camera_.passes.push_back(std::move(recorded));
    }

    void join_native_pass(JsonValue pass, bool is_raster) {
        const auto info = native_info(pass);
        if (info.has_value() != is_raster) {
            pass.at("type").refuse(
                "Live raster passes, and no others, belong to a native pass; this pass's "
                "type says otherwise.",
                save_again);
        }
        if (!info) return open_native_.reset();
        const JsonValue merged = info->at("mergedPassIds");
        if (merged.items().empty()) merged.refuse_as_not("a list of passes", save_again);
        const std::int64_t first = merged.items()[0].integer(0, limits::passes);
        if (open_native_ != first) camera_.native_passes.push_back(read_native_pass(*info));
        open_native_ = first;
        NativePass& native = camera_.native_passes.back();
        native.members.push_back(camera_.passes.size());
        const std::int64_t subpass = pass.at("nativeSubPassIndex").integer(-1, limits::passes - 1);
        native.subpasses = std::max(native.subpasses, static_cast<std::uint32_t>(subpass + 1));
    }

    /// A resource that one pass makes for itself is in no pass's lists; only its own lists name the pass.
    void add_transients(JsonValue lists) {
        Table<RecordedId, bool> listed(camera_.resources.size());
        for (const RecordedPass& pass : camera_.passes) {
            for (const RecordedId handle : pass.reads) listed[handle] = true;
            for (const RecordedId handle : pass.writes) listed[handle] = true;
        }
        std::size_t index = 0;
        for (const std::string_view key : list_keys) {
            for (const JsonValue item : lists.at(key).items()) {
                const auto handle = static_cast<RecordedId>(index++);
                Resource& resource = camera_.resources[handle].resource;
                const auto producers = item.find("producerList");
                if (listed[handle] || resource.imported || !producers || producers->items().empty()) continue;
                const auto last_pass = static_cast<std::uint32_t>(camera_.passes.size() - 1);
                RecordedPass& owner = camera_.passes[producers->items()[0].uint32(0, last_pass)];
                refuse_more_than(owner.writes.size() + 1, limits::uses_in_pass, item, "uses in one pass");
                resource.transient = true;
                owner.reads.insert(owner.reads.begin(), handle);
                owner.writes.push_back(handle);
            }
        }
    }

    const References& references_;
    CameraData camera_;
    std::array<std::size_t, list_keys.size() + 1> starts_{};  ///< of each list in `camera_.resources`
    std::optional<std::int64_t> open_native_;                 ///< by its first merged pass
};

}  // namespace

std::vector<CameraData> read_cameras(JsonValue root) {
    const References references(root);
    const auto graphs = root.find("m_SerializedGraphs");
    if (!graphs) return {CameraReader(references).read(root)};
    std::vector<CameraData> cameras;
    for (const JsonValue graph : graphs->items()) {
        for (const JsonValue execution : graph.at("executions").items()) {
            cameras.push_back(CameraReader(references).read(execution.at("debugData")));
            if (const auto name = execution.find("executionName")) cameras.back().name = name->text();
        }
    }
    return cameras;
}

}  // namespace tilecost::unity_viewer
