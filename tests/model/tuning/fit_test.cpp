#include <gmock/gmock.h>

#include <random>

#include "model/tuning/setting_fixes.hpp"
#include "model/urp/value_words.hpp"
#include "tests/support/test_files.hpp"
#include "tests/support/urp_settings.hpp"

namespace tilecost::tuning {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::UnorderedElementsAre;

/// Straight to the screen: 1000 x 500 pixels of 4 bytes are stored, and the IMGUI pass writes them again.
constexpr Bytes direct_bytes = 4'000'000;

bool any_file(const std::string& /*path*/, const urp::Value& /*value*/) {
    return true;
}

/// A scene without shadows, HDR or anything else that would keep it from the screen, and then `sets`.
Derivation plain_scene_with(const std::vector<std::string>& sets, const std::string& version = "17.3") {
    Derivation derivation{
        test::settings_with(R"("asset": {"m_SupportsHDR": 0, "m_MainLightShadowsSupported": 0})", version)};
    for (const std::string& pair : sets) {
        urp::set_by_name(derivation.source.settings, pair.substr(0, pair.find('=')),
                         pair.substr(pair.find('=') + 1));
    }
    return derivation;
}

std::vector<std::string> words_of(const Fix& fix) {
    std::vector<std::string> words;
    for (const SettingEdit& edit : fix.settings) words.push_back(edit.label + "=" + edit.new_value);
    return words;
}

std::vector<std::string> paths_of(const FitPlan& plan) {
    std::vector<std::string> paths;
    for (const PlannedChange& change : plan.changes)
        paths.push_back(change.old.path + "=" + urp::stored_text(change.value));
    return paths;
}

std::vector<Fix> fixes_for_scene(const std::vector<std::string>& sets, const std::string& version = "17.3") {
    const Derivation derivation = plain_scene_with(sets, version);
    Trials trials = trials_of(derivation);
    return setting_fixes(trials);
}

TEST(SettingFixes, FindWhatShowsNothingAndCallItACheck) {
    const std::vector<std::pair<std::vector<std::string>, std::string>> cases = {
        {{"depth-texture=on"}, "Depth Texture=Off"},
        {{"opaque-texture=on"}, "Opaque Texture=Off"},
        {{"renderer.features.0.type=RenderObjects"}, "Intermediate Texture=Auto"},
        {{"depth-texture=on", "depth-texture-mode=After Opaques"}, "Depth Texture Mode=After Transparents"},
        {{"post-processing=on"}, "Post Processing=Off"},
        {{"hdr=on"}, "HDR=Off"},
        {{"shadows=on", "scene.main_light_shadows=0"}, "Main Light Cast Shadows=Off"},
        {{"upscaling-filter=FSR"}, "Upscaling Filter=Automatic"},
        {{"render-scale=0.8"}, "Render Scale=1"},
    };
    for (const auto& [sets, words] : cases) {
        const std::vector<Fix> fixes = fixes_for_scene(sets);
        const auto fix = std::ranges::find(fixes, std::vector{words}, words_of);
        ASSERT_NE(fix, fixes.end()) << words;
        EXPECT_EQ(fix->safety, Safety::Check) << words;
        EXPECT_THAT(fix->condition, HasSubstr("Check")) << words;
    }
}

TEST(SettingFixes, WhatAnEffectNeedsIsATradeOff) {
    for (const char* effect : {"bloom=1", "volume.Tonemapping.mode=1"}) {
        for (const Fix& fix : fixes_for_scene({"post-processing=on", "hdr=on", "hdr-precision=64", effect}))
            EXPECT_EQ(fix.safety, Safety::TradeOff) << effect << " " << words_of(fix).front();
    }
}

TEST(SettingFixes, ChangesThatOnlyPayTogetherAreOneFix) {
    const std::vector<Fix> fixes = fixes_for_scene({"hdr=on", "renderer.features.0.type=RenderObjects"});
    const auto together = std::ranges::find_if(fixes, [](const Fix& fix) { return fix.settings.size() > 1; });
    ASSERT_NE(together, fixes.end());
    EXPECT_THAT(words_of(*together), UnorderedElementsAre("HDR=Off", "Intermediate Texture=Auto"));
    EXPECT_THAT(together->condition, HasSubstr("straight to the screen"));
    EXPECT_EQ(price_shipped(*together->rebuilt).bill.totals.total_bytes, direct_bytes);
    for (const Fix& fix : fixes) EXPECT_TRUE(&fix == &*together || fix.safety == Safety::TradeOff);
}

TEST(SettingFixes, NoFixCarriesAChangeThatSavesAFewBytes) {
    for (const Fix& fix : fixes_for_scene({"opaque-texture=on", "shadows=on", "scene.main_light_shadows=0"}))
        EXPECT_THAT(words_of(fix), testing::SizeIs(1));
}

TEST(SettingFixes, ADrasticStepMustSaveMuch) {
    // 256 x 256 x 2 B, stored and sampled, is 2% of this frame.
    for (const Fix& fix : fixes_for_scene({"hdr=on", "shadows=on", "shadow-resolution=256"}))
        EXPECT_NE(words_of(fix).front(), "Main Light Cast Shadows=Off");
}

TEST(SettingFixes, TileOnlyModeNamesAllThatItWouldTakeAway) {
    const std::vector<Fix> fixes = fixes_for_scene({"hdr=on", "post-processing=on", "bloom=1"}, "17.5");
    const auto fix = std::ranges::find(fixes, "Keep the frame on the tile", &Fix::aim);
    ASSERT_NE(fix, fixes.end());
    EXPECT_THAT(words_of(*fix), UnorderedElementsAre("HDR=Off", "Post Processing=Off", "Tile-Only Mode=On"));
    EXPECT_EQ(fix->safety, Safety::TradeOff);
    EXPECT_EQ(price_shipped(*fix->rebuilt).bill.totals.total_bytes, direct_bytes / 2);
    for (const Fix& other : fixes)
        EXPECT_TRUE(&other == &*fix || !other.rebuilt->tile_only) << words_of(other).front();
}

TEST(SettingFixes, AHeadsetKeepsToTheTileWithoutTheTickBox) {
    const std::vector<Fix> fixes =
        fixes_for_scene({"platform=quest", "hdr=on", "msaa=4", "opaque-texture=on"}, "17.5");
    const auto fix = std::ranges::find(fixes, "Keep the frame on the tile", &Fix::aim);
    ASSERT_NE(fix, fixes.end());
    EXPECT_THAT(words_of(*fix), UnorderedElementsAre("HDR=Off", "Opaque Texture=Off"));
    for (const Fix& other : fixes) EXPECT_THAT(other.condition, testing::Not(HasSubstr("Screen-space UI")));
}

TEST(SettingFixes, AFeatureThatIsNotPricedIsNamedInACheck) {
    const std::vector<Fix> fixes = fixes_for_scene({"renderer.features.0.type=SplatFeature"});
    const auto fix = std::ranges::find(fixes, Safety::Check, &Fix::safety);
    ASSERT_NE(fix, fixes.end());
    EXPECT_THAT(fix->condition, HasSubstr("SplatFeature is not priced"));
}

TEST(FitSearch, KeepingATextureKeepsTheCamerasOwnSwitch) {
    const Derivation derivation = plain_scene_with({"camera.m_RequiresDepthTextureOption=On"});
    const Trials trials = trials_of(derivation, {"depth-texture"});
    for (const Lever& lever : trials.levers()) EXPECT_NE(lever.ladder->key, "m_RequiresDepthTextureOption");
}

TEST(FitSearch, TakesWhatShowsNothingBeforeWhatShows) {
    const Derivation derivation = plain_scene_with({"hdr=on", "opaque-texture=on"});
    Trials trials = trials_of(derivation);
    const Fit found = fit(trials, direct_bytes, any_file);
    ASSERT_TRUE(found.reached);
    EXPECT_THAT(paths_of(found.plans[0]),
                UnorderedElementsAre("asset.m_SupportsHDR=0", "asset.m_RequireOpaqueTexture=0"));
    EXPECT_EQ(found.plans[0].total_bytes, direct_bytes);
}

TEST(FitSearch, SaysHowLowItCanGetAndChangesNothingThatFits) {
    const Derivation derivation = plain_scene_with({"hdr=on"});
    Trials trials = trials_of(derivation);
    const Fit too_low = fit(trials, direct_bytes - 1, any_file);
    EXPECT_FALSE(too_low.reached);
    EXPECT_EQ(too_low.plans.at(0).total_bytes, direct_bytes);
    EXPECT_THAT(paths_of(too_low.plans[0]), ElementsAre("asset.m_SupportsHDR=0"));
    const Fit roomy = fit(trials, 100 * direct_bytes, any_file);
    EXPECT_TRUE(roomy.reached);
    ASSERT_EQ(roomy.plans.size(), 1U);
    EXPECT_THAT(roomy.plans[0].changes, testing::IsEmpty());
}

TEST(FitSearch, KeepingAnEffectKeepsPostProcessing) {
    const Derivation derivation = plain_scene_with({"post-processing=on", "bloom=1"});
    Trials trials = trials_of(derivation, {"bloom", "asset.m_RenderScale"});
    EXPECT_THAT(paths_of(fit(trials, 1, any_file).plans.at(0)),
                testing::Contains("volume.Bloom.downscale=1"));
    for (const Lever& lever : trials.levers())
        EXPECT_THAT(lever.ladder->key,
                    testing::Not(testing::AnyOf("Bloom.intensity", render_scale_key, post_processing_key)));
    EXPECT_THAT(test::message_of_refusal([&] { trials_of(derivation, {"blom"}); }), HasSubstr("\"bloom\"?"));
}

TEST(FitSearch, TheFirstPlanIsOneThatFilesCanHold) {
    const Derivation derivation = plain_scene_with({"hdr=on"});
    Trials trials = trials_of(derivation);
    const Bytes limit = *trials.bytes_of(trials.no_change()) * 3 / 4;
    const Fit found = fit(trials, limit, [](const std::string& path, const urp::Value&) {
        return path != "asset.m_SupportsHDR";
    });
    ASSERT_GE(found.plans.size(), 2U);
    for (const PlannedChange& change : found.plans[0].changes) EXPECT_TRUE(change.is_in_files);
    EXPECT_THAT(paths_of(found.plans[1]), ElementsAre("asset.m_SupportsHDR=0"));
    EXPECT_FALSE(found.plans[1].changes[0].is_in_files);
}

/// Every sound choice, with its price.
std::vector<std::pair<Toll, Bytes>> every_choice(Trials& trials) {
    std::vector<std::pair<Toll, Bytes>> all;
    for (Choice choice = trials.no_change();;) {
        const std::optional<Bytes> bytes = trials.bytes_of(choice);
        if (bytes && trials.is_sound(choice)) all.emplace_back(trials.toll_of(choice), *bytes);
        std::size_t lever = 0;
        while (lever < choice.size() && ++choice[lever] > trials.levers()[lever].steps.size())
            choice[lever++] = 0;
        if (lever == choice.size()) return all;
    }
}

TEST(FitSearch, AgreesWithBruteForceOnReducedSpaces) {
    const std::vector<std::string> options = {"hdr=on",
                                              "msaa=4",
                                              "depth-texture=on",
                                              "opaque-texture=on",
                                              "post-processing=on",
                                              "bloom=1",
                                              "shadows=on",
                                              "ssao=on",
                                              "anti-aliasing=SMAA",
                                              "render-scale=0.8",
                                              "hdr-precision=64",
                                              "depth-of-field=2",
                                              "rendering-path=Deferred",
                                              "depth-texture-mode=After Opaques"};
    for (std::uint32_t seed = 0; seed < 10; ++seed) {
        std::mt19937 random(seed);
        std::vector<std::string> sets;
        std::ranges::copy_if(options, std::back_inserter(sets),
                             [&](const std::string&) { return random() % 3 > 0; });
        const Derivation derivation = plain_scene_with(sets, "17.5");
        std::vector<Lever> levers = levers_of(derivation.source);
        const auto choices = [&] {
            std::size_t count = 1;
            for (const Lever& lever : levers)
                count = std::min<std::size_t>(count * (lever.steps.size() + 1), 1000);
            return count;
        };
        while (choices() > 200)
            levers.erase(levers.begin() + static_cast<std::ptrdiff_t>(random() % levers.size()));
        Trials trials(derivation.source, levers,
                      [&](const urp::Settings& s) { return frame_with(derivation, s); });
        const auto all = every_choice(trials);
        for (Bytes percent = 95; percent > 0; percent -= 10) {
            const Bytes limit = all.front().second * percent / 100;
            std::optional<Toll> best;
            Bytes lowest = max_bytes;
            for (const auto& [toll, bytes] : all) {
                if (bytes <= limit) best = std::min(toll, best.value_or(toll));
                lowest = std::min(lowest, bytes);
            }
            const Fit found = fit(trials, limit, any_file);
            ASSERT_EQ(found.reached, best.has_value()) << seed << " " << percent;
            if (!best) {
                EXPECT_EQ(found.plans[0].total_bytes, lowest) << seed;
                break;
            }
            EXPECT_EQ(found.plans[0].visibility, best->visibility) << seed << " " << percent;
            EXPECT_EQ(std::ssize(found.plans[0].changes), best->changes) << seed << " " << percent;
            for (const FitPlan& plan : found.plans) {
                EXPECT_LE(plan.total_bytes, limit);
                for (const PlannedChange& change : plan.changes)
                    EXPECT_GT(plan.total_bytes + change.saving_bytes, limit);
            }
        }
    }
}

TEST(FitLadders, TheDocsShowEveryRank) {
    const std::string docs = test::read_file(test::source_path("docs/fit.md"));
    for (const Ladder& ladder : ladders()) {
        const auto settings = urp::settings_of(ladder.section);
        const auto setting = std::ranges::find(settings, ladder.key, &urp::Setting::key);
        ASSERT_NE(setting, settings.end()) << ladder.key;
        std::string row = "| " + std::string(setting->label) + " |";
        for (const Rung& rung : ladder.rungs) {
            const std::string words = rung.value > 1e9 ? "On" : urp::value_words(*setting, rung.value);
            row +=
                (&rung == ladder.rungs.data() ? " " : ", ") + words + " (" + std::to_string(rung.rank) + ")";
        }
        EXPECT_NE(docs.find(row + " |"), std::string::npos) << row << " |";
    }
}

}  // namespace
}  // namespace tilecost::tuning
