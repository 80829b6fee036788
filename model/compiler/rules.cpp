#include "model/compiler/rules.hpp"

namespace tilecost::compiler {
namespace {

/// Unity 6.0 asks the device nothing.
constexpr Rules unity_60_rules{.device = {.shading_rate = false},
                               .culling = Culling::Unreachable,
                               .has_later_features = false,
                               .first_pass_writes_untouched = true,
                               .buffer_reads_break = true,
                               .drawing_to_sampled_breaks = false,
                               .read_undoes_discard = true,
                               .late_depth_garbles_signature = true,
                               .first_use_needs_first_version = true,
                               .checks_allocation = false};

}  // namespace

Rules rules_for(const Frame& frame, const DeviceAnswers& device) {
    Rules rules{.device = device};
    if (frame.compiler == Compiler::Unity60) rules = unity_60_rules;
    if (frame.compiler == Compiler::Ideal) {
        rules = {.device = device,
                 .culling = Culling::Unneeded,
                 .keeps_captured_subpasses = ships_captured(frame),
                 .tracks_subresources = true,
                 .limit_counts_subpasses = true,
                 .actions_follow_content = true,
                 .folds_resolves = true,
                 .accepts_what_vulkan_does = true};
    }
    // A capture does not show buffers and queries, so any pass may matter.
    if (ships_captured(frame)) rules.culling = Culling::Nothing;
    return rules;
}

}  // namespace tilecost::compiler
