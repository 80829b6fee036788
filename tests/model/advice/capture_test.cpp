#include <gtest/gtest.h>

#include "model/base/names.hpp"
#include "reports/stored/frame_json.hpp"
#include "reports/wording/fixes/fix_wording.hpp"
#include "tests/model/advice/advised.hpp"
#include "tests/support/small_frames.hpp"

namespace tilecost {
namespace {

struct CapturedPass {
    int index;
    std::vector<std::array<const char*, 3>> attachments;  ///< texture, load, store
};

Frame capture(const std::string& passes, const std::vector<CapturedPass>& render_passes) {
    std::string plan;
    for (const CapturedPass& render_pass : render_passes) {
        std::string attachments;
        for (const auto& [texture, load, store] : render_pass.attachments) {
            attachments.append(attachments.empty() ? "" : ",").append(R"({"texture": ")").append(texture);
            attachments.append(R"(", "load": ")")
                .append(load)
                .append(R"(", "store": ")")
                .append(store)
                .append("\"}");
        }
        plan.append(plan.empty() ? "" : ",")
            .append(R"({"subpasses": 1, "passes": [)")
            .append(std::to_string(render_pass.index));
        plan.append(R"(], "attachments": [)").append(attachments).append("]}");
    }
    return test::parse_frame(R"({"version": 1, "compiler": "ideal", "textures": [
        {"name": "A", "format": "RGBA8"}, {"name": "Z", "format": "D32"}, {"name": "Ms", "format": "RGBA8", "samples": 4},
        {"name": "Screen", "format": "RGBA8", "backbuffer": true}], "passes": [)" +
                             passes + R"(], "captured": {"source": "vulkan", "render_passes": [)" + plan +
                             "]}}");
}

TEST(CaptureAdvice, EditsTheCapturedOpsAndWordsThem) {
    struct Case {
        const char* story;
        FixKind kind;
        Safety safety;
        int surfaces;
        const char* words;
        Frame frame;
    };
    const std::string scene =
        R"({"name": "Scene", "color": [{"texture": "Screen", "access": "write_all", "clear": true}],
                                  "depth": {"texture": "Z", "access": "write_all", "clear": true}})";
    const std::vector<Case> cases = {
        {"depth stored for nobody", FixKind::DiscardOnLastUse, Safety::Safe, 1, "storeOp there to DONT_CARE",
         capture(scene, {{0, {{"Screen", "clear", "store"}, {"Z", "clear", "store"}}}})},
        {"a load before a clear", FixKind::ClearOnFirstUse, Safety::Safe, 1, "loadOp of Screen to CLEAR",
         capture(scene, {{0, {{"Screen", "load", "store"}, {"Z", "clear", "dont_care"}}}})},
        {"a split render pass", FixKind::MergePasses, Safety::Check, 4, "Do not end the render pass",
         capture(scene + R"(, {"name": "Glass", "color": ["Screen"], "depth": "Z"})",
                 {{0, {{"Screen", "clear", "store"}, {"Z", "clear", "store"}}},
                  {1, {{"Screen", "load", "store"}, {"Z", "load", "dont_care"}}}})},
        {"depth loaded and stored, but never tested", FixKind::RemoveAttachment, Safety::Safe, 2,
         "ops to NONE",
         capture(
             scene + R"(, {"name": "UI", "color": ["Screen"], "depth": {"texture": "Z", "access": "none"}})",
             {{0, {{"Screen", "clear", "store"}, {"Z", "clear", "store"}}},
              {1, {{"Screen", "load", "store"}, {"Z", "load", "store"}}}})},
        {"a sampled read that could be a subpass", FixKind::UseInputAttachment, Safety::Check, 2,
         "subpassLoad",
         capture(R"({"name": "Scene", "color": [{"texture": "A", "access": "write_all", "clear": true}]},
                    {"name": "Post", "color": [{"texture": "Screen", "access": "write_all"}], "textures": ["A"]})",
                 {{0, {{"A", "clear", "store"}}}, {1, {{"Screen", "dont_care", "store"}}}})},
        {"four samples stored and read back by a resolve command", FixKind::ResolveOnTile, Safety::Safe, 8,
         "resolve attachment",
         capture(R"({"name": "Scene", "color": [{"texture": "Ms", "access": "write_all", "clear": true}]},
                    {"name": "Resolve", "type": "resolve", "textures": ["Ms", {"texture": "Screen", "access": "write_all"}]})",
                 {{0, {{"Ms", "clear", "store"}}}})},
    };
    for (const Case& c : cases) {
        SCOPED_TRACE(c.story);
        const Advice advice = test::advised(c.frame);
        const Fix* fix = test::best_of_kind(advice, c.kind);
        EXPECT_NE(fix, nullptr);
        if (fix == nullptr) continue;
        EXPECT_EQ(name_of(fix->safety), name_of(c.safety));
        EXPECT_EQ(fix->saving_bytes, c.surfaces * test::rgba8_1080p);
        EXPECT_NE(fix_text(c.frame, *fix).find(c.words), std::string::npos) << fix_text(c.frame, *fix);
        const Frame fixed = test::parse_frame(frame_json(fixed_frame(c.frame, *fix)));
        EXPECT_TRUE(fixed.is_vulkan_capture());
        EXPECT_EQ(test::price_of(c.frame) - test::price_of(fixed), fix->saving_bytes);
    }
}

TEST(CaptureAdvice, NoStoreIsCalledUnreadWhereReadsAreUnknown) {
    Frame frame = capture(
        R"({"name": "Scene", "color": [{"texture": "Screen", "access": "write_all"}, {"texture": "A", "access": "write_all"}]})",
        {{0, {{"Screen", "dont_care", "store"}, {"A", "dont_care", "store"}}}});
    EXPECT_EQ(test::advised(frame).avoidable_bytes(), test::rgba8_1080p);
    frame.reads_unknown = true;
    EXPECT_EQ(test::advised(frame).avoidable_bytes(), 0);
}

}  // namespace
}  // namespace tilecost
