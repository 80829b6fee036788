#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <sstream>

#include "analyzer/cli/command_line.hpp"
#include "analyzer/engine/use_cases.hpp"
#include "tests/support/unity_projects.hpp"

namespace tilecost {
namespace {

using nlohmann::json;
using testing::ElementsAre;
using testing::HasSubstr;

/// Draws straight to the screen, and nothing else.
constexpr const char* direct_settings = R"({"version": 1, "urp": "17.5", "resolution": [1000, 500],
    "asset": {"m_SupportsHDR": 0, "m_MainLightShadowsSupported": 0}, "renderer": {"m_IntermediateTextureMode": 0}})";

/// The command line on the example project in memory. Nothing is written, since no command here has -o.
class ProjectCommands : public testing::Test {
  protected:
    struct Run {
        int status;
        std::string out;
        std::string err;
    };

    Run run(const std::vector<std::string>& words) const {
        std::ostringstream out;
        std::ostringstream err;
        Inputs inputs(game.files);
        const int status = run_command_line(words, {out, err}, inputs);
        return {status, out.str(), err.str()};
    }

    json report(std::vector<std::string> words) const {
        words.insert(words.end(), {"--format", "json"});
        const Run result = run(words);
        EXPECT_EQ(result.err, "");
        return json::parse(result.out);
    }

    Bytes total(const std::vector<std::string>& words) const {
        return report(words)["after"]["totals"]["total_bytes"];
    }

    test::ProjectCopy game;
};

TEST_F(ProjectCommands, ASettingActsBeforeTheFrameIsBuilt) {
    game.files.add("/direct.json", direct_settings);
    const Bytes plain = total({"/direct.json"});
    // The map is stored once and sampled by the opaque and the transparent pass.
    const Bytes shadows = total({"/direct.json", "--set", "shadows=on", "--set", "shadow-resolution=1024"});
    const Bytes wider =
        total({"/direct.json", "--set", "shadows=on", "--set", "asset.m_MainLightShadowmapResolution=2048"});
    EXPECT_GT(shadows, plain);
    EXPECT_EQ(wider - shadows, 3 * 2 * (2048 * 2048 - 1024 * 1024));
    EXPECT_EQ(report({"/game", "--msaa", "4"})["settings"]["asset"]["m_MSAA"], 4);
    EXPECT_THAT(run({"/game", "--msaa", "4"}).out, HasSubstr("from 2x to 4x"));
}

TEST_F(ProjectCommands, SaysWhatIsDerivedAssumedAndUnpriced) {
    game.files.remove("/game/tilecost.features.json");
    const json analysis = report({"analyze", "/game"});
    EXPECT_EQ(analysis["quality"], "High");
    EXPECT_EQ(analysis["scene"], "Assets/Scenes/Harbor.unity");
    EXPECT_EQ(analysis["unpriced"][0]["name"], "Outline");
    Bytes shares = 0;
    for (const json& feature : analysis["features"]) shares += feature["bytes"].get<Bytes>();
    EXPECT_EQ(shares, analysis["after"]["totals"]["total_bytes"]);
    for (const char* command : {"analyze", "sweep", "settings"}) {
        const std::string notes = report({command, "/game"})["notes"].dump();
        EXPECT_THAT(notes,
                    testing::AllOf(HasSubstr("derived from settings"), HasSubstr("Outline is not priced"),
                                   HasSubstr("2400x1080 at 60 fps")))
            << command;
        EXPECT_THAT(report({command, "/game", "--resolution", "720p", "--fps", "30"})["notes"].dump(),
                    testing::Not(HasSubstr("This assumes")))
            << command;
    }
}

TEST_F(ProjectCommands, AnOlderEditorIsToldFirst) {
    game.write("ProjectSettings/ProjectVersion.txt", "m_EditorVersion: 2022.3.10f1\n");
    EXPECT_THAT(report({"/game"})["notes"][0].get<std::string>(), HasSubstr("after an upgrade"));
}

TEST_F(ProjectCommands, APlatformBringsItsOwnAssumedScreen) {
    game.files.add("/bare.json", R"({"version": 1, "urp": "17.5"})");
    for (const char* input : {"/game", "/bare.json"}) {
        const json quest = report({input, "--platform", "quest"});
        EXPECT_EQ(quest["settings"]["platform"], "quest");
        EXPECT_EQ(quest["frame"]["fps"], 72);
        EXPECT_EQ(report({input, "--device", "quest-3"})["settings"]["platform"], "quest");
        EXPECT_EQ(report({input, "--platform", "android-gles3"})["frame"]["platform"], "android-gles");
    }
}

