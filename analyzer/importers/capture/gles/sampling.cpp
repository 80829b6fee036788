#include "analyzer/importers/capture/gles/sampling.hpp"

#include <algorithm>

namespace tilecost::capture::gles {
namespace {

constexpr std::uint64_t first_unit = 0x84C0;
/// Devices have at most 192.
constexpr std::uint64_t max_units = 1024;

/// `kind` is "SAMPLER_" or "IMAGE_".
TextureTarget target_of_type(std::string_view type, std::string_view kind) {
    const std::size_t at = type.find(kind);
    if (at == std::string_view::npos) return TextureTarget::Other;
    type.remove_prefix(at + kind.size());
    type = type.substr(0, type.find("_SHADOW"));
    return target_with(&TargetNames::in_glsl, type);
}

bool is_amplifying_stage(CallValue type) {
    // Geometry, and the two of tessellation.
    return type.handle() == 0x8DD9 || type.handle() == 0x8E87 || type.handle() == 0x8E88;
}

/// Calls `bind(index, handle)` for the calls that bind `count` objects from `first` on. No list unbinds them.
template <class Bind>
void for_each_bound(CallValue args, CallValue list, Bind bind) {
    const std::vector<Handle> handles = list.handles();
    const std::uint64_t first = args["first"].handle();
    for (std::size_t i = 0; i < std::min(args["count"].handle(), max_units); ++i)
        bind(first + i, i < handles.size() ? handles[i] : 0);
}

}  // namespace

Sampling::Unit& Sampling::unit(std::uint64_t index) {
    const auto within = static_cast<std::size_t>(std::min(index, max_units));
    if (within >= units_.size()) units_.resize(within + 1);
    return units_[within];
}

void Sampling::create_shader(CallValue args) {
    if (!is_amplifying_stage(args["type"])) return;
    shader_amplifies_[args["Shader"].handle()] = true;
    if (const CallValue program = args["Program"]) programs_[program.handle()].amplifies = true;
}

void Sampling::attach_shader(CallValue args) {
    if (shader_amplifies_.get(args["shader"].handle())) programs_[args["program"].handle()].amplifies = true;
}

void Sampling::use_program(CallValue args) {
    program_ = args["program"].handle();
}

void Sampling::bind_pipeline(CallValue args) {
    pipeline_ = args["pipeline"].handle();
}

void Sampling::use_program_stages(CallValue args) {
    constexpr std::array<std::uint64_t, 6> stage_bits{0x1, 0x8, 0x10, 0x4, 0x2, 0x20};
    Stages& stages = pipelines_[args["pipeline"].handle()];
    for (std::size_t stage = 0; stage < stages.size(); ++stage) {
        if ((args["stages"].number() & stage_bits[stage]) != 0) stages[stage] = args["program"].handle();
    }
}

void Sampling::uniform(CallValue args) {
    Program* program = programs_.find(args["Program"].handle());
    if (program == nullptr || !program->uniforms || args["location"].decimal() < 0) return;
    std::uint64_t location = args["location"].handle();
    for (const CallValue value : args["values"]) {
        const auto found = program->uniforms->find(location++);
        if (found == program->uniforms->end()) return;
        found->second.unit = value.number();
    }
}

void Sampling::active_texture(CallValue args) {
    active_unit_ = args["texture"].number() - first_unit;
}

void Sampling::bind_texture(CallValue args) {
    const TextureTarget target = read_texture_target(args["target"]);
    if (target == TextureTarget::Other) return;
    const Handle texture = args["texture"].handle();
    if (texture != 0) textures_[texture].target = target;
    const CallValue named_unit = args["texunit"];
    unit(named_unit ? named_unit.number() - first_unit : active_unit_).textures[index_of(target)] = texture;
}

void Sampling::bind_texture_units(CallValue args) {
    const auto bind = [&](std::uint64_t index, Handle texture) {
        if (texture == 0) {
            unit(index).textures = {};
        } else if (const TextureTarget target = textures_[texture].target; target != TextureTarget::Other) {
            unit(index).textures[index_of(target)] = texture;
        }
    };
    if (args["texunit"]) return bind(args["texunit"].number(), args["texture"].handle());
    for_each_bound(args, args["textures"], bind);
}

void Sampling::bind_samplers(CallValue args) {
    const auto bind = [&](std::uint64_t index, Handle sampler) { unit(index).sampler = sampler; };
    if (args["unit"]) return bind(args["unit"].number(), args["sampler"].handle());
    for_each_bound(args, args["samplers"], bind);
}

void Sampling::sampler_parameter(CallValue args) {
    constexpr std::uint64_t min_filter = 0x2801;
    if (args["pname"].handle() != min_filter) return;
    sampler_filters_mips_[args["sampler"].handle()] =
        filter_uses_mips(args["params"].first_item().or_else(args["param"]));
}

Sampling::ImageUnit Sampling::read_image_unit(CallValue binding, Handle texture) {
    constexpr std::uint64_t read_only = 0x88B8;
    if (texture == 0) return {};
    const bool layered = binding["layered"].is_true();
    return {texture, binding["level"].u32_or(0), layered ? 0 : binding["layer"].u32_or(0),
            layered ? unused : 1, binding["access"].handle() != read_only};
}

void Sampling::bind_images(CallValue args) {
    if (const CallValue index = args["unit"]) {
        image_units_[std::min(index.number(), max_units)] = read_image_unit(args, args["texture"].handle());
        return;
    }
    for_each_bound(args, args["textures"], [&](std::uint64_t index, Handle texture) {
        image_units_[std::min(index, max_units)] = {.texture = texture};
    });
}

void Sampling::restore_object(CallValue args) {
    const Handle id = args["id"].handle();
    if (const CallValue state = args["SamplerState"]; state && state["minFilter"].handle() != 0)
        sampler_filters_mips_[id] = filter_uses_mips(state["minFilter"]);
    if (const CallValue state = args["ProgramPipelineState"]; state && state["valid"].u32_or(1) != 0) {
        std::vector<Handle> programs = state["programs"].handles();
        programs.resize(Stages{}.size());
        std::ranges::copy(programs, pipelines_[id].begin());
    }
    if (!args["ProgramUniforms"]) return;
    auto& uniforms = programs_[id].uniforms.emplace();
    for (const CallValue uniform : args["ProgramUniforms"]["ValueUniforms"]) {
        for (const CallValue element : uniform["Values"]) {
            const std::string_view type = bare_name(element["Type"].text());
            const TextureTarget image = target_of_type(type, "IMAGE_");
            const TextureTarget target = std::min(image, target_of_type(type, "SAMPLER_"));
            const CallValue unit = element["data"].first_item();
            if (target == TextureTarget::Other || !unit) continue;
            held_.spend(1);
            uniforms[element["Location"].number()] = {target, image != TextureTarget::Other, unit.number()};
        }
    }
}

void Sampling::restore(CallValue state) {
    units_.clear();
    image_units_.clear();
    for (std::size_t target = 0; target < texture_targets; ++target) {
        std::uint64_t index = 0;
        for (const CallValue texture : state[target_names[target].binding])
            unit(index++).textures[target] = texture.handle();
    }
    std::uint64_t index = 0;
    for (const CallValue sampler : state["GL_SAMPLER_BINDING"]) unit(index++).sampler = sampler.handle();
    index = 0;
    for (const CallValue binding : state["GL_IMAGE_BINDING"])
        image_units_[std::min(index++, max_units)] = read_image_unit(binding, binding["res"].handle());
    active_unit_ = state["GL_ACTIVE_TEXTURE"] ? state["GL_ACTIVE_TEXTURE"].number() - first_unit : 0;
    program_ = state["GL_CURRENT_PROGRAM"].handle();
    pipeline_ = state["GL_PROGRAM_PIPELINE_BINDING"].handle();
}

std::vector<Handle> Sampling::current_programs(bool for_compute) {
    const Stages* stages = pipelines_.find(pipeline_);
    if (program_ != 0 || stages == nullptr) return {program_};
    if (for_compute) return {stages->back()};
    return {stages->begin(), stages->end() - 1};
}

bool Sampling::amplifies() {
    return std::ranges::any_of(current_programs(false), [&](Handle handle) {
        const Program* program = programs_.find(handle);
        return program != nullptr && program->amplifies;
    });
}

void Sampling::add_sampled(const Unit& from, TextureTarget target, std::vector<BoundView>& views) {
    const TextureObject* texture = textures_.with_image(from.textures[index_of(target)]);
    if (texture == nullptr) return;
    const bool* by_sampler = sampler_filters_mips_.find(from.sampler);
    const bool uses_mips = from.sampler != 0 ? by_sampler == nullptr || *by_sampler : texture->filters_mips;
    const std::uint32_t levels =
        uses_mips ? std::max(texture->max_level, texture->base_level) - texture->base_level + 1 : 1;
    ImageView view = texture->part(texture->base_level, levels, 0, unused);
    view.part.aspects = {!texture->samples_stencil, texture->samples_stencil};
    views.push_back({std::move(view), DescriptorKind::Sampled});
}

void Sampling::add_image(const ImageUnit& from, std::vector<BoundView>& views) {
    const TextureObject* texture = textures_.with_image(from.texture);
    if (texture == nullptr) return;
    texture->image->storage = true;
    views.push_back({texture->part(from.level, 1, from.layer, from.layers),
                     from.written ? DescriptorKind::Storage : DescriptorKind::Sampled});
}

void Sampling::add_views_of(Handle program, std::vector<BoundView>& views) {
    if (program == 0) return;
    const Program* found = programs_.find(program);
    if (found == nullptr || !found->uniforms) {
        looks_.spend(units_.size() * texture_targets + image_units_.size());
        for (const Unit& from : units_) {
            for (std::size_t target = 0; target < texture_targets; ++target)
                add_sampled(from, static_cast<TextureTarget>(target), views);
        }
        for (const auto& from : image_units_) add_image(from.second, views);
        return;
    }
    looks_.spend(found->uniforms->size());
    for (const auto& entry : *found->uniforms) {
        const Uniform& uniform = entry.second;
        if (uniform.is_image) {
            add_image(image_units_[std::min(uniform.unit, max_units)], views);
        } else {
            add_sampled(unit(uniform.unit), uniform.target, views);
        }
    }
}

BoundSet Sampling::shared_set(std::vector<BoundView> views) {
    std::vector<ViewKey> key;
    key.reserve(views.size());
    for (const BoundView& bound : views) {
        const Subresources& part = bound.view.part;
        key.emplace_back(bound.view.image.get(), part.mip, part.mips, part.layer, part.layers,
                         part.aspects.stencil, bound.kind);
    }
    BoundSet& set = sets_[std::move(key)];
    if (set) return set;
    held_.spend(views.size());
    set = std::make_shared<const std::vector<BoundView>>(std::move(views));
    return set;
}

const std::vector<BoundSet>& Sampling::bound(bool for_compute) {
    if (bound_ && bound_for_compute_ == for_compute) return *bound_;
    bound_for_compute_ = for_compute;
    std::vector<BoundView> views;
    for (const Handle program : current_programs(for_compute)) add_views_of(program, views);
    bound_.emplace();
    if (!views.empty()) bound_->push_back(shared_set(std::move(views)));
    return *bound_;
}

}  // namespace tilecost::capture::gles
