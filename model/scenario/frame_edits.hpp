#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "model/frame/frame.hpp"

// What each knob does to a finished frame. Each returns what it changed (`KnobChanges`), and throws
// InputError.
namespace tilecost {

std::vector<std::string> edit_resolution(Frame& frame, std::string_view value);
std::vector<std::string> edit_fps(Frame& frame, std::string_view value);
std::vector<std::string> edit_msaa(Frame& frame, std::string_view value);
std::vector<std::string> edit_format(Frame& frame, std::string_view value);
std::vector<std::string> edit_compiler(Frame& frame, std::string_view value);
std::vector<std::string> edit_platform(Frame& frame, std::string_view value);

/// `textures` have gone down to one sample. A program then draws straight to where it resolved them.
void draw_to_resolve_targets(Frame& frame, std::span<const ResourceId> textures);
std::vector<std::string> edit_triangles(Frame& frame, std::string_view value);

/// Patterns may overlap, so all are matched before any pass goes.
std::vector<std::vector<std::string>> leave_out_passes(Frame& frame, std::span<const std::string> patterns);

}  // namespace tilecost
