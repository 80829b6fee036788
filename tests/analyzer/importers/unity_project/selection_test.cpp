#include <map>

#include "tests/analyzer/importers/unity_project/unity_text.hpp"

namespace tilecost::unity::text {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

TEST(FindProject, TakesItsTopTheOneBelowOrTheOneAbove) {
    Game game;
    game.files.add("/other/notes.txt", "");
    EXPECT_EQ(find_project(game.files, "/game"), "/game");
    EXPECT_EQ(find_project(game.files, "/"), "/game");
    EXPECT_EQ(find_project(game.files, "game/Assets/Scenes"), "game");
    EXPECT_EQ(find_project(game.files, "/other"), std::nullopt);
    game.files.add("/other/二/ProjectSettings/ProjectVersion.txt", "");
    EXPECT_THAT([&] { find_project(game.files, "/"); },
                testing::ThrowsMessage<InputError>(HasSubstr("/game, /other/二")));
}

TEST(ProjectSelection, MatchesNamesPathsAndGlobs) {
    Game game;
    // The file's name is decomposed, as a Mac may store it.
    game.add("Assets/テスト/カ\u3099ーデン.unity", camera(10, "Eye"));
    game.add("Assets/Old/Cave.unity", camera(10, "Eye"));
    const Project project(game.files, Game::top);
    const auto scenes = [&](const char* typed) { return project.scenes({.scene = typed}); };
    EXPECT_THAT(scenes(""), ElementsAre(harbor, cave, menu));
    for (const char* typed : {"Cave", "cave", "Cave.unity", "Scenes/Cave", "Assets\\Scenes\\Cave.unity",
                              "game/Assets/Scenes/Cave.unity"})
        EXPECT_THAT(scenes(typed), ElementsAre(cave)) << typed;
    EXPECT_THAT(scenes("C*"), ElementsAre(cave, "Assets/Old/Cave.unity"));
    EXPECT_THAT(scenes("Assets/Old/*"), ElementsAre("Assets/Old/Cave.unity"));
    EXPECT_EQ(scenes("ガーデン").size(), 1U);
    EXPECT_EQ(project.resolve({.quality = "low"}).picked.quality, "Low");
    EXPECT_THAT(game.refusal({.scene = "Harbour"}), HasSubstr("Did you mean \"Harbor\"?"));
    EXPECT_THAT(game.refusal({.quality = "Hihg"}), HasSubstr("\"High\""));
    EXPECT_THAT(game.refusal({.scene = "C*"}), HasSubstr("more than one scene"));
}

TEST(ProjectSelection, LevelsFollowTheTarget) {
    Game game;
    game.replace(quality, "[]\n  m_PerPlatform", "\n    - Android\n  m_PerPlatform");
    const Project project(game.files, Game::top);
    EXPECT_THAT(project.qualities({}), ElementsAre("Low"));
    EXPECT_THAT(project.qualities({urp::Target::IosMetal}), ElementsAre("Low", "High"));
    EXPECT_EQ(project.resolve({}).picked.quality, "Low");
    EXPECT_THAT(project.resolve({}).source.assumptions,
                says("leave out their default quality level, \"High\""));
    EXPECT_THAT(project.resolve({.quality = "High"}).source.assumptions, says("leave out the quality level"));
}

TEST(ProjectSelection, ALevelWhoseAssetIsGoneUsesTheDefaultOne) {
    Game game;
    game.files.remove(Game::path("Assets/Settings/Low.asset"));
    const urp::SourcedSettings source = game.resolve({.quality = "Low"}).source;
    EXPECT_EQ(source.settings.asset.msaa, 2U);
    EXPECT_THAT(source.assumptions, says("\"Low\" is not in the folder"));
}

TEST(ProjectSelection, AListedSceneIsFoundByItsGuidOrElseWarnedOf) {
    Game game;
    game.replace(build, "Scenes/Cave.unity", "Scenes/Renamed.unity");
    game.files.remove(Game::path(harbor));
    const Project project(game.files, Game::top);
    EXPECT_THAT(project.scenes({}), ElementsAre(cave, menu));
    EXPECT_THAT(project.warnings({}), ElementsAre(HasSubstr("Harbor.unity")));
}

TEST(ProjectSelection, TheEditorPicksTheRules) {
    struct Case {
        const char* editor;
        bool compatibility;
        urp::Version rules;
        const char* note;
    };
    for (const Case& c : {Case{"2022.3.5f1", false, urp::Version::Urp170, "after an upgrade"},
                          {"6000.0.1f1", true, urp::Version::Urp170, "Compatibility Mode on"},
                          {"6000.2.1f1", false, urp::Version::Urp170, "nearest"},
                          {"6000.3.1f1", true, urp::Version::Urp173, nullptr},
                          {"6000.4.0b2", false, urp::Version::Urp173, "nearest"},
                          {"6000.10.0f1", false, urp::Version::Urp175, "nearest"}}) {
        Game game;
        game.write("ProjectSettings/ProjectVersion.txt", fmt::format("m_EditorVersion: {}\r\n", c.editor));
        game.append("Assets/Settings/GlobalSettings.asset",
                    fmt::format("    - type: {{class: RenderGraphSettings}}\n      data:\n        "
                                "m_EnableRenderCompatibilityMode: {:d}\n",
                                c.compatibility));
        const urp::SourcedSettings source = game.resolve().source;
        EXPECT_EQ(source.settings.version, c.rules) << c.editor;
        ASSERT_EQ(source.assumptions.size(), c.note != nullptr ? 1U : 0U) << c.editor;
        if (c.note != nullptr) {
            EXPECT_THAT(source.assumptions[0], HasSubstr(c.note));
        }
    }
}

TEST(ProjectSelection, ThePlatformIsAndroidsFirstApiOrItsHeadset) {
    Game game;
    EXPECT_EQ(game.settings().target, urp::Target::AndroidVulkan);
    game.replace("ProjectSettings/ProjectSettings.asset", "150000000b000000", "0b00000015000000");
    EXPECT_EQ(game.settings().target, urp::Target::AndroidGles);

    const std::string loader =
        game.add("Assets/XR/Open XR Loader.asset", script(11400000, 0, "1", "  m_Name: Open XR Loader\n"));
    const std::string by_target =
        script(11400000, 0, "1", "  Keys: 0100000007000000\n  Values:\n  - {fileID: 0}\n  - {fileID: 5}\n");
    const std::string general = game.add(
        "Assets/XR/General.asset",
        by_target + script(5, 0, "1", "  m_LoaderManagerInstance: {fileID: 6}\n") +
            script(6, 0, "1", fmt::format("  m_Loaders:\n  - {{fileID: 11400000, guid: {}}}\n", loader)));
    const std::string open_xr =
        game.add("Assets/XR/OpenXR.asset", by_target + script(5, 0, "1", "  m_renderMode: 0\n"));
    game.replace(build, " {}",
                 fmt::format("\n    com.unity.xr.management.loader_settings: {{fileID: 11400000, guid: {}}}\n"
                             "    com.unity.xr.openxr.settings4: {{fileID: 11400000, guid: {}}}",
                             general, open_xr));
    EXPECT_EQ(game.settings().target, urp::Target::Quest);
    EXPECT_FALSE(game.settings().xr.multiview);
    EXPECT_EQ(game.settings({urp::Target::AndroidVulkan}).target, urp::Target::AndroidVulkan);
}

TEST(ProjectSelection, ABuildProfileReplacesScenesLevelsAndPlayer) {
    Game game;
    const auto built_in = [](int id, int script_id, std::string_view fields) {
        return component(
            114, id, 0,
            fmt::format("  m_Script: {{fileID: {}, guid: 0000000000000000e000000000000000, type: 0}}\n{}",
                        script_id, fields));
    };
    const std::string profile =
        built_in(-3, 15010, "  m_DefaultQualityLevel: Low\n  m_QualityLevels:\n  - Low\n") +
        built_in(11400000, 15003,
                 "  m_BuildTarget: 9\n  m_OverrideGlobalSceneList: 1\n  m_Scenes:\n  - m_enabled: 1\n    "
                 "m_path: Assets/Scenes/Menu.unity\n"
                 "  m_PlayerSettingsYaml:\n    m_Settings:\n    - line: '| PlayerSettings:'\n    - line: '|  "
                 " m_ActiveColorSpace: 0'\n");
    game.add("Assets/Settings/Build Profiles/Demo.asset", profile);
    game.add("Assets/Elsewhere.asset", profile);
    EXPECT_THAT(game.resolve().source.assumptions, says("--profile picks one: Demo."));
    for (const char* name : {"demo", "Elsewhere"}) {
        const Resolved resolved = game.resolve({.profile = name});
        EXPECT_EQ(resolved.picked.target, urp::Target::IosMetal);
        EXPECT_EQ(resolved.picked.quality, "Low");
        EXPECT_EQ(resolved.picked.scene, menu);
        EXPECT_FALSE(resolved.source.settings.player.linear);
    }
    EXPECT_THAT(game.refusal({urp::Target::AndroidVulkan, "", "", "Demo"}), HasSubstr("is for iOS"));
}

TEST(ProjectSelection, OtherPipelinesAreRefusedByNameWithAWayOn) {
    const auto refusal = [](std::string_view file, std::string_view from, std::string_view to) {
        Game game;
        game.replace(file, from, to);
        return game.refusal();
    };
    const char* urp_script = "bf2edee5c58d82540a51f03df9d42094";
    EXPECT_THAT(refusal(high, urp_script, "0cf1dab834d4ec34195b920ea7bbf9ec"),
                AllOf(HasSubstr("HDRP"), HasSubstr("RenderDoc")));
    EXPECT_THAT(refusal(high, urp_script, std::string(32, '7')), HasSubstr("custom render pipeline"));
    EXPECT_THAT(refusal("Packages/manifest.json", "universal", "core"),
                AllOf(HasSubstr("Built-in"), HasSubstr("not installed")));
}

class CountedFiles : public MemoryFiles {
  public:
    explicit CountedFiles(const MemoryFiles& files) : MemoryFiles(files) {}
    [[nodiscard]] std::unique_ptr<ByteSource> open_bytes(const std::string& path) const override {
        ++counts[path];
        return MemoryFiles::open_bytes(path);
    }
    [[nodiscard]] std::vector<FolderEntry> list(const std::string& folder) const override {
        ++counts[folder];
        return MemoryFiles::list(folder);
    }
    mutable std::map<std::string, int> counts;
};

TEST(ProjectSelection, AnOverviewOpensOnlyWhatTheChainLeadsToAndEachOnce) {
    Game game;
    game.add("Assets/Unused.prefab", "<<<<<<< HEAD\n");
    game.add("Assets/Unused.asset", "<<<<<<< HEAD\n");
    game.add("Library/Unused.asset", "");
    game.add("Assets/Samples~/Unused.unity", "");
    const CountedFiles files(game.files);
    const Project project(files, Game::top);
    for (const std::string& level : project.qualities({})) {
        for (const std::string& scene : project.scenes({}))
            (void)project.resolve({.quality = level, .scene = scene});
    }
    EXPECT_EQ(files.counts.at(Game::path(rig)), 1);
    for (const auto& count : files.counts) {
        EXPECT_THAT(count.first, testing::Not(testing::AnyOf(testing::EndsWith("Unused.prefab"),
                                                             testing::EndsWith("Unused.asset"),
                                                             HasSubstr("Library"), HasSubstr("~"))));
        if (files.kind(count.first) == FileKind::File) {
            EXPECT_EQ(count.second, 1) << count.first;
        }
    }
}

}  // namespace
}  // namespace tilecost::unity::text
