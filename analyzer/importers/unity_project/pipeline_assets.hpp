#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "analyzer/importers/unity_project/volumes.hpp"

namespace tilecost::unity {

struct RendererData {
    std::string path;
    bool is_2d = false;
    StoredValues values;
    std::vector<StoredValues> features;
    /// The name of its class, if that is not one of URP's.
    std::string custom_class;
    std::vector<std::string> notes;
};

struct PipelineAsset {
    ObjectFields fields;
    StoredValues values;
    std::vector<ObjectLink> renderers;
};

/// URP Assets, their renderers and the renderers' features. Each is read once.
class PipelineAssets {
  public:
    PipelineAssets(ProjectTree& tree, AssetStore& assets) : tree_(tree), assets_(assets) {}

    /// `fields` are those of a URP Asset.
    const PipelineAsset& asset(const ObjectFields& fields);
    /// For -1, an index out of range or an empty slot, the asset's default.
    const RendererData& renderer(const PipelineAsset& asset, std::int64_t index);
    /// Of an object's script. Empty if no file tells.
    std::string class_of(const ObjectFields& fields);

  private:
    const RendererData* follow_renderer(const PipelineAsset& asset, std::int64_t index);
    RendererData read_renderer(const ObjectFields& fields);
    StoredValues read_feature(const ObjectFields& fields);

    ProjectTree& tree_;
    AssetStore& assets_;
    std::map<ObjectKey, PipelineAsset> pipeline_assets_;
    std::map<std::pair<const PipelineAsset*, std::int64_t>, const RendererData*> by_slot_;
    std::map<ObjectKey, RendererData> renderers_;
};

}  // namespace tilecost::unity
