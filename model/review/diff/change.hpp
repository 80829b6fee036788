#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "model/frame/frame.hpp"
#include "model/review/diff/sides.hpp"

namespace tilecost {

enum class ChangeKind : std::uint8_t {
    PassAdded,
    PassRemoved,
    PassMoved,  ///< and perhaps changed too
    PassChanged,
    PassRenamed,  ///< and nothing else, so it has no bytes
    ResourceChanged,
    ResourceRenamed,
    Resolution,
    Msaa,
    Compiler,
    Platform,
    PlanSource,  ///< one frame is judged as it was captured, the other as it compiles
    Other,       ///< bytes differ although no edit was found
    Setting,     ///< of a Unity project or a settings file
};
constexpr auto enum_names(ChangeKind /*tag*/) {
    return std::to_array<std::string_view>({"pass_added", "pass_removed", "pass_moved", "pass_changed",
                                            "pass_renamed", "resource_changed", "resource_renamed",
                                            "resolution", "msaa", "compiler", "platform", "plan_source",
                                            "other", "setting"});
}

/// What can differ. Most have the name of their key in the frame file.
enum class Property : std::uint8_t {
    Name,
    // Of a pass.
    Type,
    AllowCulling,
    UseAllGlobals,
    Foveated,
    ShadingRate,
    ShaderResolve,
    RenderArea,
    BeginsRenderPass,  ///< in a capture
    AttachmentOrder,
    // Of a pass and one of its resources.
    Use,     ///< the list that it is in, such as "color" or "set_globals"; empty where it is not used
    Target,  ///< one resource took the place of another in that list
    Access,
    StencilAccess,
    Subresource,
    Slot,
    Declared,
    ResolveTo,
    Coverage,
    Region,
    Load,  ///< a capture's actions
    Store,
    StencilLoad,
    StencilStore,
    // Of a resource.
    Format,
    Size,
    Samples,
    Layers,
    Mips,
    BufferBytes,
    Imported,
    Backbuffer,
    Clear,  ///< also of a use
    Discard,
    BindMs,
    AutoResolve,
    Transient,
    Persistent,
    // Of the frame.
    Setting,
    Field,  ///< any other key of the frame file, named by `Difference::key`
};
constexpr auto enum_names(Property /*tag*/) {
    return std::to_array<std::string_view>({"name",
                                            "type",
                                            "allow_culling",
                                            "use_all_globals",
                                            "foveated",
                                            "shading_rate",
                                            "shader_resolve",
                                            "render_area",
                                            "begins_render_pass",

                                            "attachment_order",
                                            "use",
                                            "target",
                                            "access",
                                            "stencil_access",
                                            "subresource",
                                            "slot",
                                            "declared",
                                            "resolve_to",
                                            "coverage",
                                            "region",
                                            "load",
                                            "store",
                                            "stencil_load",
                                            "stencil_store",
                                            "format",
                                            "size",
                                            "samples",
                                            "layers",
                                            "mips",
                                            "bytes",
                                            "imported",
                                            "backbuffer",
                                            "clear",
                                            "discard",
                                            "bind_ms",
                                            "auto_resolve",
                                            "transient",
                                            "persistent",
                                            "setting",
                                            "field"});
}

/// The key of a pass in the frame file that holds uses of this role.
constexpr std::string_view list_name(Role role) {
    return std::to_array<std::string_view>(
        {"color", "depth", "inputs", "textures", "buffers"})[index_of(role)];
}

struct Difference {
    Property property{};
    Sides<std::string> value;                   ///< in the frame file's words
    Sides<std::optional<ResourceId>> resource;  ///< of a pass's use
    std::string_view key;                       ///< of `Property::Field`

    [[nodiscard]] std::string_view name() const {
        return property == Property::Field ? key : enum_names(Property{})[index_of(property)];
    }
};

enum class ConsequenceKind : std::uint8_t { Split, Merged, MemorylessLost, MemorylessWon, Culled, Revived };
constexpr auto enum_names(ConsequenceKind /*tag*/) {
    return std::to_array<std::string_view>(
        {"split", "merged", "memoryless_lost", "memoryless_won", "culled", "revived"});
}

/// What a change did to passes and textures that both frames have. Ids are the new frame's.
struct Consequence {
    ConsequenceKind kind{};
    /// A split or merge lies between `pass` and `next_pass`. A culled or revived pass is `pass`.
    std::optional<PassId> pass;
    std::optional<PassId> next_pass;
    std::optional<ResourceId> texture;  ///< that lost or won memoryless
};

/// A transfer that appeared, vanished or changed its price; of a changed price, one edit's share.
struct TransferChange {
    Sides<std::optional<std::size_t>> transfer;  ///< indices into each bill's transfers
    Bytes delta_bytes = 0;

    /// The new one, unless the transfer vanished.
    [[nodiscard]] Side side() const { return transfer.now ? Side::New : Side::Old; }
};

/// One of the settings that a frame is derived from.
struct SettingChange {
    enum class How : std::uint8_t { Value, Added, Removed, Described, Reordered };
    How how = How::Value;
    std::string path;   ///< as `--set` takes it
    std::string label;  ///< the Inspector's; of anything but a value, what kind of thing it is
    std::string name;   ///< of the feature or camera, where it is about one as a whole
    Sides<std::variant<double, std::string>> value;  ///< as Unity stores it
    Sides<std::string> words;                        ///< as the Inspector shows it
    std::string inspector;                           ///< the way to it, if it is a choice made there
    Place place;                                     ///< of the new value, from the project's top
    std::string old_file;                            ///< where another asset held the old value
    Bytes undo_bytes = 0;                            ///< saved by taking back this change alone
    Bytes memory_bytes = 0;                          ///< what it adds to the memory allocated
    bool is_unpriced = false;                        ///< so its bytes are a lower bound
    bool is_what_if = false;                         ///< no file holds the new value
};

/// One edit: everything that differs in one pass, in one resource, or in one setting.
struct Change {
    ChangeKind kind{};
    Sides<std::optional<PassId>> pass;
    Sides<std::optional<ResourceId>> resource;
    std::vector<Difference> differences;
    std::vector<Consequence> consequences;
    std::vector<TransferChange> transfers;  ///< whoever pays for them; largest first
    Bytes delta_bytes = 0;  ///< their sum, unless a setting moves what another takes away again
    std::shared_ptr<const SettingChange> setting;  ///< of `ChangeKind::Setting`

    /// A setting can change without any cost.
    [[nodiscard]] bool has_a_cost() const {
        return !setting || delta_bytes != 0 || setting->memory_bytes != 0 || setting->is_unpriced;
    }
    /// Also a choice in the Inspector that costs nothing here, but not a fact such as the number of lights.
    [[nodiscard]] bool is_news() const {
        return has_a_cost() || !setting->inspector.empty() || !setting->name.empty();
    }
};

}  // namespace tilecost
