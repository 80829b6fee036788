#pragma once

#include <cstdint>
#include <exception>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "analyzer/importers/capture/vulkan/player.hpp"

namespace tilecost::capture::vulkan {

/// Counts a file's frames and keeps the one that is wanted, so that memory does not grow with their number.
class FramePicker {
  public:
    /// `wanted` counts from 1; without it, the last frame with a render pass, else with any work. `here` is
    /// the reader's place.
    FramePicker(Objects& objects, std::optional<std::uint32_t> wanted, std::function<Place()> here)
        : objects_(objects), wanted_(wanted), here_(std::move(here)) {}

    void submit(const std::vector<Handle>& command_buffers, const std::string& queue_label);

    /// Ignored if nothing was submitted since the last: a frame may present to several windows.
    void end_frame();

    [[nodiscard]] std::uint64_t ended() const { return ended_; }

    /// Once the file is read. Throws Fault, or the InputError that playing the frame met.
    [[nodiscard]] const Trace& chosen();

    /// Sentences for the report on which frame this is.
    [[nodiscard]] std::vector<std::string> notes() const;

    /// The .gfxa file that the capture depends on, if any.
    std::string asset_file;

  private:
    struct Played {
        std::uint64_t number = 0;
        Trace trace;
        std::exception_ptr error;  ///< matters only if this frame is chosen
    };

    template <class Action>
    void attempt(Action action);

    void note_reads(const Trace& trace);
    void note_other_readers(const Played& frame) const;
    [[noreturn]] void refuse() const;

    Objects& objects_;
    std::optional<std::uint32_t> wanted_;
    std::function<Place()> here_;
    std::uint64_t ended_ = 0;
    bool begun_ = false;
    std::optional<FramePlayer> player_;
    Played current_;
    std::optional<Played> kept_;
    /// The images that a frame reads when they were not the last to write their memory, and the last such
    /// frame.
    std::map<std::shared_ptr<const Image>, std::uint64_t> alias_readers_;
};

}  // namespace tilecost::capture::vulkan
