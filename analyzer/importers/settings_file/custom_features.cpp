#include <fmt/format.h>

#include <algorithm>

#include "analyzer/importers/frame_file/parts.hpp"
#include "analyzer/importers/settings_file/features_file.hpp"
#include "analyzer/importers/settings_file/settings_file.hpp"
#include "model/base/names.hpp"
#include "model/base/quoted.hpp"
#include "model/urp/feature_templates.hpp"
#include "model/urp/setting_values.hpp"
#include "model/urp/value_words.hpp"

namespace tilecost {
namespace {

/// Of features in a file, and of textures, passes and uses in one list.
constexpr std::size_t most_described = 256;

JsonChildren described_items(JsonValue object, std::string_view key) {
    return frame_file::limited_items(object.find(key), 0, most_described, "items in one list");
}

std::int32_t read_pass_event(JsonValue value) {
    const urp::Setting event{.values = urp::rows::whole(0, 1049, urp::rows::events), .label = "The event"};
    return static_cast<std::int32_t>(
        std::get<double>(urp::checked_value(event, setting_value(value), value.place())));
}

std::string read_given_name(JsonValue name) {
    if (name.text().empty()) name.refuse_as_not("a name");
    return name.string();
}

class CustomFeatureReader {
  public:
    urp::CustomFeature read(JsonValue object) && {
        object.allow_keys("a custom feature", {"script", "template", "free", "event", "needs",
                                               "base_camera_only", "textures", "passes"});
        feature_.script = read_given_name(object.at("script"));
        const auto shape = object.find("template");
        if (shape)
            feature_ =
                urp::from_template(shape->choice<urp::FeatureTemplate>(), feature_.script, feature_.script);
        object.read("event", feature_.event, read_pass_event);
        for (const JsonValue need : object.items_at("needs"))
            feature_.needs |= 1U << need.one_of(urp::needs::names);
        object.read("base_camera_only", feature_.base_camera_only);
        for (const JsonValue item : described_items(object, "textures")) read_texture(item);
        for (const JsonValue item : described_items(object, "passes"))
            feature_.passes.push_back(read_pass(item));
        if (shape) read_what_it_needs();

        // Silence must not pass for a price of nothing.
        bool free = false;
        object.read("free", free);
        const bool does_nothing = feature_.passes.empty() && feature_.needs == 0;
        if (free && !does_nothing)
            object.at("free").refuse("A free feature has no template, passes or needs.",
                                     R"(Remove them, or remove "free".)");
        if (!free && does_nothing) {
            object.refuse(fmt::format("Nothing is said about {}.", in_quotes(feature_.script)),
                          R"(Give it a "template" or "passes", or write "free": true.)");
        }
        return std::move(feature_);
    }

  private:
    /// A template's first pass samples what the feature asks for.
    void read_what_it_needs() {
        using urp::CameraTexture;
        // In the order of the bits.
        constexpr std::array by_bit{CameraTexture::DepthTexture, CameraTexture::Normals,
                                    CameraTexture::OpaqueTexture, CameraTexture::Motion};
        for (std::size_t bit = 0; bit < by_bit.size(); ++bit) {
            if ((feature_.needs >> bit & 1U) != 0)
                feature_.passes.front().textures.push_back({std::string(name_of(by_bit[bit]))});
        }
    }

    [[nodiscard]] std::vector<std::string_view> texture_names() const {
        const auto of_camera = enum_names(urp::CameraTexture{});
        std::vector<std::string_view> names(of_camera.begin(), of_camera.end());
        for (const urp::CustomTexture& texture : feature_.textures) names.emplace_back(texture.name);
        return names;
    }

    [[nodiscard]] std::string known_texture(JsonValue name) const {
        const std::vector<std::string_view> names = texture_names();
        return std::string(names[name.one_of(names)]);
    }

