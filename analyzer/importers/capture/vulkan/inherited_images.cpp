#include "analyzer/importers/capture/vulkan/inherited_images.hpp"

namespace tilecost::capture::vulkan {
namespace {

class FirstUses {
  public:
    explicit FirstUses(const Trace& trace) {
        for (const Step& step : trace.steps) std::visit([this](const auto& run) { this->note(run); }, step);
    }

    std::unordered_set<Image*> inherited;
    std::unordered_set<Image*> targets;

  private:
    void read(const ImageView& view) {
        if (!targets.contains(view.image.get())) inherited.insert(view.image.get());
    }

    void note(const std::vector<BoundSet>& sets) {
        for (const BoundSet& set : sets) {
            if (!seen_sets_.insert(set.get()).second) continue;
            for (const BoundView& bound : *set) {
                read(bound.view);
                if (bound.kind == DescriptorKind::Storage) targets.insert(bound.view.image.get());
            }
        }
    }

    void note(const RenderPassRun& run) {
        for (std::size_t i = 0; i < run.views.size(); ++i) {
            const ImageView& view = run.views[i];
            if (!view.image) continue;
            const auto loads = [](const AspectOps& ops) {
                return ops.load == LoadAction::Load && !ops.starts_undefined;
            };
            const AttachmentOps& ops = run.layout->attachments[i];
            if ((loads(ops.main) || loads(ops.stencil)) && !discarded_.contains(view.image.get())) read(view);
            targets.insert(view.image.get());
        }
        for (const SubpassRun& subpass : run.subpasses) note(subpass.bound);
    }

    void note(const DispatchRun& run) { note(run.bound); }

    void note(const TransferRun& run) {
        for (const TransferRegion& region : run.regions) {
            if (region.written) {
                targets.insert(region.view.image.get());
            } else {
                read(region.view);
            }
        }
    }

    void note(const DiscardRun& run) { discarded_.insert(run.view.image.get()); }

    std::unordered_set<const void*> seen_sets_;
    std::unordered_set<const Image*> discarded_;
};

}  // namespace

std::unordered_set<Image*> inherited_images(const Trace& trace) {
    return FirstUses(trace).inherited;
}

std::unordered_set<Image*> target_images(const Trace& trace) {
    return FirstUses(trace).targets;
}

}  // namespace tilecost::capture::vulkan
