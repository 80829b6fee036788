#include <gtest/gtest.h>

#include <algorithm>
#include <random>

#include "analyzer/importers/budget/baseline_file.hpp"
#include "model/review/gate/gate_frames.hpp"
#include "model/review/gate/remarks.hpp"
#include "model/review/gate/rises.hpp"
#include "reports/stored/baseline_json.hpp"
#include "tests/support/random_frame.hpp"

namespace tilecost {
namespace {

/// An export, an edit of it, and a budget that pins some of what was edited.
class PinnedCase {
  public:
    explicit PinnedCase(std::uint32_t seed)
        : random_(seed), was(test::random_frame(seed, Compiler::Unity65, 10)) {
        const Extent screen = any_of<Extent>({{1280, 720}, {2160, 1080}, {1024, 1024}});
        was.resolution = screen;
        if (random_() % 4 != 0) {
            was.origin = {{"source", "Unity player"}};
            for (Resource& texture : was.resources) {
                if (!texture.is_buffer) texture.size = extent_of(was, texture);
            }
        }
        now = was;
        for (auto edits = 1 + random_() % 2; edits > 0; --edits) edit(now);
        Budget& budget = budgets.budgets.emplace_back();
        budget.requirements = {{.rule = GateRule::MaxIncrease}};
        budget.what_if.resolution = any_of<Extent>({{640, 360}, {1600, 720}, {2064, 2208}, {3840, 2160}});
        if (random_() % 4 == 0) budget.what_if.msaa = 1;
        if (random_() % 4 == 0) budget.what_if.formats = {{any_colour(was).name, find_format("RGBA8")}};
        if (random_() % 4 == 0)
            budget.what_if.without = {was.passes.rows[random_() % was.passes.size()].name};
    }

    /// Through the baseline's file, as a team has it.
    [[nodiscard]] Verdict verdict() const {
        const std::string text =
            baseline_json(record_baseline(budgets, gate_frames(budgets, 0, {{"frame.json", was}}, {})));
        const Baseline baseline = read_baseline(JsonDocument(text, "baseline.json").root());
        std::vector<GateFrame> frames = gate_frames(budgets, 0, {{"frame.json", now}}, {}, {&baseline});
        std::vector<PricedFrame> old_sides = baseline_sides(baseline, budgets, frames);
        return judge(budgets, std::move(frames), std::move(old_sides), 0);
    }

  private:
    template <class Value>
    Value any_of(const std::vector<Value>& values) {
        return values[random_() % values.size()];
    }

    Resource& any_colour(Frame& frame) {
        for (;;) {
            Resource& texture = frame.resources.rows[random_() % frame.resources.size()];
            if (!texture.is_buffer && !texture.format->is_depth()) return texture;
        }
    }

    void edit(Frame& frame) {
        Resource& chosen = any_colour(frame);
        const Extent size = extent_of(frame, chosen);
        if (random_() % 3 == 0) {
            chosen.format = find_format(any_of<const char*>({"RGBA16F", "R8"}));
            return;
        }
        // Into and out of the screen's shape, with all that may be attached beside it.
        const Extent new_size = any_of<Extent>({{size.width * 2, size.height},
                                                {size.width + 7, size.height + 16},
                                                {2048, 2048},
                                                {4096, 2048},
                                                frame.resolution});
        const bool renames = random_() % 3 == 0;
        for (Resource& texture : frame.resources) {
            if (texture.is_buffer || extent_of(frame, texture) != size) continue;
            texture.size = new_size;
            if (renames) texture.name += " anew";
        }
    }

    std::mt19937 random_;

  public:
    Frame was;
    Frame now;
    BudgetFile budgets;
};

TEST(PinnedRise, AnEditThatRaisesAFramesOwnTrafficNeverPassesInSilence) {
    int rises = 0;
    int hidden = 0;
    for (std::uint32_t seed = 0; seed < 250; ++seed) {
        const PinnedCase c(seed);
        Verdict verdict;
        try {
            if (price_shipped(c.now).bill.totals.total_bytes <= price_shipped(c.was).bill.totals.total_bytes)
                continue;
            verdict = c.verdict();
        } catch (const InputError&) {
            continue;  // the compiler or the gate refuses it, which is not silence
        }
        ++rises;
        const FrameVerdict& frame = verdict.frames.front();
        EXPECT_FALSE(is_true_saving(frame)) << seed;
        if (frame.checks.front().broken()) continue;
        ++hidden;
        EXPECT_EQ(std::ranges::count(find_remarks(verdict, {}), RemarkKind::HiddenRise, &GateRemark::kind), 1)
            << seed;
        // A resolution alone never makes a fall of it.
        if (frame.gated.effects.size() == 1) {
            EXPECT_EQ(frame.diff.value().delta_bytes, 0) << seed;
        }
    }
    EXPECT_GT(rises, 60);
    EXPECT_GT(hidden, 0);
}

}  // namespace
}  // namespace tilecost
