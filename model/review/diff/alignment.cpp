#include "model/review/diff/alignment.hpp"

#include <cstddef>
#include <optional>
#include <span>

namespace tilecost::diffing {
namespace {

using KeyedItem = std::pair<std::uint64_t, std::uint32_t>;

/// Takes those with `key` from the front of a sorted list, and drops any before them.
std::span<const KeyedItem> take_items_with_key(std::span<const KeyedItem>& sorted, std::uint64_t key) {
    const auto first = std::ranges::find_if(sorted, [&](const KeyedItem& item) { return item.first >= key; });
    const auto stop =
        std::find_if(first, sorted.end(), [&](const KeyedItem& item) { return item.first > key; });
    sorted = {stop, sorted.end()};
    return {first, stop};
}

void link_close_ranks(std::span<const KeyedItem> was, std::span<const KeyedItem> now, std::ptrdiff_t reach,
                      std::vector<Link>& links) {
    const std::ptrdiff_t growth = std::ssize(now) - std::ssize(was);
    for (std::ptrdiff_t rank = 0; rank < std::ssize(was); ++rank) {
        std::ptrdiff_t next = 0;
        for (const std::ptrdiff_t centre : {std::min(rank, rank + growth), std::max(rank, rank + growth)}) {
            next = std::max(next, centre - reach);
            for (; next <= centre + reach && next < std::ssize(now); ++next) {
                links.push_back(
                    {was[static_cast<std::size_t>(rank)].second, now[static_cast<std::size_t>(next)].second});
            }
        }
    }
}

struct ChainEnd {
    std::uint64_t weight = 0;
    std::optional<std::uint32_t> link;
};

/// A Fenwick tree: the heaviest chain that ends before a given new item.
class ChainEnds {
  public:
    explicit ChainEnds(std::size_t items) : nodes_(items + 1) {}

    [[nodiscard]] ChainEnd before(std::size_t item) const {
        ChainEnd best;
        for (std::size_t node = item; node > 0; node &= node - 1) {
            if (nodes_[node].weight > best.weight) best = nodes_[node];
        }
        return best;
    }

    void offer(std::size_t item, const ChainEnd& end) {
        for (std::size_t node = item + 1; node < nodes_.size(); node += node & (~node + 1)) {
            if (end.weight > nodes_[node].weight) nodes_[node] = end;
        }
    }

  private:
    std::vector<ChainEnd> nodes_;
};

}  // namespace

std::vector<Link> possible_links(KeyedItems<std::uint64_t> items) {
    constexpr std::ptrdiff_t link_budget = 400'000;
    const std::ptrdiff_t reach = std::max<std::ptrdiff_t>(2, link_budget / (4 * std::ssize(items.was) + 1));
    for (const Side side : both_sides) std::sort(items[side].begin(), items[side].end());
    std::vector<Link> links;
    Sides<std::span<const KeyedItem>> left{items.was, items.now};
    while (!left.was.empty()) {
        const std::uint64_t key = left.was.front().first;
        link_close_ranks(take_items_with_key(left.was, key), take_items_with_key(left.now, key), reach,
                         links);
    }
    return links;
}

std::vector<Link> heaviest_chain(std::vector<WeightedLink> links) {
    // New items descend within one old item, so that no chain can take two of its links. They come
    // nearly in order, where a merge sort is the quicker one.
    std::ranges::stable_sort(links, [](const WeightedLink& a, const WeightedLink& b) {
        return a.link.was != b.link.was ? a.link.was < b.link.was : a.link.now > b.link.now;
    });
    std::size_t items = 0;
    for (const WeightedLink& each : links) items = std::max<std::size_t>(items, each.link.now + 1);

    ChainEnds ends(items);
    std::vector<std::optional<std::uint32_t>> previous(links.size());
    for (std::uint32_t i = 0; i < links.size(); ++i) {
        const ChainEnd best = ends.before(links[i].link.now);
        previous[i] = best.link;
        ends.offer(links[i].link.now, {best.weight + links[i].weight, i});
    }

    std::vector<Link> chain;
    for (auto at = ends.before(items).link; at; at = previous[*at]) chain.push_back(links[*at].link);
    std::reverse(chain.begin(), chain.end());
    return chain;
}

}  // namespace tilecost::diffing
