#include "reports/commands/advice/fixes_table.hpp"

#include "model/base/names.hpp"
#include "reports/tree/table_cells.hpp"
#include "reports/wording/fixes/fix_wording.hpp"

namespace tilecost {

ReportTable fixes_table(const Frame& frame, const Advice& advice) {
    std::vector<const Fix*> all;
    all.reserve(advice.fixes.size());
    for (const Fix& fix : advice.fixes) all.push_back(&fix);
    return fixes_table(frame, advice, all);
}

ReportTable fixes_table(const Frame& frame, const Advice& advice, std::span<const Fix* const> fixes) {
    ReportTable table{"Fixes",
                      {{"rank", "Rank", Measure::Count},
                       {"fix", "Fix"},
                       {"safety", "Safety"},
                       {"saving_bytes", "Saves", Measure::Bytes},
                       {"saving_bytes_per_second", "Saves", Measure::BytesPerSecond},
                       {"share", "Of the frame", Measure::Share},
                       {"how", "How"},
                       {"condition", "Condition or cost"},
                       {"kind", "Kind"},
                       {"pass", "Pass"},
                       {"resource", "Resource"},
                       {"source", "Source"}},
                      {}};
    for (const Fix* fix : fixes) {
        const FixWords words = fix_words(frame, *fix);
        const Pass& pass = frame.passes[fix->pass()];
        const std::optional<ResourceId> resource = fix->resource();
        table.rows.push_back(
            {count_cell(fix - advice.fixes.data() + 1), words.title, std::string(safety_text(fix->safety)),
             fix->saving_bytes, per_second(frame, fix->saving_bytes),
             static_cast<double>(fix->saving_bytes) / static_cast<double>(advice.total_bytes), words.how,
             words.condition, std::string(name_of(fix->kind)), pass.name,
             resource ? Cell{frame.resources[*resource].name} : Cell{}, pass.source});
    }
    return table;
}

}  // namespace tilecost
