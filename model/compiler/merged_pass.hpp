#pragma once

#include <optional>
#include <vector>

#include "model/compiler/versions.hpp"

namespace tilecost::compiler {

/// An entry of a render pass's attachment list, with Unity's access flags added up over the members.
struct Entry {
    View view;
    VersionId version{};  ///< after its last use; meaningful where a resource is one cell
    bool read = false;
    bool write = false;
    bool discard = false;
    std::optional<View> resolve_to;
    PassId last_user{};
};

/// A render pass before its actions are decided.
struct MergedPass {
    RenderPass plan;  ///< without attachments
    std::vector<Entry> entries;
    std::uint32_t samples = 0;
    bool has_depth = false;  ///< then it is entry 0
    bool has_shader_resolve = false;
    std::optional<ResourceId> rate_image;
    const Pass* last_subpass = nullptr;  ///< its first pass

    [[nodiscard]] PassId first() const { return plan.passes.front(); }
    [[nodiscard]] PassId last() const { return plan.passes.back(); }
    [[nodiscard]] const Entry* find(const View& view) const {
        const auto found = std::ranges::find(entries, view, &Entry::view);
        return found == entries.end() ? nullptr : &*found;
    }
};

/// Calls `visit(use, role)` for a raster pass's declared attachments in list order: depth, colour, inputs.
template <class Visit>
void for_each_attachment(const Pass& pass, Visit visit) {
    const auto visit_declared = [&](const Use& use, Role role) {
        if (use.declared) visit(use, role);
    };
    if (pass.depth) visit_declared(*pass.depth, Role::Depth);
    for (const Use& use : pass.color) visit_declared(use, Role::Color);
    for (const Use& use : pass.inputs) visit_declared(use, Role::Input);
}

inline const Use* declared_depth(const Pass& pass) {
    return pass.depth && pass.depth->declared ? &*pass.depth : nullptr;
}

/// Null for an empty pass.
inline const Use* first_attachment(const Pass& pass) {
    if (const Use* depth = declared_depth(pass)) return depth;
    for (const std::vector<Use>* uses : {&pass.color, &pass.inputs}) {
        if (const auto use = std::ranges::find(*uses, true, &Use::declared); use != uses->end()) return &*use;
    }
    return nullptr;
}

}  // namespace tilecost::compiler
