#include "model/advice/kinds/kinds.hpp"

#include "model/advice/kinds/copy_pass.hpp"
#include "model/advice/kinds/kind_info.hpp"
#include "model/advice/pass_shape.hpp"
#include "model/frame/attachments.hpp"

namespace tilecost::advice {

namespace {

constexpr auto kind_rows = std::to_array<KindInfo>({
    {FixKind::WriteAll, propose_write_all, "skip a load"},
    {FixKind::UseInputAttachment, propose_use_input_attachment, "read on the tile"},
    {FixKind::MovePass, propose_move_pass, "move a pass"},
    {FixKind::MergePasses, propose_merge_passes, "merge passes"},
    {FixKind::ClearOnFirstUse, propose_clear_on_first_use, "clear on the tile"},
    {FixKind::DiscardOnLastUse, propose_discard_on_last_use, "drop a store"},
    {FixKind::DropGlobal, propose_drop_global, "drop a global"},
    {FixKind::RemovePass, propose_remove_pass, "remove a pass"},
    {FixKind::RemoveAttachment, propose_remove_attachment, "remove an attachment"},
    {FixKind::RenderDirect, propose_render_direct, "draw straight into a target"},
    {FixKind::ResolveOnTile, propose_resolve_on_tile, "resolve on the tile"},
    {FixKind::NarrowFormat, propose_narrow_format, "narrow a format", true},
    {FixKind::ShrinkTexture, propose_shrink_texture, "shrink a texture", true},
    {FixKind::KeepUnchanged, propose_keep_unchanged, "leave an unchanged attachment in memory"},
    {FixKind::ShrinkRenderArea, propose_shrink_render_area, "shrink a render area"},
    {FixKind::ReloadFromResolve, propose_reload_from_resolve, "refill samples from resolved pixels"},
    {FixKind::FetchOwnAttachment, propose_fetch_own_attachment, "read the target in place of a copy"},
    {FixKind::UseDepthInput, propose_use_depth_input, "read depth on the tile"},
    {FixKind::RedrawInsteadOfLoad, propose_redraw_instead_of_load, "redraw a stencil"},
    {FixKind::ChangeSetting, nullptr, "change a setting"},
});
static_assert(kind_rows.size() == enum_names(FixKind{}).size() &&
              std::ranges::is_sorted(kind_rows, {}, &KindInfo::kind));

/// Such a change leaves every pixel in memory as it was, whoever reads or writes it unseen.
bool needs_no_known_readers(const Change& change) {
    return change.method == Method::ClearOnLoad || change.method == Method::StoreNone;
}

/// Content that is lost looks unread. To save its bytes too would bury the fault.
void drop_what_hides_a_loss(const Survey& survey, Changes& changes) {
    Table<ResourceId, bool> lost(survey.frame.resources.size());
    bool picture_lost = false;
    for (const Finding& loss : survey.losses()) {
        lost[survey.first_declaration(*loss.resource)] = true;
        picture_lost = picture_lost || loss.loss == LostContent::Cause::ScreenNotDrawn ||
                       loss.loss == LostContent::Cause::SceneNotShown;
    }
    std::erase_if(changes, [&](const Change& change) {
        return (picture_lost && change.method == Method::RemoveUnread) ||
               std::ranges::any_of(change.resources,
                                   [&](ResourceId id) -> bool { return lost[survey.first_declaration(id)]; });
    });
}

}  // namespace

const KindInfo& info_of(FixKind kind) {
    return kind_rows.at(index_of(kind));
}

Changes propose_changes(const Survey& survey) {
    Changes changes;
    changes.reserve(survey.live().size());
    for (const KindInfo& info : kind_rows) {
        const std::size_t first = changes.size();
        if (info.propose != nullptr) info.propose(survey, changes);
        for (Change& change : std::span(changes).subspan(first)) {
            change.kind = info.kind;
            if (survey.frame.reads_unknown && !needs_no_known_readers(change))
                change.safety = std::max(change.safety, Safety::Check);
            if (change.safety == Safety::TradeOff)
                change.visibility = std::max(change.visibility, hardly_shows);
        }
    }
    if (!survey.losses().empty()) drop_what_hides_a_loss(survey, changes);
    return changes;
}

void absorb(Change& change, const Change& other) {
    const auto append = [](auto& list, const auto& more) {
        list.insert(list.end(), more.begin(), more.end());
    };
    const auto unite = [](auto& ids, const auto& more) {
        for (const auto id : more) add_once(ids, id);
    };
    unite(change.passes, other.passes);
    unite(change.resources, other.resources);
    unite(change.other_passes, other.other_passes);
    unite(change.other_resources, other.other_resources);
    append(change.edits, other.edits);
    append(change.waivers, other.waivers);
    append(change.more_copies, other.more_copies);
    if (other.copy) change.more_copies.push_back(*other.copy);
    change.safety = std::max(change.safety, other.safety);
    change.visibility = std::max(change.visibility, other.visibility);
    change.promise_bytes += other.promise_bytes;
}

bool publishes_an_effect(const Survey& survey, PassId pass) {
    bool publishes = false;
    for_each_touch(survey.frame, pass, [&](const Touch& touch) {
        publishes = publishes || (touch.writes && !survey[touch.view.resource].publishers.empty());
    });
    const std::optional<CopyPass> copy = publishes ? as_copy(survey, pass) : std::nullopt;
    return publishes && !(copy && copy->same_pixel);
}

void add_overwrite(const Survey& survey, PassId pass, const View& view, bool clear, Change& change) {
    change.edits.emplace_back(edits::Overwrite{pass, view, clear});
    change.waivers.push_back({view.resource, pass, pass});
    if (survey.is_capture && survey.attachment_opened_by(pass, view) != nullptr) {
        change.edits.emplace_back(
            edits::SetOps{pass, view, clear ? LoadAction::Clear : LoadAction::DontCare});
    }
}

void add_discard(ResourceId texture, Change& change) {
    change.edits.emplace_back(edits::Describe{.texture = texture, .discard = true});
    change.waivers.push_back(read_after_frame(texture));
}

bool post_processes(const Survey& survey, PassId id) {
    const Pass& pass = survey.frame.passes[id];
    if (pass.color.size() != 1) return false;
    const Use& target = pass.color.front();
    const auto is_scene = [&](const Use& use) {
        const std::optional<PassId> writer = survey.writer_before(use.resource, id);
        return writer && survey.frame.passes[*writer].depth &&
               !survey.frame.resources[use.resource].format->is_depth() &&
               shape_of(survey.frame, use).same_pixels(shape_of(survey.frame, target));
    };
    const Resource& texture = survey.frame.resources[target.resource];
    return !texture.clear && !target.clear && target.full_screen != false &&
           survey.touches_before(target.resource, id).empty() &&
           std::ranges::count_if(pass.textures, is_scene) == 1;
}

Bytes round_trip_bytes(const Survey& survey, const RenderPass& earlier, const RenderPass& later) {
    Bytes bytes = 0;
    for (const Attachment& attachment : later.attachments) {
        if (!loads_any_aspect(attachment)) continue;
        if (survey.attachment_of(earlier.passes.front(), attachment.view) != nullptr) {
            bytes += 2 * survey.trip_bytes(attachment.view);
        }
    }
    return bytes;
}

}  // namespace tilecost::advice
