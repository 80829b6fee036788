// Render passes and framebuffers, and dynamic rendering in the same terms.

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <utility>

#include "analyzer/importers/capture/vulkan/commands.hpp"
#include "analyzer/importers/capture/vulkan/images.hpp"
#include "model/base/limits.hpp"

namespace tilecost::capture::vulkan {
namespace {

constexpr Constant no_resolve{0, "VK_RESOLVE_MODE_NONE"};
constexpr Constant imageless{1, "VK_FRAMEBUFFER_CREATE_IMAGELESS_BIT"};
constexpr Constant suspending_bit{2, "VK_RENDERING_SUSPENDING_BIT"};
constexpr Constant resuming_bit{4, "VK_RENDERING_RESUMING_BIT"};

LoadAction read_load_op(CallValue op) {
    if (op.is({0, "VK_ATTACHMENT_LOAD_OP_LOAD"})) return LoadAction::Load;
    if (op.is({1, "VK_ATTACHMENT_LOAD_OP_CLEAR"})) return LoadAction::Clear;
    if (op.is({2, "VK_ATTACHMENT_LOAD_OP_DONT_CARE"})) return LoadAction::DontCare;
    if (op.is({1000400000, "VK_ATTACHMENT_LOAD_OP_NONE"})) return LoadAction::None;
    op.refuse("a known load operation");
}

StoreAction read_store_op(CallValue op) {
    if (op.is({0, "VK_ATTACHMENT_STORE_OP_STORE"})) return StoreAction::Store;
    if (op.is({1, "VK_ATTACHMENT_STORE_OP_DONT_CARE"})) return StoreAction::DontCare;
    if (op.is({1000301000, "VK_ATTACHMENT_STORE_OP_NONE"}) ||
        op.text() == "VK_ATTACHMENT_STORE_OP_NONE_QCOM") {
        return StoreAction::None;
    }
    op.refuse("a known store operation");
}

AttachmentOps read_attachment(CallValue description) {
    const CallValue layout = description["initialLayout"];
    const CallValue own =
        description.chained("ATTACHMENT_DESCRIPTION_STENCIL_LAYOUT")["stencilInitialLayout"];
    AttachmentOps ops;
    ops.main = {read_load_op(description["loadOp"]), read_store_op(description["storeOp"]),
                layout.is(undefined_layout)};
    ops.stencil = {LoadAction::DontCare, StoreAction::DontCare, own.or_else(layout).is(undefined_layout)};
    // Vulkan ignores these two for a colour format, so there they may hold anything.
    const std::string_view format = description["format"].text();
    if (format.ends_with("S8_UINT") || format.empty()) {
        if (const CallValue op = description["stencilLoadOp"]) ops.stencil.load = read_load_op(op);
        if (const CallValue op = description["stencilStoreOp"]) ops.stencil.store = read_store_op(op);
    }
    return ops;
}

std::uint32_t read_reference(CallValue reference) {
    if (!reference) return unused;
    // RenderDoc prints some "unused" constants as -1.
    const CallValue index = reference["attachment"];
    return index.number() == ~std::uint64_t{0} ? unused : index.u32();
}

std::vector<std::uint32_t> read_references(CallValue references) {
    std::vector<std::uint32_t> indices;
    for (const CallValue reference : references) indices.push_back(read_reference(reference));
    return indices;
}

/// Of a subpass, or of dynamic rendering.
std::uint32_t read_tile_samples(CallValue info) {
    const CallValue on_tile = info.chained("MULTISAMPLED_RENDER_TO_SINGLE_SAMPLED_INFO");
    if (!on_tile["multisampledRenderToSingleSampledEnable"].is_true()) return 1;
    const std::uint32_t samples = read_samples(on_tile["rasterizationSamples"]);
    if (samples > 64 || !std::has_single_bit(samples))
        on_tile["rasterizationSamples"].refuse("a sample count");
    return samples;
}

/// With an area for each view, only its pixels are loaded, stored and resolved.
double read_area_coverage(CallValue info) {
    const Rect whole = read_rect(info["renderArea"]);
    const auto pixels_in = [](const Rect& rect) {
        return static_cast<double>(rect.size.width) * rect.size.height;
    };
    double drawn = 0;
    double all = 0;
    for (const CallValue area :
         info.chained("MULTIVIEW_PER_VIEW_RENDER_AREAS_RENDER_PASS_BEGIN_INFO_QCOM")["pPerViewRenderAreas"]) {
        drawn += pixels_in(intersection(read_rect(area), whole));
        all += pixels_in(whole);
    }
    return all > 0 ? std::min(drawn / all, 1.0) : 1;
}

SubpassLayout read_subpass(CallValue description) {
    SubpassLayout subpass;
    subpass.colors = read_references(description["pColorAttachments"]);
    subpass.resolves = read_references(description["pResolveAttachments"]);
    subpass.resolves.resize(subpass.colors.size(), unused);
    subpass.inputs = read_references(description["pInputAttachments"]);
    subpass.depth = read_reference(description["pDepthStencilAttachment"]);
    subpass.view_mask = description["viewMask"].u32_or(0);
    subpass.tile_samples = read_tile_samples(description);
    const CallValue resolve = description.chained("SUBPASS_DESCRIPTION_DEPTH_STENCIL_RESOLVE");
    if (!resolve["depthResolveMode"].is(no_resolve) || !resolve["stencilResolveMode"].is(no_resolve)) {
        subpass.depth_resolve = read_reference(resolve["pDepthStencilResolveAttachment"]);
    }
    subpass.shading_rate = read_reference(
        description.chained("FRAGMENT_SHADING_RATE_ATTACHMENT_INFO")["pFragmentShadingRateAttachment"]);
    // A resolve with nothing to resolve is ignored.
    if (subpass.depth == unused) subpass.depth_resolve = unused;
    for (std::size_t slot = 0; slot < subpass.colors.size(); ++slot) {
        if (subpass.colors[slot] == unused) subpass.resolves[slot] = unused;
    }
    return subpass;
}

void check_references(const RenderPassLayout& layout) {
    if (layout.subpasses.empty()) throw Fault("The render pass has no subpass.");
    Allowance(limits::uses_in_pass, "attachments in a render pass").spend(layout.attachments.size());
    for (const SubpassLayout& subpass : layout.subpasses) {
        Allowance(limits::uses_in_pass, "attachments in a subpass")
            .spend(subpass.colors.size() + subpass.inputs.size());
        subpass.for_each_attachment([&](std::uint32_t index) {
            if (index < layout.attachments.size()) return;
            throw Fault(fmt::format("A subpass uses attachment {}, but the render pass has only {}.", index,
                                    layout.attachments.size()));
        });
    }
}

/// Turns the attachments of vkCmdBeginRendering into those of a render pass with one subpass.
class DynamicAttachments {
  public:
    DynamicAttachments(RenderPassLayout& layout, std::vector<Handle>& views)
        : layout_(layout), views_(views) {}

