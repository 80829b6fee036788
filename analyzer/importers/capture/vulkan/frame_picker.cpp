#include "analyzer/importers/capture/vulkan/frame_picker.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <unordered_map>
#include <unordered_set>

namespace tilecost::capture::vulkan {
namespace {

class FirstUses {
  public:
    explicit FirstUses(const Trace& trace) {
        for (const TraceStep& step : trace.steps)
            std::visit([this](const auto& run) { this->note(run); }, step);
    }

    /// The images that the frame reads before it writes them, and so takes over from an earlier frame.
    std::unordered_set<Image*> inherited;
    /// Those that it reads when they were not the last to write their memory.
    std::unordered_set<std::shared_ptr<const Image>> aliases_read;

  private:
    /// A frame that draws one area, mip or layer and reads the others gets those from earlier frames.
    void read(const ImageView& view) {
        Image* image = view.image.get();
        if (image->aliased_at && last_writers_[*image->aliased_at] != image) aliases_read.insert(view.image);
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
        if (view.image->aliased_at) last_writers_[*view.image->aliased_at] = view.image.get();
        for (std::uint32_t mip = view.part.mip; covers && mip < view.part.mip + view.part.mips; ++mip) {
            std::uint32_t& stop = replaced_[view.image.get()][mip][view.part.layer];
            stop = std::max(stop, view.part.layer + view.part.layers);
        }
    }

    void note(const BoundView& bound) {
        read(bound.view);
        if (bound.kind == DescriptorKind::Storage) write(bound.view, true);
    }

    void note(const std::vector<BoundSet>& sets) {
        for (const BoundSet& set : sets) {
            const auto [seen, is_new] = aliases_in_sets_.try_emplace(set.get());
            if (!is_new) {
                looks_.spend(seen->second.size());
                for (const BoundView* bound : seen->second) note(*bound);
                continue;
            }
            for (const BoundView& bound : *set) {
                note(bound);
                if (bound.view.image->aliased_at) seen->second.push_back(&bound);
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
    /// Of a set that is bound again, only these views can show something new.
    std::unordered_map<const void*, std::vector<const BoundView*>> aliases_in_sets_;
    Allowance looks_{limits::subresource_accesses, "looks at images that share memory in a frame"};
    std::map<MemoryPlace, const Image*> last_writers_;
    std::unordered_set<const Image*> discarded_;
};

bool has_render_pass(const Trace& trace) {
    return std::ranges::any_of(
        trace.steps, [](const TraceStep& step) { return std::holds_alternative<RenderPassRun>(step); });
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

void FramePicker::note_reads(const Trace& trace) {
    const FirstUses uses(trace);
    for (Image* image : uses.inherited) image->last_frame_to_inherit = current_.number;
    for (const std::shared_ptr<const Image>& image : uses.aliases_read) {
        check_object_count(alias_readers_.size());
        alias_readers_[image] = current_.number;
    }
}

/// The frame is taken to repeat, but images that swap or work that is spread out make frames differ.
void FramePicker::note_other_readers(const Played& frame) const {
    const std::unordered_set<Image*> own = FirstUses(frame.trace).inherited;
    std::map<MemoryPlace, const Image*> readers;  // null for several
    for (const auto& read : alias_readers_) {
        const Image& image = *read.first;
        // An allocator hands out the memory of a destroyed image again.
        const bool is_gone = image.frames_before_destroyed.value_or(frame.number) < frame.number;
        if (is_gone && read.second < frame.number) continue;
        const auto placed = readers.try_emplace(*image.aliased_at, &image);
        if (!placed.second) placed.first->second = nullptr;
    }
    for_each_view(frame.trace, [&](const ImageView& view, ViewRole role) {
        if (!is_written(role)) return;
        Image& image = *view.image;
        const auto alias = image.aliased_at ? readers.find(*image.aliased_at) : readers.end();
        if (alias != readers.end() && alias->second != &image)
            image.unseen_reader = HiddenReads::AliasedMemory;
        if (image.last_frame_to_inherit == 0 || own.contains(&image)) return;
        image.other_frame = image.last_frame_to_inherit > frame.number ? OutsideReader::LaterFrame
                                                                       : OutsideReader::MaybeLaterFrame;
    });
}

void FramePicker::submit(const std::vector<Handle>& command_buffers, const std::string& queue_label) {
    if (command_buffers.empty()) return;
    if (!begun_) {
        begun_ = true;
        current_ = {ended_ + 1};
        player_.emplace(objects_);
    }
    attempt([&](FramePlayer& player) {
        for (const Handle buffer : command_buffers) player.submit(buffer, queue_label);
    });
}

void FramePicker::end_frame() {
    if (!begun_) return;
    begun_ = false;
    ++ended_;
    attempt([&](FramePlayer& player) { current_.trace = player.finish(); });
    player_.reset();
    note_reads(current_.trace);
    if (wanted_ && *wanted_ != current_.number) return;
    const auto draws = [](const Played& frame) { return frame.error || has_render_pass(frame.trace); };
    if (draws(current_) || (has_work(current_.trace) && !(kept_ && draws(*kept_))))
        kept_ = std::move(current_);
}

const Trace& FramePicker::chosen() {
    if (!kept_) refuse();
    if (kept_->error) std::rethrow_exception(kept_->error);
    // Work after the last present is no frame, but what it reads is read: a screenshot, say.
    attempt([&](FramePlayer& player) { note_reads(player.finish()); });
    player_.reset();
    note_other_readers(*kept_);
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
