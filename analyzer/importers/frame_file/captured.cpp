#include <fmt/format.h>

#include <set>

#include "analyzer/importers/frame_file/parts.hpp"
#include "model/base/limits.hpp"
#include "model/base/quoted.hpp"
#include "model/frame/frame_fields.hpp"

namespace tilecost::frame_file {
namespace {

[[noreturn]] void refuse_misfit(JsonValue where, const std::string& cause) {
    where.refuse("\"captured\" does not fit the frame's passes: " + cause + ".",
                 "After editing passes by hand, remove \"captured\" from the file.");
}

DeviceAnswers read_device_answers(JsonValue object) {
    object.allow_keys("a device's answers", keys_of<device_answer_flags>, {"pixel_storage_limit"});
    DeviceAnswers answers;
    for (const auto& [key, flag] : device_answer_flags) object.read(key, answers.*flag);
    object.read("pixel_storage_limit", answers.pixel_storage_limit, 0, any_count);
    return answers;
}

StencilActions read_stencil_actions(JsonValue object) {
    object.allow_keys("a stencil's actions", {"load", "store"});
    const StencilActions actions{object.at("load").choice<LoadAction>(),
                                 object.at("store").choice<StoreAction>()};
    if (resolves(actions.store)) object.at("store").refuse_as_not("store, dont_care or none");
    return actions;
}

class CapturedReader {
  public:
    CapturedReader(const Frame& frame, const std::vector<ResourceNames>& names)
        : frame_(frame), names_(names) {}

    Plan read(JsonValue object, PlanSource source) {
        Plan plan{.source = source};
        read_dead_passes(object, plan);
        live_ = live_passes(frame_, plan);
        for (const JsonValue item : object.items_at("render_passes"))
            plan.render_passes.push_back(render_pass(item));
        skip_to(object, frame_.passes.size(), false);
        plan.memoryless = memoryless(object);
        return plan;
    }

  private:
    [[nodiscard]] std::string pass_text(PassId id) const {
        return fmt::format("pass {} ({})", index_of(id), in_quotes(frame_.passes[id].name));
    }

    [[nodiscard]] PassId pass(JsonValue value) const {
        const std::uint32_t index = value.uint32(0, any_count);
        if (index >= frame_.passes.size()) refuse_misfit(value, fmt::format("there is no pass {}", index));
        return PassId{index};
    }

    [[nodiscard]] std::optional<PassId> optional_pass(JsonValue object, std::string_view key) const {
        const auto value = object.find(key);
        return value ? std::optional(pass(*value)) : std::nullopt;
    }

    [[nodiscard]] std::vector<PassId> ascending_passes(JsonValue object, std::string_view key) const {
        std::vector<PassId> ids;
        for (const JsonValue item : object.items_at(key)) {
            const PassId id = pass(item);
            if (!ids.empty() && id <= ids.back())
                refuse_misfit(item, "these passes are not in ascending order");
            ids.push_back(id);
        }
        return ids;
    }

    void read_dead_passes(JsonValue object, Plan& plan) const {
        plan.culled = ascending_passes(object, "culled");
        if (ships_captured(frame_) && !plan.culled.empty()) {
            refuse_misfit(object.at("culled"), "every pass of a capture ran, so none is culled");
        }
        plan.folded = ascending_passes(object, "folded");
        for (const PassId id : plan.folded) {
            if (frame_.passes[id].type == PassType::Resolve) continue;
            refuse_misfit(object.at("folded"), pass_text(id) + " is not a resolve command");
        }
    }

    /// The passes before `stop` are in no render pass, and none of them may run inside one.
    void skip_to(JsonValue where, std::size_t stop, bool inside_render_pass) {
        for (const PassId id : IdRange<PassId>{next_pass_, stop}) {
            if (!live_[id]) continue;
            if (inside_render_pass)
                refuse_misfit(where, pass_text(id) + " runs in the middle of this render pass");
            if (frame_.passes[id].type == PassType::Raster) {
                refuse_misfit(where, pass_text(id) + " is in no render pass");
            }
        }
        next_pass_ = stop + 1;
    }

    std::vector<PassId> members(JsonValue object) {
        const JsonValue list = object.at("passes");
        std::vector<PassId> ids = ascending_passes(object, "passes");
        if (ids.empty()) refuse_misfit(list, "this render pass has no passes");
        for (const PassId id : ids) {
            const Pass& member = frame_.passes[id];
            if (index_of(id) < next_pass_)
                refuse_misfit(list, pass_text(id) + " is listed twice or out of order");
            if (!live_[id]) refuse_misfit(list, pass_text(id) + " is also culled");
            if (member.type != PassType::Raster) refuse_misfit(list, pass_text(id) + " is not a raster pass");
            if (member.graph != frame_.passes[ids.front()].graph) {
                refuse_misfit(list, pass_text(id) + " is in another graph");
            }
            skip_to(list, index_of(id), id != ids.front());
        }
        return ids;
    }

