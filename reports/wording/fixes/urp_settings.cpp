#include "reports/wording/fixes/urp_settings.hpp"

#include <algorithm>

#include "model/base/names.hpp"

namespace tilecost::advice {
namespace {

bool is_named(std::string_view pattern, std::string_view name) {
    std::string squeezed = ascii_lower(name);
    std::erase(squeezed, ' ');
    return glob_matches(ascii_lower(pattern), squeezed);
}

bool is_urp_frame(const Frame& frame) {
    return provenance_of(frame).api == Api::RenderGraph &&
           std::ranges::any_of(frame.resources, [](const Resource& resource) {
               return resource.name.starts_with("_Camera") || resource.name == "_MainLightShadowmapTexture" ||
                      resource.name == "Backbuffer color";
           });
}

constexpr auto urp_passes = std::to_array<std::string_view>({"BlitFinalToBackBuffer",
                                                             "Blit*PostProcessing",
                                                             "BlitColorLUT",
                                                             "BlitBloomMipmaps",
                                                             "*SSAO*",
                                                             "CopyColor",
                                                             "CopyDepth",
                                                             "CopyDBufferDepth",
                                                             "DownsampleColor",
                                                             "Draw*Shadowmap",
                                                             "DrawDBuffer",
                                                             "DrawGBuffer",
                                                             "DrawDepth*Prepass",
                                                             "DrawMotionVectors",
                                                             "DrawOpaqueObjects",
                                                             "DrawOpaquesForwardOnly",
                                                             "DrawSkybox",
                                                             "DrawTransparentObjects",
                                                             "Draw*/*Overlay",
                                                             "RenderDeferredLighting",
                                                             "TemporalAnti-aliasing*",
                                                             "OnTilePostProcessing*"});

bool always(const Frame& /*frame*/, const Change& /*change*/) {
    return true;
}

bool goes_after_transparents(const Frame& frame, const Change& change) {
    const auto* move = change.first_edit<edits::Move>();
    return move->after && is_named("DrawTransparentObjects", frame.passes[move->anchor].name);
}

/// Then the compiler drops the pass with the global, as the setting does.
bool is_cullable(const Frame& frame, const Change& change) {
    return change.resources.size() == 1 && frame.passes[change.passes.front()].allow_culling;
}

bool is_hdr(const Frame& frame, const Change& change) {
    return frame.resources[change.resources.front()].format->name.find("Float") != std::string_view::npos;
}

bool becomes_32_bit(const Frame& /*frame*/, const Change& change) {
    return change.first_edit<edits::Describe>()->format->block_bytes == 4;
}

/// Opaque Downsampling offers a half and a quarter of the screen.
bool is_offered_downsampling(const Frame& frame, const Change& change) {
    const Extent size = extent_of(frame, frame.resources[change.resources.front()]);
    return size.width / change.first_edit<edits::Shrink>()->divisor >= frame.resolution.width / 4;
}

/// A depth prepass draws on it. A copy writes a colour format, which no setting changes.
bool is_depth_format(const Frame& frame, const Change& change) {
    return frame.resources[change.resources.front()].format->is_depth();
}

/// URP's shadow resolutions start at 256.
bool is_offered_shadow_size(const Frame& frame, const Change& change) {
    const Extent size = extent_of(frame, frame.resources[change.resources.front()]);
    return size.width / change.first_edit<edits::Shrink>()->divisor >= 256;
}

struct Rule {
    std::vector<Method> methods;
    std::string_view pass;
    std::string_view texture;
    bool (*applies)(const Frame&, const Change&);
    UrpSetting setting;
};

constexpr UrpSetting no_opaque_texture{
    "Turn off Opaque Texture",
    "Uncheck Rendering > Opaque Texture in the URP Asset and on any camera "
    "that overrides it; no Renderer Feature may ask for the Color input.",
    "Right if no shader or effect samples _CameraOpaqueTexture, as "
    "refraction, distortion and the Scene Color node do."};

/// The first that fits.
const std::vector<Rule>& urp_rules() {
    static const std::vector<Rule> rules{
        {{Method::Reorder, Method::DelayDepthRead},
         "CopyDepth",
         "*",
         goes_after_transparents,
         {"Set Depth Texture Mode to After Transparents",
          "It is under Rendering in the Universal Renderer, and moves {moves}.",
          "Right if no transparent or sky shader samples _CameraDepthTexture, as soft particles and water "
          "edges do, and no Renderer Feature needs it earlier."}},
        {{Method::RemoveUnread},
         "*",
         "_CameraDepthTexture",
         always,
         {"Turn off Depth Texture",
          "Uncheck Rendering > Depth Texture in the URP Asset and on any camera that overrides it; no "
          "Renderer Feature may ask for the Depth input.",
          "Right if no shader or effect samples _CameraDepthTexture, as soft particles, water edges and the "
          "Scene Depth node do."}},
        {{Method::RemoveUnread}, "*", "_CameraOpaqueTexture", always, no_opaque_texture},
        {{Method::Unpublish}, "*", "_CameraOpaqueTexture", is_cullable, no_opaque_texture},
        {{Method::RemoveUnread},
         "*",
         "_*ShadowmapTexture",
         always,
         {"Turn off the shadows in {texture}",
          "Uncheck Cast Shadows for those lights under Lighting in the URP Asset."}},
        {{Method::RemovePrepass},
         "DrawDepth*Prepass",
         "*",
         always,
         {"Set Depth Priming Mode to Disabled", "It is under Rendering in the Universal Renderer."}},
        {{Method::Fetch, Method::FetchSamples},
         "BlitFinalToBackBuffer",
         "*",
         always,
         {"Keep {texture} on the tile for {pass}",
          "This means reading it with SetInputAttachment in the URP package. Unity 6.5's Tile-Only Mode with "
          "On Tile Post Processing does the same, but turns other features off (see analyze --tile-only)."}},
        {{Method::DrawDirect},
         "BlitFinalToBackBuffer",
         "*",
         is_hdr,
         {"Turn off HDR and set Intermediate Texture to Auto",
          "Uncheck Quality > HDR in the URP Asset, and set Intermediate Texture in the Universal Renderer. "
          "{pass} goes once nothing else needs it, such as Render Scale, camera stacking or a Renderer "
          "Feature."}},
        {{Method::DrawDirect},
         "BlitFinalToBackBuffer",
         "*",
         always,
         {"Set Intermediate Texture to Auto",
          "It is in the Universal Renderer. {pass} goes once nothing else needs it, such as Render Scale, "
          "camera stacking or a Renderer Feature."}},
        {{Method::Narrow},
         "*",
         "_CameraTargetAttachment*",
         becomes_32_bit,
         {"Set HDR Precision to 32 Bits",
          "It is under Quality in the URP Asset, and changes {texture} from {format} to {new_format}."}},
        {{Method::Narrow},
         "*",
         "_CameraDepthAttachment*",
         always,
         {"Set Depth Attachment Format to {new_urp_depth}",
          "It is under Rendering in the Universal Renderer, and changes {texture} from {format} to "
          "{new_format}."}},
        {{Method::Narrow},
         "*",
         "_CameraDepthTexture",
         is_depth_format,
         {"Set Depth Texture Format to {new_urp_depth}",
          "It is under Rendering in the Universal Renderer, and changes {texture} from {format} to "
          "{new_format}."}},
        {{Method::Shrink},
         "*",
         "_MainLightShadowmapTexture",
         is_offered_shadow_size,
         {"Lower the main light's Shadow Resolution from {size} to {new_size}",
          "It is under Lighting > Main Light in the URP Asset."}},
        {{Method::Shrink},
         "*",
         "_AdditionalLightsShadowmapTexture",
         is_offered_shadow_size,
         {"Lower the Shadow Atlas Resolution from {size} to {new_size}",
          "It is under Lighting > Additional Lights in the URP Asset."}},
        {{Method::Shrink},
         "*",
         "_CameraOpaqueTexture",
         is_offered_downsampling,
         {"Raise Opaque Downsampling to get {new_size}", "It is under Rendering in the URP Asset."}},
        {{Method::Shrink},
         "*",
         "_CameraTargetAttachment*",
         always,
         {"Lower Render Scale to {fraction} of what it is",
          "It is under Quality in the URP Asset, and makes {texture} {new_size}."}},
    };
    return rules;
}

}  // namespace

std::optional<UrpSetting> urp_setting_for(const Frame& frame, const Change& change) {
    if (change.resources.empty() || !is_urp_frame(frame)) return std::nullopt;
    for (const Rule& rule : urp_rules()) {
        if (std::ranges::find(rule.methods, change.method) != rule.methods.end() &&
            is_named(rule.pass, frame.passes[change.passes.front()].name) &&
            is_named(rule.texture, frame.resources[change.resources.front()].name) &&
            rule.applies(frame, change)) {
            return rule.setting;
        }
    }
    return std::nullopt;
}

bool edits_urp_pass(const Frame& frame, const Change& change) {
    const std::string& name = frame.passes[change.passes.front()].name;
    return std::ranges::any_of(urp_passes,
                               [&](std::string_view pattern) { return is_named(pattern, name); }) &&
           is_urp_frame(frame);
}

}  // namespace tilecost::advice
