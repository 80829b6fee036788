#include "reports/printers/escape.hpp"
#include "reports/printers/json_values.hpp"
#include "reports/printers/printers.hpp"
#include "reports/tree/report_table.hpp"
#include "reports/wording/phrases.hpp"

namespace tilecost {
namespace {

class TreeJsonPrinter {
  public:
    explicit TreeJsonPrinter(Units units) : units_(units) {}

    std::string print(const Report& report) {
        writer_.members({{"version", 1},
                         {"title", printable(report.title)},
                         {"subtitle", printable(report.subtitle)},
                         {"headline", printable(report.headline)},
                         {"tone", name_of(report.tone)},
                         {"footer", report.footer}});
        writer_.list("alerts", report.alerts, [](const Notice& alert) {
            return Json{{"topic", alert.topic},
                        {"text", printable(alert.text)},
                        {"severity", name_of(alert.severity)}};
        });
        writer_.open_array("sections");
        for (const Section& section : report.sections) {
            if (!section.blocks.empty()) write_section(section);
        }
        return writer_.finish();
    }

    void operator()(const Paragraph& paragraph) {
        writer_.element(
            {{"type", "paragraph"}, {"text", printable(paragraph.text)}, {"tone", name_of(paragraph.tone)}});
    }

    void operator()(const Items& items) {
        Json list = Json::array();
        for (const Item& item : items) {
            list.push_back({{"label", printable(item.label)},
                            {"text", printable(item.text)},
                            {"details", texts_from(item.details, printable)},
                            {"tone", name_of(item.tone)}});
        }
        writer_.element({{"type", "items"}, {"items", list}});
    }

    void operator()(const KeyFigures& figures) {
        Json list = Json::array();
        for (const KeyFigure& figure : figures) {
            list.push_back({{"title", printable(figure.title)},
                            {"figure", printable(figure.figure)},
                            {"detail", printable(figure.detail)},
                            {"tone", name_of(figure.tone)}});
        }
        writer_.element({{"type", "figures"}, {"figures", list}});
    }

    void operator()(const ShellCommand& command) {
        writer_.element(
            {{"type", "command"}, {"label", command.label}, {"command", printable(command.command)}});
    }

    void operator()(const ReportTable& table) {
        writer_.open_object();
        writer_.members({{"type", "table"}, {"id", table.id}});
        writer_.list("columns", table.columns, [](const Column& column) {
            return Json{{"key", column.key},
                        {"title", printable(column_heading(column))},
                        {"measure", name_of(column.measure)},
                        {"bar", column.has_bar}};
        });
        writer_.open_array("rows");
        for (std::size_t row = 0; row < table.rows.size(); ++row)
            writer_.element(cells_json(table, row, table.rows[row]));
        writer_.close();
        if (const std::vector<Cell> totals = table.totals(); !totals.empty())
            writer_.member("totals", cells_json(table, table.rows.size(), totals));
        if (table.chart)
            writer_.member("chart", {{"title", table.chart->title}, {"keys", table.chart->keys}});
        writer_.close();
    }

    void operator()(const PassOutline& /*outline*/) {}
    void operator()(const PassGrid& /*grid*/) {}

  private:
    void write_section(const Section& section) {
        writer_.open_object();
        writer_.members({{"id", section.id},
                         {"title", printable(section.title)},
                         {"folded", section.is_folded},
                         {"tone", name_of(section.tone)}});
        writer_.open_array("blocks");
        for (const Block& block : section.blocks) std::visit(*this, block);
        writer_.close();
        writer_.close();
    }

    [[nodiscard]] Json cells_json(const ReportTable& table, std::size_t row,
                                  const std::vector<Cell>& cells) const {
        Json list = Json::array();
        for (std::size_t i = 0; i < cells.size(); ++i) {
            const CellMark& mark = table.mark_at(row, i);
            Json cell = {{"value", nullptr},
                         {"text", printable(flagged(cell_text(cells[i], table.columns[i], units_), mark))}};
            if (const auto* text = std::get_if<std::string>(&cells[i])) cell["value"] = *text;
            if (const std::optional<double> number = number_in(cells[i]))
                cell["value"] = json_number(*number);
            if (mark.tone != Tone::Plain) cell["tone"] = name_of(mark.tone);
            list.push_back(std::move(cell));
        }
        return list;
    }

    Units units_;
    JsonWriter writer_;
};

}  // namespace

std::string to_tree_json(const Report& report) {
    return TreeJsonPrinter(report.units).print(report);
}

}  // namespace tilecost
