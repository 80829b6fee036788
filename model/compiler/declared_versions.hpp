#pragma once

#include <vector>

#include "model/compiler/plan_checker.hpp"
#include "model/compiler/versions.hpp"

// Several checks of one frame's content can share its versions.
namespace tilecost::compiler {

/// What the frame means, whatever the rule set: by mip and layer, and with undeclared reads.
inline Versions versions_as_declared(const Frame& frame) {
    return build_versions(frame, {.tracks_subresources = true}, UndeclaredReads::Seen);
}

/// `versions` is `versions_as_declared(frame)`.
std::vector<LostContent> find_lost_content(const Frame& frame, const Plan& plan, const Versions& versions);

}  // namespace tilecost::compiler
