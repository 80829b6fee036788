#include "reports/commands/comparison/ledger.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <tuple>

#include "model/cost/surface.hpp"
#include "model/frame/attachments.hpp"
#include "reports/commands/analysis/frame_facts.hpp"
#include "reports/printers/printers.hpp"
#include "reports/tree/report_table.hpp"
#include "reports/wording/findings.hpp"
#include "reports/wording/phrases.hpp"

namespace tilecost {
namespace {

Column label_column(std::span<const ListedPlan> plans, const std::string& title) {
    const bool is_word = plans.empty() || std::holds_alternative<std::string>(plans.front().label);
    return is_word ? text_column("plan", title) : count_column("plan", title);
}

/// Deals a render pass's transfers out to its attachments. Transfers do not name their layer, so each
/// attachment takes one of the right size for each of its actions.
class AttachmentTraffic {
  public:
    AttachmentTraffic(const Frame& frame, const Bill& bill) : frame_(frame) {
        for (const Transfer& transfer : bill.transfers) {
            if (!transfer.render_pass || transfer.kind > TransferKind::Resolve) continue;
            left_.emplace(Key{*transfer.render_pass, transfer.resource, transfer.mip, transfer.factors.layers,
                              transfer.kind},
                          transfer.bytes);
        }
    }

    Bytes of(std::uint32_t render_pass, const Attachment& attachment,
             std::span<const EarlyResolve> resolved_early) {
        const auto take = [&](const View& view, TransferKind kind) -> Bytes {
            const std::uint32_t layers = layers_in(frame_.resources[view.resource], view.range);
            const Key key{render_pass, view.resource, view.range.mip, layers, kind};
            const auto first = left_.lower_bound(key);
            return first == left_.end() || first->first != key ? 0 : left_.extract(first).mapped();
        };
        const Bytes loaded = loads_any_aspect(attachment) ? take(attachment.view, TransferKind::Load) : 0;
        // With one sample in memory, a store and a resolve are the same write, of either kind.
        const bool has_one_surface = stored_samples(frame_, frame_.resources[attachment.view.resource]) == 1;
        const bool stores = stores_any_aspect(attachment);
        const bool writes_once =
            has_one_surface && !attachment.resolve_to && (stores || resolves(attachment.store));
        Bytes written = stores || writes_once ? take(attachment.view, TransferKind::Store) : 0;
        if (writes_once ? written == 0 : resolves(attachment.store))
            written += take(attachment.resolve_to.value_or(attachment.view), TransferKind::Resolve);
        for (const EarlyResolve& early : resolved_early) {
            if (early.source == attachment.view) written += take(early.target, TransferKind::Resolve);
        }
        return loaded + written;
    }

  private:
    using Key = std::tuple<std::uint32_t, ResourceId, std::uint32_t, std::uint32_t, TransferKind>;

    const Frame& frame_;
    std::multimap<Key, Bytes> left_;
};

struct TransferRow {
    const ListedPlan& plan;
    const Transfer& transfer;

    [[nodiscard]] const Frame& frame() const { return *plan.frame; }
    [[nodiscard]] std::size_t index() const {
        return static_cast<std::size_t>(&transfer - plan.priced->bill.transfers.data());
    }
};

struct AttachmentRow {
    const ListedPlan& plan;
    const Frame& frame;
    std::uint32_t index;
    const RenderPass& render_pass;
    const Attachment& attachment;
    const Resource& texture;
    Bytes bytes;
};

struct TextureRow {
    const ListedPlan& plan;
    const Frame& frame;
    const Allocation& allocation;
    const Resource& texture;
    Bytes traffic_bytes;

