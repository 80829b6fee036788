#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "analyzer/importers/capture/trace.hpp"

namespace tilecost::capture {

/// Text from a capture as valid UTF-8, trimmed, and cut to a length that suits a table.
std::string display_text(std::string_view text);

/// The same for a label or object name, without the ids and addresses that differ from run to run.
std::string stable_name(std::string_view text);

/// The debug labels that are open, and which of them began since the last piece of work.
class LabelStack {
  public:
    void open(const std::string& name) {
        // A program that never closes its labels must not fill memory with them.
        if (names_.size() == max_depth) {
            names_.erase(names_.begin());
            if (settled_ > 0) --settled_;
        }
        names_.push_back(name);
    }

    /// A capture may begin inside a label, so there may be none to close.
    void close() {
        if (!names_.empty()) names_.pop_back();
        if (settled_ > names_.size()) settled_ = names_.size();
    }

    /// Work is done here: the labels that are open now are not new to the next.
    void settle() { settled_ = names_.size(); }

    [[nodiscard]] Labels labels() const {
        return {settled_ < names_.size() ? names_.back() : "", settled_ > 0 ? names_[settled_ - 1] : ""};
    }
    [[nodiscard]] std::string innermost() const { return names_.empty() ? "" : names_.back(); }
    [[nodiscard]] std::string outermost_new() const {
        return settled_ < names_.size() ? names_[settled_] : "";
    }

  private:
    static constexpr std::size_t max_depth = 64;
    std::vector<std::string> names_;
    std::size_t settled_ = 0;
};

}  // namespace tilecost::capture
