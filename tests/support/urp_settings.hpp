#pragma once

#include <string>

#include "analyzer/importers/settings_file/settings_file.hpp"
#include "model/base/input_error.hpp"

namespace tilecost::test {

/// A settings file with these members too. The screen has 1000 x 500 pixels, so 4 bytes each are 2,000,000.
inline urp::SourcedSettings settings_with(const std::string& members, const std::string& version = "17.5") {
    const std::string text = R"({"version": 1, "resolution": [1000, 500], "urp": ")" + version + '"' +
                             (members.empty() ? "" : ",\n") + members + '}';
    return read_settings(JsonDocument(text, "s.json").root());
}

/// What `action` is refused with; empty if it is not.
template <class Action>
std::string message_of_refusal(Action action) {
    try {
        action();
    } catch (const InputError& error) {
        return error.what();
    }
    return "";
}

}  // namespace tilecost::test
