#include <gtest/gtest.h>

#include "reports/wording/findings.hpp"
#include "reports/wording/fixes/change_phrases.hpp"
#include "reports/wording/phrases.hpp"
#include "tests/support/small_frames.hpp"

namespace tilecost {
namespace {

TEST(Amounts, One1080pSurface) {
    EXPECT_EQ(size_text(8'294'400, Units::Binary), "7.9 MB");
    EXPECT_EQ(size_text(8'294'400, Units::Decimal), "8.3 MB");
    EXPECT_EQ(rate_text(497'664'000, Units::Binary), "475 MB/s");
    EXPECT_EQ(rate_change_text(4 * Bytes{497'664'000}, Units::Binary), "+1.85 GB/s");
    EXPECT_EQ(size_change_text(-2048, Units::Binary), "-2.0 KB");
    EXPECT_EQ(grouped_digits(-294'400), "-294,400");
}

TEST(Reasons, EachTransferNamesItsMultiplicationAndItsCause) {
    const Frame frame = test::small_frame(
        R"({"name": "Opaques", "depth": "M"}, {"name": "Copy Depth", "color": ["Screen"], "textures": ["M"]})",
        R"({"name": "M", "format": "D24S8", "samples": 4, "bind_ms": true})");
    const PricedPlan priced = price_shipped(frame);
    const std::vector<Transfer>& transfers = priced.bill.transfers;
    ASSERT_EQ(transfers.size(), 3U);
    EXPECT_EQ(factors_text(frame, transfers[0]), "1920x1080 x 4 B x 4 samples");
    EXPECT_EQ(transfer_cause_text(frame, transfers[0]), "stored because Copy Depth samples it");
    EXPECT_EQ(transfer_cause_text(frame, transfers[1]), "sampled from memory; Opaques wrote it");
    EXPECT_EQ(transfer_cause_text(frame, transfers[2]), "stored because it goes to the screen");
    EXPECT_EQ(break_text(frame, priced.plan.render_passes[0]),
              "Copy Depth draws with a sample count of 1, not 4");
}

TEST(FixPhrases, EveryMethodHasItsOwnRow) {
    using advice::Method;
    for (std::size_t i = 0; i <= index_of(Method::Redraw); ++i) {
        const auto method = static_cast<Method>(i);
        EXPECT_EQ(advice::phrases_of(method).method, method == Method::SkipLoad ? Method::Overwrite : method);
    }
}

}  // namespace
}  // namespace tilecost
