#include "model/review/diff/evidence.hpp"

#include <algorithm>
#include <tuple>

#include "model/review/diff/resources_of.hpp"

namespace tilecost::diffing {
namespace {

bool can_change_a_plan(const Difference& difference) {
    const Property property = difference.property;
    if (property == Property::Field) return difference.key == "stencil_clear" || difference.key == "async";
    return property != Property::Name && property != Property::Coverage && property != Property::Region;
}

/// An access does so only through a conflict over its own resource, which the plan names.
bool can_change_merging(Property property) {
    return property != Property::AllowCulling && property != Property::Access &&
           property != Property::Clear && property != Property::Field;
}

bool bears_on_every_use(Property property) {
    return property == Property::Type || property == Property::ShaderResolve ||
           property == Property::RenderArea || property == Property::ResolveTo;
}

bool bears_on_globals(const Difference& difference) {
    return difference.property == Property::UseAllGlobals || difference.property == Property::Slot ||
           difference.value.was == "set_globals" || difference.value.now == "set_globals";
}

/// `value_of(frame, resource)` differs between a resource and its counterpart.
template <class ValueOf>
bool differs_from_counterpart(const Comparison& both, Side side, ResourceId resource, ValueOf value_of) {
    const Frame& own = both[side].frame;
    const Frame& other = both[opposite(side)].frame;
    const auto counterpart = both[side].links.resources[resource];
    return counterpart &&
           value_of(own, own.resources[resource]) != value_of(other, other.resources[*counterpart]);
}

}  // namespace

Evidence::Evidence(const Comparison& comparison, const Edits& found)
    : both(comparison),
      edits(found),
      uses_(both.was.frame.resources.size() + both.now.frame.resources.size()),
      is_global_(uses_.size()) {
    for (const Side side : both_sides) {
        const Frame& frame = both[side].frame;
        presence_[side].rows.resize(frame.passes.size());
        for (const PassId pass : frame.passes.ids()) {
            for (const Global& global : frame.passes[pass].set_globals) {
                is_global_[both.shared_id(side, global.texture)] = true;
            }
            if (const Suspect change = edits.of_pass[side][pass]) mark_edit(side, pass, *change);
        }
    }
    for (const Suspect& change : edits.of_resource.now) any_edit_ = first_of({any_edit_, change});
    for (const auto& setting : edits.of_setting) any_edit_ = first_of({any_edit_, setting.second});
    trace_revived_passes();
}

void Evidence::mark_edit(Side side, PassId pass, ChangeId change) {
    const Spot here = spot(side, pass);
    const Pass& edited = both[side].frame.passes[pass];
    pass_edits_.mark(here, change);
    // A culled pass still sets its globals.
    if (!both[side].live[pass] && edited.set_globals.empty()) return;
    if (!both[side].links.stayed(pass)) {
        presence_[side][pass] = change;
        mark_whole_pass(side, pass, change);
        return;
    }
    bool is_whole = false;
    for (const Difference& difference : edits.changes[change].differences) {
        if (!can_change_a_plan(difference)) continue;
        if (can_change_merging(difference.property)) reshapings_.mark(here, change);
        if (const auto resource = difference.resource[side])
            uses_[both.shared_id(side, *resource)].mark(here, change);
        if (bears_on_globals(difference)) global_uses_.mark(here, change);
        is_whole = is_whole || bears_on_every_use(difference.property);
    }
    if (is_whole) mark_whole_pass(side, pass, change);
}

void Evidence::mark_whole_pass(Side side, PassId pass, ChangeId change) {
    const Spot here = spot(side, pass);
    const Pass& marked = both[side].frame.passes[pass];
    reshapings_.mark(here, change);
    for_each_resource(marked, [&](ResourceId resource, bool /*attached*/) {
        uses_[both.shared_id(side, resource)].mark(here, change);
    });
    if (marked.use_all_globals || !marked.set_globals.empty()) global_uses_.mark(here, change);
}

/// From the last to the first, because what keeps a pass alive comes after it.
void Evidence::trace_revived_passes() {
    std::vector<std::tuple<Spot, Side, PassId>> revived;
    for (const Side side : both_sides) {
        const ComparedFrame& own = both[side];
        for (const PassId pass : own.frame.passes.ids()) {
            if (own.links.stayed(pass) && own.live[pass] &&
                !both[opposite(side)].live[*own.links.passes[pass]]) {
                revived.emplace_back(spot(side, pass), side, pass);
            }
        }
    }
    std::sort(revived.rbegin(), revived.rend());
    for (const auto& [here, side, pass] : revived) {
        const Suspect cause = what_keeps_alive(side, pass);
        presence_[side][pass] = cause;
        if (cause) mark_whole_pass(side, pass, *cause);
    }
}

Suspect Evidence::what_keeps_alive(Side side, PassId pass) const {
    const Spot here = spot(side, pass);
    const Pass& revived = both[side].frame.passes[pass];
    Suspect own_edit = edits.if_changes(edits.of_pass[side][pass], {Property::AllowCulling});
    Suspect import;
    Trail later_uses;
    Suspect global_use;
    for_each_written(revived, [&](ResourceId output) {
        own_edit = first_of({own_edit, uses(side, output).at(here)});
        import = first_of({import, edits.if_changes(edits.of_resource[side][output],
                                                    {Property::Imported, Property::Backbuffer})});
        later_uses.take_first_from(uses(side, output), here + 1);
        global_use = first_of({global_use, global_uses(side, output).first_in(here, last_spot)});
    });
    return first_of({own_edit, import, later_uses.nearest(here), global_use, last_resort(here)});
}

Suspect Evidence::size_change(Side side, ResourceId resource) const {
    const auto size = [](const Frame& frame, const Resource& texture) { return extent_of(frame, texture); };
    if (!differs_from_counterpart(both, side, resource, size)) return std::nullopt;
    return first_of({edits.if_changes(edits.of_resource[side][resource], {Property::Size}),
                     edits.setting(ChangeKind::Resolution)});
}

Suspect Evidence::samples_change(Side side, ResourceId resource) const {
    const Suspect own = edits.if_changes(edits.of_resource[side][resource],
                                         {Property::Samples, Property::BindMs, Property::AutoResolve});
    if (own || !differs_from_counterpart(both, side, resource, samples_of)) return own;
    return edits.setting(ChangeKind::Msaa);
}

Suspect Evidence::flags_change(Side side, ResourceId resource, Direction direction) const {
    return edits.if_changes(
        edits.of_resource[side][resource],
        {Property::Imported, Property::Backbuffer, Property::Transient, Property::Persistent,
         direction == Direction::Read ? Property::Clear : Property::Discard});
}

Suspect Evidence::rules_change() const {
    return first_of({edits.setting(ChangeKind::PlanSource), edits.setting(ChangeKind::Compiler),
                     edits.setting(ChangeKind::Platform)});
}

Suspect Evidence::last_resort(Spot near) const {
    return first_of({rules_change(), reshapings_.nearest(near), pass_edits_.nearest(near), any_edit_});
}

}  // namespace tilecost::diffing
