#include "model/compiler/culling.hpp"

#include <algorithm>

namespace tilecost::compiler {
namespace {

bool is_root(const Frame& frame, const Versions& versions, PassId pass) {
    return !frame.passes[pass].allow_culling ||
           std::ranges::any_of(versions.of(pass), [&](const Touch& touch) {
               return writes(touch.access) && frame.resources[touch.resource].imported;
           });
}

void retire(const Versions& versions, PassId pass, Survivors& survivors) {
    for (const Touch& touch : versions.of(pass)) {
        VersionId& final_version = survivors.final_version[touch.cell];
        if (writes(touch.access) && final_version == touch.after) final_version = touch.before;
    }
}

/// A writer comes before its readers, so one walk from the end settles every pass.
void keep_reachable(const Frame& frame, const Rules& rules, const Versions& versions, Survivors& survivors) {
    for (std::size_t index = frame.passes.size(); index-- > 0;) {
        const auto pass = static_cast<PassId>(index);
        if (!survivors.is_live(pass) && !is_root(frame, versions, pass)) {
            if (rules.culling == Culling::CountedOutputs) retire(versions, pass, survivors);
            continue;
        }
        survivors.live[pass] = 1;
        for (const Touch& touch : versions.of(pass)) {
            const std::optional<PassId>& writer = versions.all[touch.before].writer;
            if (reads(touch.access) && writer) survivors.live[*writer] = 1;
        }
    }
}

/// Unity's second step. A version can be pushed twice and so counted twice; its plans depend on that.
class OutputCounters {
  public:
    OutputCounters(const Frame& frame, const Versions& versions, Survivors& survivors)
        : frame_(frame),
          versions_(versions),
          survivors_(survivors),
          readers_(versions.all.size()),
          outputs_(frame.passes.size()),
          made_by_(versions.all.size()) {
        for (const PassId pass : frame.passes.ids()) {
            for (const Touch& touch : versions.of(pass)) {
                if (reads(touch.access) && survivors.is_live(pass)) ++readers_[touch.before];
                if (!writes(touch.access)) continue;
                ++outputs_[pass];
                made_by_[touch.after] = &touch;
            }
        }
    }

    void cull_drawn_over() {
        std::vector<VersionId> textures;
        std::vector<VersionId> buffers;
        for (const VersionId version : IdRange<VersionId>{versions_.cells.count(), versions_.all.size()}) {
            if (readers_[version] > 0) continue;
            (made_by_[version]->role == Role::Buffer ? buffers : textures).push_back(version);
        }
        drain(textures);
        drain(buffers);
    }

  private:
    void drain(std::vector<VersionId>& unread) {
        while (!unread.empty()) {
            const Touch& write = *made_by_[unread.back()];
            const PassId pass = *versions_.all[unread.back()].writer;
            unread.pop_back();
            if (frame_.resources[write.resource].imported || !survivors_.is_live(pass)) continue;
            if (--outputs_[pass] == 0 && !is_root(frame_, versions_, pass)) {
                drop(pass, write.role == Role::Buffer, unread);
            } else if (write.access == Access::Write && !versions_.is_first(write.before) &&
                       readers_[write.before] == 1) {
                unread.push_back(write.before);
            }
        }
    }

    void drop(PassId pass, bool buffers, std::vector<VersionId>& unread) {
        survivors_.live[pass] = 0;
        retire(versions_, pass, survivors_);
        for (const Touch& touch : versions_.of(pass)) {
            if (reads(touch.access)) --readers_[touch.before];
        }
        for (const Touch& touch : versions_.of(pass)) {
            if (reads(touch.access) && (touch.role == Role::Buffer) == buffers &&
                !versions_.is_first(touch.before) && readers_[touch.before] == 0) {
                unread.push_back(touch.before);
            }
        }
    }

    const Frame& frame_;
    const Versions& versions_;
    Survivors& survivors_;
    Table<VersionId, std::int32_t> readers_;
    Table<PassId, std::int32_t> outputs_;
    Table<VersionId, const Touch*> made_by_;
};

/// A version is needed if a live pass looks at it, or draws over part of it to make one that is needed.
void keep_needed(const Frame& frame, const Versions& versions, Survivors& survivors) {
    Table<VersionId, std::uint8_t> needed(versions.all.size());
    for (std::size_t index = frame.passes.size(); index-- > 0;) {
        const auto pass = static_cast<PassId>(index);
        const std::span<const Touch> touches = versions.of(pass);
        const auto makes_needed = [&](const Touch& touch) {
            return writes(touch.access) && needed[touch.after] != 0;
        };
        if (!is_root(frame, versions, pass) && std::ranges::none_of(touches, makes_needed)) continue;
        survivors.live[pass] = 1;
        for (auto touch = touches.rbegin(); touch != touches.rend(); ++touch) {
            const bool shows_through = touch->access == Access::Write || touch->partial;
            if (reads_explicitly(touch->access) || (shows_through && makes_needed(*touch)))
                needed[touch->before] = 1;
        }
    }
}

}  // namespace

Survivors cull(const Frame& frame, const Rules& rules, const Versions& versions) {
    const std::uint8_t all_live = rules.culling == Culling::Nothing ? 1 : 0;
    Survivors survivors{Table<PassId, std::uint8_t>(frame.passes.size(), all_live), versions.latest};
    switch (rules.culling) {
        case Culling::Nothing: break;
        case Culling::Unreachable: keep_reachable(frame, rules, versions, survivors); break;
        case Culling::CountedOutputs:
            keep_reachable(frame, rules, versions, survivors);
            OutputCounters(frame, versions, survivors).cull_drawn_over();
            break;
        case Culling::Unneeded: keep_needed(frame, versions, survivors); break;
    }
    return survivors;
}

}  // namespace tilecost::compiler
