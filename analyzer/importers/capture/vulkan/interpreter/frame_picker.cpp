#include "analyzer/importers/capture/vulkan/interpreter/frame_picker.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace tilecost::vulkan {
namespace {

bool has_render_pass(const Trace& trace) {
    return std::ranges::any_of(trace.steps,
                               [](const Step& step) { return std::holds_alternative<RenderPassRun>(step); });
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
        if (!wanted_ || *wanted_ == current_.number) player_.emplace(objects_);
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
    if (current_.error || has_render_pass(current_.trace)) kept_ = std::move(current_);
}

const Trace& FramePicker::chosen() const {
    if (kept_ && kept_->error) std::rethrow_exception(kept_->error);
    if (kept_) return kept_->trace;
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
        throw Fault(fmt::format("Frame {} of {} submits no render pass.", *wanted_, ended_),
                    "Choose another with --frame, or leave the option out for the last frame that draws.");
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

}  // namespace tilecost::vulkan
