#include <algorithm>
#include <array>
#include <bit>

#include "model/urp/builder/post_processing.hpp"

// Bloom, and the two kinds of lens flare that follow it.
namespace tilecost::urp {
namespace {

constexpr std::size_t most_bloom_levels = 8;
constexpr std::array<std::string_view, most_bloom_levels> down_level_names{
    "_BloomMipDown0", "_BloomMipDown1", "_BloomMipDown2", "_BloomMipDown3",
    "_BloomMipDown4", "_BloomMipDown5", "_BloomMipDown6", "_BloomMipDown7"};
constexpr std::array<std::string_view, most_bloom_levels> up_level_names{
    "_BloomMipUp0", "_BloomMipUp1", "_BloomMipUp2", "_BloomMipUp3",
    "_BloomMipUp4", "_BloomMipUp5", "_BloomMipUp6", "_BloomMipUp7"};

struct BloomLevels {
    BloomFilter filter{};
    std::uint32_t count = 0;
    std::array<Texture, most_bloom_levels> down, up;
    Texture result;
};

BloomLevels record_bloom_levels(Recording& r) {
    const Volume& volume = *r.plan.volume;
    BloomLevels levels{r.rules.lacks_bloom_filters ? BloomFilter::Gaussian : volume.bloom_filter};
    const bool kawase = levels.filter == BloomFilter::Kawase;
    TextureDesc desc = effect_texture(r, "", work_format(r));
    desc.size = divided_extent(desc.size, volume.bloom_quarter ? 4 : 2);
    const auto bits = static_cast<std::uint32_t>(std::bit_width(std::max(desc.size.width, desc.size.height)));
    levels.count =
        std::min({std::max(bits, 3U) - 2, volume.bloom_iterations, std::uint32_t{most_bloom_levels}});

    constexpr std::array<std::string_view, 3> by_filter{"Blit Bloom Mipmaps", "Blit Bloom Mipmaps (Dual)",
                                                        "Blit Bloom Mipmaps (Kawase)"};
    PassBuilder pass = r.graph.unsafe(by_filter[index_of(levels.filter)], feature::bloom);
    pass.filters(r.color).keep(r.rules.post_passes_are_kept);
    for (std::size_t i = 0; i < (kawase ? 1 : levels.count); ++i) {
        desc.name = down_level_names[i];
        levels.down[i] = r.graph.declare(desc);
        desc.name = up_level_names[i];
        levels.up[i] = r.graph.declare(desc);
        pass.uses(levels.down[i], Access::ReadWrite).uses(levels.up[i], Access::ReadWrite);
        desc.size = divided_extent(desc.size, 2);
    }
    const bool ends_up =
        r.rules.bloom_ends_in_up_level || (kawase ? levels.count % 2 == 1 : levels.count > 1);
    levels.result = ends_up ? levels.up[0] : levels.down[0];
    return levels;
}

void record_screen_space_flare(Recording& r, const BloomLevels& levels) {
    const Volume& volume = *r.plan.volume;
    const Switches& rules = r.rules;
    std::uint32_t level = std::min(volume.flare_bloom_mip, volume.bloom_iterations / 2);
    if (!rules.flare_ignores_bloom_levels) level = std::min(level, levels.count - 1);
    const auto work = [&](std::string_view name) {
        TextureDesc desc = effect_texture(r, name, work_format(r));
        desc.size =
            divided_extent(rules.flare_divides_source ? desc.size : r.stack.render, volume.flare_divisor);
        return r.cleared(desc);
    };
    r.graph
        .unsafe(rules.named("Blit Lens Flares (Screen Space)", "Blit Lens Flare Screen Space",
                            "Lens Flare Screen Space Pass"),
                feature::screen_space_flare)
        .uses(only_if(rules.flare_declares_source, r.color), Access::Write)
        .uses(std::array{work("_StreakTmpTexture"), work("_StreakTmpTexture2"),
                         only_if(level > 0, levels.up[level]), levels.result},
              Access::ReadWrite)
        .uses(work(rules.named("_LensFlareScreenSpace", "_LensFlareScreenSpace",
                               "Lens Flare Screen Space Result")),
              rules.flare_declares_source ? Access::Write : Access::ReadWrite);
}

}  // namespace

Texture record_bloom(Recording& r) {
    const bool blooms = r.plan.volume->bloom_intensity > 0;
    const bool flares = r.plan.volume->flare_intensity > 0 && r.settings.asset.screen_space_lens_flare;
    if (!blooms && !flares) return {};
    const BloomLevels levels = record_bloom_levels(r);
    if (flares) record_screen_space_flare(r, levels);
    if (r.rules.bloom_has_setup_pass)
        r.graph.raster("Setup Bloom Post Processing", feature::bloom).uses(levels.result).keep();
    return only_if(blooms || !r.rules.uber_needs_bloom_intensity, levels.result);
}

void record_lens_flares(Recording& r) {
    if (!r.depth_texture) {
        fail_settings(
            "asset.m_SupportDataDrivenLensFlare",
            "This URP fails on a Lens Flare (SRP) with the 2D Renderer: it needs a depth texture that "
            "nothing copies.",
            "Turn off Data Driven Lens Flare in the URP Asset, or take the flare out of the scene.");
    }
    // Each pass imports it anew.
    const auto occlusion = [&] {
        return r.graph.declare({.name = "(unnamed)",
                                .format = formats().r16_float,
                                .size = {128, 1},
                                .layers = r.gpu.headset ? 2U : 1U,
                                .imported = true,
                                .storage = r.rules.flare_occlusion_is_storage});
    };
    if (!r.gpu.gles) {
        r.graph
            .unsafe(r.rules.named("Blit Lens Flare Occlusion", "Lens Flare Compute Occlusion"),
                    feature::lens_flares)
            .uses(occlusion(), Access::Write)
            .filters(r.depth_texture);
    }
    r.graph
        .unsafe(r.rules.named("Blit Lens Flares (Data Driven)", "Lens Flare Data Driven Pass"),
                feature::lens_flares)
        .uses(r.color, Access::Write)
        .filters(r.gpu.gles ? r.depth_texture : occlusion());
}

}  // namespace tilecost::urp
