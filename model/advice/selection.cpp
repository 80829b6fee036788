#include <algorithm>
#include <set>
#include <tuple>

#include "model/advice/advice.hpp"
#include "model/advice/kinds/kind_info.hpp"
#include "model/advice/reading_order.hpp"

namespace tilecost {
namespace {

template <class Key>
std::vector<const Fix*> single_fixes_by(const Advice& advice, Key key) {
    std::vector<const Fix*> fixes;
    for (const Fix& fix : advice.fixes) {
        // A long list of changes is no headline, and each of its members is listed anyway.
        if (!fix.is_whole_kind()) fixes.push_back(&fix);
    }
    std::ranges::stable_sort(fixes, {}, [&](const Fix* fix) { return key(*fix); });
    return fixes;
}

bool share_a_setting(const Fix& a, const Fix& b) {
    return std::ranges::any_of(a.settings, [&](const SettingEdit& setting) {
        return std::ranges::find(b.settings, setting.key, &SettingEdit::key) != b.settings.end();
    });
}

bool are_about_one_thing(const Fix& a, const Fix& b) {
    if (!a.settings.empty() && !b.settings.empty()) return share_a_setting(a, b);
    if (a.changes.empty() || b.changes.empty()) return false;
    return a.resource() && b.resource() ? a.resource() == b.resource() : a.pass() == b.pass();
}

}  // namespace

void advice::rank_for_reading(Advice& advice) {
    std::vector<Fix>& fixes = advice.fixes;
    std::vector<Fix*> order;
    order.reserve(fixes.size());
    for (Fix& fix : fixes) order.push_back(&fix);
    std::ranges::stable_sort(order, {}, [&](const Fix* fix) {
        const bool is_trifle = fix->saving_bytes < advice.total_bytes / 1000;
        const bool is_second_choice = !fix->changes.empty() && fix->changes.front().second_choice;
        return std::tuple(fix->group, is_trifle, fix->safety == Safety::TradeOff, fix->visibility,
                          fix->is_whole_kind(), -fix->saving_bytes, is_second_choice);
    });
    for (std::size_t place = 0; place < order.size(); ++place) order[place]->rank = place + 1;
}

std::vector<const Fix*> fixes_in_group(const Advice& advice, FixGroup group) {
    std::vector<const Fix*> fixes = single_fixes_by(advice, [](const Fix& fix) { return fix.rank; });
    std::erase_if(fixes, [&](const Fix* fix) { return fix->group != group; });
    return fixes;
}

std::vector<const Fix*> stronger_steps(const Advice& advice, const Fix& fix) {
    const bool has_steps = fix.settings.size() == 1 || advice::info_of(fix.kind).has_degrees;
    if (fix.safety != Safety::TradeOff || !has_steps) return {};
    std::vector<const Fix*> steps = fixes_in_group(advice, fix.group);
    std::erase_if(steps, [&](const Fix* other) {
        return other->rank <= fix.rank || other->kind != fix.kind ||
               other->settings.size() != fix.settings.size() || !are_about_one_thing(fix, *other);
    });
    return steps;
}

std::vector<const Fix*> top_fixes(const Advice& advice, std::size_t count) {
    // A lower tier is shown only where there is nothing else.
    const auto tier = [](const Fix& fix) {
        return std::pair(fix.visibility >= advice::shows_badly, fix.group == FixGroup::Package);
    };
    const auto order = [&](const Fix& fix) {
        const bool is_small = fix.saving_bytes < advice.total_bytes / 100;
        return std::tuple(tier(fix), is_small, fix.safety == Safety::TradeOff, fix.rank);
    };
    std::vector<const Fix*> top;
    for (const Fix* fix : single_fixes_by(advice, order)) {
        if (top.size() == count || (!top.empty() && tier(*fix) != tier(*top.front()))) break;
        if (std::ranges::none_of(top, [&](const Fix* other) { return are_about_one_thing(*fix, *other); }))
            top.push_back(fix);
    }
    std::stable_partition(top.begin(), top.end(),
                          [](const Fix* fix) { return fix->safety != Safety::TradeOff; });
    return top;
}

const Fix* best_fix_touching(const Advice& advice, std::span<const PassId> passes,
                             std::span<const ResourceId> resources) {
    const std::set<PassId> wanted_passes(passes.begin(), passes.end());
    const std::set<ResourceId> wanted_resources(resources.begin(), resources.end());
    const auto order = [](const Fix& fix) {
        return std::tuple(fix.group == FixGroup::Package, fix.safety == Safety::TradeOff, fix.rank);
    };
    for (const Fix* fix : single_fixes_by(advice, order)) {
        if (fix->changes.empty()) continue;
        const advice::Change& change = fix->changes.front();
        // The scene's scale touches nearly every texture, and is no answer to one of them.
        const std::span<const ResourceId> changed =
            std::span(change.resources)
                .first(change.method == advice::Method::ScaleScene ? 1 : change.resources.size());
        if (std::ranges::any_of(change.passes, [&](PassId id) { return wanted_passes.contains(id); }) ||
            std::ranges::any_of(changed, [&](ResourceId id) { return wanted_resources.contains(id); })) {
            return fix;
        }
    }
    return nullptr;
}

}  // namespace tilecost
