#pragma once

#include <array>
#include <map>
#include <optional>
#include <vector>

#include "analyzer/importers/capture/vulkan/commands.hpp"

namespace tilecost::capture::vulkan {

/// What is bound while one command buffer plays. No buffer inherits another's.
class Bindings {
  public:
    Bindings(Objects& objects, Allowance& work) : objects_(objects), work_(work) {}

    void play(const command::BindPipeline& bind);
    void play(const command::BindSet& bind);
    void play(const command::PushSet& push);
    void play(const command::SetTests& set);
    void play(const command::SetDrawSetup& set);
    void play(const command::BindVertexBuffer& bind);
    void play(const command::BindIndexBuffer& bind);

    [[nodiscard]] TestBits tests() const;

    /// Adds what a draw or dispatch could use: the sets with images that its pipeline's layout declares.
    HiddenReads collect(std::uint32_t bind_point, std::vector<BoundSet>& bound);

    /// Adds a draw's counts and the area that it can reach.
    void note_draw(const command::Draw& draw, const std::vector<BoundSet>& sets, SubpassRun& subpass);

  private:
    struct SetBinding {
        Handle set = 0;
        std::optional<DescriptorSet> pushed;
    };
    struct Point {
        Pipeline pipeline;
        std::map<std::uint32_t, SetBinding> sets;
    };

    Objects& objects_;
    Allowance& work_;
    std::array<Point, bind_points> points_;
    TestBits dynamic_tests_ = all_tests;
    DrawSetup dynamic_setup_;
    std::map<std::uint32_t, command::BindVertexBuffer> vertex_buffers_;
    command::BindIndexBuffer index_buffer_;
    std::optional<VertexFetch> fetch_;  ///< until what it depends on changes
};

}  // namespace tilecost::capture::vulkan
