#include "tests/support/run_tilecost.hpp"

#include <sstream>

#include "analyzer/cli/command_line.hpp"

namespace tilecost::test {

RunResult run_tilecost(const std::vector<std::string>& words) {
    std::ostringstream out;
    std::ostringstream err;
    const int exit_code = run_command_line(words, {out, err});
    return {exit_code, out.str(), err.str()};
}

}  // namespace tilecost::test