    std::uint32_t add(Handle view, const AttachmentOps& ops) {
        if (view == 0) return unused;
        views_.push_back(view);
        layout_.attachments.push_back(ops);
        return static_cast<std::uint32_t>(views_.size() - 1);
    }

    /// Depth and stencil come apart, and name the same view. Either may be null, and is then left alone.
    std::uint32_t add_target(CallValue main, CallValue stencil) {
        return add(either(view(main), view(stencil)), {ops_of(main), ops_of(stencil)});
    }

    std::uint32_t add_resolve_target(CallValue main, CallValue stencil) {
        const auto ops = [](CallValue attachment) {
            return resolve_view(attachment) == 0 ? AspectOps{}
                                                 : AspectOps{LoadAction::DontCare, StoreAction::Store};
        };
        return add(either(resolve_view(main), resolve_view(stencil)), {ops(main), ops(stencil)});
    }

  private:
    static Handle either(Handle first, Handle second) { return first != 0 ? first : second; }
    static Handle view(CallValue attachment) { return attachment["imageView"].handle(); }
    static Handle resolve_view(CallValue attachment) {
        if (view(attachment) == 0 || attachment["resolveMode"].is(no_resolve)) return 0;
        return attachment["resolveImageView"].handle();
    }
    static AspectOps ops_of(CallValue attachment) {
        if (view(attachment) == 0) return {};
        return {read_load_op(attachment["loadOp"]), read_store_op(attachment["storeOp"])};
    }

