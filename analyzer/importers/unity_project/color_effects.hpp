#pragma once

#include "analyzer/importers/unity_project/fields.hpp"

// Colour grading costs the same whatever it does, so the table of settings lacks most of it. Advice must
// still know of it, since turning post-processing off would take it away.
namespace tilecost::unity {

/// Whether this override of a Volume Profile moves such a parameter off the value that changes nothing.
bool changes_colors(const Fields& effect);

bool overrides_anything(const Fields& effect);

}  // namespace tilecost::unity