TEST_F(ProjectCommands, WithNoNameTakesTheProjectThatHoldsTheWorkingFolder) {
    EXPECT_THAT(run({"analyze"}).err, HasSubstr("needs FRAME"));
    const Bytes named = total({"/game"});
    for (const char* folder : {"Assets", "Packages", "ProjectSettings", "tilecost.features.json"})
        game.files.add_link(folder, test::ProjectCopy::path(folder));
    EXPECT_EQ(report({"settings"})["frame"]["name"], "Lantern Harbor: Harbor, High");
    EXPECT_EQ(total({"analyze", "/game/Assets/Scenes"}), named);
}

TEST_F(ProjectCommands, ImportedSettingsAndFramesCostTheSame) {
    const Bytes cave = total({"/game", "--scene", "cave", "--set", "render-scale=0.5"});
    game.files.add(
        "/settings.json",
        run({"import", "/game", "--scene", "cave", "--set", "render-scale=0.5", "--settings"}).out);
    game.files.add("/frame.json", run({"import", "/settings.json"}).out);
    EXPECT_EQ(total({"/settings.json"}), cave);
    EXPECT_EQ(total({"/frame.json"}), cave);
    EXPECT_THAT(report({"/frame.json"})["notes"].dump(), HasSubstr("derived from settings"));
}

TEST_F(ProjectCommands, TheOverviewIsEverySceneAtEveryLevelAsAnalyzePricesIt) {
    const Bytes limit = total({"/game", "--quality", "Low", "--scene", "Harbor"});
    const json cells = report({"sweep", "/game", "--limit", std::to_string(limit) + " B"})["cells"];
    std::vector<std::string> fitting;
    ASSERT_EQ(cells.size(), 6U);
    for (const json& cell : cells) {
        EXPECT_EQ(cell["totals"]["total_bytes"],
                  total({"/game", "--quality", cell["quality"], "--scene", cell["scene"]}));
        if (cell["fits"])
            fitting.push_back(scene_name(cell["scene"].get<std::string>()) + ' ' +
                              cell["quality"].get<std::string>());
    }
    EXPECT_THAT(fitting, ElementsAre("Harbor Low", "Menu Low"));
}

TEST_F(ProjectCommands, ACellsSettingsCanBeGivenToSetAsTheyStand) {
    const json cells = report({"sweep", "/game", "--set", "ssao=off,on", "--msaa", "1,4", "--platform",
                               "quest,ios-metal"})["cells"];
    ASSERT_EQ(cells.size(), 8U);
    for (const json& cell : cells) {
        std::vector<std::string> words{"/game", "--platform", cell["platform"]};
        for (const auto& entry : cell["set"].items())
            words.insert(words.end(),
                         {"--set", entry.key() + '=' +
                                       (entry.value().is_string() ? entry.value().get<std::string>()
                                                                  : entry.value().dump())});
        EXPECT_EQ(cell["totals"]["total_bytes"], total(words)) << cell["set"];
    }
}

TEST_F(ProjectCommands, DevicesWithOtherScreensEachGetTheirRawFigure) {
    for (const char* devices : {"mali-g78,quest-3", "mali-g78,Galaxy A15"}) {
        Inputs inputs(game.files);
        SweepRequest request{{inputs.open("/game")}};
        std::istringstream names(devices);
        for (std::string name; std::getline(names, name, ',');) request.devices.push_back(load_device(name));
        const Sweep sweep = run_sweep(request).sweep;
        EXPECT_THAT(sweep_matrices(sweep).front().cells, ElementsAre(ElementsAre(0U), ElementsAre(1U)))
            << devices;
        EXPECT_THAT(shared_settings_text(sweep, sweep.cells.front()), testing::Not(HasSubstr("2400x1080")));
    }
}

TEST_F(ProjectCommands, ASceneThatCannotBeReadLeavesTheOtherCellsStanding) {
    game.replace("Assets/Scenes/Cave.unity", "--- !u!", "<<<<<<< HEAD\n--- !u!");
    const json cells = report({"sweep", "/game"})["cells"];
    EXPECT_TRUE(cells[0]["rejected"].is_null());
    EXPECT_EQ(cells[2]["scene"], "Assets/Scenes/Cave.unity");
    EXPECT_THAT(cells[2]["rejected"].get<std::string>(), HasSubstr("conflict"));
}

