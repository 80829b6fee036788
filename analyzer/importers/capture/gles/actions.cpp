// The load and store actions of each batch.

#include <algorithm>
#include <set>
#include <tuple>
#include <unordered_map>

#include "analyzer/importers/capture/gles/batches.hpp"

namespace tilecost::capture::gles {
namespace {

/// Which levels, layers and aspects are undefined: from an invalidation to the next write.
class UndefinedContent {
  public:
    [[nodiscard]] bool covers(const ImageView& view, bool stencil) {
        bool all = true;
        for_each_cell(view, stencil, [&](const Cell& cell) { all = all && cells_.contains(cell); });
        return all;
    }

    void set(const ImageView& view, bool stencil, bool undefined) {
        for_each_cell(view, stencil, [&](const Cell& cell) {
            if (undefined) {
                cells_.insert(cell);
            } else {
                cells_.erase(cell);
            }
        });
        if (cells_.size() > most_cells) refuse_over_limit(most_cells, "invalidated mips and layers");
    }

    /// The aspects that the view selects.
    void set(const ImageView& view, bool undefined) {
        if (view.part.aspects.main) set(view, false, undefined);
        if (view.part.aspects.stencil) set(view, true, undefined);
    }

  private:
    using Cell = std::tuple<const Image*, std::uint32_t, std::uint32_t, bool>;
    static constexpr std::size_t most_cells = 2'000'000;

    template <class Visit>
    void for_each_cell(const ImageView& view, bool stencil, Visit visit) {
        const Subresources& part = view.part;
        const std::uint32_t mips = std::min(part.mips, limits::mips);
        const std::uint32_t layers = std::min(part.layers, limits::layers);
        visits_.spend(std::size_t{mips} * layers);
        for (std::uint32_t mip = 0; mip < mips; ++mip) {
            for (std::uint32_t layer = 0; layer < layers; ++layer)
                visit(Cell{view.image.get(), part.mip + mip, part.layer + layer, stencil});
        }
    }

    std::set<Cell> cells_;
    Allowance visits_{limits::subresource_accesses, "looks at mips and layers in a frame"};
};

/// The swap drops the window's depth and stencil, if their last pass is still to run.
void drop_window_depth_at_swap(std::vector<Event>& events) {
    std::unordered_set<const Image*> used_later;
    for (auto event = events.rbegin(); event != events.rend(); ++event) {
        if (const auto* transfer = std::get_if<TransferRun>(&*event)) {
            for (const TransferRegion& region : transfer->regions) {
                if (!region.written) used_later.insert(region.view.image.get());
            }
        }
        auto* batch = std::get_if<Batch>(&*event);
        if (batch == nullptr || !batch->target.is_window) continue;
        const BreakReason why = batch->ended;
        const bool was_submitted =
            why == BreakReason::Flush || why == BreakReason::Wait || why == BreakReason::Barrier;
        for (std::size_t i = 0; i < batch->work.size(); ++i) {
            if (batch->target.images[i].is_color()) continue;
            if (!used_later.insert(batch->target.images[i].view.image.get()).second || was_submitted)
                continue;
            for (AspectWork& work : batch->work[i]) work.invalidated = work.in_time = true;
        }
    }
}

/// An upload to a material is not traffic of a render target.
void drop_uploads_of_materials(std::vector<Event>& events) {
    std::unordered_set<const Image*> targets;
    const auto is_upload = [](const TransferRun& run) {
        return run.type == PassType::Copy && run.regions.size() == 1;
    };
    for (const Event& event : events) {
        if (const auto* batch = std::get_if<Batch>(&event)) {
            for (const TargetImage& image : batch->target.images) targets.insert(image.view.image.get());
        }
    }
    std::erase_if(events, [&](const Event& event) {
        const auto* run = std::get_if<TransferRun>(&event);
        return run != nullptr && is_upload(*run) && !targets.contains(run->regions.front().view.image.get());
    });
}

class ActionChooser {
  public:
    explicit ActionChooser(std::vector<Event> events) : events_(std::move(events)) {
        drop_window_depth_at_swap(events_);
        drop_uploads_of_materials(events_);
    }

