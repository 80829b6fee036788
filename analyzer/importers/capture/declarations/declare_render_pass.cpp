
#include <algorithm>

#include "analyzer/importers/capture/declarations/attachment_uses.hpp"
#include "analyzer/importers/capture/declarations/declarations.hpp"

namespace tilecost::capture {
namespace {

/// The frame file numbers slots up to here; Vulkan devices stop well short of it.
constexpr std::size_t max_slots = 32;

bool lists(const std::vector<std::uint32_t>& indices, std::uint32_t index) {
    return std::ranges::find(indices, index) != indices.end();
}

void add_in_slot(std::vector<Use>& uses, Use use, std::size_t slot) {
    if (slot != uses.size() && slot < max_slots) use.slot = static_cast<std::uint32_t>(slot);
    uses.push_back(use);
}

class RenderPassDeclarer {
  public:
    RenderPassDeclarer(const RenderPassRun& run, Textures& textures, BoundViews& bound_views)
        : run_(run), textures_(textures), bound_views_(bound_views), attachments_(run.views.size()) {
        if (run.area.size.width > limits::side_pixels || run.area.size.height > limits::side_pixels ||
            run.area.x > limits::side_pixels || run.area.y > limits::side_pixels) {
            refuse_over_limit(limits::side_pixels, "pixels a side in a render area");
        }
        // A texel of a shading rate image stands for many pixels, so the render area says nothing about it.
        std::vector<bool> is_rate_image(run.views.size());
        for (const SubpassLayout& subpass : run.layout->subpasses) {
            if (subpass.shading_rate != unused) is_rate_image[subpass.shading_rate] = true;
        }
        for (std::size_t i = 0; i < run.views.size(); ++i) {
            const ImageView& view = run.views[i];
            if (!view.image) continue;
            const bool whole = is_rate_image[i] || contains(run.area, area_of(view));
            if (!whole) partial_area_ = run.area;
            attachments_[i].emplace(textures, view, run.layout->attachments[i],
                                    whole ? std::nullopt : partial_area_);
        }
        Rect drawn;
        for (const SubpassRun& subpass : run.subpasses) drawn = box_around(drawn, subpass.drawn);
        drawn = intersection(drawn, run.area);
        if (!is_empty(drawn) && drawn != run.area && drawn.x <= limits::side_pixels &&
            drawn.y <= limits::side_pixels)
            drawn_area_ = drawn;
    }

    void declare(Frame& frame) {
        RenderPass ran{.subpasses = static_cast<std::uint32_t>(run_.subpasses.size()),
                       .break_reason = run_.ended};
        std::vector<std::vector<BoundView>> bound;
        for (std::size_t i = 0; i < run_.subpasses.size(); ++i) {
            bound.push_back(bound_views_.among(run_.subpasses[i].bound));
            ran.passes.push_back(
                frame.passes.add(subpass(run_.layout->subpasses[i], run_.subpasses[i], bound.back())));
        }
        std::vector<ImageView> drawn_to;
        for (const auto& attachment : attachments_) {
            if (attachment && attachment->is_written()) drawn_to.push_back(attachment->view());
        }
        for (std::size_t i = 0; i < run_.subpasses.size(); ++i) {
            Pass& pass = frame.passes[ran.passes[i]];
            bound_views_.declare(run_.subpasses[i].bound, bound[i], drawn_to, pass);
            pass.name = subpass_name(run_, i, pass, textures_.resources);
        }
        for (auto& attachment : attachments_) {
            if (const auto entry = attachment ? attachment->finish() : std::nullopt)
                ran.attachments.push_back(*entry);
        }
        frame.captured->render_passes.push_back(std::move(ran));
    }

