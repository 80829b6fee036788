#pragma once

#include <memory>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "analyzer/importers/capture/vulkan/descriptor_set.hpp"

namespace tilecost::capture::vulkan {

struct UpdateTemplate {
    struct Entry {
        SetSlot first;
        std::uint32_t count = 0;
        std::optional<DescriptorKind> kind;  ///< none for a sampler, which also takes an image info
    };
    std::vector<Entry> entries;
    std::uint32_t bind_point = 0;
    std::uint32_t set = 0;
};

/// `bind_points` for any other.
std::uint32_t read_bind_point(CallValue bind_point);

/// Those that a VkShaderStageFlags has a stage of.
BindPoints read_shader_stages(CallValue stages);

/// A list of VkWriteDescriptorSet.
SetUpdate read_writes(CallValue writes);

/// Which pool each descriptor set or command buffer came from, so that a long capture can forget them.
class PoolMembers {
  public:
    void add(Handle pool, const std::vector<Handle>& made) {
        held_.spend(made.size());
        std::vector<Handle>& members = pools_[pool].members;
        members.insert(members.end(), made.begin(), made.end());
    }
    /// Freed members leave the list together, once they are half of it.
    void remove(Handle pool, Handle member) {
        Pool* from = pools_.find(pool);
        if (from == nullptr) return;
        from->freed.insert(member);
        if (2 * from->freed.size() < from->members.size()) return;
        held_.refund(std::erase_if(from->members, [&](Handle each) { return from->freed.contains(each); }));
        from->freed.clear();
    }
    /// Empties the pool. Some of what it gives may be freed already.
    std::vector<Handle> take(Handle pool) {
        std::vector<Handle> members = std::move(pools_[pool].members);
        held_.refund(members.size());
        pools_.erase(pool);
        return members;
    }

  private:
    struct Pool {
        std::vector<Handle> members;
        std::set<Handle> freed;
    };
    ObjectTable<Pool> pools_;
    Allowance held_{2'000'000, "descriptor sets or command buffers in pools"};
};

/// The members that take `args` each serve the Vulkan call of that name. Layouts and templates are never
/// forgotten: a program may destroy them while what was made with them is in use.
class Descriptors {
  public:
    ObjectTable<std::shared_ptr<const PipelineLayout>> pipeline_layouts;
    ObjectTable<UpdateTemplate> templates;
    ObjectTable<DescriptorSet> sets;

    void create_set_layout(CallValue args);
    void create_pipeline_layout(CallValue args);
    void create_template(CallValue args);
    void allocate_sets(CallValue args);
    void free_sets(CallValue args);
    void reset_pool(CallValue args);
    void update_sets(CallValue args);
    void update_set_with_template(CallValue args);
    /// RenderDoc's "Internal::Initial Contents".
    void restore_set(CallValue args);

    /// Of an update or a push.
    SetUpdate read_template_data(CallValue args);

  private:
    template <class Change>
    void change(Handle set, Change apply);
    void free_set(Handle set);

    ObjectTable<std::shared_ptr<const SetLayout>> set_layouts_;
    PoolMembers pools_;
    Allowance descriptors_{5'000'000, "image descriptors"};
};

}  // namespace tilecost::capture::vulkan
