#include "model/review/losses.hpp"

#include <algorithm>
#include <set>
#include <string_view>
#include <utility>

#include "model/advice/touch.hpp"
#include "model/compiler/compilation.hpp"
#include "model/frame/attachments.hpp"
#include "model/review/lost_picture.hpp"

namespace tilecost {
namespace {

Finding loss_finding(const LostContent& lost) {
    return {FindingRule::LosesContent,
            Severity::Warning,
            lost.reader,
            lost.resource,
            lost.lost_at,
            0,
            lost.cause};
}

/// A pass that also writes the resource may fill it first, and a global need not be sampled at all.
bool only_looks_at(const Pass& pass, const compiler::Touch& touch) {
    if (touch.access != Access::Read || touch.via == compiler::Via::Global) return false;
    bool looks = touch.via == compiler::Via::RateImage;
    bool fills = false;
    for_each_use(pass, [&](const Use& use, Role /*role*/) {
        if (use.resource != touch.resource) return;
        looks = looks || use.coverage > 0;
        fills = fills || (writes(use.access) && pass.type == PassType::Unsafe);
    });
    return looks && !fills;
}

/// What only the importer saw, such as a discard in the frame before: once for each texture not yet `known`.
std::vector<LostContent> reads_of_discarded(const Frame& frame, const std::vector<Finding>& known) {
    Table<ResourceId, bool> listed(frame.resources.size());
    for (const Finding& loss : known) listed[*loss.resource] = true;
    std::vector<LostContent> lost;
    for (const PassId pass : frame.passes.ids()) {
        for_each_use(frame.passes[pass], [&](const Use& use, Role /*role*/) {
            if (!use.reads_discarded || listed[use.resource]) return;
            listed[use.resource] = true;
            lost.push_back({use.resource, LostContent::Cause::NeverWritten, pass});
        });
    }
    return lost;
}

/// Follows imports from graph to graph and into the next frame, where the plan checker does not look.
class DiscardedImports {
  public:
    DiscardedImports(const Frame& frame, const Plan& plan)
        : frame_(frame),
          plan_(plan),
          first_(advice::first_declarations(frame)),
          indices_(render_pass_indices(frame, plan)),
          discards_(frame.resources.size()) {}

    std::vector<LostContent> find() && {
        const Table<PassId, bool> live = live_passes(frame_, plan_);
        for (const bool next_frame : {false, true}) {
            Table<ResourceId, bool> opened(frame_.resources.size());
            for (const PassId pass : frame_.passes.ids()) {
                if (!live[pass]) continue;
                advice::for_each_touch(frame_, pass, [&](const advice::Touch& touch) {
                    const ResourceId id = touch.view.resource;
                    if (!frame_.resources[id].imported) return;
                    if (!opened[id]) open(touch, next_frame);
                    opened[id] = true;
                    if (!next_frame) leave(touch);
                });
            }
        }
        return std::move(lost_);
    }

  private:
    struct Discard {
        PassId at{};
        View view;
        bool keeps_resolved = false;
    };

    [[nodiscard]] const Attachment* attachment_of(const advice::Touch& touch) const {
        const std::optional<std::uint32_t> index = indices_[touch.pass];
        return index && touch.is_attachment() ? find_attachment(plan_.render_passes[*index], touch.view)
                                              : nullptr;
    }

    void open(const advice::Touch& touch, bool next_frame) {
        const ResourceId id = touch.view.resource;
        const Resource& texture = frame_.resources[id];
        const std::optional<Discard> discard = std::exchange(discards_[first_[id]], std::nullopt);
        if (!discard || !overlap({id, discard->view.range}, touch.view)) return;
        const Attachment* attachment = attachment_of(touch);
        const bool samples = touch.way == advice::Touch::Way::Shader && touch.use->access == Access::Read &&
                             (texture.bind_ms || !discard->keeps_resolved);
        // Pipelines load scratch targets that they never clear, and need nothing from them.
        const bool is_scratch = texture.backbuffer || (next_frame && texture.persistent != true);
        const bool loads = attachment != nullptr && attachment->load == LoadAction::Load && !is_scratch;
        if (samples || loads)
            lost_.push_back({id, LostContent::Cause::DiscardedImport, touch.pass, discard->at});
    }

    void leave(const advice::Touch& touch) {
        const ResourceId id = touch.view.resource;
        const Attachment* attachment = attachment_of(touch);
        std::optional<Discard>& discard = discards_[first_[id]];
        if (touch.writes) discard.reset();
        if (attachment == nullptr || !frame_.resources[id].discard || stores_samples(attachment->store) ||
            attachment->store == StoreAction::None) {
            return;
        }
        const bool resolved = resolves(attachment->store) && !attachment->resolve_to;
        if (!resolved || !frame_.resources[id].auto_resolve)
            discard = Discard{touch.pass, touch.view, resolved};
    }

