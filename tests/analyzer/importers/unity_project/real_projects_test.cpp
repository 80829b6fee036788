#include <gmock/gmock.h>

#include <map>
#include <set>
#include <sstream>

#include "analyzer/cli/disk_files.hpp"
#include "analyzer/importers/frame_file/frame_file.hpp"
#include "analyzer/importers/unity_project/project.hpp"
#include "model/cost/bill.hpp"
#include "model/urp/build_frame.hpp"
#include "model/urp/setting_paths.hpp"
#include "tests/analyzer/importers/unity_project/expected_projects.hpp"
#include "tests/support/unity_projects.hpp"

namespace tilecost::unity {
namespace {

/// Holds the settings to one record of the reference data.
struct RecordCheck {
    const urp::Settings& settings;
    std::vector<std::int32_t> layer_ids;

    [[nodiscard]] double layer_index(const Expected& id) const {
        const auto found = std::ranges::find(layer_ids, id.get<std::int32_t>());
        return found == layer_ids.end() ? -1 : static_cast<double>(found - layer_ids.begin());
    }

    void value(const std::string& path, const Expected& expected) const {
        const std::optional<urp::Entry> entry = urp::get(settings, path);
        // The data also has fields that change no frame, and that the reader therefore leaves out.
        if (!entry) {
            urp::Settings copy = settings;
            const bool is_known = expected.is_number() && urp::set_stored(copy, path, expected.get<double>());
            EXPECT_FALSE(is_known && urp::get(copy, path)->setting->matters()) << path;
        } else if (path.ends_with("m_ApplyToSortingLayers")) {
            std::set<double> indices;
            for (const Expected& id : expected) indices.insert(layer_index(id));
            std::string text;
            for (const double index : indices)
                text += index < 0 ? "" : (text.empty() ? "" : " ") + std::to_string(static_cast<int>(index));
            EXPECT_EQ(std::get<std::string>(entry->value), text) << path;
        } else if (expected.is_number()) {
            const double number =
                path.ends_with("TextureBound") ? layer_index(expected) : expected.get<double>();
            EXPECT_NEAR(std::get<double>(entry->value), number, 1e-6) << path;
        } else if (expected.is_string()) {
            EXPECT_EQ(std::get<std::string>(entry->value), expected.get<std::string>()) << path;
        }
    }

    void tree(const std::string& path, const Expected& expected) const {
        if (!expected.is_structured() || path.ends_with("m_ApplyToSortingLayers"))
            return value(path, expected);
        for (const auto& item : expected.items()) tree(path + "." + item.key(), item.value());
    }

    void other_camera(std::size_t index, const Expected& expected) const {
        const urp::OtherCamera& other = settings.other_cameras[index];
        const std::string prefix = "other_cameras." + std::to_string(index);
        tree(prefix + ".camera", expected["camera"]);
        tree(other.renderer ? prefix + ".renderer" : "renderer", expected["renderer"]);
        tree(other.volume ? prefix + ".volume" : "volume", expected["volume"]);
    }

