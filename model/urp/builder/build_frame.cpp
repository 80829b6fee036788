#include "model/urp/build_frame.hpp"

#include <algorithm>

#include "model/urp/builder/recording.hpp"
#include "model/urp/builder/remarks.hpp"

namespace tilecost::urp {
namespace {

/// The enabled base cameras, in rendering order.
std::vector<StackPlan> plan_stacks(const Settings& settings, const Gpu& gpu, const Switches& rules) {
    std::vector<std::optional<std::size_t>> order;
    if (settings.camera.enabled) order.emplace_back();
    for (std::size_t i = 0; i < settings.other_cameras.size(); ++i) {
        if (settings.other_cameras[i].camera.enabled) order.emplace_back(i);
    }
    if (order.empty())
        fail_settings("camera.m_Enabled", "No camera is enabled, so nothing is drawn.", "Enable a camera.");
    std::ranges::stable_sort(order, {}, [&](std::optional<std::size_t> other) {
        return (other ? settings.other_cameras[*other].camera : settings.camera).priority;
    });
    std::vector<StackPlan> stacks;
    stacks.reserve(order.size());
    for (const auto other : order) stacks.push_back(plan_stack(settings, gpu, rules, other));
    bool later_on_screen = false;
    for (auto stack = stacks.rbegin(); stack != stacks.rend(); ++stack) {
        stack->only_stack = stacks.size() == 1;
        stack->last_on_screen = !later_on_screen;
        later_on_screen = later_on_screen || !stack->to_texture();
    }
    return stacks;
}

/// The 2D renderer never goes back to letter A. This is the letter of an even frame; only a name depends on
/// it.
bool starts_on_letter_b(const StackPlan& stack, std::uint32_t eyes) {
    const auto swaps = std::ranges::count_if(
        stack.cameras, [](const CameraPlan& plan) { return plan.post && !plan.post_to_screen; });
    return stack.base().is_2d() && eyes == 1 && swaps % 2 == 1;
}

void record_stack(Frame& frame, const StackPlan& stack) {
    // URP skips a camera whose viewport holds no pixel.
    if (stack.pixel.width == 0 || stack.pixel.height == 0) return;
    const std::uint32_t eyes = stack.xr && stack.layers == 1 ? 2 : 1;
    bool on_letter_b = starts_on_letter_b(stack, eyes);
    for (std::uint32_t eye = 0; eye < eyes; ++eye) {
        if (!stack.base().is_2d()) on_letter_b = false;
        for (const CameraPlan& plan : stack.cameras) {
            Recording recording{stack, plan, Graph(frame, camera_name(stack.settings, plan)), on_letter_b,
                                eye};
            (plan.is_2d() ? record_2d : record_universal)(recording);
        }
    }
}

Frame record_frame(const Settings& settings, std::vector<Remark>* remarks) {
    const Gpu gpu = gpu_of(settings);
    const Switches rules(settings.version);
    const std::vector<StackPlan> stacks = plan_stacks(settings, gpu, rules);
    Frame frame;
    frame.name = settings.name;
    frame.resolution = settings.resolution;
    frame.fps = settings.fps;
    frame.compiler = settings.version == Version::Urp170 ? Compiler::Unity60 : Compiler::Unity65;
    frame.platform = gpu.platform;
    frame.tile_only =
        std::ranges::all_of(stacks, [](const StackPlan& stack) { return stack.base().allowed.tile_only; });
    frame.provenance = Provenance{.generated = true};
    frame.graphs.clear();
    frame.passes.rows.reserve(24);
    frame.resources.rows.reserve(24);
    for (const StackPlan& stack : stacks) record_stack(frame, stack);
    if (frame.graphs.empty()) {
        fail_settings("camera.m_NormalizedViewPortRect.width",
                      "No camera covers a pixel, so nothing is drawn.",
                      "Check the resolution and the camera's Viewport Rect.");
    }
    if (remarks != nullptr) *remarks = remarks_on(settings, stacks);
    return frame;
}

}  // namespace

Frame build_frame(const Settings& settings) {
    return record_frame(settings, nullptr);
}

Frame build_frame(const Settings& settings, std::vector<Remark>& remarks) {
    return record_frame(settings, &remarks);
}

Frame build_frame(const SourcedSettings& source) {
    try {
        std::vector<Remark> remarks;
        Frame frame = build_frame(source.settings, remarks);
        frame.file = source.file;
        frame.assumptions = source.assumptions;
        for (Remark& remark : remarks) frame.assumptions.push_back(std::move(remark.text));
        return frame;
    } catch (const SettingsFail& failure) {
        const Place* place = source.place_of(failure.path);
        throw SettingsFail(place != nullptr ? *place : Place{source.file, {}}, failure.path, failure.cause,
                           failure.fix);
    }
}

}  // namespace tilecost::urp
