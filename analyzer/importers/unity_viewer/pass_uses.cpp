#include "analyzer/importers/unity_viewer/pass_uses.hpp"

#include <algorithm>
#include <set>

namespace tilecost::unity_viewer {
namespace {

bool erase_first(std::vector<RecordedId>& handles, RecordedId handle) {
    const auto found = std::ranges::find(handles, handle);
    if (found == handles.end()) return false;
    handles.erase(found);
    return true;
}

Access access_from(bool read, bool written) {
    if (written) return read ? Access::ReadWrite : Access::Write;
    return read ? Access::Read : Access::Discard;
}

}  // namespace

void GlobalTextures::add(RecordedId texture) {
    if (++times_set_[texture] == 1) in_order_.push_back(texture);
}

bool GlobalTextures::are(std::span<const RecordedId> reads) const {
    std::map<RecordedId, std::size_t> seen;
    for (const RecordedId handle : reads) {
        const std::size_t times = ++seen[handle];
        const bool in_turn = seen.size() <= in_order_.size() && in_order_[seen.size() - 1] == handle;
        if (times == 1 ? !in_turn : times > times_set_.at(handle)) return false;
    }
    return seen.size() == in_order_.size();
}

bool GlobalTextures::take_from(std::vector<RecordedId>& reads) const {
    constexpr std::size_t most_repeats = 16;
    if (in_order_.empty()) return false;
    for (std::size_t count = std::min(reads.size(), in_order_.size() + most_repeats);
         count >= in_order_.size(); --count) {
        if (!are(std::span(reads).last(count))) continue;
        reads.resize(reads.size() - count);
        return true;
    }
    return false;
}

Use UnexplainedUses::take(RecordedId handle) {
    const bool read = erase_first(reads_, handle);
    return {id_of(handle), access_from(read, erase_first(writes_, handle))};
}

void UnexplainedUses::declare_rest(const CameraData& camera, const GlobalTextures& globals, Pass& pass) {
    std::vector<RecordedId> buffer_reads;
    std::vector<RecordedId> texture_reads;
    for (const RecordedId handle : reads_)
        (camera.resources[handle].resource.is_buffer ? buffer_reads : texture_reads).push_back(handle);
    pass.use_all_globals = globals.take_from(texture_reads);

    std::set<RecordedId> read(texture_reads.begin(), texture_reads.end());
    read.insert(buffer_reads.begin(), buffer_reads.end());
    const std::set<RecordedId> written(writes_.begin(), writes_.end());
    std::set<RecordedId> declared;
    for (const auto* list : {&texture_reads, &buffer_reads, &writes_}) {
        for (const RecordedId handle : *list) {
            if (!declared.insert(handle).second) continue;
            (camera.resources[handle].resource.is_buffer ? pass.buffers : pass.textures)
                .push_back({id_of(handle), access_from(read.contains(handle), written.contains(handle))});
        }
    }
}

}  // namespace tilecost::unity_viewer
