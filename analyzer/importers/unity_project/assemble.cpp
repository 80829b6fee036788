// The values of a project's objects, put at their paths in the settings.

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "analyzer/importers/unity_project/project_parts.hpp"
#include "model/urp/setting_paths.hpp"

namespace tilecost::unity {
namespace {

/// The project's default profile and the asset's, which every camera sees.
std::vector<VolumeLayer> base_volumes(ProjectParts& parts, const PipelineAsset& asset) {
    std::vector<VolumeLayer> layers;
    if (const VolumeProfile* profile = parts.volume_profiles.follow(parts.graphics().default_volume_profile))
        layers.push_back({profile, 1, true});
    if (const VolumeProfile* profile = parts.volume_profiles.follow(asset.fields.link("m_VolumeProfile")))
        layers.push_back({profile});
    return layers;
}

class SettingsAssembler {
  public:
    SettingsAssembler(const FrameParts& parts, urp::SourcedSettings& source, Slots& slots)
        : parts_(parts),
          source_(source),
          settings_(source.settings),
          slots_(slots),
          base_volumes_(base_volumes(parts.project, parts.asset)) {}

    void assemble() {
        put("asset.", parts_.asset.values);
        put("player.", parts_.setup.player);
        put("scene.", parts_.scene.facts);
        if (settings_.target == urp::Target::Quest) put("xr.", parts_.setup.xr);
        constexpr std::size_t fewest_layers = 8;
        put("scene.", {"rendering_layers", static_cast<double>(std::max(
                                               parts_.project.graphics().rendering_layers, fewest_layers))});
        put_cameras();
        if (has_2d_) put_lights_2d();
        name_local_volumes();
    }

  private:
    /// What a camera draws with. Cameras that have the same share it in the settings.
    struct Equipment {
        const RendererData* renderer = nullptr;
        std::vector<VolumeLayer> volumes;
    };

    void put(const std::string& prefix, const StoredValue& stored) {
        const std::string path = prefix + std::string(stored.key);
        const Place& place = stored.place;
        if (stored.value &&
            !urp::set_stored(settings_, path, *stored.value,
                             {parts_.project.tree.shown_prefix() + place.file, place.position}))
            return;
        if (!place.file.empty()) source_.places[path] = place;
        if (!stored.slot.holders.empty()) slots_.by_path[path] = stored.slot;
        if (!stored.slot.unticked.file.empty()) source_.override_places[path] = stored.slot.unticked;
    }

    void put(const std::string& prefix, const StoredValues& values) {
        for (const StoredValue& stored : values) put(prefix, stored);
    }

    [[nodiscard]] Equipment equipment_of(const SceneCamera& camera) {
        Equipment equipment{&parts_.project.pipelines.renderer(parts_.asset, camera.renderer_index),
                            base_volumes_};
        for (const SceneVolume& volume : parts_.scene.volumes) {
            if (volume.is_global && (volume.layer_bit & camera.volume_mask) != 0)
                equipment.volumes.push_back({volume.profile, volume.weight});
        }
        for (const VolumeLayer& layer : equipment.volumes) {
            // Unity fills the default profile with every component, all overridden at their defaults.
            if (layer.profile->has_other_effect ||
                (layer.profile->has_custom_override && !layer.is_project_default))
                source_.has_other_effects = true;
        }
        seen_layers_ |= camera.volume_mask;
        return equipment;
    }

    /// Settings count sorting layers from 0, where files have ids. -1 is no layer.
    [[nodiscard]] std::int32_t sorting_layer_index(std::int32_t id) const {
        const std::vector<std::int32_t>& ids = parts_.project.graphics().sorting_layer_ids;
        const auto found = std::ranges::find(ids, id);
        return found == ids.end() ? -1 : static_cast<std::int32_t>(found - ids.begin());
    }

    void put_renderer(const std::string& prefix, const RendererData& renderer) {
        has_2d_ = has_2d_ || renderer.is_2d;
        for (const StoredValue& stored : renderer.values) {
            if (stored.key != "m_CameraSortingLayersTextureBound") {
                put(prefix, stored);
                continue;
            }
            const double id = std::clamp(std::get<double>(stored.value.value_or(0.0)), -1e18, 1e18);
            const std::int32_t index =
                sorting_layer_index(static_cast<std::int32_t>(static_cast<std::int64_t>(id)));
            put(prefix, {stored.key, static_cast<double>(index), stored.place});
        }
        for (std::size_t i = 0; i < renderer.features.size(); ++i)
            put(fmt::format("{}features.{}.", prefix, i), renderer.features[i]);
        if (!noted_renderers_.insert(&renderer).second) return;
        source_.assumptions.insert(source_.assumptions.end(), renderer.notes.begin(), renderer.notes.end());
        if (!renderer.custom_class.empty()) {
            source_.unpriced.push_back(
                {renderer.custom_class,
                 "It is a custom renderer, which is priced as if it were the Universal Renderer."});
        }
    }