    void record(const Expected& expected) const {
        for (const char* part : {"asset", "player", "scene"})
            tree(part, expected.value(part, Expected::object()));
        EXPECT_EQ(settings.scene.lights_2d.size(),
                  expected["scene"].value("lights_2d", Expected::array()).size());
        ASSERT_EQ(settings.other_cameras.size(), expected["other_cameras"].size());
        for (std::size_t i = 0; i < settings.other_cameras.size(); ++i)
            other_camera(i, expected["other_cameras"][i]);
        if (expected["camera"].is_null()) return;
        ASSERT_EQ(settings.renderer.features.size(), expected["renderer"]["features"].size());
        ASSERT_EQ(settings.overlays.size(), expected["overlays"].size());
        for (const char* part : {"renderer", "camera", "overlays", "volume"}) tree(part, expected[part]);
    }
};

void expect_level(const Project& project, Selection selection, const Expected& level) {
    selection.quality = level["name"].is_null() ? "" : level["name"].get<std::string>();
    for (const auto& scene : level["scenes"].items()) {
        SCOPED_TRACE(selection.quality + ", " + scene.key());
        selection.scene = scene.key();
        const Resolved resolved = project.resolve(selection);
        const Expected about = scene.value().value("about", Expected::object());
        RecordCheck{resolved.source.settings, about.value("sorting_layer_ids", std::vector<std::int32_t>{})}
            .record(scene.value());
        const auto says_no_camera = testing::Contains(testing::HasSubstr("no camera that draws"));
        if (about.contains("camera_prefabs_outside_project")) {
            EXPECT_EQ(resolved.source.unpriced.at(0).name,
                      about["camera_prefabs_outside_project"][0]["name"].get<std::string>());
        } else {
            EXPECT_EQ(testing::Matches(says_no_camera)(resolved.source.assumptions),
                      scene.value()["camera"].is_null());
            EXPECT_EQ(resolved.source.unpriced.size(), about.value("local_volumes", 0U));
        }
    }
}

void expect_refusal(const Project& project, const Selection& selection, const std::string& reason) {
    const std::map<std::string, std::string> words = {{"built-in", "Built-in"},
                                                      {"custom", "custom render pipeline"},
                                                      {"HDRP", "HDRP"},
                                                      {"lfs-pointer", "git lfs pull"},
                                                      {"merge-conflict", "merge conflict"}};
    EXPECT_THAT([&] { (void)project.resolve(selection); },
                testing::ThrowsMessage<InputError>(
                    testing::HasSubstr(words.at(reason.substr(reason.rfind(' ') + 1)))));
}

TEST(RealProjects, GiveTheirExpectedSettings) {
    const Expected all = expected_projects();
    ASSERT_FALSE(all.empty());
    for (const auto& item : all.items()) {
        SCOPED_TRACE(item.key());
        const test::ScratchFolder scratch;
        const Project project(disk_files(), test::reference_project(item.key(), scratch));
        const Expected& expected = item.value();
        if (expected.contains("refuse")) {
            expect_refusal(project, {}, expected["refuse"].get<std::string>());
            continue;
        }
        const Expected unreadable = expected.value("unreadable_scenes", Expected::object());
        for (const auto& scene : unreadable.items())
            expect_refusal(project, {.scene = scene.key()}, scene.value().get<std::string>());
        EXPECT_EQ(project.profiles().size(), expected.value("build_profiles", Expected::array()).size());
        for (const std::string& profile : project.profiles()) {
            EXPECT_EQ(
                project.resolve({.scene = expected["kept_scenes"][0].get<std::string>(), .profile = profile})
                    .picked.profile,
                profile);
        }
        for (const auto& target : expected["targets"].items()) {
            const Selection selection{target.key() == "iOS" ? urp::Target::IosMetal
                                                            : urp::Target::AndroidVulkan};
            std::vector<std::string> names;
            for (const Expected& level : target.value()["quality_levels"]) {
                expect_level(project, selection, level);
                if (level["name"].is_null()) continue;
                names.push_back(level["name"].get<std::string>());
                if (level["default"] == 1) {
                    EXPECT_EQ(
                        project.resolve({selection.target, "", level["scenes"].begin().key()}).picked.quality,
                        names.back());
                }
            }
            EXPECT_EQ(project.qualities(selection), names);
        }
    }
}

Bytes shipped_bytes(const Frame& frame) {
    return price_shipped(frame).bill.totals.total_bytes;
}

/// The reference data has the frames that URP recorded for its projects. The example has none, so its own
/// test, below, is by hand.
void expect_recorded_frames() {
    const std::string path = test::reference_path("projects/frames.jsonl.gz");
    if (!disk_files().exists(path)) return;
    std::istringstream lines(disk_files().open(path).read_all(1U << 30U));
    const test::ScratchFolder scratch;
    std::map<std::string, Project> projects;
    for (std::string line; std::getline(lines, line);) {
        const Expected record = Expected::parse(line);
        const auto name = record["project"].get<std::string>();
        if (!projects.contains(name))
            projects.try_emplace(name, disk_files(), test::reference_project(name, scratch));
        const Selection selection{urp::Target::AndroidVulkan,
                                  record["quality"].is_null() ? "" : record["quality"].get<std::string>(),
                                  record["scene"].get<std::string>()};
        SCOPED_TRACE(name + ", " + selection.quality + ", " + selection.scene);
        urp::SourcedSettings source = projects.at(name).resolve(selection).source;
        // A known gap in the data. URP was given layers numbered from 0, but this project's lights with their
        // own layer ids, so they lit only the first layer. The settings test holds the layers that they do
        // light.
        if (name == "neon-portal") {
            for (urp::Light2D& light : source.settings.scene.lights_2d)
                light.layers = std::vector<std::int32_t>{0};
        }
        EXPECT_EQ(shipped_bytes(urp::build_frame(source)),
                  shipped_bytes(read_frame_text(record["frame"].dump(), name)));
        EXPECT_EQ(urp::all_unpriced(source).size(), record["unpriced"].get<std::size_t>());
    }
}

TEST(RealProjects, CostWhatTheirFramesCost) {
    // The example's menu on Low stores 1920x864 at 4 bytes, and reads it back. The screen's colour is loaded,
    // stored and written by an unsafe pass, and its depth is loaded. The shadow maps are empty.
    const Project example(disk_files(), test::source_path("corpus/project"));
    const auto bytes = static_cast<double>(
        shipped_bytes(urp::build_frame(example.resolve({.quality = "Low", .scene = "Menu"}).source)));
    EXPECT_NEAR(bytes, 2 * 1920 * 864 * 4 + 4 * 2400 * 1080 * 4, 100);
    EXPECT_TRUE(urp::all_unpriced(example.resolve({}).source).empty());
    expect_recorded_frames();
}

}  // namespace
}  // namespace tilecost::unity
