#include "analyzer/importers/unity_project/level_pipelines.hpp"

#include <fmt/format.h>

namespace tilecost::unity {

Pipeline LevelPipelines::of(const QualityLevel* level) const {
    Pipeline pipeline{level != nullptr ? assets.follow(level->asset) : Fields{}};
    pipeline.is_fallback_for_missing = level != nullptr && level->asset.reference && !pipeline.fields;
    if (!pipeline.fields) pipeline.fields = assets.follow(graphics.default_asset);
    const std::string_view script = pipeline.fields.script().name;
    if (!pipeline.fields || (script == "UniversalRenderPipelineAsset" && !installation.has_urp)) {
        pipeline.other = "the Built-in Render Pipeline";
    } else if (script == "HDRenderPipelineAsset") {
        pipeline.other = "HDRP";
    } else if (script != "UniversalRenderPipelineAsset") {
        const std::string name = pipelines.class_of(pipeline.fields);
        pipeline.other = "a custom render pipeline" + (name.empty() ? "" : " (" + name + ")");
    }
    return pipeline;
}

void LevelPipelines::refuse(const QualityLevel* level, const Pipeline& pipeline) const {
    std::string cause =
        fmt::format("{} uses {}, not URP",
                    level != nullptr ? fmt::format("The quality level \"{}\"", level->name) : "The project",
                    pipeline.other);
    const Link& link = level != nullptr && level->asset.reference ? level->asset : graphics.default_asset;
    Place place{link.file != nullptr ? link.file->shown() : tree.shown("ProjectSettings"), {link.line, 0}};
    if (pipeline.fields.script().name == "UniversalRenderPipelineAsset") {
        cause += ": it has a URP Asset, but the URP package is not installed";
        place = {tree.shown("Packages/manifest.json"), {}};
    } else if (pipeline.fields) {
        place = {pipeline.fields.file().shown(), {pipeline.fields.spot("m_Script").line, 0}};
    } else if (link.reference) {
        cause += fmt::format(": no file in the folder has the GUID of its pipeline asset, {}",
                             link.reference.guid);
    }
    cause += '.';
    for (const std::string& skipped : tree.skipped_links()) cause += ' ' + skipped;
    throw InputError(
        place, cause,
        "Only URP's frame can be worked out from a project's files. For any pipeline, take a capture on "
        "a device with RenderDoc or GFXReconstruct, and run \"tilecost analyze\" on that "
        "(docs/captures.md).");
}

}  // namespace tilecost::unity
