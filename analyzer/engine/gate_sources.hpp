#pragma once

#include <map>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "analyzer/engine/inputs.hpp"
#include "model/review/gate/gate_frames.hpp"

namespace tilecost {

/// Finds the frames that budgets name. Each file or project is read once, however many budgets share it.
class GateSources {
  public:
    GateSources(Inputs& inputs, const BudgetFile& budgets) : inputs_(inputs), budgets_(budgets) {}

    /// Those that are derived from settings come with the what-ifs that are settings. Throws InputError.
    std::vector<LoadedFrame> load(const Budget& budget, const Overrides& command_line);

    /// The scenes of the build that are gone, and the like.
    [[nodiscard]] std::vector<std::string> warnings() const { return {warnings_.begin(), warnings_.end()}; }
    /// The scenes and levels of the loaded projects that no budget has picked.
    [[nodiscard]] std::vector<std::string> left_out() const;

  private:
    const Source& source_at(const std::string& path);
    std::vector<LoadedFrame> load_project(const Budget& budget, const Pattern& project,
                                          const Overrides& overrides);
    std::vector<std::string> pick(const Source& project, const std::string& option,
                                  std::vector<Pattern> patterns, const Overrides& overrides);

    Inputs& inputs_;
    const BudgetFile& budgets_;
    std::map<std::string, std::shared_ptr<const Source>> sources_;
    std::set<std::string> warnings_;
    std::map<std::pair<const Source*, std::string>, bool> is_picked_;
};

}  // namespace tilecost
