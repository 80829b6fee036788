#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "model/base/names.hpp"
#include "model/cost/bill.hpp"
#include "reports/commands/analysis/frame_facts.hpp"
#include "reports/commands/comparison/comparison.hpp"
#include "reports/printers/escape.hpp"
#include "reports/wording/findings.hpp"
#include "reports/wording/phrases.hpp"

namespace tilecost {
namespace {

/// One thing that happens to a resource in a pass: a transfer, or something free that explains why there is
/// none.
struct Mark {
    PassId pass{};
    ResourceId resource{};
    std::string_view kind;  ///< a key of MARK_KINDS in model.js
    std::string why;
    const Transfer* transfer = nullptr;
};

struct Members {
    PassId first{};
    PassId last{};
};

/// The first and last pass of a render pass to attach each texture.
std::map<ResourceId, Members> attaching_members(const Frame& frame, const RenderPass& render_pass) {
    std::map<ResourceId, Members> members;
    for (const PassId pass : render_pass.passes) {
        for_each_use(frame.passes[pass], [&](const Use& use, Role role) {
            if (is_attachment(role))
                members.try_emplace(use.resource, Members{pass}).first->second.last = pass;
        });
    }
    return members;
}

void add_free_actions(std::vector<Mark>& starts, std::vector<Mark>& ends, const Frame& frame,
                      const RenderPass& render_pass) {
    const std::map<ResourceId, Members> members = attaching_members(frame, render_pass);
    for (const Attachment& attachment : render_pass.attachments) {
        const ResourceId texture = attachment.view.resource;
        const auto found = members.find(texture);
        if (found == members.end()) continue;
        if (attachment.load != LoadAction::Load) {
            const char* kind = attachment.load == LoadAction::Clear ? "clear" : "skip";
            starts.push_back({found->second.first, texture, kind, load_text(frame, attachment)});
        }
        if (!stores_samples(attachment.store) && !resolves(attachment.store)) {
            const char* kind = attachment.store == StoreAction::DontCare ? "discard" : "skip";
            ends.push_back({found->second.last, texture, kind, store_text(frame, attachment)});
        }
    }
}

Mark free_use(PassId pass, const Use& use, Role role, const Placement& placement) {
    if (placement.culled)
        return {pass, use.resource, "idle", "the pass is culled, since nothing needs its results"};
    if (placement.folded)
        return {pass, use.resource, "idle", "an earlier render pass does this resolve on the tile"};
    if (!placement.render_pass || !is_attachment(role)) {
        return {pass, use.resource, "idle", "declared, but it moves no bytes here"};
    }
    if (role == Role::Input) return {pass, use.resource, "fetch", "read on the tile, as an input attachment"};
    return {pass, use.resource, "draw", "attached, and neither loaded nor stored by this pass"};
}

/// For the uses that no transfer and no action explains, and for every read on the tile.
std::vector<Mark> free_uses(const Frame& frame, const PricedPlan& priced, const std::vector<Mark>& others) {
    std::set<std::pair<PassId, ResourceId>> marked;
    for (const Mark& mark : others) {
        if (mark.kind != "skip") marked.emplace(mark.pass, mark.resource);
    }
    const Table<PassId, Placement> placed = placements(frame, priced.plan);
    const bool fetches = priced.plan.source != PlanSource::Unoptimized;
    std::vector<Mark> marks;
    for (const PassId pass : frame.passes.ids()) {
        for_each_use(frame.passes[pass], [&](const Use& use, Role role) {
            const bool is_unmarked = marked.emplace(pass, use.resource).second;
            if (is_unmarked || (role == Role::Input && fetches))
                marks.push_back(free_use(pass, use, role, placed[pass]));
        });
    }
    return marks;
}

/// By pass, and within one in the order in which things happen. Every use has at least one.
std::vector<Mark> marks_of(const Frame& frame, const PricedPlan& priced) {
    std::vector<Mark> marks;
    std::vector<Mark> ends;
    for (const RenderPass& render_pass : priced.plan.render_passes)
        add_free_actions(marks, ends, frame, render_pass);
    for (const Transfer& transfer : priced.bill.transfers) {
        (transfer.direction == Direction::Read ? marks : ends)
            .push_back({transfer.pass, transfer.resource, name_of(transfer.kind),
                        transfer_cause_text(frame, transfer), &transfer});
    }
    const auto starts = static_cast<std::ptrdiff_t>(marks.size());
    std::ranges::move(ends, std::back_inserter(marks));
    std::vector<Mark> uses = free_uses(frame, priced, marks);
    marks.insert(marks.begin() + starts, std::make_move_iterator(uses.begin()),
                 std::make_move_iterator(uses.end()));
    std::ranges::stable_sort(marks, {}, &Mark::pass);
    return marks;
}

using PageValue = nlohmann::json;

/// Writes a row at a time: as one tree, a long frame's data would take many times the memory of its text.
class DataText {
  public:
    void open(char bracket) {
        separate();
        text_ += bracket;
    }
    void close(char bracket) { text_ += bracket; }
    void key(std::string_view name) {
        add(name);
        text_ += ':';
    }
    void member(std::string_view name, const PageValue& value) {
        key(name);
        add(value);
    }
    /// In JSON a "<" can only be inside a string. Without any, no name can end the script element.
    void add(const PageValue& value) {
        separate();
        for (const char character : value.dump()) {
            if (character == '<') {
                text_ += "\\u003c";
            } else {
                text_ += character;
            }
        }
    }
    std::string take() { return std::move(text_); }

