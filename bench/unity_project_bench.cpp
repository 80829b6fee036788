#include <benchmark/benchmark.h>
#include <fmt/format.h>
#include <sys/resource.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <string>

#include "analyzer/cli/disk_files.hpp"
#include "analyzer/importers/unity_project/project.hpp"
#include "model/cost/bill.hpp"
#include "model/urp/build_frame.hpp"

namespace tilecost {
namespace {

/// A copy of the example project on the disk, to be made larger.
class GrownProject {
  public:
    GrownProject() {
        std::filesystem::copy(TILECOST_SOURCE_DIR "/corpus/project", top_,
                              std::filesystem::copy_options::recursive);
    }
    GrownProject(const GrownProject&) = delete;
    GrownProject& operator=(const GrownProject&) = delete;
    ~GrownProject() { std::filesystem::remove_all(top_); }

    [[nodiscard]] std::string top() const { return top_.string(); }
    [[nodiscard]] std::string read(const std::string& path) const {
        return disk_files().open((top_ / path).string()).read_all(1U << 20U);
    }
    [[nodiscard]] std::ofstream file(const std::string& path) const {
        std::filesystem::create_directories((top_ / path).parent_path());
        return std::ofstream(top_ / path);
    }
    /// Returns its GUID.
    std::string add_meta(const std::string& path) {
        std::string guid = fmt::format("abc{:029x}", ++count_);
        file(path + ".meta") << "fileFormatVersion: 2\nguid: " << guid
                             << "\nNativeFormatImporter:\n  externalObjects: {}\n  userData: \n";
        return guid;
    }

