#include "model/advice/content_flow.hpp"

#include <algorithm>
#include <iterator>
#include <map>

#include "model/advice/subresources.hpp"
#include "model/advice/touch.hpp"
#include "model/frame/globals.hpp"
#include "model/frame/pass_walk.hpp"

namespace tilecost::advice {
namespace {

using Read = ContentFlow::Read;

// Writers that are no pass.
constexpr PassId before_frame{UINT32_MAX - 1};
constexpr PassId cleared{UINT32_MAX - 2};
constexpr PassId discarded{UINT32_MAX - 3};

/// Past this many parts with writers of their own, a texture is followed as a whole, which only refuses more.
constexpr std::size_t most_parts = 64;

/// The last writer of all of a resource, and since then those of some mips and layers.
struct Writers {
    PassId whole = cleared;
    std::vector<std::pair<Range, PassId>> parts;
};

/// Plays a frame pass by pass.
class FlowPlayer {
  public:
    FlowPlayer(const Frame& frame, const Table<ResourceId, ResourceId>& first)
        : frame_(frame),
          first_(first),
          writers_(frame.resources.size()),
          seen_(frame.resources.size()),
          globals_(frame) {
        constexpr std::size_t usual_most = 16;
        reads_.reserve(usual_most);
        written_.reserve(usual_most);
        for (const ResourceId id : frame.resources.ids()) {
            if (frame.resources[id].imported) writers_[id].whole = before_frame;
        }
    }

    /// Later reads know the pass as `name`. The reads hold until the next call.
    std::span<const Read> play(PassId id, PassId name) {
        const Pass& pass = frame_.passes[id];
        if (pass.graph != graph_) end_graph();
        graph_ = pass.graph;
        reads_.clear();
        written_.clear();
        for_each_touch(frame_, id, [&](const Touch& touch) {
            if (!seen_[touch.view.resource]) open(touch);
            if (touch.reads || (touch.writes && !replaces(frame_, touch, touch.view)))
                read(touch.view, false);
            if (touch.writes) written_.push_back(touch.view);
        });
        for (const ResourceId texture : globals_.read_by(pass)) read(all_of(texture), true);
        for (const View& view : written_) write(view, name);
        return reads_;
    }

    std::span<const Read> end_frame() {
        end_graph();
        reads_.clear();
        for (const ResourceId id : frame_.resources.ids()) {
            // Whoever reads a discarded import gets nothing, whatever was drawn.
            if (frame_.resources[id].imported && first_[id] == id && writers_[id].whole != discarded)
                read(all_of(id), false);
        }
        return reads_;
    }

  private:
    [[nodiscard]] View all_of(ResourceId resource) const {
        return {resource, {.mip_count = frame_.resources[resource].mips}};
    }

    void read(const View& view, bool as_global) {
        const Writers& writers = writers_[first_[view.resource]];
        bool within_a_part = false;
        for (const auto& part : writers.parts) {
            if (!overlap({view.resource, part.first}, view)) continue;
            reads_.push_back({view.resource, as_global, part.second});
            within_a_part =
                within_a_part || contains(frame_.resources[view.resource], part.first, view.range);
        }
        if (!within_a_part) reads_.push_back({view.resource, as_global, writers.whole});
    }

    void write(const View& view, PassId writer) {
        const Resource& resource = frame_.resources[view.resource];
        Writers& writers = writers_[first_[view.resource]];
        const bool is_all = is_whole(resource, view.range);
        if (!is_all) {
            std::erase_if(writers.parts,
                          [&](const auto& part) { return contains(resource, view.range, part.first); });
            if (writers.parts.size() == most_parts) read(all_of(view.resource), false);
        }
        if (is_all || writers.parts.size() == most_parts) {
            writers.whole = writer;
            writers.parts.clear();
            return;
        }
        // What is left of a part that it cuts into counts as read, so that their order matters.
        for (const auto& part : writers.parts) {
            if (overlap({view.resource, part.first}, view))
                reads_.push_back({view.resource, false, part.second});
        }
        writers.parts.emplace_back(view.range, writer);
    }

    void open(const Touch& touch) {
        const ResourceId id = touch.view.resource;
        const Resource& resource = frame_.resources[id];
        seen_[id] = true;
        if (resource.clear && touch.is_attachment()) writers_[first_[id]] = {cleared};
        if (resource.imported && resource.discard) to_discard_.push_back(id);
    }

    void end_graph() {
        for (const ResourceId id : to_discard_) writers_[first_[id]] = {discarded};
        to_discard_.clear();
    }

