#include "analyzer/importers/capture/vulkan/frame_picker.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <unordered_set>

namespace tilecost::capture::vulkan {
namespace {

class FirstUses {
  public:
    explicit FirstUses(const Trace& trace) {
        for (const Step& step : trace.steps) std::visit([this](const auto& run) { this->note(run); }, step);
    }

    /// The images that the frame reads before it writes them, and so takes over from an earlier frame.
    std::unordered_set<Image*> inherited;

  private:
    /// A frame that draws one area, mip or layer and reads the others gets those from earlier frames.
    void read(const ImageView& view) {
        Image* image = view.image.get();
        if (inherited.contains(image)) return;
        const auto found = replaced_.find(image);
        const Subresources& part = view.part;
        for (std::uint32_t mip = part.mip; mip < part.mip + part.mips; ++mip) {
            if (found == replaced_.end() || !has_layers(found->second[mip], part)) {
                inherited.insert(image);
                return;
            }
        }
    }

    /// By first layer, the layer after the last.
    using LayerRuns = std::map<std::uint32_t, std::uint32_t>;

    static bool has_layers(const LayerRuns& runs, const Subresources& part) {
        std::uint32_t next = part.layer;
        for (const auto& run : runs) {
            if (run.first <= next) next = std::max(next, run.second);
        }
        return next >= part.layer + part.layers;
    }

    void write(const ImageView& view, bool covers) {
        for (std::uint32_t mip = view.part.mip; covers && mip < view.part.mip + view.part.mips; ++mip) {
            std::uint32_t& stop = replaced_[view.image.get()][mip][view.part.layer];
            stop = std::max(stop, view.part.layer + view.part.layers);
        }
    }

    void note(const std::vector<BoundSet>& sets) {
        for (const BoundSet& set : sets) {
            if (!seen_sets_.insert(set.get()).second) continue;
            for (const BoundView& bound : *set) {
                read(bound.view);
                if (bound.kind == DescriptorKind::Storage) write(bound.view, true);
            }
        }
    }

    void note(const RenderPassRun& run) {
        for (std::size_t i = 0; i < run.views.size(); ++i) {
            const ImageView& view = run.views[i];
            if (!view.image) continue;
            const auto loads = [](const AspectOps& ops) {
                return ops.load == LoadAction::Load && !ops.starts_undefined;
            };
            const AttachmentOps& ops = run.layout->attachments[i];
            if ((loads(ops.main) || loads(ops.stencil)) && !discarded_.contains(view.image.get())) read(view);
            write(view, contains(run.area, area_of(view)));
        }
        for (const SubpassRun& subpass : run.subpasses) note(subpass.bound);
    }

    void note(const DispatchRun& run) { note(run.bound); }

    void note(const TransferRun& run) {
        for (const TransferRegion& region : run.regions) {
            if (region.written) {
                write(region.view, region.size == region.view.image->size_at(region.view.part.mip));
            } else {
                read(region.view);
            }
        }
    }

    void note(const DiscardRun& run) { discarded_.insert(run.view.image.get()); }

