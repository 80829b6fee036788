#include "analyzer/importers/budget/budget_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>

#include "analyzer/importers/budget/budget_paths.hpp"
#include "analyzer/importers/device/device_file.hpp"
#include "model/base/names.hpp"
#include "model/scenario/values.hpp"

namespace tilecost {
namespace {

constexpr std::int64_t most_age_days = 36'500;
constexpr double most_increase_percent = 1'000'000;

/// Japanese input methods type U+3000 for a space.
std::string read_filled_text(JsonValue value, const std::string& fix) {
    std::string_view rest = value.text();
    while (rest.starts_with(' ') || rest.starts_with('\t') || rest.starts_with("\u3000"))
        rest.remove_prefix(rest.starts_with("\u3000") ? 3 : 1);
    if (rest.empty()) value.refuse_as_not("some text", fix);
    return value.string();
}

Pattern read_pattern(JsonValue value) {
    return {read_filled_text(value, "Write a name, or a glob with * and ?."), value.position()};
}

/// One name needs no list around it.
std::vector<Pattern> read_one_or_more(JsonValue value, Pattern (*read)(JsonValue)) {
    if (value.is_string()) return {read(value)};
    std::vector<Pattern> patterns;
    for (const JsonValue item : value.items()) patterns.push_back(read(item));
    return patterns;
}

/// A Windows path whose backslash was not doubled: JSON reads "frames\forest.json" with a form feed in it.
Pattern read_budget_path(JsonValue value) {
    Pattern path{read_filled_text(value, "Write a path from the budget file's folder."), value.position()};
    if (std::ranges::any_of(path.text, [](unsigned char c) { return c < ' '; })) {
        value.refuse(
            fmt::format("The path {} has a backslash that JSON reads as a control character.", value.json()),
            "Write / between folders, or double each backslash.");
    }
    std::ranges::replace(path.text, '\\', '/');
    return path;
}

std::vector<Pattern> read_frame_patterns(JsonValue value) {
    std::vector<Pattern> patterns = read_one_or_more(value, read_budget_path);
    if (patterns.empty())
        value.refuse(R"("frames" is empty, so this budget checks nothing.)", R"(Write ["frames/*.json"].)");
    return patterns;
}

std::optional<DeviceChoice> read_budget_device(const Files& files, JsonValue budget) {
    const auto name = budget.find("device");
    const auto compression = budget.find("compression");
    if (!name) {
        if (compression)
            compression->refuse(R"("compression" needs a "device".)", "Add one, or remove this.");
        return std::nullopt;
    }
    const std::string typed = read_budget_path(*name).text;
    const bool is_file = typed.find_first_of("./") != std::string::npos;
    return DeviceChoice{load_device(files, is_file ? beside_budget(budget.file(), typed) : typed),
                        compression ? compression->choice<Compression>() : Compression::Lossless};
}

/// As `--triangles` takes it, where it is text.
std::int64_t read_triangle_count(JsonValue value) {
    try {
        return parse_large_count("triangles", value.is_string() ? value.string() : value.json());
    } catch (const InputError&) {
        value.refuse_as_not("a count of triangles", R"(Write it like 250000 or "250k".)");
    }
}

/// In what the rule counts: days, triangles, bytes, or bytes a second.
Requirement read_limit(GateRule rule, JsonValue value, Units units) {
    const AmountKind kind = is_per_second(rule) ? AmountKind::Rate : AmountKind::Size;
    const std::int64_t limit = rule == GateRule::MaxAgeDays     ? value.integer(0, most_age_days)
                               : rule == GateRule::MaxTriangles ? read_triangle_count(value)
                                                                : read_amount(value, kind, units);
    return {.rule = rule, .limit = limit, .position = value.position()};
}

Requirement read_max_increase(JsonValue value, Units units) {
    if (!value.is_object()) value.refuse_as_not("an object", R"(Write {"percent": 2, "floor": "1 MB"}.)");
    value.allow_keys("max_increase", {"percent", "floor"});
    Requirement requirement{.rule = GateRule::MaxIncrease, .position = value.position()};
    value.read("percent", requirement.percent, 0, most_increase_percent);
    if (const auto floor = value.find("floor"))
        requirement.limit = read_amount(*floor, AmountKind::Size, units);
    return requirement;
}

/// Those of "passes" or "features". `rules` are the one a frame and the one a second.
void read_named_limits(JsonValue object, const std::array<GateRule, 2>& rules, Units units,
                       std::vector<Requirement>& requirements) {
    for (const JsonValue named : object.members()) {
        if (named.key() == "note" && named.is_string()) continue;
        const std::string fix = R"(Write {"max_per_frame": "20 MB"}.)";
        if (!named.is_object()) named.refuse_as_not("an object", fix);
        named.allow_keys(is_about_features(rules[0]) ? "a feature's limits" : "a pass's limits",
                         {"max_per_frame", "max_per_second"});
        const std::size_t before = requirements.size();
        for (const GateRule rule : rules) {
            if (const auto value = named.find(is_per_second(rule) ? "max_per_second" : "max_per_frame")) {
                requirements.push_back(read_limit(rule, *value, units));
                requirements.back().names = {{std::string(named.key()), named.position()}};
            }
        }
        if (requirements.size() == before)
            named.refuse(fmt::format(R"("{}" has no limit.)", named.key()), fix);
    }
}

/// What the budget checks: frames, or a project's scenes and levels.
void read_subjects(JsonValue object, Budget& budget) {
    const auto project = object.find("project");
    const auto frames = object.find("frames");
    if (project && frames)
        frames->refuse(R"(A budget has "frames" or a "project", not both.)", "Make it two budgets.");
    if (!project && !frames) {
        object.refuse(
            R"(The key "frames" is missing, and there is no "project".)",
            R"(Write "frames": ["frames/*.json"], or "project": "." for the Unity project in this folder.)");
    }
    if (frames) budget.frames = read_frame_patterns(*frames);
    if (project) budget.project = read_budget_path(*project);
    const auto read_picks = [&](std::string_view key, Pattern (*read)(JsonValue)) {
        const auto value = object.find(key);
        if (!value) return std::vector<Pattern>();
        if (!project)
            value->refuse(fmt::format(R"("{}" needs a "project".)", key), "Add one, or remove this.");
        std::vector<Pattern> patterns = read_one_or_more(*value, read);
        if (patterns.empty())
            value->refuse(fmt::format(R"("{}" is empty, so this budget checks nothing.)", key),
                          "Remove it to check them all.");
        return patterns;
    };
    budget.qualities = read_picks("qualities", read_pattern);
    budget.scenes = read_picks("scenes", read_budget_path);
}

void read_structure_rules(JsonValue budget, std::vector<Requirement>& requirements) {
    if (const auto textures = budget.find("memoryless")) {
        for (const Pattern& name : read_one_or_more(*textures, read_pattern))
            requirements.push_back(
                {.rule = GateRule::Memoryless, .names = {name}, .position = name.position});
    }
    for (const JsonValue group : budget.items_at("merged")) {
        if (!group.is_array() || group.items().empty()) {
            group.refuse(R"("merged" is a list of groups, and each group is a list of passes.)",
                         R"(Write [["DrawOpaqueObjects", "DrawTransparentObjects"]].)");
        }
        requirements.push_back({.rule = GateRule::Merged,
                                .names = read_one_or_more(group, read_pattern),
                                .position = group.position()});
    }
    for (const GateRule rule : {GateRule::NoMsaaStores, GateRule::TileOnly}) {
        const auto value = budget.find(name_of(rule));
        if (value && value->boolean()) requirements.push_back({.rule = rule, .position = value->position()});
    }
}

std::vector<Requirement> read_requirements(JsonValue budget, Units units) {
    std::vector<Requirement> requirements;
    if (const auto value = budget.find("max_increase"))
        requirements.push_back(read_max_increase(*value, units));
    for (const GateRule rule : {GateRule::MaxPerFrame, GateRule::MaxPerSecond, GateRule::MaxMemory,
                                GateRule::MaxPeakMemory, GateRule::MaxTriangles}) {
        if (const auto value = budget.find(name_of(rule)))
            requirements.push_back(read_limit(rule, *value, units));
    }

    if (const auto passes = budget.find("passes"))
        read_named_limits(*passes, {GateRule::PassPerFrame, GateRule::PassPerSecond}, units, requirements);
    if (const auto features = budget.find("features"))
        read_named_limits(*features, {GateRule::FeaturePerFrame, GateRule::FeaturePerSecond}, units,
                          requirements);
    read_structure_rules(budget, requirements);
    return requirements;
}

std::map<GateRule, Level> read_rule_levels(JsonValue object) {
    std::map<GateRule, Level> levels;
    for (const JsonValue value : object.members()) {
        if (value.key() == "note") continue;
        const std::optional<GateRule> rule = from_name<GateRule>(value.key());
        if (!rule) {
            value.refuse(fmt::format(R"(There is no rule "{}".)", value.key()),
                         spelling_hint(value.key(), enum_names(GateRule{})));
        }
        levels[*rule] = value.choice<Level>();
    }
    return levels;
}

Waiver read_waiver(JsonValue object, Units units) {
    object.allow_keys("a waiver", {"rule", "reason", "frame", "pass", "texture", "feature", "up_to"});
    Waiver waiver{.rule = object.at("rule").choice<GateRule>(),
                  .reason = read_filled_text(object.at("reason"), "Say why; every report shows it."),
                  .position = object.position()};
    const auto read_if_it_applies = [&](std::string_view key, bool applies, auto& target, auto read) {
        if (const auto value = object.find(key); value && !applies) {
            value->refuse(
                fmt::format(R"(A waiver of "{}" cannot be narrowed by "{}".)", name_of(waiver.rule), key),
                "Remove that key.");
        }
        object.read(key, target, read);
    };
    object.read("frame", waiver.frame, read_budget_path);
    read_if_it_applies("pass", is_about_passes(waiver.rule), waiver.pass, read_pattern);
    read_if_it_applies("texture", is_about_textures(waiver.rule), waiver.texture, read_pattern);
    read_if_it_applies("feature", is_about_features(waiver.rule), waiver.feature, read_pattern);
    read_if_it_applies("up_to", waiver.rule != GateRule::MaxAgeDays, waiver.up_to,
                       [&](JsonValue most) { return read_limit(waiver.rule, most, units).limit; });
    return waiver;
}

Budget read_budget(const Files& files, JsonValue object, Units units) {
    object.allow_keys("a budget",
                      {"name",           "frames",         "project",         "qualities",    "scenes",
                       "features",       "device",         "compression",     "max_increase", "max_per_frame",
                       "max_per_second", "max_memory",     "max_peak_memory", "passes",       "memoryless",
                       "merged",         "no_msaa_stores", "tile_only",       "max_age_days", "level",
                       "levels",         "waivers",        "max_triangles"},
                      what_if_keys());
    Budget budget{.device = read_budget_device(files, object),
                  .requirements = read_requirements(object, units),
                  .position = object.position()};
    read_subjects(object, budget);
    const Overrides overrides = read_what_if_keys(object);
    budget.what_if = what_if_of(budget.device ? with_device(overrides, budget.device->device) : overrides);
    if (const auto name = object.find("name"))
        budget.name = read_filled_text(*name, "Name the quality tier.");
    object.read("level", budget.level);
    object.read("levels", budget.levels, read_rule_levels);
    for (const JsonValue waiver : object.items_at("waivers"))
        budget.waivers.push_back(read_waiver(waiver, units));
    return budget;
}

}  // namespace

BudgetFile read_budget_file(const Files& files, JsonValue object) {
    require_version_1(object, "budget file");
    object.allow_keys("a budget file",
                      {"version", "units", "baseline", "source_root", "max_age_days", "ignore", "budgets"});
    BudgetFile file{.file = object.file()};
    object.read("units", file.units);
    if (const auto baseline = object.find("baseline")) file.baseline = read_budget_path(*baseline).text;
    if (const auto root = object.find("source_root")) file.source_root = read_budget_path(*root).text;
    if (const auto ignore = object.find("ignore")) file.ignore = read_one_or_more(*ignore, read_budget_path);
    const auto read_max_age = [&](JsonValue days) {
        return read_limit(GateRule::MaxAgeDays, days, file.units);
    };
    std::optional<Requirement> common_age;
    object.read("max_age_days", common_age, read_max_age);

    const JsonValue budgets = object.at("budgets");
    std::set<std::string> names;
    for (const JsonValue item : budgets.items()) {
        Budget& budget = file.budgets.emplace_back(read_budget(files, item, file.units));
        if (budget.name.empty()) budget.name = fmt::format("Budget {}", file.budgets.size());
        if (!names.insert(budget.name).second) {
            item.refuse(fmt::format(R"(Two budgets are named "{}".)", budget.name),
                        "Rename one: the baseline and the reports tell budgets apart by name.");
        }
        const auto days = item.find("max_age_days");
        if (const auto age = days ? read_max_age(*days) : common_age) budget.requirements.push_back(*age);
    }
    if (file.budgets.empty()) {
        budgets.refuse(R"("budgets" is empty, so nothing would be checked.)",
                       "Add a budget, or remove this file and run `tilecost check --init FRAME`.");
    }
    return file;
}

}  // namespace tilecost
