#include <gmock/gmock.h>

#include <algorithm>
#include <filesystem>
#include <map>
#include <nlohmann/json.hpp>
#include <set>

#include "analyzer/importers/frame_file/frame_file.hpp"
#include "model/base/names.hpp"
#include "model/frame/attachments.hpp"
#include "model/review/analysis.hpp"
#include "reports/stored/frame_json.hpp"
#include "reports/wording/findings.hpp"
#include "tests/support/parse_frame.hpp"
#include "tests/support/test_files.hpp"

namespace tilecost {
namespace {

using nlohmann::json;
using testing::HasSubstr;

std::string gl_capture_path(const std::string& name) {
    for (const std::string& path :
         {test::reference_path("gles/captures/" + name), test::reference_path("captures/" + name)}) {
        if (std::filesystem::exists(path)) return path;
    }
    return test::source_path("corpus/captures/" + name);
}

/// Compares an analysis with expected.json, which a separate importer wrote from the same rules.
class GlCaptureCheck {
  public:
    GlCaptureCheck(const json& expected, Frame frame)
        : expected_(expected), analysis_(analyze(std::move(frame))) {}

    void run() {
        const json& passes = expected_.at("passes");
        ASSERT_EQ(ran().render_passes.size(), passes.size());
        for (std::size_t i = 0; i < passes.size(); ++i) check_attachments(ran().render_passes[i], passes[i]);
        check_other_work();
        for (std::size_t i = 0; i < passes.size(); ++i) check_pass(ran().render_passes[i], passes[i]);
        const Totals& totals = analysis_.before.bill.totals;
        const json& want = expected_.at("totals");
        EXPECT_EQ((json{totals.load_bytes, totals.store_bytes, totals.resolve_bytes}),
                  (json{want.at("load_bytes"), want.at("store_bytes"), want.at("resolve_bytes")}));
        EXPECT_THAT(find_lost_content(frame(), analysis_.after.plan), testing::IsEmpty());
        EXPECT_LE(analysis_.after.bill.totals.total_bytes, totals.total_bytes);
    }

  private:
    [[nodiscard]] const Frame& frame() const { return analysis_.frame; }
    [[nodiscard]] const Plan& ran() const { return analysis_.before.plan; }

    /// The reference's name for an image must always meet the same texture, and one of its shape.
    void check_image(ResourceId id, const json& name) {
        EXPECT_EQ(names_.emplace(id, name).first->second, name.get<std::string>());
        const json& want = expected_.at("images").at(name.get<std::string>());
        const Resource& texture = frame().resources[id];
        EXPECT_EQ(texture.format->block_bytes, want.at("bytes_per_pixel")) << name;
        EXPECT_EQ(texture.format, find_format(want.at("format").get<std::string>())) << name;
        EXPECT_EQ((json{{texture.size->width, texture.size->height},
                        texture.mips,
                        texture.layers,
                        texture.auto_resolve ? 1 : texture.samples,
                        texture.backbuffer}),
                  (json{want.at("size"), want.at("mips"), want.at("layers"), want.at("samples"),
                        want.at("swapchain")}))
            << name;
    }

    void check_attachments(const RenderPass& render_pass, const json& pass) {
        ASSERT_EQ(render_pass.attachments.size(), pass.at("attachments").size());
        for (std::size_t i = 0; i < render_pass.attachments.size(); ++i) {
            const Attachment& got = render_pass.attachments[i];
            const json& want = pass.at("attachments").at(i);
            SCOPED_TRACE(pass.at("index").dump() + " " + want.dump());
            const auto op = [&](const char* key) { return ascii_lower(want.at(key).get<std::string>()); };
            check_image(got.view.resource, want.at("image"));
            const Range& range = got.view.range;
            EXPECT_EQ((json{range.mip, std::max(range.slice, 0),
                            layers_in(frame().resources[got.view.resource], range)}),
                      (json{want.at("mip"), want.at("base_layer"), pass.at("layers")}));
            EXPECT_EQ(name_of(got.load), op("load"));
            EXPECT_EQ(name_of(got.store), op("store"));
            ASSERT_EQ(got.stencil.has_value(), !want.at("stencil_load").is_null());
            if (got.stencil) {
                EXPECT_EQ(name_of(got.stencil->load), op("stencil_load"));
                EXPECT_EQ(name_of(got.stencil->store), op("stencil_store"));
            }
            if (want.contains("loaded_because")) {
                EXPECT_THAT(std::string(name_of(got.load_reason)),
                            testing::StartsWith(want.at("loaded_because")));
            }
        }
    }

