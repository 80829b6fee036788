#include "reports/printers/workbook/book.hpp"

#include <fmt/format.h>
#include <xlsxwriter.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <cerrno>
#include <cstdio>
#include <new>
#include <utility>

#include "reports/printers/escape.hpp"
#include "reports/printers/text_width.hpp"
#include "reports/tree/formulas.hpp"
#include "reports/wording/phrases.hpp"

namespace tilecost::xlsx {
namespace {

constexpr double line_points = 15;
constexpr double tallest_row_points = 409;
constexpr double cell_padding = 2.5;

struct StyleSheet {
    double font_size = 11;
    bool bold = false;
    lxw_color_t ink = 0x1B2230;
    lxw_color_t fill = 0;
    lxw_color_t rule = 0;  ///< the line below
};

StyleSheet sheet_of(Style style) {
    switch (style) {
        case Style::Body: return {.rule = 0xDCE0E8};
        case Style::Plain: return {};
        case Style::Strong: return {.bold = true};
        case Style::Warning: return {.ink = 0x7A4B00, .fill = 0xFFF2C2};
        case Style::Title: return {.font_size = 16, .bold = true};
        case Style::Headline: return {.font_size = 13, .bold = true, .ink = 0x1F4E8C};
        case Style::Caption: return {.font_size = 13, .bold = true};
        case Style::Note:
        case Style::Hint: return {.ink = 0x596377};
        case Style::Header: return {.bold = true, .ink = 0xFFFFFF, .fill = 0x1F4E8C};
        case Style::Total: return {.bold = true, .fill = 0xEEF0F4};
        case Style::Input: return {.bold = true, .ink = 0x0000FF, .fill = 0xFFF2C2};
        case Style::Good: return {.bold = true, .ink = 0x17703F, .fill = 0xE2F3E8};
        case Style::Bad: return {.bold = true, .ink = 0xB3261E, .fill = 0xFBE4E1};
    }
    return {};
}

lxw_row_t row_of(At at) {
    return static_cast<lxw_row_t>(at.row);
}

lxw_col_t column_of(At at) {
    return static_cast<lxw_col_t>(at.column);
}

/// The font is proportional. This is how many of its digits one terminal column of `text` takes, on average.
double density_of(std::string_view text) {
    double digits = 0;
    for (const char byte : text) {
        const bool is_wide = (byte >= 'A' && byte <= 'Z') || byte == 'm' || byte == 'w';
        const bool is_narrow = std::string_view(" fijlrt.,:;'()").find(byte) != std::string_view::npos;
        digits += is_wide ? 1.35 : is_narrow ? 0.7 : 1.08;
    }
    return text.empty() ? 1 : digits / static_cast<double>(text.size());
}

/// Excel reads "_x0041_" as "A" unless the underscore is itself written that way, and refuses a long string.
std::string cell_string(std::string_view text) {
    constexpr std::size_t longest_bytes = 32000;
    const std::string plain = printable(text);
    std::string escaped;
    for (std::size_t i = 0; i < plain.size(); ++i) {
        const bool starts_character = (static_cast<unsigned char>(plain[i]) & 0xC0U) != 0x80U;
        if (escaped.size() >= longest_bytes && starts_character) return escaped + "...";
        const bool looks_escaped = plain.compare(i, 2, "_x") == 0 && i + 6 < plain.size() &&
                                   plain[i + 6] == '_' &&
                                   std::all_of(&plain[i + 2], &plain[i + 6],
                                               [](unsigned char digit) { return std::isxdigit(digit) != 0; });
        escaped += plain[i];
        if (looks_escaped) escaped += "x005F_";
    }
    return escaped;
}

[[noreturn]] void refuse_workbook(std::string_view cause) {
    throw InputError({}, fmt::format("The workbook could not be written: {}", cause),
                     "Check that its folder and the temporary folder can be written to, and have room.");
}

/// "$C$5"
std::string absolute_name(At at) {
    return fmt::format("${}${}", column_letters(at.column), at.row + 1);
}

}  // namespace

std::string column_letters(std::size_t column) {
    std::array<char, LXW_MAX_COL_NAME_LENGTH> letters{};
    lxw_col_to_name(letters.data(), static_cast<lxw_col_t>(column), 0);
    return letters.data();
}

std::string relative_name(At at) {
    return fmt::format("{}{}", column_letters(at.column), at.row + 1);
}

void require_room(std::size_t rows, std::size_t columns) {
    const auto require = [](std::size_t count, std::size_t limit, const char* what) {
        if (count <= limit) return;
        throw InputError({},
                         fmt::format("The workbook needs a sheet of {} {}, and Excel's limit is {}.",
                                     grouped_digits(static_cast<std::int64_t>(count)), what,
                                     grouped_digits(static_cast<std::int64_t>(limit))),
                         "Write a .csv or .json report instead.");
    };
    require(rows, LXW_ROW_MAX, "rows");
    require(columns, LXW_COL_MAX, "columns");
}

double text_width(std::string_view text) {
    return static_cast<double>(display_width(printable(text))) * density_of(text) + cell_padding;
}

double lines_at(std::string_view text, double width) {
    if (text_width(text) <= width) return 1;
    const auto columns =
        static_cast<std::size_t>(std::max(2.0, (width - cell_padding) / density_of(text) + 0.01));
    return static_cast<double>(wrapped(printable(text), columns).size());
}

void Sheet::put_text(At at, std::string_view text, const Look& look) const {
    worksheet_write_string(handle_, row_of(at), column_of(at), cell_string(text).c_str(),
                           book_->format(look));
}

void Sheet::put_number(At at, double value, const Look& look, const std::string& formula) const {
    lxw_format* format = book_->format(look);
    if (formula.empty()) {
        worksheet_write_number(handle_, row_of(at), column_of(at), value, format);
    } else {
        worksheet_write_formula_num(handle_, row_of(at), column_of(at), formula.c_str(), format, value);
    }
}

void Sheet::put_paragraph(At last, double width, std::string_view text, Style style,
                          const std::string& formula) const {
    lxw_format* format = book_->format({style});
    if (last.column > 0)
        worksheet_merge_range(handle_, row_of(last), 0, row_of(last), column_of(last), "", format);
    if (formula.empty()) {
        put_text({last.row, 0}, text, {style});
    } else {
        worksheet_write_formula_str(handle_, row_of(last), 0, formula.c_str(), format,
                                    cell_string(text).c_str());
    }

    const double scale = sheet_of(style).font_size / sheet_of(Style::Body).font_size;
    set_lines(last.row, lines_at(text, width / scale) * scale + 0.2);
}

void Sheet::set_width(std::size_t column, double width) const {
    worksheet_set_column(handle_, column_of({0, column}), column_of({0, column}), width, nullptr);
}

void Sheet::set_lines(std::size_t row, double lines) const {
    worksheet_set_row(handle_, row_of({row, 0}), std::min(tallest_row_points, lines * line_points), nullptr);
}

void Sheet::require_positive(At input) const {
    lxw_data_validation rule{};
    rule.validate = LXW_VALIDATION_TYPE_DECIMAL;
    rule.criteria = LXW_VALIDATION_CRITERIA_GREATER_THAN;
    worksheet_data_validation_cell(handle_, row_of(input), column_of(input), &rule);
}

void Sheet::add_data_bars(Area area, bool is_change) const {
    lxw_conditional_format bars{};
    bars.type = LXW_CONDITIONAL_DATA_BAR;
    bars.data_bar_2010 = LXW_TRUE;
    bars.bar_solid = LXW_TRUE;
    bars.bar_no_border = LXW_TRUE;
    bars.bar_color = is_change ? 0xF5B9B3 : 0xB9D3F5;
    bars.bar_negative_color = is_change ? 0xA9DDBB : 0xF5B9B3;
    worksheet_conditional_format_range(handle_, row_of(area.first), column_of(area.first), row_of(area.last),
                                       column_of(area.last), &bars);
}

void Sheet::mark_over_limit(Area area, const std::string& limit, const std::string& over_format) const {
    for (const bool is_over : {true, false}) {
        const StyleSheet style = sheet_of(is_over ? Style::Bad : Style::Good);
        std::string test = fmt::format("=AND(ISNUMBER({0}),{1}>0,{0}{2}{1})", relative_name(area.first),
                                       limit, is_over ? ">" : "<=");
        lxw_conditional_format rule{};
        rule.type = LXW_CONDITIONAL_TYPE_FORMULA;
        rule.value_string = test.data();
        rule.format = workbook_add_format(book_->handle());
        format_set_font_color(rule.format, style.ink);
        format_set_bg_color(rule.format, style.fill);
        if (is_over) format_set_num_format(rule.format, over_format.c_str());
        worksheet_conditional_format_range(handle_, row_of(area.first), column_of(area.first),
                                           row_of(area.last), column_of(area.last), &rule);
    }
}

void Sheet::freeze_and_filter(Area table, std::size_t frozen_columns) const {
    worksheet_freeze_panes(handle_, row_of(table.first) + 1, column_of({0, frozen_columns}));
    worksheet_repeat_rows(handle_, row_of(table.first), row_of(table.first));
    worksheet_autofilter(handle_, row_of(table.first), column_of(table.first), row_of(table.last),
                         column_of(table.last));
}

void Sheet::print_upright() const {
    worksheet_set_portrait(handle_);
}

std::string Sheet::range_name(Area area) const {
    std::string name = fmt::format("{}!{}", handle_->quoted_name, absolute_name(area.first));
    const bool is_cell = area.first.row == area.last.row && area.first.column == area.last.column;
    return is_cell ? name : name + ":" + absolute_name(area.last);
}

Book::Book(const std::string& path, Units units)
    : handle_(workbook_new(path.c_str())), path_(path), units_(units) {
    if (handle_ == nullptr) throw std::bad_alloc();
    std::string author = "tilecost";
    lxw_doc_properties properties{};
    properties.author = author.data();
    // Left at 0 it would be the clock's time, and no two runs would give the same bytes.
    properties.created = 946684800;
    workbook_set_properties(handle_, &properties);
    define_name(megabyte_name, std::to_string(megabyte(units)));
}

Book::~Book() {
    if (handle_ != nullptr) lxw_workbook_free(handle_);
}

Sheet Book::add_sheet(const char* name) {
    constexpr std::uint8_t a4_paper = 9;
    lxw_worksheet* sheet = workbook_add_worksheet(handle_, name);
    if (sheet == nullptr) refuse_workbook("no temporary file could be made.");
    worksheet_gridlines(sheet, LXW_HIDE_ALL_GRIDLINES);
    worksheet_set_landscape(sheet);
    worksheet_set_paper(sheet, a4_paper);
    worksheet_fit_to_pages(sheet, 1, 0);
    worksheet_set_margins(sheet, 0.4, 0.4, 0.4, 0.6);
    worksheet_set_footer(sheet, "&L&A&R&P / &N");
    return {*this, sheet};
}

Sheet Book::add_long_sheet(const char* name) {
    // A sheet takes this option from its workbook as it is added.
    handle_->options.constant_memory = LXW_TRUE;
    const Sheet sheet = add_sheet(name);
    handle_->options.constant_memory = LXW_FALSE;
    long_sheets_.push_back(sheet.handle());
    return sheet;
}

void Book::define_name(const char* name, const std::string& formula) {
    workbook_define_name(handle_, name, ("=" + formula).c_str());
}

lxw_format* Book::format(const Look& look) {
    lxw_format*& format = formats_[look];
    if (format != nullptr) return format;
    format = workbook_add_format(handle_);
    const StyleSheet style = sheet_of(look.style);
    format_set_font_size(format, style.font_size);
    format_set_font_color(format, style.ink);
    format_set_align(format, look.style == Style::Header || look.style == Style::Note
                                 ? LXW_ALIGN_VERTICAL_TOP
                                 : LXW_ALIGN_VERTICAL_CENTER);
    if (style.bold) format_set_bold(format);
    if (style.fill != 0) format_set_bg_color(format, style.fill);
    if (style.rule != 0) {
        format_set_bottom(format, LXW_BORDER_THIN);
        format_set_bottom_color(format, style.rule);
    }
    if (look.style == Style::Header) {
        format_set_right(format, LXW_BORDER_THIN);
        format_set_right_color(format, LXW_COLOR_WHITE);
    }
    if (look.style == Style::Input) format_set_border(format, LXW_BORDER_MEDIUM);
    const bool runs_on = look.style == Style::Hint;
    const bool wraps = look.style == Style::Header || (look.number_format.empty() && !runs_on);
    if (wraps) format_set_text_wrap(format);
    format_set_align(format, look.number_format.empty() ? LXW_ALIGN_LEFT : LXW_ALIGN_RIGHT);
    // Keeps words clear of the next column; a number has its own padding.
    if (look.number_format.empty() || look.style == Style::Header) format_set_indent(format, 1);
    if (!look.number_format.empty()) format_set_num_format(format, look.number_format.c_str());
    return format;
}

void Book::save() {
    // Rows that are missing from the middle of a long sheet would pass the check of its end.
    const bool lost_rows = std::ranges::any_of(long_sheets_, [](const lxw_worksheet* sheet) {
        return std::fflush(sheet->optimize_tmpfile) != 0 || std::ferror(sheet->optimize_tmpfile) != 0;
    });
    errno = 0;
    const lxw_error error = workbook_close(std::exchange(handle_, nullptr));
    const bool is_full = lost_rows || errno == ENOSPC || errno == EFBIG;
    if (error != LXW_NO_ERROR && !is_full) refuse_workbook(lxw_strerror(error));
    if (is_full || !every_part_is_whole(path_)) refuse_workbook("a disk is full.");
}

}  // namespace tilecost::xlsx
