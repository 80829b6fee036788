#pragma once

#include <vector>

#include "model/advice/advice.hpp"

namespace tilecost::advice {

/// Nobody edits the builder calls of URP's own passes. They are known by their names, with or without the
/// spaces that the Render Graph Viewer adds. In any other frame, every change is to one's own code.
class UrpFixes {
  public:
    explicit UrpFixes(const Frame& frame);

    /// What to set in the Inspector to make the change; nothing if no setting does.
    [[nodiscard]] std::vector<SettingEdit> settings_for(const Change& change) const;
    /// Of a change that no setting makes.
    [[nodiscard]] FixGroup code_group_of(const Change& change) const;

    /// Makes each change that is a setting do what the setting does, and adds one change for all that a
    /// single setting makes at once, as in each camera of a stack.
    void fit_to_settings(std::vector<Change>& changes) const;

  private:
    const Frame& frame_;
    bool is_urp_;
    const Resource* camera_color_ = nullptr;
};

}  // namespace tilecost::advice
