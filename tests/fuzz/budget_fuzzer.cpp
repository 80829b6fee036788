#include <cstdint>

#include "analyzer/importers/budget/budget_file.hpp"
#include "analyzer/importers/frame_file/frame_file.hpp"
#include "model/review/gate/gate_frames.hpp"
#include "reports/commands/gate/gate_report.hpp"
#include "reports/printers/printers.hpp"

namespace {

/// Every budget judges this frame, whatever its "frames" say, so that no file is opened.
constexpr std::string_view fuzzed_budgets_frame = R"({"version": 1, "origin": {"date": "1970-01-01"},
 "textures": [{"name": "Color", "format": "RGBA8", "samples": "msaa", "camera_target": true},
              {"name": "Depth", "format": "D24S8", "samples": "msaa"},
              {"name": "Screen", "format": "RGBA8", "backbuffer": true}],
 "passes": [{"name": "Opaque", "color": ["Color"], "depth": "Depth"},
            {"name": "Outline", "type": "compute", "allow_culling": false, "source": "Outline.cs:4"},
            {"name": "Transparent", "color": ["Color"], "depth": "Depth"},
            {"name": "Post", "color": ["Screen"], "textures": ["Color"]}]})";

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace tilecost;
    static const Frame frame = read_frame_text(fuzzed_budgets_frame, "frame.json");
    try {
        const JsonDocument document({reinterpret_cast<const char*>(data), size}, "fuzz.json");
        const BudgetFile budgets = read_budget_file(MemoryFiles(), document.root());
        std::vector<GateFrame> frames;
        std::vector<PricedFrame> old_sides;
        for (std::size_t i = 0; i < budgets.budgets.size(); ++i) {
            frames.push_back(gate_frames(budgets, i, {{"frame.json", frame}}, {}).front());
            old_sides.push_back({frame, price_shipped(frame)});
        }
        const GateReport report{.verdict = judge(budgets, std::move(frames), std::move(old_sides), 10)};
        for (const auto print : {gate_json, gate_sarif, gate_junit, github_annotations}) print(report);
        to_text(report_of(report, Output::Text));
        to_markdown(report_of(report, Output::Markdown));
        gate_csv(report);
        to_markdown(report_of(report, Output::Markdown));
    } catch (const InputError&) {
        return 0;
    }
    return 0;
}
