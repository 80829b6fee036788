#include "analyzer/importers/capture/vulkan/frame_picker.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "analyzer/importers/capture/vulkan/inherited_images.hpp"

namespace tilecost::capture::vulkan {
namespace {

bool has_render_pass(const Trace& trace) {
    return std::ranges::any_of(trace.steps,
                               [](const Step& step) { return std::holds_alternative<RenderPassRun>(step); });
}

bool has_work(const Trace& trace) {
    return !std::ranges::all_of(trace.steps,
                                [](const Step& step) { return std::holds_alternative<DiscardRun>(step); });
}

/// The frame is taken to repeat, but images that swap or work that is spread out make frames differ.
void note_readers_in_other_frames(const Trace& trace, std::uint64_t number) {
    const std::unordered_set<Image*> own = inherited_images(trace);
    for (Image* image : target_images(trace)) {
        if (image->last_frame_to_inherit == 0 || own.contains(image)) continue;
        image->other_frame = image->last_frame_to_inherit > number ? OutsideReader::LaterFrame
                                                                   : OutsideReader::MaybeLaterFrame;
    }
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
    for (Image* image : inherited_images(current_.trace)) image->last_frame_to_inherit = current_.number;
    if (wanted_ && *wanted_ != current_.number) return;
    const auto draws = [](const Played& frame) { return frame.error || has_render_pass(frame.trace); };
    if (draws(current_) || (has_work(current_.trace) && !(kept_ && draws(*kept_))))
        kept_ = std::move(current_);
}

const Trace& FramePicker::chosen() {
    if (!kept_) refuse();
    if (kept_->error) std::rethrow_exception(kept_->error);
    // Work after the last present is no frame, but what it reads is read: a screenshot, say.
    attempt([&](Player& player) {
        const Trace rest = player.finish();
        for (Image* image : inherited_images(rest)) image->last_frame_to_inherit = current_.number;
    });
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