    const Frame& frame_;
    const Table<ResourceId, ResourceId>& first_;
    Table<ResourceId, Writers> writers_;
    Table<ResourceId, bool> seen_;
    std::uint32_t graph_ = 0;
    Globals globals_;
    std::vector<ResourceId> to_discard_;
    std::vector<View> written_;
    std::vector<Read> reads_;
};

/// What a set of changes says about how reads may differ.
class Allowances {
  public:
    Allowances(const ContentFlow& flow, const Table<ResourceId, ResourceId>& first, const ChangeList& changes)
        : first_(first) {
        for (const Change* change : changes) {
            for (const Waiver& waiver : change->waivers) waivers_.emplace(first[waiver.resource], waiver);
            for (const edits::Edit& edit : change->edits) {
                if (const auto* replace = std::get_if<edits::Replace>(&edit))
                    replacements_.emplace(replace->texture, replace);
                if (const auto* duplicate = std::get_if<edits::Duplicate>(&edit))
                    originals_.push_back(duplicate->resource);
            }
            if (change->copy) note_copy(flow, *change->copy);
            for (const PlainCopy& copy : change->more_copies) note_copy(flow, copy);
        }
    }

    [[nodiscard]] bool explain(PassId reader, std::span<const Read> before, std::span<const Read> after) {
        if (std::ranges::equal(before, after) && (replacements_.empty() || before.empty())) return true;
        expected_.assign(before.begin(), before.end());
        for (Read& read : expected_) read = carried_over(reader, read);
        seen_.assign(after.begin(), after.end());
        for (Read& read : seen_) {
            if (index_of(read.resource) >= first_.size())
                read.resource = originals_[index_of(read.resource) - first_.size()];
        }
        if (expected_ == seen_) return true;
        for (std::vector<Read>* reads : {&expected_, &seen_}) {
            std::ranges::sort(*reads);
            reads->erase(std::unique(reads->begin(), reads->end()), reads->end());
        }
        changed_.clear();
        std::ranges::set_symmetric_difference(expected_, seen_, std::back_inserter(changed_));
        return std::ranges::all_of(changed_, [&](const Read& read) { return is_waived(reader, read); });
    }

  private:
    void note_copy(const ContentFlow& flow, const PlainCopy& copy) {
        for (const Read& read : flow.reads_of(copy.pass)) {
            if (read.resource == copy.source) copied_writer_[copy.pass] = read.writer;
        }
    }

    [[nodiscard]] Read carried_over(PassId reader, Read read) const {
        const auto candidates = replacements_.equal_range(read.resource);
        for (auto each = candidates.first; each != candidates.second; ++each) {
            if (std::ranges::binary_search(each->second->passes, reader))
                read.resource = each->second->replacement;
        }
        const auto copied = copied_writer_.find(read.writer);
        if (copied != copied_writer_.end()) read.writer = copied->second;
        return read;
    }

    [[nodiscard]] bool is_waived(PassId reader, const Read& read) const {
        const auto [begin, end] = waivers_.equal_range(first_[read.resource]);
        return std::any_of(begin, end, [&](const auto& entry) {
            const Waiver& waiver = entry.second;
            return waiver.first_reader <= reader && reader <= waiver.last_reader &&
                   (read.as_global || !waiver.only_as_global);
        });
    }

    const Table<ResourceId, ResourceId>& first_;
    std::multimap<ResourceId, Waiver> waivers_;
    std::multimap<ResourceId, const edits::Replace*> replacements_;
    std::vector<ResourceId> originals_;  ///< of the resources that the changes add, in their order
    std::map<PassId, PassId> copied_writer_;
    // Of one reader. They are members so that each call need not allocate.
    std::vector<Read> expected_;
    std::vector<Read> seen_;
    std::vector<Read> changed_;
};

}  // namespace

ContentFlow::ContentFlow(const Frame& frame) : first_(first_declarations(frame)), starts_{0} {
    const auto record = [&](std::span<const Read> reads) {
        reads_.insert(reads_.end(), reads.begin(), reads.end());
        starts_.push_back(reads_.size());
    };
    starts_.reserve(frame.passes.size() + 2);
    reads_.reserve(4 * frame.passes.size());
    FlowPlayer player(frame, first_);
    for (const PassId pass : PassWalk(frame)) record(player.play(pass, pass));
    record(player.end_frame());
}

std::span<const Read> ContentFlow::reads_of(PassId reader) const {
    const std::size_t row = std::min(index_of(reader), starts_.size() - 2);
    return std::span(reads_).subspan(starts_[row], starts_[row + 1] - starts_[row]);
}

bool ContentFlow::is_kept_by(const Frame& edited, std::span<const PassId> origins,
                             const Table<PassId, bool>& live, const ChangeList& changes) const {
    Allowances allowances(*this, first_, changes);
    Table<ResourceId, ResourceId> first = first_;
    while (first.size() < edited.resources.size()) first.add(static_cast<ResourceId>(first.size()));
    FlowPlayer player(edited, first);
    for (const PassId pass : PassWalk(edited)) {
        const PassId origin = origins[index_of(pass)];
        const std::span<const Read> reads = player.play(pass, origin);
        if (live[pass] && !allowances.explain(origin, reads_of(origin), reads)) return false;
    }
    return allowances.explain(after_frame, reads_of(after_frame), player.end_frame());
}

}  // namespace tilecost::advice
