#pragma once

#include <map>
#include <memory>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "analyzer/importers/unity_project/fields.hpp"
#include "analyzer/importers/unity_project/stored_values.hpp"

namespace tilecost::unity {

/// The parameters of a Volume Profile's active overrides.
struct VolumeProfile {
    struct Parameter {
        const urp::Setting* setting = nullptr;
        std::optional<double> value;  ///< none: its tick box is off
        Place place;
        std::shared_ptr<const ObjectHome> holder;
    };
    std::vector<Parameter> parameters;
    /// It turns on one of URP's effects that the table of settings lacks.
    bool has_other_effect = false;
    /// It overrides a parameter of a team's own component, whose default no file tells.
    bool has_custom_override = false;
};

class VolumeProfiles {
  public:
    explicit VolumeProfiles(AssetStore& assets) : assets_(assets) {}
    /// Null for none, and for a profile that is not in the folder.
    const VolumeProfile* follow(const ObjectLink& link);

  private:
    AssetStore& assets_;
    std::map<ObjectKey, VolumeProfile> profiles_;
};

struct VolumeLayer {
    const VolumeProfile* profile = nullptr;
    double weight = 1;
    bool is_project_default = false;
    bool operator==(const VolumeLayer&) const = default;
};

/// Each layer goes over those before it.
StoredValues blend_volumes(std::span<const VolumeLayer> layers);

}  // namespace tilecost::unity
