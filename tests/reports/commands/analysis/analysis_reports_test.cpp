#include <gmock/gmock.h>

#include <filesystem>
#include <nlohmann/json.hpp>
#include <sstream>

#include "reports/commands/analysis/analysis_report.hpp"
#include "reports/commands/comparison/ledger.hpp"
#include "reports/printers/printers.hpp"
#include "reports/printers/text_width.hpp"
#include "reports/printers/utf8.hpp"
#include "tests/support/parse_frame.hpp"
#include "tests/support/run_tilecost.hpp"
#include "tests/support/test_files.hpp"

namespace tilecost {
namespace {

using nlohmann::json;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

/// One RGBA8 surface at 1920x1080.
constexpr Bytes surface = 8'294'400;

std::string corpus_path(const std::string& name) {
    return test::source_path("corpus/frames/" + name + ".json");
}

Frame corpus_frame(const std::string& name) {
    return test::parse_frame(test::read_file(corpus_path(name)));
}

AnalysisReport result_of(Frame frame) {
    return {analyze(std::move(frame))};
}

std::vector<std::string> lines_of(const std::string& text) {
    std::vector<std::string> lines;
    std::istringstream stream(text);
    for (std::string line; std::getline(stream, line);) lines.push_back(line);
    return lines;
}

/// With wrapping and alignment undone.
std::string words_of(const std::string& text) {
    std::string words;
    std::istringstream stream(text);
    for (std::string word; stream >> word;) words += word + ' ';
    return words;
}

std::string analyzed_words(const std::string& name, std::vector<std::string> options) {
    options.insert(options.begin(), {"analyze", corpus_path(name)});
    return words_of(test::run_tilecost(options).out);
}

void expect_fits_page(const std::string& text) {
    for (const std::string& line : lines_of(text)) {
        EXPECT_LE(display_width(line), 100U) << line;
        EXPECT_FALSE(line.ends_with(' ')) << line;
    }
}

Bytes sum_of(const json& rows, const char* key) {
    Bytes sum = 0;
    for (const json& row : rows) sum += row.at(key).get<Bytes>();
    return sum;
}

Bytes column_sum(const ReportTable& table, std::string_view key) {
    const auto column =
        static_cast<std::size_t>(std::ranges::find(table.columns, key, &Column::key) - table.columns.begin());
    Bytes sum = 0;
    for (const std::vector<Cell>& row : table.rows) {
        EXPECT_EQ(row.size(), table.columns.size()) << table.title;
        sum += std::get<std::int64_t>(row.at(column));
    }
    return sum;
}

ReportTable table_called(std::string_view id, const Report& report) {
    for (const Section& section : report.sections) {
        for (const Block& block : section.blocks) {
            const auto* table = std::get_if<ReportTable>(&block);
            if (table != nullptr && table->id == id) return *table;
        }
    }
    throw std::runtime_error("No table " + std::string(id));
}

Frame two_cameras() {
    const std::string lists = R"("textures": [{"name": "Screen", "format": "RGBA8", "backbuffer": true}],
                                 "passes": [{"name": "Draw", "color": ["Screen"]}]})";
    return test::parse_frame(R"({"version": 1, "graphs": [{"name": "Main", )" + lists +
                             R"(, {"name": "UI", )" + lists + "]}");
}

TEST(Lessons, CostWhatTheirReadmeSays) {
    constexpr Bytes particles = Bytes{2} * 1'048'576;
    const std::vector<std::pair<const char*, Bytes>> lessons = {
        {"write", 4 * surface},
        {"write-all", 3 * surface},
        {"compute-between", 5 * surface + particles},
        {"compute-first", surface + particles},
        {"gbuffer-sampled", 7 * surface},
        {"gbuffer-fetched", surface},
        {"msaa-stored", 9 * surface},
        {"msaa-resolved", 3 * surface},
    };
    for (const auto& [name, bytes] : lessons)
        EXPECT_EQ(analyze(corpus_frame(std::string("lesson-") + name)).after.bill.totals.total_bytes, bytes)
            << name;
    EXPECT_EQ(analyze(corpus_frame("lesson-gbuffer-fetched")).after.bill.memory.memoryless_bytes, 33'177'600);
    EXPECT_EQ(analyze(corpus_frame("lesson-msaa-resolved")).after.bill.memory.memoryless_bytes, 66'355'200);
}

