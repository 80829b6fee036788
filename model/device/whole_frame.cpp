#include "model/device/whole_frame.hpp"

#include <algorithm>

namespace tilecost {
namespace {

constexpr Spread visible_share{0.3, 0.17, 0.55};
constexpr Spread polygon_list_bytes{4, 2, 8};
constexpr Spread share_read_back{0.8, 0.8, 1};
constexpr Spread bins_a_triangle{1.2, 1, 2};
constexpr Spread visibility_bytes_a_triangle{1, 0, 2};
constexpr Spread parameter_bytes_a_vertex{20, 10, 40};
constexpr Spread vertices_a_triangle{1, 0.5, 3};
constexpr Spread varyings_a_vertex_byte{1, 0.5, 2};
constexpr Spread texels_a_sample{2.5, 0.5, 5};
constexpr Spread overdraw_layers{1.5, 1, 2.5};
constexpr Spread unexplained_bytes_a_pixel{2, 0, 3};
constexpr double shaded_position_bytes = 16;
constexpr double index_bytes_a_triangle = 6;
constexpr double adreno_overfetch = 1.1;
constexpr Bytes cached_mesh_bytes = Bytes{256} << 10U;
constexpr double sustainable_bytes_a_second = 6e9;

/// Which end of their ranges the figures take: all of them, or only one input while the rest stay likely.
struct RangeEnd {
    double Spread::*end = &Spread::likely;
    std::optional<UnstatedInput> only;

    [[nodiscard]] double of(const Spread& figure, std::optional<UnstatedInput> input = {}) const {
        return !only || only == input ? figure.*end : figure.likely;
    }
};

double geometry_bytes(const Geometry& draws, bool has_color, GeometryPath path, const RangeEnd& at) {
    using enum UnstatedInput;
    const auto triangles = static_cast<double>(draws.triangles);
    const double vertices = draws.vertices ? static_cast<double>(*draws.vertices)
                                           : triangles * at.of(vertices_a_triangle, Vertices);
    const double indices =
        draws.index_bytes ? static_cast<double>(*draws.index_bytes) : triangles * index_bytes_a_triangle;
    const double stride = draws.vertex_bytes;
    const double position = std::min(draws.position_bytes.value_or(stride), stride);
    const double varyings =
        draws.varying_bytes.value_or(has_color ? stride * at.of(varyings_a_vertex_byte, VaryingBytes) : 0);
    const double visible = draws.visible.value_or(at.of(visible_share, Visible));

    const auto fetched = [&](double while_drawing) {
        const double all = indices + vertices * position + while_drawing;
        const bool stays_in_cache = draws.mesh_bytes && *draws.mesh_bytes < cached_mesh_bytes;
        return stays_in_cache ? std::min(all, static_cast<double>(*draws.mesh_bytes)) : all;
    };
    const double other_attributes = visible * vertices * (stride - position);
    const double polygon_lists = 2 * at.of(polygon_list_bytes) * visible * triangles;
    const double shaded_once =
        fetched(other_attributes) + polygon_lists + vertices * (shaded_position_bytes + visible * varyings) +
        at.of(share_read_back) * visible * vertices * (shaded_position_bytes + varyings);
    switch (path) {
        case GeometryPath::Mali: break;
        case GeometryPath::MaliDeferred: {
            // Large triangles still take the older path.
            const double shaded_again = fetched(visible * vertices * stride) + polygon_lists;
            return at.end == &Spread::high && !at.only ? std::max(shaded_once, shaded_again) : shaded_again;
        }
        case GeometryPath::Adreno:
            return fetched(at.of(bins_a_triangle) * visible *
                           (indices + adreno_overfetch * vertices * stride)) +
                   at.of(visibility_bytes_a_triangle) * triangles;
        case GeometryPath::ParameterBuffer:
            return fetched(other_attributes) + 2 * at.of(parameter_bytes_a_vertex) * vertices;
    }
    return shaded_once;
}

double material_bytes(const Materials& materials, double pixels, const RangeEnd& at) {
    const double bytes = pixels *
                         materials.overdraw.value_or(at.of(overdraw_layers, UnstatedInput::Overdraw)) *
                         materials.bits_per_pixel.value_or(0) / 8 * at.of(texels_a_sample);
    return materials.bytes ? std::min(bytes, static_cast<double>(*materials.bytes)) : bytes;
}

double pixels_drawn_by(const Frame& frame, const Pass& pass) {
    if (pass.color.empty() && !pass.depth) return 0;
    const Use& target = pass.color.empty() ? *pass.depth : pass.color.front();
    const Resource& texture = frame.resources[target.resource];
    const Extent area =
        pass.render_area ? pass.render_area->size : extent_of(frame, texture, target.range.mip);
    return static_cast<double>(area.width) * area.height * layers_in(texture, target.range);
}

bool is_priced(const std::optional<Materials>& materials) {
    return materials && materials->bits_per_pixel;
}

/// What the passes that run, and the frame itself, state of their draws.
class StatedDraws {
  public:
    StatedDraws(const Frame& frame, const Plan& plan, GeometryPath path) : frame_(frame), path_(path) {
        const Table<PassId, bool> live = live_passes(frame, plan);
        std::pair<std::int64_t, double> largest_scene;
        for (const PassId id : frame.passes.ids()) {
            const Pass& pass = frame.passes[id];
            if (!live[id]) continue;
            if (!pass.details->geometry.empty() || pass.details->materials) stating_.push_back(&pass);
            if (lacks_geometry(pass)) without_geometry_.push_back(id);
            if (pass.color.empty() || (!pass.depth && pass.details->geometry.empty())) continue;
            std::int64_t triangles = 0;
            for (const Geometry& draws : pass.details->geometry) triangles += draws.triangles;
            largest_scene = std::max(largest_scene, {triangles, pixels_drawn_by(frame, pass)});
        }
        scene_pixels_ = largest_scene.second > 0
                            ? largest_scene.second
                            : static_cast<double>(frame.resolution.width) * frame.resolution.height;
    }

