#include "analyzer/importers/calibration/calibration_table.hpp"

#include <gmock/gmock.h>

#include "tests/support/parse_frame.hpp"

namespace tilecost {
namespace {

CalibrationTable read_counters(std::string_view text, Units units = Units::Decimal) {
    return read_calibration_table(text, "t.csv", units);
}

TEST(CalibrationTable, ReadsTheSameCaptureHoweverItWasSaved) {
    const std::vector<std::pair<const char*, const char*>> cases = {
        {"plain", "frame,read (MB/s),write (MB/s),fps\na/森.json,1234.5,600,50\n"},
        {"Excel's CSV UTF-8",
         "\xEF\xBB\xBF"
         "Frame,Read MB/s,Write MB/s,FPS\r\na\\森.json,\"1,234.5\",600,50\r\n,,,\r\n"},
        {"a German sheet", "sep=;\nframe;read (MB/s);write (MB/s);fps\na/森.json;1.234,5;600;50,000\n"},
        {"a French sheet", "frame;read (MB/s);write (MB/s);fps\na/森.json;1\u202F234,5;600;50\n"},
        {"tabs, a title and a comment",
         "March, phone 2\r\rframe\tread\twrite\tunit\tframe rate\r# warm\ra/森.json\t1234.5\t600\tMB/s\t50"},
        {"units in the cells", "file, reads, writes\n a/森.json , 24.69 MB/frame, 12000 kB per frame\n"},
        {"a profiler's names",
         "frame,Read Total (Bytes/sec),Write Total (Bytes/sec),fps\na/森.json,1.2345E+09,\"600,000,000\",50 "
         "fps\n"},
        {"a name that holds Bytes",
         "frame,External Read Bytes (MB/s),External Write Bytes (MB/s),fps\na/森.json,1234.5,600,50\n"},
        {"split camel case", "Frame,Read M B/S,Write M B/S,Fps\na/森.json,1234.5,600,50\n"},
        {"Xcode's names",
         "frame,unit,Bytes Read From Device Memory,Bytes Written To Device "
         "Memory\na/森.json,B/frame,24690000,12000000\n"},
        {"snake case",
         "write_bytes_per_frame,read_bytes_per_frame,frame_file\n12000000,24690000,a/森.json\n"},
        {"full-width", "ｆｒａｍｅ,read（ＭＢ／ｓ）,write (MB/s),fps\na/森.json　,１２３４．５,６００,50\n"},
        {"a note of two lines",
         "frame,note,read MB/frame,write MB/frame\na/森.json,\"a, \"\"b\"\"\nc\",24.690,12\n"},
    };
    for (const auto& [story, text] : cases) {
        const CalibrationTable table = read_counters(text);
        ASSERT_EQ(table.captures.size(), 1U) << story;
        EXPECT_EQ(table.captures[0].frame, "a/森.json") << story;
        EXPECT_EQ(table.captures[0].read_bytes, 24'690'000) << story;
        EXPECT_EQ(table.captures[0].write_bytes, 12'000'000) << story;
    }
}

TEST(CalibrationTable, BitsAreNeverTakenForBytes) {
    for (const char* text : {"frame,read (Mb/s),fps\na,1,60", "frame,read,unit,fps\na,1,Gbps,60",
                             "frame,read,fps\na,1 Mib/s,60", "frame,read (Mbit/s),fps\na,1,60"}) {
        EXPECT_THAT(test::refusal_of([&] { read_counters(text); }), testing::HasSubstr("counts bits"))
            << text;
    }
    EXPECT_EQ(read_counters("frame,read (mb/s),fps\na,60,60").captures[0].read_bytes, 1'000'000);
}

TEST(CalibrationTable, EachRowHasItsOwnSceneFrameRateAndCompression) {
    const CalibrationTable table = read_counters(
        "frame,scene,read,write,unit,fps,compression,who\n"
        "a,Wood,60,n/a,MB/s,60,OFF,\n"
        "b,Town,,60,MiB/s,30,,\n");
    ASSERT_EQ(table.captures.size(), 2U);
    EXPECT_EQ(table.captures[0].read_bytes, 1'000'000);
    EXPECT_EQ(table.captures[0].write_bytes, std::nullopt);
    EXPECT_EQ(table.captures[0].compression, Compression::None);
    EXPECT_EQ(table.captures[1].scene, "Town");
    EXPECT_EQ(table.captures[1].write_bytes, 2'097'152);
    EXPECT_EQ(table.captures[1].compression, Compression::Lossless);
    EXPECT_THAT(table.ignored_columns, testing::ElementsAre("who"));
    EXPECT_EQ(read_counters("frame,read\na,1 MB/frame", Units::Binary).captures[0].read_bytes, 1'048'576);
}

TEST(CalibrationTable, ASceneIsTheSameInAnyLetterCaseOrSpacing) {
    const CalibrationTable table =
        read_counters("frame,scene,read MB/frame\na,Old Town,1\nb,old\u00A0town,2\n");
    EXPECT_EQ(table.captures.at(1).scene, "Old Town");
}

TEST(CalibrationTable, RefusesRatherThanGuesses) {
    const std::vector<std::pair<std::string, std::string>> cases = {
        {"", "t.csv: No row has the headings"},
        {"frame,read\n\x90\x58,1", "t.csv: This file is not UTF-8"},
        {"frame,read MB/frame\n", "t.csv:1:1: The table has 0 captures"},
        {"frame;read MB/frame\n森;1.234", "t.csv:2:3: \"1.234\" could hold a decimal mark or a thousands"},
        {"frame,read MB/frame\na,\"1,234\"", "t.csv:2:3: \"1,234\" could hold"},
        {"frame,read MB/frame\na,12,5", "t.csv:2:6: This row has more cells"},
        {"frame,read MB/frame,write MB/frame\na,12", "t.csv:2:3: This row ends before its \"write\""},
        {"frame,read MB/frame\na,1 2", "t.csv:2:3: \"1 2\" is not a number"},
        {"frame,read MB/frame\na,-4", "t.csv:2:3: \"-4\" is not a number of 0 or more"},
        {"frame,read MB/frame\na,#DIV/0!", "t.csv:2:3: \"#DIV/0!\" is not a number"},
        {"frame,read MB/frame\na,12%", "t.csv:2:3: \"12%\" has no unit of traffic"},
        {"frame,read MB/frame\na,12 beats", "t.csv:2:3: \"12 beats\" has no unit of traffic"},
        {"frame,read\na,12", "t.csv:2:3: This counter has no unit"},
        {"frame,read_bytes\na,12", "t.csv:2:3: Nothing says whether this counter is per frame"},
        {"frame,read MB/s\na,12", "t.csv:2:3: This counter is per second, but the row has no fps"},
        {"frame,read MB/s,fps\na,12,0", "t.csv:2:6: \"0\" is not a frame rate"},
        {"frame,scene,read MB/frame\na,,12", "t.csv:2:1: This row has no \"scene\""},
        {"frame,read MB/frame,compresion\na,12,none", "t.csv:1:21: There is no column \"compresion\""},
        {"frame,read MB/frame,Texture Read\na,12,3", "t.csv:1:21: Both"},
        {"frame,read MB/frame\n\"a,12\nb,13", "t.csv:2:1: This quote is never closed"},
    };
    for (const auto& c : cases)
        EXPECT_THAT(test::refusal_of([&] { read_counters(c.first); }), testing::StartsWith(c.second));
}

}  // namespace
}  // namespace tilecost
