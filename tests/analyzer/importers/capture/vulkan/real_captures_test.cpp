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
#include "model/review/losses.hpp"
#include "reports/stored/frame_json.hpp"
#include "tests/support/parse_frame.hpp"
#include "tests/support/test_files.hpp"

namespace tilecost {
namespace {

using nlohmann::json;

/// Compares one file's analysis with expected.json, which was made without tilecost. It calls images T0, T1,
/// ... in the order of their first write, and our textures are in that order too.
class RealCaptureCheck {
  public:
    RealCaptureCheck(const json& expected, const json& file, Frame frame)
        : expected_(expected), file_(file), analysis_(analyze(std::move(frame))) {}

    void run() const {
        check_images();
        const json& passes = expected_.at("passes");
        ASSERT_EQ(ran().render_passes.size(), passes.size());
        for (std::size_t i = 0; i < passes.size(); ++i) {
            SCOPED_TRACE("render pass " + std::to_string(i));
            check_render_pass(i, passes[i]);
        }
        check_other_work();
        const Totals& totals = analysis_.before.bill.totals;
        EXPECT_EQ(totals.load_bytes, expected_.at("totals").at("load_bytes"));
        EXPECT_EQ(totals.store_bytes, expected_.at("totals").at("store_bytes"));
        EXPECT_EQ(totals.resolve_bytes, expected_.at("totals").at("resolve_bytes"));
        check_findings();
        EXPECT_THAT(find_lost_content(frame(), analysis_.after.plan), testing::IsEmpty());
        EXPECT_THAT(find_losses(frame(), ran()), testing::IsEmpty());
        EXPECT_LE(analysis_.after.bill.totals.total_bytes, totals.total_bytes);
    }

  private:
    [[nodiscard]] const Frame& frame() const { return analysis_.frame; }
    [[nodiscard]] const Plan& ran() const { return analysis_.before.plan; }
    [[nodiscard]] bool reads_known() const { return !file_.value("descriptors_incomplete", false); }

    /// Without their descriptors, the images that only compute shaders write first come later or not at all.
    [[nodiscard]] bool is_image(ResourceId id, const json& name) const {
        const json& want = expected_.at("images").at(name.get<std::string>());
        const Resource& texture = frame().resources[id];
        const bool alike = texture.format == find_format(want.at("format").get<std::string>()) &&
                           json{texture.size->width, texture.size->height} == want.at("size");
        return alike && (!reads_known() || label(id) == name.get<std::string>());
    }
    static std::string label(ResourceId id) { return "T" + std::to_string(index_of(id)); }

    void check_images() const {
        EXPECT_EQ(frame().reads_unknown, !reads_known());
        if (!reads_known()) return;
        ASSERT_EQ(frame().resources.size(), expected_.at("images").size());
        for (const ResourceId id : frame().resources.ids()) {
            const json& want = expected_.at("images").at(label(id));
            const Resource& texture = frame().resources[id];
            EXPECT_TRUE(is_image(id, label(id))) << label(id);
            EXPECT_EQ((json{texture.mips, texture.layers, texture.samples, texture.backbuffer}),
                      (json{want.at("mips"), want.at("layers"), want.at("samples"), want.at("swapchain")}));
            EXPECT_EQ(std::ranges::binary_search(ran().memoryless, id), want.at("transient")) << label(id);
        }
    }

    static std::set<std::string> bound_in(const Pass& pass) {
        std::set<std::string> bound;
        for (const Use& use : pass.textures) {
            if (!writes(use.access)) bound.insert(label(use.resource));
        }
        for (const View& view : pass.bound) bound.insert(label(view.resource));
        return bound;
    }