    Trace choose() && {
        const std::vector<ImageView> window = window_images();
        for (Event& event : events_) {
            if (auto* batch = std::get_if<Batch>(&event)) sets_.push_back(batch->bound.take());
        }
        // The frame repeats, so a first run shows what the last one left undefined.
        for (int run = 0; run < 2; ++run) {
            trace_ = {.api = Api::Gles};
            latest_stores_.clear();
            next_batch_ = 0;
            for (const ImageView& view : window) play(DiscardRun{view, Belief::Fully});
            for (const Event& event : events_)
                std::visit([this](const auto& step) { this->play(step); }, event);
        }
        return std::move(trace_);
    }

  private:
    /// All of the window is undefined after a swap.
    [[nodiscard]] std::vector<ImageView> window_images() const {
        std::vector<ImageView> views;
        std::unordered_set<const Image*> seen;
        const auto add = [&](const ImageView& view) {
            if (seen.insert(view.image.get()).second) views.push_back(with_aspects(view, every_aspect));
        };
        for (const Event& event : events_) {
            if (const auto* batch = std::get_if<Batch>(&event); batch != nullptr && batch->target.is_window) {
                for (const TargetImage& image : batch->target.images) add(image.view);
            } else if (const auto* transfer = std::get_if<TransferRun>(&event)) {
                for (const TransferRegion& region : transfer->regions) {
                    if (region.view.image->swapchain) add(region.view);
                }
            }
        }
        return views;
    }

    void note_storage(const std::vector<BoundSet>& sets) {
        for (const BoundSet& set : sets) {
            for (const BoundView& bound : *set) {
                if (bound.kind == DescriptorKind::Storage) undefined_.set(bound.view, false);
            }
        }
    }

    void play(const DispatchRun& run) {
        note_storage(run.bound);
        trace_.steps.emplace_back(run);
    }

    void play(const TransferRun& run) {
        for (const TransferRegion& region : run.regions) {
            if (region.written) undefined_.set(region.view, false);
        }
        trace_.steps.emplace_back(run);
    }

    void play(const DiscardRun& run) {
        undefined_.set(run.view, true);
        const auto store = latest_stores_.find(run.view.image.get());
        if (store != latest_stores_.end()) {
            AttachmentOps& ops = *store->second;
            const bool was_stored =
                (run.view.part.aspects.main ? ops.main : ops.stencil).store == StoreAction::Store;
            if (was_stored) ops.store_reason = Reason::LateInvalidation;
        }
        trace_.steps.emplace_back(run);
    }

    void play(const Batch& batch) {
        auto layout = std::make_shared<RenderPassLayout>();
        layout->attachments.reserve(batch.work.size());
        SubpassLayout& subpass = layout->subpasses.emplace_back();
        RenderPassRun run{.labels = {.own = batch.label},
                          .object_name = batch.target.name,
                          .area = batch.area,
                          .ended = batch.ended,
                          .chunks = batch.chunks};
        SubpassRun& work =
            run.subpasses.emplace_back(SubpassRun{.draws = batch.draws, .bound = sets_[next_batch_++]});
        for (std::uint32_t i = 0; i < batch.work.size(); ++i) {
            const TargetImage& image = batch.target.images[i];
            AttachmentOps& ops = layout->attachments.emplace_back(actions_of(image, batch.work[i]));
            latest_stores_.erase(image.view.image.get());
            if (ops.store_reason == Reason::NotInvalidated) latest_stores_[image.view.image.get()] = &ops;
            run.views.push_back(image.view);
            subpass.tile_samples = std::max(subpass.tile_samples, image.tile_samples);
            // A frame has one depth target, so a stencil buffer of its own beside that is listed with the
            // colours.
            if (image.is_color() || subpass.depth != unused) {
                subpass.colors.push_back(i);
                work.colors.push_back(batch.work[i][image.is_color() ? 0 : 1].activity);
            } else {
                subpass.depth = i;
                work.depth = batch.work[i][0].activity;
                work.stencil = batch.work[i][1].activity;
            }
        }
        subpass.resolves.assign(subpass.colors.size(), unused);
        note_storage(work.bound);
        run.layout = std::move(layout);
        trace_.steps.emplace_back(std::move(run));
    }

