#include "reports/wording/phone_load.hpp"

#include <fmt/format.h>

#include "model/cost/bill.hpp"
#include "reports/wording/phrases.hpp"

namespace tilecost {
namespace {

constexpr Bytes guide_megabytes = 100;
constexpr Bytes guide_fps = 60;

}  // namespace

Bytes phone_guide_per_second(Units units) {
    return guide_megabytes * guide_fps * megabyte(units);
}

std::string phone_guide_text() {
    return fmt::format("Arm's guide of {} MB a frame at {} fps", guide_megabytes, guide_fps);
}

std::optional<PhoneLoad> phone_load(const Frame& frame, Bytes bytes, bool is_estimate, Units units) {
    if (frame.platform == Platform::Desktop || bytes == 0) return std::nullopt;
    const Bytes rate = per_second(frame, bytes);
    const Bytes guide = phone_guide_per_second(units);
    // Geometry and material textures need their part too, so render targets should leave half.
    const Tone tone = rate > guide ? Tone::Bad : rate > guide / 2 ? Tone::Warning : Tone::Good;
    const char* verdict =
        tone == Tone::Good ? "That is light for a phone"
        : tone == Tone::Warning
            ? (is_estimate ? "That leaves a phone little room" : "That may leave a phone little room")
            : (is_estimate ? "That is too much for a phone to sustain" : "That is a lot for a phone");
    const std::string percent = percent_text(rate, guide);
    return PhoneLoad{
        percent, fmt::format("{}, against Arm's guide", is_estimate ? "estimated" : "before compression"),
        fmt::format("{}: {} of {}, which must also cover geometry and material textures.{}", verdict, percent,
                    phone_guide_text(),
                    is_estimate ? "" : " Phones compress many of these bytes: --device estimates how many."),
        tone};
}

}  // namespace tilecost
