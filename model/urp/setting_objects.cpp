#include "model/urp/setting_objects.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <type_traits>

#include "model/base/names.hpp"

namespace tilecost::urp {
namespace {

template <class Object>
SettingObject object_at(std::string prefix, Object& object, Section common, std::optional<Section> own = {}) {
    SettingObject found{std::move(prefix), &object, nullptr, common, own.value_or(common)};
    if constexpr (requires { object.inert; }) found.inert = &object.inert;
    return found;
}

SettingObject renderer_at(std::string prefix, Renderer& renderer) {
    return object_at(std::move(prefix), renderer, Section::Renderer,
                     renderer.type == RendererType::TwoD ? Section::Renderer2D : Section::UniversalRenderer);
}

SettingObject feature_at(std::string prefix, RendererFeature& feature) {
    return object_at(std::move(prefix), feature, Section::Feature,
                     static_cast<Section>(index_of(Section::Ssao) + index_of(feature.type)));
}

SettingObject camera_at(std::string prefix, Camera& camera) {
    return object_at(std::move(prefix), camera, Section::Camera, Section::TargetTexture);
}

struct ObjectLister {
    std::vector<SettingObject> objects;

    void add(const std::string& prefix, Renderer& renderer) {
        objects.push_back(renderer_at(prefix + "renderer.", renderer));
        for (std::size_t i = 0; i < renderer.features.size(); ++i)
            objects.push_back(
                feature_at(fmt::format("{}renderer.features.{}.", prefix, i), renderer.features[i]));
    }
    void add(const std::string& prefix, Volume& volume) {
        objects.push_back(object_at(prefix + "volume.", volume, Section::Volume));
    }
    template <class AnyCamera>
    void add_own(const std::string& prefix, AnyCamera& camera) {
        if (camera.renderer) add(prefix, *camera.renderer);
        if (camera.volume) add(prefix, *camera.volume);
    }
    void add(const std::string& prefix, std::vector<Overlay>& overlays) {
        for (std::size_t i = 0; i < overlays.size(); ++i) {
            const std::string inner = fmt::format("{}overlays.{}.", prefix, i);
            objects.push_back(camera_at(inner, overlays[i].camera));
            add_own(inner, overlays[i]);
        }
    }
};

/// Follows a path step by step. Each step that it takes moves from `rest_` to `prefix_`.
class PathWalker {
  public:
    PathWalker(std::string_view path, bool adds) : rest_(path), adds_(adds) {
        std::erase(rest_, ']');
        std::ranges::replace(rest_, '[', '.');
    }

    std::optional<ObjectAndKey> walk(Settings& settings) {
        std::optional<SettingObject> object = from_top(settings);
        if (!object) return std::nullopt;
        return ObjectAndKey{std::move(*object), std::move(rest_)};
    }

  private:
    bool take(std::string_view step) {
        if (!rest_.starts_with(step)) return false;
        rest_.erase(0, step.size());
        prefix_ += step;
        return true;
    }

    template <class Item>
    Item* take_item(std::vector<Item>& items) {
        const std::size_t dot = rest_.find('.');
        if (dot == std::string::npos) return nullptr;
        std::size_t index = most_list_items;
        if (std::from_chars(rest_.data(), rest_.data() + dot, index).ptr != rest_.data() + dot) {
            index = most_list_items;
            if constexpr (std::is_same_v<Item, RendererFeature>) {
                const std::string name = ascii_lower(rest_.substr(0, dot));
                for (std::size_t i = items.size(); i-- > 0;) {
                    if (ascii_lower(items[i].name) == name || ascii_lower(class_name(items[i])) == name)
                        index = i;
                }
            }
        }
        if (index >= most_list_items || index >= items.size() + (adds_ ? 1 : 0)) return nullptr;
        if (index == items.size()) items.emplace_back();
        rest_.erase(0, dot + 1);
        prefix_ += std::to_string(index) + '.';
        return &items[index];
    }

    std::optional<SettingObject> from_renderer(Renderer& renderer) {
        if (!take("features.")) return renderer_at(prefix_, renderer);
        RendererFeature* feature = take_item(renderer.features);
        if (feature == nullptr) return std::nullopt;
        return feature_at(prefix_, *feature);
    }

    /// `shared` is what the camera uses while it has none of its own.
    template <class Object>
    Object* own(std::optional<Object>& object, const Object& shared) {
        if (!object && adds_) {
            // A list of values starts each renderer with its type, and then lists all of it.
            object = rest_ == "type" ? Object{} : shared;
        }
        return object ? &*object : nullptr;
    }

    template <class AnyCamera>
    std::optional<SettingObject> from_own(AnyCamera& camera, const Renderer& renderer, const Volume& volume) {
        if (take("renderer.")) {
            if (Renderer* found = own(camera.renderer, renderer)) return from_renderer(*found);
        } else if (take("volume.")) {
            if (Volume* found = own(camera.volume, volume))
                return object_at(prefix_, *found, Section::Volume);
        } else if (std::is_same_v<AnyCamera, Overlay> || take("camera.")) {
            return camera_at(prefix_, camera.camera);
        }
        return std::nullopt;
    }