    void check_pass(const RenderPass& render_pass, const json& want) const {
        SCOPED_TRACE(want.at("index").dump());
        const Pass& pass = frame().passes[render_pass.passes.front()];
        EXPECT_EQ(pass.draws, want.at("draws").get<std::uint32_t>());
        EXPECT_EQ((json{pass.details->chunks.value().first, pass.details->chunks.value().last}),
                  want.at("chunks"));
        const View& first = render_pass.attachments.front().view;
        const Resource& target = frame().resources[first.resource];
        const Rect area =
            pass.render_area.value_or(Rect{.size = extent_of(frame(), target, first.range.mip)});
        EXPECT_EQ((json{area.x, area.y, area.size.width, area.size.height}), want.at("render_area"));
        EXPECT_EQ(samples_in(frame(), pass, target), want.at("samples"));
        if (!want.at("label").is_null()) {
            EXPECT_EQ(pass.name, want.at("label").get<std::string>());
        }
        const std::map<std::string, std::string> endings{{"read", "result_read"},
                                                         {"frame_end", "swap"},
                                                         {"blit", "transfer_call"},
                                                         {"copy", "transfer_call"},
                                                         {"generate_mipmap", "transfer_call"}};
        const std::string ends = want.at("ends");
        EXPECT_EQ(name_of(render_pass.break_reason), endings.contains(ends) ? endings.at(ends) : ends);
        std::set<std::string> sampled;
        const auto add = [&](ResourceId id) {
            if (names_.contains(id)) sampled.insert(names_.at(id));
        };
        for (const Use& use : pass.textures) add(use.resource);
        for (const View& view : pass.bound) add(view.resource);
        EXPECT_EQ(sampled, want.at("sampled").get<std::set<std::string>>());
        for (const json& mips : want.value("sampled_mips", json::array())) {
            const auto is_it = [&](const Use& use) {
                return json{names_.at(use.resource), use.range.mip, use.range.mip_count} == mips;
            };
            EXPECT_TRUE(std::ranges::any_of(pass.textures, is_it)) << mips;
        }
    }

    /// A generated chain is a pass for each level, so calls are matched by their chunks.
    void check_other_work() {
        std::map<std::uint32_t, std::vector<PassId>> calls;
        for (const PassId id : frame().passes.ids()) {
            if (frame().passes[id].type != PassType::Raster)
                calls[frame().passes[id].details->chunks.value().first].push_back(id);
        }
        for (const json& want : expected_.at("other_work")) {
            if (want.at("type") == "present") continue;
            SCOPED_TRACE(want.dump());
            const std::vector<PassId> passes = calls.at(want.at("chunk"));
            calls.erase(want.at("chunk").get<std::uint32_t>());
            const Pass& first = frame().passes[passes.front()];
            if (want.at("type") == "dispatch") {
                EXPECT_EQ(first.textures.size(), want.at("reads").size() + want.at("writes").size());
                check_image(first.textures.back().resource, want.at("writes").back());
                continue;
            }
            EXPECT_EQ(first.type == PassType::Resolve, want.at("type") == "resolve");
            check_image(first.textures.front().resource, want.at("src"));
            check_image(first.textures.back().resource, want.at("dst"));
            std::map<Direction, Bytes> moved;
            for (const Transfer& transfer : analysis_.before.bill.transfers) {
                if (std::ranges::binary_search(passes, transfer.pass))
                    moved[transfer.direction] += transfer.bytes;
            }
            EXPECT_EQ((json{moved[Direction::Read], moved[Direction::Write]}),
                      (json{want.at("read_bytes"), want.at("write_bytes")}));
        }
        EXPECT_THAT(calls, testing::IsEmpty());
    }

    const json& expected_;
    Analysis analysis_;
    std::map<ResourceId, std::string> names_;
};

TEST(RecordedGlPrograms, GiveTheirPassesDirectlyAndAfterImport) {
    const json expected = json::parse(test::read_file(test::reference_path("gles/expected.json")));
    for (const json& capture : expected.at("captures")) {
        const std::string file = capture.at("files").begin().key();
        SCOPED_TRACE(file);
        const Frame frame = load_frame(gl_capture_path(file));
        GlCaptureCheck(capture, frame).run();
        const Frame imported = read_frame_text(frame_json(frame), "imported.json");
        EXPECT_TRUE(test::without_places(imported) == test::without_places(frame));
        GlCaptureCheck(capture, imported).run();
    }
    EXPECT_GE(expected.at("captures").size(), 5U);
}

TEST(RecordedGlPrograms, HaveFindingsInTheWordsAndPlacesOfTheirCalls) {
    const Analysis analysis = analyze(load_frame(gl_capture_path("rules-gles.renderdoc.xml.gz")));
    std::map<std::string, std::string> by_case;
    for (const Finding& finding : analysis.findings) {
        const std::string text = finding_text(analysis.frame, finding, Units::Binary);
        EXPECT_THAT(text, testing::Not(testing::ContainsRegex("DONT_CARE|load op|store op|transient")));
        if (finding.pass) by_case[analysis.frame.passes[*finding.pass].name.substr(0, 2)] += text;
    }
    const std::map<std::string, std::string> wanted{
        {"01", "Call glInvalidateFramebuffer for it after the last draw (chunk 415)"},
        {"05", "its clear is masked"},
        {"07", "its clear is scissored"},
        {"09", "its clear comes after a draw"},
        {"10",
         "Add GL_STENCIL_BUFFER_BIT to the glClear (chunk 474), if that content is not needed. Drivers "
         "differ"},
        {"11", "give both to glInvalidateFramebuffer"},
        {"15", "Remove the glFlush or glFinish between them (chunk 513)"},
        {"19", "glBlitFramebuffer (chunk 540)"},
        {"29", "glClientWaitSync between them (chunk 638)"}};
    for (const auto& [number, text] : wanted) EXPECT_THAT(by_case[number], HasSubstr(text)) << number;
    EXPECT_THAT(by_case["19"], HasSubstr("invalidation comes too late"));
}

}  // namespace
}  // namespace tilecost
