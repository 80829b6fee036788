#pragma once

#include <string>
#include <string_view>

// Knows URP's passes and textures by their names, in any version.
namespace tilecost::urp {

/// In lower case and without spaces, which the Render Graph Viewer adds to names.
std::string squeezed(std::string_view name);

/// One of feature_names.hpp. Empty for a name that is not URP's.
std::string_view feature_of_pass_name(std::string_view name);

/// The same, only for the textures that several features use.
std::string_view feature_of_texture_name(std::string_view name);

}  // namespace tilecost::urp
