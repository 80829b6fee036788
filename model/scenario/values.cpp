#include "model/scenario/values.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "model/base/decimal.hpp"
#include "model/base/limits.hpp"
#include "model/base/names.hpp"
#include "model/base/quoted.hpp"

namespace tilecost {
namespace {

struct NamedResolution {
    std::string_view name;
    Extent extent;
};
constexpr auto named_resolutions = std::to_array<NamedResolution>({
    {"720p", {1280, 720}},
    {"1080p", {1920, 1080}},
    {"1440p", {2560, 1440}},
    {"2160p", {3840, 2160}},
    {"4k", {3840, 2160}},
});

std::string_view without_blanks(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
    return text.substr(0, text.find_last_not_of(' ') + 1);
}

/// Only if all of `text` is one number within the range.
template <class Number>
std::optional<Number> number_within(std::string_view text, Number least, Number most) {
    text = without_blanks(text);
    Number number{};
    const auto read = std::from_chars(text.data(), text.data() + text.size(), number);
    const bool is_whole_text = read.ec == std::errc{} && read.ptr == text.data() + text.size();
    return is_whole_text && number >= least && number <= most ? std::optional(number) : std::nullopt;
}

std::string option_as_typed(std::string_view option) {
    return fmt::format("{}{}", option.starts_with('"') ? "" : "--", option);
}

}  // namespace

void refuse_option_value(std::string_view option, std::string_view text, std::string_view wanted,
                         const std::string& fix) {
    throw InputError(
        {}, fmt::format("{} must be {}, but it is {}.", option_as_typed(option), wanted, in_quotes(text)),
        fix);
}

Extent parse_resolution(std::string_view option, std::string_view text) {
    const std::string lower = ascii_lower(without_blanks(text));
    for (const NamedResolution& named : named_resolutions) {
        if (named.name == lower) return named.extent;
    }
    for (const std::string_view times : {"x", "×"}) {
        const std::size_t at = lower.find(times);
        if (at == std::string::npos) continue;
        const auto width = number_within(lower.substr(0, at), 1U, limits::side_pixels);
        const auto height = number_within(lower.substr(at + times.size()), 1U, limits::side_pixels);
        if (width && height) return {*width, *height};
    }
    refuse_option_value(option, text, fmt::format("WIDTHxHEIGHT, each from 1 to {}", limits::side_pixels),
                        "Write it like 2400x1080, or as 720p, 1080p, 1440p or 4k.");
}

double parse_fps(std::string_view option, std::string_view text) {
    const auto fps = parse_decimal(without_blanks(text));
    if (fps && *fps >= least_fps && *fps <= most_fps) return *fps;
    refuse_option_value(option, text, fmt::format("a number from {} to {}", least_fps, most_fps),
                        "Write it like 60 or 59.94.");
}

std::uint32_t parse_sample_count(std::string_view option, std::string_view text) {
    const std::string lower = ascii_lower(without_blanks(text));
    for (std::size_t i = 0; i < sample_counts.size(); ++i) {
        if (lower == sample_counts[i] || lower == std::string(sample_counts[i]) + 'x') return 1U << i;
    }
    refuse_option_value(option, text, choices_text(sample_counts), "For no MSAA, write 1.");
}

const Format& parse_format(std::string_view option, std::string_view text) {
    if (const Format* format = find_format(without_blanks(text))) return *format;
    throw InputError({}, fmt::format("Unknown format {} in {}.", in_quotes(text), option_as_typed(option)),
                     format_hint(text));
}

FormatChange parse_format_change(std::string_view option, std::string_view text) {
    const std::size_t equals = text.rfind('=');
    if (equals == std::string_view::npos || equals == 0) {
        refuse_option_value(option, text, "TEXTURE=FORMAT", "Write it like \"_Camera*=R11G11B10F\".");
    }
    const Format& format = parse_format(option, text.substr(equals + 1));
    if (&format == &no_format()) refuse_option_value(option, text, "a format that has a size", {});
    return {std::string(text.substr(0, equals)), &format};
}

std::uint32_t parse_count(std::string_view option, std::string_view text, std::uint32_t least,
                          std::uint32_t most) {
    if (const auto count = number_within(text, least, most)) return *count;
    refuse_option_value(option, text, fmt::format("a whole number from {} to {}", least, most), {});
}

std::int64_t parse_large_count(std::string_view option, std::string_view text) {
    constexpr double most = 1e10;
    std::string digits = ascii_lower(text);
    const double unit = digits.ends_with('k') ? 1e3 : digits.ends_with('m') ? 1e6 : 1;
    if (unit > 1) digits.pop_back();
    for (std::size_t end = digits.size(); unit == 1 && end > 4 && digits[end - 4] == ','; end -= 4)
        digits.erase(end - 4, 1);
    // Without a unit, a point could be a thousands separator.
    const bool is_plain = unit > 1 || digits.find('.') == std::string::npos;
    const double count = is_plain ? parse_decimal(digits).value_or(-1) * unit : -1;
    if (!(count >= 0 && count <= most))
        refuse_option_value(option, text, "a count up to 10 billion", "Write it like 250000 or 250k.");
    return std::llround(count);
}

std::string format_hint(std::string_view typed) {
    const std::vector<std::string_view> names = format_names();
    const std::string hint = nearest_spelling(typed, names) ? spelling_hint(typed, names) + " " : "";
    return hint + "`tilecost formats` lists them all.";
}

std::string parse_name(std::string_view option, std::string_view text) {
    if (without_blanks(text).empty())
        refuse_option_value(option, text, "some text", "Write a name, or a glob with * and ?.");
    return std::string(text);
}

std::string parse_pair(std::string_view option, std::string_view text) {
    const auto [subject, value] = split_pair(text);
    if (without_blanks(subject).empty() || without_blanks(value).empty())
        refuse_option_value(option, text, "NAME=VALUE", "Write it like render-scale=0.8.");
    return fmt::format("{}={}", without_blanks(subject), without_blanks(value));
}

std::pair<std::string, std::string> split_pair(std::string_view pair) {
    const std::size_t equals = pair.rfind('=');
    if (equals == std::string_view::npos) return {std::string(pair), {}};
    return {std::string(pair.substr(0, equals)), std::string(pair.substr(equals + 1))};
}

std::vector<std::string_view> platform_names() {
    const auto own = enum_names(Platform{});
    std::vector<std::string_view> names(own.begin(), own.end());
    names.push_back(quest_platform);
    return names;
}

std::string parse_platform_name(std::string_view option, std::string_view text) {
    if (ascii_lower(text) == "android-gles3") return std::string(name_of(Platform::AndroidGles));
    const std::vector<std::string_view> names = platform_names();
    return std::string(names[parse_one_of(option, text, names)]);
}

Platform platform_named(std::string_view name) {
    return name == quest_platform ? Platform::AndroidVulkan : parse_choice<Platform>("platform", name);
}

std::size_t parse_one_of(std::string_view option, std::string_view text,
                         std::span<const std::string_view> names) {
    const auto found = std::ranges::find(names, ascii_lower(text), ascii_lower);
    if (found != names.end()) return static_cast<std::size_t>(found - names.begin());
    refuse_option_value(option, text, choices_text(names),
                        nearest_spelling(text, names) ? spelling_hint(text, names) : "");
}

std::string choices_text(std::span<const std::string_view> names) {
    std::string text;
    for (std::size_t i = 0; i < names.size(); ++i) {
        text.append(i == 0 ? "" : i + 1 == names.size() ? " or " : ", ").append(names[i]);
    }
    return text;
}

}  // namespace tilecost
