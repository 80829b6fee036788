#pragma once

#include <string>
#include <vector>

#include "model/cost/bill.hpp"
#include "model/review/analysis.hpp"
#include "model/review/diff/diff.hpp"

namespace tilecost {

/// Whole sentences: what happens, what it costs, and what to change.
std::string finding_text(const Frame& frame, const Finding& finding, Units units);

/// A few sentences for each of the first few things that `frame` has lost.
std::vector<std::string> loss_sentences(const Frame& frame, const Losses& losses, Units units);

// The compiler's decisions in plain words, as clauses without a capital or a full stop. Names stand in
// them unescaped.

/// The pass's name; in a capture, where names repeat, with its number: "Blur (pass 12)"
std::string pass_text(const Frame& frame, PassId pass);

/// " (chunk 91)": one of the calls of a pass in an OpenGL capture. Nothing for a frame that has lost its
/// places.
std::string chunk_of(const Frame& frame, std::optional<PassId> pass, std::uint32_t Chunks::*which);

/// "stored because Copy Depth samples it"
std::string transfer_cause_text(const Frame& frame, const Transfer& transfer);

/// "cleared because this is its first use"
std::string load_text(const Frame& frame, const Attachment& attachment);

/// "dropped because nothing reads it later"
std::string store_text(const Frame& frame, const Attachment& attachment);

/// Why it ended: "Copy Depth samples _CameraDepthAttachment, which was drawn here"
std::string break_text(const Frame& frame, const RenderPass& render_pass);

/// "unoptimized", "compiled", "as captured", "as Unity recorded"
std::string_view plan_title(PlanSource source);

}  // namespace tilecost
