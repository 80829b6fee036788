
#include <algorithm>
#include <set>

#include "analyzer/importers/unity_viewer/debug_data.hpp"
#include "analyzer/importers/unity_viewer/pass_uses.hpp"

namespace tilecost::unity_viewer {
namespace {

/// A texture of a native pass. It has an entry for each mip or slice that a member attaches.
struct AttachedTexture {
    RecordedId handle{};
    std::vector<const RecordedAttachment*> entries;
    std::size_t users = 0;
    bool written = false;
    bool fetched = false;
};

class DeclarationFinder {
  public:
    explicit DeclarationFinder(const CameraData& camera)
        : camera_(camera),

          writer_was_culled_(camera.resources.size()) {
        for (const RecordedResource& recorded : camera.resources) frame_.resources.add(recorded.resource);
    }

    Frame find() {
        auto native = camera_.native_passes.begin();
        for (std::size_t index = 0; index < camera_.passes.size(); ++index) {
            const RecordedPass& recorded = camera_.passes[index];
            if (native != camera_.native_passes.end() && native->members.front() == index)
                begin_native_pass(*native++);
            frame_.passes.add(declare(recorded));
            if (recorded.culled) plan_.culled.push_back(static_cast<PassId>(index));
            for (const RecordedId texture : recorded.globals) globals_.add(texture);
            for (const RecordedId handle : recorded.writes)
                writer_was_culled_[id_of(handle)] = recorded.culled;
        }
        for (RenderPass& render_pass : plan_.render_passes) attach_the_discarded(render_pass);
        infer_states_from_breaks();
        for (const RecordedId handle : camera_.resources.ids()) {
            if (camera_.resources[handle].memoryless) plan_.memoryless.push_back(id_of(handle));
        }
        frame_.captured = std::move(plan_);
        return std::move(frame_);
    }

  private:
    Resource& resource(RecordedId handle) { return frame_.resources[id_of(handle)]; }

    /// Unity counts a cube's faces as slices but not as layers; any face costs the same.
    Range fitted_range(RecordedId handle, Range range) {
        Resource& texture = resource(handle);
        texture.mips = std::max(texture.mips, range.mip + 1);
        range.slice = std::min(range.slice, static_cast<std::int32_t>(texture.layers) - 1);
        return range;
    }

    AttachedTexture* attached(RecordedId handle) {
        const auto found = std::ranges::find(open_, handle, &AttachedTexture::handle);
        return found == open_.end() ? nullptr : &*found;
    }

    void begin_native_pass(const NativePass& native) {
        RenderPass render_pass{.subpasses = native.subpasses, .break_reason = native.break_reason};
        open_.clear();
        for (const RecordedAttachment& entry : native.attachments) {
            const RecordedId handle = entry.texture;
            if (attached(handle) == nullptr) open_.push_back({handle});
            attached(handle)->entries.push_back(&entry);
            render_pass.attachments.push_back(
                {{id_of(handle), fitted_range(handle, entry.range)}, entry.load, entry.store});
        }
        for (const std::size_t member : native.members) {
            render_pass.passes.push_back(static_cast<PassId>(member));
            const RecordedPass& pass = camera_.passes[member];
            for (AttachedTexture& texture : open_) {
                texture.written = texture.written || std::ranges::count(pass.writes, texture.handle) > 0;
                texture.fetched = texture.fetched || std::ranges::count(pass.fetches, texture.handle) > 0;
            }
        }
        plan_.render_passes.push_back(std::move(render_pass));
    }

    Pass declare(const RecordedPass& recorded) {
        Pass pass = recorded.pass;
        UnexplainedUses uses(recorded);
        // Whatever writes an import last decides its `discard`.
        for (const RecordedId handle : recorded.writes) resource(handle).discard = false;
        if (pass.type == PassType::Raster) {
            if (recorded.culled) {
                guess_attachments(recorded, uses, pass);
            } else {
                declare_attachments(recorded, uses, pass);
            }
            pass.shader_resolve = mixes_sample_counts(pass);
        }
        uses.declare_rest(camera_, globals_, pass);
        for (auto* list : {&pass.textures, &pass.buffers}) {
            // A plain write would have kept the earlier writer alive.
            for (Use& use : *list) {
                if (use.access == Access::Write && writer_was_culled_[use.resource] && !recorded.culled)
                    use.access = Access::WriteAll;
            }
        }
        for (const RecordedId texture : recorded.globals) pass.set_globals.push_back({id_of(texture)});
        return pass;
    }

    void declare_attachments(const RecordedPass& recorded, UnexplainedUses& uses, Pass& pass) {
        if (open_.empty() || (recorded.size == Extent{} && !recorded.has_depth)) return;
        if (recorded.has_depth) pass.depth = attach(open_.front(), uses.take(open_.front().handle));
        for (const RecordedId handle : recorded.fetches) {
            if (AttachedTexture* texture = attached(handle))
                pass.inputs.push_back(attach(*texture, uses.take(handle)));
        }
        for (const RecordedId handle : recorded.writes) {
            AttachedTexture* texture = attached(handle);
            if (texture != nullptr && uses.writes(handle) && !resource(handle).format->is_depth())
                pass.color.push_back(attach(*texture, uses.take(handle)));
        }
        for (AttachedTexture& texture : open_) declare_if_only_read(texture, recorded, uses, pass);
    }

