#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "model/urp/feature_names.hpp"
#include "reports/commands/analysis/analysis_sections.hpp"
#include "reports/commands/comparison/shared_sections.hpp"
#include "reports/tree/table_cells.hpp"

namespace tilecost {
namespace {

/// A frame whose passes are none of URP's has one feature, which says nothing.
bool has_known_features(const AnalysisReport& result) {
    return std::ranges::any_of(result.features, [](const urp::FeatureCost& feature) {
        return feature.name != urp::feature::other_passes;
    });
}

}  // namespace

void add_features(Report& report, const AnalysisReport& result, const ComparedPlan& shipped) {
    if (!has_known_features(result)) return;
    const Bytes total = shipped.bill().totals.total_bytes;
    using R = const urp::FeatureCost&;
    const auto unless_zero = [](Bytes bytes) { return bytes == 0 ? Cell() : Cell(bytes); };
    ReportTable table = table_of<urp::FeatureCost>(
        "", result.features,
        {{text_column("feature", "Feature"), [](R r) { return r.name; }},
         {bytes_column("bytes", "Traffic")
              .with_bar()
              .summed()
              .live(traffic_formula({is_plan(shipped), {"feature_number", "[number]"}})),
          [&](R r) { return unless_zero(r.bytes); }},
         {rate_column("bytes_per_second", "Traffic").summed().only_in(Output::Roomy),
          [&](R r) { return unless_zero(per_second(*shipped.frame, r.bytes)); }},
         {share_column("share", "Share").live("IFERROR([bytes]/SUM([features.bytes]),0)"),
          [&](R r) { return r.bytes == 0 ? Cell() : Cell(share_of(r.bytes, total)); }},
         {bytes_column("saving_bytes", "Off saves"), [](R r) { return count_cell(r.saving_bytes); }},
         {bytes_column("undeclared_bytes", "Undeclared"),
          [&](R r) { return unless_zero(r.undeclared_bytes); }},
         {count_column("number", "#").only_in(Output::Workbook),
          [&](R r) { return count_cell(&r - result.features.data() + 1); }}});
    table.id = "features";
    table.fps = shipped.frame->fps;
    table.chart = {"Traffic by feature, MB a frame", {"bytes"}};
    Section& section = report.section("Where it goes").with_id("features").add(std::move(table));
    if (std::ranges::any_of(result.features, [](R r) { return r.name == urp::feature::intermediate; })) {
        section.say(
            "Intermediate Texture: the camera's own texture, drawn before the screen. HDR, Render Scale, "
            "post-processing and more need one, whatever the setting of that name is.",
            Tone::Faint);
    }
    if (std::ranges::any_of(result.features, [](R r) { return r.saving_bytes.has_value(); })) {
        section.say(
            "Off saves: the frame built again without the feature, which can change what the others cost.",
            Tone::Faint);
    }
    if (std::ranges::any_of(result.features, [](R r) { return r.undeclared_bytes > 0; })) {
        section.say(
            "Undeclared: an estimate of draws that URP does not declare to the graph. It is outside the "
            "total.",
            Tone::Faint);
    }
}

void name_features(ListedPlan& plan, const AnalysisReport& result) {
    if (!has_known_features(result)) return;
    std::map<std::string_view, Cell> numbers;
    for (const urp::FeatureCost& feature : result.features)
        numbers.emplace(feature.name, count_cell(numbers.size() + 1));
    plan.features = urp::features_of_transfers(*plan.frame, plan.priced->bill);
    for (const std::string& name : plan.features) plan.feature_numbers.push_back(numbers[name]);
}

}  // namespace tilecost
