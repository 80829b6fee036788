#include "model/review/gate/rule_checks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "model/base/names.hpp"
#include "model/frame/attachments.hpp"
#include "model/review/counts.hpp"
#include "model/review/gate/derived_frames.hpp"
#include "model/review/gate/feature_limits.hpp"
#include "model/review/gate/rises.hpp"
#include "model/review/gate/rule_coverage.hpp"

namespace tilecost {
namespace {

constexpr std::size_t most_examples = 3;

Check limit_check(const Requirement& requirement, std::int64_t value, std::int64_t limit) {
    return {.rule = requirement.rule,
            .subject = requirement.subject(),
            .outcome = value > limit ? Outcome::Failed : Outcome::Passed,
            .value = value,
            .limit = limit};
}

/// Returns the sum of the chosen transfers, and keeps the largest in `check`.
template <class Predicate>
Bytes gather_transfers(Check& check, const Bill& bill, Predicate chosen) {
    Bytes sum = 0;
    std::vector<std::size_t> found;
    for (std::size_t i = 0; i < bill.transfers.size(); ++i) {
        if (!chosen(bill.transfers[i])) continue;
        sum += bill.transfers[i].bytes;
        found.push_back(i);
    }
    check.transfers.resize(std::min(found.size(), most_examples));
    const auto largest_first = [&](std::size_t i) { return std::pair(-bill.transfers[i].bytes, i); };
    std::ranges::partial_sort_copy(found, check.transfers, {}, largest_first, largest_first);
    return sum;
}

Check check_traffic(const FrameVerdict& frame, const Requirement& requirement, std::vector<PassId> passes) {
    Check gathered;
    const Bytes bytes = gather_transfers(gathered, frame.bill(), [&](const Transfer& transfer) {
        return passes.empty() || std::ranges::binary_search(passes, transfer.pass);
    });
    Check check =
        limit_check(requirement, is_per_second(requirement.rule) ? per_second(frame.frame(), bytes) : bytes,
                    requirement.limit);
    check.transfers = std::move(gathered.transfers);
    check.passes = std::move(passes);
    return check;
}

Check check_feature(const FrameVerdict& frame, const Requirement& requirement) {
    const std::vector<bool> chosen = transfers_of_features(frame.gated.now, requirement.names.front().text);
    const std::vector<Transfer>& all = frame.bill().transfers;
    Check gathered;
    std::set<PassId> payers;
    const Bytes bytes = gather_transfers(gathered, frame.bill(), [&](const Transfer& transfer) {
        if (!chosen[static_cast<std::size_t>(&transfer - all.data())]) return false;
        payers.insert(transfer.pass);
        return true;
    });
    Check check =
        limit_check(requirement, is_per_second(requirement.rule) ? per_second(frame.frame(), bytes) : bytes,
                    requirement.limit);
    check.transfers = std::move(gathered.transfers);
    check.passes.assign(payers.begin(), payers.end());
    return check;
}

std::vector<Check> check_unpriced(const GateFrame& gated) {
    if (!gated.derivation || (!gated.recorded.settings && !gated.recorded.is_new)) return {};
    std::vector<Check> checks;
    for (const std::string& name : newly_unpriced(gated).features)
        checks.push_back({.rule = GateRule::Unpriced, .subject = name, .outcome = Outcome::Failed});
    if (checks.empty()) checks.push_back({.rule = GateRule::Unpriced});
    return checks;
}

Check check_memory(const FrameVerdict& frame, const Requirement& requirement) {
    const Memory& memory = frame.bill().memory;
    Check check = limit_check(
        requirement, requirement.rule == GateRule::MaxMemory ? memory.allocated_bytes : memory.peak_bytes,
        requirement.limit);
    std::vector<Allocation> largest(std::min(memory.allocations.size(), most_examples));
    const auto largest_first = [](const Allocation& one) {
        return std::pair(-one.allocated_bytes, one.texture);
    };
    std::ranges::partial_sort_copy(memory.allocations, largest, {}, largest_first, largest_first);
    for (const Allocation& allocation : largest) {
        if (allocation.allocated_bytes > 0) check.textures.push_back(allocation.texture);
    }
    return check;
}

/// Broken by every transfer that `breaks` chooses.
template <class Predicate>
Check check_no_transfer(const FrameVerdict& frame, Check check, Predicate breaks) {
    std::set<ResourceId> textures(check.textures.begin(), check.textures.end());
    std::map<ResourceId, std::optional<std::uint32_t>> stored_by;
    check.value = gather_transfers(check, frame.bill(), [&](const Transfer& transfer) {
        if (!breaks(transfer)) return false;
        textures.insert(transfer.resource);
        if (transfer.kind == TransferKind::Store) stored_by[transfer.resource] = transfer.render_pass;
        if (transfer.kind == TransferKind::Load && !check.ended_render_pass)
            check.ended_render_pass = stored_by[transfer.resource];
        return true;
    });
    check.textures.assign(textures.begin(), textures.end());
    if (!textures.empty()) check.outcome = Outcome::Failed;
    return check;
}

Check check_memoryless(const FrameVerdict& frame, const Requirement& requirement, const NameLookup& names) {
    std::vector<ResourceId> in_memory = names.textures(requirement.names.front().text);
    std::erase_if(in_memory, [&](ResourceId texture) {
        return std::ranges::binary_search(frame.plan().memoryless, texture);
    });
    return check_no_transfer(
        frame, {.rule = requirement.rule, .subject = requirement.subject(), .textures = in_memory},
        [&](const Transfer& transfer) { return std::ranges::binary_search(in_memory, transfer.resource); });
}

std::vector<std::vector<PassId>> checked_groups(const Frame& frame, const Requirement& requirement,
                                                const NameLookup& names) {
    std::vector<std::vector<PassId>> groups = groups_to_merge(frame, requirement, names).groups;
    if (groups.front().size() > 1) return groups;
    throw InputError({frame.file},
                     fmt::format(R"(The "merged" group "{}" matches only one pass of this frame, and one )"
                                 "pass is always merged with itself.",
                                 requirement.subject()),
                     "Name two passes or more in the group.");
}

/// What the `ended` render passes store and the `resumed` ones load again.
Bytes gather_round_trips(Check& check, const Bill& bill, const std::set<std::uint32_t>& ended,
                         const std::set<std::uint32_t>& resumed) {
    const auto at_split = [&](const Transfer& transfer) {
        return transfer.render_pass &&
               ((transfer.kind == TransferKind::Store && ended.contains(*transfer.render_pass)) ||
                (transfer.kind == TransferKind::Load && resumed.contains(*transfer.render_pass)));
    };
    std::map<ResourceId, std::set<TransferKind>> kinds;
    for (const Transfer& transfer : bill.transfers) {
        if (at_split(transfer)) kinds[transfer.resource].insert(transfer.kind);
    }
    return gather_transfers(check, bill, [&](const Transfer& transfer) {
        return at_split(transfer) && kinds[transfer.resource].size() == 2;
    });
}

Check check_merged(const FrameVerdict& frame, const Requirement& requirement, const NameLookup& names) {
    const auto render_pass_of = render_pass_indices(frame.frame(), frame.plan());
    Check check{.rule = requirement.rule, .subject = requirement.subject()};
    std::set<std::uint32_t> ended;
    std::set<std::uint32_t> resumed;
    for (const std::vector<PassId>& group : checked_groups(frame.frame(), requirement, names)) {
        for (std::size_t i = 1; i < group.size(); ++i) {
            const auto earlier = render_pass_of[group[i - 1]];
            const auto later = render_pass_of[group[i]];
            if (earlier && earlier == later) continue;
            if (check.passes.empty()) check.first_pass = group[i - 1];
            check.last_pass = group[i];
            // A pass that is in no render pass is itself at fault.
            check.passes.push_back(earlier ? group[i] : group[i - 1]);
            if (!earlier || !later) continue;
            ended.insert(*earlier);
            resumed.insert(*later);
        }
    }
    check.passes.erase(std::unique(check.passes.begin(), check.passes.end()), check.passes.end());
    if (!check.passes.empty()) check.outcome = Outcome::Failed;
    if (!ended.empty()) check.ended_render_pass = *ended.begin();
    check.value = gather_round_trips(check, frame.bill(), ended, resumed);
    return check;
}

std::vector<Check> check_tile_only(const FrameVerdict& judged) {
    const Frame& frame = judged.frame();
    const TileOnlyResult result = validate_tile_only(frame, judged.gated.now.priced);
    if (result.tracked.empty()) {
        throw InputError(
            {frame.file},
            R"("tile_only" has nothing to check: this frame has no backbuffer and no camera target.)",
            R"(Give the camera's colour and depth textures "camera_target": true.)");
    }
    std::vector<Check> checks;
    for (const TileOnlyViolation& violation : result.violations) {
        checks.push_back(
            {.rule = GateRule::TileOnly,
             .subject = fmt::format("{} {}: {}", name_of(violation.rule), frame.passes[violation.pass].name,
                                    frame.resources[violation.texture].name),
             .outcome = Outcome::Failed,
             .value = violation.bytes,
             .passes = {violation.pass},
             .textures = {violation.texture},
             .violation = violation});
    }
    if (checks.empty()) checks.push_back({.rule = GateRule::TileOnly});
    return checks;
}

Check check_triangles(const FrameVerdict& judged, const Requirement& requirement) {
    const Frame& frame = judged.frame();
    FrameCounts counted = counts_of(frame, judged.plan());
    if (!counted.totals.triangles) {
        throw InputError(
            {frame.file}, R"("max_triangles" has nothing to check: this frame does not show its triangles.)",
            frame.counts ? "Its indirect or mesh draws hide them. Give this frame a budget without that rule."
                         : R"(Use a capture or an export, or state "geometry" in the frame.)");
    }
    Check check = limit_check(requirement, *counted.totals.triangles, requirement.limit);
    const auto most = std::ranges::max_element(counted.passes, {},
                                               [](const PassCounts& each) { return each.counts.triangles; });
    if (check.broken() && most != counted.passes.end() && most->counts.triangles) check.culprit = most->pass;
    return check;
}

Check check_age(const Frame& frame, const Requirement& requirement, Day today) {
    const auto date = std::ranges::find(frame.origin, "date", &OriginEntry::key);
    const std::string fix =
        R"(Export it again, or write the day of the export as "origin": {"date": "2026-03-14"}.)";
    if (date == frame.origin.end())
        throw InputError({frame.file}, R"("max_age_days" needs origin.date, which this frame lacks.)", fix);
    const std::optional<Day> day = parse_day(date->text);
    if (!day) {
        throw InputError({frame.file},
                         fmt::format(R"(origin.date is "{}", which is no ISO 8601 date.)", date->text), fix);
    }
    // One day ahead is only another time zone.
    if (*day > today + 1) {
        throw InputError(
            {frame.file},
            fmt::format(R"(origin.date is "{}", which is in the future, so "max_age_days" would )"
                        "not see it grow old.",
                        date->text),
            fix);
    }
    return limit_check(requirement, std::max<Day>(today - *day, 0), requirement.limit);
}

}  // namespace

std::vector<Check> check_requirement(const FrameVerdict& frame, const Requirement& requirement,
                                     const NameLookup& names, Day today) {
    switch (requirement.rule) {
        case GateRule::MaxIncrease:
            if (frame.gated.recorded.is_new) return {};
            return {check_increase(frame, requirement)};
        case GateRule::MaxPerFrame:
        case GateRule::MaxPerSecond: return {check_traffic(frame, requirement, {})};
        case GateRule::MaxMemory:
        case GateRule::MaxPeakMemory: return {check_memory(frame, requirement)};
        case GateRule::PassPerFrame:
        case GateRule::PassPerSecond:
            return {check_traffic(frame, requirement, names.passes(requirement.names.front().text))};
        case GateRule::Memoryless: return {check_memoryless(frame, requirement, names)};
        case GateRule::Merged: return {check_merged(frame, requirement, names)};
        case GateRule::NoMsaaStores:
            return {check_no_transfer(frame, {.rule = requirement.rule}, [](const Transfer& transfer) {
                return transfer.direction == Direction::Write && transfer.factors.samples > 1;
            })};
        case GateRule::TileOnly: return check_tile_only(frame);
        case GateRule::MaxTriangles: return {check_triangles(frame, requirement)};
        case GateRule::MaxAgeDays:
            // Settings are read anew by every run.
            if (frame.gated.derivation) return {};
            return {check_age(frame.frame(), requirement, today)};
        case GateRule::FeaturePerFrame:
        case GateRule::FeaturePerSecond: return {check_feature(frame, requirement)};
        case GateRule::Unpriced: break;
    }
    return {};
}

std::vector<Check> check_own_rules(const FrameVerdict& judged, const Budget& budget) {
    const Frame& frame = judged.frame();
    std::vector<Check> checks;
    if (frame.tile_only && budget.find(GateRule::TileOnly) == nullptr) checks = check_tile_only(judged);
    for (Check& check : check_unpriced(judged.gated)) checks.push_back(std::move(check));
    if (std::ranges::any_of(frame.resources.rows, &Resource::memoryless)) {
        // A resolve is what memoryless MSAA is for: only the samples were promised to stay on the tile.
        checks.push_back(
            check_no_transfer(judged, {.rule = GateRule::Memoryless}, [&](const Transfer& transfer) {
                return frame.resources[transfer.resource].memoryless &&
                       transfer.kind != TransferKind::Resolve;
            }));
    }
    return checks;
}

}  // namespace tilecost