    /// `shared` is null for the main camera.
    void put_equipment(const std::string& prefix, const Equipment& own, const Equipment* shared) {
        if (shared == nullptr || own.renderer != shared->renderer)
            put_renderer(prefix + "renderer.", *own.renderer);
        if (shared == nullptr || own.volumes != shared->volumes)
            put(prefix + "volume.", blend_volumes(own.volumes));
    }

    void put_camera(const std::string& prefix, const SceneCamera& camera) {
        put(prefix, camera.values);
        if (!camera.holder.instances.empty() && !placed_.insert(camera.holder.key()).second) {
            slots_.placed_twice.insert(camera.holder.file);
        }
    }

    Equipment put_stack(const std::string& prefix, const SceneCamera& base,
                        const std::vector<SceneCamera>& cameras, const Equipment* shared) {
        Equipment equipment = equipment_of(base);
        put_camera(prefix + "camera.", base);
        put_equipment(prefix, equipment, shared);
        std::size_t count = 0;
        for (const std::size_t index : base.stack) {
            const Equipment own = equipment_of(cameras[index]);
            // URP skips an overlay whose renderer is of another class.
            if (own.renderer->is_2d != equipment.renderer->is_2d) continue;
            const std::string inner = fmt::format("{}overlays.{}.", prefix, count++);
            put_camera(inner, cameras[index]);
            put_equipment(inner, own, &equipment);
        }
        return equipment;
    }

    void put_cameras() {
        const SceneContent* giver = parts_.camera_scene;
        const Equipment main =
            giver != nullptr ? put_stack("", giver->cameras[*giver->main_camera], giver->cameras, nullptr)
                             : put_stack("", default_camera(), {}, nullptr);
        const std::vector<SceneCamera>& cameras = parts_.scene.cameras;
        std::vector<const SceneCamera*> others;
        for (std::size_t i = 0; i < cameras.size(); ++i) {
            if (!cameras[i].is_overlay && i != parts_.scene.main_camera) others.push_back(&cameras[i]);
        }
        std::ranges::stable_sort(others, {}, &SceneCamera::depth);
        for (std::size_t i = 0; i < others.size(); ++i)
            put_stack(fmt::format("other_cameras.{}.", i), *others[i], cameras, &main);
    }

    void put_lights_2d() {
        const GraphicsSettings& graphics = parts_.project.graphics();
        put("scene.", {"sorting_layers", static_cast<double>(graphics.sorting_layer_ids.size()),
                       graphics.sorting_layers_place});
        for (const SceneLight2D& light : parts_.scene.lights_2d) {
            const std::string prefix = fmt::format("scene.lights_2d.{}.", settings_.scene.lights_2d.size());
            settings_.scene.lights_2d.emplace_back();
            put(prefix, light.values);
            if (!light.layer_ids) continue;
            std::set<std::int32_t> layers;
            for (const std::int32_t id : *light.layer_ids) layers.insert(sorting_layer_index(id));
            layers.erase(-1);
            layers.erase(layers.lower_bound(static_cast<std::int32_t>(settings_.scene.sorting_layers)),
                         layers.end());
            settings_.scene.lights_2d.back().layers.emplace(layers.begin(), layers.end());
            source_.places[prefix + "m_ApplyToSortingLayers"] = light.layers_place;
        }
    }

    void name_local_volumes() {
        std::set<std::string_view> named;
        for (const SceneVolume& volume : parts_.scene.volumes) {
            if (volume.is_global || (volume.layer_bit & seen_layers_) == 0 ||
                !named.insert(volume.name).second)
                continue;
            source_.unpriced.push_back(
                {volume.name,
                 "It is a local volume, so its effects depend on where the camera is. Try them with --set."});
        }
    }

    const FrameParts& parts_;
    urp::SourcedSettings& source_;
    urp::Settings& settings_;
    Slots& slots_;
    std::vector<VolumeLayer> base_volumes_;
    std::uint32_t seen_layers_ = 0;
    bool has_2d_ = false;
    std::set<const RendererData*> noted_renderers_;
    std::set<ObjectKey> placed_;
};

}  // namespace

void assemble_settings(const FrameParts& parts, urp::SourcedSettings& source, Slots& slots) {
    SettingsAssembler(parts, source, slots).assemble();
}

}  // namespace tilecost::unity
