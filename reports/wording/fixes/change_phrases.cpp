#include "reports/wording/fixes/change_phrases.hpp"

namespace tilecost::advice {
namespace {

constexpr std::string_view fetch_in_unity =
    "Replace UseTexture with SetInputAttachment, and read with LOAD_FRAMEBUFFER_X_INPUT in the shader.";
constexpr std::string_view fetch_in_vulkan =
    "Make {passes} a subpass of the render pass before it, read {textures} with subpassLoad, and set storeOp "
    "to DONT_CARE unless a later pass reads it.";
constexpr std::string_view drop_store_in_vulkan = "Set its {store_op} there to DONT_CARE.";
constexpr std::string_view nothing_reads_later =
    "Right if nothing reads {texture} after the frame, the next frame included.";
constexpr std::string_view declared_short_lived = "Nothing reads {texture} after the frame.";

constexpr Phrases overwrite{
    .title = "Stop {pass} from loading {texture}",
    .in_unity = "Declare {texture} there with AccessFlags.WriteAll.",
    .in_vulkan = "Set its {load_op} to DONT_CARE.",
    .why_safe = "The pass replaces every pixel.",
    .to_check = "Right if {pass} writes every pixel of {texture} without blending{or_old_content}.",
};
constexpr Phrases fetch{
    .title = "Read {textures} on the tile in {passes}",
    .in_unity = fetch_in_unity,
    .in_vulkan = fetch_in_vulkan,
    .why_safe = "The shader is known to read only its own pixel.",
    .to_check = "Right if the shader reads only its own pixel of {textures}{and_short_lived}.",
    .cost =
        "Needs framebuffer fetch, which on this platform may fall back to sampling, and a shader that "
        "reads only its own pixel.",
};
constexpr Phrases fetch_samples{
    .title = "Read the samples of {textures} on the tile in {passes}",
    .in_unity =
        "Replace UseTexture with SetInputAttachment, and average the samples in the shader.{shader_resolve}",
    .in_vulkan = fetch_in_vulkan,
    .cost =
        "Needs multisampled input attachments and a shader that reads only its own pixel, and costs a "
        "read for each sample.",
};
constexpr Phrases reorder{
    .title = "Move {moves}",
    .in_unity =
        "Record the passes in that order (for a ScriptableRenderPass, by its renderPassEvent), so that "
        "{textures} can stay on the tile.",
    .in_vulkan =
        "Record the passes in that order, and continue one render pass where two now meet, so that "
        "{textures} can stay on the tile.",
    .why_safe = "The new order keeps every dependency.",
    .to_check =
        "Right if the order does not matter to what the frame cannot show of {other_passes}: global "
        "shader state, buffers and undeclared textures.",
};
constexpr Phrases delay_depth_read{
    .title = reorder.title,
    .in_unity =
        "Record it there (for a ScriptableRenderPass, by its renderPassEvent), so that the scene is not "
        "split to read {texture}.",
    .to_check =
        "Right if nothing in {other_passes} needs {result}, and any depth written there may show in it.",
};
constexpr Phrases make_raster{
    .title = "Stop {passes} from splitting a render pass",
    .in_unity = "Record {passes} with AddRasterRenderPass, with any target as an attachment.",
    .to_check =
        "Right if the work there is only setting state and drawing on the declared targets: no "
        "SetRenderTarget, copy, dispatch or readback.{depth_only_tested}",
};
constexpr Phrases fold_empty_pass{
    .title = make_raster.title,
    .in_unity = "Remove {passes}, and give the commands to the next pass that draws.",
    .to_check =
        "Right if those commands only set state, and the next pass declares the textures that they bind.",
};
constexpr Phrases join{
    .title = "Merge {pass} into the render pass of {other_passes}",
    .in_unity = "Do not end the render pass between the two, which stores and loads {textures}.",
    .to_check =
        "Right if no barrier, buffer upload or query has to come between the two; a capture does not "
        "show those.",
};
constexpr Phrases clear_import{
    .title = "Clear {texture} instead of loading it",
    .in_unity = "Import {texture} with ImportResourceParams.clearOnFirstUse = true.",
    .in_vulkan = "In {pass}, set {load_op} of {texture} to CLEAR.",
    .to_check = "Right if {pass} needs nothing that was in {texture} before the frame.",
};
constexpr Phrases fold_clear{
    .title = "Replace {pass} with a clear of {textures} on the tile",
    .in_unity = "Remove {pass}, and {clear_call}.",
    .in_vulkan =
        "Remove {pass}, and in {other_passes} set {load_op} of {textures} to CLEAR with the same value.",
    .why_safe = "{pass} is a clear command, and nothing reads its result in between.",
    .to_check = "Right if {pass} only fills {textures} with one value.",
};
constexpr Phrases clear_on_load{
    .title = "Clear {texture} in {pass} without loading it first",
    .in_unity = "In {pass}, set {load_op} of {texture} to CLEAR, in place of vkCmdClearAttachments.",
    .why_safe = "The pass clears all of it before it draws.",
};
constexpr Phrases clear_stencil_too{
    .title = "Clear the stencil of {texture} with its depth in {pass}",
    .in_unity = clear_import.in_vulkan,
    .why_safe = "Nothing reads the earlier stencil values.",
    .to_check = "Right if no pass from there on needs the earlier stencil values.",
};
constexpr Phrases discard{
    .title = "Stop storing {texture} after {pass}",
    .in_unity = "Import {texture} with ImportResourceParams.discardOnLastUse = true.",
    .in_vulkan = drop_store_in_vulkan,
    .why_safe = declared_short_lived,
    .to_check = nothing_reads_later,
};
constexpr Phrases discard_samples{
    .title = "Keep only the resolved pixels of {texture} after {pass}",
    .in_unity = discard.in_unity,
    .in_vulkan = drop_store_in_vulkan,
    .why_safe = "Nothing reads the samples after the frame, and the resolved pixels are still written.",
    .to_check = "Right if nothing draws on {texture}, or reads its single samples, after the frame.",
};
constexpr Phrases drop_overwritten_store{
    .title = discard.title,
    .in_unity = drop_store_in_vulkan,
    .why_safe = "{other_passes} replaces it before anything reads it.",
    .to_check = nothing_reads_later,
};
constexpr Phrases drop_stencil_store{
    .title = "Stop storing the stencil of {texture} after {pass}",
    .in_unity = drop_store_in_vulkan,
    .why_safe = "No later pass reads the stencil.",
    .to_check = "Right if nothing reads that stencil after the frame.",
};
constexpr Phrases unpublish{
    .title = "Stop publishing {textures} globally",
    .in_unity = "In {pass}, remove SetGlobalTextureAfterPass for {textures}.",
    .to_check = "Right if no shader samples {textures} as a global texture.",
};
constexpr Phrases remove_unread{
    .title = "Remove {passes}",
    .in_unity = "Stop recording {passes}; no pass declares a read of {texture}.",
    .in_vulkan = "Stop recording {passes}; no later pass reads {texture}.",
    .why_safe = "Nothing reads the result, in the frame or after it.",
    .to_check =
        "Right if no shader, script or later frame reads {textures}, and the removed work has no other "
        "effect.",
};
constexpr Phrases bypass_copy{
    .title = "Remove {pass} and use {other_textures} directly",
    .in_unity = "Give {other_textures} to the later passes that use {texture}.",
    .to_check = "Right if {pass} only copies{and_unread_later}.",
};
constexpr Phrases remove_prepass{
    .title = "Remove the depth prepass {pass}",
    .in_unity = "Stop recording {pass}, and let {other_passes} write {texture} itself.",
    .cost = "Costs shading of hidden pixels, and needs {other_passes} to draw every object that {pass} drew.",
};
constexpr Phrases detach_depth{
    .title = "Take {texture} off {passes}",
    .in_unity = "Remove the SetRenderAttachmentDepth call.",
    .in_vulkan = "Leave the depth and stencil attachment out, or set its load and store ops to NONE.",
    .why_safe = "No draw there tests or writes depth or stencil.",
    .to_check = "Right if no draw there tests or writes depth or stencil (UI masks use the stencil).",
};
constexpr Phrases detach_unread{
    .title = detach_depth.title,
    .in_unity = "In {passes}, remove SetRenderAttachment for {texture}, and its output from the shaders.",
    .in_vulkan = "Begin {passes} without {texture}, and remove its output from the shaders.",
    .why_safe = "Nothing reads {texture} from there on, in the frame or after it.",
    .to_check = nothing_reads_later,
};
constexpr Phrases draw_direct{
    .title = "Draw straight into {other_textures}, without {pass}",
    .in_unity =
        "Give {other_textures} to the passes that draw on {texture}, and remove {pass}.{backbuffer_depth}",
    .to_check = "Right if {pass} only copies, without flipping or filtering{and_unread_later}.",
    .cost = "{direct_cost} Whatever else {pass} does to the picture is lost.",
};
constexpr Phrases sample_resolved{
    .title = "Resolve {texture} on the tile as {pass} ends",
    .in_unity =
        "Create {texture} with bindTextureMS = false, and sample it as an ordinary texture.{discard_too}",
    .in_vulkan =
        "Give {texture} a resolve attachment in {pass}, set its storeOp to DONT_CARE, and sample the "
        "resolved image.",
    .to_check = "Right if its readers only average the samples{and_short_lived}.",
    .cost = "Needs a GPU that resolves depth, and leaves one sample of each pixel{and_short_lived}.",
};
constexpr Phrases resolve_in_pass{
    .title = "Resolve {texture} on the tile as {other_passes} ends, without {pass}",
    .in_unity =
        "Remove {pass}, and use one multisampled texture, with bindTextureMS = false, for both {texture} "
        "and {other_textures}.{discard_too}",
    .in_vulkan =
        "Remove {pass}, make {other_textures} the resolve attachment of {texture} in {other_passes}, and "
        "set storeOp to DONT_CARE unless a later pass needs the samples.",
    .why_safe = "{pass} is a resolve command.",
    .to_check = "Right if {pass} only averages the samples{and_short_lived}.",
    .cost = sample_resolved.cost,
};
constexpr Phrases narrow{
    .title = "Change {textures} from {format} to {new_format}",
    .in_unity = "Create {textures} with GraphicsFormat.{new_unity_format}.",
    .in_vulkan = "Create {textures} with {new_vulkan_format}.",
    .cost = "Costs {format_loss}.",
};
constexpr Phrases shrink{
    .title = "Shrink {texture} from {size} to {new_size}",
    .in_unity = "Create {textures} with {fraction} of the width and height.",
    .cost = "Costs sharpness.",
};

}  // namespace

Phrases phrases_of(Method method) {
    switch (method) {
        case Method::Overwrite:
        case Method::SkipLoad: return overwrite;
        case Method::Fetch: return fetch;
        case Method::FetchSamples: return fetch_samples;
        case Method::Reorder: return reorder;
        case Method::DelayDepthRead: return delay_depth_read;
        case Method::MakeRaster: return make_raster;
        case Method::FoldEmptyPass: return fold_empty_pass;
        case Method::JoinRenderPasses: return join;
        case Method::ClearImport: return clear_import;
        case Method::FoldClear: return fold_clear;
        case Method::ClearOnLoad: return clear_on_load;
        case Method::ClearStencilToo: return clear_stencil_too;
        case Method::Discard: return discard;
        case Method::DiscardSamples: return discard_samples;
        case Method::DropOverwrittenStore: return drop_overwritten_store;
        case Method::DropStencilStore: return drop_stencil_store;
        case Method::Unpublish: return unpublish;
        case Method::RemoveUnread: return remove_unread;
        case Method::BypassCopy: return bypass_copy;
        case Method::RemovePrepass: return remove_prepass;
        case Method::DetachDepth: return detach_depth;
        case Method::DetachUnread: return detach_unread;
        case Method::DrawDirect: return draw_direct;
        case Method::SampleResolved: return sample_resolved;
        case Method::ResolveInPass: return resolve_in_pass;
        case Method::Narrow: return narrow;
        case Method::Shrink: return shrink;
    }
    return {};
}

}  // namespace tilecost::advice
