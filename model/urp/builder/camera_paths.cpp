#include <fmt/format.h>

#include "model/urp/builder/decisions.hpp"
#include "model/urp/setting_objects.hpp"

namespace tilecost::urp {
namespace {

std::string stack_prefix(const CameraSlot& slot) {
    return slot.other ? fmt::format("other_cameras.{}.", *slot.other) : "";
}

const Overlay& overlay_in(const Settings& settings, const CameraSlot& slot) {
    return (slot.other ? settings.other_cameras[*slot.other].overlays : settings.overlays)[*slot.overlay];
}

/// The path of the camera whose renderer or volume this camera uses. `has_own` tells which of the two.
template <class HasOwn>
std::string owner_prefix(const Settings& settings, const CameraSlot& slot, HasOwn has_own) {
    if (slot.overlay && has_own(overlay_in(settings, slot)))
        return fmt::format("{}overlays.{}.", stack_prefix(slot), *slot.overlay);
    return slot.other && has_own(settings.other_cameras[*slot.other]) ? stack_prefix(slot) : "";
}

}  // namespace

std::string camera_path(const CameraPlan& plan, std::string_view key) {
    if (plan.slot.overlay)
        return fmt::format("{}overlays.{}.{}", stack_prefix(plan.slot), *plan.slot.overlay, key);
    return fmt::format("{}camera.{}", stack_prefix(plan.slot), key);
}

std::string renderer_path(const Settings& settings, const CameraPlan& plan, std::string_view key) {
    const auto has_own = [](const auto& camera) { return camera.renderer.has_value(); };
    return fmt::format("{}renderer.{}", owner_prefix(settings, plan.slot, has_own), key);
}

std::string volume_path(const Settings& settings, const CameraPlan& plan, std::string_view key) {
    const auto has_own = [](const auto& camera) { return camera.volume.has_value(); };
    return fmt::format("{}volume.{}", owner_prefix(settings, plan.slot, has_own), key);
}

std::string feature_path(const Settings& settings, const CameraPlan& plan, const RendererFeature& feature,
                         std::string_view key) {
    return renderer_path(settings, plan,
                         fmt::format("features.{}.{}", &feature - plan.renderer->features.data(), key));
}

std::string camera_name(const Settings& settings, const CameraPlan& plan) {
    if (plan.slot.overlay) return overlay_name(overlay_in(settings, plan.slot), *plan.slot.overlay);
    if (plan.slot.other) return other_camera_name(settings.other_cameras[*plan.slot.other], *plan.slot.other);
    return plan.camera->name.empty() ? "Main Camera" : plan.camera->name;
}

}  // namespace tilecost::urp
