#pragma once

#include "analyzer/io/files.hpp"

namespace tilecost {

/// The machine's own files. "-" is standard input. A long read shows its progress on a terminal.
const Files& disk_files();

}  // namespace tilecost
