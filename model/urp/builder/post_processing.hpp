#pragma once

#include <string_view>

#include "model/urp/builder/recording.hpp"

// Each effect reads `Recording::color`, and most put their output in its place.
namespace tilecost::urp {

void record_grading_table(Recording& r);
/// Color Lookup's texture; empty without one.
Texture users_table(Recording& r);

/// The effects and the uber pass.
void record_post_processing(Recording& r);
void record_final_post(Recording& r);

/// Like the current colour, with one sample. A null `format` is the colour's.
TextureDesc effect_texture(const Recording& r, std::string_view name, const Format* format = nullptr);
/// The format that bloom and other blurs work in.
const Format* work_format(const Recording& r);

void record_smaa(Recording& r);
void record_taa(Recording& r);
void record_stp(Recording& r);
void record_depth_of_field(Recording& r);
/// With the screen space lens flare. Returns what the uber pass samples, which may be nothing.
Texture record_bloom(Recording& r);
void record_lens_flares(Recording& r);

}  // namespace tilecost::urp
