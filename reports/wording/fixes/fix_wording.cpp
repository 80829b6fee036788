#include "reports/wording/fixes/fix_wording.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "reports/wording/amounts.hpp"
#include "reports/wording/fixes/change_phrases.hpp"
#include "reports/wording/fixes/fill_blanks.hpp"
#include "reports/wording/fixes/urp_settings.hpp"
#include "reports/wording/phrases.hpp"

namespace tilecost {
namespace {

FixWords change_words(const Frame& frame, const advice::Change& change) {
    const advice::Phrases phrases = advice::phrases_of(change.method);
    const auto filled = [&](std::string_view phrase) { return advice::fill_blanks(phrase, frame, change); };
    const std::array conditions{phrases.why_safe, phrases.to_check, phrases.cost};
    const std::string condition = filled(conditions.at(static_cast<std::size_t>(change.safety)));
    if (const std::optional<advice::UrpSetting> setting = advice::urp_setting_for(frame, change)) {
        const bool has_own_check = change.safety == Safety::Check && !setting->to_check.empty();
        return {filled(setting->title), filled(setting->how),
                has_own_check ? filled(setting->to_check) : condition};
    }
    const bool in_vulkan = provenance_of(frame).api == Api::Vulkan && !phrases.in_vulkan.empty();
    std::string how = filled(in_vulkan ? phrases.in_vulkan : phrases.in_unity);
    if (advice::edits_urp_pass(frame, change)) how += " This means editing the URP package.";
    const std::string& source = frame.passes[change.passes.front()].source;
    if (!source.empty()) how += fmt::format(" See {}.", source);
    return {filled(phrases.title), how, condition};
}

std::string_view kind_topic(FixKind kind) {
    constexpr auto topics = std::to_array<std::string_view>(
        {"skip a load", "read on the tile", "move a pass", "merge passes", "clear on the tile",
         "drop a store", "drop a global", "remove a pass", "remove an attachment",
         "draw straight into a target", "resolve on the tile", "narrow a format", "shrink a texture"});
    static_assert(topics.size() == enum_names(FixKind{}).size());
    return topics.at(static_cast<std::size_t>(kind));
}

FixWords whole_kind_words(const Frame& frame, const Fix& fix) {
    constexpr std::size_t most_titles = 4;
    FixWords words{fmt::format("{} fixes that {}",
                               fix.changes.size() == 2 ? "Both" : fmt::format("All {}", fix.changes.size()),
                               kind_topic(fix.kind))};
    const std::size_t shown = std::min(fix.changes.size(), most_titles);
    for (std::size_t i = 0; i < shown; ++i) {
        words.how += (i == 0 ? "" : " ") + change_words(frame, fix.changes[i]).title + ".";
    }
    if (shown < fix.changes.size()) words.how += fmt::format(" And {} more.", fix.changes.size() - shown);
    constexpr auto conditions = std::to_array<std::string_view>(
        {"Each is safe.", "Right if the condition of each holds; each is also listed alone.",
         "Has the cost of each; each is also listed alone."});
    words.condition = conditions.at(static_cast<std::size_t>(fix.safety));
    return words;
}

std::string lossless_text(const Advice& advice, Units units) {
    const Bytes safe = advice.combined(Safety::Safe).saving_bytes;
    const Bytes avoidable = advice.avoidable_bytes();
    if (avoidable == 0) return "No fix was found that saves bytes at no cost in quality.";
    const std::string amount = fmt::format("{} a frame ({}) is avoidable", size_text(avoidable, units),
                                           percent_text(avoidable, advice.total_bytes));
    if (safe == avoidable) return amount + " by safe fixes.";
    if (safe == 0) return fmt::format("Up to {}, by fixes that each need a check.", amount);
    return fmt::format("Up to {}. Safe fixes alone save {}; the others each need a check.", amount,
                       size_text(safe, units));
}

}  // namespace

FixWords fix_words(const Frame& frame, const Fix& fix) {
    return fix.is_whole_kind() ? whole_kind_words(frame, fix) : change_words(frame, fix.changes.front());
}

std::string fix_text(const FixWords& words) {
    return fmt::format("{}. {} {}", words.title, words.how, words.condition);
}

std::string_view safety_text(Safety safety) {
    constexpr auto texts = std::to_array<std::string_view>({"safe", "check first", "trade-off"});
    return texts.at(static_cast<std::size_t>(safety));
}

std::string avoidable_text(const Advice& advice, Units units) {
    if (advice.cut_short && advice.candidates == 0)
        return "No fix was tried, because use_all_globals implies too many reads to prove one.";
    std::string text = lossless_text(advice, units);
    if (!advice.cut_short) return text;
    text += " The search was cut short, so there may be more: ";
    if (advice.candidates_tried == advice.candidates) return text + "not every combination was tried.";
    return text + fmt::format("it tried {} of {}.", advice.candidates_tried,
                              counted(advice.candidates, "candidate", "candidates"));
}

}  // namespace tilecost