TEST(AnalysisText, SaysWhatAnArtistNeeds) {
    struct Case {
        const char* story;
        const char* frame;
        std::vector<std::string> options;
        const char* want;
    };
    const std::vector<Case> cases = {
        {"the headline",
         "lesson-gbuffer-fetched",
         {},
         "Moves 7.9 MB a frame between the GPU and memory: 475 MB/s."},
        {"whether that is a lot: 8.3 of 100 million bytes",
         "lesson-gbuffer-fetched",
         {},
         "light for a phone: 8% of the 95.4 MB a frame"},
        {"the same at twice the rate",
         "lesson-msaa-stored",
         {"--fps", "120"},
         "a lot for a phone: 149% of the 47.7 MB"},
        {"a store is blamed on its reader",
         "lesson-write",
         {},
         "causes most is Lens distortion: 31.6 MB (100%)"},
        {"lost content comes before the cost",
         "post-stack",
         {"--without", "*Post Processing"},
         "android-vulkan Lost content: "},
        {"and the fall is no gain",
         "post-stack",
         {"--without", "*Post Processing"},
         "looks broken, so its cost is no saving"},
        {"a feature: three times 2048x2048 x 2 B", "post-stack", {}, "Main light shadows 24.0 17%"},
        {"which plan is which",
         "lesson-write",
         {},
         "Before (unoptimized) 39.6 2.32 23.7 23.7 After (compiled) 31.6"},
        {"before, after and saved",
         "lesson-gbuffer-fetched",
         {},
         "After (compiled) 7.9 0.46 7.9 7.9 Saved 63.3 3.71"},
        {"the saving's steps",
         "lesson-gbuffer-fetched",
         {},
         "15.8 MB by load and store actions and 47.5 MB by merging"},
        {"memoryless textures",
         "lesson-gbuffer-fetched",
         {},
         "31.6 MB is memoryless: Albedo, Normal, Material and Depth."},
        {"a pass's load, store, resolve and sample",
         "lesson-write",
         {},
         "1 Lens distortion 7.9 7.9 - 7.9 23.7 1.39 23.7 #"},
        {"why a render pass ends", "lesson-compute-between", {}, "ends because Simulate particles"},
        {"a multiplication",
         "lesson-msaa-stored",
         {},
         "31.6 MB = 1920x1080 x 4 B x 4 samples: Color in pass 0, Scene"},
        {"transfers as large as the last one listed",
         "lesson-gbuffer-sampled",
         {},
         "1 more transfer is 7.9 MB too."},
        {"the largest resource",
         "lesson-msaa-stored",
         {},
         "Color R8G8B8A8_UNorm 1920x1080, 4x MSAA 63.3 89%"},
        {"a cause", "lesson-msaa-stored", {}, "stored because Lens distortion samples it"},
        {"the units", "lesson-gbuffer-fetched", {"--units", "decimal"}, "1 MB is 1,000,000 bytes"},
        {"what is outside", "lesson-write", {}, "geometry and material textures are outside"},
        {"the assumed share", "post-stack", {}, "is assumed: "},
        {"what a what-if changed",
         "lesson-msaa-stored",
         {"--msaa", "2"},
         "What-if: --msaa 2 changed Color and Depth."},
        {"a repeated name",
         "forward-mobile",
         {"--without", "Setup Camera*"},
         "removed Setup Camera Properties (2 of them)."},
        {"memoryless samples", "lesson-msaa-resolved", {}, "memoryless: Color (its MSAA samples) and Depth."},
        {"a what-if without effect", "lesson-write", {"--fps", "60"}, "What-if: --fps 60 changed nothing."},
        {"the best fix", "lesson-write", {}, "7.9 MB Stop Lens distortion from loading Screen (safe)"},
        {"an estimate beside raw bytes", "lesson-write", {"--device", "mali-g76"}, "Total GB/s Est."},
        {"what the whole frame lacks",
         "lesson-write",
         {"--device", "mali-g76"},
         "partial: it lacks geometry"},
        {"Tile-Only violations", "taa", {"--tile-only"}, "Fails Tile-Only validation"},
    };
    for (const Case& c : cases) EXPECT_THAT(analyzed_words(c.frame, c.options), HasSubstr(c.want)) << c.story;
}

