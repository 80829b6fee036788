#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/review/analysis.hpp"

namespace tilecost::test {

/// Every image is 100 x 100 unless a test says otherwise, so an RGBA8 or D24S8 surface is this much.
inline constexpr Bytes surface = 40'000;

/// An attachment of dynamic rendering. Image N has the view N + 100.
struct ScriptTarget {
    int view = 0;
    const char* load = "CLEAR";
    const char* store = "STORE";
    int resolve_view = 0;
};

/// Writes a program's Vulkan calls as GFXReconstruct and RenderDoc would. Arguments are JSON with Vulkan's
/// names; a `patch` is merged into the usual ones.
class CaptureScript {
  public:
    static constexpr int screen = 101;  ///< the view of the swapchain image
    static constexpr int set_layout =
        901;  ///< binding 0: two sampled images, 1: a sampled image, 2: a storage image
    static constexpr int pipeline_layout = 902;

    /// Makes a swapchain and a pipeline that tests and writes depth, and begins command buffer 900.
    explicit CaptureScript(std::string_view swapchain_patch = "{}");

    CaptureScript& call(std::string_view name, std::string_view args);
    /// Records into the buffer that was begun last.
    CaptureScript& command(std::string_view name, std::string_view args = "{}");
    CaptureScript& begin_buffer(int buffer);

    CaptureScript& image(int id, std::string_view format = "R8G8B8A8_UNORM", std::string_view patch = "{}");
    CaptureScript& view(int id, int image, std::string_view range_patch);
    CaptureScript& name(int id, std::string_view name);
    /// Makes a graphics pipeline and binds it.
    CaptureScript& pipeline(int id, std::string_view patch);
    CaptureScript& set(int id);
    CaptureScript& write(int set, int binding, const std::vector<int>& views);
    CaptureScript& bind(int set, std::string_view bind_point = "GRAPHICS");
    /// Pushes binding 0.
    CaptureScript& sample(const std::vector<int>& views);

    CaptureScript& begin(const std::vector<ScriptTarget>& colors, ScriptTarget depth = {},
                         ScriptTarget stencil = {}, std::string_view patch = "{}");
    /// Makes a render pass and a framebuffer, and begins them. An attachment is "FORMAT LOAD_OP STORE_OP".
    CaptureScript& begin_classic(const std::vector<int>& views, const std::vector<std::string>& attachments,
                                 std::string_view patch,
                                 std::string_view create_call = "vkCreateRenderPass2");
    CaptureScript& draw() { return command("vkCmdDraw"); }
    CaptureScript& end() { return command("vkCmdEndRendering"); }
    CaptureScript& pass(const std::vector<ScriptTarget>& colors, ScriptTarget depth = {},
                        ScriptTarget stencil = {}, std::string_view patch = "{}") {
        return begin(colors, depth, stencil, patch).draw().end();
    }
    /// Submits buffer 900, presents, and begins the buffer anew.
    CaptureScript& present();

    [[nodiscard]] std::string json_lines() const;
    [[nodiscard]] std::string json_array() const;
    [[nodiscard]] std::string renderdoc_xml() const;

    /// Presents, then imports all three forms. They must agree, survive a frame file, and have an ideal plan
    /// that loses nothing and costs no more than what ran.
    Analysis analyze_frame();

  private:
    struct Call {
        std::string name;
        std::string args;
    };
    std::vector<Call> calls_;
    int buffer_ = 0;
    int next_id_ = 1000;
};

Frame import_text(const std::string& text, std::optional<std::uint32_t> frame_number = std::nullopt);

bool reads_discarded_content(const Frame& frame);

/// Load, store and resolve bytes of what ran.
std::vector<Bytes> attachment_bytes(const Analysis& analysis);

/// The warnings, sorted, each as "rule pass texture bytes".
std::vector<std::string> warnings_of(const Analysis& analysis);

}  // namespace tilecost::test