    [[nodiscard]] std::string alive(PassId pass, const char* if_imported) const {
        return texture.imported ? if_imported : frame.passes[pass].name;
    }
};

/// Those that `output` shows.
Fields<TransferRow> transfer_fields(std::span<const ListedPlan> plans, const std::string& label_title,
                                    Output output) {
    using R = const TransferRow&;
    const auto factor = [](const char* key, const char* title) {
        return count_column(key, title).only_in(Output::Data);
    };
    const auto only_if = [](bool is_needed, Output outputs) { return is_needed ? outputs : Output::None; };
    const bool has_graphs =
        std::ranges::any_of(plans, [](const ListedPlan& plan) { return has_several_graphs(*plan.frame); });
    const bool share_a_rate =
        std::ranges::all_of(plans, [&](const ListedPlan& plan) { return plan.fps == plans.front().fps; });
    Fields<TransferRow> fields = {
        {label_column(plans, label_title).only_in(Output::Data), [](R r) { return r.plan.label; }},
        {csv_column("source"), [](R r) { return r.plan.priced->plan.source; }},
        {count_column("pass_index", "#"), [](R r) { return r.transfer.pass; }},
        {text_column("graph", "Graph").only_in(only_if(has_graphs, Output::All)),
         [](R r) { return r.frame().graphs[r.frame().passes[r.transfer.pass].graph]; }},
        {text_column("pass", "Pass"), [](R r) { return r.frame().passes[r.transfer.pass].name; }},
        {text_column("feature", "Feature").only_in(Output::People),
         [](R r) { return r.plan.features.empty() ? "" : r.plan.features[r.index()]; }},
        {count_column("render_pass", "Render pass"), [](R r) { return r.transfer.render_pass; }},
        {text_column("resource", "Resource"),
         [](R r) { return r.frame().resources[r.transfer.resource].name; }},
        {factor("mip", "Mip"), [](R r) { return r.transfer.mip; }},
        {text_column("format", "Format"),
         [](R r) { return format_title(r.frame().resources[r.transfer.resource]); }},
        {text_column("kind", "Kind"), [](R r) { return r.transfer.kind; }},
        {text_column("direction", "Direction"), [](R r) { return r.transfer.direction; }},
        {text_column("factors", "Size").only_in(Output::Prose),
         [](R r) { return factors_text(r.frame(), r.transfer); }},
        {factor("width", "Width"), [](R r) { return r.transfer.factors.width; }},
        {factor("height", "Height"), [](R r) { return r.transfer.factors.height; }},
        {factor("layers", "Layers"), [](R r) { return r.transfer.factors.layers; }},
        {factor("pixel_bytes", "Bytes a pixel"), [](R r) { return r.transfer.factors.pixel_bytes; }},
        {factor("samples", "Samples"), [](R r) { return r.transfer.factors.samples; }},
        {Column{"coverage", "Coverage", Measure::Number}.only_in(Output::Data),
         [](R r) { return r.transfer.factors.coverage; }},
        {count_column("product", "Bytes")
             .only_in(Output::Workbook)
             .live("ROUND([width]*[height]*[layers]*[pixel_bytes]*[samples]*[coverage],0)"),
         [](R r) { return r.transfer.bytes; }},
        {bytes_column("bytes", "Traffic").with_bar().live(std::string("[product]/") + megabyte_name),
         [](R r) { return r.transfer.bytes; }},
        {Column{"fps", "Own fps", Measure::Number}.only_in(only_if(!share_a_rate, Output::Workbook)),
         [](R r) { return r.plan.fps; }},
        {rate_column("bytes_per_second", "Traffic"),
         [](R r) { return checked_product(r.transfer.bytes, r.plan.fps); }},
        {text_column("assumed", "Assumed"), [](R r) { return r.transfer.assumed ? "yes" : "no"; }},
        {csv_column("reason"), [](R r) { return r.transfer.reason; }},
        {csv_column("caused_by"),
         [](R r) { return r.transfer.caused_by ? r.frame().passes[*r.transfer.caused_by].name : ""; }},
        {count_column("cause_index", "Caused by #").only_in(Output::Roomy),
         [](R r) { return pass_to_blame(r.transfer); }},
        {count_column("feature_number", "Feature #").only_in(Output::Workbook),
         [](R r) { return r.plan.feature_numbers.empty() ? Cell() : r.plan.feature_numbers[r.index()]; }},
        {text_column("cause", "Why"), [](R r) { return transfer_cause_text(r.frame(), r.transfer); }},
    };
    std::erase_if(fields,
                  [&](const Field<TransferRow>& field) { return !is_among(output, field.column.shown_in); });
    return fields;
}

}  // namespace

ReportTable transfers_table(std::span<const ListedPlan> plans, const std::string& label_title,
                            Output output) {
    std::vector<TransferRow> rows;
    for (const ListedPlan& plan : plans) {
        for (const Transfer& transfer : plan.priced->bill.transfers) rows.push_back({plan, transfer});
    }
    return table_of({.title = "Transfers", .id = "transfers", .fps = plans.empty() ? 0 : plans.front().fps},
                    rows, transfer_fields(plans, label_title, output));
}

std::string transfers_csv(std::span<const ListedPlan> plans) {
    const Fields<TransferRow> fields = transfer_fields(plans, "", Output::Csv);
    std::string csv = table_csv(table_of({}, std::span<TransferRow>(), fields));
    for (const ListedPlan& plan : plans) {
        for (const Transfer& transfer : plan.priced->bill.transfers) {
            for (const Field<TransferRow>& field : fields) add_csv_cell(csv, field.value({plan, transfer}));
            end_csv_row(csv);
        }
    }
    return csv;
}

ReportTable render_passes_table(std::span<const ListedPlan> plans, const std::string& label_title) {
    std::vector<AttachmentRow> rows;
    for (const ListedPlan& plan : plans) {
        const Frame& frame = *plan.frame;
        AttachmentTraffic traffic(frame, plan.priced->bill);
        for (std::uint32_t index = 0; index < plan.priced->plan.render_passes.size(); ++index) {
            const RenderPass& render_pass = plan.priced->plan.render_passes[index];
            const std::vector<EarlyResolve> resolved_early = early_resolves(frame, render_pass);
            for (const Attachment& attachment : render_pass.attachments) {
                rows.push_back({plan, frame, index, render_pass, attachment,
                                frame.resources[attachment.view.resource],
                                traffic.of(index, attachment, resolved_early)});
            }
        }
    }
    using R = const AttachmentRow&;
    return table_of<AttachmentRow>(
        {"Render passes"}, rows,
        {{label_column(plans, label_title), [](R r) { return r.plan.label; }},
         {count_column("render_pass", "Render pass"), [](R r) { return r.index; }},
         {text_column("graph", "Graph"), [](R r) { return graph_text(r.frame, r.texture.graph); }},
         {text_column("passes", "Passes"),
          [](R r) { return listed(names_from(r.frame.passes, r.render_pass.passes), 8); }},
         {text_column("attachment", "Attachment"), [](R r) { return view_text(r.frame, r.attachment.view); }},
         {text_column("format", "Format"), [](R r) { return r.texture.format->name; }},
         {text_column("size", "Size"),
          [](R r) { return extent_text(extent_of(r.frame, r.texture, r.attachment.view.range.mip)); }},
         {count_column("samples", "Samples"), [](R r) { return samples_of(r.frame, r.texture); }},
         {text_column("load", "Load"), [](R r) { return r.attachment.load; }},
         {text_column("load_reason", "At the start"), [](R r) { return load_text(r.frame, r.attachment); }},
         {text_column("store", "Store"), [](R r) { return r.attachment.store; }},
         {text_column("store_reason", "At the end"), [](R r) { return store_text(r.frame, r.attachment); }},
         {bytes_column("bytes", "Traffic").with_bar(), [](R r) { return r.bytes; }},
         {text_column("ended_because", "Why the render pass ends"),
          [](R r) { return break_text(r.frame, r.render_pass); }}});
}

ReportTable memory_table(std::span<const ListedPlan> plans, const std::string& label_title) {
    std::vector<TextureRow> rows;
    for (const ListedPlan& plan : plans) {
        const Frame& frame = *plan.frame;
        const auto traffic = totals_by_resource(frame, plan.priced->bill);
        for (const Allocation& each : plan.priced->bill.memory.allocations)
            rows.push_back(
                {plan, frame, each, frame.resources[each.texture], traffic[each.texture].total_bytes});
    }
    using R = const TextureRow&;
    return table_of<TextureRow>(
        {.title = "Memory", .id = "memory"}, rows,
        {{label_column(plans, label_title), [](R r) { return r.plan.label; }},
         {text_column("texture", "Texture"), [](R r) { return r.texture.name; }},
         {text_column("graph", "Graph"), [](R r) { return graph_text(r.frame, r.texture.graph); }},
         {text_column("format", "Format"), [](R r) { return r.texture.format->name; }},
         {text_column("size", "Size"), [](R r) { return extent_text(extent_of(r.frame, r.texture)); }},
         {count_column("layers", "Layers"), [](R r) { return r.texture.layers; }},
         {count_column("mips", "Mips"), [](R r) { return r.texture.mips; }},
         {count_column("samples", "Samples"), [](R r) { return samples_of(r.frame, r.texture); }},
         {text_column("first_pass", "Alive from"),
          [](R r) { return r.alive(r.allocation.first_pass, "(before the frame)"); }},
         {text_column("last_pass", "Alive until"),
          [](R r) { return r.alive(r.allocation.last_pass, "(after the frame)"); }},
         {bytes_column("allocated_bytes", "Allocated").with_bar(),
          [](R r) { return r.allocation.allocated_bytes; }},
         {bytes_column("memoryless_bytes", "Memoryless").with_bar(),
          [](R r) { return r.allocation.memoryless_bytes; }},
         {bytes_column("traffic_bytes", "Traffic"), [](R r) { return r.traffic_bytes; }}});
}

void add_ledger(Report& report, std::span<const ListedPlan> plans, const std::string& label_title) {
    if (!report.is_for(Output::Workbook)) return;
    report.add_sheet(
        render_passes_table(plans, label_title),
        "A row for each attachment: what happens to it as its render pass starts and ends, and why.");
    report.add_sheet(
        transfers_table(plans, label_title, Output::Workbook),
        "Every trip between the GPU and DRAM. Bytes is width × height × layers × bytes a pixel × "
        "samples × coverage, rounded. Change one of those and the traffic totals follow.");
    report.add_sheet(memory_table(plans, label_title),
                     "A row for each texture in use. Memoryless is what it would need if it left the tile.");
}

std::string traffic_formula(const std::vector<Where>& conditions) {
    return sum_formula("transfers", "product", conditions) + "/" + megabyte_name;
}

bool can_be_live(std::size_t rows, std::span<const ListedPlan> plans) {
    constexpr std::uint64_t most_rows_read = 20'000'000;
    std::uint64_t transfers = 0;
    for (const ListedPlan& plan : plans) transfers += plan.priced->bill.transfers.size();
    return !plans.empty() && rows * transfers <= most_rows_read;
}

std::string liveness_text(bool is_live) {
    return is_live ? "The amounts are summed from Transfers."
                   : "There is too much for a sum over Transfers in every cell, so the amounts by kind are "
                     "plain values.";
}

std::vector<Column> kind_columns(const std::string& stem, const std::string& title,
                                 const std::vector<Where>& conditions) {
    const auto titled = [&](std::string_view word) {
        return title.empty() ? capitalized(word) : fmt::format("{} {}", title, word);
    };
    std::vector<Column> columns;
    for (const TransferKind kind : all_transfer_kinds) {
        std::vector<Where> of_kind = conditions;
        of_kind.push_back({"kind", quoted_word(name_of(kind))});
        columns.push_back(bytes_column(fmt::format("{}{}_bytes", stem, name_of(kind)), titled(name_of(kind)))
                              .live(conditions.empty() ? "" : traffic_formula(of_kind)));
    }
    columns.push_back(bytes_column(stem + "total_bytes", titled("total"))
                          .with_bar()
                          .live(fmt::format("SUM([{0}load_bytes]:[{0}storage_bytes])", stem)));
    return columns;
}

}  // namespace tilecost
