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
#include "reports/printers/json_writer.hpp"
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

/// In JSON a "<" can only be inside a string. Without any, no name can end the script element.
std::string page_string(std::string_view text) {
    std::string json = json_string(printable(text));
    if (json.find('<') == std::string::npos) return json;
    std::string safe;
    for (const char& c : json) safe += c == '<' ? "\\u003c" : std::string_view(&c, 1);
    return safe;
}

/// In place of the comma that follows each element.
void close_list(std::string& data, std::string_view closer) {
    if (data.back() == ',') data.pop_back();
    data += closer;
}

/// A list with `row_of(id)` at each id's place, and null at the places that only the other plan has.
template <class Id, class RowOf>
void write_placed(std::string& data, const Table<Id, std::uint32_t>& places, std::size_t count,
                  RowOf row_of) {
    std::vector<std::optional<Id>> ids(count);
    for (const Id id : places.ids()) ids[places[id]] = id;
    for (const std::optional<Id>& id : ids) data.append(id ? row_of(*id) : "null") += ',';
    close_list(data, "],");
}

/// Most sentences come many times over, so each is written once and marks hold its number.
struct TextPool {
    std::unordered_map<std::string, std::size_t> numbers;
    std::string elements;

    std::size_t number_of(const std::string& text) {
        const auto [entry, is_new] = numbers.try_emplace(text, numbers.size());
        if (is_new) elements.append(page_string(text)) += ',';
        return entry->second;
    }
};

std::string pass_about(const Frame& frame, const Pass& pass, const Placement& placement) {
    std::string about(name_of(pass.type));
    if (placement.culled) about += ", culled";
    if (placement.folded) about += ", done on the tile";
    if (has_several_graphs(frame)) about += ", " + frame.graphs[pass.graph];
    if (!pass.source.empty()) about += ", " + pass.source;
    return page_string(about);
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
    return page_string(about);
}

void write_passes(std::string& data, const ComparedPlan& plan, std::size_t columns) {
    const Frame& frame = *plan.frame;
    const Table<PassId, Placement> placed = placements(frame, plan.priced->plan);
    data += R"("passes":[)";
    write_placed(data, plan.columns, columns, [&](PassId id) {
        const Placement& placement = placed[id];
        const Pass& pass = frame.passes[id];
        return fmt::format(
            R"({{"about":{},"alive":{},"graph":{},"name":{},"number":{},"renderPass":{},"runs":{}}})",
            pass_about(frame, pass, placement), plan.bill().memory.alive_bytes[id],
            page_string(graph_text(frame, pass.graph)), page_string(pass.name), index_of(id),
            placement.render_pass ? std::int64_t{*placement.render_pass} : -1,
            !placement.culled && !placement.folded);
    });
}

void write_resources(std::string& data, const ComparedPlan& plan, std::size_t rows, Units units) {
    const Frame& frame = *plan.frame;
    Table<ResourceId, bool> is_memoryless(frame.resources.size());
    for (const ResourceId id : plan.priced->plan.memoryless) is_memoryless[id] = true;
    const auto allocations = allocations_by_resource(frame, plan.bill());
    data += R"("resources":[)";
    write_placed(data, plan.rows, rows, [&](ResourceId id) {
        return fmt::format(R"({{"about":{},"allocated":{},"avoided":{},"memoryless":{},"name":{}}})",
                           resource_about(frame, frame.resources[id], units), allocations[id].allocated_bytes,
                           allocations[id].memoryless_bytes, static_cast<bool>(is_memoryless[id]),
                           page_string(frame.resources[id].name));
    });
}

void write_render_passes(std::string& data, const ComparedPlan& plan) {
    data += R"("renderPasses":[)";
    for (const RenderPass& render_pass : plan.priced->plan.render_passes) {
        data += fmt::format(R"({{"first":{},"last":{},"passes":{},"why":{}}},)",
                            plan.columns[render_pass.passes.front()], plan.columns[render_pass.passes.back()],
                            render_pass.passes.size(), page_string(break_text(*plan.frame, render_pass)));
    }
    close_list(data, "],");
}

void write_marks(std::string& data, const ComparedPlan& plan, TextPool& texts) {
    const Transfer none;
    data += R"("marks":[)";
    for (const Mark& mark : marks_of(*plan.frame, *plan.priced)) {
        const Transfer& transfer = mark.transfer != nullptr ? *mark.transfer : none;
        const std::size_t why = texts.number_of(mark.why);
        const std::size_t factors =
            texts.number_of(mark.transfer != nullptr ? factors_text(*plan.frame, transfer) : "");
        data += fmt::format(R"([{},{},"{}",{},{},{},{},{}],)", plan.columns[mark.pass],
                            plan.rows[mark.resource], mark.kind, transfer.bytes, why, factors,
                            transfer.caused_by ? std::int64_t{plan.columns[*transfer.caused_by]} : -1,
                            transfer.assumed);
    }
    close_list(data, "]");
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
    // Written as text: as one tree, a long frame's data would take many times the memory.
    std::string data = fmt::format(R"({{"kilobyte":{},"isDiff":{},"shown":{},"sides":[)",
                                   kilobyte(comparison.units), comparison.is_diff, comparison.main);
    for (const ComparedPlan& plan : plans) {
        data += fmt::format(R"({{"label":"{}","plan":{},"fps":{},"total":{},"peak":{},)", plan.label,
                            page_string(plan.about), Json(plan.frame->fps).dump(),
                            plan.bill().totals.total_bytes, plan.bill().memory.peak_bytes);
        write_passes(data, plan, places_in(plans[0].columns, plans[1].columns));
        write_resources(data, plan, places_in(plans[0].rows, plans[1].rows), comparison.units);
        write_render_passes(data, plan);
        write_marks(data, plan, texts);
        data += "},";
    }
    close_list(data, R"(],"changes":{)");
    for (const auto& [column, change] : changes)
        data +=
            fmt::format(R"("{}":{{"tag":"{}","text":{}}},)", column, change.tag, page_string(change.text));
    close_list(data, R"(},"texts":[)");
    close_list(data.append(texts.elements), "]}");
    return data;
}

}  // namespace tilecost