    std::map<const Image*, std::map<std::uint32_t, LayerRuns>> replaced_;  ///< by mip
    std::unordered_set<const void*> seen_sets_;
    std::unordered_set<const Image*> discarded_;
};

bool has_render_pass(const Trace& trace) {
    return std::ranges::any_of(trace.steps,
                               [](const Step& step) { return std::holds_alternative<RenderPassRun>(step); });
}

/// The frame is taken to repeat, but images that swap or work that is spread out make frames differ.
void note_readers_in_other_frames(const Trace& trace, std::uint64_t number) {
    const std::unordered_set<Image*> own = FirstUses(trace).inherited;
    for_each_view(trace, [&](const ImageView& view, ViewRole role) {
        Image& image = *view.image;
        if (!is_written(role) || image.last_frame_to_inherit == 0 || own.contains(&image)) return;
        image.other_frame =
            image.last_frame_to_inherit > number ? OutsideReader::LaterFrame : OutsideReader::MaybeLaterFrame;
    });
}

void note_inherited_images(const Trace& trace, std::uint64_t number) {
    const FirstUses uses(trace);
    for (Image* image : uses.inherited) image->last_frame_to_inherit = number;
}

}  // namespace

template <class Action>
void FramePicker::attempt(Action action) {
    if (!player_) return;
    try {
        action(*player_);
    } catch (const Fault& fault) {
        current_.error = std::make_exception_ptr(fault.at(here_()));
        player_.reset();
    }
}

void FramePicker::submit(const std::vector<Handle>& command_buffers, const std::string& queue_label) {
    if (command_buffers.empty()) return;
    if (!begun_) {
        begun_ = true;
        current_ = {ended_ + 1};
        player_.emplace(objects_);
    }
    attempt([&](Player& player) {
        for (const Handle buffer : command_buffers) player.submit(buffer, queue_label);
    });
}

void FramePicker::end_frame() {
    if (!begun_) return;
    begun_ = false;
    ++ended_;
    attempt([&](Player& player) { current_.trace = player.finish(); });
    player_.reset();
    note_inherited_images(current_.trace, current_.number);
    if (wanted_ && *wanted_ != current_.number) return;
    const auto draws = [](const Played& frame) { return frame.error || has_render_pass(frame.trace); };
    if (draws(current_) || (has_work(current_.trace) && !(kept_ && draws(*kept_))))
        kept_ = std::move(current_);
}

const Trace& FramePicker::chosen() {
    if (!kept_) refuse();
    if (kept_->error) std::rethrow_exception(kept_->error);
    // Work after the last present is no frame, but what it reads is read: a screenshot, say.
    attempt([&](Player& player) { note_inherited_images(player.finish(), current_.number); });
    player_.reset();
    note_readers_in_other_frames(kept_->trace, kept_->number);
    return kept_->trace;
}

void FramePicker::refuse() const {
    if (ended_ == 0 && !asset_file.empty()) {
        throw Fault(
            fmt::format(
                "The file has no whole frame. The capture depends on \"{}\", and its conversion stops "
                "early if that file is missing or empty.",
                asset_file),
            "Put the whole .gfxa file beside the .gfxr, and convert again.");
    }
    if (ended_ == 0 && begun_) {
        throw Fault(
            "The file has no whole frame: work is submitted, but no present or frame marker follows. It may "
            "be cut short.",
            "Capture until the frame is on the screen, and convert the whole capture.");
    }
    if (wanted_ && ended_ > 0 && (*wanted_ == 0 || *wanted_ > ended_)) {
        throw Fault(
            fmt::format("There is no frame {}: the file holds {} whole {}.", *wanted_, ended_,
                        ended_ == 1 ? "frame" : "frames"),
            "--frame counts the frames in the file from 1, whatever their numbers were in the program.");
    }
    if (wanted_ && ended_ > 1) {
        throw Fault(
            fmt::format("Frame {} of {} submits no render pass, dispatch or transfer.", *wanted_, ended_),
            "Choose another with --frame, or leave the option out for the last frame that draws.");
    }
    if (ended_ > 0) {
        throw Fault("No frame in the file submits a render pass, dispatch or transfer.",
                    "Capture a frame in which the program draws.");
    }
    throw Fault(
        "The file has no frame with a submitted render pass. It may be cut short.",
        "Capture a frame in which the program draws. If GFXReconstruct wrote a .gfxa file, keep it beside "
        "the .gfxr when you convert.");
}

std::vector<std::string> FramePicker::notes() const {
    std::vector<std::string> notes;
    if (kept_ && ended_ > 1) {
        notes.push_back(fmt::format("This is frame {} of the {} in the capture; --frame chooses another.",
                                    kept_->number, ended_));
    }
    if (begun_) notes.emplace_back("The capture ends in the middle of a later frame, which is left out.");
    return notes;
}

}  // namespace tilecost::capture::vulkan
