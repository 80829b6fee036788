#include "analyzer/importers/capture/object_table.hpp"

#include <fmt/format.h>

namespace tilecost::capture {

void check_object_count(std::size_t count) {
    constexpr std::size_t max_objects = 1'000'000;
    if (count >= max_objects) refuse_over_limit(max_objects, "live objects of one type");
}

void refuse_unknown_object(std::string_view kind, Handle handle) {
    throw Fault(
        fmt::format("The frame uses {} {}, which the file does not describe.", kind, handle),
        "Convert the whole capture: --file-per-frame, and a --frame-range without frame 0, leave out the "
        "calls that create objects.");
}

void PoolMembers::add(Handle pool, Handle member) {
    check_object_count(members_.size());
    members_.emplace(pool, member);
}

std::vector<Handle> PoolMembers::take(Handle pool) {
    std::vector<Handle> taken;
    for (auto at = members_.lower_bound({pool, 0}); at != members_.end() && at->first == pool;) {
        taken.push_back(at->second);
        at = members_.erase(at);
    }
    return taken;
}

}  // namespace tilecost::capture
