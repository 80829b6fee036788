#pragma once

#include <optional>
#include <string>

#include "analyzer/importers/capture/value.hpp"
#include "analyzer/importers/capture/vulkan/bindings.hpp"
#include "model/base/limits.hpp"

namespace tilecost::capture::vulkan {

/// Plays one frame's command buffers, in the order in which they are submitted, into a Trace.
class FramePlayer {
  public:
    explicit FramePlayer(Objects& objects) : objects_(objects) {}

    /// `queue_label` stands in where the buffer has no label open. Throws Fault.
    void submit(Handle command_buffer, const std::string& queue_label);

    Trace finish();

  private:
    struct OpenPass {
        RenderPassRun run;
        std::uint32_t layers = 1;
        bool suspending = false;
        bool suspended = false;
    };

    void play_buffer(Handle command_buffer, std::size_t depth);
    void play(const command::BeginPass& begin);
    void play(const command::NextSubpass& next);
    void play(const command::EndPass& end);
    void play(const command::ClearAttachments& clear);
    void play(const command::MovePixels& transfer);
    void play(const command::Discard& discard);
    void play(const command::Unknown& unknown);
    void draw(const command::Draw& draws, Bindings& bindings);
    void dispatch(const command::Dispatch& dispatch, Bindings& bindings);
    void play_generated(Bindings& bindings);

    OpenPass open_pass(const PassBeginning& beginning);
    void start_subpass(RenderPassRun& run);
    OpenPass& inside_pass(const char* what);
    Labels start_step();
    std::vector<BoundSet> collect(std::uint32_t bind_point, Bindings& bindings);
    void hide_reads(HiddenReads why);

    Objects& objects_;
    Trace trace_;
    std::optional<OpenPass> pass_;
    BoundSets bound_;
    LabelStack labels_;
    std::string queue_label_;
    Allowance passes_{limits::passes, "passes in a frame"};
    Allowance work_{100'000'000, "commands and descriptors played in a frame"};
    Allowance views_{2'000'000, "attachments, regions and barriers in a frame"};
};

}  // namespace tilecost::capture::vulkan