    [[nodiscard]] double geometry(const RangeEnd& at) const {
        double bytes = 0;
        for (const Geometry& draws : frame_.geometry) bytes += geometry_bytes(draws, true, path_, at);
        for (const Pass* pass : stating_) {
            for (const Geometry& draws : pass->details->geometry)
                bytes += geometry_bytes(draws, !pass->color.empty(), path_, at);
        }
        return bytes;
    }

    [[nodiscard]] double materials(const RangeEnd& at) const {
        double bytes = frame_.materials ? material_bytes(*frame_.materials, scene_pixels_, at) : 0;
        for (const Pass* pass : stating_) {
            if (pass->details->materials)
                bytes += material_bytes(*pass->details->materials, pixels_drawn_by(frame_, *pass), at);
        }
        return bytes;
    }

    [[nodiscard]] double unexplained(const RangeEnd& at) const {
        return scene_pixels_ * at.of(unexplained_bytes_a_pixel);
    }

    [[nodiscard]] bool has_geometry() const {
        return !frame_.geometry.empty() || std::ranges::any_of(stating_, [](const Pass* pass) {
            return !pass->details->geometry.empty();
        });
    }
    [[nodiscard]] bool has_materials() const {
        return is_priced(frame_.materials) || std::ranges::any_of(stating_, [](const Pass* pass) {
                   return is_priced(pass->details->materials);
               });
    }
    [[nodiscard]] bool lacks_materials() const {
        if (is_priced(frame_.materials)) return false;
        return !has_materials() || std::ranges::any_of(stating_, [](const Pass* pass) {
            return !pass->color.empty() && !is_priced(pass->details->materials);
        });
    }
    [[nodiscard]] const std::vector<PassId>& without_geometry() const { return without_geometry_; }

  private:
    /// In a graph, a pass without depth is taken for a full-screen one, whose geometry is nothing.
    [[nodiscard]] bool lacks_geometry(const Pass& pass) const {
        if (!frame_.geometry.empty()) return false;
        if (frame_.counts) return pass.details->counts && !pass.details->counts->triangles;
        return pass.details->geometry.empty() && (pass.draws ? *pass.draws > 0 : pass.depth.has_value());
    }

    const Frame& frame_;
    GeometryPath path_;
    std::vector<const Pass*> stating_;
    std::vector<PassId> without_geometry_;
    double scene_pixels_ = 0;
};

std::optional<UnstatedInput> widest_input(const StatedDraws& draws) {
    std::optional<UnstatedInput> widest;
    double most_width = 0;
    for (std::size_t index = 0; index < enum_names(UnstatedInput{}).size(); ++index) {
        const auto input = static_cast<UnstatedInput>(index);
        const auto bytes_at = [&](double Spread::*end) {
            return draws.geometry({end, input}) + draws.materials({end, input});
        };
        const double width = bytes_at(&Spread::high) - bytes_at(&Spread::low);
        if (width > most_width) widest = input;
        most_width = std::max(most_width, width);
    }
    return widest;
}

}  // namespace

WholeFrame estimate_whole_frame(const Frame& frame, const Plan& plan, const Device& device,
                                const EstimatedBytes& targets) {
    const StatedDraws draws(frame, plan,
                            device.geometry_path ? device.geometry_path->value : GeometryPath::Mali);
    WholeFrame whole{.total = targets,
                     .targets = targets,
                     .passes_without_geometry = draws.without_geometry(),
                     .lacks_materials = draws.lacks_materials(),
                     .widest_input = widest_input(draws)};
    const auto add_part = [&](double (StatedDraws::*part)(const RangeEnd&) const) {
        const auto bytes_at = [&](double Spread::*end) { return checked_product(1, (draws.*part)({end})); };
        const EstimatedBytes range{bytes_at(&Spread::likely), bytes_at(&Spread::low),
                                   bytes_at(&Spread::high)};
        add_estimated(whole.total, range);
        return range;
    };
    if (draws.has_geometry()) whole.geometry = add_part(&StatedDraws::geometry);
    if (draws.has_materials()) whole.materials = add_part(&StatedDraws::materials);
    whole.unexplained = add_part(&StatedDraws::unexplained);
    return whole;
}

Bytes sustainable_bytes(const Frame& frame) {
    return checked_product(1, sustainable_bytes_a_second / frame.fps);
}

}  // namespace tilecost
