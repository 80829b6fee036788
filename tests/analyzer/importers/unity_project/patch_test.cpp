#include "analyzer/importers/unity_project/patch.hpp"

#include <cstdio>
#include <sstream>

#include "model/urp/value_words.hpp"
#include "tests/analyzer/importers/unity_project/expected_projects.hpp"
#include "tests/analyzer/importers/unity_project/unity_text.hpp"

namespace tilecost::unity::text {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// As strict as `git apply`: every line of context, and every count, must be right.
void apply_unified_diff(const std::string& diff, test::ProjectCopy& copy) {
    std::vector<std::string> lines;
    std::istringstream stream(diff);
    for (std::string line; std::getline(stream, line);) {
        if (line.starts_with('\\'))
            lines.back().pop_back();
        else
            lines.push_back(line + '\n');
    }
    for (std::size_t at = 0; at < lines.size();) {
        ASSERT_TRUE(lines[at].starts_with("--- a/") && lines[at + 1].starts_with("+++ b/")) << lines[at];
        const std::string name = lines[at].substr(6, lines[at].find_first_of("\t\n") - 6);
        std::string text = copy.read(name);
        for (at += 2; at < lines.size() && lines[at].starts_with("@@");) {
            int old_first = 0, old_count = 0, new_first = 0, new_count = 0;
            ASSERT_EQ(std::sscanf(lines[at++].c_str(), "@@ -%d,%d +%d,%d @@", &old_first, &old_count,
                                  &new_first, &new_count),
                      4);
            std::string before, after;
            for (; old_count > 0 || new_count > 0; ++at) {
                const std::string& line = lines.at(at);
                if (line[0] != '+' && old_count-- > 0) before += line.substr(1);
                if (line[0] != '-' && new_count-- > 0) after += line.substr(1);
            }
            std::size_t offset = 0;
            while (--new_first > 0) offset = text.find('\n', offset) + 1;
            ASSERT_EQ(text.substr(offset, before.size()), before) << name;
            text.replace(offset, before.size(), after);
        }
        copy.write(name, text);
    }
}

/// Applies the patch, and holds what is then read to the changes that were not left out.
Patch patched(test::ProjectCopy& copy, const Selection& selection, const std::vector<urp::Entry>& changes) {
    const Project project(copy.files, Game::top);
    const Resolved resolved = project.resolve(selection);
    Patch patch = write_patch(project, resolved, changes);
    urp::Settings wanted = resolved.source.settings;
    for (const urp::Entry& entry : changes) {
        const bool held =
            std::ranges::find(patch.left_out, entry.path, &Patch::LeftOut::path) == patch.left_out.end();
        EXPECT_EQ(can_hold(resolved, entry.path, entry.value), held) << entry.path;
        if (held) urp::set(wanted, entry.path, entry.value);
    }
    apply_unified_diff(patch.text, copy);
    const urp::Settings got = Project(copy.files, Game::top).resolve(selection).source.settings;
    for (const urp::Entry& entry : urp::list_values(wanted)) {
        EXPECT_EQ(urp::stored_text(urp::get(got, entry.path).value_or(urp::Entry{}).value),
                  urp::stored_text(entry.value))
            << entry.path;
    }
    EXPECT_TRUE(got == wanted);
    return patch;
}

urp::Entry to(const char* path, double value) {
    return {path, nullptr, value};
}

TEST(ProjectPatch, ChangesOneLineAndNamesWhoSharesItsFile) {
    Game game;
    const Patch patch =
        patched(game, {}, {to("asset.m_MSAA", 8), to("asset.m_SupportsHDR", 1), to("asset.m_MSAA", 1)});
    EXPECT_EQ(patch.text,
              "--- a/Assets/Settings/High.asset\n+++ b/Assets/Settings/High.asset\n@@ -15,7 +15,7 @@\n"
              "   m_OpaqueDownsampling: 1\n   m_SupportsHDR: 1\n   m_HDRColorBufferPrecision: 0\n-  m_MSAA: "
              "2\n+  m_MSAA: 1\n"
              "   m_RenderScale: 1\n   m_UpscalingFilter: 0\n   m_MainLightRenderingMode: 1\n");
    EXPECT_THAT(patch.other_scenes, ElementsAre(cave, menu));
    EXPECT_TRUE(patch.other_qualities.empty());
}

TEST(ProjectPatch, ACameraValueChangesWhereItIsStored) {
    Game game;
    EXPECT_THAT(patched(game, {.scene = "Cave"}, {to("camera.m_Antialiasing", 0)}).files, ElementsAre(cave));
    const Patch patch = patched(game, {.scene = "Cave"}, {to("camera.m_RenderPostProcessing", 0)});
    EXPECT_THAT(patch.files, ElementsAre(rig));
    EXPECT_THAT(patch.other_scenes, ElementsAre(harbor));
    EXPECT_THAT(patch.other_qualities, ElementsAre("Low"));
}

TEST(ProjectPatch, TheSceneOverridesAPrefabThatItPlacesTwiceOrDoesNotOwn) {
    Game game;
    game.append(harbor, instance(950, game.guid(rig)));
    EXPECT_THAT(patched(game, {},
                        {to("camera.m_HDR", 0), to("other_cameras.0.camera.m_StopNaN", 1),
                         to("other_cameras.0.camera.m_AllowMSAA", 0)})
                    .files,
                ElementsAre(harbor));
    game.append(menu,
                instance(950, game.add("Library/PackageCache/com.rig@1/Rig.prefab", camera(-40, "Eye"))));
    const Patch patch = patched(game, {.scene = "Menu"}, {to("other_cameras.0.camera.m_HDR", 0)});
    EXPECT_THAT(patch.files, ElementsAre(menu));
    EXPECT_THAT(patch.text, HasSubstr("+    - target: {fileID: -38, guid: abc"));
}

TEST(ProjectPatch, AddsAbsentKeysAndRewritesReferences) {
    Game game;
    game.replace(high_renderer, "6645b55, type", "6645b55,\n    type");
    game.write(high, game.read(high).substr(0, game.read(high).size() - 1));
    patched(
        game, {},
        {to("asset.m_SupportsLightLayers", 1), to("camera.m_TaaSettings.m_ContrastAdaptiveSharpening", 0.5),
         to("renderer.postProcessData", 0), to("renderer.m_TileOnlyMode", 1)});
    patched(game, {}, {to("renderer.postProcessData", 1), to("scene.main_light_shadows", 0)});
}

TEST(ProjectPatch, TicksAVolumeParameterInTheScenesProfile) {
    Game game;
    game.replace(glow, "maxIterations:\n    m_OverrideState: 0\n    m_Value: 6",
                 "maxIterations: {m_OverrideState: 0}");
    EXPECT_THAT(
        patched(game, {}, {to("volume.Bloom.downscale", 1), to("volume.Bloom.maxIterations", 3)}).files,
        ElementsAre(glow));
    const std::string half = game.add("Assets/Half.asset", bloom_profile(parameter("intensity", 2)));
    game.append(harbor, volume(1000, half, "  priority: 5\n  weight: 0.5\n"));
    EXPECT_THAT(patched(game, {}, {to("volume.Bloom.intensity", 0)}).files,
                ElementsAre("Assets/Half.asset", glow));
}

TEST(ProjectPatch, KeepsLineEndsAndSpellsPathsForBothTools) {
    Game game;
    std::string crlf;
    for (const char c : game.read(menu)) crlf += c == '\n' ? "\r\n" : std::string(1, c);
    game.write("Assets/港 の夜.unity", crlf);
    const Patch patch = patched(game, {.scene = "港 の夜"},
                                {to("camera.m_HDR", 0), to("camera.m_AllowDynamicResolution", 1)});
    EXPECT_THAT(patch.text,
                testing::StartsWith("--- a/Assets/港 の夜.unity\t\n+++ b/Assets/港 の夜.unity\t\n"));
    EXPECT_THAT(patch.text,
                HasSubstr("+  m_HDR: 0\r\n   m_AllowMSAA: 1\r\n+  m_AllowDynamicResolution: 1\r\n"));
}

TEST(ProjectPatch, NamesWhatNoFileCanHold) {
    Game game;
    game.replace(high_renderer, "m_AssetVersion: 3", "m_AssetVersion: 1");
    const Patch patch =
        patched(game, {},
                {to("renderer.m_CopyDepthMode", 1),
                 to("volume.MotionBlur.intensity", 1),
                 to("scene.shadowed_spot_lights", 2),
                 {"renderer.features.1.type", nullptr, std::string("ScreenSpaceAmbientOcclusion")}});
    EXPECT_EQ(patch.left_out.size(), 4U);
    EXPECT_EQ(patch.text, "");
}

TEST(ProjectPatch, LeavesOutWhatAScriptWouldSetAgain) {
    Game game;
    game.write("tilecost.features.json",
               R"({"version": 1, "run_time": [{"quality": "High", "set": {"msaa": 4}}]})");
    EXPECT_EQ(game.settings().asset.msaa, 4U);
    EXPECT_EQ(game.resolve().source.places.at("asset.m_MSAA").file, "tilecost.features.json");
    EXPECT_EQ(patched(game, {}, {to("asset.m_MSAA", 1)}).left_out.size(), 1U);
}

TEST(ProjectPatch, EveryAdjustableSettingOfEveryProjectReadsBack) {
    const Expected all = expected_projects();
    for (const auto& item : all.items()) {
        if (item.value().contains("refuse")) continue;
        const test::ScratchFolder scratch;
        const test::ProjectCopy original(test::reference_project(item.key(), scratch));
        for (const auto& scene : item.value()["targets"]["Android"]["quality_levels"][0]["scenes"].items()) {
            SCOPED_TRACE(item.key() + ", " + scene.key());
            test::ProjectCopy copy = original;
            const Selection selection{.scene = scene.key()};
            const urp::Settings settings = Project(copy.files, Game::top).resolve(selection).source.settings;
            std::vector<urp::Entry> changes;
            for (const urp::Entry& entry : urp::list_values(settings)) {
                if (!entry.setting->is_adjustable()) continue;
                // Two cameras' volumes may share a profile, so each gets the same value.
                const urp::Value now =
                    entry.setting->section == urp::Section::Volume
                        ? urp::get(settings, "volume." + std::string(entry.setting->key))->value
                        : entry.value;
                const std::vector<urp::Value> values = urp::values_to_try(*entry.setting, settings.version);
                const auto other =
                    std::ranges::find_if(values, [&](const urp::Value& value) { return value != now; });
                if (other != values.end()) changes.push_back({entry.path, entry.setting, *other});
            }
            const Patch patch = patched(copy, selection, changes);
            for (const Patch::LeftOut& left : patch.left_out)
                EXPECT_THAT(left.path, testing::Not(testing::StartsWith("asset.")));
            EXPECT_GT(changes.size() - patch.left_out.size(), 20U);
        }
    }
}

}  // namespace
}  // namespace tilecost::unity::text
