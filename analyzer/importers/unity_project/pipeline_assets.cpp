#include "analyzer/importers/unity_project/pipeline_assets.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "analyzer/io/paths.hpp"
#include "model/base/names.hpp"
#include "reports/printers/utf8.hpp"

namespace tilecost::unity {
namespace {

/// What URP does to an old asset as it loads it.
void upgrade_asset(const ObjectFields& fields, StoredValues& values) {
    const std::int64_t version = fields.integer("k_AssetVersion", 9);
    if (version < 6 && fields.has("m_ShadowCascades")) {
        const std::int64_t option = std::clamp<std::int64_t>(fields.integer("m_ShadowCascades", 0), 0, 2);
        derive_value(values, "m_ShadowCascadeCount", static_cast<double>(1 << option),
                     fields.place("m_ShadowCascades"));
    }
    constexpr std::string_view high_tier = "m_AdditionalLightsShadowResolutionTierHigh";
    constexpr std::string_view atlas = "m_AdditionalLightsShadowmapResolution";
    if (version < 9 && fields.integer("m_AdditionalLightsShadowResolutionTierLow", 256) == 256 &&
        fields.integer("m_AdditionalLightsShadowResolutionTierMedium", 512) == 512 &&
        fields.integer(high_tier, 1024) == 1024) {
        derive_value(values, high_tier, std::max(fields.number(atlas).value_or(2048), 128.0),
                     fields.place(atlas));
    }
}

void upgrade_full_screen_pass(const ObjectFields& fields, StoredValues& values) {
    if (fields.integer("m_Version", 0) >= 1) return;
    const auto requirements = static_cast<std::uint32_t>(fields.integer("requirements", 0));
    const Place place = fields.place("requirements");
    derive_value(values, "fetchColorBuffer", (requirements & urp::needs::color) != 0 ? 1.0 : 0.0, place);
    derive_value(values, "requirements", static_cast<double>(requirements & ~urp::needs::color), place);
}

const RendererData& stock_renderer() {
    static const RendererData stock{
        .values = {{"type", std::string("UniversalRendererData")}},
        .notes = {"The renderer is the URP package's own, and is taken to have the default settings."}};
    return stock;
}

}  // namespace

const PipelineAsset& PipelineAssets::asset(const ObjectFields& fields) {
    const ObjectKey key = fields.holder().key();
    if (const auto known = pipeline_assets_.find(key); known != pipeline_assets_.end()) return known->second;
    PipelineAsset asset{fields, {}, fields.links("m_RendererDataList")};
    read_values(fields, urp::Section::Asset, asset.values);
    upgrade_asset(fields, asset.values);
    return pipeline_assets_.emplace(key, std::move(asset)).first->second;
}

const RendererData& PipelineAssets::renderer(const PipelineAsset& asset, std::int64_t index) {
    const RendererData*& known = by_slot_[{&asset, index}];
    if (known == nullptr) known = follow_renderer(asset, index);
    if (known == nullptr) known = follow_renderer(asset, asset.fields.integer("m_DefaultRendererIndex", 0));
    if (known != nullptr) return *known;
    asset.fields.refuse(
        "m_RendererDataList", "This URP Asset's default renderer is missing, so it draws nothing.",
        "Restore the renderer's file and its .meta file, or choose one under Rendering > Renderer List.");
}

const RendererData* PipelineAssets::follow_renderer(const PipelineAsset& asset, std::int64_t index) {
    if (index < 0 || index >= static_cast<std::int64_t>(asset.renderers.size())) return nullptr;
    const ObjectLink& link = asset.renderers[static_cast<std::size_t>(index)];
    const ObjectFields fields = assets_.follow(link);
    if (!fields) return link.reference.guid == stock_renderer_guid ? &stock_renderer() : nullptr;
    const ObjectKey key = fields.holder().key();
    if (const auto known = renderers_.find(key); known != renderers_.end()) return &known->second;
    return &renderers_.emplace(key, read_renderer(fields)).first->second;
}

RendererData PipelineAssets::read_renderer(const ObjectFields& fields) {
    RendererData renderer{fields.holder().file, fields.script().name == "Renderer2DData"};
    if (fields.script().role != ScriptRole::Renderer) {
        renderer.custom_class = class_of(fields);
        if (renderer.custom_class.empty()) renderer.custom_class = repair_utf8(stem_of(renderer.path));
    }
    StoredValues& values = renderer.values;
    derive_value(values, "type", std::string(renderer.is_2d ? "Renderer2DData" : "UniversalRendererData"),
                 fields.place("m_Script"));
    read_values(fields, urp::Section::Renderer, values);
    read_values(fields, renderer.is_2d ? urp::Section::Renderer2D : urp::Section::UniversalRenderer, values);
    default_value(values, renderer.is_2d ? "m_PostProcessData" : "postProcessData", 0);
    if (!renderer.is_2d && fields.integer("m_AssetVersion", 0) < 2) {
        derive_value(values, "m_CopyDepthMode", 0.0, fields.place("m_AssetVersion"));
    }
    for (const ObjectLink& link : fields.links("m_RendererFeatures")) {
        const ObjectFields feature = assets_.follow(link);
        if (feature.link("m_Script").reference || !feature.text("m_EditorClassIdentifier").empty()) {
            renderer.features.push_back(read_feature(feature));
        } else {
            renderer.notes.push_back(fmt::format(
                "The renderer feature in {}:{} is missing, so it draws nothing.", renderer.path, link.line));
        }
    }
    return renderer;
}

StoredValues PipelineAssets::read_feature(const ObjectFields& fields) {
    const bool is_stock = fields.script().role == ScriptRole::Feature;
    const auto type =
        is_stock ? *from_name<urp::FeatureType>(fields.script().name) : urp::FeatureType::Custom;
    std::string class_name = class_of(fields);
    // A team's own copy of a stock feature may keep its name, and is still not URP's.
    if (!is_stock && from_name<urp::FeatureType>(class_name)) class_name.clear();
    StoredValues values;
    derive_value(values, "type", std::move(class_name), fields.place("m_Script"));
    derive_value(values, "m_Name", fields.text("m_Name"), fields.place("m_Name"));
    read_values(fields, static_cast<urp::Section>(index_of(urp::Section::Ssao) + index_of(type)), values);
    if (type == urp::FeatureType::Custom) {
        derive_value(values, "script_guid", fields.link("m_Script").reference.guid, fields.place("m_Script"));
    } else if (type == urp::FeatureType::FullScreenPass) {
        default_value(values, "passMaterial", 0);
        upgrade_full_screen_pass(fields, values);
    } else if (type == urp::FeatureType::RenderObjects && fields.has("settings.passTag")) {
        derive_value(values, "settings.passTag", fields.text("settings.passTag"),
                     fields.place("settings.passTag"));
    }
    return values;
}

std::string PipelineAssets::class_of(const ObjectFields& fields) {
    if (!fields.script().name.empty()) return std::string(fields.script().name);
    const std::string guid = fields.link("m_Script").reference.guid;
    if (const auto script = guid.empty() ? std::nullopt : tree_.find_own(guid, AssetKind::Script)) {
        return repair_utf8(stem_of(*script));
    }
    // "Assembly::Namespace.Class". Library/PackageCache is not asked, so that CI and a desk give one name.
    const std::string identifier = fields.text("m_EditorClassIdentifier");
    return identifier.substr(identifier.find_last_of(".:") + 1);
}

}  // namespace tilecost::unity
