#pragma once

#include <optional>
#include <string>

#include "analyzer/importers/unity_project/project_tree.hpp"
#include "analyzer/io/json_document.hpp"
#include "model/urp/settings.hpp"

namespace tilecost::unity {

/// The editor and the packages that a project was saved with.
struct Installation {
    std::string editor;  ///< "6000.0.50f1"
    int major = 0;
    int minor = 0;
    Place editor_place;
    bool has_urp = true;
    /// A sentence, if the team has its own copy of URP.
    std::string own_urp;

    [[nodiscard]] bool has_render_graph() const { return major >= 6000; }
    /// The editor decides it, whatever the manifest says.
    [[nodiscard]] urp::Version rules() const;
    /// A sentence, if those rules are only the nearest to the editor's own.
    [[nodiscard]] std::string nearest_rules() const;
};

/// None if the project has no such file.
std::optional<JsonDocument> read_project_json(const ProjectTree& tree, const std::string& path);

/// Also tells `tree` of the manifest's "file:" packages, so call it before any GUID is looked up.
Installation read_installation(ProjectTree& tree);

}  // namespace tilecost::unity
