#include "model/review/gate/name_lookup.hpp"

#include <algorithm>

#include "model/base/names.hpp"

namespace tilecost {

NameLookup::NameLookup(const PricedFrame& side) : frame_(side.frame) {
    const Table<PassId, bool> live = live_passes(frame_, side.priced.plan);
    for (const PassId pass : frame_.passes.ids()) {
        if (live[pass]) live_passes_.push_back(pass);
    }
    for (const Allocation& allocation : side.priced.bill.memory.allocations)
        used_textures_.push_back(allocation.texture);
    std::ranges::sort(used_textures_);
}

std::vector<PassId> NameLookup::passes(std::string_view pattern) const {
    std::vector<PassId> found;
    for (const PassId pass : live_passes_) {
        if (glob_matches(pattern, frame_.passes[pass].name)) found.push_back(pass);
    }
    return found;
}

std::vector<ResourceId> NameLookup::textures(std::string_view pattern) const {
    std::vector<ResourceId> found;
    for (const ResourceId texture : used_textures_) {
        if (glob_matches(pattern, frame_.resources[texture].name)) found.push_back(texture);
    }
    return found;
}

const Pattern* NameLookup::missing_name(const Requirement& requirement) const {
    if (is_about_features(requirement.rule)) return nullptr;
    for (const Pattern& name : requirement.names) {
        if (requirement.rule == GateRule::Memoryless ? textures(name.text).empty()
                                                     : passes(name.text).empty())
            return &name;
    }
    return nullptr;
}

std::vector<std::string_view> declared_names(std::span<const Frame* const> frames, NameKind kind) {
    std::vector<std::string_view> names;
    for (const Frame* frame : frames) {
        if (kind == NameKind::Pass) {
            for (const Pass& pass : frame->passes) names.emplace_back(pass.name);
        } else {
            for (const Resource& resource : frame->resources) {
                if (!resource.is_buffer) names.emplace_back(resource.name);
            }
        }
    }
    std::ranges::sort(names);
    names.erase(std::unique(names.begin(), names.end()), names.end());
    return names;
}

bool matches_any(std::string_view pattern, std::span<const std::string_view> names) {
    return std::ranges::any_of(names, [&](std::string_view name) { return glob_matches(pattern, name); });
}

}  // namespace tilecost