TEST_F(ProjectCommands, EachValueOfASettingCostsWhatSettingItCosts) {
    Inputs inputs(game.files);
    const Scenario scenario{inputs.open("/game")};
    std::size_t tried = 0;
    for (const json& setting : json::parse(settings_report_json(run_settings({scenario})))
                                   .at("settings")
                                   .get<std::vector<json>>()) {
        if (setting["name"] == "msaa") {
            EXPECT_EQ(setting["file"], "Assets/Settings/High.asset");
            EXPECT_EQ(setting["line"], 18);
        }
        if (setting["others"].empty() || !setting["others"][0]["rejected"].is_null()) continue;
        const json& other = setting["others"][0];
        const Built built = scenario.build(
            {{"set", setting["name"].get<std::string>() + '=' + other["words"].get<std::string>()}});
        EXPECT_EQ(price_shipped(built.frame).bill.totals.total_bytes, other["total_bytes"])
            << setting["name"];
        ++tried;
    }
    EXPECT_GT(tried, 40U);
}

TEST_F(ProjectCommands, AnImportedExportStillSaysWhatItRanWith) {
    // The second has a value of a newer URP, which makes its settings unreadable.
    for (const auto& [asset, told] :
         {std::pair{R"({"m_MSAA": 4})", "MSAA went from 2x to 4x"},
          {R"({"m_UpscalingFilter": 9})", "settings that it ran with are left out"}}) {
        json exported =
            json::parse(R"({"version": 1, "name": "Harbor", "settings": {"version": 1, "urp": "17.5"},
            "textures": [{"name": "Screen", "format": "RGBA8", "backbuffer": true}],
            "passes": [{"name": "Draw", "color": ["Screen"]}]})");
        exported["settings"]["asset"] = json::parse(asset);
        game.files.add("/export.json", exported.dump());
        const std::string imported = run({"import", "/export.json"}).out;
        EXPECT_EQ(json::parse(imported).at("settings"), exported["settings"]);
        game.files.add("/imported.json", imported);
        EXPECT_THAT(run({"diff", "/game", "/imported.json"}).out + run({"/imported.json"}).out,
                    HasSubstr(told));
        EXPECT_EQ(run({"import", "/imported.json"}).out, imported);
    }
}

TEST_F(ProjectCommands, APlanToFitComesWithItsPatch) {
    const Bytes limit = total({"/game"}) - 1;
    Inputs inputs(game.files);
    const AdviceReport advice =
        run_advice({{inputs.open("/game")}}, {.limit = Amount{limit}, .patch_files = {"fit.patch"}}).report;
    EXPECT_LE(advice.fit->fit.plans.at(0).total_bytes, limit);
    EXPECT_THAT(advice.fit->patch.value().text, HasSubstr("+++ b/Assets/"));
}

TEST_F(ProjectCommands, RefusesWhatASourceCannotHonour) {
    game.files.add("/direct.json", direct_settings).add_folder("/empty");
    game.files.add("/frame.json", run({"import", "/direct.json"}).out);
    const std::vector<std::pair<std::vector<std::string>, const char*>> cases = {
        {{"/direct.json", "--quality", "Low"}, "this is a settings file"},
        {{"sweep", "/frame.json", "--scene", "Cave"}, "finished frame"},
        {{"settings", "/frame.json"}, "has no settings"},
        {{"import", "/game", "--settings", "--without", "*Bloom*"}, "cannot hold it"},
        {{"/game", "--platform", "desktop"}, "is not known"},
        {{"/game", "--set", "render-scal=1"}, R"(Did you mean "render-scale"?)"},
        {{"/game", "--set", "hdr"}, "NAME=VALUE"},
        {{"sweep", "/game", "--scene", "Cav"}, R"(Did you mean "Cave"?)"},
        {{"sweep", "/game", "--limit", "60"}, "has no unit"},
        {{"/game/Assets/Scenes/Cave.unity"}, "Name the project's folder"},
        {{"/empty"}, "holds no Unity project"},
    };
    for (const auto& [words, message] : cases) {
        const Run result = run(words);
        EXPECT_EQ(result.status, 2) << message;
        EXPECT_THAT(result.err, HasSubstr(message));
    }
}

}  // namespace
}  // namespace tilecost
