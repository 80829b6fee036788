#include "reports/tree/report.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "reports/wording/phrases.hpp"

namespace tilecost {
namespace {

void add_notes_sheet(Report& report, std::vector<Notice> notices) {
    notices.push_back({"This workbook",
                       "An edit changes prices only: nothing is compiled again. Explanations, rankings, "
                       "savings of fixes and estimates stay as they were written."});

    report.add_sheet(table_of<Notice>({"Assumptions"}, notices,
                                      {{text_column("topic", "Topic"), &Notice::topic},
                                       {text_column("text", "Note"), &Notice::text}}),
                     "Read these before you quote a figure.");
}

}  // namespace

Section& Section::add(Block block, Output shown_in) {
    if (!is_among(output, shown_in)) return *this;
    if (std::holds_alternative<KeyFigures>(block) && !is_among(output, Output::Screen)) return *this;
    if (auto* table = std::get_if<ReportTable>(&block)) {
        if (table->rows.empty() && (output != Output::Workbook || table->id.empty() || sheet.empty()))
            return *this;
        *table = shown_part(std::move(*table), output);
    }
    blocks.push_back(std::move(block));
    return *this;
}

Section& Section::say(std::string text, Tone text_tone, Output shown_in) {
    return text.empty() ? *this : add(Paragraph{std::move(text), text_tone}, shown_in);
}

Section& Section::item(Item item, Output shown_in) {
    if (item.text.empty() || !is_among(output, shown_in)) return *this;
    if (blocks.empty() || !std::holds_alternative<Items>(blocks.back())) blocks.emplace_back(Items());
    std::get<Items>(blocks.back()).push_back(std::move(item));
    return *this;
}

Section& Section::on_sheet(std::string name) {
    sheet = std::move(name);
    return *this;
}

Section& Section::with_id(std::string name) {
    id = std::move(name);
    return *this;
}

Section& Section::folded(Output outputs) {
    is_folded = is_among(output, outputs);
    return *this;
}

Section& Report::section(std::string section_title, Output shown_in) {
    return sections.emplace_back(Section{std::move(section_title), is_for(shown_in) ? output : Output::None});
}

void Report::add_sheet(ReportTable table, std::string note) {
    // Formulas and readers may look for a table with an id, even one without rows.
    if (table.rows.empty() && table.id.empty()) return;
    Section& sheet = section(table.title, Output::Workbook).on_sheet(table.title);
    sheet.say(std::move(note), Tone::Faint).add(std::move(table));
}

void Report::add_frame_rate(std::optional<double> fps) {
    inputs.push_back({frame_rate_name, "Frame rate, fps", fps,
                      fps ? "Change this cell, and every GB/s column follows."
                          : "Type one rate here for every GB/s column."});
}

void Report::add_notices(const std::vector<Notice>& notices) {
    Section& notes = section("Notes", Output::Prose).with_id("notes").folded(Output::Markdown);
    for (const Notice& notice : notices) {
        if (notice.severity != Severity::Note || notice.topic == what_if_topic ||
            notice.topic == warning_topic) {
            alerts.push_back(notice);
        } else if (!notice.is_routine) {
            notes.item({.text = notice.text});
        }
    }
    std::ranges::stable_sort(alerts, {}, &Notice::severity);
    if (is_for(Output::Workbook)) add_notes_sheet(*this, notices);
    footer = fmt::format(
        "Raw render-target bytes, computed and not measured: geometry and material textures are outside. {}.",
        units_text(units));
}

std::string scope_text() {
    return "These are render-target bytes: geometry and material textures are outside a render graph.";
}

Notice routine_notice(std::string topic, std::string text) {
    return {.topic = std::move(topic), .text = std::move(text), .is_routine = true};
}

void add_closing_notices(std::vector<Notice>& list, Units units, bool has_estimates) {
    list.push_back(routine_notice("Scope", scope_text()));
    if (!has_estimates) {
        list.push_back(routine_notice(
            "Raw bytes",
            "Bytes are computed, not measured, and raw. Phones compress many: --device adds an estimate."));
    }
    list.push_back(
        routine_notice("Units", fmt::format("Units are {}: {}.", units_name(units), units_text(units))));
}

Tone tone_of(Severity severity) {
    return severity == Severity::Error     ? Tone::Bad
           : severity == Severity::Warning ? Tone::Warning
                                           : Tone::Faint;
}

}  // namespace tilecost
