#include "model/review/diff/edits.hpp"

#include "model/review/diff/difference_list.hpp"
#include "model/review/diff/differences.hpp"

namespace tilecost::diffing {
namespace {

static_assert(enum_names(Property{}).size() == index_of(Property::Field) + 1 &&
              index_of(Property::Field) < 64);

constexpr std::uint64_t property_bit(Property property) {
    return std::uint64_t{1} << index_of(property);
}

bool is_only_a_rename(const std::vector<Difference>& differences) {
    return differences.size() == 1 && differences.front().property == Property::Name;
}

void record_change(Change change, Edits& edits) {
    const auto id = static_cast<ChangeId>(edits.changes.size());
    if (change.kind != ChangeKind::PassRenamed && change.kind != ChangeKind::ResourceRenamed) {
        for (const Side side : both_sides) {
            if (change.pass[side]) edits.of_pass[side][*change.pass[side]] = id;
            if (change.resource[side]) edits.of_resource[side][*change.resource[side]] = id;
        }
    }
    std::uint64_t properties = 0;
    for (const Difference& difference : change.differences) properties |= property_bit(difference.property);
    edits.properties.add(properties);
    edits.changes.add(std::move(change));
}

void find_setting_edits(const Comparison& both, Edits& edits) {
    const auto compare = [&](ChangeKind kind, const auto& was, const auto& now) {
        if (was == now) return;
        edits.of_setting[kind] = static_cast<ChangeId>(edits.changes.size());
        record_change(
            {.kind = kind, .differences = {{Property::Setting, {value_text(was), value_text(now)}}}}, edits);
    };
    const Frame& was = both.was.frame;
    const Frame& now = both.now.frame;
    compare(ChangeKind::PlanSource, both.was.plan.source, both.now.plan.source);
    if (!ships_captured(was) && !ships_captured(now)) {
        compare(ChangeKind::Compiler, was.compiler, now.compiler);
        compare(ChangeKind::Platform, was.platform, now.platform);
    }
    compare(ChangeKind::Resolution, was.resolution, now.resolution);
    compare(ChangeKind::Msaa, was.msaa, now.msaa);
}

void find_pass_edits(const Comparison& both, Edits& edits) {
    for (const PassId pass : both.was.frame.passes.ids()) {
        if (!both.was.links.passes[pass]) {
            record_change({.kind = ChangeKind::PassRemoved, .pass = {.was = pass}}, edits);
        }
    }
    for (const PassId pass : both.now.frame.passes.ids()) {
        Change change{.kind = ChangeKind::PassAdded, .pass = {both.now.links.passes[pass], pass}};
        if (change.pass.was) {
            change.differences = pass_differences(both, {*change.pass.was, pass});
            if (both.now.links.moved[pass]) {
                change.kind = ChangeKind::PassMoved;
            } else if (change.differences.empty()) {
                continue;
            } else {
                change.kind =
                    is_only_a_rename(change.differences) ? ChangeKind::PassRenamed : ChangeKind::PassChanged;
            }
        }
        record_change(std::move(change), edits);
    }
}

/// A resource that only one frame has is part of the edits of the passes that use it.
void find_resource_edits(const Comparison& both, Edits& edits) {
    for (const ResourceId resource : both.now.frame.resources.ids()) {
        const auto old_resource = both.now.links.resources[resource];
        if (!old_resource) continue;
        std::vector<Difference> differences = resource_differences(both, {*old_resource, resource});
        if (differences.empty()) continue;
        const ChangeKind kind =
            is_only_a_rename(differences) ? ChangeKind::ResourceRenamed : ChangeKind::ResourceChanged;
        record_change(
            {.kind = kind, .resource = {old_resource, resource}, .differences = std::move(differences)},
            edits);
    }
}

}  // namespace

Suspect Edits::setting(ChangeKind kind) const {
    const auto found = of_setting.find(kind);
    return found == of_setting.end() ? Suspect() : found->second;
}

Suspect Edits::if_changes(Suspect suspect, std::initializer_list<Property> wanted) const {
    for (const Property property : wanted) {
        if (suspect && (properties[*suspect] & property_bit(property)) != 0) return suspect;
    }
    return std::nullopt;
}

Edits find_edits(const Comparison& both) {
    Edits edits;
    for (const Side side : both_sides) {
        edits.of_pass[side].rows.resize(both[side].frame.passes.size());
        edits.of_resource[side].rows.resize(both[side].frame.resources.size());
    }
    find_setting_edits(both, edits);
    find_pass_edits(both, edits);
    find_resource_edits(both, edits);
    return edits;
}

}  // namespace tilecost::diffing
