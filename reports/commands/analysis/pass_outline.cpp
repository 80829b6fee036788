#include <fmt/format.h>

#include <algorithm>

#include "model/base/names.hpp"
#include "reports/commands/analysis/analysis_sections.hpp"
#include "reports/commands/analysis/frame_facts.hpp"
#include "reports/wording/findings.hpp"
#include "reports/wording/phrases.hpp"

namespace tilecost {
namespace {

class OutlineMaker {
  public:
    explicit OutlineMaker(const AnalysisReport& report)
        : report_(report),
          frame_(report.analysis.frame),
          is_capture_(ships_captured(frame_)),
          shipped_(report.analysis.shipped()),
          other_(is_capture_ ? report.analysis.after : report.analysis.before),
          totals_(totals_by_pass(frame_, shipped_.bill)),
          other_bytes_(bytes_by(other_.bill, frame_.passes.size(), &Transfer::pass)),
          placed_(placements(frame_, shipped_.plan)),
          placed_after_(is_capture_ ? placements(frame_, other_.plan) : Table<PassId, Placement>()) {}

    void add_to(Report& report, std::size_t most_passes) const {
        PassOutline outline{.columns = columns(), .graph_titles = graph_titles()};
        const Estimate* estimate = report_.shipped_estimate();
        outline.total = cells(shipped_.bill.totals, other_.bill.totals.total_bytes,
                              estimate != nullptr ? &estimate->total : nullptr);

        std::string left_out;
        std::vector<PassId> shown = notable_passes();
        if (const std::size_t idle = frame_.passes.size() - shown.size(); idle > 0)
            left_out =
                fmt::format("Not listed: {} nothing.", counted(idle, "pass that moves", "passes that move"));
        if (shown.size() > most_passes) keep_most_expensive(shown, most_passes, left_out);
        for (const PassId id : shown) {
            group_for(id, outline.groups)
                .lines.push_back({index_of(id), placed_[id].render_pass, labelled_name(id),
                                  cells(totals_[id], other_bytes_[id],
                                        estimate != nullptr ? &estimate->passes[id] : nullptr),
                                  totals_[id].total_bytes});
        }
        if (!outline.groups.empty())
            report.section(caption()).add(std::move(outline)).say(left_out, Tone::Faint);
    }

  private:
    [[nodiscard]] std::string caption() const {
        return is_capture_ ? fmt::format("Passes {}, in MB a frame (After: once compiled)",
                                         plan_title(shipped_.plan.source))
                           : "Passes as compiled, in MB a frame (Before: unoptimized)";
    }

    [[nodiscard]] bool shows(TransferKind kind) const {
        return kind != TransferKind::Storage || shipped_.bill.totals.storage_bytes > 0;
    }

    [[nodiscard]] std::vector<Column> columns() const {
        std::vector<Column> list;
        const auto add = [&](std::string title, Measure measure = Measure::Bytes) {
            list.push_back({.title = std::move(title), .measure = measure});
        };
        for (const TransferKind kind : all_transfer_kinds) {
            if (shows(kind)) add(capitalized(name_of(kind)));
        }
        add("Total");
        add("", Measure::BytesPerSecond);
        if (report_.estimates) add("Est.");
        add(is_capture_ ? "After" : "Before");
        return list;
    }

    [[nodiscard]] std::vector<Cell> cells(const Totals& totals, Bytes other_bytes,
                                          const EstimatedBytes* estimated) const {
        std::vector<Cell> row;
        for (const TransferKind kind : all_transfer_kinds) {
            if (shows(kind)) row.push_back(totals.of(kind) > 0 ? Cell(totals.of(kind)) : Cell());
        }
        row.emplace_back(totals.total_bytes);
        row.emplace_back(per_second(frame_, totals.total_bytes));
        if (estimated != nullptr) row.emplace_back(estimated->bytes);
        row.emplace_back(other_bytes);
        return row;
    }

    [[nodiscard]] std::vector<std::string> graph_titles() const {
        std::vector<std::string> titles;
        if (!has_several_graphs(frame_)) return titles;
        const std::vector<Totals> totals = totals_by_graph(frame_, shipped_.bill);
        for (std::size_t graph = 0; graph < totals.size(); ++graph) {
            titles.push_back(fmt::format("Graph {}: {} a frame", frame_.graphs[graph],
                                         size_text(totals[graph].total_bytes, report_.units)));
        }
        return titles;
    }

