#pragma once

#include <optional>
#include <span>
#include <vector>

#include "model/advice/touch.hpp"
#include "model/cost/bill.hpp"
#include "model/review/finding.hpp"

namespace tilecost::advice {

struct ResourceFacts {
    std::vector<Touch> touches;  ///< by live passes, in order
    std::vector<PassId> writers;
    std::vector<PassId> publishers;
    Bytes traffic_bytes = 0;
    /// What its graph is drawn for: a backbuffer's colour, or else the last texture that the graph writes.
    bool is_picture = false;
    /// Declared `persistent`, or an import that the frame reads before it writes it.
    bool is_history = false;
    bool drawn_by_earlier_graph = false;
    bool in_several_graphs = false;

    [[nodiscard]] bool must_survive() const { return is_picture || is_history; }
};

/// A frame and its plan, indexed for the questions that the kinds of fix ask. It refers to both.
class Survey {
  public:
    Survey(const Frame& surveyed, const PricedPlan& shipped);

    const Frame& frame;
    const Plan& plan;
    const bool is_capture;

    const ResourceFacts& operator[](ResourceId resource) const { return facts_[resource]; }
    [[nodiscard]] bool is_live(PassId pass) const { return live_[pass]; }
    [[nodiscard]] const std::vector<PassId>& live() const { return live_ids_; }
    /// The live passes from `first` to `last`, both included.
    [[nodiscard]] std::span<const PassId> live_from(PassId first, PassId last) const;
    [[nodiscard]] Bytes traffic_bytes(PassId pass) const { return pass_bytes_[pass]; }
    [[nodiscard]] ResourceId first_declaration(ResourceId resource) const { return first_[resource]; }

    [[nodiscard]] std::span<const Touch> touches_before(ResourceId resource, PassId pass) const;
    [[nodiscard]] std::span<const Touch> touches_after(ResourceId resource, PassId pass) const;
    [[nodiscard]] std::optional<PassId> writer_before(ResourceId resource, PassId pass) const;
    [[nodiscard]] std::optional<PassId> writer_after(ResourceId resource, PassId pass) const;

    /// Null for a pass that is in none.
    [[nodiscard]] const RenderPass* render_pass_of(PassId pass) const { return render_pass_[pass]; }
    [[nodiscard]] const Attachment* attachment_of(PassId pass, const View& view) const;
    /// The attachment, if `pass` is the first of its render pass to use it.
    [[nodiscard]] const Attachment* attachment_opened_by(PassId pass, const View& view) const;
    /// One trip of the view between tile memory and DRAM, roughly.
    [[nodiscard]] Bytes trip_bytes(const View& view) const;

    /// Whether the frame itself shows that nothing reads the resource once the frame has ended.
    [[nodiscard]] bool ends_with_frame(ResourceId resource) const;

    /// All content that the frame loses, and `find_lost_content` of its plan.
    [[nodiscard]] const std::vector<Finding>& losses() const { return losses_; }
    [[nodiscard]] const std::vector<LostContent>& lost_by_plan() const { return lost_by_plan_; }

  private:
    void find_pictures();
    void find_histories();

    Table<PassId, bool> live_;
    std::vector<PassId> live_ids_;
    Table<PassId, const RenderPass*> render_pass_;
    Table<PassId, Bytes> pass_bytes_;
    Table<ResourceId, ResourceId> first_;
    Table<ResourceId, ResourceFacts> facts_;
    std::vector<Finding> losses_;
    std::vector<LostContent> lost_by_plan_;
};

/// Each pass once.
std::vector<PassId> passes_of(std::span<const Touch> touches);

}  // namespace tilecost::advice
