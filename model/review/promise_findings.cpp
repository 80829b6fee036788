#include <algorithm>

#include "model/advice/change.hpp"
#include "model/advice/touch.hpp"
#include "model/compiler/compile.hpp"
#include "model/frame/platform_formats.hpp"
#include "model/review/find.hpp"
#include "model/review/losses.hpp"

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

void find_missing_formats(const Frame& frame, const Bill& bill, std::vector<Finding>& findings) {
    for (const Allocation& allocation : bill.memory.allocations) {
        if (has_format(frame.platform, *frame.resources[allocation.texture].format)) continue;
        findings.push_back(
            {FindingRule::FormatNotOnPlatform, Severity::Warning, allocation.first_pass, allocation.texture});
    }
}

void find_unread_resolves(const Frame& frame, const PricedPlan& shipped, std::vector<Finding>& findings) {
    if (frame.reads_unknown) return;
    Table<ResourceId, std::optional<PassId>> last_reader(frame.resources.size());
    for (const PassId pass : frame.passes.ids()) {
        for (const Global& global : frame.passes[pass].set_globals)
            last_reader[global.texture] = advice::after_frame;
        advice::for_each_touch(frame, pass, [&](const advice::Touch& touch) {
            std::optional<PassId>& reader = last_reader[touch.view.resource];
            if (touch.reads) reader = std::max(reader, std::optional(pass));
        });
    }
    for (const RenderPass& render_pass : shipped.plan.render_passes) {
        for (const Transfer& transfer : transfers_of(shipped.bill, render_pass)) {
            const auto is_target = [&](const Attachment& attachment) {
                return attachment.resolve_to && attachment.resolve_to->resource == transfer.resource;
            };
            if (transfer.kind == TransferKind::Resolve && !frame.resources[transfer.resource].imported &&
                last_reader[transfer.resource] < render_pass.passes.front() &&
                std::ranges::any_of(render_pass.attachments, is_target)) {
                findings.push_back({FindingRule::ResolveNeverRead, Severity::Warning, transfer.pass,
                                    transfer.resource, std::nullopt, transfer.bytes});
            }
        }
    }
}

}  // namespace

void find_broken_promises(const Frame& frame, const PricedPlan& shipped, std::vector<Finding>& findings) {
    find_broken_memoryless(frame, shipped.bill, findings);
    find_fetch_fallback(frame, shipped, findings);
    find_missing_formats(frame, shipped.bill, findings);
    find_unread_resolves(frame, shipped, findings);
    const ContentCheck content = check_content(frame, shipped.plan);
    findings.insert(findings.end(), content.losses.begin(), content.losses.end());
    findings.insert(findings.end(), content.notes.begin(), content.notes.end());
}

}  // namespace tilecost
