#include "model/review/gate/blame.hpp"

#include <algorithm>

#include "model/review/gate/fix_finder.hpp"

namespace tilecost {
namespace {

constexpr std::size_t most_blamed_checks = 100;
constexpr std::size_t most_causes = 3;

bool limits_memory(GateRule rule) {
    return rule == GateRule::MaxMemory || rule == GateRule::MaxPeakMemory;
}

/// Whether the change did the very thing that the rule forbids.
bool breaks_directly(const Change& change, const Check& check) {
    if (check.rule == GateRule::Unpriced)
        return change.setting && change.setting->is_unpriced &&
               (change.setting->name == check.subject ||
                change.setting->how == SettingChange::How::Described);
    if (check.violation && change.pass.now == check.violation->pass) return true;
    return std::ranges::any_of(change.consequences, [&](const Consequence& effect) {
        if (effect.kind == ConsequenceKind::MemorylessLost && effect.texture) {
            return limits_memory(check.rule) || (check.rule == GateRule::Memoryless &&
                                                 std::ranges::binary_search(check.textures, *effect.texture));
        }
        if (effect.kind != ConsequenceKind::Split || check.rule != GateRule::Merged || !effect.next_pass)
            return false;
        return *effect.next_pass > check.first_pass && *effect.next_pass <= check.last_pass;
    });
}

/// What the change adds to the traffic that the check is about.
Bytes bytes_to_blame(const Diff& diff, const Change& change, const Check& check) {
    if (check.rule == GateRule::Unpriced || (check.rule == GateRule::Merged && !change.setting)) return 0;
    if (check.rule == GateRule::Merged) return change.delta_bytes;
    if (limits_memory(check.rule)) {
        if (change.setting) return change.setting->memory_bytes;
        const bool rose =
            diff.bill(Side::New).memory.allocated_bytes > diff.bill(Side::Old).memory.allocated_bytes;
        return rose ? change.delta_bytes : 0;
    }
    if (check.passes.empty() && check.textures.empty()) return change.delta_bytes;
    Bytes sum = 0;
    for (const TransferChange& moved : change.transfers) {
        if (!moved.transfer.now) continue;
        const Transfer& transfer = diff.bill(Side::New).transfers[*moved.transfer.now];
        if (check.textures.empty() ? std::ranges::binary_search(check.passes, transfer.pass)
                                   : std::ranges::binary_search(check.textures, transfer.resource))
            sum += moved.delta_bytes;
    }
    return sum;
}

std::vector<std::size_t> find_causes(const Diff& diff, const Check& check) {
    std::vector<std::size_t> direct;
    std::vector<std::pair<Bytes, std::size_t>> by_bytes;
    for (std::size_t i = 0; i < diff.changes.size(); ++i) {
        if (breaks_directly(diff.changes[i], check)) direct.push_back(i);
        if (const Bytes bytes = bytes_to_blame(diff, diff.changes[i], check); bytes > 0)
            by_bytes.emplace_back(-bytes, i);
    }
    std::vector<std::size_t> causes = direct;
    if (causes.empty()) {
        std::ranges::sort(by_bytes);
        for (const auto& [bytes, index] : by_bytes) causes.push_back(index);
    }
    causes.resize(std::min(causes.size(), most_causes));
    return causes;
}

std::optional<PassId> find_culprit(const FrameVerdict& frame, const Check& check) {
    if (check.violation) return check.violation->pass;
    if (!check.causes.empty()) return frame.diff->changes[check.causes.front()].pass.now;
    if (check.ended_render_pass) {
        if (const auto ender = frame.plan().render_passes[*check.ended_render_pass].ended_by) return ender;
    }
    if (check.transfers.empty())
        return check.passes.empty() ? std::nullopt : std::optional(check.passes.front());
    const Transfer& largest = frame.bill().transfers[check.transfers.front()];
    const bool forced_out = !check.limit && largest.direction == Direction::Write;
    return forced_out ? largest.caused_by.value_or(largest.pass) : largest.pass;
}

}  // namespace

void blame_broken_checks(FrameVerdict& frame, const Budget& budget) {
    std::optional<FixFinder> fixes;
    std::size_t blamed = 0;
    for (Check& check : frame.checks) {
        if (!check.broken() || !is_about_bytes(check.rule)) continue;
        const bool in_full = ++blamed <= most_blamed_checks;
        if (in_full && frame.diff) check.causes = find_causes(*frame.diff, check);
        check.culprit = find_culprit(frame, check);
        // Fixes are ranked by traffic, which says nothing of memory.
        if (!in_full || check.outcome == Outcome::Waived || limits_memory(check.rule)) continue;
        // The fix to a changed setting is its old value. Any other fix takes a search, so only a frame that
        // is told gets one.
        if (frame.gated.derivation && (!check.causes.empty() || frame.is_told_by_another ||
                                       frame.is_new_in_risen_level || !check.limit))
            continue;
        if (!fixes) fixes.emplace(frame, budget);
        check.fix = fixes->best_for(check);
    }
}

}  // namespace tilecost
