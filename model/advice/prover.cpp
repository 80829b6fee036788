#include "model/advice/prover.hpp"

#include <algorithm>

#include "model/advice/apply_edits.hpp"
#include "model/advice/kinds/kind_info.hpp"
#include "model/compiler/compilation.hpp"
#include "model/compiler/compile.hpp"
#include "model/compiler/plan_checker.hpp"
#include "model/compiler/same_plan.hpp"
#include "model/cost/transfers.hpp"

namespace tilecost::advice {

namespace {

/// Unity's culling quirks can bring back a pass that did not run before.
bool revives_a_pass(const Survey& survey, const Table<PassId, bool>& live,
                    const std::vector<PassId>& origins) {
    for (const PassId pass : live.ids()) {
        if (live[pass] && !survey.is_live(origins[index_of(pass)])) return true;
    }
    return false;
}

/// Of a trade-off in size or format. Its other steps will most likely get the same plan.
bool is_a_step(const Change* change) {
    return info_of(change->kind).has_degrees;
}

}  // namespace

Prover::Prover(const Survey& survey, const Bill& bill)
    : survey_(survey),
      total_bytes_(bill.totals.total_bytes),
      flow_(survey.frame),
      must_survive_(survey.frame.resources.size()) {
    for (const ResourceId id : survey.frame.resources.ids()) {
        if (survey[id].must_survive() && survey.frame.resources[id].imported)
            must_survive_[survey.first_declaration(id)] = true;
    }
    survivors_ = survivors_written(bill.transfers);
    for (const LostContent& loss : survey.lost_by_plan()) {
        losses_.emplace_back(survey.first_declaration(loss.resource), loss.reader.value_or(after_frame));
    }
    std::ranges::sort(losses_);
}

std::optional<Bytes> Prover::saving_of(const ChangeList& changes, Bytes to_beat) {
    ++trials_;
    Frame& frame = edited_.frame = survey_.frame;
    std::optional<std::vector<PassId>> origins = apply_changes(frame, changes);
    if (!origins) return std::nullopt;
    edited_.origins = std::move(*origins);
    try {
        const bool has_steps = std::ranges::any_of(changes, is_a_step);
        const Plan* known = has_steps ? known_plan() : nullptr;
        std::optional<compiler::Compilation> compiled;
        if (known == nullptr)
            edited_.plan = survey_.is_capture ? shipped_plan(frame) : compiled.emplace(frame).merged_plan();
        const Plan& plan = known != nullptr ? *known : edited_.plan;
        const Table<PassId, bool> live = live_passes(frame, plan);
        const std::vector<Transfer> transfers = list_transfers(frame, plan, live);
        Totals totals;
        for (const Transfer& transfer : transfers) totals.add(transfer);
        const Bytes saving = total_bytes_ - totals.total_bytes;
        const auto keeps_content = [&] {
            return !revives_a_pass(survey_, live, edited_.origins) &&
                   flow_.is_kept_by(frame, edited_.origins, live, changes) &&
                   !is_more_than_before(compiled ? compiled->lost_by(plan) : find_lost_content(frame, plan));
        };
        const bool proved = saving > to_beat &&
                            std::ranges::includes(survivors_written(transfers), survivors_) &&
                            (known != nullptr || keeps_content());
        if (!proved) return std::nullopt;
        if (has_steps && known == nullptr && is_worth_keeping(frame)) std::swap(edited_, proved_);
        return saving;
    } catch (const InputError&) {
        return std::nullopt;
    }
}

std::size_t Prover::work_of_a_trial() const {
    const Frame& frame = survey_.frame;
    std::size_t work = 1 + 4 * frame.passes.size() + frame.resources.size() + flow_.read_count();
    // The plan checker follows each mip and layer.
    for (const Pass& pass : frame.passes) {
        for_each_use(pass, [&](const Use& use, Role /*role*/) {
            work += std::size_t{use.range.mip_count} * layers_in(frame.resources[use.resource], use.range);
        });
    }
    return work;
}

/// That of a frame which is known to keep its content, if the edited one has the same uses and plan.
const Plan* Prover::known_plan() const {
    if (std::ranges::is_sorted(edited_.origins) && share_their_plan(survey_.frame, edited_.frame))
        return &survey_.plan;
    if (edited_.origins == proved_.origins && share_their_plan(proved_.frame, edited_.frame))
        return &proved_.plan;
    return nullptr;
}

bool Prover::is_more_than_before(const std::vector<LostContent>& losses) const {
    return std::ranges::any_of(losses, [&](const LostContent& loss) {
        const PassId reader = loss.reader ? edited_.origins[index_of(*loss.reader)] : after_frame;
        return index_of(loss.resource) >= survey_.frame.resources.size() ||
               !std::ranges::binary_search(losses_,
                                           std::pair(survey_.first_declaration(loss.resource), reader));
    });
}

/// The picture and histories that reach memory, by their first declarations. No waiver covers those.
std::vector<ResourceId> Prover::survivors_written(std::span<const Transfer> transfers) const {
    std::vector<ResourceId> written;
    for (const Transfer& transfer : transfers) {
        if (transfer.direction != Direction::Write || index_of(transfer.resource) >= must_survive_.size())
            continue;
        const ResourceId first = survey_.first_declaration(transfer.resource);
        if (must_survive_[first] && (written.empty() || written.back() != first)) written.push_back(first);
    }
    std::ranges::sort(written);
    written.erase(std::unique(written.begin(), written.end()), written.end());
    return written;
}

}  // namespace tilecost::advice