    void check_render_pass(std::size_t index, const json& want) const {
        const RenderPass& render_pass = ran().render_passes[index];
        std::uint32_t draws = 0;
        std::set<std::string> bound;
        for (const PassId id : render_pass.passes) {
            draws += frame().passes[id].draws.value_or(0);
            bound.merge(bound_in(frame().passes[id]));
        }
        EXPECT_EQ(draws, file_.contains("draws") ? file_.at("draws").at(index) : want.at("draws"));
        EXPECT_EQ(render_pass.passes.size(), want.contains("subpasses") ? want.at("subpasses").size() : 1);
        if (reads_known()) {
            EXPECT_EQ(bound, want.at("bound").get<std::set<std::string>>());
        }
        if (!want.at("label").is_null()) {
            EXPECT_EQ(frame().passes[render_pass.passes.front()].name, want.at("label").get<std::string>());
        }
        auto attachment = render_pass.attachments.begin();
        for (const json& wanted : want.at("attachments")) {
            if (wanted.at("roles") == json{"resolve"}) continue;
            ASSERT_NE(attachment, render_pass.attachments.end());
            check_attachment(*attachment++, wanted, want.at("layers"));
        }
        EXPECT_EQ(attachment, render_pass.attachments.end());
    }

    void check_attachment(const Attachment& attachment, const json& want, const json& layers) const {
        SCOPED_TRACE(want.dump());
        const auto op = [&](const char* key) { return ascii_lower(want.at(key).get<std::string>()); };
        const Range& range = attachment.view.range;
        EXPECT_TRUE(is_image(attachment.view.resource, want.at("image")));
        EXPECT_EQ(range.mip, want.at("mip"));
        EXPECT_EQ(std::max(range.slice, 0), want.at("base_layer"));
        EXPECT_EQ(layers_in(frame().resources[attachment.view.resource], range), layers);
        EXPECT_EQ(name_of(attachment.load), op("load"));
        EXPECT_EQ(stores_samples(attachment.store), op("store") == "store");
        ASSERT_EQ(attachment.stencil.has_value(), !want.at("stencil_load").is_null());
        if (attachment.stencil) {
            EXPECT_EQ(name_of(attachment.stencil->load), op("stencil_load"));
            EXPECT_EQ(name_of(attachment.stencil->store), op("stencil_store"));
        }
        ASSERT_EQ(attachment.resolve_to.has_value(), !want.at("resolve_to").is_null());
        if (attachment.resolve_to) {
            EXPECT_TRUE(is_image(attachment.resolve_to->resource, want.at("resolve_to")));
        }
    }

    void check_other_work() const {
        const std::map<std::string, PassType> types = {{"dispatch", PassType::Compute},
                                                       {"blit_image", PassType::Blit},
                                                       {"copy_image", PassType::Copy},
                                                       {"copy_buffer_to_image", PassType::Copy}};
        std::vector<const Pass*> commands;
        for (const Pass& pass : frame().passes) {
            if (pass.type != PassType::Raster) commands.push_back(&pass);
        }
        auto command = commands.begin();
        for (const json& want : expected_.at("other_work")) {
            if (want.at("type") == "present") continue;
            ASSERT_NE(command, commands.end());
            const Pass& pass = **command++;
            EXPECT_EQ(pass.type, types.at(want.at("type"))) << want;
            if (want.contains("dst")) {
                EXPECT_TRUE(is_image(pass.textures.back().resource, want.at("dst"))) << want;
                EXPECT_EQ(pass.textures.back().range.mip, want.at("dst_mip")) << want;
            } else if (reads_known()) {
                EXPECT_EQ(bound_in(pass), want.at("bound").get<std::set<std::string>>());
            }
        }
        EXPECT_EQ(command, commands.end());
    }

    [[nodiscard]] bool has_finding(const json& want) const {
        const auto indices = render_pass_indices(frame(), ran());
        return std::ranges::any_of(analysis_.findings, [&](const Finding& finding) {
            return name_of(finding.rule) == want.at("kind").get<std::string>() &&
                   (!want.contains("pass") ||
                    indices[*finding.pass] == want.at("pass").get<std::uint32_t>()) &&
                   (!want.contains("image") || is_image(*finding.resource, want.at("image"))) &&
                   (!want.contains("bytes") || finding.bytes == want.at("bytes"));
        });
    }

