#include "model/compiler/merging.hpp"

#include <algorithm>

#include "model/compiler/hazards.hpp"
#include "model/compiler/subpasses.hpp"
#include "model/frame/pass_walk.hpp"

namespace tilecost::compiler {
namespace {

struct TargetSize {
    Extent extent;
    std::uint32_t layers = 0;
    std::optional<Rect> area;
    bool operator==(const TargetSize&) const = default;
};

enum class CapturedPlace : std::uint8_t { Alone, FirstSubpass, LaterSubpass };

class Merger {
  public:
    Merger(const Frame& frame, const Rules& rules, const Versions& versions, const Survivors& survivors)
        : frame_(frame),
          rules_(rules),
          survivors_(survivors),
          hazards_(frame, rules, versions, survivors),
          subpasses_(frame, rules, versions) {
        if (!rules.keeps_captured_subpasses) return;
        captured_places_.rows.resize(frame.passes.size());
        for (const RenderPass& ran : frame.captured->render_passes) {
            if (ran.passes.size() == 1) continue;
            for (const PassId pass : ran.passes) captured_places_[pass] = CapturedPlace::LaterSubpass;
            captured_places_[ran.passes.front()] = CapturedPlace::FirstSubpass;
        }
    }

    std::vector<MergedPass> merge() && {
        merged_.reserve(static_cast<std::size_t>(std::ranges::count(survivors_.live.rows, 1)));
        bool is_open = false;
        for (const PassId id : PassWalk(frame_)) {
            if (!survivors_.is_live(id)) continue;
            const Pass& pass = frame_.passes[id];
            is_open = is_open && pass.graph == frame_.passes[open().first()].graph;
            if (const std::optional<Break> refusal = is_open ? find_break(id) : std::nullopt) {
                open().plan.break_reason = refusal->reason;
                open().plan.ended_by = id;
                open().plan.ended_over = refusal->over;
                is_open = false;
            }
            if (pass.type != PassType::Raster) continue;
            if (!is_open) begin(pass);
            is_open = true;
            subpasses_.join(open(), id);
            hazards_.note_member(id);
        }
        return std::move(merged_);
    }

  private:
    MergedPass& open() { return merged_.back(); }

    void begin(const Pass& pass) {
        MergedPass& merged = merged_.emplace_back();
        const Use* target = first_attachment(pass);
        size_.reset();
        if (target == nullptr) return;
        size_ = size_of(pass, *target);
        merged.entries.reserve(pass.color.size() + pass.inputs.size() + 1);
        merged.samples = samples_of(frame_, frame_.resources[target->resource]);
        if (!pass.foveated) merged.rate_image = rate_image_of(pass);
    }

    [[nodiscard]] TargetSize size_of(const Pass& pass, const Use& target) const {
        const Resource& texture = frame_.resources[target.resource];
        if (!rules_.tracks_subresources)
            return {extent_of(frame_, texture), texture.layers, pass.render_area};
        return {extent_of(frame_, texture, target.range.mip), layers_in(texture, target.range),
                pass.render_area};
    }

    [[nodiscard]] std::optional<ResourceId> rate_image_of(const Pass& pass) const {
        return rules_.device.shading_rate ? pass.shading_rate_image : std::nullopt;
    }

    /// The checks in Unity's order: the first to fail is the reason that its viewer shows.
    std::optional<Break> find_break(PassId id) {
        const Pass& next = frame_.passes[id];
        if (next.type != PassType::Raster) return Break{BreakReason::NonRasterPass};
        const CapturedPlace place =
            rules_.keeps_captured_subpasses ? captured_places_[id] : CapturedPlace::Alone;
        if (place == CapturedPlace::LaterSubpass) return std::nullopt;
        if (!rules_.merges) return Break{BreakReason::Unoptimized};

        const Use* target = first_attachment(next);
        if (auto found = target != nullptr ? state_mismatch(next, *target) : std::nullopt) return found;
        if (auto found = hazards_.reads_result(open(), id)) return found;
        if (auto found = attachment_conflict(next)) return found;
        if (exceeds_pixel_storage(next)) return Break{BreakReason::AttachmentLimitReached};
        const std::size_t counted =
            rules_.limit_counts_subpasses ? open().plan.subpasses : open().plan.passes.size();
        if (counted >= most_subpasses && target != nullptr && subpasses_.would_differ(open(), next)) {
            return Break{BreakReason::SubpassLimitReached};
        }
        if (auto found = mixes_backbuffer(next)) return found;
        if (auto found = rules_.tracks_subresources ? hazards_.other_conflict(open(), id) : std::nullopt)
            return found;
        // Its later subpasses must follow it unchecked, which is only known to work in a render pass of their
        // own.
        if (place == CapturedPlace::FirstSubpass) return Break{BreakReason::Captured};
        return std::nullopt;
    }

