#include "model/advice/apply_edits.hpp"

#include <algorithm>
#include <bit>

#include "model/advice/captured_edits.hpp"
#include "model/advice/new_resources.hpp"
#include "model/frame/attachments.hpp"
#include "model/frame/edit.hpp"

namespace tilecost::advice {
namespace {

Extent shrunk(Extent extent, const edits::Shrink& edit) {
    const auto side = [&](std::uint32_t pixels) {
        return std::max(1U, pixels * edit.multiplier / edit.divisor);
    };
    return {side(extent.width), side(extent.height)};
}

/// The use without the keys that only `textures` may have.
Use as_attachment(const Use& use) {
    return {.resource = use.resource, .access = use.access, .range = use.range};
}

/// Passes keep their ids until `finish`.
class Editor {
  public:
    explicit Editor(Frame& frame) : frame_(frame) {}

    void operator()(const edits::Overwrite& edit) {
        for_each_use(frame_.passes[edit.pass], [&](Use& use, Role /*role*/) {
            if (use.view() != edit.view) return;
            if (edit.stencil) {
                use.stencil_access = Access::WriteAll;
                use.stencil_clear = edit.clear;
            } else if (writes(use.access)) {
                use.access = Access::WriteAll;
                use.clear = use.clear || edit.clear;
            }
        });
    }

    void operator()(const edits::ReadOnTile& edit) {
        Pass& pass = frame_.passes[edit.pass];
        const auto sampled = std::ranges::find(pass.textures, edit.view, &Use::view);
        if (sampled == pass.textures.end()) return;
        Use input = as_attachment(*sampled);
        if (!pass.inputs.empty() && pass.inputs.back().slot)
            input.slot = pass.inputs.back().slot.value_or(0) + 1;
        pass.inputs.push_back(input);
        pass.textures.erase(sampled);
        pass.shader_resolve = pass.shader_resolve || edit.shader_resolve;
    }

    void operator()(const edits::Detach& edit) {
        Pass& pass = frame_.passes[edit.pass];
        if (pass.depth && pass.depth->resource == edit.texture) pass.depth.reset();
        std::erase_if(pass.color, [&](const Use& use) { return use.resource == edit.texture; });
    }

    void operator()(const edits::Unpublish& edit) {
        std::erase_if(frame_.passes[edit.pass].set_globals,
                      [&](const Global& global) { return global.texture == edit.texture; });
    }

    void operator()(const edits::MakeRaster& edit) {
        Pass& pass = frame_.passes[edit.pass];
        pass.type = PassType::Raster;
        pass.async = false;
        const auto is_attached = [&](const Use& use) {
            return writes(use.access) || use.resource == edit.tested_depth;
        };
        for (const Use& use : pass.textures) {
            if (!is_attached(use)) continue;
            if (frame_.resources[use.resource].format->is_depth()) {
                pass.depth = as_attachment(use);
            } else {
                pass.color.push_back(as_attachment(use));
            }
        }
        std::erase_if(pass.textures, is_attached);
    }

    void operator()(const edits::Remove& edit) { removed_.push_back(edit.pass); }
    void operator()(const edits::Move& edit) { moves_.push_back(edit); }
    void operator()(const edits::Join& edit) { joined_.push_back(edit.pass); }
    void operator()(const edits::Replace& edit) { replacements_.push_back(edit); }
    void operator()(const edits::SetOps& edit) { set_ops(frame_, edit); }

    void operator()(const edits::Describe& edit) {
        Resource& texture = frame_.resources[edit.texture];
        texture.clear = edit.clear.value_or(texture.clear);
        texture.discard = edit.discard.value_or(texture.discard);
        texture.bind_ms = edit.bind_ms.value_or(texture.bind_ms);
        if (edit.samples_on_tile) {
            texture.samples = *edit.samples_on_tile;
            texture.auto_resolve = true;
        }
        if (edit.backbuffer) texture.backbuffer = texture.imported = true;
        if (edit.format != nullptr) {
            texture.format = edit.format;
            formats_changed_ = true;
        }
    }

