#pragma once

#include <memory>

#include "analyzer/io/json_document.hpp"
#include "model/scenario/source.hpp"

namespace tilecost {

/// `frame`, whose builds also have the settings that its file's `root` says it ran with, if it says any.
std::shared_ptr<const Source> with_running_settings(std::shared_ptr<const Source> frame, JsonValue root);

}  // namespace tilecost
