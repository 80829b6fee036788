#pragma once

#include <initializer_list>
#include <span>
#include <string>
#include <vector>

#include "analyzer/importers/unity_project/project.hpp"
#include "model/scenario/source.hpp"
#include "reports/commands/advice/advice_report.hpp"

namespace tilecost {

/// A frame for each scene, quality level, platform and build profile of a Unity project.
class ProjectSource : public Source {
  public:
    /// `folder` is the project's top, a repository with one project, or a folder in one. Throws InputError.
    ProjectSource(const Files& files, const std::string& folder);

    [[nodiscard]] std::string name() const override { return project_.name(); }
    [[nodiscard]] bool is_derived() const override { return true; }
    [[nodiscard]] Built build(const Overrides& overrides) const override;
    [[nodiscard]] std::vector<std::string> choices(std::string_view option, std::string_view pattern,
                                                   const Overrides& overrides) const override;
    [[nodiscard]] std::vector<std::string> warnings(const Overrides& overrides) const override;

    [[nodiscard]] const unity::Project& project() const { return project_; }
    /// The files' own values of the frame that `overrides` pick, which is what a patch starts from.
    [[nodiscard]] unity::Resolved resolve(const Overrides& overrides) const;
    /// `changed` has `changes` made, and `resolved` has not.
    [[nodiscard]] PlanPatch patch(const unity::Resolved& resolved, const urp::Settings& changed,
                                  std::span<const urp::Entry> changes) const;

  private:
    unity::Project project_;
};

/// Null for any other source.
inline const ProjectSource* as_project(const Source& source) {
    return dynamic_cast<const ProjectSource*>(&source);
}

/// Before advice calls HDR unused, this looks whether another scene of the project needs it.
void consider_other_scenes(const Scenario& scenario, Built& built);

/// What a device implies stays.
Overrides without_options(Overrides overrides, std::initializer_list<std::string_view> options);

}  // namespace tilecost
