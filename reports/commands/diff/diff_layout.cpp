#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "model/scenario/derivation.hpp"
#include "reports/commands/analysis/notices.hpp"
#include "reports/commands/comparison/comparison.hpp"
#include "reports/commands/device/estimate_wording.hpp"
#include "reports/commands/diff/diff_report.hpp"
#include "reports/printers/printers.hpp"
#include "reports/tree/report_table.hpp"
#include "reports/wording/changes/change_wording.hpp"
#include "reports/wording/findings.hpp"
#include "reports/wording/phrases.hpp"

namespace tilecost {
namespace {

struct ChangedTransferRow {
    const Change& change;
    const TransferChange* changed;  ///< null for what the change's transfers do not hold
    const std::string& clause;

    [[nodiscard]] Bytes delta_bytes() const {
        if (changed != nullptr) return changed->delta_bytes;
        Bytes rest = change.delta_bytes;
        for (const TransferChange& each : change.transfers) rest -= each.delta_bytes;
        return rest;
    }
};

Column delta_column() {
    return bytes_column("delta_bytes", "Change").with_sign().with_bar().summed();
}

Column delta_rate_column() {
    return rate_column("delta_bytes_per_second", "Change").with_sign().summed();
}

Cell change_number(const Diff& diff, const Change& change) {
    return cell_of(&change - diff.changes.data() + 1);
}

std::string change_kind_words(const Change& change) {
    std::string kind(name_of(change.kind));
    std::ranges::replace(kind, '_', ' ');
    return kind;
}

/// A row for each changed transfer, and one for a change without any.
ReportTable changed_transfers_table(const Diff& diff) {
    std::vector<std::string> clauses;
    clauses.reserve(diff.changes.size());
    std::vector<ChangedTransferRow> rows;
    for (const Change& change : diff.changes) {
        const std::string& clause = clauses.emplace_back(change_clause(diff, change));
        const ChangedTransferRow rest{change, nullptr, clause};
        if (change.transfers.empty() || rest.delta_bytes() != 0) rows.push_back(rest);
        for (const TransferChange& each : change.transfers) rows.push_back({change, &each, clause});
    }
    using R = const ChangedTransferRow&;
    using T = const TransferChange&;
    const auto of_transfer = [](auto value) {
        return [value](R r) { return r.changed != nullptr ? cell_of(value(*r.changed)) : Cell(); };
    };
    return table_of<ChangedTransferRow>(
        {.title = "Changed transfers", .fps = diff.frame(Side::New).fps}, rows,
        {{count_column("change", "#"), [&](R r) { return change_number(diff, r.change); }},
         {csv_column("change_kind"), [](R r) { return r.change.kind; }},
         {text_column("subject", "Edited"), [&](R r) { return change_subject(diff, r.change); }},
         {text_column("pass", "Pass that pays"),
          of_transfer([&](T t) { return pass_label(diff, t.side(), diff.transfer(t).pass); })},
         {text_column("resource", "Resource"),
          of_transfer([&](T t) { return diff.frame(t.side()).resources[diff.transfer(t).resource].name; })},
         {text_column("kind", "Kind"), of_transfer([&](T t) { return diff.transfer(t).kind; })},
         {delta_column(), [](R r) { return r.delta_bytes(); }},
         {delta_rate_column(), [&](R r) { return per_second(diff.frame(Side::New), r.delta_bytes()); }},
         {text_column("transfer", "Transfer"),
          of_transfer([&](T t) { return transfer_change_text(diff, t); })},
         {csv_column("description"), [](R r) { return r.clause; }}});
}

std::vector<std::string> news_lines(const Diff& diff, Units units) {
    constexpr std::size_t most_lines = 6;
    std::vector<std::string> lines;
    for (const Change& change : diff.changes) {
        if (change.is_news() && lines.size() < most_lines) lines.push_back(change_text(diff, change, units));
    }
    return lines;
}

std::string other_frames_text(const OtherFrames& other, Units units) {
    const auto names = texts_from(other.members, [](const OtherFrames::Member& member) {
        return scene_name(member.scene) + (member.quality.empty() ? "" : " at " + member.quality);
    });
    const auto rest = std::span(names).subspan(1);
    return fmt::format("{}: from {} to {} a frame{}.{}", names.front(),
                       size_text(other.diff.bill(Side::Old).totals.total_bytes, units),
                       size_text(other.diff.bill(Side::New).totals.total_bytes, units),
                       other.is_like_the_shown ? ", for the causes above" : "",
                       rest.empty() ? "" : fmt::format(" The same causes hold for {}.", listed(rest, 4)));
}

/// `running_game` and `others`.
void add_settings_sections(Report& report, const DiffReport& result) {
    if (const auto& running = result.running_game) {
        Section& section = report.section("Settings: the files and the running game").with_id("running");
        if (running->changes.empty()) section.say("The game ran with the settings of the project's files.");
        for (const Change& change : running->changes)
            section.item({.text = change_text(*running, change, report.units)});
    }
    const std::size_t shown =
        report.is_for(Output::Brief) ? std::min<std::size_t>(result.others.size(), 12) : result.others.size();
    Section& section = report.section("Other levels and scenes that changed").with_id("others");
    for (std::size_t i = 0; i < shown; ++i) {
        const OtherFrames& other = result.others[i];
        const Bytes delta = other.diff.delta_bytes;
        section.item(
            {size_change_text(delta, report.units), other_frames_text(other, report.units),
             other.is_like_the_shown ? std::vector<std::string>() : news_lines(other.diff, report.units),
             delta > 0   ? Tone::Bad
             : delta < 0 ? Tone::Good
                         : Tone::Faint});
    }
    if (shown < result.others.size())
        section.say(
            fmt::format("{} of the {} are shown; the JSON report has all.", shown, result.others.size()));
    if (shown > 0) section.say("--quality and --scene show one of them in full.", Tone::Faint);
}

// Markdown must fit a pull request's comment; the JSON, the CSV and the workbook leave nothing out.
constexpr std::size_t most_changes_shown = 20;
constexpr std::size_t most_transfers_shown = 6;
constexpr std::size_t most_payers_shown = 20;

template <class Row>
Bytes bytes_in(std::span<const Row> rows) {
    Bytes bytes = 0;
    for (const Row& row : rows) bytes += row.delta_bytes;
    return bytes;
}

/// Nothing that a broken frame saves is a gain.
Tone tone_of_change(const Diff& diff, Bytes delta_bytes) {
    if (delta_bytes < 0) return diff.losses.any() ? Tone::Warning : Tone::Good;
    return delta_bytes > 0 ? Tone::Bad : Tone::Faint;
}

void set_change_headline(Report& report, const Diff& diff) {
    report.headline = diff_headline(diff, report.units);
    LiveText& live = report.live_headline.emplace(report.units);
    if (diff.losses.any()) live.words("The new frame looks broken, so a fall is no saving. ");
    for (const Side side : both_sides) {
        const Frame& frame = diff.frame(side);
        const Bytes bytes = diff.bill(side).totals.total_bytes;
        const auto total = [&](const char* key) {
            return fmt::format("[totals.{}.{}]", key, index_of(side));
        };
        live.words(side == Side::Old ? "Traffic goes from " : " to ").size(bytes, total("total_bytes"));
        live.words(" a frame (").rate(per_second(frame, bytes), total("bytes_per_second"));
        live.words(" at ").frame_rate(frame.fps).words(side == Side::Old ? ")" : ").");
    }
    const double fps = diff.frame(Side::New).fps;
    report.add_frame_rate(diff.frame(Side::Old).fps == fps ? std::optional(fps) : std::nullopt);
}

void add_diff_lead(Report& report, const DiffReport& result) {
    const Diff& diff = result.diff;
    KeyFigures figures;
    Items sides;
    for (const Side side : both_sides) {
        const Frame& frame = diff.frame(side);
        const Bytes bytes = diff.bill(side).totals.total_bytes;
        const std::string label = side == Side::Old ? "Old" : "New";
        figures.push_back({label, size_text(bytes, report.units),
                           "a frame, " + rate_text(per_second(frame, bytes), report.units)});
        const std::string settings = ships_captured(frame)
                                         ? fmt::format("{} at {:g} fps, {}", extent_text(frame.resolution),
                                                       frame.fps, plan_title(frame.captured->source))
                                         : settings_text(frame);
        sides.push_back({label + ":", fmt::format("{} ({})", side_title(diff, side), settings)});
    }
    figures.push_back({"Change", size_change_text(diff.delta_bytes, report.units),
                       "a frame, " + rate_change_text(diff.delta_bytes_per_second(), report.units),
                       tone_of_change(diff, diff.delta_bytes)});
    Section& lead = report.section().with_id("lead").add(std::move(figures)).add(std::move(sides));
    if (diff.changes.empty())
        lead.say(result.derivations.was && result.derivations.now ? "No setting that matters differs here."
                                                                  : "No pass or resource differs.");
    if (!result.estimates) return;
    const Sides<Estimate>& estimates = *result.estimates;
    lead.say(fmt::format("Estimate for {}: from {} to {} a frame.", device_choice_text(estimates.now.choice),
                         estimated_size_text(estimates.was.total, report.units),
                         estimated_size_text(estimates.now.total, report.units)));
}

/// The largest transfers of a change, then the rest together.
std::vector<std::string> transfer_lines(const Diff& diff, const Change& change, Units units) {
    const std::span all(change.transfers);
    const std::size_t shown = all.size() <= most_transfers_shown + 1 ? all.size() : most_transfers_shown;
    std::vector<std::string> lines;
    for (const TransferChange& each : all.first(shown))
        lines.push_back(size_change_text(each.delta_bytes, units) + " " + transfer_change_text(diff, each));
    if (shown < all.size()) {
        lines.push_back(size_change_text(bytes_in(all.subspan(shown)), units) + " in " +
                        counted(all.size() - shown, "more transfer", "more transfers"));
    }
    return lines;
}

void add_causes(Report& report, const Diff& diff, const PlanPair& comparison) {
    const std::size_t shown = std::min(diff.changes.size(), most_changes_shown);
    Section& causes = report.section("Causes").with_id("causes");
    Section& transfers =
        report.section("The transfers behind each cause", Output::Markdown | Output::Screen).folded();
    for (std::size_t i = 0; i < shown; ++i) {
        const Change& change = diff.changes[i];
        const Side side = change.pass.now || change.resource.now ? Side::New : Side::Old;
        const std::string number = fmt::format("{}.", i + 1);
        const std::vector<std::string> lines = transfer_lines(diff, change, report.units);
        causes.item(
            {number,
             change_text(diff, change, report.units),
             report.is_for(Output::Text) ? lines : std::vector<std::string>(),
             tone_of_change(diff, change.delta_bytes),
             {place_in(comparison.plans.at(index_of(side)), change.pass[side], change.resource[side])}});
        if (!lines.empty()) transfers.item({number, change_subject(diff, change), lines});
    }
    const auto rest = std::span(diff.changes).subspan(shown);
    if (rest.empty()) return;
    causes.say(fmt::format("{}: {} a frame in all. The JSON, CSV and workbook list them.",
                           counted(rest.size(), "smaller change", "smaller changes"),
                           size_change_text(bytes_in(rest), report.units)));
}

ChangedColumns changed_columns(const Diff& diff, const PlanPair& comparison, Units units) {
    ChangedColumns columns;
    for (const Change& change : diff.changes) {
        for (const Side side : both_sides) {
            if (!change.pass[side]) continue;
            const char* tag = change.kind == ChangeKind::PassAdded     ? "new"
                              : change.kind == ChangeKind::PassRemoved ? "removed"
                              : change.kind == ChangeKind::PassRenamed ? "renamed"
                              : change.kind != ChangeKind::PassMoved   ? "changed"
                              : side == Side::Old                      ? "moved away"
                                                                       : "moved here";
            columns[comparison.plans.at(index_of(side)).columns[*change.pass[side]]] = {
                tag, change_text(diff, change, units)};
        }
    }
    return columns;
}

/// The columns that name a pass of either frame, and say how it was edited.
Fields<PassPair> edited_pass_fields(const Diff& diff) {
    Sides<Table<PassId, const Change*>> edits;
    for (const Side side : both_sides) {
        edits[side].rows.resize(diff.frame(side).passes.size());
        for (const Change& change : diff.changes) {
            if (change.pass[side]) edits[side][*change.pass[side]] = &change;
        }
    }
    using R = const PassPair&;
    const auto edit_of = [edits](R r) { return r[1] ? edits.now[*r[1]] : edits.was[*r[0]]; };
    constexpr std::size_t prefix = std::string_view("pass_").size();
    return {
        {count_column("old_index", "Old #").only_in(Output::Workbook), [](R r) { return r[0]; }},
        {count_column("new_index", "New #").only_in(Output::Workbook), [](R r) { return r[1]; }},
        {text_column("pass", "Pass"),
         [&](R r) { return r[1] ? pass_label(diff, Side::New, *r[1]) : pass_label(diff, Side::Old, *r[0]); }},
        {text_column("status", "Edit"),
         [=](R r) { return edit_of(r) != nullptr ? name_of(edit_of(r)->kind).substr(prefix) : ""; }},
        {bytes_column("caused_bytes", "Its edit causes").with_sign().only_in(Output::Workbook),
         [=](R r) { return edit_of(r) != nullptr ? Cell(edit_of(r)->delta_bytes) : Cell(); }}};
}

/// The passes whose own bytes changed most, in recorded order.
void add_payers(Report& report, const Diff& diff, const PlanPair& comparison) {
    const std::array totals{totals_by_pass(diff.frame(Side::Old), diff.bill(Side::Old)),
                            totals_by_pass(diff.frame(Side::New), diff.bill(Side::New))};
    using R = const PassPair&;
    const auto paid = [&](R r, std::size_t side) {
        return r.at(side) ? totals.at(side)[*r.at(side)].total_bytes : 0;
    };
    const auto step = [&](R r) { return std::abs(paid(r, 1) - paid(r, 0)); };
    std::vector<PassPair> payers = comparison.passes;
    std::erase_if(payers, [&](R r) { return step(r) == 0; });
    std::string title = "Who pays";
    if (payers.size() > most_payers_shown) {
        title += fmt::format(" most, of {}", counted(payers.size(), "pass", "passes"));
        std::ranges::stable_sort(payers, std::greater{}, step);
        payers.resize(most_payers_shown);
    }

    Fields<PassPair> fields = edited_pass_fields(diff);
    fields.push_back({bytes_column("old_bytes", "Old"), [&](R r) { return paid(r, 0); }});
    fields.push_back({bytes_column("new_bytes", "New"), [&](R r) { return paid(r, 1); }});
    fields.push_back({bytes_column("delta_bytes", "Change").with_sign().with_bar(),
                      [&](R r) { return paid(r, 1) - paid(r, 0); }});
    report.section(title).with_id("payers").add(table_of({}, payers, fields));
}

/// The few edits that move most bytes, with their chart.
void add_largest_changes(Report& report, const Diff& diff) {
    constexpr std::size_t most = 8;
    std::vector<const Change*> largest;
    for (const Change& change : diff.changes) {
        if (change.delta_bytes != 0 && largest.size() < most) largest.push_back(&change);
    }
    using R = const Change*;
    report.section("Largest changes")
        .add(table_of<R>({.chart = Chart{"What changed the traffic, MB a frame", {"delta_bytes"}}}, largest,
                         {{text_column("subject", "Edited"), [&](R r) { return change_subject(diff, *r); }},
                          {bytes_column("delta_bytes", "Change").with_sign(), &Change::delta_bytes}}));
}

void add_diff_sheets(Report& report, const Diff& diff, const PlanPair& comparison) {
    const std::array<ListedPlan, 2> plans = listed_plans(comparison);
    const bool is_live = can_be_live(comparison.passes.size(), plans);
    report.add_sheet(changes_table(diff),
                     "Each edit with the bytes that it causes, whichever pass pays for them.");
    report.add_sheet(changed_transfers_table(diff), "The transfers behind each change.");

    report.add_sheet(passes_table(comparison, edited_pass_fields(diff), "Change", is_live),
                     "What each pass pays a frame. " + liveness_text(is_live));
    add_ledger(report, plans, "Plan");
}

}  // namespace

ReportTable changes_table(const Diff& diff) {
    using R = const Change&;
    return table_of<Change>(
        {.title = "Changes", .id = "changes", .fps = diff.frame(Side::New).fps}, diff.changes,
        {{count_column("change", "#"), [&](R r) { return change_number(diff, r); }},
         {text_column("kind", "Kind"), change_kind_words},
         {text_column("subject", "Edited"), [&](R r) { return change_subject(diff, r); }},
         {delta_column(), [](R r) { return r.delta_bytes; }},
         {delta_rate_column(), [&](R r) { return per_second(diff.frame(Side::New), r.delta_bytes); }},
         {text_column("description", "What changed"), [&](R r) { return change_clause(diff, r); }}});
}

std::string diff_csv(const DiffReport& report) {
    return table_csv(changed_transfers_table(report.diff));
}

Report report_of(const DiffReport& result, Output output) {
    const Diff& diff = result.diff;
    const PlanPair comparison = comparison_of(result);
    Report report{output, result.units, "What changed"};
    const bool is_workbook = report.is_for(Output::Workbook);
    set_change_headline(report, diff);
    add_diff_lead(report, result);
    if (is_workbook) add_largest_changes(report, diff);
    add_causes(report, diff, comparison);
    add_settings_sections(report, result);
    if (report.is_for(Output::Page)) {
        report.section("Every pass and texture")
            .add(PassGrid{page_data(comparison, changed_columns(diff, comparison, report.units))});
    }
    if (!is_workbook) add_payers(report, diff, comparison);
    if (is_workbook || !diff.changes.empty()) {
        report.section("Old and new").with_id("totals").add(totals_table(comparison, "Change", output));
        report.section("By kind").with_id("kinds").folded().add(kinds_table(comparison, "Change"));
    }
    add_count_changes(report, diff);
    if (report.is_for(Output::Roomy)) add_estimate(report, comparison);
    if (is_workbook) add_diff_sheets(report, diff, comparison);
    report.add_notices(notices(result));
    return report;
}

}  // namespace tilecost
