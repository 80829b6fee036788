#include "model/urp/builder/recording.hpp"
#include "model/urp/builder/renderer_features.hpp"

namespace tilecost::urp {
namespace {

struct SsaoTextures {
    Texture first, second;
    Texture normals;  ///< empty if it works from depth alone
    Texture result;   ///< empty with After Opaque, which blends onto the camera's colour
};

void record_ssao_passes(Recording& r, BlurQuality quality, const SsaoTextures& textures) {
    const auto blur = [&](std::string_view name, Texture from, Texture to) {
        PassBuilder pass = r.graph.raster(name, feature::ssao);
        (to ? pass.fills(to, Access::WriteAll) : pass.fills(r.active_color(), Access::Write, false))
            .filters(from);
    };
    r.graph.raster("Blit SSAO", feature::ssao)
        .fills(textures.first, Access::WriteAll)
        .filters(r.depth_texture)
        .uses(textures.normals)
        .keep();
    if (quality == BlurQuality::High) {
        blur("Blur SSAO Horizontal (High)", textures.first, textures.second);
        blur("Blur SSAO Vertical (High)", textures.second, textures.first);
        blur("Blur SSAO Final (High)", textures.first, textures.result);
    } else if (quality == BlurQuality::Medium) {
        blur("Blur SSAO Horizontal (Medium)", textures.first, textures.second);
        blur("Blur SSAO Final (Medium)", textures.second, textures.result);
    } else {
        blur("Blur SSAO (Low)", textures.first, textures.result);
    }
    if (textures.result)
        r.graph.raster("Cleanup SSAO", feature::ssao).uses(textures.result).sets(textures.result).keep();
}

void record_ssao(Recording& r, const QueueEntry& entry) {
    const RendererFeature& ssao = *entry.feature;
    const std::uint32_t divisor = ssao.ssao_downsample ? 2 : 1;
    const auto work_texture = [&](std::string_view name) {
        return r.graph.declare(
            r.camera_sized(name, ssao.ssao_blur == BlurQuality::High ? formats().rgba8 : formats().r8,
                           {r.stack.render.width / divisor, r.stack.render.height / divisor}));
    };
    SsaoTextures textures{work_texture("_SSAO_OcclusionTexture0"), work_texture("_SSAO_OcclusionTexture1"),
                          only_if((entry.needs & needs::normals) != 0, r.normals)};
    if (!ssao.ssao_after_opaque)
        r.occlusion = textures.result =
            r.graph.declare(r.camera_sized("_ScreenSpaceOcclusionTexture", formats().r8, r.stack.render));
    if (!r.rules.ssao_is_one_pass) return record_ssao_passes(r, ssao.ssao_blur, textures);
    r.graph.unsafe("Blit SSAO", feature::ssao)
        .uses(textures.first, Access::ReadWrite)
        .uses(only_if(r.rules.ssao_declares_color, r.color))
        .uses(only_if(ssao.ssao_blur != BlurQuality::Low, textures.second), Access::ReadWrite)
        .filters(r.depth_texture)
        .uses(textures.normals)
        .uses(textures.result, r.rules.ssao_reads_its_result ? Access::ReadWrite : Access::Write)
        .sets(textures.result)
        .keep();
}

}  // namespace

void queue_ssao(const StackPlan& stack, CameraPlan& plan, const RendererFeature& feature) {
    if (feature.ssao_intensity <= 0 || feature.ssao_radius <= 0 || feature.ssao_falloff <= 0) return;
    const bool deferred = plan.allowed.deferred;
    const int early = !deferred                      ? event::after_prepasses + 1
                      : stack.rules.ssao_is_one_pass ? event::after_gbuffer
                                                     : event::after_prepasses;
    const int late = deferred ? event::after_opaques : event::before_transparents;
    plan.queue.push_back({feature.ssao_after_opaque ? late : early,
                          needs::depth | (feature.ssao_from_normals || deferred ? needs::normals : 0),
                          record_ssao, &feature});
}

}  // namespace tilecost::urp
