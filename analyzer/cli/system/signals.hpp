#pragma once

namespace tilecost {

/// For `main`: an interrupt ends a running converter and removes every temporary file, and a closed pipe or
/// a file size limit becomes an ordinary write error.
void clean_up_on_signals();

}  // namespace tilecost
