// Whole reports, held against tests/data/snapshots. They guard against change, and prove nothing right.
#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <set>
#include <string>
#include <vector>

#include "tests/support/read_workbook.hpp"
#include "tests/support/run_tilecost.hpp"
#include "tests/support/test_files.hpp"

namespace tilecost::test {
namespace {

using SnapshotWords = std::vector<std::string>;

struct SnapshotCase {
    std::string name;
    SnapshotWords words;    ///< run in corpus/
    SnapshotWords endings;  ///< of the files to write with -o; standard output is always kept
};

SnapshotWords with_corpus_frames(SnapshotWords words) {
    std::set<std::string> files;
    for (const std::string folder : {"frames", "captures"}) {
        for (const auto& entry : std::filesystem::directory_iterator(source_path("corpus/" + folder))) {
            if (entry.path().extension() == ".md") continue;
            files.insert(folder + "/" + entry.path().filename().string());
        }
    }
    words.insert(words.end(), files.begin(), files.end());
    return words;
}

std::vector<SnapshotCase> snapshot_cases() {
    const SnapshotWords tables = {"json", "csv", "md"};
    const SnapshotWords all = {"json", "csv", "md", "html", "xlsx"};
    const std::string write = "frames/lesson-write.json";
    const std::string capture = "captures/msaa-dynamic.gfxr10.jsonl.gz";
    return {
        {"help", {"--help"}, {}},
        {"analyze", {"analyze", write}, all},
        {"analyze-urp", {"analyze", "frames/post-stack.json", "--device", "mali-g78"}, {}},
        {"analyze-tile-only", {"analyze", "frames/tile-only.json", "--device", "quest-3"}, {}},
        {"analyze-capture", {"analyze", capture}, {"md"}},
        {"advise", {"advise", write}, tables},
        {"advise-urp", {"advise", "frames/depth-after-opaques.json"}, {}},
        {"advise-capture", {"advise", capture}, {}},
        {"diff", {"diff", "frames/lesson-write-all.json", write}, all},
        {"sweep", {"sweep", "frames/forward-msaa4.json", "--resolution", "720p,1080p", "--msaa", "1,4"}, all},
        {"analyze-project", {"analyze", "project", "--quality", "Low", "--set", "hdr=on"}, {}},
        {"sweep-project", {"sweep", "project", "--limit", "150 MB"}, {"json", "csv"}},
        {"settings", {"settings", "project", "--scene", "Menu", "--quality", "Low"}, {"csv"}},
        {"sweep-corpus", with_corpus_frames({"sweep", "--format", "csv"}), {}},
        {"check", {"check", "--budget", "budgets/tilecost.json"}, {}},
        {"check-failing",
         {"check", "--budget", "../tests/data/snapshot-budget.json"},
         {"json", "csv", "md", "html", "xlsx", "sarif", "xml", "codequality.json"}},
        {"check-project",
         {"check", "--budget", "../tests/data/stored/budget-v1-project.json", "--set", "msaa=4"},
         {"md"}},
        {"diff-settings", {"diff", "settings/low-end-phone.json", "settings/high-end-phone.json"}, {"csv"}},
        {"import", {"import", capture}, {}},
        {"calibrate", {"calibrate", "calibration/mali-g76/counters.csv", "--device", "mali-g76"}, {}},
        {"calibrate-json",
         {"calibrate", "calibration/mali-g76/counters.csv", "--device", "mali-g76", "--format", "json"},
         {}},
        {"calibrate-markdown",
         {"calibrate", "calibration/mali-g76/counters.csv", "--device", "mali-g76", "--format", "markdown"},
         {}},
        {"devices", {"devices"}, {"csv"}},
        {"devices-one", {"devices", "quest-3"}, tables},
        {"formats", {"formats", "RGBA16F"}, tables},
    };
}

std::string cells_and_formulas(const std::string& workbook) {
    const ReadWorkbook book = read_workbook(workbook);
    std::string text;
    for (const std::string& tab : book.tabs) {
        text += "# " + tab + "\n";
        for (const auto& [number, cells] : book.sheets.at(tab).rows) {
            text += std::to_string(number);
            for (const auto& [letters, cell] : cells) {
                if (cell.text.empty() && cell.formula.empty()) continue;
                text += " | " + letters + " " + cell.text + (cell.formula.empty() ? "" : " =" + cell.formula);
            }
            text += '\n';
        }
    }
    return text;
}

/// The style and the script are source files of their own.
std::string without_page_assets(std::string page) {
    for (const std::string tag : {"style", "script"}) {
        const std::size_t start = page.find("<" + tag + ">");
        if (start != std::string::npos) page.erase(start, page.find("</" + tag + ">", start) - start);
    }
    return page;
}

void hold_to_snapshot(const std::string& name, const std::string& content) {
    const std::string path = source_path("tests/data/snapshots/" + name);
    if (std::getenv("TILECOST_REFRESH_SNAPSHOTS") != nullptr)
        std::ofstream(path, std::ios::binary) << content;
    EXPECT_EQ(read_file(path), content) << name << " changed. If that is meant, run tests/refresh-snapshots.";
}

class Snapshots : public testing::Test {
  protected:
    void SetUp() override { std::filesystem::current_path(source_path("corpus")); }
    void TearDown() override { std::filesystem::current_path(started_in_); }

  private:
    std::filesystem::path started_in_ = std::filesystem::current_path();
};

TEST_F(Snapshots, EveryCommandInEveryFormatIsUnchanged) {
    const ScratchFolder scratch;
    for (const SnapshotCase& snapshot : snapshot_cases()) {
        const RunResult result = run_tilecost(snapshot.words);
        EXPECT_NE(result.exit_code, 2) << snapshot.name << ": " << result.err;
        hold_to_snapshot(snapshot.name + ".txt", result.out);
        if (snapshot.endings.empty()) continue;

        SnapshotWords words = snapshot.words;
        const auto file = [&](const std::string& ending) { return snapshot.name + "." + ending; };
        for (const std::string& ending : snapshot.endings)
            words.insert(words.end(), {"-o", scratch.path(file(ending))});
        ASSERT_EQ(run_tilecost(words).exit_code, result.exit_code) << snapshot.name;
        for (const std::string& ending : snapshot.endings) {
            const std::string content = read_file(scratch.path(file(ending)));
            if (ending == "xlsx") {
                hold_to_snapshot(file("xlsx.txt"), cells_and_formulas(content));
            } else {
                hold_to_snapshot(file(ending), ending == "html" ? without_page_assets(content) : content);
            }
        }
    }
}

}  // namespace
}  // namespace tilecost::test
