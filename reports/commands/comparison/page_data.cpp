#include "reports/commands/comparison/page_data.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <unordered_map>

#include "model/base/names.hpp"
#include "reports/commands/analysis/frame_facts.hpp"
#include "reports/commands/comparison/marks.hpp"
#include "reports/printers/escape.hpp"
#include "reports/wording/amounts.hpp"
#include "reports/wording/phrases.hpp"
#include "reports/wording/reasons.hpp"

namespace tilecost::html {
namespace {

using Value = nlohmann::json;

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
    void member(std::string_view name, const Value& value) {
        key(name);
        add(value);
    }
    /// In JSON a "<" can only be inside a string. Without any, no name can end the script element.
    void add(const Value& value) {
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
    for (const std::optional<Id>& id : ids) data.add(id ? value_of(*id) : Value());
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
    Value take() { return std::move(texts_); }

  private:
    std::unordered_map<std::string, std::size_t> numbers_;
    Value texts_ = Value::array();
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
        return Value{{"number", index_of(id)},
                     {"name", printable(frame.passes[id].name)},
                     {"graph", printable(graph_text(frame, frame.passes[id].graph))},
                     {"about", pass_about(frame, frame.passes[id], placement)},
                     {"runs", !placement.culled && !placement.folded},
                     {"renderPass", placement.render_pass ? Value(*placement.render_pass) : Value(-1)},
                     {"alive", plan.bill().memory.alive_bytes[id]}};
    });
}

void write_resources(DataText& data, const ComparedPlan& plan, std::size_t rows, Units units) {
    const Frame& frame = *plan.frame;
    Table<ResourceId, bool> is_memoryless(frame.resources.size());
    for (const ResourceId id : plan.priced->plan.memoryless) is_memoryless[id] = true;
    Table<ResourceId, Allocation> allocations(frame.resources.size());
    for (const Allocation& allocation : plan.bill().memory.allocations)
        allocations[allocation.texture] = allocation;
    data.key("resources");
    write_placed(data, plan.rows, rows, [&](ResourceId id) {
        return Value{{"name", printable(frame.resources[id].name)},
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
                  transfer.caused_by ? Value(plan.columns[*transfer.caused_by]) : Value(-1),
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

std::string page_data(const Comparison& comparison, const ChangedColumns& changes) {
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

}  // namespace tilecost::html
