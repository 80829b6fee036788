#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "model/base/names.hpp"
#include "reports/commands/advice/advice_report.hpp"
#include "reports/commands/advice/fit_report.hpp"
#include "reports/commands/advice/fix_lists.hpp"
#include "reports/commands/analysis/notices.hpp"
#include "reports/commands/device/estimate_wording.hpp"
#include "reports/printers/printers.hpp"
#include "reports/tree/table_cells.hpp"
#include "reports/wording/amounts.hpp"
#include "reports/wording/fixes/fix_wording.hpp"
#include "reports/wording/phrases.hpp"

namespace tilecost {
namespace {

struct FixSection {
    std::string_view heading;
    bool trade_offs;
    std::size_t most;
};
constexpr FixSection lossless_section{"Fixes that cost no quality", false, 12};
constexpr FixSection trade_off_section{"Trade-offs", true, 6};

/// Past the first few, a fix must save a hundredth of the frame to be shown.
constexpr std::size_t always_shown_fixes = 3;
constexpr Bytes small_fix_divisor = 100;

/// The same trade-off on the same texture, to a lesser degree.
const Fix* milder_fix(const Advice& advice, const Fix& fix) {
    if (fix.kind != FixKind::ShrinkTexture && fix.kind != FixKind::NarrowFormat) return nullptr;
    const auto milder = std::ranges::find_if(advice.fixes, [&](const Fix& other) {
        return other.kind == fix.kind && other.resource() == fix.resource() && !other.is_whole_kind() &&
               other.saving_bytes < fix.saving_bytes;
    });
    return milder == advice.fixes.end() ? nullptr : &*milder;
}

Item advised_item(const AdviceReport& result, std::size_t index) {
    const Fix& fix = result.advice.fixes[index];
    Item item = fix_item(result.frame, fix, result.units);
    if (result.written_file && result.is_combined(index)) item.text.insert(item.text.size() - 1, ", applied");
    std::string& detail = item.details.back();
    if (result.estimates) {
        detail += fmt::format(" Estimated on the device: {}.",
                              estimated_size_text(result.estimates->fixes[index], result.units));
    }
    if (const Fix* milder = milder_fix(result.advice, fix)) {
        detail += fmt::format(" Milder, for {}: {}.", size_text(milder->saving_bytes, result.units),
                              fix_words(result.frame, *milder).title);
    }
    return item;
}

void add_fix_section(Report& report, const AdviceReport& result, const FixSection& kind) {
    Section& section = report.section(std::string(kind.heading));
    std::set<std::string> shown;
    std::set<const Fix*> mentioned;
    std::size_t folded = 0;
    Bytes largest_folded = 0;
    for (std::size_t index = 0; index < result.advice.fixes.size(); ++index) {
        const Fix& fix = result.advice.fixes[index];
        if ((fix.safety == Safety::TradeOff) != kind.trade_offs || fix.is_whole_kind() ||
            mentioned.contains(&fix))
            continue;
        const bool is_small = fix.saving_bytes < result.advice.total_bytes / small_fix_divisor;
        if (shown.size() >= (is_small ? always_shown_fixes : kind.most)) {
            ++folded;
            largest_folded = std::max(largest_folded, fix.saving_bytes);
            continue;
        }
        const FixWords words = fix_words(result.frame, fix);
        // One setting can be the way to two kinds of fix.
        if (shown.insert(words.title + words.how).second) section.item(advised_item(result, index));
        mentioned.insert(milder_fix(result.advice, fix));
    }
    if (folded == 0) return;
    section.say(fmt::format("{} more of {} or less; the JSON, the CSV and the workbook list all.", folded,
                            size_text(largest_folded, result.units)),
                Tone::Faint);
}

struct JointSaving {
    std::string label;
    Bytes bytes = 0;
};

/// All trade-offs together make a frame that nobody would ship, so they show only where they were asked for.
ReportTable joint_savings_table(const AdviceReport& result) {
    const Advice& advice = result.advice;
    const Safety widest = std::max(result.accepted, Safety::Check);
    std::vector<JointSaving> rows;
    for (const Fix& fix : advice.fixes) {
        if (fix.is_whole_kind() && fix.safety <= widest)
            rows.push_back(
                {fmt::format("{} ({})", fix_words(result.frame, fix).title, safety_text(fix.safety)),
                 fix.saving_bytes});
    }
    for (const Safety safety : {Safety::Safe, Safety::Check, Safety::TradeOff}) {
        std::size_t count = 0;
        for (const std::size_t index : advice.combined(safety).fixes)
            count += advice.fixes[index].changes.size();
        if (safety <= widest)
            rows.push_back({fmt::format("--accept {}: {}", name_of(safety), counted(count, "fix", "fixes")),
                            advice.combined(safety).saving_bytes});
    }
    const std::string total = fmt::format("{}/{}", advice.total_bytes, megabyte_name);
    using R = const JointSaving&;
    ReportTable table =
        table_of<JointSaving>("", rows,
                              {{text_column("fixes", "Fixes"), [](R r) { return r.label; }},
                               {bytes_column("saving_bytes", "Saves"), [](R r) { return r.bytes; }},
                               {rate_column("saving_bytes_per_second", "Saves"),
                                [&](R r) { return per_second(result.frame, r.bytes); }},
                               {share_column("share", "Share").live("[saving_bytes]/(" + total + ")"),
                                [&](R r) { return share_of(r.bytes, advice.total_bytes); }},
                               {bytes_column("left_bytes", "Leaves").live(total + "-[saving_bytes]"),
                                [&](R r) { return advice.total_bytes - r.bytes; }}});
    table.fps = result.frame.fps;
    return table;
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

std::vector<Notice> advice_notices(const AdviceReport& result) {
    std::vector<Notice> list{
        {"Savings", "Each saving is a frame, with that fix alone. Savings overlap, so do not add them up."}};
    if (provenance_of(result.frame).api != Api::RenderGraph)
        list.push_back({"Capture", "The fixes edit the render passes and ops that were captured."});
    for (const WhatIfEffect& effect : result.what_ifs) list.push_back({what_if_topic, what_if_text(effect)});
    for (const std::string& assumption : result.frame.assumptions) list.push_back({"Inferred", assumption});
    if (result.estimates) {
        for (const std::string& caveat : device_caveats(result.estimates->choice))
            list.push_back({"Estimate", caveat});
    }
    add_closing_notices(list, result.units, result.estimates.has_value());
    return list;
}

Fields<Fix> advised_fields(const AdviceReport& result) {
    const auto index = [&](const Fix& fix) {
        return static_cast<std::size_t>(&fix - result.advice.fixes.data());
    };
    Fields<Fix> fields = fix_fields(result.frame, result.advice);
    fields.push_back({text_column("in_combined", "").only_in(Output::Csv), [&result, index](const Fix& fix) {
                          return result.is_combined(index(fix)) ? "true" : "false";
                      }});
    if (result.estimates) {
        fields.push_back(
            {bytes_column("estimated_saving_bytes", "Estimated saving"),
             [&result, index](const Fix& fix) { return result.estimates->fixes[index(fix)].bytes; }});
    }
    return fields;
}

}  // namespace

Report report_of(const AdviceReport& result, Output output) {
    const Advice& advice = result.advice;
    Report report{output, result.units, "Fixes for " + result.frame.name, settings_text(result.frame)};
    report.headline = fmt::format("The frame moves {} ({}). {}", size_text(advice.total_bytes, result.units),
                                  rate_text(per_second(result.frame, advice.total_bytes), result.units),
                                  avoidable_text(advice, result.units));
    report.add_frame_rate(result.frame.fps);
    if (result.fit) {
        add_fit(report, result);
        add_fixes_sheet(report, result.frame, advice, advised_fields(result));
        report.add_notices(advice_notices(result));
        return report;
    }
    add_fix_section(report, result, lossless_section);
    add_fix_section(report, result, trade_off_section);
    Section& together =
        report.section(advice.fixes.empty() ? "" : "Made together and priced again").with_id("together");
    if (!advice.fixes.empty()) together.add(joint_savings_table(result));
    if (result.estimates && !advice.fixes.empty()) {
        together.say(fmt::format("Estimate for {}: --accept {} saves {}.",
                                 device_choice_text(result.estimates->choice), name_of(result.accepted),
                                 estimated_size_text(result.estimates->combined, result.units)));
    }
    if (result.written_file || !advice.fixes.empty()) together.say(written_text(result));
    add_fixes_sheet(report, result.frame, advice, advised_fields(result));
    report.add_notices(advice_notices(result));
    return report;
}

std::string advice_csv(const AdviceReport& report) {
    return table_csv(table_of("", report.advice.fixes, advised_fields(report)));
}

}  // namespace tilecost
