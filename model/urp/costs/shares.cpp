#include "model/urp/costs/shares.hpp"

#include <algorithm>
#include <functional>
#include <map>

#include "model/urp/costs/undeclared.hpp"
#include "model/urp/costs/urp_names.hpp"
#include "model/urp/feature_names.hpp"

namespace tilecost::urp {
namespace {

bool draws_a_scene(std::string_view name) {
    return name == feature::scene || name == feature::stacking || name == feature::other_cameras ||
           name == feature::other_passes;
}

/// Who owns each pass and each texture. The names point into the frame, or are constants.
class Owners {
  public:
    explicit Owners(const Frame& frame)
        : of_pass_(frame.passes.size()),
          by_name_(frame.resources.size()),
          by_writer_(frame.resources.size()) {
        for (const ResourceId id : frame.resources.ids())
            by_name_[id] = feature_of_texture_name(frame.resources[id].name);
        for (const PassId id : frame.passes.ids()) {
            const Pass& pass = frame.passes[id];
            const std::string_view name =
                pass.feature->empty() ? feature_of_pass_name(pass.name) : *pass.feature;
            of_pass_[id] = name.empty() ? feature::other_passes : name;
            const auto claim = [&](ResourceId texture) {
                if (by_writer_[texture].empty()) by_writer_[texture] = of_pass_[id];
            };
            for_each_use(pass, [&](const Use& use, Role /*role*/) {
                if (writes(use.access)) claim(use.resource);
            });
            for (const Global& global : pass.set_globals) claim(global.texture);
        }
    }

    [[nodiscard]] std::string_view of_pass(PassId pass) const { return of_pass_[pass]; }

    /// A transfer is its pass's, with two exceptions. What the scene reads, such as a shadow map, is paid by
    /// the feature that made it. And a target that features share is stored for its owner, and not for
    /// whichever pass happened to draw last.
    [[nodiscard]] std::string_view of(const Transfer& transfer) const {
        const std::string_view pass = of_pass_[transfer.pass];
        const std::string_view shared = by_name_[transfer.resource];
        if (!draws_a_scene(pass)) {
            const bool is_store =
                transfer.kind == TransferKind::Store || transfer.kind == TransferKind::Resolve;
            return is_store && !shared.empty() ? shared : pass;
        }
        const bool is_camera_target = shared == feature::scene || shared == feature::intermediate;
        if (is_camera_target && (pass == feature::stacking || pass == feature::other_cameras)) return pass;
        if (!shared.empty()) return shared;
        const std::string_view writer = by_writer_[transfer.resource];
        return writer.empty() || draws_a_scene(writer) ? pass : writer;
    }

  private:
    Table<PassId, std::string_view> of_pass_;
    Table<ResourceId, std::string_view> by_name_;
    Table<ResourceId, std::string_view> by_writer_;
};

}  // namespace

std::vector<std::string> features_of_transfers(const Frame& frame, const Bill& bill) {
    const Owners owners(frame);
    std::vector<std::string> names;
    names.reserve(bill.transfers.size());
    for (const Transfer& transfer : bill.transfers) names.emplace_back(owners.of(transfer));
    return names;
}

std::vector<FeatureCost> feature_shares(const Frame& frame, const Bill& bill, const Volume& volume) {
    const Owners owners(frame);
    std::map<std::string_view, FeatureCost> by_name;
    for (const Transfer& transfer : bill.transfers) by_name[owners.of(transfer)].bytes += transfer.bytes;
    const Table<PassId, Bytes> undeclared = undeclared_by_pass(frame, bill, volume);
    for (const PassId id : frame.passes.ids()) {
        if (undeclared[id] == 0) continue;
        Bytes& sum = by_name[owners.of_pass(id)].undeclared_bytes;
        sum = checked_sum(sum, undeclared[id]);
    }
    std::vector<FeatureCost> costs;
    for (auto& [name, cost] : by_name) {
        cost.name = name;
        costs.push_back(std::move(cost));
    }
    std::ranges::stable_sort(costs, std::greater{}, &FeatureCost::bytes);
    return costs;
}

std::vector<FeatureCost> cost_by_feature(const Frame& frame, const Bill& bill) {
    return feature_shares(frame, bill, Volume{});
}

}  // namespace tilecost::urp
