#pragma once

#include <string>
#include <string_view>

#include "model/frame/frame.hpp"

// Knows URP's passes and textures by their names, in any version.
namespace tilecost::urp {

/// In lower case and without spaces, which the Render Graph Viewer adds to names.
std::string squeezed(std::string_view name);

/// One of feature_names.hpp. Empty for a name that is not URP's.
std::string_view feature_of_pass_name(std::string_view name);

/// The same, only for the textures that several features use.
std::string_view feature_of_texture_name(std::string_view name);

/// A backbuffer, or a headset's swapchain, which URP 17.5 only imports under the backbuffer's name.
bool is_screen_target(const Resource& texture);

}  // namespace tilecost::urp
