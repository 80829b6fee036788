// Programs are made by chance, written as captures, imported and advised on. Each safe fix is then made in
// the program itself, and both are played as a GPU would, which shares no code with the importer or the
// advisor.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include <array>
#include <map>
#include <numeric>
#include <random>
#include <set>

#include "model/advice/advice.hpp"
#include "reports/wording/fixes/fix_wording.hpp"
#include "tests/analyzer/importers/capture/vulkan/capture_script.hpp"

namespace tilecost::test {
namespace {

// Images: 1 is the swapchain, 2 to 4 are colour.
constexpr int toy_depth = 5;
constexpr int toy_msaa = 6;

struct ToyTarget {
    int image = 0;
    LoadAction load{};
    StoreAction store{};
    int resolve = 0;
};

/// A render pass with one draw, or a command that clears `image` or resolves into it.
struct ToyStep {
    PassType type = PassType::Raster;
    int image = 0;
    std::vector<ToyTarget> targets;  ///< colours, then any depth
    bool tests = false;
    bool writes_depth = false;
    bool clears_first = false;
    bool left_half = false;
    int sampled = 0;
    int fetched = 0;  ///< one of its own colours
    bool removed = false;
};

struct ToyFrame {
    std::vector<ToyStep> steps;
    int read_by_unknown_call = 0;
    std::vector<int> shown;  ///< to the screen or a compositor
};

using ToyProgram = std::vector<ToyFrame>;

class ToyMaker {
  public:
    explicit ToyMaker(std::uint32_t seed) : random_(seed) {}

    ToyProgram make() {
        ToyFrame frame;
        for (int count = 1 + below(4); count > 0; --count) frame.steps.push_back(step());
        const bool is_headset = below(6) == 0;
        frame.steps.push_back(render_pass(is_headset ? 4 : 1));
        ToyStep& last = frame.steps.back();
        last.left_half = false;
        last.targets.front().store = StoreAction::Store;
        frame.shown = {last.targets.front().image};
        if (is_headset && last.targets.back().image == toy_depth) frame.shown.push_back(toy_depth);
        if (below(8) == 0) frame.read_by_unknown_call = 2 + below(4);
        ToyProgram program(4, frame);
        if (below(3) == 0) swap_histories(program[1]), swap_histories(program[3]);
        if (below(3) == 0) program[2 + static_cast<std::size_t>(below(2))].steps.front() = render_pass(4);
        return program;
    }

  private:
    int below(std::uint32_t bound) { return static_cast<int>(random_() % bound); }

    ToyTarget target(int image) {
        constexpr std::array loads{LoadAction::Load, LoadAction::Load, LoadAction::Clear, LoadAction::Clear,
                                   LoadAction::DontCare};
        return {image, loads.at(random_() % loads.size()),
                below(6) == 0 ? StoreAction::DontCare : StoreAction::Store};
    }

    ToyStep render_pass(int color) {
        ToyStep pass{.targets = {target(color)}, .clears_first = below(6) == 0, .left_half = below(6) == 0};
        const int second = 2 + below(3);
        if (color == toy_msaa) {
            pass.targets.front().resolve = below(2) == 0 ? second : 0;
        } else if (second != color && below(3) == 0) {
            pass.targets.push_back(target(second));
            if (below(3) == 0) pass.fetched = second;
        }
        if (color != toy_msaa && below(2) == 0) {
            pass.targets.push_back(target(toy_depth));
            pass.tests = below(4) > 0;
            pass.writes_depth = pass.tests && below(2) == 0;
        }
        const int sampled = 2 + below(5);
        const auto is_own = [&](const ToyTarget& own) {
            return own.image == sampled || own.resolve == sampled;
        };
        if (sampled != toy_msaa && pass.fetched == 0 && std::ranges::none_of(pass.targets, is_own))
            pass.sampled = sampled;
        return pass;
    }

    ToyStep step() {
        const int kind = below(10);
        if (kind < 2) return {kind == 0 ? PassType::Clear : PassType::Resolve, 2 + below(3)};
        return render_pass(kind < 4 ? toy_msaa : 2 + below(3));
    }

