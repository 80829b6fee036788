#include "model/review/diff/pass_matching.hpp"

#include <algorithm>
#include <map>
#include <unordered_map>

#include "model/base/names.hpp"
#include "model/review/diff/alignment.hpp"
#include "model/review/diff/fingerprint.hpp"

namespace tilecost::diffing {
namespace {

/// What a pass can be recognised by. Each fingerprint but one includes its graph.
struct PassTraits {
    std::uint64_t name = 0;
    std::uint64_t bare_name = 0;  ///< with its type, and without its graph
    std::uint64_t stem = 0;       ///< the name without its digits
    std::uint64_t content = 0;    ///< its type and what it does to each resource
    std::uint64_t resources = 0;  ///< which it uses, in whatever way
    std::uint64_t targets = 0;    ///< its type and what it writes
    bool is_empty = true;
    bool has_known_target = false;  ///< it writes a resource that both frames have
    bool has_unique_name = false;
    bool is_merged = false;
    std::uint32_t gap = 0;  ///< how many passes before it kept their name and order
};

std::string without_digits(std::string name) {
    std::erase_if(name, [](char letter) { return letter >= '0' && letter <= '9'; });
    return name;
}

/// "bloom" and "bloom (half size)". A common start, as of "blur x" and "blur horizontal", counts only with a
/// common target, since half of a pipeline's names start with "blit" or "draw".
bool names_are_related(std::string_view a, std::string_view b, bool share_a_target) {
    constexpr std::size_t telling_length = 5;
    const auto ends_with_or_starts = [](std::string_view whole, std::string_view part) {
        return whole.starts_with(part) || whole.ends_with(part);
    };
    return ends_with_or_starts(a, b) || ends_with_or_starts(b, a) ||
           (share_a_target && a.substr(0, telling_length) == b.substr(0, telling_length));
}

class PassMatcher {
  public:
    PassMatcher(const Sides<PricedFrame>& sides, const GraphKeys& graphs, Matching& matching)
        : sides_(sides), matching_(matching), numbered_(names_are_numbered(sides)) {
        for (const Side side : both_sides) {
            const Frame& frame = sides[side].frame;
            matching[side].passes = Table<PassId, std::optional<PassId>>(frame.passes.size());
            traits_[side].reserve(frame.passes.size());
            for (const Pass& pass : frame.passes) {
                traits_[side].push_back(traits_of(side, pass, graphs[side][pass.graph]));
            }
            note_neighbours(side);
        }
    }

    void run() {
        link_in_order_by_name();
        link_moves_by_name();
        link_renames_in_place();
        link_all(link_equal_keys(unmatched([](const PassTraits& pass) {
            return pass.is_empty ? std::nullopt : std::optional(pass.content);
        })));
        const std::vector<Link> stayed = heaviest_chain(weighed(links_));
        link_moves_between_graphs();
        lay_out(stayed);
    }

  private:
    /// A resource without a counterpart may have been renamed, so all such look alike.
    [[nodiscard]] std::uint64_t identity_of(Side side, ResourceId resource) const {
        const auto other = matching_[side].resources[resource];
        return other ? index_of(side == Side::Old ? resource : *other) + 1 : 0;
    }

    [[nodiscard]] PassTraits traits_of(Side side, const Pass& pass, std::uint64_t graph) const {
        const Frame& frame = sides_[side].frame;
        const bool sizes_tell = sides_.was.frame.resolution == sides_.now.frame.resolution;
        const Fingerprint start = Fingerprint().add(graph);
        Fingerprint content = Fingerprint(start).add(pass.type);
        Fingerprint targets = content;
        PassTraits traits{.name = Fingerprint(start).add_text(pass.name).value(),
                          .bare_name = Fingerprint().add(pass.type).add_text(pass.name).value(),
                          .stem = Fingerprint(start).add_text(without_digits(pass.name)).value(),
                          .resources = content.value()};
        for_each_use(pass, [&](const Use& use, Role role) {
            const std::uint64_t identity = identity_of(side, use.resource);
            content.add(identity).add(role).add(use.access).add(use.range.mip).add(use.range.slice);
            if (identity == 0) {
                const Resource& resource = frame.resources[use.resource];
                content.add(resource.format->unity_value)
                    .add(sizes_tell ? extent_of(frame, resource).width : 0);
            }
            if (is_output(role) || writes(use.access)) {
                targets.add(identity).add(role);
                traits.has_known_target = traits.has_known_target || identity != 0;
            }
            // A sum, so in any order. Of a resource without a counterpart, only its role says anything.
            traits.resources +=
                (identity != 0 ? Fingerprint().add(identity) : Fingerprint().add(identity).add(role)).value();
            traits.is_empty = false;
        });
        traits.content = content.value();
        traits.targets = targets.value();
        return traits;
    }

    void note_neighbours(Side side) {
        std::unordered_map<std::uint64_t, std::size_t> namesakes(traits_[side].size());
        for (const PassTraits& pass : traits_[side]) ++namesakes[pass.name];
        for (PassTraits& pass : traits_[side]) pass.has_unique_name = namesakes[pass.name] == 1;
        for (const RenderPass& render_pass : sides_[side].priced.plan.render_passes) {
            for (const PassId pass : render_pass.passes) {
                traits_[side][index_of(pass)].is_merged = render_pass.passes.size() > 1;
            }
        }
    }

    /// The passes that have no counterpart yet, under the key that `key_of` gives, if any.
    template <class KeyOf>
    [[nodiscard]] KeyedItems<std::uint64_t> unmatched(KeyOf key_of) const {
        KeyedItems<std::uint64_t> items;
        for (const Side side : both_sides) {
            for (std::uint32_t pass = 0; pass < traits_[side].size(); ++pass) {
                if (matching_[side].passes.rows[pass]) continue;
                const std::optional<std::uint64_t> key = key_of(traits_[side][pass]);
                if (key) items[side].emplace_back(*key, pass);
            }
        }
        return items;
    }

