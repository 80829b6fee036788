#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <variant>

#include "model/frame/frame.hpp"

// The frame file's keys that hold one flag. A row here is read, written and compared by `diff`.
// Defaults are those of the structs.
namespace tilecost {

enum class Compared : std::uint8_t {
    Always,           ///< a flag that is left out counts as false
    WhereBothStateIt  ///< what one tool knows and another does not is no edit
};

template <class Owner>
struct FrameField {
    std::string_view key;
    std::variant<bool Owner::*, std::optional<bool> Owner::*> member;
    Compared compared = Compared::Always;
};

inline constexpr auto texture_fields = std::to_array<FrameField<Resource>>({
    {"imported", &Resource::imported},
    {"backbuffer", &Resource::backbuffer},
    {"clear", &Resource::clear},
    {"discard", &Resource::discard},
    {"bind_ms", &Resource::bind_ms},
    {"memoryless", &Resource::memoryless},
    {"auto_resolve", &Resource::auto_resolve},
    {"transient", &Resource::transient},
    {"camera_target", &Resource::camera_target},
    {"dynamic_scale", &Resource::dynamic_scale},
    {"storage", &Resource::storage},
    {"persistent", &Resource::persistent},
    {"follows_screen", &Resource::follows_screen, Compared::WhereBothStateIt},
    {"not_pre_rotated", &Resource::not_pre_rotated},
});

inline constexpr auto use_fields = std::to_array<FrameField<Use>>({
    {"same_pixel", &Use::same_pixel, Compared::WhereBothStateIt},
    {"full_screen", &Use::full_screen, Compared::WhereBothStateIt},
    {"declared", &Use::declared},
    {"clear", &Use::clear},
    {"stencil_clear", &Use::stencil_clear},
    {"read_in_pass", &Use::read_in_pass},
    {"reads_discarded", &Use::reads_discarded},
});

inline constexpr auto pass_fields = std::to_array<FrameField<Pass>>({
    {"use_all_globals", &Pass::use_all_globals},
    {"allow_culling", &Pass::allow_culling},
    {"async", &Pass::async},
    {"foveated", &Pass::foveated},
    {"shader_resolve", &Pass::shader_resolve},
});

struct DeviceAnswerFlag {
    std::string_view key;
    bool DeviceAnswers::*flag;
};

inline constexpr auto device_answer_flags = std::to_array<DeviceAnswerFlag>({
    {"memoryless", &DeviceAnswers::memoryless},
    {"backbuffer_with_textures", &DeviceAnswers::backbuffer_with_textures},
    {"shading_rate", &DeviceAnswers::shading_rate},
    {"inherit_depth_mode", &DeviceAnswers::inherit_depth_mode},
});

/// A use's `access` where the file gives none.
constexpr Access default_access(Role role) {
    return is_output(role) ? Access::Write : Access::Read;
}

/// A frame's `compiler` where the file gives none.
inline Compiler default_compiler(const Frame& frame) {
    return ships_captured(frame) ? Compiler::Ideal : Compiler::Unity65;
}

}  // namespace tilecost
