#include "analyzer/importers/capture/vulkan/player.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>

namespace tilecost::capture::vulkan {
namespace {

constexpr std::size_t max_buffer_nesting = 16;

/// What a render pass draws to of an attachment's view: one mip, and the layers of the framebuffer or the
/// views of the mask. A mask with gaps is taken as that many layers in a row, which costs the same.
ImageView rendered_part(const ImageView& view, std::uint32_t layers, std::uint32_t view_mask) {
    ImageView rendered = view;
    Subresources& part = rendered.part;
    part.mips = std::min(part.mips, 1U);
    if (view_mask != 0) {
        // A shading rate image may have one layer for all views.
        const auto skipped = static_cast<std::uint32_t>(std::countr_zero(view_mask));
        if (skipped < part.layers) {
            part.layer += skipped;
            part.layers -= skipped;
        }
        layers = static_cast<std::uint32_t>(std::popcount(view_mask));
    }
    part.layers = std::min(part.layers, layers);
    if (part.mips == 0 || part.layers == 0) throw Fault("An attachment has no mip or layer of its image.");
    return rendered;
}

/// A compressed image is drawn to through an uncompressed view, in which each pixel is a whole block.
Rect area_in_texels(const RenderPassRun& run) {
    const Format* format = nullptr;
    for (const ImageView& view : run.views) {
        if (!view.image) continue;
        if (view.image->format.find("_BLOCK") == std::string::npos) return run.area;
        format = find_format(view.image->format);
        if (format == nullptr) return run.area;
    }
    if (format == nullptr) return run.area;
    const auto scale = [](std::uint32_t blocks, std::uint32_t texels) {
        return std::min(std::min(blocks, limits::side_pixels) * texels, limits::side_pixels);
    };
    const Rect& area = run.area;
    return {scale(area.x, format->block_width),
            scale(area.y, format->block_height),
            {scale(area.size.width, format->block_width), scale(area.size.height, format->block_height)}};
}

}  // namespace

void FramePlayer::submit(Handle command_buffer, const std::string& queue_label) {
    queue_label_ = queue_label;
    play_buffer(command_buffer, 0);
    if (pass_ && !pass_->suspended) throw Fault("A command buffer ends inside a render pass.");
}

Trace FramePlayer::finish() {
    if (pass_) throw Fault("A suspended render pass is never resumed.");
    trace_.not_pre_rotated = objects_.images.is_turned_by_compositor();
    return std::move(trace_);
}

void FramePlayer::play_buffer(Handle command_buffer, std::size_t depth) {
    if (depth > max_buffer_nesting)
        refuse_over_limit(max_buffer_nesting, "command buffers inside each other");
    const std::vector<AnyCommand>& commands = objects_.command_buffers.commands(command_buffer);
    work_.spend(commands.size() + 1);
    Bindings bindings(objects_, work_);
    const Overloaded cases{
        [&](const command::Draw& command) { draw(command, bindings); },
        [&](const command::Dispatch& command) { dispatch(command, bindings); },
        [&](const command::Generated& /*command*/) { play_generated(bindings); },
        [&](const command::Execute& command) { play_buffer(command.secondary, depth + 1); },
        [&](const command::BindDescriptorBuffers& /*command*/) {
            hide_reads(HiddenReads::DescriptorBuffers);
        },
        [&](const command::BeginLabel& command) { labels_.open(command.name); },
        [&](const command::EndLabel& /*command*/) { labels_.close(); },
        [&](const auto& command) {
            if constexpr (requires(Bindings & state) { state.play(command); }) {
                bindings.play(command);
            } else {
                this->play(command);
            }
        },
    };
    for (const AnyCommand& command : commands) std::visit(cases, command);
}

FramePlayer::OpenPass& FramePlayer::inside_pass(const char* what) {
    if (!pass_ || pass_->suspended) throw Fault(fmt::format("The frame has {} outside a render pass.", what));
    return *pass_;
}

Labels FramePlayer::start_step() {
    if (pass_) throw Fault("A render pass is not ended before the next pass, dispatch or transfer.");
    Labels labels = labels_.labels();
    if (labels.around.empty()) labels.around = queue_label_;
    labels_.settle();
    return labels;
}

void FramePlayer::hide_reads(HiddenReads why) {
    // Hidden descriptors say more, since they hide the materials too.
    const bool says_less =
        trace_.hidden_reads == HiddenReads::No || trace_.hidden_reads == HiddenReads::UnknownCall;
    if (says_less && why != HiddenReads::No) trace_.hidden_reads = why;
}

std::vector<BoundSet> FramePlayer::collect(std::uint32_t bind_point, Bindings& bindings) {
    std::vector<BoundSet> sets;
    hide_reads(bindings.collect(bind_point, sets));
    bound_.add(sets);
    return sets;
}

FramePlayer::OpenPass FramePlayer::open_pass(const PassBeginning& beginning) {
    OpenPass pass{.layers = beginning.layers};
    RenderPassRun& run = pass.run;
    run.labels = start_step();
    run.layout = beginning.dynamic_layout;
    run.area = beginning.area;
    run.area_coverage = beginning.area_coverage;
    const std::vector<Handle>* views = &beginning.views;
    if (!run.layout) {
        run.layout = objects_.render_passes.need(beginning.render_pass, "render pass");
        const Framebuffer& framebuffer = objects_.framebuffers.need(beginning.framebuffer, "framebuffer");
        if (!framebuffer.views.empty()) views = &framebuffer.views;
        pass.layers = framebuffer.layers;
        run.object_name = run.layout->name.empty() ? framebuffer.name : run.layout->name;
    }
    const std::size_t count = run.layout->attachments.size();
    if (views->size() < count) throw Fault("A framebuffer has fewer attachments than its render pass.");
    // Vulkan neither loads nor stores an attachment that no subpass uses.
    std::vector<std::optional<std::uint32_t>> view_masks(count);
    views_.spend(count);
    for (const SubpassLayout& subpass : run.layout->subpasses) {
        views_.spend(1 + subpass.colors.size() + subpass.inputs.size());
        subpass.for_each_attachment([&](std::uint32_t index) {
            view_masks[index] = view_masks[index].value_or(0) | subpass.view_mask;
        });
    }
    run.views.resize(count);
    for (std::size_t index = 0; index < count; ++index) {
        if (!view_masks[index]) continue;
        run.views[index] = rendered_part(objects_.images.views.need((*views)[index], "image view"),
                                         pass.layers, *view_masks[index]);
    }
    // The pass reads its fragment density map, which matters if the frame draws that too.
    const std::uint32_t map = run.layout->density_map;
    if (const ImageView* view = map < count ? objects_.images.views.find((*views)[map]) : nullptr)
        bound_.add(
            {std::make_shared<const std::vector<BoundView>>(1, BoundView{*view, DescriptorKind::Sampled})});
    start_subpass(run);
    return pass;
}

void FramePlayer::start_subpass(RenderPassRun& run) {
    const std::size_t index = run.subpasses.size();
    if (index == run.layout->subpasses.size()) throw Fault("A render pass goes past its last subpass.");
    passes_.spend(1);
    run.subpasses.emplace_back().colors.resize(run.layout->subpasses[index].colors.size());
}

void FramePlayer::play(const command::BeginPass& begin) {
    const PassBeginning& beginning = *begin.beginning;
    // A suspended pass and its resumptions are one render pass: nothing is stored or loaded between them.
    if (!beginning.resuming) {
        pass_ = open_pass(beginning);
    } else if (!pass_ || !pass_->suspended) {
        throw Fault("A render pass is resumed, but none is suspended.");
    } else if (const auto& last = beginning.dynamic_layout;
               last->attachments.size() == pass_->run.views.size()) {
        // The parts should agree. Where they do not, it is the last one that stores.
        auto layout = std::make_shared<RenderPassLayout>(*pass_->run.layout);
        views_.spend(last->attachments.size());
        for (std::size_t i = 0; i < last->attachments.size(); ++i) {
            layout->attachments[i].main.store = last->attachments[i].main.store;
            layout->attachments[i].stencil.store = last->attachments[i].stencil.store;
        }
        pass_->run.layout = std::move(layout);
    }
    pass_->suspending = beginning.suspending;
    pass_->suspended = false;
}

void FramePlayer::play(const command::NextSubpass& /*next*/) {
    RenderPassRun& run = inside_pass("vkCmdNextSubpass").run;
    run.subpasses.back().bound = bound_.take();
    start_subpass(run);
}

void FramePlayer::play(const command::EndPass& /*end*/) {
    OpenPass& pass = inside_pass("the end of a render pass");
    pass.suspended = pass.suspending;
    if (pass.suspended) return;
    pass.run.subpasses.back().bound = bound_.take();
    while (pass.run.subpasses.size() < pass.run.layout->subpasses.size()) start_subpass(pass.run);
    pass.run.area = area_in_texels(pass.run);
    trace_.steps.emplace_back(std::move(pass.run));
    pass_.reset();
}

void FramePlayer::draw(const command::Draw& draws, Bindings& bindings) {
    SubpassRun& subpass = inside_pass("a draw").run.subpasses.back();
    if (subpass.draws.count == 0) subpass.label = labels_.outermost_new();
    labels_.settle();
    work_.spend(subpass.colors.size());
    note_tests(bindings.tests(), subpass);
    bindings.note_draw(draws, collect(graphics_bind_point, bindings), subpass);
}

void FramePlayer::play(const command::ClearAttachments& clear) {
    OpenPass& pass = inside_pass("vkCmdClearAttachments");
    SubpassRun& subpass = pass.run.subpasses.back();
    // With multiview, a clear names layer 0 and reaches every view.
    const bool multiview = pass.run.layout->subpasses[pass.run.subpasses.size() - 1].view_mask != 0;
    work_.spend(clear.lists->regions.size() + clear.lists->targets.size());
    const bool whole = std::ranges::any_of(clear.lists->regions, [&](const auto& region) {
        return contains(region.rect, pass.run.area) &&
               (multiview || (region.layer == 0 && region.layers >= pass.layers));
    });
    const auto note = [&](Activity& activity) {
        activity.written = true;
        activity.cleared_first = activity.cleared_first || (whole && subpass.draws.count == 0);
    };
    for (const auto& region : clear.lists->regions) subpass.drawn = box_around(subpass.drawn, region.rect);
    for (const command::ClearAttachments::Target& target : clear.lists->targets) {
        if (target.color_slot < subpass.colors.size()) note(subpass.colors[target.color_slot]);
        if (target.depth) note(subpass.depth);
        if (target.stencil) note(subpass.stencil);
    }
}

void FramePlayer::dispatch(const command::Dispatch& dispatch, Bindings& bindings) {
    if (pass_ && !pass_->suspended) {
        // With VK_QCOM_tile_shading, a dispatch runs on each tile and may read any attachment there.
        SubpassRun& subpass = pass_->run.subpasses.back();
        subpass.depth.read = subpass.stencil.read = true;
        subpass.drawn = pass_->run.area;
        collect(dispatch.bind_point, bindings);
        return;
    }
    DispatchRun run{start_step()};
    passes_.spend(1);
    collect(dispatch.bind_point, bindings);
    run.bound = bound_.take();
    trace_.steps.emplace_back(std::move(run));
}

void FramePlayer::play_generated(Bindings& bindings) {
    if (!pass_) return dispatch({}, bindings);
    draw({}, bindings);
    note_tests(all_tests, pass_->run.subpasses.back());
}

void FramePlayer::play(const command::MovePixels& transfer) {
    TransferRun run{start_step(), transfer.type};
    passes_.spend(1);
    for (const RecordedRegion& region : transfer.regions)
        add_transfer_regions(region, objects_.images, run.regions);
    views_.spend(std::max(run.regions.size(), transfer.regions.size()));
    trace_.steps.emplace_back(std::move(run));
}

void FramePlayer::play(const command::Discard& discard) {
    const auto* image = objects_.images.images.find(discard.image);
    if (image == nullptr) return;
    views_.spend(1);
    Subresources part = discard.part;
    if ((*image)->volume) part.layers = unused;
    trace_.steps.emplace_back(DiscardRun{view_of(*image, part), discard.belief});
}

void FramePlayer::play(const command::Unknown& unknown) {
    if (trace_.hidden_reads == HiddenReads::No) trace_.unknown_call = unknown.name;
    hide_reads(HiddenReads::UnknownCall);
}

}  // namespace tilecost::capture::vulkan
