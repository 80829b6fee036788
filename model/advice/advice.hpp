#pragma once

#include <array>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "model/advice/change.hpp"
#include "model/cost/bill.hpp"

namespace tilecost {

/// One field of the Inspector to change, in its words.
struct SettingEdit {
    std::string key;        ///< its path in the table of URP's settings
    std::string label;      ///< "Opaque Texture"
    std::string place;      ///< "URP Asset > Rendering"
    std::string old_value;  ///< empty where the source does not show it
    std::string new_value;  ///< "Off", "0.75", "After Transparents"
    std::string file;       ///< empty where no file holds it
    std::uint32_t line = 0;
    std::string field;   ///< what stands under `place`: "Downscale", where the label is "Bloom Downscale"
    std::string remark;  ///< of a `rebuilt` fix: this setting's own part of its condition
};

/// Its ids are those of the frame that was advised on.
struct Fix {
    FixKind kind{};
    Safety safety{};
    /// One, or several where this is all fixes of its kind together. None where it is `rebuilt`.
    std::vector<advice::Change> changes;
    /// A frame, with this fix alone: the price of the frame minus that of the edited frame. Above 0.
    Bytes saving_bytes = 0;
    FixGroup group = FixGroup::OwnCode;
    /// Its place from 1 in reading order: by group, then free fixes, largest first, then by `visibility`.
    std::size_t rank = 0;
    /// A judgement of how much it shows: 0 not at all, 1 hardly, 2 on a close look, 3 plainly, 4 and up
    /// badly.
    int visibility = 0;
    std::vector<SettingEdit> settings;  ///< what to set, in the group `Setting`
    /// The frame that its settings give, where it was found by building the frame again.
    std::shared_ptr<const Frame> rebuilt;
    std::string
        condition;    ///< of a `rebuilt` fix, in sentences: what to check, what it costs, or why it is safe
    std::string aim;  ///< what several `settings` achieve together: "Draw straight to the screen"

    [[nodiscard]] bool is_whole_kind() const { return changes.size() > 1; }
    /// Only of a fix that has `changes`.
    [[nodiscard]] PassId pass() const { return changes.front().passes.front(); }
    [[nodiscard]] std::optional<ResourceId> resource() const {
        if (changes.empty()) return std::nullopt;
        const auto& resources = changes.front().resources;
        return resources.empty() ? std::nullopt : std::optional(resources.front());
    }
};

/// Fixes that were made together and priced as one frame. Savings overlap, so this is never a sum.
struct Combination {
    std::vector<std::size_t> fixes;  ///< ascending indices into `Advice::fixes`
    Bytes saving_bytes = 0;
};

struct Advice {
    Bytes total_bytes = 0;   ///< of the plan that ships, before any fix
    std::vector<Fix> fixes;  ///< largest saving first
    /// By the widest `Safety` accepted. A quick search leaves trade-offs out of the last.
    std::array<Combination, 3> combinations;
    std::size_t candidates = 0;
    std::size_t candidates_tried = 0;
    /// The work limit ended the search, so more may be avoidable. What is listed is still exact.
    bool cut_short = false;
    /// As `combinations` for `Safe` and `Check`, but with no fix in Unity's package.
    std::array<Combination, 2> own_combinations;

    [[nodiscard]] const Combination& combined(Safety accepted) const {
        return combinations.at(static_cast<std::size_t>(accepted));
    }
    /// What the frame can lose at no cost in quality: safe fixes and those to check, together.
    [[nodiscard]] Bytes avoidable_bytes() const { return combined(Safety::Check).saving_bytes; }
    /// The part of it that settings and the team's own code can save.
    [[nodiscard]] Bytes own_avoidable_bytes() const { return own_combinations.back().saving_bytes; }
};

/// Both count their work and never look at the clock. `Quick` is for reports that are not about fixes.
enum class Search : std::uint8_t { Quick, Full };

/// `shipped` is `price_shipped(frame)`.
Advice advise(const Frame& frame, const PricedPlan& shipped, Search search);

/// The same, with `setting_fixes` in place of the settings that the frame alone suggests. Each needs its
/// `safety`, `saving_bytes`, `visibility`, `settings`, `rebuilt` and `condition`. One with several settings
/// stands for them made together: a combination is the best such fix, if edits of the frame save no more.
Advice advise(const Frame& frame, const PricedPlan& shipped, Search search, std::vector<Fix> setting_fixes);

/// The single fixes of a group by `rank`.
std::vector<const Fix*> fixes_in_group(const Advice& advice, FixGroup group);

/// The other steps of the same trade-off on the same thing, mildest first.
std::vector<const Fix*> stronger_steps(const Advice& advice, const Fix& fix);

/// The first few to read, no two about the same thing: free fixes, then the mildest trade-offs. Drastic ones,
/// and those in Unity's package, only where there is no other.
std::vector<const Fix*> top_fixes(const Advice& advice, std::size_t count = 3);

/// The best fix that changes one of these passes or resources; a trade-off only if there is no other. Null if
/// there is none.
const Fix* best_fix_touching(const Advice& advice, std::span<const PassId> passes,
                             std::span<const ResourceId> resources);

Frame fixed_frame(const Frame& frame, const Fix& fix);
Frame fixed_frame(const Frame& frame, const Advice& advice, Safety accepted);

}  // namespace tilecost
