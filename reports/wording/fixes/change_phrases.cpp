#include "reports/wording/fixes/change_phrases.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>

namespace tilecost::advice {
namespace {

constexpr std::string_view fetch_in_unity =
    "Replace UseTexture with SetInputAttachment, and read with LOAD_FRAMEBUFFER_X_INPUT in the shader.";
constexpr std::string_view fetch_in_vulkan =
    "Make {passes} a subpass of the render pass before it, read {textures} with subpassLoad, and set storeOp "
    "to DONT_CARE unless a later pass reads it.";
constexpr std::string_view drop_store_in_vulkan = "Set its {store_op} there to DONT_CARE.";
constexpr std::string_view drop_store_in_gles =
    "Call glInvalidateFramebuffer for it after the last draw there, while its framebuffer is still bound.";
constexpr std::string_view fetch_in_gles =
    "Keep one framebuffer bound for both passes, read {textures} with framebuffer fetch, and "
    "invalidate it unless a later pass reads it.";
constexpr std::string_view clear_in_gles =
    "Begin {pass} with a glClear of all of {texture}: before any draw, with no scissor and no write mask.";
constexpr std::string_view resolve_in_gles =
    "Attach a single-sample texture with glFramebufferTexture2DMultisampleEXT in place of {texture}, and "
    "drop any blit that resolves it. Give the other attachments the same kind of samples; for the window, "
    "ask EGL for them.";
constexpr std::string_view nothing_reads_later =
    "Right if nothing reads {texture} after the frame, the next frame included.";
constexpr std::string_view lost_effect =
    "Costs the effect: any shader that samples {texture} as a global texture loses it.";
constexpr std::string_view declared_short_lived = "{nothing} reads {texture} after the frame.";
constexpr std::string_view move_title = "Move {moves}";
constexpr std::string_view splitting_title = "Stop {passes} from splitting a render pass";
constexpr std::string_view stop_storing_title = "Stop storing {texture} after {pass}";
constexpr std::string_view detach_title = "Take {texture} off {passes}";
constexpr std::string_view clear_in_vulkan = "In {pass}, set {load_op} of {texture} to CLEAR.";
constexpr std::string_view discard_in_unity =
    "Import {texture} with ImportResourceParams.discardOnLastUse = true.";
constexpr std::string_view resolved_depth_cost =
    "Needs a GPU that resolves depth, and leaves one sample of each pixel{and_short_lived}.";

constexpr auto method_phrases = std::to_array<Phrases>({
    {.method = Method::Overwrite,
     .title = "Stop {pass} from loading {texture}",
     .in_unity = "Declare {texture} there with AccessFlags.WriteAll.",
     .in_vulkan = "Set its {load_op} to DONT_CARE.",
     .in_gles = "Call glInvalidateFramebuffer for it before the first draw there.",
     .why_safe = "The pass replaces every pixel.",
     .to_check = "Right if {pass} writes every pixel of {texture} without blending{or_old_content}."},
    {.method = Method::Fetch,
     .title = "Read {textures} on the tile in {passes}",
     .in_unity = fetch_in_unity,
     .in_vulkan = fetch_in_vulkan,
     .in_gles = fetch_in_gles,
     .why_safe = "The shader is known to read only its own pixel.",
     .to_check = "Right if the shader reads only its own pixel of {textures}{and_short_lived}.",
     .cost = "Needs framebuffer fetch, which on this platform may fall back to sampling, and a shader that "
             "reads only its own pixel."},
    {.method = Method::FetchSamples,
     .title = "Read the samples of {textures} on the tile in {passes}",
     .in_unity =
         "Replace UseTexture with SetInputAttachment, and average the samples in the shader.{shader_resolve}",
     .in_vulkan = fetch_in_vulkan,
     .in_gles = fetch_in_gles,
     .cost = "Needs multisampled input attachments and a shader that reads only its own pixel, and costs a "
             "read for each sample."},
    {.method = Method::Reorder,
     .title = move_title,
     .in_unity =
         "Record the passes in that order (for a ScriptableRenderPass, by its renderPassEvent), so that "
         "{textures} can stay on the tile.",
     .in_vulkan = "Record the passes in that order, and continue one render pass where two now meet, so that "
                  "{textures} can stay on the tile.",
     .in_gles = "Make the calls in that order, so that the framebuffer with {textures} stays bound.",
     .why_safe = "The new order keeps every dependency.",
     .to_check = "Right if the order does not matter to what the frame cannot show of {other_passes}: global "
                 "shader state, buffers and undeclared textures."},
    {.method = Method::DelayDepthRead,
     .title = move_title,
     .in_unity =
         "Record it there (for a ScriptableRenderPass, by its renderPassEvent), so that the scene is not "
         "split to read {texture}.",
     .to_check =
         "Right if nothing in {other_passes} needs {result}, and any depth written there may show in it."},
    {.method = Method::MakeRaster,
     .title = splitting_title,
     .in_unity = "Record {passes} with AddRasterRenderPass, with any target as an attachment.",
     .to_check = "Right if the work there is only setting state and drawing on the declared targets: no "
                 "SetRenderTarget, copy, dispatch or readback.{depth_only_tested}"},
    {.method = Method::FoldEmptyPass,
     .title = splitting_title,
     .in_unity = "Remove {passes}, and give the commands to the next pass that draws.",
     .to_check =
         "Right if those commands only set state, and the next pass declares the textures that they bind."},
    {.method = Method::JoinRenderPasses,
     .title = "Merge {pass} into the render pass of {other_passes}",
     .in_unity =
         "Do not end the render pass between the two, which stores and loads {textures}.{clear_first}",
     .in_gles = "Keep the framebuffer bound between the two, with no flush, wait, barrier or read, so that "
                "{textures} can stay on the tile.",
     .to_check =
         "Right if no barrier, buffer upload or query has to come between the two; a capture does not "
         "show those."},
    {.method = Method::ClearImport,
     .title = "Clear {texture} instead of loading it",
     .in_unity = "Import {texture} with ImportResourceParams.clearOnFirstUse = true.",
     .in_vulkan = clear_in_vulkan,
     .in_gles = clear_in_gles,
     .to_check = "Right if {pass} needs nothing that was in {texture} before the frame."},
    {.method = Method::FoldClear,
     .title = "Replace {pass} with a clear of {textures} on the tile",
     .in_unity = "Remove {pass}, and {clear_call}.",
     .in_vulkan =
         "Remove {pass}, and in {other_passes} set {load_op} of {textures} to CLEAR with the same value.",
     .in_gles = "Remove {pass}, and begin {other_passes} with a glClear of {textures} to the same value.",
     .why_safe = "{pass} is a clear command, and nothing reads its result in between.",
     .to_check = "Right if {pass} only fills {textures} with one value."},
    {.method = Method::ClearOnLoad,
     .title = "Clear {texture} in {pass} without loading it first",
     .in_unity = "In {pass}, set {load_op} of {texture} to CLEAR, in place of vkCmdClearAttachments.",
     .in_gles = clear_in_gles,
     .why_safe = "The pass clears all of it before it draws."},
    {.method = Method::ClearStencilToo,
     .title = "Clear the stencil of {texture} with its depth in {pass}",
     .in_unity = clear_in_vulkan,
     .in_gles = "In {pass}, add GL_STENCIL_BUFFER_BIT to the glClear, with all bits of glStencilMask set.",
     .why_safe = "Nothing reads the earlier stencil values.",
     .to_check = "Right if no pass from there on needs the earlier stencil values."},
    {.method = Method::Discard,
     .title = stop_storing_title,
     .in_unity = discard_in_unity,
     .in_vulkan = drop_store_in_vulkan,
     .in_gles = drop_store_in_gles,
     .why_safe = declared_short_lived,
     .to_check = nothing_reads_later},
    {.method = Method::DiscardSamples,
     .title = "Keep only the resolved pixels of {texture} after {pass}",
     .in_unity = discard_in_unity,
     .in_vulkan = drop_store_in_vulkan,
     .in_gles = drop_store_in_gles,
     .why_safe = "Nothing reads the samples after the frame, and the resolved pixels are still written.",
     .to_check = "Right if nothing draws on {texture}, or reads its single samples, after the frame."},
    {.method = Method::DropOverwrittenStore,
     .title = stop_storing_title,
     .in_unity = drop_store_in_vulkan,
     .in_gles = drop_store_in_gles,
     .why_safe = "{other_passes} replaces it before anything reads it.",
     .to_check = nothing_reads_later},
    {.method = Method::DropStencilStore,
     .title = "Stop storing the stencil of {texture} after {pass}",
     .in_unity = drop_store_in_vulkan,
     .in_gles = "Call glInvalidateFramebuffer for the stencil attachment after the last draw there.",
     .why_safe = "No later pass reads the stencil.",
     .to_check = "Right if nothing reads that stencil after the frame."},
    {.method = Method::Unpublish,
     .title = "Stop publishing {textures} globally",
     .in_unity = "In {pass}, remove SetGlobalTextureAfterPass for {textures}.",
     .to_check = "Right if no shader samples {textures} as a global texture.",
     .cost = lost_effect},
    {.method = Method::RemoveUnread,
     .title = "Remove {passes}",
     .in_unity = "Stop recording {passes}; no pass declares a read of {that_part_of}{texture}.",
     .in_vulkan = "Stop recording {passes}; no later pass reads {that_part_of}{texture}.",
     .why_safe = "Nothing reads the result, in the frame or after it.",
     .to_check =
         "Right if no shader, script or later frame reads {that_part_of}{textures}, and the removed work has "
         "no other "
         "effect.",
     .cost = lost_effect},
    {.method = Method::BypassCopy,
     .title = "Remove {pass} and use {other_textures} directly",
     .in_unity = "Give {that_part_of}{other_textures} to the later passes that use {texture}.",
     .to_check = "Right if {pass} only copies{and_unread_later}."},
    {.method = Method::RemovePrepass,
     .title = "Remove the depth prepass {pass}",
     .in_unity = "Stop recording {pass}, and let {other_passes} write {texture} itself.",
     .cost =
         "Costs shading of hidden pixels, and needs {other_passes} to draw every object that {pass} drew."},
    {.method = Method::DetachDepth,
     .title = detach_title,
     .in_unity = "Remove the SetRenderAttachmentDepth call.",
     .in_vulkan = "Leave the depth and stencil attachment out, or set its load and store ops to NONE.",
     .in_gles = "Draw there on a framebuffer without depth and stencil.",
     .why_safe = "No draw there tests or writes depth or stencil.",
     .to_check = "Right if no draw there tests or writes depth or stencil (UI masks use the stencil)."},
    {.method = Method::DetachUnread,
     .title = detach_title,
     .in_unity = "In {passes}, remove SetRenderAttachment for {texture}, and its output from the shaders.",
     .in_vulkan = "Begin {passes} without {texture}, and remove its output from the shaders.",
     .in_gles = "Leave {texture} out of glDrawBuffers in {passes}, and remove its output from the shaders.",
     .why_safe = "{nothing} reads {texture} from there on, in the frame or after it.",
     .to_check =
         "Right if no shader there fetches {texture}, and nothing reads it after the frame, the next frame "
         "included."},
    {.method = Method::DrawDirect,
     .title = "Draw straight into {other_textures}, without {pass_and_its_like}",
     .in_unity = "Give {that_part_of}{other_textures} to the passes that draw on {texture}, and remove "
                 "{pass_and_its_like}.{backbuffer_depth}",
     .to_check = "Right if {pass} only copies, without flipping or filtering{and_unread_later}.",
     .cost = "{direct_cost} Whatever else {pass} does to the picture is lost."},
    {.method = Method::SampleResolved,
     .title = "Resolve {texture} on the tile as {pass} ends",
     .in_unity =
         "Create {texture} with bindTextureMS = false, and sample it as an ordinary texture.{discard_too}",
     .in_vulkan =
         "Give {texture} a resolve attachment in {pass}, set its storeOp to DONT_CARE, and sample the "
         "resolved image.",
     .in_gles = resolve_in_gles,
     .to_check = "Right if its readers only average the samples{and_short_lived}.",
     .cost = resolved_depth_cost},
    {.method = Method::ResolveInPass,
     .title = "Resolve {texture} on the tile as {other_passes} ends, without {pass}",
     .in_unity =
         "Remove {pass}, and use one multisampled texture, with bindTextureMS = false, for both {texture} "
         "and {other_textures}.{discard_too}",
     .in_vulkan =
         "Remove {pass}, make {other_textures} the resolve attachment of {texture} in {other_passes}, and "
         "set storeOp to DONT_CARE unless a later pass needs the samples.",
     .in_gles = resolve_in_gles,
     .why_safe = "{pass} is a resolve command.",
     .to_check = "Right if {pass} only averages the samples{and_short_lived}.",
     .cost = resolved_depth_cost},
    {.method = Method::Narrow,
     .title = "Change {textures} from {format} to {new_format}",
     .in_unity = "Create {textures} with GraphicsFormat.{new_unity_format}.",
     .in_vulkan = "Create {textures} with {new_vulkan_format}.",
     .in_gles = "Create {textures} with the internal format for {new_format}.",
     .cost = "Costs {format_loss}."},
    {.method = Method::Shrink,
     .title = "Shrink {texture} from {size} to {new_size}{with_the_rest}",
     .in_unity = "Create {textures} with {fraction} of the width and height.",
     .cost = "Costs sharpness."},
    {.method = Method::ScaleScene,
     .title = "Draw the scene at {percent}, {new_size}",
     .in_unity =
         "Create {textures} with {fraction} of the width and height, and scale the picture up to the screen.",
     .cost = "Costs sharpness in the whole scene."},
    {.method = Method::Crop,
     .title = "Crop {texture} from {size} to {new_size}",
     .in_unity = "Create it at that size, and pack what is drawn into it at the same resolution.",
     .to_check = "Right if the part that no pass reads is empty, as in a square atlas with two cascades."},
    {.method = Method::StoreNone,
     .title = "Stop storing {texture} again after {pass}",
     .in_unity = "Set its {store_op} there to NONE, which needs Vulkan 1.3 or VK_EXT_load_store_op_none.",
     .why_safe = "The pass does not change it, and NONE leaves it in memory."},
    {.method = Method::FitRenderArea,
     .title = "Shrink the render area of {pass} to {area}",
     .in_unity =
         "Give the render pass the box around its scissors as its renderArea, so that only that part of "
         "{textures} moves.",
     .in_gles = "Set the viewport and scissor of every draw and clear there within that box.",
     .why_safe = "No draw there reaches outside that box.",
     .to_check = "Right if nothing outside that box needs to be cleared or resolved."},
    {.method = Method::JoinAreas,
     .title = "Draw {passes} in the render pass of {other_passes}",
     .in_unity =
         "Begin one render pass over all their areas of {textures}, and keep each part to its own with a "
         "viewport and scissor.{clear_first}",
     .to_check = "Right if no barrier, buffer upload or query has to come between them."},
    {.method = Method::FoldCamera,
     .title = "Fold the overlay camera into its base",
     .in_unity =
         "Draw what {passes} draws in the base camera, after {other_passes}, so that {texture} stays on the "
         "tile. In URP, take the camera off the stack, and give its layers to a Render Objects feature with "
         "a "
         "camera override.",
     .to_check = "Right if the overlay needs no lights, shadows or post-processing of its own, and its draws "
                 "clear or "
                 "ignore the depth of the scene."},
    {.method = Method::SeparateAndMove,
     .title = "Give each batch its own {other_textures}, and move {moves}",
     .in_unity =
         "Fill a new one for each batch before any is drawn, so that {textures} can stay on the tile. It "
         "takes memory for each.",
     .to_check = "Right if the data of every batch is ready before the first is drawn."},
    {.method = Method::DropResolve,
     .title = "Stop resolving into {texture} in {pass}",
     .in_unity = "Leave that resolve attachment out.",
     .in_vulkan = "Leave that resolve attachment out, or set its resolveMode to NONE.",
     .why_safe = "{nothing} reads the resolved pixels.",
     .to_check = nothing_reads_later},
    {.method = Method::RefillSamples,
     .title = "Refill the samples of {texture} from its resolved pixels in {passes}",
     .in_unity =
         "Store only the resolved pixels of {texture}, and begin by drawing them into all samples, as "
         "multisampled rendering to a single-sample texture does.",
     .cost = "Costs some quality at edges that are drawn both before and after the split."},
    {.method = Method::FetchOwn,
     .title = "Read {other_textures} on the tile in {other_passes}, without {pass}",
     .in_unity =
         "Remove {pass}, and let the shader fetch its own pixel of {other_textures} in place of sampling "
         "{texture}.",
     .cost = "Needs a GPU and an engine that let a pass read an attachment which it also draws with."},
    {.method = Method::Redraw,
     .title = "Redraw {texture} in {passes} instead of loading it",
     .in_unity = "Give {passes} a new, cleared stencil, and draw the masks that are still needed again.",
     .cost = "Costs drawing those masks twice."},
});

}  // namespace

const Phrases& phrases_of(Method method) {
    // The same words serve both.
    if (method == Method::SkipLoad) method = Method::Overwrite;
    const auto row = std::ranges::find(method_phrases, method, &Phrases::method);
    if (row == method_phrases.end()) throw std::logic_error("A method of a fix has no words");
    return *row;
}

}  // namespace tilecost::advice
