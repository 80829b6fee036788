#include <gtest/gtest.h>

#include <algorithm>

#include "model/compiler/compile.hpp"
#include "model/review/diff/diff.hpp"
#include "reports/stored/frame_json.hpp"
#include "reports/wording/changes/change_wording.hpp"
#include "tests/model/review/diff/random_edit.hpp"
#include "tests/support/random_frame.hpp"

namespace tilecost {
namespace {

constexpr std::uint32_t edited_frames = 400;

Frame frame_for_seed(std::uint32_t seed) {
    return test::random_frame(seed, static_cast<Compiler>(seed % 3), 16);
}

/// None if the compiler rejects the edited frame.
std::optional<Diff> diff_after(const Frame& frame, const std::vector<test::RandomEdit>& edits) {
    Frame edited = frame;
    for (const test::RandomEdit& edit : edits) edit.apply(edited);
    try {
        return diff_frames(frame, edited);
    } catch (const FrameRejected&) {
        return std::nullopt;
    }
}

std::vector<Bytes> sorted_without_zeros(std::vector<Bytes> amounts) {
    std::erase(amounts, 0);
    std::ranges::sort(amounts);
    return amounts;
}

void expect_exact_sums(const Diff& diff) {
    Bytes total = 0;
    for (const Change& change : diff.changes) {
        Bytes own = 0;
        for (const TransferChange& transfer : change.transfers) own += transfer.delta_bytes;
        EXPECT_EQ(own, change.delta_bytes);
        EXPECT_NE(change.kind, ChangeKind::Other);
        EXPECT_FALSE(change_text(diff, change, Units::Binary).empty());
        total += change.delta_bytes;
    }
    EXPECT_EQ(total, diff.bill(Side::New).totals.total_bytes - diff.bill(Side::Old).totals.total_bytes);
    EXPECT_EQ(total, diff.delta_bytes);
}

TEST(DiffOfRandomEdits, ASingleEditGetsAllTheBytes) {
    std::size_t with_bytes = 0;
    for (std::uint32_t seed = 0; seed < edited_frames; ++seed) {
        const Frame frame = frame_for_seed(seed);
        const test::RandomEdit edit = test::random_edit(frame, seed);
        const auto diff = diff_after(frame, {edit});
        if (!diff || diff->frame(Side::New) == frame) continue;
        SCOPED_TRACE(testing::Message() << "seed " << seed << ": " << edit.story);
        ASSERT_EQ(diff->changes.size(), 1U) << frame_json(frame);
        expect_exact_sums(*diff);
        if (!edit.subject.empty()) {
            EXPECT_EQ(change_subject(*diff, diff->changes.front()), edit.subject);
        }
        with_bytes += diff->delta_bytes != 0 ? 1 : 0;
    }
    EXPECT_GT(with_bytes, edited_frames / 5);
}

TEST(DiffOfRandomEdits, RenamingEverythingChangesNoBytes) {
    for (std::uint32_t seed = 0; seed < edited_frames / 2; ++seed) {
        const Frame frame = frame_for_seed(seed);
        Frame renamed = frame;
        for (Pass& pass : renamed.passes) pass.name.insert(0, seed % 4 == 0 ? "" : "New ");
        for (Resource& resource : renamed.resources) resource.name += seed % 4 == 1 ? "" : "'";
        for (const Change& change : diff_frames(frame, renamed).changes) {
            EXPECT_TRUE(change.kind == ChangeKind::PassRenamed || change.kind == ChangeKind::ResourceRenamed)
                << seed;
            EXPECT_TRUE(change.transfers.empty()) << seed;
        }
    }
}

/// Compiling each edit alone is the judge: where their prices add up, each should be charged its own. Not
/// always: edits can interact and still add up, and a move and an edit of one pass make one change.
TEST(DiffOfRandomEdits, IndependentEditsAreMostlyChargedTheirOwnPrice) {
    std::size_t judged = 0;
    std::size_t exact = 0;
    for (std::uint32_t seed = 0; seed < edited_frames; ++seed) {
        const Frame frame = frame_for_seed(seed);
        std::vector<test::RandomEdit> edits;
        std::vector<Bytes> alone;
        Bytes sum = 0;
        for (std::uint32_t attempt = 0; attempt < 6 && edits.size() < 3; ++attempt) {
            test::RandomEdit edit = test::random_edit(frame, seed * 8 + attempt);
            const auto diff = diff_after(frame, {edit});
            if (!diff || diff->changes.empty() ||
                std::ranges::count(edits, edit.subject, &test::RandomEdit::subject) > 0)
                continue;
            edits.push_back(std::move(edit));
            sum += alone.emplace_back(diff->delta_bytes);
        }
        const auto diff = diff_after(frame, edits);
        if (!diff) continue;
        expect_exact_sums(*diff);
        if (edits.size() < 2 || sum != diff->delta_bytes || sum == 0) continue;
        std::vector<Bytes> charged;
        for (const Change& change : diff->changes) charged.push_back(change.delta_bytes);
        ++judged;
        exact += sorted_without_zeros(charged) == sorted_without_zeros(alone) ? 1 : 0;
    }
    RecordProperty("judged", static_cast<int>(judged));
    RecordProperty("exact", static_cast<int>(exact));
    EXPECT_GT(judged, edited_frames / 5);
    EXPECT_GE(exact * 100, judged * 95) << exact << " of " << judged;
}

TEST(DiffOfRandomEdits, UnrelatedFramesStillAddUp) {
    for (std::uint32_t seed = 0; seed < edited_frames / 2; ++seed) {
        SCOPED_TRACE(seed);
        expect_exact_sums(diff_frames(frame_for_seed(seed), frame_for_seed(seed + 1 + seed % 3)));
    }
}

}  // namespace
}  // namespace tilecost
