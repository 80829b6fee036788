#include "reports/commands/formats/formats_report.hpp"

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

#include "reports/printers/json_writer.hpp"
#include "reports/printers/printers.hpp"
#include "reports/tree/report.hpp"

namespace tilecost {
namespace {

std::string aspect_name(const Format& format) {
    constexpr auto names = std::to_array({"none", "color", "depth", "depth_stencil", "stencil"});
    return names.at(static_cast<std::size_t>(format.aspect));
}

std::string short_names_text(const Format& format) {
    std::string names;
    for (const std::string_view name : short_names(format)) names.append(names.empty() ? "" : " ") += name;
    return names;
}

/// With all columns, unless `keys` names some.
ReportTable formats_table(const FormatList& formats, std::initializer_list<std::string_view> keys = {}) {
    using R = const Format*;
    Fields<R> fields{
        {text_column("name", "Unity"), [](R r) { return std::string(r->name); }},
        {count_column("bytes", "Bytes"), [](R r) { return std::int64_t{r->block_bytes}; }},
        {text_column("block", "Block"),
         [](R r) { return std::to_string(r->block_width) + 'x' + std::to_string(r->block_height); }},
        {text_column("aspect", "Aspect"), [](R r) { return aspect_name(*r); }},
        {text_column("short_names", "Short names"), [](R r) { return short_names_text(*r); }},
        {text_column("vulkan", "Vulkan"), [](R r) { return std::string(r->vulkan_name); }},
        {text_column("metal", "Metal"), [](R r) { return std::string(r->metal_name); }},
        {text_column("dxgi", "DXGI"), [](R r) { return std::string(r->dxgi_name); }}};
    std::erase_if(fields, [&](const Field<R>& field) {
        return keys.size() > 0 && std::ranges::count(keys, field.column.key) == 0;
    });
    return table_of("Formats", formats, fields);
}

}  // namespace

Report report_of(const FormatList& formats, Output output) {
    Report report{.output = output, .title = "Formats"};
    report.subtitle =
        "Bytes are those of a block, which is one pixel unless the format is compressed. Any of these names "
        "works, in any letter case.";
    Section& section = report.section();
    if (report.is_for(Output::Text)) {
        // In three parts, so that no name has to be broken to fit the page.
        section.add(formats_table(formats, {"name", "bytes", "block", "aspect", "short_names"}))
            .add(formats_table(formats, {"name", "vulkan"}))
            .add(formats_table(formats, {"name", "metal", "dxgi"}));
    } else {
        section.add(formats_table(formats));
    }
    return report;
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
