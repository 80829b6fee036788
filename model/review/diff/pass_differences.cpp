#include <algorithm>
#include <tuple>

#include "model/frame/attachments.hpp"
#include "model/review/diff/alignment.hpp"
#include "model/review/diff/difference_list.hpp"
#include "model/review/diff/differences.hpp"
#include "model/review/diff/field_differences.hpp"

namespace tilecost::diffing {
namespace {

/// A resource as one of a pass's lists names it.
struct Mention {
    std::string_view list;
    ResourceId resource{};
    const Use* use = nullptr;  ///< null in `shading_rate_image` and `set_globals`
    std::string slot;
    bool is_attachment = false;
    bool is_paired = false;
};

std::vector<Mention> mentions_in(const Pass& pass) {
    std::vector<Mention> mentions;
    mentions.reserve(pass.color.size() + pass.inputs.size() + pass.textures.size() + pass.buffers.size() +
                     pass.set_globals.size() + 2);
    for_each_use(pass, [&](const Use& use, Role role) {
        mentions.push_back({list_name(role), use.resource, &use, value_text(use.slot), is_attachment(role)});
    });
    if (pass.shading_rate_image) mentions.push_back({"shading_rate_image", *pass.shading_rate_image});
    for (const Global& global : pass.set_globals) {
        mentions.push_back({"set_globals", global.texture, nullptr, global.slot});
    }
    return mentions;
}

const Attachment* attachment_of(const ComparedFrame& side, const Stay& stay, const Use& use) {
    return find_attachment(side.plan.render_passes[stay.render_pass], use.view());
}

class PassComparer {
  public:
    PassComparer(const Comparison& both, Sides<PassId> pass)
        : both_(both),
          pass_(pass),
          was_(both.was.frame.passes[pass.was]),
          now_(both.now.frame.passes[pass.now]),
          are_captures_(ships_captured(both.was.frame) && ships_captured(both.now.frame)),
          mentions_{mentions_in(was_), mentions_in(now_)} {}

    std::vector<Difference> run() {
        compare_settings();
        if (are_captures_) compare_captured_boundary();
        compare_mentions();
        return std::move(list_.differences);
    }

  private:
    [[nodiscard]] bool follows_screen(Extent was, Extent now) const {
        return follows_resolution({was, now}, {both_.was.frame.resolution, both_.now.frame.resolution});
    }

    void compare_settings() {
        list_.compare(Property::Name, was_.name, now_.name);
        list_.compare(Property::Type, was_.type, now_.type);
        compare_fields(list_, pass_fields, was_, now_);
        if (!was_.feature->empty() && !now_.feature->empty())
            list_.compare("feature", *was_.feature, *now_.feature);
        list_.compare(Property::ShadingRate, was_.shading_rate, now_.shading_rate);
        list_.compare("area_coverage", was_.details->area_coverage, now_.details->area_coverage);
        list_.compare("tile_samples", was_.details->tile_samples, now_.details->tile_samples);
        if (!was_.render_area || !now_.render_area ||
            !follows_screen(was_.render_area->size, now_.render_area->size)) {
            list_.compare(Property::RenderArea, was_.render_area, now_.render_area);
        }
    }

    /// Only between passes that are neighbours in both frames; elsewhere another edit explains it.
    void compare_captured_boundary() {
        if (index_of(pass_.was) == 0 || index_of(pass_.now) == 0) return;
        const Sides<PassId> before{static_cast<PassId>(index_of(pass_.was) - 1),
                                   static_cast<PassId>(index_of(pass_.now) - 1)};
        if (both_.was.links.passes[before.was] != before.now) return;
        list_.compare(Property::BeginsRenderPass, !both_.was.together(before.was, pass_.was),
                      !both_.now.together(before.now, pass_.now));
    }

    /// Pairs the mentions that are left, by the key that `key_of(side, mention)` gives, in the old order.
    template <class KeyOf>
    std::vector<Link> pair_by(KeyOf key_of) {
        KeyedItems<decltype(key_of(Side::Old, Mention{}))> items;
        for (const Side side : both_sides) {
            for (std::uint32_t i = 0; i < mentions_[side].size(); ++i) {
                if (!mentions_[side][i].is_paired)
                    items[side].emplace_back(key_of(side, mentions_[side][i]), i);
            }
        }
        std::vector<Link> links = link_equal_keys(std::move(items));
        std::sort(links.begin(), links.end());
        for (const Link& link : links) {
            mentions_.was[link.was].is_paired = true;
            mentions_.now[link.now].is_paired = true;
        }
        return links;
    }

    void compare_mentions() {
        const auto resource = [&](Side side, const Mention& each) {
            return both_.shared_id(side, each.resource);
        };
        const auto resource_in_list = [&](Side side, const Mention& each) {
            return std::tuple(resource(side, each), each.list);
        };
        const auto view_in_list = [&](Side side, const Mention& each) {
            return std::tuple(resource_in_list(side, each), each.use ? each.use->range : Range{});
        };
        const auto are_alike = [&](const Mention& was, const Mention& now) {
            return view_in_list(Side::Old, was) == view_in_list(Side::New, now);
        };
        // So it is with nearly every pass, and then nothing needs sorting.
        if (std::ranges::equal(mentions_.was, mentions_.now, are_alike)) {
            for (std::uint32_t i = 0; i < mentions_.was.size(); ++i) compare_use({i, i});
            return;
        }
        const std::vector<Link> kept = pair_by(view_in_list);
        compare_order(kept);
        for (const Link& link : kept) compare_use(link);
        for (const Link& link : pair_by(resource_in_list)) compare_use(link);
        for (const Link& link : pair_by(resource)) add_replacement(Property::Use, link);
        for (const Link& link : pair_by([](Side /*side*/, const Mention& each) { return each.list; })) {
            // A pass that moves to another camera finds that camera's textures under the same names.
            const bool is_namesake = both_.was.frame.resources[mentions_.was[link.was].resource].name ==
                                     both_.now.frame.resources[mentions_.now[link.now].resource].name;
            is_namesake ? compare_use(link) : add_replacement(Property::Target, link);
        }
        for (const Side side : both_sides) {
            for (const Mention& each : mentions_[side]) {
                if (!each.is_paired) add_lone(side, each);
            }
        }
    }

