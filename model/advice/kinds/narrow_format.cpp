#include <algorithm>

#include "model/advice/kinds/kind_info.hpp"
#include "model/advice/kinds/kinds.hpp"
#include "model/advice/kinds/texture_groups.hpp"
#include "model/frame/platform_formats.hpp"

namespace tilecost::advice {
namespace {

struct Narrowing {
    std::string_view from;
    std::string_view to;
};

// Formats that phones can draw to. 8-bit colour is left alone: the frame cannot tell which channels it needs.
constexpr auto narrowings = std::to_array<Narrowing>({
    {"R32G32B32A32_SFloat", "R16G16B16A16_SFloat"},
    {"R32G32B32A32_SFloat", "B10G11R11_UFloatPack32"},
    {"R32G32B32_SFloat", "B10G11R11_UFloatPack32"},
    {"R16G16B16A16_SFloat", "B10G11R11_UFloatPack32"},
    {"R16G16B16_SFloat", "B10G11R11_UFloatPack32"},
    {"R16G16B16A16_UNorm", "A2B10G10R10_UNormPack32"},
    {"R16G16B16A16_SNorm", "R8G8B8A8_SNorm"},
    {"R32G32_SFloat", "R16G16_SFloat"},
    {"R16G16_UNorm", "R8G8_UNorm"},
    {"R16G16_SNorm", "R8G8_SNorm"},
    {"R32_SFloat", "R16_SFloat"},
    {"R16_UNorm", "R8_UNorm"},
    {"D32_SFloat_S8_UInt", "D24_UNorm_S8_UInt"},
    {"D32_SFloat_S8_UInt", "D16_UNorm"},
    {"D24_UNorm_S8_UInt", "D16_UNorm"},
    {"D32_SFloat", "D16_UNorm"},
    {"D24_UNorm", "D16_UNorm"},
});

/// A capture shows it, and deferred lighting picks its pixels by stencil. Elsewhere the fix names the loss.
bool needs_stencil(const Survey& survey, ResourceId texture) {
    return std::ranges::any_of(survey[texture].touches, [&](const Touch& touch) {
        if (touch.way != Touch::Way::Output) return false;
        const std::optional<Access> stencil = touch.use->stencil_access;
        const Pass& pass = survey.frame.passes[touch.pass];
        if (stencil) return reads(*stencil);
        return survey.is_capture ? !pass.color.empty() : !pass.inputs.empty();
    });
}

int visibility_of(const Format& wide, const Format& narrow) {
    if (narrow.aspect != wide.aspect) return shows_badly;
    if (wide.block_bytes > 2 * narrow.block_bytes) return shows_plainly;
    // Few people see the step to 32 bits, but below that bands and z-fighting are common.
    return narrow.block_bytes >= 4 ? hardly_shows : shows_plainly;
}

}  // namespace

void propose_narrow_format(const Survey& survey, Changes& out) {
    for (const std::vector<ResourceId>& group : changeable_groups(survey, Tie::Format)) {
        const Format& format = *survey.frame.resources[group.front()].format;
        if (std::ranges::any_of(
                group, [&](ResourceId id) { return survey.frame.resources[id].format != &format; })) {
            continue;
        }
        for (const Narrowing& narrowing : narrowings) {
            if (narrowing.from != format.name) continue;
            const Format* narrow = find_format(narrowing.to);
            if (!has_format(survey.frame.platform, *narrow)) continue;
            if (narrow->aspect != format.aspect &&
                std::ranges::any_of(group, [&](ResourceId id) { return needs_stencil(survey, id); })) {
                continue;
            }
            Change change = change_of_group(survey, group, Method::Narrow);
            change.visibility = visibility_of(format, *narrow);
            for (const ResourceId id : group)
                change.edits.emplace_back(edits::Describe{.texture = id, .format = narrow});
            out.push_back(std::move(change));
        }
    }
}

}  // namespace tilecost::advice