    static void swap_histories(ToyFrame& frame) {
        const auto swap = [](int& image) { image = image == 2 || image == 3 ? 5 - image : image; };
        for (ToyStep& step : frame.steps) {
            for (int* image : {&step.image, &step.sampled, &step.fetched}) swap(*image);
            for (ToyTarget& target : step.targets) swap(target.image), swap(target.resolve);
        }
    }

    std::mt19937 random_;
};

void record_render_pass(CaptureScript& script, const ToyStep& step) {
    script.command("vkCmdSetDepthTestEnable", fmt::format(R"({{"depthTestEnable": {:d}}})", step.tests));
    script.command("vkCmdSetDepthWriteEnable",
                   fmt::format(R"({{"depthWriteEnable": {:d}}})", step.writes_depth));
    script.command(
        "vkCmdPushDescriptorSet",
        fmt::format(
            R"({{"pipelineBindPoint": "VK_PIPELINE_BIND_POINT_GRAPHICS", "layout": 902, "set": 0, "pDescriptorWrites": [
                       {{"dstBinding": 0, "descriptorType": "VK_DESCRIPTOR_TYPE_{}", "pImageInfo": [{{"imageView": {}}}]}}]}})",
            step.fetched != 0 ? "INPUT_ATTACHMENT" : "SAMPLED_IMAGE",
            100 + (step.fetched + step.sampled != 0 ? step.fetched + step.sampled : 7)));
    std::vector<ScriptTarget> colors;
    ScriptTarget depth;
    for (const ToyTarget& target : step.targets) {
        const char* load = std::array{"LOAD", "CLEAR", "DONT_CARE"}.at(index_of(target.load));
        const char* store = target.store == StoreAction::Store ? "STORE" : "DONT_CARE";
        ScriptTarget& slot = target.image == toy_depth ? depth : colors.emplace_back();
        slot = {100 + target.image, load, store, target.resolve != 0 ? 100 + target.resolve : 0};
    }
    const int width = step.left_half ? 50 : 100;
    script.begin(colors, depth, {}, fmt::format(R"({{"renderArea": {{"extent": {{"width": {}}}}}}})", width));
    if (step.clears_first) {
        script.command(
            "vkCmdClearAttachments",
            fmt::format(R"({{"pAttachments": [{{"aspectMask": 1, "colorAttachment": 0}}], "pRects": [
            {{"rect": {{"offset": {{"x": 0, "y": 0}}, "extent": {{"width": {}, "height": 100}}}}, "baseArrayLayer": 0, "layerCount": 1}}]}})",
                        width));
    }
    script.draw().end();
}

std::string toy_capture(const ToyProgram& program) {
    CaptureScript script;
    script.image(2)
        .image(3)
        .image(4)
        .image(toy_depth, "D32_SFLOAT")
        .view(105, toy_depth, R"({"aspectMask": 2})");
    script.image(toy_msaa, "R8G8B8A8_UNORM", R"({"samples": "VK_SAMPLE_COUNT_4_BIT"})").image(7, "R8_UNORM");
    for (int image = 2; image <= toy_msaa; ++image) script.name(image, std::to_string(image));
    script.pipeline(10, R"({"pDynamicState": {"pDynamicStates": [1000267006, 1000267007]}})");
    for (const ToyFrame& frame : program) {
        script.command("vkCmdBindPipeline",
                       R"({"pipelineBindPoint": "VK_PIPELINE_BIND_POINT_GRAPHICS", "pipeline": 10})");
        for (const ToyStep& step : frame.steps) {
            if (step.type == PassType::Raster) record_render_pass(script, step);
            if (step.type == PassType::Clear) {
                script.command(
                    "vkCmdClearColorImage",
                    fmt::format(
                        R"({{"image": {}, "pRanges": [{{"aspectMask": 1, "levelCount": 1, "layerCount": 1}}]}})",
                        step.image));
            }
            if (step.type == PassType::Resolve) {
                script.command(
                    "vkCmdResolveImage",
                    fmt::format(
                        R"({{"srcImage": 6, "dstImage": {}, "pRegions": [{{"extent": {{"width": 100, "height": 100}}}}]}})",
                        step.image));
            }
        }
        if (frame.read_by_unknown_call != 0)
            script.command("vkCmdCopyImageToFutureEXT",
                           fmt::format(R"({{"srcImage": {}}})", frame.read_by_unknown_call));
        script.present();
    }
    return script.json_lines();
}

