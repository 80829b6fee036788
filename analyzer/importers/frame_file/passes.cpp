#include <fmt/format.h>

#include "analyzer/importers/frame_file/frame_limits.hpp"
#include "analyzer/importers/frame_file/parts.hpp"
#include "model/base/limits.hpp"
#include "model/frame/frame_fields.hpp"

namespace tilecost::frame_file {
namespace {

constexpr double most_coverage = 1'000'000;
constexpr std::uint32_t last_slot = 31;
constexpr auto shading_rates =
    std::to_array<std::string_view>({"1x1", "1x2", "1x4", "2x1", "2x2", "2x4", "4x1", "4x2", "4x4"});

/// A key that would do nothing in this list is a mistake.
void refuse_misplaced_use_keys(JsonValue object, Role role) {
    const auto only = [&](bool fits, std::string_view key, std::string_view lists) {
        if (const auto value = fits ? std::nullopt : object.find(key)) {
            value->refuse(fmt::format("\"{}\" belongs only to a use in {}.", key, lists), "Remove it.");
        }
    };
    only(is_output(role), "clear", R"("color" or "depth")");
    only(is_output(role), "read_in_pass", R"("color" or "depth")");
    only(is_output(role), "resolve_to", R"("color" or "depth")");
    only(role == Role::Depth, "stencil_clear", R"("depth")");
    only(role == Role::Color || role == Role::Input, "slot", R"("color" or "inputs")");
    only(role == Role::Texture, "region", R"("textures")");
}

Rect read_render_area(JsonValue value) {
    const JsonChildren cells = value.row(4, "[x, y, width, height]");
    const auto side = [&](std::size_t index) { return cells[index].uint32(0, limits::side_pixels); };
    return {side(0), side(1), {side(2), side(3)}};
}

Chunks read_chunks(JsonValue value) {
    const JsonChildren cells = value.row(3, "[first, last, ending]");
    return {cells[0].uint32(0, any_count), cells[1].uint32(0, any_count), cells[2].uint32(0, any_count)};
}

PassDetails read_details(JsonValue object) {
    PassDetails details;
    object.read("drawn_area", details.drawn_area, read_render_area);
    object.read("area_coverage", details.area_coverage, 0, 1);
    object.read("tile_samples", details.tile_samples, 1, 64);
    object.read("chunks", details.chunks, read_chunks);
    read_draw_keys(object, details.geometry, details.materials, details.counts);
    return details;
}

class PassReader {
  public:
    PassReader(const Frame& frame, const ResourceNames& names, std::size_t& uses_in_frame)
        : frame_(frame), names_(names), uses_in_frame_(uses_in_frame) {}

    Pass read(JsonValue object) {
        object.allow_keys("a pass", {"name",         "type",        "color",      "depth",
                                     "inputs",       "textures",    "buffers",    "shading_rate_image",
                                     "shading_rate", "set_globals", "source",     "render_area",
                                     "bound",        "draws",       "drawn_area", "area_coverage",
                                     "tile_samples", "chunks",      "geometry",   "materials",
                                     "counts",       "feature"},
                          keys_of<pass_fields>);
        Pass pass{.name = object.at("name").string(),
                  .graph = static_cast<std::uint32_t>(frame_.graphs.size() - 1),
                  .position = object.position()};
        object.read("type", pass.type);
        read_uses(object, pass);
        if (const auto image = object.find("shading_rate_image"))
            pass.shading_rate_image = names_.texture(frame_, *image);
        if (const auto rate = object.find("shading_rate"))
            pass.shading_rate = shading_rates[rate->one_of(shading_rates)];
        for (const JsonValue item : counted_items(object.find("set_globals")))
            pass.set_globals.push_back(global(item));
        read_fields(object, pass_fields, pass);
        if (const auto feature = object.find("feature")) pass.feature = feature->string();
        object.read("source", pass.source);
        object.read("render_area", pass.render_area, read_render_area);
        for (const JsonValue item : counted_items(object.find("bound")))
            pass.bound.push_back(read_view(item, names_, frame_));
        object.read("draws", pass.draws, 0, any_count);
        pass.details = read_details(object);
        return pass;
    }

