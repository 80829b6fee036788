#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "model/base/names.hpp"
#include "reports/commands/advice/advice_report.hpp"
#include "reports/commands/analysis/notices.hpp"
#include "reports/commands/device/estimate_wording.hpp"
#include "reports/printers/printers.hpp"
#include "reports/tree/report_table.hpp"
#include "reports/wording/fixes/fix_wording.hpp"
#include "reports/wording/phrases.hpp"

namespace tilecost {
namespace {

/// "Settings to change"
const char* group_title(FixGroup group) {
    return group == FixGroup::Setting   ? "Settings to change"
           : group == FixGroup::OwnCode ? "In your own code"
                                        : "Inside Unity's package";
}

/// Its saving, title and safety; then how to make it, and on what condition.
Item fix_item(const Frame& frame, const Fix& fix, Units units) {
    const FixWords words = fix_words(frame, fix);
    return {size_text(fix.saving_bytes, units), fmt::format("{} ({})", words.title, safety_text(fix.safety)),
            fix_paragraphs(fix, words), fix.safety == Safety::TradeOff ? Tone::Warning : Tone::Good};
}

/// The columns of the Fixes sheet and of the CSV. They refer to their arguments.
Fields<Fix> fix_fields(const Frame& frame, const Advice& advice) {
    using R = const Fix&;

    return {
        {count_column("rank", "Rank"), [](R r) { return r.rank; }},
        {text_column("fix", "Fix"), [&](R r) { return fix_words(frame, r).title; }},
        {text_column("who", "Where").only_in(Output::People),
         [](R r) {
             return r.group == FixGroup::Setting   ? "a setting"
                    : r.group == FixGroup::OwnCode ? "your code"
                                                   : "Unity's package";
         }},
        {text_column("safety", "Safety").only_in(Output::People), [](R r) { return safety_text(r.safety); }},
        {csv_column("safety"), [](R r) { return r.safety; }},
        {bytes_column("saving_bytes", "Saves").with_bar(), [](R r) { return r.saving_bytes; }},
        {rate_column("saving_bytes_per_second", "Saves"),
         [&](R r) { return per_second(frame, r.saving_bytes); }},
        {share_column("share", "Of the frame"),
         [&](R r) { return share_of(r.saving_bytes, advice.total_bytes); }},
        {text_column("how", "How"), [&](R r) { return fix_words(frame, r).how; }},
        {text_column("condition", "Condition or cost"), [&](R r) { return fix_words(frame, r).condition; }},
        {csv_column("kind"), [](R r) { return r.kind; }},
        {csv_column("pass"), [&](R r) { return r.changes.empty() ? "" : frame.passes[r.pass()].name; }},
        {csv_column("resource"),
         [&](R r) { return r.resource() ? frame.resources[*r.resource()].name : ""; }},
        {text_column("source", "Source"),
         [&](R r) { return r.changes.empty() ? "" : frame.passes[r.pass()].source; }},
    };
}

/// Every fix by rank, in a workbook. Nothing in another output.
void add_fixes_sheet(Report& report, const Frame& frame, const Advice& advice, const Fields<Fix>& fields) {
    if (!report.is_for(Output::Workbook)) return;
    ReportTable table = table_of({.title = "Fixes", .id = "fixes", .fps = frame.fps}, advice.fixes, fields);
    std::ranges::sort(table.rows, {}, [](const std::vector<Cell>& row) { return row.front(); });

    report.add_sheet(std::move(table),
                     avoidable_text(advice, report.units) +
                         " Trade-offs change the picture, and are not counted in that. Savings "
                         "overlap, so do not add them up.");
}

constexpr std::size_t most_fixes_of_group = 12;
/// Past the first few, a fix must save a hundredth of the frame to be shown.
constexpr std::size_t always_shown_fixes = 3;
constexpr Bytes small_fix_divisor = 100;
/// Nobody would ship a step that shows this badly.
constexpr int absurd_visibility = 5;

/// "0.5 for 48.2 MB; 0.25 for 60.0 MB"
std::string stronger_text(const AdviceReport& result, const Fix& fix) {
    constexpr std::size_t most_steps = 3;
    std::string text;
    std::size_t count = 0;
    for (const Fix* step : stronger_steps(result.advice, fix)) {
        if (step->visibility >= absurd_visibility || step->saving_bytes <= fix.saving_bytes ||
            ++count > most_steps)
            continue;
        text += fmt::format("{}{} saves {}", text.empty() ? "Stronger: " : "; ",
                            step->settings.size() == 1 ? step->settings.front().new_value
                                                       : fix_words(result.frame, *step).title,
                            size_text(step->saving_bytes, result.units));
    }
    return text.empty() ? text : text + ".";
}

Item advised_item(const AdviceReport& result, const Fix& fix) {
    Item item = fix_item(result.frame, fix, result.units);
    if (result.written_file && result.is_combined(fix)) item.text.insert(item.text.size() - 1, ", applied");

    if (result.estimates) {
        item.details.back() +=
            fmt::format(" Estimated on the device: {}.",
                        estimated_size_text(result.estimates->fixes[result.place_of(fix)], result.units));
    }
    if (std::string stronger = stronger_text(result, fix); !stronger.empty())
        item.details.push_back(std::move(stronger));
    return item;
}

void add_fix_group(Report& report, const AdviceReport& result, FixGroup group) {
    const std::vector<const Fix*> fixes = fixes_in_group(result.advice, group);
    if (fixes.empty()) return;
    Section& section = report.section(group_title(group)).with_id(std::string(name_of(group)));
    if (group == FixGroup::Package && !result.shows_package) {
        section.folded();
        if (!section.is_folded) {
            const Fix* largest = *std::ranges::max_element(fixes, {}, &Fix::saving_bytes);
            section.say(fmt::format("{} of up to {}, for which no setting exists. --package shows them.",
                                    counted(fixes.size(), "fix", "fixes"),
                                    size_text(largest->saving_bytes, result.units)));
            return;
        }
    }
    std::set<const Fix*> mentioned;
    std::size_t shown = 0;
    std::size_t left_out = 0;
    Bytes largest_left_out = 0;
    for (const Fix* fix : fixes) {
        if (mentioned.contains(fix)) continue;
        const bool is_small = fix->saving_bytes < result.advice.total_bytes / small_fix_divisor;
        if (shown >= (is_small ? always_shown_fixes : most_fixes_of_group)) {
            ++left_out;
            largest_left_out = std::max(largest_left_out, fix->saving_bytes);
            continue;
        }
        ++shown;
        section.item(advised_item(result, *fix));
        for (const Fix* step : stronger_steps(result.advice, *fix)) mentioned.insert(step);
    }
    if (left_out == 0) return;
    section.say(fmt::format("{} more of {} or less; the JSON, the CSV and the workbook list all.", left_out,
                            size_text(largest_left_out, result.units)),
                Tone::Faint);
}

struct JointSaving {
    std::string label;
    Bytes bytes = 0;
};

bool is_in_package(const Advice& advice, Safety accepted) {
    return std::ranges::any_of(advice.combined(accepted).fixes, [&](std::size_t index) {
        return advice.fixes[index].group == FixGroup::Package;
    });
}

std::string count_of_fixes(const Advice& advice, const Combination& combination) {
    std::size_t count = 0;
    for (const std::size_t index : combination.fixes)
        count += std::max(advice.fixes[index].changes.size(), advice.fixes[index].settings.size());
    return counted(count, "fix", "fixes");
}

bool accepts_the_package(const Advice& advice) {
    return is_in_package(advice, Safety::Safe) || is_in_package(advice, Safety::Check);
}

/// What `--accept` makes may include edits of Unity's package, which few readers can make.
bool shows_accept_levels(const AdviceReport& result, Output output) {
    return !accepts_the_package(result.advice) || result.shows_package || result.written_file ||
           result.accepted != Safety::Safe || output == Output::Workbook;
}

/// All trade-offs together make a frame that nobody would ship, so they show only where they were asked for.
ReportTable joint_savings_table(const AdviceReport& result, bool with_levels) {
    const Advice& advice = result.advice;
    const Safety widest = std::max(result.accepted, Safety::Check);
    std::vector<JointSaving> rows;
    for (const Fix& fix : advice.fixes) {
        if (fix.is_whole_kind() && fix.safety <= widest &&
            (fix.group != FixGroup::Package || result.shows_package))
            rows.push_back(
                {fmt::format("{} ({})", fix_words(result.frame, fix).title, safety_text(fix.safety)),
                 fix.saving_bytes});
    }
    if (accepts_the_package(advice) && advice.own_avoidable_bytes() > advice.total_bytes / 1000) {
        rows.push_back(
            {"Free, in settings and your own code: " + count_of_fixes(advice, advice.own_combinations.back()),
             advice.own_avoidable_bytes()});
    }
    for (const Safety safety : {Safety::Safe, Safety::Check, Safety::TradeOff}) {
        if (!with_levels || safety > widest) continue;
        rows.push_back({fmt::format("--accept {}: {}{}", name_of(safety),
                                    count_of_fixes(advice, advice.combined(safety)),
                                    is_in_package(advice, safety) ? ", with Unity's package" : ""),
                        advice.combined(safety).saving_bytes});
    }
    const std::string total = fmt::format("{}/{}", advice.total_bytes, megabyte_name);
    using R = const JointSaving&;
    return table_of<JointSaving>({.fps = result.frame.fps}, rows,
                                 {{text_column("fixes", "Fixes"), [](R r) { return r.label; }},
                                  {bytes_column("saving_bytes", "Saves"), [](R r) { return r.bytes; }},
                                  {rate_column("saving_bytes_per_second", "Saves"),
                                   [&](R r) { return per_second(result.frame, r.bytes); }},
                                  {share_column("share", "Share").live("[saving_bytes]/(" + total + ")"),
                                   [&](R r) { return share_of(r.bytes, advice.total_bytes); }},
                                  {bytes_column("left_bytes", "Leaves").live(total + "-[saving_bytes]"),
                                   [&](R r) { return advice.total_bytes - r.bytes; }}});
}

std::string written_text(const AdviceReport& report) {
    if (!report.written_file) {
        return "--write FILE saves the frame with the safe fixes made; --accept check or trade_off widens "
               "that.";
    }
    const Bytes saving = report.advice.combined(report.accepted).saving_bytes;
    if (saving == 0) {
        return fmt::format("Wrote {} unchanged: no fix is within --accept {}.", *report.written_file,
                           name_of(report.accepted));
    }
    return fmt::format("Wrote {} with the fixes of --accept {}, which save {} a frame.", *report.written_file,
                       name_of(report.accepted), size_text(saving, report.units));
}

void add_joint_savings(Report& report, const AdviceReport& result) {
    const bool with_levels = !result.advice.fixes.empty() && shows_accept_levels(result, report.output);
    ReportTable table = joint_savings_table(result, with_levels);
    Section& together =
        report.section(table.rows.empty() ? "" : "Made together and priced again").with_id("together");
    if (!table.rows.empty()) together.add(std::move(table));
    if (result.estimates && with_levels) {
        together.say(fmt::format("Estimate for {}: --accept {} saves {}.",
                                 device_choice_text(result.estimates->choice), name_of(result.accepted),
                                 estimated_size_text(result.estimates->combined, result.units)));
    }
    if (result.written_file || with_levels) together.say(written_text(result));
}

std::vector<Notice> advice_notices(const AdviceReport& result) {
    std::vector<Notice> list;
    if (!result.fit)
        list.push_back(
            {"Savings",
             "Each saving is a frame, with that fix alone. Savings overlap, so do not add them up."});
    if (provenance_of(result.frame).api == Api::Gles)
        list.push_back(
            {"Capture",
             "The fixes rest on render passes that are inferred from OpenGL calls, and drivers differ. "
             "A chunk is a call's place in the capture, counted from 0."});
    if (provenance_of(result.frame).api == Api::Vulkan)
        list.push_back({"Capture", "The fixes edit the render passes and ops that were captured."});
    add_topic(list, what_if_topic, texts_from(result.what_ifs, what_if_text));
    add_source_notices(list, result.frame, result.derivation.get());
    add_loss_notices(list, result.frame, result.losses, result.units);
    if (result.estimates) add_topic(list, "Estimate", device_caveats(result.estimates->choice));
    add_closing_notices(list, result.units, result.estimates.has_value());
    return list;
}

Fields<Fix> advised_fields(const AdviceReport& result) {
    using R = const Fix&;
    Fields<Fix> fields = fix_fields(result.frame, result.advice);
    fields.push_back({csv_column("in_combined"), [&](R r) { return result.is_combined(r); }});
    if (result.estimates) {
        fields.push_back({bytes_column("estimated_saving_bytes", "Estimated saving"),
                          [&](R r) { return result.estimates->fixes[result.place_of(r)].bytes; }});
    }
    // Last, so that the columns that scripts know keep their places.
    fields.push_back({csv_column("group"), &Fix::group});
    return fields;
}

}  // namespace

void add_top_fixes(Report& report, const Frame& frame, const Advice& advice, const PlaceInGrid& place) {
    constexpr std::size_t most_places = 100;
    if (frame.passes.size() == 0) return;
    std::vector<const Fix*> fixes = top_fixes(advice, report.is_for(Output::Brief) ? 3 : 5);
    // A few bytes must not lead the list, even for free.
    constexpr Bytes trifle_divisor = 1000;
    std::stable_partition(fixes.begin(), fixes.end(), [&](const Fix* fix) {
        return fix->saving_bytes >= advice.total_bytes / trifle_divisor;
    });
    Section& section =
        report.section("What to change").with_id("fixes").say(avoidable_text(advice, report.units));
    for (const Fix* fix : fixes) {
        Item item = fix_item(frame, *fix, report.units);
        for (const advice::Change& change : fix->changes) {
            const auto resource =
                change.resources.empty() ? std::nullopt : std::optional(change.resources.front());
            for (const PassId pass : change.passes) item.places.push_back(place(pass, resource));
        }
        item.places.resize(std::min(item.places.size(), most_places));
        section.item(std::move(item));
    }
    if (const std::size_t others = advice.fixes.size() - fixes.size(); others > 0) {
        section.say(fmt::format("Savings are per frame and can overlap. {} {}.",
                                counted(others, "more fix is", "more fixes are"),
                                report.is_for(Output::Workbook) ? "on the Fixes sheet"
                                                                : "left out: tilecost advise has all"),
                    Tone::Faint);
    }
    add_fixes_sheet(report, frame, advice, fix_fields(frame, advice));
}

Report report_of(const AdviceReport& result, Output output) {
    const Advice& advice = result.advice;
    Report report{output, result.units, "Fixes for " + result.frame.name,
                  source_text(result.frame, result.derivation.get())};
    report.headline = fmt::format("The frame moves {}{} ({}). {}",
                                  is_lower_bound(result.derivation.get()) ? "at least " : "",
                                  size_text(advice.total_bytes, result.units),
                                  rate_text(per_second(result.frame, advice.total_bytes), result.units),
                                  avoidable_text(advice, result.units));
    report.add_frame_rate(result.frame.fps);
    if (result.fit) {
        add_fit(report, result);
    } else {
        for (const FixGroup group : {FixGroup::Setting, FixGroup::OwnCode, FixGroup::Package})
            add_fix_group(report, result, group);
        add_joint_savings(report, result);
    }
    add_fixes_sheet(report, result.frame, advice, advised_fields(result));
    report.add_notices(advice_notices(result));
    return report;
}

std::string advice_csv(const AdviceReport& report) {
    return table_csv(table_of({}, report.advice.fixes, advised_fields(report)));
}

}  // namespace tilecost
