#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "analyzer/io/files.hpp"
#include "model/urp/sourced_settings.hpp"

namespace tilecost::unity {

/// `folder` if it is a project's top; else the one project below it; else the project that holds it.
/// Throws InputError if there are several below.
std::optional<std::string> find_project(const Files& files, const std::string& folder);
/// The project whose top is `folder` or a folder above it.
std::optional<std::string> project_holding(const Files& files, const std::string& folder);

/// Names are as the user types them: any letter case, a path or a glob. Empty picks the default.
struct Selection {
    std::optional<urp::Target> target;
    std::string quality;
    std::string scene;
    std::string profile;
};

struct ProjectParts;
struct Slots;

struct Resolved {
    /// Its files are named from the project's top. Resolution and frame rate are the assumed ones.
    urp::SourcedSettings source;
    /// What was picked, in full. `quality` is empty if the project has no levels, `scene` if it has no scene.
    Selection picked;
    /// Where a patch would write each setting (patch.hpp).
    std::shared_ptr<const Slots> slots;
};

/// A Unity project's own files, which it never changes. Each is read when it is first needed, and once.
/// Every function throws InputError, with the file and line, for what it cannot read or match.
class Project {
  public:
    /// `files` outlives it.
    Project(const Files& files, const std::string& folder);
    Project(Project&&) noexcept;
    Project& operator=(Project&&) noexcept;
    ~Project();

    [[nodiscard]] const std::string& folder() const;
    /// The player's Product Name, or else the folder's.
    [[nodiscard]] std::string name() const;

    /// The levels that `selection.quality` matches; if that is empty, all of the target's that use URP.
    /// None if the project has no levels.
    [[nodiscard]] std::vector<std::string> qualities(const Selection& selection) const;
    /// The paths that `selection.scene` matches; if that is empty, the build's, or all if it lists none.
    [[nodiscard]] std::vector<std::string> scenes(const Selection& selection) const;
    /// The build profiles for Android and iOS that `pattern` matches; if that is empty, all.
    [[nodiscard]] std::vector<std::string> profiles(std::string_view pattern = {}) const;
    /// What those two lists leave out, as sentences: listed scenes that are gone, and levels without URP.
    [[nodiscard]] std::vector<std::string> warnings(const Selection& selection) const;

    /// One frame's settings, with tilecost.features.json applied. A name must match exactly one thing.
    [[nodiscard]] Resolved resolve(const Selection& selection) const;

    /// Every level, also those that the target leaves out.
    [[nodiscard]] std::vector<std::string> all_qualities() const;
    /// A file's bytes, by its path from the project's top.
    [[nodiscard]] std::string read(const std::string& path) const;

  private:
    std::unique_ptr<ProjectParts> parts_;
};

}  // namespace tilecost::unity