    /// Sampling what its own native pass draws to would have ended that pass, so it is an attachment.
    void declare_if_only_read(AttachedTexture& texture, const RecordedPass& recorded, UnexplainedUses& uses,
                              Pass& pass) {
        const RecordedId handle = texture.handle;
        if (!uses.reads(handle) || resource(handle).format->is_depth()) return;
        if (std::ranges::count(recorded.fetches, handle) + std::ranges::count(recorded.writes, handle) > 0)
            return;
        if (resource(handle).size != recorded.size) {
            pass.shading_rate_image = uses.take(handle).resource;
        } else if (texture.written || !texture.fetched) {
            pass.color.push_back(attach(texture, uses.take(handle)));
        }
    }

    Use attach(AttachedTexture& texture, Use use) {
        const bool first_user = texture.users < texture.entries.size();
        const RecordedAttachment& entry =
            *texture.entries[std::min(texture.users++, texture.entries.size() - 1)];
        use.range = fitted_range(texture.handle, entry.range);
        if (use.access == Access::Write && entry.load == LoadAction::DontCare &&
            (first_user || writer_was_culled_[use.resource])) {
            use.access = Access::WriteAll;
        }
        if (writes(use.access) && resource(texture.handle).imported)
            resource(texture.handle).discard = !stores_samples(entry.store);
        return use;
    }

    /// A culled pass has no native pass to go by: what it writes at its own size is taken as attached.
    void guess_attachments(const RecordedPass& recorded, UnexplainedUses& uses, Pass& pass) {
        constexpr std::size_t most_colors = 8;
        const Resource* first = nullptr;
        const auto fits = [&](const Resource& texture) {
            if (texture.is_buffer || texture.size != recorded.size) return false;
            if (first == nullptr) first = &texture;
            return texture.layers == first->layers && texture.samples == first->samples;
        };
        for (const RecordedId handle : recorded.fetches) {
            if (fits(resource(handle))) pass.inputs.push_back(uses.take(handle));
        }
        for (const auto* list : {&recorded.writes, &recorded.reads}) {
            for (const RecordedId handle : *list) {
                const Resource& texture = resource(handle);
                if (std::ranges::count(recorded.reads, handle) > 1) continue;
                if (texture.format->is_depth()) {
                    if (recorded.has_depth && !pass.depth && fits(texture)) pass.depth = uses.take(handle);
                } else if (uses.writes(handle) && pass.color.size() < most_colors && fits(texture)) {
                    pass.color.push_back(uses.take(handle));
                }
            }
        }
    }

    /// Only a pass that resolves in its shader may.
    [[nodiscard]] bool mixes_sample_counts(const Pass& pass) const {
        std::set<std::uint32_t> counts;
        for_each_use(pass, [&](const Use& use, Role role) {
            if (is_attachment(role)) counts.insert(frame_.resources[use.resource].samples);
        });
        return counts.size() > 1;
    }

    /// An entry that no member reads or writes was attached with `discard` access.
    void attach_the_discarded(const RenderPass& render_pass) {
        std::set<ResourceId> attached;
        for (const PassId id : render_pass.passes) {
            const Pass& pass = frame_.passes[id];
            if (pass.shading_rate_image) attached.insert(*pass.shading_rate_image);
            for_each_use(pass, [&](const Use& use, Role role) {
                if (is_attachment(role)) attached.insert(use.resource);
            });
        }
        Pass& first = frame_.passes[render_pass.passes.front()];
        for (const Attachment& entry : render_pass.attachments) {
            if (attached.insert(entry.view.resource).second)
                first.color.push_back({entry.view.resource, Access::Discard, entry.view.range});
        }
    }

    /// These states show only where a change of them ended a native pass.
    void infer_states_from_breaks() {
        bool foveated = false;
        bool coarse = false;
        for (const RenderPass& render_pass : plan_.render_passes) {
            Pass* last_drawing = nullptr;
            for (const PassId id : render_pass.passes) {
                Pass& pass = frame_.passes[id];
                pass.foveated = foveated;
                if (coarse) pass.shading_rate = "2x2";
                if (!pass.color.empty()) last_drawing = &pass;
            }
            const BreakReason reason = render_pass.break_reason;
            if (reason == BreakReason::ShaderResolveMustBeLast && last_drawing != nullptr)
                last_drawing->shader_resolve = true;
            foveated = reason == BreakReason::FoveationMismatch && !foveated;
            coarse = reason == BreakReason::DifferentShadingRateStates && !coarse;
        }
    }

    const CameraData& camera_;

    Table<ResourceId, bool> writer_was_culled_;
    std::vector<AttachedTexture> open_;  ///< of the native pass that the walk is in
    GlobalTextures globals_;
    Frame frame_;
    Plan plan_{.source = PlanSource::Unity};
};

/// Unity keeps a pass that nothing needs only if it forbids culling.
void keep_what_unity_kept(const CameraData& camera, Frame& frame) {
    Table<ResourceId, bool> needed(frame.resources.size());
    for (std::size_t index = camera.passes.size(); index-- > 0;) {
        const RecordedPass& recorded = camera.passes[index];
        if (recorded.culled) continue;
        Pass& pass = frame.passes.rows[index];
        pass.allow_culling = std::ranges::any_of(recorded.writes, [&](RecordedId handle) {
            return needed[id_of(handle)] || frame.resources[id_of(handle)].imported;
        });
        for_each_use(pass, [&](const Use& use, Role /*role*/) {
            if (writes(use.access)) needed[use.resource] = reads(use.access);
        });
        for (const RecordedId handle : recorded.reads) needed[id_of(handle)] = true;
    }
}

}  // namespace

Frame infer_declarations(const CameraData& camera) {
    Frame frame = DeclarationFinder(camera).find();
    keep_what_unity_kept(camera, frame);
    return frame;
}

}  // namespace tilecost::unity_viewer
