#include <benchmark/benchmark.h>
#include <fmt/format.h>
#include <zlib.h>

#include <chrono>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <memory>
#include <string>

#include "analyzer/cli/disk_files.hpp"
#include "analyzer/cli/system/run_program.hpp"
#include "analyzer/cli/system/temporary_path.hpp"
#include "analyzer/importers/capture/import_capture.hpp"
#include "model/base/limits.hpp"
#include "model/review/analysis.hpp"

namespace tilecost {
namespace {

/// The process's peak since `reset`, on Linux; elsewhere 0.
struct PeakMemory {
    static void reset() { std::ofstream("/proc/self/clear_refs") << "5"; }
    static double megabytes() {
        std::ifstream status("/proc/self/status");
        double kilobytes = 0;
        for (std::string word; status >> word;) {
            if (word == "VmHWM:") status >> kilobytes;
        }
        return kilobytes / 1024;
    }
};

template <class Action>
double seconds_taken_by(Action action) {
    const auto start = std::chrono::steady_clock::now();
    action();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

void analyze_capture_file(const std::string& path) {
    InputStream stream = disk_files().open(path);
    benchmark::DoNotOptimize(analyze(import_capture(stream)));
}

/// `times_gzip` compares the import with `gzip -t` on the same file.
void time_against_gzip(benchmark::State& state, const std::string& path) {
    const TemporaryPath scratch(".tmp");
    double ours = 0;
    double gzip = 0;
    PeakMemory::reset();
    for ([[maybe_unused]] auto run : state) {
        ours += seconds_taken_by([&] { analyze_capture_file(path); });
        state.PauseTiming();
        gzip += seconds_taken_by([&] { run_program({"gzip", "-t", path}, scratch.path()); });
        state.ResumeTiming();
    }
    state.counters["times_gzip"] = ours / gzip;
    state.counters["peak_MB"] = PeakMemory::megabytes();
}

/// A game's frame, too large to keep in the repository.
void capture_game_frame(benchmark::State& state, const char* file) {
    const char* const folder = std::getenv("TILECOST_REFERENCE_DATA");
    const std::string path = fmt::format("{}/captures/{}", folder != nullptr ? folder : "", file);
    if (!std::filesystem::exists(path)) return state.SkipWithError("needs TILECOST_REFERENCE_DATA");
    time_against_gzip(state, path);
}
BENCHMARK_CAPTURE(capture_game_frame, renderdoc, "supertuxkart.renderdoc.xml.gz")
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(capture_game_frame, gfxr, "supertuxkart.gfxr10.jsonl.gz")->Unit(benchmark::kMillisecond);

BENCHMARK_CAPTURE(capture_game_frame, opengl, "supertuxkart-gl.renderdoc.xml.gz")
    ->Unit(benchmark::kMillisecond);

/// The same game, with the calls of its frame 200 times over: about 200 MB and 110,000 draws.
void capture_gl_long_frame(benchmark::State& state) {
    const char* const folder = std::getenv("TILECOST_REFERENCE_DATA");
    const std::string game =
        fmt::format("{}/captures/supertuxkart-gl.renderdoc.xml.gz", folder != nullptr ? folder : "");
    if (!std::filesystem::exists(game)) return state.SkipWithError("needs TILECOST_REFERENCE_DATA");
    const TemporaryPath packed(".gz");
    {
        const std::string xml = disk_files().open(game).read_all(limits::frame_file_bytes);
        const std::size_t first = xml.find("<chunk", xml.find("Internal::Context Configuration"));
        const std::size_t stop = xml.rfind("<chunk", xml.find("SwapBuffers"));
        const std::unique_ptr<gzFile_s, int (*)(gzFile)> file(gzopen(packed.path().c_str(), "wb"), gzclose);
        const auto write = [&](std::size_t from, std::size_t to) {
            gzfwrite(xml.data() + from, 1, to - from, file.get());
        };
        write(0, first);
        for (int repeat = 0; repeat < 200; ++repeat) write(first, stop);
        write(stop, xml.size());
    }
    time_against_gzip(state, packed.path());
}
BENCHMARK(capture_gl_long_frame)->Iterations(3)->Unit(benchmark::kMillisecond);

std::string capture_line(std::string_view name, std::string_view args) {
    return fmt::format(R"({{"index":1,"function":{{"name":"{}","thread":1,"args":{{{}}}}}}})"
                       "\n",
                       name, args);
}

/// Makes its targets anew, as a long capture does, and draws to them in turn.
std::string generated_capture_frame(std::int64_t passes, std::int64_t draws_a_pass) {
    constexpr std::string_view extent = R"("extent":{"width":1920,"height":1080})";
    std::string text = capture_line("vkBeginCommandBuffer", R"("commandBuffer":1)");
    for (int image = 2; image < 4; ++image) {
        text += capture_line(
            "vkCreateImage",
            fmt::format(R"("pCreateInfo":{{"format":"VK_FORMAT_R8G8B8A8_UNORM",{}}},"pImage":{})", extent,
                        image));
        text += capture_line("vkCreateImageView",
                             fmt::format(R"("pCreateInfo":{{"image":{}}},"pView":{})", image, image + 2));
    }
    const std::string draw =
        capture_line(
            "vkCmdBindPipeline",
            R"("commandBuffer":1,"pipelineBindPoint":"VK_PIPELINE_BIND_POINT_GRAPHICS","pipeline":6)") +
        capture_line("vkCmdBindVertexBuffers",
                     R"("commandBuffer":1,"firstBinding":0,"pBuffers":[7],"pOffsets":[0])") +
        capture_line("vkCmdDrawIndexed",
                     R"("commandBuffer":1,"indexCount":36,"instanceCount":1,"firstIndex":0)");
    for (std::int64_t pass = 0; pass < passes; ++pass) {
        text += capture_line(
            "vkCmdBeginRendering",
            fmt::format(
                R"("commandBuffer":1,"pRenderingInfo":{{"renderArea":{{{}}},"pColorAttachments":[{{"imageView":{},)"
                R"("loadOp":"VK_ATTACHMENT_LOAD_OP_LOAD","storeOp":"VK_ATTACHMENT_STORE_OP_STORE"}}]}})",
                extent, 4 + pass % 2));
        for (std::int64_t i = 0; i < draws_a_pass; ++i) text += draw;
        text += capture_line("vkCmdEndRendering", R"("commandBuffer":1)");
    }
    return text + capture_line("vkQueueSubmit", R"("queue":8,"pSubmits":[{"pCommandBuffers":[1]}])") +
           capture_line("vkQueuePresentKHR", R"("queue":8)");
}

void capture_import(benchmark::State& state) {
    const std::string text = generated_capture_frame(state.range(0), 1);
    for ([[maybe_unused]] auto run : state) {
        InputStream stream = InputStream::from_memory("generated", text);
        benchmark::DoNotOptimize(import_capture(stream));
    }
    state.SetBytesProcessed(state.iterations() * static_cast<std::int64_t>(text.size()));
    state.SetComplexityN(state.range(0));
}
BENCHMARK(capture_import)->RangeMultiplier(10)->Range(100, 100'000)->Complexity();

/// Needs 1 GB in the folder for temporary files.
void capture_gigabyte(benchmark::State& state) {
    constexpr std::int64_t gigabyte_bytes = std::int64_t{1} << 30U;
    const TemporaryPath scratch(".tmp");
    const std::string& path = scratch.path();
    {
        const std::string frame = generated_capture_frame(40, 100);
        std::ofstream file(path, std::ios::binary);
        while (file && file.tellp() < gigabyte_bytes) file << frame;
        if (!file) return state.SkipWithError("no room for the capture");
    }
    PeakMemory::reset();
    for ([[maybe_unused]] auto run : state) analyze_capture_file(path);
    state.SetBytesProcessed(state.iterations() * gigabyte_bytes);
    state.counters["peak_MB"] = PeakMemory::megabytes();
}
BENCHMARK(capture_gigabyte)->Iterations(1)->Unit(benchmark::kSecond);

}  // namespace
}  // namespace tilecost
