#include "analyzer/importers/capture/fault.hpp"

#include <fmt/format.h>

namespace tilecost::capture {

void Allowance::refuse() const {
    refuse_over_limit(limit_, what_);
}

void refuse_over_limit(std::size_t limit, std::string_view what) {
    throw Fault(fmt::format("The capture is over the limit of {} {}.", limit, what),
                "Capture one ordinary frame, after the program has finished loading.");
}

Fault cut_short() {
    return Fault("The file ends before the capture does: it is cut short.",
                 "Convert or copy the capture again, and check that the disk is not full.");
}

Fault text_after_end() {
    return Fault("There is more text after the end of the capture.");
}

Fault other_api(std::string_view api) {
    return Fault(
        fmt::format("This is a capture of {}. tilecost reads captures of Vulkan, OpenGL ES and OpenGL.", api),
        "Switch the program to Vulkan (for a Unity player, start it with -force-vulkan) and capture "
        "again. For a Unity project, you can also export the frame with tilecost's Unity package.");
}

}  // namespace tilecost::capture
