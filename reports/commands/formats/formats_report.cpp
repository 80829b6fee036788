#include "reports/commands/formats/formats_report.hpp"

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

#include "reports/printers/json_writer.hpp"
#include "reports/printers/table_printers.hpp"
#include "reports/tree/document.hpp"

namespace tilecost {
namespace {

std::string aspect_name(const Format& format) {
    constexpr auto names = std::to_array({"none", "color", "depth", "depth_stencil", "stencil"});
    return names.at(static_cast<std::size_t>(format.aspect));
}

ReportTable formats_table(const FormatList& formats) {
    ReportTable table{.title = "Formats",
                      .columns = {{"name", "Unity"},
                                  {"bytes", "Bytes", Measure::Count},
                                  {"block", "Block"},
                                  {"aspect", "Aspect"},
                                  {"short_names", "Short names"},
                                  {"vulkan", "Vulkan"},
                                  {"metal", "Metal"},
                                  {"dxgi", "DXGI"}}};
    for (const Format* format : formats) {
        std::string names;
        for (const std::string_view name : short_names(*format))
            names.append(names.empty() ? "" : " ") += name;
        table.rows.push_back(
            {std::string(format->name), std::int64_t{format->block_bytes},
             std::to_string(format->block_width) + 'x' + std::to_string(format->block_height),
             aspect_name(*format), names, std::string(format->vulkan_name), std::string(format->metal_name),
             std::string(format->dxgi_name)});
    }
    return table;
}

ReportTable only_columns(const ReportTable& table, std::initializer_list<std::string_view> keys) {
    ReportTable part;
    part.rows.resize(table.rows.size());
    for (std::size_t column = 0; column < table.columns.size(); ++column) {
        if (std::ranges::find(keys, table.columns[column].key) == keys.end()) continue;
        part.columns.push_back(table.columns[column]);
        for (std::size_t row = 0; row < table.rows.size(); ++row)
            part.rows[row].push_back(table.rows[row][column]);
    }
    return part;
}

void introduce_formats(Document& document) {
    document.title("Formats");
    document.paragraph(
        "Bytes are those of a block, which is one pixel unless the format is compressed. Any of these names "
        "works, in any letter case.");
}

}  // namespace

std::string formats_text(const FormatList& formats, TextStyle style) {
    TextDocument document(Units::Binary, style);
    introduce_formats(document);
    // In three parts, so that no name has to be broken to fit the page.
    const ReportTable table = formats_table(formats);
    document.table(only_columns(table, {"name", "bytes", "block", "aspect", "short_names"}));
    document.table(only_columns(table, {"name", "vulkan"}));
    document.table(only_columns(table, {"name", "metal", "dxgi"}));
    return document.take();
}

std::string formats_markdown(const FormatList& formats) {
    MarkdownDocument document(Units::Binary);
    introduce_formats(document);
    document.table(formats_table(formats));
    return document.take();
}

std::string formats_csv(const FormatList& formats) {
    return table_csv(formats_table(formats));
}

std::string formats_json(const FormatList& formats) {
    const auto name_or_null = [](std::string_view name) { return name.empty() ? Json() : Json(name); };
    JsonWriter writer;
    writer.member("version", 1);
    writer.open_array("formats");
    for (const Format* format : formats) {
        writer.element({{"name", format->name},
                        {"bytes", format->block_bytes},
                        {"block", {format->block_width, format->block_height}},
                        {"aspect", aspect_name(*format)},
                        {"short_names", short_names(*format)},
                        {"vulkan", name_or_null(format->vulkan_name)},
                        {"metal", name_or_null(format->metal_name)},
                        {"dxgi", name_or_null(format->dxgi_name)}});
    }
    return writer.finish();
}

}  // namespace tilecost
