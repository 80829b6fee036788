#include "tests/analyzer/importers/unity_project/unity_text.hpp"

namespace tilecost::unity::text {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const Selection in_menu{.scene = "Menu"};

TEST(ProjectPrefabs, AValueKeepsTheLineThatWins) {
    const Game game;
    const auto place = [&](const char* scene, const char* path) {
        const Place found = game.resolve({.scene = scene}).source.places.at(path);
        return fmt::format("{}:{}", Game::path(found.file), found.position.line);
    };
    EXPECT_EQ(place("Harbor", "asset.m_MSAA"), game.line_of(high, "m_MSAA"));
    EXPECT_EQ(place("Harbor", "camera.m_Antialiasing"), game.line_of(rig, "m_Antialiasing"));
    EXPECT_EQ(place("Cave", "camera.m_Antialiasing"), game.line_of(cave, "value: 1"));
    EXPECT_EQ(place("Cave", "volume.Bloom.intensity"), game.line_of(glow, "m_Value: 0.6"));
}

TEST(ProjectPrefabs, TheOutermostOverrideWinsThroughAVariantAndANesting) {
    Game game;
    const std::string variant =
        game.add("Assets/Variant.prefab",
                 instance(-5000, game.guid(rig),
                          change(1203, "m_Antialiasing", "2") + change(1203, "m_StopNaN", "1")));
    const std::string nest =
        game.add("Assets/Nest.prefab", object(10, "Ship") + instance(70000, variant, "", 11));
    const std::int64_t data = ((1203 ^ -5000) & INT64_MAX) ^ 70000;
    game.add(menu,
             instance(1, nest, change(data, "m_Antialiasing", "3") + change(999, "m_Antialiasing", "1")));
    const urp::Camera camera = game.settings(in_menu).camera;
    EXPECT_EQ(camera.anti_aliasing, urp::AntiAliasing::Taa);
    EXPECT_TRUE(camera.stop_nans);
    EXPECT_TRUE(camera.post_processing);
}

TEST(ProjectPrefabs, ACameraCountsOnlyIfAllAboveItIsActive) {
    const std::string off = object(10, "Off", 0, "  m_IsActive: 0\n");
    const std::string rig_guid = Game().guid(rig);
    const std::string model(32, 'f');
    struct Case {
        const char* story;
        std::string objects;
        bool draws;
    };
    const std::vector<Case> cases = {
        {"placed", instance(50, rig_guid), true},
        {"root switched off", instance(50, rig_guid, change(1100, "m_IsActive", "0")), false},
        {"component switched off", instance(50, rig_guid, change(1202, "m_Enabled", "0")), false},
        {"under an inactive object", off + instance(50, rig_guid, "", 11), false},
        {"component removed",
         instance(50, rig_guid, "", 0, "    m_RemovedComponents:\n    - {fileID: 1202}\n"), false},
        {"parent removed", instance(50, rig_guid, "", 0, "    m_RemovedGameObjects:\n    - {fileID: 1100}\n"),
         false},
        {"on a model", instance(50, model) + stand_in(4, 60, 77, 50) + camera(70, "Eye", "", "", 60), true},
        {"on a model under an inactive object",
         off + instance(50, model, "", 11) + stand_in(4, 60, 77, 50) + camera(70, "Eye", "", "", 60), false},
        {"on an inactive model",
         instance(50, model, change(5, "m_Name", "Ship") + change(5, "m_IsActive", "0")) +
             stand_in(4, 60, 77, 50) + camera(70, "Eye", "", "", 60),
         false},
        {"its own ancestor", camera(70, "Eye", "", "", 71), false},
    };
    Game game;
    const std::string scene = game.read(menu);
    for (const Case& c : cases) {
        game.write(menu, scene + c.objects);
        EXPECT_EQ(game.settings(in_menu).other_cameras.size(), c.draws ? 1U : 0U) << c.story;
    }
}

TEST(ProjectCameras, AnOverrideStacksACameraOfAnotherInstance) {
    Game game;
    const std::string hud =
        game.add("Assets/Hud.prefab", camera(10, "Hud #2", "  m_CameraType: 1\n  m_ClearDepth: 0\n"));
    game.add(menu, camera(20, "In no stack", "  m_CameraType: 1\n") + instance(50, hud) +
                       stand_in(20, 51, 12, 50) +
                       instance(60, game.guid(rig),
                                change(1203, "m_Cameras.Array.data[1]", "", 51) +
                                    change(1203, "m_Cameras.Array.size", "2")));
    const urp::Settings settings = game.settings(in_menu);
    ASSERT_EQ(settings.overlays.size(), 1U);
    EXPECT_EQ(settings.overlays[0].camera.name, "Hud #2");
    EXPECT_FALSE(settings.overlays[0].camera.clear_depth);
    EXPECT_FALSE(settings.overlays[0].renderer);
    EXPECT_TRUE(settings.other_cameras.empty());
}

TEST(ProjectCameras, OneThatDrawsIntoATextureHasItsSizeAndIsNotTheMainOne) {
    Game game;
    const std::string texture =
        game.add("Assets/Map.renderTexture", component(84, 8400000, 0, "  m_Width: 512\n  m_Height: 128\n"));
    game.add(menu, camera(10, "Map", "",
                          fmt::format("  m_Depth: -9\n  m_TargetTexture: {{fileID: 8400000, guid: {}}}\n",
                                      texture)) +
                       camera(20, "Late", "  m_RendererIndex: 7\n", "  m_Depth: 5\n") +
                       camera(30, "Early", "", "  m_Depth: 1\n"));
    const urp::Settings settings = game.settings(in_menu);
    EXPECT_EQ(settings.camera.name, "Early");
    ASSERT_EQ(settings.other_cameras.size(), 2U);
    EXPECT_EQ(settings.other_cameras[0].camera.target_width, 512U);
    EXPECT_EQ(settings.other_cameras[0].camera.target_height, 128U);
    EXPECT_FALSE(settings.other_cameras[1].renderer) << "an index out of range is the default renderer";
}

TEST(ProjectCameras, ASceneWithoutOneBorrowsTheFirstScenes) {
    Game game;
    game.add(menu, light(10, 1, 1));
    const urp::SourcedSettings source = game.resolve(in_menu).source;
    EXPECT_TRUE(source.settings.camera.post_processing);
    EXPECT_EQ(source.settings.volume.bloom_intensity, 0);
    EXPECT_EQ(source.settings.scene.main_light_shadows, 1U);
    EXPECT_THAT(source.assumptions, says("that of Assets/Scenes/Harbor.unity"));
}

TEST(ProjectCameras, AGuessedOneIsNoReasonToRefuseTheProject) {
    Game game;
    const std::string_view renderer = "Assets/Settings/Low_Renderer.asset";
    game.replace("Assets/Settings/Low.asset", "m_RenderScale: 0.8", "m_RenderScale: 1");
    game.replace("ProjectSettings/ProjectVersion.txt", "6000.5", "6000.0");
    game.replace(renderer, "m_CopyDepthMode: 1", "m_CopyDepthMode: 2");
    game.replace(renderer, "m_RendererFeatures: []", "m_RendererFeatures:\n  - {fileID: 7}");
    game.append(renderer, script(7, 0, "a1614fc811f8f184697d9bee70ab9fe5", "  m_Settings: {technique: 2}\n"));
    EXPECT_FALSE(game.settings({.quality = "Low", .scene = "Menu"}).camera.post_processing)
        << "a real camera stays as it is";
    for (const std::string_view scene : {harbor, cave, menu}) game.add(scene, light(10, 1, 1));
    EXPECT_FALSE(game.settings({.quality = "High"}).camera.post_processing);
    const urp::SourcedSettings source = game.resolve({.quality = "Low"}).source;
    EXPECT_TRUE(source.settings.camera.post_processing);
    EXPECT_THAT(source.assumptions, says("taken to have Post Processing on"));
}

TEST(ProjectCameras, OneInAnAbsentPrefabIsUnpricedUnlessThePackageCacheHasIt) {
    Game game;
    const std::string guid = game.guid(rig);
    const std::string prefab = game.read(rig);
    game.files.remove(Game::path(rig));
    EXPECT_THAT(game.resolve({.scene = "Cave"}).source.unpriced,
                ElementsAre(testing::Field(&urp::Unpriced::name, "PlayerRig")));
    game.write("Library/PackageCache/com.rig@1a2b/Rig.prefab", prefab);
    game.write("Library/PackageCache/com.rig@1a2b/Rig.prefab.meta", "guid: " + guid + "\n");
    EXPECT_TRUE(game.resolve({.scene = "Cave"}).source.unpriced.empty());
    EXPECT_EQ(game.settings({.scene = "Cave"}).camera.anti_aliasing, urp::AntiAliasing::Fxaa);
}

TEST(ProjectVolumes, BlendByPriorityWeightAndLayer) {
    Game game;
    const std::string half = game.add(
        "Assets/Half.asset", bloom_profile(parameter("intensity", 2) + parameter("maxIterations", 3) +
                                           parameter("downscale", 1) + parameter("filter", 2, 0)));
    const std::string off =
        game.add("Assets/Off.asset", bloom_profile("  active: 0\n" + parameter("intensity", 0)));
    const std::string huge = game.add("Assets/Huge.asset", bloom_profile(parameter("intensity", 99)));
    game.append(harbor, volume(1000, half, "  priority: 5\n  weight: 0.5\n") +
                            volume(1010, off, "  priority: 6\n") + volume(1020, huge, "  priority: -1\n") +
                            volume(1030, huge, "  priority: 9\n", 5) +
                            volume(1040, huge, "  priority: 9\n  weight: 0\n") +
                            volume(1050, huge, "  priority: 9\n  isGlobal: 0\n"));
    const urp::SourcedSettings source = game.resolve().source;
    EXPECT_DOUBLE_EQ(source.settings.volume.bloom_intensity, 0.6 + (2 - 0.6) / 2);
    EXPECT_EQ(source.settings.volume.bloom_iterations, 4U) << "halfway from 6 to 3, truncated";
    EXPECT_TRUE(source.settings.volume.bloom_quarter);
    EXPECT_EQ(source.settings.volume.bloom_filter, urp::BloomFilter::Gaussian);
    EXPECT_THAT(source.unpriced, ElementsAre(testing::Field(&urp::Unpriced::why, HasSubstr("local volume"))));
}

TEST(ProjectVolumes, TellOfGradingThatTheSettingsLack) {
    const auto has_other = [](const char* guid, const std::string& fields) {
        Game game;
        game.replace(glow, "  components:\n", "  components:\n  - {fileID: 7}\n");
        game.append(glow, script(7, 0, guid, fields));
        return game.resolve().source.has_other_effects;
    };
    const char* white_balance = "221518ef91623a7438a71fef23660601";
    const char* lift_gamma_gain = "5485954d14dfb9a4c8ead8edb0ded5b1";
    EXPECT_TRUE(has_other(white_balance, parameter("tint", 5)));
    EXPECT_FALSE(has_other(white_balance, parameter("tint", 5, 0) + parameter("temperature", 0)));
    EXPECT_TRUE(
        has_other(lift_gamma_gain, "  gain: {m_OverrideState: 1, m_Value: {x: 1, y: 1, z: 1, w: 0.2}}\n"));
    EXPECT_FALSE(
        has_other(lift_gamma_gain, "  gain: {m_OverrideState: 1, m_Value: {x: 1, y: 1, z: 1, w: 0}}\n"));
    EXPECT_TRUE(has_other("0123", parameter("fog", 0)));
}

TEST(ProjectLights, TheSunComesBeforeTheBrightestAndBakedOnesCountOnlyBeforeTheBake) {
    Game game;
    game.append(harbor, light(1000, 1, 1, "  m_Intensity: 3\n") + light(1010, 2, 2, "  m_Lightmapping: 2\n") +
                            light(1020, 0, 2, "  m_Intensity: 0\n"));
    EXPECT_EQ(game.settings().scene.main_light_shadows, 1U);
    EXPECT_EQ(game.settings().scene.shadowed_point_lights, 1U);
    EXPECT_EQ(game.settings().scene.shadowed_spot_lights, 0U);
    game.replace(harbor, "m_Sun: {fileID: 0}", "m_Sun: {fileID: 102}");
    game.append(
        harbor,
        component(157, 2000, 0,
                  "  m_LightingDataAsset: {fileID: 112000000, guid: 12345678901234567890123456789012}\n"));
    EXPECT_EQ(game.settings().scene.main_light_shadows, 2U);
    EXPECT_EQ(game.settings().scene.shadowed_point_lights, 0U);
}

TEST(ProjectLights, SortingLayersAreCountedFromTheBack) {
    Game game;
    game.replace(high_renderer, "de640fe3d0db1804a85f9fc8f5cadab6", "11145981673336645838492a2d98e247");
    game.replace(high_renderer, "m_RenderingMode: 0", "m_CameraSortingLayersTextureBound: -2");
    game.add("ProjectSettings/TagManager.asset",
             component(78, 1, 0,
                       "  m_SortingLayers:\n  - uniqueID: 7\n  - uniqueID: 0\n  - uniqueID: 4294967294\n"));
    game.append(menu, object(1000, "Torch") + script(1002, 1000, "073797afb82c5a1438f328866b10b3f0",
                                                     "  m_ApplyToSortingLayers: feffffff0700000009000000\n"));
    const urp::Settings settings = game.settings(in_menu);
    EXPECT_EQ(settings.scene.sorting_layers, 3U);
    EXPECT_EQ(settings.renderer.sorting_layer_bound, 2);
    EXPECT_FALSE(settings.renderer.post_processing);
    EXPECT_THAT(*settings.scene.lights_2d.at(0).layers, ElementsAre(0, 2));
}

}  // namespace
}  // namespace tilecost::unity::text
