#include "analyzer/importers/settings_file/settings_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <type_traits>

#include "analyzer/importers/frame_file/parts.hpp"
#include "analyzer/importers/settings_file/features_file.hpp"
#include "model/base/names.hpp"
#include "model/base/quoted.hpp"
#include "model/urp/setting_objects.hpp"
#include "model/urp/setting_paths.hpp"

namespace tilecost {
namespace {

constexpr std::size_t most_cameras_and_features = 256;

using SpecialKeys = std::initializer_list<std::string_view>;

class SettingsReader {
  public:
    urp::SourcedSettings read(JsonValue top) && {
        require_version_1(top, "settings file");
        // For the spelling hint alone: the keys inside each of these are checked against the table.
        top.allow_keys("a settings file", {"version", "name", "urp", "platform", "resolution", "fps", "asset",
                                           "renderer", "camera", "overlays", "volume", "other_cameras",
                                           "player", "scene", "xr", "device", "custom_features"});
        source_.file = top.file();
        read_value(top.at("urp"), "urp");
        if (const auto platform = top.find("platform")) read_value(*platform, "platform");
        read_frame_facts(top);
        top.read("custom_features", settings_.custom_features, read_custom_features);
        for (const char* key : {"asset", "camera", "volume", "xr", "device"}) read_part(top, "", key);
        // A project's lists of APIs and XR loaders only choose the platform, which this file states.
        read_part(top, "", "player", {"m_APIs", "xr_loaders"});
        if (const auto renderer = top.find("renderer"))
            read_renderer(*renderer, "renderer.", settings_.renderer);
        read_overlays(top, "", settings_.overlays);
        read_list(top, "", "other_cameras", settings_.other_cameras,
                  [&](JsonValue item, const std::string& prefix, urp::OtherCamera& other) {
                      item.allow_keys("another camera", {"camera", "overlays", "renderer", "volume"});
                      read_part(item, prefix, "camera");
                      read_own(item, prefix, other);
                      read_overlays(item, prefix, other.overlays);
                  });
        if (const auto scene = top.find("scene")) {
            read_fields(*scene, "scene.", {"lights_2d"});
            read_list(*scene, "scene.", "lights_2d", settings_.scene.lights_2d,
                      [&](JsonValue item, const std::string& prefix, urp::Light2D& /*light*/) {
                          read_fields(item, prefix);
                      });
        }
        return std::move(source_);
    }

  private:
    void read_frame_facts(JsonValue top) {
        settings_.name = frame_name_from_file(top.file());
        settings_.resolution = urp::assumed_resolution(settings_.target);
        settings_.fps = urp::assumed_fps(settings_.target);
        top.read("name", settings_.name);
        top.read("resolution", settings_.resolution, read_resolution);
        top.read("fps", settings_.fps, read_fps);
        for (const char* key : {"resolution", "fps"}) {
            if (const auto value = top.find(key)) source_.places[key] = value->place();
        }
    }

    void read_value(JsonValue value, const std::string& path) {
        const urp::Entry entry = urp::set(settings_, path, setting_value(value), value.place());
        source_.places[entry.path] = value.place();
        // The builder remarks on one that is turned on.
        if (settings_.version < entry.setting->since && entry.value == urp::Value{0.0}) {
            source_.assumptions.push_back(fmt::format("URP {} has no {}, so it is ignored.",
                                                      name_of(settings_.version),
                                                      urp::label_of(*entry.setting)));
        }
    }

    void read_fields(JsonValue object, const std::string& prefix, SpecialKeys special = {}) {
        for (const JsonValue member : object.members()) {
            const std::string_view key = member.key();
            if (key == "note" || std::ranges::find(special, key) != special.end()) continue;
            const std::string path = prefix + std::string(key);
            if (member.is_object() && !urp::get(settings_, path)) {
                if (key == "m_TargetTexture") read_value(member.at("m_Width"), path + ".m_Width");
                read_fields(member, path + '.');
            } else if (!member.is_null() || key != "m_TargetTexture") {
                read_value(member, path);
            }
        }
    }

