#include "analyzer/importers/capture/gles/batches.hpp"

#include <algorithm>

namespace tilecost::capture::gles {

AspectWork* Batch::work_at(std::uint32_t point) {
    const TargetImage* image = target.at(point);
    if (image == nullptr) return nullptr;
    return &work[static_cast<std::size_t>(image - target.images.data())][point == stencil_point ? 1 : 0];
}

bool Batch::attaches(const Image* image) const {
    return std::ranges::any_of(target.images,
                               [&](const TargetImage& own) { return own.view.image.get() == image; });
}

bool Batch::writes(const Image* image) const {
    for (std::size_t i = 0; i < work.size(); ++i) {
        if (target.images[i].view.image.get() == image &&
            (work[i][0].activity.written || work[i][1].activity.written))
            return true;
    }
    return false;
}

Batch& Batches::for_work(const DrawTarget& target, const std::vector<const Image*>& used) {
    const auto is_other = [&](const Batch& batch) { return batch.target.images != target.images; };
    if (open_.size() == 1 && !is_other(open_.front())) {
        open_.front().chunks.last = now;
        return open_.front();
    }
    end_where(BreakReason::OtherTarget,
              [&](const Batch& batch) { return batch.draws.count > 0 && is_other(batch); });
    // Many programs clear the window first and draw to it last. Mesa's drivers hold such a clear back.
    end_where(BreakReason::ResultRead, [&](const Batch& batch) {
        looks_.spend(used.size());
        return is_other(batch) &&
               std::ranges::any_of(used, [&](const Image* image) { return batch.attaches(image); });
    });
    const auto found = std::ranges::find_if_not(open_, is_other);
    if (found != open_.end()) {
        found->chunks.last = now;
        return *found;
    }
    batches_.spend(1);
    Batch& batch = open_.emplace_back(Batch{.target = target, .chunks = here()});
    batch.work.resize(target.images.size());
    return batch;
}

void Batches::invalidate(const ImageView& view, const DrawTarget& drawing_to) {
    for (const bool stencil : {false, true}) {
        if (!(stencil ? view.part.aspects.stencil : view.part.aspects.main)) continue;
        bool waits_for_a_batch = false;
        looks_.spend(open_.size());
        for (Batch& batch : open_) {
            for (std::size_t i = 0; i < batch.work.size(); ++i) {
                AspectWork& work = batch.work[i][stencil ? 1 : 0];
                if (!work.touched || !covers(view, batch.target.images[i].view)) continue;
                work.invalidated = waits_for_a_batch = true;
                work.in_time = work.in_time || batch.target.images == drawing_to.images;
            }
        }
        if (!waits_for_a_batch) add(DiscardRun{with_aspects(view, {!stencil, stencil}), Belief::Fully});
    }
}

void Batches::add(Event event) {
    held_.spend(1);
    events_.push_back(std::move(event));
}

void Batches::close(Batch batch, BreakReason why) {
    batch.ended = why;
    batch.chunks.ending = now;
    batch.sampled = {};
    std::vector<ImageView> invalidated;
    for (std::size_t i = 0; i < batch.work.size(); ++i) {
        for (const bool stencil : {false, true}) {
            if (batch.work[i][stencil ? 1 : 0].invalidated)
                invalidated.push_back(with_aspects(batch.target.images[i].view, {!stencil, stencil}));
        }
    }
    add(std::move(batch));
    for (const ImageView& view : invalidated) add(DiscardRun{view, Belief::Fully});
}

}  // namespace tilecost::capture::gles
