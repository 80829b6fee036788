#include "reports/wording/fixes/fix_wording.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "model/advice/kinds/kind_info.hpp"
#include "model/advice/urp_fixes.hpp"
#include "reports/wording/amounts.hpp"
#include "reports/wording/fixes/change_phrases.hpp"
#include "reports/wording/fixes/fill_blanks.hpp"
#include "reports/wording/fixes/setting_wording.hpp"
#include "reports/wording/phrases.hpp"

namespace tilecost {
namespace {

/// Why the capture does not prove a fix that another capture would.
std::string unknown_reader_text(const Frame& frame, const advice::Change& change) {
    if (change.safety != Safety::Check) return "";
    if (frame.reads_unknown) return " The capture does not show every read.";
    if (change.resources.empty() || change.first_edit<advice::edits::Join>() != nullptr) return "";
    const std::optional<OutsideReader> reader = frame.resources[change.resources.front()].outside_reader;
    if (reader == OutsideReader::MaybeCompositor)
        return " A headset's compositor may read it, as it does depth for reprojection.";
    if (reader != OutsideReader::MaybeLaterFrame) return "";
    return provenance_of(frame).api == Api::Gles
               ? " A later frame may read it, or glReadPixels, which a capture does not show."
               : " A later frame may read it, as history.";
}

/// Where the calls are in an OpenGL capture, and whether the fix rests on a rule in which drivers differ.
std::string chunks_text(const Frame& frame, const advice::Change& change) {
    using advice::Method;
    const Pass& pass = frame.passes[change.passes.front()];
    if (!pass.chunks || change.safety == Safety::TradeOff) return "";
    const Chunks& at = *pass.chunks;
    const bool drivers_differ =
        change.method == Method::Reorder || change.method == Method::ClearStencilToo ||
        change.method == Method::ClearOnLoad || change.method == Method::DropStencilStore;
    return (at.first == at.last ? fmt::format(" See chunk {}.", at.first)
                                : fmt::format(" See chunks {} to {}.", at.first, at.last)) +
           (drivers_differ ? " Drivers differ here." : "");
}

std::string_view how_phrase(const advice::Phrases& phrases, Api api) {
    if (api == Api::Gles && !phrases.in_gles.empty()) return phrases.in_gles;
    return api != Api::RenderGraph && !phrases.in_vulkan.empty() ? phrases.in_vulkan : phrases.in_unity;
}

FixWords change_words(const Frame& frame, const advice::Change& change,
                      const std::vector<SettingEdit>& settings, FixGroup group) {
    const advice::Phrases phrases = advice::phrases_of(change.method);
    const auto filled = [&](std::string_view phrase) { return advice::fill_blanks(phrase, frame, change); };
    std::array conditions{phrases.why_safe, phrases.to_check, phrases.cost};
    if (!settings.empty()) {
        const advice::SettingPhrases own = advice::phrases_of(settings.back());
        if (!own.to_check.empty()) conditions[1] = own.to_check;
        if (!own.cost.empty()) conditions[2] = own.cost;
        return {advice::settings_title(settings),
                advice::settings_places(settings) + (own.effect.empty() ? "" : " " + filled(own.effect)),
                filled(conditions.at(index_of(change.safety)))};
    }
    std::string how = filled(how_phrase(phrases, provenance_of(frame).api));
    if (group == FixGroup::Package) how += " This means editing the URP package.";
    const std::string& source = frame.passes[change.passes.front()].source;
    if (!source.empty()) how += fmt::format(" See {}.", source);
    how += chunks_text(frame, change);
    return {filled(phrases.title), how,
            filled(conditions.at(index_of(change.safety))) + unknown_reader_text(frame, change)};
}

FixWords whole_kind_words(const Frame& frame, const Fix& fix) {
    constexpr std::size_t most_titles = 4;
    FixWords words{fmt::format("{} fixes that {}",
                               fix.changes.size() == 2 ? "Both" : fmt::format("All {}", fix.changes.size()),
                               advice::info_of(fix.kind).topic)};
    const advice::UrpFixes urp(frame);
    const std::size_t shown = std::min(fix.changes.size(), most_titles);
    for (std::size_t i = 0; i < shown; ++i) {
        words.how += (i == 0 ? "" : " ") +
                     change_words(frame, fix.changes[i], urp.settings_for(fix.changes[i]), fix.group).title +
                     ".";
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
    const auto in_package = [&](std::size_t fix) { return advice.fixes[fix].group == FixGroup::Package; };
    if (std::ranges::all_of(advice.combined(Safety::Check).fixes, in_package))
        return fmt::format("Up to {}, but only by editing Unity's package.", amount);
    if (safe == avoidable) return amount + " by safe fixes.";
    if (safe == 0) return fmt::format("Up to {}, by fixes that each need a check.", amount);
    return fmt::format("Up to {}. Safe fixes alone save {}; the others each need a check.", amount,
                       size_text(safe, units));
}

}  // namespace

FixWords fix_words(const Frame& frame, const Fix& fix) {
    if (fix.changes.empty())
        return {advice::settings_title(fix.settings), advice::settings_places(fix.settings), fix.condition};
    return fix.is_whole_kind() ? whole_kind_words(frame, fix)
                               : change_words(frame, fix.changes.front(), fix.settings, fix.group);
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