    template <class First, class Second>
    [[nodiscard]] KeyedItems<std::uint64_t> unmatched(First PassTraits::*first,
                                                      Second PassTraits::*second) const {
        return unmatched(
            [=](const PassTraits& pass) { return Fingerprint().add(pass.*first).add(pass.*second).value(); });
    }

    [[nodiscard]] std::vector<WeightedLink> weighed(const std::vector<Link>& links) const {
        std::vector<WeightedLink> result;
        result.reserve(links.size());
        for (const Link& link : links) {
            const PassTraits& was = traits_.was[link.was];
            const PassTraits& now = traits_.now[link.now];
            std::uint32_t weight = 8;
            if (was.name == now.name) weight += numbered_ ? 4 : 32;
            if (was.targets == now.targets) weight += 16;
            if (was.content == now.content) weight += 32;
            // Of two passes that swapped places, the one that stands alone is the one that moved.
            weight += (was.is_merged ? 1U : 0U) + (now.is_merged ? 1U : 0U);
            result.push_back({link, weight});
        }
        return result;
    }

    void link_all(const std::vector<Link>& links) {
        for (const Link& link : links) {
            matching_.was.passes.rows[link.was] = static_cast<PassId>(link.now);
            matching_.now.passes.rows[link.now] = static_cast<PassId>(link.was);
            links_.push_back(link);
        }
    }

    static void propose(std::vector<Link>& links, KeyedItems<std::uint64_t> items) {
        const std::vector<Link> more = possible_links(std::move(items));
        links.insert(links.end(), more.begin(), more.end());
    }

    void link_in_order_by_name() {
        const auto name = numbered_ ? &PassTraits::stem : &PassTraits::name;
        std::vector<Link> links;
        propose(links, unmatched([](const PassTraits& pass) { return pass.name; }));
        propose(links, unmatched(name, &PassTraits::content));
        if (numbered_) propose(links, unmatched(name, &PassTraits::targets));
        link_all(heaviest_chain(weighed(links)));

        for (const Side side : both_sides) {
            std::uint32_t gap = 0;
            for (std::size_t pass = 0; pass < traits_[side].size(); ++pass) {
                traits_[side][pass].gap = gap;
                if (matching_[side].passes.rows[pass]) ++gap;
            }
        }
    }

    /// A name that repeats, such as "Blit", is not enough to show that a pass moved.
    void link_moves_by_name() {
        link_all(link_equal_keys(unmatched(&PassTraits::name, &PassTraits::content)));
        if (numbered_) return;
        link_all(link_equal_keys(unmatched(&PassTraits::name, &PassTraits::targets)));
        link_all(link_equal_keys(unmatched([](const PassTraits& pass) {
            return pass.has_unique_name ? std::optional(pass.name) : std::nullopt;
        })));
    }

    /// Cameras share their passes' names, so only a name that is left over once on each side counts.
    void link_moves_between_graphs() {
        const KeyedItems<std::uint64_t> left =
            unmatched([](const PassTraits& pass) { return pass.bare_name; });
        std::map<std::uint64_t, std::size_t> namesakes;
        for (const Side side : both_sides) {
            for (const auto& item : left[side]) ++namesakes[item.first];
        }
        std::vector<Link> links = link_equal_keys(left);
        std::erase_if(links, [&](const Link& link) {
            const PassTraits& was = traits_.was[link.was];
            return namesakes[was.bare_name] > 2 || was.name == traits_.now[link.now].name;
        });
        link_all(links);
    }

    void link_renames_in_place() {
        std::vector<Link> links;
        propose(links, unmatched(&PassTraits::gap, &PassTraits::targets));
        Sides<std::vector<std::string>> names;
        for (const Side side : both_sides) {
            if (links.empty()) break;
            for (const Pass& pass : sides_[side].frame.passes) names[side].push_back(ascii_lower(pass.name));
        }
        std::erase_if(links, [&](const Link& link) {
            return !names_are_related(names.was[link.was], names.now[link.now],
                                      traits_.was[link.was].has_known_target);
        });
        propose(links, unmatched(&PassTraits::gap, &PassTraits::resources));
        propose(links, unmatched(&PassTraits::gap, &PassTraits::content));
        link_all(heaviest_chain(weighed(links)));
    }

    /// Between two passes that stayed, the old frame's come before the new frame's.
    void lay_out(const std::vector<Link>& stayed) {
        std::uint32_t place = 0;
        const auto place_up_to = [&](Side side, std::size_t stop) {
            Counterparts& own = matching_[side];
            while (own.places.size() < stop) {
                own.moved.add(own.passes.rows[own.places.size()].has_value());
                own.places.add(place++);
            }
        };
        for (const Link& link : stayed) {
            place_up_to(Side::Old, link.was);
            place_up_to(Side::New, link.now);
            for (const Side side : both_sides) {
                matching_[side].moved.add(false);
                matching_[side].places.add(place);
            }
            ++place;
        }
        for (const Side side : both_sides) place_up_to(side, traits_[side].size());
    }

    const Sides<PricedFrame>& sides_;
    Matching& matching_;
    bool numbered_;
    Sides<std::vector<PassTraits>> traits_;
    std::vector<Link> links_;
};

}  // namespace

void match_passes(const Sides<PricedFrame>& sides, const GraphKeys& graphs, Matching& matching) {
    PassMatcher(sides, graphs, matching).run();
}

}  // namespace tilecost::diffing
