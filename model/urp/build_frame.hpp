#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "model/frame/frame.hpp"
#include "model/urp/sourced_settings.hpp"

namespace tilecost::urp {

/// URP itself fails on these settings and draws nothing, so there is no price.
class SettingsFail : public InputError {
  public:
    SettingsFail(const Place& place, std::string at_path, std::string sentence, std::string way_on)
        : InputError(place, sentence, way_on),
          path(std::move(at_path)),
          cause(std::move(sentence)),
          fix(std::move(way_on)) {}
    std::string path;  ///< of the setting to look at first
    std::string cause;
    std::string fix;
};

/// A setting that URP ignores, or does not follow as it stands.
struct Remark {
    std::string path;
    std::string text;  ///< a sentence in the Inspector's words
    bool operator==(const Remark&) const = default;
};

/// The frame that URP records: a graph for each camera, in rendering order. Throws SettingsFail.
Frame build_frame(const Settings& settings);
Frame build_frame(const Settings& settings, std::vector<Remark>& remarks);

/// With `file` set, the source's assumptions and the remarks in `assumptions`, and a failure at its line.
Frame build_frame(const SourcedSettings& source);

}  // namespace tilecost::urp
