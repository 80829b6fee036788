#pragma once

#include <array>
#include <string_view>

#include "model/frame/frame.hpp"

// The frame file's true-or-false keys, for its reader and its writer. Defaults are those of the structs.
namespace tilecost {

template <class Owner>
struct FlagKey {
    std::string_view key;
    bool Owner::*flag;
};

inline constexpr auto texture_flags = std::to_array<FlagKey<Resource>>({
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
});

inline constexpr auto use_flags = std::to_array<FlagKey<Use>>({
    {"declared", &Use::declared},
    {"clear", &Use::clear},
    {"stencil_clear", &Use::stencil_clear},
});

inline constexpr auto pass_flags = std::to_array<FlagKey<Pass>>({
    {"use_all_globals", &Pass::use_all_globals},
    {"allow_culling", &Pass::allow_culling},
    {"async", &Pass::async},
    {"foveated", &Pass::foveated},
    {"shader_resolve", &Pass::shader_resolve},
});

inline constexpr auto device_answer_flags = std::to_array<FlagKey<DeviceAnswers>>({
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
