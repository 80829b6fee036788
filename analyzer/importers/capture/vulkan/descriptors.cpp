#include "analyzer/importers/capture/vulkan/descriptors.hpp"

namespace tilecost::capture::vulkan {
namespace {

constexpr Constant sampler_type{0, "VK_DESCRIPTOR_TYPE_SAMPLER"};
constexpr Constant inline_block_type{1000138000, "VK_DESCRIPTOR_TYPE_INLINE_UNIFORM_BLOCK"};
constexpr Constant mutable_type{1000351000, "VK_DESCRIPTOR_TYPE_MUTABLE"};

std::optional<DescriptorKind> read_kind(CallValue type) {
    if (type.is({1, "VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER"}) ||
        type.is({2, "VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE"}) ||
        type.is({1000440000, "VK_DESCRIPTOR_TYPE_SAMPLE_WEIGHT_IMAGE_QCOM"}) ||
        type.is({1000440001, "VK_DESCRIPTOR_TYPE_BLOCK_MATCH_IMAGE_QCOM"})) {
        return DescriptorKind::Sampled;
    }
    if (type.is({3, "VK_DESCRIPTOR_TYPE_STORAGE_IMAGE"})) return DescriptorKind::Storage;
    if (type.is({10, "VK_DESCRIPTOR_TYPE_INPUT_ATTACHMENT"})) return DescriptorKind::Input;
    return std::nullopt;
}

SetSlot read_target_slot(CallValue write) {
    return {write["dstBinding"].u32_or(0), write["dstArrayElement"].u32_or(0)};
}

/// Older versions of RenderDoc nest the view.
Handle restored_view(CallValue slot) {
    return slot["resource"].or_else(slot["imageInfo"]["imageView"]).handle();
}

}  // namespace

std::uint32_t read_bind_point(CallValue bind_point) {
    if (!bind_point || bind_point.is({0, "VK_PIPELINE_BIND_POINT_GRAPHICS"})) return graphics_bind_point;
    if (bind_point.is({1, "VK_PIPELINE_BIND_POINT_COMPUTE"})) return compute_bind_point;
    if (bind_point.is({1000165000, "VK_PIPELINE_BIND_POINT_RAY_TRACING"})) return ray_bind_point;
    return bind_points;
}

BindPoints read_shader_stages(CallValue stages) {
    BindPoints points;
    if (stages.is({0x7FFF'FFFF, "VK_SHADER_STAGE_ALL"})) return points.set();
    const auto has = [&](std::uint64_t bit, std::string_view name) { return stages.has({bit, name}); };
    points[graphics_bind_point] = has(0x1F, "ALL_GRAPHICS") || has(0x1, "VERTEX") ||
                                  has(0x6, "TESSELLATION") || has(0x8, "GEOMETRY") || has(0x10, "FRAGMENT") ||
                                  has(0x40, "TASK") || has(0x80, "MESH");
    points[compute_bind_point] = has(0x20, "COMPUTE");
    points[ray_bind_point] = has(0x100, "RAYGEN") || has(0x600, "_HIT_") || has(0x800, "MISS") ||
                             has(0x1000, "INTERSECTION") || has(0x2000, "CALLABLE");
    return points;
}

SetUpdate read_writes(CallValue writes) {
    SetUpdate update;
    for (const CallValue write : writes) {
        const auto kind = read_kind(write["descriptorType"]);
        if (!kind) continue;
        const CallValue infos = write["pImageInfo"];
        std::vector<Handle> views;
        views.reserve(infos.count());
        for (const CallValue info : infos) views.push_back(info["imageView"].handle());
        update.writes.push_back({read_target_slot(write), *kind, std::move(views)});
    }
    return update;
}

template <class Change>
void Descriptors::change(Handle set, Change apply) {
    // RenderDoc leaves out the sets that the frame does not bind.
    DescriptorSet* found = sets.find(set);
    if (found == nullptr) return;
    descriptors_.refund(found->size());
    apply(*found);
    descriptors_.spend(found->size());
}

void Descriptors::create_set_layout(CallValue args) {
    auto layout = std::make_shared<SetLayout>();
    const bool pushed = args.info()["flags"].has({0x1, "_PUSH_DESCRIPTOR_BIT"});
    for (const CallValue item : args.info()["pBindings"]) {
        const CallValue type = item["descriptorType"];
        const std::uint32_t count = item["descriptorCount"].u32_or(1);
        if (count == 0) continue;
        const auto kind = read_kind(type);
        const bool is_mutable = type.is(mutable_type) || type.text() == "VK_DESCRIPTOR_TYPE_MUTABLE_VALVE";
        BindPoints visible_to = read_shader_stages(item["stageFlags"]);
        // A stage that is unknown here could belong to any pipeline.
        if (visible_to.none()) visible_to.set();
        // An inline block counts bytes, and takes one slot.
        (*layout)[item["binding"].u32()] = {type.is(inline_block_type) ? 1 : count, kind || is_mutable, kind,
                                            visible_to, pushed};
    }
    set_layouts_.add(args["pSetLayout"].handle(), std::move(layout));
}

void Descriptors::create_pipeline_layout(CallValue args) {
    auto layout = std::make_shared<PipelineLayout>();
    for (const Handle set : args.info()["pSetLayouts"].handles()) layout->push_back(set_layouts_.get(set));
    pipeline_layouts.add(args["pPipelineLayout"].handle(), std::move(layout));
}

void Descriptors::create_template(CallValue args) {
    const CallValue info = args.info();
    UpdateTemplate pattern{.bind_point = read_bind_point(info["pipelineBindPoint"]),
                           .set = info["set"].u32_or(0)};
    for (const CallValue entry : info["pDescriptorUpdateEntries"]) {
        const auto kind = read_kind(entry["descriptorType"]);
        if (!kind && !entry["descriptorType"].is(sampler_type)) continue;
        pattern.entries.push_back({read_target_slot(entry), entry["descriptorCount"].u32_or(1), kind});
    }
    templates.add(args["pDescriptorUpdateTemplate"].handle(), std::move(pattern));
}

void Descriptors::allocate_sets(CallValue args) {
    const std::vector<Handle> layouts = args.info()["pSetLayouts"].handles();
    const std::vector<Handle> made = args["pDescriptorSets"].handles();
    for (std::size_t i = 0; i < made.size() && i < layouts.size(); ++i) {
        free_set(made[i]);
        if (auto layout = set_layouts_.get(layouts[i])) sets.add(made[i], DescriptorSet(std::move(layout)));
    }
    pools_.add(args.info()["descriptorPool"].handle(), made);
}

void Descriptors::free_set(Handle set) {
    const DescriptorSet* found = sets.find(set);
    if (found == nullptr) return;
    descriptors_.refund(found->size());
    sets.erase(set);
}

void Descriptors::free_sets(CallValue args) {
    for (const Handle set : args["pDescriptorSets"].handles()) {
        pools_.remove(args["descriptorPool"].handle(), set);
        free_set(set);
    }
}

void Descriptors::reset_pool(CallValue args) {
    for (const Handle set : pools_.take(args["descriptorPool"].handle())) free_set(set);
}

void Descriptors::update_sets(CallValue args) {
    for (const CallValue write : args["pDescriptorWrites"]) {
        change(write["dstSet"].handle(), [&](DescriptorSet& set) { set.apply(read_writes(write)); });
    }
    for (const CallValue copy : args["pDescriptorCopies"]) {
        const DescriptorSet* source = sets.find(copy["srcSet"].handle());
        const SetSlot from{copy["srcBinding"].u32_or(0), copy["srcArrayElement"].u32_or(0)};
        change(copy["dstSet"].handle(), [&](DescriptorSet& set) {
            if (source == nullptr) return set.apply({.lost = true});
            const auto binding = source->layout().find(from.binding);
            if (binding != source->layout().end() && !binding->second.holds_images) return set.apply({});
            set.copy(read_target_slot(copy), *source, from, copy["descriptorCount"].u32_or(1));
        });
    }
}

SetUpdate Descriptors::read_template_data(CallValue args) {
    if (const CallValue decoded = args["Decoded Writes"]) return read_writes(decoded);
    const UpdateTemplate* pattern = templates.find(args["descriptorUpdateTemplate"].handle());
    if (pattern == nullptr) return {.lost = true};
    // GFXReconstruct 1.0 lists the image infos in the order of the entries; 0.9 has none.
    const std::vector<CallValue> infos = args["pData"]["imageInfos"].items();
    SetUpdate update;
    std::size_t next = 0;
    for (const UpdateTemplate::Entry& entry : pattern->entries) {
        const std::size_t first = std::exchange(next, next + entry.count);
        if (!entry.kind) continue;
        if (next > infos.size()) return {.lost = true};
        std::vector<Handle> views;
        for (std::size_t i = first; i < next; ++i) views.push_back(infos[i]["imageView"].handle());
        update.writes.push_back({entry.first, *entry.kind, std::move(views)});
    }
    return update;
}

void Descriptors::update_set_with_template(CallValue args) {
    change(args["descriptorSet"].handle(), [&](DescriptorSet& set) { set.apply(read_template_data(args)); });
}

void Descriptors::restore_set(CallValue args) {
    const CallValue slots = args["Bindings"];
    if (!slots) return;
    change(args["id"].handle(), [&](DescriptorSet& set) {
        // One flat list: the bindings in ascending order, each with all its slots.
        SetUpdate update;
        auto slot = slots.begin();
        for (const auto& [number, binding] : set.layout()) {
            for (std::uint32_t element = 0; element < binding.count && slot != slots.end();
                 ++element, ++slot) {
                const auto kind = binding.kind ? binding.kind : read_kind((*slot)["type"]);
                if (kind) update.writes.push_back({{number, element}, *kind, {restored_view(*slot)}});
            }
        }
        set.apply(update);
    });
}

}  // namespace tilecost::capture::vulkan
