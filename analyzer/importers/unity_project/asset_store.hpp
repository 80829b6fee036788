#pragma once

#include <map>
#include <string>

#include "analyzer/importers/unity_project/fields.hpp"
#include "analyzer/importers/unity_project/project_tree.hpp"

namespace tilecost::unity {

/// The assets that references lead to, each read once.
class AssetStore {
  public:
    explicit AssetStore(ProjectTree& tree) : tree_(tree) {}

    const UnityFile& file(const std::string& path);
    /// The object of a file in ProjectSettings, such as "QualitySettings"; empty if there is no such file.
    Fields project_settings(const std::string& name);
    /// Empty for none, for a GUID that no file has, and for an object that its file no longer has.
    Fields follow(const Link& link, AssetKind kind = AssetKind::Asset);

  private:
    ProjectTree& tree_;
    std::map<std::string, UnityFile> files_;
};

/// For a reference that stands in `owner` at `node`, where no property path leads.
Link link_at(const Fields& owner, const YamlNode& node);

}  // namespace tilecost::unity
