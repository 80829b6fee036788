#pragma once

#include <nlohmann/json.hpp>
#include <string>

#include "analyzer/cli/disk_files.hpp"
#include "tests/support/test_files.hpp"

namespace tilecost::unity {

using Expected = nlohmann::json;

inline Expected expected_projects() {
    const std::string plain = test::reference_path("projects/expected.json");
    return Expected::parse(
        disk_files().open(disk_files().exists(plain) ? plain : plain + ".gz").read_all(1U << 30U));
}

}  // namespace tilecost::unity
