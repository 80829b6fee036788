#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "model/frame/what_if.hpp"

// The values of options. `option` is the name without its dashes, for the InputError that a bad value gets.
namespace tilecost {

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