TEST(AnalysisText, TheCostAndWhatToDoComeBeforeThePassesAndTheUnoptimizedPlan) {
    EXPECT_THAT(
        analyzed_words("post-stack", {}),
        testing::ContainsRegex(
            "Moves .* for a phone.*Where it goes.*What to change.*Passes as compiled.*Before .unopt"));
    EXPECT_THAT(analyzed_words("lesson-write", {"--platform", "desktop"}),
                AllOf(Not(HasSubstr("phone")), Not(HasSubstr("Where it goes"))));
}

TEST(AnalysisText, FoldsAwayIdlePassesUnlessTheyBreakAMerge) {
    const std::string text = to_text(report_of(result_of(test::parse_frame(R"({"version": 1,
        "textures": [{"name": "Screen", "format": "RGBA8", "backbuffer": true}, {"name": "Unread", "format": "RGBA8"}],
        "passes": [{"name": "Set up", "type": "unsafe", "allow_culling": false},
                   {"name": "Opaque", "color": ["Screen"]},
                   {"name": "Callback", "type": "unsafe", "allow_culling": false},
                   {"name": "Overlay", "color": ["Screen"]},
                   {"name": "Leftover", "color": ["Unread"]}]})")),
                                               Output::Text));
    EXPECT_THAT(words_of(text), AllOf(Not(HasSubstr("Set up")), HasSubstr("2 Callback (unsafe) - - - - 0"),
                                      HasSubstr("4 Leftover (culled) - - - - 0 0 7.9"),
                                      HasSubstr("Not listed: 1 pass that moves nothing.")));
}

TEST(AnalysisText, ACaptureIsShownAsItRan) {
    const std::string text =
        to_text(report_of(result_of(test::parse_frame(R"({"version": 1, "compiler": "ideal",
        "textures": [{"name": "Screen", "format": "RGBA8", "backbuffer": true}],
        "passes": [{"name": "Scene", "color": [{"texture": "Screen", "access": "write_all"}]},
                   {"name": "UI", "color": ["Screen"]}],
        "captured": {"source": "vulkan", "render_passes": [
          {"passes": [0], "attachments": [{"texture": "Screen", "load": "dont_care", "store": "store"}]},
          {"passes": [1], "attachments": [{"texture": "Screen", "load": "load", "store": "store"}]}]}})")),
                          Output::Text));
    EXPECT_THAT(words_of(text), AllOf(HasSubstr("As captured, it moves 23.7 MB a frame"),
                                      HasSubstr("Before (as captured) 23.7"), HasSubstr("Could save 15.8"),
                                      HasSubstr("1 UI 7.9 7.9 - - 15.8 0.93 7.9 #"),
                                      HasSubstr("need not end here: pass 1 could join it")));
}

TEST(AnalysisText, FitsThePageForEveryCorpusFrame) {
    int frames = 0;
    for (const auto& entry : std::filesystem::directory_iterator(test::source_path("corpus/frames"))) {
        if (entry.path().extension() != ".json") continue;
        const auto run =
            test::run_tilecost({"analyze", entry.path().string(), "--device", "adreno-650", "--tile-only"});
        EXPECT_EQ(run.exit_code, 0) << run.err;
        expect_fits_page(run.out);
        ++frames;
    }
    EXPECT_GE(frames, 20);
}

