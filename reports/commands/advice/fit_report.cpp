#include <fmt/format.h>

#include "model/tuning/setting_fixes.hpp"
#include "model/urp/value_words.hpp"
#include "reports/commands/advice/advice_report.hpp"
#include "reports/commands/analysis/notices.hpp"
#include "reports/commands/gate/gate_report.hpp"
#include "reports/printers/json_values.hpp"
#include "reports/tree/report_table.hpp"
#include "reports/wording/phrases.hpp"

namespace tilecost {
namespace {

using tuning::FitPlan;
using tuning::PlannedChange;

constexpr std::size_t most_sharers_named = 5;

SettingEdit planned_edit(const FitReport& report, const PlannedChange& change) {
    return tuning::edit_of(report.derivation->source, change.old, change.value);
}

std::string fit_headline(const AdviceReport& result) {
    const tuning::Fit& fit = result.fit->fit;
    const FitPlan& first = fit.plans.front();
    const auto size = [&](Bytes bytes) { return size_text(bytes, result.units); };
    const std::string now =
        fmt::format("The frame moves {}{}", is_lower_bound(result.fit->derivation.get()) ? "at least " : "",
                    size(result.advice.total_bytes));
    if (!fit.reached) {
        return fmt::format("{}. No plan reaches {}: the lowest is {}.", now, size(fit.limit_bytes),
                           size(first.total_bytes));
    }
    if (first.changes.empty())
        return fmt::format("{}, which already fits in {}.", now, size(fit.limit_bytes));
    return fmt::format("{}. {} it to {}, within {}.", now,
                       counted(first.changes.size(), "change brings", "changes bring"),
                       size(first.total_bytes), size(fit.limit_bytes));
}

Item planned_item(const AdviceReport& result, const PlannedChange& change) {
    const SettingEdit edit = planned_edit(*result.fit, change);
    const std::string file = change.is_in_files ? file_and_line(edit.file, edit.line) : "no file holds it";
    return {size_text(change.saving_bytes, result.units),
            fmt::format("{}: {} to {} ({})", edit.label, edit.old_value, edit.new_value,
                        change.visibility > 0 ? fmt::format("visibility {}", change.visibility) : "check"),
            {fmt::format("{} > {}{}{}", edit.place, edit.field, file.empty() ? "" : "; ", file),
             std::string(change.remark)},
            change.visibility > 0 ? Tone::Warning : Tone::Good};
}

ReportTable plan_table(const AdviceReport& result, const FitPlan& plan) {
    using R = const PlannedChange&;
    const auto edit = [&](R change) { return planned_edit(*result.fit, change); };
    return table_of<PlannedChange>(
        {}, plan.changes,
        {{text_column("setting", "Setting"), [&](R r) { return edit(r).label; }},
         {text_column("old", "Now"), [&](R r) { return edit(r).old_value; }},
         {text_column("new", "Set to"), [&](R r) { return edit(r).new_value; }},
         {bytes_column("saving_bytes", "Saves here"), [](R r) { return r.saving_bytes; }},
         {count_column("visibility", "Visibility").summed(), &PlannedChange::visibility},
         {text_column("place", "In the Inspector"),
          [&](R r) { return edit(r).place + " > " + edit(r).field; }},
         {text_column("file", "File"), [&](R r) { return file_and_line(edit(r).file, edit(r).line); }},
         {text_column("remark", "What to expect"), [](R r) { return r.remark; }}});
}

void add_plan(Report& report, const AdviceReport& result, std::size_t index) {
    const FitPlan& plan = result.fit->fit.plans[index];
    if (plan.changes.empty()) return;
    Section& section =
        report.section(fmt::format("{}: {} a frame, visibility {}",
                                   result.fit->fit.reached ? fmt::format("Plan {}", index + 1) : "The lowest",
                                   size_text(plan.total_bytes, result.units), plan.visibility));
    section.with_id(fmt::format("plan_{}", index + 1));
    std::string options;
    for (const PlannedChange& change : plan.changes) {
        section.item(planned_item(result, change), Output::Prose);
        for (const std::string& path : change.paths)
            options += (options.empty() ? "--set " : " --set ") +
                       shell_word(path + "=" + urp::stored_text(change.value));
    }
    section.add(plan_table(result, plan), Output::Workbook);
    section.add(ShellCommand{"To see it, add", options}, Output::Brief | Output::Page);
}

void add_remaining(Report& report, const FitReport& fit) {
    report.section("What remains")
        .add(table_of<urp::FeatureCost>(
            {}, fit.remaining,
            {{text_column("feature", "Feature"), &urp::FeatureCost::name},
             {bytes_column("bytes", "Moves").summed().with_bar(), &urp::FeatureCost::bytes}}))
        .say(
            "Plans never take Render Scale below 0.5, remove a camera, shrink a Render Texture or turn off a "
            "custom feature. A lower --resolution also lowers the screen's own cost.");
}

Json plan_json(const FitReport& report, const FitPlan& plan) {
    Json object = {{"total_bytes", plan.total_bytes},
                   {"set", Json::object()},
                   {"visibility", plan.visibility},
                   {"changes", Json::array()}};
    for (const PlannedChange& change : plan.changes) {
        const SettingEdit edit = planned_edit(report, change);
        for (const std::string& path : change.paths)
            object["set"][path] = json_number(std::get<double>(change.value));
        object["changes"].push_back({{"setting", edit.key},
                                     {"label", edit.label},
                                     {"old", edit.old_value},
                                     {"new", edit.new_value},
                                     {"file", null_if_empty(edit.file)},
                                     {"line", line_json(edit.line)},
                                     {"saving_bytes", change.saving_bytes},
                                     {"visibility", change.visibility},
                                     {"remark", change.remark},
                                     {"in_files", change.is_in_files}});
    }
    return object;
}

}  // namespace

void add_patch_notes(Section& section, const PlanPatch& patch, const std::vector<std::string>& patch_files) {
    if (patch_files.empty()) {
        section.say("-o fit.patch writes it as a change to the project's own files.", Tone::Plain,
                    Output::Brief);
    } else if (!patch.text.empty()) {
        section.add(ShellCommand{fmt::format("It edits {}. At the project's top, run",
                                             counted(patch.files.size(), "file", "files")),
                                 "patch -p1 --binary -i " + shell_word(patch_files.front())});
    }
    for (const std::string& sentence : patch.left_out) section.say(sentence, Tone::Warning);
    const auto name_sharers = [&](const char* things, const std::vector<std::string>& names) {
        if (!names.empty())
            section.say(fmt::format("Other {} use an edited file too: {}.", things,
                                    listed(names, most_sharers_named)));
    };
    name_sharers("quality levels", patch.other_qualities);
    name_sharers("scenes", patch.other_scenes);
}

void add_fit(Report& report, const AdviceReport& result) {
    const FitReport& fit = *result.fit;
    report.headline = fit_headline(result);
    if (!fit.fit.reached) report.tone = Tone::Warning;
    if (!fit.kept.empty()) report.section().say(fmt::format("Kept as they are: {}.", listed(fit.kept)));
    for (std::size_t index = 0; index < fit.fit.plans.size(); ++index) add_plan(report, result, index);
    if (!fit.fit.plans.front().changes.empty()) {
        report.section().say(
            "Beside a change stands the part of its plan's saving that needs it. Visibility is a judgement: "
            "1 hardly shows, 3 shows plainly. --keep NAME locks a setting.",
            Tone::Faint);
    }
    if (!fit.fit.reached) add_remaining(report, fit);
    if (fit.patch && !fit.fit.plans.front().changes.empty())
        add_patch_notes(report.section("The first plan as a patch").with_id("patch"), *fit.patch,
                        fit.patch_files);
}

Json fit_json(const FitReport& report) {
    Json object = {
        {"reached", report.fit.reached}, {"limit_bytes", report.fit.limit_bytes}, {"plans", Json::array()}};
    for (const FitPlan& plan : report.fit.plans) object["plans"].push_back(plan_json(report, plan));
    for (const urp::FeatureCost& feature : report.remaining)
        object["remaining"].push_back({{"name", feature.name}, {"bytes", feature.bytes}});
    if (report.patch) {
        object["patch"] = {{"files", report.patch->files},
                           {"left_out", report.patch->left_out},
                           {"other_qualities", report.patch->other_qualities},
                           {"other_scenes", report.patch->other_scenes}};
    }
    return object;
}

}  // namespace tilecost
