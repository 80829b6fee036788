
#include <fmt/format.h>

#include <algorithm>

#include "analyzer/importers/capture/declarations/declarations.hpp"

namespace tilecost::capture {
namespace {

std::string subresource_name(const View& view, const Table<ResourceId, Resource>& textures) {
    const Range& range = view.range;
    std::string name = textures[view.resource].name;
    if (range.mip > 0) name += fmt::format(" mip {}", range.mip);
    if (range.slice != Range::every_layer && range.slice_count == 1)
        name += fmt::format(" layer {}", range.slice);
    return name;
}

std::string drawing_name(const Pass& pass, const Table<ResourceId, Resource>& textures) {
    const Use* target = !pass.color.empty() ? &pass.color.front() : pass.depth ? &*pass.depth : nullptr;
    if (target == nullptr) return "Draw without targets";
    return "Draw to " + subresource_name(target->resolve_to.value_or(target->view()), textures);
}

std::string command_description(const Pass& pass, const Table<ResourceId, Resource>& textures) {
    const auto target = std::ranges::find_if(pass.textures, writes_any_aspect);
    const auto source = std::ranges::find_if_not(pass.textures, writes_any_aspect);
    const std::string to = target == pass.textures.end() ? "" : subresource_name(target->view(), textures);
    const std::string from = source == pass.textures.end() ? "" : subresource_name(source->view(), textures);
    switch (pass.type) {
        case PassType::Compute: return to.empty() ? "Dispatch" : "Dispatch to " + to;
        case PassType::Clear: return "Clear " + to;
        case PassType::Blit: return to.empty() ? "Blit from " + from : "Blit to " + to;
        case PassType::Resolve: return to.empty() ? "Resolve from " + from : "Resolve to " + to;
        default: return to.empty() ? "Read back " + from : from.empty() ? "Upload to " + to : "Copy to " + to;
    }
}

/// A label that was open before may span the whole frame, so alone it would not tell passes apart.
std::string within(const std::string& around, const std::string& description) {
    return around.empty() ? description : around + ": " + description;
}

}  // namespace

std::string subpass_name(const RenderPassRun& run, std::size_t index, const Pass& pass,
                         const Table<ResourceId, Resource>& textures) {
    const std::string& inner = run.subpasses[index].label;
    const std::string& outer = run.labels.own.empty() ? run.object_name : run.labels.own;
    if (outer.empty() && !inner.empty()) return inner;
    std::string name = outer.empty() ? within(run.labels.around, drawing_name(pass, textures)) : outer;
    if (run.subpasses.size() == 1) return name;
    return inner.empty() ? fmt::format("{} (subpass {})", name, index + 1) : name + ": " + inner;
}

std::string command_name(const Labels& labels, const Pass& pass,
                         const Table<ResourceId, Resource>& textures) {
    return labels.own.empty() ? within(labels.around, command_description(pass, textures)) : labels.own;
}

}  // namespace tilecost::capture
