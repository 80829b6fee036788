#pragma once

#include <string>
#include <vector>

#include "model/scenario/source.hpp"
#include "model/urp/setting_paths.hpp"
#include "model/urp/sourced_settings.hpp"

namespace tilecost {

/// The settings behind a frame. They stay beside it, so that advice, a diff and a baseline can speak of them.
struct Derivation {
    /// After the overrides. Places are those of the files' own values; a project's start from `folder`.
    urp::SourcedSettings source;
    std::vector<urp::Entry> set;          ///< what `--set` and `--msaa` set
    Overrides edits;                      ///< those that act on the finished frame, such as `--without`
    std::vector<urp::Unpriced> unpriced;  ///< with any, the frame's cost is a lower bound
    bool resolution_is_assumed = true;
    bool fps_is_assumed = true;

    // Empty for a settings file.
    std::string project;  ///< its name
    std::string folder;   ///< its top, as this process can open it
    std::string quality;
    std::string scene;  ///< a path from `folder`
    std::string profile;

    /// What the user named: the project's folder, or the settings file.
    [[nodiscard]] const std::string& input() const { return folder.empty() ? source.file : folder; }
    /// Where a setting's value stands, as this process can open it. The file is empty if none holds it.
    [[nodiscard]] Place place_of(std::string_view path) const;
};

/// "Assets/Scenes/Harbor.unity" gives "Harbor".
inline std::string scene_name(std::string_view path) {
    path.remove_prefix(path.rfind('/') + 1);
    if (path.ends_with(".unity")) path = path.substr(0, path.rfind('.'));
    return std::string(path);
}

/// Turns the knobs that are settings, builds the frame, and then makes the other edits. Throws InputError.
Built derive(Derivation start, const Overrides& overrides);

/// The frame of other settings under the same `edits`: a trial. Throws InputError.
Frame frame_with(const Derivation& derivation, const urp::Settings& settings);

/// That of a settings file.
std::shared_ptr<const Source> source_of(Derivation start);

/// Throws InputError for a platform whose rules for URP are not known.
urp::Target target_named(std::string_view platform);

// What each knob does to settings. Each returns what it changed, in words.

std::vector<std::string> set_screen_size(Derivation& derivation, std::string_view value);
std::vector<std::string> set_frame_rate(Derivation& derivation, std::string_view value);
std::vector<std::string> set_asset_msaa(Derivation& derivation, std::string_view value);
std::vector<std::string> set_build_target(Derivation& derivation, std::string_view value);
std::vector<std::string> set_named_setting(Derivation& derivation, std::string_view value);

}  // namespace tilecost
