// Runs every seed through its fuzz target, with no fuzzer, so that the ordinary tests keep both alive.
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <iterator>
#include <vector>

namespace {

struct FuzzTarget {
    const char* name;
    int (*run)(const std::uint8_t* data, std::size_t size);
};

}  // namespace

// Each target's source under a name of its own, and then `fuzz_targets`.
#include "fuzz_targets.inc"

int main(int argc, char** argv) {
    if (argc != 2) return 2;
    for (const FuzzTarget& target : fuzz_targets) {
        const std::filesystem::path folder = std::filesystem::path(argv[1]) / target.name;
        if (!is_directory(folder) || is_empty(folder)) {
            std::cerr << folder << " holds no seed.\n";
            return 1;
        }
        for (const auto& seed : std::filesystem::directory_iterator(folder)) {
            // Said first, because a target reports a fault by aborting.
            std::cerr << seed.path() << '\n';
            std::ifstream file(seed.path(), std::ios::binary);
            const std::vector<std::uint8_t> bytes(std::istreambuf_iterator<char>(file), {});
            target.run(bytes.data(), bytes.size());
        }
    }
}
