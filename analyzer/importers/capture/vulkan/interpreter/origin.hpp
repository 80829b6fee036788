#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "analyzer/importers/capture/value.hpp"
#include "model/frame/frame.hpp"

namespace tilecost::vulkan {

/// Text from a capture as valid UTF-8, trimmed, and cut to a length that suits a table.
std::string display_text(std::string_view text);

/// The same for a label or object name, without the ids and addresses that differ from run to run.
std::string stable_name(std::string_view text);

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

}  // namespace tilecost::vulkan
