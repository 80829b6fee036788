#include "analyzer/importers/capture/vulkan/inherited_images.hpp"

#include <algorithm>
#include <map>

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
    /// A frame that draws one area, mip or layer and reads the others gets those from earlier frames.
    void read(const ImageView& view) {
        Image* image = view.image.get();
        if (inherited.contains(image)) return;
        const auto found = replaced_.find(image);
        const Subresources& part = view.part;
        for (std::uint32_t mip = part.mip; mip < part.mip + part.mips; ++mip) {
            if (found == replaced_.end() || !has_layers(found->second[mip], part)) {
                inherited.insert(image);
                return;
            }
        }
    }

    /// By first layer, the layer after the last.
    using LayerRuns = std::map<std::uint32_t, std::uint32_t>;

    static bool has_layers(const LayerRuns& runs, const Subresources& part) {
        std::uint32_t next = part.layer;
        for (const auto& run : runs) {
            if (run.first <= next) next = std::max(next, run.second);
        }
        return next >= part.layer + part.layers;
    }

    void write(const ImageView& view, bool covers) {
        targets.insert(view.image.get());
        for (std::uint32_t mip = view.part.mip; covers && mip < view.part.mip + view.part.mips; ++mip) {
            std::uint32_t& stop = replaced_[view.image.get()][mip][view.part.layer];
            stop = std::max(stop, view.part.layer + view.part.layers);
        }
    }

    void note(const std::vector<BoundSet>& sets) {
        for (const BoundSet& set : sets) {
            if (!seen_sets_.insert(set.get()).second) continue;
            for (const BoundView& bound : *set) {
                read(bound.view);
                if (bound.kind == DescriptorKind::Storage) write(bound.view, true);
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
            write(view, contains(run.area, {.size = view.image->size_at(view.part.mip)}));
        }
        for (const SubpassRun& subpass : run.subpasses) note(subpass.bound);
    }

    void note(const DispatchRun& run) { note(run.bound); }

    void note(const TransferRun& run) {
        for (const TransferRegion& region : run.regions) {
            if (region.written) {
                write(region.view, region.size == region.view.image->size_at(region.view.part.mip));
            } else {
                read(region.view);
            }
        }
    }

    void note(const DiscardRun& run) { discarded_.insert(run.view.image.get()); }

    std::map<const Image*, std::map<std::uint32_t, LayerRuns>> replaced_;  ///< by mip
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
