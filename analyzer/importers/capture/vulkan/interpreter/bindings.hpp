#pragma once

#include <array>
#include <map>
#include <optional>
#include <unordered_set>
#include <vector>

#include "analyzer/importers/capture/vulkan/interpreter/objects.hpp"

namespace tilecost::vulkan {

/// The sets that one subpass or dispatch has bound, each once.
class BoundSets {
  public:
    void add(const BoundSet& set) {
        if (!set->empty() && seen_.insert(set.get()).second) sets_.push_back(set);
    }
    std::vector<BoundSet> take() {
        seen_ = {};
        return std::exchange(sets_, {});
    }

  private:
    std::unordered_set<const void*> seen_;
    std::vector<BoundSet> sets_;
};

/// What is bound while one command buffer plays. No buffer inherits another's.
class Bindings {
  public:
    Bindings(Objects& objects, Allowance& work) : objects_(objects), work_(work) {}

    void play(const command::BindPipeline& bind);
    void play(const command::BindSet& bind);
    void play(const command::PushSet& push);
    void play(const command::SetTests& set);

    [[nodiscard]] TestBits tests() const;

    /// Adds what a draw or dispatch could use: the sets that its pipeline's layout declares.
    HiddenReads collect(std::uint32_t bind_point, BoundSets& bound);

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
};

}  // namespace tilecost::vulkan