    /// What hardware fixes for the whole of a render pass.
    std::optional<Break> state_mismatch(const Pass& next, const Use& target) {
        const Pass& first = frame_.passes[open().first()];
        const std::uint32_t samples = samples_of(frame_, frame_.resources[target.resource]);
        if (size_ != size_of(next, target) ||
            (samples != open().samples && !(next.shader_resolve && samples == 1))) {
            return Break{BreakReason::TargetSizeMismatch, target.resource};
        }
        if (const Use* depth = declared_depth(next); depth != nullptr && open().has_depth) {
            const View& held = open().entries.front().view;
            if (rules_.tracks_subresources ? held != depth->view() : held.resource != depth->resource) {
                return Break{BreakReason::DifferentDepthTextures, depth->resource};
            }
        }
        if (first.foveated != next.foveated) return Break{BreakReason::FoveationMismatch};
        if (open().rate_image != rate_image_of(next)) return Break{BreakReason::DifferentShadingRateImages};
        const std::string_view rate = first.foveated ? std::string_view() : first.shading_rate;
        if (rules_.device.shading_rate && rate != next.shading_rate)
            return Break{BreakReason::DifferentShadingRateStates};
        if (open().has_shader_resolve) return Break{BreakReason::ShaderResolveMustBeLast};
        return std::nullopt;
    }

    std::optional<Break> attachment_conflict(const Pass& next) {
        std::optional<Break> found;
        std::size_t count = open().entries.size();
        for_each_attachment(next, [&](const Use& use, Role role) {
            if (found) return;
            if (open().find(use.view()) == nullptr && count++ >= most_attachments) {
                found = {BreakReason::AttachmentLimitReached, use.resource};
            } else if (is_output(role) && hazards_.draws_to_sampled(open(), use)) {
                found = {BreakReason::NextPassTargetsTexture, use.resource};
            }
        });
        return found;
    }

    bool exceeds_pixel_storage(const Pass& next) {
        if (!rules_.device.pixel_storage_limit) return false;
        std::size_t pixel_bytes = 0;
        // Assumed: on the tile, colour takes at least 4 bytes a sample, and depth has storage of its own.
        const auto add = [&](ResourceId id) {
            const Resource& texture = frame_.resources[id];
            if (texture.format->is_depth()) return;
            pixel_bytes +=
                std::size_t{std::max(texture.format->block_bytes, 4U)} * samples_of(frame_, texture);
        };
        for (const Entry& entry : open().entries) add(entry.view.resource);
        for_each_attachment(next, [&](const Use& use, Role /*role*/) {
            if (open().find(use.view()) == nullptr) add(use.resource);
        });
        return pixel_bytes > *rules_.device.pixel_storage_limit;
    }

    std::optional<Break> mixes_backbuffer(const Pass& next) {
        if (rules_.device.backbuffer_with_textures) return std::nullopt;
        std::optional<ResourceId> backbuffer;
        std::optional<ResourceId> texture;
        const auto sort_out = [&](ResourceId id) {
            (frame_.resources[id].backbuffer ? backbuffer : texture) = id;
        };
        for (const Entry& entry : open().entries) sort_out(entry.view.resource);
        for_each_attachment(next, [&](const Use& use, Role role) {
            if (is_output(role)) sort_out(use.resource);
        });
        if (!backbuffer || !texture) return std::nullopt;
        return Break{BreakReason::BackbufferWithTextures, texture};
    }

    const Frame& frame_;
    const Rules& rules_;
    const Survivors& survivors_;
    Hazards hazards_;
    Subpasses subpasses_;
    Table<PassId, CapturedPlace> captured_places_;
    std::vector<MergedPass> merged_;
    std::optional<TargetSize> size_;  ///< of the open render pass; none if an empty pass opened it
};

}  // namespace

std::vector<MergedPass> merge(const Frame& frame, const Rules& rules, const Versions& versions,
                              const Survivors& survivors) {
    return Merger(frame, rules, versions, survivors).merge();
}

}  // namespace tilecost::compiler
