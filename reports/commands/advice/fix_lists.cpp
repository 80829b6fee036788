#include "reports/commands/advice/fix_lists.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "reports/tree/table_cells.hpp"
#include "reports/wording/amounts.hpp"
#include "reports/wording/fixes/fix_wording.hpp"
#include "reports/wording/phrases.hpp"

namespace tilecost {

const char* group_title(FixGroup group) {
    return group == FixGroup::Setting   ? "Settings to change"
           : group == FixGroup::OwnCode ? "In your own code"
                                        : "Inside Unity's package";
}

Item fix_item(const Frame& frame, const Fix& fix, Units units) {
    const FixWords words = fix_words(frame, fix);
    return {size_text(fix.saving_bytes, units), fmt::format("{} ({})", words.title, safety_text(fix.safety)),
            fix_paragraphs(fix, words), fix.safety == Safety::TradeOff ? Tone::Warning : Tone::Good};
}

Fields<Fix> fix_fields(const Frame& frame, const Advice& advice) {
    using R = const Fix&;
    const auto for_scripts = [](const char* key) { return text_column(key, "").only_in(Output::Csv); };
    return {
        {count_column("rank", "Rank"), [](R r) { return count_cell(r.rank); }},
        {text_column("fix", "Fix"), [&](R r) { return fix_words(frame, r).title; }},
        {text_column("who", "Where").only_in(Output::People),
         [](R r) {
             return r.group == FixGroup::Setting   ? "a setting"
                    : r.group == FixGroup::OwnCode ? "your code"
                                                   : "Unity's package";
         }},
        {text_column("safety", "Safety").only_in(Output::People),
         [](R r) { return std::string(safety_text(r.safety)); }},
        {for_scripts("safety"), [](R r) { return enum_cell(r.safety); }},
        {bytes_column("saving_bytes", "Saves").with_bar(), [](R r) { return r.saving_bytes; }},
        {rate_column("saving_bytes_per_second", "Saves"),
         [&](R r) { return per_second(frame, r.saving_bytes); }},
        {share_column("share", "Of the frame"),
         [&](R r) { return share_of(r.saving_bytes, advice.total_bytes); }},
        {text_column("how", "How"), [&](R r) { return fix_words(frame, r).how; }},
        {text_column("condition", "Condition or cost"), [&](R r) { return fix_words(frame, r).condition; }},
        {for_scripts("kind"), [](R r) { return enum_cell(r.kind); }},
        {for_scripts("pass"), [&](R r) { return r.changes.empty() ? "" : frame.passes[r.pass()].name; }},
        {for_scripts("resource"),
         [&](R r) { return r.resource() ? frame.resources[*r.resource()].name : ""; }},
        {text_column("source", "Source"),
         [&](R r) { return r.changes.empty() ? "" : frame.passes[r.pass()].source; }},
    };
}

void add_fixes_sheet(Report& report, const Frame& frame, const Advice& advice, const Fields<Fix>& fields) {
    if (!report.is_for(Output::Workbook)) return;
    ReportTable table = table_of("Fixes", advice.fixes, fields);
    std::ranges::sort(table.rows, {}, [](const std::vector<Cell>& row) { return row.front(); });
    table.id = "fixes";
    table.fps = frame.fps;
    report.add_sheet(std::move(table),
                     avoidable_text(advice, report.units) +
                         " Trade-offs change the picture, and are not counted in that. Savings "
                         "overlap, so do not add them up.");
}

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

}  // namespace tilecost
