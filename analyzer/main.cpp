#include "analyzer/cli/command_line.hpp"
#include "analyzer/cli/system/temporary_path.hpp"

int main(int argc, char** argv) {
    tilecost::clean_up_on_signals();
    return tilecost::run_command_line({argv + 1, argv + argc}, tilecost::standard_console());
}