  private:
    JsonChildren counted_items(std::optional<JsonValue> list) {
        const JsonChildren items =
            limited_items(list, uses_in_frame_, limits::uses_in_frame, "uses in the frame");
        uses_in_frame_ += items.size();
        return items;
    }

    void read_uses(JsonValue object, Pass& pass) {
        if (const auto depth = object.find("depth")) pass.depth = use(*depth, Role::Depth);
        std::size_t count = pass.depth ? 1 : 0;
        uses_in_frame_ += count;
        const auto read_list = [&](std::string_view key, Role role, std::vector<Use>& uses) {
            const auto list = object.find(key);
            uses.reserve(limited_items(list, count, limits::uses_in_pass, "uses in one pass").size());
            for (const JsonValue item : counted_items(list)) uses.push_back(use(item, role));
            count += uses.size();
        };
        read_list("color", Role::Color, pass.color);
        read_list("inputs", Role::Input, pass.inputs);
        read_list("textures", Role::Texture, pass.textures);
        read_list("buffers", Role::Buffer, pass.buffers);
    }

    [[nodiscard]] Use use(JsonValue value, Role role) const {
        Use use{.access = default_access(role)};
        if (value.is_string()) {
            use.resource =
                role == Role::Buffer ? names_.buffer(frame_, value) : names_.texture(frame_, value);
            return use;
        }
        if (!value.is_object()) value.refuse_as_not("a resource's name, or one use in { }");
        if (role == Role::Buffer) {
            value.allow_keys("a use of a buffer", {"buffer", "access", "coverage", "declared"});
            use.resource = names_.buffer(frame_, value.at("buffer"));
        } else {
            read_texture_use(value, role, use);
        }
        value.read("access", use.access);
        value.read("coverage", use.coverage, 0, most_coverage);
        read_fields(value, use_fields, use);
        // After a clear, nothing of the earlier content is left to read or keep.
        if (use.clear) use.access = Access::WriteAll;
        if (use.stencil_clear && use.stencil_access) use.stencil_access = Access::WriteAll;
        return use;
    }

    void read_texture_use(JsonValue object, Role role, Use& use) const {
        object.allow_keys("a use of a texture",
                          {"texture", "access", "mip", "slice", "coverage", "mip_count", "slice_count",
                           "stencil_access", "resolve_to", "slot", "region"},
                          keys_of<use_fields>);
        refuse_misplaced_use_keys(object, role);
        use.resource = names_.texture(frame_, object.at("texture"));
        use.range = read_range(object, frame_.resources[use.resource]);
        object.read("stencil_access", use.stencil_access);
        if (const auto target = object.find("resolve_to"))
            use.resolve_to = read_view(*target, names_, frame_);
        object.read("slot", use.slot, 0, last_slot);
        if (const auto region = object.find("region")) use.region = read_extent(*region, 0);
    }

    [[nodiscard]] Global global(JsonValue value) const {
        if (!value.is_object()) return {names_.texture(frame_, value)};
        value.allow_keys("a global", {"texture", "slot"});
        Global read{names_.texture(frame_, value.at("texture"))};
        value.read("slot", read.slot);
        return read;
    }

    const Frame& frame_;
    const ResourceNames& names_;
    std::size_t& uses_in_frame_;
};

}  // namespace

void read_passes(JsonValue graph, const ResourceNames& names, std::size_t& uses_in_frame, Frame& frame) {
    const JsonChildren objects =
        limited_items(graph.find("passes"), frame.passes.size(), limits::passes, "passes");
    if (frame.passes.rows.empty()) frame.passes.rows.reserve(objects.size());
    PassReader reader(frame, names, uses_in_frame);
    for (const JsonValue object : objects) frame.passes.add(reader.read(object));
}

}  // namespace tilecost::frame_file
