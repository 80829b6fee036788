#include "reports/commands/tile_only/feature_wording.hpp"

namespace tilecost {

FeatureWords feature_words(UrpFeature feature) {
    switch (feature) {
        case UrpFeature::DepthTexture:
            return {"the depth texture",
                    "Turn off Depth Texture in the URP Asset and on the camera; a pass that needs depth can "
                    "have it from a prepass."};
        case UrpFeature::OpaqueTexture:
            return {"the opaque texture", "Turn off Opaque Texture in the URP Asset and on the camera."};
        case UrpFeature::Taa: return {"TAA", "Set the camera's Anti-aliasing to No Anti-aliasing."};
        case UrpFeature::Msaa:
            return {"MSAA",
                    "Disable Anti Aliasing (MSAA) in the URP Asset, unless the device's backbuffer is "
                    "multisampled and resolves itself."};
        case UrpFeature::PostProcessing:
            return {"built-in post-processing",
                    "On the Universal Renderer, turn off Post-processing, turn on Tile-Only Mode, and add "
                    "the On Tile Post Processing feature."};
        case UrpFeature::Hdr:
            return {"HDR",
                    "Turn off HDR in the URP Asset, or turn on Tile-Only Mode and add the On Tile Post "
                    "Processing feature."};
        case UrpFeature::Upscaling:
            return {"upscaling", "Set Render Scale to 1 and Upscaling Filter to Automatic in the URP Asset."};
        case UrpFeature::DynamicResolution:
            return {"dynamic resolution", "Turn off dynamic resolution in the camera's Output settings."};
        case UrpFeature::Imgui:
            return {
                "IMGUI",
                "URP records this pass whether or not the game uses IMGUI. Turn on Tile-Only Mode on the "
                "Universal Renderer, which leaves it out, and move any OnGUI drawing to uGUI or UI Toolkit."};
        case UrpFeature::SubRectViewport:
            return {"a sub-rect viewport", "Set the camera's Viewport Rect to the whole screen: 0, 0, 1, 1."};
        case UrpFeature::CameraStacking:
            return {"camera stacking",
                    "Empty the base camera's Stack, and draw the overlay's objects with a Render Objects "
                    "feature."};
        case UrpFeature::Deferred:
            return {"deferred rendering",
                    "Set Rendering Path to Forward or Forward+ on the Universal Renderer."};
        case UrpFeature::IntermediateTexture: break;
    }
    return {"an intermediate texture",
            "Set Intermediate Texture to Auto on the Universal Renderer, and look for a renderer feature, "
            "dynamic resolution, an sRGB conversion or a screen capture that asks for one."};
}

std::string_view general_remedy(TileOnlyRule rule) {
    switch (rule) {
        case TileOnlyRule::Sampled:
            return "Read it as an input attachment, which gives the shader its own pixel, or remove the "
                   "pass.";
        case TileOnlyRule::NotRaster: return "Make it a raster pass, or remove it.";
        case TileOnlyRule::Interrupted:
            return "Move that pass before the camera's first draw or after its last.";
        case TileOnlyRule::Published: return "Do not set it as a global; read it as an input attachment.";
        case TileOnlyRule::OffTile: break;
    }
    return "Keep all its passes in one render pass, clear it on first use and discard it after the last.";
}

}  // namespace tilecost
