#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "analyzer/importers/unity_project/project.hpp"
#include "model/urp/setting_paths.hpp"

namespace tilecost::unity {

/// Whether an edit of the project's own files gives the setting this value. It reads no file.
bool can_hold(const Resolved& resolved, std::string_view path, const urp::Value& value);

struct Patch {
    struct LeftOut {
        std::string path;
        std::string why;  ///< a sentence
    };
    /// A unified diff for `git apply` or `patch -p1` at the project's top. Empty if no file changes.
    std::string text;
    std::vector<std::string> files;
    std::vector<LeftOut> left_out;
    /// Those that read one of `files` too, and so may change with it.
    std::vector<std::string> other_qualities;
    std::vector<std::string> other_scenes;
};

/// Of two changes to one path, the later counts.
Patch write_patch(const Project& project, const Resolved& resolved, std::span<const urp::Entry> changes);

}  // namespace tilecost::unity
