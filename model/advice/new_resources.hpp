#pragma once

#include <cstdint>
#include <span>

#include "model/frame/frame.hpp"

// For the edits that put resources side by side which one graph did not have before. Every id stays valid.
namespace tilecost::advice {

/// Makes each of these graphs the end of the one before it. An import that both declare must be used only
/// through its first declaration by then; the second becomes an unused texture.
void join_graphs(Frame& frame, std::span<const std::uint32_t> joined);

/// Numbers each resource that has the name of an earlier one in its graph.
void make_names_unique(Frame& frame);

}  // namespace tilecost::advice