  private:
    Pass subpass(const SubpassLayout& layout, const SubpassRun& run, const std::vector<BoundView>& bound) {
        const bool draws = run.draws.count > 0;
        Pass pass{.foveated = run_.layout->density_map != unused,
                  .render_area = partial_area_,
                  .draws = static_cast<std::uint32_t>(std::min<std::int64_t>(run.draws.count, unused)),
                  .details = PassDetails{
                      .drawn_area = drawn_area_, .area_coverage = run_.area_coverage, .chunks = run_.chunks}};
        for (std::size_t slot = 0; slot < layout.inputs.size(); ++slot) {
            const std::uint32_t index = layout.inputs[slot];
            // An input that the subpass also draws to is one use, which reads and writes.
            if (index == unused || index == layout.depth || lists(layout.colors, index)) continue;
            add_in_slot(pass.inputs, attachments_[index]->as_input(), slot);
        }
        for (std::size_t slot = 0; slot < layout.colors.size(); ++slot) {
            const std::uint32_t index = layout.colors[slot];
            if (index == unused) continue;
            const bool resolved = layout.resolves[slot] != unused;
            Activity activity = run.colors[slot];
            const bool fetched = is_fetched(index, layout, bound);
            activity.read = (resolved && !draws) || fetched;
            // Its first draw may well fill what later ones fetch.
            if (fetched) activity.needed_first = false;
            Use use = attachments_[index]->as_color(activity, resolved && draws);
            use.read_in_pass = fetched || is_bound(index, bound);
            resolve(index, layout.resolves[slot], use);
            add_in_slot(pass.color, use, slot);
        }
        if (layout.depth != unused) pass.depth = depth_use(layout, run, bound);
        if (layout.shading_rate != unused) {
            attachments_[layout.shading_rate]->as_shading_rate();
            pass.shading_rate_image = textures_.find(run_.views[layout.shading_rate]);
        }
        for_each_use(pass, [&](const Use& use, Role role) {
            const Resource& texture = textures_.resources[use.resource];
            if (is_output(role) && texture.auto_resolve && texture.samples != layout.tile_samples)
                pass.details.edit().tile_samples = layout.tile_samples;
        });
        return pass;
    }

    Use depth_use(const SubpassLayout& layout, const SubpassRun& run, const std::vector<BoundView>& bound) {
        Activity depth = run.depth;
        Activity stencil = run.stencil;
        if (is_fetched(layout.depth, layout, bound)) depth.read = stencil.read = true;
        if (layout.depth_resolve != unused) {
            depth.read = true;
            stencil.read = stencil.read ||
                           run_.layout->attachments[layout.depth_resolve].stencil.store == StoreAction::Store;
        }
        // A shader that samples the depth under it needs the content, even with the tests off.
        for (const BoundView& other : bound) {
            if (other.kind != DescriptorKind::Sampled || !overlap(other.view, run_.views[layout.depth]))
                continue;
            depth.read = depth.read || other.view.part.aspects.main;
            stencil.read = stencil.read || other.view.part.aspects.stencil;
        }
        Use use = attachments_[layout.depth]->as_depth(depth, stencil);
        use.read_in_pass = is_fetched(layout.depth, layout, bound) || is_bound(layout.depth, bound);
        resolve(layout.depth, layout.depth_resolve, use);
        return use;
    }

    [[nodiscard]] bool is_bound(std::uint32_t index, const std::vector<BoundView>& bound) const {
        return std::ranges::any_of(
            bound, [&](const BoundView& other) { return overlap(other.view, run_.views[index]); });
    }

    /// Dynamic rendering has no list of inputs; there, only the descriptors tell.
    [[nodiscard]] bool is_fetched(std::uint32_t index, const SubpassLayout& layout,
                                  const std::vector<BoundView>& bound) const {
        if (!run_.layout->dynamic) return lists(layout.inputs, index);
        return std::ranges::any_of(bound, [&](const BoundView& other) {
            return other.kind == DescriptorKind::Input && overlap(other.view, run_.views[index]);
        });
    }

    void resolve(std::uint32_t source, std::uint32_t target, Use& use) {
        if (target == unused) return;
        use.resolve_to = attachments_[target]->as_resolve_target();
        attachments_[source]->resolve_into(*use.resolve_to);
    }

    const RenderPassRun& run_;
    Textures& textures_;
    BoundViews& bound_views_;
    std::vector<std::optional<AttachmentUses>> attachments_;
    std::optional<Rect> partial_area_;
    std::optional<Rect> drawn_area_;
};

}  // namespace

void declare_render_pass(const RenderPassRun& run, Textures& textures, BoundViews& bound_views,
                         Frame& frame) {
    RenderPassDeclarer(run, textures, bound_views).declare(frame);
}

}  // namespace tilecost::capture
