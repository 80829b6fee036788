#include "model/scenario/source.hpp"

#include "model/frame/validate.hpp"

namespace tilecost {
namespace {

class FrameSource : public Source {
  public:
    explicit FrameSource(Frame frame) : frame_(std::move(frame)) {}

    [[nodiscard]] std::string name() const override { return frame_.name; }

    [[nodiscard]] Built build(const Overrides& overrides) const override {
        Built built{frame_};
        built.effects = apply_overrides(built.frame, overrides);
        validate(built.frame);
        return built;
    }

  private:
    Frame frame_;
};

}  // namespace

std::shared_ptr<const Source> source_of(Frame frame) {
    return std::make_shared<FrameSource>(std::move(frame));
}

}  // namespace tilecost