    void read_part(JsonValue parent, const std::string& prefix, const std::string& key,
                   SpecialKeys special = {}) {
        if (const auto part = parent.find(key)) read_fields(*part, prefix + key + '.', special);
    }

    template <class Item, class ReadItem>
    void read_list(JsonValue parent, const std::string& prefix, std::string_view key,
                   std::vector<Item>& items, ReadItem read_item) {
        const auto list = parent.find(key);
        JsonChildren objects;
        if constexpr (std::is_same_v<Item, urp::Light2D>) {
            objects = frame_file::limited_items(list, 0, urp::most_list_items, "2D lights");
        } else {
            objects = frame_file::limited_items(list, listed_items_, most_cameras_and_features,
                                                "cameras and renderer features");
            listed_items_ += objects.size();
        }
        for (const JsonValue item : objects) {
            const std::string inner = fmt::format("{}{}.{}.", prefix, key, items.size());
            read_item(item, inner, items.emplace_back());
        }
    }

    void read_feature(JsonValue object, const std::string& prefix, const urp::RendererFeature& feature) {
        const auto custom = object.find("custom");
        const auto type = custom ? object.find("type") : object.at("type");
        if (type && !(custom && type->is_null())) read_value(*type, prefix + "type");
        if (feature.type == urp::FeatureType::Custom && !custom &&
            urp::description_of(settings_, feature) == nullptr) {
            type->refuse(fmt::format("URP has no renderer feature {}.", in_quotes(feature.script)),
                         spelling_hint(feature.script, enum_names(urp::FeatureType{})) +
                             R"( For one of your own, add "custom": 1.)");
        }
        read_fields(object, prefix, {"type", "custom"});
    }

    void read_renderer(JsonValue object, const std::string& prefix, urp::Renderer& renderer) {
        if (const auto type = object.find("type")) read_value(*type, prefix + "type");
        read_fields(object, prefix, {"type", "features"});
        read_list(object, prefix, "features", renderer.features,
                  [&](JsonValue item, const std::string& inner, const urp::RendererFeature& feature) {
                      read_feature(item, inner, feature);
                  });
    }

    template <class AnyCamera>
    void read_own(JsonValue object, const std::string& prefix, AnyCamera& camera) {
        if (const auto renderer = object.find("renderer"))
            read_renderer(*renderer, prefix + "renderer.", camera.renderer.emplace());
        if (object.find("volume")) camera.volume.emplace();
        read_part(object, prefix, "volume");
    }

    void read_overlays(JsonValue parent, const std::string& prefix, std::vector<urp::Overlay>& overlays) {
        read_list(parent, prefix, "overlays", overlays,
                  [&](JsonValue item, const std::string& inner, urp::Overlay& overlay) {
                      read_own(item, inner, overlay);
                      read_fields(item, inner, {"renderer", "volume"});
                  });
    }

    urp::SourcedSettings source_;
    urp::Settings& settings_ = source_.settings;
    std::size_t listed_items_ = 0;
};

}  // namespace

urp::Value setting_value(JsonValue value) {
    constexpr double largest = std::numeric_limits<double>::max();
    if (value.is_string()) return value.string();
    if (value.is_number()) return value.number(-largest, largest);
    if (value.type() == JsonType::Boolean) return value.boolean() ? "on" : "off";
    if (!value.is_array() || value.key() != "m_ApplyToSortingLayers")
        value.refuse_as_not("a number, or a word of the Inspector's in quotes");
    std::string layers;
    for (const JsonValue layer : value.items()) {
        layers += fmt::format("{} ", layer.integer(std::numeric_limits<std::int32_t>::min(),
                                                   std::numeric_limits<std::int32_t>::max()));
    }
    return layers;
}

bool is_settings_file(JsonValue root) {
    return root.is_object() && root.find("urp").has_value();
}

urp::SourcedSettings read_settings(JsonValue object) {
    return SettingsReader().read(object);
}

}  // namespace tilecost