    [[nodiscard]] std::vector<PassId> notable_passes() const {
        Table<PassId, bool> breaks_merge(frame_.passes.size());
        for (const RenderPass& render_pass : shipped_.plan.render_passes) {
            if (render_pass.ended_by && !render_pass.attachments.empty())
                breaks_merge[*render_pass.ended_by] = true;
        }
        std::vector<PassId> notable;
        for (const PassId id : frame_.passes.ids()) {
            if (totals_[id].total_bytes > 0 || other_bytes_[id] > 0 || breaks_merge[id])
                notable.push_back(id);
        }
        return notable;
    }

    void keep_most_expensive(std::vector<PassId>& passes, std::size_t count, std::string& left_out) const {
        const std::size_t others = passes.size() - count;
        keep_largest(passes, count, [&](PassId id) { return totals_[id].total_bytes; });
        std::ranges::sort(passes);
        Bytes rest = shipped_.bill.totals.total_bytes;
        for (const PassId id : passes) rest -= totals_[id].total_bytes;
        left_out += fmt::format(
            "{}Only the {} most expensive are listed, which leaves out {} with {}. The JSON report and the "
            "workbook have all.",
            left_out.empty() ? "" : " ", count, counted(others, "pass", "passes"),
            size_text(rest, report_.units));
    }

    [[nodiscard]] std::string labelled_name(PassId id) const {
        const Pass& pass = frame_.passes[id];
        if (placed_[id].culled) return pass.name + " (culled)";
        if (placed_[id].folded) return pass.name + " (on the tile)";
        return pass.type == PassType::Raster ? pass.name
                                             : fmt::format("{} ({})", pass.name, name_of(pass.type));
    }

    PassGroup& group_for(PassId id, std::vector<PassGroup>& groups) const {
        const std::optional<std::uint32_t> index = placed_[id].render_pass;
        const std::uint32_t graph = frame_.passes[id].graph;
        if (!groups.empty() && groups.back().graph == graph) {
            PassGroup& last = groups.back();
            // A culled pass can stand between two members of a render pass.
            const bool is_within =
                last.render_pass && id < shipped_.plan.render_passes[*last.render_pass].passes.back();
            if (last.render_pass == index || is_within) return last;
        }
        if (!index) return groups.emplace_back(PassGroup{.graph = graph, .title = "In no render pass"});
        const RenderPass& render_pass = shipped_.plan.render_passes[*index];
        return groups.emplace_back(
            PassGroup{graph, index, fmt::format("Render pass {}: {}", *index, description(render_pass)),
                      ending(render_pass)});
    }

    [[nodiscard]] std::string description(const RenderPass& render_pass) const {
        if (render_pass.attachments.empty()) return "no attachments";
        const View& view = render_pass.attachments.front().view;
        const Resource& texture = frame_.resources[view.resource];
        const std::optional<Rect>& area = frame_.passes[render_pass.passes.front()].render_area;
        std::string text = shape_text(area ? area->size : extent_of(frame_, texture, view.range.mip),
                                      layers_in(texture, view.range), samples_of(frame_, texture));
        // Passes without targets join any render pass, and are not listed.
        const auto draws = std::ranges::count_if(render_pass.passes, [&](PassId id) {
            return frame_.passes[id].depth || !frame_.passes[id].color.empty();
        });
        if (draws > 1) text += fmt::format(", {} passes merged", draws);
        if (render_pass.subpasses > 1) text += fmt::format(", {} subpasses", render_pass.subpasses);
        return text;
    }

    [[nodiscard]] std::string ending(const RenderPass& render_pass) const {
        if (render_pass.attachments.empty()) return {};
        if (!is_capture_ || render_pass.break_reason != BreakReason::Captured)
            return "ends because " + break_text(frame_, render_pass);
        // A capture records no reason, but the compiled plan knows whether it had to end here.
        const PassId last = render_pass.passes.back();
        const std::optional<std::uint32_t> index = placed_after_[last].render_pass;
        if (!index) return {};
        const RenderPass& compiled = other_.plan.render_passes[*index];
        const auto next = std::ranges::upper_bound(compiled.passes, last);
        if (next == compiled.passes.end()) return "ends because " + break_text(frame_, compiled);
        return fmt::format("need not end here: pass {} could join it", index_of(*next));
    }

    const AnalysisReport& report_;
    const Frame& frame_;
    bool is_capture_;
    const PricedPlan& shipped_;
    const PricedPlan& other_;
    Table<PassId, Totals> totals_;
    Table<PassId, Bytes> other_bytes_;
    Table<PassId, Placement> placed_;
    Table<PassId, Placement> placed_after_;  ///< of a capture
};

}  // namespace

void add_pass_outline(Report& report, const AnalysisReport& result, std::size_t most_passes) {
    OutlineMaker(result).add_to(report, most_passes);
}

}  // namespace tilecost
