#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/base/bytes.hpp"
#include "reports/tree/report_table.hpp"

namespace tilecost::html {

struct KeyFigure {
    std::string title;
    std::string figure;
    std::string detail;
};

/// A pass, a resource, or their cell in the grid.
struct GridPlace {
    std::optional<std::uint32_t> column;
    std::optional<std::uint32_t> row;
};

/// As a `bar_key`: all columns of numbers, on one scale.
inline constexpr std::string_view every_figure = "*";

struct TableExtras {
    std::string_view bar_key;                            ///< the column that also shows its size as a bar
    std::function<GridPlace(std::size_t row)> place_of;  ///< gives each row a link into the grid
};

/// Writes a page from the top down. Text goes in unescaped.
class PageWriter {
  public:
    PageWriter(std::string_view title, std::string_view subtitle, std::string_view headline, Units units);

    void warning(std::string_view text);
    void figures(const std::vector<KeyFigure>& figures);
    /// `data` is from `page_data`.
    void grid(std::string data);
    /// A panel, which lasts until the next one or the grid.
    void section(std::string_view title);
    void paragraph(std::string_view text);
    /// A long table is cut, and says so.
    void table(const ReportTable& table, const TableExtras& extras = {});
    /// A panel that is one table. Nothing if that has no rows.
    void table_section(const ReportTable& table, const TableExtras& extras = {});

    std::string finish();

  private:
    void end_section();

    std::string title_;
    Units units_;
    std::string body_;
    std::string data_;
    bool in_section_ = false;
};

}  // namespace tilecost::html
