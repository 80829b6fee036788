#pragma once

#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "analyzer/importers/capture/vulkan/interpreter/frame_picker.hpp"
#include "analyzer/importers/capture/vulkan/interpreter/origin.hpp"

namespace tilecost::vulkan {

struct Interpreter;
using Handler = void (*)(Interpreter&, Value args);

struct CallHandler {
    std::string_view name;  ///< without KHR or EXT
    Handler handler;
};

/// Null for a call that has no bearing on the frame, known or not.
Handler find_handler(std::string_view call);

/// The vkCmd calls, which only record.
std::vector<CallHandler> command_handlers();
void record_draw(Interpreter& interpreter, Value args);

/// A Vulkan device, as far as images go. Both readers feed it their calls in file order.
struct Interpreter {
    Interpreter(std::optional<std::uint32_t> wanted_frame, std::function<Place()> here)
        : frames(objects, wanted_frame, std::move(here)) {}

    /// Throws a Fault that names the call.
    void run(Handler handler, std::string_view call, Value args);
    void end_frame();

    Objects objects;
    FramePicker frames;
    Origin origin;
    LabelStack queue_labels;
    /// A trimmed capture first recreates the program's state, with submits that belong to no frame.
    bool rebuilding_state = false;
};

}  // namespace tilecost::vulkan
