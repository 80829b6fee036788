#pragma once

#include <string>
#include <vector>

#include "analyzer/importers/unity_project/build_setup.hpp"
#include "analyzer/importers/unity_project/pipeline_assets.hpp"
#include "analyzer/importers/unity_project/scene_content.hpp"

namespace tilecost::unity {

/// One quality level and one scene, as read.
struct FrameParts {
    const GraphicsSettings& graphics;
    const BuildSetup& setup;
    PipelineAssets& pipelines;
    const PipelineAsset& asset;
    /// The project's default profile and the asset's, which every camera sees.
    std::vector<VolumeLayer> base_volumes;
    const SceneContent& scene;
    /// The scene whose main camera draws `scene`: itself, another, or null for a default camera.
    const SceneContent* camera_scene = nullptr;
    /// Before a path from the project's top, in a message.
    std::string shown_prefix;
};

/// Fills in all but the version and the target, which `source` has already.
void assemble_settings(const FrameParts& parts, urp::SourcedSettings& source, Slots& slots);

}  // namespace tilecost::unity
