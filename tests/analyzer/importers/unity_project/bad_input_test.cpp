#include "tests/analyzer/importers/unity_project/unity_text.hpp"

namespace tilecost::unity::text {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

TEST(BadProject, EachKindOfFileNamesAConflictAPointerAndBinaryData) {
    const std::vector<std::string_view> yaml_files = {harbor, rig, high, high_renderer, glow, quality, build};
    std::vector<std::string_view> text_files = yaml_files;
    text_files.insert(text_files.end(), {"Packages/manifest.json", "ProjectSettings/ProjectVersion.txt",
                                         "Assets/Settings/High.asset.meta"});
    const Game sound;
    for (const std::string_view name : text_files) {
        Game game = sound;
        game.replace(name, "\n", "\n<<<<<<< HEAD\n");
        EXPECT_THAT(game.refusal(), AllOf(StartsWith(Game::path(name) + ":2"), HasSubstr("merge conflict")));
        game.write(name, "version https://git-lfs.github.com/spec/v1\noid sha256:12\nsize 9\n");
        EXPECT_THAT(game.refusal(), AllOf(StartsWith(Game::path(name) + ":1"), HasSubstr("git lfs pull")));
    }
    for (const std::string_view name : yaml_files) {
        Game game = sound;
        game.write(name, std::string("\0\0\0\x16"
                                     "6000.5",
                                     10));
        EXPECT_THAT(game.refusal(), AllOf(StartsWith(Game::path(name)), HasSubstr("Force Text")));
    }
}

TEST(BadProject, ACutFileIsNotPricedAsIfItWereWhole) {
    struct Case {
        std::string_view file;
        std::string_view cut_before;
    };
    const Game sound;
    for (const Case& c : {Case{high, "%YAML"},
                          {high, "--- !u!"},
                          {high, "SAA: 2"},
                          {high, "\n  m_RenderScale"},
                          {high, "}\n  m_DefaultRendererIndex"},
                          {high_renderer, "--- !u!114 &41"},
                          {glow, "--- !u!114 &5200000000000000002"},
                          {rig, "--- !u!114"},
                          {rig, "MonoBehaviour"},
                          {harbor, "  m_SourcePrefab"},
                          {harbor, "01 &900"}}) {
        Game game = sound;
        game.write(c.file, game.read(c.file).substr(0, game.read(c.file).find(c.cut_before)));
        EXPECT_THAT(game.refusal(), AllOf(StartsWith(Game::path(c.file) + ":"), HasSubstr("cut short")))
            << c.cut_before;
    }
}

TEST(BadProject, ACutAtALinesEndIsToldByWhatUnityAlwaysWrites) {
    Game game;
    game.replace(quality, "  - name: Low\n", "  - name: Low\n    pixelLightCount: 1\n");
    game.replace(rig, "  m_Children:\n", "  m_Children:\n  - {fileID: 77}\n");
    EXPECT_EQ(game.refusal(), "not refused") << "a child that a merge lost";
    for (const auto& cut : {std::pair(quality, "  - name: High"), std::pair(rig, "--- !u!1 &1200")}) {
        Game changed = game;
        changed.write(cut.first, game.read(cut.first).substr(0, game.read(cut.first).find(cut.second)));
        EXPECT_THAT(changed.refusal(), AllOf(StartsWith(Game::path(cut.first)), HasSubstr("cut short")));
    }
}

TEST(BadProject, AUrpAssetThatIsCutAtAnyLineIsRefused) {
    Game game;
    // As Unity writes it, with keys of old versions before the last setting.
    game.replace(high, "  m_VolumeProfile:", "  m_ShadowType: 1\n  m_VolumeProfile:");
    const std::string whole = game.read(high);
    for (std::size_t end = whole.find('\n'); end + 1 < whole.size(); end = whole.find('\n', end + 1)) {
        game.write(high, whole.substr(0, end + 1));
        EXPECT_NE(game.refusal(), "not refused") << game.read(high);
    }
    EXPECT_THAT(game.refusal(), AllOf(StartsWith(Game::path(high)), HasSubstr("cut short")));
    // Before Unity 6 it has no profile.
    game.write(high, game.read(high) + "  m_ShadowCascades: 0\n");
    EXPECT_EQ(game.refusal(), "not refused");
}

TEST(BadProject, ABadValueGetsItsLine) {
    for (const char* line : {"m_MSAA: 3", "m_MSAA: four", "m_MSAA: NaN", "m_MSAA: [", "m_MSAA: \xFF"}) {
        Game game;
        game.replace(high, "m_MSAA: 2", line);
        // An open bracket is found where the next line fails to continue it.
        EXPECT_THAT(game.refusal(),
                    StartsWith(line[8] == '[' ? Game::path(high) : game.line_of(high, "m_MSAA")))
            << line;
    }
    Game game;
    game.replace(high, "m_MSAA: 2", "m_MSAA: " + std::string(100, '[') + std::string(100, ']'));
    EXPECT_THAT(game.refusal(), HasSubstr("more than 64 levels"));
}

TEST(BadProject, APrefabThatContainsItselfIsNamedWithTheWayRound) {
    Game game;
    game.append(rig, instance(5000, game.add("Assets/Boat.prefab", instance(1, game.guid(rig)))));
    EXPECT_THAT(game.refusal(),
                AllOf(StartsWith(game.line_of("Assets/Boat.prefab", "m_SourcePrefab")),
                      HasSubstr("PlayerRig.prefab > Assets/Boat.prefab > Assets/Prefabs/PlayerRig.prefab")));
}

TEST(BadProject, PrefabsMayMultiplyAndNestOnlySoFar) {
    const auto nested = [](const std::string& innermost, int levels, int copies) {
        Game game;
        std::string guid = game.add("Assets/P0.prefab", innermost);
        for (int level = 1; level <= levels; ++level) {
            std::string instances;
            for (int i = 0; i < copies; ++i) instances += instance((level * 100 + i) << 8, guid);
            guid = game.add(fmt::format("Assets/P{}.prefab", level), instances);
        }
        game.append(harbor, instance(5000, guid));
        return game;
    };
    EXPECT_EQ(nested(light(1, 2, 1), 2, 10).settings().scene.shadowed_point_lights, 100U);
    EXPECT_EQ(nested(object(1, "Tree"), 6, 10).refusal(), "not refused");
    EXPECT_THAT(nested(object(1, "Tree"), 20, 10).refusal(),
                HasSubstr("more than 10000000 prefab instances"));
    EXPECT_THAT(nested(light(1, 2, 1), 20, 10).refusal(),
                HasSubstr("more than 250000 cameras, lights and volumes"));
    EXPECT_THAT(nested(camera(1, "Eye"), 3, 7).refusal(), HasSubstr("more than 256 active cameras"));
    EXPECT_THAT(nested(object(1, "Tree"), 70, 1).refusal(),
                HasSubstr("more than 64 levels of nested prefabs"));
}

TEST(BadProject, NoLinkOrPathLeadsRoundOrOut) {
    Game game;
    game.files.add("/outside/Secret.unity", game.read(menu));
    game.files.add_link("/game/Assets/Scenes/Up", "..")
        .add_link("/game/Assets/Self", "Self")
        .add_link("/game/Assets/Out", "/outside");
    EXPECT_THAT(game.resolve().source.assumptions,
                AllOf(says("Assets/Scenes/Up is a symbolic link in a loop"),
                      says("Assets/Self is a symbolic link that leads nowhere"),
                      says("Assets/Out is a symbolic link that leaves the project")));
    EXPECT_THAT(game.refusal({.scene = "Secret"}), HasSubstr("no scene"));
    game.files.add_link(Game::path(cave), "/outside/Secret.unity");
    EXPECT_THAT(game.refusal({.scene = "Cave"}),
                AllOf(StartsWith(Game::path(cave)), HasSubstr("out of the project")));
    game.files.add_link(Game::path(rig), "PlayerRig.prefab");
    EXPECT_THAT(game.refusal(), AllOf(StartsWith(Game::path(rig)), HasSubstr("in a loop")));
    game.replace(build, "  m_configObjects",
                 "  - enabled: 1\n    path: Assets/../../outside/Secret.unity\n  m_configObjects");
    EXPECT_THAT(game.refusal(),
                AllOf(StartsWith(game.line_of(build, "Secret")), HasSubstr("leaves the project")));
}

TEST(ProjectText, AFilePackageMayLieOutside) {
    Game game;
    for (const char* ending : {"", ".meta"}) {
        const std::string name = fmt::format("{}{}", rig, ending);
        game.write(fmt::format("../tools/Rig.prefab{}", ending), game.read(name));
        game.files.remove(Game::path(name));
    }
    game.write("../tools/package.json", "{}");
    game.replace("Packages/manifest.json", "\"com.unity", "\"com.tools\": \"file:../../tools\", \"com.unity");
    EXPECT_EQ(game.resolve().source.places.at("camera.m_HDR").file, "../tools/Rig.prefab");
}

TEST(ProjectText, LineEndsMarksAndEscapesChangeNothing) {
    Game game;
    const urp::SourcedSettings plain = game.resolve({.scene = "Cave"}).source;
    game.replace(rig, "m_Name: Main Camera", "m_Name: \"M\\x61in\n    \\u0043amera\"");
    game.replace(high, "m_MSAA: 2", "m_MSAA: 2 # for now");
    for (const std::string_view name : {cave, rig, high, high_renderer, glow, quality, build,
                                        std::string_view("Assets/Settings/High.asset.meta")}) {
        std::string changed = "\xEF\xBB\xBF";
        for (const char c : game.read(name)) changed += c == '\n' ? "\r\n" : std::string(1, c);
        game.write(name, changed.ends_with("}\r\n") ? changed.substr(0, changed.size() - 2) : changed);
    }
    const urp::SourcedSettings changed = game.resolve({.scene = "Cave"}).source;
    EXPECT_EQ(changed.settings, plain.settings);
    EXPECT_EQ(changed.places.at("asset.m_MSAA").position, plain.places.at("asset.m_MSAA").position);
}

TEST(ProjectText, ObjectsThatBearOnNothingAreNotParsed) {
    Game game;
    const std::string mesh = component(43, 5000, 0, "  not: [yaml " + std::string(3'000'000, 'f') + "\n");
    game.replace(harbor, "--- !u!1001", mesh + "--- !u!1001");
    EXPECT_EQ(game.settings(), Game().settings());
}

}  // namespace
}  // namespace tilecost::unity::text
