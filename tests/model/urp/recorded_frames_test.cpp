#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <filesystem>

#include "analyzer/importers/frame_file/frame_file.hpp"
#include "analyzer/importers/settings_file/settings_file.hpp"
#include "analyzer/io/input_stream.hpp"
#include "model/base/names.hpp"
#include "model/urp/build_frame.hpp"
#include "tests/support/test_files.hpp"

// Settings against the frames that URP's own code recorded for them.
namespace tilecost::urp {
namespace {

/// A line of the data, cut at its keys, since parsing all of each line twice would take most of the time.
struct RecordedCase {
    std::string id;
    std::string settings;
    std::string frame;  ///< empty where URP threw
    std::string_view log;

    explicit RecordedCase(std::string_view line) {
        constexpr auto none = std::string_view::npos;
        const std::size_t start = line.find(R"(,"urp":)");
        const std::size_t frame_at = line.find(R"(,"frame":)");
        const std::size_t log_at = line.find(R"(,"log":)");
        const std::size_t end = std::min({frame_at, log_at, line.find(R"(,"error":)")});
        id = line.substr(0, start);
        settings = fmt::format(R"({{"version":1{}}})", line.substr(start, end - start));
        if (log_at != none) log = line.substr(log_at);
        if (frame_at == none) return;
        const std::size_t from = line.find('{', frame_at);
        frame = std::string(line.substr(from, line.find(R"(,"captured":)") - from)) + '}';
    }
};

/// Without what the builder adds for reports and advice.
Frame as_declared(Frame frame) {
    for (Resource& texture : frame.resources) {
        texture.persistent = texture.follows_screen = std::nullopt;
        texture.position = {};
    }
    for (Pass& pass : frame.passes) {
        pass.feature = {};
        pass.position = {};
        for_each_use(pass, [](Use& use, Role /*role*/) { use.same_pixel = use.full_screen = std::nullopt; });
    }
    return frame;
}

std::string shown(const Resource& t) {
    return fmt::format("{} {} {}x{} samples {} layers {}{}{}{}{}{}{}{}{}", t.name, t.format->name,
                       t.size->width, t.size->height, t.samples, t.layers, t.imported ? " imported" : "",
                       t.backbuffer ? " backbuffer" : "", t.clear ? " clear" : "",
                       t.discard ? " discard" : "", t.bind_ms ? " bind_ms" : "",
                       t.auto_resolve ? " auto_resolve" : "", t.dynamic_scale ? " dynamic_scale" : "",
                       t.storage ? " storage" : "");
}

std::string shown(const Frame& frame, const Pass& pass) {
    std::string text =
        fmt::format("{} ({}){}{}{}{}", pass.name, name_of(pass.type), pass.allow_culling ? "" : " kept",
                    pass.use_all_globals ? " globals" : "", pass.foveated ? " foveated" : "",
                    pass.shader_resolve ? " shader_resolve" : "");
    for_each_use(pass, [&](const Use& use, Role role) {
        text += fmt::format(" {}:{}:{}", "CDITB"[index_of(role)], frame.resources[use.resource].name,
                            name_of(use.access));
    });
    for (const Global& global : pass.set_globals)
        text += fmt::format(" {}={}", global.slot, frame.resources[global.texture].name);
    return text;
}

/// Empty if there is none.
std::string first_difference(const Frame& ours, const Frame& theirs) {
    if (ours.graphs != theirs.graphs)
        return fmt::format("graphs {} | {}", fmt::join(ours.graphs, ","), fmt::join(theirs.graphs, ","));
    if (ours.compiler != theirs.compiler || ours.platform != theirs.platform ||
        ours.tile_only != theirs.tile_only)
        return "target";
    if (ours.passes == theirs.passes && ours.resources == theirs.resources) return "";
    for (std::size_t i = 0; i < std::min(ours.passes.size(), theirs.passes.size()); ++i) {
        const std::string our = shown(ours, ours.passes.rows[i]);
        const std::string their = shown(theirs, theirs.passes.rows[i]);
        if (our != their) return std::string(our).append(" | ").append(their);
    }
    const auto [our, their] = std::ranges::mismatch(ours.resources.rows, theirs.resources.rows);
    if (our != ours.resources.end() && their != theirs.resources.end())
        return shown(*our) + " | " + shown(*their);
    return "the number of passes";
}

/// A part of each message of URP's, and a part of our remark on the same thing.
constexpr auto remarks_for_logs = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"Selected Depth Attachment Format", "Depth Attachment Format"},
    {"Selected Depth Texture Format", "Depth Texture Format"},
    {"no material is assigned", "no Pass Material"},
    {"shadows resolution by 2 ", "shadows by 2,"},
    {"shadows resolution by 4 ", "shadows by 4,"},
    {"shadows resolution by 8 ", "shadows by 8,"},
    {"because MSAA is on", "MSAA is on"},
    {"because camera is stacked", "the camera has a stack"},
    {"has dynamic resolution", "Dynamic Resolution"},
    {"does not implement motion vectors", "no motion vectors"},
    {"does not support Overlay cameras", "skips the overlay camera"},
    {"DBuffer technique", "DBuffer technique"},
    {"Rendering path Deferred", "Rendering Path at Deferred"},
    {"The built-in Post Processing", "own post-processing: Tile-Only"},
    {"settings are not compatible with Tile-Only", "do not work in Tile-Only"},
    {"conflicts with the On-Tile", "own Post-processing is on"},
    {"MSAA8x", "MSAA at 8x"},
});