    std::optional<SettingObject> from_overlays(std::vector<Overlay>& overlays, const Renderer& renderer,
                                               const Volume& volume) {
        Overlay* overlay = take_item(overlays);
        return overlay != nullptr ? from_own(*overlay, renderer, volume) : std::nullopt;
    }

    std::optional<SettingObject> from_top(Settings& settings) {
        if (take("asset.")) return object_at(prefix_, settings.asset, Section::Asset);
        if (take("renderer.")) return from_renderer(settings.renderer);
        if (take("camera.")) return camera_at(prefix_, settings.camera);
        if (take("volume.")) return object_at(prefix_, settings.volume, Section::Volume);
        if (take("overlays.")) return from_overlays(settings.overlays, settings.renderer, settings.volume);
        if (take("other_cameras.")) {
            OtherCamera* other = take_item(settings.other_cameras);
            if (other == nullptr) return std::nullopt;
            if (!take("overlays.")) return from_own(*other, settings.renderer, settings.volume);
            return from_overlays(other->overlays, other->renderer ? *other->renderer : settings.renderer,
                                 other->volume ? *other->volume : settings.volume);
        }
        if (take("scene.lights_2d.")) {
            Light2D* light = take_item(settings.scene.lights_2d);
            if (light == nullptr) return std::nullopt;
            return object_at(prefix_, *light, Section::Light2D);
        }
        if (take("scene.")) return object_at(prefix_, settings.scene, Section::Scene);
        if (take("player.")) return object_at(prefix_, settings.player, Section::Player);
        if (take("xr.")) return object_at(prefix_, settings.xr, Section::Xr);
        if (take("device.")) return object_at(prefix_, settings.device, Section::Device);
        return object_at("", settings, Section::Top);
    }

    std::string rest_;
    std::string prefix_;
    bool adds_;
};

}  // namespace

std::vector<SettingObject> objects_of(const Settings& settings) {
    auto& all = const_cast<Settings&>(settings);
    ObjectLister list{{object_at("", all, Section::Top), object_at("asset.", all.asset, Section::Asset)}};
    list.add("", all.renderer);
    list.objects.push_back(camera_at("camera.", all.camera));
    list.add("", all.volume);
    list.add("", all.overlays);
    for (std::size_t i = 0; i < all.other_cameras.size(); ++i) {
        const std::string prefix = fmt::format("other_cameras.{}.", i);
        list.objects.push_back(camera_at(prefix + "camera.", all.other_cameras[i].camera));
        list.add_own(prefix, all.other_cameras[i]);
        list.add(prefix, all.other_cameras[i].overlays);
    }
    list.objects.push_back(object_at("player.", all.player, Section::Player));
    list.objects.push_back(object_at("scene.", all.scene, Section::Scene));
    for (std::size_t i = 0; i < all.scene.lights_2d.size(); ++i) {
        list.objects.push_back(
            object_at(fmt::format("scene.lights_2d.{}.", i), all.scene.lights_2d[i], Section::Light2D));
    }
    list.objects.push_back(object_at("xr.", all.xr, Section::Xr));
    list.objects.push_back(object_at("device.", all.device, Section::Device));
    return std::move(list.objects);
}

std::optional<ObjectAndKey> find_object(const Settings& settings, std::string_view path) {
    return PathWalker(path, false).walk(const_cast<Settings&>(settings));
}

std::optional<ObjectAndKey> find_or_add_object(Settings& settings, std::string_view path) {
    return PathWalker(path, true).walk(settings);
}

std::string owner_name(const Settings& settings, const SettingObject& object) {
    if (object.own == Section::FullScreenPass || object.own == Section::RenderObjects ||
        object.own == Section::CustomFeature) {
        return std::string(shown_name(*static_cast<const RendererFeature*>(object.address)));
    }
    const auto index_after = [&](std::string_view list) -> std::optional<std::size_t> {
        const std::size_t at = object.prefix.find(list);
        if (at == std::string::npos) return std::nullopt;
        return std::stoul(object.prefix.substr(at + list.size()));
    };
    if (const auto light = index_after("lights_2d.")) return fmt::format("2D light {}", *light + 1);
    const auto other = index_after("other_cameras.");
    if (const auto overlay = index_after("overlays."))
        return overlay_name((other ? settings.other_cameras[*other].overlays : settings.overlays)[*overlay],
                            *overlay);
    return other ? other_camera_name(settings.other_cameras[*other], *other) : "";
}

std::string overlay_name(const Overlay& overlay, std::size_t index) {
    return overlay.camera.name.empty() ? fmt::format("Overlay {}", index + 1) : overlay.camera.name;
}

std::string other_camera_name(const OtherCamera& other, std::size_t index) {
    return other.camera.name.empty() ? fmt::format("Camera {}", index + 2) : other.camera.name;
}

}  // namespace tilecost::urp
