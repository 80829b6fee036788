
#include <map>
#include <tuple>

#include "analyzer/importers/capture/declarations/declarations.hpp"

namespace tilecost::capture {
namespace {

/// The regions of one command on the same mip, layers and aspects. An atlas update may have thousands.
struct RegionGroup {
    TransferRegion first;
    std::size_t count = 0;
    double pixels = 0;
};

/// A write that leaves some pixels as they are needs what was there, if anything was.
Access written_access(const TransferRegion& region, bool whole, Textures& textures) {
    bool keeps_content = false;
    for (const Surface& surface : textures.surfaces(region.view)) {
        if (whole) {
            textures.write(surface, ContentState::ThisFrame);
        } else {
            keeps_content = textures.read(surface) || keeps_content;
            textures.contents.replace(surface, ContentState::Discarded, ContentState::ThisFrame);
            textures.contents.replace(surface, ContentState::Dropped, ContentState::ThisFrame);
        }
    }
    return keeps_content ? Access::Write : Access::WriteAll;
}

Use group_use(const RegionGroup& group, Textures& textures) {
    const TransferRegion& region = group.first;
    const Extent mip = region.view.image->size_at(region.view.part.mip);
    const bool whole = region.size == mip;
    const bool reads_discarded = !region.written && !textures.read(region.view);
    Use use = texture_use(textures, region.view,
                          region.written ? written_access(region, whole, textures) : Access::Read);
    use.reads_discarded = reads_discarded;
    if (group.count > 1) {
        use.coverage = group.pixels / (static_cast<double>(mip.width) * mip.height);
    } else if (!whole) {
        use.region = region.size;
    }
    return use;
}

}  // namespace

std::vector<Use> transfer_uses(const TransferRun& run, Textures& textures) {
    std::map<std::tuple<bool, View, bool, bool>, RegionGroup> groups;
    for (const TransferRegion& region : run.regions) {
        if (!textures.find(region.view)) continue;
        const Aspects& aspects = region.view.part.aspects;
        RegionGroup& group =
            groups[{region.written, textures.view(region.view), aspects.main, aspects.stencil}];
        if (group.count++ == 0) group.first = region;
        group.pixels += static_cast<double>(region.size.width) * region.size.height;
    }
    std::vector<Use> uses;
    uses.reserve(groups.size());
    for (const auto& entry : groups) uses.push_back(group_use(entry.second, textures));
    return uses;
}

}  // namespace tilecost::capture
