#include "analyzer/importers/capture/vulkan/origin.hpp"

namespace tilecost::capture::vulkan {
namespace {

constexpr std::size_t max_devices = 64;

}  // namespace

void Origin::create_instance(Value args) {
    // RenderDoc writes a structure of its own here.
    const Value own = args["InitParams"];
    const Value application = args.info()["pApplicationInfo"];
    application_ = display_text((own ? own["AppName"] : application["pApplicationName"]).text());
    engine_ = display_text((own ? own["EngineName"] : application["pEngineName"]).text());
}

void Origin::describe_device(Handle physical_device, Value name) {
    if (name && device_names_.size() < max_devices)
        device_names_[physical_device] = display_text(name.text());
}

void Origin::create_device(Value args) {
    device_ = args["physicalDevice"].handle();
}

std::vector<OriginEntry> Origin::entries() const {
    std::vector<OriginEntry> entries{{"api", "Vulkan"}, {"tool", tool}};
    auto device = device_names_.find(device_);
    if (device_names_.size() == 1) device = device_names_.begin();
    if (device != device_names_.end()) entries.push_back({"device", device->second});
    if (!application_.empty()) entries.push_back({"application", application_});
    if (!engine_.empty() && engine_ != application_) entries.push_back({"engine", engine_});
    return entries;
}

}  // namespace tilecost::capture::vulkan