  private:
    std::filesystem::path top_ =
        std::filesystem::temp_directory_path() / fmt::format("tilecost-bench-{}", getpid());
    int count_ = 0;
};

/// About 2.7 kB: an object with a mesh, and an instance of a prefab. Every hundredth object has a light.
void write_scenery(std::ostream& scene, int number, const std::string& prefab) {
    const int id = 1000 + 10 * number;
    scene << fmt::format(
        "--- !u!1 &{0}\nGameObject:\n  m_Component:\n  - component: {{fileID: {1}}}\n  m_Layer: 0\n  m_Name: "
        "Crate\n"
        "  m_IsActive: 1\n--- !u!4 &{1}\nTransform:\n  m_GameObject: {{fileID: {0}}}\n  m_LocalRotation: "
        "{{x: 0, y: 0, z: 0, w: 1}}\n"
        "  m_LocalPosition: {{x: 1.5, y: 0, z: 2}}\n  m_Children: []\n  m_Father: {{fileID: 0}}\n--- !u!23 "
        "&{2}\nMeshRenderer:\n",
        id, id + 1, id + 2);
    for (int i = 0; i < 30; ++i) scene << "  m_SomeRendererSetting" << i << ": 1\n";
    if (number % 100 == 0)
        scene << fmt::format("--- !u!108 &{}\nLight:\n  m_GameObject: {{fileID: {}}}\n  m_Type: 2\n", id + 3,
                             id);
    scene << fmt::format(
        "--- !u!1001 &{}\nPrefabInstance:\n  m_Modification:\n    m_TransformParent: {{fileID: {}}}\n    "
        "m_Modifications:\n",
        id + 4, id + 1);
    for (int i = 0; i < 10; ++i) {
        scene << "    - target: {fileID: 2, guid: " << prefab
              << ", type: 3}\n      propertyPath: m_LocalPosition.x\n      value: 0\n      objectReference: "
                 "{fileID: 0}\n";
    }
    scene << "  m_SourcePrefab: {fileID: 100100000, guid: " << prefab << ", type: 3}\n";
}

/// The example's first scene, with scenery up to `size_bytes`.
void write_large_scene(GrownProject& project, const std::string& path, std::int64_t size_bytes,
                       const std::string& prefab) {
    const std::string start = project.read("Assets/Scenes/Harbor.unity");
    std::ofstream scene = project.file(path);
    scene << start;
    for (int number = 0; scene.tellp() < size_bytes; ++number) write_scenery(scene, number, prefab);
}

std::string add_barrel(GrownProject& project) {
    project.file("Assets/Prefabs/Barrel.prefab") << "--- !u!1 &1\nGameObject:\n  m_Name: Barrel\n--- !u!4 "
                                                    "&2\nTransform:\n  m_GameObject: {fileID: 1}\n";
    return project.add_meta("Assets/Prefabs/Barrel.prefab");
}

double peak_memory_bytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return static_cast<double>(usage.ru_maxrss) * 1024;
}

/// `times_grep` is the time over that of `grep -r` on the .meta files. The assets sort before the project's
/// own, so none can be passed over. With the argument 1 all are .asset files, which is the worst case.
void project_of_30000_assets(benchmark::State& state) {
    using Clock = std::chrono::steady_clock;
    GrownProject project;
    const std::array<const char*, 6> endings = {"asset", "prefab", "cs", "png", "mat", "fbx"};
    for (std::size_t i = 0; i < 30'000; ++i) {
        const std::string path = fmt::format("Assets/Art/{}/Thing {}.{}", i / 50, i,
                                             endings[state.range(0) == 1 ? 0 : i % endings.size()]);
        project.file(path) << "--- !u!114 &11400000\n";
        project.add_meta(path);
    }
    const std::string grep = fmt::format("grep -rq --include='*.meta' 'guid: nothing' '{}'", project.top());
    Clock::duration ours{}, greps{};
    while (state.KeepRunning()) {
        const auto start = Clock::now();
        benchmark::DoNotOptimize(unity::Project(disk_files(), project.top()).resolve({}));
        const auto middle = Clock::now();
        benchmark::DoNotOptimize(std::system(grep.c_str()));
        greps += Clock::now() - middle;
        ours += middle - start;
        state.SetIterationTime(std::chrono::duration<double>(middle - start).count());
    }
    state.counters["times_grep"] = static_cast<double>(ours.count()) / static_cast<double>(greps.count());
}
BENCHMARK(project_of_30000_assets)
    ->Arg(0)
    ->Arg(1)
    ->UseManualTime()
    ->Iterations(5)
    ->Unit(benchmark::kMillisecond);

/// `memory_over_size` is of the whole process, so it holds only when this benchmark runs alone.
void project_scene_of_200_mb(benchmark::State& state) {
    constexpr std::int64_t size_bytes = 200'000'000;
    GrownProject project;
    write_large_scene(project, "Assets/Scenes/Harbor.unity", size_bytes, add_barrel(project));
    while (state.KeepRunning())
        benchmark::DoNotOptimize(unity::Project(disk_files(), project.top()).resolve({}));
    state.counters["memory_over_size"] = peak_memory_bytes() / size_bytes;
}
BENCHMARK(project_scene_of_200_mb)->Iterations(1)->Unit(benchmark::kMillisecond);

/// From the folder to 600 bills. Each scene is 1 MB, which is large for a phone game.
void project_100_scenes_by_6_levels(benchmark::State& state) {
    GrownProject project;
    const std::string prefab = add_barrel(project);
    std::string scenes = "--- !u!1045 &1\nEditorBuildSettings:\n  m_Scenes:\n";
    for (int i = 0; i < 100; ++i) {
        const std::string path = fmt::format("Assets/Scenes/Level {}.unity", i);
        write_large_scene(project, path, 1'000'000, prefab);
        scenes += fmt::format("  - enabled: 1\n    path: {}\n    guid: {}\n", path, project.add_meta(path));
    }
    project.file("ProjectSettings/EditorBuildSettings.asset") << scenes;
    std::string levels = "--- !u!47 &1\nQualitySettings:\n  m_QualitySettings:\n";
    for (int i = 0; i < 6; ++i) {
        const std::string path = fmt::format("Assets/Settings/Level {}.asset", i);
        project.file(path) << project.read(i < 3 ? "Assets/Settings/Low.asset"
                                                 : "Assets/Settings/High.asset");
        levels +=
            fmt::format("  - name: Level {}\n    customRenderPipeline: {{fileID: 11400000, guid: {}}}\n", i,
                        project.add_meta(path));
    }
    project.file("ProjectSettings/QualitySettings.asset") << levels;
    while (state.KeepRunning()) {
        const unity::Project opened(disk_files(), project.top());
        for (const std::string& quality : opened.qualities({})) {
            for (const std::string& scene : opened.scenes({})) {
                benchmark::DoNotOptimize(price_shipped(
                    urp::build_frame(opened.resolve({.quality = quality, .scene = scene}).source)));
            }
        }
    }
}
BENCHMARK(project_100_scenes_by_6_levels)->Iterations(2)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace tilecost