    void read_texture(JsonValue object) {
        object.allow_keys("a feature's texture",
                          {"name", "format", "size", "scale", "samples", "clear", "imported", "persistent"});
        urp::CustomTexture texture{read_given_name(object.at("name"))};
        if (std::ranges::count(texture_names(), texture.name) > 0)
            object.at("name").refuse(fmt::format("The name {} is taken.", in_quotes(texture.name)),
                                     "Choose another.");
        if (const auto format = object.find("format")) {
            texture.format = &read_format(*format);
            if (texture.format->block_bytes == 0)
                format->refuse_as_not("a format with a size", "Leave it out for the camera's.");
        }
        object.read("size", texture.size, read_resolution);
        if (const auto scale = object.find("scale")) {
            if (texture.size)
                scale->refuse(R"(A texture has "size" or "scale", but not both.)", "Remove one.");
            texture.scale = scale->number(0.001, 16);
        }
        if (const auto samples = object.find("samples"))
            texture.samples = samples->is_string() && samples->text() == "msaa" ? Resource::frame_msaa
                                                                                : read_sample_count(*samples);
        object.read("clear", texture.clear);
        object.read("imported", texture.imported);
        object.read("persistent", texture.persistent);
        feature_.textures.push_back(std::move(texture));
    }

    [[nodiscard]] urp::CustomUse read_use(JsonValue value, Access usual) const {
        if (!value.is_object()) return {known_texture(value), usual};
        value.allow_keys("a use of a texture",
                         {"texture", "access", "coverage", "same_pixel", "full_screen"});
        urp::CustomUse use{known_texture(value.at("texture")), usual};
        if (const auto access = value.find("access")) {
            const auto names = enum_names(Access{});
            use.access =
                static_cast<Access>(access->one_of(std::span(names).first(index_of(Access::WriteAll) + 1)));
        }
        value.read("coverage", use.coverage, 0, 1000);
        value.read("same_pixel", use.same_pixel);
        value.read("full_screen", use.full_screen);
        return use;
    }

    [[nodiscard]] urp::CustomPass read_pass(JsonValue object) const {
        object.allow_keys("a feature's pass",
                          {"name", "event", "type", "color", "depth", "inputs", "textures", "set_globals",
                           "use_all_globals", "allow_culling", "replaces_camera_color"});
        urp::CustomPass pass{read_given_name(object.at("name"))};
        object.read("event", pass.event, read_pass_event);
        if (const auto type = object.find("type")) {
            const auto names = enum_names(PassType{});
            pass.type =
                static_cast<PassType>(type->one_of(std::span(names).first(index_of(PassType::Unsafe) + 1)));
        }
        for (const JsonValue item : described_items(object, "color"))
            pass.color.push_back(read_use(item, Access::Write));
        if (const auto depth = object.find("depth")) pass.depth = read_use(*depth, Access::Write);
        for (const JsonValue item : described_items(object, "inputs"))
            pass.inputs.push_back(read_use(item, Access::Read));
        for (const JsonValue item : described_items(object, "textures"))
            pass.textures.push_back(read_use(item, Access::Read));
        for (const JsonValue item : described_items(object, "set_globals"))
            pass.set_globals.push_back(known_texture(item));
        object.read("use_all_globals", pass.use_all_globals);
        object.read("allow_culling", pass.allow_culling);
        object.read("replaces_camera_color", pass.replaces_camera_color);

        if (pass.type != PassType::Raster && (!pass.color.empty() || pass.depth || !pass.inputs.empty())) {
            object.at("type").refuse(R"(Only a raster pass can have "color", "depth" or "inputs".)",
                                     R"(List the textures in "textures", each with its "access".)");
        }
        if (pass.replaces_camera_color &&
            (pass.color.empty() || from_name<urp::CameraTexture>(pass.color.front().texture))) {
            object.at("replaces_camera_color")
                .refuse("The pass has no texture to put in the place of the camera's colour.",
                        R"(Name one of the feature's own textures first in "color".)");
        }
        return pass;
    }

    urp::CustomFeature feature_;
};

}  // namespace

std::vector<urp::CustomFeature> read_custom_features(JsonValue list) {
    std::vector<urp::CustomFeature> features;
    for (const JsonValue item : frame_file::limited_items(list, 0, most_described, "custom features")) {
        urp::CustomFeature feature = CustomFeatureReader().read(item);
        if (std::ranges::count(features, feature.script, &urp::CustomFeature::script) > 0)
            item.at("script").refuse(fmt::format("{} is described twice.", in_quotes(feature.script)),
                                     "Remove one.");
        features.push_back(std::move(feature));
    }
    return features;
}

}  // namespace tilecost