    void check_findings() const {
        for (const json& want : expected_.at("waste")) {
            if (!reads_known() && want.at("kind") == "store_never_read") continue;
            EXPECT_TRUE(has_finding(want)) << want;
        }
        if (!reads_known()) {
            EXPECT_FALSE(has_finding({{"kind", "store_never_read"}}));
            return;
        }
        // We also call a store unread if only passes that never test it load it again.
        const auto only_loaded_in_vain = [&](const Finding& store) {
            return std::ranges::any_of(analysis_.findings, [&](const Finding& later) {
                return later.rule == FindingRule::DepthAttachedButUntested &&
                       later.resource == store.resource && later.pass > store.pass;
            });
        };
        const auto unread = [&](const Finding& finding) {
            return finding.rule == FindingRule::StoreNeverRead && !only_loaded_in_vain(finding);
        };
        const auto listed = [](const json& want) { return want.at("kind") == "store_never_read"; };
        EXPECT_EQ(std::ranges::count_if(analysis_.findings, unread),
                  std::ranges::count_if(expected_.at("waste"), listed));
        for (const json& image : expected_.at("never_read_from_memory")) {
            if (expected_.at("images").at(image.get<std::string>()).at("transient")) continue;
            EXPECT_TRUE(has_finding({{"kind", "could_be_transient"}, {"image", image}})) << image;
        }
    }

    const json& expected_;
    const json& file_;
    Analysis analysis_;
};

/// The examples for users are not kept a second time among the test data.
std::string real_capture_path(const std::string& name) {
    const std::string path = test::reference_path("captures/" + name);
    return std::filesystem::exists(path) ? path : test::source_path("corpus/captures/" + name);
}

TEST(RealCaptures, GiveWhatIsKnownToBeInThemDirectlyAndAfterImport) {
    const json expected = json::parse(test::read_file(test::reference_path("captures/expected.json")));
    std::size_t checked = 0;
    for (const json& capture : expected.at("captures")) {
        if (capture.at("api") != "vulkan") continue;
        for (const auto& file : capture.at("files").items()) {
            SCOPED_TRACE(file.key());
            const std::string path = real_capture_path(file.key());
            const Frame frame = load_frame(path);
            RealCaptureCheck(capture, file.value(), frame).run();
            const Frame imported = read_frame_text(frame_json(frame), "imported.json");
            EXPECT_TRUE(test::without_places(imported) == test::without_places(frame));
            RealCaptureCheck(capture, file.value(), imported).run();
            ++checked;
        }
    }
    EXPECT_GE(checked, 10U);
}

/// The reference lists layouts and textures in an order of its own.
void expect_counts(const Counts& counts, json want, const json& differences, bool materials_unknown) {
    const json got = json::parse(counts_json(counts).dump());
    want.update(differences);
    for (const auto& item : want.items()) {
        const bool is_unknown = materials_unknown && item.key().find("material") != std::string::npos;
        if (item.value().is_array()) {
            EXPECT_EQ(got.value(item.key(), json::array()).get<std::multiset<json>>(),
                      (is_unknown ? json::array() : item.value()).get<std::multiset<json>>())
                << item.key();
        } else {
            EXPECT_EQ(got.at(item.key()), is_unknown ? json() : item.value()) << item.key();
        }
    }
}

TEST(RealCaptures, CountWhatIsKnownToBeInThemPassByPass) {
    const json expected =
        json::parse(test::read_file(test::reference_path("whole-frame/expected-counts.json")));
    std::size_t checked = 0;
    for (const json& capture : expected.at("captures")) {
        for (const auto& file : capture.at("files").items()) {
            SCOPED_TRACE(file.key());
            const Frame frame = load_frame(real_capture_path(file.key()));
            const json differs = file.value().value("differs", json::object());
            const bool unknown = file.value().value("materials_unknown", false);
            expect_counts(frame.counts.value(), capture.at("totals"), differs.value("totals", json::object()),
                          unknown);
            const std::vector<RenderPass>& ran = frame.captured->render_passes;
            ASSERT_EQ(ran.size(), capture.at("passes").size());
            for (std::size_t i = 0; i < ran.size(); ++i) {
                SCOPED_TRACE(i);
                expect_counts(frame.passes[ran[i].passes.front()].details->counts.value(),
                              capture.at("passes").at(i), differs.value(std::to_string(i), json::object()),
                              unknown);
            }
            ++checked;
        }
    }
    EXPECT_GE(checked, 8U);
}

}  // namespace
}  // namespace tilecost
