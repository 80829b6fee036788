#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "model/base/names.hpp"
#include "reports/commands/advice/advice_report.hpp"
#include "reports/commands/analysis/notices.hpp"
#include "reports/commands/device/estimate_wording.hpp"
#include "reports/tree/document.hpp"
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

void write_fix(Document& document, const AdviceReport& report, std::size_t index, const FixWords& words) {
    const Fix& fix = report.advice.fixes[index];
    std::string detail = words.how + " " + words.condition;
    if (report.estimates) {
        detail += fmt::format(" Estimated on the device: {}.",
                              estimated_size_text(report.estimates->fixes[index], report.units));
    }
    if (const Fix* milder = milder_fix(report.advice, fix)) {
        detail += fmt::format(" Milder, for {}: {}.", size_text(milder->saving_bytes, report.units),
                              fix_words(report.frame, *milder).title);
    }
    const bool applied = report.written_file && report.is_combined(index);
    document.item_with_detail(
        fmt::format("{:>9}", size_text(fix.saving_bytes, report.units)),
        fmt::format("{} ({}{})", words.title, safety_text(fix.safety), applied ? ", applied" : ""), detail,
        fix.safety == Safety::TradeOff ? Tone::Warning : Tone::Good);
}

void write_fix_section(Document& document, const AdviceReport& report, const FixSection& section) {
    std::set<std::string> shown;
    std::set<const Fix*> mentioned;
    std::size_t folded = 0;
    Bytes largest_folded = 0;
    for (std::size_t index = 0; index < report.advice.fixes.size(); ++index) {
        const Fix& fix = report.advice.fixes[index];
        if ((fix.safety == Safety::TradeOff) != section.trade_offs || fix.is_whole_kind() ||
            mentioned.contains(&fix))
            continue;
        const bool is_small = fix.saving_bytes < report.advice.total_bytes / small_fix_divisor;
        if (shown.size() >= (is_small ? always_shown_fixes : section.most)) {
            ++folded;
            largest_folded = std::max(largest_folded, fix.saving_bytes);
            continue;
        }
        if (shown.empty()) document.heading(section.heading);
        const FixWords words = fix_words(report.frame, fix);
        // One setting can be the way to two kinds of fix.
        if (shown.insert(words.title + words.how).second) write_fix(document, report, index, words);
        mentioned.insert(milder_fix(report.advice, fix));
    }
    if (folded == 0) return;
    document.paragraph(fmt::format("{} more of {} or less; --format json or csv lists all.", folded,
                                   size_text(largest_folded, report.units)),
                       Tone::Faint);
}

void write_combinations(Document& document, const AdviceReport& report) {
    const Advice& advice = report.advice;
    ReportTable table{"",
                      {{"fixes", "Fixes"},
                       {"saving", "Saves", Measure::Bytes},
                       {"rate", "Saves", Measure::BytesPerSecond},
                       {"share", "Share", Measure::Share},
                       {"left", "Leaves", Measure::Bytes}},
                      {}};
    const auto add_row = [&](const std::string& label, Bytes saving) {
        table.rows.push_back({label, saving, per_second(report.frame, saving),
                              static_cast<double>(saving) / static_cast<double>(advice.total_bytes),
                              advice.total_bytes - saving});
    };
    for (const Fix& fix : advice.fixes) {
        if (!fix.is_whole_kind()) continue;
        add_row(fmt::format("{} ({})", fix_words(report.frame, fix).title, safety_text(fix.safety)),
                fix.saving_bytes);
    }
    for (const Safety safety : {Safety::Safe, Safety::Check, Safety::TradeOff}) {
        const Combination& combined = advice.combined(safety);
        std::size_t count = 0;
        for (const std::size_t index : combined.fixes) count += advice.fixes[index].changes.size();
        add_row(fmt::format("--accept {}: {}", name_of(safety), counted(count, "fix", "fixes")),
                combined.saving_bytes);
    }
    document.heading("Made together and priced again");
    document.table(table);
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

void write_advice_notes(Document& document, const AdviceReport& report) {
    document.heading("Notes");
    document.item("Each saving is a frame, with that fix alone. Savings overlap, so do not add them up.");
    if (provenance_of(report.frame).api == Api::Vulkan)
        document.item("The fixes edit the render passes and ops that were captured.");
    for (const WhatIfEffect& effect : report.what_ifs) document.item(what_if_text(effect));
    for (const std::string& assumption : report.frame.assumptions) document.item(assumption);
    if (report.estimates) {
        for (const std::string& caveat : device_caveats(report.estimates->choice)) document.item(caveat);
    }
    document.item(fmt::format("{} {}.", scope_text(), units_text(report.units)));
}

void write_advice(Document& document, const AdviceReport& report) {
    const Advice& advice = report.advice;
    document.title("Fixes for " + report.frame.name);
    document.paragraph(settings_text(report.frame), Tone::Faint);
    document.paragraph(fmt::format("The frame moves {} ({}). {}", size_text(advice.total_bytes, report.units),
                                   rate_text(per_second(report.frame, advice.total_bytes), report.units),
                                   avoidable_text(advice, report.units)));
    write_fix_section(document, report, lossless_section);
    write_fix_section(document, report, trade_off_section);
    if (!advice.fixes.empty()) write_combinations(document, report);
    if (report.estimates && !advice.fixes.empty()) {
        document.paragraph(fmt::format("Estimate for {}: --accept {} saves {}.",
                                       device_choice_text(report.estimates->choice), name_of(report.accepted),
                                       estimated_size_text(report.estimates->combined, report.units)));
    }
    if (report.written_file || !advice.fixes.empty()) document.paragraph(written_text(report));
    write_advice_notes(document, report);
}

}  // namespace

std::string advice_text(const AdviceReport& report, TextStyle style) {
    TextDocument document(report.units, style);
    write_advice(document, report);
    return document.take();
}

std::string advice_markdown(const AdviceReport& report) {
    MarkdownDocument document(report.units);
    write_advice(document, report);
    return document.take();
}

}  // namespace tilecost