    /// The order of attachments decides whether two passes share a subpass.
    void compare_order(std::vector<Link> kept) {
        std::erase_if(kept, [&](const Link& link) { return !mentions_.was[link.was].is_attachment; });
        if (!std::ranges::is_sorted(kept, {}, &Link::now)) list_.add(Property::AttachmentOrder, "", "");
    }

    void add_replacement(Property property, const Link& link) {
        const Mention& was = mentions_.was[link.was];
        const Mention& now = mentions_.now[link.now];
        list_.set_resource({was.resource, now.resource});
        list_.add(property, std::string(was.list), std::string(now.list));
    }

    void add_lone(Side side, const Mention& mention) {
        Difference difference{Property::Use};
        difference.value[side] = mention.list;
        difference.resource[side] = mention.resource;
        list_.differences.push_back(std::move(difference));
    }

    void compare_use(const Link& link) {
        const Mention& old_mention = mentions_.was[link.was];
        const Mention& new_mention = mentions_.now[link.now];
        list_.set_resource({old_mention.resource, new_mention.resource});
        list_.compare(Property::Slot, old_mention.slot, new_mention.slot);
        if (old_mention.use == nullptr) return;
        const Use& was = *old_mention.use;
        const Use& now = *new_mention.use;
        const std::size_t count = list_.differences.size();
        if (are_captures_ && old_mention.is_attachment) compare_actions(was, now);
        // A capture's access is read off its actions, and would say the same again.
        const bool actions_tell = list_.differences.size() > count;
        if (!actions_tell) {
            list_.compare(Property::Access, was.access, now.access);
            list_.compare(Property::StencilAccess, was.stencil_access, now.stencil_access);
        }
        // A stencil that is cleared with its depth is one edit.
        Use like_was = now;
        if (actions_tell) like_was.clear = was.clear;
        if (actions_tell || was.clear != now.clear) like_was.stencil_clear = was.stencil_clear;
        compare_fields(list_, use_fields, was, like_was);
        list_.compare(Property::Subresource, was.range, now.range);
        list_.compare(Property::Coverage, was.coverage, now.coverage);
        if (!was.region || !now.region || !follows_screen(*was.region, *now.region)) {
            list_.compare(Property::Region, was.region, now.region);
        }
        compare_resolve_targets(was, now);
    }

    void compare_resolve_targets(const Use& was, const Use& now) {
        const auto key = [&](Side side, const Use& use) {
            return use.resolve_to ? std::optional(std::pair(both_.shared_id(side, use.resolve_to->resource),
                                                            use.resolve_to->range))
                                  : std::nullopt;
        };
        const auto name = [&](Side side, const Use& use) {
            return use.resolve_to ? both_[side].frame.resources[use.resolve_to->resource].name
                                  : std::string();
        };
        if (key(Side::Old, was) != key(Side::New, now)) {
            list_.add(Property::ResolveTo, name(Side::Old, was), name(Side::New, now));
        }
    }

    /// A load belongs to the first pass that attaches the texture, and a store to the last.
    void compare_actions(const Use& old_use, const Use& new_use) {
        const Stay* old_stay = both_.was.stay_at(pass_.was, old_use.resource);
        const Stay* new_stay = both_.now.stay_at(pass_.now, new_use.resource);
        if (old_stay == nullptr || new_stay == nullptr) return;
        const Attachment* was = attachment_of(both_.was, *old_stay, old_use);
        const Attachment* now = attachment_of(both_.now, *new_stay, new_use);
        if (was == nullptr || now == nullptr) return;
        const StencilActions old_stencil = was->stencil.value_or(StencilActions{was->load, was->store});
        const StencilActions new_stencil = now->stencil.value_or(StencilActions{now->load, now->store});
        if (old_stay->first == pass_.was && new_stay->first == pass_.now) {
            list_.compare(Property::Load, was->load, now->load);
            if (old_stencil.load != was->load || new_stencil.load != now->load) {
                list_.compare(Property::StencilLoad, old_stencil.load, new_stencil.load);
            }
        }
        if (old_stay->last == pass_.was && new_stay->last == pass_.now) {
            list_.compare(Property::Store, was->store, now->store);
            if (old_stencil.store != was->store || new_stencil.store != now->store) {
                list_.compare(Property::StencilStore, old_stencil.store, new_stencil.store);
            }
        }
    }

    const Comparison& both_;
    Sides<PassId> pass_;
    const Pass& was_;
    const Pass& now_;
    bool are_captures_;
    Sides<std::vector<Mention>> mentions_;
    DifferenceList list_;
};

}  // namespace

std::vector<Difference> pass_differences(const Comparison& both, Sides<PassId> pass) {
    return PassComparer(both, pass).run();
}

}  // namespace tilecost::diffing
