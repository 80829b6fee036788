#include "reports/printers/json_writer.hpp"

#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

namespace tilecost {
namespace {

TEST(JsonWriter, PutsEachFlatRowOnOneLine) {
    JsonWriter writer;
    writer.members(Json::parse(R"({"size": [1, 2], "none": {}, "totals": {"bytes": 3}})"));
    writer.open_array("rows");
    writer.element(
        JsonRow().text("name", "a\"\n\xff").whole("by", std::optional<int>()).decimal("share", 0.5));
    writer.element(JsonRow().flag("culled", true).whole("bytes", -1));
    EXPECT_EQ(writer.finish(), R"({
  "size": [1, 2],
  "none": {},
  "totals": {"bytes": 3},
  "rows": [
    {"name": "a\"\n�", "by": null, "share": 0.5},
    {"culled": true, "bytes": -1}
  ]
}
)");
}

TEST(JsonWriter, OpensUpARowOnlyIfItIsNestedAndTooLong) {
    const std::string name(240, 'a');
    const Json rows = {
        {{"fps", 60.0}, {"uses", {{{"mip", 1}}}}}, {{"name", name}}, {{"name", name}, {"size", {1, 2}}}};
    EXPECT_EQ(json_text({{"rows", rows}}), R"({
  "rows": [
    {"fps": 60, "uses": [{"mip": 1}]},
    {"name": ")" + name + R"("},
    {
      "name": ")" + name + R"(",
      "size": [1, 2]
    }
  ]
}
)");
}

TEST(JsonWriter, NestedValuesReadBackTheSame) {
    const Json value = Json::parse(R"({"runs": [{"results": [{"a": [[{"b": "{"}], []]}]}], "last": "["})");
    EXPECT_EQ(Json::parse(json_text(value)), value);
}

}  // namespace
}  // namespace tilecost
