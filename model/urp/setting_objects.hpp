#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/urp/setting_table.hpp"

// The objects inside a Settings that hold values, and the paths that lead to them.
namespace tilecost::urp {

inline constexpr std::size_t most_list_items = 4096;

/// It points into the Settings, and may be written through only if those are not const.
struct SettingObject {
    std::string prefix;  ///< such as "renderer.features.0."
    void* address = nullptr;
    InertValues* inert = nullptr;
    Section common = Section::Top;
    Section own = Section::Top;  ///< that of its type, or `common` again
};

struct ObjectAndKey {
    SettingObject object;
    std::string key;
};

/// The main camera's come before those of its overlays and of other cameras.
std::vector<SettingObject> objects_of(const Settings& settings);

std::optional<ObjectAndKey> find_object(const Settings& settings, std::string_view path);
std::optional<ObjectAndKey> find_or_add_object(Settings& settings, std::string_view path);

/// The camera, light or repeatable feature that it belongs to. Empty for what there is only one of.
std::string owner_name(const Settings& settings, const SettingObject& object);

/// Names for cameras without one: "Overlay 1" for overlay 0, "Camera 2" for other camera 0.
std::string overlay_name(const Overlay& overlay, std::size_t index);
std::string other_camera_name(const OtherCamera& other, std::size_t index);

}  // namespace tilecost::urp
