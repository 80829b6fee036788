#include "model/compiler/fold_resolves.hpp"

#include <algorithm>

#include "model/frame/decisive_globals.hpp"

namespace tilecost::compiler {
namespace {

using LastUsers = Table<ResourceId, std::optional<PassId>>;

bool try_fold(Frame& frame, Pass& command, const LastUsers& last_users) {
    if (command.type != PassType::Resolve || command.textures.size() != 2) return false;
    const bool source_first = command.textures[0].access == Access::Read;
    const Use& source = command.textures[source_first ? 0 : 1];
    const Use& target = command.textures[source_first ? 1 : 0];
    const Extent size = extent_of(frame, frame.resources[source.resource], source.range.mip);
    const std::optional<PassId> drawer = last_users[source.resource];
    if (source.access != Access::Read || target.access != Access::WriteAll ||
        source.resource == target.resource ||
        size != extent_of(frame, frame.resources[target.resource], target.range.mip) || !drawer ||
        last_users[target.resource] >= drawer) {
        return false;
    }
    Pass& pass = frame.passes[*drawer];
    const auto drawn = std::ranges::find(pass.color, source.view(), &Use::view);
    if (pass.type != PassType::Raster || pass.render_area || drawn == pass.color.end() || drawn->resolve_to ||
        !drawn->declared) {
        return false;
    }
    drawn->resolve_to = target.view();
    return true;
}

}  // namespace

std::optional<FoldedFrame> fold_resolves(const Frame& frame) {
    if (std::ranges::find(frame.passes.rows, PassType::Resolve, &Pass::type) == frame.passes.end())
        return std::nullopt;
    FoldedFrame result{frame};
    LastUsers last_users(frame.resources.size());
    const DecisiveGlobals globals(frame, Table<PassId, bool>(frame.passes.size(), true));
    for (const PassId id : frame.passes.ids()) {
        const Pass& pass = frame.passes[id];
        if (try_fold(result.frame, result.frame.passes[id], last_users)) {
            result.frame.passes[id].textures.clear();
            result.folded.push_back(id);
        }
        for_each_use(pass, [&](const Use& use, Role /*role*/) {
            last_users[use.resource] = id;
            if (use.resolve_to) last_users[use.resolve_to->resource] = id;
        });
        for (const ResourceId global : globals.read_by(id)) last_users[global] = id;
    }
    if (result.folded.empty()) return std::nullopt;
    return result;
}

}  // namespace tilecost::compiler