    RenderPassLayout& layout_;
    std::vector<Handle>& views_;
};

}  // namespace

std::shared_ptr<RenderPassLayout> read_render_pass(CallValue create_info) {
    auto layout = std::make_shared<RenderPassLayout>();
    for (const CallValue item : create_info["pAttachments"])
        layout->attachments.push_back(read_attachment(item));
    for (const CallValue item : create_info["pSubpasses"]) layout->subpasses.push_back(read_subpass(item));
    std::size_t subpass = 0;
    for (const CallValue mask : create_info.chained("RENDER_PASS_MULTIVIEW_CREATE_INFO")["pViewMasks"]) {
        if (subpass < layout->subpasses.size()) layout->subpasses[subpass++].view_mask = mask.u32();
    }
    const CallValue density = create_info.chained("RENDER_PASS_FRAGMENT_DENSITY_MAP_CREATE_INFO");
    layout->density_map = read_reference(density["fragmentDensityMapAttachment"]);
    check_references(*layout);
    return layout;
}

Framebuffer read_framebuffer(CallValue create_info) {
    Framebuffer framebuffer{.layers = create_info["layers"].u32_or(1)};
    if (!create_info["flags"].has(imageless)) framebuffer.views = create_info["pAttachments"].handles();
    return framebuffer;
}

PassBeginning read_begin_render_pass(CallValue begin_info) {
    Rect area = read_rect(begin_info["renderArea"]);
    // Where the driver does the pre-rotation, the area is as the player sees it and the images are turned.
    if (is_quarter_turn(begin_info.chained("RENDER_PASS_TRANSFORM_BEGIN_INFO_QCOM")["transform"])) {
        std::swap(area.size.width, area.size.height);
    }
    return {.render_pass = begin_info["renderPass"].number(),
            .framebuffer = begin_info["framebuffer"].number(),
            .views = begin_info.chained("RENDER_PASS_ATTACHMENT_BEGIN_INFO")["pAttachments"].handles(),
            .area = area,
            .area_coverage = read_area_coverage(begin_info)};
}

PassBeginning read_begin_rendering(CallValue rendering_info) {
    PassBeginning beginning{.layers = rendering_info["layerCount"].u32_or(1),
                            .area = read_rect(rendering_info["renderArea"]),
                            .area_coverage = read_area_coverage(rendering_info),
                            .suspending = rendering_info["flags"].has(suspending_bit),
                            .resuming = rendering_info["flags"].has(resuming_bit)};
    auto layout = std::make_shared<RenderPassLayout>();
    layout->dynamic = true;
    DynamicAttachments attachments(*layout, beginning.views);
    SubpassLayout& subpass = layout->subpasses.emplace_back();
    subpass.view_mask = rendering_info["viewMask"].u32_or(0);
    subpass.tile_samples = read_tile_samples(rendering_info);
    for (const CallValue color : rendering_info["pColorAttachments"]) {
        subpass.colors.push_back(attachments.add_target(color, CallValue::null()));
        subpass.resolves.push_back(attachments.add_resolve_target(color, CallValue::null()));
    }
    const CallValue depth = rendering_info["pDepthAttachment"];
    const CallValue stencil = rendering_info["pStencilAttachment"];
    subpass.depth = attachments.add_target(depth, stencil);
    subpass.depth_resolve = attachments.add_resolve_target(depth, stencil);
    const CallValue rates = rendering_info.chained("RENDERING_FRAGMENT_SHADING_RATE_ATTACHMENT_INFO");
    subpass.shading_rate =
        attachments.add(rates["imageView"].handle(), {{LoadAction::Load, StoreAction::None}});
    const CallValue density = rendering_info.chained("RENDERING_FRAGMENT_DENSITY_MAP_ATTACHMENT_INFO");
    layout->density_map = attachments.add(density["imageView"].handle(), {});
    check_references(*layout);
    beginning.dynamic_layout = std::move(layout);
    return beginning;
}

}  // namespace tilecost::capture::vulkan
