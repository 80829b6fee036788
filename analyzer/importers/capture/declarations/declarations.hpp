#pragma once

#include <set>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "analyzer/importers/capture/declarations/textures.hpp"

namespace tilecost::capture {

/// Turns the views in a pass's descriptor sets into its `textures` and `bound`.
class BoundViews {
  public:
    explicit BoundViews(Textures& textures) : textures_(textures) {}

    /// The views of the frame's textures among `sets`, each once, by texture.
    std::vector<BoundView> among(const std::vector<BoundSet>& sets);

    /// `views` are those among `sets`. `drawn_to` is what the pass's render pass writes as attachments.
    void declare(const std::vector<BoundSet>& sets, const std::vector<BoundView>& views,
                 std::span<const ImageView> drawn_to, Pass& pass);

  private:
    void declare_reads(const std::vector<BoundSet>& sets, const std::vector<ImageView>& views, Pass& pass);
    void declare_storage(const std::vector<ImageView>& views, Pass& pass);

    Textures& textures_;
    /// A bindless set has many thousands of materials, which are sifted out only once.
    std::unordered_map<const void*, std::vector<BoundView>> sifted_;
    /// The sets through which a texture was bound while it had content, anywhere in the frame.
    std::set<std::pair<const void*, ResourceId>> served_;
    Allowance looks_{4 * limits::subresource_accesses, "looks at bound views in a frame"};
};

/// What the frame needs, as declarations, and what it ran, as `captured`. Throws Fault.
Frame declare_frame(const Trace& trace);

// Its steps.

/// Adds a pass for each subpass to `frame`, and the render pass to `frame.captured`.
void declare_render_pass(const RenderPassRun& run, Textures& textures, BoundViews& bound_views, Frame& frame);

/// What a copy, blit, clear or resolve command reads, then what it writes.
std::vector<Use> transfer_uses(const TransferRun& run, Textures& textures);

/// Keeps what something outside the frame reads, and marks what the file cannot prove unread.
void declare_outside_readers(const Trace& trace, Textures& textures, Frame& frame);

/// With dynamic resolution a program draws to a corner of its targets, and samples only that corner.
void fit_samples_to_drawn_corners(const Textures& textures, Frame& frame);

/// Adds counts, geometry and materials to a frame whose `captured` has the trace's render passes.
void declare_draws(const Trace& trace, Frame& frame);

// A pass is named by its label, else by an object's name, else by what it writes. No handle or running
// number goes into a name, so the same pass has the same name in the next capture.

std::string subpass_name(const RenderPassRun& run, std::size_t index, const Pass& pass,
                         const Table<ResourceId, Resource>& textures);

/// Of a dispatch or transfer.
std::string command_name(const Labels& labels, const Pass& pass, const Table<ResourceId, Resource>& textures);

}  // namespace tilecost::capture
