#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "reports/commands/analysis/notices.hpp"
#include "reports/commands/comparison/count_tables.hpp"
#include "reports/commands/comparison/page_data.hpp"
#include "reports/commands/comparison/shared_sections.hpp"
#include "reports/commands/device/estimate_wording.hpp"
#include "reports/commands/diff/diff_report.hpp"
#include "reports/tree/table_cells.hpp"
#include "reports/wording/amounts.hpp"
#include "reports/wording/changes/change_wording.hpp"
#include "reports/wording/phrases.hpp"
#include "reports/wording/reasons.hpp"

namespace tilecost {
namespace {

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

void add_causes(Report& report, const Diff& diff, const Comparison& comparison) {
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

html::ChangedColumns changed_columns(const Diff& diff, const Comparison& comparison, Units units) {
    html::ChangedColumns columns;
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
class EditedPasses {
  public:
    explicit EditedPasses(const Diff& diff) : diff_(diff) {
        for (const Side side : both_sides) {
            edits_[side].rows.resize(diff.frame(side).passes.size());
            for (const Change& change : diff.changes) {
                if (change.pass[side]) edits_[side][*change.pass[side]] = &change;
            }
        }
    }

    [[nodiscard]] Fields<PassPair> fields() const {
        using R = const PassPair&;
        return {
            {count_column("old_index", "Old #").only_in(Output::Workbook),
             [](R r) { return count_cell(r[0]); }},
            {count_column("new_index", "New #").only_in(Output::Workbook),
             [](R r) { return count_cell(r[1]); }},
            {text_column("pass", "Pass"), [this](R r) { return pass_label(diff_, side_of(r), id_of(r)); }},
            {text_column("status", "Edit"), [this](R r) { return edit_word(r); }},
            {bytes_column("caused_bytes", "Its edit causes").with_sign().only_in(Output::Workbook),
             [this](R r) { return edit_of(r) != nullptr ? Cell(edit_of(r)->delta_bytes) : Cell(); }}};
    }

  private:
    static Side side_of(const PassPair& pair) { return pair[1] ? Side::New : Side::Old; }
    static PassId id_of(const PassPair& pair) { return pair.at(index_of(side_of(pair))).value(); }
    [[nodiscard]] const Change* edit_of(const PassPair& pair) const {
        return edits_[side_of(pair)][id_of(pair)];
    }

    [[nodiscard]] std::string edit_word(const PassPair& pair) const {
        constexpr std::size_t prefix = std::string_view("pass_").size();
        return edit_of(pair) != nullptr ? std::string(name_of(edit_of(pair)->kind).substr(prefix)) : "";
    }

    const Diff& diff_;
    Sides<Table<PassId, const Change*>> edits_;
};

/// The passes whose own bytes changed most, in recorded order.
void add_payers(Report& report, const Diff& diff, const Comparison& comparison) {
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
    const EditedPasses edited(diff);
    Fields<PassPair> fields = edited.fields();
    fields.push_back({bytes_column("old_bytes", "Old"), [&](R r) { return paid(r, 0); }});
    fields.push_back({bytes_column("new_bytes", "New"), [&](R r) { return paid(r, 1); }});
    fields.push_back({bytes_column("delta_bytes", "Change").with_sign().with_bar(),
                      [&](R r) { return paid(r, 1) - paid(r, 0); }});
    report.section(title).with_id("payers").add(table_of("", payers, fields));
}

/// The few edits that move most bytes, with their chart.
void add_largest_changes(Report& report, const Diff& diff) {
    constexpr std::size_t most = 8;
    std::vector<const Change*> largest;
    for (const Change& change : diff.changes) {
        if (change.delta_bytes != 0 && largest.size() < most) largest.push_back(&change);
    }
    ReportTable table =
        table_of<const Change*>("", largest,
                                {{text_column("subject", "Edited"),
                                  [&](const Change* change) { return change_subject(diff, *change); }},
                                 {bytes_column("delta_bytes", "Change").with_sign(),
                                  [](const Change* change) { return change->delta_bytes; }}});
    table.chart = {"What changed the traffic, MB a frame", {"delta_bytes"}};
    report.section("Largest changes").add(std::move(table));
}

void add_diff_sheets(Report& report, const Diff& diff, const Comparison& comparison) {
    const std::array<ListedPlan, 2> plans = listed_plans(comparison);
    const bool is_live = can_be_live(comparison.passes.size(), plans);
    report.add_sheet(changes_table(diff),
                     "Each edit with the bytes that it causes, whichever pass pays for them.");
    report.add_sheet(changed_transfers_table(diff), "The transfers behind each change.");
    const EditedPasses edited(diff);
    report.add_sheet(passes_table(comparison, edited.fields(), "Change", is_live),
                     "What each pass pays a frame. " + liveness_text(is_live));
    add_ledger(report, plans, "Plan");
}

}  // namespace

Report report_of(const DiffReport& result, Output output) {
    const Diff& diff = result.diff;
    const Comparison comparison = comparison_of(result);
    Report report{output, result.units, "What changed"};
    const bool is_workbook = report.is_for(Output::Workbook);
    set_change_headline(report, diff);
    add_diff_lead(report, result);
    if (is_workbook) add_largest_changes(report, diff);
    add_causes(report, diff, comparison);
    add_settings_sections(report, result);
    if (report.is_for(Output::Page)) {
        report.section("Every pass and texture")
            .add(PassGrid{html::page_data(comparison, changed_columns(diff, comparison, report.units))});
    }
    if (!is_workbook) add_payers(report, diff, comparison);
    if (is_workbook || !diff.changes.empty()) {
        report.section("Old and new").with_id("totals").add(totals_table(comparison, "Change"));
        report.section("By kind").with_id("kinds").folded().add(kinds_table(comparison, "Change"));
    }
    add_count_changes(report, diff);
    if (report.is_for(Output::Roomy)) add_estimate(report, comparison);
    if (is_workbook) add_diff_sheets(report, diff, comparison);
    report.add_notices(notices(result));
    return report;
}

}  // namespace tilecost
