#pragma once

#include <gtest/gtest.h>

#include <cstdlib>
#include <filesystem>
#include <string>
#include <string_view>

#include "analyzer/io/files.hpp"
#include "analyzer/io/paths.hpp"
#include "tests/support/test_files.hpp"

namespace tilecost::test {

/// A project's files in memory, under "/game", to be changed by a test.
class ProjectCopy {
  public:
    static constexpr const char* top = "/game";

    explicit ProjectCopy(const std::string& folder = source_path("corpus/project")) {
        for (const auto& entry : std::filesystem::recursive_directory_iterator(path_from_utf8(folder))) {
            if (entry.is_regular_file())
                write(relative_path(folder, path_to_utf8(entry.path())), read_file(entry.path()));
        }
    }

    static std::string path(std::string_view name) { return joined_path(top, name); }
    [[nodiscard]] std::string read(std::string_view name) const {
        return files.open(path(name)).read_all(1U << 30U);
    }
    void write(std::string_view name, std::string content) { files.add(path(name), std::move(content)); }

    /// Replaces the first `from`.
    void replace(std::string_view name, std::string_view from, std::string_view to) {
        std::string text = read(name);
        const std::size_t at = text.find(from);
        ASSERT_NE(at, std::string::npos) << name << " lacks " << from;
        write(name, text.replace(at, from.size(), to));
    }

    MemoryFiles files;
};

/// The folder of a project of the reference data, which `scratch` then holds. "example" is corpus/project.
inline std::string reference_project(const std::string& name, const ScratchFolder& scratch) {
    if (name == "example") return source_path("corpus/project");
    const std::string archive = reference_path("projects/projects/" + name + ".tar.xz");
    EXPECT_EQ(std::system(("tar -xf '" + archive + "' -C '" + scratch.path() + "'").c_str()), 0) << archive;
    return scratch.path(name);
}

}  // namespace tilecost::test