    const Frame& frame_;
    const Plan& plan_;
    Table<ResourceId, ResourceId> first_;
    Table<PassId, std::optional<std::uint32_t>> indices_;
    Table<ResourceId, std::optional<Discard>> discards_;
    std::vector<LostContent> lost_;
};

std::vector<LostContent> discarded_imports(const Frame& frame, const Plan& plan) {
    const auto is_discarded = [](const Resource& resource) { return resource.imported && resource.discard; };
    if (std::ranges::none_of(frame.resources, is_discarded)) return {};
    return DiscardedImports(frame, plan).find();
}

/// The first read of each resource that no pass has written: a loss, or a note if the texture is cleared.
std::vector<Finding> find_unwritten_reads(const Frame& frame, const Plan& shipped,
                                          const compiler::Versions& versions) {
    const Table<PassId, bool> live = live_passes(frame, shipped);
    const auto indices = render_pass_indices(frame, shipped);
    Table<ResourceId, bool> settled(frame.resources.size());
    std::vector<Finding> findings;
    for (const PassId pass : frame.passes.ids()) {
        for_each_use(frame.passes[pass], [&](const Use& use, Role /*role*/) {
            if (!use.declared && writes(use.access)) settled[use.resource] = true;
        });
        for (const compiler::Touch& touch : versions.of(pass)) {
            const Resource& resource = frame.resources[touch.resource];
            if (!versions.is_first(touch.before) || !live[pass] || settled[touch.resource] ||
                resource.imported || resource.transient ||
                (resource.clear && touch.on_tile && is_output(touch.role))) {
                continue;
            }
            // A compiler clears what nothing has written. A capture loads it all the same.
            const bool is_loaded =
                touch.on_tile && reads(touch.access) && indices[pass] &&
                std::ranges::any_of(shipped.render_passes[*indices[pass]].attachments,
                                    [&](const Attachment& attachment) {
                                        return attachment.view.resource == touch.resource &&
                                               attachment.load == LoadAction::Load;
                                    });
            if (!(is_loaded && ships_captured(frame)) && !only_looks_at(frame.passes[pass], touch)) continue;
            settled[touch.resource] = true;
            findings.push_back(
                resource.clear ? Finding{FindingRule::ReadsOnlyClear, Severity::Note, pass, touch.resource}
                               : loss_finding({touch.resource, LostContent::Cause::NeverWritten, pass}));
        }
    }
    return findings;
}

}  // namespace

ContentCheck check_content(const Frame& frame, const Plan& shipped) {
    const compiler::Versions versions = compiler::versions_as_declared(frame);
    ContentCheck check{.by_plan = compiler::find_lost_content(frame, shipped, versions)};
    std::set<std::pair<ResourceId, std::optional<PassId>>> listed;
    const auto add = [&](const Finding& found) {
        if (!is_loss(found)) return check.notes.push_back(found);
        if (listed.emplace(*found.resource, found.pass).second) check.losses.push_back(found);
    };
    if (const std::optional<LostContent> picture = find_lost_picture(frame, shipped))
        add(loss_finding(*picture));
    for (const Finding& read : find_unwritten_reads(frame, shipped, versions)) add(read);
    for (const LostContent& lost : check.by_plan) add(loss_finding(lost));
    for (const LostContent& lost :
         ships_captured(frame) ? reads_of_discarded(frame, check.losses) : discarded_imports(frame, shipped))
        add(loss_finding(lost));
    return check;
}

std::vector<Finding> new_losses(const Frame& old_frame, const Plan& old_shipped, const Frame& frame,
                                const Plan& shipped) {
    std::vector<Finding> losses = find_losses(frame, shipped);
    if (losses.empty()) return losses;
    // Passes are renamed and moved more often than textures, so a loss is known by its texture and cause.
    const auto key = [](const Frame& of, const Finding& loss) {
        return std::pair<std::string_view, std::optional<LostContent::Cause>>(
            of.resources[*loss.resource].name, loss.loss);
    };
    std::multiset<std::pair<std::string_view, std::optional<LostContent::Cause>>> known;
    for (const Finding& loss : find_losses(old_frame, old_shipped)) known.insert(key(old_frame, loss));
    std::vector<Finding> added;
    for (Finding& loss : losses) {
        const auto twin = known.find(key(frame, loss));
        if (twin == known.end()) {
            added.push_back(std::move(loss));
        } else {
            known.erase(twin);
        }
    }
    return added;
}

}  // namespace tilecost
