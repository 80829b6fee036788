#pragma once

#include <span>
#include <vector>

#include "model/review/analysis.hpp"

// Each adds the findings of one family.
namespace tilecost {

/// What the frame asks for in vain: memoryless, framebuffer fetch, a format, a resolve, content.
void find_broken_promises(const Frame& frame, const PricedPlan& shipped, std::vector<Finding>& findings);

/// Where Unity's rules cost bytes that the frame does not need.
void find_unity_quirks(const Frame& frame, const PricedPlan& compiled, std::vector<Finding>& findings);

/// The first difference from the plan that Unity recorded.
void find_difference_from_unity(const Frame& frame, std::vector<Finding>& findings);

/// Each difference between what a capture ran and `ideal`. `unmerged` has the same render passes as the
/// capture.
void find_capture_waste(const Analysis& analysis, const Plan& unmerged, std::vector<Finding>& findings);

/// What only a capture shows: its swapchain's rotation, image flags, scissors and vertex layouts.
void find_capture_setup(const Frame& frame, const PricedPlan& ran, std::vector<Finding>& findings);

/// The transfers that the members of a render pass pay.
std::span<const Transfer> transfers_of(const Bill& bill, const RenderPass& render_pass);

/// What `earlier` stores and `later` loads of the attachments that they share.
Bytes bytes_across(const Bill& bill, const RenderPass& earlier, const RenderPass& later);

}  // namespace tilecost
