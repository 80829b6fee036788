
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

#include "analyzer/importers/capture/declarations/declarations.hpp"
#include "analyzer/importers/frame_file/frame_limits.hpp"
#include "model/frame/attachments.hpp"

namespace tilecost::capture {
namespace {

std::string hidden_reads_text(HiddenReads why, const std::string& unknown_call) {
    const std::string effect = ", so what shaders read is unknown and no store is called unread.";
    switch (why) {
        case HiddenReads::LostTemplateData:
            return "The file lacks the contents of descriptor update templates" + effect +
                   " gfxrecon-convert 1.0 keeps them.";
        case HiddenReads::DescriptorBuffers: return "The program uses descriptor buffers" + effect;
        case HiddenReads::LostPush:
            return "The file lacks descriptors that the program pushes, as gfxrecon-convert drops "
                   "vkCmdPushDescriptorSetWithTemplate without its KHR suffix" +
                   effect;
        case HiddenReads::UnknownCall:
            return fmt::format(
                "The frame calls {}, which tilecost does not know, so what it reads is unknown and no "
                "store is called unread.",
                unknown_call);
        case HiddenReads::HostCopy:
            return "The CPU copies one of the frame's images, or can read a linear one, at a time that the "
                   "capture does not show, so no store is called unread.";
        case HiddenReads::ViewHandle:
            return "The program takes the handle of one of the frame's images (VK_NVX_image_view_handle)" +
                   effect;
        case HiddenReads::AliasedMemory:
            return "One of the frame's images is read through another image in the same memory, so no store "
                   "is called unread.";
        case HiddenReads::UnwrittenSet:
            return "The frame binds a descriptor set that the file never fills" + effect;
        case HiddenReads::NoSetBound:
            return "The file binds no descriptor set for a draw or dispatch whose pipeline can use images" +
                   effect;
        default: return "The frame binds a descriptor set that the file does not describe" + effect;
    }
}

class FrameDeclarer {
  public:
    explicit FrameDeclarer(const Trace& trace) : trace_(trace), textures_(trace), bound_views_(textures_) {}

    Frame declare() && {
        // The frame repeats: a first run shows what the last frame left in memory and what it threw away.
        declare_steps();
        textures_.repeat_frame();
        declare_steps();
        frame_.compiler = Compiler::Ideal;
        frame_.provenance = {.api = trace_.api, .ships_captured = true, .sizes_observed = true};
        if (trace_.api == Api::Gles) frame_.platform = Platform::AndroidGles;
        state_assumptions();
        choose_resolution();
        declare_outside_readers(trace_, textures_, frame_);
        fit_samples_to_drawn_corners(textures_, frame_);
        declare_draws(trace_, frame_);
        list_transient_images();
        for (Resource& texture : textures_.resources)
            texture.not_pre_rotated = texture.backbuffer && trace_.not_pre_rotated;
        frame_.resources = std::move(textures_.resources);
        return std::move(frame_);
    }

  private:
    void declare_steps() {
        frame_.passes.rows.clear();
        frame_.passes.rows.reserve(trace_.steps.size());
        frame_.captured = Plan{.source = trace_.api == Api::Gles ? PlanSource::Gles : PlanSource::Vulkan};
        doubted_.clear();
        const Overloaded cases{
            [&](const RenderPassRun& run) {
                for (const ImageView& view : run.views) believe_discards_of(view);
                declare_render_pass(run, textures_, bound_views_, frame_);
            },
            [&](const DispatchRun& run) { declare_dispatch(run); },
            [&](const TransferRun& run) { declare_transfer(run); },
            [&](const DiscardRun& run) { discard(run); },
        };
        Allowance all_uses(limits::uses_in_frame, "uses in a frame");
        for (const TraceStep& step : trace_.steps) {
            const std::size_t first = frame_.passes.size();
            std::visit(cases, step);
            if (frame_.passes.size() > limits::passes) refuse_over_limit(limits::passes, "passes in a frame");
            for (const PassId id : IdRange<PassId>{first, frame_.passes.size()}) {
                std::size_t uses = 0;
                for_each_use(frame_.passes[id], [&](const Use& use, Role) {
                    ++uses;
                    doubted_.erase(use.resource);
                });
                if (uses > limits::uses_in_pass) refuse_over_limit(limits::uses_in_pass, "uses in one pass");
                all_uses.spend(uses + frame_.passes[id].bound.size());
            }
        }
    }

    void add_command(const Labels& labels, Pass pass) {
        pass.name = command_name(labels, pass, textures_.resources);
        frame_.passes.add(std::move(pass));
    }

