#include "model/advice/prover.hpp"

#include <algorithm>

#include "model/advice/apply_edits.hpp"
#include "model/compiler/plan_checker.hpp"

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

bool only_sizes_or_formats(const edits::Edit& edit) {
    const auto* described = std::get_if<edits::Describe>(&edit);
    if (described == nullptr)
        return std::holds_alternative<edits::Shrink>(edit) || std::holds_alternative<edits::Crop>(edit);
    return !described->clear && !described->discard && !described->bind_ms && !described->samples_on_tile &&
           !described->backbuffer;
}

/// What a read sees does not depend on sizes and formats, while each texture keeps its mips and aspects.
bool keeps_every_use(const Frame& frame, const Frame& edited, const ChangeList& changes) {
    const auto only_rescales = [](const Change* change) {
        return std::ranges::all_of(change->edits, only_sizes_or_formats);
    };
    const auto keeps_parts = [](const Resource& was, const Resource& now) {
        return was.mips == now.mips && was.format->aspect == now.format->aspect;
    };
    return std::ranges::all_of(changes, only_rescales) &&
           std::ranges::equal(frame.resources, edited.resources, keeps_parts);
}

}  // namespace

Prover::Prover(const Survey& survey, const Bill& bill)
    : survey_(survey),
      total_bytes_(bill.totals.total_bytes),
      flow_(survey.frame),
      survivors_(survivors_written(bill)) {
    for (const LostContent& loss : survey.lost_by_plan()) {
        losses_.emplace_back(survey.first_declaration(loss.resource), loss.reader.value_or(after_frame));
    }
    std::ranges::sort(losses_);
}

std::optional<Bytes> Prover::saving_of(const ChangeList& changes, Bytes to_beat) {
    ++trials_;
    edited_ = survey_.frame;
    const std::optional<std::vector<PassId>> origins = apply_changes(edited_, changes);
    if (!origins) return std::nullopt;
    try {
        const PricedPlan priced = price_shipped(edited_);
        const Bytes saving = total_bytes_ - priced.bill.totals.total_bytes;
        if (saving <= to_beat) return std::nullopt;
        if (!std::ranges::includes(survivors_written(priced.bill), survivors_)) return std::nullopt;
        if (keeps_every_use(survey_.frame, edited_, changes) && priced.plan == survey_.plan) return saving;
        const Table<PassId, bool> live = live_passes(edited_, priced.plan);
        const bool proved = !revives_a_pass(survey_, live, *origins) &&
                            flow_.is_kept_by(edited_, *origins, live, changes) &&
                            !loses_more_content(priced.plan, *origins);
        return proved ? std::optional(saving) : std::nullopt;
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

bool Prover::loses_more_content(const Plan& plan, const std::vector<PassId>& origins) const {
    return std::ranges::any_of(find_lost_content(edited_, plan), [&](const LostContent& loss) {
        const PassId reader = loss.reader ? origins[index_of(*loss.reader)] : after_frame;
        return index_of(loss.resource) >= survey_.frame.resources.size() ||
               !std::ranges::binary_search(losses_,
                                           std::pair(survey_.first_declaration(loss.resource), reader));
    });
}

/// The picture and histories that reach memory, by their first declarations. No waiver covers those.
std::vector<ResourceId> Prover::survivors_written(const Bill& bill) const {
    const Frame& frame = survey_.frame;
    Table<ResourceId, bool> survives(frame.resources.size());
    for (const ResourceId id : frame.resources.ids()) {
        if (survey_[id].must_survive() && frame.resources[id].imported)
            survives[survey_.first_declaration(id)] = true;
    }
    std::vector<ResourceId> written;
    for (const Transfer& transfer : bill.transfers) {
        if (transfer.direction != Direction::Write || index_of(transfer.resource) >= survives.size())
            continue;
        const ResourceId first = survey_.first_declaration(transfer.resource);
        if (survives[first]) written.push_back(first);
    }
    std::ranges::sort(written);
    written.erase(std::unique(written.begin(), written.end()), written.end());
    return written;
}

}  // namespace tilecost::advice
