#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "analyzer/importers/capture/vulkan/frame_picker.hpp"

namespace tilecost::capture::vulkan {

/// Who made the capture. Nothing else about the machine is read, least of all its environment.
struct Origin {
    std::string tool;
    std::string application;
    std::string engine;
    std::map<Handle, std::string> device_names;
    Handle device = 0;

    [[nodiscard]] std::vector<OriginEntry> entries() const;
};

/// A Vulkan device, as far as images go. Both readers feed it their calls in file order.
struct Interpreter : CallRouter<Interpreter> {
    Interpreter(std::optional<std::uint32_t> wanted_frame, std::function<Place()> here)
        : frames(objects, wanted_frame, std::move(here)) {}

    static Handler find_handler(std::string_view call);
    /// The vkCmd calls, which only record. Their names are without KHR or EXT.
    static std::vector<Route> command_routes();
    /// Extensions keep adding draws, dispatches and more, so these go by family. Null for a harmless one.
    static Handler handler_of_family(std::string_view call);

    void end_frame() {
        if (!rebuilding_state) frames.end_frame();
    }

    Objects objects;
    FramePicker frames;
    Origin origin;
    LabelStack queue_labels;
    /// A trimmed capture first recreates the program's state, with submits that belong to no frame.
    bool rebuilding_state = false;
};

}  // namespace tilecost::capture::vulkan
