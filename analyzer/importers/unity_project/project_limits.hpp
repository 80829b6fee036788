#pragma once

#include <cstddef>
#include <cstdint>

/// Past one of these, a project gets a refusal that names the limit. docs/projects.md lists them.
namespace tilecost::unity::limits {

inline constexpr std::uint64_t file_bytes = std::uint64_t{1} << 30U;
inline constexpr std::size_t values_in_object = 4'000'000;
inline constexpr std::size_t yaml_depth = 64;
inline constexpr std::size_t folder_depth = 100;
inline constexpr std::size_t prefab_depth = 64;
/// In one scene, with every nested prefab counted as often as it is placed.
inline constexpr std::uint64_t prefab_instances = 10'000'000;
inline constexpr std::uint64_t components = 250'000;
inline constexpr std::uint64_t search_steps = 20'000'000;
inline constexpr std::size_t cameras = 256;
/// Past this, only 2D lights that differ from all earlier ones are listed.
inline constexpr std::size_t listed_lights_2d = 64;
/// Of a list whose size is a prefab override.
inline constexpr std::size_t list_items = 4'096;

}  // namespace tilecost::unity::limits
