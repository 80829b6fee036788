#include <gmock/gmock.h>

#include "model/compiler/compile.hpp"
#include "model/cost/memory.hpp"
#include "model/cost/transfers.hpp"
#include "model/review/analysis.hpp"
#include "tests/support/random_frame.hpp"
#include "tests/support/small_frames.hpp"

namespace tilecost {
namespace {

using test::rgba8_1080p;
using test::small_frame;

Bill bill_of(const Frame& frame) {
    return price_shipped(frame).bill;
}

TEST(Price, OneStoreAt1080p) {
    const Frame frame = small_frame(R"({"name": "Draw", "color": ["Screen"]})");
    EXPECT_EQ(bill_of(frame).totals.store_bytes, 8'294'400);
    EXPECT_EQ(per_second(frame, 8'294'400), 497'664'000);
    const Frame wide =
        small_frame(R"({"name": "Draw", "color": ["Hdr"]})",
                    R"({"name": "Hdr", "format": "RGBA16F", "imported": true, "clear": true})");
    EXPECT_EQ(bill_of(wide).totals.total_bytes, 16'588'800);
}

TEST(Price, WriteAllSavesExactlyOneLoad) {
    const char* target = R"({"name": "Out", "format": "RGBA8", "imported": true})";
    const Totals write = bill_of(small_frame(R"({"name": "Blit", "color": ["Out"]})", target)).totals;
    const Totals all =
        bill_of(
            small_frame(R"({"name": "Blit", "color": [{"texture": "Out", "access": "write_all"}]})", target))
            .totals;
    EXPECT_EQ(write.load_bytes, rgba8_1080p);
    EXPECT_EQ(write.total_bytes - all.total_bytes, rgba8_1080p);
}

TEST(Price, FetchingThreeGBuffersSavesThreeStoresAndThreeSamples) {
    const std::string start = R"({"name": "GBuffer", "color": ["A", "B", "C"], "depth": "Depth"},
                                 {"name": "Lighting", "color": ["Screen"], )";
    const Bill sampled = bill_of(small_frame(start + R"("textures": ["A", "B", "C"]})"));
    const Bill fetched = bill_of(small_frame(start + R"("inputs": ["A", "B", "C"]})"));
    EXPECT_EQ(sampled.totals.store_bytes - fetched.totals.store_bytes, 3 * rgba8_1080p);
    EXPECT_EQ(sampled.totals.sample_bytes - fetched.totals.sample_bytes, 3 * rgba8_1080p);
    EXPECT_EQ(fetched.totals.total_bytes, rgba8_1080p);
    EXPECT_EQ(fetched.memory.memoryless_bytes, 33'177'600);
    EXPECT_EQ(fetched.memory.allocated_bytes, rgba8_1080p);
}

TEST(Price, MsaaResolvedOnTheTileAllocatesNoSamples) {
    const Bill bill = bill_of(small_frame(
        R"({"name": "Scene", "color": ["M"], "depth": "MD"}, {"name": "Show", "color": ["Screen"], "textures": ["M"]})",
        R"({"name": "M", "format": "RGBA8", "samples": 4}, {"name": "MD", "format": "D24S8", "samples": 4})"));
    EXPECT_EQ(bill.totals.resolve_bytes, rgba8_1080p);
    EXPECT_EQ(bill.memory.memoryless_bytes, 66'355'200);
    EXPECT_EQ(bill.memory.allocated_bytes, 2 * rgba8_1080p);
}

TEST(Price, SurfacesCountBlocksMipsLayersAndCoverage) {
    struct Case {
        const char* story;
        const char* texture;
        const char* use;
        Bytes bytes;
    };
    const std::vector<Case> cases = {
        {"17 x 17 blocks of 16 bytes", R"("format": "ASTC6x6", "size": [100, 100])", "", 4624},
        {"mip 3 of 100 x 4 is 12 x 1", R"("format": "RGBA8", "size": [100, 4], "mips": 4)", R"(, "mip": 3)",
         48},
        {"two mips", R"("format": "R8", "size": [8, 8], "mips": 4)", R"(, "mip": 1, "mip_count": 2)", 16 + 4},
        {"every face of a cube", R"("format": "R8", "size": [8, 8], "layers": 6)", "", 384},
        {"one face", R"("format": "R8", "size": [8, 8], "layers": 6)", R"(, "slice": 2)", 64},
        {"a third of 64 bytes, rounded", R"("format": "R8", "size": [8, 8])", R"(, "coverage": 0.3333)", 21},
        {"samples read by the shader", R"("format": "D32S8", "size": [8, 8], "samples": 2, "bind_ms": true)",
         "", 640},
    };
    for (const Case& c : cases) {
        const Frame frame = small_frame(
            std::string(R"({"name": "Read", "allow_culling": false, "textures": [{"texture": "T")") + c.use +
                "}]}",
            std::string(R"({"name": "T", "imported": true, )") + c.texture + "}");
        EXPECT_EQ(bill_of(frame).totals.sample_bytes, c.bytes) << c.story;
    }
}

TEST(Price, TheSavingSplitsIntoItsSteps) {
    const Analysis analysis = analyze(small_frame(R"(
        {"name": "Unread", "color": ["B"]}, {"name": "GBuffer", "color": ["A"], "depth": "Depth"},
        {"name": "Lighting", "color": ["Screen"], "inputs": ["A"]}, {"name": "UI", "color": ["Screen"]})"));
    // Before: B, A and Depth stored; A sampled; the screen stored, loaded and stored.
    EXPECT_EQ(analysis.before.bill.totals.total_bytes, 7 * rgba8_1080p);
    EXPECT_EQ(analysis.saving.culling_bytes, rgba8_1080p);
    EXPECT_EQ(analysis.saving.actions_bytes, rgba8_1080p);
    EXPECT_EQ(analysis.saving.merging_bytes, 4 * rgba8_1080p);
    EXPECT_EQ(analysis.saving.memoryless_bytes, 2 * rgba8_1080p);
}

TEST(Price, UnoptimizedMsaaResolvesOnlyTheVersionThatIsSampled) {
    const Frame frame = small_frame(
        R"({"name": "1", "color": ["M"]}, {"name": "2", "color": ["M"]}, {"name": "3", "color": ["Screen"], "textures": ["M"]})",
        R"({"name": "M", "format": "RGBA8", "samples": 4})");
    const Totals totals = price(frame, unoptimized_plan(frame)).totals;
    EXPECT_EQ(totals.load_bytes, 4 * rgba8_1080p);
    EXPECT_EQ(totals.store_bytes, 9 * rgba8_1080p);
    EXPECT_EQ(totals.resolve_bytes, rgba8_1080p);
}

TEST(Memory, ThePeakIsWhatIsAliveAtOnce) {
    const Memory memory = bill_of(small_frame(R"(
        {"name": "1", "color": ["A"]}, {"name": "2", "color": ["B"], "textures": ["A"]},
        {"name": "3", "color": ["C"], "textures": ["B"]}, {"name": "4", "color": ["Screen"], "textures": ["C"]})"))
                              .memory;
    EXPECT_EQ(memory.allocated_bytes, 4 * rgba8_1080p);
    EXPECT_EQ(memory.peak_bytes, 3 * rgba8_1080p);
    EXPECT_THAT(memory.alive_bytes.rows,
                testing::ElementsAre(2 * rgba8_1080p, 3 * rgba8_1080p, 3 * rgba8_1080p, 2 * rgba8_1080p));
}

TEST(Memory, GraphsAddTheirTrafficAndShareTheirImports) {
    const std::string camera =
        R"("textures": [{"name": "A", "format": "RGBA8"}, {"name": "Screen", "format": "RGBA8", "backbuffer": true}],
        "passes": [{"name": "Draw", "color": ["A"]}, {"name": "Show", "color": ["Screen"], "textures": ["A"]}]})";
    const Bill bill = bill_of(test::parse_frame(R"({"version": 1, "graphs": [{"name": "Base", )" + camera +
                                                R"(, {"name": "Overlay", )" + camera + "]}"));
    EXPECT_EQ(bill.totals.total_bytes, 2 * (4 * rgba8_1080p));
    EXPECT_EQ(bill.memory.allocated_bytes, 3 * rgba8_1080p);
    EXPECT_EQ(bill.memory.peak_bytes, 2 * rgba8_1080p);
}

TEST(Price, ASumPastTheRangeIsRefused) {
    Frame frame = small_frame(
        R"({"name": "Read", "allow_culling": false, "textures": [{"texture": "Huge", "coverage": 1000}]})",
        R"({"name": "Huge", "format": "RGBA32F", "size": [32768, 32768], "layers": 2048, "imported": true})");
    frame.passes.rows.resize(200, frame.passes.rows.front());
    EXPECT_THAT(test::refusal_of([&] { bill_of(frame); }), testing::HasSubstr("limit"));
}

template <class Rows>
Bytes sum_of_rows(const Rows& rows, Bytes Totals::*part) {
    Bytes sum = 0;
    for (const Totals& row : rows) sum += row.*part;
    return sum;
}

TEST(Price, PassRowsResourceRowsAndTransfersAllSumToTheTotals) {
    for (std::uint32_t seed = 0; seed < 200; ++seed) {
        const Analysis analysis = analyze(test::random_frame(seed, static_cast<Compiler>(seed % 3)));
        for (const Bill* bill : {&analysis.before.bill, &analysis.after.bill}) {
            const Totals& totals = bill->totals;
            Bytes transfers = 0;
            for (const Transfer& transfer : bill->transfers) transfers += transfer.factors.product();
            EXPECT_EQ(transfers, totals.total_bytes) << seed;
            EXPECT_EQ(totals.read_bytes + totals.write_bytes, totals.total_bytes) << seed;
            for (const auto part : {&Totals::load_bytes, &Totals::store_bytes, &Totals::resolve_bytes,
                                    &Totals::sample_bytes, &Totals::storage_bytes, &Totals::total_bytes}) {
                EXPECT_EQ(sum_of_rows(totals_by_pass(analysis.frame, *bill), part), totals.*part) << seed;
                EXPECT_EQ(sum_of_rows(totals_by_resource(analysis.frame, *bill), part), totals.*part) << seed;
            }
        }
    }
}

TEST(ReleasedPricing, TransfersAndMemoryCanBeAskedForApart) {
    const Frame frame = small_frame(R"({"name": "Draw", "color": ["A"], "set_globals": ["A"]},
        {"name": "Post", "color": ["Screen"], "use_all_globals": true})");
    const Plan plan = compile(frame);
    const Table<PassId, bool> live = live_passes(frame, plan);
    const std::vector<Transfer> transfers = list_transfers(frame, plan, live);
    // A is stored and read as a global, and the screen is stored.
    EXPECT_THAT(transfers, testing::AllOf(testing::SizeIs(3),
                                          testing::Each(testing::Field(&Transfer::bytes, rgba8_1080p))));
    EXPECT_EQ(count_memory(frame, plan, live, transfers).peak_bytes, 2 * rgba8_1080p);
}

}  // namespace
}  // namespace tilecost
