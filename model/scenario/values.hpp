#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "model/frame/what_if.hpp"

// Values as people type them. `option` is for the InputError that a bad one gets: an option's name without
// its dashes, or a file's key in quotes.
namespace tilecost {

inline constexpr double least_fps = 0.001;
inline constexpr double most_fps = 100'000;
inline constexpr auto sample_counts = std::to_array<std::string_view>({"1", "2", "4", "8"});

/// Android with Vulkan and a headset. Only settings can tell it from the `Platform` of a phone.
inline constexpr std::string_view quest_platform = "quest";

[[noreturn]] void refuse_option_value(std::string_view option, std::string_view text, std::string_view wanted,
                                      const std::string& fix);

/// "2400x1080", or 720p, 1080p, 1440p, 4k.
Extent parse_resolution(std::string_view option, std::string_view text);
double parse_fps(std::string_view option, std::string_view text);
std::uint32_t parse_sample_count(std::string_view option, std::string_view text);
const Format& parse_format(std::string_view option, std::string_view text);
/// "TEXTURE=FORMAT"
FormatChange parse_format_change(std::string_view option, std::string_view text);
std::uint32_t parse_count(std::string_view option, std::string_view text, std::uint32_t least,
                          std::uint32_t most);

/// "250000", "250,000", "250k" or "1.5M".
std::int64_t parse_large_count(std::string_view option, std::string_view text);

/// The fix for an unknown format's name.
std::string format_hint(std::string_view typed);

/// Any text but a blank one.
std::string parse_name(std::string_view option, std::string_view text);
/// "NAME=VALUE", without blanks around either.
std::string parse_pair(std::string_view option, std::string_view text);
std::pair<std::string, std::string> split_pair(std::string_view pair);

std::vector<std::string_view> platform_names();
/// One of `platform_names`, which "android-gles3" also is.
std::string parse_platform_name(std::string_view option, std::string_view text);
Platform platform_named(std::string_view name);

/// "text, json or csv"
std::string choices_text(std::span<const std::string_view> names);

/// The index of `text` in `names`, in any letter case.
std::size_t parse_one_of(std::string_view option, std::string_view text,
                         std::span<const std::string_view> names);
template <class Enum>
Enum parse_choice(std::string_view option, std::string_view text) {
    return static_cast<Enum>(parse_one_of(option, text, enum_names(Enum{})));
}

}  // namespace tilecost