    void operator()(const edits::Shrink& edit) {
        for (const ResourceId id : edit.textures) {
            Resource& texture = frame_.resources[id];
            if (texture.size) {
                texture.size = shrunk(*texture.size, edit);
            } else {
                texture.scale = texture.scale * edit.multiplier / edit.divisor;
            }
            const Extent size = extent_of(frame_, texture);
            texture.mips =
                std::min<std::uint32_t>(texture.mips, std::bit_width(std::max(size.width, size.height)));
        }
        for (const PassId id : edit.passes) shrink_areas(frame_.passes[id], edit);
    }

    void operator()(const edits::ResolveInto& edit) {
        for_each_use(frame_.passes[edit.pass], [&](Use& use, Role role) {
            if (!is_output(role) || use.resource != edit.texture) return;
            use.resolve_to = edit.target;
            if (Attachment* attachment = captured_attachment(frame_, edit.pass, use.view())) {
                attachment->resolve_to = edit.target;
            }
        });
    }

    void operator()(const edits::Unresolve& edit) {
        for_each_use(frame_.passes[edit.pass], [&](Use& use, Role /*role*/) {
            if (use.resolve_to != edit.target) return;
            use.resolve_to.reset();
            Attachment* attachment = captured_attachment(frame_, edit.pass, use.view());
            if (attachment == nullptr || attachment->resolve_to != edit.target) return;
            attachment->resolve_to.reset();
            attachment->store = store_action(stores_samples(attachment->store), false);
        });
    }

    void operator()(const edits::Duplicate& edit) {
        replacements_.push_back(
            {edit.resource, frame_.resources.add(frame_.resources[edit.resource]), edit.passes});
        adds_names_ = true;
    }

    void operator()(const edits::JoinGraphs& edit) {
        joined_graphs_.push_back(frame_.passes[edit.pass].graph);
    }

    void operator()(const edits::SetArea& edit) {
        Pass& pass = frame_.passes[edit.pass];
        std::optional<Rect>& drawn = pass.details.edit().drawn_area;
        if (edit.widens && !drawn) drawn = pass.render_area;
        pass.render_area = edit.area;
        if (drawn == pass.render_area) drawn.reset();
        for_each_use(pass, [&](Use& use, Role role) {
            if (!edit.widens || !is_output(role)) return;
            use.clear = use.stencil_clear = false;
            if (use.access == Access::WriteAll) use.access = Access::Write;
            if (use.stencil_access == Access::WriteAll) use.stencil_access = Access::Write;
        });
    }

    void operator()(const edits::Crop& edit) {
        Resource& texture = frame_.resources[edit.texture];
        const Extent old = extent_of(frame_, texture);
        const double growth =
            static_cast<double>(old.width) * old.height / edit.size.width / edit.size.height;
        texture.size = edit.size;
        for (Pass& pass : frame_.passes) {
            for (Use& use : pass.textures) {
                if (use.resource == edit.texture && use.coverage < 1) use.coverage *= growth;
            }
        }
    }

    void operator()(const edits::Sample& edit) {
        frame_.passes[edit.pass].textures.push_back({edit.view.resource, Access::Read, edit.view.range});
    }

    void operator()(const edits::FetchOwn& edit) {
        Pass& pass = frame_.passes[edit.pass];
        std::erase_if(pass.textures, [&](const Use& use) { return use.resource == edit.copy; });
        const auto color = std::ranges::find(pass.color, edit.source, &Use::view);
        if (color != pass.color.end()) {
            color->access = Access::ReadWrite;
        } else {
            pass.inputs.push_back({edit.source.resource, Access::Read, edit.source.range});
        }
    }

    std::optional<std::vector<PassId>> finish() {
        for (const edits::Replace& edit : replacements_) replace(edit);
        if (!joined_graphs_.empty()) join_graphs(frame_, joined_graphs_);
        if (adds_names_ || !joined_graphs_.empty()) make_names_unique(frame_);
        if (formats_changed_) forget_lost_stencils();
        std::vector<PassId> order = new_order();
        if (!removed_.empty() || !moves_.empty()) {
            if (!keeps_render_passes_whole(frame_, order)) return std::nullopt;
            reorder_passes(frame_, order);
        }
        if (!joined_.empty() && !join_render_passes(frame_, marked(joined_, order))) return std::nullopt;
        refit_captured(frame_);
        return order;
    }