TEST(AnalysisText, FitsThePageWithAbsurdNamesAndAmounts) {
    Frame frame = corpus_frame("lesson-compute-between");
    frame.resolution = {32'768, 32'768};
    frame.fps = 1000;
    for (Resource& resource : frame.resources) resource.layers = resource.is_buffer ? 1 : 2048;
    for (Pass& pass : frame.passes) pass.name += std::string(500, 'W');
    for (int i = 0; i < 200; ++i) frame.name += "影";
    expect_fits_page(to_text(report_of(result_of(frame), Output::Text)));
}

TEST(AnalysisText, AlignsJapaneseNames) {
    Frame frame = corpus_frame("lesson-write");
    frame.passes.rows[0].name = "不透明ハ\u309Aス";
    std::vector<std::size_t> bar_columns;
    for (const std::string& line : lines_of(to_text(report_of(result_of(frame), Output::Text)))) {
        if (line.ends_with('#')) bar_columns.push_back(display_width(line.substr(0, line.find('#'))));
    }
    ASSERT_EQ(bar_columns.size(), 2U);
    EXPECT_EQ(bar_columns[0], bar_columns[1]);
}

TEST(AnalysisText, ColourChangesNoWord) {
    const AnalysisReport report = result_of(corpus_frame("lesson-write"));
    std::string colored = to_text(report_of(report, Output::Text), {.color = true});
    EXPECT_THAT(colored, HasSubstr("\x1b[1m"));
    for (std::size_t at = 0; (at = colored.find('\x1b', at)) != std::string::npos;)
        colored.erase(at, colored.find('m', at) + 1 - at);
    EXPECT_EQ(colored, to_text(report_of(report, Output::Text)));
}

TEST(AnalysisText, AnEmptyFrameHasNoEmptySections) {
    const std::string text =
        to_text(report_of(result_of(test::parse_frame(R"({"version": 1})")), Output::Text));
    EXPECT_THAT(text, AllOf(HasSubstr("has no passes"), Not(HasSubstr("Most expensive")),
                            Not(HasSubstr("Whole frame"))));
}