  private:
    void separate() {
        if (!text_.empty() && text_.back() != '{' && text_.back() != '[' && text_.back() != ':') text_ += ',';
    }

    std::string text_;
};

/// A list with `value_of(id)` at each id's place, and null at the places that only the other plan has.
template <class Id, class ValueOf>
void write_placed(DataText& data, const Table<Id, std::uint32_t>& places, std::size_t count,
                  ValueOf value_of) {
    std::vector<std::optional<Id>> ids(count);
    for (const Id id : places.ids()) ids[places[id]] = id;
    data.open('[');
    for (const std::optional<Id>& id : ids) data.add(id ? value_of(*id) : PageValue());
    data.close(']');
}

/// Most sentences come many times over, so each is written once and marks hold its number.
class TextPool {
  public:
    std::size_t number_of(const std::string& text) {
        const auto [entry, is_new] = numbers_.try_emplace(text, numbers_.size());
        if (is_new) texts_.push_back(printable(text));
        return entry->second;
    }
    PageValue take() { return std::move(texts_); }

  private:
    std::unordered_map<std::string, std::size_t> numbers_;
    PageValue texts_ = PageValue::array();
};

std::string pass_about(const Frame& frame, const Pass& pass, const Placement& placement) {
    std::string about(name_of(pass.type));
    if (placement.culled) about += ", culled";
    if (placement.folded) about += ", done on the tile";
    if (has_several_graphs(frame)) about += ", " + frame.graphs[pass.graph];
    if (!pass.source.empty()) about += ", " + pass.source;
    return printable(about);
}

std::string resource_about(const Frame& frame, const Resource& resource, Units units) {
    std::string about = resource.is_buffer ? "buffer of " + size_text(resource.buffer_bytes, units)
                                           : fmt::format("{} {}", extent_text(extent_of(frame, resource)),
                                                         resource.format->name);
    if (samples_of(frame, resource) > 1) about += fmt::format(", {}x", samples_of(frame, resource));
    if (resource.layers > 1) about += ", " + counted(resource.layers, "layer", "layers");
    if (resource.mips > 1) about += ", " + counted(resource.mips, "mip", "mips");
    if (resource.imported) about += resource.backbuffer ? ", screen" : ", imported";
    if (has_several_graphs(frame)) about += ", " + frame.graphs[resource.graph];
    return printable(about);
}

void write_passes(DataText& data, const ComparedPlan& plan, std::size_t columns) {
    const Frame& frame = *plan.frame;
    const Table<PassId, Placement> placed = placements(frame, plan.priced->plan);
    data.key("passes");
    write_placed(data, plan.columns, columns, [&](PassId id) {
        const Placement& placement = placed[id];
        return PageValue{
            {"number", index_of(id)},
            {"name", printable(frame.passes[id].name)},
            {"graph", printable(graph_text(frame, frame.passes[id].graph))},
            {"about", pass_about(frame, frame.passes[id], placement)},
            {"runs", !placement.culled && !placement.folded},
            {"renderPass", placement.render_pass ? PageValue(*placement.render_pass) : PageValue(-1)},
            {"alive", plan.bill().memory.alive_bytes[id]}};
    });
}

void write_resources(DataText& data, const ComparedPlan& plan, std::size_t rows, Units units) {
    const Frame& frame = *plan.frame;
    Table<ResourceId, bool> is_memoryless(frame.resources.size());
    for (const ResourceId id : plan.priced->plan.memoryless) is_memoryless[id] = true;
    const auto allocations = allocations_by_resource(frame, plan.bill());
    data.key("resources");
    write_placed(data, plan.rows, rows, [&](ResourceId id) {
        return PageValue{{"name", printable(frame.resources[id].name)},
                         {"about", resource_about(frame, frame.resources[id], units)},
                         {"memoryless", static_cast<bool>(is_memoryless[id])},
                         {"allocated", allocations[id].allocated_bytes},
                         {"avoided", allocations[id].memoryless_bytes}};
    });
}

void write_render_passes(DataText& data, const ComparedPlan& plan) {
    data.key("renderPasses");
    data.open('[');
    for (const RenderPass& render_pass : plan.priced->plan.render_passes) {
        data.add({{"first", plan.columns[render_pass.passes.front()]},
                  {"last", plan.columns[render_pass.passes.back()]},
                  {"passes", render_pass.passes.size()},
                  {"why", printable(break_text(*plan.frame, render_pass))}});
    }
    data.close(']');
}

void write_marks(DataText& data, const ComparedPlan& plan, TextPool& texts) {
    const Transfer none;
    data.key("marks");
    data.open('[');
    for (const Mark& mark : marks_of(*plan.frame, *plan.priced)) {
        const Transfer& transfer = mark.transfer != nullptr ? *mark.transfer : none;
        const std::string factors = mark.transfer != nullptr ? factors_text(*plan.frame, transfer) : "";
        data.add({plan.columns[mark.pass], plan.rows[mark.resource], mark.kind, transfer.bytes,
                  texts.number_of(mark.why), texts.number_of(factors),
                  transfer.caused_by ? PageValue(plan.columns[*transfer.caused_by]) : PageValue(-1),
                  transfer.assumed});
    }
    data.close(']');
}

template <class Id>
std::size_t places_in(const Table<Id, std::uint32_t>& first, const Table<Id, std::uint32_t>& second) {
    std::size_t count = 0;
    for (const auto* places : {&first, &second}) {
        for (const std::uint32_t place : *places) count = std::max<std::size_t>(count, place + 1);
    }
    return count;
}

}  // namespace

std::string page_data(const PlanPair& comparison, const ChangedColumns& changes) {
    const auto& plans = comparison.plans;
    TextPool texts;
    DataText data;
    data.open('{');
    data.member("kilobyte", kilobyte(comparison.units));
    data.member("isDiff", comparison.is_diff);
    data.member("shown", comparison.main);
    data.key("sides");
    data.open('[');
    for (const ComparedPlan& plan : plans) {
        data.open('{');
        data.member("label", plan.label);
        data.member("plan", printable(plan.about));
        data.member("fps", plan.frame->fps);
        data.member("total", plan.bill().totals.total_bytes);
        data.member("peak", plan.bill().memory.peak_bytes);
        write_passes(data, plan, places_in(plans[0].columns, plans[1].columns));
        write_resources(data, plan, places_in(plans[0].rows, plans[1].rows), comparison.units);
        write_render_passes(data, plan);
        write_marks(data, plan, texts);
        data.close('}');
    }
    data.close(']');
    data.key("changes");
    data.open('{');
    for (const auto& [column, change] : changes) {
        data.member(std::to_string(column), {{"tag", change.tag}, {"text", printable(change.text)}});
    }
    data.close('}');
    data.member("texts", texts.take());
    data.close('}');
    return data.take();
}

}  // namespace tilecost