  private:
    static void shrink_areas(Pass& pass, const edits::Shrink& edit) {
        bool drawn_on = false;
        for_each_use(pass, [&](Use& use, Role role) {
            if (!std::ranges::binary_search(edit.textures, use.resource)) return;
            drawn_on = drawn_on || is_attachment(role);
            if (use.region) use.region = shrunk(*use.region, edit);
        });
        if (!drawn_on) return;
        for_each_area(pass, [&](Rect& area) {
            area = {area.x * edit.multiplier / edit.divisor, area.y * edit.multiplier / edit.divisor,
                    shrunk(area.size, edit)};
        });
    }

    void replace(const edits::Replace& edit) {
        const auto swap_in = [&](ResourceId& resource, Range& range) {
            if (resource != edit.texture) return;
            resource = edit.replacement;
            range = edit.range.value_or(range);
        };
        for (const PassId id : edit.passes) {
            Pass& pass = frame_.passes[id];
            for_each_use(pass, [&](Use& use, Role role) {
                Attachment* attachment =
                    is_attachment(role) ? captured_attachment(frame_, id, use.view()) : nullptr;
                swap_in(use.resource, use.range);
                if (use.resolve_to) swap_in(use.resolve_to->resource, use.resolve_to->range);
                if (attachment == nullptr) return;
                swap_in(attachment->view.resource, attachment->view.range);
                if (attachment->resolve_to)
                    swap_in(attachment->resolve_to->resource, attachment->resolve_to->range);
            });
            for (Global& global : pass.set_globals) {
                if (global.texture == edit.texture) global.texture = edit.replacement;
            }
            if (pass.shading_rate_image == edit.texture) pass.shading_rate_image = edit.replacement;
        }
    }

    void forget_lost_stencils() {
        for (Pass& pass : frame_.passes) {
            std::optional<Use>& depth = pass.depth;
            if (!depth || frame_.resources[depth->resource].format->aspect == Aspect::DepthStencil) continue;
            depth->stencil_access.reset();
            depth->stencil_clear = false;
        }
    }

    [[nodiscard]] std::vector<PassId> new_order() {
        std::ranges::sort(removed_);
        std::vector<PassId> order;
        order.reserve(frame_.passes.size());
        for (const PassId pass : frame_.passes.ids()) {
            if (!std::ranges::binary_search(removed_, pass)) order.push_back(pass);
        }
        if (moves_.empty()) return order;
        // Each pass has three places: just before it, its own, and just after it.
        Table<PassId, std::size_t> place;
        for (const PassId pass : frame_.passes.ids()) place.add(3 * index_of(pass) + 1);
        for (const edits::Move& move : moves_)
            place[move.pass] = 3 * index_of(move.anchor) + (move.after ? 2 : 0);
        std::ranges::stable_sort(order, {}, [&](PassId pass) { return place[pass]; });
        return order;
    }

    /// `passes` by their new ids.
    static Table<PassId, bool> marked(std::vector<PassId> passes, const std::vector<PassId>& order) {
        std::ranges::sort(passes);
        Table<PassId, bool> marks;
        for (const PassId pass : order) marks.add(std::ranges::binary_search(passes, pass));
        return marks;
    }

    Frame& frame_;
    std::vector<PassId> removed_;
    std::vector<PassId> joined_;
    std::vector<edits::Move> moves_;
    std::vector<edits::Replace> replacements_;  ///< last, so that other edits still find their texture
    std::vector<std::uint32_t> joined_graphs_;
    bool formats_changed_ = false;
    bool adds_names_ = false;
};

}  // namespace

std::optional<std::vector<PassId>> apply_changes(Frame& frame, const ChangeList& changes) {
    Editor editor(frame);
    for (const Change* change : changes) {
        for (const edits::Edit& edit : change->edits) std::visit(editor, edit);
    }
    return editor.finish();
}

}  // namespace tilecost::advice
