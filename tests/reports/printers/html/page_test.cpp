#include <fmt/format.h>
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "tests/support/written_report.hpp"

namespace tilecost::test {
namespace {

using testing::ElementsAre;

bool holds(const std::string& page, std::string_view text) {
    return page.find(text) != std::string::npos;
}

nlohmann::json data_of(const std::string& page) {
    const std::string opening = R"(type="application/json">)";
    const std::size_t start = page.find(opening) + opening.size();
    return nlohmann::json::parse(page.substr(start, page.find("</script>", start) - start));
}

/// "Pass, Resource: kind MB" for each mark of a side.
std::vector<std::string> marks_in(const nlohmann::json& side) {
    std::vector<std::string> marks;
    for (const nlohmann::json& mark : side["marks"]) {
        marks.push_back(fmt::format("{}, {}: {} {}",
                                    side["passes"][mark[0].get<std::size_t>()].value("name", ""),
                                    side["resources"][mark[1].get<std::size_t>()].value("name", ""),
                                    mark[2].get<std::string>(), mark[3].get<double>() / (1024 * 1024)));
    }
    return marks;
}

/// Each pass samples the texture of the one before.
std::string chain_frame(int passes) {
    nlohmann::json frame = {{"version", 1}};
    for (int i = 0; i < passes; ++i) {
        const std::string name = fmt::format("T{}", i);
        frame["textures"].push_back({{"name", name}, {"format", "RGBA8"}, {"imported", i + 1 == passes}});
        frame["passes"].push_back({{"name", fmt::format("P{}", i)}, {"color", {name}}});
        if (i > 0) frame["passes"].back()["textures"] = {fmt::format("T{}", i - 1)};
    }
    return frame.dump();
}

TEST(Page, MarksEveryTransferAndExplainsWhatIsFree) {
    const nlohmann::json after =
        data_of(written_report({"analyze", office_file("scene")}, "html"))["sides"][1];
    EXPECT_THAT(marks_in(after),
                ElementsAre("Opaque, Depth: clear 0", "Opaque, Color: clear 0",
                            "Transparent, Depth: discard 0", "Transparent, Color: store 4",
                            "Post, Screen: skip 0", "Post, Color: sample 2", "Post, Screen: store 4"));
    EXPECT_EQ(after["renderPasses"][0]["passes"], 2);
    EXPECT_EQ(after["resources"][1]["memoryless"], true);
}

TEST(Page, ADiffKeepsEachPassInOneColumnAndTagsTheCause) {
    const nlohmann::json data =
        data_of(written_report({"diff", office_file("scene"), office_file("scene-split")}, "html"));
    EXPECT_TRUE(data["sides"][0]["passes"][1].is_null());
    EXPECT_EQ(data["sides"][0]["passes"][2]["name"], "Transparent");
    EXPECT_EQ(data["sides"][1]["passes"][2]["name"], "Transparent");
    EXPECT_EQ(data["changes"].size(), 1U);
    EXPECT_EQ(data["changes"]["1"]["tag"], "new");
}

TEST(Page, NamesStayText) {
    const std::string page = written_report({"analyze", office_file("odd-names")}, "html");
    for (const char* markup : {"<img", "<!--", "<script>console", "<r>", "\a"})
        EXPECT_FALSE(holds(page, markup)) << markup;
    EXPECT_EQ(data_of(page)["sides"][1]["passes"][1]["name"], "</script><!--");
}

TEST(Page, EachCommandsPageHasItsPanelsAndNeedsNoOtherFile) {
    struct Case {
        std::vector<std::string> command;
        const char* shows;
        int exit_code = 0;
    };
    const std::vector<Case> cases = {
        {{"analyze", office_file("scene-split")}, "<h2>What to change</h2>"},
        {{"advise", office_file("scene-split")}, "16.0 MB</b>"},
        {{"analyze", office_file("scene"), "--device", "mali-g76"}, "<h2>Estimate for Arm Mali-G76"},
        {{"analyze", office_file("scene"), "--tile-only"}, "<h2>Tile-Only validation</h2>"},
        {{"diff", office_file("scene"), office_file("scene-split")}, "+16.0 MB"},
        {{"sweep", office_file("scene"), "--resolution", "1024x1024,2048x2048"}, ">40.0</td>"},
        {{"check", "--budget", office_file("budget")}, "<p class=\"headline bad\">Failed", 1},
        {{"check", "--budget", office_file("budget")}, "Reproduce: <code>tilecost check", 1},
        {{"check", "--budget", office_file("budget")}, "1024x1024, 32 fps", 1},
        {{"sweep", office_file("scene"), "--fps", "30,60"}, ">1024x1024, unity"},
    };
    for (const Case& c : cases) {
        const std::string page = written_report(c.command, "html", c.exit_code);
        EXPECT_TRUE(holds(page, c.shows)) << c.shows;
        EXPECT_TRUE(holds(page, "1,048,576 bytes")) << c.shows;
        for (const char* reference : {" src=", " href=", "url("})
            EXPECT_FALSE(holds(page, reference)) << c.shows;
    }
}

TEST(Page, GrowsWithUsesAndNotWithPassesTimesResources) {
    const ScratchFolder folder;
    const auto data_size = [&](int passes) {
        return data_of(written_report({"analyze", folder.write("chain.json", chain_frame(passes))}, "html"))
            .dump()
            .size();
    };
    EXPECT_LT(data_size(80), 5 * data_size(20));
}

}  // namespace
}  // namespace tilecost::test
