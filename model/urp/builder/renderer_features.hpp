#pragma once

#include <string_view>

#include "model/urp/builder/decisions.hpp"

// Each adds the entries of one active renderer feature to the camera's queue.
namespace tilecost::urp {

void queue_ssao(const StackPlan& stack, CameraPlan& plan, const RendererFeature& feature);
void queue_screen_space_shadows(const StackPlan& stack, CameraPlan& plan, const RendererFeature& feature);
void queue_decals(const StackPlan& stack, CameraPlan& plan, const RendererFeature& feature);
void queue_full_screen_pass(const StackPlan& stack, CameraPlan& plan, const RendererFeature& feature);
void queue_render_objects(const StackPlan& stack, CameraPlan& plan, const RendererFeature& feature);
void queue_on_tile_post(const StackPlan& stack, CameraPlan& plan, const RendererFeature& feature);
void queue_custom_feature(const StackPlan& stack, CameraPlan& plan, const RendererFeature& feature);

bool uses_dbuffer(const CameraPlan& plan, const RendererFeature& decal);
bool fits_tile_only(const RendererFeature& feature);
bool runs_in_2d(const RendererFeature& feature);

/// The name that a renderer feature's cost is listed under.
std::string_view cost_name(const RendererFeature& feature);

}  // namespace tilecost::urp
