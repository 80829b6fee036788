#include "analyzer/importers/unity_viewer/viewer_json.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "analyzer/importers/frame_file/frame_file.hpp"
#include "analyzer/importers/frame_file/frame_limits.hpp"
#include "analyzer/importers/unity_viewer/debug_data.hpp"
#include "model/base/limits.hpp"
#include "model/base/quoted.hpp"
#include "model/compiler/compile.hpp"
#include "model/frame/screen_followers.hpp"
#include "reports/wording/phrases.hpp"

namespace tilecost {
namespace unity_viewer {
namespace {

/// "Blur", then "Blur #2".
class UniqueNames {
  public:
    std::string take(const std::string& wanted) {
        std::string name = wanted;
        while (!taken_.insert(name).second) name = fmt::format("{} #{}", wanted, ++repeats_[wanted] + 1);
        return name;
    }

  private:
    std::set<std::string> taken_;
    std::map<std::string, std::size_t> repeats_;
};

template <class Visit>
void for_each_resource_id(Pass& pass, Visit visit) {
    for_each_use(pass, [&](Use& use, Role /*role*/) { visit(use.resource); });
    if (pass.shading_rate_image) visit(*pass.shading_rate_image);
    for (Global& global : pass.set_globals) visit(global.texture);
}

/// Joins the cameras into one frame, and notes what could not be known on the way.
class FrameAssembler {
  public:
    explicit FrameAssembler(JsonValue root) : root_(root) {
        frame_.file = root.file();
        frame_.graphs.clear();
    }

    void add(const CameraData& camera) {
        if (camera.passes.empty()) return idle_cameras_.push_back(camera.name);
        Frame part = infer_declarations(camera);
        const Table<ResourceId, std::optional<ResourceId>> ids = add_used_resources(camera, part);
        const std::size_t first_pass = frame_.passes.size();
        for (Pass& pass : part.passes) {
            pass.graph = static_cast<std::uint32_t>(frame_.graphs.size());
            for_each_resource_id(pass, [&](ResourceId& id) { id = ids[id].value_or(id); });
            std::size_t uses = 0;
            for_each_use(pass, [&](const Use&, Role) { ++uses; });
            if (uses > limits::uses_in_pass) refuse_limit(limits::uses_in_pass, "uses in one pass");
            uses_ += uses + pass.set_globals.size();
            frame_.passes.add(std::move(pass));
        }
        if (uses_ > limits::uses_in_frame) refuse_limit(limits::uses_in_frame, "uses");
        if (frame_.passes.size() > limits::passes) refuse_limit(limits::passes, "passes");
        if (frame_.resources.size() > limits::resources) refuse_limit(limits::resources, "resources");
        add_plan(std::move(part.captured).value_or(Plan{}), first_pass, ids);
        frame_.graphs.push_back(camera_names_.take(camera.name.empty() ? "Camera" : camera.name));
    }

    Frame finish() {
        if (frame_.graphs.empty()) {
            root_.refuse("No camera in this Render Graph Viewer data has rendered a frame.",
                         "Show the Game view until the viewer lists its passes, then save again.");
        }
        frame_.name = frame_name_from_file(frame_.file);
        frame_.resolution = screen_size();
        frame_.origin = {{"source", "Unity Render Graph Viewer"}};
        write_assumptions();
        if (frame_.graphs.size() == 1)
            frame_.origin.push_back({"camera", std::exchange(frame_.graphs.front(), {})});
        if (std::ranges::count(plan_.render_passes, BreakReason::BackbufferWithTextures,
                               &RenderPass::break_reason) > 0) {
            frame_.captured_device = {.memoryless = !plan_.memoryless.empty(),
                                      .backbuffer_with_textures = false};
        }
        keep_passes_that_are_only_drawn_over();
        frame_.captured = std::move(plan_);
        state_screen_followers(frame_);
        return std::move(frame_);
    }

  private:
    [[noreturn]] void refuse_limit(std::size_t limit, std::string_view what) const {
        root_.refuse(fmt::format("There are more {} than the limit of {}.", what, limit),
                     "Save fewer cameras, or a smaller graph.");
    }

    Table<ResourceId, std::optional<ResourceId>> add_used_resources(const CameraData& camera, Frame& part) {
        Table<ResourceId, bool> used(part.resources.size());
        Table<ResourceId, bool> is_depth(part.resources.size());
        for (Pass& pass : part.passes) {
            for_each_resource_id(pass, [&](ResourceId id) { used[id] = true; });
            if (pass.depth) is_depth[pass.depth->resource] = true;
        }
        Table<ResourceId, std::optional<ResourceId>> ids(part.resources.size());
        UniqueNames names;
        for (const ResourceId id : part.resources.ids()) {
            if (!used[id]) continue;
            Resource& resource = part.resources[id];
            resource.graph = static_cast<std::uint32_t>(frame_.graphs.size());
            resource.backbuffer = resource.imported && !resource.is_buffer &&
                                  (resource.name == "Backbuffer" || resource.name == "Backbuffer color" ||
                                   resource.name == "Backbuffer depth");
            resource.name = names.take(resource.name.empty() ? "(unnamed)" : resource.name);
            settle_size(resource, camera.resources.rows[index_of(id)], is_depth[id]);
            ids[id] = frame_.resources.add(std::move(resource));
        }
        return ids;
    }

