#include <algorithm>

#include "model/advice/kinds/dependencies.hpp"
#include "model/advice/kinds/kind_info.hpp"
#include "model/advice/pass_shape.hpp"
#include "model/advice/subresources.hpp"
#include "model/frame/attachments.hpp"

namespace tilecost::advice {
namespace {

std::optional<Rect> render_area_of(const Pass& pass) {
    return pass.render_area;
}

std::optional<Rect> drawn_area_of(const Pass& pass) {
    return pass.details->drawn_area;
}

/// The box around one area of each pass; nothing if that is all of the attachments.
std::optional<Rect> box_around(const Frame& frame, const std::vector<PassId>& passes,
                               std::optional<Rect> (*area_of)(const Pass&)) {
    std::optional<Rect> box;
    for (const PassId pass : passes) {
        const std::optional<Rect> area = area_of(frame.passes[pass]);
        if (!area) return std::nullopt;
        const Rect old = box.value_or(*area);
        const std::uint32_t x = std::min(old.x, area->x);
        const std::uint32_t y = std::min(old.y, area->y);
        box = Rect{x,
                   y,
                   {std::max(old.x + old.size.width, area->x + area->size.width) - x,
                    std::max(old.y + old.size.height, area->y + area->size.height) - y}};
    }
    const std::optional<Shape> shape = shape_of(frame, frame.passes[passes.front()]);
    return !shape || box == Rect{.size = shape->size} ? std::nullopt : box;
}

bool continues_on_same_targets(const Survey& survey, const RenderPass& earlier, const RenderPass& later) {
    return survey.live_from(earlier.passes.back(), later.passes.front()).size() == 2 &&
           earlier.attachments.size() == later.attachments.size() &&
           std::ranges::all_of(later.attachments, [&](const Attachment& attachment) {
               return find_attachment(earlier, attachment.view) != nullptr;
           });
}

/// A first pass that begins its targets may clear all of the box. Otherwise the rest of the box is loaded.
void widen_opener(const Survey& survey, const RenderPass& opener, const std::optional<Rect>& box,
                  Change& change) {
    const PassId first = opener.passes.front();
    const bool begins_targets = std::ranges::all_of(opener.attachments, [&](const Attachment& attachment) {
        const ResourceId id = attachment.view.resource;
        return !survey.frame.resources[id].imported && survey.touches_before(id, first).empty();
    });
    for (const PassId pass : opener.passes)
        change.edits.emplace_back(edits::SetArea{pass, box, !begins_targets});
    for (const Attachment& attachment : opener.attachments) {
        if (begins_targets) {
            change.waivers.push_back({attachment.view.resource, first, opener.passes.back()});
        } else {
            change.edits.emplace_back(
                edits::SetOps{first, attachment.view, LoadAction::Load, LoadAction::Load});
        }
    }
}

/// Where clear commands have just filled all of its targets, the joined render pass can clear them itself.
bool fold_clear_commands(const Survey& survey, const RenderPass& opener, Change& change) {
    const PassId first = opener.passes.front();
    std::vector<PassId> clears;
    for (const Attachment& attachment : opener.attachments) {
        const Touch* filled = previous_touch(survey, attachment.view, first);
        if (filled == nullptr || survey.frame.passes[filled->pass].type != PassType::Clear ||
            filled->view != attachment.view || !replaces(survey.frame, *filled, attachment.view)) {
            return false;
        }
        add_once(clears, filled->pass);
    }
    for (const PassId clear : clears) change.edits.emplace_back(edits::Remove{clear});
    for (const PassId pass : opener.passes)
        change.edits.emplace_back(edits::SetArea{pass, std::nullopt, pass != first});
    for (const Attachment& attachment : opener.attachments) {
        add_overwrite(survey, first, attachment.view, true, change);
        if (survey.frame.resources[attachment.view.resource].format->aspect != Aspect::DepthStencil) continue;
        change.edits.emplace_back(edits::Overwrite{first, attachment.view, true, true});
        change.edits.emplace_back(
            edits::SetOps{.pass = first, .view = attachment.view, .stencil_load = LoadAction::Clear});
    }
    return true;
}

void propose_one_area(const Survey& survey, std::span<const RenderPass> run, Changes& out) {
    std::vector<PassId> passes;
    for (const RenderPass& member : run)
        passes.insert(passes.end(), member.passes.begin(), member.passes.end());
    const auto area_of = [&](PassId pass) { return survey.frame.passes[pass].render_area; };
    const PassId first = passes.front();
    if (std::ranges::all_of(passes, [&](PassId pass) { return area_of(pass) == area_of(first); })) return;
    const std::optional<Rect> box = box_around(survey.frame, passes, render_area_of);
    Change change{.method = Method::JoinAreas, .safety = Safety::Check, .other_passes = {first}};
    const bool clears_itself = !box && fold_clear_commands(survey, run.front(), change);
    if (!clears_itself && area_of(first) != box) widen_opener(survey, run.front(), box, change);
    for (const RenderPass& member : run.subspan(1)) {
        for (const PassId pass : member.passes) {
            change.passes.push_back(pass);
            if (area_of(pass) != box) change.edits.emplace_back(edits::SetArea{pass, box, true});
        }
        if (survey.is_capture) change.edits.emplace_back(edits::Join{member.passes.front()});
    }
    for (const Attachment& attachment : run.front().attachments) {
        add_once(change.resources, attachment.view.resource);
        change.promise_bytes += 2 * survey.trip_bytes(attachment.view);
    }
    out.push_back(std::move(change));
}

}  // namespace

void propose_joined_areas(const Survey& survey, Changes& out) {
    const std::span<const RenderPass> all = survey.plan.render_passes;
    std::size_t start = 0;
    for (std::size_t i = 1; i <= all.size(); ++i) {
        if (i < all.size() && i - start < move_window &&
            continues_on_same_targets(survey, all[i - 1], all[i]))
            continue;
        if (i - start > 1) propose_one_area(survey, all.subspan(start, i - start), out);
        start = i;
    }
}

void propose_shrink_render_area(const Survey& survey, Changes& out) {
    for (const RenderPass& render_pass : survey.plan.render_passes) {
        const std::optional<Rect> box = box_around(survey.frame, render_pass.passes, drawn_area_of);
        if (!box) continue;
        Change change{.method = Method::FitRenderArea, .safety = Safety::Safe, .passes = render_pass.passes};
        for (const PassId pass : render_pass.passes) {
            change.edits.emplace_back(edits::SetArea{pass, box});
            for_each_touch(survey.frame, pass, [&](const Touch& touch) {
                if (!touch.writes || touch.reads || touch.way == Touch::Way::Shader) return;
                // It no longer replaces the pixels outside the box.
                change.waivers.push_back({touch.view.resource, pass, pass});
                const Attachment* attachment = find_attachment(render_pass, touch.view);
                if (attachment == nullptr || stores_any_aspect(*attachment)) change.safety = Safety::Check;
            });
        }
        for (const Attachment& attachment : render_pass.attachments) {
            if (resolves(attachment.store)) change.safety = Safety::Check;
            if (!loads_any_aspect(attachment) && !stores_any_aspect(attachment) &&
                !resolves(attachment.store))
                continue;
            add_once(change.resources, attachment.view.resource);
            change.promise_bytes += survey.trip_bytes(attachment.view);
        }
        if (!change.resources.empty()) out.push_back(std::move(change));
    }
}

}  // namespace tilecost::advice