TEST(AnalysisText, ALongFrameListsItsMostExpensivePassesAndCountsTheRest) {
    Frame frame = corpus_frame("lesson-write-all");
    frame.passes.rows[0].allow_culling = false;
    const std::vector<Pass> pair = frame.passes.rows;
    for (int i = 1; i < 200; ++i) frame.passes.rows.insert(frame.passes.end(), pair.begin(), pair.end());
    const AnalysisReport report = result_of(frame);
    EXPECT_THAT(words_of(to_text(report_of(report, Output::Text))),
                HasSubstr("Only the 150 most expensive are listed, which leaves out 250 passes"));
    EXPECT_LT(to_markdown(report_of(report, Output::Markdown)).size(), 65'536U);
}

TEST(AnalysisReports, EachGraphIsNamedWithItsCost) {
    const AnalysisReport report = result_of(two_cameras());
    EXPECT_THAT(to_text(report_of(report, Output::Text)), HasSubstr("Graph UI: 15.8 MB a frame"));
    EXPECT_THAT(to_markdown(report_of(report, Output::Markdown)), HasSubstr("Graph UI: 15.8 MB a frame"));
    EXPECT_THAT(analysis_csv(report), HasSubstr("after,compiled,1,UI,Draw,1,Screen,"));
    const json after = json::parse(analysis_json(report))["after"];
    EXPECT_EQ(after["passes"][1]["index"], 1);
    EXPECT_EQ(after["passes"][1]["graph"], "UI");
    EXPECT_EQ(after["transfers"][3]["graph"], "UI");
    EXPECT_EQ(after["graphs"][1]["total_bytes"], 2 * surface);
}

TEST(AnalysisReports, HostileNamesStayText) {
    Frame frame = corpus_frame("lesson-write");
    frame.name = "<script>";
    frame.passes.rows[0].name = "=cmd|x";
    frame.passes.rows[1].name = "a\x1b[2J\nb\xff";
    frame.resources.rows[0].name = "<script>";
    const AnalysisReport report = result_of(frame);
    const std::string csv = analysis_csv(report);
    const std::string markdown = to_markdown(report_of(report, Output::Markdown));
    for (const std::string& output : {to_text(report_of(report, Output::Text)), csv, markdown}) {
        EXPECT_THAT(output, AllOf(Not(HasSubstr("\x1b")), Not(HasSubstr("J\n"))));
        EXPECT_EQ(repair_utf8(output), output);
    }
    EXPECT_THAT(csv, AllOf(HasSubstr(",'=cmd|x,"), Not(HasSubstr(",="))));
    EXPECT_THAT(markdown, AllOf(HasSubstr("cmd\\|x"), Not(HasSubstr("cmd|")), Not(HasSubstr("<script"))));
    const json passes = json::parse(analysis_json(report))["after"]["passes"];
    EXPECT_EQ(passes[0]["name"], "=cmd|x");
    EXPECT_EQ(passes[1]["name"], "a\x1b[2J\nb\uFFFD");
}

TEST(AnalysisJson, HasTheKeysThatScriptsRelyOn) {
    const json report = json::parse(analysis_json(result_of(corpus_frame("lesson-write"))));
    const json want = json::parse(R"({"version": 1,
        "frame": {"resolution": [1920, 1080], "fps": 60, "compiler": "unity-6.5", "platform": "android-vulkan"},
        "before": {"source": "unoptimized", "totals": {"total_bytes": 41472000}},
        "after": {"source": "compiled", "memoryless": ["Depth"],
          "passes": [{"index": 0, "name": "Scene", "load_bytes": 0, "store_bytes": 8294400, "resolve_bytes": 0,
                      "sample_bytes": 0, "storage_bytes": 0, "total_bytes": 8294400, "bytes_per_second": 497664000}],
          "transfers": [{"pass": 0, "resource": "Color", "kind": "store", "bytes": 8294400,
                         "reason": "store_used_by_later_pass", "caused_by": 1, "assumed": false}],
          "totals": {"load_bytes": 8294400, "store_bytes": 16588800, "resolve_bytes": 0, "sample_bytes": 8294400,
                     "storage_bytes": 0, "total_bytes": 33177600, "read_bytes": 16588800, "write_bytes": 16588800,
                     "assumed_bytes": 0, "bytes_per_second": 1990656000},
          "memory": {"allocated_bytes": 16588800, "peak_bytes": 16588800, "memoryless_bytes": 8294400}},
        "saving": {"total_bytes": 8294400, "actions_bytes": 8294400}})")
                          .flatten();
    for (const auto& item : want.items())
        EXPECT_EQ(report.at(json::json_pointer(item.key())), item.value()) << item.key();
    EXPECT_EQ(report.at("findings"), json::array());
    EXPECT_EQ(report["after"].at("culled"), json::array());
}

TEST(AnalysisJson, EstimatesStandBesideRawBytes) {
    const json report = json::parse(test::run_tilecost({"analyze", corpus_path("lesson-write"), "--device",
                                                        "mali-g76", "--format", "json"})
                                        .out);
    EXPECT_EQ(report["after"]["totals"]["total_bytes"], 4 * surface);
    for (const char* plan : {"before", "after"}) {
        const json& totals = report[plan]["totals"];
        EXPECT_LT(totals.at("estimated_low_bytes"), totals.at("estimated_high_bytes"));
        EXPECT_EQ(totals.at("estimated_bytes"), sum_of(report[plan]["passes"], "estimated_bytes"));
    }
}

