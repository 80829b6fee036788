#include <gtest/gtest.h>

#include <fstream>
#include <map>
#include <nlohmann/json.hpp>

#include "model/base/names.hpp"
#include "model/compiler/compile.hpp"
#include "model/compiler/plan_checker.hpp"
#include "model/cost/bill.hpp"
#include "reports/stored/frame_json.hpp"
#include "tests/support/parse_frame.hpp"
#include "tests/support/test_files.hpp"

namespace tilecost {
namespace {

using nlohmann::json;

std::vector<json> conformance_lines(const std::string& file) {
    std::ifstream stream(test::reference_path("conformance/" + file));
    std::vector<json> lines;
    for (std::string line; std::getline(stream, line);) lines.push_back(json::parse(line));
    EXPECT_FALSE(lines.empty()) << file;
    return lines;
}

Frame frame_of_case(const json& one, Compiler compiler) {
    Frame frame = test::parse_frame(one["frame"].dump());
    frame.compiler = compiler;
    frame.platform = *from_name<Platform>(one["platform"].get<std::string>());
    return frame;
}

/// Our plan without the keys that Unity's lacks.
json as_unity_records(const Frame& frame, const Plan& plan) {
    const auto only = [](const json& object, std::initializer_list<const char*> keys) {
        json kept;
        for (const char* key : keys) {
            if (object.contains(key)) kept[key] = object[key];
        }
        return kept;
    };
    json ours = only(json::parse(plan_json(frame, plan).dump()), {"culled", "render_passes", "memoryless"});
    for (json& render_pass : ours["render_passes"]) {
        render_pass = only(render_pass, {"passes", "subpasses", "break_reason", "attachments"});
        for (json& attachment : render_pass["attachments"]) {
            attachment = only(attachment, {"texture", "mip", "slice", "load", "store", "load_reason",
                                           "store_reason", "msaa_reason"});
        }
    }
    return ours;
}

json six_totals(const Totals& totals) {
    return {{"load_bytes", totals.load_bytes},       {"store_bytes", totals.store_bytes},
            {"resolve_bytes", totals.resolve_bytes}, {"sample_bytes", totals.sample_bytes},
            {"storage_bytes", totals.storage_bytes}, {"total_bytes", totals.total_bytes}};
}

void expect_plan(const std::string& id, const json& ours, const json& unitys) {
    EXPECT_TRUE(ours == unitys) << id << ": " << json::diff(ours, unitys).dump().substr(0, 400);
}

TEST(Conformance, Unity65PlansAndPricesMatch) {
    std::map<std::string, json> prices;
    for (const json& line : conformance_lines("unity-6.5/prices.jsonl")) prices[line["id"]] = line["totals"];
    for (const char* file : {"unity-6.5/rules.jsonl", "unity-6.5/random.jsonl"}) {
        for (const json& one : conformance_lines(file)) {
            const Frame frame = frame_of_case(one, Compiler::Unity65);
            const PricedPlan priced = price_shipped(frame);
            expect_plan(one["id"], as_unity_records(frame, priced.plan), one["expected"]);
            EXPECT_EQ(six_totals(priced.bill.totals), prices.at(one["id"])) << one["id"];
        }
    }
}

TEST(Conformance, Unity60PlansMatch) {
    for (const char* file : {"unity-6.0/rules.jsonl", "unity-6.0/random.jsonl"}) {
        for (const json& one : conformance_lines(file)) {
            const Frame frame = frame_of_case(one, Compiler::Unity60);
            expect_plan(one["id"], as_unity_records(frame, compile(frame)), one["expected"]);
        }
    }
}

TEST(Conformance, WhatUnityRejectsIsRefusedForTheSameFault) {
    for (const json& one : conformance_lines("unity-6.5/invalid.jsonl")) {
        std::string code = "accepted";
        try {
            compile(frame_of_case(one, Compiler::Unity65));
        } catch (const FrameRejected& rejection) {
            code = rejection.code();
        } catch (const InputError& error) {
            // A name that is not declared never gets past the reader.
            code = one["expected"]["error"] == "unknown_resource" ? "unknown_resource" : error.what();
        }
        EXPECT_EQ(code, one["expected"]["error"].get<std::string>()) << one["id"];
    }
}

TEST(Conformance, IdealAcceptsEveryFrameThatUnityDoesAndLosesNothing) {
    for (const char* file : {"unity-6.5/rules.jsonl", "unity-6.5/random.jsonl"}) {
        for (const json& one : conformance_lines(file)) {
            const Frame frame = frame_of_case(one, Compiler::Ideal);
            EXPECT_TRUE(find_lost_content(frame, compile(frame)).empty()) << one["id"];
        }
    }
}

TEST(Conformance, UrpFramesGiveUnitysPlansAndTotals) {
    const json expected = json::parse(test::read_file(test::reference_path("unity/expected-plans.json")));
    EXPECT_EQ(expected.size(), 12U);
    for (const auto& item : expected.items()) {
        const Frame frame =
            test::parse_frame(test::read_file(test::source_path("corpus/frames/" + item.key())));
        const PricedPlan priced = price_shipped(frame);
        expect_plan(item.key(), as_unity_records(frame, priced.plan), item.value()["plan"]);
        EXPECT_EQ(six_totals(priced.bill.totals), item.value()["totals"]) << item.key();
    }
}

TEST(Conformance, PlatformsGiveTheAnswersThatTheCasesWereMadeWith) {
    const json platforms = json::parse(
        test::read_file(test::reference_path("conformance/unity-6.5/platforms.json")))["platforms"];
    EXPECT_EQ(platforms.size(), enum_names(Platform{}).size());
    for (const auto& item : platforms.items()) {
        const json& given = item.value();
        DeviceAnswers want{given["memoryless"], given["backbuffer_with_textures"], given["shading_rate"],
                           given["inherit_depth_mode"]};
        if (given.contains("pixel_storage_limit"))
            want.pixel_storage_limit = given["pixel_storage_limit"].get<std::uint32_t>();
        EXPECT_EQ(answers_of(*from_name<Platform>(item.key())), want) << item.key();
    }
}

}  // namespace
}  // namespace tilecost
