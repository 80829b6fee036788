#pragma once

#include <span>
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
    /// single setting makes at once, as in each camera of a stack. Returns `settings_for` each.
    std::vector<std::vector<SettingEdit>> fit_to_settings(std::vector<Change>& changes) const;

  private:
    const Frame& frame_;
    bool is_urp_;
    const Resource* camera_color_ = nullptr;
};

/// Whether both set the same fields to the same values.
bool set_the_same(std::span<const SettingEdit> first, std::span<const SettingEdit> second);

}  // namespace tilecost::advice
