#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <filesystem>

#include "model/base/names.hpp"
#include "reports/commands/gate/check_wording.hpp"
#include "reports/commands/gate/gate_report.hpp"
#include "reports/printers/escape.hpp"
#include "reports/printers/json_values.hpp"
#include "reports/wording/phrases.hpp"

// What forges read: SARIF 2.1.0, GitLab's Code Quality, JUnit, and GitHub's annotations.

namespace tilecost {
namespace {

bool is_absolute_path(std::string_view path) {
    return path.starts_with('/') || path.find(":/") == 1;
}

std::string path_below(const std::string& folder, const std::string& path) {
    return (std::filesystem::path(folder) / path).lexically_normal().generic_string();
}

/// "Assets\Outline.cs:42". A path on the exporting machine means nothing to a forge.
std::optional<ForgeLocation> source_location(const GateReport& report, std::string source) {
    std::ranges::replace(source, '\\', '/');
    if (source.empty() || is_absolute_path(source)) return std::nullopt;
    const std::size_t colon = std::min(source.find(':'), source.size());
    std::uint32_t line = 1;
    if (colon < source.size())
        std::from_chars(source.data() + colon + 1, source.data() + source.size(), line);
    if (colon == 0) return std::nullopt;
    const auto& root = report.verdict.budgets.source_root;
    return ForgeLocation{
        path_below(root ? path_below(report.folder_in_repository, *root) : "", source.substr(0, colon)),
        std::max(line, 1U)};
}

/// The line of the pass or texture at fault in the frame file; else the file's first.
ForgeLocation frame_file_location(const GateReport& report, CheckRef ref) {
    const Frame& frame = ref.frame.frame();
    Position position;
    if (ref.check.culprit) {
        position = frame.passes[*ref.check.culprit].position;
    } else if (!ref.check.causes.empty()) {
        const auto resource = ref.frame.diff->changes[ref.check.causes.front()].resource.now;
        if (resource) position = frame.resources[*resource].position;
    } else if (!ref.check.textures.empty()) {
        position = frame.resources[ref.check.textures.front()].position;
    }
    return {path_below(report.folder_in_repository, ref.frame.gated.path), std::max(position.line, 1U)};
}

/// The line of the first setting to blame that a file holds.
std::optional<ForgeLocation> setting_location(const GateReport& report, CheckRef ref) {
    const GateFrame& gated = ref.frame.gated;
    for (const std::size_t cause : ref.check.causes) {
        const auto& setting = ref.frame.diff->changes[cause].setting;
        if (!setting || setting->place.file.empty()) continue;
        const std::string path =
            gated.project_folder.empty() ? gated.path : path_below(gated.project_folder, setting->place.file);
        return ForgeLocation{path_below(report.folder_in_repository, path),
                             std::max(setting->place.position.line, 1U)};
    }
    return std::nullopt;
}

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

/// What a forge calls an outcome that is not a pass.
const char* level_name(Outcome outcome, const char* failed, const char* warning, const char* waived) {
    return outcome == Outcome::Failed ? failed : outcome == Outcome::Warning ? warning : waived;
}

void write_sarif_rule(JsonWriter& writer, GateRule rule) {
    const std::string description(rule_descriptions.at(index_of(rule)));
    const std::string remedy = accepts_baseline(rule)
                                   ? " Undo the change, or accept it with `tilecost check --update-baseline`."
                                   : " Mend the frame, change the budget, or add a waiver with its reason.";
    static const Json properties = {{"tags", {"performance"}}, {"precision", "very-high"}};
    writer.open_object();
    writer.member("id", name_of(rule));
    writer.member("shortDescription", JsonRow().text("text", description));
    writer.member("fullDescription", JsonRow().text("text", description + " " + scope_text()));
    writer.member("help", JsonRow().text("text", description + remedy));
    writer.member("defaultConfiguration", JsonRow().text("level", "error"));
    writer.member("properties", properties);
    writer.close();
}

void write_sarif_tool(JsonWriter& writer, const std::string& version) {
    writer.open_object("tool");
    writer.open_object("driver");
    writer.member("name", "tilecost");
    writer.member("semanticVersion", version);
    writer.open_array("rules");
    for (std::size_t i = 0; i < rule_descriptions.size(); ++i)
        write_sarif_rule(writer, static_cast<GateRule>(i));
    writer.close();
    writer.close();
    writer.close();
}

/// In a SARIF message, braces mark a placeholder and "[text](target)" is a link.
Json sarif_message(const std::vector<std::string>& lines) {
    std::string text;
    for (const std::string& line : lines) {
        if (!text.empty()) text += '\n';
        for (const char c : printable(line)) {
            if (c == '(' && text.ends_with(']')) text += ' ';
            if (c == '{' || c == '}') text += c;
            text += c;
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
    const CheckWords words = check_words(report, ref);
    const ForgeLocation location = check_location(report, ref);
    const std::string fingerprint = check_fingerprint(report.verdict, ref);
    Json result = {{"ruleId", name_of(ref.check.rule)},
                   {"ruleIndex", index_of(ref.check.rule)},
                   {"level", level_name(outcome, "error", "warning", "note")},
                   {"message", sarif_message(check_message_lines(report, ref, words))},
                   {"locations", Json::array({sarif_location(location)})},
                   // GitHub reads only the second.
                   {"partialFingerprints",
                    {{"tilecostCheck/v1", fingerprint}, {"primaryLocationLineHash", fingerprint}}}};
    if (const ForgeLocation in_frame = frame_file_location(report, ref); in_frame != location)
        result["relatedLocations"] = Json::array({sarif_location(in_frame)});
    // Either all results of a run have this list, or none (SARIF 3.27.23).
    result["suppressions"] = Json::array();
    if (outcome == Outcome::Waived) {
        result["suppressions"].push_back({{"kind", "external"}, {"justification", words.waiver}});
    }
    return result;
}

std::string xml_lines(const std::vector<std::string>& lines) {
    return joined(texts_from(lines, xml_escaped), "\n");
}

std::string junit_counts(std::span<const FrameVerdict> frames) {
    std::array<std::size_t, enum_names(Outcome{}).size()> counts{};
    std::size_t tests = 0;
    for (const FrameVerdict& frame : frames) {
        tests += frame.checks.size();
        for (const Check& check : frame.checks) ++counts.at(index_of(check.outcome));
    }
    return fmt::format(R"(tests="{}" failures="{}" errors="0" skipped="{}" time="0")", tests,
                       counts[index_of(Outcome::Failed)], counts[index_of(Outcome::Waived)]);
}

/// JUnit has no warnings: such a test passes, and says so in its output.
std::string junit_case(const GateReport& report, CheckRef ref) {
    const CheckWords words = check_words(report, ref);
    std::vector<std::string> lines = check_message_lines(report, ref, words);
    if (ref.check.outcome == Outcome::Warning) lines.front().insert(0, "Warning: ");
    std::string xml =
        fmt::format(R"(    <testcase classname="{}" name="{}" file="{}" time="0">)"
                    "\n",
                    xml_escaped(report.verdict.budget_of(ref.frame).name),
                    xml_escaped(frame_title(report.verdict, ref.frame) + ": " + check_name(ref.check)),
                    xml_escaped(frame_file_location(report, ref).path));
    if (ref.check.outcome == Outcome::Waived)
        xml += fmt::format("      <skipped message=\"Waived: {0}\">Waived: {0}</skipped>\n",
                           xml_escaped(words.waiver));
    if (ref.check.outcome == Outcome::Failed) {
        xml += fmt::format("      <failure type=\"{}\" message=\"{}\">{}</failure>\n",
                           name_of(ref.check.rule), xml_escaped(words.result), xml_lines(lines));
    } else {
        xml += fmt::format("      <system-out>{}</system-out>\n", xml_lines(lines));
    }
    return xml + "    </testcase>\n";
}

/// The runner decodes %25, %0D and %0A everywhere, and %3A and %2C in a property.
std::string workflow_escaped(std::string_view text, std::string_view also = {}) {
    std::string escaped;
    for (const char c : printable(text)) {
        const bool special = c == '%' || also.find(c) != std::string_view::npos;
        escaped += special ? fmt::format("%{:02X}", static_cast<int>(c)) : std::string(1, c);
    }
    return escaped;
}

std::string workflow_command(std::string_view level, const std::string& properties,
                             std::vector<std::string> lines) {
    for (std::string& line : lines) line = workflow_escaped(line);
    return fmt::format("::{} {}::{}\n", level, properties, joined(lines, "%0A"));
}

}  // namespace

ForgeLocation check_location(const GateReport& report, CheckRef ref) {
    if (ref.frame.gated.derivation)
        return setting_location(report, ref).value_or(frame_file_location(report, ref));
    if (ref.check.culprit) {
        if (auto source = source_location(report, ref.frame.frame().passes[*ref.check.culprit].source))
            return *source;
    }
    return frame_file_location(report, ref);
}

std::string check_fingerprint(const Verdict& verdict, CheckRef ref) {
    // FNV-1a. Forges keep fingerprints for as long as an alert lives, so this may never change.
    std::uint64_t hash = 0xCBF29CE484222325U;
    const GateFrame& gated = ref.frame.gated;
    const std::string frame = gated.quality.empty() ? gated.path : gated.path + '\0' + gated.quality;
    for (const char c : verdict.budget_of(ref.frame).name + '\0' + frame + '\0' + check_name(ref.check))
        hash = (hash ^ static_cast<unsigned char>(c)) * 0x100000001B3U;
    return fmt::format("{:016x}", hash);
}

std::string gate_sarif(const GateReport& report) {
    JsonWriter writer;
    writer.member(
        "$schema",
        "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json");
    writer.member("version", "2.1.0");
    writer.open_array("runs");
    writer.open_object();
    write_sarif_tool(writer, report.version);
    writer.open_array("invocations");
    writer.open_object();
    writer.member("executionSuccessful", true);
    writer.list("toolExecutionNotifications", notices(report), [](const Notice& notice) {
        return Json{{"level", notice.topic == warning_topic ? "warning" : "note"},
                    {"message", sarif_message({notice.text})}};
    });
    writer.close();
    writer.close();
    writer.list("results", ranked_broken_checks(report.verdict),
                [&](CheckRef ref) { return sarif_result(report, ref); });
    return writer.finish();
}

std::string gate_code_quality(const GateReport& report) {
    Json issues = Json::array();
    for (const CheckRef ref : ranked_broken_checks(report.verdict)) {
        const ForgeLocation location = check_location(report, ref);
        const auto lines = check_message_lines(report, ref, check_words(report, ref));
        issues.push_back({{"description", printable(joined(lines, " "))},
                          {"check_name", fmt::format("tilecost/{}", name_of(ref.check.rule))},
                          {"fingerprint", check_fingerprint(report.verdict, ref)},
                          {"severity", level_name(ref.check.outcome, "major", "minor", "info")},
                          {"location", {{"path", location.path}, {"lines", {{"begin", location.line}}}}}});
    }
    return issues.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

std::string gate_junit(const GateReport& report) {
    const Verdict& verdict = report.verdict;
    std::vector<std::string> notes;
    for (const Notice& notice : notices(report)) notes.push_back(notice.topic + ": " + notice.text);
    std::string xml =
        fmt::format("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"tilecost\" {}>\n",
                    junit_counts(verdict.frames));
    for (std::size_t i = 0; i < verdict.budgets.budgets.size(); ++i) {
        xml += fmt::format("  <testsuite name=\"{}\" {}>\n", xml_escaped(verdict.budgets.budgets[i].name),
                           junit_counts(verdict.frames_of(i)));
        for (const FrameVerdict& frame : verdict.frames_of(i)) {
            for (const Check& check : frame.checks) xml += junit_case(report, {frame, check});
        }
        // <testsuites> cannot hold output, so the first suite has the run's notes.
        if (i == 0) xml += fmt::format("    <system-out>{}</system-out>\n", xml_lines(notes));
        xml += "  </testsuite>\n";
    }
    return xml + "</testsuites>\n";
}

std::string github_annotations(const GateReport& report) {
    std::string commands;
    for (const CheckRef ref : ranked_broken_checks(report.verdict)) {
        const ForgeLocation location = check_location(report, ref);
        commands += workflow_command(
            level_name(ref.check.outcome, "error", "warning", "notice"),
            fmt::format("file={},line={},title={}", workflow_escaped(location.path, ":,"), location.line,
                        workflow_escaped("tilecost " + check_name(ref.check), ":,")),
            check_message_lines(report, ref, check_words(report, ref)));
    }
    // A job that writes the baseline accepts every rise, which is seldom what its author meant.
    for (const Notice& notice : notices(report)) {
        if (notice.topic == warning_topic || notice.topic == gate_written_topic)
            commands += workflow_command("warning", "title=tilecost", {notice.text});
    }
    return commands;
}

std::string github_error_annotation(std::string_view message) {
    std::vector<std::string> lines;
    for (std::size_t start = 0; start <= message.size();) {
        const std::size_t end = std::min(message.find('\n', start), message.size());
        lines.emplace_back(message.substr(start, end - start));
        start = end + 1;
    }
    return workflow_command("error", "title=tilecost could not check", std::move(lines));
}

}  // namespace tilecost
