#include "reports/wording/phone_load.hpp"

#include <fmt/format.h>

#include "model/device/whole_frame.hpp"
#include "reports/wording/amounts.hpp"
#include "reports/wording/phrases.hpp"

#include <algorithm>

namespace tilecost {
std::optional<PhoneLoad> phone_load(const Frame& frame, FrameLoad load, Units units) {
    const auto [bytes, is_estimate, is_lower_bound] = load;
    if (frame.platform == Platform::Desktop || bytes == 0) return std::nullopt;
    const Bytes guide = std::max<Bytes>(1, sustainable_bytes(frame));
    // Geometry and material textures need their part too, so render targets should leave half.
    const Tone tone = bytes > guide ? Tone::Bad : bytes > guide / 2 ? Tone::Warning : Tone::Good;
    const char* verdict =
        tone == Tone::Good
            ? (is_lower_bound ? "What is priced is light for a phone" : "That is light for a phone")
        : tone == Tone::Warning
            ? (is_estimate ? "That leaves a phone little room" : "That may leave a phone little room")
            : (is_estimate ? "That is too much for a phone to sustain" : "That is a lot for a phone");
    const std::string percent = percent_text(bytes, guide);
    return PhoneLoad{
        percent, fmt::format("{}, against Arm's guide", is_estimate ? "estimated" : "before compression"),
        fmt::format("{}: {} of the {} a frame that Arm says one can sustain at {:g} fps. Geometry and "
                    "material textures are not counted here, and must fit in that too.{}",
                    verdict, percent, size_text(guide, units), frame.fps,
                    is_estimate ? "" : " Phones compress render targets: --device estimates how much."),
        tone};
}

}  // namespace tilecost
