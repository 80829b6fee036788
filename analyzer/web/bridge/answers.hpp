#pragma once

#include <string>
#include <vector>

#include "analyzer/cli/command.hpp"
#include "model/scenario/derivation.hpp"
#include "reports/printers/json_writer.hpp"
#include "reports/tree/report.hpp"

// The engine's answers to the app. protocol.ts gives their shapes. Each throws InputError.
namespace tilecost::app {

Json describe_source(const Invocation& call);
Json analysis_answer(const Invocation& call);
Json grid_answer(const Invocation& call);
Json overview_answer(const Invocation& call);
Json controls_answer(const Invocation& call);
Json fit_answer(const Invocation& call);
Json patch_answer(const Invocation& call);

/// The scenario that the words name, with what their device implies.
Scenario scenario_on_device(const Invocation& call);
Scenario without_option(const Scenario& scenario, std::string_view option);

Json tree_of(const Report& report);

Json change_json(Bytes bytes, Units units);
/// Sets `name` in `settings`, and says what that changed.
Json apply_edit(urp::Settings& settings, const std::string& name, const std::string& typed);

}  // namespace tilecost::app
