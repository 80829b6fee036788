#include <gtest/gtest.h>

#include <map>
#include <set>
#include <tuple>

#include "model/base/names.hpp"
#include "model/compiler/compile.hpp"
#include "model/compiler/plan_checker.hpp"
#include "model/frame/globals.hpp"
#include "reports/stored/frame_json.hpp"
#include "reports/wording/fixes/fix_wording.hpp"
#include "tests/model/advice/advised.hpp"
#include "tests/support/parse_frame.hpp"
#include "tests/support/random_frame.hpp"

namespace tilecost {
namespace {

/// A second opinion on safety, apart from the advisor's own: each mip and layer holds the names of all passes
/// whose drawing shows in it. Passes must have unique names.
class History {
  public:
    using Cell = std::tuple<ResourceId, std::uint32_t, std::uint32_t>;
    using Sightings = std::map<std::pair<std::string, Cell>, std::string>;

    explicit History(const Frame& frame) : frame_(frame) {
        Globals globals(frame);
        const Table<PassId, bool> live = live_passes(frame, shipped_plan(frame));
        for (const PassId id : frame.passes.ids()) {
            const Pass& pass = frame.passes[id];
            const auto look = [&](const Cell& cell) {
                if (live[id]) live_reads[{pass.name, cell}] = content_[cell];
            };
            for (const ResourceId global : globals.read_by(pass)) each_cell({global, {}}, look);
            for_each_use(pass, [&](const Use& use, Role role) {
                const bool tests_depth = role == Role::Depth && reads(use.access) && use.full_screen != true;
                if (reads_explicitly(use.access) || tests_depth) each_cell(use.view(), look);
            });
            for_each_use(pass, [&](const Use& use, Role /*role*/) { draw(pass, use); });
        }
        for (const auto& [cell, content] : content_) {
            const Resource& resource = frame.resources[std::get<0>(cell)];
            if (resource.imported && resource.persistent != false && !content.empty())
                live_reads[{"", cell}] = content;
        }
    }

    Sightings live_reads;  ///< by reader; "" reads the imports after the frame

  private:
    template <class Visit>
    void each_cell(const View& view, Visit visit) const {
        const auto first_layer = static_cast<std::uint32_t>(std::max(view.range.slice, 0));
        for (std::uint32_t mip = 0; mip < view.range.mip_count; ++mip) {
            for (std::uint32_t layer = 0; layer < layers_in(frame_.resources[view.resource], view.range);
                 ++layer) {
                visit(Cell{view.resource, view.range.mip + mip, first_layer + layer});
            }
        }
    }

    void draw(const Pass& pass, const Use& use) {
        if (!writes(use.access)) return;
        const bool covers =
            use.access == Access::WriteAll || (use.access == Access::Write && use.full_screen == true);
        each_cell(use.view(), [&](const Cell& cell) {
            if (covers) content_[cell].clear();
            if (pass.type != PassType::Clear) content_[cell] += pass.name + ";";
        });
    }

    const Frame& frame_;
    std::map<Cell, std::string> content_;
};

void expect_same_content(const Frame& frame, const Frame& fixed) {
    const History before(frame);
    const History after(fixed);
    std::set<std::string> readers{""};
    for (const auto& [read, content] : after.live_reads) {
        readers.insert(read.first);
        const auto old = before.live_reads.find(read);
        ASSERT_NE(old, before.live_reads.end()) << read.first << " makes a new read";
        EXPECT_EQ(old->second, content) << "as read by " << read.first;
    }
    for (const auto& [read, content] : before.live_reads) {
        EXPECT_EQ(after.live_reads.contains(read), readers.contains(read.first))
            << read.first << " lost a read";
    }
    EXPECT_LE(find_lost_content(fixed, shipped_plan(fixed)).size(),
              find_lost_content(frame, shipped_plan(frame)).size());
}

/// Valid means that the file reader and the rule set both take it.
void expect_proved(const Frame& frame, const Frame& fixed, Safety safety, Bytes saving_bytes) {
    EXPECT_EQ(test::price_of(frame) - test::price_of(test::parse_frame(frame_json(fixed))), saving_bytes);
    if (safety == Safety::Safe) expect_same_content(frame, fixed);
    for (const ResourceId id : frame.resources.ids()) {
        if (frame.resources[id].persistent != true) continue;
        EXPECT_EQ(fixed.resources[id].discard, frame.resources[id].discard);
    }
}

TEST(AdviceProperties, EachFixIsValidSavesWhatItClaimsAndKeepsContentIfSafe) {
    constexpr std::uint32_t frames = 60;
    std::set<FixKind> kinds;
    int safe_fixes = 0;
    for (std::uint32_t seed = 0; seed < frames && !HasFailure(); ++seed) {
        Frame frame = test::random_frame(seed, static_cast<Compiler>(seed % 3), 16);
        for (const PassId id : frame.passes.ids()) frame.passes[id].name = "P" + std::to_string(index_of(id));
        SCOPED_TRACE("seed " + std::to_string(seed) + "\n" + frame_json(frame));
        const Advice advice = test::advised(frame);
        EXPECT_TRUE(std::ranges::is_sorted(advice.fixes, std::greater{}, &Fix::saving_bytes));
        for (const Fix& fix : advice.fixes) {
            const FixWords words = fix_words(frame, fix);
            SCOPED_TRACE(fix_text(words));
            EXPECT_FALSE(words.condition.empty());
            EXPECT_GT(fix.saving_bytes, 0);
            EXPECT_GE(advice.combined(fix.safety).saving_bytes, fix.saving_bytes);
            expect_proved(frame, fixed_frame(frame, fix), fix.safety, fix.saving_bytes);
            kinds.insert(fix.kind);
            safe_fixes += fix.safety == Safety::Safe ? 1 : 0;
        }
        for (const Safety accepted : {Safety::Safe, Safety::Check, Safety::TradeOff}) {
            SCOPED_TRACE(name_of(accepted));
            expect_proved(frame, fixed_frame(frame, advice, accepted), accepted,
                          advice.combined(accepted).saving_bytes);
        }
    }
    EXPECT_GE(kinds.size(), 10U);
    EXPECT_GE(safe_fixes, 20);
}

}  // namespace
}  // namespace tilecost
