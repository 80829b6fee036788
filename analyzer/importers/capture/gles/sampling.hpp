#pragma once

#include <array>
#include <map>
#include <optional>
#include <tuple>
#include <vector>

#include "analyzer/importers/capture/fault.hpp"
#include "analyzer/importers/capture/gles/textures.hpp"

namespace tilecost::capture::gles {

/// Programs, texture units and image units: what a draw or dispatch reads and writes besides its target.
/// The members that take `args` each serve the OpenGL calls of that name.
class Sampling {
  public:
    explicit Sampling(TextureTable& textures) : textures_(textures) {}

    void create_shader(CallValue args);
    void attach_shader(CallValue args);
    void use_program(CallValue args);
    void bind_pipeline(CallValue args);
    void use_program_stages(CallValue args);
    void uniform(CallValue args);
    void active_texture(CallValue args);
    void bind_texture(CallValue args);
    void bind_texture_units(CallValue args);
    void bind_samplers(CallValue args);
    void sampler_parameter(CallValue args);
    void bind_images(CallValue args);
    /// RenderDoc's Initial Contents of a program, a pipeline or a sampler; and its GLRenderState.
    void restore_object(CallValue args);
    void restore(CallValue state);

    /// Call when anything changes that `bound` depends on.
    void touch() { bound_.reset(); }
    /// The views that the active uniforms name, as no set or one. The same views give the same set.
    const std::vector<BoundSet>& bound(bool for_compute);
    [[nodiscard]] bool amplifies();

  private:
    struct Uniform {
        TextureTarget target{};
        bool is_image = false;
        std::uint64_t unit = 0;
    };
    struct Program {
        std::optional<std::map<std::uint64_t, Uniform>>
            uniforms;  ///< by location; none if the file lacks them
        bool amplifies = false;
    };
    struct Unit {
        std::array<Handle, texture_targets> textures{};
        Handle sampler = 0;
    };
    struct ImageUnit {
        Handle texture = 0;
        std::uint32_t level = 0;
        std::uint32_t layer = 0;
        std::uint32_t layers = unused;
        bool written = true;
    };
    /// Vertex, two of tessellation, geometry, fragment and compute, as RenderDoc orders them.
    using Stages = std::array<Handle, 6>;
    using ViewKey = std::tuple<const Image*, std::uint32_t, std::uint32_t, std::uint32_t, std::uint32_t, bool,
                               DescriptorKind>;

    static ImageUnit read_image_unit(CallValue binding, Handle texture);
    Unit& unit(std::uint64_t index);
    [[nodiscard]] std::vector<Handle> current_programs(bool for_compute);
    void add_views_of(Handle program, std::vector<BoundView>& views);
    void add_sampled(const Unit& from, TextureTarget target, std::vector<BoundView>& views);
    void add_image(const ImageUnit& from, std::vector<BoundView>& views);
    BoundSet shared_set(std::vector<BoundView> views);

    TextureTable& textures_;
    ObjectTable<Program> programs_;
    ObjectTable<bool> shader_amplifies_;
    ObjectTable<Stages> pipelines_;
    ObjectTable<bool> sampler_filters_mips_;
    Handle program_ = 0;
    Handle pipeline_ = 0;
    std::uint64_t active_unit_ = 0;
    std::vector<Unit> units_;
    std::map<std::uint64_t, ImageUnit> image_units_;
    std::optional<std::vector<BoundSet>> bound_;
    bool bound_for_compute_ = false;
    std::map<std::vector<ViewKey>, BoundSet> sets_;
    Allowance held_{4'000'000, "samplers in programs and textures in draws"};
    Allowance looks_{200'000'000, "looks at samplers in a frame"};
};

}  // namespace tilecost::capture::gles
