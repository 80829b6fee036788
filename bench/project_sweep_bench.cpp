#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <algorithm>

#include "analyzer/cli/disk_files.hpp"
#include "analyzer/engine/use_cases.hpp"
#include "analyzer/io/paths.hpp"
#include "reports/printers/printers.hpp"

namespace tilecost {
namespace {

constexpr std::uint64_t most_example_bytes = 1U << 20U;

void copy_example(MemoryFiles& files, const std::string& folder) {
    const std::string from = joined_path(TILECOST_SOURCE_DIR "/corpus/project", folder);
    for (const FolderEntry& entry : disk_files().list(from)) {
        const std::string path = joined_path(folder, entry.name);
        if (entry.kind == FileKind::Folder) {
            copy_example(files, path);
        } else {
            files.add(path, disk_files().open(joined_path(from, entry.name)).read_all(most_example_bytes));
        }
    }
}

/// The example project with six quality levels, and with copies of its first scene as the build.
MemoryFiles project_of_scenes(std::int64_t scenes) {
    MemoryFiles files;
    copy_example(files, ".");
    const auto read = [&](const char* path) { return files.open(path).read_all(most_example_bytes); };

    std::string quality = read("ProjectSettings/QualitySettings.asset");
    const std::size_t start = quality.find("  - name");
    const std::size_t stop = quality.find("\n  m_", start) + 1;
    const std::string two_levels = quality.substr(start, stop - start);
    for (const char* prefix : {"Mid ", "Top "}) {
        std::string more = two_levels;
        for (const char* name : {" name: Low", " name: High"}) more.insert(more.find(name) + 7, prefix);
        quality.insert(stop, more);
    }
    files.add("ProjectSettings/QualitySettings.asset", quality);

    std::string build =
        "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n--- !u!1045 &1\nEditorBuildSettings:\n  m_Scenes:\n";
    for (std::int64_t i = 0; i < scenes; ++i) {
        const std::string path = fmt::format("Assets/Scenes/Level{}.unity", i);
        const std::string guid = fmt::format("{:032x}", 0xABC000 + i);
        files.add(path, read("Assets/Scenes/Harbor.unity"));
        files.add(path + ".meta", "fileFormatVersion: 2\nguid: " + guid + '\n');
        build += fmt::format("  - enabled: 1\n    path: {}\n    guid: {}\n", path, guid);
    }
    files.add("ProjectSettings/EditorBuildSettings.asset", build);
    return files;
}

/// From opening the project to the printed overview.
void project_overview(benchmark::State& state) {
    const MemoryFiles files = project_of_scenes(state.range(0));
    while (state.KeepRunning()) {
        Inputs inputs(files);
        const SweepReport report = run_sweep({{inputs.open("/")}});
        benchmark::DoNotOptimize(to_text(report_of(report, Output::Text)));
        if (std::ranges::count(report.sweep.cells, "", &SweepCell::rejection) != 6 * state.range(0))
            state.SkipWithError("Not every scene was priced at six levels.");
    }
    state.SetComplexityN(state.range(0));
}
BENCHMARK(project_overview)
    ->RangeMultiplier(10)
    ->Range(10, 1000)
    ->Unit(benchmark::kMillisecond)
    ->Complexity();

void project_setting_costs(benchmark::State& state) {
    const MemoryFiles files = project_of_scenes(1);
    Inputs inputs(files);
    const FrameRequest request{{inputs.open("/"), {{"quality", "High"}}}};
    while (state.KeepRunning()) benchmark::DoNotOptimize(run_settings(request));
}
BENCHMARK(project_setting_costs)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace tilecost