    void settle_size(Resource& resource, const RecordedResource& recorded, bool is_depth) {
        if (recorded.unknown_format) {
            throw InputError({frame_.file, resource.position},
                             fmt::format("Texture {} has GraphicsFormat {}, which tilecost does not know.",
                                         in_quotes(resource.name), *recorded.unknown_format),
                             "Upgrade tilecost, or put the value of a format of the same size in its place.");
        }
        if (resource.is_buffer ? resource.buffer_bytes > 0 : resource.format->block_bytes > 0) {
            if (resource.backbuffer && !resource.format->is_depth() && resource.format->block_bytes > 4)
                wide_backbuffer_ = resource.name;
        } else if (resource.is_buffer || resource.imported) {
            sizeless_.push_back(resource.name);
        } else {
            resource.format = find_format(is_depth ? "D24_UNorm_S8_UInt" : "R8G8B8A8_UNorm");
            formatless_.push_back(resource.name);
        }
    }

    void add_plan(Plan part, std::size_t first_pass,
                  const Table<ResourceId, std::optional<ResourceId>>& ids) {
        const auto moved = [&](PassId id) { return static_cast<PassId>(first_pass + index_of(id)); };
        for (const PassId id : part.culled) plan_.culled.push_back(moved(id));
        for (RenderPass& render_pass : part.render_passes) {
            for (PassId& id : render_pass.passes) id = moved(id);
            for (Attachment& entry : render_pass.attachments)
                entry.view.resource = ids[entry.view.resource].value_or(entry.view.resource);
            plan_.render_passes.push_back(std::move(render_pass));
        }
        for (const ResourceId id : part.memoryless) {
            if (const auto kept = ids[id]) plan_.memoryless.push_back(*kept);
        }
    }

    /// The backbuffer's; without one, that of the last render pass.
    [[nodiscard]] Extent screen_size() const {
        Extent size = frame_.resolution;
        bool from_backbuffer = false;
        for (const RenderPass& render_pass : plan_.render_passes) {
            for (const Attachment& entry : render_pass.attachments) {
                const Resource& texture = frame_.resources[entry.view.resource];
                const Extent extent = extent_of(frame_, texture);
                if (extent.width == 0 || extent.height == 0 || (from_backbuffer && !texture.backbuffer))
                    continue;
                size = extent;
                from_backbuffer = texture.backbuffer;
                break;
            }
        }
        return size;
    }

    /// Culling's second step can remove more than the first, and only the compiler knows what.
    void keep_passes_that_are_only_drawn_over() {
        try {
            const Table<PassId, bool> kept = live_passes(frame_, plan_);
            for (const PassId id : compile(frame_).culled) {
                if (kept[id]) frame_.passes[id].allow_culling = false;
            }
        } catch (const FrameRejected&) {
            // `import` can still write such a frame for mending; the other commands say what is wrong.
            return;
        }
    }

    void write_assumptions() {
        constexpr std::size_t most_names = 3;
        std::vector<std::string>& sentences = frame_.assumptions;
        sentences.emplace_back(
            "The viewer's data holds what Unity decided, not what the passes declared. Attachments, "
            "write_all, discard, use_all_globals and allow_culling are inferred: they fit this frame, and "
            "may not fit an edited one.");
        sentences.emplace_back(
            "It names no frame rate or platform, so the defaults stand unless you give --fps or --platform.");
        if (frame_.graphs.size() > 1)
            sentences.push_back("These cameras are added up: " + listed(frame_.graphs, 2 * most_names) + ".");
        if (!idle_cameras_.empty())
            sentences.push_back("Left out for having no frame: " + listed(idle_cameras_, most_names) + ".");
        if (!plan_.culled.empty()) sentences.emplace_back("The attachments of culled passes are a guess.");
        if (!sizeless_.empty())
            sentences.push_back("Priced at nothing for having no size: " + listed(sizeless_, most_names) +
                                ".");
        if (!formatless_.empty()) {
            sentences.push_back(
                "Priced at 4 bytes a pixel for having no format: " + listed(formatless_, most_names) + ".");
        }
        if (std::ranges::any_of(frame_.resources,
                                [](const Resource& r) { return r.backbuffer && r.samples > 1; })) {
            sentences.emplace_back(
                "The multisampled backbuffer is priced as Unity declares it. Most phones keep "
                "one sample: import this file and give the texture \"auto_resolve\".");
        }
        if (!wide_backbuffer_.empty()) {
            sentences.push_back(
                fmt::format("URP declares the backbuffer with the camera's HDR format. For a "
                            "4-byte swapchain, give --set-format \"{}=RGBA8\".",
                            wide_backbuffer_));
        }
    }

    JsonValue root_;
    Frame frame_;
    Plan plan_{.source = PlanSource::Unity};
    std::size_t uses_ = 0;
    UniqueNames camera_names_;
    std::vector<std::string> idle_cameras_;
    std::vector<std::string> sizeless_;
    std::vector<std::string> formatless_;
    std::string wide_backbuffer_;
};

}  // namespace
}  // namespace unity_viewer

bool is_viewer_json(JsonValue root) {
    return root.is_object() && (root.find("m_SerializedGraphs") || root.find("passList"));
}

Frame read_viewer_json(JsonValue root) {
    unity_viewer::FrameAssembler assembler(root);
    for (const unity_viewer::CameraData& camera : unity_viewer::read_cameras(root)) assembler.add(camera);
    return assembler.finish();
}

}  // namespace tilecost
