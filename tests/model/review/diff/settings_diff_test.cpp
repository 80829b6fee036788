#include "model/review/diff/settings_diff.hpp"

#include <gmock/gmock.h>

#include <random>

#include "analyzer/importers/settings_file/settings_file.hpp"
#include "model/urp/value_words.hpp"
#include "reports/wording/changes/change_wording.hpp"

namespace tilecost {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Pair;

Built built_from(const std::string& members) {
    const JsonDocument document(
        R"({"version": 1, "urp": "17.5")" + std::string(members.empty() ? "" : ",\n") + members + "}",
        "s.json");
    return derive({read_settings(document.root())}, {});
}

Diff settings_diff_of(const Built& was, const Built& now) {
    return diff_settings(was.derivation->source, *now.derivation,
                         {{was.frame, price_shipped(was.frame)}, {now.frame, price_shipped(now.frame)}});
}

std::vector<std::pair<std::string, Bytes>> told_settings(const std::string& was, const std::string& now) {
    const Diff diff = settings_diff_of(built_from(was), built_from(now));
    std::vector<std::pair<std::string, Bytes>> told;
    for (const Change& change : diff.changes)
        told.emplace_back(change_clause(diff, change), change.delta_bytes);
    return told;
}

TEST(SettingsDiff, AChangeIsToldWithItsLineAndItsBytes) {
    // A 16-bit map, stored once, and sampled by the opaque and the transparent pass.
    constexpr Bytes more = Bytes{4096 * 4096 - 2048 * 2048} * 2 * 3;
    EXPECT_THAT(told_settings("", R"("asset": {"m_MainLightShadowmapResolution": 4096})"),
                ElementsAre(Pair("Main Light Shadow Resolution went from 2048 to 4096 in s.json:2", more)));
}

TEST(SettingsDiff, NoStepIsChargedForWhatAnotherTakesAway) {
    EXPECT_THAT(
        told_settings(
            "", R"("asset": {"m_MainLightShadowmapResolution": 4096}, "camera": {"m_RenderShadows": 0})"),
        ElementsAre(Pair(HasSubstr("Render Shadows"), testing::Lt(0)),
                    Pair(HasSubstr("Shadow Resolution"), 0)));
}

TEST(SettingsDiff, AnEffectKeepsItsOwnBytesWhenItsSwitchGoesOnWithIt) {
    const std::string post = R"("camera": {"m_RenderPostProcessing": 1})";
    const std::string both = post + R"(, "volume": {"Bloom": {"intensity": 1}})";
    EXPECT_THAT(told_settings("", both),
                testing::UnorderedElementsAre(
                    Pair(HasSubstr("Post Processing"), told_settings("", post).at(0).second),
                    Pair(HasSubstr("Bloom Intensity"), told_settings(post, both).at(0).second)));
}

TEST(SettingsDiff, AFeatureThatComesOrGoesIsOneChangeWhereverItStands) {
    const std::string ssao = R"({"type": "ScreenSpaceAmbientOcclusion", "m_Name": "SSAO"})";
    const std::string blit = R"({"type": "FullScreenPassRendererFeature", "m_Name": "Tint"})";
    const auto features = [](const std::string& list) {
        return R"("renderer": {"features": [)" + list + "]}";
    };
    EXPECT_THAT(told_settings(features(blit), features(ssao + "," + blit)),
                ElementsAre(Pair(HasSubstr("The renderer feature SSAO was added"), testing::Gt(0))));
    EXPECT_THAT(told_settings(features(ssao + "," + blit), features(blit)),
                ElementsAre(Pair(HasSubstr("The renderer feature SSAO was removed"), testing::Lt(0))));
    EXPECT_THAT(told_settings("", R"("overlays": [{"m_Name": "HUD", "m_RenderPostProcessing": 1}])"),
                ElementsAre(Pair(HasSubstr("The overlay camera HUD was added"), testing::Gt(0))));
}

TEST(SettingsDiff, RandomChangesAddUpAndLeaveNothingUnexplained) {
    const Built start =
        built_from(R"("camera": {"m_RenderPostProcessing": 1}, "overlays": [{"m_Name": "HUD"}],
        "renderer": {"features": [{"type": "ScreenSpaceAmbientOcclusion"}]})");
    std::vector<urp::Entry> entries = urp::list_values(start.derivation->source.settings);
    std::erase_if(entries, [](const urp::Entry& entry) { return !entry.setting->is_adjustable(); });
    std::mt19937 random(1);
    const auto changed = [&] {
        Derivation derivation = *start.derivation;
        for (int i = 0; i < 4; ++i) {
            const urp::Entry& entry = entries[random() % entries.size()];
            const auto values = urp::values_to_try(*entry.setting, urp::Version::Urp175);
            if (!values.empty())
                urp::set(derivation.source.settings, entry.path, values[random() % values.size()]);
        }
        return derive(derivation, {});
    };
    int compared = 0;
    for (int round = 0; round < 20; ++round) {
        Sides<Built> built;
        try {
            for (const Side side : both_sides) built[side] = changed();
        } catch (const InputError&) {
            continue;  // URP fails on those
        }
        const Diff diff = settings_diff_of(built.was, built.now);
        Bytes sum = 0;
        for (const Change& change : diff.changes) {
            EXPECT_EQ(change.kind, ChangeKind::Setting) << round;
            sum += change.delta_bytes;
        }
        EXPECT_EQ(sum, diff.delta_bytes) << round;
        ++compared;
    }
    EXPECT_GT(compared, 10);
}

}  // namespace
}  // namespace tilecost
