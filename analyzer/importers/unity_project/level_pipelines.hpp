#pragma once

#include <string>

#include "analyzer/importers/unity_project/build_setup.hpp"
#include "analyzer/importers/unity_project/graphics_settings.hpp"
#include "analyzer/importers/unity_project/installation.hpp"
#include "analyzer/importers/unity_project/pipeline_assets.hpp"

namespace tilecost::unity {

/// The asset that a level renders with.
struct Pipeline {
    Fields fields;
    std::string other;  ///< its name, if it is not URP
    bool is_fallback_for_missing = false;
};

/// A null level is that of a project with none.
struct LevelPipelines {
    ProjectTree& tree;
    AssetStore& assets;
    PipelineAssets& pipelines;
    const Installation& installation;
    const GraphicsSettings& graphics;

    /// Told by the asset's script, never by the manifest: a project may have URP and not use it.
    [[nodiscard]] Pipeline of(const QualityLevel* level) const;
    [[noreturn]] void refuse(const QualityLevel* level, const Pipeline& pipeline) const;
};

}  // namespace tilecost::unity
