#pragma once

#include <set>
#include <span>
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

}  // namespace tilecost::capture
