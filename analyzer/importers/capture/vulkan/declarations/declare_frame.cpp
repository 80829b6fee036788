#include "analyzer/importers/capture/vulkan/declarations/declare_frame.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "analyzer/importers/capture/vulkan/declarations/declare_render_pass.hpp"
#include "analyzer/importers/capture/vulkan/declarations/declare_transfer.hpp"
#include "analyzer/importers/capture/vulkan/declarations/pass_names.hpp"
#include "analyzer/importers/frame_file/frame_limits.hpp"
#include "model/frame/attachments.hpp"

namespace tilecost::vulkan {
namespace {

/// What the frame's last use of a texture was, and whether any use wrote it.
struct Fate {
    bool written = false;
    bool written_last = false;
};

Table<ResourceId, Fate> fates_in(const Frame& frame, std::size_t textures) {
    Table<ResourceId, Fate> fates(textures);
    for (const Pass& pass : frame.passes) {
        for_each_use(pass, [&](const Use& use, Role /*role*/) {
            const bool wrote = writes(use.access) || writes(use.stencil_access.value_or(Access::None));
            fates[use.resource] = {fates[use.resource].written || wrote, wrote};
            if (use.resolve_to) fates[use.resolve_to->resource] = {true, true};
        });
    }
    return fates;
}

std::string hidden_reads_text(HiddenReads why) {
    const std::string effect = ", so what shaders read is unknown and no store is called unread.";
    switch (why) {
        case HiddenReads::LostTemplateData:
            return "The file lacks the contents of descriptor update templates" + effect +
                   " gfxrecon-convert 1.0 keeps them.";
        case HiddenReads::DescriptorBuffers: return "The program uses descriptor buffers" + effect;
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
        frame_.reads_unknown = trace_.hidden_reads != HiddenReads::No;
        state_assumptions();
        choose_resolution();
        keep_what_crosses_the_frame();
        list_transient_images();
        frame_.resources = std::move(textures_.resources);
        return std::move(frame_);
    }

  private:
    void declare_steps() {
        frame_ = {};
        frame_.captured = Plan{.source = PlanSource::Vulkan};
        const Overloaded cases{
            [&](const RenderPassRun& run) { declare_render_pass(run, textures_, bound_views_, frame_); },
            [&](const DispatchRun& run) { declare_dispatch(run); },
            [&](const TransferRun& run) { declare_transfer(run); },
            [&](const DiscardRun& run) { discard(run.view); },
        };
        Allowance all_uses(limits::uses_in_frame, "uses in a frame");
        for (const Step& step : trace_.steps) {
            const std::size_t first = frame_.passes.size();
            std::visit(cases, step);
            if (frame_.passes.size() > limits::passes) refuse_over_limit(limits::passes, "passes in a frame");
            for (const PassId id : IdRange<PassId>{first, frame_.passes.size()}) {
                std::size_t uses = 0;
                for_each_use(frame_.passes[id], [&](const Use&, Role) { ++uses; });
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
        Pass pass{.type = PassType::Compute};
        bound_views_.declare(bound_views_.among(run.bound), {}, pass);
        add_command(run.labels, std::move(pass));
    }

    /// An upload with a region for each mip and layer may have more uses than one pass can hold.
    void declare_transfer(const TransferRun& run) {
        const std::vector<Use> uses = transfer_uses(run, textures_);
        for (std::size_t first = 0; first < uses.size(); first += limits::uses_in_pass) {
            const auto part =
                std::span(uses).subspan(first, std::min(limits::uses_in_pass, uses.size() - first));
            add_command(run.labels, {.type = run.type, .textures = {part.begin(), part.end()}});
        }
    }

    /// Programs often write UNDEFINED for a layout that they have not tracked, and drivers keep the content.
    /// So a transition is believed only where it gives up what the last frame left.
    void discard(const ImageView& view) {
        if (!textures_.find(view)) return;
        for (const Surface& surface : textures_.surfaces(view)) {
            textures_.contents.replace(surface, Content::LastFrame, Content::Discarded);
        }
    }

    void state_assumptions() {
        std::vector<std::string>& notes = frame_.assumptions;
        notes.emplace_back(
            "The frame is taken to repeat: content that it reads before writing comes from the last frame "
            "and is kept, and nothing else reads its images.");
        notes.emplace_back(
            "A capture shows which images are bound, not which a shader uses. Each bound image that the "
            "frame writes is priced as moved once, in full.");
        if (frame_.reads_unknown) notes.push_back(hidden_reads_text(trace_.hidden_reads));
        for (const std::string& format : textures_.unknown_formats) {
            notes.push_back(
                fmt::format("Images of the format {} are left out, because its size is unknown.", format));
        }
    }

    [[nodiscard]] const Image* swapchain_image() const {
        const auto found = std::ranges::find_if(textures_.images, &Image::swapchain);
        return found == textures_.images.end() ? nullptr : *found;
    }

    /// Without a swapchain, the last colour target is the nearest thing to a screen.
    void choose_resolution() {
        for (const Pass& pass : frame_.passes) {
            if (pass.color.empty()) continue;
            const Use& target = pass.color.front();
            frame_.resolution = textures_.images[target.resource]->size_at(target.range.mip);
        }
        const Image* screen = swapchain_image();
        if (screen == nullptr) return;
        frame_.resolution = screen->size;
        if (!screen->rotated) return;
        frame_.assumptions.push_back(
            fmt::format("The swapchain is pre-rotated: its images are {}x{}, and the player sees {}x{}.",
                        screen->size.width, screen->size.height, screen->size.height, screen->size.width));
    }

    void keep_what_crosses_the_frame() {
        const Table<ResourceId, Fate> fates = fates_in(frame_, textures_.resources.size());
        // A headset's eye buffers are ordinary images, which the compositor reads out of our sight.
        const bool presents = swapchain_image() != nullptr;
        bool guessed_a_result = false;
        for (const ResourceId id : fates.ids()) {
            const Resource& texture = textures_.resources[id];
            const bool may_be_result = !presents && fates[id].written_last && !texture.imported &&
                                       !texture.format->is_depth() && texture.samples == 1;
            if (fates[id].written && !may_be_result) continue;
            if (!textures_.has_content({id, {.mips = texture.mips, .layers = texture.layers}})) continue;
            textures_.keep(id);
            guessed_a_result = guessed_a_result || may_be_result;
        }
        if (!guessed_a_result) return;
        frame_.assumptions.emplace_back(
            "The frame draws to no swapchain, so the colour images that it leaves unread are taken to be its "
            "result.");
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
    Frame frame_;
};

}  // namespace

Frame declare_frame(const Trace& trace) {
    return FrameDeclarer(trace).declare();
}

}  // namespace tilecost::vulkan
