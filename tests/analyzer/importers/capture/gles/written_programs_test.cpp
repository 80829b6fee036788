// Calls that no recorded capture has, written as RenderDoc's XML.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <sstream>

#include "analyzer/importers/capture/import_capture.hpp"
#include "model/base/names.hpp"
#include "model/review/analysis.hpp"
#include "reports/stored/frame_json.hpp"
#include "tests/support/parse_frame.hpp"

namespace tilecost {
namespace {

/// A line is a chunk: its name with ~ for a space, then `key=number`, `key=number:NAME`, `key="text"`,
/// `key{ members }` and `key[ items ]`.
std::string gl_xml(const std::string& calls) {
    std::string xml = "<rdc><header><driver>OpenGLES</driver></header><chunks>\n";
    std::istringstream lines(calls);
    for (std::string line; std::getline(lines, line);) {
        std::istringstream words(line);
        std::string word;
        if (!(words >> word)) continue;
        std::ranges::replace(word, '~', ' ');
        xml += fmt::format(R"(<chunk name="{}">)", word);
        while (words >> word) {
            const std::string key = word.substr(0, word.find_first_of("={["));
            const std::string value = word.substr(word.find('=') + 1);
            const std::size_t colon = value.find(':');
            if (word == "}" || word == "]") {
                xml += word == "}" ? "</struct>" : "</array>";
            } else if (word.ends_with('{') || word.ends_with('[')) {
                xml += fmt::format(R"(<{} name="{}">)", word.ends_with('{') ? "struct" : "array", key);
            } else if (value.starts_with('"')) {
                xml +=
                    fmt::format(R"(<string name="{}">{}</string>)", key, value.substr(1, value.size() - 2));
            } else {
                xml += fmt::format(R"(<enum name="{}" string="{}">{}</enum>)", key,
                                   colon == std::string::npos ? "" : value.substr(colon + 1),
                                   std::stoll(value, nullptr, 0));
            }
        }
        xml += "</chunk>\n";
    }
    return xml + "</chunks></rdc>";
}

/// Framebuffer 10 has the RGBA8 texture 1, and framebuffer 20 the texture 2. All is 100 x 100.
Frame import_gl(const std::string& setup, const std::string& frame_calls,
                std::string_view window = "depthBits=24 stencilBits=8") {
    InputStream stream = InputStream::from_memory("gl.xml", gl_xml(fmt::format(R"(
        glTexStorage2D texture=1 target=0xDE1 levels=1 internalformat=0:GL_RGBA8 width=100 height=100
        glTexStorage2D texture=2 target=0xDE1 levels=1 internalformat=0:GL_RGBA8 width=100 height=100
        glFramebufferTexture2D framebuffer=10 attachment=0x8CE0 textarget=0xDE1 texture=1
        glFramebufferTexture2D framebuffer=20 attachment=0x8CE0 textarget=0xDE1 texture=2
        {}
        Internal::Beginning~of~Capture state{{ GL_DRAW_FRAMEBUFFER_BINDING=10 }}
        Internal::Context~Configuration FBO=9 InitParams{{ colorBits=32 width=100 height=100 {} }}
        {}
        glBindFramebuffer target=0x8D40 framebuffer=0
        glClear mask=0x4500
        eglSwapBuffers)",
                                                                               setup, window, frame_calls)));
    Frame frame = import_capture(stream);
    frame.name = "gl";
    EXPECT_TRUE(test::without_places(test::parse_frame(frame_json(frame))) == test::without_places(frame));
    return frame;
}

/// Each render pass as "texture load/store, ...", without the window's last.
std::vector<std::string> gl_actions(const Frame& frame) {
    std::vector<std::string> passes;
    for (const RenderPass& render_pass : frame.captured->render_passes) {
        std::string& text = passes.emplace_back();
        for (const Attachment& each : render_pass.attachments) {
            text +=
                fmt::format("{}{} {}/{}", text.empty() ? "" : ", ", frame.resources[each.view.resource].name,
                            name_of(each.load), name_of(each.store));
        }
    }
    passes.pop_back();
    return passes;
}

const std::string gl_draw = "\nglDrawArrays mode=4 count=3\n";

TEST(WrittenGlPrograms, FollowTheRulesThatNoRecordingCovers) {
    struct Case {
        const char* story;
        std::string setup;
        std::string calls;
        std::vector<std::string> want;
    };
    const std::string depth_texture =
        "glTexStorage2D texture=3 target=0xDE1 levels=1 internalformat=0:GL_DEPTH_COMPONENT16 width=100 "
        "height=100\n";
    const std::vector<Case> cases{
        {"an indexed mask reaches one draw buffer",
         "glFramebufferTexture2D framebuffer=10 attachment=0x8CE1 textarget=0xDE1 "
         "texture=2\nglDrawBuffersEXT framebuffer=10 bufs[ 0x8CE0 0x8CE1 ]",
         "glColorMaskiOES buf=1 red=1 green=1 blue=1 alpha=0\nglClear mask=0x4000" + gl_draw,
         {"Color 1 clear/store, Color 2 load/store"}},
        {"a mask on a channel that the format lacks",
         "glTexImage2D texture=1 target=0xDE1 level=0 internalformat=0:GL_RGB type=0x8363 width=100 "
         "height=100",
         "glColorMask red=1 green=1 blue=1 alpha=0\nglClear mask=0x4000" + gl_draw,
         {"Color 1 clear/store"}},
        {"a depth texture that is multisampled on the tile is never written back",
         depth_texture + "glFramebufferTexture2DMultisampleEXT framebuffer=10 attachment=0x8D00 "
                         "textarget=0xDE1 texture=3 samples=4",
         "glClear mask=0x4100" + gl_draw,
         {"Color 1 clear/store, Depth 1 clear/dont_care"}},
        {"depth and stencil in two buffers",
         depth_texture +
             "glRenderbufferStorage renderbuffer=4 internalformat=0:GL_STENCIL_INDEX8 width=100 height=100\n"
             "glFramebufferTexture2D framebuffer=10 attachment=0x8D00 textarget=0xDE1 texture=3\n"
             "glFramebufferRenderbuffer framebuffer=10 attachment=0x8D20 renderbuffer=4",
         "glClear mask=0x4500" + gl_draw + "glDiscardFramebufferEXT framebuffer=10 attachments[ 0x8D00 ]",
         {"Color 1 clear/store, Depth 1 clear/dont_care, Depth 2 clear/store"}},
        {"an invalidation after the target is unbound is too late, but spares the next load",
         "",
         gl_draw + "glBindFramebuffer target=0x8CA9 framebuffer=20\nglInvalidateFramebuffer framebuffer=10 "
                   "attachments[ 0x8CE0 ]",
         {"Color 1 dont_care/store"}},
        {"storage that is specified anew without pixels is undefined",
         "",
         "glTexImage2D texture=1 target=0xDE1 level=0 internalformat=0:GL_RGBA type=0x1401 width=100 "
         "height=100 pixels=0" +
             gl_draw,
         {"Color 1 dont_care/store"}},
        {"an upload splits only a pass that has the texture attached",
         "",
         gl_draw + "glTexSubImage2D texture=2 target=0xDE1 width=5 height=5" + gl_draw +
             "glTexSubImage2D texture=1 target=0xDE1 width=5 height=5" + gl_draw,
         {"Color 1 load/store", "Color 1 load/store"}},
        {"a fence from before the pass does not split it",
         "",
         "glFenceSync sync=5" + gl_draw + "glClientWaitSync sync=5" + gl_draw,
         {"Color 1 load/store"}},
        {"nothing is work while the rasterizer discards, or outside the scissor",
         "",
         "glEnable cap=0x8C89" + gl_draw +
             "glDisable cap=0x8C89\nglEnable cap=0xC11\nglScissor x=-9 y=0 width=9 height=9" + gl_draw +
             "glDisable cap=0xC11",
         {}},
        {"a held clear ends when a draw samples it",
         "",
         "glClear mask=0x4000\nglBindFramebuffer target=0x8D40 framebuffer=20\nglUseProgram "
         "program=7\nglBindTexture target=0xDE1 texture=1" +
             gl_draw,
         {"Color 1 clear/store", "Color 2 load/store"}},
    };
    for (const Case& each : cases)
        EXPECT_EQ(gl_actions(import_gl(each.setup, each.calls)), each.want) << each.story;
}

TEST(WrittenGlPrograms, NameTheirPassesAndResolveAMultisampledWindow) {
    const Analysis analysis =
        analyze(import_gl(R"(glLabelObjectEXT Resource=1 Label="影")",
                          R"(glPushGroupMarkerEXT message="Shadows")" + gl_draw + "glPopGroupMarkerEXT",
                          "depthBits=16 multiSamples=4"));
    EXPECT_EQ(analysis.frame.passes.rows.at(0).name, "Shadows");
    EXPECT_EQ(analysis.frame.passes.rows.at(1).name, "Draw to Window");
    EXPECT_EQ(analysis.frame.resources.rows.at(0).name, "影");
    EXPECT_EQ(analysis.before.bill.totals.resolve_bytes, 100 * 100 * 4);
}

TEST(WrittenGlPrograms, CountDrawsStreamsAndMaterials) {
    const std::string setup = R"(
        glCompressedTexImage2D texture=3 target=0xDE1 level=0 internalformat=0:GL_COMPRESSED_RGBA_ASTC_6x6 width=64 height=64
        glCompressedTexImage2D texture=3 target=0xDE1 level=1 internalformat=0:GL_COMPRESSED_RGBA_ASTC_6x6 width=32 height=32
        glTexStorage2D texture=4 target=0x8513 levels=1 internalformat=0:GL_COMPRESSED_RGB8_ETC2 width=8 height=8
        glBufferData buffer=5 bytesize=4000
        Internal::Initial~Contents id=7 ProgramUniforms{ ValueUniforms[ { Values[ { Type=0:GL_SAMPLER_2D Location=2 data[ 0 ] } ] } ] })";
    const std::string calls = R"(
        glUseProgram program=7
        glUniform1i Program=7 location=2 values[ 1 ]
        glActiveTexture texture=0x84C1
        glBindTexture target=0xDE1 texture=3
        glBindTexture target=0x8513 texture=4
        glEnableVertexAttribArray vaobj=0 index=0
        glEnableVertexAttribArray vaobj=0 index=1
        glVertexAttribPointer vaobj=0 buffer=5 index=0 size=3 type=0x1406 stride=16 offset=0
        glVertexAttribPointer vaobj=0 buffer=5 index=1 size=4 type=0x1401 stride=16 offset=12
        glEnable cap=0xB44
        glDrawElementsInstanced mode=4 count=300 type=0x1403 instancecount=10
        glVertexAttribPointer vaobj=0 buffer=5 index=0 size=3 type=0x1406 stride=0 offset=0
        glVertexAttribPointer vaobj=0 buffer=5 index=1 size=4 type=0x1401 stride=0 offset=3000
        glDisable cap=0xB44
        glMultiDrawArraysEXT mode=5 count[ 4 6 ]
        glDrawArrays mode=2 count=5)";
    const Frame frame = import_gl(setup, calls);
    EXPECT_EQ(frame.counts, (Counts{.draws = 4,
                                    .instances = 13,
                                    .indices = 3000,
                                    .unindexed_vertices = 15,
                                    .triangles = 1006,
                                    .face_culled_triangles = 1000,
                                    .lines_and_points = 5,
                                    .index_bytes = 6000,
                                    .element_stride_bytes = 3015 * 16,
                                    .instance_bytes = 0,
                                    .vertex_buffer_bytes = 4000,
                                    .amplified_draws = 0,
                                    .restart_draws = 0,
                                    .indirect_draws = 0,
                                    .materials = 1,
                                    .material_bytes = (11 * 11 + 6 * 6) * 16,
                                    .most_materials_in_a_draw = 1}));
    const std::vector<DrawGroup>& layouts = frame.passes.rows.at(0).details->counts.value().layouts;
    EXPECT_EQ(layouts.at(0).position, PositionStream::Interleaved);
    EXPECT_EQ(layouts.at(1).position, PositionStream::Split);
    EXPECT_FALSE(
        import_gl(setup, calls + "\nglDrawElementsIndirect mode=4 type=0x1403").counts.value().triangles);
}

TEST(WrittenGlPrograms, AreRefusedWithTheCallAndTheCause) {
    const auto refusal = [](const std::string& setup, const std::string& calls) {
        return test::refusal_of([&] { import_gl(setup, calls); });
    };
    EXPECT_THAT(refusal("", "glBindFramebuffer target=0x8D40 framebuffer=77" + gl_draw),
                testing::HasSubstr("gl.xml:9: glDrawArrays: The frame uses framebuffer 77"));
    EXPECT_THAT(refusal("glFramebufferTexture2D framebuffer=10 attachment=0x8CE0 textarget=0xDE1 texture=66",
                        gl_draw),
                testing::HasSubstr("66, whose storage the file does not describe"));
    EXPECT_THAT(
        refusal(
            "glTexStorage2D texture=1 target=0xDE1 levels=1 internalformat=0:GL_R3_G3_B2 width=9 height=9",
            gl_draw),
        testing::HasSubstr("the format GL_R3_G3_B2"));
}

}  // namespace
}  // namespace tilecost
