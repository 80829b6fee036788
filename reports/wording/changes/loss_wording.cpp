#include "reports/wording/changes/loss_wording.hpp"

#include <fmt/format.h>

#include "reports/wording/findings.hpp"
#include "reports/wording/phrases.hpp"

namespace tilecost {

std::vector<std::string> loss_sentences(const Frame& frame, const Losses& losses, Units units) {
    constexpr std::size_t most = 3;
    std::vector<std::string> sentences;
    if (losses.screen) sentences.emplace_back("No pass draws to a backbuffer any more.");
    for (const Finding& loss : losses.content) {
        if (sentences.size() < most) sentences.push_back(finding_text(frame, loss, units));
    }
    if (losses.content.size() > most) sentences.emplace_back("`tilecost analyze` lists the other losses.");
    std::vector<std::string> names;
    names.reserve(losses.priceless.size());
    for (const ResourceId id : losses.priceless) names.push_back(frame.resources[id].name);
    if (!names.empty()) {
        sentences.push_back(
            fmt::format("{} {} no format or no size, and so no price. Export the frame again.",
                        listed(names, most), names.size() == 1 ? "has" : "have"));
    }
    if (losses.reads) sentences.emplace_back("The capture no longer shows what shaders read.");
    return sentences;
}

}  // namespace tilecost