std::string missing_remark(std::string_view log, const std::vector<Remark>& remarks) {
    bool is_known = log.empty();
    for (const auto& row : remarks_for_logs) {
        if (log.find(row.first) == std::string_view::npos) continue;
        is_known = true;
        if (std::ranges::none_of(remarks, [&](const Remark& remark) {
                return remark.text.find(row.second) != std::string::npos;
            }))
            return fmt::format("no remark on \"{}\"", row.first);
    }
    return is_known ? "" : "an unknown message in the log";
}

std::string fault_in(const RecordedCase& one) {
    try {
        const Settings settings = read_settings(JsonDocument(one.settings, "case").root()).settings;
        std::vector<Remark> remarks;
        const Frame frame = build_frame(settings, remarks);
        if (one.frame.empty()) return "URP fails, but we give a frame";
        const Frame theirs = as_declared(read_frame_text(one.frame, "case"));
        const std::string difference = first_difference(as_declared(frame), theirs);
        return difference.empty() ? missing_remark(one.log, remarks) : difference;
    } catch (const SettingsFail& failure) {
        return one.frame.empty() ? "" : failure.cause;
    }
}

TEST(RecordedUrpFrames, EveryCaseGivesItsFrameOrItsFailure) {
    std::size_t cases = 0;
    std::vector<std::string> faults;
    for (const auto& file : std::filesystem::directory_iterator(test::reference_path("urp"))) {
        const std::string path = file.path().string();
        if (file.path().filename().string().find(".jsonl") == std::string::npos) continue;
        const std::string lines = disk_files().open(path).read_all(std::uint64_t{1} << 30U);
        for (std::size_t start = 0; start < lines.size(); ++cases) {
            const std::size_t end = std::min(lines.find('\n', start), lines.size());
            const RecordedCase one(std::string_view(lines).substr(start, end - start));
            if (const std::string fault = fault_in(one); !fault.empty())
                faults.push_back(fmt::format("{} {}\t{}", file.path().filename().string(), one.id, fault));
            start = end + 1;
        }
    }
    EXPECT_GE(cases, 30U);
    EXPECT_TRUE(faults.empty()) << faults.size() << " of " << cases << " differ (ours | URP's):\n"
                                << fmt::format("{}", fmt::join(faults, "\n"));
}

}  // namespace
}  // namespace tilecost::urp
