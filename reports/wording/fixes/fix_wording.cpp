#include "reports/wording/fixes/fix_wording.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "model/advice/kinds/kind_info.hpp"
#include "model/advice/urp_fixes.hpp"
#include "model/base/names.hpp"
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

std::string own_lossless_text(const Advice& advice, Units units) {
    const Bytes safe = advice.own_combinations.front().saving_bytes;
    const Bytes avoidable = advice.own_avoidable_bytes();
    const std::string amount = fmt::format("{} a frame ({}) is avoidable", size_text(avoidable, units),
                                           percent_text(avoidable, advice.total_bytes));
    if (safe == avoidable) return amount + " by safe fixes.";
    if (safe == 0) return fmt::format("Up to {}, by fixes that each need a check.", amount);
    return fmt::format("Up to {}. Safe fixes alone save {}; the others each need a check.", amount,
                       size_text(safe, units));
}

std::string lossless_text(const Advice& advice, Units units) {
    const Bytes own = advice.own_avoidable_bytes();
    const Bytes all = advice.avoidable_bytes();
    // Shadows that no light casts leave a texture of one pixel, which is no headline.
    const bool has_own = own > 0 && (own >= advice.total_bytes / 1000 ||
                                     !advice.fixes[advice.own_combinations.back().fixes.front()].rebuilt);
    if (all <= own)
        return has_own ? own_lossless_text(advice, units)
                       : "No fix was found that saves bytes at no cost in quality.";
    const std::string amount =
        fmt::format("{} ({})", size_text(all, units), percent_text(all, advice.total_bytes));
    if (has_own)
        return fmt::format("{} Edits to Unity's package could raise that to {}.",
                           own_lossless_text(advice, units), amount);
    return fmt::format(
        "Settings and your own code save bytes only at a cost in quality. Up to {} is avoidable only by "
        "editing Unity's package.",
        amount);
}

std::string rebuilt_title(const Fix& fix) {
    if (fix.aim.empty()) return advice::settings_title(fix.settings);
    std::string commands = advice::settings_title(fix.settings);
    commands.replace(0, 1, ascii_lower(commands.substr(0, 1)));
    return fmt::format("{}: {}", fix.aim, commands);
}

}  // namespace

std::vector<std::string> fix_paragraphs(const Fix& fix, const FixWords& words) {
    if (fix.settings.size() < 2) return {words.how + " " + words.condition};
    std::vector<std::string> paragraphs;
    for (const SettingEdit& setting : fix.settings) {
        paragraphs.push_back(fmt::format("{}. {}{}{}", paragraphs.size() + 1,
                                         advice::settings_places({setting}),
                                         setting.remark.empty() ? "" : " ", setting.remark));
    }
    if (fix.rebuilt) return paragraphs;
    const std::size_t effect = std::min(advice::settings_places(fix.settings).size() + 1, words.how.size());
    paragraphs.push_back(words.how.substr(effect) + (effect < words.how.size() ? " " : "") + words.condition);
    return paragraphs;
}

FixWords fix_words(const Frame& frame, const Fix& fix) {
    if (fix.changes.empty())
        return {rebuilt_title(fix), advice::settings_places(fix.settings), fix.condition};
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
