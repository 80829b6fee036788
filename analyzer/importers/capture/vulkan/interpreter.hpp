#pragma once

#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "analyzer/importers/capture/vulkan/frame_picker.hpp"
#include "analyzer/importers/capture/vulkan/origin.hpp"

namespace tilecost::capture::vulkan {

struct Interpreter;
using Handler = void (*)(Interpreter&, Value args);

struct CallHandler {
    std::string_view name;  ///< without KHR or EXT
    Handler handler;
};

/// The vkCmd calls, which only record.
std::vector<CallHandler> command_handlers();
/// Those that set what a draw's counts and area depend on.
std::vector<CallHandler> draw_state_handlers();
/// Extensions keep adding draws, dispatches and more, so these go by family. Null for a harmless one.
Handler handler_of_family(std::string_view call);

/// A Vulkan device, as far as images go. Both readers feed it their calls in file order.
struct Interpreter : CallSink {
    Interpreter(std::optional<std::uint32_t> wanted_frame, std::function<Place()> here)
        : frames(objects, wanted_frame, std::move(here)) {}

    bool wants(std::string_view name) override;
    void run(Value args) override;
    void end_frame();

    Objects objects;
    FramePicker frames;
    Origin origin;
    LabelStack queue_labels;
    /// A trimmed capture first recreates the program's state, with submits that belong to no frame.
    bool rebuilding_state = false;
    std::string_view call;  ///< the one that is running
    Handler handler = nullptr;
};

}  // namespace tilecost::capture::vulkan