TEST(AnalysisReports, RowsSumToTheTotals) {
    for (const Frame& frame : {corpus_frame("ssao-decals"), corpus_frame("forward-msaa4"), two_cameras()}) {
        const AnalysisReport report = result_of(frame);
        const PricedPlan& after = report.analysis.after;
        const Totals& totals = after.bill.totals;
        const json plan = json::parse(analysis_json(report))["after"];
        EXPECT_EQ(sum_of(plan["passes"], "total_bytes"), totals.total_bytes);
        EXPECT_EQ(sum_of(plan["resources"], "total_bytes"), totals.total_bytes);
        EXPECT_EQ(sum_of(plan["resources"], "allocated_bytes"), after.bill.memory.allocated_bytes);
        EXPECT_EQ(sum_of(plan["transfers"], "bytes"), totals.total_bytes);
        const std::vector<ListedPlan> plans{{"After", &frame, &after, frame.fps}};
        EXPECT_EQ(column_sum(transfers_table(plans, "", Output::Workbook), "bytes"), totals.total_bytes);
        EXPECT_EQ(column_sum(memory_table(plans, ""), "traffic_bytes"), totals.total_bytes);
        EXPECT_EQ(column_sum(render_passes_table(plans, ""), "bytes"),
                  totals.load_bytes + totals.store_bytes + totals.resolve_bytes);
        const ReportTable passes = table_called("passes", report_of(report, Output::App));
        EXPECT_EQ(column_sum(passes, "after_total_bytes"), totals.total_bytes);
        EXPECT_EQ(column_sum(passes, "caused_bytes"), totals.total_bytes);
    }
}

TEST(AnalysisReports, EachLayerOfOneTextureHasItsOwnTraffic) {
    const Frame frame = test::parse_frame(R"({"version": 1,
        "textures": [{"name": "Array", "format": "RGBA8", "layers": 2, "imported": true}],
        "passes": [{"name": "Left", "color": [{"texture": "Array", "slice": 0, "access": "write_all"}]},
                   {"name": "Right", "color": [{"texture": "Array", "slice": 1, "access": "read_write"}]}]})");
    const PricedPlan priced = price_shipped(frame);
    const ReportTable table =
        render_passes_table(std::vector<ListedPlan>{{"After", &frame, &priced, 60}}, "");
    ASSERT_EQ(priced.plan.render_passes.size(), 1U);
    ASSERT_EQ(table.rows.size(), 2U);
    EXPECT_EQ(table.rows[0][table.find("bytes").value()], Cell(surface));
    EXPECT_EQ(table.rows[1][table.find("bytes").value()], Cell(2 * surface));
}

TEST(AnalysisText, WhatIsAlreadyMemorylessIsNotOfferedAgain) {
    const std::string words = words_of(
        test::run_tilecost({"analyze", test::source_path("corpus/captures/msaa-resolve.gfxr10.jsonl.gz")})
            .out);
    EXPECT_THAT(words, AllOf(HasSubstr("is memoryless"), Not(HasSubstr("could be memoryless"))));
}

TEST(AnalysisCsv, HasARowForEachTransferOfBothPlans) {
    const std::vector<std::string> lines =
        lines_of(analysis_csv(result_of(corpus_frame("lesson-gbuffer-fetched"))));
    ASSERT_EQ(lines.size(), 1U + 9 + 1);
    EXPECT_EQ(
        lines.front(),
        "\xef\xbb\xbfplan,source,pass_index,pass,render_pass,resource,mip,format,kind,direction,width,height,"
        "layers,pixel_bytes,samples,coverage,bytes,bytes_per_second,assumed,reason,caused_by,cause\r");
    EXPECT_THAT(lines.back(),
                HasSubstr(",store,write,1920,1080,1,4,1,1,8294400,497664000,no,store_imported,,"));
}

}  // namespace
}  // namespace tilecost
