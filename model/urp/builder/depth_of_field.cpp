#include "model/urp/builder/post_processing.hpp"

namespace tilecost::urp {

void record_depth_of_field(Recording& r) {
    const Switches& rules = r.rules;
    const bool bokeh = r.plan.volume->depth_of_field == DepthOfField::Bokeh;
    const auto half_sized = [&](std::string_view name, const Format* format) {
        TextureDesc desc = effect_texture(r, name, format);
        desc.size = {desc.size.width / 2, desc.size.height / 2};
        return r.cleared(desc);
    };
    const Format* blur_format = bokeh ? formats().rgba16_float : work_format(r);
    const std::array work{
        r.cleared(effect_texture(r, "_FullCoCTexture", bokeh ? formats().r8 : formats().r16)),
        only_if(!bokeh, half_sized("_HalfCoCTexture", formats().r16)),
        half_sized("_PingTexture", blur_format), half_sized("_PongTexture", blur_format)};
    const Texture output = r.cleared(effect_texture(
        r, rules.named(bokeh ? "CameraColorDepthOfFieldBokeh" : "CameraColorDepthOfFieldGaussian",
                       "_DoFTarget")));
    r.graph
        .unsafe(bokeh ? rules.named("Blit Depth of Field (Bokeh)", "Depth of Field - Bokeh")
                      : rules.named("Blit Depth of Field (Gaussian)", "Depth of Field - Gaussian"),
                feature::depth_of_field)
        .filters(r.color)
        .uses(r.depth_texture)
        .uses(work, Access::ReadWrite)
        .uses(output, Access::Write);
    r.color = output;
}

}  // namespace tilecost::urp
