#include <algorithm>

#include "model/compiler/compile.hpp"
#include "model/review/find.hpp"

namespace tilecost {
namespace {

void find_broken_memoryless(const Frame& frame, const Bill& bill, std::vector<Finding>& findings) {
    Table<ResourceId, std::optional<std::size_t>> finding_of(frame.resources.size());
    for (const Transfer& transfer : bill.transfers) {
        if (!frame.resources[transfer.resource].memoryless || transfer.kind == TransferKind::Resolve)
            continue;
        std::optional<std::size_t>& index = finding_of[transfer.resource];
        if (!index) {
            index = findings.size();
            // A store is broken by the pass that needs it, not by the one that pays.
            const bool for_other = transfer.direction == Direction::Write && transfer.caused_by;
            findings.push_back({FindingRule::MemorylessBroken, Severity::Error,
                                for_other ? transfer.caused_by : transfer.pass, transfer.resource,
                                for_other ? std::optional(transfer.pass) : std::nullopt});
        }
        findings[*index].bytes += transfer.bytes;
    }
}

void find_fetch_fallback(const Frame& frame, const PricedPlan& shipped, std::vector<Finding>& findings) {
    if (ships_captured(frame) ||
        (frame.platform != Platform::Desktop && frame.platform != Platform::AndroidGles))
        return;
    const Table<PassId, bool> live = live_passes(frame, shipped.plan);
    std::optional<Finding> finding;
    for (const PassId id : frame.passes.ids()) {
        if (finding || !live[id] || frame.passes[id].inputs.empty()) continue;
        finding = {FindingRule::FetchMayFallBack, Severity::Warning, id,
                   frame.passes[id].inputs.front().resource};
    }
    if (!finding) return;
    Frame sampling = frame;
    for (Pass& pass : sampling.passes) {
        pass.textures.insert(pass.textures.end(), pass.inputs.begin(), pass.inputs.end());
        pass.inputs.clear();
    }
    try {
        finding->bytes = std::max<Bytes>(
            0, price_shipped(sampling).bill.totals.total_bytes - shipped.bill.totals.total_bytes);
    } catch (const FrameRejected&) {
        finding->bytes = 0;  // no sampling form of this frame compiles, so the warning stands without a price
    }
    findings.push_back(*finding);
}

}  // namespace

void find_broken_promises(const Frame& frame, const PricedPlan& shipped, std::vector<Finding>& findings) {
    find_broken_memoryless(frame, shipped.bill, findings);
    find_fetch_fallback(frame, shipped, findings);
    // A capture's declarations are inferred from its plan, so checking one against the other proves nothing.
    if (ships_captured(frame)) return;
    for (const LostContent& lost : find_lost_content(frame, shipped.plan)) {
        findings.push_back({FindingRule::LosesContent, Severity::Warning, lost.reader, lost.resource,
                            lost.lost_at, 0, lost.cause});
    }
}

}  // namespace tilecost
