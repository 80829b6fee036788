#include <nlohmann/json.hpp>

#include "model/base/names.hpp"
#include "reports/commands/tile_only/tile_only_report.hpp"

namespace tilecost {
namespace {

Json violation_json(const Frame& frame, const TileOnlyViolation& violation, Units units) {
    const Resource& texture = frame.resources[violation.texture];
    Json row = Json::object();
    row["rule"] = name_of(violation.rule);
    row["pass"] = index_of(violation.pass);
    row["pass_name"] = frame.passes[violation.pass].name;
    row["resource"] = texture.name;
    if (frame.graphs.size() > 1) row["graph"] = frame.graphs[texture.graph];
    row["other_pass"] = violation.other_pass ? Json(index_of(*violation.other_pass)) : Json();
    row["bytes"] = violation.bytes;
    row["features"] = Json::array();
    for (const UrpFeature feature : violation.features) row["features"].push_back(name_of(feature));
    row["message"] = violation_text(frame, violation, units);
    return row;
}

}  // namespace

Json tile_only_json(const Frame& frame, const TileOnlyResult& result, Units units) {
    Json object = Json::object();
    object["passed"] = result.passed();
    object["tracked"] = Json::array();
    for (const ResourceId texture : result.tracked)
        object["tracked"].push_back(frame.resources[texture].name);
    object["off_tile_bytes"] = result.off_tile_bytes;
    object["violations"] = Json::array();
    for (const TileOnlyViolation& violation : result.violations) {
        object["violations"].push_back(violation_json(frame, violation, units));
    }
    object["message"] = tile_only_verdict_text(frame, result, units);
    object["not_visible"] = tile_only_blind_spots_text();
    return object;
}

}  // namespace tilecost