    void declare_dispatch(const DispatchRun& run) {
        Pass pass{.type = PassType::Compute, .details = PassDetails{.chunks = run.chunks}};
        bound_views_.declare(run.bound, bound_views_.among(run.bound), {}, pass);
        if (run.is_drawing && pass.textures.empty()) return;
        add_command(run.labels, std::move(pass));
    }

    /// An upload with a region for each mip and layer may have more uses than one pass can hold.
    void declare_transfer(const TransferRun& run) {
        for (const TransferRegion& region : run.regions) {
            if (region.written) believe_discards_of(region.view);
        }
        const std::vector<Use> uses = transfer_uses(run, textures_);
        for (std::size_t first = 0; first < uses.size(); first += limits::uses_in_pass) {
            const auto part =
                std::span(uses).subspan(first, std::min(limits::uses_in_pass, uses.size() - first));
            add_command(run.labels, {.type = run.type,
                                     .textures = {part.begin(), part.end()},
                                     .details = PassDetails{.chunks = run.chunks}});
        }
    }

    void discard(const DiscardRun& run) {
        const std::optional<ResourceId> texture = textures_.find(run.view);
        if (!texture) return;
        if (run.belief == Belief::IfDrawnToNext) return doubted_[*texture].push_back(run.view);
        for (const Surface& surface : textures_.surfaces(run.view)) textures_.discard(surface, run.belief);
    }

    void believe_discards_of(const ImageView& drawn_to) {
        const std::optional<ResourceId> texture = textures_.find(drawn_to);
        if (!texture || !doubted_.contains(*texture)) return;
        for (const ImageView& view : std::exchange(doubted_[*texture], {}))
            discard({view, Belief::OfLastFrame});
    }

    void state_assumptions() {
        std::vector<std::string>& notes = frame_.assumptions;
        notes.emplace_back(
            "The frame is taken to repeat: content that it reads before writing comes from the last frame "
            "and is kept, and nothing else reads its images.");
        notes.emplace_back(trace_.api == Api::Gles
                               ? "Each image that the frame writes and that an active sampler names is "
                                 "priced as read once, in full."
                               : "A capture shows which images are bound, not which a shader uses. Each "
                                 "bound image that the frame writes is priced as moved once, in full.");
        HiddenReads hidden = trace_.hidden_reads;
        for (const Image* image : textures_.images) {
            if (hidden == HiddenReads::No) hidden = image->unseen_reader;
        }
        frame_.reads_unknown = hidden != HiddenReads::No;
        if (frame_.reads_unknown) notes.push_back(hidden_reads_text(hidden, trace_.unknown_call));
        for (const std::string& format : textures_.unknown_formats) {
            notes.push_back(
                fmt::format("Images of the format {} are left out, because its size is unknown.", format));
        }
    }

    /// Without a swapchain, the last colour target is the nearest thing to a screen.
    void choose_resolution() {
        for (const Pass& pass : frame_.passes) {
            if (pass.color.empty()) continue;
            const Use& target = pass.color.front();
            frame_.resolution = textures_.images[target.resource]->size_at(target.range.mip);
        }
        const auto found = std::ranges::find_if(textures_.images, &Image::swapchain);
        if (found == textures_.images.end()) return;
        const Image* screen = *found;
        frame_.resolution = screen->size;
        if (!screen->rotated) return;
        frame_.assumptions.push_back(
            fmt::format("The swapchain is pre-rotated: its images are {}x{}, and the player sees {}x{}.",
                        screen->size.width, screen->size.height, screen->size.height, screen->size.width));
    }

    /// Lazily allocated memory is committed after all once the image is loaded or stored.
    void list_transient_images() {
        Table<ResourceId, std::uint8_t> in_memory(textures_.resources.size());
        for (const RenderPass& render_pass : frame_.captured->render_passes) {
            for (const Attachment& entry : render_pass.attachments) {
                if (loads_any_aspect(entry) || stores_any_aspect(entry)) in_memory[entry.view.resource] = 1;
                if (entry.resolve_to) in_memory[entry.resolve_to->resource] = 1;
            }
            for (const EarlyResolve& early : early_resolves(frame_, render_pass))
                in_memory[early.target.resource] = 1;
        }
        for (const ResourceId id : in_memory.ids()) {
            if (textures_.images[id]->transient && in_memory[id] == 0)
                frame_.captured->memoryless.push_back(id);
        }
    }

    const Trace& trace_;
    Textures textures_;
    BoundViews bound_views_;
    /// Discards that count only if the next use of their texture draws or copies to it.
    std::map<ResourceId, std::vector<ImageView>> doubted_;
    Frame frame_;
};

}  // namespace

Frame declare_frame(const Trace& trace) {
    return FrameDeclarer(trace).declare();
}

}  // namespace tilecost::capture
