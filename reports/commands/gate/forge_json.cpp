#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "model/base/names.hpp"
#include "reports/commands/gate/check_location.hpp"
#include "reports/commands/gate/gate_report.hpp"
#include "reports/printers/escape.hpp"
#include "reports/printers/json_writer.hpp"

// The two JSON formats that forges read: SARIF 2.1.0 and GitLab's Code Quality.
namespace tilecost {
namespace {

constexpr auto rule_descriptions = std::to_array<std::string_view>({
    "Traffic may rise only so far over the baseline.",
    "A frame may move only so many bytes between tile memory and DRAM.",
    "A frame may move only so many bytes a second between tile memory and DRAM.",
    "A frame's render targets may allocate only so much memory.",
    "Only so much render-target memory may be alive at once.",
    "These passes together may move only so many bytes a frame.",
    "These passes together may move only so many bytes a second.",
    "These textures must stay in tile memory.",
    "These passes must share one render pass.",
    "MSAA samples must be resolved on the tile and never stored.",
    "The camera's targets must stay on the tile, as Tile-Only Mode demands.",
    "A committed export may be only so old.",
    "These features together may move only so many bytes a frame.",
    "These features together may move only so many bytes a second.",
    "A new custom renderer feature must be described, or accepted as unpriced.",
    "A frame may draw only so many triangles.",
});
static_assert(rule_descriptions.size() == enum_names(GateRule{}).size());

Json sarif_rule(GateRule rule) {
    const std::string description(rule_descriptions.at(index_of(rule)));
    const std::string remedy = accepts_baseline(rule)
                                   ? " Undo the change, or accept it with `tilecost check --update-baseline`."
                                   : " Mend the frame, change the budget, or add a waiver with its reason.";
    return {{"id", name_of(rule)},
            {"shortDescription", {{"text", description}}},
            {"fullDescription", {{"text", description + " " + scope_text()}}},
            {"help", {{"text", description + remedy}}},
            {"defaultConfiguration", {{"level", "error"}}},
            {"properties", {{"tags", {"performance"}}, {"precision", "very-high"}}}};
}

/// In a SARIF message, braces mark a placeholder and "[text](target)" is a link.
Json sarif_message(const std::vector<std::string>& lines) {
    std::string text;
    for (const std::string& line : lines) {
        if (!text.empty()) text += '\n';
        for (const char c : printable(line)) {
            if (c == '(' && text.ends_with(']')) text += ' ';
            text.append(c == '{' || c == '}' ? 2 : 1, c);
        }
    }
    return {{"text", text}};
}

std::string file_uri(const std::string& path) {
    const bool absolute = is_absolute_path(path);
    std::string uri = !absolute ? "" : path.starts_with('/') ? "file://" : "file:///";
    for (const char c : path) {
        const bool plain = (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') ||
                           std::string_view("-._~/").find(c) != std::string_view::npos ||
                           (absolute && c == ':');
        uri += plain ? std::string(1, c) : fmt::format("%{:02X}", static_cast<unsigned char>(c));
    }
    return uri;
}

Json sarif_location(const ForgeLocation& location) {
    return {{"physicalLocation",
             {{"artifactLocation", {{"uri", file_uri(location.path)}}},
              {"region", {{"startLine", location.line}}}}}};
}

Json sarif_result(const GateReport& report, CheckRef ref) {
    const Outcome outcome = ref.check.outcome;
    const ForgeLocation location = check_location(report, ref);
    const std::string fingerprint = check_fingerprint(report.verdict, ref);
    Json result = {{"ruleId", name_of(ref.check.rule)},
                   {"ruleIndex", index_of(ref.check.rule)},
                   {"level", outcome == Outcome::Failed    ? "error"
                             : outcome == Outcome::Warning ? "warning"
                                                           : "note"},
                   {"message", sarif_message(check_message_lines(report, ref))},
                   {"locations", Json::array({sarif_location(location)})},
                   // GitHub reads only the second.
                   {"partialFingerprints",
                    {{"tilecostCheck/v1", fingerprint}, {"primaryLocationLineHash", fingerprint}}}};
    if (const ForgeLocation in_frame = frame_file_location(report, ref); in_frame != location)
        result["relatedLocations"] = Json::array({sarif_location(in_frame)});
    // Either all results of a run have this list, or none (SARIF 3.27.23).
    result["suppressions"] = Json::array();
    if (outcome == Outcome::Waived) {
        result["suppressions"].push_back(
            {{"kind", "external"}, {"justification", check_words(report, ref).waiver}});
    }
    return result;
}

}  // namespace

std::string gate_sarif(const GateReport& report) {
    Json rules = Json::array();
    for (std::size_t i = 0; i < rule_descriptions.size(); ++i)
        rules.push_back(sarif_rule(static_cast<GateRule>(i)));
    Json results = Json::array();
    for (const CheckRef ref : ranked_broken_checks(report.verdict))
        results.push_back(sarif_result(report, ref));
    Json notifications = Json::array();
    for (const Notice& notice : notices(report)) {
        notifications.push_back({{"level", notice.topic == gate_warning_topic ? "warning" : "note"},
                                 {"message", sarif_message({notice.text})}});
    }
    const Json invocation = {{"executionSuccessful", true}, {"toolExecutionNotifications", notifications}};
    const Json run = {
        {"tool", {{"driver", {{"name", "tilecost"}, {"semanticVersion", report.version}, {"rules", rules}}}}},
        {"invocations", Json::array({invocation})},
        {"results", results}};
    return json_text(
        {{"$schema",
          "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"},
         {"version", "2.1.0"},
         {"runs", Json::array({run})}});
}

std::string gate_code_quality(const GateReport& report) {
    Json issues = Json::array();
    for (const CheckRef ref : ranked_broken_checks(report.verdict)) {
        const Outcome outcome = ref.check.outcome;
        const ForgeLocation location = check_location(report, ref);
        issues.push_back({{"description", printable(joined(check_message_lines(report, ref), " "))},
                          {"check_name", fmt::format("tilecost/{}", name_of(ref.check.rule))},
                          {"fingerprint", check_fingerprint(report.verdict, ref)},
                          {"severity", outcome == Outcome::Failed    ? "major"
                                       : outcome == Outcome::Warning ? "minor"
                                                                     : "info"},
                          {"location", {{"path", location.path}, {"lines", {{"begin", location.line}}}}}});
    }
    return issues.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace tilecost
