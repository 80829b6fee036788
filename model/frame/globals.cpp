#include "model/frame/globals.hpp"

#include <utility>

#include "model/base/limits.hpp"

namespace tilecost {

std::size_t Globals::slot_named(std::string_view name) {
    const std::size_t next = textures_.size();
    if (next > first_slots_.size()) return many_slots_.try_emplace(name, next).first->second;
    for (std::size_t slot = 0; slot < next; ++slot) {
        if (first_slots_[slot] == name) return slot;
    }
    if (next < first_slots_.size()) {
        first_slots_[next] = name;
    } else {
        for (std::size_t slot = 0; slot < next; ++slot) many_slots_.emplace(first_slots_[slot], slot);
        many_slots_.emplace(name, next);
    }
    return next;
}

void Globals::publish(const Pass& pass) {
    for (const Global& global : pass.set_globals) {
        const std::size_t slot =
            slot_named(global.slot.empty() ? frame_.resources[global.texture].name : global.slot);
        textures_.reserve(first_slots_.size());
        if (slot == textures_.size()) textures_.emplace_back();
        textures_[slot] = global.texture;
    }
}

std::span<const ResourceId> Globals::published_before(std::size_t reader, std::uint32_t graph) {
    if (std::exchange(graph_, graph) != graph) {
        if (!many_slots_.empty()) many_slots_ = decltype(many_slots_)();
        textures_.clear();
    }
    for (; passes_published_ < reader; ++passes_published_) {
        const Pass& pass = frame_.passes.rows[passes_published_];
        if (pass.graph == graph) publish(pass);
    }
    return textures_;
}

std::size_t count_implied_reads(const Frame& frame) {
    Globals globals(frame);
    std::size_t count = 0;
    for (const Pass& pass : frame.passes) {
        count += globals.read_by(pass).size();
        if (count > limits::implied_reads) {
            throw InputError({frame.file, pass.position},
                             "use_all_globals implies more than the limit of 10 million reads.",
                             "List what each pass samples in \"textures\" instead.");
        }
    }
    return count;
}

}  // namespace tilecost
