#include <benchmark/benchmark.h>

#include "bench/generated_frames.hpp"
#include "model/compiler/compile.hpp"
#include "model/compiler/load_store.hpp"
#include "model/compiler/memoryless.hpp"
#include "model/compiler/merging.hpp"
#include "model/review/analysis.hpp"

namespace tilecost::bench {
namespace {

using FrameShape = Frame (*)(std::size_t);

/// A frame and the result of each phase, so that any one phase can be timed alone.
struct CompiledPhases {
    explicit CompiledPhases(Frame declared) : frame(std::move(declared)) {
        decide_actions_by_lifetime(schedule, merged);
    }

    Frame frame;
    compiler::Rules rules = compiler::rules_for(frame, answers_of(frame.platform));
    compiler::Versions versions = build_versions(frame, rules);
    compiler::Survivors survivors = cull(frame, rules, versions);
    std::vector<compiler::MergedPass> merged = merge(frame, rules, versions, survivors);
    compiler::Lifetimes lifetimes{rules, versions, survivors};
    compiler::Schedule schedule{frame, rules, versions, survivors, lifetimes};
    Plan plan = compile(frame);
};

template <class Phase>
void register_phase(const std::string& name, Phase phase, Compiler rules = Compiler::Unity65) {
    const std::array<std::pair<const char*, FrameShape>, 3> shapes = {
        {{"/mixed", mixed_frame},
         {"/one_render_pass", one_render_pass_frame},
         {"/many_globals", many_globals_frame}}};
    for (const auto& shape : shapes) {
        const auto run = [phase, rules, make = shape.second](benchmark::State& state) {
            CompiledPhases phases(make(static_cast<std::size_t>(state.range(0))));
            phases.frame.compiler = rules;
            for ([[maybe_unused]] auto turn : state) benchmark::DoNotOptimize(phase(phases));
            state.SetComplexityN(state.range(0));
        };
        benchmark::RegisterBenchmark((name + shape.first).c_str(), run)
            ->RangeMultiplier(10)
            ->Range(100, 100'000)
            ->Unit(benchmark::kMicrosecond)
            ->Complexity();
    }
}

[[maybe_unused]] const bool phases_are_registered = [] {
    register_phase("Versions", [](CompiledPhases& p) { return build_versions(p.frame, p.rules); });
    register_phase("Culling", [](CompiledPhases& p) { return cull(p.frame, p.rules, p.versions); });
    register_phase("Merging",
                   [](CompiledPhases& p) { return merge(p.frame, p.rules, p.versions, p.survivors); });
    register_phase("Lifetimes",
                   [](CompiledPhases& p) { return compiler::Lifetimes(p.rules, p.versions, p.survivors); });
    register_phase("Memoryless", [](CompiledPhases& p) { return find_memoryless(p.schedule, p.merged); });
    register_phase("LoadStore", [](CompiledPhases& p) {
        for (compiler::MergedPass& render_pass : p.merged) render_pass.plan.attachments.clear();
        decide_actions_by_lifetime(p.schedule, p.merged);
        return p.merged.data();
    });
    register_phase("Price", [](CompiledPhases& p) { return price(p.frame, p.plan); });
    register_phase("PlanChecker", [](CompiledPhases& p) { return find_lost_content(p.frame, p.plan); });
    register_phase("CompileAndPrice", [](CompiledPhases& p) { return price_shipped(p.frame); });
    register_phase(
        "CompileAndPriceIdeal", [](CompiledPhases& p) { return price_shipped(p.frame); }, Compiler::Ideal);
    register_phase("Analyze", [](CompiledPhases& p) { return analyze(p.frame); });
    return true;
}();

/// The frames for which Unity's own times are known.
void AgainstUnity(benchmark::State& state) {
    Frame frame = checked_in_frame("bench/frames/mixed-" + std::to_string(state.range(0)) + ".json");
    // Unity's times are from a release build. With memoryless textures, its development build refuses this
    // one.
    if (state.range(0) == 1000) frame.platform = Platform::Desktop;
    for ([[maybe_unused]] auto turn : state) benchmark::DoNotOptimize(price_shipped(frame));
}
BENCHMARK(AgainstUnity)->Arg(30)->Arg(100)->Arg(1000)->Unit(benchmark::kMicrosecond);

void analyze_chain_of_globals(benchmark::State& state) {
    Frame frame;
    for (std::int64_t i = 0; i < state.range(0); ++i) {
        const ResourceId texture = frame.resources.add(
            {.name = "T" + std::to_string(i), .format = find_format("RGBA8"), .size = Extent{64, 64}});
        frame.passes.add({.color = {{texture, Access::Write}},
                          .set_globals = {{texture}},
                          .use_all_globals = true,
                          .allow_culling = false});
    }
    for ([[maybe_unused]] const auto iteration : state) benchmark::DoNotOptimize(analyze(frame));
}
BENCHMARK(analyze_chain_of_globals)->Arg(400)->Arg(4'000)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace tilecost::bench
