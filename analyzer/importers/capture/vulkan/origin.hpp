#pragma once

#include <map>
#include <string>
#include <vector>

#include "analyzer/importers/capture/labels.hpp"
#include "analyzer/importers/capture/value.hpp"
#include "model/frame/frame.hpp"

namespace tilecost::capture::vulkan {

/// Who made the capture. Nothing else about the machine is read, least of all its environment.
class Origin {
  public:
    std::string tool;

    void create_instance(Value args);
    void describe_device(Handle physical_device, Value name);
    void create_device(Value args);

    [[nodiscard]] std::vector<OriginEntry> entries() const;

  private:
    std::string application_;
    std::string engine_;
    std::map<Handle, std::string> device_names_;
    Handle device_ = 0;
};

}  // namespace tilecost::capture::vulkan