    AttachmentOps actions_of(const TargetImage& image, const std::array<AspectWork, 2>& work) {
        const Format* format = format_of(*image.view.image);
        const bool is_packed =
            format != nullptr && format->aspect == Aspect::DepthStencil && !format->has_stencil_plane();
        // EXT_multisampled_render_to_texture never writes a depth texture back.
        const bool stays_on_tile = image.tile_samples > 1 && image.is_texture && !image.is_color();
        std::array<AspectOps, 2> ops;
        std::array<bool, 2> was_undefined{};
        std::array<bool, 2> ends_undefined{};
        for (std::size_t aspect = 0; aspect < 2; ++aspect) {
            const AspectWork& own = work[aspect];
            const bool dropped = (own.invalidated && own.in_time) || stays_on_tile;
            was_undefined[aspect] = undefined_.covers(image.view, aspect == 1);
            ends_undefined[aspect] = dropped || (was_undefined[aspect] && !own.activity.written);
            if (own.touched)
                ops[aspect].load = own.cleared             ? LoadAction::Clear
                                   : was_undefined[aspect] ? LoadAction::DontCare
                                                           : LoadAction::Load;
            if (own.activity.written)
                ops[aspect].store = dropped ? StoreAction::DontCare : StoreAction::Store;
        }
        AttachmentOps result{.load_reason = Reason::Untouched, .store_reason = Reason::Untouched};
        // Depth and stencil in one word go to memory together, so the other half must first be fetched.
        const bool stores_word = is_packed && (work[0].activity.written || work[1].activity.written) &&
                                 !(ends_undefined[0] && ends_undefined[1]);
        for (std::size_t aspect = 2; aspect-- > 0;) {
            AspectOps& own = ops[aspect];
            if (stores_word && !ends_undefined[aspect]) own.store = StoreAction::Store;
            if (stores_word && !work[aspect].touched && !was_undefined[aspect]) own.load = LoadAction::Load;
            explain(own, work[aspect], result);
            if (own.store == StoreAction::Store) undefined_.set(image.view, aspect == 1, false);
            if (own.store == StoreAction::DontCare) undefined_.set(image.view, aspect == 1, true);
        }
        result.main = ops[0];
        result.stencil = ops[1];
        return result;
    }

    /// What moves bytes comes before what does not.
    static void explain(const AspectOps& ops, const AspectWork& work, AttachmentOps& result) {
        const Reason so_far = result.load_reason;
        const bool loads_already =
            so_far != Reason::Untouched && so_far != Reason::ClearRequested && so_far != Reason::Invalidated;
        if (ops.load == LoadAction::Load) {
            result.load_reason = work.touched ? work.if_loaded : Reason::PackedAspect;
        } else if (ops.load != LoadAction::None && !loads_already) {
            result.load_reason = ops.load == LoadAction::Clear ? Reason::ClearRequested : Reason::Invalidated;
        }
        if (ops.store == StoreAction::Store) result.store_reason = Reason::NotInvalidated;
        if (ops.store == StoreAction::DontCare && result.store_reason == Reason::Untouched)
            result.store_reason = Reason::Invalidated;
    }

    std::vector<Event> events_;
    std::vector<std::vector<BoundSet>> sets_;  ///< by batch
    std::size_t next_batch_ = 0;
    UndefinedContent undefined_;
    /// By image: the actions of the last batch to attach it, if that stored it.
    std::unordered_map<const Image*, AttachmentOps*> latest_stores_;
    Trace trace_;
};

}  // namespace

Trace infer_actions(std::vector<Event> events) {
    return ActionChooser(std::move(events)).choose();
}

}  // namespace tilecost::capture::gles