    RenderPass render_pass(JsonValue object) {
        object.allow_keys("a render pass", {"graph", "passes", "subpasses", "break_reason", "ended_by",
                                            "ended_over", "attachments"});
        RenderPass read{.passes = members(object), .break_reason = BreakReason::Captured};
        const ResourceNames& names = names_[frame_.passes[read.passes.front()].graph];
        object.read("subpasses", read.subpasses, 0, limits::passes);
        object.read("break_reason", read.break_reason);
        read.ended_by = optional_pass(object, "ended_by");
        if (const auto over = object.find("ended_over")) read.ended_over = names.any(frame_, *over);
        for (const JsonValue item : object.items_at("attachments"))
            read.attachments.push_back(attachment(item, names));
        check_attachments(object, read);
        return read;
    }

    [[nodiscard]] Attachment attachment(JsonValue object, const ResourceNames& names) const {
        object.allow_keys("an attachment",
                          {"texture", "mip", "slice", "mip_count", "slice_count", "load", "store",
                           "load_reason", "store_reason", "msaa_reason", "load_cause", "store_cause",
                           "resolve_cause", "stencil", "resolve_to"});
        const ResourceId texture = names.texture(frame_, object.at("texture"));
        Attachment read{.view = {texture, read_range(object, frame_.resources[texture])},
                        .load = object.at("load").choice<LoadAction>(),
                        .store = object.at("store").choice<StoreAction>(),
                        .load_cause = optional_pass(object, "load_cause"),
                        .store_cause = optional_pass(object, "store_cause"),
                        .resolve_cause = optional_pass(object, "resolve_cause")};
        object.read("load_reason", read.load_reason);
        object.read("store_reason", read.store_reason);
        object.read("msaa_reason", read.msaa_reason);
        object.read("stencil", read.stencil, read_stencil_actions);
        if (const auto target = object.find("resolve_to")) {
            read.resolve_to = read_view(*target, names, frame_);
            if (!resolves(read.store)) {
                object.at("store").refuse_as_not(R"(resolve or store_and_resolve beside "resolve_to")");
            }
        }
        return read;
    }

    /// Unity's plan is only compared, so there a missing attachment is a finding. Vulkan's is priced.
    void check_attachments(JsonValue object, const RenderPass& render_pass) const {
        std::set<ResourceId> listed;
        for (const Attachment& entry : render_pass.attachments) listed.insert(entry.view.resource);
        std::set<ResourceId> unused = listed;
        for (const PassId id : render_pass.passes) {
            const Pass& member = frame_.passes[id];
            if (member.shading_rate_image) unused.erase(*member.shading_rate_image);
            for_each_use(member, [&](const Use& use, Role role) {
                if (!is_attachment(role)) return;
                unused.erase(use.resource);
                if (!ships_captured(frame_) || listed.contains(use.resource)) return;
                refuse_misfit(
                    object, fmt::format("{} attaches {}, which this render pass does not list", pass_text(id),
                                        in_quotes(frame_.resources[use.resource].name)));
            });
        }
        if (unused.empty()) return;
        refuse_misfit(object, "no pass of this render pass attaches " +
                                  in_quotes(frame_.resources[*unused.begin()].name));
    }

    [[nodiscard]] std::vector<ResourceId> memoryless(JsonValue object) const {
        std::vector<std::uint32_t> graphs;
        for (const JsonValue item : object.items_at("memoryless_graphs")) {
            graphs.push_back(item.uint32(0, static_cast<std::uint32_t>(names_.size() - 1)));
        }
        std::set<ResourceId> ids;
        std::size_t index = 0;
        for (const JsonValue name : object.items_at("memoryless")) {
            if (names_.size() > 1 && index >= graphs.size()) {
                name.refuse("With several graphs, this name alone does not say which texture is meant.",
                            R"(Give "memoryless_graphs" a graph's index for each name in "memoryless".)");
            }
            ids.insert(names_[names_.size() > 1 ? graphs[index++] : 0].texture(frame_, name));
        }
        return {ids.begin(), ids.end()};
    }

    const Frame& frame_;
    const std::vector<ResourceNames>& names_;
    Table<PassId, bool> live_;
    std::size_t next_pass_ = 0;  ///< the first that no render pass has reached yet
};

}  // namespace

PlanSource read_captured_source(JsonValue captured) {
    captured.allow_keys("a captured plan", {"source", "device", "culled", "folded", "render_passes",
                                            "memoryless", "memoryless_graphs"});
    constexpr auto names = std::to_array<std::string_view>({"vulkan", "unity", "gles"});
    constexpr std::array sources{PlanSource::Vulkan, PlanSource::Unity, PlanSource::Gles};
    return sources.at(captured.at("source").one_of(names));
}

void read_captured(JsonValue captured, const std::vector<ResourceNames>& names_by_graph, Frame& frame) {
    frame.captured = CapturedReader(frame, names_by_graph).read(captured, read_captured_source(captured));
    captured.read("device", frame.captured_device, read_device_answers);
}

}  // namespace tilecost::frame_file