/// A hash of all that went into some pixels; 0 for undefined ones, and for what is made from those.
using ToyPixels = std::uint64_t;
using ToyImage = std::array<ToyPixels, 2>;  ///< its left and right half
using ToySightings = std::map<std::string, ToyPixels>;

class ToyGpu {
  public:
    ToySightings play(const ToyProgram& program) && {
        for (const ToyFrame& frame : program) {
            for (const ToyStep& step : frame.steps) {
                ++clock_;
                if (step.removed) continue;
                if (step.type == PassType::Clear) memory_[step.image] = {blank, blank};
                if (step.type == PassType::Resolve) memory_[step.image] = memory_[toy_msaa];
                if (step.type == PassType::Raster) render(step);
            }
            if (frame.read_by_unknown_call != 0) look("an unknown call", frame.read_by_unknown_call);
            for (const int image : frame.shown) look("the display", image);
        }
        return std::move(seen_);
    }

  private:
    static constexpr ToyPixels blank = 1;
    /// What a DONT_CARE load leaves: its program promises to draw over it.
    static constexpr ToyPixels covered = 2;

    static ToyPixels mix(ToyPixels a, ToyPixels b) {
        return a == 0 || b == 0 ? 0 : ((a * 0x9E3779B97F4A7C15) ^ (a >> 29) ^ (b * 0xC2B2AE3D27D4EB4F)) | 4;
    }

    ToyPixels note(const std::string& what, ToyPixels pixels) {
        return seen_[fmt::format("step {}: {}", clock_, what)] = pixels;
    }

    ToyPixels look(const char* who, int image) {
        const ToyPixels left = note(fmt::format("{} reads the left of {}", who, image), memory_[image][0]);
        return mix(left, note(fmt::format("{} reads the right of {}", who, image), memory_[image][1]));
    }

    void render(const ToyStep& step) {
        const ToyPixels sampled = step.sampled != 0 ? look("a shader", step.sampled) : blank;
        for (std::size_t half = 0; half < (step.left_half ? 1U : 2U); ++half) {
            std::map<int, ToyPixels> tile;
            for (const ToyTarget& target : step.targets) {
                tile[target.image] = target.load == LoadAction::Load    ? memory_[target.image][half]
                                     : target.load == LoadAction::Clear ? blank
                                                                        : covered;
            }
            // No draw covers depth before testing against it.
            if (tile.contains(toy_depth) && tile[toy_depth] == covered) tile[toy_depth] = 0;
            if (step.clears_first && !step.targets.empty() && step.targets.front().image != toy_depth)
                tile[step.targets.front().image] = blank;
            ToyPixels drawn = mix(clock_, sampled);
            if (step.tests)
                drawn = mix(drawn, note(fmt::format("the depth test of half {}", half), tile[toy_depth]));
            if (step.fetched != 0)
                drawn = mix(drawn, note(fmt::format("the fetch of half {}", half), tile[step.fetched]));
            for (const ToyTarget& target : step.targets) {
                const bool written = target.image != toy_depth || step.writes_depth;
                const ToyPixels result = written ? mix(tile[target.image], drawn) : tile[target.image];
                if (target.resolve != 0) memory_[target.resolve][half] = result;
                if (target.store != StoreAction::None || written)
                    memory_[target.image][half] = target.store == StoreAction::Store ? result : 0;
            }
        }
    }

    std::map<int, ToyImage> memory_;
    ToySightings seen_;
    ToyPixels clock_ = 0;
};

