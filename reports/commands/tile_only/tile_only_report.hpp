#pragma once

#include <string>

#include "model/review/tile_only/tile_only.hpp"
#include "reports/commands/analysis/frame_facts.hpp"
#include "reports/printers/json_writer.hpp"
#include "reports/tree/report.hpp"
#include "reports/tree/report_table.hpp"

// Tile-Only validation in words. Names stand in the text unescaped.
namespace tilecost {

/// "Fails Tile-Only validation: 3 violations push 39.6 MB a frame off the tile."; or that it passes; or
/// that nothing could be checked, and how to name the camera's targets.
std::string tile_only_verdict_text(const Frame& frame, const TileOnlyResult& result, Units units);

/// Whole sentences: the pass, the texture, the bytes, the probable feature and the setting to change.
std::string violation_text(const Frame& frame, const TileOnlyViolation& violation, Units units);

/// Which of URP's unsupported features a frame cannot show.
std::string tile_only_blind_spots_text();

/// A heading, the verdict, the violations, each feature's setting once, and the blind spots.
void add_tile_only(Report& report, const Frame& frame, const TileOnlyResult& result,
                   const PlaceInGrid& place);

/// A report's `tile_only`: passed, tracked, off_tile_bytes, violations, message, not_visible.
Json tile_only_json(const Frame& frame, const TileOnlyResult& result, Units units);

}  // namespace tilecost
