#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "analyzer/importers/capture/readers/text_window.hpp"

namespace tilecost::capture {

/// Splits JSON Lines, or one JSON array of objects, into records without parsing them.
class JsonRecords {
  public:
    explicit JsonRecords(TextWindow& window);

    /// The front of the window, until the next call. Throws Fault.
    std::optional<std::string_view> next();

    /// Whether the record is a last line that no line break ends.
    [[nodiscard]] bool at_open_end() const { return !in_array_ && length_ == window_.text().size(); }

  private:
    bool reach_next_item();
    std::size_t object_length();

    TextWindow& window_;
    bool in_array_ = false;
    std::size_t length_ = 0;  ///< of the last record; 0 before the first
};

/// Mends what GFXReconstruct writes but JSON forbids: bare `nan` and `inf` become 0, a tab in a string
/// becomes a space, and text that is not UTF-8 is repaired.
std::string mend_json(std::string_view record);

}  // namespace tilecost::capture
