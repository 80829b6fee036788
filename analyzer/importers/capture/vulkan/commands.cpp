#include "analyzer/importers/capture/vulkan/commands.hpp"

namespace tilecost::capture::vulkan {
namespace {

/// In proportion to the memory that the command takes.
std::size_t weight_of(const AnyCommand& command, CallValue args) {
    const bool has_lists = std::holds_alternative<command::BeginPass>(command) ||
                           std::holds_alternative<command::PushSet>(command) ||
                           std::holds_alternative<command::ClearAttachments>(command) ||
                           std::holds_alternative<command::MovePixels>(command) ||
                           std::holds_alternative<command::BeginLabel>(command);
    if (const auto* set = std::get_if<command::SetDrawSetup>(&command))
        return set->setup->vertex_input ? 8 + set->setup->vertex_input->attributes.size() : 8;
    return has_lists ? args.weight() : 4;
}

}  // namespace

void CommandBuffers::allocate(CallValue args) {
    pools_.add(args.info()["commandPool"].handle(), args["pCommandBuffers"].handles());
}

void CommandBuffers::begin(CallValue args) {
    const Handle buffer = args["commandBuffer"].number();
    forget(buffer);
    buffers_.add(buffer, {});
}

void CommandBuffers::forget(Handle buffer) {
    if (const Buffer* found = buffers_.find(buffer)) held_.refund(found->weight);
    buffers_.erase(buffer);
}

void CommandBuffers::free(CallValue args) {
    for (const Handle buffer : args["pCommandBuffers"].handles()) {
        pools_.remove(args["commandPool"].handle(), buffer);
        forget(buffer);
    }
}

void CommandBuffers::destroy_pool(CallValue args) {
    for (const Handle buffer : pools_.take(args["commandPool"].handle())) forget(buffer);
}

void CommandBuffers::record(CallValue args, AnyCommand&& command) {
    // A buffer whose beginning is missing stays unknown, so that submitting it is refused.
    Buffer* buffer = buffers_.find(args["commandBuffer"].number());
    if (buffer == nullptr) return;
    if (const auto* draw = std::get_if<command::Draw>(&command);
        draw != nullptr && !buffer->commands.empty()) {
        auto* run = std::get_if<command::Draw>(&buffer->commands.back());
        if (run != nullptr && run->call == draw->call && run->repeats < unused) {
            ++run->repeats;
            return;
        }
    }
    const std::size_t weight = weight_of(command, args);
    held_.spend(weight);
    buffer->weight += weight;
    buffer->commands.push_back(std::move(command));
}

}  // namespace tilecost::capture::vulkan
