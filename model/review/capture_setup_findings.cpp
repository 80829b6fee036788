#include <algorithm>
#include <string>

#include "model/base/names.hpp"
#include "model/cost/surface.hpp"
#include "model/frame/attachments.hpp"
#include "model/review/find.hpp"

namespace tilecost {
namespace {

/// Where no display hardware can turn the picture, the compositor reads it and writes it again.
void find_rotation_by_compositor(const Frame& frame, std::vector<Finding>& findings) {
    for (const ResourceId id : frame.resources.ids()) {
        const Resource& screen = frame.resources[id];
        if (!screen.not_pre_rotated) continue;
        const Bytes picture =
            surface_factors(*screen.format, extent_of(frame, screen), screen.layers).product();
        findings.push_back({FindingRule::NotPreRotated, Severity::Warning, {}, id, {}, 2 * picture});
    }
}

/// One finding for each flag. It names the texture that moves most, and has the bytes of all.
void find_flags_that_cost_compression(const Frame& frame, const Bill& bill, std::vector<Finding>& findings) {
    Table<ResourceId, Bytes> moved(frame.resources.size());
    Table<ResourceId, bool> used_as_storage(frame.resources.size());
    for (const Transfer& transfer : bill.transfers) {
        moved[transfer.resource] += transfer.bytes;
        if (transfer.reason == Reason::StorageWrite) used_as_storage[transfer.resource] = true;
    }
    const auto find_among = [&](std::string_view flag, Severity severity, auto has_flag) {
        Finding finding{
            .rule = FindingRule::FlagCostsCompression, .severity = severity, .key = std::string(flag)};
        std::size_t textures = 0;
        for (const ResourceId id : moved.ids()) {
            if (moved[id] == 0 || frame.resources[id].format->is_compressed() || !has_flag(id)) continue;
            if (!finding.resource || moved[id] > moved[*finding.resource]) finding.resource = id;
            finding.bytes += moved[id];
            ++textures;
        }
        if (textures > 1) finding.ours = std::to_string(textures - 1);
        if (textures > 0) findings.push_back(std::move(finding));
    };
    // The first two cost it on every GPU that compresses; the rest on some.
    for (const ImageFlag flag : {ImageFlag::CompressionDisabled, ImageFlag::Linear, ImageFlag::Alias,
                                 ImageFlag::MutableFormat, ImageFlag::TransientUsage}) {
        find_among(name_of(flag), flag <= ImageFlag::Linear ? Severity::Warning : Severity::Note,
                   [&](ResourceId id) { return frame.resources[id].image_flags.has(flag); });
    }
    if (frame.reads_unknown || provenance_of(frame).api != Api::Vulkan) return;
    find_among("storage", Severity::Note,
               [&](ResourceId id) { return frame.resources[id].storage && !used_as_storage[id]; });
}

void find_wide_render_areas(const Frame& frame, const PricedPlan& ran, std::vector<Finding>& findings) {
    constexpr double most_drawn_share = 0.75;
    for (const RenderPass& render_pass : ran.plan.render_passes) {
        const PassId first = render_pass.passes.front();
        const std::optional<Rect>& drawn = frame.passes[first].details->drawn_area;
        // A clear is meant for the whole area.
        const auto keeps_its_clear = [](const Attachment& attachment) {
            return attachment.load == LoadAction::Clear &&
                   (stores_any_aspect(attachment) || resolves(attachment.store));
        };
        if (!drawn || std::ranges::any_of(render_pass.attachments, keeps_its_clear)) continue;
        Bytes needless = 0;
        for (const Transfer& transfer : transfers_of(ran.bill, render_pass)) {
            if (transfer.kind == TransferKind::Sample || transfer.kind == TransferKind::Storage) continue;
            Factors fitted = transfer.factors;
            fitted.width = std::min(fitted.width, drawn->size.width);
            fitted.height = std::min(fitted.height, drawn->size.height);
            if (fitted.product() <= checked_product(transfer.bytes, most_drawn_share))
                needless += transfer.bytes - fitted.product();
        }
        if (needless > 0)
            findings.push_back({FindingRule::RenderAreaTooLarge, Severity::Warning, first, {}, {}, needless});
    }
}

/// One for the frame, at the pass with the most such triangles. Its bytes would be an estimate, so it has
/// none.
void find_interleaved_position(const Frame& frame, std::vector<Finding>& findings) {
    constexpr double fewest_triangles = 1000;  // fewer are a few quads, or a user interface
    Finding finding{.rule = FindingRule::InterleavedPosition, .severity = Severity::Note};
    const DrawGroup* largest = nullptr;
    double triangles = 0;
    for (const PassId id : frame.passes.ids()) {
        if (!frame.passes[id].details->counts) continue;
        for (const DrawGroup& group : frame.passes[id].details->counts->layouts) {
            if (group.position != PositionStream::Interleaved) continue;
            triangles += static_cast<double>(group.triangles);
            if (largest != nullptr && group.triangles <= largest->triangles) continue;
            largest = &group;
            finding.pass = id;
        }
    }
    if (largest == nullptr || triangles < fewest_triangles) return;
    finding.ours = std::to_string(largest->position_stride);
    findings.push_back(std::move(finding));
}

}  // namespace

void find_capture_setup(const Frame& frame, const PricedPlan& ran, std::vector<Finding>& findings) {
    find_rotation_by_compositor(frame, findings);
    find_flags_that_cost_compression(frame, ran.bill, findings);
    find_wide_render_areas(frame, ran, findings);
    find_interleaved_position(frame, findings);
}

}  // namespace tilecost
