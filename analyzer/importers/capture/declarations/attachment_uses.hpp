#pragma once

#include <array>
#include <optional>

#include "analyzer/importers/capture/declarations/textures.hpp"

namespace tilecost::capture {

/// Follows one attachment through the subpasses of a render pass, and says what each really needs of it.
class AttachmentUses {
  public:
    /// `area` is none where the render area covers the attachment.
    AttachmentUses(Textures& textures, const ImageView& view, const AttachmentOps& ops,
                   std::optional<Rect> area);

    [[nodiscard]] const ImageView& view() const { return view_; }
    [[nodiscard]] bool is_written() const { return aspects_[0].written || aspects_[1].written; }

    /// `read` is set where the subpass also fetches it or only resolves it.
    Use as_color(Activity activity, bool drawn_and_resolved);
    Use as_depth(const Activity& depth, const Activity& stencil);
    Use as_input();
    void as_shading_rate();
    View as_resolve_target();
    void resolve_into(const View& target) { resolve_to_ = target; }

    /// Ends the render pass. Returns its entry in the plan; a pure resolve target has none.
    std::optional<Attachment> finish();

  private:
    struct AspectState {
        AspectOps ops;
        Surface surface;
        bool touched = false;
        bool written = false;
        bool read_only = false;  ///< by the program's word
        bool given_up = false;   ///< its content before this render pass
    };
    struct Need {
        Access access = Access::None;
        bool clear = false;
        bool discarded = false;  ///< it reads what the program threw away
    };

    Need need(AspectState& aspect, const Activity& activity);
    Need depth_or_stencil_need(AspectState& aspect, const Activity& activity);
    Need first_need(const AspectState& aspect, const Activity& activity, bool writes);
    bool misses_content(const AspectState& aspect, const Activity& activity);
    Use use_with(const Need& main, const std::optional<Need>& stencil);
    void store(const AspectState& aspect);

    Textures& textures_;
    ImageView view_;
    bool two_aspects_;
    Reason load_reason_;
    Reason store_reason_;
    std::array<AspectState, 2> aspects_;  ///< colour or depth, then stencil
    bool listed_ = false;
    bool begins_as_resolve_target_ = false;
    bool ends_as_resolve_target_ = false;
    std::optional<View> resolve_to_;
};

}  // namespace tilecost::capture
