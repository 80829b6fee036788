#include "analyzer/engine/export_source.hpp"

#include <string>
#include <utility>

#include "analyzer/importers/settings_file/settings_file.hpp"

namespace tilecost {
namespace {

class ExportSource : public Source {
  public:
    ExportSource(std::shared_ptr<const Source> frame, JsonValue settings) : frame_(std::move(frame)) {
        try {
            ran_with_ = std::make_shared<const urp::SourcedSettings>(read_settings(settings));
        } catch (const InputError& error) {
            // A newer URP may have a value that the table lacks. The frame itself is still whole.
            const std::string message = error.what();
            why_not_ = "The settings that it ran with are left out. " + message.substr(0, message.find('\n'));
        }
    }

    [[nodiscard]] std::string name() const override { return frame_->name(); }

    [[nodiscard]] Built build(const Overrides& overrides) const override {
        Built built = frame_->build(overrides);
        built.ran_with = ran_with_;
        if (!ran_with_) built.frame.assumptions.push_back(why_not_);
        return built;
    }

  private:
    std::shared_ptr<const Source> frame_;
    std::shared_ptr<const urp::SourcedSettings> ran_with_;
    std::string why_not_;
};

}  // namespace

std::shared_ptr<const Source> with_running_settings(std::shared_ptr<const Source> frame, JsonValue root) {
    const std::optional<JsonValue> settings = root.find("settings");
    if (!settings) return frame;
    return std::make_shared<ExportSource>(std::move(frame), *settings);
}

}  // namespace tilecost