/// Does to the program what the words of a fix ask for.
struct ToyEditor {
    const Frame& frame;
    std::vector<ToyStep>& steps;

    [[nodiscard]] int image_of(ResourceId id) const {
        return frame.resources[id].backbuffer ? 1 : std::stoi(frame.resources[id].name);
    }

    template <class Visit>
    void with_target(PassId pass, ResourceId id, Visit visit) const {
        for (ToyTarget& target : steps.at(index_of(pass)).targets) {
            if (target.image == image_of(id)) visit(target);
        }
    }

    void operator()(const advice::edits::SetOps& edit) const {
        with_target(edit.pass, edit.view.resource, [&](ToyTarget& target) {
            target.load = edit.load.value_or(target.load);
            if (edit.store) target.store = stores_samples(*edit.store) ? StoreAction::Store : *edit.store;
        });
    }
    void operator()(const advice::edits::Detach& edit) const {
        ToyStep& step = steps.at(index_of(edit.pass));
        if (step.targets.front().image == image_of(edit.texture)) step.clears_first = false;
        std::erase_if(step.targets,
                      [&](const ToyTarget& target) { return target.image == image_of(edit.texture); });
    }
    void operator()(const advice::edits::ResolveInto& edit) const {
        with_target(edit.pass, edit.texture,
                    [&](ToyTarget& target) { target.resolve = image_of(edit.target.resource); });
    }
    void operator()(const advice::edits::Unresolve& edit) const {
        steps.at(index_of(edit.pass)).targets.front().resolve = 0;
    }
    void operator()(const advice::edits::Remove& edit) const { steps.at(index_of(edit.pass)).removed = true; }
    // These two only bring the declarations in line with the ops.
    void operator()(const advice::edits::Overwrite& /*edit*/) const {}
    void operator()(const advice::edits::Describe& /*edit*/) const {}
    template <class Edit>
    void operator()(const Edit& /*edit*/) const {
        ADD_FAILURE() << "a safe fix makes an edit that this test cannot play";
    }
};

void expect_same_sightings(ToyProgram program, const Frame& frame, const std::vector<const Fix*>& fixes) {
    const ToySightings before = ToyGpu().play(program);
    std::string words;
    for (const Fix* fix : fixes) {
        words += fix_text(frame, *fix) + "\n";
        for (const advice::Change& change : fix->changes) {
            for (const advice::edits::Edit& edit : change.edits)
                std::visit(ToyEditor{frame, program[1].steps}, edit);
        }
    }
    ToySightings after = ToyGpu().play(program);
    for (const auto& sighting : before) {
        if (sighting.second == 0) continue;
        ASSERT_EQ(after[sighting.first], sighting.second) << sighting.first << "\n" << words;
    }
}

TEST(SafeFixes, LeaveEveryReadAndTheScreenOfARandomProgramAsTheyWere) {
    std::set<FixKind> kinds;
    std::size_t safe_fixes = 0;
    std::vector<std::uint32_t> seeds(60);
    std::iota(seeds.begin(), seeds.end(), 0);
    // A later frame redraws half of an image, and samples all of it.
    seeds.push_back(898);
    for (const std::uint32_t seed : seeds) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        const ToyProgram program = ToyMaker(seed).make();
        const Frame frame = import_text(toy_capture(program), 2);
        ASSERT_EQ(frame.passes.size(), program[1].steps.size());
        const Advice advice = advise(frame, price_shipped(frame), Search::Quick);
        for (const Fix& fix : advice.fixes) {
            if (fix.safety != Safety::Safe) continue;
            expect_same_sightings(program, frame, {&fix});
            kinds.insert(fix.kind);
            ++safe_fixes;
        }
        std::vector<const Fix*> together;
        for (const std::size_t fix : advice.combined(Safety::Safe).fixes)
            together.push_back(&advice.fixes[fix]);
        expect_same_sightings(program, frame, together);
    }
    EXPECT_GE(kinds.size(), 4U);
    EXPECT_GE(safe_fixes, 50U);
}

}  // namespace
}  // namespace tilecost::test
