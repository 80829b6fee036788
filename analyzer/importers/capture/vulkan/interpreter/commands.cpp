#include "analyzer/importers/capture/vulkan/interpreter/commands.hpp"

namespace tilecost::vulkan {
namespace {

/// In proportion to the memory that the command takes.
std::size_t weight_of(const Command& command, Value args) {
    const bool has_lists = std::holds_alternative<command::BeginPass>(command) ||
                           std::holds_alternative<command::PushSet>(command) ||
                           std::holds_alternative<command::ClearAttachments>(command) ||
                           std::holds_alternative<command::Transfer>(command) ||
                           std::holds_alternative<command::BeginLabel>(command);
    return has_lists ? args.weight() : 4;
}

}  // namespace

void CommandBuffers::allocate(Value args) {
    for (const Handle buffer : args["pCommandBuffers"].handles()) {
        pools_.add(args.info()["commandPool"].handle(), buffer);
    }
}

void CommandBuffers::begin(Value args) {
    const Handle buffer = args["commandBuffer"].number();
    forget(buffer);
    buffers_.add(buffer, {});
}

void CommandBuffers::forget(Handle buffer) {
    if (const Buffer* found = buffers_.find(buffer)) held_.refund(found->weight);
    buffers_.erase(buffer);
}

void CommandBuffers::free(Value args) {
    for (const Handle buffer : args["pCommandBuffers"].handles()) {
        pools_.remove(args["commandPool"].handle(), buffer);
        forget(buffer);
    }
}

void CommandBuffers::destroy_pool(Value args) {
    for (const Handle buffer : pools_.take(args["commandPool"].handle())) forget(buffer);
}

void CommandBuffers::record(Value args, Command command) {
    // A buffer whose beginning is missing stays unknown, so that submitting it is refused.
    Buffer* buffer = buffers_.find(args["commandBuffer"].number());
    if (buffer == nullptr) return;
    if (std::holds_alternative<command::Draw>(command) && !buffer->commands.empty()) {
        if (auto* run = std::get_if<command::Draw>(&buffer->commands.back())) {
            ++run->count;
            return;
        }
    }
    const std::size_t weight = weight_of(command, args);
    held_.spend(weight);
    buffer->weight += weight;
    buffer->commands.push_back(std::move(command));
}

}  // namespace tilecost::vulkan
