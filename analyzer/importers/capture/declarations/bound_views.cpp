
#include <algorithm>
#include <tuple>

#include "analyzer/importers/capture/declarations/declarations.hpp"

namespace tilecost::capture {
namespace {

/// The layers of each mip of a view. Those of a volume shrink with the mip.
std::vector<ImageView> mip_by_mip(const ImageView& view) {
    std::vector<ImageView> mips;
    for (std::uint32_t mip = view.part.mip; mip < view.part.mip + view.part.mips; ++mip) {
        const std::uint32_t layers = view.image->layers_at(mip);
        if (view.part.layer >= layers) continue;
        mips.push_back({view.image,
                        {mip, 1, view.part.layer, std::min(view.part.layers, layers - view.part.layer),
                         view.part.aspects}});
    }
    return mips;
}

/// Joins neighbours in `views`, for which `join(into, next)` says whether it could.
template <class Key, class Join>
void sort_and_join(const Textures& textures, std::vector<ImageView>& views, Key key, Join join) {
    std::ranges::stable_sort(
        views, {}, [&](const ImageView& view) { return std::pair(*textures.find(view), key(view.part)); });
    std::vector<ImageView> joined;
    for (const ImageView& view : views) {
        if (joined.empty() || joined.back().image != view.image || !join(joined.back().part, view.part)) {
            joined.push_back(view);
            continue;
        }
        Aspects& aspects = joined.back().part.aspects;
        aspects = {aspects.main || view.part.aspects.main, aspects.stencil || view.part.aspects.stencil};
    }
    views = std::move(joined);
}

/// Single mips become the fewest views that hold each of their layers once, so that none is priced twice.
std::vector<ImageView> without_overlaps(const Textures& textures, std::vector<ImageView> mips) {
    sort_and_join(
        textures, mips, [](const Subresources& part) { return std::tuple(part.mip, part.layer); },
        [](Subresources& into, const Subresources& next) {
            if (next.mip != into.mip || next.layer > into.layer + into.layers) return false;
            into.layers = std::max(into.layers, next.layer + next.layers - into.layer);
            return true;
        });
    sort_and_join(
        textures, mips,
        [](const Subresources& part) { return std::tuple(part.layer, part.layers, part.mip); },
        [](Subresources& into, const Subresources& next) {
            if (next.layer != into.layer || next.layers != into.layers || next.mip != into.mip + into.mips)
                return false;
            ++into.mips;
            return true;
        });
    return mips;
}

}  // namespace

std::vector<BoundView> BoundViews::among(const std::vector<BoundSet>& sets) {
    std::vector<BoundView> views;
    for (const BoundSet& set : sets) {
        const auto [entry, is_new] = sifted_.try_emplace(set.get());
        if (is_new) {
            std::ranges::copy_if(*set, std::back_inserter(entry->second), [&](const BoundView& bound) {
                return textures_.find(bound.view).has_value();
            });
        }
        looks_.spend(entry->second.size());
        views.insert(views.end(), entry->second.begin(), entry->second.end());
    }
    const auto key = [&](const BoundView& bound) {
        const Aspects& aspects = bound.view.part.aspects;
        return std::tuple(textures_.view(bound.view), bound.kind, aspects.main, aspects.stencil);
    };
    std::ranges::sort(views, {}, key);
    const auto same = [&](const BoundView& a, const BoundView& b) { return key(a) == key(b); };
    views.erase(std::unique(views.begin(), views.end(), same), views.end());
    return views;
}

void BoundViews::declare(const std::vector<BoundSet>& sets, const std::vector<BoundView>& views,
                         std::span<const ImageView> drawn_to, Pass& pass) {
    if (views.empty()) return;
    std::vector<ImageView> written(drawn_to.begin(), drawn_to.end());
    const auto sort_out = [&](DescriptorKind kind) {
        std::vector<ImageView> usable;
        for (const BoundView& bound : views) {
            if (bound.kind != kind) continue;
            looks_.spend(written.size() + bound.view.part.mips);
            const auto any_written = [&](auto relation) {
                return std::ranges::any_of(
                    written, [&](const ImageView& target) { return relation(target, bound.view); });
            };
            if (!any_written([](const ImageView& a, const ImageView& b) { return overlap(a, b); })) {
                usable.push_back(bound.view);
                continue;
            }
            pass.bound.push_back(textures_.view(bound.view));
            // A shader may well read the view's other mips, so they must stay in memory.
            if (!any_written(covers)) textures_.keep(*textures_.find(bound.view));
        }
        return usable;
    };
    const std::vector<ImageView> storage = sort_out(DescriptorKind::Storage);
    written.insert(written.end(), storage.begin(), storage.end());
    declare_reads(sets, sort_out(DescriptorKind::Sampled), pass);
    declare_storage(storage, pass);
    std::ranges::sort(pass.bound);
    pass.bound.erase(std::unique(pass.bound.begin(), pass.bound.end()), pass.bound.end());
}

void BoundViews::declare_reads(const std::vector<BoundSet>& sets, const std::vector<ImageView>& views,
                               Pass& pass) {
    std::vector<ImageView> mips;
    std::vector<ImageView> without_content;
    std::set<ResourceId> with_content;
    for (const ImageView& view : views) {
        const std::size_t before = mips.size();
        for (const ImageView& mip : mip_by_mip(view)) {
            if (textures_.read(mip)) mips.push_back(mip);
        }
        if (mips.size() == before) {
            without_content.push_back(view);
        } else {
            with_content.insert(*textures_.find(view));
        }
    }
    // A set that other passes share, or a bindless one, holds much that this pass does not sample. In a set
    // of the pass's own, what the program has thrown away is a loss.
    constexpr std::size_t bindless_size = 64;
    std::set<ResourceId> in_own_set;
    for (const BoundSet& set : sets) {
        for (const BoundView& bound : sifted_.at(set.get())) {
            const ResourceId texture = *textures_.find(bound.view);
            if (with_content.contains(texture)) {
                served_.emplace(set.get(), texture);
            } else if (set->size() <= bindless_size && !served_.contains({set.get(), texture})) {
                in_own_set.insert(texture);
            }
        }
    }
    for (const ImageView& view : without_overlaps(textures_, std::move(mips)))
        pass.textures.push_back(texture_use(textures_, view, Access::Read));
    std::vector<ImageView> lost;
    for (const ImageView& view : without_content) {
        if (in_own_set.contains(*textures_.find(view))) {
            std::ranges::copy(mip_by_mip(view), std::back_inserter(lost));
        } else {
            pass.bound.push_back(textures_.view(view));
        }
    }
    for (const ImageView& view : without_overlaps(textures_, std::move(lost)))
        pass.textures.emplace_back(texture_use(textures_, view, Access::Read)).reads_discarded = true;
}

void BoundViews::declare_storage(const std::vector<ImageView>& views, Pass& pass) {
    std::vector<ImageView> mips;
    for (const ImageView& view : views) std::ranges::copy(mip_by_mip(view), std::back_inserter(mips));
    // Whether the shader reads or writes is unknown. A plain write keeps the content and is priced once.
    for (const ImageView& view : without_overlaps(textures_, std::move(mips))) {
        const Surface surface = textures_.surface(view, false);
        pass.textures.push_back(
            texture_use(textures_, view, textures_.read(surface) ? Access::Write : Access::WriteAll));
        textures_.write(surface, ContentState::ThisFrame);
    }
}

}  // namespace tilecost::capture
